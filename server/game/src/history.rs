//! What a store of games must be able to do. Every window of a user shares one.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sudoku_engine::variant::Candidate;
use sudoku_engine::{Difficulty, Technique};
use sudoku_syntax::Identity;

use crate::{
    Action, AnsweredDrill, Archive, Course, DrillRecord, Event, Game, PastGame, Profile, SavedText,
    Snapshot, TextUpdate, Time, stored,
};

type Result<T> = std::result::Result<T, HistoryError>;

/// Dates are written `2026-01-31`.
pub trait History {
    /// Stores all of the update or none of it, and folds the puzzle's wins anew. Storing one
    /// twice does no harm.
    fn append(&mut self, update: &Update) -> Result<()>;

    /// The puzzle's events that were stored after `cursor`; all of them if there is none, or if
    /// it is from a store that has since been deleted.
    fn read(&mut self, puzzle: &Identity, cursor: Option<Cursor>) -> Result<News>;

    /// The text of an unfinished puzzle.
    fn text(&mut self, id: i64) -> Result<Option<String>>;

    /// The latest text of this date's daily puzzle, at this level or at any, if that is unfinished.
    fn daily_text(&mut self, date: &str, level: Option<&str>) -> Result<Option<String>>;

    /// The latest text from which a game of this puzzle can be resumed.
    fn latest_text(&mut self, puzzle: &Identity) -> Result<Option<String>>;

    /// Removes an unfinished puzzle's text. Its log stays, so its clock and help are not forgotten.
    fn discard(&mut self, id: i64) -> Result<()>;

    /// The unfinished games whose text does not say what their givens are, newest first.
    fn plain_games(&mut self) -> Result<Vec<PlainGame>>;

    fn stats(&mut self, today: &str, page: Page) -> Result<Stats>;

    /// Also puts the name on the wins that have none.
    fn set_player(&mut self, name: &str) -> Result<()>;

    /// The win with this id, or with none the latest.
    fn past_game(&mut self, id: Option<i64>) -> Result<Option<PastGame>>;

    /// The ids of the latest wins that have a log, each with what its review found if that is kept.
    fn profiles(&mut self, limit: u32) -> Result<Vec<(i64, Option<Profile>)>>;

    /// It is kept until the win's log changes.
    fn keep_profile(&mut self, id: i64, profile: &Profile) -> Result<()>;

    fn course(&mut self, now: Time) -> Result<Course>;

    /// The code of the missed drill that has been due longest, of this technique or of any.
    fn due_drill(&mut self, technique: Option<Technique>, now: Time) -> Result<Option<String>>;

    /// Stores and returns what [`DrillRecord::after`] makes of the answer.
    fn answer_drill(
        &mut self,
        code: &str,
        technique: Technique,
        is_right: bool,
        now: Time,
    ) -> Result<Option<DrillRecord>>;

    /// All that it holds.
    fn archive(&mut self) -> Result<Archive>;

    /// Stores wins that have no log, and drills in place of those with the same codes.
    fn adopt(&mut self, wins: &[Record], drills: &[AnsweredDrill]) -> Result<()>;
}

/// Its message names the store and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct HistoryError {
    pub message: String,
    /// Another program is writing, so a later try may succeed.
    pub is_locked: bool,
}

/// What one window has to add about one puzzle.
#[derive(Clone, Debug)]
pub struct Update {
    pub puzzle: Identity,
    pub events: Vec<Event>,
    pub texts: Vec<TextUpdate>,
}

/// How much of a log has been read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    /// Tells a store from one that was made in its place.
    pub store: i64,
    pub last_event: i64,
}

#[derive(Clone, Debug)]
pub struct News {
    pub events: Vec<Event>,
    pub cursor: Cursor,
    /// The place of the puzzle's ranked win among those of its variant and level, from 1.
    pub rank: Option<u32>,
    pub player: Option<String>,
}

#[derive(Clone, Debug)]
pub struct PlainGame {
    pub puzzle: Identity,
    /// Every digit that has been entered in it.
    pub entries: Vec<Candidate>,
}

/// Which of the wins, and of the unfinished games, to list.
#[derive(Clone, Copy, Debug)]
pub struct Page {
    pub offset: u32,
    pub limit: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats {
    pub player: Option<String>,
    /// Days in a row, up to today or yesterday, with a ranked win.
    pub streak: u32,
    /// Days in a row, up to today or yesterday, on which that day's puzzle was won.
    pub daily_streak: u32,
    /// By variant, classic first; then by level; then best first.
    pub best: Vec<Record>,
    /// One page, newest first, as is `unfinished`.
    pub games: Vec<Record>,
    pub game_count: u32,
    pub unfinished: Vec<Unfinished>,
    pub unfinished_count: u32,
}

/// A win.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Record {
    /// 0 until it has been stored.
    pub id: i64,
    #[serde(with = "stored::identity")]
    pub puzzle: Identity,
    pub player: Option<String>,
    #[serde(with = "stored::difficulty")]
    pub difficulty: Option<Difficulty>,
    pub elapsed: Duration,
    pub hints: u32,
    pub mistakes: u32,
    /// `None` if it does not rank.
    pub score: Option<u32>,
    pub date: String,
    /// The date whose daily puzzle it was.
    pub daily: Option<String>,
    /// It was solved together with other players.
    pub is_shared: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Unfinished {
    pub id: i64,
    pub saved: SavedText,
    pub elapsed: Duration,
}

impl PlainGame {
    /// Only this many of the latest are recognised when their file is opened.
    pub const MAX: u32 = 200;

    pub fn new(saved: SavedText, game: &Game) -> PlainGame {
        let entries = game.answers_seen().chain(saved.cells.iter().flat_map(Snapshot::digits));
        PlainGame { entries: entries.collect(), puzzle: saved.puzzle }
    }
}

impl Stats {
    pub const BEST_PER_LEVEL: u32 = 5;
}

impl Unfinished {
    /// A setter's draft has no clock, whatever was played on the same clues.
    pub fn new(id: i64, saved: SavedText, game: &Game) -> Unfinished {
        let elapsed = saved.cells.as_ref().map_or(Duration::ZERO, |_| game.elapsed(&game.round));
        Unfinished { id, saved, elapsed }
    }
}

impl Update {
    /// Whether it may change the puzzle's wins, of which the latest came at `won_at`: it holds a
    /// win, or help and time that came before one.
    pub fn touches_wins(&self, won_at: Option<Time>) -> bool {
        let touches =
            |it: &Event| matches!(it.action, Action::Finished(_)) || Some(it.at) <= won_at;
        self.events.iter().any(touches)
    }
}
