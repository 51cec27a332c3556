//! What a variant's rules conclude in the course of a chain.

use std::cell::RefCell;
use std::collections::HashMap;

use super::net::Net;
use super::trace::{Cause, Ending, Trace};
use crate::DigitSet;
use crate::logic::clues::{Clue, Test};
use crate::logic::geometry::{Cells, Geometry, Id, Masks, Need, Shaped, Slots};
use crate::variant::MAX_SIZE;

/// What clues have left of the candidates that they were asked about. Different assumptions mostly
/// ask them the same.
#[derive(Default)]
pub(super) struct Memo(RefCell<HashMap<(usize, Masks), Option<Masks>>>);

/// The memo starts afresh at this many answers, which take about 10 MB.
const MEMO_SIZE: usize = 100_000;

/// A clue's part in a proof.
pub(super) struct Ruling {
    /// Its place in [`Shaped::clues`].
    pub(super) clue: usize,
    /// The need of each of its open cells, with the candidates that the cell had to lose.
    pub(super) premises: Vec<(Need, Slots)>,
}

impl<G: Geometry> Trace<G> {
    /// Asks the clues whose cells have lost a candidate from the fact `since` on: those that the
    /// rules state, or those that are `derived` from them.
    pub(super) fn add_rulings(
        &mut self,
        net: &Net<G>,
        since: usize,
        derived: bool,
    ) -> Result<(), Ending> {
        let Some(geo) = net.geo.shaped() else { return Ok(()) };
        let mut is_touched = vec![false; geo.clues().len()];
        for fact in self.facts[since..].iter().filter(|fact| !fact.claim.is_on()) {
            let cell = geo.candidate(fact.claim.id()).cell;
            geo.clues_at(cell).iter().for_each(|&clue| is_touched[clue] = true);
        }
        let mut digits = Vec::new();
        for (index, clue) in geo.clues().iter().enumerate() {
            if !is_touched[index] || clue.is_derived() != derived {
                continue;
            }
            read(geo, net, clue, &mut digits);
            let cause = Cause::Clue(index as u16);
            let open = clue.cells.iter().filter(|&&cell| !net.filled.contains(cell));
            if !net.narrow(index, clue, &mut digits) {
                // A broken clue leaves any of its cells empty. The tightest is the quickest to tell.
                let needs = open.map(|&cell| geo.cell_need(cell));
                let Some(need) = needs.min_by_key(|&need| net[need].count_ones()) else { continue };
                net.members(need).try_for_each(|id| self.add(id.off(), cause))?;
                continue;
            }
            for (&cell, kept) in clue.cells.iter().zip(&digits) {
                let need = geo.cell_need(cell);
                geo.ids(need, net[need] & !kept.bits())
                    .try_for_each(|id| self.add(id.off(), cause))?;
            }
        }
        Ok(())
    }

    /// Finds few of the earlier facts that are enough for `clue` to conclude the fact at `place`.
    pub(super) fn ruling(&self, start: &Net<G>, place: usize, clue: usize) -> Option<Ruling> {
        let geo = start.geo.shaped()?;
        let (own, victim) = (&geo.clues()[clue], geo.candidate(self.facts[place].claim.id()));
        let needs = own.set.iter().filter(|&cell| !start.filled.contains(cell));
        let mut premises: Vec<(Need, Slots)> = needs.map(|cell| (geo.cell_need(cell), 0)).collect();
        let mut lost: Vec<(usize, usize, Id)> = Vec::new();
        for (index, (need, slots)) in premises.iter_mut().enumerate() {
            for id in start.members(*need) {
                if let Some(earlier) = self.place_of(id.off()).filter(|&earlier| earlier < place) {
                    *slots |= geo.bit_in(id, *need);
                    lost.push((earlier, index, id));
                }
            }
        }
        let mut digits = Vec::new();
        let mut suffices = |premises: &[(Need, Slots)]| {
            read(geo, start, own, &mut digits);
            for (&cell, digits) in own.cells.iter().zip(&mut digits) {
                let premise = premises.iter().find(|premise| premise.0 == geo.cell_need(cell));
                *digits -= DigitSet::from_wide_bits(premise.map_or(0, |premise| premise.1));
            }
            !start.narrow(clue, own, &mut digits)
                || (own.cells.iter().zip(&digits))
                    .any(|(&cell, kept)| cell == victim.cell && !kept.contains(victim.digit))
        };
        // The latest facts have the longest proofs, so they are the first to be done without.
        lost.sort_unstable_by_key(|&(earlier, ..)| std::cmp::Reverse(earlier));
        for (_, index, id) in lost {
            let bit = geo.bit_in(id, premises[index].0);
            premises[index].1 ^= bit;
            if !suffices(&premises) {
                premises[index].1 ^= bit;
            }
        }
        Some(Ruling { clue, premises })
    }
}

impl<G: Geometry> Net<G> {
    /// As [`Clue::narrow`], for the clue with this `index`.
    fn narrow(&self, index: usize, clue: &Clue, digits: &mut [DigitSet]) -> bool {
        let is_slow =
            matches!(clue.test, Test::Total(_) | Test::Line(..)) && digits.len() <= MAX_SIZE;
        let Some(memo) = self.memo.as_ref().filter(|_| is_slow) else { return clue.narrow(digits) };
        let mut memo = memo.0.borrow_mut();
        if memo.len() >= MEMO_SIZE {
            memo.clear();
        }
        let masks = |digits: &[DigitSet]| {
            std::array::from_fn(|at| digits.get(at).map_or(0, |own| own.bits()))
        };
        let answer = memo
            .entry((index, masks(digits)))
            .or_insert_with(|| clue.narrow(digits).then(|| masks(digits)));
        for (own, &kept) in digits.iter_mut().zip(answer.iter().flatten()) {
            *own = DigitSet::from_wide_bits(kept);
        }
        answer.is_some()
    }

    pub(super) fn clue_name(&self, ruling: &Ruling) -> String {
        self.geo
            .shaped()
            .map_or_else(String::new, |geo| geo.clues()[ruling.clue].name(geo.variant()))
    }
}

fn read<G: Geometry>(geo: &Shaped, net: &Net<G>, clue: &Clue, digits: &mut Vec<DigitSet>) {
    digits.clear();
    digits
        .extend(clue.cells.iter().map(|&cell| DigitSet::from_wide_bits(net[geo.cell_need(cell)])));
}
