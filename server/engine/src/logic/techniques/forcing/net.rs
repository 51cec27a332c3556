//! A position as its needs, and the claims that a chain makes about it.

use std::ops::{Index, IndexMut};
use std::rc::Rc;

use super::rulings::Memo;
use crate::logic::board::Board;
use crate::logic::candidates::CandidateSet;
use crate::logic::geometry::{Cells, Geometry, Id, Need, NeedKind, Slots};
use crate::variant::Candidate;

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Claim(u16);

/// For each need, the candidates that can still meet it.
#[derive(Clone)]
pub(super) struct Net<G: Geometry> {
    pub(super) geo: G,
    slots: G::PerNeed,
    /// Where there are rules, a filled cell keeps its digit for them to read.
    pub(super) filled: G::Cells,
    /// Shared by all the nets of one search. None where there can be no rules.
    pub(super) memo: Option<Rc<Memo>>,
}

impl Id {
    #[inline]
    pub(super) fn on(self) -> Claim {
        Claim(2 * self.0 + 1)
    }

    #[inline]
    pub(super) fn off(self) -> Claim {
        Claim(2 * self.0)
    }
}

impl Claim {
    #[inline]
    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }

    #[inline]
    pub(super) fn id(self) -> Id {
        Id(self.0 / 2)
    }

    #[inline]
    pub(super) fn is_on(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline]
    pub(super) fn opposite(self) -> Claim {
        Claim(self.0 ^ 1)
    }
}

impl<G: Geometry> Net<G> {
    pub(super) fn new(position: &Board<G>) -> Net<G> {
        let geo = position.geo.clone();
        let slots = geo.per_need(|need| match geo.need_kind(need) {
            NeedKind::Cell(cell) if geo.shaped().is_some() => position.options(cell).bits(),
            NeedKind::Cell(cell) => position.candidates(cell).bits(),
            NeedKind::House(house, digit) => position.slots(house)[digit.index()],
        });
        let memo = geo.shaped().map(|_| Rc::default());
        Net { geo, slots, filled: position.filled(), memo }
    }

    pub(super) fn needs(&self) -> impl Iterator<Item = Need> + use<G> {
        (0..self.geo.need_count() as u16).map(Need)
    }

    #[inline]
    pub(super) fn members(&self, need: Need) -> impl Iterator<Item = Id> + Clone {
        self.geo.ids(need, self[need])
    }

    /// Whether `id` is among the candidates.
    #[inline]
    pub(super) fn has(&self, id: Id) -> bool {
        let (cell, bit) = self.geo.needs(id)[0];
        self[cell] & bit != 0
    }

    /// The candidates that have a rival in their cell.
    pub(super) fn undecided(&self) -> impl Iterator<Item = Id> {
        let cells = self.geo.cells().iter().map(|cell| self.geo.cell_need(cell));
        cells.filter(|&need| !self[need].is_power_of_two()).flat_map(|need| self.members(need))
    }

    pub(super) fn set(&self, ids: impl IntoIterator<Item = Id>) -> CandidateSet {
        ids.into_iter().map(|id| self.geo.candidate(id)).collect()
    }

    /// `r1c2 is not 3`
    pub(super) fn say(&self, claim: Claim) -> String {
        let Candidate { cell, digit } = self.geo.candidate(claim.id());
        format!("{cell} is {}{digit}", if claim.is_on() { "" } else { "not " })
    }
}

impl<G: Geometry> Index<Need> for Net<G> {
    type Output = Slots;

    #[inline]
    fn index(&self, need: Need) -> &Slots {
        &self.slots.as_ref()[need.index()]
    }
}

impl<G: Geometry> IndexMut<Need> for Net<G> {
    #[inline]
    fn index_mut(&mut self, need: Need) -> &mut Slots {
        &mut self.slots.as_mut()[need.index()]
    }
}
