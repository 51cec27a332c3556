//! What takes a search to know of a puzzle with rules or of another size. Typing never waits for it:
//! the document's owner runs each [`Search`] apart, and hands back the [`Discovery`].

use std::sync::Arc;

use sudoku_engine::variant::{CellSet, Grid, Puzzle, Variant, setting, solver};
use sudoku_engine::{Cancel, Cancelled, Rating, logic};
use sudoku_syntax::Identity;

use crate::{Phase, Setting, View};

/// A solve that takes no more guesses than this is done at once.
const QUICK_GUESSES: u64 = 300;

#[derive(Clone, Debug)]
pub(crate) enum Solutions {
    Pending,
    /// The search ran out of time.
    Unknown,
    None,
    One(Arc<Puzzle>),
    Many,
}

/// What a setter wants to know, and the rating.
#[derive(Clone, Debug, Default)]
pub(crate) struct Details {
    pub(crate) rating: Option<Rating>,
    /// Without this, the fields below are empty.
    pub(crate) is_for_setting: bool,
    /// Up to one more than [`Setting::CAP`].
    pub(crate) solutions: usize,
    pub(crate) ambiguous: CellSet,
    pub(crate) redundant_clues: CellSet,
    pub(crate) redundant_rules: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Search {
    /// The puzzle's place in its document.
    pub(crate) index: usize,
    pub(crate) puzzle: Identity,
    goal: Goal,
}

#[derive(Clone, Debug, PartialEq)]
enum Goal {
    Solutions,
    Details { unique: Option<Arc<Puzzle>>, is_for_setting: bool },
}

#[derive(Clone, Debug)]
pub struct Discovery(pub(crate) Found);

#[derive(Clone, Debug)]
pub(crate) enum Found {
    Solutions(Solutions),
    Details(Arc<Details>),
}

impl Solutions {
    /// The classic kernel always ends at once. Any other search may be left pending.
    pub(crate) fn quickly(variant: &Variant, clues: &Grid) -> Solutions {
        let found = match variant.is_classic() {
            true => solver::solve(variant, clues, &Cancel::NEVER).ok(),
            false => solver::solve_within(variant, clues, QUICK_GUESSES),
        };
        found.map_or(Solutions::Pending, |found| Solutions::of(variant, clues, found))
    }

    fn of(variant: &Variant, clues: &Grid, found: solver::Solutions) -> Solutions {
        match Puzzle::of(variant, clues, found) {
            Some(puzzle) => Solutions::One(Arc::new(puzzle)),
            None if found == solver::Solutions::Many => Solutions::Many,
            None => Solutions::None,
        }
    }
}

impl View {
    /// Whether it is not yet known how many solutions there are.
    pub fn is_pending(&self) -> bool {
        matches!(self.facts.solutions, Some(Solutions::Pending))
    }

    /// The search that should come next, if any.
    pub fn search(&self) -> Option<Search> {
        let is_for_setting = self.phase() == Phase::Setting;
        let details = self.facts.details.as_ref();
        let goal = match self.facts.solutions.as_ref()? {
            _ if self.block.variant.is_classic() || self.phase() == Phase::Invalid => return None,
            Solutions::Pending => Goal::Solutions,
            _ if details.is_some_and(|known| known.is_for_setting >= is_for_setting) => {
                return None;
            }
            Solutions::One(puzzle) => {
                Goal::Details { unique: Some(puzzle.clone()), is_for_setting }
            }
            Solutions::Many if is_for_setting => Goal::Details { unique: None, is_for_setting },
            _ => return None,
        };
        Some(Search { index: self.index, puzzle: self.identity(), goal })
    }

    /// Waits for the solutions, as the command line may.
    pub fn solved(mut self, cancel: &Cancel) -> View {
        if let Some(search) = self.search().filter(|_| self.is_pending()) {
            self.facts.learn(search.run(cancel).unwrap_or_else(|_| search.given_up()));
        }
        self
    }
}

impl Search {
    pub fn run(&self, cancel: &Cancel) -> Result<Discovery, Cancelled> {
        let Identity { variant, givens } = &self.puzzle;
        let Goal::Details { ref unique, is_for_setting } = self.goal else {
            let found = solver::solve(variant, givens, cancel)?;
            return Ok(Discovery(Found::Solutions(Solutions::of(variant, givens, found))));
        };
        let mut details = Details { is_for_setting, solutions: 1, ..Details::default() };
        match unique {
            Some(puzzle) => {
                details.rating = Some(logic::rate(&**puzzle, cancel)?.rating);
                if is_for_setting {
                    details.redundant_clues = setting::redundant_clues(variant, givens, cancel)?;
                    details.redundant_rules = setting::redundant_rules(variant, givens, cancel)?;
                }
            }
            None => {
                details.solutions = solver::count(variant, givens, Setting::CAP + 1, cancel)?;
                details.ambiguous = ambiguous_cells(variant, givens, cancel)?;
            }
        }
        Ok(Discovery(Found::Details(Arc::new(details))))
    }

    /// What to record of a search that has run out of time, so that it is not begun again.
    pub fn given_up(&self) -> Discovery {
        Discovery(match self.goal {
            Goal::Solutions => Found::Solutions(Solutions::Unknown),
            Goal::Details { .. } => {
                Found::Details(Arc::new(Details { is_for_setting: true, ..Details::default() }))
            }
        })
    }

    /// Whether moves that need the solution are waiting for it.
    pub fn is_for_solutions(&self) -> bool {
        self.goal == Goal::Solutions
    }
}

/// The cells in which the solutions differ.
pub(crate) fn ambiguous_cells(
    variant: &Variant,
    clues: &Grid,
    cancel: &Cancel,
) -> Result<CellSet, Cancelled> {
    let digits = setting::true_candidates(variant, clues, cancel)?;
    Ok(clues.size().cells().iter().filter(|&cell| digits[cell].len() > 1).collect())
}
