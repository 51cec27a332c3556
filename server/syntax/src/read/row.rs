//! The ways to read one line as cells.

use std::ops::Range;

use sudoku_engine::{BOX_SIZE, SIZE};

use crate::Content;
use crate::chars::{self, is_bar, is_blank, is_cell, is_separator, is_space, plain, split, trim};

/// A cell's bytes in its line. A space that was trimmed off lies past the end of the line.
pub(super) type Piece = (Range<usize>, Content);

/// The plainest reading: each digit, blank or note is a cell, and separators mean nothing.
pub(super) struct Scan {
    pub(super) cells: Vec<Piece>,
    /// Characters that are neither cells nor separators.
    pub(super) junk: Vec<Range<usize>>,
    /// The part of the line that was read: without label, brackets or comment.
    pub(super) range: Range<usize>,
    /// Where the comment starts, or the line ends.
    pub(super) end: usize,
    labelled: bool,
}

/// In characters: the space before a group's first cell, and from each cell to the next.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Pitch {
    margin: usize,
    step: usize,
}

impl Pitch {
    pub(super) fn all() -> impl Iterator<Item = Pitch> {
        (1..=4).flat_map(|step| (0..=2).map(move |margin| Pitch { margin, step }))
    }
}

impl Scan {
    pub(super) fn of(line: &str) -> Scan {
        let end = comment_start(line);
        let start = label_end(&line[..end]);
        let mut range = chars::untagged(&line[..end]);
        range.start = start.unwrap_or(range.start).min(range.end);
        // LaTeX's `sudoku` ends each row with a dot.
        let text = line[range.clone()].trim_matches(is_space);
        if text.starts_with('|') && text.ends_with("|.") && text.matches('|').count() == SIZE + 1 {
            range.end = trim(line, range.clone()).end - 1;
        }
        if let Some(label) =
            start.and_then(|start| line[..start].split(is_separator).find(|w| !w.is_empty()))
            && let Some(rest) = line[range.clone()].trim_end_matches(is_space).strip_suffix(label)
        {
            range.end = range.start + rest.len();
        }
        Scan { labelled: start.is_some(), ..Scan::within(line, unwrap_list(line, range), end) }
    }

    pub(super) fn within(line: &str, range: Range<usize>, end: usize) -> Scan {
        let (cells, junk) = (Vec::with_capacity(SIZE), Vec::new());
        let mut scan = Scan { cells, junk, range: range.clone(), end, labelled: false };
        let mut at = range.start;
        while let Some(c) = line[at..range.end].chars().next() {
            let rest = &line[at..range.end];
            if scan.cells.len() == SIZE && is_space(c) && starts_remark(rest) {
                (scan.range.end, scan.end) = (at, at);
                break;
            }
            let length = match cell(rest) {
                Some((length, content)) => {
                    scan.cells.push((at..at + length, content));
                    length
                }
                None if is_separator(c) => c.len_utf8(),
                None => {
                    scan.junk.push(at..at + c.len_utf8());
                    c.len_utf8()
                }
            };
            at += length;
        }
        scan
    }

    pub(super) fn is_row(&self) -> bool {
        self.junk.is_empty() && self.cells.len() == SIZE
    }

    /// Whether two stray characters stand together, as in a word.
    pub(super) fn has_word(&self, line: &str) -> bool {
        let is_letter = |junk: &Range<usize>| line[junk.clone()].starts_with(char::is_alphabetic);
        self.junk.windows(2).any(|pair| pair[0].end == pair[1].start && pair.iter().all(is_letter))
    }

    /// Such as `A: 5 3 . . 7 . . . .`, which would pass for a header.
    pub(super) fn is_labelled_row(&self) -> bool {
        self.labelled && self.junk.is_empty() && self.cells.len() >= SIZE - 1
    }

    /// Whether this is a row, whole or not, rather than prose with a number in it.
    pub(super) fn is_meant_as_row(&self, line: &str) -> bool {
        let letters = self
            .junk
            .iter()
            .filter(|&junk| !matches!(&line[junk.clone()], "u" | "(" | ")" | "<" | ">"));
        let letters = letters.count();
        let framed = line.matches(is_bar).count() > BOX_SIZE;
        // A spreadsheet's row with a word, such as `NaN`, in one field.
        let is_one_field_off = || {
            fields(line, self.range.clone()).is_some_and(|fields| {
                fields.into_iter().filter(|range| field(line, range.clone()).is_none()).count() == 1
            })
        };
        is_one_field_off() && !self.cells.is_empty()
            || self.cells.len() > letters * 2
            || framed && letters <= BOX_SIZE
            || self.labelled && letters == 0
    }

