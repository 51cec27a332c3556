//! Completion of an open cell: each candidate, then all of them as notes.

use sudoku_syntax::{Content, Edit, Point, Span};

use crate::moves::place;
use crate::{View, rules};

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
    let open = (view.cells.open() - view.locked()).iter();
    let is_here =
        |span: &Span| span.line == point.line && (span.start..=span.end).contains(&point.byte);
    let Some((cell, span)) =
        open.filter_map(|cell| Some((cell, view.span(cell).filter(is_here)?))).last()
    else {
        return rules::completions(view, point).unwrap_or_default();
    };
    let item = |label: String, detail: String, cells| {
        let mut draft = view.draft();
        draft.set_cells(&cells);
        let (edit, other_edits) = draft.finish_at(cell).unwrap_or_else(|| {
            (Edit::replace(span, &cells[cell].to_string()), view.draft().finish())
        });
        Completion { label, detail, replaces: view.block.text(span).to_owned(), edit, other_edits }
    };
    let candidates = view.variant().candidates(&view.cells.values(), cell);
    let mut items = Vec::new();
    for digit in candidates {
        let mut cells = view.cells;
        place(view.variant(), &mut cells, cell, digit);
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
