//! One puzzle as it stands in the text.

use std::ops::Range;
use std::time::Duration;

use sudoku_engine::variant::{Cell, Grid, Shape, Variant};

use crate::board::{one_line, parse_time};
use crate::chars;
use crate::import::sdk;
use crate::{Board, Cells, Content, Import, Lines, Mode};

/// A puzzle with the headers, titles and comments before it. Blocks tile a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    /// Without their line ends. Every line number in a block is an index into this.
    pub lines: Lines,
    /// How many later lines the reader looked at: a change in those may change this block.
    pub lookahead: usize,
    pub headers: Vec<Header>,
    /// Comments, and text that is neither header nor grid.
    pub remarks: Vec<Span>,
    pub mode: Mode,
    /// What `size:` and the `rule:` lines say, less any rule with an error.
    pub variant: Variant,
    /// The text of each of the variant's rules.
    pub rule_spans: Vec<Span>,
    /// Headers that look like rules, and are not checked.
    pub unchecked_rules: Vec<Header>,
    /// The value of `givens:`, in [`Mode::Game`] and if it can be read.
    pub givens: Option<Grid>,
    pub body: Body,
    /// The lines of the body, which end the block.
    pub body_lines: Range<usize>,
    pub errors: Vec<SyntaxError>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Body {
    /// What follows a file's last puzzle.
    None,
    /// Cells that can be played where they stand.
    Layout(Layout),
    /// Another program's format, which has to be converted first.
    Import(Import),
    /// Meant as a puzzle, but not one; the block's errors say why.
    Unreadable,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    /// At most the grid's size. The rows of a one-line puzzle share that line.
    pub rows: Vec<Row>,
    pub(crate) shape: Shape,
    pub is_line: bool,
    /// The body has rows past the last, which redrawing it would lose.
    pub(crate) has_extra_rows: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// From the start of the line to its comment.
    pub span: Span,
    pub tokens: Vec<Token>,
    /// It has too many cells or too few, so its tokens stand in no column or box.
    pub broken: bool,
}

/// The text of a cell. An empty field, or a blank trimmed off the end of a line, has no width.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Token {
    pub span: Span,
    pub content: Content,
    /// For a trimmed blank, how far past the end of the line it would stand.
    pub(crate) overhang: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Header {
    pub key: Span,
    pub value: Span,
}

/// Bytes within one line of a block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub line: usize,
    pub start: usize,
    pub end: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    pub span: Span,
    pub message: String,
}

impl Block {
    pub fn text(&self, span: Span) -> &str {
        &self.lines[span.line][span.start..span.end]
    }

    /// The last header with this key, in any letter case.
    pub fn header(&self, key: &str) -> Option<Header> {
        self.headers.iter().rfind(|header| self.text(header.key).eq_ignore_ascii_case(key)).copied()
    }

    pub fn header_value(&self, key: &str) -> Option<&str> {
        self.header(key).map(|header| self.text(header.value))
    }

    /// `title:`, else a line of plain text above the grid.
    pub fn title(&self) -> Option<&str> {
        self.header_value("title").or_else(|| self.title_line().map(|span| self.text(span)))
    }

    /// What to call a daily or practice puzzle that has no title.
    pub fn implied_title(&self) -> Option<String> {
        crate::board::implied_title(|key| self.header_value(key))
    }

    /// The time to beat, in a game opened from a challenge.
    pub fn time_to_beat(&self) -> Option<Duration> {
        parse_time(self.header_value("beat")?)
    }

    pub fn layout(&self) -> Option<&Layout> {
        match &self.body {
            Body::Layout(layout) => Some(layout),
            _ => None,
        }
    }

    /// The body's first line that has text: where a remark about the whole puzzle goes.
    pub fn anchor(&self) -> Span {
        match self.layout().and_then(|layout| layout.rows.first().map(|row| (layout, row))) {
            Some((layout, row)) if !layout.is_line => row.span,
            _ => {
                let line = self.body_lines.start.min(self.lines.len() - 1);
                Span::trimmed(line, &self.lines[line])
            }
        }
    }

