//! Seeded choices that are the same on every platform.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt, SeedableRng};
pub(crate) use rand_pcg::Pcg64Mcg as Random;

use crate::solver::{self, Marks};
use crate::{Digit, DigitSet, Grid, House, SIZE};

pub(crate) fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// One of `items`, if there is any.
pub(crate) fn pick<I: IntoIterator + Copy>(items: I, rng: &mut Random) -> Option<I::Item> {
    let count = items.into_iter().count() as u32;
    items.into_iter().nth(rng.random_range(0..count.max(1)) as usize)
}

pub(crate) fn shuffled<T>(items: impl IntoIterator<Item = T>, rng: &mut Random) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.shuffle(rng);
    items
}

/// One of the solutions within `marks`, if there is any.
pub(crate) fn solution(marks: &Marks, rng: &mut Random) -> Option<Grid> {
    solver::find(marks, &Marks::from_fn(|_| DigitSet::from_bits(rng.next_u32() as u16)))
}

/// A solved grid.
pub(crate) fn full_grid(rng: &mut Random) -> Grid {
    let mut digits: [Digit; SIZE] = std::array::from_fn(Digit::from_index);
    let mut grid = Grid::EMPTY;
    // The boxes on a diagonal share no line, and can be completed however they are filled.
    for house in [0, 4, 8].map(House::of_box) {
        digits.shuffle(rng);
        for (cell, digit) in house.cells().iter().zip(digits) {
            grid[cell] = Some(digit);
        }
    }
    solution(&Marks::of(&grid), rng).unwrap_or_else(|| full_grid(rng))
}
