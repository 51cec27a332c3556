//! The layout of the AVX2 cube: a *plane* of 4 × 4 lanes for each slot.
//!
//! A plane has a row for each band and a column for each stack. Its fourth row and column mirror
//! the first. Moving between slots costs nothing, since it only renames planes.

use super::cube::LANES;

pub(super) type Padded = [[u16; 16]; 3];

#[inline(always)]
pub(super) const fn pad(lanes: &[u16; LANES]) -> Padded {
    [plane(lanes, 0), plane(lanes, 1), plane(lanes, 2)]
}

#[inline(always)]
pub(super) fn unpad(planes: &Padded) -> [u16; LANES] {
    let mut lanes = [0; LANES];
    for (slots, place) in lanes.chunks_exact_mut(3).zip([0, 1, 2, 4, 5, 6, 8, 9, 10]) {
        slots.copy_from_slice(&[planes[0][place], planes[1][place], planes[2][place]]);
    }
    lanes
}

#[inline(always)]
#[rustfmt::skip]
const fn plane(lanes: &[u16; LANES], slot: usize) -> [u16; 16] {
    let (_, at) = lanes.split_at(slot);
    [
        at[0],  at[3],  at[6],  at[0],
        at[9],  at[12], at[15], at[9],
        at[18], at[21], at[24], at[18],
        at[0],  at[3],  at[6],  at[0],
    ]
}
