//! Guessing, where pruning has stopped.

use super::Marks;
use super::board::Board;
use super::model::Model;
use super::propagate::Clash;
use crate::variant::constraint::Constraints;
use crate::variant::{Cell, DigitSet, Grid, PerCell, Size, Variant};
use crate::{Cancel, Cancelled};

/// A variant that is ready for any number of searches. Each learns from those before it.
pub(in crate::variant) struct Solver {
    model: Model,
    /// How much trouble each cell has been in lately. Guesses go where there is most.
    trouble: PerCell<f32>,
    /// What the next clash adds to it. It grows, so that old clashes count for less.
    blame: f32,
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
        let mut trouble = PerCell([1.0; Cell::SLOTS]);
        let watched = model
            .cages
            .iter()
            .map(|w| w.cells)
            .chain(model.sums.iter().map(|w| w.cells))
            .chain(model.lines.iter().map(|w| w.cells));
        for cells in watched {
            let share = 3.0 / cells.len() as f32;
            cells.iter().for_each(|cell| trouble[cell] += share);
        }
        for pair in constraints.pairs.iter().filter(|pair| !pair.implied) {
            pair.cells.iter().for_each(|&cell| trouble[cell] += 1.0);
        }
        Solver { model, trouble, blame: 1.0 }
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
        while let Some((cell, digit)) = self.choose(board, query) {
            query.cancel.check()?;
            found.guesses += 1;
            let mut trial = *board;
            trial.marks[cell] = digit;
            if self.holds(&mut trial, cell) {
                self.explore(&mut trial, query, found)?;
            }
            board.marks[cell] -= digit;
            if query.is_met(found) || !self.holds(board, cell) {
                return Ok(());
            }
        }
        found.count += 1;
        found.first.get_or_insert_with(|| {
            Grid::from_fn(self.model.size, |cell| board.marks[cell].first())
        });
        Ok(())
    }

    /// Prunes after a guess in `cell`.
    fn holds(&mut self, board: &mut Board, cell: Cell) -> bool {
        let open = board.open;
        self.model.propagate(board).inspect_err(|&clash| self.note(cell, clash & open)).is_ok()
    }

    fn note(&mut self, guessed: Cell, clash: Clash) {
        self.trouble[guessed] += self.blame;
        let share = self.blame / clash.len().max(1) as f32;
        clash.iter().for_each(|cell| self.trouble[cell] += share);
        self.blame *= 1.001;
        if self.blame > 1e12 {
            self.trouble
                .0
                .iter_mut()
                .for_each(|trouble| *trouble = (*trouble / self.blame).max(1e-12));
            self.blame = 1.0;
        }
    }

    /// The open cell with the most trouble for its number of candidates, and a digit for it.
    fn choose(&self, board: &Board, query: &Query<'_>) -> Option<(Cell, DigitSet)> {
        let score = |cell: Cell| self.trouble[cell] / board.marks[cell].len() as f32;
        let better = |best: (f32, Option<Cell>), cell: Cell| match score(cell) {
            score if score > best.0 => (score, Some(cell)),
            _ => best,
        };
        let cell = board.open.iter().fold((0.0, None), better).1?;
        let digits = board.marks[cell];
        let preferred = query.prefer.and_then(|prefer| (digits & prefer[cell]).first());
        Some((cell, DigitSet::of(preferred.or(digits.first())?)))
    }
}
