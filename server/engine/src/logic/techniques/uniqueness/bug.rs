//! The bivalue universal grave: a deadly pattern that spans every open cell.

use super::Deadly;
use crate::logic::candidates::CandidateSet;
use crate::logic::geometry::count;
use crate::logic::search::StepSearch;
use crate::logic::{Position, Technique};
use crate::{Digit, DigitSet, House};

pub(in crate::logic) fn find(search: &mut StepSearch<'_>) {
    let position = search.position;
    let Some(guards) = guards(position) else { return };
    let cells = position.open();
    let bug = Deadly { technique: Technique::Bug, extra: 0, cells, digits: DigitSet::ALL, guards };
    bug.offer_lone_cell(search);
    let bug = Deadly { extra: 1, ..bug };
    bug.offer_lone_digit(search);
    bug.offer_locked_digit(search);
    bug.offer_subsets(search);
}

/// The candidates without which the position is a grave, if there are such.
fn guards(position: &Position) -> Option<CandidateSet> {
    if !position.is_unique() {
        return None;
    }
    let mut guards = CandidateSet::EMPTY;
    for cell in position.open() {
        let digits = position.candidates(cell);
        if digits.len() == 2 {
            continue;
        }
        let is_crowded = |digit: &Digit| {
            cell.houses().iter().all(|&house| count(position.slots(house)[digit.index()]) > 2)
        };
        let extra: DigitSet = digits.iter().filter(is_crowded).collect();
        if (digits - extra).len() != 2 {
            return None;
        }
        extra.iter().for_each(|digit| guards[digit].insert(cell));
    }
    let grave = position.all() - guards;
    let is_paired = |house: House, digit| matches!((grave[digit] & house.cells()).len(), 0 | 2);
    House::all().all(|house| Digit::all().all(|digit| is_paired(house, digit))).then_some(guards)
}
