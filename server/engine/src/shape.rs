//! The shape of the grid: its cells, digits and houses, and which cells see each other.

use std::fmt;

use crate::CellSet;
use crate::variant::MAX_SIZE;

/// The side of a box.
pub const BOX_SIZE: usize = 3;
/// The side of the grid, and the number of digits.
pub const SIZE: usize = BOX_SIZE * BOX_SIZE;
/// The number of cells.
pub const CELLS: usize = SIZE * SIZE;

const HOUSES: usize = 3 * SIZE;

/// A cell, numbered row by row from 0. Shown as `r1c1` to `r9c9`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    /// # Panics
    /// If `index` is not below [`CELLS`].
    #[inline(always)]
    pub const fn new(index: usize) -> Cell {
        assert!(index < CELLS);
        Cell(index as u8)
    }

    /// The cell at a row and column, both counted from 0.
    #[inline]
    pub const fn at(row: usize, column: usize) -> Cell {
        assert!(column < SIZE);
        Cell::new(row * SIZE + column)
    }

    /// Reads a name such as `r3c5`, in any letter case.
    pub fn from_name(name: &str) -> Option<Cell> {
        match *name.as_bytes() {
            [b'r' | b'R', row @ b'1'..=b'9', b'c' | b'C', column @ b'1'..=b'9'] => {
                Some(Cell::at(usize::from(row - b'1'), usize::from(column - b'1')))
            }
            _ => None,
        }
    }

    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone {
        (0..CELLS as u8).map(Cell)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn row(self) -> usize {
        self.index() / SIZE
    }

    #[inline]
    pub const fn column(self) -> usize {
        self.index() % SIZE
    }

    #[inline]
    pub const fn box_index(self) -> usize {
        self.row() / BOX_SIZE * BOX_SIZE + self.column() / BOX_SIZE
    }

    /// The cell's row, column and box, in that order.
    #[inline]
    pub const fn houses(self) -> [House; 3] {
        [House::row(self.row()), House::column(self.column()), House::of_box(self.box_index())]
    }

    /// The other cells that share a house with this one.
    #[inline]
    pub const fn peers(self) -> CellSet {
        PEERS[self.index()]
    }
}

/// A digit: 1 to 9, and in larger grids up to 16, shown as `A` to `G`.
///
/// [`Digit::new`], [`Digit::from_char`] and [`Digit::all`] are for the 9×9 grid. A
/// [`Size`](crate::variant::Size) has the same for any other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(std::num::NonZeroU8);

impl Digit {
    #[inline]
    pub const fn new(value: u8) -> Option<Digit> {
        match std::num::NonZeroU8::new(value) {
            Some(value) if value.get() as usize <= SIZE => Some(Digit(value)),
            _ => None,
        }
    }

    /// The digit `index + 1`.
    ///
    /// # Panics
    /// If `index` is not below [`MAX_SIZE`].
    #[inline]
    pub const fn from_index(index: usize) -> Digit {
        assert!(index < MAX_SIZE);
        Digit(std::num::NonZeroU8::new(index as u8 + 1).unwrap())
    }

    pub fn from_char(c: char) -> Option<Digit> {
        Digit::new(c.to_digit(10)? as u8)
    }

    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Digit> + ExactSizeIterator + Clone {
        (0..SIZE).map(Digit::from_index)
    }

    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.get() as usize - 1
    }

    pub const fn to_char(self) -> char {
        b"123456789ABCDEFG"[self.index()] as char
    }
}

/// A digit in a cell, as something that may be placed or ruled out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

/// Cells that hold every digit once. Rows are numbered first, then columns, then boxes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HouseKind {
    Row,
    Column,
    Box,
}

impl House {
    pub const COUNT: usize = HOUSES;

    /// # Panics
    /// If `index` is not below [`House::COUNT`].
    #[inline]
    pub const fn new(index: usize) -> House {
        assert!(index < HOUSES);
        House(index as u8)
    }

    #[inline]
    pub const fn row(row: usize) -> House {
        House::new(row)
    }

    #[inline]
    pub const fn column(column: usize) -> House {
        House::new(SIZE + column)
    }

    #[inline]
    pub const fn of_box(box_index: usize) -> House {
        House::new(2 * SIZE + box_index)
    }

    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = House> + ExactSizeIterator + Clone {
        (0..HOUSES as u8).map(House)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn kind(self) -> HouseKind {
        match self.index() / SIZE {
            0 => HouseKind::Row,
            1 => HouseKind::Column,
            _ => HouseKind::Box,
        }
    }

    #[inline]
    pub const fn cells(self) -> CellSet {
        HOUSE_CELLS[self.index()]
    }
}

impl HouseKind {
    pub const fn name(self) -> &'static str {
        match self {
            HouseKind::Row => "row",
            HouseKind::Column => "column",
            HouseKind::Box => "box",
        }
    }
}

static HOUSE_CELLS: [CellSet; HOUSES] = {
    let mut table = [CellSet::EMPTY; HOUSES];
    let mut index = 0;
    while index < 3 * CELLS {
        let cell = Cell::new(index / 3);
        let house = cell.houses()[index % 3].index();
        table[house] = table[house].with(cell);
        index += 1;
    }
    table
};

static PEERS: [CellSet; CELLS] = {
    let mut table = [CellSet::EMPTY; CELLS];
    let mut index = 0;
    while index < CELLS {
        let cell = Cell::new(index);
        let [row, column, block] = cell.houses();
        let seen = row.cells().bits() | column.cells().bits() | block.cells().bits();
        table[index] = CellSet::from_bits(seen).without(cell);
        index += 1;
    }
    table
};

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.digit, self.cell)
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind().name(), self.index() % SIZE + 1)
    }
}

macro_rules! debug_as_display {
    ($($name:ty),*) => {$(
        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }
    )*};
}
pub(crate) use debug_as_display;
debug_as_display!(Cell, Digit, Candidate, House);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_has_twenty_peers_that_see_it_back() {
        for cell in Cell::all() {
            assert_eq!(cell.peers().len(), 20);
            assert!(cell.peers().iter().all(|peer| peer.peers().contains(cell)));
        }
    }

    #[test]
    fn names_read_back() {
        assert!(Cell::all().all(|cell| Cell::from_name(&cell.to_string()) == Some(cell)));
        for bad in ["", "r0c1", "r1c10", "c1r1", "r１c1"] {
            assert_eq!(Cell::from_name(bad), None);
        }
        assert_eq!(Cell::at(3, 7).houses().map(|h| h.to_string()), ["row 4", "column 8", "box 6"]);
    }
}
