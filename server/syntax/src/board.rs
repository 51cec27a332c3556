//! A puzzle and the state of play, apart from how they were written.

use std::time::Duration;

use sudoku_engine::Technique;
use sudoku_engine::variant::{Cell, Grid, Size, Variant};

use crate::Cells;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub variant: Variant,
    /// Outside [`Mode::Game`], these are all the digits.
    pub givens: Grid,
    pub cells: Cells,
    pub mode: Mode,
    /// Keys and values, other than `givens`, `mode` and those that state the variant.
    pub headers: Vec<(String, String)>,
    /// Without their `#`.
    pub comments: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// No header says what the digits are.
    Plain,
    /// `givens:` locks some cells.
    Game,
    Set,
    Zen,
}

impl Board {
    /// With no rules, and the usual boxes of its size.
    pub fn plain(grid: impl Into<Grid>) -> Board {
        let grid = grid.into();
        match grid.size() {
            Size::CLASSIC => Board::of(Variant::classic(), grid),
            size => Board::of(Variant::plain(size.into()), grid),
        }
    }

    /// `givens` has the variant's size.
    pub fn of(variant: Variant, givens: Grid) -> Board {
        let (cells, headers, comments) = (Cells::from(&givens), Vec::new(), Vec::new());
        Board { variant, givens, cells, mode: Mode::Plain, headers, comments }
    }

    pub fn game(givens: impl Into<Grid>) -> Board {
        Board { mode: Mode::Game, ..Board::plain(givens) }
    }

    /// `None` unless the puzzle is 9×9 and has no rules.
    pub fn classic_givens(&self) -> Option<sudoku_engine::Grid> {
        self.variant.as_classic(&self.givens)
    }

    pub fn header(&self, key: &str) -> Option<&str> {
        let (_, value) = self.headers.iter().find(|(k, _)| k.eq_ignore_ascii_case(key))?;
        Some(value)
    }

    /// The text of each `rule:` that names no rule of ours.
    pub fn unchecked_rules(&self) -> impl Iterator<Item = &str> {
        let rules = self.headers.iter().filter(|(key, _)| key.eq_ignore_ascii_case("rule"));
        rules.map(|(_, text)| text.as_str())
    }

    /// Its own title, or else what it is: a daily puzzle, or practice.
    pub fn title(&self) -> Option<String> {
        let title = self.header("title").filter(|title| !title.is_empty());
        title.map(str::to_owned).or_else(|| implied_title(|key| self.header(key)))
    }

    /// Adds a header, unless there is one with this key or the value is empty.
    pub fn add_header(&mut self, key: &str, value: &str) {
        let value = one_line(value);
        if self.header(key).is_none() && !value.is_empty() {
            self.headers.push((key.to_owned(), value));
        }
    }

    /// The lines of its `.sudoku` text, in the standard frame.
    pub fn lines(&self) -> Vec<String> {
        crate::write::native::board(self)
    }

    pub fn is_entry(&self, cell: Cell) -> bool {
        self.givens[cell].is_none() && self.cells[cell].value.is_some()
    }
}

/// What to call a puzzle that has no title, going by its headers.
pub(crate) fn implied_title<'a>(header: impl Fn(&str) -> Option<&'a str>) -> Option<String> {
    let practised = || header("practice").and_then(Technique::from_id);
    (header("daily").map(|date| format!("Daily puzzle, {date}")))
        .or_else(|| Some(format!("Practice: {}", practised()?.name())))
}

/// `4:07`, or `1:02:03` from an hour on.
pub fn format_time(time: Duration) -> String {
    let seconds = time.as_secs();
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Reads what [`format_time`] writes.
pub(crate) fn parse_time(text: &str) -> Option<Duration> {
    let seconds = text.split(':').try_fold(0_u32, |total, part| {
        total.checked_mul(60)?.checked_add(part.trim().parse().ok()?)
    })?;
    Some(Duration::from_secs(seconds.into()))
}

/// Text from another format, made safe to stand on one line of ours.
pub(crate) fn one_line(text: &str) -> String {
    text.trim().chars().map(|c| if c.is_control() { ' ' } else { c }).collect()
}
