//! A set of cells of a grid of any size.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};

use super::{Cell, MAX_SIZE};

/// A set of cells. It knows no size, so for a complement subtract it from
/// [`Size::cells`](super::Size::cells).
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CellSet([u64; 4]);

/// The cells of a set, row by row.
#[derive(Clone, Copy, Debug)]
pub struct Cells(CellSet);

impl CellSet {
    pub const EMPTY: CellSet = CellSet([0; 4]);

    #[inline]
    pub const fn of(cell: Cell) -> CellSet {
        CellSet::EMPTY.with(cell)
    }

    /// Bit `i` of the four words stands for the cell with index `i`.
    #[inline]
    pub(super) const fn from_words(words: [u64; 4]) -> CellSet {
        CellSet(words)
    }

    /// The block of `rows` by `columns` cells that has `corner` at its top left.
    pub fn block(corner: Cell, rows: usize, columns: usize) -> CellSet {
        let row_bits = ((1 << columns) - 1) << corner.column();
        let mut set = CellSet::EMPTY;
        for row in corner.row()..corner.row() + rows {
            set.0[row / 4] |= row_bits << (row % 4 * MAX_SIZE);
        }
        set
    }

    #[inline]
    pub const fn with(mut self, cell: Cell) -> CellSet {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
        self
    }

    #[inline]
    pub const fn without(mut self, cell: Cell) -> CellSet {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
        self
    }

    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.index() / 64] &= !(1 << (cell.index() % 64));
    }

    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 != 0
    }

    #[inline]
    pub fn is_subset(self, other: CellSet) -> bool {
        (self - other).is_empty()
    }

    #[inline]
    pub fn intersects(self, other: CellSet) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    #[inline]
    pub fn first(self) -> Option<Cell> {
        self.iter().next()
    }

    /// The cell, if there is exactly one.
    #[inline]
    pub fn single(self) -> Option<Cell> {
        let mut cells = self.iter();
        cells.next().filter(|_| cells.0.is_empty())
    }

    #[inline]
    pub fn iter(self) -> Cells {
        Cells(self)
    }

    /// Those of the cells that are on the 9×9 grid.
    pub fn classic(self) -> crate::CellSet {
        let row = |row: usize| u128::from(self.0[row / 4] >> (row % 4 * MAX_SIZE) & 0x1ff);
        crate::CellSet::from_bits((0..crate::SIZE).map(|r| row(r) << (r * crate::SIZE)).sum())
    }
}

impl From<crate::CellSet> for CellSet {
    fn from(cells: crate::CellSet) -> CellSet {
        let mut set = CellSet::EMPTY;
        for row in 0..crate::SIZE {
            let bits = (cells.bits() >> (row * crate::SIZE)) as u64 & 0x1ff;
            set.0[row / 4] |= bits << (row % 4 * MAX_SIZE);
        }
        set
    }
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        let (at, word) = self.0.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let index = at * 64 + word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(Cell::from_index(index))
    }

    /// Faster than `next`, since it keeps one word at a time in a register.
    #[inline]
    fn fold<T, F: FnMut(T, Cell) -> T>(self, mut value: T, mut add: F) -> T {
        for (at, mut word) in self.0.0.into_iter().enumerate() {
            while word != 0 {
                value = add(value, Cell::from_index(at * 64 + word.trailing_zeros() as usize));
                word &= word - 1;
            }
        }
        value
    }
}

impl IntoIterator for CellSet {
    type Item = Cell;
    type IntoIter = Cells;

    #[inline]
    fn into_iter(self) -> Cells {
        self.iter()
    }
}

impl FromIterator<Cell> for CellSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        let mut set = CellSet::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl From<&[Cell]> for CellSet {
    fn from(cells: &[Cell]) -> CellSet {
        cells.iter().copied().collect()
    }
}

macro_rules! operator {
    ($op:ident::$call:ident, $assign:ident::$set_call:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $op for CellSet {
            type Output = CellSet;

            #[inline]
            fn $call(self, other: CellSet) -> CellSet {
                let word = |$a: u64, $b: u64| $bits;
                CellSet(std::array::from_fn(|at| word(self.0[at], other.0[at])))
            }
        }

        impl $assign for CellSet {
            #[inline]
            fn $set_call(&mut self, other: CellSet) {
                *self = $op::$call(*self, other);
            }
        }
    };
}

operator!(BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
operator!(BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
operator!(BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
operator!(Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
