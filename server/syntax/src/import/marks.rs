//! Grids of candidate runs: forum pencil-mark grids SudoCue's .sdx, and lines of candidates.

use std::ops::Range;

use sudoku_engine::{CELLS, Cell, Digit, DigitSet, Grid, SIZE};

use super::{Layer, LayerKind};
use crate::chars::{self, is_bar, is_space};
use crate::import::ClassicCells;
use crate::read::{Parsed, Window};
use crate::{Body, Content, Span, SyntaxError};

#[derive(Clone, Copy, PartialEq)]
enum Word {
    Blank,
    /// A digit with nothing to say whether it was given.
    Lone(DigitSet),
    /// `<3>`
    Given(DigitSet),
    /// `u5`, `+5` or `*5*`
    Entry(DigitSet),
    /// `127`, or `(5)` for a last candidate
    Candidates(DigitSet),
}

/// A word's bytes in its line, and what it is if it can be read.
type Piece = (Range<usize>, Option<Word>);

/// Whether the line is about nine runs with several candidates among them, even if one is spoilt.
pub(crate) fn is_meant_as_row(line: &str) -> bool {
    let is_comment = line
        .trim_start_matches(is_space)
        .strip_prefix(['#', ';', '/', '%'])
        .is_some_and(|rest| !rest.starts_with(|c| chars::digit(c).is_some()));
    if is_comment || !has_run(line) {
        return false;
    }
    let pieces = pieces(line, SIZE);
    let spoilt = pieces.iter().filter(|piece| piece.1.is_none()).count();
    let runs = pieces.iter().filter(|piece| piece.1.is_some_and(Word::is_run)).count();
    pieces.len().abs_diff(SIZE) <= 1
        && (spoilt == 0 && runs > 0 && pieces.len() == SIZE || spoilt <= 1 && runs > 2)
}

/// `None` unless these lines are clearly a grid of this kind, and not plain rows with a slip.
pub(crate) fn read(window: &Window<'_>, numbers: &[usize], end: usize) -> Option<Parsed> {
    // Most grids can be told at a glance to have neither runs nor marks.
    let is_plain = |line: &str| !line.contains(['u', '+', '*', '<', '(']) && !has_run(line);
    if numbers.iter().all(|&number| is_plain(window.seen(number))) {
        return None;
    }
    let rows: Vec<_> = numbers.iter().map(|&number| pieces(window.seen(number), SIZE)).collect();
    let is_whole =
        |row: &Vec<Piece>| row.len() == SIZE && row.iter().all(|piece| piece.1.is_some());
    let words: Vec<Word> =
        rows.iter().filter(|row| is_whole(row)).flatten().flat_map(|p| p.1).collect();
    let count = |test: fn(Word) -> bool| words.iter().filter(|&&word| test(word)).count();
    let is_marked = count(|word| match word {
        Word::Candidates(digits) => digits.len() == 1,
        word => matches!(word, Word::Given(_) | Word::Entry(_)),
    }) > 0;
    let has_runs = count(Word::is_run) > count(|word| word == Word::Blank).max(1);
    if rows.len() == SIZE && words.len() == CELLS && (is_marked || has_runs) {
        return Some(Parsed::of_layer("a pencil-mark grid", layer(&words), end));
    }
    (has_runs && count(Word::is_run) > SIZE).then_some(())?;
    let mut parsed = Parsed::new(Body::Unreadable, end);
    for (index, row) in rows.iter().enumerate().take(SIZE).filter(|(_, row)| !is_whole(row)) {
        let (number, line) = (numbers[index], window.seen(numbers[index]));
        parsed.errors.push(match row.iter().position(|piece| piece.1.is_none()) {
            Some(column) => {
                let bytes = row[column].0.clone();
                let message = spoilt(index * SIZE + column.min(SIZE - 1), &line[bytes.clone()]);
                SyntaxError::new(Span::new(number, bytes), message)
            }
            None => {
                let message = format!(
                    "Row {} has {}, 9 expected",
                    index + 1,
                    chars::counted(row.len(), "cell")
                );
                SyntaxError::new(Span::trimmed(number, line), message)
            }
        });
    }
    Some(parsed)
}

/// A whole grid of candidates on one line: 81 runs, or 729 characters with a place for each digit.
pub(crate) fn read_line(line: &str) -> Option<Result<Layer, (Range<usize>, String)>> {
    (line.len() > 2 * CELLS).then_some(())?;
    let mut runs =
        chars::split(line, 0..line.len(), |c| !c.is_ascii() || !chars::is_cell(c)).into_iter();
    let pieces = match runs.find(|run| run.len() == CELLS * SIZE) {
        Some(run) => {
            let cells = run.step_by(SIZE).map(|at| at..at + SIZE);
            cells.map(|bytes| (bytes.clone(), in_places(&line[bytes]))).collect()
        }
        None => pieces(line, CELLS),
    };
    let runs = pieces.iter().filter(|piece| piece.1.is_some_and(Word::is_run)).count();
    (pieces.len() == CELLS && runs > SIZE).then_some(())?;
    let word = |(index, (bytes, word)): (usize, Piece)| {
        word.ok_or_else(|| (bytes.clone(), spoilt(index, &line[bytes])))
    };
    let words: Result<Vec<_>, _> = pieces.into_iter().enumerate().map(word).collect();
    Some(words.map(|words| layer(&words)))
}

