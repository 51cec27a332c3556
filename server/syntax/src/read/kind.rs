//! What a line is, judged by itself.

use sudoku_engine::SIZE;

use super::row::{self, Scan};
use super::{header, one_line, unsupported};
use crate::chars::{self, is_bar, is_separator, is_space, is_stroke, plain};
use crate::import::{Source, marks, tree};
use crate::limits;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Blank,
    Comment,
    /// A title, or other prose.
    Text,
    /// With the offset of its colon.
    Header(usize),
    /// Frame characters, or column letters.
    Rule,
    Row(Doubt),
    /// A whole puzzle, rightly written or not.
    Line,
    Import(Source),
    /// The start of a document that nests, such as JSON.
    Tree,
    TooLong,
}

/// Why a line that reads as a row may not be one. The rest of its grid decides.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Doubt {
    None,
    /// Frame characters that also read as nine of this blank.
    Rule(char),
    /// 1 to 9 in order, as column labels are.
    Labels,
    /// A small number, as a size is.
    Number,
    /// Mostly digits, but with a word, a date or a rating in it.
    Title,
}

impl Kind {
    pub(super) fn of(line: &str) -> Kind {
        let text = line.trim_matches(is_space);
        if let Some(source) = Source::opened_by(text) {
            return Kind::Import(source);
        }
        if tree::is_start(text) {
            return Kind::Tree;
        }
        if line.len() > limits::LINE {
            return Kind::TooLong;
        }
        if chars::is_markup(text) {
            return Kind::Comment;
        }
        if marks::is_meant_as_row(line) {
            return Kind::Row(Doubt::None);
        }
        let content = &line[..row::comment_start(line)];
        if content.chars().all(is_space) {
            let cells = line.chars().count() == SIZE || line.matches('\t').count() == SIZE - 1;
            return match text {
                "" if cells => Kind::Row(Doubt::Rule(' ')),
                "" => Kind::Blank,
                _ => Kind::Comment,
            };
        }
        let scan = Scan::of(line);
        if let Some(colon) = header::colon(line).filter(|_| !scan.is_labelled_row()) {
            return Kind::Header(colon);
        }
        if let Some(source) = Source::held_by(content) {
            return Kind::Import(source);
        }
        if is_frame(content) {
            return match row::blank_of_empty_row(line, &scan) {
                Some(blank) => Kind::Row(Doubt::Rule(blank)),
                None => Kind::Rule,
            };
        }
        if one_line::is_meant(line, &scan) {
            return Kind::Line;
        }
        match column_labels(content) {
            Some(Labels::Letters) => Kind::Rule,
            Some(Labels::Digits) => Kind::Row(Doubt::Labels),
            None if is_size(text) => Kind::Comment,
            None if is_date_or_rating(text) => Kind::Row(Doubt::Title),
            None if is_number(text) => Kind::Row(Doubt::Number),
            None if scan.is_row() || unsupported::is_wide_row(content) => Kind::Row(Doubt::None),
            None if scan.is_meant_as_row(line)
                && scan.has_word(line)
                && !content.contains(is_bar) =>
            {
                Kind::Row(Doubt::Title)
            }
            None if scan.is_meant_as_row(line) => Kind::Row(Doubt::None),
            None => Kind::Text,
        }
    }
}

/// Dots are corners where there are strokes too, unless they could be blanks beside them.
fn is_frame(text: &str) -> bool {
    let count = |test: fn(char) -> bool| text.chars().filter(|&c| test(c)).count();
    let dots = count(|c| c == '.');
    text.chars().all(|c| is_stroke(c) || is_separator(c) || matches!(c, '.' | '\\'))
        && (dots == 0
            || dots > 2 * SIZE - 3 && text.contains(".:.")
            || dots <= 4 && count(is_stroke) >= SIZE)
}

enum Labels {
    Letters,
    Digits,
}

fn column_labels(text: &str) -> Option<Labels> {
    let symbols = text.chars().filter(|&c| !is_separator(c)).map(|c| plain(c).to_ascii_lowercase());
    match symbols.collect::<String>().as_str() {
        "123456789" | "012345678" => Some(Labels::Digits),
        "abcdefghi" | "abcdefghj" | "c1c2c3c4c5c6c7c8c9" => Some(Labels::Letters),
        _ => None,
    }
}

/// `9x9`, `3 x 3:` and the like.
fn is_size(text: &str) -> bool {
    let symbols: String = text.chars().filter(|&c| !is_separator(c)).map(plain).collect();
    !text.contains(is_bar) && matches!(symbols.to_lowercase().as_str(), "9x9" | "3x3" | "9*9")
}

fn is_number(text: &str) -> bool {
    text.len() <= 7
        && text.starts_with(|c| chars::digit(c).is_some())
        && digit_runs(text).is_some_and(|runs| runs.len() <= 3)
}

fn is_date_or_rating(text: &str) -> bool {
    match digit_runs(text).as_deref() {
        Some([4, 2, 2, ..] | [2, 2, 4, ..]) => {
            text.len() >= 10 && !text[..10].contains([' ', ',']) && text.len() <= 19
        }
        Some([1 | 2, 1]) => text.contains('.'),
        _ => false,
    }
}

/// The lengths of the runs of digits, if only single punctuation marks stand between them.
fn digit_runs(text: &str) -> Option<Vec<usize>> {
    let length = |run: &str| run.bytes().all(|b| b.is_ascii_digit()).then_some(run.len());
    text.split(['-', '/', '.', ' ', ',', ':']).map(length).collect()
}
