//! Bytes in lines to the protocol's positions and back, in the negotiated encoding.

use std::borrow::Cow;

use lsp_types::{Position, PositionEncodingKind, Range, TextEdit};
use ropey::Rope;
use sudoku_ide::View;
use sudoku_syntax::{Edit, Point, Span};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Encoding {
    Utf8,
    #[default]
    Utf16,
    Utf32,
}

impl Encoding {
    pub(crate) const ALL: [Encoding; 3] = [Encoding::Utf8, Encoding::Utf16, Encoding::Utf32];

    pub(crate) fn kind(self) -> PositionEncodingKind {
        match self {
            Encoding::Utf8 => PositionEncodingKind::UTF8,
            Encoding::Utf16 => PositionEncodingKind::UTF16,
            Encoding::Utf32 => PositionEncodingKind::UTF32,
        }
    }

    fn units(self, c: char) -> u32 {
        match self {
            Encoding::Utf8 => c.len_utf8() as u32,
            Encoding::Utf16 => c.len_utf16() as u32,
            Encoding::Utf32 => 1,
        }
    }
}

/// One version of a text, for points that count their lines from `origin`. Cheap to clone.
#[derive(Clone)]
pub(crate) struct Positions {
    text: Rope,
    encoding: Encoding,
    origin: usize,
}

impl Positions {
    pub(crate) fn new(text: &Rope, encoding: Encoding) -> Positions {
        Positions { text: text.clone(), encoding, origin: 0 }
    }

    pub(crate) fn counting_from(&self, origin: usize) -> Positions {
        Positions { origin, ..self.clone() }
    }

    pub(crate) fn within(&self, view: &View) -> Positions {
        self.counting_from(view.start)
    }

    /// A position past a line's end is its end, one past the text is the text's end, and one inside
    /// a character is that character's start. One above the origin is no place in the view.
    pub(crate) fn point(&self, position: Position) -> Point {
        let line = (position.line as usize).min(self.text.len_lines() - 1);
        let mut left = if line < position.line as usize { u32::MAX } else { position.character };
        let fits =
            |&c: &char| left.checked_sub(self.encoding.units(c)).map(|rest| left = rest).is_some();
        let byte = self.line(line).chars().take_while(fits).map(char::len_utf8).sum();
        Point { line: line.checked_sub(self.origin).unwrap_or(usize::MAX), byte }
    }

    /// The characters that an edit of this range replaces; with none, all of them.
    pub(crate) fn chars(&self, range: Option<Range>) -> std::ops::Range<usize> {
        range.map_or(0..self.text.len_chars(), |range| {
            let (start, end) = (self.char_index(range.start), self.char_index(range.end));
            start.min(end)..start.max(end)
        })
    }

    /// The index of the character at `position`, in the whole text.
    pub(crate) fn char_index(&self, position: Position) -> usize {
        let Point { line, byte } = self.counting_from(0).point(position);
        self.text.byte_to_char(self.text.line_to_byte(line) + byte)
    }

    pub(crate) fn position(&self, point: Point) -> Position {
        let line = self.origin + point.line;
        Position::new(line as u32, self.column(&self.line(line), point.byte))
    }

    pub(crate) fn range(&self, span: Span) -> Range {
        let line = self.origin + span.line;
        let text = self.line(line);
        let at = |byte| Position::new(line as u32, self.column(&text, byte));
        Range::new(at(span.start), at(span.end))
    }

    /// From the start of the first line to the end of the last.
    pub(crate) fn whole_lines(&self, lines: std::ops::Range<usize>) -> Range {
        Range::new(
            self.position(Point { line: lines.start, byte: 0 }),
            self.position(Point { line: lines.end - 1, byte: usize::MAX }),
        )
    }

    /// New lines end as the text's first line does.
    pub(crate) fn edit(&self, edit: &Edit) -> TextEdit {
        let first = self.text.line(0);
        let mut ending = first.chars_at(first.len_chars()).reversed();
        let line_end = match (ending.next(), ending.next()) {
            (Some('\n'), Some('\r')) => "\r\n",
            (Some('\r'), _) => "\r",
            _ => "\n",
        };
        TextEdit::new(
            Range::new(self.position(edit.start), self.position(edit.end)),
            edit.text.replace('\n', line_end),
        )
    }

    pub(crate) fn edits(&self, edits: &[Edit]) -> Vec<TextEdit> {
        edits.iter().map(|edit| self.edit(edit)).collect()
    }

    fn column(&self, line: &str, byte: usize) -> u32 {
        line.char_indices()
            .take_while(|&(at, _)| at < byte)
            .map(|(_, c)| self.encoding.units(c))
            .sum()
    }

    fn line(&self, line: usize) -> Cow<'_, str> {
        match self.text.get_line(line).map_or(Cow::Borrowed(""), Cow::from) {
            Cow::Borrowed(text) => text.trim_end_matches(['\n', '\r']).into(),
            Cow::Owned(text) => text.trim_end_matches(['\n', '\r']).to_owned().into(),
        }
    }
}
