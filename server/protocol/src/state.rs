//! `sudoku/state` and `sudoku/finished`

use serde::Serialize;

use crate::{Hint, Position, Range};

/// All that a board or a status item needs.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct State {
    pub version: i32,
    pub status: Status,
    /// What kind of game it is, for a status line: "Normal", "Setting".
    pub label: String,
    /// How it stands, for a status line: "41 left", "Paused".
    pub summary: String,
    /// There is no puzzle in the document: the status is "invalid", and there are no cells.
    pub empty: bool,
    /// Why the status is "invalid".
    pub problem: Option<String>,
    /// It is another program's format: offer the move `convert`.
    pub convertible: bool,
    /// It is a file from `sudoku/createFile`: save it after each change.
    pub autosave: bool,
    /// The moves that apply now.
    #[cfg_attr(test, schemars(with = "Vec<crate::moves::MoveName>"))]
    pub moves: Vec<&'static str>,
    pub size: usize,
    pub houses: Vec<House>,
    pub rules: Vec<crate::Rule>,
    /// The rules in words, each kind once.
    pub statements: Vec<String>,
    /// The solution, or what a setter is told of the clues, is being worked out.
    pub searching: bool,
    /// Row by row.
    pub cells: Vec<Cell>,
    /// The cell to select when the puzzle is opened.
    pub first_open: Option<String>,
    pub puzzle: Option<Puzzle>,
    pub title: Option<String>,
    pub difficulty: Option<&'static str>,
    /// It has a clock.
    pub timed: bool,
    pub elapsed_ms: u64,
    /// While this is true, tick the clock locally.
    pub running: bool,
    /// Why the game will not rank.
    pub unranked: Option<&'static str>,
    /// How many cells are open.
    pub left: usize,
    /// From 0 to 1: the share of the puzzle's blanks that are filled.
    pub progress: f64,
    /// For each digit from 1, how many are still to be placed.
    pub remaining: Vec<usize>,
    /// The grid is full, and has no conflict.
    pub complete: bool,
    pub full_but_wrong: bool,
    /// A challenge's time to beat.
    pub beat_ms: Option<u64>,
    /// It stays until a cell changes.
    pub hint: Option<Hint>,
    /// When the status is "solved".
    pub result: Option<Result>,
    /// When the status is "setting".
    pub setting: Option<Setting>,
    /// The live game that this document is in.
    pub room: Option<crate::Room>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    #[default]
    Invalid,
    Setting,
    Zen,
    Ready,
    Playing,
    Paused,
    Solved,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct House {
    pub name: String,
    /// A jigsaw's regions are boxes. A diagonal or a window is "extra".
    #[cfg_attr(test, schemars(extend("enum" = ["row", "column", "box", "extra"])))]
    pub kind: &'static str,
    pub cells: Vec<String>,
}

/// A puzzle's place in its document.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Puzzle {
    /// From 0.
    pub index: usize,
    pub count: usize,
    pub range: Range,
    pub previous: Option<Position>,
    pub next: Option<Position>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Cell {
    pub name: String,
    /// From 0, as is the column.
    pub row: usize,
    pub column: usize,
    /// Its text, unless its row is broken.
    pub range: Option<Range>,
    /// A cursor in here is on this cell. Areas tile a row up to its comment; only the row's last
    /// one includes its end.
    pub area: Option<Range>,
    pub value: Option<u8>,
    pub notes: Vec<u8>,
    pub corner: Vec<u8>,
    /// What the placed digits leave possible; none in a filled cell.
    pub candidates: Vec<u8>,
    /// "ambiguous" means that the solutions differ here.
    pub flags: Vec<Flag>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Flag {
    Given,
    Conflict,
    GivenChanged,
    Right,
    Wrong,
    WrongNotes,
    Redundant,
    Ambiguous,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Result {
    pub elapsed_ms: u64,
    pub hints: u32,
    pub mistakes: u32,
    /// Those two in words: "no help", "2 hints, 1 mistake".
    pub help: String,
    /// Only if the game ranks, as with the rank.
    pub score: Option<u32>,
    pub rank: Option<u32>,
    /// Why it does not rank.
    pub unranked: Option<&'static str>,
    /// The time is the player's own. Without this, the game wins no race.
    pub unaided: bool,
    /// Whether it beat a challenge's time.
    pub beaten: Option<bool>,
    pub message: String,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Setting {
    pub clues: usize,
    pub solutions: usize,
    /// There are more solutions than that.
    pub capped: bool,
    pub symmetry: Option<&'static str>,
    /// Only for a unique solution, and not while it is being worked out.
    pub rating: Option<f64>,
    /// All of it in a line.
    pub summary: String,
}

/// The last cell has been filled, rightly or not.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Finished {
    pub uri: String,
    pub position: Position,
    pub solved: bool,
    pub message: String,
    /// It is a ranked win, and there is no player name yet.
    pub ask_name: bool,
}
