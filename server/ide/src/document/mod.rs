//! A text, and what is known of each puzzle in it.

mod edits;
mod entry;
mod report;

use std::collections::BTreeSet;
use std::ops::Range;

use ropey::Rope;
use sudoku_engine::variant::CellSet;
use sudoku_syntax::{Block, Point, Reader};

pub use self::edits::Change;
use self::edits::Dirty;
use self::entry::Entry;
use crate::facts::{Facts, Play};
use crate::{Discovery, Hint, Options, PlainGame, Search, Symbol, View};

const MAX_OUTLINE: usize = 100_000;

#[derive(Clone)]
pub struct Document {
    text: Rope,
    options: Options,
    /// The first line of each entry. Apart from the entries, so that shifting them is cheap.
    starts: Vec<usize>,
    entries: Vec<Entry>,
    /// The entries that have findings, or have not been examined.
    suspects: BTreeSet<usize>,
    /// No more findings than this are kept in the entries.
    findings_made: usize,
    dirty: Option<Dirty>,
    last_edit: usize,
    /// Newest first.
    plain_games: Vec<PlainGame>,
}

impl Document {
    pub fn new(text: impl Into<Rope>, options: Options) -> Document {
        let text = text.into();
        let (mut starts, mut entries, mut start) = (Vec::new(), Vec::new(), 0);
        for block in blocks_from(&text, 0) {
            starts.push(start);
            entries.push(Entry::new(&block, None));
            start += block.lines.len();
        }
        entries.shrink_to_fit();
        Document {
            text,
            options,
            starts,
            suspects: (0..entries.len()).collect(),
            entries,
            findings_made: 0,
            dirty: None,
            last_edit: 0,
            plain_games: Vec::new(),
        }
    }

    pub fn text(&self) -> &Rope {
        &self.text
    }

    /// The puzzle at `line`, or the last one if the line comes after it.
    pub fn view(&self, line: usize) -> View {
        let index = self.index_at(line);
        let is_tail = self.entries[index].heading.is_none();
        self.view_of(if is_tail { index.saturating_sub(1) } else { index })
    }

    pub fn last_edited(&self) -> View {
        self.view(self.last_edit)
    }

    /// Whether the puzzle last edited is one that may have a [`Search`]. This reads no text.
    pub fn edit_needs_search(&self) -> bool {
        let facts = self.entries[self.index_at(self.last_edit)].facts.as_ref();
        facts.is_some_and(|facts| !facts.variant.is_classic())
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
        let cell = self.entries.get(index)?.heading.as_ref()?.first_cell();
        Some(Point { line: self.starts[index] + cell.line, ..cell })
    }

    /// In a huge collection, it has only the first puzzles.
    pub fn outline(&self) -> Vec<Symbol> {
        let ends = self.starts[1..].iter().copied().chain([self.text.len_lines()]);
        let entries = self.entries.iter().zip(self.starts.iter().zip(ends)).enumerate();
        entries
            .filter_map(|(index, (entry, (&start, end)))| {
                Some(entry.heading.as_ref()?.symbol(index, start..end))
            })
            .take(MAX_OUTLINE)
            .collect()
    }

    pub fn has_plain_grid(&self) -> bool {
        self.entries.iter().any(|entry| entry.is_plain)
    }

    /// A plain grid that is pasted from now on, and is one of these games, gets its givens back.
    pub fn set_plain_games(&mut self, games: Vec<PlainGame>) {
        self.plain_games = games;
    }

    /// Does the same for the plain grids that are here already.
    pub fn recognise_plain_games(&mut self) {
        if self.plain_games.is_empty() {
            return;
        }
        for (index, block) in blocks_from(&self.text.clone(), 0).enumerate() {
            let Some(layout) = block.layout().filter(|_| self.entries[index].is_plain) else {
                continue;
            };
            let values = layout.cells().values();
            if self.plain_games.iter().any(|game| game.has_led_to(&block.variant, &values)) {
                self.set_facts(index, Facts::new(&block, None, &self.plain_games));
            }
        }
    }

    pub fn set_options(&mut self, options: Options) {
        if std::mem::replace(&mut self.options, options) != options {
            self.entries.iter_mut().for_each(|entry| entry.findings = None);
            self.suspects = (0..self.entries.len()).collect();
        }
    }

    /// Takes the result of a search, and returns its puzzle, unless that has changed meanwhile.
    pub fn learn(&mut self, search: &Search, discovery: Discovery) -> Option<View> {
        let mut view = (search.index < self.entries.len()).then(|| self.view_of(search.index))?;
        (view.identity() == search.puzzle).then_some(())?;
        view.facts.learn(discovery);
        self.set_facts(search.index, view.facts.clone());
        Some(view)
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
        let View { mut facts, start, .. } = self.view_of(index);
        change(facts.play.get_or_insert_default());
        self.set_facts(index, facts);
        self.last_edit = start;
    }

    fn set_facts(&mut self, index: usize, facts: Facts) {
        let entry = &mut self.entries[index];
        (entry.facts, entry.findings) = (Some(Box::new(facts)), None);
        self.suspects.insert(index);
    }

    fn splice(&mut self, old: Range<usize>, starts: Vec<usize>, entries: Vec<Entry>) {
        let new_end = old.start + entries.len();
        if new_end != old.end {
            let later = self.suspects.split_off(&old.start);
            self.suspects.extend(later.range(old.end..).map(|index| index + new_end - old.end));
        }
        self.suspects.extend(old.start..new_end);
        self.starts.splice(old.clone(), starts);
        // Doubling would take more memory than a document of the largest size has to spare.
        self.entries.reserve_exact(new_end.saturating_sub(old.end));
        self.entries.splice(old, entries);
    }

    fn view_of(&self, index: usize) -> View {
        let start = self.starts[index];
        let block = block_at(&self.text, start);
        let facts = self.entries[index].facts(&block);
        let mut view = View::with_facts(block, facts, self.options, start, index);
        view.is_in_collection = self.puzzle_count() > 1;
        view
    }

    fn index_at(&self, line: usize) -> usize {
        self.starts.partition_point(|&start| start <= line).saturating_sub(1)
    }
}

fn block_at(text: &Rope, line: usize) -> Block {
    blocks_from(text, line).next().expect("an entry starts at a line of the text")
}

fn blocks_from(text: &Rope, line: usize) -> impl Iterator<Item = Block> {
    Reader::new(text.lines_at(line).map(|line| {
        let mut line = String::from(line);
        line.truncate(line.trim_end_matches(['\n', '\r']).len());
        line
    }))
}
