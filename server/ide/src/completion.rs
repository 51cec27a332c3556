//! Completion of an open cell: each candidate, then all of them as notes.

use sudoku_engine::Cell;
use sudoku_syntax::{Content, Edit, Point};

use crate::View;
use crate::moves::place;

#[derive(Clone, Debug)]
pub struct Completion {
    pub label: String,
    pub detail: String,
    /// The cell's text, which an editor matches the label against.
    pub replaces: String,
    /// Replaces the cell.
    pub edit: Edit,
    /// The header, the peers' notes and the columns' widths.
    pub other_edits: Vec<Edit>,
}

pub fn completions(view: &View, point: Point) -> Vec<Completion> {
    // Between two cells of a compact row, the one after the cursor comes first.
    let open = Cell::all()
        .rev()
        .filter(|&cell| view.cells[cell].value.is_none() && !view.locked().contains(cell));
    let mut spans = open.filter_map(|cell| Some((cell, view.span(cell)?)));
    let Some((cell, span)) = spans
        .find(|(_, span)| span.line == point.line && (span.start..=span.end).contains(&point.byte))
    else {
        return Vec::new();
    };
    let item = |label: String, detail: String, cells| {
        let mut draft = view.draft();
        draft.set_cells(&cells);
        let (edit, other_edits) = draft.finish_at(cell).unwrap_or_else(|| {
            (Edit::replace(span, &cells[cell].to_string()), view.draft().finish())
        });
        Completion { label, detail, replaces: view.block.text(span).to_owned(), edit, other_edits }
    };
    let candidates = view.cells.values().candidates(cell);
    let mut items = Vec::new();
    for digit in candidates {
        let mut cells = view.cells;
        place(&mut cells, cell, digit);
        items.push(item(digit.to_string(), format!("Place in {cell}"), cells));
    }
    if !candidates.is_empty() {
        let mut cells = view.cells;
        cells[cell].notes = candidates;
        items.push(item(
            Content::noted(candidates).to_string(),
            format!("Note the candidates of {cell}"),
            cells,
        ));
    }
    items
}
