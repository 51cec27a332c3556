//! Making puzzles. A seed gives the same puzzle on every platform.

mod effort;
mod pattern;
mod recipe;
#[cfg(test)]
mod tests;
mod walk;

use effort::Effort;
pub use pattern::on_pattern;
pub use recipe::Recipe;

use crate::draft::ClueDraft;
use crate::random::{self, Random};
use crate::{CELLS, Cancel, Cancelled, CellSet, Difficulty, House, Puzzle, Symmetry, logic};

/// Why there is no puzzle. The messages are written for users.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("the search was cancelled")]
    Cancelled,
    #[error("a puzzle needs at least 17 clues to have one solution, so at most 64 blanks, not {0}")]
    TooManyBlanks(usize),
    #[error(
        "no known minimal puzzle has more than 40 clues, so ask for at least 41 blanks, not {0}"
    )]
    TooFewBlanksForMinimal(usize),
    #[error("every puzzle with {0} blanks is easy; ask for more blanks")]
    AlwaysEasy(usize),
    #[error("{} symmetry cannot leave exactly {blanks} blanks; try {nearest}", symmetry.name())]
    Asymmetric { symmetry: Symmetry, blanks: usize, nearest: usize },
    #[error(
        "{0} and {1} have no clue, so they could be swapped in any solution; add a clue to one"
    )]
    EmptyLines(House, House),
    #[error("found no {0}; such puzzles are rare or do not exist, so try again or ask for less")]
    NotFound(Recipe),
    #[error("found no puzzle on this pattern; it may have none, so try again or add a clue")]
    NotFoundOnPattern,
}

impl From<Cancelled> for Error {
    fn from(_: Cancelled) -> Error {
        Error::Cancelled
    }
}

/// A puzzle that meets `recipe`.
///
/// A recipe known to be impossible is refused at once. Any other is given up after a fixed amount
/// of work, which does not depend on the clock.
pub fn puzzle(recipe: &Recipe, seed: u64, cancel: &Cancel) -> Result<Puzzle, Error> {
    within(Effort::FULL, recipe, seed, cancel)
}

fn within(effort: Effort, recipe: &Recipe, seed: u64, cancel: &Cancel) -> Result<Puzzle, Error> {
    recipe.check()?;
    let mut rng = random::seeded(seed);
    let clues = recipe.pick_blanks(&mut rng).map(|blanks| CELLS - blanks);
    let mut maker = Maker { recipe, clues, orbits: recipe.symmetry.orbits(), rng, effort };
    while !maker.effort.is_spent() {
        if let Some(puzzle) = maker.attempt(cancel)? {
            return Ok(puzzle);
        }
    }
    Err(Error::NotFound(recipe.clone()))
}

/// The steps to take from one fresh draft. With a symmetry, a walk gets stuck sooner.
const STEPS: usize = 20_000;
const SYMMETRIC_STEPS: usize = 1000;
/// Digging seldom leaves fewer clues than this.
const USUAL_CLUES: usize = 24;
/// A puzzle with fourfold symmetry and fewer clues than this is annealed.
const ANNEALED_CLUES: usize = 22;

struct Maker<'a> {
    recipe: &'a Recipe,
    /// How many clues the puzzle is to have.
    clues: Option<usize>,
    orbits: Vec<CellSet>,
    rng: Random,
    effort: Effort,
}

