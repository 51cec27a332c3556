//! Sudoku as requirements, each met by exactly one candidate: a cell needs a digit, and a house
//! needs each digit. Forcing chains treat them all alike.

use crate::Digit;
use crate::variant::Cell;

/// A candidate as a small number, which only its geometry can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) struct Id(pub(in crate::logic) u16);

/// Those of the cells come first, row by row, and then those of each house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::logic) struct Need(pub(in crate::logic) u16);

pub(in crate::logic) enum NeedKind<H> {
    Cell(Cell),
    House(H, Digit),
}

impl Id {
    /// `digit` is an index.
    pub(super) const fn new(size: usize, cell: Cell, digit: usize) -> Id {
        Id((Need::of_cell(size, cell).index() * size + digit) as u16)
    }

    #[inline]
    pub(in crate::logic) const fn index(self) -> usize {
        self.0 as usize
    }
}

impl Need {
    #[inline]
    pub(super) const fn of_cell(size: usize, cell: Cell) -> Need {
        Need((cell.row() * size + cell.column()) as u16)
    }

    #[inline]
    pub(super) const fn of_house(size: usize, house: usize, digit: usize) -> Need {
        Need(((size + house) * size + digit) as u16)
    }

    #[inline]
    pub(in crate::logic) const fn index(self) -> usize {
        self.0 as usize
    }
}
