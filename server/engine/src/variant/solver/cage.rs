//! Cells whose digits all differ and have a known sum: they hold one of a few sets of digits.

use std::sync::OnceLock;

use arrayvec::ArrayVec;
use wide::u16x8;

use super::Marks;
use crate::variant::{Cell, CellSet, DigitSet, MAX_SIZE, Size};

const LANES: usize = 8;

pub(super) struct Cage {
    pub(super) members: ArrayVec<Cell, MAX_SIZE>,
    /// The sets of digits, padded with empty ones.
    ways: &'static [[u16; LANES]],
}

impl Cage {
    pub(super) fn new(cells: CellSet, total: i32, size: Size) -> Cage {
        let members: ArrayVec<Cell, MAX_SIZE> = cells.iter().collect();
        let ways =
            usize::try_from(total).ok().and_then(|total| ways(size)[members.len()].get(total));
        Cage { members, ways: ways.map_or(&[], |ways| ways.as_chunks().0) }
    }

    /// Tries eight sets at a time. Returns the digits that are in every set that fits, if any does.
    #[inline]
    pub(super) fn prune(&self, marks: &mut Marks) -> Option<DigitSet> {
        let (zero, one) = (u16x8::splat(0), u16x8::splat(1));
        let is_single = |digits: u16x8| (digits & (digits - one)).simd_eq(zero);
        let mut kept = [0; MAX_SIZE];
        let mut needed = u16x8::splat(u16::MAX);
        for &ways in self.ways {
            let ways = u16x8::from(ways);
            let usable = |cell: Cell| ways & u16x8::splat(marks[cell].bits());
            // `taken` has the digits that are some cell's only choice from the set.
            let [mut unfit, mut taken, mut once, mut twice] = [zero; 4];
            for &cell in &self.members {
                let digits = usable(cell);
                let only = digits & is_single(digits);
                unfit |= digits.simd_eq(zero) | (taken & only);
                taken |= only;
                twice |= once & digits;
                once |= digits;
            }
            let fits = (unfit | (ways ^ once)).simd_eq(zero);
            needed &= ways | !fits;
            for (&cell, kept) in self.members.iter().zip(&mut kept) {
                let digits = usable(cell);
                let hidden = digits & !twice;
                let free = digits & (is_single(digits) | !taken);
                let keep = fits & (hidden | (free & hidden.simd_eq(zero)));
                *kept |= keep.to_array().into_iter().fold(0, |all, lane| all | lane);
            }
        }
        for (&cell, kept) in self.members.iter().zip(kept) {
            marks[cell] = DigitSet::from_wide_bits(kept);
        }
        let needed = needed.to_array().into_iter().fold(u16::MAX, |all, lane| all & lane);
        (kept[0] != 0).then_some(DigitSet::from_wide_bits(needed))
    }
}

/// Every set of the size's digits, by their number and then their sum.
fn ways(size: Size) -> &'static [Vec<Vec<u16>>] {
    static TABLES: [OnceLock<Vec<Vec<Vec<u16>>>>; MAX_SIZE + 1] = [const { OnceLock::new() }; _];
    TABLES[size.get()].get_or_init(|| {
        let mut table = vec![vec![Vec::new(); size.house_sum() as usize + 1]; size.get() + 1];
        for bits in 1..=size.digits().bits() {
            let digits = DigitSet::from_wide_bits(bits);
            let sum: usize = digits.iter().map(|digit| usize::from(digit.get())).sum();
            table[digits.len()][sum].push(bits);
        }
        for ways in table.iter_mut().flatten() {
            ways.resize(ways.len().next_multiple_of(LANES), 0);
        }
        table
    })
}
