//! What the formats of this module hold.

use sudoku_engine::variant::{Grid, Variant};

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
