//! A grid of any size, with any rules.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::{Geometry, Id, Need, NeedKind, Slots};
use crate::Digit;
use crate::logic::Technique;
use crate::logic::clues::{self, Clue};
use crate::logic::search::{Finder, StepSearch};
use crate::variant::{Candidate, Cell, CellSet, House, HouseKind, MAX_SIZE, PerCell, Variant};

/// Clones are cheap.
#[derive(Clone)]
pub(in crate::logic) struct Shaped(Arc<Tables>);

struct Tables {
    variant: Variant,
    size: usize,
    cells: CellSet,
    peers: PerCell<CellSet>,
    seats: PerCell<Vec<(House, u8)>>,
    members: Vec<Vec<Cell>>,
    crossing: Vec<Vec<House>>,
    overlap: usize,
    clues: Vec<Clue>,
    clues_at: PerCell<Vec<usize>>,
    techniques: Vec<Technique>,
    /// Only forcing chains use it.
    wiring: OnceLock<Wiring>,
}

struct Wiring {
    needs: Vec<Vec<(Need, Slots)>>,
    servers: Vec<[Id; MAX_SIZE]>,
    /// For each candidate, those that a rule sets against it outside its houses.
    rivals: Vec<Vec<Id>>,
}

impl Shaped {
    pub(in crate::logic) fn new(variant: &Variant) -> Shaped {
        let houses = variant.houses();
        let mut seats = PerCell::<Vec<_>>::default();
        for &house in houses {
            (0..).zip(house.cells()).for_each(|(slot, cell)| seats[cell].push((house, slot)));
        }
        let shared = |a: &House, b: &House| if a == b { 0 } else { (a.cells() & b.cells()).len() };
        let crossing = |a| houses.iter().filter(|b| shared(a, b) > 1).copied().collect();
        let overlaps = houses.iter().flat_map(|a| houses.iter().map(move |b| shared(a, b)));
        let (clues, mut clues_at) = (clues::of(variant), PerCell::<Vec<_>>::default());
        for (index, clue) in clues.iter().enumerate() {
            clue.set.iter().for_each(|cell| clues_at[cell].push(index));
        }
        Shaped(Arc::new(Tables {
            variant: variant.clone(),
            size: variant.size().get(),
            cells: variant.size().cells(),
            peers: PerCell::from_fn(|cell| variant.peers(cell)),
            seats,
            members: houses.iter().map(|house| house.cells().iter().collect()).collect(),
            crossing: houses.iter().map(crossing).collect(),
            overlap: overlaps.max().unwrap_or(0),
            techniques: Technique::for_variant(variant, !clues.is_empty()),
            clues,
            clues_at,
            wiring: OnceLock::new(),
        }))
    }

    pub(in crate::logic) fn variant(&self) -> &Variant {
        &self.0.variant
    }

    /// Those that rules state come before those that follow from them.
    #[inline]
    pub(in crate::logic) fn clues(&self) -> &[Clue] {
        &self.0.clues
    }

    /// The places in [`Shaped::clues`] of those that hold `cell`.
    #[inline]
    pub(in crate::logic) fn clues_at(&self, cell: Cell) -> &[usize] {
        &self.0.clues_at[cell]
    }

    /// The same digit in the cells that see it by a rule, and share no house with it.
    #[inline]
    pub(in crate::logic) fn rivals_by_rule(&self, id: Id) -> &[Id] {
        &self.wiring().rivals[id.index()]
    }

    #[inline]
    fn wiring(&self) -> &Wiring {
        self.0.wiring.get_or_init(|| Wiring::of(self))
    }
}

