//! Digits in the cells of a grid of any size.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use super::{Cell, CellSet, Digit, DigitSet, Size};
use crate::shape::debug_as_display;

/// Whatever was typed. Shown, and parsed, as a symbol a cell with `.` for a blank.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    digits: PerCell<Option<Digit>>,
}

/// A value for each cell of the largest grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PerCell<T>(pub [T; Cell::SLOTS]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "expected a square number of characters from 16 to 256, each a digit of that size or a dot"
)]
pub struct ParseGridError;

impl Grid {
    pub const fn empty(size: Size) -> Grid {
        Grid { size, digits: PerCell([None; Cell::SLOTS]) }
    }

    pub fn from_fn(size: Size, mut value: impl FnMut(Cell) -> Option<Digit>) -> Grid {
        let mut grid = Grid::empty(size);
        size.cells().iter().for_each(|cell| grid[cell] = value(cell));
        grid
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        self.size.cells().iter().filter(|&cell| self[cell].is_some()).collect()
    }

    pub fn is_full(&self) -> bool {
        self.filled() == self.size.cells()
    }

    /// The cells that hold `digit`.
    pub fn cells_with(&self, digit: Digit) -> CellSet {
        self.size.cells().iter().filter(|&cell| self[cell] == Some(digit)).collect()
    }

    /// This grid with every cell outside `cells` blanked.
    pub fn only(&self, cells: CellSet) -> Grid {
        Grid::from_fn(self.size, |cell| self[cell].filter(|_| cells.contains(cell)))
    }

    /// Its digit for a filled cell, and every digit for a blank.
    pub fn marks(&self) -> PerCell<DigitSet> {
        PerCell(self.digits.0.map(|digit| digit.map_or(self.size.digits(), DigitSet::of)))
    }

    /// The same grid for the 9×9 solver and techniques, if it has that size.
    pub fn classic(&self) -> Option<crate::Grid> {
        (self.size == Size::CLASSIC).then(|| crate::Grid::from_fn(|cell| self[cell.into()]))
    }
}

impl From<crate::Grid> for Grid {
    fn from(classic: crate::Grid) -> Grid {
        let mut grid = Grid::empty(Size::CLASSIC);
        crate::Cell::all().for_each(|cell| grid[cell.into()] = classic[cell]);
        grid
    }
}

impl<T> PerCell<T> {
    pub fn from_fn(mut value: impl FnMut(Cell) -> T) -> PerCell<T> {
        PerCell(std::array::from_fn(|index| value(Cell::from_index(index))))
    }
}

impl<T: Default> Default for PerCell<T> {
    fn default() -> PerCell<T> {
        PerCell::from_fn(|_| T::default())
    }
}

impl<T> Index<Cell> for PerCell<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.index()]
    }
}

impl<T> IndexMut<Cell> for PerCell<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.index()]
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.digits[cell]
    }
}

impl IndexMut<Cell> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.digits[cell]
    }
}

impl FromStr for Grid {
    type Err = ParseGridError;

    /// The length gives the size. Accepts `0` for a blank too.
    fn from_str(text: &str) -> Result<Grid, ParseGridError> {
        let size = Size::with_cell_count(text.len()).ok_or(ParseGridError)?;
        let mut grid = Grid::empty(size);
        for (cell, symbol) in size.cells().iter().zip(text.chars()) {
            if !matches!(symbol, '.' | '0') {
                grid[cell] = Some(size.digit_from_char(symbol).ok_or(ParseGridError)?);
            }
        }
        Ok(grid)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |cell| self[cell].map_or('.', Digit::to_char);
        f.write_str(&self.size.cells().iter().map(symbol).collect::<String>())
    }
}

debug_as_display!(Grid);
