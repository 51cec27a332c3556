//! Givens and rules that have exactly one solution.

use super::solver::{self, Solutions};
use super::{Grid, Variant};
use crate::{Cancel, Cancelled};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    variant: Variant,
    givens: Grid,
    solution: Grid,
}

impl Puzzle {
    /// `solutions` is what the solver has found for these givens.
    pub fn of(variant: &Variant, givens: &Grid, solutions: Solutions) -> Option<Puzzle> {
        let Solutions::One(solution) = solutions else { return None };
        Some(Puzzle { variant: variant.clone(), givens: *givens, solution })
    }

    pub fn solve(
        variant: &Variant,
        givens: &Grid,
        cancel: &Cancel,
    ) -> Result<Option<Puzzle>, Cancelled> {
        Ok(Puzzle::of(variant, givens, solver::solve(variant, givens, cancel)?))
    }

    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    pub fn solution(&self) -> &Grid {
        &self.solution
    }
}

impl From<crate::Puzzle> for Puzzle {
    fn from(classic: crate::Puzzle) -> Puzzle {
        let (givens, solution) = ((*classic.givens()).into(), (*classic.solution()).into());
        Puzzle { variant: Variant::classic(), givens, solution }
    }
}
