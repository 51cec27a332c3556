//! How the rows of one grid are read. Labels and blank spaces are judged for the grid as a whole,
//! so that a slip in one row is an error and not a change of dialect.

use std::ops::Range;

use sudoku_engine::SIZE;
use sudoku_engine::variant::Shape;

use super::row::{self, Piece, Pitch, Scan};
use super::{Parsed, Window};
use crate::chars::{self, counted, is_bar, is_separator, is_space, split, trim};
use crate::import::marks;
use crate::{Body, Content, Layout, Row, Span, SyntaxError, Token};

/// Where a space is a blank cell.
#[derive(Clone, Copy, PartialEq)]
enum Spaces {
    Never,
    /// In fields, which may also be empty.
    Fields,
    /// In groups between bars.
    Grouped(Pitch),
    /// In rows without a frame, whose cells are this far apart.
    Bare {
        step: usize,
    },
}

struct Reading {
    scan: Scan,
    cells: Option<Vec<Piece>>,
}

pub(super) fn read(window: &Window<'_>, numbers: &[usize], end: usize) -> Parsed {
    let has_extra_rows = numbers.len() > SIZE;
    let lines: Vec<&str> = numbers.iter().take(SIZE).map(|&number| window.seen(number)).collect();
    if let Some(marks) = marks::read(window, numbers, end) {
        return marks;
    }
    let mut parsed = Parsed::new(Body::None, end);
    let mut rows = Vec::new();
    for (index, reading) in best_reading(&lines).into_iter().enumerate() {
        let (number, line) = (numbers[index], lines[index]);
        let span = Span::new(number, trim(line, 0..reading.scan.end));
        let remark = Span::new(number, trim(line, reading.scan.end..line.len()));
        parsed.remarks.extend(Some(remark).filter(|remark| !remark.is_empty()));
        let broken = reading.cells.is_none();
        if broken {
            parsed.errors.push(fault(index, line, span, &reading.scan));
        }
        let token = |(range, content): Piece| Token::new(number, line, range, content);
        let tokens = reading.cells.unwrap_or(reading.scan.cells).into_iter().map(token).collect();
        rows.push(Row { span, tokens, broken });
    }
    Parsed {
        body: Body::Layout(Layout { rows, shape: Shape::CLASSIC, is_line: false, has_extra_rows }),
        ..parsed
    }
}

/// The reading that makes the most whole rows; of equals, the plainest.
fn best_reading(lines: &[&str]) -> Vec<Reading> {
    let whole = |readings: &[Reading]| readings.iter().filter(|r| r.cells.is_some()).count();
    let mut best = read_rows(lines, None, Spaces::Never).unwrap_or_default();
    let spaces = || {
        let bare = [1, 2].map(|step| Spaces::Bare { step });
        [Spaces::Never, Spaces::Fields]
            .into_iter()
            .chain(Pitch::all().map(Spaces::Grouped))
            .chain(bare)
    };
    for first_label in [None, Some(1), Some(0)] {
        for spaces in spaces() {
            if whole(&best) == lines.len() {
                return best;
            }
            if let Some(other) =
                read_rows(lines, first_label, spaces).filter(|other| whole(other) > whole(&best))
            {
                best = other;
            }
        }
    }
    best
}

