//! What one clue rules out in its own cells.

use super::{Search, lost, open_clues, options, tell};
use crate::logic::Technique::{self, *};
use crate::logic::clues::Test;
use crate::logic::search::Deduction;
use crate::variant::Candidate;

pub(in crate::logic) fn single(search: &mut Search<'_>) {
    place(search, RuleSingle, false);
}

pub(in crate::logic) fn lone_innie(search: &mut Search<'_>) {
    place(search, LoneInnie, true);
}

pub(in crate::logic) fn pruning(search: &mut Search<'_>) {
    remove(search, RulePruning);
}

pub(in crate::logic) fn thermo(search: &mut Search<'_>) {
    remove(search, ThermoBounds);
}

pub(in crate::logic) fn cage(search: &mut Search<'_>) {
    remove(search, CageCombination);
}

pub(in crate::logic) fn sum(search: &mut Search<'_>) {
    remove(search, SumBounds);
}

pub(in crate::logic) fn innies(search: &mut Search<'_>) {
    remove(search, InniesAndOuties);
}

pub(in crate::logic) fn leftovers(search: &mut Search<'_>) {
    remove(search, Leftovers);
}

/// Offers the last open cell of a clue, where the clue leaves it one of several candidates.
fn place(search: &mut Search<'_>, technique: Technique, derived: bool) {
    let position = search.position;
    for (index, clue) in
        open_clues(position).filter(|clue| clue.is_derived() == derived).enumerate()
    {
        let Some(cell) = (clue.set - position.filled()).single() else { continue };
        let mut kept = options(position, clue);
        if position.candidates(cell).len() < 2 || !clue.narrow(&mut kept) {
            continue;
        }
        let left = position.candidates(cell) - lost(position, clue, &kept).digits();
        if let Some(digit) = left.single() {
            let candidate = Candidate { cell, digit };
            let finding = Deduction::placing(technique, candidate).sized(index);
            search.offer(finding, || tell::placement(position, clue, candidate));
        }
    }
}

fn remove(search: &mut Search<'_>, technique: Technique) {
    let position = search.position;
    for clue in open_clues(position).filter(|clue| clue.technique() == technique) {
        let mut kept = options(position, clue);
        if !clue.narrow(&mut kept) {
            continue;
        }
        let open = (clue.set - position.filled()).len();
        // The more cells must be held in mind at once, the harder it is.
        let extra = match clue.test {
            Test::Total(_) | Test::Line(..) if clue.is_derived() => 2 * open.saturating_sub(2),
            Test::Total(_) | Test::Line(..) => open.saturating_sub(3).min(3),
            _ => 0,
        };
        let finding = Deduction::removing(technique, lost(position, clue, &kept));
        search.offer(finding.harder_by(extra).sized(open), || tell::removal(position, clue, &kept));
    }
}
