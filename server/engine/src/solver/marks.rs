//! The digits that each cell may still hold.

use std::ops::{Index, IndexMut};

use crate::{CELLS, Cell, DigitSet, Grid};

/// A set of digits for every cell. Unlike a grid, it can say "anything but 5".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Marks(pub(crate) [DigitSet; CELLS]);

impl Marks {
    pub(crate) const ALL: Marks = Marks([DigitSet::ALL; CELLS]);
    pub(crate) const NONE: Marks = Marks([DigitSet::EMPTY; CELLS]);

    /// A filled cell has its digit, and a blank has them all.
    #[inline(always)]
    pub(crate) fn of(grid: &Grid) -> Marks {
        let mut marks = Marks::NONE;
        // An index, since a build for size does not inline an iterator.
        let mut index = 0;
        while index < CELLS {
            marks.0[index] = grid[Cell::new(index)].map_or(DigitSet::ALL, DigitSet::of);
            index += 1;
        }
        marks
    }

    #[inline(always)]
    pub(crate) fn from_fn(mut digits: impl FnMut(Cell) -> DigitSet) -> Marks {
        let mut marks = Marks::NONE;
        for cell in Cell::all() {
            marks[cell] = digits(cell);
        }
        marks
    }
}

impl Index<Cell> for Marks {
    type Output = DigitSet;

    #[inline]
    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Marks {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.0[cell.index()]
    }
}
