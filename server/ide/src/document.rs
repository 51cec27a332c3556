//! A text, and what is known of each puzzle in it. An edit re-reads only the puzzles it touches.

use std::collections::BTreeSet;
use std::ops::Range;

use ropey::Rope;
use sudoku_engine::CellSet;
use sudoku_syntax::{Block, Body, Point, Reader, limits};

use crate::facts::{Facts, Play};
use crate::outline::Heading;
use crate::{Finding, Hint, Options, PlainGame, Progress, Symbol, View, findings};

#[derive(Clone)]
pub struct Document {
    text: Rope,
    options: Options,
    /// The first line of each entry. Apart from the entries, so that shifting them is cheap.
    starts: Vec<usize>,
    entries: Vec<Entry>,
    /// The entries that have findings.
    flagged: BTreeSet<usize>,
    /// Lines replaced since the last analysis.
    dirty: Option<Dirty>,
    last_edit: usize,
    /// Newest first.
    plain_games: Vec<PlainGame>,
}

#[derive(Clone)]
struct Entry {
    lookahead: usize,
    heading: Option<Heading>,
    facts: Facts,
    findings: Vec<Finding>,
}

#[derive(Clone, Copy)]
struct Dirty {
    first: usize,
    /// The number of lines at the end of the text that are untouched.
    clean_tail: usize,
    old_line_count: usize,
}

/// A puzzle whose cells or givens an edit has changed, and that is or was a game.
#[derive(Clone, Debug)]
pub struct Change {
    /// `None` if it was not a game.
    pub before: Option<Progress>,
    pub view: View,
}

impl Document {
    pub fn new(text: &str, options: Options) -> Document {
        let (starts, entries, flagged) = Default::default();
        let dirty = Some(Dirty { first: 0, clean_tail: 0, old_line_count: 0 });
        let mut document = Document {
            text: Rope::from_str(text),
            options,
            starts,
            entries,
            flagged,
            dirty,
            last_edit: 0,
            plain_games: Vec::new(),
        };
        document.analyse();
        document
    }

    pub fn text(&self) -> &Rope {
        &self.text
    }

    /// Replaces these characters. Call [`Document::analyse`] after the last of a batch.
    pub fn replace(&mut self, chars: Range<usize>, text: &str) {
        let old_line_count = self.text.len_lines();
        let first = self.text.char_to_line(chars.start);
        let clean_tail = old_line_count - 1 - self.text.char_to_line(chars.end);
        self.text.remove(chars.clone());
        self.text.insert(chars.start, text);
        // Joining a CR to an LF takes a line from those that seemed untouched.
        let clean_tail = clean_tail.min(self.text.len_lines().saturating_sub(first + 1));
        let dirty = self.dirty.get_or_insert(Dirty { first, clean_tail, old_line_count });
        dirty.first = dirty.first.min(first);
        dirty.clean_tail = dirty.clean_tail.min(clean_tail);
    }

    /// Re-reads the puzzles that were touched, and says which of them changed.
    pub fn analyse(&mut self) -> Vec<Change> {
        let Some(dirty) = self.dirty else { return Vec::new() };
        let line_count = self.text.len_lines();
        let first = self.first_to_see(dirty.first);
        let origin = self.starts.get(first).copied().unwrap_or(0);
        let (mut starts, mut entries, mut changes) = (Vec::new(), Vec::new(), Vec::new());
        let mut end = self.entries.len();
        let mut start = origin;
        for block in Reader::new(lines(&self.text, origin)) {
            let next = start + block.lines.len();
            // Past the edit, an old block that starts here is read just as before.
            let resumed = (line_count - next <= dirty.clean_tail)
                .then(|| {
                    self.starts.binary_search(&(next + dirty.old_line_count - line_count)).ok()
                })
                .flatten();
            let old = self.entries.get(first + entries.len()).map(|entry| &entry.facts);
            let old = old.filter(|_| resumed.is_none_or(|resumed| first + entries.len() < resumed));
            let facts = Facts::new(&block, old, &self.plain_games);
            // An undo may bring back a plain game that this edit replaces.
            if let Some(game) = old.filter(|old| old.clues != facts.clues).and_then(PlainGame::of) {
                self.plain_games.insert(0, game);
                self.plain_games.truncate(MAX_PLAIN_GAMES);
            }
            let entry = Entry::new(&block, facts, self.options);
            let before = old.and_then(Progress::of);
            if dirty.old_line_count > 0
                && changes.len() < MAX_CHANGES
                && before != Progress::of(&entry.facts)
            {
                let view = View::with_facts(
                    block,
                    entry.facts.clone(),
                    self.options,
                    start,
                    first + entries.len(),
                );
                changes.push(Change { before, view });
            }
            starts.push(start);
            entries.push(entry);
            start = next;
            if let Some(resumed) = resumed {
                end = resumed;
                break;
            }
        }
        if line_count != dirty.old_line_count {
            self.starts[end..]
                .iter_mut()
                .for_each(|start| *start = *start + line_count - dirty.old_line_count);
        }
        self.splice(first..end, starts, entries);
        (self.dirty, self.last_edit) = (None, dirty.first);
        changes
    }

