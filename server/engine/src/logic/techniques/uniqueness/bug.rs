//! The bivalue universal grave: a deadly pattern that spans every open cell.

use super::Deadly;
use crate::logic::Technique;
use crate::logic::board::Board;
use crate::logic::candidates::{ANY_DIGIT, Candidates};
use crate::logic::geometry::{Cells, Geometry, House, count};
use crate::logic::search::StepSearch;
use crate::{Digit, DigitSet};

pub(in crate::logic) fn find<G: Geometry>(search: &mut StepSearch<'_, G>) {
    let position = search.position;
    let Some(guards) = guards(position) else { return };
    let cells = position.open();
    let bug = Deadly { technique: Technique::Bug, extra: 0, cells, digits: ANY_DIGIT, guards };
    bug.offer_lone_cell(search);
    let bug = Deadly { extra: 1, ..bug };
    bug.offer_lone_digit(search);
    bug.offer_locked_digit(search);
    bug.offer_subsets(search);
}

/// The candidates without which the position is a grave, if there are such.
fn guards<G: Geometry>(position: &Board<G>) -> Option<Candidates<G>> {
    if !position.forbids_deadly_patterns() {
        return None;
    }
    let mut guards = Candidates::<G>::EMPTY;
    for cell in position.open() {
        let digits = position.candidates(cell);
        if digits.len() == 2 {
            continue;
        }
        let is_crowded = |digit: &Digit| {
            position
                .geo
                .houses_of(cell)
                .all(|house| count(position.slots(house)[digit.index()]) > 2)
        };
        let extra: DigitSet = digits.iter().filter(is_crowded).collect();
        if (digits - extra).len() != 2 {
            return None;
        }
        extra.iter().for_each(|digit| guards[digit].insert(cell));
    }
    let grave = position.all() - guards;
    let is_paired = |house: G::House, digit| matches!((grave[digit] & house.cells()).len(), 0 | 2);
    position
        .geo
        .houses()
        .all(|house| position.geo.digits().all(|digit| is_paired(house, digit)))
        .then_some(guards)
}
