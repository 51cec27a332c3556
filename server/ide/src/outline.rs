//! The puzzles of a collection, for an outline and for folding.

use std::ops::Range;

use sudoku_engine::variant::Cell;
use sudoku_syntax::{Block, Point};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbol {
    pub name: String,
    /// From its first line of text to the end of its grid.
    pub lines: Range<usize>,
}

/// What a document keeps of a puzzle's text, so that an outline needs no reading.
#[derive(Clone)]
pub(crate) struct Heading {
    title: Option<Box<str>>,
    first_line: u32,
    /// Its line and byte.
    first_cell: (u32, u32),
}

impl Heading {
    pub(crate) fn of(block: &Block) -> Heading {
        let token = block.layout().and_then(|layout| layout.token(Cell::at(0, 0)));
        let span = token.map_or_else(|| block.anchor(), |token| token.span);
        let first_line = block.lines.iter().position(|line| !line.trim().is_empty());
        Heading {
            title: block.title().filter(|title| !title.is_empty()).map(Box::from),
            first_line: first_line.unwrap_or(0) as u32,
            first_cell: (span.line as u32, span.start as u32),
        }
    }

    pub(crate) fn first_cell(&self) -> Point {
        Point { line: self.first_cell.0 as usize, byte: self.first_cell.1 as usize }
    }

    pub(crate) fn symbol(&self, index: usize, lines: Range<usize>) -> Symbol {
        let name =
            self.title.as_deref().map_or_else(|| format!("Puzzle {}", index + 1), str::to_owned);
        Symbol { name, lines: lines.start + self.first_line as usize..lines.end }
    }
}
