//! Sudoku as 324 requirements, each met by exactly one of up to nine candidates: a cell needs a
//! digit, and a house needs each digit. Forcing chains treat them all alike.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::logic::Position;
use crate::logic::geometry::{Slots, bits, members, seats};
use crate::{CELLS, Candidate, Cell, Digit, House, SIZE};

/// A candidate as a small number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Id(u16);

/// That a candidate is true, or that it is false.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Claim(u16);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Need(u16);

pub(super) enum NeedKind {
    Cell(Cell),
    House(House, Digit),
}

/// For each need, the candidates that can still meet it.
#[derive(Clone)]
pub(super) struct Net([Slots; Need::COUNT]);

impl Id {
    pub(super) const COUNT: usize = CELLS * SIZE;

    const fn new(cell: Cell, digit: usize) -> Id {
        Id((cell.index() * SIZE + digit) as u16)
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }

    pub(super) fn candidate(self) -> Candidate {
        Candidate {
            cell: Cell::new(self.index() / SIZE),
            digit: Digit::from_index(self.index() % SIZE),
        }
    }

    /// Its cell, box, row and column, each with the candidate's bit there.
    #[inline]
    pub(super) fn needs(self) -> &'static [(Need, Slots); 4] {
        &NEEDS[self.index()]
    }

    /// Zero if the candidate does not serve `need`.
    #[inline]
    pub(super) fn bit_in(self, need: Need) -> Slots {
        self.needs().iter().map(|&(own, bit)| if own == need { bit } else { 0 }).sum()
    }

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
    pub(super) const COUNT: usize = 2 * Id::COUNT;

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

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Candidate { cell, digit } = self.id().candidate();
        write!(f, "{cell} is {}{digit}", if self.is_on() { "" } else { "not " })
    }
}

impl Need {
    pub(super) const COUNT: usize = CELLS + House::COUNT * SIZE;

    pub(super) fn all() -> impl Iterator<Item = Need> {
        (0..Need::COUNT as u16).map(Need)
    }

    #[inline]
    pub(super) const fn of_cell(cell: Cell) -> Need {
        Need(cell.index() as u16)
    }

    #[inline]
    pub(super) const fn of_house(house: House, digit: usize) -> Need {
        Need((CELLS + house.index() * SIZE + digit) as u16)
    }

    pub(super) fn kind(self) -> NeedKind {
        match self.index().checked_sub(CELLS) {
            None => NeedKind::Cell(Cell::new(self.index())),
            Some(index) => {
                NeedKind::House(House::new(index / SIZE), Digit::from_index(index % SIZE))
            }
        }
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }

    #[inline]
    pub(super) fn member(self, slot: usize) -> Id {
        MEMBERS[self.index()][slot]
    }

    #[inline]
    pub(super) fn members(self, slots: Slots) -> impl Iterator<Item = Id> + Clone {
        let members = &MEMBERS[self.index()];
        bits(slots).map(|slot| members[slot])
    }
}

impl Net {
    pub(super) fn new(position: &Position) -> Net {
        Net(std::array::from_fn(|index| match Need(index as u16).kind() {
            NeedKind::Cell(cell) => position.candidates(cell).bits(),
            NeedKind::House(house, digit) => position.slots(house)[digit.index()],
        }))
    }

    #[inline]
    pub(super) fn members(&self, need: Need) -> impl Iterator<Item = Id> + Clone + use<> {
        need.members(self[need])
    }

    /// The candidates that have a rival in their cell.
    pub(super) fn undecided(&self) -> impl Iterator<Item = Id> {
        let cells = Cell::all().map(Need::of_cell).filter(|&need| !self[need].is_power_of_two());
        cells.flat_map(|need| self.members(need))
    }
}

impl Index<Need> for Net {
    type Output = Slots;

    #[inline]
    fn index(&self, need: Need) -> &Slots {
        &self.0[need.index()]
    }
}

impl IndexMut<Need> for Net {
    #[inline]
    fn index_mut(&mut self, need: Need) -> &mut Slots {
        &mut self.0[need.index()]
    }
}

static NEEDS: [[(Need, Slots); 4]; Id::COUNT] = {
    let mut table = [[(Need(0), 0); 4]; Id::COUNT];
    let mut index = 0;
    while index < Id::COUNT {
        let (cell, digit) = (Cell::new(index / SIZE), index % SIZE);
        table[index][0] = (Need::of_cell(cell), 1 << digit);
        let mut kind = 0;
        while kind < 3 {
            let (house, slot) = seats(cell)[(kind + 2) % 3];
            kind += 1;
            table[index][kind] = (Need::of_house(house, digit), 1 << slot);
        }
        index += 1;
    }
    table
};

static MEMBERS: [[Id; SIZE]; Need::COUNT] = {
    let mut table = [[Id(0); SIZE]; Need::COUNT];
    let mut index = 0;
    while index < Need::COUNT * SIZE {
        let (need, slot) = (index / SIZE, index % SIZE);
        table[need][slot] = match need.checked_sub(CELLS) {
            None => Id::new(Cell::new(need), slot),
            Some(need) => Id::new(members(House::new(need / SIZE))[slot], need % SIZE),
        };
        index += 1;
    }
    table
};
