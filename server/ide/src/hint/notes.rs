//! What a hint may take from the player's notes.
//!
//! A digit missing from a cell's notes may have been ruled out, or just not written yet. So notes
//! count only when they are full, and then they all do. The solution has no say in that.

use sudoku_engine::logic::{Position, Viewpoint};
use sudoku_engine::variant::{Candidate, Cell, CellSet, Puzzle, Variant};
use sudoku_engine::{Digit, Technique};
use sudoku_syntax::Cells;

use crate::findings::lacks_truth;

/// Erasing an entry leaves a cell bare. Full notes may have one such, and one more for each of this
/// many open cells.
const CELLS_PER_BARE: usize = 16;

/// A game as its player sees it.
#[derive(Clone, Debug)]
pub struct Outlook {
    /// The right entries are made, and full notes narrow the candidates.
    pub position: Position,
    pub viewpoint: Viewpoint,
    /// The cells whose full notes lack the true digit. In `position` they keep all their candidates.
    pub struck: CellSet,
}

impl Outlook {
    /// `practice` is the header of that name.
    pub fn new(puzzle: &Puzzle, cells: &Cells, practice: Option<&str>) -> Outlook {
        let has_notes = are_full(puzzle.variant(), cells);
        let (mut position, mut struck) = (Position::new(puzzle), CellSet::EMPTY);
        for cell in cells.all() {
            let notes = cells[cell].notes;
            match cells[cell].value {
                Some(digit) if puzzle.solution()[cell] == Some(digit) => {
                    position.place(Candidate { cell, digit })
                }
                None if has_notes && lacks_truth(notes, puzzle.solution(), cell) => {
                    struck.insert(cell)
                }
                None if has_notes && !notes.is_empty() => position.restrict(cell, notes),
                _ => {}
            }
        }
        let practising = practice.and_then(Technique::from_id);
        Outlook { position, viewpoint: Viewpoint { has_notes, practising }, struck }
    }
}

/// The [`Outlook::position`] of a game.
pub fn position(puzzle: &Puzzle, cells: &Cells) -> Position {
    Outlook::new(puzzle, cells, None).position
}

/// Whether nearly every open cell has notes, and nearly every digit that a box lacks is among them.
fn are_full(variant: &Variant, cells: &Cells) -> bool {
    let open = cells.open();
    let bare: CellSet = open.iter().filter(|&cell| cells[cell].notes.is_empty()).collect();
    let unwritten = |block: CellSet| {
        let is_written = |digit: &Digit| {
            let has = |cell: Cell| {
                cells[cell].value == Some(*digit) || cells[cell].notes.contains(*digit)
            };
            block.intersects(bare) || block.iter().any(has)
        };
        cells.size().digits().iter().filter(|digit| !is_written(digit)).count()
    };
    let rows = &variant.houses()[..cells.size().get()];
    let boxes = if variant.regions().is_empty() { rows } else { variant.regions() };
    let in_boxes: usize = boxes.iter().map(|house| unwritten(house.cells())).sum();
    // A box may lose its last note of a digit by a slip, or to an entry that was then erased.
    bare != open && bare.len() <= 1 + open.len() / CELLS_PER_BARE && in_boxes <= 1 + bare.len()
}
