//! A grid whose size is declared, and is not 9. It is read strictly: a symbol is a cell.

use std::ops::Range;

use sudoku_engine::SIZE;
use sudoku_engine::variant::{DigitSet, Shape, Size};

use super::{Kind, Parsed, Window};
use crate::chars::{self, counted, is_separator, is_space, is_stroke, plain};
use crate::{Body, Content, Layout, Row, Span, SyntaxError, Token, limits};

/// What a line holds, up to its comment.
struct Line {
    number: usize,
    span: Span,
    tokens: Vec<Token>,
    /// The characters that are neither cells nor frame.
    junk: Vec<Range<usize>>,
    comment: Span,
}

/// Reads the grid that starts at `start`. `None` if that line is a title or other text.
pub(super) fn read(window: &mut Window<'_>, start: usize, shape: Shape) -> Option<Parsed> {
    let size = shape.size();
    let first = Line::at(window, start, size)?;
    if first.tokens.len() > 2 * size.get() && first.is_row() {
        return Some(one_line(window, first, shape));
    }
    let (mut rows, mut remarks, mut end) = (Vec::<Line>::new(), Vec::new(), start);
    for number in start..start + limits::LOOKAHEAD {
        let Some(line) = Line::at(window, number, size) else { break };
        let is_full = rows.len() >= size.get();
        let (comment, is_frame) = (line.comment, line.is_frame());
        if line.span.is_empty() {
            // One blank line may part two bands.
            if is_full || rows.is_empty() || comment.is_empty() && end < number {
                break;
            }
        } else if is_frame || line.is_row() && (!rows.is_empty() || line.is_first_row(size)) {
            rows.extend((!is_frame).then_some(line));
        } else {
            break;
        }
        if window.seen(number).contains(|c| !is_space(c)) {
            remarks.extend((!comment.is_empty()).then_some(comment));
            end = number + 1;
        }
        if is_full && is_frame {
            break;
        }
    }
    let last = rows.get(size.get()).or(rows.last())?.span;
    let mut errors: Vec<_> =
        rows.iter().enumerate().filter_map(|(index, row)| row.fault(window, index, size)).collect();
    if rows.len() != size.get() {
        let message = format!("The grid has {}, {size} expected", counted(rows.len(), "row"));
        errors.push(SyntaxError::new(last, message));
    }
    let has_extra_rows = rows.len() > size.get();
    let rows = rows.into_iter().take(size.get()).map(|line| line.into_row(size)).collect();
    let layout = Layout { rows, shape, is_line: false, has_extra_rows };
    Some(Parsed { remarks, errors, ..Parsed::new(Body::Layout(layout), end) })
}

/// Whether the grid at `start` has the 9×9 shape, so that a `size:` above it was never about that.
pub(super) fn is_classic(window: &mut Window<'_>, start: usize) -> bool {
    let parsed = read(window, start, Shape::new(Size::new(16).expect("16 is a size")));
    let rows = |layout: &Layout| layout.rows.iter().map(|row| row.tokens.len()).collect::<Vec<_>>();
    matches!(parsed, Some(Parsed { body: Body::Layout(layout), .. }) if rows(&layout) == [SIZE; SIZE])
        || window.get(start).is_some_and(|line| chars::grid(line.trim()).is_ok())
}

fn one_line(window: &Window<'_>, line: Line, shape: Shape) -> Parsed {
    let (size, end) = (shape.size(), line.number + 1);
    if let Some((span, cause)) = line.flaw(window, size.cell_count(), size) {
        return Parsed::unreadable(end, span, format!("The line is not a puzzle: {cause}"));
    }
    let row = |tokens: &[Token]| Row {
        span: Span { end: tokens[tokens.len() - 1].span.end, ..tokens[0].span },
        tokens: tokens.to_vec(),
        broken: false,
    };
    let rows = line.tokens.chunks(size.get()).map(row).collect();
    let layout = Layout { rows, shape, is_line: true, has_extra_rows: false };
    let remarks = Vec::from_iter((!line.comment.is_empty()).then_some(line.comment));
    Parsed { remarks, ..Parsed::new(Body::Layout(layout), end) }
}

