//! The solver for any size and any rules. `docs/solver.md` explains how it works.

mod board;
mod cage;
mod derive;
mod focus;
mod model;
mod pair;
mod propagate;
mod search;
mod sum;

pub(super) use search::{Found, Query, Solver};

use super::{DigitSet, Grid, PerCell, Variant};
use crate::{Cancel, Cancelled};

/// The candidates of each cell.
pub(super) type Marks = PerCell<DigitSet>;

/// How many ways there are to finish a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "it is returned, not stored in bulk")]
pub enum Solutions {
    None,
    One(Grid),
    Many,
}

/// Solves any grid of the variant's size; one with conflicts has no solution.
pub fn solve(variant: &Variant, grid: &Grid, cancel: &Cancel) -> Result<Solutions, Cancelled> {
    if let Some(classic) = variant.as_classic(grid) {
        return Ok(match crate::solver::solve(&classic) {
            crate::Solutions::None => Solutions::None,
            crate::Solutions::One(puzzle) => Solutions::One((*puzzle.solution()).into()),
            crate::Solutions::Many => Solutions::Many,
        });
    }
    Ok(Solver::new(variant).search(&grid.marks(), &Query::new(2, cancel))?.into())
}

/// The same, unless it takes more than so many guesses. A guess takes a few microseconds.
pub fn solve_within(variant: &Variant, grid: &Grid, guesses: u64) -> Option<Solutions> {
    let never = Cancel::NEVER;
    let query = Query { budget: guesses, ..Query::new(2, &never) };
    let found = Solver::new(variant).search(&grid.marks(), &query).ok()?;
    (found.count == 2 || found.guesses < guesses).then(|| found.into())
}

/// The number of solutions, or `limit` if there are at least that many.
pub fn count(
    variant: &Variant,
    grid: &Grid,
    limit: usize,
    cancel: &Cancel,
) -> Result<usize, Cancelled> {
    match variant.as_classic(grid) {
        Some(classic) => crate::solver::count(&classic, limit, cancel),
        None => Ok(Solver::new(variant).search(&grid.marks(), &Query::new(limit, cancel))?.count),
    }
}

impl From<Found> for Solutions {
    fn from(found: Found) -> Solutions {
        match found.first {
            None => Solutions::None,
            Some(solution) if found.count == 1 => Solutions::One(solution),
            Some(_) => Solutions::Many,
        }
    }
}
