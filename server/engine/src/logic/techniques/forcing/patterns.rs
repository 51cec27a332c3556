//! The simple patterns that may appear in the course of a chain. In each, one or two needs (the
//! bases) are sure to meet as many others (the covers), whose other candidates are then false.

use super::net::{Id, Need, NeedKind, Net};
use crate::logic::geometry::{Slots, count, members, seats};
use crate::{BOX_SIZE, House, HouseKind, SIZE};

#[derive(Clone, Copy)]
pub(super) struct Basic {
    pub(super) name: &'static str,
    len: usize,
    /// Each base, with the candidates that it had to lose.
    bases: [(Need, Slots); 2],
    /// Each cover, with the candidates that it loses.
    covers: [(Need, Slots); 2],
}

impl Basic {
    pub(super) fn premises(&self) -> &[(Need, Slots)] {
        &self.bases[..self.len]
    }

    pub(super) fn victims(self) -> impl Iterator<Item = Id> {
        self.covers.into_iter().take(self.len).flat_map(|(need, slots)| need.members(slots))
    }
}

/// Adds the patterns with a base from which one of `lost` has gone.
pub(super) fn find(start: &Net, net: &Net, lost: impl Iterator<Item = Id>, found: &mut Vec<Basic>) {
    let mut seen = [false; Need::COUNT];
    let known = found.len();
    for id in lost {
        for &(need, _) in id.needs() {
            let len = count(net[need]);
            if (2..=BOX_SIZE).contains(&len) && !std::mem::replace(&mut seen[need.index()], true) {
                let mut matcher = Matcher { start, net, found };
                matcher.locked(need);
                if len == 2 {
                    matcher.pairs(need);
                }
            }
        }
    }
    found[known..].sort_by_key(|pattern| pattern.len);
}

struct Matcher<'a> {
    start: &'a Net,
    net: &'a Net,
    found: &'a mut Vec<Basic>,
}

impl Matcher<'_> {
    #[inline]
    fn locked(&mut self, base: Need) {
        let slots = self.net[base];
        let [first, last] =
            [slots.trailing_zeros(), slots.ilog2()].map(|slot| base.member(slot as usize));
        for (&(cover, _), &(other, _)) in first.needs().iter().zip(last.needs()).skip(1) {
            if cover != other || count(self.net[cover]) <= count(slots) {
                continue;
            }
            let inside: Slots = base.members(slots).map(|id| id.bit_in(cover)).sum();
            if count(inside) == count(slots) {
                let gone = base.members(self.start[base]).filter(|id| id.bit_in(cover) == 0);
                let bases = [(base, gone.map(|id| id.bit_in(base)).sum()); 2];
                let covers = [(cover, self.net[cover] & !inside); 2];
                self.found.push(Basic { name: "locked candidates", len: 1, bases, covers });
            }
        }
    }

    #[inline]
    fn pairs(&mut self, base: Need) {
        match base.kind() {
            NeedKind::Cell(cell) => {
                for (house, _) in seats(cell) {
                    let twins = members(house).map(Need::of_cell);
                    self.twins("a naked pair", base, twins, |digit| Need::of_house(house, digit));
                }
            }
            NeedKind::House(house, digit) => {
                let twins = std::array::from_fn(|digit| Need::of_house(house, digit));
                self.twins("a hidden pair", base, twins, |slot| {
                    Need::of_cell(members(house)[slot])
                });
                let (along, across) = match house.kind() {
                    HouseKind::Row => (0, SIZE),
                    HouseKind::Column => (SIZE, 0),
                    HouseKind::Box => return,
                };
                let line = |index| Need::of_house(House::new(index), digit.index());
                let twins = std::array::from_fn(|index| line(along + index));
                self.twins("an X-Wing", base, twins, |slot| line(across + slot));
            }
        }
    }

    /// Pairs `base` with any of `others` that has the same two slots.
    #[inline]
    fn twins(
        &mut self,
        name: &'static str,
        base: Need,
        others: [Need; SIZE],
        cover_of: impl Fn(usize) -> Need,
    ) {
        let slots = self.net[base];
        for twin in others.into_iter().filter(|&other| (self.net[other] == slots) & (other != base))
        {
            let covers = [slots.trailing_zeros(), slots.ilog2()].map(|slot| {
                let cover = cover_of(slot as usize);
                let inside: Slots =
                    [base, twin].iter().map(|need| need.member(slot as usize).bit_in(cover)).sum();
                (cover, self.net[cover] & !inside)
            });
            if covers.iter().any(|&(_, victims)| victims != 0) {
                let bases = [base, twin].map(|need| (need, self.start[need] & !slots));
                self.found.push(Basic { name, len: 2, bases, covers });
            }
        }
    }
}