    /// Nine fields between commas, semicolons, tabs or bars, where an empty one is a blank.
    pub(super) fn fields(&self, line: &str) -> Option<Vec<Piece>> {
        let mut fields = fields(line, self.range.clone())?;
        // A spreadsheet pads rows with separators; a table or a label leaves one in front.
        let is_empty = |field: &Range<usize>| trim(line, field.clone()).is_empty();
        if self.range.start > 0 && fields.len() > SIZE && is_empty(&fields[0]) {
            fields.remove(0);
        }
        while fields.len() > SIZE && fields.last().is_some_and(is_empty) {
            fields.pop();
        }
        (fields.len() == SIZE).then(|| fields.into_iter().map(|f| field(line, f)).collect())?
    }

    /// Three groups between bars, in which cells keep their places and a space is a blank.
    pub(super) fn groups(&self, line: &str, Pitch { margin, step }: Pitch) -> Option<Vec<Piece>> {
        let mut groups = split(line, self.range.clone(), is_bar);
        if groups.len() == BOX_SIZE + 2 {
            let outside = [groups.remove(0), groups.pop()?];
            outside.iter().all(|range| trim(line, range.clone()).is_empty()).then_some(())?;
        }
        let [left, middle, right] = &groups[..] else { return None };
        let width = |range: &Range<usize>| line[range.clone()].chars().count();
        let after = width(middle).checked_sub(margin + (BOX_SIZE - 1) * step + 1)?;
        (after.abs_diff(margin) <= 1).then_some(())?;
        // Without an outer frame, the first group may lack its margin or be indented.
        let indent = (width(left) + margin).checked_sub(width(middle))?;
        let mut cells = places(line, left.clone(), indent, step, BOX_SIZE)?;
        cells.extend(places(line, middle.clone(), margin, step, BOX_SIZE)?);
        cells.extend(places(line, right.clone(), margin, step, BOX_SIZE)?);
        Some(cells)
    }
}

/// `count` cells, `step` characters apart from the `first`, with only spaces between them.
pub(super) fn places(
    line: &str,
    range: Range<usize>,
    first: usize,
    step: usize,
    count: usize,
) -> Option<Vec<Piece>> {
    let written = line[range.clone()].char_indices().map(|(offset, c)| (range.start + offset, c));
    let length = written.clone().count();
    let trimmed = (range.end..).map(|offset| (offset, ' ')).take_while(|_| range.end == line.len());
    let mut cells = Vec::new();
    for (index, (offset, c)) in written.chain(trimmed).enumerate() {
        if cells.len() == count && index >= length {
            break;
        }
        let is_place = cells.len() < count && index == first + cells.len() * step;
        if is_place && (is_cell(c) || is_space(c)) {
            cells.push((offset..offset + c.len_utf8(), Content::of(chars::digit(c))));
        } else if !is_space(c) {
            return None;
        }
    }
    (cells.len() == count).then_some(cells)
}

/// The fields of a line, by the first separator that it uses often enough to be one.
pub(super) fn fields(line: &str, range: Range<usize>) -> Option<Vec<Range<usize>>> {
    let count = |separator| line[range.clone()].chars().filter(|&c| plain(c) == separator).count();
    let separator = [',', ';', '\t', '|'].into_iter().find(|&c| count(c) >= SIZE - 1)?;
    let mut fields = split(line, range, |c| plain(c) == separator);
    if separator == '|' && fields.len() > SIZE && trim(line, fields[0].clone()).is_empty() {
        // The frame's own ends: unlike a spreadsheet's padding, there is just one each side.
        fields.remove(0);
        if trim(line, fields.last()?.clone()).is_empty() {
            fields.pop();
        }
        return (fields.len() == SIZE).then_some(fields);
    }
    Some(fields)
}

pub(super) fn field(line: &str, range: Range<usize>) -> Option<Piece> {
    let mut inner = trim(line, range.clone());
    for quote in ["\"", "**", "`"] {
        let text = &line[inner.clone()];
        if text.len() >= 2 * quote.len() && text.starts_with(quote) && text.ends_with(quote) {
            inner = inner.start + quote.len()..inner.end - quote.len();
        }
    }
    let text = &line[inner.clone()];
    if !text.is_empty() {
        // A data frame writes whole numbers as `5.0` in a column that has gaps.
        let text = text.strip_suffix(".0").filter(|t| t.len() == 1).unwrap_or(text);
        return cell(text).filter(|&(length, _)| length == text.len()).map(|(_, c)| (inner, c));
    }
    let spaces = &line[range.clone()];
    let middle = spaces.char_indices().nth(spaces.chars().count().saturating_sub(1) / 2);
    let place = match middle.filter(|_| spaces.chars().all(is_space)) {
        Some((offset, c)) => range.start + offset..range.start + offset + c.len_utf8(),
        None => inner,
    };
    Some((place, Content::BLANK))
}

