//! Grids of candidate runs: forum pencil-mark grids and SudoCue's .sdx.

use sudoku_engine::{Cell, DigitSet, Grid, SIZE};

use crate::chars::{self, is_bar, is_space};
use crate::{Board, Cells, Content, Import};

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

/// Whether the line is nine runs, some of them candidates.
pub(crate) fn is_row(line: &str) -> bool {
    words(line).is_some_and(|words| words.iter().any(|word| matches!(word, Word::Candidates(_))))
}

/// `None` unless the nine lines are clearly a grid of this kind, and not plain rows with a slip.
pub(crate) fn read(lines: &[&str]) -> Option<Import> {
    // Most grids can be told at a glance to have neither runs nor marks.
    let is_plain = |line: &&str| {
        !line.contains(['u', '+', '*', '<', '('])
            && !line.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_digit))
    };
    if lines.iter().all(is_plain) {
        return None;
    }
    let rows: Vec<Vec<Word>> = lines.iter().map(|line| words(line)).collect::<Option<_>>()?;
    let words = rows.concat();
    let count = |test: fn(&Word) -> bool| words.iter().filter(|&word| test(word)).count();
    let runs = count(|word| matches!(word, Word::Candidates(digits) if digits.len() > 1));
    let is_marked = count(|word| match word {
        Word::Candidates(digits) => digits.len() == 1,
        word => matches!(word, Word::Given(_) | Word::Entry(_)),
    }) > 0;
    if rows.len() != SIZE || !is_marked && runs <= count(|&word| word == Word::Blank).max(1) {
        return None;
    }
    let givens_are_marked = count(|word| matches!(word, Word::Given(_))) > 0;
    let word = |cell: Cell| match words[cell.index()] {
        Word::Lone(digit) if givens_are_marked => Word::Candidates(digit),
        Word::Lone(digit) => Word::Given(digit),
        word => word,
    };
    let givens = Grid::from_fn(|cell| match word(cell) {
        Word::Given(digit) => digit.single(),
        _ => None,
    });
    let cells = Cells::from_fn(|cell| match word(cell) {
        Word::Blank => Content::BLANK,
        Word::Candidates(digits) => Content::noted(digits),
        Word::Lone(digit) | Word::Given(digit) | Word::Entry(digit) => Content::of(digit.single()),
    });
    Some(Import {
        format: "a pencil-mark grid",
        boards: vec![Ok(Board::in_progress(givens, cells))],
    })
}

fn words(line: &str) -> Option<Vec<Word>> {
    let mut words = Vec::with_capacity(SIZE);
    for text in line.split(|c| is_space(c) || is_bar(c) || c == ':').filter(|text| !text.is_empty())
    {
        match word(text) {
            Some(word) => words.push(word),
            None if words.len() == SIZE => break,
            // A row label, or a mark that a post has set beside a cell.
            None if text.len() <= 2 && !text.contains(['[', '{']) => {}
            None => return None,
        }
    }
    (words.len() == SIZE).then_some(words)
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
    match text.as_bytes() {
        b"." | b"0" => Some(Word::Blank),
        _ if count == 0 || is_row_label || !is_ascending || text.contains(['.', '0', '_']) => None,
        [b'<', _, b'>'] => Some(Word::Given(digits)),
        [b'u' | b'+', _] | [b'*', _, b'*'] => Some(Word::Entry(digits)),
        [b'(', _, b')'] => Some(Word::Candidates(digits)),
        _ if count == 1 => Some(Word::Lone(digits)),
        _ => Some(Word::Candidates(digits)),
    }
}
