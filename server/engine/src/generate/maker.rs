//! The search for a puzzle: dig a grid, walk to the right number of clues, and put some back.

use std::ops::RangeInclusive;

use super::judge::{self, Judge, Verdict};
use super::recipe::symmetric_counts;
use super::{Effort, Recipe, pattern, walk};
use crate::draft::ClueDraft;
use crate::random::{self, Random};
use crate::{CELLS, Cancel, Cancelled, CellSet, Difficulty, Puzzle, Rating, RatingRange, Symmetry};

/// How often one full grid is dug before another is made.
const DIGS: usize = 16;
/// The steps to take from one fresh draft. With a symmetry, a walk gets stuck sooner.
const STEPS: usize = 20_000;
const SYMMETRIC_STEPS: usize = 1000;
/// Digging seldom leaves fewer clues than this.
const USUAL_CLUES: usize = 24;
/// A puzzle with fourfold symmetry and fewer clues than this is annealed.
const ANNEALED_CLUES: usize = 22;
/// Where the number of clues is free, a puzzle that is too hard may be eased up to this many.
const EASED_CLUES: usize = 32;
/// Hardly any fresh puzzle rates this high, so the search walks uphill to one that does.
const RARE_RATING: Rating = Rating::from_tenths(86);
/// The steps without a gain after which an uphill walk starts afresh.
const UPHILL_STEPS: usize = 600;

pub(super) struct Maker {
    ratings: RatingRange,
    clues: RangeInclusive<usize>,
    minimal: bool,
    /// Every row, column and box is to keep a clue.
    fills_houses: bool,
    symmetry: Symmetry,
    judge: Judge,
    pub(super) orbits: Vec<CellSet>,
    pub(super) rng: Random,
    pub(super) effort: Effort,
}

impl Maker {
    /// Of the recipe's technique, this heeds only the least rating that it takes.
    pub(super) fn new(recipe: &Recipe, symmetry: Symmetry, effort: Effort, seed: u64) -> Maker {
        let mut rng = random::seeded(seed);
        let ratings = recipe.ratings();
        let usual = judge::usual_clues(ratings);
        let clues = match recipe.blanks {
            Some(blanks) => CELLS - blanks..=CELLS - blanks,
            None if recipe.minimal => 0..=CELLS,
            // Any number of clues makes an easy puzzle, so the search would settle on the fewest.
            None if ratings.level() == Some(Difficulty::Easy) => {
                let counts = symmetric_counts(symmetry, usual.clone());
                random::pick(&counts, &mut rng).map_or(usual, |&count| count..=count)
            }
            None => usual,
        };
        let is_gentle = ratings.low.difficulty() <= Difficulty::Normal;
        let is_graded = recipe.difficulty.is_some() || recipe.rating.is_some();
        let judge = match recipe.technique {
            Some(_) => Judge::lenient(ratings),
            None => Judge::choosy(ratings, effort, seed),
        };
        Maker {
            ratings,
            fills_houses: is_graded && is_gentle && *clues.end() >= USUAL_CLUES,
            clues,
            minimal: recipe.minimal,
            symmetry,
            judge,
            orbits: symmetry.orbits(),
            rng,
            effort,
        }
    }

    /// Another puzzle, unless the effort runs out.
    pub(super) fn next(&mut self, cancel: &Cancel) -> Result<Option<Puzzle>, Cancelled> {
        while !self.effort.is_spent() {
            let full = ClueDraft::new(random::full_grid(&mut self.rng), CellSet::ALL);
            for _ in 0..DIGS {
                if self.effort.is_spent() {
                    break;
                }
                if let Some(puzzle) = self.attempt(full, cancel)? {
                    return Ok(Some(puzzle));
                }
            }
        }
        Ok(None)
    }

    /// Makes a puzzle of a draft from elsewhere, if it has or can be given the right clues.
    pub(super) fn adopt(
        &mut self,
        draft: ClueDraft,
        cancel: &Cancel,
    ) -> Result<Option<Puzzle>, Cancelled> {
        if self.distance(&draft) == 0 { self.finish(draft, cancel) } else { Ok(None) }
    }

