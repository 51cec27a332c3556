//! Sums with weights, or with digits that may repeat.

use arrayvec::ArrayVec;

use super::Marks;
use crate::variant::{Cell, CellSet, DigitSet, PerCell};

pub(super) struct Sum {
    /// Those of one group stand together.
    terms: Vec<Term>,
    total: i32,
}

/// The terms of a group have the same weight, and cells that all see each other.
#[derive(Clone, Copy)]
struct Term {
    cell: Cell,
    group: u8,
    weight: i16,
}

/// The terms that are still open, and what they must add up to.
struct Rest<'a> {
    terms: &'a [Term],
    total: i32,
}

/// The least and most that a group's digits add up to, and the extreme digits that this takes.
#[derive(Clone, Copy)]
struct Reach {
    least: i32,
    most: i32,
    highest_of_least: i32,
    lowest_of_most: i32,
}

impl Sum {
    pub(super) fn new(terms: &[(Cell, i32)], total: i32, peers: &PerCell<CellSet>) -> Sum {
        let mut left: CellSet = terms.iter().map(|&(cell, _)| cell).collect();
        let mut grouped = Vec::with_capacity(terms.len());
        for &(start, weight) in terms {
            let group = grouped.len() as u8;
            let alike = terms.iter().filter(|term| term.1 == weight).map(|term| term.0);
            let mut joiners = alike.collect::<CellSet>() & left;
            let mut next = left.contains(start).then_some(start);
            while let Some(cell) = next {
                grouped.push(Term { cell, group, weight: weight as i16 });
                left.remove(cell);
                joiners &= peers[cell];
                next = joiners.iter().max_by_key(|&other| (peers[other] & joiners).len());
            }
        }
        Sum { terms: grouped, total }
    }

    #[inline]
    pub(super) fn prune(&self, marks: &mut Marks, peers: &PerCell<CellSet>) -> bool {
        let mut open = ArrayVec::<Term, { Cell::SLOTS }>::new();
        let mut total = self.total;
        for &term in &self.terms {
            match marks[term.cell].single() {
                Some(digit) => total -= i32::from(digit.get()) * i32::from(term.weight),
                None => open.push(term),
            }
        }
        let rest = Rest { terms: &open, total };
        let is_plain = |term: &Term| term.weight.abs() == 1;
        match *rest.terms {
            [] => total == 0,
            [a, b] if open.iter().all(is_plain) => two(a, b, total, marks, peers),
            [a, b, c] if open.iter().all(is_plain) => three([a, b, c], total, marks, peers),
            _ => rest.keep_in_reach(marks),
        }
    }
}

impl Rest<'_> {
    fn keep_in_reach(&self, marks: &mut Marks) -> bool {
        let groups = || self.terms.chunk_by(|a, b| a.group == b.group);
        let mut reaches = ArrayVec::<Reach, { Cell::SLOTS }>::new();
        // How far the sum may rise above its least, and fall below its most.
        let (mut rise, mut fall) = (self.total, -self.total);
        for group in groups() {
            let Some(reach) = Reach::of(group, marks) else { return false };
            let weight = i32::from(group[0].weight);
            rise -= (reach.least * weight).min(reach.most * weight);
            fall += (reach.least * weight).max(reach.most * weight);
            reaches.push(reach);
        }
        if rise < 0 || fall < 0 {
            return false;
        }
        for (group, reach) in groups().zip(&reaches) {
            let (up, down) = match i32::from(group[0].weight) {
                1 => (rise, fall),
                -1 => (fall, rise),
                weight @ 0.. => (rise / weight, fall / weight),
                weight => (fall / -weight, rise / -weight),
            };
            let allowed = DigitSet::range(reach.lowest_of_most - down, reach.highest_of_least + up);
            group.iter().for_each(|term| marks[term.cell] &= allowed);
        }
        true
    }
}

impl Reach {
    /// Each cell takes the lowest, or highest, digit that it can reach and that no other has taken.
    #[inline]
    fn of(group: &[Term], marks: &Marks) -> Option<Reach> {
        let all = group.iter().fold(DigitSet::EMPTY, |all, term| all | marks[term.cell]);
        let (mut for_least, mut for_most) = (all, all);
        let mut reach = Reach { least: 0, most: 0, highest_of_least: 0, lowest_of_most: i32::MAX };
        for term in group {
            let digits = marks[term.cell];
            let low = (for_least & DigitSet::range(digits.low(), 16)).low();
            let high = (for_most & DigitSet::range(1, digits.high())).high();
            if low > 16 || high < 1 {
                return None;
            }
            for_least -= DigitSet::from_wide_bits(1 << (low - 1));
            for_most -= DigitSet::from_wide_bits(1 << (high - 1));
            reach.least += low;
            reach.most += high;
            reach.highest_of_least = reach.highest_of_least.max(low);
            reach.lowest_of_most = reach.lowest_of_most.min(high);
        }
        Some(reach)
    }
}

/// Two cells with the weights 1 or -1, and how the digits of one follow from those of the other.
#[derive(Clone, Copy)]
struct Couple {
    weights: [i32; 2],
    are_peers: bool,
}

impl Couple {
    #[inline]
    fn new(a: Term, b: Term, peers: &PerCell<CellSet>) -> Couple {
        let weights = [a.weight, b.weight].map(i32::from);
        Couple { weights, are_peers: peers[a.cell].contains(b.cell) }
    }

    /// Those of each cell's digits that add up to `total` with one of the other's.
    #[inline]
    fn partners(self, [a, b]: [DigitSet; 2], total: i32) -> [DigitSet; 2] {
        let shifted = |bits: u16, by: i32| {
            DigitSet::from_wide_bits((u64::from(bits) << (by.clamp(-16, 16) + 16) >> 16) as u16)
        };
        let total = total * self.weights[0];
        if self.weights[0] == self.weights[1] {
            let complements = |digits: DigitSet| shifted(digits.bits().reverse_bits(), total - 17);
            let is_barred = self.are_peers && total % 2 == 0;
            let half = shifted(u16::from(is_barred), total / 2 - 1);
            [(a & complements(b)) - half, (b & complements(a)) - half]
        } else if self.are_peers && total == 0 {
            [DigitSet::EMPTY; 2]
        } else {
            [a & shifted(b.bits(), total), b & shifted(a.bits(), -total)]
        }
    }
}

#[inline]
fn two(a: Term, b: Term, total: i32, marks: &mut Marks, peers: &PerCell<CellSet>) -> bool {
    let digits = [marks[a.cell], marks[b.cell]];
    [marks[a.cell], marks[b.cell]] = Couple::new(a, b, peers).partners(digits, total);
    !marks[a.cell].is_empty()
}

#[inline]
fn three([a, b, c]: [Term; 3], total: i32, marks: &mut Marks, peers: &PerCell<CellSet>) -> bool {
    let couple = Couple::new(b, c, peers);
    let mut kept = [DigitSet::EMPTY; 3];
    for digit in marks[a.cell] {
        let beside = |other: Term| match peers[a.cell].contains(other.cell) {
            true => marks[other.cell].without(digit),
            false => marks[other.cell],
        };
        let left = total - i32::from(digit.get()) * i32::from(a.weight);
        let [for_b, for_c] = couple.partners([beside(b), beside(c)], left);
        kept[0] |= if for_b.is_empty() { DigitSet::EMPTY } else { DigitSet::of(digit) };
        kept[1] |= for_b;
        kept[2] |= for_c;
    }
    [marks[a.cell], marks[b.cell], marks[c.cell]] = kept;
    !kept[0].is_empty()
}
