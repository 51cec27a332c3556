//! The puzzles of a collection, for an outline and for folding.

use std::ops::Range;

use sudoku_engine::Cell;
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
    first_line: usize,
    pub(crate) first_cell: Point,
}

impl Heading {
    pub(crate) fn of(block: &Block) -> Heading {
        let token = block.layout().and_then(|layout| layout.token(Cell::new(0)));
        let span = token.map_or_else(|| block.anchor(), |token| token.span);
        Heading {
            title: block.title().filter(|title| !title.is_empty()).map(Box::from),
            first_line: block.lines.iter().position(|line| !line.trim().is_empty()).unwrap_or(0),
            first_cell: Point { line: span.line, byte: span.start },
        }
    }

    pub(crate) fn symbol(&self, index: usize, lines: Range<usize>) -> Symbol {
        let name =
            self.title.as_deref().map_or_else(|| format!("Puzzle {}", index + 1), str::to_owned);
        Symbol { name, lines: lines.start + self.first_line..lines.end }
    }
}
