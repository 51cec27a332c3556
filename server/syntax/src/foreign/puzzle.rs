//! What the formats of this module hold.

use sudoku_engine::variant::{Grid, Variant};

use crate::{Board, limits};

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub variant: Variant,
    pub givens: Grid,
    pub title: String,
    pub author: String,
    /// The setter's own words for the rules.
    pub prose: String,
    /// The names of rules that cannot be checked. None of them reads as a rule of ours.
    pub unchecked: Vec<String>,
}

impl Puzzle {
    pub fn new(variant: Variant, givens: Grid) -> Puzzle {
        let (title, author, prose, unchecked) = Default::default();
        Puzzle { variant, givens, title, author, prose, unchecked }
    }
}

impl From<Puzzle> for Board {
    fn from(puzzle: Puzzle) -> Board {
        let mut board = Board::of(puzzle.variant, puzzle.givens);
        let unchecked = puzzle.unchecked.join("; ");
        for (key, text) in [
            ("title", puzzle.title),
            ("author", puzzle.author),
            ("ruleset", puzzle.prose),
            ("rule", unchecked),
        ] {
            board.add_header(
                key,
                &text[..text.floor_char_boundary(limits::LINE / 2 - key.len() - 1)],
            );
        }
        board
    }
}

impl From<&Board> for Puzzle {
    fn from(board: &Board) -> Puzzle {
        let header = |key| board.header(key).unwrap_or_default().to_owned();
        Puzzle {
            title: board.title().unwrap_or_default(),
            author: header("author"),
            prose: header("ruleset"),
            unchecked: board.unchecked_rules().map(str::to_owned).collect(),
            ..Puzzle::new(board.variant.clone(), board.givens)
        }
    }
}
