//! A mask of the givens that is written in words, such as `true false` or `TFF`.

use sudoku_engine::{CELLS, Cell, SIZE};

use super::Layer;
use crate::chars::is_separator;
use crate::read::{Parsed, Window};

pub(crate) fn read(window: &mut Window<'_>, start: usize) -> Option<Parsed> {
    let (mut flags, mut end) = (Vec::new(), start);
    while flags.len() < CELLS {
        flags.extend(row(window.get(end)?)?);
        end += 1;
    }
    let mask = Layer::mask(Cell::all().filter(|cell| flags[cell.index()]).collect());
    (flags.len() == CELLS).then(|| Parsed::of_layer("a mask of givens", mask, end))
}

pub(crate) fn flag(word: &str) -> Option<bool> {
    let is_any = |words: [&str; 4]| words.iter().any(|known| word.eq_ignore_ascii_case(known));
    let is_yes = is_any(["true", "t", "yes", "y"]);
    (is_yes || is_any(["false", "f", "no", "n"])).then_some(is_yes)
}

fn row(line: &str) -> Option<Vec<bool>> {
    let mut flags = Vec::new();
    for word in line.split(is_separator) {
        match flag(word) {
            Some(flag) => flags.push(flag),
            None => {
                let letters = word.split_inclusive(|_| true).map(flag);
                flags.extend(letters.collect::<Option<Vec<_>>>()?);
            }
        }
    }
    matches!(flags.len(), SIZE | CELLS).then_some(flags)
}
