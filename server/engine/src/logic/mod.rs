//! Solving as a person does: one named, explained step at a time.
//!
//! [`Technique`] is the table of names, ratings and finders. A finder reads a [`Position`], in
//! whichever `Geometry` suits the puzzle, and offers what it finds to a `StepSearch`, which either builds [`Step`]s or, when rating, keeps only
//! the results.

mod board;
mod candidates;
mod canonical;
mod clues;
mod description;
mod geometry;
mod grade;
mod hindsight;
mod instances;
mod ladder;
mod morph;
mod notation;
mod part;
mod path;
mod position;
mod practice;
mod rating;
mod rating_range;
mod screen;
mod search;
mod step;
mod technique;
mod techniques;
mod telling;
#[cfg(test)]
mod tests;
mod words;

pub use canonical::canonical;
pub(crate) use grade::{Climb, climb};
pub use grade::{Grade, rate, rate_up_to};
pub use hindsight::{FEW_STEPS, Proof, WayOn, direct_proof, prove, way_on};
pub use instances::{lists_every_pattern, patterns, simplest};
pub(crate) use morph::Morph;
pub use morph::disguise;
pub use part::{Part, Walk};
pub use path::{Path, Viewpoint, explain, short_path};
pub use position::Position;
pub use practice::Practice;
pub use rating::{Difficulty, Rating};
pub use rating_range::{ParseRatingError, RatingRange};
pub(crate) use screen::screen;
pub use step::{LegendEntry, Link, Pattern, Role, Step};
pub use technique::Technique;

use crate::{Cancel, Cancelled};
use search::Listing;

/// The simplest instance of the first technique that applies, whether or not it leads anywhere.
///
/// `None` if the position is solved, or if it lacks a unique solution and no logic applies.
pub fn next_step(position: &Position, cancel: &Cancel) -> Result<Option<Step>, Cancelled> {
    first_step(position, position.techniques(), cancel)
}

/// Every step open in the position, simplest first. Steps of one technique differ in their result.
///
/// Without `only`, forcing chains are left out while anything else applies, for they would
/// restate every other step at greater length.
pub fn all_steps(
    position: &Position,
    only: Option<Technique>,
    cancel: &Cancel,
) -> Result<Vec<Step>, Cancelled> {
    if let Some(technique) = only {
        return search::steps(position, technique, Listing::Exhaustive, cancel);
    }
    let mut steps = Vec::new();
    for &technique in position.techniques() {
        if technique.is_last_resort() && !steps.is_empty() {
            break;
        }
        steps.extend(search::steps(position, technique, Listing::Quick, cancel)?);
    }
    Ok(steps)
}

/// The position in which `docs/techniques.md` shows one of [`Technique::ALL`].
pub fn example(technique: Technique) -> Practice {
    practice::examples(technique).next().expect("every technique has a stored example")
}

fn first_step(
    position: &Position,
    techniques: &[Technique],
    cancel: &Cancel,
) -> Result<Option<Step>, Cancelled> {
    if position.is_solved() {
        return Ok(None);
    }
    for &technique in techniques {
        if let Some(step) = search::steps(position, technique, Listing::Few(1), cancel)?.pop() {
            return Ok(Some(step));
        }
    }
    Ok(None)
}
