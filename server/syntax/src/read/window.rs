//! The lines from the start of the block being read, fetched as they are looked at.

use std::collections::VecDeque;
use std::ops::Range;

use super::kind::Kind;
use crate::Lines;

/// Bytes of text that are worth moving, or clearing away, rather than copying or keeping.
const BULK: usize = 1 << 16;

pub(crate) struct Window<'a> {
    source: std::iter::Fuse<Box<dyn Iterator<Item = String> + Send + 'a>>,
    lines: Lines,
    /// How many of `lines` have been taken already. Line 0 of the window comes after them.
    taken: usize,
    kinds: VecDeque<Option<Kind>>,
    /// One past the last line asked for, whether or not the text has it.
    asked: usize,
}

impl<'a> Window<'a> {
    pub(super) fn new(source: impl Iterator<Item = String> + Send + 'a) -> Window<'a> {
        let source: Box<dyn Iterator<Item = String> + Send + 'a> = Box::new(source);
        let (lines, kinds) = Default::default();
        Window { source: source.fuse(), lines, taken: 0, kinds, asked: 0 }
    }

    pub(crate) fn get(&mut self, line: usize) -> Option<&str> {
        self.asked = self.asked.max(line + 1);
        while self.lines.len() <= self.taken + line {
            self.lines.push(&self.source.next()?);
        }
        Some(self.seen(line))
    }

    /// A line that has been fetched already.
    pub(crate) fn seen(&self, line: usize) -> &str {
        &self.lines[self.taken + line]
    }

    /// Lines that have been fetched already, each with a line feed.
    pub(crate) fn text(&self, lines: Range<usize>) -> &str {
        self.lines.text(self.taken + lines.start..self.taken + lines.end)
    }

    pub(crate) fn kind(&mut self, line: usize) -> Option<Kind> {
        self.get(line)?;
        if self.kinds.len() <= line {
            self.kinds.resize(line + 1, None);
        }
        Some(*self.kinds[line].get_or_insert_with(|| Kind::of(&self.lines[self.taken + line])))
    }

    /// Removes the first `count` lines, and says how many more were looked at.
    pub(super) fn take(&mut self, count: usize) -> (Lines, usize) {
        let lookahead = self.asked - count;
        let is_most = self.text(0..count).len() > BULK && 2 * count > self.lines.len() - self.taken;
        if !is_most {
            let lines = self.lines.copy(self.taken..self.taken + count);
            self.skip(count);
            return (lines, lookahead);
        }
        self.clear_taken();
        let rest = self.lines.split_off(count);
        self.kinds.clear();
        self.asked = 0;
        (std::mem::replace(&mut self.lines, rest), lookahead)
    }

    pub(super) fn skip(&mut self, count: usize) {
        self.taken += count;
        self.kinds.drain(..count.min(self.kinds.len()));
        self.asked = 0;
        if self.lines.text(0..self.taken).len() > BULK && 2 * self.taken > self.lines.len() {
            self.clear_taken();
        }
    }

    fn clear_taken(&mut self) {
        if self.taken > 0 {
            self.lines = self.lines.copy(std::mem::take(&mut self.taken)..self.lines.len());
        }
    }
}