    /// All findings, each with the line that its spans count from.
    pub fn findings(&self) -> impl Iterator<Item = (usize, &Finding)> {
        let of_entry = move |&index: &usize| {
            self.entries[index].findings.iter().map(move |f| (self.starts[index], f))
        };
        let (before, after) =
            (self.flagged.range(..self.window_start()), self.flagged.range(self.window_start()..));
        after.chain(before).flat_map(of_entry)
    }

    /// The puzzle at `line`, or the last one if the line comes after it.
    pub fn view(&self, line: usize) -> View {
        let index = self.index_at(line);
        let is_tail = self.entries[index].heading.is_none();
        self.view_of(if is_tail { index.saturating_sub(1) } else { index })
    }

    /// The puzzles that touch `lines`.
    pub fn views(&self, lines: Range<usize>) -> impl Iterator<Item = View> {
        (self.index_at(lines.start)..=self.index_at(lines.end)).map(|index| self.view_of(index))
    }

    /// Lines that hold up to `count` puzzles, around the last edit.
    pub fn lines_near_last_edit(&self, count: usize) -> Range<usize> {
        let first = self
            .index_at(self.last_edit)
            .saturating_sub(count / 2)
            .min(self.starts.len().saturating_sub(count));
        self.starts[first]..self.starts.get(first + count - 1).copied().unwrap_or(usize::MAX)
    }

    pub fn puzzle_count(&self) -> usize {
        self.entries.len()
            - usize::from(self.entries.last().is_some_and(|entry| entry.heading.is_none()))
    }

    /// Where the first cell of the puzzle with this index is, or else its first line.
    pub fn start_of(&self, index: usize) -> Option<Point> {
        let cell = self.entries.get(index)?.heading.as_ref()?.first_cell;
        Some(Point { line: self.starts[index] + cell.line, ..cell })
    }

    pub fn outline(&self) -> Vec<Symbol> {
        let ends = self.starts[1..].iter().copied().chain([self.text.len_lines()]);
        let entries = self.entries.iter().zip(self.starts.iter().zip(ends)).enumerate();
        entries
            .filter_map(|(index, (entry, (&start, end)))| {
                Some(entry.heading.as_ref()?.symbol(index, start..end))
            })
            .collect()
    }

    pub fn has_plain_grid(&self) -> bool {
        self.entries.iter().any(|entry| entry.facts.is_plain)
    }

    /// A plain grid that is pasted from now on, and is one of these games, gets its givens back.
    pub fn set_plain_games(&mut self, games: Vec<PlainGame>) {
        self.plain_games = games;
    }

    /// Does the same for the plain grids that are here already.
    pub fn recognise_plain_games(&mut self) {
        for index in 0..self.entries.len() {
            let facts = &self.entries[index].facts;
            let is_played = |game: &PlainGame| game.has_led_to(&facts.values);
            if facts.is_plain && self.plain_games.iter().any(is_played) {
                let block = self.view_of(index).block;
                self.set_facts(index, &block, Facts::new(&block, None, &self.plain_games));
            }
        }
    }

