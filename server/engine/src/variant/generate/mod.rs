//! Making puzzles of any size, with extra rules. A seed gives the same puzzle on every platform.
//!
//! A grid is filled under the rules that bind all of it. Clues that it obeys are drawn on it, and
//! its digits are taken away for as long as the puzzle stays unique and within its level.

mod cages;
mod clues;
mod dig;
mod jigsaw;
mod kind;
#[cfg(test)]
mod tests;

pub use kind::Kind;

use super::setting::random_marks;
use super::solver::{self, Query, Solutions, Solver};
use super::{Cell, Grid, Rule, Shape, Size, Variant};
use crate::logic::Grade;
use crate::random::{self, Random};
use crate::{Cancel, Cancelled, Difficulty, RatingRange};

/// How many 9×9 puzzles are made in search of one that meets the recipe. Smaller ones cost less.
const ATTEMPTS: usize = 150;
/// For this many of them, a killer that should have no givens must have none.
const BARE_ATTEMPTS: usize = 25;
/// The guesses for a first try at filling a grid. Each further try has twice as many.
const FILL_GUESSES: u64 = 300;
const FILL_TRIES: u32 = 10;

/// The demands on a puzzle. With no difficulty or rating, it is at most hard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub shape: Shape,
    pub kinds: Vec<Kind>,
    pub difficulty: Option<Difficulty>,
    pub rating: Option<RatingRange>,
}

/// A puzzle with one solution, which it would not have without any one of its kinds of rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Made {
    pub variant: Variant,
    pub givens: Grid,
    pub solution: Grid,
    pub grade: Grade,
}

/// Why there is no puzzle, in words for users.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("the search was cancelled")]
    Cancelled,
    #[error("{0}")]
    Unmet(String),
}

/// A puzzle that meets `recipe`. It is given up after a fixed amount of work.
pub fn puzzle(recipe: &Recipe, seed: u64, cancel: &Cancel) -> Result<Made, Error> {
    let (ratings, plain) = recipe.check()?;
    let rng = &mut random::seeded(seed);
    let size = recipe.shape.size();
    let level = ratings.high.difficulty();
    let wants_bare = recipe.kinds == [Kind::Killer] && level > Difficulty::Easy && size.get() <= 9;
    let mut off_level = 0;
    let attempts = ATTEMPTS * 81 * 81 / size.cell_count().pow(2);
    for attempt in 0..attempts {
        let mut solution = fill(recipe, &plain, rng, cancel)?;
        let mut rules = plain.rules().to_vec();
        if recipe.kinds.contains(&Kind::Jigsaw) {
            rules.insert(0, jigsaw::regions(&plain, &mut solution, rng, cancel)?);
        }
        clues::add(recipe, level, &solution, &mut rules, rng, cancel)?;
        let variant = compile(recipe.shape, rules);
        let is_bare = wants_bare && attempt < BARE_ATTEMPTS;
        let Some(made) = dig::dig(variant, solution, ratings.high, is_bare, rng, cancel)? else {
            continue;
        };
        if !ratings.contains(made.grade.rating) {
            off_level += 1;
        } else if recipe.kinds.iter().all(|&kind| matters(kind, &made)) {
            return Ok(made);
        }
    }
    Err(Error::Unmet(match off_level > attempts / 2 {
        true => format!("found no {} that rates {ratings}; ask for an easier one", recipe.name()),
        false => format!(
            "found no {} that needs all its rules at this level; ask for a harder one, or fewer variants",
            recipe.name()
        ),
    }))
}

impl Default for Recipe {
    fn default() -> Recipe {
        Recipe { shape: Shape::CLASSIC, kinds: Vec::new(), difficulty: None, rating: None }
    }
}

impl Recipe {
    /// Whether it asks for a plain 9×9 puzzle, which [`crate::generate`] makes better.
    pub fn is_classic(&self) -> bool {
        self.shape == Shape::CLASSIC && self.kinds.is_empty()
    }

    /// Such as `6×6 killer, diagonal puzzle`.
    pub fn name(&self) -> String {
        let kinds: Vec<&str> = self.kinds.iter().map(|kind| kind.id()).collect();
        let space = if kinds.is_empty() { "" } else { " " };
        format!("{}{space}{} puzzle", self.shape.size().by(), kinds.join(", "))
    }

    /// The ratings to aim for, and the rules that are known before there is a grid.
    fn check(&self) -> Result<(RatingRange, Variant), Error> {
        let unmet = |reason: &str| Error::Unmet(format!("there is no {}: {reason}", self.name()));
        let ratings = match (self.difficulty, self.rating) {
            (None, None) => RatingRange { low: RatingRange::ANY.low, ..Difficulty::Hard.ratings() },
            (level, range) => level
                .map_or(RatingRange::ANY, Difficulty::ratings)
                .and(range.unwrap_or(RatingRange::ANY)),
        };
        if ratings.low > ratings.high {
            return Err(unmet("the rating is not one of that difficulty"));
        }
        if [Kind::Jigsaw, Kind::Disjoint].iter().all(|kind| self.kinds.contains(kind)) {
            return Err(unmet("disjoint groups need boxes, and a jigsaw has none"));
        }
        let kinds =
            Kind::ALL.into_iter().filter(|kind| kind.binds_the_grid() && self.kinds.contains(kind));
        let rules = kinds.map(|kind| rule(kind.id(), &[], self.shape.size())).collect();
        let plain = Variant::new(self.shape, rules)
            .map_err(|error| unmet(error.message.to_lowercase().trim_end_matches('.')))?;
        Ok((ratings, plain))
    }
}

impl From<Cancelled> for Error {
    fn from(_: Cancelled) -> Error {
        Error::Cancelled
    }
}

/// A full grid. A search that goes badly at first seldom recovers, so it starts afresh.
fn fill(
    recipe: &Recipe,
    plain: &Variant,
    rng: &mut Random,
    cancel: &Cancel,
) -> Result<Grid, Error> {
    let (mut solver, empty) = (Solver::new(plain), Grid::empty(plain.size()).marks());
    for budget in (0..FILL_TRIES).map(|tries| FILL_GUESSES << tries) {
        let prefer = random_marks(rng);
        let found = solver
            .search(&empty, &Query { budget, prefer: Some(&prefer), ..Query::new(1, cancel) })?;
        match found.first {
            Some(solution) => return Ok(solution),
            None if found.guesses < budget => {
                let reason = format!("there is no {}: no grid obeys these rules", recipe.name());
                return Err(Error::Unmet(reason));
            }
            None => {}
        }
    }
    Err(Error::Unmet(format!("found no grid for a {}; there may be none", recipe.name())))
}

/// Whether the puzzle is seen to have several solutions without its rules of this kind.
fn matters(kind: Kind, made: &Made) -> bool {
    let (shape, rules) = (made.variant.shape(), made.variant.rules());
    let mut rules: Vec<Rule> = rules.iter().filter(|rule| !kind.makes(rule)).cloned().collect();
    rules.extend((kind == Kind::Jigsaw).then(|| rule("no-boxes", &[], shape.size())));
    solver::solve_within(&compile(shape, rules), &made.givens, 20_000) == Some(Solutions::Many)
}

/// The rule that is written `head` and then `cells`.
fn rule(head: &str, cells: &[Cell], size: Size) -> Rule {
    let text = cells.iter().fold(head.to_owned(), |text, cell| format!("{text} {cell}"));
    Rule::parse(&text, size).expect("the generator writes only valid rules")
}

fn compile(shape: Shape, rules: Vec<Rule>) -> Variant {
    Variant::new(shape, rules).expect("a full grid obeys the rules")
}
