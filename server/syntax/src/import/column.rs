//! A puzzle with one cell to a line, where an empty line may be a blank.

use sudoku_engine::{CELLS, Grid};

use super::Layer;
use super::related::FEWEST_CLUES;
use crate::chars::{self, is_cell, is_space};
use crate::read::{Parsed, Window};

pub(crate) fn read(window: &mut Window<'_>, start: usize) -> Option<Parsed> {
    let mut cells = Vec::new();
    for line in start..start + CELLS {
        cells.push(cell(window.get(line)?)?);
    }
    let mut cells = cells.into_iter();
    let grid = Grid::from_fn(|_| cells.next().and_then(chars::digit));
    let mut neighbours = start.checked_sub(1).into_iter().chain([start + CELLS]);
    let goes_on = neighbours.any(|line| window.get(line).and_then(cell).is_some_and(is_cell));
    // With a line too many or too few the cells shift, and then their digits clash.
    let is_puzzle = grid.filled().len() >= FEWEST_CLUES && grid.conflicts().is_empty();
    (is_puzzle && !goes_on)
        .then(|| Parsed::of_layer("a column of cells", Layer::new(grid), start + CELLS))
}

/// The line's only character if that is a cell, or a space if it has none.
fn cell(line: &str) -> Option<char> {
    let mut symbols = line.chars().filter(|&c| !is_space(c));
    match (symbols.next(), symbols.next()) {
        (None, _) => Some(' '),
        (Some(c), None) if is_cell(c) => Some(c),
        _ => None,
    }
}
