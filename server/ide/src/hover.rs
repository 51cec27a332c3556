//! A cell's name, its candidates, and what rules out the others; and the whole of a hint on show.

use sudoku_engine::variant::{Cell, House};
use sudoku_syntax::{Content, Point, Span};

use crate::{Hint, View};

/// The text reads well both as it is and as Markdown, and holds nothing that a user wrote.
pub fn hover(view: &View, point: Point) -> Option<(Span, String)> {
    if let Some(rule) = view.rule_on(point.line) {
        return Some((view.block.rule_spans[rule], view.variant().rules()[rule].tell()));
    }
    let cell = view.cell_at(point).and_then(|cell| Some((view.span(cell)?, describe(view, cell))));
    let Some(hint) = view.hint().map(|hint| explain(view, hint)) else { return cell };
    // An editor with no view of its own cuts a message to one line, so a hint is read here.
    Some(match cell {
        Some((span, text)) => (span, format!("{hint}\n\n{text}")),
        None => (Span::trimmed(point.line, view.block.lines.get(point.line)?), hint),
    })
}

/// The hint's words, then the grid with its rows and columns numbered.
fn explain(view: &View, hint: &Hint) -> String {
    let size = view.variant().size().get();
    let box_columns = view.variant().shape().box_size().map_or(size, |(_, columns)| columns);
    let width = size.to_string().len();
    let line = |label: String, text: &dyn Fn(usize) -> String| {
        let gap = |column: usize| if column.is_multiple_of(box_columns) { "  " } else { " " };
        let cells: String =
            (0..size).map(|column| format!("{}{:>width$}", gap(column), text(column))).collect();
        format!("\n    {label:0$}{cells}", width + 1)
    };
    let (name, text) = (hint.heading(), hint.words());
    let words = text.strip_prefix(&format!("{name}: ")).unwrap_or(&text);
    let mut text = format!("{name}\n\n{words}\n");
    text += &line(" c".to_owned(), &|column| (column + 1).to_string());
    for row in 0..size {
        let digit = |column| Content::of(view.cells[Cell::at(row, column)].value).to_string();
        text += &line(format!("r{}", row + 1), &digit);
    }
    text
}

fn describe(view: &View, cell: Cell) -> String {
    match view.cells[cell].value {
        Some(digit) if view.locked().contains(cell) => format!("{cell}: {digit}, a given"),
        Some(digit) if view.facts.is_game => format!("{cell}: {digit}, your entry"),
        Some(digit) => format!("{cell}: {digit}"),
        None => open_cell(view, cell),
    }
}

fn open_cell(view: &View, cell: Cell) -> String {
    let values = view.cells.values();
    let variant = view.variant();
    let possible = variant.candidates(&values, cell);
    let candidates: Vec<_> = possible.iter().map(|digit| digit.to_string()).collect();
    let mut text = match candidates.len() {
        0 => format!("{cell}: no candidates\n"),
        1 => format!("{cell}: candidate {}\n", candidates[0]),
        _ => format!("{cell}: candidates {}\n", candidates.join(", ")),
    };
    for digit in variant.size().digits() - possible {
        let in_house =
            |house: House| Some((house, (house.cells() & values.cells_with(digit)).first()?));
        if let Some((house, peer)) = variant.houses_of(cell).find_map(in_house) {
            text += &format!("\n- not {digit}: {house} has it in {peer}");
        }
    }
    let rules = variant.rules().iter().filter(|rule| rule.all_cells().contains(cell));
    for rule in rules.filter(|rule| !rule.replaces_boxes()) {
        text += &format!("\n- {}", rule.tell());
    }
    text.trim_end().to_owned()
}
