//! The header `exercise`: the position at which a practice game starts, and to which Reset returns.
//!
//! It holds the 81 cells, then each cell with the candidates already removed from it: `r4c7-25`.

use sudoku_engine::logic::Position;
use sudoku_engine::{Cell, Digit, Grid};
use sudoku_syntax::{Board, Cells, Content};

use crate::View;

/// Sets a game's cells to `position`, with all its candidates as notes, and records it.
pub(crate) fn start_at(board: &mut Board, position: &Position) {
    let grid = position.grid();
    let mut header = grid.to_string();
    board.cells = with_candidates(grid);
    for cell in !grid.filled() {
        board.cells[cell].notes = position.candidates(cell);
        let removed = grid.candidates(cell) - position.candidates(cell);
        if !removed.is_empty() {
            header += &format!(" {cell}-{removed}");
        }
    }
    board.add_header("exercise", &header);
}

/// `None` unless the header is there, can be read, and is about these givens.
pub(crate) fn of(view: &View) -> Option<Cells> {
    let mut words = view.block.header_value("exercise")?.split_whitespace();
    let grid: Grid = words.next()?.parse().ok()?;
    let mut cells = with_candidates(&grid);
    for word in words {
        let (cell, digits) = word.split_once('-')?;
        for digit in digits.chars() {
            cells[Cell::from_name(cell)?].notes.remove(Digit::from_char(digit)?);
        }
    }
    (grid.only(view.clues().filled()) == *view.clues()).then_some(cells)
}

fn with_candidates(grid: &Grid) -> Cells {
    Cells::from_fn(|cell| match grid[cell] {
        None => Content::noted(grid.candidates(cell)),
        value => Content::of(value),
    })
}