/// The blank that a line of frame characters consists of, if it reads as nine cells.
pub(super) fn blank_of_empty_row(line: &str, scan: &Scan) -> Option<char> {
    if line.contains(|c| c == '+' || chars::is_stroke(c) && !is_blank(c)) {
        return None;
    }
    match scan.cells.first() {
        Some((first, _)) => line[first.clone()].chars().next().filter(|_| scan.is_row()),
        None => scan
            .fields(line)
            .or_else(|| Pitch::all().find_map(|pitch| scan.groups(line, pitch)))
            .map(|_| ' '),
    }
}

pub(super) fn comment_start(line: &str) -> usize {
    let semicolon = line.find(';').filter(|&at| {
        let rest = &line[at + 1..];
        let is_prose = rest.contains(|c: char| c.is_alphabetic() && !is_blank(c));
        line.matches(';').count() < SIZE - 1 && (is_prose || !rest.contains(';'))
    });
    let slashes = line.find("//").filter(|&at| !line[..at].ends_with(':'));
    let percent = line.find('%').filter(|&at| line[..at].chars().all(is_space));
    let hash = line.find('#').filter(|&at| !is_in_field(line, at));
    [hash, semicolon, slashes, percent].into_iter().flatten().min().unwrap_or(line.len())
}

/// Whether the `#` at `at` is in one of a sheet's nine fields, as that of `#N/A` or `#DIV/0!` is.
fn is_in_field(line: &str, at: usize) -> bool {
    let separators = |text: &str| text.matches([',', ';', '\t']).count();
    let before = line[..at].trim_end_matches(['"', ' ']);
    let word = line[at + 1..].split([',', ';', '\t', '"']).next().unwrap_or_default();
    let is_error = word == "N/A"
        || word.ends_with(['!', '?']) && !word.contains(|c: char| c == ' ' || c.is_lowercase());
    let starts_field = before.is_empty() || before.ends_with([',', ';', '\t']);
    (line[..at].ends_with([',', ';']) || starts_field && is_error)
        && separators(before) < SIZE
        && separators(line) >= SIZE - 1
}

/// The length and content of the cell that `text` starts with.
fn cell(text: &str) -> Option<(usize, Content)> {
    let first = text.chars().next()?;
    if is_cell(first) {
        return Some((first.len_utf8(), Content::of(chars::digit(first))));
    }
    let bracket = |text: &str, open, close| {
        let inside = text.strip_prefix(open)?;
        let length = inside.find(|c| chars::digit(c).is_none())?;
        inside[length..].starts_with(close).then(|| (length + 2, chars::digits(&inside[..length])))
    };
    let (before, notes) = bracket(text, '[', ']').unwrap_or_default();
    let (after, corner) = bracket(&text[before..], '{', '}').unwrap_or_default();
    (before + after > 0).then_some((before + after, Content { value: None, notes, corner }))
}

/// Whether the next word is prose, rather than one cell too many.
fn starts_remark(rest: &str) -> bool {
    let word = rest.trim_start_matches(is_space).split(is_space).next().unwrap_or("");
    !word.starts_with(|c| is_separator(c) || matches!(c, '[' | '{') || chars::digit(c).is_some())
        && word.contains(|c| !is_cell(c) && !is_separator(c))
}

/// The end of a row label that cannot be a cell: `A`, `r1`, `Row 1:` or `1)`.
fn label_end(line: &str) -> Option<usize> {
    let text = line.trim_start_matches(|c| is_space(c) || is_bar(c));
    let number = |text: &'_ str| text.strip_prefix(|c: char| c.is_ascii_digit()).map(str::len);
    let numbered =
        ["Row ", "row ", "Row", "row", "R", "r"].iter().find_map(|w| number(text.strip_prefix(w)?));
    let lettered = text.strip_prefix(|c| matches!(c, 'A'..='J' | 'a'..='j')).map(str::len);
    let punctuated =
        number(text).filter(|_| text[1..].starts_with(')') || text[1..].starts_with(": "));
    let rest = &line[line.len() - numbered.or(lettered).or(punctuated)?..];
    let after = rest.strip_prefix([':', ')']);
    (after.is_some() || rest.starts_with(is_separator))
        .then(|| line.len() - after.unwrap_or(rest).len())
}

/// The inside of a row written as a list in source code, such as `[5, 3, 0, ...],`.
fn unwrap_list(line: &str, range: Range<usize>) -> Range<usize> {
    let text = &line[range.clone()];
    let assigned = text.split_once('=').map_or(text, |(_, value)| value);
    let inside = assigned.trim_start_matches(|c| is_space(c) || matches!(c, '[' | '{' | '('));
    let end = inside.find([']', '}', ')']).filter(|&end| {
        inside.len() < assigned.trim_start_matches(is_space).len()
            && inside[..end].matches([',', ' ']).count() >= SIZE - 1
            && !inside[..end].contains(['[', '{'])
            && inside[end..].chars().all(|c| is_space(c) || "]}),;".contains(c))
    });
    let start = range.end - inside.len();
    end.map_or(range, |end| start..start + end)
}
