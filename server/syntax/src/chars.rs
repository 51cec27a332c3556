//! What each character can mean in a grid.

use std::ops::Range;

use sudoku_engine::variant::MAX_SIZE;
use sudoku_engine::{CELLS, Digit, DigitSet, Grid};

/// The ASCII character that `c` stands for, or `c`.
#[inline]
pub(crate) fn plain(c: char) -> char {
    if matches!(c, ' ' | '"'..='~') { c } else { plain_of_rare(c) }
}

fn plain_of_rare(c: char) -> char {
    match c {
        '\t' => c,
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' => ' ',
        _ if c.is_whitespace() => ' ',
        '!' | '¦' | '‖' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' => {
            '|'
        }
        _ if c.is_ascii() => c,
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '☐' | '○' | '◦' | '〇' => '.',
        '‐'..='―' | '−' => '-',
        '“' | '”' => '"',
        '×' => 'x',
        _ => c,
    }
}

#[inline]
pub(crate) fn is_space(c: char) -> bool {
    matches!(plain(c), ' ' | '\t')
}

#[inline]
pub(crate) fn is_bar(c: char) -> bool {
    plain(c) == '|'
}

#[inline]
pub(crate) fn digit(c: char) -> Option<Digit> {
    Digit::from_char(plain(c))
}

#[inline]
pub(crate) fn is_blank(c: char) -> bool {
    matches!(plain(c), '.' | '0' | '_' | '-' | '*' | 'x' | 'X' | '?')
}

#[inline]
pub(crate) fn is_cell(c: char) -> bool {
    digit(c).is_some() || is_blank(c)
}

/// What may stand between cells.
#[inline]
pub(crate) fn is_separator(c: char) -> bool {
    matches!(plain(c), ' ' | '\t' | '|' | ',' | ';' | ':' | '+' | '/' | '&' | '>' | '"' | '\'')
        || is_box_drawing(c)
}

/// What a rule is drawn with.
pub(crate) fn is_stroke(c: char) -> bool {
    matches!(plain(c), '-' | '=' | '_' | '~' | '*' | '+' | '¯' | '‾' | '`')
        || is_box_drawing(c) && !is_bar(c)
}

fn is_box_drawing(c: char) -> bool {
    ('\u{2500}'..='\u{259f}').contains(&c)
}

/// Whether `name` is spelled as a header's key is.
pub(crate) fn is_key(name: &str) -> bool {
    name.starts_with(char::is_alphabetic)
        && name.chars().all(|c| c.is_alphanumeric() || matches!(c, ' ' | '-' | '_'))
}

/// `range` without the spaces at its ends.
pub(crate) fn trim(text: &str, range: Range<usize>) -> Range<usize> {
    let end = range.start + text[range.clone()].trim_end_matches(is_space).len();
    end - text[range.start..end].trim_start_matches(is_space).len()..end
}

/// The pieces of `text[range]` between separators, empty ones too.
pub(crate) fn split(
    text: &str,
    range: Range<usize>,
    is_separator: impl Fn(char) -> bool,
) -> Vec<Range<usize>> {
    let mut pieces = Vec::new();
    let mut start = range.start;
    for (offset, c) in text[range.clone()].char_indices().filter(|&(_, c)| is_separator(c)) {
        pieces.push(start..range.start + offset);
        start = range.start + offset + c.len_utf8();
    }
    pieces.push(start..range.end);
    pieces
}

pub(crate) fn digits(text: &str) -> DigitSet {
    text.chars().filter_map(digit).collect()
}

/// Reads exactly 81 digits and blanks, or says what is wrong.
pub(crate) fn grid(text: &str) -> Result<Grid, String> {
    if let Some(c) = text.chars().find(|&c| !is_cell(c)) {
        return Err(not_a_cell(c));
    }
    match text.chars().count() {
        CELLS => {
            let mut chars = text.chars();
            Ok(Grid::from_fn(|_| chars.next().and_then(digit)))
        }
        count => Err(wrong_cell_count(count)),
    }
}

pub(crate) fn not_a_cell(c: char) -> String {
    not_a_cell_word(c.encode_utf8(&mut [0; 4]))
}

pub(crate) fn not_a_cell_word(word: &str) -> String {
    if word.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        return "the file is not in UTF-8; save it in that encoding".to_owned();
    }
    format!("`{}` is not a digit or a blank", word[..word.floor_char_boundary(40)].escape_debug())
}

/// A message as the cause within another.
pub(crate) fn uncapitalised(message: &str) -> String {
    let mut letters = message.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

/// The part of a line inside the tags that a forum or LaTeX puts around a grid.
pub(crate) fn untagged(line: &str) -> Range<usize> {
    const TAGS: [[&str; 2]; 4] = [
        ["[code]", "[/code]"],
        ["[pre]", "[/pre]"],
        ["\\begin{sudoku}", "\\end{sudoku}"],
        ["\\begin{sudoku-block}", "\\end{sudoku-block}"],
    ];
    let (mut inner, text) = (0..line.len(), trim(line, 0..line.len()));
    let is_at = |at: usize, tag: &str| {
        line.get(at..at + tag.len()).is_some_and(|text| text.eq_ignore_ascii_case(tag))
    };
    for [open, close] in TAGS {
        if is_at(text.start, open) {
            inner.start = text.start + open.len();
        }
        if text.len() >= close.len() && is_at(text.end - close.len(), close) {
            inner.end = text.end - close.len();
        }
    }
    inner
}

/// Whether a remark is only such tags, and perhaps a rule of the frame.
pub(crate) fn is_markup(remark: &str) -> bool {
    let inner = &remark[untagged(remark)];
    inner.len() < remark.len() && !inner.contains(char::is_alphanumeric)
}

pub(crate) fn wrong_cell_count(count: usize) -> String {
    match [4, 6, 8, 12, 16, 25].into_iter().find(|size| size * size == count) {
        Some(size) => format!("{count} cells, 81 expected: {}", other_size(size)),
        None => format!("{}, 81 expected", counted(count, "cell")),
    }
}

pub(crate) fn other_size(size: usize) -> String {
    match size {
        ..=MAX_SIZE => format!("this is a {size}×{size} grid, which needs `size: {size}` above it"),
        _ => format!("this is a {size}×{size} grid, and the largest is {MAX_SIZE}×{MAX_SIZE}"),
    }
}

pub(crate) fn other_variant(name: &str) -> String {
    format!("this is {name} sudoku, whose rules are read only from `rule:` lines")
}

pub fn counted(count: impl std::fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
