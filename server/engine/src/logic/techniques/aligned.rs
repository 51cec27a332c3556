//! Aligned exclusion: try every way to fill two or three cells, against the cells that see them all.

use super::wings::pairs;
use crate::logic::candidates::CandidateSet;
use crate::logic::search::{Deduction, StepSearch};
use crate::logic::step::Lesson;
use crate::logic::{Position, Role, Technique, words};
use crate::{Candidate, Cell, CellSet, DigitSet};

pub(in crate::logic) fn pair(search: &mut StepSearch<'_>) {
    let position = search.position;
    let small = position.cells_with(2);
    for (a, b) in pairs(position.open()) {
        offer(search, Technique::AlignedPairExclusion, &[a, b], small & a.peers() & b.peers());
    }
}

/// The third cell is itself small, and sees one of the others.
pub(in crate::logic) fn triple(search: &mut StepSearch<'_>) {
    let position = search.position;
    let small = position.cells_with(2) | position.cells_with(3);
    for (a, b) in pairs(position.open()) {
        let watchers = small & a.peers() & b.peers();
        if has_several(watchers) {
            for c in (small & (a.peers() | b.peers())).without(a).without(b) {
                offer(search, Technique::AlignedTripleExclusion, &[a, b, c], watchers & c.peers());
            }
        }
    }
}

fn has_several(cells: CellSet) -> bool {
    !cells.is_empty() && cells.single().is_none()
}

fn offer(search: &mut StepSearch<'_>, technique: Technique, cells: &[Cell], watchers: CellSet) {
    if !has_several(watchers) {
        return;
    }
    let position = search.position;
    let mut trial = Trial { position, watchers, chosen: [None; 3], possible: [DigitSet::EMPTY; 3] };
    trial.fill(cells, 0, DigitSet::EMPTY);
    let mut removed = CandidateSet::EMPTY;
    for (&cell, possible) in cells.iter().zip(trial.possible) {
        (position.candidates(cell) - possible).iter().for_each(|digit| removed[digit].insert(cell));
    }
    search.offer(Deduction::removing(technique, removed), || {
        let set: CellSet = cells.iter().copied().collect();
        let named = watchers
            .iter()
            .map(|cell| format!("{cell} ({})", words::or(position.candidates(cell))));
        Lesson::new(format!(
            "List the ways to fill {}. Strike those that repeat a digit in a house, and those that \
             take every candidate from {}, which see them all. No way that is left has {}.",
            words::and(set),
            words::or(named),
            words::or(removed.iter())
        ))
        .mark(position.select(DigitSet::ALL, set) - removed, Role::Pattern)
        .mark(position.select(DigitSet::ALL, watchers), Role::Fin)
    });
}

struct Trial<'a> {
    position: &'a Position,
    watchers: CellSet,
    chosen: [Option<Candidate>; 3],
    /// For each cell, the digits that it has in some filling.
    possible: [DigitSet; 3],
}

impl Trial<'_> {
    /// Whether the cells from `index` on can be filled, when the earlier ones hold `used`.
    fn fill(&mut self, cells: &[Cell], index: usize, used: DigitSet) -> bool {
        let cell = cells[index];
        let earlier = self.chosen[..index].iter().flatten();
        let mut allowed = self.position.candidates(cell)
            - earlier
                .filter(|other| cell.peers().contains(other.cell))
                .map(|other| other.digit)
                .collect();
        for watcher in self.watchers {
            let left = self.position.candidates(watcher) - used;
            if left.single().is_some() {
                allowed -= left;
            }
        }
        if index + 1 < cells.len() {
            for digit in allowed {
                self.chosen[index] = Some(Candidate { cell, digit });
                if !self.fill(cells, index + 1, used.with(digit)) {
                    allowed.remove(digit);
                }
            }
        }
        self.possible[index] |= allowed;
        !allowed.is_empty()
    }
}
