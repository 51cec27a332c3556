//! Grids that are recognised only to be refused by name.

use super::kind::Kind;
use super::{Parsed, Window, row};
use crate::chars::{self, is_blank, is_separator};
use crate::{Span, limits};

const SIZES: [usize; 6] = [4, 6, 8, 12, 16, 25];

pub(super) fn read(window: &mut Window<'_>, start: usize) -> Option<Parsed> {
    let (end, cause) = other_size(window, start).or_else(|| triples(window, start))?;
    let span = Span::trimmed(start, window.seen(start));
    Some(Parsed::unreadable(end, span, format!("Cannot read the puzzle: {cause}")))
}

/// A row of a larger grid, whose letters would otherwise make it prose.
pub(super) fn is_wide_row(text: &str) -> bool {
    let is_symbol = |c| matches!(c, 'A'..='P' | 'a'..='g') || chars::is_cell(c);
    let symbols = text.chars().filter(|&c| !is_separator(c));
    symbols.clone().all(is_symbol) && matches!(symbols.count(), 12 | 16 | 25)
}

/// As many rows of some size as that size, or one more for a line that lists the symbols.
fn other_size(window: &mut Window<'_>, start: usize) -> Option<(usize, String)> {
    let mut sizes = SIZES.to_vec();
    let (mut rows, mut end) = (0, start);
    for line in start..start + limits::LOOKAHEAD {
        match window.kind(line) {
            Some(Kind::Rule) if end == line => end += 1,
            Some(Kind::Blank) if sizes.contains(&rows) && rows != 4 && rows < 12 => break,
            Some(Kind::Blank | Kind::Rule) => {}
            Some(Kind::Row(super::kind::Doubt::Rule(_))) => end = line + 1,
            Some(Kind::Row(_) | Kind::Line) => {
                let breadths = breadths(window.seen(line));
                if rows == 4 && sizes.contains(&4) && end < line {
                    break;
                }
                // A row of another breadth right below: these were the short rows of a 9×9 grid.
                if !sizes.iter().any(|size| breadths.contains(size)) {
                    (end < line).then_some(())?;
                    break;
                }
                sizes.retain(|size| breadths.contains(size));
                (rows, end) = (rows + 1, line + 1);
            }
            _ => break,
        }
    }
    let size = sizes.into_iter().find(|&size| rows == size || size > 9 && rows > size)?;
    Some((end, chars::other_size(size)))
}

/// A row's number of symbols, of words, and of fields.
fn breadths(line: &str) -> [usize; 3] {
    let text = &line[..row::comment_start(line)];
    let symbols = text.chars().filter(|&c| !is_separator(c)).count();
    let words = text.split(is_separator).filter(|word| !word.is_empty());
    let words = if words.clone().all(|word| word.len() <= 2) { words.count() } else { 0 };
    let fields = text.split([',', ';', '\t']).count();
    if symbols == 9 && fields == 1 || fields == 9 { [9; 3] } else { [symbols, words, fields] }
}

/// Lines of three numbers, perhaps after a size and a count.
fn triples(window: &mut Window<'_>, start: usize) -> Option<(usize, String)> {
    let mut numbers = |line: usize| {
        let words = window.get(line)?.split(is_separator).filter(|word| !word.is_empty());
        let is_number = |word: &str| {
            word.len() <= 2 && word.chars().all(|c| c == '0' || !is_blank(c) && c.is_ascii_digit())
        };
        words.clone().all(is_number).then(|| words.count())
    };
    let first = (start..start + 3).find(|&line| !matches!(numbers(line), Some(1 | 2)))?;
    let count =
        (first..first + limits::LOOKAHEAD - 3).take_while(|&line| numbers(line) == Some(3)).count();
    let cause = "these are coordinate triples, which do not say whether rows or columns come \
                 first; write the puzzle as a grid";
    (count > 9).then(|| (first + count, cause.to_owned()))
}
