//! Where to guess: in the cells that have lately been part of contradictions.

use super::Marks;
use super::board::Board;
use super::model::Model;
use crate::variant::{Cell, CellSet, Digit, DigitSet, MAX_SIZE, PerCell};

// The weights below were fitted to published puzzles. Halving or doubling one changes little.

/// The blame that a cell starts with for each clue on it, which shares it among its cells.
const CLUE: f32 = 1.5;
/// The blame for a contradiction: for the guess, for the cells that it showed in, and for those that
/// were filled on the way there.
const GUESSED: f32 = 0.2;
const CLASHED: f32 = 2.0;
const FILLED: f32 = 5.0;
/// Each contradiction counts this much more than the last.
const GROWTH: f32 = 1.003;
/// How good a guess is in a cell with so many candidates, about their number to the power of -1.3.
const PROMISE: [f32; MAX_SIZE + 1] = [
    0.0, 1.0, 0.41, 0.24, 0.16, 0.12, 0.097, 0.08, 0.067, 0.057, 0.05, 0.044, 0.04, 0.036, 0.032,
    0.03, 0.027,
];
/// The same for a digit that has two places in some house.
const PROMISE_OF_TWO_PLACES: f32 = 0.8;

pub(super) struct Focus {
    cells: PerCell<f32>,
    digits: [f32; MAX_SIZE],
    /// What the next contradiction counts for.
    unit: f32,
}

impl Focus {
    pub(super) fn new(model: &Model) -> Focus {
        let mut focus =
            Focus { cells: PerCell([1.0; Cell::SLOTS]), digits: [0.0; MAX_SIZE], unit: 1.0 };
        model.cages.iter().for_each(|cage| focus.share(CLUE, cage.cells));
        model.sums.iter().for_each(|sum| focus.share(CLUE, sum.cells));
        model.lines.iter().for_each(|line| focus.share(CLUE, line.cells));
        for cell in model.pairs.cells {
            focus.cells[cell] += CLUE / 3.0 * model.pairs.count(cell) as f32;
        }
        focus
    }

    /// Notes a contradiction that followed from placing `digit` in `cell`, or else from removing one.
    pub(super) fn blame(
        &mut self,
        cell: Cell,
        digit: Option<Digit>,
        clashed: CellSet,
        filled: CellSet,
    ) {
        self.cells[cell] += GUESSED * self.unit;
        digit.inspect(|digit| self.digits[digit.index()] += self.unit);
        self.share(CLASHED, clashed);
        self.share(FILLED, filled);
        self.unit *= GROWTH;
        if self.unit > 1e12 {
            let all = self.cells.0.iter_mut().chain(&mut self.digits);
            all.for_each(|blame| *blame = (*blame / self.unit).max(1e-12));
            self.unit = 1.0;
        }
    }

    /// The next guess, unless the grid is full.
    pub(super) fn choose(
        &self,
        model: &Model,
        board: &Board,
        prefer: Option<&Marks>,
    ) -> Option<(Cell, Digit)> {
        let scarce = scarce_digits(model, board);
        let better = |best: (f32, Option<Cell>), cell: Cell| {
            let promise = match scarce[cell].intersects(board.marks[cell]) {
                true => PROMISE_OF_TWO_PLACES,
                false => PROMISE[board.marks[cell].len()],
            };
            let score = self.cells[cell] * promise;
            if score > best.0 { (score, Some(cell)) } else { best }
        };
        let cell = board.open.iter().fold((0.0, None), better).1?;
        let narrow = |digits: DigitSet, to: DigitSet| {
            if digits.intersects(to) { digits & to } else { digits }
        };
        let digits =
            narrow(board.marks[cell], prefer.map_or(DigitSet::EMPTY, |prefer| prefer[cell]));
        let by_blame =
            |a: &Digit, b: &Digit| self.digits[a.index()].total_cmp(&self.digits[b.index()]);
        Some((cell, narrow(digits, scarce[cell]).iter().max_by(by_blame)?))
    }

    fn share(&mut self, weight: f32, cells: CellSet) {
        let each = weight * self.unit / cells.len().max(1) as f32;
        cells.iter().for_each(|cell| self.cells[cell] += each);
    }
}

/// For each cell, the digits that have two places in one of its houses.
#[inline]
fn scarce_digits(model: &Model, board: &Board) -> Marks {
    let mut scarce = PerCell([DigitSet::EMPTY; Cell::SLOTS]);
    for (house, &digits) in model.houses.iter().zip(&board.scarce).filter(|(_, d)| !d.is_empty()) {
        house.item.iter().for_each(|&cell| scarce[cell] |= digits);
    }
    scarce
}
