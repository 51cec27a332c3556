//! Changing a block with the smallest edits, in the file's own layout.

mod align;
mod diff;

use sudoku_engine::variant::{Cell, Digit, Rule, Variant};

use self::align::Gaps;
pub use self::diff::{Edit, Point};
use crate::chars::{self, plain};
use crate::write::native;
use crate::{Block, Body, Cells, Content, Layout, Reader, Row, Span};

const BOM: char = '\u{feff}';

/// A block as it will be. Change the headers at will, and the body once.
pub struct TextDraft<'a> {
    block: &'a Block,
    /// For each line above the body, what stands in its place. New headers go last.
    preamble: Vec<Vec<String>>,
    body: Vec<String>,
    /// The rows of `body`, if they are the old ones rewritten in place.
    rows: Vec<Row>,
    variant: Variant,
}

impl<'a> TextDraft<'a> {
    pub fn new(block: &'a Block) -> TextDraft<'a> {
        let preamble = block.lines.range(0..block.body_lines.start);
        let mut preamble: Vec<_> = preamble.map(|line| vec![line.to_owned()]).collect();
        preamble.push(Vec::new());
        let body = block.lines.range(block.body_lines.clone()).map(str::to_owned).collect();
        TextDraft { block, preamble, body, rows: Vec::new(), variant: block.variant.clone() }
    }

    pub fn set_header(&mut self, key: &str, value: &str) {
        self.replace_header(key, key, value);
    }

    /// Writes a header in the place of the one called `old_key`, else below the others.
    pub fn replace_header(&mut self, old_key: &str, key: &str, value: &str) {
        let block = self.block;
        self.remove_header(key);
        self.remove_header(old_key);
        let Some(old) = block.header(old_key) else {
            let place = block.headers.last().map_or(block.body_lines.start, |last| last.key.line);
            return self.preamble[place].push(format!("{key}: {value}"));
        };
        let original = &block.lines[old.key.line];
        let key = if key == old_key { &original[..old.key.end] } else { key };
        let comment = original[old.value.end..].trim_end();
        let place = &mut self.preamble[old.key.line];
        place.retain(|line| line != comment.trim_start());
        place.insert(0, format!("{key}: {value}{comment}"));
    }

    pub fn remove_header(&mut self, key: &str) {
        let block = self.block;
        for header in block.headers.iter().filter(|h| block.text(h.key).eq_ignore_ascii_case(key)) {
            self.remove_line(header.key.line);
        }
    }

    /// Replaces the size and the rules. Call it before the cells are written.
    pub fn set_variant(&mut self, variant: &Variant) {
        let block = self.block;
        let stated: Vec<_> = block.headers.iter().filter(|it| block.states_variant(it)).collect();
        stated.iter().for_each(|header| self.remove_line(header.key.line));
        if !stated.is_empty() {
            ["rule", "ruleset"].into_iter().for_each(|key| self.remove_header(key));
        }
        if variant.shape() != block.variant.shape() {
            self.remove_header("size");
        }
        let place = stated.first().copied().or(block.headers.last());
        let place = place.map_or(block.body_lines.start, |header| header.key.line);
        self.preamble[place].extend(native::variant(variant));
        self.variant = variant.clone();
    }

    /// It goes below the other rules.
    pub fn add_rule(&mut self, rule: &Rule) {
        let block = self.block;
        let last = block.rule_spans.last().or(block.headers.last().map(|header| &header.key));
        let place = last.map_or(block.body_lines.start, |span| span.line);
        self.preamble[place].push(format!("rule: {rule}"));
    }

    /// Removes the header on this line. A comment after it stays, on a line of its own.
    pub fn remove_line(&mut self, line: usize) {
        let comment = self.block.remarks.iter().find(|remark| remark.line == line);
        self.replace_line(line, comment.map(|&span| self.block.text(span).to_owned()));
    }

    /// Removes `title:`, or the line of text that serves as a title. Other text above the grid
    /// becomes a comment, since it would be read as the title next.
    pub fn remove_title(&mut self) {
        let block = self.block;
        self.remove_header("title");
        let title = block.title_line().filter(|_| block.header("title").is_none());
        for &span in block.remarks.iter().filter(|span| span.line < block.body_lines.start) {
            let text = block.text(span);
            if text.starts_with(char::is_alphabetic) {
                self.replace_line(span.line, (Some(span) != title).then(|| format!("# {text}")));
            }
        }
    }

    /// Writes `cells`. A column is as wide as its notes need, and keeps its gap to the next.
    /// An 81-character line becomes a grid.
    pub fn set_cells(&mut self, cells: &Cells) {
        self.write_cells(cells, Gaps::Keep);
    }

    /// Like [`TextDraft::set_cells`], and closes the gaps that hand-made edits have left.
    pub fn set_cells_narrow(&mut self, cells: &Cells) {
        self.write_cells(cells, Gaps::Narrow);
    }

    /// Narrows a grid's columns, or redraws it if its rows do not line up.
    pub fn format(&mut self) {
        let Some(layout) =
            self.block.layout().filter(|layout| layout.is_whole() && !layout.is_line)
        else {
            return;
        };
        if align::is_ragged(&self.block.lines.to_vec(), layout) {
            self.redraw(&layout.cells());
        } else {
            self.write_cells(&layout.cells(), Gaps::Narrow);
        }
    }

    /// Replaces the body by a grid in the standard frame. Its comments move above it.
    pub fn redraw(&mut self, cells: &Cells) {
        self.body = self.body_comments();
        let above = self.preamble.iter().flatten().next_back();
        if self.body.is_empty() && above.is_some_and(|line| !line.trim().is_empty()) {
            self.body.push(String::new());
        }
        self.body.extend(framed(&self.variant, cells));
        // A first puzzle goes on the file's last line, and the file should end with a line end.
        self.body.extend((self.block.body == Body::None).then(String::new));
    }

    /// Replaces the body by these lines, which may bring headers. Its comments move above them.
    pub fn set_body(&mut self, lines: impl IntoIterator<Item = String>) {
        self.body = self.body_comments();
        self.body.extend(lines);
    }

    /// Replaces the whole puzzle by `text`, line for line. The comments and headers that are left
    /// in the draft, and that `text` lacks, stay above it.
    pub fn set_text(&mut self, text: &str) {
        let is_blank = |line: &str| line.trim_start_matches(BOM).trim().is_empty();
        // Another move may have put a comment from the end of a line on a line of its own.
        let is_missing = |line: &String| {
            let words = line.trim_start_matches([BOM, '#', ' ']).trim_end();
            let mut rests = text.lines().filter_map(|other| other.trim_end().strip_suffix(words));
            !is_blank(line) && !rests.any(|rest| rest.is_empty() || rest.ends_with(['#', ' ']))
        };
        let old = self.preamble.concat();
        let leading = self
            .block
            .lines
            .range(0..self.block.body_lines.start)
            .take_while(|line| is_blank(line));
        let kept = old.into_iter().chain(self.body_comments()).filter(is_missing);
        self.preamble = vec![leading.map(str::to_owned).chain(kept).collect()];
        self.body = text.lines().map(str::to_owned).collect();
        self.body.extend((self.block.body == Body::None).then(String::new));
    }

    /// Adds `text` after the puzzle and a blank line.
    pub fn append(&mut self, text: &str) {
        self.body.extend([""].into_iter().chain(text.lines()).map(str::to_owned));
    }

    /// In order, and apart from each other.
    pub fn finish(self) -> Vec<Edit> {
        let Block { lines, body_lines, .. } = self.block;
        let edits = diff::edits(lines, body_lines.start, &self.preamble.concat(), &self.body);
        let old_rows = self.block.layout().map_or(&[][..], |layout| &layout.rows);
        let by_cell = |edit: Edit| {
            let is_within = |row: &Row| [edit.start.line, edit.end.line] == [row.span.line; 2];
            match old_rows.iter().zip(&self.rows).find(|(old, _)| is_within(old)) {
                Some((old, new)) if !old.broken && !edit.text.contains('\n') => {
                    diff::by_cell((old, &lines[old.span.line]), (new, &self.body[new.span.line]))
                }
                _ => vec![edit],
            }
        };
        edits.into_iter().flat_map(by_cell).collect()
    }

    /// Like [`TextDraft::finish`], for a completion: the edit of `cell`'s own text comes apart from
    /// the others. `None` if the body had to be redrawn.
    pub fn finish_at(mut self, cell: Cell) -> Option<(Edit, Vec<Edit>)> {
        let old = self.block.layout()?.token(cell)?.span;
        let after = self.read_body()?;
        let new = after.layout()?.token(cell)?.span;
        if self.body.len() != self.block.body_lines.len()
            || new.line + self.block.body_lines.start != old.line
        {
            return None;
        }
        let (old_line, new_line) = (&self.block.lines[old.line], &after.lines[new.line]);
        old_line.clone_into(&mut self.body[new.line]);
        let mut others = self.finish();
        let at = |byte| Point { line: old.line, byte };
        others.extend(diff::change(at(0), &old_line[..old.start], &new_line[..new.start]));
        others.extend(diff::change(at(old.end), &old_line[old.end..], &new_line[new.end..]));
        others.sort_by_key(|edit| edit.start);
        Some((Edit::replace(old, after.text(new)), others))
    }

    /// Replaces a line above the body, unless that has been done already.
    fn replace_line(&mut self, line: usize, new: Option<String>) {
        let place = &mut self.preamble[line];
        if let Some(index) = place.iter().position(|text| *text == self.block.lines[line]) {
            place.splice(index..=index, new);
        }
    }

    fn body_comments(&self) -> Vec<String> {
        let in_body = |span: &&Span| self.block.body_lines.contains(&span.line);
        let comment = |&span: &Span| match self.block.text(span) {
            text if text.starts_with('#') => text.to_owned(),
            text => format!("# {text}"),
        };
        self.block.remarks.iter().filter(in_body).map(comment).collect()
    }

    fn write_cells(&mut self, cells: &Cells, gaps: Gaps) {
        let Some(layout) =
            self.block.layout().filter(|layout| !layout.is_line && self.has_same_frame())
        else {
            return self.redraw(cells);
        };
        // A layout cannot hold everything: notes among blank spaces, say, or a row of dashes
        // among rules. So each way is read back, and the last resort is the standard frame.
        let style = Style::of(self.block, layout);
        let dotted = Style { blank: ".", ..style };
        for (style, all_blanks) in [(style, false), (dotted, false), (dotted, true)] {
            let text = |cell: Cell, old: Content| {
                let is_rewritten = cells[cell] != old || all_blanks && old == Content::BLANK;
                is_rewritten.then(|| style.text(cells[cell]))
            };
            for limit in [align::PAGE_WIDTH, usize::MAX] {
                self.body = align::rewrite(self.block, layout, text, gaps, limit);
                if let Some(rows) = self.read_back(layout, cells) {
                    self.rows = rows;
                    return;
                }
            }
        }
        if layout.is_whole() {
            self.redraw(cells);
        }
    }

    fn has_same_frame(&self) -> bool {
        let frame = |it: &Variant| (it.shape(), it.rules().iter().any(Rule::replaces_boxes));
        frame(&self.variant) == frame(&self.block.variant)
    }

    fn read_body(&self) -> Option<Block> {
        Reader::new(self.body.iter().cloned()).with_shape(self.variant.shape()).next()
    }

    /// The body's rows, if it reads as `cells`.
    fn read_back(&self, old: &Layout, cells: &Cells) -> Option<Vec<Row>> {
        let block = self.read_body()?;
        let agrees = |new: &Layout| {
            cells.all().iter().all(|cell| {
                new.token(cell).map(|token| token.content) == old.token(cell).map(|_| cells[cell])
            })
        };
        let is_sound = block.errors.is_empty() || !old.is_whole() || !self.block.errors.is_empty();
        block.layout().filter(|&new| is_sound && agrees(new)).map(|new| new.rows.clone())
    }
}

/// A grid in the standard frame, within the page's width if it can be.
fn framed(variant: &Variant, cells: &Cells) -> Vec<String> {
    let lines = native::grid(variant, cells);
    let is_wide = lines.iter().any(|line| line.len() > align::PAGE_WIDTH);
    let Some(block) = is_wide
        .then(|| Reader::new(lines.iter().cloned()).with_shape(variant.shape()).next())
        .flatten()
    else {
        return lines;
    };
    let mut draft = TextDraft::new(&block);
    draft.set_cells(cells);
    draft.body
}

/// How a grid writes its cells.
#[derive(Clone, Copy)]
struct Style<'a> {
    blank: &'a str,
    full_width: bool,
}

impl<'a> Style<'a> {
    fn of(block: &'a Block, layout: &Layout) -> Style<'a> {
        let tokens = || layout.rows.iter().filter(|row| !row.broken).flat_map(|row| &row.tokens);
        let blank = tokens().find(|token| token.content == Content::BLANK).map(|token| match block
            .text(token.span)
        {
            _ if token.overhang.is_some() => " ",
            text if text.starts_with(['[', '{']) => ".",
            text => text,
        });
        let is_full_width =
            |text: &str| text.starts_with(|c| chars::digit(c).is_some() && plain(c) != c);
        Style {
            blank: blank.unwrap_or("."),
            full_width: tokens().any(|token| is_full_width(block.text(token.span))),
        }
    }

    fn text(self, content: Content) -> String {
        let widen = |digit: Digit| char::from_u32(u32::from('０') + u32::from(digit.get()));
        match content.value.filter(|digit| self.full_width && digit.get() <= 9).and_then(widen) {
            Some(c) => c.to_string(),
            None if content == Content::BLANK => self.blank.to_owned(),
            None => content.to_string(),
        }
    }
}
