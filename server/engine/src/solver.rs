//! The fast solver. `docs/solver.md` explains how it works.

mod board;
mod cube;
mod guess;
mod marks;
#[cfg(target_arch = "x86_64")]
mod planes;
mod portable;
mod search;
mod simd;
#[cfg(test)]
mod tests;
mod weights;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86;

pub(crate) use marks::Marks;
use search::Query;
pub use simd::{Simd, SimdError};

use crate::{Cancel, Cancelled, Grid, Puzzle};

/// How many ways there are to finish a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    One(Puzzle),
    Many,
}

/// Solves any grid; one with conflicts has no solution.
pub fn solve(grid: &Grid) -> Solutions {
    let query = Query::new(Marks::of(grid), 2);
    let mut first = Grid::EMPTY;
    match Simd::active().search(&query, &mut first) {
        Ok(0) => Solutions::None,
        Ok(1) => Solutions::One(Puzzle::new(*grid, first)),
        _ => Solutions::Many,
    }
}

/// The solution, if there is exactly one.
pub fn unique_solution(grid: &Grid) -> Option<Grid> {
    match solve(grid) {
        Solutions::One(puzzle) => Some(*puzzle.solution()),
        _ => None,
    }
}

/// The number of solutions, or `limit` if there are at least that many.
pub fn count(grid: &Grid, limit: usize, cancel: &Cancel) -> Result<usize, Cancelled> {
    let query = Query { cancel, ..Query::new(Marks::of(grid), limit) };
    let mut first = Grid::EMPTY;
    Simd::active().search(&query, &mut first)
}

/// Some solution within `start`. Guesses try the digits of `prefer` first.
pub(crate) fn find(start: &Marks, prefer: &Marks) -> Option<Grid> {
    let query = Query { prefer: Some(prefer), ..Query::new(*start, 1) };
    let mut first = Grid::EMPTY;
    (Simd::active().search(&query, &mut first) == Ok(1)).then_some(first)
}

/// A solution within `start` other than `known`, and far from it if there is a choice.
pub(crate) fn other(start: &Marks, known: &Grid) -> Option<Grid> {
    // Every guess tries the known digit last, so `known` is the last solution to be found.
    let answers = Marks::of(known);
    find(start, &Marks::from_fn(|cell| !answers[cell])).filter(|found| found != known)
}