/// `None` if the grid as a whole speaks against this dialect.
fn read_rows(lines: &[&str], first_label: Option<usize>, spaces: Spaces) -> Option<Vec<Reading>> {
    let mut labelled = 0;
    let mut readings = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let mut scan = Scan::of(line);
        if let Some(range) = first_label.and_then(|first| without_label(line, &scan, first + index))
        {
            scan = Scan::within(line, range, row::comment_start(line));
            labelled += 1;
        }
        let cells = match spaces {
            Spaces::Never | Spaces::Fields => None,
            Spaces::Grouped(pitch) => scan.groups(line, pitch),
            Spaces::Bare { step } => row::places(line, scan.range.clone(), 0, step, SIZE),
        };
        let fields = || {
            scan.fields(line).filter(|cells| {
                spaces == Spaces::Fields || cells.iter().all(|(at, _)| !is_unwritten(line, at))
            })
        };
        let plain = || (scan.is_row() && !has_empty_field(line, &scan)).then(|| scan.cells.clone());
        let cells = cells.or_else(plain).or_else(fields);
        readings.push(Reading { scan, cells });
    }
    let rows_with_blank = |is_space: bool| {
        let has_one = |(line, reading): &(&&str, &Reading)| {
            let mut cells = reading.cells.as_ref().unwrap_or(&reading.scan.cells).iter();
            cells.any(|(at, content)| {
                *content == Content::BLANK && is_unwritten(line, at) == is_space
            })
        };
        lines.iter().zip(&readings).filter(has_one).count()
    };
    let (with_blanks, with_spaces) = (rows_with_blank(false), rows_with_blank(true));
    let fits = match spaces {
        Spaces::Never => true,
        Spaces::Fields => with_spaces >= with_blanks,
        Spaces::Grouped(_) => with_spaces > with_blanks,
        // Short rows with no gap in them are half-typed, not trimmed.
        Spaces::Bare { step } => {
            let gap = " ".repeat(step);
            let gapped = lines.iter().filter(|line| line.trim_end().contains(&gap)).count();
            let lengths_differ =
                readings.iter().any(|r| r.scan.cells.len() != readings[0].scan.cells.len());
            let untrimmed = lines.iter().all(|line| line.chars().count() > (SIZE - 1) * step);
            lines.len() == SIZE
                && with_spaces > with_blanks
                && (untrimmed || gapped > SIZE / 2 && lengths_differ)
        }
    };
    (fits && (first_label.is_none() || labelled > lines.len().max(4) / 2)).then_some(readings)
}

/// Whether a cell is a space, an empty field, or trimmed off.
fn is_unwritten(line: &str, cell: &Range<usize>) -> bool {
    line.get(cell.clone()).is_none_or(|text| text.chars().all(is_space))
}

/// `5,3,,7,...` with nine digits in ten fields is not a row.
fn has_empty_field(line: &str, scan: &Scan) -> bool {
    let inner = scan
        .cells
        .first()
        .zip(scan.cells.last())
        .map_or("", |(first, last)| &line[first.0.end.min(last.0.start)..last.0.start]);
    inner.contains(",,") || inner.contains(";;")
}

/// The row without its number, if that stands by itself before or after the cells.
fn without_label(line: &str, scan: &Scan, number: usize) -> Option<Range<usize>> {
    let words = split(line, scan.range.clone(), is_separator);
    let mut words = words.into_iter().filter(|word| !word.is_empty());
    let is_label = |word: &Range<usize>| {
        line[word.clone()].trim_end_matches('.').trim_matches('*') == number.to_string()
    };
    let before = words.next().filter(is_label);
    let start = before.as_ref().map_or(scan.range.start, |word| word.end);
    // A last word is a label only outside a frame, or if the row is whole without it.
    let after = words.next_back().filter(is_label).filter(|word| {
        let inside = &line[start..word.start];
        let framed = inside.trim_matches(is_space).starts_with(is_bar)
            && inside.trim_end_matches(is_space).ends_with(is_bar);
        line[word.end..scan.range.end].chars().all(is_space)
            && (framed || Scan::within(line, start..word.start, word.start).is_row())
    });
    (before.is_some() || after.is_some())
        .then(|| start..after.map_or(scan.range.end, |word| word.start))
}

fn fault(index: usize, line: &str, row: Span, scan: &Scan) -> SyntaxError {
    let number = index + 1;
    let Some(junk) = scan.junk.first() else {
        let fields = row::fields(line, scan.range.clone()).filter(|_| !line.contains(is_bar));
        let count = match fields.filter(|fields| {
            fields.len() != SIZE && scan.cells.iter().all(|(_, content)| content.value.is_some())
        }) {
            Some(fields) => counted(fields.len(), "field"),
            None => counted(scan.cells.len(), "cell"),
        };
        return SyntaxError::new(row, format!("Row {number} has {count}, 9 expected"));
    };
    let cause = match line[junk.clone()].chars().next().unwrap_or_default() {
        '[' | ']' | '{' | '}' => "notes are digits in brackets, such as [27] or {12}".to_owned(),
        c => chars::not_a_cell(c),
    };
    // In a sheet the whole field is at fault, as `#DIV/0!` is.
    let mut fields = row::fields(line, scan.range.clone()).into_iter().flatten();
    let field = fields.find(|field| field.contains(&junk.start)).map(|field| trim(line, field));
    let (junk, cause) =
        match field.filter(|field| !line[field.clone()].contains(['[', ']', '{', '}'])) {
            Some(field) => (field.clone(), chars::not_a_cell_word(&line[field])),
            None => (junk.clone(), cause),
        };
    SyntaxError::new(Span::new(row.line, junk), format!("Row {number} cannot be read: {cause}"))
}
