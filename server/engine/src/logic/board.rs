//! A position as the techniques read it.

use super::candidates::{CandidateSet, Candidates};
use super::geometry::{Cells, Geometry, House, Masks, count};
use crate::variant::{Candidate, Cell, Grid, PerCell};
use crate::{Digit, DigitSet};

/// The candidates are kept three ways, so that every technique reads them directly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board<G: Geometry> {
    pub(super) geo: G,
    grid: Grid,
    givens: G::Cells,
    filled: G::Cells,
    /// Known only while there is exactly one. It licenses the uniqueness techniques and lets
    /// searches skip what cannot succeed; no step rests on it.
    solution: Option<Grid>,
    by_cell: PerCell<DigitSet>,
    by_digit: Candidates<G>,
    by_house: Vec<Masks>,
}

impl<G: Geometry> Board<G> {
    pub(super) fn start(geo: G, givens: &Grid, solution: Option<Grid>) -> Board<G> {
        let filled: G::Cells = geo.cells().iter().filter(|&cell| givens[cell].is_some()).collect();
        let mut by_digit = CandidateSet::product(geo.digit_set(), geo.cells() - filled);
        for cell in filled {
            if let Some(digit) = givens[cell] {
                by_digit[digit] -= geo.peers(cell);
            }
        }
        let mut by_cell = PerCell([DigitSet::EMPTY; _]);
        let mut by_house = vec![Masks::default(); geo.house_count()];
        for digit in geo.digits() {
            for cell in by_digit[digit] {
                by_cell[cell].insert(digit);
                for &(house, slot) in geo.seats(cell) {
                    by_house[house.index()][digit.index()] |= 1 << slot;
                }
            }
        }
        Board { geo, grid: *givens, givens: filled, filled, solution, by_cell, by_digit, by_house }
    }

    /// Makes an entry. A cell that is already filled stays as it is.
    pub(super) fn place(&mut self, Candidate { cell, digit }: Candidate) {
        if self.grid[cell].is_some() {
            return;
        }
        if !self.may_be_true(Candidate { cell, digit }) {
            self.solution = None;
        }
        self.grid[cell] = Some(digit);
        self.filled.insert(cell);
        for other in self.by_cell[cell] {
            self.remove(Candidate { cell, digit: other });
        }
        for peer in self.by_digit[digit] & self.geo.peers(cell) {
            self.remove(Candidate { cell: peer, digit });
        }
    }

    pub(super) fn eliminate(&mut self, candidate: Candidate) {
        if !self.may_be_false(candidate) {
            self.solution = None;
        }
        self.remove(candidate);
    }

    /// Keeps only `digits` among the candidates of `cell`.
    pub(super) fn restrict(&mut self, cell: Cell, digits: DigitSet) {
        for digit in self.candidates(cell) - digits {
            self.eliminate(Candidate { cell, digit });
        }
    }

    /// The givens and the entries.
    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(super) fn solution(&self) -> Option<&Grid> {
        self.solution.as_ref()
    }

    pub(super) fn givens(&self) -> G::Cells {
        self.givens
    }

    #[inline]
    pub(super) fn filled(&self) -> G::Cells {
        self.filled
    }

    /// Empty for a filled cell.
    #[inline]
    pub(super) fn candidates(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell]
    }

    /// Its digit, or else its candidates.
    #[inline]
    pub(super) fn options(&self, cell: Cell) -> DigitSet {
        self.grid[cell].map_or(self.candidates(cell), DigitSet::of)
    }

    /// The digits that stand in the peers of `cell`.
    pub(super) fn seen_from(&self, cell: Cell) -> DigitSet {
        self.geo.peers(cell).iter().filter_map(|peer| self.grid[peer]).collect()
    }

    /// Whether a pattern that would give two solutions cannot occur.
    pub(super) fn forbids_deadly_patterns(&self) -> bool {
        self.solution.is_some() && self.geo.is_plain()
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
    pub(super) fn all(&self) -> Candidates<G> {
        self.by_digit
    }

    /// The cells where `digit` is a candidate.
    #[inline]
    pub(super) fn places(&self, digit: Digit) -> G::Cells {
        self.by_digit[digit]
    }

    /// Those of `digits` in `cells` that are candidates.
    #[inline]
    pub(super) fn select(&self, digits: DigitSet, cells: G::Cells) -> Candidates<G> {
        self.by_digit & CandidateSet::product(digits, cells)
    }

    /// For each digit, its places in `house`.
    #[inline]
    pub(super) fn slots(&self, house: G::House) -> &Masks {
        &self.by_house[house.index()]
    }

    /// For each cell of `house`, its candidates.
    #[inline]
    pub(super) fn digits_by_slot(&self, house: G::House) -> Masks {
        let mut masks = Masks::default();
        for (mask, &cell) in masks.iter_mut().zip(self.geo.members(house)) {
            *mask = self.candidates(cell).bits();
        }
        masks
    }

    /// The candidates of any of `cells`.
    pub(super) fn digits_in(&self, cells: G::Cells) -> DigitSet {
        cells.iter().fold(DigitSet::EMPTY, |digits, cell| digits | self.candidates(cell))
    }

    /// The cells that have a candidate.
    pub(super) fn open(&self) -> G::Cells {
        self.by_digit.cells()
    }

    /// The cells with exactly `len` candidates.
    pub(super) fn cells_with(&self, len: usize) -> G::Cells {
        self.open().iter().filter(|&cell| count(self.candidates(cell).bits()) == len).collect()
    }

    #[inline]
    fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell].remove(digit);
        self.by_digit[digit].remove(cell);
        for &(house, slot) in self.geo.seats(cell) {
            self.by_house[house.index()][digit.index()] &= !(1 << slot);
        }
    }
}
