//! `sudoku/stats`, `sudoku/setPlayer`, `sudoku/discard` and `sudoku/importHistory`

use serde::{Deserialize, Serialize};

/// Which page of `games` and of `unfinished` to give.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct StatsOptions {
    /// 1,000 at most, and by default.
    pub limit: Option<u32>,
    pub offset: Option<u32>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Stats {
    pub player: Option<String>,
    /// Days in a row, up to today or yesterday, with a ranked win.
    pub streak: u32,
    /// The same for days on which that day's daily puzzle was won.
    pub daily_streak: u32,
    /// The top five of each difficulty, and of each variant.
    pub best: Vec<GameRecord>,
    /// One page of the wins, newest first.
    pub games: Vec<GameRecord>,
    pub game_count: u32,
    /// One page, newest first.
    pub unfinished: Vec<Unfinished>,
    pub unfinished_count: u32,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct GameRecord {
    /// What `sudoku/review` takes.
    pub id: i64,
    pub player: Option<String>,
    pub difficulty: Option<&'static str>,
    /// Such as "6×6 cage, diagonal". None for a classic puzzle.
    pub variant: Option<String>,
    pub givens: String,
    pub elapsed_ms: u64,
    /// Only if it ranks.
    pub score: Option<u32>,
    pub hints: u32,
    pub mistakes: u32,
    /// Those two in words: "no help", "2 hints, 1 mistake".
    pub help: String,
    /// It was solved together with other players.
    pub shared: bool,
    /// As `2026-01-31`.
    pub date: String,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Unfinished {
    /// What the move `restore` and `sudoku/discard` take.
    pub id: i64,
    pub title: Option<String>,
    pub difficulty: Option<&'static str>,
    /// Such as "6×6 cage, diagonal". None for a classic puzzle.
    pub variant: Option<String>,
    pub givens: String,
    pub elapsed_ms: u64,
    pub left: u32,
    pub date: String,
}

/// The name for new records, and for those that have none.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Player {
    pub name: String,
}

/// An unfinished game to remove from the list.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Discard {
    pub id: i64,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ExportedHistory {
    /// What `sudoku/exportHistory` gave, here or elsewhere.
    pub text: String,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Import {
    pub ok: bool,
    /// What was added, or why nothing was.
    pub message: String,
}
