//! The history of games in one SQLite file, which every server that a user runs shares.
//!
//! The table `events` holds each puzzle's log. `wins` is folded from it, so that ranks and
//! streaks are plain queries. `texts` holds what unfinished games are resumed from, and
//! `drills` the progress in the lessons.

mod archive;
mod columns;
mod events;
mod learning;
mod migrate;
mod open;
mod texts;
mod wins;

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, TransactionBehavior};
use sudoku_engine::Technique;
use sudoku_game::{
    AnsweredDrill, Archive, Course, Cursor, DrillRecord, History, HistoryError, News, Page,
    PastGame, PlainGame, Profile, Record, Stats, Time, Update,
};
use sudoku_syntax::Identity;

use crate::open::{Error, OpenFile};

/// How long to wait for another program's lock when the caller will try again by itself.
const BRIEF_WAIT: Duration = Duration::from_millis(100);
/// How long to wait when the user has asked, and would have to ask again.
const LONG_WAIT: Duration = Duration::from_millis(2500);

/// The file is opened when it is first needed, and again whenever it has been deleted, replaced
/// or made writable, so that no fault outlasts its cause.
pub struct Database {
    /// Or why there is no place for it.
    path: std::result::Result<PathBuf, String>,
    file: Option<OpenFile>,
}

type Result<T> = std::result::Result<T, HistoryError>;

impl Database {
    pub fn at(path: &Path) -> Database {
        Database { path: Ok(path.to_owned()), file: None }
    }

    /// A history that has no place, and fails at everything for this reason.
    pub fn nowhere(reason: String) -> Database {
        Database { path: Err(reason), file: None }
    }

    /// Copies what SQLite's write-ahead log holds into the file itself, so that a copy of that
    /// one file is whole. If this fails, nothing is lost: the write-ahead log stays.
    pub fn checkpoint(&mut self) {
        if let Some(file) = &self.file {
            _ = file.db.busy_timeout(BRIEF_WAIT);
            _ = file.db.query_row("PRAGMA wal_checkpoint(FULL)", [], |_| Ok(()));
        }
    }

    fn reading<T>(
        &mut self,
        wait: Duration,
        read: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        let result = self.open(wait).and_then(|file| {
            let transaction = file.db.transaction()?;
            Ok(read(&transaction)?)
        });
        result.map_err(|error| self.describe(&error))
    }

    /// Takes the write lock first, so that SQLite waits for it instead of failing half way.
    fn writing<T>(
        &mut self,
        wait: Duration,
        write: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        let result = self.open(wait).and_then(|file| {
            let db = file.writable()?;
            let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let written = write(&transaction)?;
            transaction.commit()?;
            Ok(written)
        });
        result.map_err(|error| self.describe(&error))
    }

    fn open(&mut self, wait: Duration) -> std::result::Result<&mut OpenFile, Error> {
        let path = self.path.as_ref().map_err(|reason| std::io::Error::other(reason.clone()))?;
        let file = match self.file.take().filter(|file| file.is_current(path)) {
            Some(file) => file,
            None => OpenFile::open(path, wait)?,
        };
        file.db.busy_timeout(wait)?;
        Ok(self.file.insert(file))
    }

    fn describe(&self, error: &Error) -> HistoryError {
        let name = self.path.as_ref().map_or(String::new(), |path| format!(" {}", path.display()));
        HistoryError {
            message: format!("cannot use the history database{name}: {error}"),
            is_locked: matches!(error, Error::Locked),
        }
    }
}

impl History for Database {
    fn append(&mut self, update: &Update) -> Result<()> {
        let has_new_wins = self.writing(BRIEF_WAIT, |db| {
            let puzzle = events::add_puzzle(db, &update.puzzle)?;
            update.events.iter().try_for_each(|event| events::add(db, puzzle, event))?;
            let has_new_wins = wins::refold(db, puzzle, update)?;
            if has_new_wins {
                texts::remove_games(db, puzzle)?;
            }
            for text in &update.texts {
                if wins::latest(db, puzzle)? < Some(text.since) {
                    texts::update(db, puzzle, text)?;
                }
            }
            Ok(has_new_wins)
        })?;
        if has_new_wins {
            self.checkpoint();
        }
        Ok(())
    }

