//! Sets of cells: two words for the 9×9 grid, and four for any other.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use crate::variant::{Cell, CellSet, MAX_SIZE};
use crate::{CELLS, SIZE};

pub(in crate::logic) trait Cells:
    Copy
    + Debug
    + Default
    + Ord
    + Hash
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Sub<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + SubAssign
    + FromIterator<Cell>
    + IntoIterator<Item = Cell, IntoIter: Clone>
    + Into<CellSet>
    + 'static
{
    /// A set for each digit that such a grid can have.
    type PerDigit: Copy + Debug + Eq + Hash + AsRef<[Self]> + AsMut<[Self]>;
    const DIGITS: usize;
    const EMPTY: Self;
    const ALL_EMPTY: Self::PerDigit;

    fn of(cell: Cell) -> Self;
    fn len(self) -> usize;

    #[inline]
    fn with(self, cell: Cell) -> Self {
        self | Self::of(cell)
    }

    #[inline]
    fn without(self, cell: Cell) -> Self {
        self - Self::of(cell)
    }

    #[inline]
    fn insert(&mut self, cell: Cell) {
        *self = self.with(cell);
    }

    #[inline]
    fn remove(&mut self, cell: Cell) {
        *self = self.without(cell);
    }

    #[inline]
    fn contains(self, cell: Cell) -> bool {
        self.intersects(Self::of(cell))
    }

    fn is_empty(self) -> bool;

    #[inline]
    fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    fn intersects(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Row by row.
    #[inline]
    fn iter(self) -> Self::IntoIter {
        self.into_iter()
    }

    #[inline]
    fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// The cell, if there is exactly one.
    fn single(self) -> Option<Cell>;
}

impl Cells for CellSet {
    type PerDigit = [CellSet; MAX_SIZE];
    const DIGITS: usize = MAX_SIZE;
    const EMPTY: CellSet = CellSet::EMPTY;
    const ALL_EMPTY: Self::PerDigit = [CellSet::EMPTY; MAX_SIZE];

    #[inline]
    fn of(cell: Cell) -> CellSet {
        CellSet::of(cell)
    }

    #[inline]
    fn len(self) -> usize {
        CellSet::len(self)
    }

    #[inline]
    fn contains(self, cell: Cell) -> bool {
        CellSet::contains(self, cell)
    }

    #[inline]
    fn is_empty(self) -> bool {
        CellSet::is_empty(self)
    }

    #[inline]
    fn single(self) -> Option<Cell> {
        CellSet::single(self)
    }
}

/// Cells of the 9×9 grid, with the bits of a [`crate::CellSet`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::logic) struct Narrow(pub(super) u128);

#[derive(Clone)]
pub(in crate::logic) struct NarrowIter(u128);

impl Cells for Narrow {
    type PerDigit = [Narrow; SIZE];
    const DIGITS: usize = SIZE;
    const EMPTY: Narrow = Narrow(0);
    const ALL_EMPTY: Self::PerDigit = [Narrow(0); SIZE];

    #[inline]
    fn of(cell: Cell) -> Narrow {
        Narrow(BIT_OF[cell.index()])
    }

    #[inline]
    fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    fn single(self) -> Option<Cell> {
        if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
    }
}

impl Iterator for NarrowIter {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let bit = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(CELL_AT[bit])
    }
}

impl IntoIterator for Narrow {
    type Item = Cell;
    type IntoIter = NarrowIter;

    #[inline]
    fn into_iter(self) -> NarrowIter {
        NarrowIter(self.0)
    }
}

impl FromIterator<Cell> for Narrow {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Narrow {
        cells.into_iter().fold(Narrow::EMPTY, Narrow::with)
    }
}

impl From<Narrow> for CellSet {
    fn from(cells: Narrow) -> CellSet {
        crate::CellSet::from_bits(cells.0).into()
    }
}

macro_rules! operator {
    ($op:ident::$call:ident, $assign:ident::$set_call:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $op for Narrow {
            type Output = Narrow;

            #[inline]
            fn $call(self, other: Narrow) -> Narrow {
                let ($a, $b) = (self.0, other.0);
                Narrow($bits)
            }
        }

        impl $assign for Narrow {
            #[inline]
            fn $set_call(&mut self, other: Narrow) {
                *self = $op::$call(*self, other);
            }
        }
    };
}

operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

/// The cell that has this index in the 9×9 grid.
pub(super) const fn cell_at(index: usize) -> Cell {
    Cell::at(index / SIZE, index % SIZE)
}

// Both tables are long enough for any index, which spares the checks.
static CELL_AT: [Cell; u128::BITS as usize] = {
    let mut table = [cell_at(0); u128::BITS as usize];
    let mut index = 0;
    while index < CELLS {
        table[index] = cell_at(index);
        index += 1;
    }
    table
};

static BIT_OF: [u128; Cell::SLOTS] = {
    let mut table = [0; Cell::SLOTS];
    let mut index = 0;
    while index < CELLS {
        table[cell_at(index).index()] = 1 << index;
        index += 1;
    }
    table
};
