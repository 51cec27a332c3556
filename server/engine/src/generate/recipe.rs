//! What a puzzle is asked to be, and which requests are impossible.

use std::fmt;
use std::ops::RangeInclusive;

use super::Error;
use crate::random::{self, Random};
use crate::{CELLS, Difficulty, Symmetry};

/// The demands on a puzzle. With none, clues are removed for as long as the solution stays unique.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recipe {
    /// An easy puzzle also has 40 to 50 blanks, unless `blanks` or `minimal` decides their number.
    pub difficulty: Option<Difficulty>,
    pub blanks: Option<usize>,
    /// No single clue can be removed, whatever the symmetry.
    pub minimal: bool,
    pub symmetry: Symmetry,
}

/// No puzzle has 16 clues, as an exhaustive search has shown.
pub(super) const MOST_BLANKS: usize = CELLS - 17;
const FEWEST_MINIMAL_BLANKS: usize = CELLS - 40;
/// With fewer, either some house has one blank or the blanks are a rectangle that can be swapped.
const FEWEST_BLANKS_ABOVE_EASY: usize = 6;
const EASY_BLANKS: RangeInclusive<usize> = 40..=50;

impl Recipe {
    pub(super) fn check(&self) -> Result<(), Error> {
        let Some(blanks) = self.blanks else { return Ok(()) };
        if blanks > MOST_BLANKS {
            return Err(Error::TooManyBlanks(blanks));
        }
        if self.minimal && blanks < FEWEST_MINIMAL_BLANKS {
            return Err(Error::TooFewBlanksForMinimal(blanks));
        }
        if self.difficulty > Some(Difficulty::Easy) && blanks < FEWEST_BLANKS_ABOVE_EASY {
            return Err(Error::AlwaysEasy(blanks));
        }
        match self
            .symmetric_counts(0..=MOST_BLANKS)
            .into_iter()
            .min_by_key(|count| count.abs_diff(blanks))
        {
            Some(nearest) if nearest != blanks => {
                Err(Error::Asymmetric { symmetry: self.symmetry, blanks, nearest })
            }
            _ => Ok(()),
        }
    }

    /// The number of blanks to aim for, if it matters.
    pub(super) fn pick_blanks(&self, rng: &mut Random) -> Option<usize> {
        if self.blanks.is_none() && !self.minimal && self.difficulty == Some(Difficulty::Easy) {
            return random::pick(&self.symmetric_counts(EASY_BLANKS), rng).copied();
        }
        self.blanks
    }

    /// Those of `counts` that are the size of some symmetric set of cells.
    fn symmetric_counts(&self, counts: RangeInclusive<usize>) -> Vec<usize> {
        let sums =
            self.symmetry.orbits().iter().fold(1u128, |sums, orbit| sums | sums << orbit.len());
        counts.filter(|count| sums >> count & 1 == 1).collect()
    }
}

/// Such as "minimal hard puzzle with 55 blanks and diagonal symmetry".
impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.minimal {
            f.write_str("minimal ")?;
        }
        if let Some(difficulty) = self.difficulty {
            write!(f, "{} ", difficulty.id())?;
        }
        f.write_str("puzzle")?;
        if let Some(blanks) = self.blanks {
            write!(f, " with {blanks} blanks")?;
        }
        if self.symmetry != Symmetry::None {
            let joint = if self.blanks.is_some() { "and" } else { "with" };
            write!(f, " {joint} {} symmetry", self.symmetry.name())?;
        }
        Ok(())
    }
}
