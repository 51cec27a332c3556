//! What the cells of a grid hold.

use std::fmt;
use std::ops::{Index, IndexMut};

use sudoku_engine::variant::{Cell, CellSet, Digit, DigitSet, Grid, PerCell, Size};

/// What a cell holds: a digit, or else any notes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Content {
    pub value: Option<Digit>,
    pub notes: DigitSet,
    pub corner: DigitSet,
}

/// What every cell holds.
#[derive(Clone, Copy)]
pub struct Cells {
    size: Size,
    contents: PerCell<Content>,
}

impl Content {
    pub const BLANK: Content =
        Content { value: None, notes: DigitSet::EMPTY, corner: DigitSet::EMPTY };

    pub const fn of(value: Option<Digit>) -> Content {
        Content { value, ..Content::BLANK }
    }

    pub const fn noted(notes: DigitSet) -> Content {
        Content { notes, ..Content::BLANK }
    }

    pub fn has_notes(self) -> bool {
        !(self.notes | self.corner).is_empty()
    }
}

impl fmt::Display for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.value, self.notes.is_empty(), self.corner.is_empty()) {
            (Some(digit), ..) => write!(f, "{digit}"),
            (None, true, true) => f.write_str("."),
            (None, false, true) => write!(f, "[{}]", self.notes),
            (None, true, false) => write!(f, "{{{}}}", self.corner),
            (None, false, false) => write!(f, "[{}]{{{}}}", self.notes, self.corner),
        }
    }
}

impl Cells {
    pub const fn blank(size: Size) -> Cells {
        Cells { size, contents: PerCell([Content::BLANK; Cell::SLOTS]) }
    }

    pub fn from_fn(size: Size, mut content: impl FnMut(Cell) -> Content) -> Cells {
        let mut cells = Cells::blank(size);
        size.cells().iter().for_each(|cell| cells[cell] = content(cell));
        cells
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn all(&self) -> CellSet {
        self.size.cells()
    }

    /// The cells that hold no digit.
    pub fn open(&self) -> CellSet {
        self.all().iter().filter(|&cell| self[cell].value.is_none()).collect()
    }

    pub fn values(&self) -> Grid {
        Grid::from_fn(self.size, |cell| self[cell].value)
    }

    pub fn has_notes(&self) -> bool {
        self.all().iter().any(|cell| self[cell].has_notes())
    }

    pub fn is_blank(&self) -> bool {
        self.all().iter().all(|cell| self[cell] == Content::BLANK)
    }
}

impl PartialEq for Cells {
    fn eq(&self, other: &Cells) -> bool {
        self.size == other.size && self.all().iter().all(|cell| self[cell] == other[cell])
    }
}

impl Eq for Cells {}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.all().iter().try_for_each(|cell| write!(f, "{}", self[cell]))
    }
}

impl From<&Grid> for Cells {
    fn from(grid: &Grid) -> Cells {
        Cells::from_fn(grid.size(), |cell| Content::of(grid[cell]))
    }
}

impl Index<Cell> for Cells {
    type Output = Content;

    fn index(&self, cell: Cell) -> &Content {
        &self.contents[cell]
    }
}

impl IndexMut<Cell> for Cells {
    fn index_mut(&mut self, cell: Cell) -> &mut Content {
        &mut self.contents[cell]
    }
}
