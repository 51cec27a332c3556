//! A cell's name, its candidates, and what rules out the others; and the whole of a hint on show.

use sudoku_engine::{BOX_SIZE, Cell, Digit, SIZE};
use sudoku_syntax::{Content, Point, Span};

use crate::{Hint, View};

/// The text reads well both as it is and as Markdown, and holds nothing that a user wrote.
pub fn hover(view: &View, point: Point) -> Option<(Span, String)> {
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
    let line = |label: String, text: &dyn Fn(usize) -> String| {
        let gap = |column: usize| if column.is_multiple_of(BOX_SIZE) { "  " } else { " " };
        let cells: String =
            (0..SIZE).map(|column| gap(column).to_owned() + &text(column)).collect();
        format!("\n    {label:2}{cells}")
    };
    let (name, text) = (hint.heading(), hint.words());
    let words = text.strip_prefix(&format!("{name}: ")).unwrap_or(&text);
    let mut text = format!("{name}\n\n{words}\n");
    text += &line(" c".to_owned(), &|column| (column + 1).to_string());
    for row in 0..SIZE {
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
    let candidates: Vec<_> =
        values.candidates(cell).iter().map(|digit| digit.to_string()).collect();
    let mut text = match candidates.len() {
        0 => format!("{cell}: no candidates\n"),
        1 => format!("{cell}: candidate {}\n", candidates[0]),
        _ => format!("{cell}: candidates {}\n", candidates.join(", ")),
    };
    for digit in Digit::all() {
        let in_house = |house: sudoku_engine::House| {
            Some((house, (house.cells() & values.cells_with(digit)).first()?))
        };
        if let Some((house, peer)) = cell.houses().into_iter().find_map(in_house) {
            text += &format!("\n- not {digit}: {house} has it in {peer}");
        }
    }
    text.trim_end().to_owned()
}