impl Maker<'_> {
    /// Digs a fresh grid and, if that leaves the wrong clues, walks from it to better ones.
    fn attempt(&mut self, cancel: &Cancel) -> Result<Option<Puzzle>, Cancelled> {
        cancel.check()?;
        self.effort.spend(Effort::STEP);
        let fourfold = self.orbits.iter().any(|orbit| orbit.len() >= 4);
        if fourfold && let Some(wanted @ ..ANNEALED_CLUES) = self.clues {
            return self.anneal(wanted, cancel);
        }
        let fresh = ClueDraft::new(random::full_grid(&mut self.rng), CellSet::ALL);
        let mut draft = self.dig(fresh);
        let mut distance = self.distance(&draft);
        if distance == 0 {
            return Ok(self.finish(draft));
        }
        let symmetric = self.recipe.symmetry != Symmetry::None;
        for _ in 0..if symmetric { SYMMETRIC_STEPS } else { STEPS } {
            cancel.check()?;
            let Some(next) = self.step(&draft) else { continue };
            let next_distance = self.distance(&next);
            if next_distance > distance {
                continue;
            }
            (draft, distance) = (next, next_distance);
            if distance == 0
                && let Some(puzzle) = self.finish(draft)
            {
                return Ok(Some(puzzle));
            }
            if self.effort.is_spent() {
                break;
            }
        }
        Ok(None)
    }

    /// Starts from the right number of clues and works towards one solution. A walk by large orbits
    /// moves too many clues at once to find sparse puzzles.
    fn anneal(&mut self, wanted: usize, cancel: &Cancel) -> Result<Option<Puzzle>, Cancelled> {
        let mut clues = CellSet::EMPTY;
        for orbit in random::shuffled(self.orbits.iter().copied(), &mut self.rng) {
            if clues.len() + orbit.len() <= wanted {
                clues |= orbit;
            }
        }
        if clues.len() != wanted {
            return Ok(None);
        }
        let found = pattern::anneal(clues, &self.orbits, &mut self.effort, &mut self.rng, cancel)?;
        let draft = found.as_ref().map(ClueDraft::of).filter(|draft| self.distance(draft) == 0);
        Ok(draft.and_then(|draft| self.finish(draft)))
    }

    fn step(&mut self, draft: &ClueDraft) -> Option<ClueDraft> {
        self.effort.spend(Effort::STEP);
        let sparse =
            self.clues.is_some_and(|wanted| wanted < USUAL_CLUES && wanted <= draft.clues().len());
        let next = if sparse && self.recipe.symmetry == Symmetry::None {
            walk::swap_clue(draft, &mut self.rng)
        } else {
            walk::redraw(draft, &self.orbits, &mut self.rng)
        };
        next.map(|next| self.dig(next))
    }

    /// Removes clues at random. A puzzle that has to be hard is dug out and later refilled, since
    /// one that stops at many clues is nearly always easy.
    fn dig(&mut self, mut draft: ClueDraft) -> ClueDraft {
        let dig_out = self.recipe.minimal || self.recipe.difficulty > Some(Difficulty::Easy);
        let floor = self.clues.filter(|_| !dig_out).unwrap_or(0);
        draft.dig(random::shuffled(self.orbits.iter().copied(), &mut self.rng), floor);
        draft
    }

    /// How far the clues are from ones that `finish` can use.
    fn distance(&self, draft: &ClueDraft) -> usize {
        let has = draft.clues().len();
        let wanted = self.clues.unwrap_or(has);
        if !self.recipe.minimal {
            has.saturating_sub(wanted)
        } else if self.recipe.symmetry == Symmetry::None {
            has.abs_diff(wanted)
        } else {
            // Digging whole orbits can leave single clues that are not needed.
            has.abs_diff(wanted) + draft.redundant().count()
        }
    }

    /// Puts clues back, as far as the recipe asks and the level allows, and checks the level.
    fn finish(&mut self, mut draft: ClueDraft) -> Option<Puzzle> {
        if self.too_easy(&draft) {
            return None;
        }
        if let Some(wanted) = self.clues {
            for orbit in random::shuffled(self.orbits.iter().copied(), &mut self.rng) {
                if !orbit.intersects(draft.clues()) && draft.clues().len() + orbit.len() <= wanted {
                    draft.add(orbit);
                    if self.too_easy(&draft) {
                        draft.remove(orbit);
                    }
                }
            }
            if draft.clues().len() != wanted {
                return None;
            }
        }
        let level = self.recipe.difficulty;
        level.is_none_or(|level| self.at_most(&draft, level)).then(|| draft.puzzle())
    }

    fn too_easy(&mut self, draft: &ClueDraft) -> bool {
        let below =
            Difficulty::ALL.into_iter().rfind(|&level| Some(level) < self.recipe.difficulty);
        below.is_some_and(|level| self.at_most(draft, level))
    }

    /// Whether the draft is no harder than `level`.
    fn at_most(&mut self, draft: &ClueDraft, level: Difficulty) -> bool {
        self.effort.spend(Effort::rating(level));
        level.ceiling().is_none_or(|ceiling| logic::rate_up_to(&draft.puzzle(), ceiling).is_some())
    }
}
