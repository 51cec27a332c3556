//! Steps from a puzzle to a similar one, for reaching numbers of clues that digging seldom leaves.

use rand::RngExt;

use crate::draft::ClueDraft;
use crate::random::{self, Random};
use crate::solver::{self, Marks};
use crate::{Cell, CellSet};

/// Removes an orbit of clues, and adds orbits until one of the solutions that this opens is the
/// only one. Keeping the old solution keeps more clues needed; changing it explores further.
pub(super) fn redraw(draft: &ClueDraft, orbits: &[CellSet], rng: &mut Random) -> Option<ClueDraft> {
    let cell = random::pick(draft.clues(), rng)?;
    let mut next = *draft;
    next.remove(*orbits.iter().find(|orbit| orbit.contains(cell))?);
    if rng.random_ratio(1, 3) {
        next = ClueDraft::new(random::solution(next.marks(), rng)?, next.clues());
    }
    next.complete(orbits, rng);
    Some(next)
}

/// Removes a clue, and looks for another that makes some solution unique on its own.
pub(super) fn swap_clue(draft: &ClueDraft, rng: &mut Random) -> Option<ClueDraft> {
    let removed = random::pick(draft.clues(), rng)?;
    let mut loose = *draft;
    loose.remove(CellSet::of(removed));
    let mut options = Options { open: Marks::ALL, seen: Marks::NONE, solutions: Vec::new() };
    options.open[removed] -= draft.marks()[removed];
    for cell in random::shuffled(!loose.clues(), rng) {
        while !options.open[cell].is_empty() {
            let mut trial = *loose.marks();
            trial[cell] = options.open[cell];
            let Some(solution) = solver::find(&trial, &options.open) else { break };
            let answers = Marks::of(&solution);
            trial[cell] = answers[cell];
            let Some(rival) = solver::other(&trial, &solution) else {
                return Some(ClueDraft::new(solution, loose.clues().with(cell)));
            };
            options.learn(answers);
            options.learn(Marks::of(&rival));
        }
    }
    None
}

/// The candidates that could be the new clue. One that two solutions share cannot, so each
/// solution that turns up rules out dozens without a search.
struct Options {
    open: Marks,
    seen: Marks,
    solutions: Vec<Marks>,
}

impl Options {
    fn learn(&mut self, solution: Marks) {
        if !self.solutions.contains(&solution) {
            for cell in Cell::all() {
                self.open[cell] -= self.seen[cell] & solution[cell];
                self.seen[cell] |= solution[cell];
            }
            self.solutions.push(solution);
        }
    }
}
