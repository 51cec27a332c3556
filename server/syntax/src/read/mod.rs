//! Lines to blocks.

mod dialect;
mod extent;
mod header;
mod infer;
mod kind;
mod one_line;
mod row;
mod unsupported;
mod window;

use sudoku_engine::Grid;

use self::kind::Kind;
pub(crate) use self::window::Window;
use crate::{Block, Body, Mode, Span, SyntaxError, import, limits};

/// An iterator over the blocks of a text. It can start afresh at the first line of any block.
pub struct Reader<'a> {
    window: Window<'a>,
    line: usize,
}

/// A body, read from some line of the window on.
pub(crate) struct Parsed {
    pub(crate) body: Body,
    pub(crate) end: usize,
    pub(crate) remarks: Vec<Span>,
    pub(crate) errors: Vec<SyntaxError>,
}

impl<'a> Reader<'a> {
    /// The lines come without their line ends.
    pub fn new(lines: impl Iterator<Item = String> + Send + 'a) -> Reader<'a> {
        Reader { window: Window::new(lines), line: 0 }
    }

    /// The number of lines that the blocks so far have taken.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Takes the next block if it is just 81 digits and dots, and `is_wanted`. Collections are
    /// mostly that, and need no spans.
    pub fn bare_line_if(&mut self, is_wanted: impl FnOnce(&Grid) -> bool) -> Option<Grid> {
        let grid = self.window.get(0)?.parse().ok().filter(is_wanted)?;
        self.window.skip(1);
        self.line += 1;
        Some(grid)
    }

    fn body(&mut self, start: usize, kind: Kind) -> Option<Parsed> {
        if let Some(column) = import::column::read(&mut self.window, start) {
            return Some(column);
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
            Kind::Blank | Kind::Comment | Kind::Text | Kind::Header(..) => None,
        }
    }
}

impl Iterator for Reader<'_> {
    type Item = Block;

    fn next(&mut self) -> Option<Block> {
        let mut headers = Vec::new();
        let mut remarks = Vec::new();
        let mut start = 0;
        let parsed = loop {
            let Some(kind) = self.window.kind(start).filter(|_| start < limits::PREAMBLE) else {
                break Parsed::new(Body::None, start);
            };
            if let Some(parsed) = self.body(start, kind) {
                break parsed;
            }
            match kind {
                Kind::Blank | Kind::Rule => {}
                Kind::Header(colon) => {
                    let (header, remark) = header::split(start, self.window.get(start)?, colon);
                    headers.push(header);
                    remarks.extend(remark);
                }
                _ => remarks.push(Span::trimmed(start, self.window.get(start)?)),
            }
            start += 1;
        };
        if parsed.end == 0 {
            return None;
        }
        let (lines, lookahead) = self.window.take(parsed.end);
        self.line += lines.len();
        remarks.extend(parsed.remarks);
        let mut block = Block {
            lines,
            lookahead,
            headers,
            remarks,
            mode: Mode::Plain,
            givens: None,
            body: parsed.body,
            body_lines: start..parsed.end,
            errors: parsed.errors,
        };
        header::interpret(&mut block);
        block.errors.sort_by_key(|error| error.span);
        Some(block)
    }
}

impl Parsed {
    pub(crate) fn new(body: Body, end: usize) -> Parsed {
        Parsed { body, end, remarks: Vec::new(), errors: Vec::new() }
    }

    pub(crate) fn unreadable(end: usize, span: Span, message: String) -> Parsed {
        Parsed {
            errors: vec![SyntaxError::new(span, message)],
            ..Parsed::new(Body::Unreadable, end)
        }
    }
}
