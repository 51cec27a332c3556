//! The simple patterns that may appear in the course of a chain. In each, one or two needs (the
//! bases) are sure to meet as many others (the covers), whose other candidates are then false.

use super::net::Net;
use crate::logic::geometry::{Geometry, House, Id, Need, NeedKind, Slots, count};
use crate::variant::HouseKind;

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

    pub(super) fn victims(self, geo: &impl Geometry) -> impl Iterator<Item = Id> {
        self.covers.into_iter().take(self.len).flat_map(|(need, slots)| geo.ids(need, slots))
    }
}

/// Adds the patterns with a base from which one of `lost` has gone.
pub(super) fn find<G: Geometry>(
    start: &Net<G>,
    net: &Net<G>,
    lost: impl Iterator<Item = Id>,
    found: &mut Vec<Basic>,
) {
    let mut seen = net.geo.per_need(|_| 0);
    let (geo, seen) = (&net.geo, seen.as_mut());
    let known = found.len();
    for id in lost {
        for &(need, _) in geo.needs(id) {
            let len = count(net[need]);
            if (2..=geo.overlap()).contains(&len)
                && std::mem::replace(&mut seen[need.index()], 1) == 0
            {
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

struct Matcher<'a, G: Geometry> {
    start: &'a Net<G>,
    net: &'a Net<G>,
    found: &'a mut Vec<Basic>,
}

impl<G: Geometry> Matcher<'_, G> {
    #[inline]
    fn locked(&mut self, base: Need) {
        let (geo, slots) = (&self.net.geo, self.net[base]);
        let [first, last] =
            [slots.trailing_zeros(), slots.ilog2()].map(|slot| geo.servers(base)[slot as usize]);
        for (&(cover, _), &(other, _)) in geo.needs(first).iter().zip(geo.needs(last)).skip(1) {
            if cover != other || count(self.net[cover]) <= count(slots) {
                continue;
            }
            let inside: Slots = geo.ids(base, slots).map(|id| geo.bit_in(id, cover)).sum();
            if count(inside) == count(slots) {
                let gone = geo.ids(base, self.start[base]).filter(|&id| geo.bit_in(id, cover) == 0);
                let bases = [(base, gone.map(|id| geo.bit_in(id, base)).sum()); 2];
                let covers = [(cover, self.net[cover] & !inside); 2];
                self.found.push(Basic { name: "locked candidates", len: 1, bases, covers });
            }
        }
    }

    #[inline]
    fn pairs(&mut self, base: Need) {
        let geo = &self.net.geo;
        let size = geo.size();
        match geo.need_kind(base) {
            NeedKind::Cell(cell) => {
                for house in geo.houses_of(cell) {
                    let twins = geo.members(house).iter().map(|&cell| geo.cell_need(cell));
                    self.twins("a naked pair", base, twins, |digit| geo.house_need(house, digit));
                }
            }
            NeedKind::House(house, digit) => {
                let twins = (0..size).map(|digit| geo.house_need(house, digit));
                self.twins("a hidden pair", base, twins, |slot| {
                    geo.cell_need(geo.members(house)[slot])
                });
                let (along, across) = match house.kind() {
                    HouseKind::Row => (0, size),
                    HouseKind::Column => (size, 0),
                    _ => return,
                };
                let line = |index| geo.house_need(geo.house(index), digit.index());
                let twins = (0..size).map(|index| line(along + index));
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
        others: impl Iterator<Item = Need>,
        cover_of: impl Fn(usize) -> Need,
    ) {
        let (geo, slots) = (&self.net.geo, self.net[base]);
        for twin in others.filter(|&other| (self.net[other] == slots) & (other != base)) {
            let covers = [slots.trailing_zeros(), slots.ilog2()].map(|slot| {
                let cover = cover_of(slot as usize);
                let inside: Slots = [base, twin]
                    .iter()
                    .map(|&need| geo.bit_in(geo.servers(need)[slot as usize], cover))
                    .sum();
                (cover, self.net[cover] & !inside)
            });
            if covers.iter().any(|&(_, victims)| victims != 0) {
                let bases = [base, twin].map(|need| (need, self.start[need] & !slots));
                self.found.push(Basic { name, len: 2, bases, covers });
            }
        }
    }
}
