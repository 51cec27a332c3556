//! Aligned exclusion: try every way to fill two or three cells, against the cells that see them all.

use super::wings::pairs;
use crate::logic::candidates::CandidateSet;
use crate::logic::search::{Deduction, StepSearch};
use crate::logic::telling::{Draw, Telling};
use crate::logic::{Part, Position, Role, Technique, notation, words};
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
        Telling::new(format!(
            "List the ways to fill {}. Strike those that repeat a digit in a house, and those that \
             take every candidate from {}, which see them all. No way that is left has {}.",
            words::and(set),
            words::or(named),
            words::or(removed.iter())
        ))
        .mark(position.select(DigitSet::ALL, set) - removed, Role::Pattern)
        .mark(position.select(DigitSet::ALL, watchers), Role::Fin)
        .set("aligned cells", position.select(DigitSet::ALL, set))
        .set("watchers", position.select(DigitSet::ALL, watchers))
        .notation(format!("{} against {}", notation::cells(set), notation::cells(watchers)))
        .resting_on(DigitSet::ALL, set | watchers)
        .parts(parts(position, set, watchers, removed))
    });
}

/// For each candidate that goes, every way to fill the other cells, and why it fails.
fn parts(
    position: &Position,
    cells: CellSet,
    watchers: CellSet,
    removed: CandidateSet,
) -> Vec<Part> {
    let all_in = |cells| position.select(DigitSet::ALL, cells);
    let opening = format!(
        "The aligned cells are {}. The watchers {} see {}, and each must keep a candidate.",
        words::and(cells),
        words::and(watchers),
        words::all(cells.len())
    );
    let mut parts = vec![Part::new(opening).mark(all_in(cells | watchers), Role::Pattern)];
    for victim in removed.iter() {
        let mut ways = vec![vec![victim]];
        for cell in cells.without(victim.cell) {
            let mut longer = Vec::new();
            for way in ways {
                for digit in position.candidates(cell) {
                    let next = Candidate { cell, digit };
                    let way = [&way[..], &[next]].concat();
                    match failure(position, &way, watchers) {
                        Some(part) => parts.push(part.starting_over()),
                        None => longer.push(way),
                    }
                }
            }
            ways = longer;
        }
        let why = format!("No way to fill the aligned cells has {victim}");
        parts.push(Part::removing(&why, CandidateSet::of(victim)).cells(cells).starting_over());
    }
    parts
}

/// Why the candidates of `way` cannot all be true, if they cannot. Only the last may repeat a digit.
fn failure(position: &Position, way: &[Candidate], watchers: CellSet) -> Option<Part> {
    let (last, earlier) = way.split_last()?;
    let chosen: CandidateSet = way.iter().copied().collect();
    let twin = earlier.iter().find(|c| c.digit == last.digit && c.cell.peers().contains(last.cell));
    let emptied =
        watchers.iter().find(|&cell| position.candidates(cell).is_subset(chosen.digits()));
    let (outcome, lost) = match (twin, emptied) {
        (Some(twin), _) => {
            (format!("two cells that see each other are both {}", twin.digit), CellSet::EMPTY)
        }
        (None, Some(cell)) => {
            let digits = words::or(position.candidates(cell));
            (format!("{cell}, which is {digits}, has no candidate left"), CellSet::of(cell))
        }
        (None, None) => return None,
    };
    let part = Part::new(format!("If {}, then {outcome}.", words::placement(way)));
    Some(part.mark(chosen, Role::On).mark(position.select(DigitSet::ALL, lost), Role::Off))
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
