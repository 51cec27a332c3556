//! The plain 9×9 grid.

use super::cells::{Narrow, cell_at};
use super::{Geometry, Id, Need, Shaped, Slots};
use crate::logic::Technique;
use crate::logic::search::{Finder, StepSearch};
use crate::variant::{Candidate, Cell, HouseKind};
use crate::{BOX_SIZE, CELLS, Digit, House, SIZE};

const IDS: usize = CELLS * SIZE;
const NEEDS: usize = CELLS + House::COUNT * SIZE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) struct Classic;

impl super::House for House {
    type Cells = Narrow;

    #[inline]
    fn index(self) -> usize {
        House::index(self)
    }

    #[inline]
    fn kind(self) -> HouseKind {
        match House::kind(self) {
            crate::HouseKind::Row => HouseKind::Row,
            crate::HouseKind::Column => HouseKind::Column,
            crate::HouseKind::Box => HouseKind::Box,
        }
    }

    #[inline]
    fn cells(self) -> Narrow {
        Narrow(House::cells(self).bits())
    }
}

impl Geometry for Classic {
    type Cells = Narrow;
    type House = House;
    type PerNeed = [Slots; NEEDS];
    type IdBits = [u64; IDS / 64 + 1];
    const NO_IDS: Self::IdBits = [0; _];

    #[inline]
    fn size(&self) -> usize {
        SIZE
    }

    #[inline]
    fn cells(&self) -> Narrow {
        Narrow(crate::CellSet::ALL.bits())
    }

    #[inline]
    fn house_count(&self) -> usize {
        House::COUNT
    }

    #[inline]
    fn house(&self, index: usize) -> House {
        House::new(index)
    }

    #[inline]
    fn peers(&self, cell: Cell) -> Narrow {
        TABLES.peers[cell.index()]
    }

    #[inline]
    fn seats(&self, cell: Cell) -> &[(House, u8)] {
        &TABLES.seats[cell.index()]
    }

    #[inline]
    fn members(&self, house: House) -> &[Cell] {
        &TABLES.members[house.index()]
    }

    #[inline]
    fn crossing(&self, house: House) -> &[House] {
        let len = if house.kind() == crate::HouseKind::Box { 2 * BOX_SIZE } else { BOX_SIZE };
        &TABLES.crossing[house.index()][..len]
    }

    #[inline]
    fn overlap(&self) -> usize {
        BOX_SIZE
    }

    #[inline]
    fn region(&self, cell: Cell) -> Option<House> {
        Some(self.seats(cell)[2].0)
    }

    #[inline]
    fn is_plain(&self) -> bool {
        true
    }

    fn techniques(&self) -> &[Technique] {
        Technique::ALL
    }

    #[inline]
    fn needs(&self, id: Id) -> &[(Need, Slots)] {
        &TABLES.needs[id.index()]
    }

    #[inline]
    fn servers(&self, need: Need) -> &[Id] {
        &TABLES.servers[need.index()]
    }

    #[inline]
    fn candidate(&self, id: Id) -> Candidate {
        Candidate { cell: cell_at(id.index() / SIZE), digit: Digit::from_index(id.index() % SIZE) }
    }

    #[inline]
    fn per_need(&self, mut value: impl FnMut(Need) -> Slots) -> Self::PerNeed {
        std::array::from_fn(|index| value(Need(index as u16)))
    }

    #[inline]
    fn shaped(&self) -> Option<&Shaped> {
        None
    }

    fn run_on_rules(_: &mut StepSearch<'_, Classic>, _: Finder<Shaped>) {}
}

struct Tables {
    peers: [Narrow; Cell::SLOTS],
    seats: [[(House, u8); 3]; Cell::SLOTS],
    members: [[Cell; SIZE]; House::COUNT],
    /// A line's three boxes, or a box's rows and columns in turn.
    crossing: [[House; 2 * BOX_SIZE]; House::COUNT],
    /// Those of its cell, box, row and column.
    needs: [[(Need, Slots); 4]; IDS],
    servers: [[Id; SIZE]; NEEDS],
}

static TABLES: Tables = {
    let mut tables = Tables {
        peers: [Narrow(0); _],
        seats: [[(House::new(0), 0); _]; _],
        members: [[cell_at(0); _]; _],
        crossing: [[House::new(0); _]; _],
        needs: [[(Need(0), 0); _]; _],
        servers: [[Id(0); _]; _],
    };
    let mut index = 0;
    while index < CELLS {
        tables.seat(crate::Cell::new(index));
        index += 1;
    }
    tables
};

impl Tables {
    const fn seat(&mut self, classic: crate::Cell) {
        let (cell, [row, column, block]) = (cell_at(classic.index()), classic.houses());
        let (down, across) = (cell.row() % BOX_SIZE, cell.column() % BOX_SIZE);
        self.peers[cell.index()] = Narrow(classic.peers().bits());
        self.crossing[row.index()][cell.column() / BOX_SIZE] = block;
        self.crossing[column.index()][cell.row() / BOX_SIZE] = block;
        self.crossing[block.index()][2 * down] = row;
        self.crossing[block.index()][2 * across + 1] = column;
        let seats = [(row, cell.column()), (column, cell.row()), (block, down * BOX_SIZE + across)];
        let mut index = 0;
        while index < seats.len() * SIZE {
            let (kind, digit) = (index / SIZE, index % SIZE);
            let ((house, slot), id) = (seats[kind], Id::new(SIZE, cell, digit));
            self.seats[cell.index()][kind] = (house, slot as u8);
            self.members[house.index()][slot] = cell;
            self.serve(id, 0, Need::of_cell(SIZE, cell), digit);
            self.serve(id, 1 + (kind + 1) % 3, Need::of_house(SIZE, house.index(), digit), slot);
            index += 1;
        }
    }

    const fn serve(&mut self, id: Id, place: usize, need: Need, slot: usize) {
        self.needs[id.index()][place] = (need, 1 << slot);
        self.servers[need.index()][slot] = id;
    }
}