impl Word {
    fn is_run(self) -> bool {
        matches!(self, Word::Candidates(digits) if digits.len() > 1)
    }
}

fn spoilt(index: usize, text: &str) -> String {
    let (cell, text) = (Cell::new(index), text.escape_debug());
    format!("{cell} cannot be read: `{text}` is not a digit, or candidates in rising order")
}

fn has_run(line: &str) -> bool {
    line.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_digit))
}

fn layer(words: &[Word]) -> Layer {
    let givens_are_marked = words.iter().any(|word| matches!(word, Word::Given(_)));
    let word = |cell: Cell| match words[cell.index()] {
        Word::Lone(digit) if givens_are_marked => Word::Candidates(digit),
        Word::Lone(digit) => Word::Given(digit),
        word => word,
    };
    let givens = Grid::from_fn(|cell| match word(cell) {
        Word::Given(digit) => digit.single(),
        _ => None,
    });
    let cells = ClassicCells::from_fn(|cell| match word(cell) {
        Word::Blank => Content::BLANK,
        Word::Candidates(digits) => Content::noted(digits),
        Word::Lone(digit) | Word::Given(digit) | Word::Entry(digit) => Content::of(digit.single()),
    });
    Layer::of_cells(&cells).with_givens(givens).with_kind(LayerKind::Marks)
}

/// The words of a line that is due to have `count` cells, less its frame, labels and remark.
fn pieces(line: &str, count: usize) -> Vec<Piece> {
    let is_gap = |c| is_space(c) || is_bar(c) || c == ':' || c == ',' && count == CELLS;
    let mut pieces: Vec<Piece> = Vec::new();
    // A row label, a frame, or a mark that a post has set beside a cell.
    let mut beside = Vec::new();
    for bytes in chars::split(line, chars::untagged(line), is_gap) {
        let text = &line[bytes.clone()];
        match word(text).or_else(|| in_places(text)) {
            _ if text.is_empty() => {}
            None if pieces.len() >= count => break,
            None if text.len() <= 2 && !text.contains(['[', '{']) && !has_run(text) => {
                beside.extend((text != "*" && !pieces.is_empty()).then_some((bytes, None)));
            }
            word => pieces.push((bytes, word)),
        }
    }
    // If a cell is missing, such a mark stands in its place.
    if pieces.len() + 1 == count && beside.len() == 1 {
        pieces.append(&mut beside);
        pieces.sort_by_key(|piece| piece.0.start);
    }
    pieces
}

/// Nine characters such as `12.4....9`, where each digit has its own place.
fn in_places(text: &str) -> Option<Word> {
    let fits = |(c, digit): (char, Digit)| chars::is_blank(c) || chars::digit(c) == Some(digit);
    (text.len() == SIZE && text.chars().zip(DigitSet::ALL).all(fits)).then_some(())?;
    match chars::digits(text) {
        DigitSet::EMPTY => None,
        digits if digits.len() == 1 => Some(Word::Lone(digits)),
        digits => Some(Word::Candidates(digits)),
    }
}

fn word(text: &str) -> Option<Word> {
    let digits = chars::digits(text);
    let count = text.matches(|c| chars::digit(c).is_some()).count();
    if count != digits.len() || text.contains(['[', '{', ',']) || text.len() > count + 4 {
        return None;
    }
    let is_row_label = text.starts_with(['r', 'R']) && count == 1;
    let is_ascending =
        text.chars().filter_map(chars::digit).is_sorted() || text.contains(['-', '+']);
    // Posts put labels among the digits, but a blank there stands for a digit that is unknown.
    let has_hole = text.trim_matches(|c| chars::digit(c).is_none()).contains(['x', 'X', '?']);
    match text.as_bytes() {
        b"." | b"0" => Some(Word::Blank),
        _ if has_hole => None,
        _ if count == 0 || is_row_label || !is_ascending || text.contains(['.', '0', '_']) => None,
        [b'<', _, b'>'] => Some(Word::Given(digits)),
        [b'u' | b'+', _] | [b'*', _, b'*'] => Some(Word::Entry(digits)),
        [b'(', _, b')'] => Some(Word::Candidates(digits)),
        _ if count == 1 => Some(Word::Lone(digits)),
        _ => Some(Word::Candidates(digits)),
    }
}
