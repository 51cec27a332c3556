//! Making puzzles. A seed gives the same puzzle on every platform.

mod effort;
mod error;
mod judge;
mod maker;
mod pattern;
mod practice;
mod recipe;
#[cfg(test)]
mod tests;
mod walk;

use effort::Effort;
pub use error::{Error, Part};
use maker::Maker;
pub use pattern::on_pattern;
pub use recipe::Recipe;

use crate::logic::Practice;
use crate::{Cancel, Cancelled, Puzzle, Symmetry};

/// A puzzle that meets `recipe`.
///
/// A recipe known to be impossible is refused at once. Any other is given up after a fixed amount
/// of work, which does not depend on the clock.
pub fn puzzle(recipe: &Recipe, seed: u64, cancel: &Cancel) -> Result<Puzzle, Error> {
    Ok(within(Effort::FULL, recipe, seed, cancel)?.puzzle)
}

/// As [`puzzle`], with the position where the recipe's technique is needed, or else the start.
pub fn practice(recipe: &Recipe, seed: u64, cancel: &Cancel) -> Result<Practice, Error> {
    Ok(match within(Effort::FULL, recipe, seed, cancel)? {
        Made { practice: Some(practice), .. } => *practice,
        Made { puzzle, .. } => Practice::at(puzzle, puzzle.givens()),
    })
}

#[derive(Debug)]
struct Made {
    puzzle: Puzzle,
    /// Set if the recipe names a technique.
    practice: Option<Box<Practice>>,
}

fn within(effort: Effort, recipe: &Recipe, seed: u64, cancel: &Cancel) -> Result<Made, Error> {
    recipe.check()?;
    if let Some(made) = search(effort, recipe, seed, cancel)? {
        return Ok(made);
    }
    // A short search without each part shows which of them is in the way.
    let mut culprits = Vec::new();
    for part in recipe.parts() {
        if search(effort.share(20), &recipe.without(part), seed, cancel)?.is_some() {
            culprits.push(part);
        }
    }
    let reason = format!("found no {recipe}, as such puzzles are rare or do not exist");
    Err(Error::Unmet {
        reason,
        culprits: if culprits.is_empty() { recipe.parts() } else { culprits },
    })
}

/// A symmetry that nobody asked for is no reason to fail, so it gets only part of the effort.
fn search(
    effort: Effort,
    recipe: &Recipe,
    seed: u64,
    cancel: &Cancel,
) -> Result<Option<Made>, Cancelled> {
    let search_with = |symmetry: Symmetry, effort: Effort| {
        let mut maker = Maker::new(recipe, symmetry, effort, seed);
        Ok(match recipe.technique {
            None => maker.next(cancel)?.map(|puzzle| Made { puzzle, practice: None }),
            Some(technique) => practice::search(technique, maker, cancel)?
                .map(|found| Made { puzzle: found.puzzle, practice: Some(Box::new(found)) }),
        })
    };
    let share = effort.share(if recipe.technique.is_some() { 10 } else { 2 });
    if recipe.symmetry.is_none()
        && recipe.suits_a_half_turn()
        && let Some(made) = search_with(Symmetry::Rotational, share)?
    {
        return Ok(Some(made));
    }
    search_with(recipe.symmetry.unwrap_or(Symmetry::None), effort)
}
