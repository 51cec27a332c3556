//! Links to Sudoku Exchange and SudokuWiki.

use sudoku_engine::{CELLS, Digit, DigitSet, Grid};

use crate::import::ClassicCells;
use crate::{Board, Content, chars};

pub(super) fn is_link(text: &str) -> bool {
    parameter(text, "bd").is_some()
        || parameter(text, "s")
            .is_some_and(|value| value.len() >= 17 || text.contains("sudokuexchange"))
}

pub(super) fn read(text: &str) -> Result<Board, String> {
    let page = text.split('?').next().unwrap_or_default().to_lowercase();
    let pages = [
        ("killer", "killer"),
        ("jigsaw", "jigsaw"),
        ("sudokux", "diagonal"),
        ("windoku", "windoku"),
        ("colour", "colour"),
    ];
    if let Some((_, variant)) = pages.iter().find(|(word, _)| page.contains(word)) {
        return Err(chars::other_variant(variant));
    }
    match (parameter(text, "bd"), parameter(text, "s")) {
        (Some(value), _) => match value.strip_prefix("S9B") {
            Some(pairs) => wiki(pairs, 36, s9b_cell),
            None if value.len() == 2 * CELLS => wiki(value, 32, packed_cell),
            None => chars::grid(value).map(Board::plain),
        },
        (None, Some(value)) if value.chars().all(|c| c == '.' || c.is_ascii_digit()) => {
            chars::grid(value).map(Board::plain)
        }
        (None, Some(value)) => exchange(value).map(Board::plain),
        (None, None) => Err("it holds no puzzle".to_owned()),
    }
}

fn parameter<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let (_, query) = text.split_once('?')?;
    let value = query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))?;
    value.split(|c: char| !c.is_alphanumeric() && !chars::is_cell(c)).next()
}

/// Each character is a number below 60: its units are a cell, its tens the blanks that follow.
fn exchange(value: &str) -> Result<Grid, String> {
    let mut cells = String::new();
    for c in value.chars() {
        let number = match c {
            '0'..='9' | 'A'..='Z' => c.to_digit(36),
            'a'..='x' => c.to_digit(36).map(|number| number + 26),
            _ => None,
        };
        let number = number.ok_or_else(|| chars::not_a_cell(c))?;
        cells.extend(char::from_digit(number % 10, 10));
        cells.extend(std::iter::repeat_n('0', number as usize / 10));
    }
    chars::grid(&cells)
}

/// Two characters a cell. `decode` gives its content, and whether that is a given.
fn wiki(
    pairs: &str,
    radix: u32,
    decode: fn(u16) -> Option<(Content, bool)>,
) -> Result<Board, String> {
    if pairs.len() != 2 * CELLS {
        return Err(format!("{} characters, {} expected", pairs.len(), 2 * CELLS));
    }
    let cell = |index: usize| {
        let number = u16::from_str_radix(pairs.get(2 * index..2 * index + 2)?, radix).ok()?;
        decode(number)
    };
    let decoded: Vec<_> = (0..CELLS)
        .map(|index| cell(index).ok_or_else(|| format!("cell {} is not valid", index + 1)))
        .collect::<Result<_, _>>()?;
    let cells = ClassicCells::from_fn(|cell| decoded[cell.index()].0);
    let givens = Grid::from_fn(|cell| cells[cell].value.filter(|_| decoded[cell.index()].1));
    Ok(Board::in_progress(givens, cells))
}

fn s9b_cell(number: u16) -> Option<(Content, bool)> {
    match number {
        0..=9 => Some((Content::of(Digit::new(number as u8)), true)),
        10..=18 => Some((Content::of(Digit::new(number as u8 - 9)), false)),
        19..=529 => Some((Content::noted(DigitSet::from_bits(number - 18)), false)),
        _ => None,
    }
}

/// The lowest bit marks a given, and the rest are digits. A lone digit is taken as placed.
fn packed_cell(number: u16) -> Option<(Content, bool)> {
    let digits = DigitSet::from_bits(number >> 1);
    let content = digits.single().map_or(Content::noted(digits), |digit| Content::of(Some(digit)));
    Some((content, number & 1 == 1))
}
