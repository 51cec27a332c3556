//! A puzzle part-way through: its digits and the candidates that remain.

use super::candidates::CandidateSet;
use super::geometry::{Slots, count, members, seats};
use super::morph::Morph;
use super::step::Step;
use crate::{CELLS, Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, Puzzle, SIZE};

/// The candidates are kept three ways, so that every technique reads them directly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    grid: Grid,
    givens: CellSet,
    /// Known only while there is exactly one. It licenses the uniqueness techniques and lets
    /// searches skip what cannot succeed; no step rests on it.
    solution: Option<Grid>,
    by_cell: [DigitSet; CELLS],
    by_digit: CandidateSet,
    by_house: [[Slots; SIZE]; House::COUNT],
}

impl Position {
    /// The start of a puzzle.
    pub fn new(puzzle: &Puzzle) -> Position {
        Position::start(puzzle.givens(), Some(*puzzle.solution()))
    }

    /// The start of a grid that may have several solutions, so no uniqueness technique applies.
    pub fn unverified(givens: &Grid) -> Position {
        Position::start(givens, None)
    }

    /// Makes an entry. A cell that is already filled stays as it is.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        if self.grid[cell].is_some() {
            return;
        }
        if !self.may_be_true(Candidate { cell, digit }) {
            self.solution = None;
        }
        self.grid[cell] = Some(digit);
        for other in self.by_cell[cell.index()] {
            self.remove(Candidate { cell, digit: other });
        }
        for peer in self.by_digit[digit] & cell.peers() {
            self.remove(Candidate { cell: peer, digit });
        }
    }

    /// Keeps only `digits` among the candidates of `cell`.
    pub fn restrict(&mut self, cell: Cell, digits: DigitSet) {
        for digit in self.candidates(cell) - digits {
            self.eliminate(Candidate { cell, digit });
        }
    }

    pub fn apply(&mut self, step: &Step) {
        step.eliminations.iter().for_each(|&candidate| self.eliminate(candidate));
        step.placements.iter().for_each(|&candidate| self.place(candidate));
    }

    /// The givens and the entries.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Empty for a filled cell.
    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell.index()]
    }

    pub fn is_solved(&self) -> bool {
        self.grid.is_full()
    }

    pub(super) fn start(givens: &Grid, solution: Option<Grid>) -> Position {
        let filled = givens.filled();
        let mut position = Position {
            grid: *givens,
            givens: filled,
            solution,
            by_cell: [DigitSet::EMPTY; CELLS],
            by_digit: CandidateSet::product(DigitSet::ALL, !filled),
            by_house: [[0; SIZE]; House::COUNT],
        };
        for cell in filled {
            if let Some(digit) = givens[cell] {
                position.by_digit[digit] -= cell.peers();
            }
        }
        for digit in Digit::all() {
            for cell in position.by_digit[digit] {
                position.by_cell[cell.index()].insert(digit);
                for (house, slot) in seats(cell) {
                    position.by_house[house.index()][digit.index()] |= 1 << slot;
                }
            }
        }
        position
    }

    /// Takes the layout that all disguises of the position share, and gives the way there.
    pub(super) fn make_canonical(&mut self) -> Morph {
        let Some(solution) = &self.solution else { return Morph::NONE };
        let morph = Morph::canonical(self.grid.filled(), solution);
        let mut image = Position::start(&morph.grid(&self.grid), Some(morph.grid(solution)));
        if image.all().len() > self.all().len() {
            for cell in image.open() {
                let digits = self.candidates(morph.source(cell));
                image.restrict(cell, digits.iter().map(|digit| morph.digit(digit)).collect());
            }
        }
        *self = image;
        morph
    }

    pub(super) fn eliminate(&mut self, candidate: Candidate) {
        if !self.may_be_false(candidate) {
            self.solution = None;
        }
        self.remove(candidate);
    }

    pub(super) fn givens(&self) -> CellSet {
        self.givens
    }

    pub(super) fn is_unique(&self) -> bool {
        self.solution.is_some()
    }

    #[inline]
    pub(super) fn may_be_true(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.solution.as_ref().is_none_or(|solution| solution[cell] == Some(digit))
    }

    #[inline]
    pub(super) fn may_be_false(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.solution.as_ref().is_none_or(|solution| solution[cell] != Some(digit))
    }

    #[inline]
    pub(super) fn all(&self) -> CandidateSet {
        self.by_digit
    }

    /// The cells where `digit` is a candidate.
    #[inline]
    pub(super) fn places(&self, digit: Digit) -> CellSet {
        self.by_digit[digit]
    }

    /// Those of `digits` in `cells` that are candidates.
    #[inline]
    pub(super) fn select(&self, digits: DigitSet, cells: CellSet) -> CandidateSet {
        self.by_digit & CandidateSet::product(digits, cells)
    }

    /// For each digit, its places in `house`.
    #[inline]
    pub(super) fn slots(&self, house: House) -> &[Slots; SIZE] {
        &self.by_house[house.index()]
    }

    /// For each cell of `house`, its candidates.
    #[inline]
    pub(super) fn digits_by_slot(&self, house: House) -> [Slots; SIZE] {
        members(house).map(|cell| self.candidates(cell).bits())
    }

    /// The candidates of any of `cells`.
    pub(super) fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.candidates(cell))
    }

    /// The cells that have a candidate.
    pub(super) fn open(&self) -> CellSet {
        self.by_digit.cells()
    }

    /// The cells with exactly `len` candidates.
    pub(super) fn cells_with(&self, len: usize) -> CellSet {
        self.open().iter().filter(|&cell| count(self.candidates(cell).bits()) == len).collect()
    }

    #[inline]
    fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell.index()].remove(digit);
        self.by_digit[digit].remove(cell);
        for (house, slot) in seats(cell) {
            self.by_house[house.index()][digit.index()] &= !(1 << slot);
        }
    }
}
