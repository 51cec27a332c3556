//! What a puzzle is asked to be, and which requests are impossible.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Error, Part};
use crate::{CELLS, Difficulty, Rating, RatingRange, Symmetry, Technique};

/// The demands on a puzzle. With none, clues are removed for as long as the solution stays unique.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recipe {
    /// An easy puzzle also has 31 to 41 clues, and a normal one 28 to 32, unless `blanks` or
    /// `minimal` decides their number.
    pub difficulty: Option<Difficulty>,
    pub rating: Option<RatingRange>,
    pub blanks: Option<usize>,
    /// No single clue can be removed, whatever the symmetry.
    pub minimal: bool,
    /// By default a half turn, unless the puzzle is minimal or the other demands leave no such one.
    pub symmetry: Option<Symmetry>,
    /// At some point of the solve, this is the simplest step.
    pub technique: Option<Technique>,
}

/// No puzzle has 16 clues, as an exhaustive search has shown.
pub(super) const MOST_BLANKS: usize = CELLS - 17;
/// Sparser puzzles with a half turn are too rare to find.
const MOST_ROTATIONAL_BLANKS: usize = CELLS - 20;
const FEWEST_MINIMAL_BLANKS: usize = CELLS - 40;
/// With fewer, either some house has one blank or the blanks are a rectangle that can be swapped.
const FEWEST_BLANKS_ABOVE_EASY: usize = 6;
/// That of the hardest puzzles known.
const HIGHEST_RATING: Rating = Rating::from_tenths(119);

impl Recipe {
    /// Refuses a recipe that is known to be impossible.
    pub fn check(&self) -> Result<(), Error> {
        self.check_ratings()?;
        self.blanks.map_or(Ok(()), |blanks| self.check_blanks(blanks))
    }

    /// The ratings that a puzzle can have if it meets every demand.
    pub(super) fn ratings(&self) -> RatingRange {
        let limits = self.rating_limits().into_iter();
        limits.fold(RatingRange::ANY, |ratings, limit| ratings.and(limit.ratings))
    }

    pub(super) fn suits_a_half_turn(&self) -> bool {
        !self.minimal && self.blanks.is_none_or(|blanks| blanks <= MOST_ROTATIONAL_BLANKS)
    }

    pub(super) fn parts(&self) -> Vec<Part> {
        let parts = [
            self.difficulty.map(|_| Part::Difficulty),
            self.rating.map(|_| Part::Rating),
            self.blanks.map(|_| Part::Blanks),
            self.minimal.then_some(Part::Minimal),
            self.symmetry.filter(|&symmetry| symmetry != Symmetry::None).map(|_| Part::Symmetry),
            self.technique.map(|_| Part::Technique),
        ];
        parts.into_iter().flatten().collect()
    }

    pub(super) fn without(&self, part: Part) -> Recipe {
        let mut rest = self.clone();
        match part {
            Part::Difficulty => rest.difficulty = None,
            Part::Rating => rest.rating = None,
            Part::Blanks => rest.blanks = None,
            Part::Minimal => rest.minimal = false,
            Part::Symmetry => rest.symmetry = None,
            Part::Technique => rest.technique = None,
        }
        rest
    }

    fn check_ratings(&self) -> Result<(), Error> {
        if let Some(range) = self.rating {
            if range.low > HIGHEST_RATING {
                let reason = format!("no known puzzle rates above {HIGHEST_RATING}");
                return unmet(reason, &[Part::Rating]);
            }
            if !range.is_on_the_scale() {
                let reason = format!("the scale has no step that rates {range}");
                return unmet(reason, &[Part::Rating]);
            }
        }
        let limits = self.rating_limits();
        for (index, first) in limits.iter().enumerate() {
            for second in &limits[index + 1..] {
                if !first.ratings.and(second.ratings).is_on_the_scale() {
                    return unmet(format!("{first}, but {second}"), &[first.part, second.part]);
                }
            }
        }
        Ok(())
    }

    fn check_blanks(&self, blanks: usize) -> Result<(), Error> {
        if blanks > MOST_BLANKS {
            return Err(Error::TooManyBlanks(blanks));
        }
        if self.minimal && blanks < FEWEST_MINIMAL_BLANKS {
            let reason =
                format!("no known minimal puzzle has fewer than {FEWEST_MINIMAL_BLANKS} blanks");
            return unmet(reason, &[Part::Blanks, Part::Minimal]);
        }
        let is_above_easy = |limit: &RatingLimit| limit.ratings.low.difficulty() > Difficulty::Easy;
        if blanks < FEWEST_BLANKS_ABOVE_EASY
            && let Some(limit) = self.rating_limits().into_iter().find(is_above_easy)
        {
            let reason = format!("every puzzle with {blanks} blanks is easy");
            return unmet(reason, &[limit.part, Part::Blanks]);
        }
        let symmetry = self.symmetry.unwrap_or(Symmetry::None);
        let counts = symmetric_counts(symmetry, 0..=MOST_BLANKS);
        match counts.into_iter().min_by_key(|count| count.abs_diff(blanks)) {
            Some(nearest) if nearest != blanks => unmet(
                format!(
                    "{} symmetry can leave {nearest} blanks, but not {blanks}",
                    symmetry.name()
                ),
                &[Part::Blanks, Part::Symmetry],
            ),
            _ => Ok(()),
        }
    }

    fn rating_limits(&self) -> Vec<RatingLimit> {
        let limits = [
            self.difficulty.map(|level| RatingLimit {
                part: Part::Difficulty,
                puzzles: format!("{} puzzles", level.id()),
                ratings: level.ratings(),
            }),
            self.rating.map(|ratings| RatingLimit {
                part: Part::Rating,
                puzzles: "those asked for".to_owned(),
                ratings,
            }),
            self.technique.map(|technique| RatingLimit {
                part: Part::Technique,
                puzzles: format!("puzzles that need {technique}"),
                ratings: RatingRange::needing(technique),
            }),
        ];
        limits.into_iter().flatten().collect()
    }
}

/// What one part of a recipe says of the rating.
struct RatingLimit {
    part: Part,
    puzzles: String,
    ratings: RatingRange,
}

impl fmt::Display for RatingLimit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} rate {}", self.puzzles, self.ratings)
    }
}

fn unmet(reason: String, culprits: &[Part]) -> Result<(), Error> {
    Err(Error::Unmet { reason, culprits: culprits.to_vec() })
}

/// Those of `counts` that are the size of some symmetric set of cells.
pub(super) fn symmetric_counts(symmetry: Symmetry, counts: RangeInclusive<usize>) -> Vec<usize> {
    let sums = symmetry.orbits().iter().fold(1u128, |sums, orbit| sums | sums << orbit.len());
    counts.filter(|count| sums >> count & 1 == 1).collect()
}

/// Such as "minimal hard puzzle with 55 blanks and diagonal symmetry that needs X-Wing".
impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.minimal {
            f.write_str("minimal ")?;
        }
        if let Some(difficulty) = self.difficulty {
            write!(f, "{} ", difficulty.id())?;
        }
        f.write_str("puzzle")?;
        if let Some(range) = self.rating {
            write!(f, " rated {range}")?;
        }
        if let Some(blanks) = self.blanks {
            write!(f, " with {blanks} blanks")?;
        }
        if let Some(symmetry) = self.symmetry.filter(|&symmetry| symmetry != Symmetry::None) {
            let joint = if self.blanks.is_some() { "and" } else { "with" };
            write!(f, " {joint} {} symmetry", symmetry.name())?;
        }
        self.technique.map_or(Ok(()), |technique| write!(f, " that needs {technique}"))
    }
}