    /// The puzzles that the block holds, or for each the first reason why it cannot be read.
    pub fn boards(&self) -> impl Iterator<Item = Result<Board, SyntaxError>> + use<> {
        let mut imported = match &self.body {
            Body::Import(import) if self.errors.is_empty() => Some(import.boards()),
            _ => None,
        };
        let first = match (self.errors.first(), self.layout()) {
            (Some(error), _) => Some(Err(error.clone())),
            (None, Some(layout)) => {
                let cells = layout.cells();
                let givens = self.givens.unwrap_or_else(|| cells.values());
                Some(Ok(Board {
                    cells,
                    mode: self.mode,
                    ..Board::of(self.variant.clone(), givens)
                }))
            }
            (None, None) => imported.as_mut().and_then(Iterator::next),
        };
        let first = first.map(|board| board.map(|board| self.annotate(board)));
        first.into_iter().chain(imported.into_iter().flatten())
    }

    /// The text of its comments and headers, for a block that has no puzzle to give them to.
    pub fn comments(&self) -> Vec<String> {
        let headers =
            self.headers.iter().map(|header| Span { end: header.value.end, ..header.key });
        let mut spans: Vec<_> = self.remarks.iter().copied().chain(headers).collect();
        spans.sort();
        spans.into_iter().map(|span| comment(self.text(span))).collect()
    }

    /// Whether this is the `size:`, or a `rule:` that is not mere prose.
    pub(crate) fn states_variant(&self, header: &Header) -> bool {
        match self.text(header.key).to_lowercase().as_str() {
            "size" => self.variant.shape() != Shape::CLASSIC,
            "rule" => !self.unchecked_rules.contains(header),
            _ => false,
        }
    }

    fn annotate(&self, mut board: Board) -> Board {
        // Rules that stand above another program's grid are about that grid.
        if board.variant.is_classic() && board.givens.size() == self.variant.size() {
            board.variant = self.variant.clone();
        }
        for header in &self.headers {
            let key = self.text(header.key);
            let is_held = ["givens", "mode"].iter().any(|held| key.eq_ignore_ascii_case(held));
            if !is_held && !self.states_variant(header) {
                board.headers.push((key.to_owned(), self.text(header.value).to_owned()));
            }
        }
        let title = self.title_line().filter(|_| board.header("title").is_none());
        for &span in &self.remarks {
            let text = self.text(span);
            if Some(span) == title {
                board.add_header("title", text);
            } else if let Some((key, value)) = sdk::header(text)
                && self.headers.is_empty()
                && board.header(key).is_none()
            {
                board.add_header(key, value);
            } else if !chars::is_markup(text) {
                board.comments.push(comment(text));
            }
        }
        board
    }

    /// Above an 81-character line, text is more likely the heading of a table.
    pub(crate) fn title_line(&self) -> Option<Span> {
        if self.layout().is_some_and(|layout| layout.is_line) {
            return None;
        }
        self.remarks.iter().copied().rfind(|&span| {
            span.line < self.body_lines.start && self.text(span).starts_with(char::is_alphabetic)
        })
    }
}

fn comment(remark: &str) -> String {
    one_line(remark.strip_prefix('#').unwrap_or(remark))
}

impl Layout {
    /// `None` on a broken or missing row.
    pub fn token(&self, cell: Cell) -> Option<&Token> {
        self.rows.get(cell.row()).filter(|row| !row.broken)?.tokens.get(cell.column())
    }

    /// Broken and missing rows count as blank.
    pub fn cells(&self) -> Cells {
        let content = |cell| self.token(cell).map_or(Content::BLANK, |token| token.content);
        Cells::from_fn(self.shape.size(), content)
    }

    pub fn is_whole(&self) -> bool {
        self.rows.len() == self.shape.size().get()
            && !self.has_extra_rows
            && self.rows.iter().all(|row| !row.broken)
    }
}

impl Token {
    /// `bytes` may lie past the end of `text`, which is line `line`.
    pub(crate) fn new(line: usize, text: &str, bytes: Range<usize>, content: Content) -> Token {
        let span = Span::new(line, bytes.start.min(text.len())..bytes.end.min(text.len()));
        let overhang = (bytes.end > text.len()).then(|| bytes.start - text.len());
        Token { span, content, overhang }
    }
}

impl Span {
    pub fn new(line: usize, bytes: Range<usize>) -> Span {
        Span { line, start: bytes.start, end: bytes.end }
    }

    /// All of `text`, which is line `line`, but the space around it.
    pub fn trimmed(line: usize, text: &str) -> Span {
        Span::new(line, chars::trim(text, 0..text.len()))
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }
}

impl SyntaxError {
    pub(crate) fn new(span: Span, message: impl Into<String>) -> SyntaxError {
        SyntaxError { span, message: message.into() }
    }
}