impl Line {
    /// `None` at a header, and at the end of the text.
    fn at(window: &mut Window<'_>, number: usize, size: Size) -> Option<Line> {
        if matches!(window.kind(number)?, Kind::Header(_) | Kind::TooLong) {
            return None;
        }
        let text = window.seen(number);
        let end = text.find('#').unwrap_or(text.len());
        let (mut tokens, mut junk, mut at) = (Vec::new(), Vec::new(), 0);
        while let Some(c) = text[at..end].chars().next() {
            let cell = cell(&text[at..end], size);
            let bytes = at..at + cell.map_or(c.len_utf8(), |(length, _)| length);
            at = bytes.end;
            match cell {
                Some((_, content)) => tokens.push(Token::new(number, text, bytes, content)),
                None if is_separator(c) || is_stroke(c) => {}
                None => junk.push(bytes),
            }
        }
        let span = Span::new(number, chars::trim(text, 0..end));
        let comment = Span::new(number, chars::trim(text, end..text.len()));
        Some(Line { number, span, tokens, junk, comment })
    }

    fn is_frame(&self) -> bool {
        self.tokens.is_empty() && self.junk.is_empty()
    }

    fn is_row(&self) -> bool {
        self.tokens.len() > self.junk.len()
    }

    /// Stricter, since a title may be spelt with the letters of a large grid.
    fn is_first_row(&self, size: Size) -> bool {
        2 * self.tokens.len() > size.get() && 3 * self.junk.len() <= self.tokens.len()
    }

    fn fault(&self, window: &Window<'_>, index: usize, size: Size) -> Option<SyntaxError> {
        let (span, cause) = self.flaw(window, size.get(), size)?;
        Some(SyntaxError::new(span, format!("Row {} cannot be read: {cause}", index + 1)))
    }

    /// Why it is not exactly `count` cells.
    fn flaw(&self, window: &Window<'_>, count: usize, size: Size) -> Option<(Span, String)> {
        if let Some(junk) = self.junk.first() {
            let symbol = &window.seen(self.number)[junk.clone()];
            return Some((Span::new(self.number, junk.clone()), not_a_cell(symbol, size)));
        }
        let found = counted(self.tokens.len(), "cell");
        let has_numbers = size.get() > SIZE && self.tokens.len() > count;
        let advice = if has_numbers { " (10 is written A, 11 B, and so on)" } else { "" };
        (self.tokens.len() != count)
            .then(|| (self.span, format!("it has {found}, {count} expected{advice}")))
    }

    fn into_row(self, size: Size) -> Row {
        let broken = !self.junk.is_empty() || self.tokens.len() != size.get();
        Row { span: self.span, tokens: self.tokens, broken }
    }
}

pub(super) fn not_a_cell(symbol: &str, size: Size) -> String {
    let highest = size.digits().iter().last().map_or('9', |digit| digit.to_char());
    format!("`{}` is not a blank or a digit from 1 to {highest}", symbol.escape_debug())
}

/// The length and content of the cell that `text` starts with.
fn cell(text: &str, size: Size) -> Option<(usize, Content)> {
    let first = text.chars().next()?;
    let value = size.digit_from_char(plain(first));
    if value.is_some() || matches!(plain(first), '.' | '0' | '_') {
        return Some((first.len_utf8(), Content::of(value)));
    }
    let bracket = |text: &str, open, close| {
        let (inside, _) = text.strip_prefix(open)?.split_once(close)?;
        let digits: Option<DigitSet> = inside.chars().map(|c| size.digit_from_char(c)).collect();
        Some((inside.len() + 2, digits?))
    };
    let (before, notes) = bracket(text, '[', ']').unwrap_or_default();
    let (after, corner) = bracket(&text[before..], '{', '}').unwrap_or_default();
    (before + after > 0).then_some((before + after, Content { value: None, notes, corner }))
}
