//! The text of the Interactive Sudoku Solver: items such as `.Cage~7~R1C1~R1C2`, on one line.

mod general;
mod pair;
mod read;
mod write;

use sudoku_engine::variant::{Cell, Size};

pub(crate) use self::read::read;
pub(crate) use self::write::write;

/// Items with no arguments, and our rule for each.
const BARE: [(&str, &str); 4] = [
    ("AntiKnight", "anti-knight"),
    ("AntiKing", "anti-king"),
    ("AntiConsecutive", "non-consecutive"),
    ("StrictXV", "negative xv"),
];

/// Items that are a line: our rule, and the fewest cells that mean something.
const LINES: [(&str, &str, usize); 8] = [
    ("Thermo", "thermo", 2),
    ("Renban", "renban", 2),
    ("Palindrome", "palindrome", 2),
    ("Between", "between", 3),
    ("RegionSumLine", "region-sum", 2),
    ("Entropic", "entropic", 2),
    ("Zipper", "zipper", 3),
    ("DoubleArrow", "double-arrow", 3),
];

/// Items that bind any two of their cells that share a side, and our rule for each.
const EDGES: [(&str, &str); 5] = [
    ("WhiteDot", "white-dot"),
    ("BlackDot", "black-dot"),
    ("X", "x"),
    ("V", "v"),
    ("GreaterThan", "greater"),
];

/// Whether the line is such text, or a link to the solver.
pub(super) fn is_puzzle(text: &str) -> bool {
    let is_bare = |item: &str| {
        BARE.iter().any(|bare| bare.0 == item)
            || ["Windoku", "DisjointSets", "NoBoxes", "StrictKropki"].contains(&item)
    };
    let is_item = |item: &str| match item.split_once('~') {
        Some(("", arguments)) => arguments.starts_with(['R', 'r']) && arguments.contains('_'),
        Some((name, _)) => {
            name.starts_with(|c: char| c.is_ascii_uppercase())
                && name.chars().all(|c| c.is_ascii_alphabetic())
        }
        None => is_bare(item),
    };
    is_link(text) || text.starts_with('.') && text.split('.').any(is_item)
}

fn is_link(text: &str) -> bool {
    text.starts_with("http") && text.contains("Interactive-Sudoku-Solver")
}

/// The cells of the little killer that starts at `start`. Its edge gives its direction.
fn little_killer(start: Cell, size: Size) -> Vec<Cell> {
    let step = match (start.row(), start.column()) {
        (_, 0) => (1, 1),
        (0, _) => (1, -1),
        (row, _) if row == size.get() - 1 => (-1, 1),
        _ => (-1, -1),
    };
    std::iter::successors(Some(start), |&cell| size.step(cell, step)).collect()
}
