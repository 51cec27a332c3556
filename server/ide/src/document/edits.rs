//! Following edits. Only the puzzles that an edit touches are read again.

use std::ops::Range;

use ropey::Rope;
use sudoku_syntax::{Block, limits};

use super::entry::Entry;
use super::{Document, block_at, blocks_from};
use crate::facts::Facts;
use crate::{PlainGame, Progress, View, findings};

/// An edit that changes more puzzles than this is a paste or a reload, not play.
const MAX_CHANGES: usize = 16;
/// Past this many puzzles in one edit, the rest are read as if they had just been opened.
const MAX_FOLLOWED: usize = 1000;
const MAX_PLAIN_GAMES: usize = 256;

/// Lines replaced since the last analysis.
#[derive(Clone)]
pub(super) struct Dirty {
    first: usize,
    /// The number of lines at the end of the text that are untouched.
    clean_tail: usize,
    old_text: Rope,
}

/// A puzzle whose cells or givens an edit has changed, and that is or was a game.
#[derive(Clone, Debug)]
pub struct Change {
    /// `None` if it was not a game.
    pub before: Option<Progress>,
    pub view: View,
}

impl Document {
    /// Replaces these characters. Call [`Document::analyse`] after the last of a batch.
    pub fn replace(&mut self, chars: Range<usize>, text: &str) {
        let first = self.text.char_to_line(chars.start);
        let clean_tail = self.text.len_lines() - 1 - self.text.char_to_line(chars.end);
        let unchanged = || Dirty { first, clean_tail, old_text: self.text.clone() };
        let dirty = self.dirty.get_or_insert_with(unchanged);
        self.text.remove(chars.clone());
        self.text.insert(chars.start, text);
        // Joining a CR to an LF takes a line from those that seemed untouched.
        let clean_tail = clean_tail.min(self.text.len_lines().saturating_sub(first + 1));
        dirty.first = dirty.first.min(first);
        dirty.clean_tail = dirty.clean_tail.min(clean_tail);
    }

    /// Re-reads the puzzles that were touched, and says which of them changed.
    pub fn analyse(&mut self) -> Vec<Change> {
        let Some(dirty) = self.dirty.take() else { return Vec::new() };
        let (text, old_line_count) = (self.text.clone(), dirty.old_text.len_lines());
        let line_count = text.len_lines();
        let first = self.first_to_see(dirty.first);
        let (mut starts, mut entries, mut changes) = (Vec::new(), Vec::new(), Vec::new());
        let (mut start, mut resumed, mut followed) = (self.starts[first], None, 0);
        for block in blocks_from(&text, start) {
            let (index, next) = (first + entries.len(), start + block.lines.len());
            // Past the edit, an old block that starts here is read just as before.
            if line_count - next <= dirty.clean_tail {
                resumed = self.starts.binary_search(&(next + old_line_count - line_count)).ok();
            }
            let has_old = index < resumed.unwrap_or(self.entries.len());
            let is_kept = has_old && self.entries[index].facts.is_some();
            let is_new = || !has_old || !self.was_the_same(index, &dirty.old_text, start..next);
            let facts = (is_kept || followed < MAX_FOLLOWED && is_new()).then(|| {
                followed += 1;
                let old = has_old.then(|| self.old_facts(index, &dirty.old_text));
                let facts = self.facts_after(old.as_ref(), &block);
                let before = old.as_ref().and_then(Progress::of);
                if changes.len() < MAX_CHANGES && before != Progress::of(&facts) {
                    let (block, facts) = (block.clone(), facts.clone());
                    let view = View::with_facts(block, facts, self.options, start, index);
                    changes.push(Change { before, view });
                }
                facts
            });
            starts.push(start);
            let mut entry = Entry::new(&block, facts);
            // The puzzle that is being typed in is examined now, which saves reading it again.
            if let Some(facts) = entry.facts.as_deref().filter(|_| followed == 1) {
                let found = findings::of(&block, facts, self.options);
                self.findings_made += found.len();
                entry.findings = Some(found.into());
            }
            entries.push(entry);
            start = next;
            if resumed.is_some() {
                break;
            }
        }
        let end = resumed.unwrap_or(self.entries.len());
        if line_count != old_line_count {
            for start in &mut self.starts[end..] {
                *start = *start + line_count - old_line_count;
            }
        }
        self.splice(first..end, starts, entries);
        self.last_edit = dirty.first;
        changes
    }

    fn facts_after(&mut self, old: Option<&Facts>, block: &Block) -> Facts {
        let facts = Facts::new(block, old, &self.plain_games);
        // An undo may bring back a plain game that this edit replaces.
        if let Some(game) =
            old.filter(|old| old.identity() != facts.identity()).and_then(PlainGame::of)
        {
            self.plain_games.insert(0, game);
            self.plain_games.truncate(MAX_PLAIN_GAMES);
        }
        facts
    }

    fn old_facts(&self, index: usize, old_text: &Rope) -> Facts {
        let read = || Facts::new(&block_at(old_text, self.starts[index]), None, &[]);
        self.entries[index].facts.as_deref().cloned().unwrap_or_else(read)
    }

    /// Whether the entry's old text is what stands on `lines` now.
    fn was_the_same(&self, index: usize, old_text: &Rope, lines: Range<usize>) -> bool {
        let chars = |text: &Rope, lines: Range<usize>| {
            text.line_to_char(lines.start)..text.line_to_char(lines.end)
        };
        let old_end = self.starts.get(index + 1).copied().unwrap_or(old_text.len_lines());
        old_text.slice(chars(old_text, self.starts[index]..old_end))
            == self.text.slice(chars(&self.text, lines))
    }

    /// The first entry whose reading depended on `line`.
    fn first_to_see(&self, line: usize) -> usize {
        let at = self.index_at(line);
        let end_of = |index: usize| self.starts[index + 1];
        let near = (0..at).rev().take_while(|&index| end_of(index) + 2 * limits::LOOKAHEAD > line);
        near.filter(|&index| end_of(index) + usize::from(self.entries[index].lookahead) > line)
            .last()
            .unwrap_or(at)
    }
}
