//! A bit set of candidates.

use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub};

use crate::{Candidate, CellSet, Digit, DigitSet, SIZE};

/// For each digit, a set of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct CandidateSet([CellSet; SIZE]);

impl CandidateSet {
    pub(super) const EMPTY: CandidateSet = CandidateSet([CellSet::EMPTY; SIZE]);

    pub(super) fn of(candidate: Candidate) -> CandidateSet {
        CandidateSet::of_digit(candidate.digit, CellSet::of(candidate.cell))
    }

    #[inline]
    pub(super) fn of_digit(digit: Digit, cells: CellSet) -> CandidateSet {
        let mut set = CandidateSet::EMPTY;
        set[digit] = cells;
        set
    }

    /// Each of `digits` in each of `cells`.
    #[inline]
    pub(super) fn product(digits: DigitSet, cells: CellSet) -> CandidateSet {
        let mut set = CandidateSet::EMPTY;
        digits.iter().for_each(|digit| set[digit] = cells);
        set
    }

    #[inline]
    pub(super) fn cells(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    pub(super) fn digits(&self) -> DigitSet {
        Digit::all().filter(|&digit| !self[digit].is_empty()).collect()
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    /// Digit by digit.
    pub(super) fn iter(self) -> impl Iterator<Item = Candidate> {
        Digit::all()
            .flat_map(move |digit| self[digit].iter().map(move |cell| Candidate { cell, digit }))
    }

    /// Cell by cell.
    pub(super) fn sorted(self) -> Vec<Candidate> {
        let mut list: Vec<Candidate> = self.iter().collect();
        list.sort();
        list
    }

    #[inline]
    fn zip(self, other: CandidateSet, join: impl Fn(CellSet, CellSet) -> CellSet) -> CandidateSet {
        CandidateSet(std::array::from_fn(|index| join(self.0[index], other.0[index])))
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> CandidateSet {
        let mut set = CandidateSet::EMPTY;
        candidates.into_iter().for_each(|Candidate { cell, digit }| set[digit].insert(cell));
        set
    }
}

impl Index<Digit> for CandidateSet {
    type Output = CellSet;

    #[inline]
    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for CandidateSet {
    #[inline]
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

impl BitAnd for CandidateSet {
    type Output = CandidateSet;

    #[inline]
    fn bitand(self, other: CandidateSet) -> CandidateSet {
        self.zip(other, CellSet::bitand)
    }
}

impl BitOr for CandidateSet {
    type Output = CandidateSet;

    #[inline]
    fn bitor(self, other: CandidateSet) -> CandidateSet {
        self.zip(other, CellSet::bitor)
    }
}

impl Sub for CandidateSet {
    type Output = CandidateSet;

    #[inline]
    fn sub(self, other: CandidateSet) -> CandidateSet {
        self.zip(other, CellSet::sub)
    }
}

impl BitOrAssign for CandidateSet {
    #[inline]
    fn bitor_assign(&mut self, other: CandidateSet) {
        *self = *self | other;
    }
}
