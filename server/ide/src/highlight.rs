//! Colouring: the cells that share a digit, and givens apart from entries and notes.

use sudoku_syntax::{Mode, Point, Span};

use crate::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Given,
    Entry,
    Notes,
    Corner,
}

/// Every place, in notes too, of the digit at `point`; or the cells of the rule there.
pub fn same_digit(view: &View, point: Point) -> Vec<Span> {
    if let Some(rule) = view.rule_on(point.line) {
        let cells = view.variant().cells_of_rule(rule).iter();
        return cells.filter_map(|cell| view.span(cell)).collect();
    }
    let under_cursor = || {
        view.cells
            .size()
            .digit_from_char(view.block.lines.get(point.line)?.get(point.byte..)?.chars().next()?)
    };
    let Some(digit) =
        view.cell_at(point).and_then(|cell| view.cells[cell].value.or_else(under_cursor))
    else {
        return Vec::new();
    };
    let mut spans = Vec::new();
    for (cell, span) in view.cells.all().iter().filter_map(|cell| Some((cell, view.span(cell)?))) {
        if view.cells[cell].value == Some(digit) {
            spans.push(span);
        } else if view.cells[cell].has_notes() {
            let notes = view.block.text(span).match_indices(digit.to_char());
            spans.extend(
                notes.map(|(at, _)| Span::new(span.line, span.start + at..span.start + at + 1)),
            );
        }
    }
    spans
}

/// In the order of the text.
pub fn tokens(view: &View) -> Vec<(Span, TokenKind)> {
    let mut tokens = Vec::new();
    for (cell, span) in view.cells.all().iter().filter_map(|cell| Some((cell, view.span(cell)?))) {
        let content = view.cells[cell];
        if content.value.is_some() {
            let is_entry = view.block.mode == Mode::Zen || view.clues()[cell] != content.value;
            tokens.push((span, if is_entry { TokenKind::Entry } else { TokenKind::Given }));
        } else if content.has_notes() {
            let brace = view.block.text(span).find('{').map_or(span.end, |at| span.start + at);
            let parts = [
                (Span { end: brace, ..span }, TokenKind::Notes),
                (Span { start: brace, ..span }, TokenKind::Corner),
            ];
            tokens.extend(parts.into_iter().filter(|(span, _)| !span.is_empty()));
        }
    }
    tokens
}
