//! Guessing, where pruning has stopped.

use super::Marks;
use super::board::Board;
use super::focus::Focus;
use super::model::Model;
use crate::variant::constraint::Constraints;
use crate::variant::{Cell, Digit, DigitSet, Grid, PerCell, Size, Variant};
use crate::{Cancel, Cancelled};

/// A variant that is ready for any number of searches. Each learns from those before it.
pub(in crate::variant) struct Solver {
    model: Model,
    focus: Focus,
}

#[derive(Clone, Copy)]
pub(in crate::variant) struct Query<'a> {
    /// The search stops at this many solutions.
    pub(in crate::variant) limit: usize,
    /// It also stops after this many guesses.
    pub(in crate::variant) budget: u64,
    /// The digits to try first.
    pub(in crate::variant) prefer: Option<&'a Marks>,
    pub(in crate::variant) cancel: &'a Cancel,
}

pub(in crate::variant) struct Found {
    pub(in crate::variant) count: usize,
    pub(in crate::variant) first: Option<Grid>,
    pub(in crate::variant) guesses: u64,
}

impl Query<'_> {
    pub(in crate::variant) fn new(limit: usize, cancel: &Cancel) -> Query<'_> {
        Query { limit, budget: u64::MAX, prefer: None, cancel }
    }

    fn is_met(&self, found: &Found) -> bool {
        found.count >= self.limit || found.guesses >= self.budget
    }
}

impl Solver {
    pub(in crate::variant) fn new(variant: &Variant) -> Solver {
        Solver::with(variant.size(), variant.constraints())
    }

    pub(in crate::variant) fn with(size: Size, constraints: &Constraints) -> Solver {
        let model = Model::new(size, constraints);
        Solver { focus: Focus::new(&model), model }
    }

    /// Whether pruning the empty grid leaves every cell a candidate.
    pub(in crate::variant) fn survives_pruning(&self) -> bool {
        self.model.propagate(&mut Board::new(self.model.limits, self.model.size)).is_ok()
    }

    /// Looks for solutions among the candidates of `start`.
    pub(in crate::variant) fn search(
        &mut self,
        start: &Marks,
        query: &Query<'_>,
    ) -> Result<Found, Cancelled> {
        let marks = PerCell::from_fn(|cell| start[cell] & self.model.limits[cell]);
        let mut board = Board::new(marks, self.model.size);
        let mut found = Found { count: 0, first: None, guesses: 0 };
        if !query.is_met(&found) && self.model.propagate(&mut board).is_ok() {
            self.explore(&mut board, query, &mut found)?;
        }
        Ok(found)
    }

    /// Each guess is tried on a copy, and then ruled out of `board`.
    fn explore(
        &mut self,
        board: &mut Board,
        query: &Query<'_>,
        found: &mut Found,
    ) -> Result<(), Cancelled> {
        while let Some((cell, digit)) = self.focus.choose(&self.model, board, query.prefer) {
            query.cancel.check()?;
            found.guesses += 1;
            let mut trial = *board;
            trial.marks[cell] = DigitSet::of(digit);
            if self.holds(&mut trial, cell, Some(digit)) {
                self.explore(&mut trial, query, found)?;
            }
            board.marks[cell].remove(digit);
            if query.is_met(found) || !self.holds(board, cell, None) {
                return Ok(());
            }
        }
        found.count += 1;
        found.first.get_or_insert_with(|| {
            Grid::from_fn(self.model.size, |cell| board.marks[cell].first())
        });
        Ok(())
    }

    /// Prunes after `cell` has been given a digit, or has lost one.
    fn holds(&mut self, board: &mut Board, cell: Cell, digit: Option<Digit>) -> bool {
        let open = board.open;
        let Err(clash) = self.model.propagate(board) else { return true };
        self.focus.blame(cell, digit, clash & open, open - board.open);
        false
    }
}
