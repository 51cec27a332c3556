//! Grids in a text that follow one another and are one saved game.

use sudoku_engine::{CELLS, Cell, CellSet, SIZE};

use super::Reader;
use crate::import::related::{self, Bond, FEWEST_CLUES};
use crate::import::{ClassicCells, Import, Layer, LayerKind, Role};
use crate::{Block, Body, Content, Layout, Mode, Span};

/// Which neighbouring grids become one block.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Joining {
    Never,
    /// Only those with a mask among them. In an editor, any others are grids to work on.
    WithMask,
    Always,
}

impl Reader<'_> {
    /// The next block, joined with those after it that are parts of its game.
    pub(super) fn next_joined(&mut self) -> Option<Block> {
        let mut first = self.ahead.pop_front().or_else(|| self.next_alone())?;
        let Some(layer) = first.part().filter(|_| self.joining != Joining::Never) else {
            return Some(first);
        };
        if first.is_one_line() && !self.may_join_line(&layer) {
            first.lookahead = first.lookahead.max(2);
            return Some(first);
        }
        let (mut group, mut seen) = (vec![layer], 0);
        loop {
            if self.ahead.len() < group.len() {
                let block = self.next_alone();
                self.ahead.extend(block);
            }
            let next = self.ahead.get(group.len() - 1);
            let reach = next.map_or(1, |next| next.lines.len() + next.lookahead.max(1));
            first.lookahead = first.lookahead.max(seen + reach);
            let Some((next, layer)) = next.and_then(|next| Some((next, next.part()?))) else {
                break;
            };
            let bond =
                if first.is_one_line() || next.is_one_line() { Bond::Lines } else { Bond::List };
            if !related::belongs(&group, &layer, bond) {
                break;
            }
            seen += next.lines.len();
            group.push(layer);
        }
        let has_mask = group.iter().any(|layer| layer.kind == LayerKind::Mask);
        if group.len() > 1 && (has_mask || self.joining == Joining::Always) {
            self.ahead.drain(..group.len() - 1).for_each(|block| first.append(&block));
            first.lookahead -= seen;
            let game = related::merge(group).with_role(Role::Whole);
            first.body = Body::Import(Import::new("a saved game", vec![Ok(game)]));
        }
        Some(first)
    }

    /// Collections are mostly lines, so the next block is read ahead only if it looks worth it.
    fn may_join_line(&mut self, layer: &Layer) -> bool {
        if layer.kind == LayerKind::Mask || self.joining == Joining::Always && layer.role.is_part()
        {
            return true;
        }
        let queued: usize = self.ahead.iter().map(|block| block.lines.len()).sum();
        let mut line = |index: usize| match index.checked_sub(queued) {
            Some(index) => self.window.get(index).map(is_like_mask),
            None => self.ahead.iter().flat_map(|b| b.lines.iter()).nth(index).map(is_like_mask),
        };
        // A label or a blank line may stand between.
        line(0).flatten().or_else(|| line(1)?) == Some(true)
    }
}

/// `None` if the line is too short to be any grid.
pub(super) fn is_like_mask(line: &str) -> Option<bool> {
    let count = |test: fn(&u8) -> bool| line.bytes().filter(test).count();
    (line.len() >= CELLS).then(|| {
        count(|b| matches!(b, b'2'..=b'9')) < SIZE
            && count(|b| matches!(b, b'1' | b't' | b'T' | b'y' | b'Y')) > SIZE
    })
}

impl Block {
    /// Its grids, or for each the reason why it cannot be read.
    pub(crate) fn layers(&self) -> Vec<Result<Layer, String>> {
        match (&self.body, self.part()) {
            (_, Some(layer)) => vec![Ok(layer)],
            (Body::Import(import), _) if self.errors.is_empty() => {
                import.items.iter().map(|item| item.clone().map_err(|e| e.message)).collect()
            }
            _ => self.boards().map(|b| b.map(Layer::whole).map_err(|e| e.message)).collect(),
        }
    }

    /// Its one grid, if that may be a part of a game.
    fn part(&self) -> Option<Layer> {
        (self.mode == Mode::Plain && self.errors.is_empty() && self.variant.is_classic())
            .then_some(())?;
        let layer = match &self.body {
            Body::Layout(layout) => self
                .crosses(layout)
                .unwrap_or_else(|| Layer::of_cells(&ClassicCells::of(&layout.cells()))),
            Body::Import(import) => match &import.items[..] {
                [Ok(layer)] if layer.role != Role::Whole => layer.clone(),
                _ => return None,
            },
            Body::None | Body::Unreadable => return None,
        };
        let role = match (layer.role, self.label()) {
            _ if self.header("title").is_some() => Role::Titled,
            (Role::Unknown, Some((_, role))) => role,
            (role, _) => role,
        };
        Some(layer.with_role(role))
    }

    /// A mask drawn as crosses among dots, which are both blanks.
    fn crosses(&self, layout: &Layout) -> Option<Layer> {
        let tokens = || Cell::all().filter_map(|cell| Some((cell, layout.token(cell.into())?)));
        tokens().all(|(_, token)| token.content == Content::BLANK).then_some(())?;
        let crossed =
            tokens().filter(|(_, token)| matches!(self.text(token.span), "x" | "X" | "*"));
        let cells: CellSet = crossed.map(|(cell, _)| cell).collect();
        (FEWEST_CLUES..CELLS).contains(&cells.len()).then(|| Layer::mask(cells))
    }

    /// The words before the first cell, or on the last line above, if they say what the grid is.
    fn label(&self) -> Option<(usize, Role)> {
        let first = self.layout().and_then(|layout| layout.rows.first()?.tokens.first());
        let before =
            first.map(|token| (token.span.line, &self.lines[token.span.line][..token.span.start]));
        let above = (0..self.body_lines.start).rev().map(|line| (line, &self.lines[line]));
        let has_word = |(_, text): &(usize, &str)| text.matches(char::is_alphabetic).count() > 3;
        let is_row_label = |text: &str| text.to_lowercase().contains("row");
        let before = before.filter(|(_, text)| !is_row_label(text));
        let (line, text) = before.into_iter().chain(above).find(has_word)?;
        // The sizes in `int grid[9][9]` are not its number, and a header's value is no label.
        let name = text.split(['[', ':']).find(|name| !name.trim().is_empty())?;
        let is_short = name.split_whitespace().count() <= 4;
        Some((line, Role::of(name))).filter(|&(_, role)| is_short && role != Role::Unknown)
    }

    /// A list of rows is a grid, even on one line.
    fn is_one_line(&self) -> bool {
        self.body_lines.len() == 1 && !self.lines[self.body_lines.start].starts_with("[[")
    }

    /// Takes `later` into its body. Its headers and comments become remarks, less its label.
    fn append(&mut self, later: &Block) {
        let offset = self.lines.len();
        let label = later.label().map(|(line, _)| line);
        let is_label =
            |span: &Span| Some(span.line) == label && !later.text(*span).starts_with('#');
        let headers = later.headers.iter().filter(|header| !header.value.is_empty());
        let headers = headers.map(|header| Span { end: header.value.end, ..header.key });
        let mut remarks: Vec<_> =
            later.remarks.iter().copied().filter(|span| !is_label(span)).chain(headers).collect();
        remarks.sort();
        self.remarks
            .extend(remarks.into_iter().map(|span| Span { line: span.line + offset, ..span }));
        later.lines.iter().for_each(|line| self.lines.push(line));
        self.body_lines.end = self.lines.len();
    }
}