    pub fn set_options(&mut self, options: Options) {
        if std::mem::replace(&mut self.options, options) != options {
            let with_mistakes = (0..self.entries.len())
                .filter(|&index| !self.entries[index].facts.wrong().is_empty());
            with_mistakes
                .collect::<Vec<_>>()
                .into_iter()
                .for_each(|index| self.update(index, |_| {}));
        }
    }

    /// Shows, until they change, whether these cells of a puzzle are right.
    pub fn mark_checked(&mut self, view: &View, cells: CellSet) {
        self.update(view.index, |play| play.checked |= cells);
    }

    pub fn show_hint(&mut self, view: &View, hint: Hint) {
        self.update(view.index, |play| {
            play.checked |= hint.mistake().into_iter().collect();
            play.hint = Some(hint);
        });
    }

    pub fn dismiss_help(&mut self, view: &View) {
        self.update(view.index, |play| (play.hint, play.checked) = (None, CellSet::EMPTY));
    }

    fn update(&mut self, index: usize, change: impl FnOnce(&mut Play)) {
        let View { block, mut facts, start, .. } = self.view_of(index);
        change(facts.play.get_or_insert_default());
        self.set_facts(index, &block, facts);
        self.last_edit = start;
    }

    fn set_facts(&mut self, index: usize, block: &Block, facts: Facts) {
        let entry = Entry {
            lookahead: self.entries[index].lookahead,
            ..Entry::new(block, facts, self.options)
        };
        self.splice(index..index + 1, vec![self.starts[index]], vec![entry]);
    }

    fn splice(&mut self, old: Range<usize>, starts: Vec<usize>, entries: Vec<Entry>) {
        let new_end = old.start + entries.len();
        if new_end == old.end {
            old.clone().for_each(|index| _ = self.flagged.remove(&index));
        } else {
            let later = self.flagged.split_off(&old.start);
            self.flagged.extend(later.range(old.end..).map(|index| index + new_end - old.end));
        }
        self.flagged.extend(
            (old.start..)
                .zip(&entries)
                .filter(|(_, e)| !e.findings.is_empty())
                .map(|(index, _)| index),
        );
        self.starts.splice(old.clone(), starts);
        if self.entries.is_empty() {
            self.entries = entries;
        } else {
            self.entries.splice(old, entries);
        }
    }

    fn view_of(&self, index: usize) -> View {
        let start = self.starts[index];
        let block = Reader::new(lines(&self.text, start))
            .next()
            .expect("an entry starts at a line of the text");
        let facts = self.entries[index].facts.clone();
        let mut view = View::with_facts(block, facts, self.options, start, index);
        view.is_in_collection = self.puzzle_count() > 1;
        view
    }

    fn index_at(&self, line: usize) -> usize {
        self.starts.partition_point(|&start| start <= line).saturating_sub(1)
    }

    /// Findings are listed from a little above the last edit, so that a cap never hides those there.
    fn window_start(&self) -> usize {
        let edited = self.index_at(self.last_edit);
        self.flagged.range(..edited).rev().take(3).last().copied().unwrap_or(edited)
    }

    /// The first entry whose reading depended on `line`.
    fn first_to_see(&self, line: usize) -> usize {
        let at = self.index_at(line);
        let near = (0..at)
            .rev()
            .take_while(|&index| self.starts[index + 1] + 2 * limits::LOOKAHEAD > line);
        near.filter(|&index| self.starts[index + 1] + self.entries[index].lookahead > line)
            .last()
            .unwrap_or(at)
    }
}

/// An edit that changes more puzzles than this is a paste or a reload, not play.
const MAX_CHANGES: usize = 16;
const MAX_PLAIN_GAMES: usize = 256;

impl Entry {
    fn new(block: &Block, facts: Facts, options: Options) -> Entry {
        Entry {
            lookahead: block.lookahead,
            heading: (block.body != Body::None).then(|| Heading::of(block)),
            findings: findings::of(block, &facts, options),
            facts,
        }
    }
}

fn lines(text: &Rope, from: usize) -> impl Iterator<Item = String> {
    text.lines_at(from).map(|line| {
        let mut line = String::from(line);
        line.truncate(line.trim_end_matches(['\n', '\r']).len());
        line
    })
}
