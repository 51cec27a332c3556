//! Random rules of any kind, and every Latin square that fits some givens.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::random::{self, Random};
use crate::variant::{Argument, Cell, Digit, Grid, Rule, RuleKind, Size};

/// A rule that parses. It may well be impossible.
pub(super) fn rule(kind: &RuleKind, size: Size, rng: &mut Random) -> Rule {
    let words: Vec<String> = kind.form.iter().map(|&form| argument(form, size, rng)).collect();
    Rule::parse(&format!("{} {}", kind.name, words.join(" ")), size).unwrap()
}

fn argument(form: Argument, size: Size, rng: &mut Random) -> String {
    let side = size.get();
    match form {
        Argument::OptionalNumber | Argument::OptionalWord(_) if rng.random() => String::new(),
        Argument::Number | Argument::OptionalNumber => {
            let most = *[side, 3 * side].choose(rng).unwrap();
            rng.random_range(0..=most).to_string()
        }
        Argument::Word(words) | Argument::OptionalWord(words) => {
            words.choose(rng).unwrap().to_string()
        }
        Argument::Digits => (0..rng.random_range(1..=4))
            .map(|_| Digit::from_index(rng.random_range(0..side)).to_char())
            .collect(),
        Argument::Cell => walk(1, size, rng),
        Argument::Edge => {
            let edges: Vec<[Cell; 2]> = size.edges().collect();
            let [a, b] = *edges.choose(rng).unwrap();
            if rng.random() { format!("{a} {b}") } else { format!("{b} {a}") }
        }
        Argument::Cells => walk(rng.random_range(1..=side), size, rng),
        Argument::Path(least) => walk(rng.random_range(least..=7), size, rng),
        Argument::Equation => {
            let (before, after) = *[(1, 1), (1, 2), (1, 3), (2, 2), (2, 7)].choose(rng).unwrap();
            format!("{} = {}", walk(before, size, rng), walk(after, size, rng))
        }
        Argument::Line => {
            format!("{}{}", ["r", "c"].choose(rng).unwrap(), rng.random_range(1..=side))
        }
        Argument::LineFromSide => {
            let sides = [("r", "left"), ("r", "right"), ("c", "top"), ("c", "bottom")];
            let (letter, from) = sides.choose(rng).unwrap();
            format!("{letter}{} {from}", rng.random_range(1..=side))
        }
        Argument::Map => {
            let mut map: Vec<char> =
                size.cells().iter().map(|c| Digit::from_index(c.row()).to_char()).collect();
            (0..2).for_each(|_| {
                map.swap(rng.random_range(0..side * side), rng.random_range(0..side * side))
            });
            map.into_iter().collect()
        }
    }
}

/// A king's walk, which may come back to a cell.
fn walk(length: usize, size: Size, rng: &mut Random) -> String {
    let mut cells = vec![random::pick(size.cells(), rng).unwrap()];
    while cells.len() < length {
        let step = (rng.random_range(-1..=1), rng.random_range(-1..=1));
        cells.extend(size.step(cells[cells.len() - 1], step).filter(|_| step != (0, 0)));
    }
    cells.iter().map(|cell| format!("{cell} ")).collect()
}

/// Up to `most` ways to fill `grid` with no repeat in a row or column, in a random order.
pub(super) fn latin_squares(grid: &Grid, most: usize, rng: &mut Random) -> Vec<Grid> {
    let size = grid.size();
    let Some(cell) = (size.cells() - grid.filled()).first() else { return vec![*grid] };
    let seen = (size.row(cell.row()) | size.column(cell.column())).iter().filter_map(|c| grid[c]);
    let mut squares = Vec::new();
    for digit in random::shuffled(size.digits() - seen.collect(), rng) {
        if squares.len() < most {
            let mut next = *grid;
            next[cell] = Some(digit);
            squares.extend(latin_squares(&next, most - squares.len(), rng));
        }
    }
    squares
}
