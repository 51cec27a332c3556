//! A cell's name, its candidates, and what rules out the others.

use sudoku_engine::{Cell, Digit};
use sudoku_syntax::{Point, Span};

use crate::View;

/// The text reads well both as it is and as Markdown, and holds nothing that a user wrote.
pub fn hover(view: &View, point: Point) -> Option<(Span, String)> {
    let cell = view.cell_at(point)?;
    let text = match view.cells[cell].value {
        Some(digit) if view.locked().contains(cell) => format!("{cell}: {digit}, a given"),
        Some(digit) if view.facts.is_game => format!("{cell}: {digit}, your entry"),
        Some(digit) => format!("{cell}: {digit}"),
        None => open_cell(view, cell),
    };
    Some((view.span(cell)?, text))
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
