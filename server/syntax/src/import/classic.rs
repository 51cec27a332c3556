//! The cells of a 9×9 grid, which is all that most formats can hold.

use std::ops::{Index, IndexMut};

use sudoku_engine::variant::Size;
use sudoku_engine::{CELLS, Cell, Grid};

use crate::{Board, Cells, Content, Mode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ClassicCells([Content; CELLS]);

impl ClassicCells {
    pub(crate) const BLANK: ClassicCells = ClassicCells([Content::BLANK; CELLS]);

    pub(crate) fn from_fn(mut content: impl FnMut(Cell) -> Content) -> ClassicCells {
        ClassicCells(std::array::from_fn(|index| content(Cell::new(index))))
    }

    /// `cells` is 9×9.
    pub(crate) fn of(cells: &Cells) -> ClassicCells {
        ClassicCells::from_fn(|cell| cells[cell.into()])
    }

    pub(crate) fn values(&self) -> Grid {
        Grid::from_fn(|cell| self[cell].value)
    }

    pub(crate) fn has_notes(&self) -> bool {
        self.0.iter().any(|content| content.has_notes())
    }
}

impl Board {
    /// A game if some digit is not a given, else plain.
    pub(crate) fn in_progress(givens: Grid, cells: ClassicCells) -> Board {
        let mode = if cells.values() == givens { Mode::Plain } else { Mode::Game };
        let mut board = Board { cells: Cells::blank(Size::CLASSIC), mode, ..Board::plain(givens) };
        Cell::all().for_each(|cell| board.cells[cell.into()] = cells[cell]);
        board
    }
}

impl From<&Grid> for ClassicCells {
    fn from(grid: &Grid) -> ClassicCells {
        ClassicCells::from_fn(|cell| Content::of(grid[cell]))
    }
}

impl Index<Cell> for ClassicCells {
    type Output = Content;

    fn index(&self, cell: Cell) -> &Content {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for ClassicCells {
    fn index_mut(&mut self, cell: Cell) -> &mut Content {
        &mut self.0[cell.index()]
    }
}
