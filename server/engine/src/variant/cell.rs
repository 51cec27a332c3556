//! A cell of a grid of any size.

use std::fmt;

use super::{Digit, MAX_SIZE};
use crate::shape::debug_as_display;

/// A row and a column. Shown as `r1c1` to `r16c16`, and ordered row by row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

/// A digit in a cell, as something that may be placed or ruled out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

impl Cell {
    /// The length of a table that [`Cell::index`] can index.
    pub const SLOTS: usize = MAX_SIZE * MAX_SIZE;

    /// The cell at a row and column, both counted from 0.
    #[inline]
    pub const fn at(row: usize, column: usize) -> Cell {
        assert!(row < MAX_SIZE && column < MAX_SIZE);
        Cell((row * MAX_SIZE + column) as u8)
    }

    /// The inverse of [`Cell::index`].
    #[inline]
    pub const fn from_index(index: usize) -> Cell {
        assert!(index < Cell::SLOTS);
        Cell(index as u8)
    }

    /// Reads a name such as `r3c12`, in any letter case.
    pub fn from_name(name: &str) -> Option<Cell> {
        let (row, column) = numbers_in_name(name)?;
        let on_grid = |number| (1..=MAX_SIZE).contains(&number);
        (on_grid(row) && on_grid(column)).then(|| Cell::at(row - 1, column - 1))
    }

    /// 16 × row + column, whatever the size. [`Size::position`](super::Size::position) has no gaps.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn row(self) -> usize {
        self.index() / MAX_SIZE
    }

    #[inline]
    pub const fn column(self) -> usize {
        self.index() % MAX_SIZE
    }

    /// How many rows down and columns right `other` is.
    pub const fn step_to(self, other: Cell) -> (i32, i32) {
        (other.row() as i32 - self.row() as i32, other.column() as i32 - self.column() as i32)
    }

    /// Whether the two cells share a side.
    pub const fn is_beside(self, other: Cell) -> bool {
        let (down, right) = self.step_to(other);
        down.abs() + right.abs() == 1
    }

    /// The same cell of the 9×9 grid, if it is on it.
    #[inline]
    pub fn classic(self) -> Option<crate::Cell> {
        (self.row().max(self.column()) < crate::SIZE)
            .then(|| crate::Cell::at(self.row(), self.column()))
    }
}

impl Candidate {
    /// The same candidate of the 9×9 grid, if its cell is on it.
    pub fn classic(self) -> Option<crate::Candidate> {
        Some(crate::Candidate { cell: self.cell.classic()?, digit: self.digit })
    }
}

/// The row and column, from 1, of anything that is spelt like a cell.
pub(super) fn numbers_in_name(name: &str) -> Option<(usize, usize)> {
    let (row, column) = name.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    let number = |text: &str| {
        let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| text.parse().unwrap_or(usize::MAX))
    };
    Some((number(row)?, number(column)?))
}

impl From<crate::Cell> for Cell {
    #[inline]
    fn from(cell: crate::Cell) -> Cell {
        Cell::at(cell.row(), cell.column())
    }
}

impl From<crate::Candidate> for Candidate {
    #[inline]
    fn from(candidate: crate::Candidate) -> Candidate {
        Candidate { cell: candidate.cell.into(), digit: candidate.digit }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.digit, self.cell)
    }
}

debug_as_display!(Cell, Candidate);
