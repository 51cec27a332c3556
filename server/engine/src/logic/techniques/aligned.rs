//! Aligned exclusion: try every way to fill two or three cells, against the cells that see them all.

use super::wings::pairs;
use crate::DigitSet;
use crate::logic::board::Board;
use crate::logic::candidates::{ANY_DIGIT, CandidateSet, Candidates};
use crate::logic::geometry::{Cells, Geometry};
use crate::logic::search::{Deduction, StepSearch};
use crate::logic::telling::{Draw, Telling};
use crate::logic::{Part, Role, Technique, notation, words};
use crate::variant::{Candidate, Cell};

pub(in crate::logic) fn pair<G: Geometry>(search: &mut StepSearch<'_, G>) {
    let position = search.position;
    let small = position.cells_with(2);
    for (a, b) in pairs(position.open()) {
        offer(
            search,
            Technique::AlignedPairExclusion,
            &[a, b],
            small & position.geo.peers(a) & position.geo.peers(b),
        );
    }
}

/// The third cell is itself small, and sees one of the others.
pub(in crate::logic) fn triple<G: Geometry>(search: &mut StepSearch<'_, G>) {
    let position = search.position;
    let small = position.cells_with(2) | position.cells_with(3);
    for (a, b) in pairs(position.open()) {
        let watchers = small & position.geo.peers(a) & position.geo.peers(b);
        if has_several(watchers) {
            for c in (small & (position.geo.peers(a) | position.geo.peers(b))).without(a).without(b)
            {
                offer(
                    search,
                    Technique::AlignedTripleExclusion,
                    &[a, b, c],
                    watchers & position.geo.peers(c),
                );
            }
        }
    }
}

fn has_several(cells: impl Cells) -> bool {
    !cells.is_empty() && cells.single().is_none()
}

fn offer<G: Geometry>(
    search: &mut StepSearch<'_, G>,
    technique: Technique,
    cells: &[Cell],
    watchers: G::Cells,
) {
    if !has_several(watchers) {
        return;
    }
    let position = search.position;
    let mut trial = Trial { position, watchers, chosen: [None; 3], possible: [DigitSet::EMPTY; 3] };
    trial.fill(cells, 0, DigitSet::EMPTY);
    let mut removed = Candidates::<G>::EMPTY;
    for (&cell, possible) in cells.iter().zip(trial.possible) {
        (position.candidates(cell) - possible).iter().for_each(|digit| removed[digit].insert(cell));
    }
    search.offer(Deduction::removing(technique, removed), || {
        let set: G::Cells = cells.iter().copied().collect();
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
        .mark(position.select(ANY_DIGIT, set) - removed, Role::Pattern)
        .mark(position.select(ANY_DIGIT, watchers), Role::Fin)
        .set("aligned cells", position.select(ANY_DIGIT, set))
        .set("watchers", position.select(ANY_DIGIT, watchers))
        .notation(format!("{} against {}", notation::cells(set), notation::cells(watchers)))
        .resting_on(ANY_DIGIT, set | watchers)
        .parts(parts(position, set, watchers, removed))
    });
}

/// For each candidate that goes, every way to fill the other cells, and why it fails.
fn parts<G: Geometry>(
    position: &Board<G>,
    cells: G::Cells,
    watchers: G::Cells,
    removed: Candidates<G>,
) -> Vec<Part> {
    let all_in = |cells| position.select(ANY_DIGIT, cells);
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
fn failure<G: Geometry>(
    position: &Board<G>,
    way: &[Candidate],
    watchers: G::Cells,
) -> Option<Part> {
    let (last, earlier) = way.split_last()?;
    let chosen: Candidates<G> = way.iter().copied().collect();
    let twin = earlier
        .iter()
        .find(|c| c.digit == last.digit && position.geo.peers(c.cell).contains(last.cell));
    let emptied =
        watchers.iter().find(|&cell| position.candidates(cell).is_subset(chosen.digits()));
    let (outcome, lost) = match (twin, emptied) {
        (Some(twin), _) => {
            (format!("two cells that see each other are both {}", twin.digit), G::Cells::EMPTY)
        }
        (None, Some(cell)) => {
            let digits = words::or(position.candidates(cell));
            (format!("{cell}, which is {digits}, has no candidate left"), G::Cells::of(cell))
        }
        (None, None) => return None,
    };
    let part = Part::new(format!("If {}, then {outcome}.", words::placement(way)));
    Some(part.mark(chosen, Role::On).mark(position.select(ANY_DIGIT, lost), Role::Off))
}

struct Trial<'a, G: Geometry> {
    position: &'a Board<G>,
    watchers: G::Cells,
    chosen: [Option<Candidate>; 3],
    /// For each cell, the digits that it has in some filling.
    possible: [DigitSet; 3],
}

impl<G: Geometry> Trial<'_, G> {
    /// Whether the cells from `index` on can be filled, when the earlier ones hold `used`.
    fn fill(&mut self, cells: &[Cell], index: usize, used: DigitSet) -> bool {
        let cell = cells[index];
        let earlier = self.chosen[..index].iter().flatten();
        let mut allowed = self.position.candidates(cell)
            - earlier
                .filter(|other| self.position.geo.peers(cell).contains(other.cell))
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
