//! The edits between a block's old lines and its new ones.

use std::ops::Range;

use super::BOM;
use crate::{Lines, Row, Span};

/// A place in a block: a line, and a byte within it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point {
    pub line: usize,
    pub byte: usize,
}

/// Lines in `text` end in `\n`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub start: Point,
    pub end: Point,
    pub text: String,
}

impl Edit {
    pub fn replace(span: Span, text: &str) -> Edit {
        let at = |byte| Point { line: span.line, byte };
        Edit { start: at(span.start), end: at(span.end), text: text.to_owned() }
    }
}

/// The preamble and the body are compared apart, so that a new header leaves the cursor in its cell.
pub(super) fn edits(
    old: &Lines,
    body_start: usize,
    preamble: &[String],
    body: &[String],
) -> Vec<Edit> {
    // A byte order mark stays first in the file, whatever moves.
    let mark = old.get(0).map_or(0, |line| line.len() - line.trim_start_matches(BOM).len());
    let mut old: Vec<&str> = old.iter().collect();
    let original = old.first().copied().unwrap_or_default();
    if let Some(first) = old.first_mut() {
        *first = &first[mark..];
    }
    let unmarked = |lines: &'_ [String]| -> Vec<String> {
        let strip = |line: &String| line.strip_prefix(&original[..mark]).unwrap_or(line).to_owned();
        lines.iter().map(strip).collect()
    };
    let (old_preamble, old_body) = old.split_at(body_start);
    let mut edits: Vec<Edit> = Vec::new();
    let parts =
        [(0, old_preamble, unmarked(preamble), "\n"), (body_start, old_body, unmarked(body), "")];
    for (first, old, new, last_end) in parts {
        let changes = if old.len() == new.len() {
            old.iter()
                .zip(&new)
                .enumerate()
                .filter_map(|(i, (old, new))| change(Point { line: first + i, byte: 0 }, old, new))
                .collect()
        } else {
            let end = |count: usize| if count > 0 { last_end } else { "" };
            let (before, after) =
                (old.join("\n") + end(old.len()), new.join("\n") + end(new.len()));
            Vec::from_iter(change(Point { line: first, byte: 0 }, &before, &after))
        };
        for edit in changes {
            match edits.last_mut().filter(|last| last.end == edit.start) {
                Some(last) => {
                    (last.end, last.text) = (edit.end, format!("{}{}", last.text, edit.text))
                }
                None => edits.push(edit),
            }
        }
    }
    for point in edits.iter_mut().flat_map(|edit| [&mut edit.start, &mut edit.end]) {
        point.byte += if point.line == 0 { mark } else { 0 };
    }
    edits
}

/// An edit for each cell of a row that changed, so that an editor's cursor stays on its cell.
pub(super) fn by_cell(old: (&Row, &str), new: (&Row, &str)) -> Vec<Edit> {
    let pieces = |(row, line): (&Row, &str)| {
        let starts = row.tokens.iter().map(|token| token.span.start);
        let cuts: Vec<_> = [0].into_iter().chain(starts).chain([line.len()]).collect();
        cuts.windows(2).map(|pair| pair[0]..pair[1]).collect::<Vec<_>>()
    };
    let edit = |(before, after): (Range<usize>, Range<usize>)| {
        change(Point { line: old.0.span.line, byte: before.start }, &old.1[before], &new.1[after])
    };
    pieces(old).into_iter().zip(pieces(new)).filter_map(edit).collect()
}

/// The one edit that turns `old`, which starts at `origin`, into `new`.
pub(super) fn change(origin: Point, old: &str, new: &str) -> Option<Edit> {
    let shared = |pairs: &mut dyn Iterator<Item = (char, char)>| -> usize {
        pairs.take_while(|(a, b)| a == b).map(|(a, _)| a.len_utf8()).sum()
    };
    let prefix = shared(&mut old.chars().zip(new.chars()));
    let suffix = shared(&mut old[prefix..].chars().rev().zip(new[prefix..].chars().rev()));
    let point = |offset: usize| {
        let before = &old[..offset];
        let byte = before.rfind('\n').map_or(origin.byte + offset, |at| offset - at - 1);
        Point { line: origin.line + before.matches('\n').count(), byte }
    };
    (old != new).then(|| Edit {
        start: point(prefix),
        end: point(old.len() - suffix),
        text: new[prefix..new.len() - suffix].to_owned(),
    })
}
