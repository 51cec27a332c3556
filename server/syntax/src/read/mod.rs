//! Lines to blocks.

mod dialect;
mod extent;
mod header;
mod infer;
mod kind;
mod one_line;
mod row;
mod rules;
mod saves;
mod sized;
mod unsupported;
mod window;

use std::collections::VecDeque;

use sudoku_engine::Grid;
use sudoku_engine::variant::{Shape, Variant};

pub(crate) use self::kind::Kind;
use self::saves::Joining;
pub(crate) use self::window::Window;
use crate::{Block, Body, Mode, Span, SyntaxError, import, limits};

/// An iterator over the blocks of a text. It can start afresh at the first line of any block.
pub struct Reader<'a> {
    window: Window<'a>,
    line: usize,
    /// Blocks that were read to see whether they belong with an earlier one.
    ahead: VecDeque<Block>,
    joining: Joining,
    /// Off within a string of a document, so that documents cannot nest without end.
    reads_trees: bool,
    has_ended: bool,
    /// That of a grid with no `size:` above it.
    shape: Shape,
}

/// A body, read from some line of the window on.
pub(crate) struct Parsed {
    pub(crate) body: Body,
    pub(crate) end: usize,
    pub(crate) remarks: Vec<Span>,
    pub(crate) errors: Vec<SyntaxError>,
    /// What follows is the rest of a document that was too large to read.
    pub(crate) ends_input: bool,
}

impl<'a> Reader<'a> {
    /// The lines come without their line ends.
    pub fn new(lines: impl Iterator<Item = String> + Send + 'a) -> Reader<'a> {
        Reader {
            window: Window::new(lines),
            line: 0,
            ahead: VecDeque::new(),
            joining: Joining::WithMask,
            reads_trees: true,
            has_ended: false,
            shape: Shape::CLASSIC,
        }
    }

    /// For text that is only read, never edited: all the grids of a saved game become one block.
    pub fn relating(self) -> Reader<'a> {
        Reader { joining: Joining::Always, ..self }
    }

    /// For a grid that has been parted from its headers.
    pub(crate) fn with_shape(self, shape: Shape) -> Reader<'a> {
        Reader { shape, ..self }
    }

    /// Reads layouts and one-line formats, but no documents, and each grid by itself.
    pub(crate) fn of_text(text: &'a str) -> Reader<'a> {
        let reader = Reader::new(text.lines().map(str::to_owned));
        Reader { joining: Joining::Never, reads_trees: false, ..reader }
    }

    /// The number of lines that the blocks so far have taken.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Takes the next block if it is just 81 digits and dots, and `is_wanted`. Collections are
    /// mostly that, and need no spans.
    pub fn bare_line_if(&mut self, is_wanted: impl FnOnce(&Grid) -> bool) -> Option<Grid> {
        (self.ahead.is_empty() && !self.has_ended).then_some(())?;
        let text = self.window.get(0)?;
        let grid = text.parse().ok().filter(is_wanted)?;
        // A mask has no other digit, and nearly every puzzle has one near its start.
        text.contains(|c| matches!(c, '2'..='9')).then_some(())?;
        self.window.skip(1);
        self.line += 1;
        Some(grid)
    }

    fn body(&mut self, start: usize, kind: Kind, is_first: bool) -> Option<Parsed> {
        let window = &mut self.window;
        let may_be_tree =
            self.reads_trees && !matches!(kind, Kind::Blank | Kind::Comment | Kind::Import(_));
        let import = import::column::read(window, start)
            .or_else(|| may_be_tree.then(|| import::tree::read(window, start, is_first))?)
            .or_else(|| (kind == Kind::Text).then(|| import::mask::read(window, start))?);
        if import.is_some() {
            return import;
        }
        let usual = self.usual_body(start, kind);
        if matches!(kind, Kind::Blank | Kind::Header(_) | Kind::TooLong) {
            return usual;
        }
        infer::read(&mut self.window, start, usual.as_ref()).or(usual)
    }

    fn usual_body(&mut self, start: usize, kind: Kind) -> Option<Parsed> {
        let text = self.window.get(start)?;
        match kind {
            Kind::TooLong => Some(Parsed::unreadable(
                start + 1,
                Span::new(start, 0..text.floor_char_boundary(80)),
                format!("The line has {} bytes; the limit is {}", text.len(), limits::LINE),
            )),
            Kind::Line => Some(one_line::read(start, text)),
            Kind::Import(source) => Some(import::read(source, &mut self.window, start)),
            Kind::Row(_) | Kind::Rule => unsupported::read(&mut self.window, start)
                .or_else(|| extent::read(&mut self.window, start)),
            Kind::Blank | Kind::Comment | Kind::Text | Kind::Header(..) | Kind::Tree => None,
        }
    }

    /// The next block of the window, whatever follows it.
    fn next_alone(&mut self) -> Option<Block> {
        (!self.has_ended).then_some(())?;
        let mut headers = Vec::new();
        let mut remarks = Vec::new();
        let (mut start, mut is_first, mut shape) = (0, true, self.shape);
        let parsed = loop {
            let Some(kind) = self.window.kind(start).filter(|_| start < limits::PREAMBLE) else {
                break Parsed::new(Body::None, start);
            };
            if shape.size() != Shape::CLASSIC.size() && sized::is_classic(&mut self.window, start) {
                shape = Shape::CLASSIC;
            }
            let parsed = match kind {
                _ if shape.size() == Shape::CLASSIC.size() => self.body(start, kind, is_first),
                Kind::Import(_) | Kind::TooLong => self.usual_body(start, kind),
                _ => sized::read(&mut self.window, start, shape),
            };
            if let Some(parsed) = parsed {
                break parsed;
            }
            match kind {
                Kind::Blank | Kind::Rule => {}
                Kind::Header(colon) => {
                    let text = self.window.get(start)?;
                    let (header, remark) = header::split(start, text, colon);
                    shape = header::shape(header, text).unwrap_or(shape);
                    headers.push(header);
                    remarks.extend(remark);
                }
                _ => remarks.push(Span::trimmed(start, self.window.get(start)?)),
            }
            is_first &= kind == Kind::Comment || !self.window.seen(start).contains([':', '-']);
            start += 1;
        };
        if parsed.end == 0 {
            return None;
        }
        let (lines, lookahead) = self.window.take(parsed.end);
        self.has_ended = parsed.ends_input;
        remarks.extend(parsed.remarks);
        let mut block = Block {
            lines,
            lookahead,
            headers,
            remarks,
            mode: Mode::Plain,
            variant: Variant::classic(),
            rule_spans: Vec::new(),
            unchecked_rules: Vec::new(),
            givens: None,
            body: parsed.body,
            body_lines: start..parsed.end,
            errors: parsed.errors,
        };
        rules::interpret(&mut block, shape);
        header::interpret(&mut block);
        block.errors.sort_by_key(|error| error.span);
        Some(block)
    }
}

impl Iterator for Reader<'_> {
    type Item = Block;

    fn next(&mut self) -> Option<Block> {
        self.next_joined().inspect(|block| self.line += block.lines.len())
    }
}

impl Parsed {
    pub(crate) fn new(body: Body, end: usize) -> Parsed {
        Parsed { body, end, remarks: Vec::new(), errors: Vec::new(), ends_input: false }
    }

    pub(crate) fn unreadable(end: usize, span: Span, message: String) -> Parsed {
        Parsed {
            errors: vec![SyntaxError::new(span, message)],
            ..Parsed::new(Body::Unreadable, end)
        }
    }
}