    fn read(&mut self, puzzle: &Identity, cursor: Option<Cursor>) -> Result<News> {
        self.reading(BRIEF_WAIT, |db| {
            let store =
                db.prepare_cached("SELECT id FROM store")?.query_row([], |row| row.get(0))?;
            let cursor = cursor.filter(|cursor| cursor.store == store);
            let after = cursor.map_or(0, |cursor| cursor.last_event);
            let puzzle = events::find_puzzle(db, puzzle)?.unwrap_or(events::NO_PUZZLE);
            let (events, last_event) = events::after(db, puzzle, after)?;
            let cursor = Cursor { store, last_event };
            Ok(News { events, cursor, rank: wins::rank(db, puzzle)?, player: player(db)? })
        })
    }

    fn text(&mut self, id: i64) -> Result<Option<String>> {
        self.reading(LONG_WAIT, |db| texts::by_id(db, id))
    }

    fn daily_text(&mut self, date: &str, level: Option<&str>) -> Result<Option<String>> {
        self.reading(LONG_WAIT, |db| texts::daily(db, date, level))
    }

    fn latest_text(&mut self, puzzle: &Identity) -> Result<Option<String>> {
        self.reading(LONG_WAIT, |db| {
            let puzzle = events::find_puzzle(db, puzzle)?.unwrap_or(events::NO_PUZZLE);
            let latest = texts::of_puzzle(db, puzzle)?.into_iter().find(|it| it.cells.is_some());
            Ok(latest.map(|saved| saved.text))
        })
    }

    fn discard(&mut self, id: i64) -> Result<()> {
        self.writing(LONG_WAIT, |db| texts::remove(db, id))
    }

    fn plain_games(&mut self) -> Result<Vec<PlainGame>> {
        self.reading(BRIEF_WAIT, texts::plain_games)
    }

    fn stats(&mut self, today: &str, page: Page) -> Result<Stats> {
        self.reading(LONG_WAIT, |db| {
            let count = |query| db.query_row(query, [], |row| row.get(0));
            Ok(Stats {
                player: player(db)?,
                streak: wins::streak(db, today)?,
                daily_streak: wins::daily_streak(db, today)?,
                best: wins::best(db)?,
                games: wins::page(db, page)?,
                game_count: count("SELECT count(*) FROM wins")?,
                unfinished: texts::page(db, page)?,
                unfinished_count: count("SELECT count(*) FROM texts")?,
            })
        })
    }

    fn set_player(&mut self, name: &str) -> Result<()> {
        self.writing(LONG_WAIT, |db| {
            db.execute("INSERT OR REPLACE INTO settings VALUES ('player', ?)", [name])?;
            db.execute("UPDATE wins SET player = ? WHERE player IS NULL", [name]).map(drop)
        })
    }

    fn past_game(&mut self, id: Option<i64>) -> Result<Option<PastGame>> {
        self.reading(LONG_WAIT, |db| learning::past_game(db, id))
    }

    fn profiles(&mut self, limit: u32) -> Result<Vec<(i64, Option<Profile>)>> {
        self.reading(LONG_WAIT, |db| learning::profiles(db, limit))
    }

    fn keep_profile(&mut self, id: i64, profile: &Profile) -> Result<()> {
        self.writing(BRIEF_WAIT, |db| learning::keep_profile(db, id, profile))
    }

    fn course(&mut self, now: Time) -> Result<Course> {
        self.reading(LONG_WAIT, |db| learning::course(db, now))
    }

    fn due_drill(&mut self, technique: Option<Technique>, now: Time) -> Result<Option<String>> {
        self.reading(LONG_WAIT, |db| learning::due_drill(db, technique, now))
    }

    fn answer_drill(
        &mut self,
        code: &str,
        technique: Technique,
        is_right: bool,
        now: Time,
    ) -> Result<Option<DrillRecord>> {
        self.writing(LONG_WAIT, |db| learning::answer_drill(db, code, technique, is_right, now))
    }

    fn archive(&mut self) -> Result<Archive> {
        self.reading(LONG_WAIT, archive::read)
    }

    fn adopt(&mut self, wins: &[Record], drills: &[AnsweredDrill]) -> Result<()> {
        self.writing(LONG_WAIT, |db| archive::adopt(db, wins, drills))
    }
}

fn player(db: &Connection) -> rusqlite::Result<Option<String>> {
    let mut query = db.prepare_cached("SELECT value FROM settings WHERE key = 'player'")?;
    query.query_row([], |row| row.get(0)).optional()
}
