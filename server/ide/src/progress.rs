//! Where a game stands, as far as its clock and its score care.

use sudoku_engine::variant::{Candidate, CellSet, Grid, Variant};
use sudoku_syntax::{Cells, Identity};

use crate::facts::Facts;

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub variant: Variant,
    pub givens: Grid,
    pub cells: Cells,
    wrong: CellSet,
    is_whole: bool,
}

impl Progress {
    pub(crate) fn of(facts: &Facts) -> Option<Progress> {
        let progress = || Progress {
            variant: facts.variant.clone(),
            givens: facts.clues,
            cells: facts.cells(),
            wrong: facts.wrong(),
            is_whole: facts.is_whole,
        };
        facts.is_game.then(progress)
    }

    pub fn identity(&self) -> Identity {
        Identity { variant: self.variant.clone(), givens: self.givens }
    }

    /// Entries that differ from the solution, if there is just one.
    pub fn wrong_entries(&self) -> impl Iterator<Item = Candidate> {
        self.wrong
            .iter()
            .filter_map(|cell| Some(Candidate { cell, digit: self.cells[cell].value? }))
    }

    /// Entries that are not known to be wrong.
    pub fn right_entries(&self) -> CellSet {
        self.cells.values().filled() - self.givens.filled() - self.wrong
    }

    /// The same game before any move.
    pub fn at_start(&self) -> Progress {
        Progress { cells: Cells::from(&self.givens), wrong: CellSet::EMPTY, ..self.clone() }
    }

    pub fn is_untouched(&self) -> bool {
        self.cells == Cells::from(&self.givens)
    }

    pub fn keeps_givens(&self) -> bool {
        self.cells.values().only(self.givens.filled()) == self.givens
    }

    pub fn is_full(&self) -> bool {
        self.is_whole && self.cells.values().is_full()
    }

    pub fn is_solved(&self) -> bool {
        self.is_full() && self.keeps_givens() && self.variant.allows(&self.cells.values())
    }
}