    /// Digs a full grid and, if that leaves the wrong clues, walks from it to better ones.
    fn attempt(&mut self, full: ClueDraft, cancel: &Cancel) -> Result<Option<Puzzle>, Cancelled> {
        cancel.check()?;
        self.effort.spend(Effort::STEP);
        let fourfold = self.orbits.iter().any(|orbit| orbit.len() >= 4);
        if fourfold && *self.clues.end() < ANNEALED_CLUES {
            return self.anneal(*self.clues.end(), cancel);
        }
        let mut draft = self.dig(full);
        if self.ratings.low >= RARE_RATING {
            return self.walk_uphill(draft, cancel);
        }
        let mut distance = self.distance(&draft);
        if distance == 0 {
            return self.finish(draft, cancel);
        }
        for _ in 0..if self.symmetry == Symmetry::None { STEPS } else { SYMMETRIC_STEPS } {
            cancel.check()?;
            let Some(next) = self.step(&draft) else { continue };
            let next_distance = self.distance(&next);
            if next_distance > distance {
                continue;
            }
            (draft, distance) = (next, next_distance);
            if distance == 0
                && let Some(puzzle) = self.finish(draft, cancel)?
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
        for orbit in self.shuffled_orbits() {
            if clues.len() + orbit.len() <= wanted {
                clues |= orbit;
            }
        }
        if clues.len() != wanted {
            return Ok(None);
        }
        let found = pattern::anneal(clues, &self.orbits, &mut self.effort, &mut self.rng, cancel)?;
        found.map_or(Ok(None), |puzzle| self.adopt(ClueDraft::of(&puzzle), cancel))
    }

    /// Moves on to each neighbour that rates at least as high: hard puzzles lie close together.
    fn walk_uphill(
        &mut self,
        mut draft: ClueDraft,
        cancel: &Cancel,
    ) -> Result<Option<Puzzle>, Cancelled> {
        let (mut height, mut steps_left) = (RatingRange::ANY.low, UPHILL_STEPS);
        while steps_left > 0 && !self.effort.is_spent() {
            steps_left -= 1;
            let Some(next) = self.step(&draft).filter(|next| next.clues() != draft.clues()) else {
                continue;
            };
            let climb = judge::climb(&next, self.ratings.high, &mut self.effort, cancel)?;
            let Some(grade) = climb.grade().filter(|grade| grade.rating >= height) else {
                continue;
            };
            if grade.rating > height {
                steps_left = UPHILL_STEPS;
            }
            (draft, height) = (next, grade.rating.min(self.ratings.low));
            if height == self.ratings.low
                && let Some(puzzle) = self.adopt(draft, cancel)?
            {
                return Ok(Some(puzzle));
            }
        }
        Ok(None)
    }

    fn step(&mut self, draft: &ClueDraft) -> Option<ClueDraft> {
        self.effort.spend(Effort::STEP);
        let most = *self.clues.end();
        let sparse = most < USUAL_CLUES && most <= draft.clues().len();
        let next = if sparse && self.symmetry == Symmetry::None {
            walk::swap_clue(draft, &mut self.rng)
        } else {
            walk::redraw(draft, &self.orbits, &mut self.rng)
        };
        next.map(|next| self.dig(next))
    }

    /// Removes clues at random. A puzzle that has to be hard is dug out and later refilled, since
    /// one that stops at many clues is nearly always easy.
    fn dig(&mut self, mut draft: ClueDraft) -> ClueDraft {
        let dig_out = self.minimal || self.ratings.low.difficulty() > Difficulty::Easy;
        let floor = if dig_out { 0 } else { *self.clues.start() };
        let keeps_houses = !self.minimal && *self.clues.end() >= USUAL_CLUES;
        for orbit in self.shuffled_orbits() {
            if !(keeps_houses && draft.is_last_in_a_house(orbit)) {
                draft.dig([orbit], floor);
            }
        }
        draft
    }

    /// How far the clues are from ones that `finish` can use.
    fn distance(&self, draft: &ClueDraft) -> usize {
        let has = draft.clues().len();
        let surplus = has.saturating_sub(*self.clues.end());
        if !self.minimal {
            return surplus;
        }
        // Digging whole orbits can leave single clues that are not needed.
        let redundant = if self.symmetry == Symmetry::None { 0 } else { draft.redundant().count() };
        surplus + self.clues.start().saturating_sub(has) + redundant
    }

    /// Puts clues back until there are enough and the judge is content. Each one tried makes another
    /// puzzle, at far less cost than a fresh dig.
    fn finish(
        &mut self,
        mut draft: ClueDraft,
        cancel: &Cancel,
    ) -> Result<Option<Puzzle>, Cancelled> {
        let mut helpful = match self.verdict(&draft, cancel)? {
            Verdict::Good => return Ok(Some(draft.puzzle())),
            Verdict::TooHard(open) if !self.minimal => open,
            _ => return Ok(None),
        };
        let most = EASED_CLUES.clamp(*self.clues.start(), *self.clues.end());
        for orbit in self.shuffled_orbits() {
            let count = draft.clues().len() + orbit.len();
            if orbit.intersects(draft.clues()) || !orbit.intersects(helpful) || count > most {
                continue;
            }
            let mut trial = draft;
            trial.add(orbit);
            match self.verdict(&trial, cancel)? {
                Verdict::Good => return Ok(Some(trial.puzzle())),
                Verdict::TooHard(open) if count < most => (draft, helpful) = (trial, open),
                _ => {}
            }
        }
        Ok(None)
    }

    /// A draft that lacks clues counts as too hard, with every cell a good place for one.
    fn verdict(&mut self, draft: &ClueDraft, cancel: &Cancel) -> Result<Verdict, Cancelled> {
        let clues = draft.clues();
        if clues.len() >= *self.clues.start()
            && !(self.fills_houses && judge::has_empty_house(clues))
        {
            return self.judge.verdict(draft, &mut self.effort, cancel);
        }
        let is_too_easy = self.judge.is_too_easy(draft, &mut self.effort, cancel)?;
        Ok(if is_too_easy { Verdict::TooEasy } else { Verdict::TooHard(CellSet::ALL) })
    }

    fn shuffled_orbits(&mut self) -> Vec<CellSet> {
        random::shuffled(self.orbits.iter().copied(), &mut self.rng)
    }
}
