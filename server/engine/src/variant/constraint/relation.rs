//! Which digits may stand in two cells together.

use crate::variant::{Digit, DigitSet, MAX_SIZE, Size};

/// For each digit of a first cell, the digits that a second may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Relation([DigitSet; MAX_SIZE]);

impl Relation {
    /// The pairs of values that `allows` accepts.
    #[inline]
    pub fn new(size: Size, allows: impl Fn(i32, i32) -> bool) -> Relation {
        let mut table = [DigitSet::EMPTY; MAX_SIZE];
        for (seconds, first) in table[..size.get()].iter_mut().zip(1..) {
            let bits = (0..16).map(|at| u16::from(allows(first, at + 1)) << at);
            *seconds = DigitSet::from_wide_bits(bits.sum()) & size.digits();
        }
        Relation(table)
    }

    #[inline]
    pub fn allows(&self, first: Digit, second: Digit) -> bool {
        self.0[first.index()].contains(second)
    }

    /// The digits of the second cell that go with one of `firsts`.
    #[inline]
    pub fn seconds(&self, firsts: DigitSet) -> DigitSet {
        firsts.iter().fold(DigitSet::EMPTY, |seconds, first| seconds | self.0[first.index()])
    }

    /// The digits of the first cell that go with one of `seconds`.
    #[inline]
    pub fn firsts(&self, seconds: DigitSet) -> DigitSet {
        let bits = (0..MAX_SIZE).map(|at| u16::from(self.0[at].intersects(seconds)) << at);
        DigitSet::from_wide_bits(bits.sum())
    }

    /// The same with the cells swapped.
    pub fn reversed(&self) -> Relation {
        Relation(std::array::from_fn(|at| self.firsts(DigitSet::of(Digit::from_index(at)))))
    }

    /// The same for two cells that may not hold the same digit.
    pub fn without_twins(&self) -> Relation {
        Relation(std::array::from_fn(|at| self.0[at].without(Digit::from_index(at))))
    }

    /// The digits that go with themselves.
    pub fn twins(&self) -> DigitSet {
        (0..MAX_SIZE).map(Digit::from_index).filter(|&digit| self.allows(digit, digit)).collect()
    }
}
