//! The lines from the start of the block being read, fetched as they are looked at.

use std::collections::VecDeque;

use super::kind::Kind;

pub(crate) struct Window<'a> {
    source: std::iter::Fuse<Box<dyn Iterator<Item = String> + Send + 'a>>,
    lines: VecDeque<(String, Option<Kind>)>,
    /// One past the last line asked for, whether or not the text has it.
    asked: usize,
}

impl<'a> Window<'a> {
    pub(super) fn new(source: impl Iterator<Item = String> + Send + 'a) -> Window<'a> {
        let source: Box<dyn Iterator<Item = String> + Send + 'a> = Box::new(source);
        Window { source: source.fuse(), lines: VecDeque::new(), asked: 0 }
    }

    pub(crate) fn get(&mut self, line: usize) -> Option<&str> {
        self.asked = self.asked.max(line + 1);
        while self.lines.len() <= line {
            self.lines.push_back((self.source.next()?, None));
        }
        Some(self.seen(line))
    }

    /// A line that has been fetched already.
    pub(crate) fn seen(&self, line: usize) -> &str {
        &self.lines[line].0
    }

    pub(super) fn kind(&mut self, line: usize) -> Option<Kind> {
        self.get(line)?;
        let (text, kind) = &mut self.lines[line];
        Some(*kind.get_or_insert_with(|| Kind::of(text)))
    }

    /// Removes the first `count` lines, and says how many more were looked at.
    pub(super) fn take(&mut self, count: usize) -> (Vec<String>, usize) {
        let lookahead = std::mem::take(&mut self.asked) - count;
        (self.lines.drain(..count).map(|(text, _)| text).collect(), lookahead)
    }

    pub(super) fn skip(&mut self) {
        self.lines.pop_front();
        self.asked = 0;
    }
}
