//! A bit set of candidates.

use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub};

use super::geometry::{Cells, Geometry};
use crate::variant::{Candidate, CellSet};
use crate::{Digit, DigitSet};

/// Every digit of a grid of any size.
pub(super) const ANY_DIGIT: DigitSet = DigitSet::from_wide_bits(u16::MAX);

/// For each digit, a set of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct CandidateSet<C: Cells = CellSet>(C::PerDigit);

/// Candidates as a geometry keeps them.
pub(super) type Candidates<G> = CandidateSet<<G as Geometry>::Cells>;

impl CandidateSet {
    pub(super) fn of(candidate: Candidate) -> CandidateSet {
        CandidateSet::of_digit(candidate.digit, CellSet::of(candidate.cell))
    }
}

impl<C: Cells> CandidateSet<C> {
    pub(super) const EMPTY: Self = CandidateSet(C::ALL_EMPTY);

    #[inline]
    pub(super) fn of_digit(digit: Digit, cells: C) -> Self {
        let mut set = Self::EMPTY;
        set[digit] = cells;
        set
    }

    /// Each of `digits` in each of `cells`.
    #[inline]
    pub(super) fn product(digits: DigitSet, cells: C) -> Self {
        let mut set = Self::EMPTY;
        (digits & DigitSet::range(1, C::DIGITS as i32)).iter().for_each(|digit| set[digit] = cells);
        set
    }

    /// The same candidates, in the form that suits any grid.
    pub(super) fn widen(&self) -> CandidateSet {
        let mut wide = CandidateSet::EMPTY;
        self.digits().iter().for_each(|digit| wide[digit] = self[digit].into());
        wide
    }

    #[inline]
    pub(super) fn cells(&self) -> C {
        self.0.as_ref().iter().fold(C::EMPTY, |all, &cells| all | cells)
    }

    pub(super) fn digits(&self) -> DigitSet {
        (0..C::DIGITS).map(Digit::from_index).filter(|&digit| !self[digit].is_empty()).collect()
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    pub(super) fn len(&self) -> usize {
        self.0.as_ref().iter().map(|cells| cells.len()).sum()
    }

    /// Digit by digit.
    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = Candidate> + use<C> {
        let (set, digits) = (*self, (0..C::DIGITS).map(Digit::from_index));
        digits.flat_map(move |digit| set[digit].iter().map(move |cell| Candidate { cell, digit }))
    }

    /// Cell by cell.
    pub(super) fn sorted(&self) -> Vec<Candidate> {
        let mut list: Vec<Candidate> = self.iter().collect();
        list.sort();
        list
    }

    #[inline]
    fn zip(mut self, other: Self, join: impl Fn(C, C) -> C) -> Self {
        for (own, &other) in self.0.as_mut().iter_mut().zip(other.0.as_ref()) {
            *own = join(*own, other);
        }
        self
    }
}

impl<C: Cells> Default for CandidateSet<C> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<C: Cells> FromIterator<Candidate> for CandidateSet<C> {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        candidates.into_iter().for_each(|Candidate { cell, digit }| set[digit].insert(cell));
        set
    }
}

impl<C: Cells> Index<Digit> for CandidateSet<C> {
    type Output = C;

    #[inline]
    fn index(&self, digit: Digit) -> &C {
        &self.0.as_ref()[digit.index()]
    }
}

impl<C: Cells> IndexMut<Digit> for CandidateSet<C> {
    #[inline]
    fn index_mut(&mut self, digit: Digit) -> &mut C {
        &mut self.0.as_mut()[digit.index()]
    }
}

impl<C: Cells> BitAnd for CandidateSet<C> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, C::bitand)
    }
}

impl<C: Cells> BitOr for CandidateSet<C> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, C::bitor)
    }
}

impl<C: Cells> Sub for CandidateSet<C> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, C::sub)
    }
}

impl<C: Cells> BitOrAssign for CandidateSet<C> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
