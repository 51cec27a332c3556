//! A puzzle and the state of play, apart from how they were written.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::time::Duration;

use sudoku_engine::{CELLS, Cell, Digit, DigitSet, Grid, Technique};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// Outside [`Mode::Game`], these are all the digits.
    pub givens: Grid,
    pub cells: Cells,
    pub mode: Mode,
    /// Keys and values, other than `givens` and `mode`.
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

/// What a cell holds: a digit, or else any notes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Content {
    pub value: Option<Digit>,
    pub notes: DigitSet,
    pub corner: DigitSet,
}

/// What every cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cells([Content; CELLS]);

impl Board {
    pub fn plain(grid: Grid) -> Board {
        let cells = Cells::from(&grid);
        Board { givens: grid, cells, mode: Mode::Plain, headers: Vec::new(), comments: Vec::new() }
    }

    pub fn game(givens: Grid) -> Board {
        Board { mode: Mode::Game, ..Board::plain(givens) }
    }

    /// A game if some digit is not a given, else plain.
    pub(crate) fn in_progress(givens: Grid, cells: Cells) -> Board {
        let mode = if cells.values() == givens { Mode::Plain } else { Mode::Game };
        Board { cells, mode, ..Board::plain(givens) }
    }

    pub fn header(&self, key: &str) -> Option<&str> {
        let (_, value) = self.headers.iter().find(|(k, _)| k.eq_ignore_ascii_case(key))?;
        Some(value)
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

impl Content {
    pub const BLANK: Content =
        Content { value: None, notes: DigitSet::EMPTY, corner: DigitSet::EMPTY };

    pub const fn of(value: Option<Digit>) -> Content {
        Content { value, ..Content::BLANK }
    }

    pub const fn noted(notes: DigitSet) -> Content {
        Content { notes, ..Content::BLANK }
    }

    pub fn has_notes(self) -> bool {
        !(self.notes | self.corner).is_empty()
    }
}

impl fmt::Display for Content {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.value, self.notes.is_empty(), self.corner.is_empty()) {
            (Some(digit), ..) => write!(f, "{digit}"),
            (None, true, true) => f.write_str("."),
            (None, false, true) => write!(f, "[{}]", self.notes),
            (None, true, false) => write!(f, "{{{}}}", self.corner),
            (None, false, false) => write!(f, "[{}]{{{}}}", self.notes, self.corner),
        }
    }
}

impl Cells {
    pub const BLANK: Cells = Cells([Content::BLANK; CELLS]);

    pub fn from_fn(mut content: impl FnMut(Cell) -> Content) -> Cells {
        Cells(std::array::from_fn(|index| content(Cell::new(index))))
    }

    pub fn values(&self) -> Grid {
        Grid::from_fn(|cell| self[cell].value)
    }

    pub fn has_notes(&self) -> bool {
        self.0.iter().any(|content| content.has_notes())
    }
}

impl From<&Grid> for Cells {
    fn from(grid: &Grid) -> Cells {
        Cells::from_fn(|cell| Content::of(grid[cell]))
    }
}

impl Index<Cell> for Cells {
    type Output = Content;

    fn index(&self, cell: Cell) -> &Content {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Cells {
    fn index_mut(&mut self, cell: Cell) -> &mut Content {
        &mut self.0[cell.index()]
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
