//! One grid of a file, before it is known whether it is a puzzle or a part of one.

use std::sync::Arc;

use sudoku_engine::{CELLS, Cell, CellSet, Digit, Grid, SIZE};

use super::Role;
use crate::board::one_line;
use crate::import::ClassicCells;
use crate::{Board, Content, Mode};

/// A document can hold 200,000 of these, so it is a sixth of the size of a [`Board`].
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layer {
    pub(crate) values: Grid,
    pub(crate) kind: LayerKind,
    pub(crate) role: Role,
    extra: Option<Box<Extra>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LayerKind {
    Digits,
    /// Yes or no for each cell, with a 1 for yes.
    Mask,
    /// Candidates, where a lone one may be a given, an entry or a note.
    Marks,
}

/// What few grids have.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Extra {
    /// If they are not all the values.
    pub(crate) givens: Option<Grid>,
    pub(crate) notes: Vec<(Cell, Content)>,
    pub(crate) mode: Option<Mode>,
    /// Shared, since each puzzle of a collection gets the collection's.
    pub(crate) headers: Vec<(Arc<str>, Arc<str>)>,
    pub(crate) comments: Vec<String>,
    /// The whole of a puzzle that is not classic. The layer's own cells are then blank.
    variant_board: Option<Box<Board>>,
}

static NO_EXTRA: Extra = Extra {
    givens: None,
    notes: Vec::new(),
    mode: None,
    headers: Vec::new(),
    comments: Vec::new(),
    variant_board: None,
};

impl Layer {
    /// More ones than a puzzle can hold, and no other digit, are a mask.
    pub(crate) fn new(values: Grid) -> Layer {
        let ones = values.cells_with(Digit::from_index(0));
        let is_mask = (SIZE + 1..CELLS).contains(&ones.len()) && ones == values.filled();
        let kind = if is_mask { LayerKind::Mask } else { LayerKind::Digits };
        Layer { values, kind, role: Role::Unknown, extra: None }
    }

    pub(crate) fn mask(cells: CellSet) -> Layer {
        let values = Grid::from_fn(|cell| cells.contains(cell).then(|| Digit::from_index(0)));
        Layer { kind: LayerKind::Mask, ..Layer::new(values) }
    }

    pub(crate) fn of_cells(cells: &ClassicCells) -> Layer {
        let mut layer = Layer::new(cells.values());
        if cells.has_notes() {
            let noted = Cell::all().filter(|&cell| cells[cell].has_notes());
            layer.extra_mut().notes = noted.map(|cell| (cell, cells[cell])).collect();
        }
        layer
    }

    /// A board that says itself which digits are given.
    pub(crate) fn whole(board: Board) -> Layer {
        let Some(givens) = board.classic_givens() else {
            let mut layer = Layer::new(Grid::EMPTY).with_role(Role::Whole);
            layer.extra_mut().variant_board = Some(Box::new(board));
            return layer;
        };
        let mut layer = Layer::of_cells(&ClassicCells::of(&board.cells)).with_givens(givens);
        board.headers.iter().for_each(|(key, value)| layer.add_header(&header(key, value)));
        if board.mode != Mode::Plain {
            layer.extra_mut().mode = Some(board.mode);
        }
        Layer { kind: LayerKind::Digits, role: Role::Whole, ..layer }
    }

    pub(crate) fn with_kind(self, kind: LayerKind) -> Layer {
        Layer { kind, ..self }
    }

    pub(crate) fn with_role(self, role: Role) -> Layer {
        Layer { role, ..self }
    }

    pub(crate) fn with_givens(mut self, givens: Grid) -> Layer {
        if givens != self.givens() {
            self.extra_mut().givens = (givens != self.values).then_some(givens);
        }
        self
    }

    pub(crate) fn givens(&self) -> Grid {
        self.extra().givens.unwrap_or(self.values)
    }

    /// Whether it has neither entries nor notes.
    pub(crate) fn is_plain(&self) -> bool {
        self.extra().givens.is_none() && self.extra().notes.is_empty()
    }

    pub(crate) fn extra(&self) -> &Extra {
        self.extra.as_deref().unwrap_or(&NO_EXTRA)
    }

    pub(crate) fn extra_mut(&mut self) -> &mut Extra {
        self.extra.get_or_insert_default()
    }

    /// Adds a header, unless there is one with its key or the value is empty.
    pub(crate) fn add_header(&mut self, header: &(Arc<str>, Arc<str>)) {
        let is_new = !self.extra().headers.iter().any(|old| old.0.eq_ignore_ascii_case(&header.0));
        if is_new && !header.1.is_empty() {
            let headers = &mut self.extra_mut().headers;
            headers.reserve_exact(1);
            headers.push(header.clone());
        }
    }

    pub(crate) fn cells(&self) -> ClassicCells {
        let mut cells = ClassicCells::from(&self.values);
        self.extra().notes.iter().for_each(|&(cell, notes)| cells[cell] = notes);
        cells
    }

    pub(crate) fn board(&self) -> Board {
        let Extra { mode, headers, comments, variant_board, .. } = self.extra();
        if let Some(mut board) = variant_board.as_deref().cloned() {
            headers.iter().for_each(|(key, value)| board.add_header(key, value));
            return board;
        }
        let board = Board::in_progress(self.givens(), self.cells());
        Board {
            mode: mode.filter(|_| board.mode == Mode::Plain).unwrap_or(board.mode),
            headers: headers.iter().map(|(k, value)| (k.to_string(), value.to_string())).collect(),
            comments: comments.clone(),
            ..board
        }
    }
}

pub(crate) fn header(key: &str, value: &str) -> (Arc<str>, Arc<str>) {
    (key.into(), one_line(value).into())
}