impl Wiring {
    fn of(geo: &Shaped) -> Wiring {
        let size = geo.size();
        let mut needs = vec![Vec::new(); geo.id_count()];
        let mut servers = vec![[Id(0); MAX_SIZE]; geo.need_count()];
        for (need, servers) in (0..).map(Need).zip(&mut servers) {
            for (slot, server) in servers[..size].iter_mut().enumerate() {
                *server = match geo.need_kind(need) {
                    NeedKind::Cell(cell) => Id::new(size, cell, slot),
                    NeedKind::House(house, digit) => {
                        Id::new(size, geo.members(house)[slot], digit.index())
                    }
                };
                needs[server.index()].push((need, 1 << slot));
            }
        }
        let rivals = geo.cells().iter().flat_map(|cell| {
            let others = geo.houses_of(cell).fold(geo.peers(cell), |rest, own| rest - own.cells());
            (0..size).map(move |digit| others.iter().map(|at| Id::new(size, at, digit)).collect())
        });
        Wiring { needs, servers, rivals: rivals.collect() }
    }
}

impl super::House for House {
    type Cells = CellSet;

    #[inline]
    fn index(self) -> usize {
        House::index(self)
    }

    #[inline]
    fn kind(self) -> HouseKind {
        House::kind(self)
    }

    #[inline]
    fn cells(self) -> CellSet {
        House::cells(self)
    }
}

impl Geometry for Shaped {
    type Cells = CellSet;
    type House = House;
    type PerNeed = Vec<Slots>;
    type IdBits = [u64; MAX_SIZE.pow(3) / 64 + 1];
    const NO_IDS: Self::IdBits = [0; _];

    #[inline]
    fn size(&self) -> usize {
        self.0.size
    }

    #[inline]
    fn cells(&self) -> CellSet {
        self.0.cells
    }

    #[inline]
    fn house_count(&self) -> usize {
        self.0.members.len()
    }

    #[inline]
    fn house(&self, index: usize) -> House {
        self.0.variant.houses()[index]
    }

    #[inline]
    fn peers(&self, cell: Cell) -> CellSet {
        self.0.peers[cell]
    }

    #[inline]
    fn seats(&self, cell: Cell) -> &[(House, u8)] {
        &self.0.seats[cell]
    }

    #[inline]
    fn members(&self, house: House) -> &[Cell] {
        &self.0.members[house.index()]
    }

    fn crossing(&self, house: House) -> &[House] {
        &self.0.crossing[house.index()]
    }

    fn overlap(&self) -> usize {
        self.0.overlap
    }

    fn region(&self, cell: Cell) -> Option<House> {
        self.houses_of(cell)
            .find(|house| matches!(house.kind(), HouseKind::Box | HouseKind::Region))
    }

    fn is_plain(&self) -> bool {
        self.0.variant.rules().is_empty()
    }

    fn techniques(&self) -> &[Technique] {
        &self.0.techniques
    }

    #[inline]
    fn needs(&self, id: Id) -> &[(Need, Slots)] {
        &self.wiring().needs[id.index()]
    }

    #[inline]
    fn servers(&self, need: Need) -> &[Id] {
        &self.wiring().servers[need.index()]
    }

    #[inline]
    fn candidate(&self, id: Id) -> Candidate {
        let size = self.size() as u16;
        let (place, digit) = (id.0 / size, Digit::from_index(usize::from(id.0 % size)));
        Candidate { cell: Cell::at(usize::from(place / size), usize::from(place % size)), digit }
    }

    fn per_need(&self, value: impl FnMut(Need) -> Slots) -> Vec<Slots> {
        (0..self.need_count() as u16).map(Need).map(value).collect()
    }

    #[inline]
    fn shaped(&self) -> Option<&Shaped> {
        Some(self)
    }

    fn run_on_rules(search: &mut StepSearch<'_, Shaped>, finder: Finder<Shaped>) {
        finder(search);
    }
}

impl PartialEq for Shaped {
    fn eq(&self, other: &Shaped) -> bool {
        self.variant() == other.variant()
    }
}

impl Eq for Shaped {}

impl fmt::Debug for Shaped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.variant().fmt(f)
    }
}
