//! The state of a search at one node.

use wide::{i8x16, i16x16};

use super::Marks;
use crate::variant::{CellSet, DigitSet, MAX_SIZE, PerCell, Size};

#[derive(Clone, Copy)]
pub(super) struct Board {
    /// Anything may narrow these, and need tell nobody: [`Board::scan`] finds what has changed.
    pub(super) marks: Marks,
    scanned: Marks,
    /// The cells that are not yet known to hold one digit, gone from their peers.
    pub(super) open: CellSet,
    /// For the first houses, the digits that had two places there when it was last pruned.
    pub(super) scarce: [DigitSet; 5 * MAX_SIZE],
}

/// What a pass over all the cells finds.
pub(super) struct Scan {
    pub(super) changed: CellSet,
    /// Those with one candidate, or none.
    pub(super) decided: CellSet,
}

impl Board {
    /// The first scan finds that every cell has changed.
    pub(super) fn new(marks: Marks, size: Size) -> Board {
        let scanned = PerCell::from_fn(|cell| DigitSet::from_wide_bits(!marks[cell].bits()));
        Board { marks, scanned, open: size.cells(), scarce: [DigitSet::EMPTY; _] }
    }

    /// Looks at a row at a time. What it says of cells off the grid means nothing.
    #[inline]
    pub(super) fn scan(&mut self, size: Size) -> Scan {
        let vector = |row: &[DigitSet; MAX_SIZE]| i16x16::from(row.map(|set| set.bits() as i16));
        let bits = |lanes: i16x16| i8x16::from_i16x16_saturate(lanes).to_bitmask() as u16;
        let (rows, _) = self.marks.0.as_chunks::<MAX_SIZE>();
        let (old_rows, _) = self.scanned.0.as_chunks_mut::<MAX_SIZE>();
        let (mut same, mut decided) = ([0; 4], [0; 4]);
        for (at, (row, old)) in rows.iter().zip(old_rows).enumerate().take(size.get()) {
            let now = vector(row);
            let lowest_cleared = now & (now - i16x16::splat(1));
            let shift = at % 4 * MAX_SIZE;
            same[at / 4] |= u64::from(bits(now.simd_eq(vector(old)))) << shift;
            decided[at / 4] |= u64::from(bits(lowest_cleared.simd_eq(i16x16::splat(0)))) << shift;
            *old = *row;
        }
        Scan {
            changed: CellSet::from_words(same.map(|word| !word)),
            decided: CellSet::from_words(decided),
        }
    }
}
