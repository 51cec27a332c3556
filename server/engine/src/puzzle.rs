//! A grid that is known to have exactly one solution.

use crate::Grid;

/// Givens and their only solution. Only the solver and the generator make one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    givens: Grid,
    solution: Grid,
}

impl Puzzle {
    /// The caller has proved that `solution` is the only one.
    #[inline]
    pub(crate) fn new(givens: Grid, solution: Grid) -> Puzzle {
        Puzzle { givens, solution }
    }

    #[inline]
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    #[inline]
    pub fn solution(&self) -> &Grid {
        &self.solution
    }
}
