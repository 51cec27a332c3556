//! A jigsaw on one line: a character a cell for the givens, and then another for its region.

use sudoku_engine::variant::{CellSet, Size};

use super::draft::{Draft, by_label};
use super::puzzle::Puzzle;

/// A solution has as many labels as a layout, but never two alike side by side.
pub(super) fn is_puzzle(text: &str) -> bool {
    parts(text).is_some_and(|(size, givens, map)| {
        let label = |cell| map.as_bytes()[size.position(cell)];
        let joins = size.edges().filter(|&[a, b]| label(a) == label(b)).count();
        joins >= size.cell_count() / 2
            && givens.chars().all(|c| c == '.' || c.is_ascii_alphanumeric())
            && regions(map, size).iter().all(|region| region.len() == size.get())
    })
}

pub(super) fn read(text: &str) -> Result<Puzzle, String> {
    let (size, givens, map) = parts(text).ok_or("it is not two grids long")?;
    let mut draft = Draft::new(size.get())?;
    // Large grids are also written in letters alone, with A for 1.
    let is_lettered = !givens.contains(|c| matches!(c, '1'..='9'));
    for (cell, c) in size.cells().iter().zip(givens.chars()) {
        if let Some(value) = c.to_digit(36).filter(|&value| value > 0) {
            draft.give(cell, value as usize - if is_lettered { 9 } else { 0 })?;
        }
    }
    draft.regions(regions(map, size))?;
    draft.finish()
}

/// One space, comma or the like may stand between the two.
fn parts(text: &str) -> Option<(Size, &str, &str)> {
    let size = Size::with_cell_count(text.len() / 2).filter(|_| text.is_ascii())?;
    let (givens, rest) = text.split_at(size.cell_count());
    let map = if rest.len() == givens.len() {
        rest
    } else {
        rest.strip_prefix([' ', '\t', ',', ';', ':'])?
    };
    Some((size, givens, map))
}

fn regions(map: &str, size: Size) -> Vec<CellSet> {
    by_label(size.cells().iter().zip(map.chars())).into_iter().map(|(_, cells)| cells).collect()
}
