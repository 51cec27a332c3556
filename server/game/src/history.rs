//! Games and records, shared by every server that a user runs. Dates are written `2026-01-31`.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, Row, Transaction, TransactionBehavior, params};
use sudoku_engine::{Difficulty, Grid};

use crate::{Error, Tally, Unranked, open};

const BEST_PER_LEVEL: i64 = 5;
/// Of two wins at one level, the better comes first.
const BETTER_FIRST: &str = "score DESC, elapsed_ms, id";
const UNRANKED: [(Unranked, &str); 4] = [
    (Unranked::Solved, "solved"),
    (Unranked::Reset, "reset"),
    (Unranked::Replayed, "replayed"),
    (Unranked::Practice, "practice"),
];

pub struct History {
    db: Connection,
}

/// A puzzle's text, to be resumed.
#[derive(Clone, Debug, PartialEq)]
pub struct Kept {
    pub text: String,
    /// The givens of a game, or else the digits.
    pub givens: Grid,
    pub is_game: bool,
    pub title: Option<String>,
    pub difficulty: Option<Difficulty>,
    pub left: u32,
    pub date: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Unfinished {
    pub id: i64,
    pub kept: Kept,
    pub elapsed: Duration,
}

/// A win.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub givens: Grid,
    pub player: Option<String>,
    pub difficulty: Option<Difficulty>,
    pub elapsed: Duration,
    pub hints: u32,
    pub mistakes: u32,
    /// `None` if it does not rank.
    pub score: Option<u32>,
    pub date: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats {
    pub player: Option<String>,
    /// Days in a row, up to today or yesterday, with a ranked win.
    pub streak: u32,
    /// By level, then best first.
    pub best: Vec<Record>,
    /// Newest first, as is the next.
    pub games: Vec<Record>,
    pub unfinished: Vec<Unfinished>,
}

impl History {
    /// Without `patient`, another program's lock is an error at once.
    pub fn open(path: &Path, patient: bool) -> Result<History, Error> {
        Ok(History { db: open::connect(path, patient)? })
    }

    pub fn set_patient(&self, patient: bool) -> Result<(), Error> {
        open::set_patience(&self.db, patient).map(drop)
    }

    pub fn tally(&self, givens: &Grid) -> Result<Option<Tally>, Error> {
        let query =
            "SELECT elapsed_ms, hints, mistakes, unranked, finished FROM games WHERE givens = ?";
        let tally = |row: &Row<'_>| {
            let unranked: Option<String> = row.get(3)?;
            Ok(Tally {
                elapsed: duration(row, 0)?,
                hints: row.get(1)?,
                mistakes: row.get(2)?,
                unranked: UNRANKED
                    .iter()
                    .find(|(_, id)| unranked.as_deref() == Some(id))
                    .map(|&(reason, _)| reason),
                finished: row.get(4)?,
            })
        };
        Ok(self.db.query_row(query, [givens.to_string()], tally).optional()?)
    }

    /// Saves a game's clock, and its text in place of the one saved last. Without a text, as for a
    /// full grid, there is nothing to resume.
    pub fn save(&mut self, givens: &Grid, tally: &Tally, kept: Option<&Kept>) -> Result<(), Error> {
        self.write(|db| {
            save_tally(db, givens, tally)?;
            match kept {
                Some(kept) => keep(db, kept, true),
                None => db
                    .execute("DELETE FROM grids WHERE givens = ? AND live", [givens.to_string()])
                    .map(drop),
            }
        })
    }

    /// Keeps a puzzle that is being replaced. Later play of the same puzzle does not overwrite it.
    pub fn shelve(&mut self, kept: &Kept) -> Result<(), Error> {
        self.write(|db| keep(db, kept, false))
    }

    /// The text of an unfinished puzzle.
    pub fn text(&self, id: i64) -> Result<Option<String>, Error> {
        Ok(self
            .db
            .query_row("SELECT text FROM grids WHERE id = ?", [id], |row| row.get(0))
            .optional()?)
    }

    /// Lets a game that was taken off the shelf follow its play again.
    pub fn resume(&mut self, id: i64) -> Result<(), Error> {
        let others =
            "UPDATE grids SET live = 0 WHERE givens = (SELECT givens FROM grids WHERE id = ?)";
        self.write(|db| {
            db.execute(others, [id])?;
            db.execute("UPDATE grids SET live = is_game WHERE id = ?", [id]).map(drop)
        })
    }

    /// Records a win. It loses its score if another server has ranked the same puzzle.
    pub fn finish(&mut self, record: &Record, tally: &Tally) -> Result<(), Error> {
        let givens = record.givens.to_string();
        self.write(|db| {
            let is_ranked = db.prepare("SELECT 1 FROM records WHERE givens = ? AND score IS NOT NULL")?.exists([&givens])?;
            let unranked = tally.unranked.or(is_ranked.then_some(Unranked::Replayed));
            save_tally(db, &record.givens, &Tally { unranked, ..*tally })?;
            db.execute("DELETE FROM grids WHERE givens = ? AND is_game", [&givens])?;
            let Record { player, difficulty, elapsed, hints, mistakes, score, date, .. } = record;
            db.execute(
                "INSERT INTO records (givens, player, difficulty, elapsed_ms, hints, mistakes, score, date)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                params![givens, player, difficulty.map(Difficulty::id), millis(*elapsed), hints, mistakes, score.filter(|_| !is_ranked), date],
            )
            .map(drop)
        })
    }

    /// The place of this puzzle's ranked win among those of its level, from 1.
    pub fn rank(&self, givens: &Grid) -> Result<Option<u32>, Error> {
        Ok(self
            .db
            .query_row(
                &format!("SELECT place FROM ({}) WHERE givens = ?", ranked()),
                [givens.to_string()],
                |row| row.get(0),
            )
            .optional()?)
    }

    pub fn player(&self) -> Result<Option<String>, Error> {
        Ok(self
            .db
            .query_row("SELECT value FROM settings WHERE key = 'player'", [], |row| row.get(0))
            .optional()?)
    }

    /// Also signs the records that have no name.
    pub fn set_player(&mut self, name: &str) -> Result<(), Error> {
        self.write(|db| {
            db.execute("INSERT OR REPLACE INTO settings VALUES ('player', ?)", [name])?;
            db.execute("UPDATE records SET player = ? WHERE player IS NULL", [name]).map(drop)
        })
    }

    pub fn stats(&self, today: &str) -> Result<Stats, Error> {
        let mut best = self.list(
            &format!("SELECT * FROM ({}) WHERE place <= ? ORDER BY place", ranked()),
            [BEST_PER_LEVEL],
            record,
        )?;
        best.sort_by_key(|record| record.difficulty);
        let days_ago =
            "SELECT DISTINCT CAST(julianday(?1) - julianday(date) AS INTEGER) FROM records
                        WHERE score IS NOT NULL AND date <= ?1 ORDER BY 1";
        let days: Vec<i64> = self.list(days_ago, [today], |row| row.get(0))?;
        let first = days.first().map_or(0, |&day| day.min(1));
        let unfinished = "SELECT grids.*, coalesce(elapsed_ms * is_game, 0) AS elapsed_ms
                          FROM grids LEFT JOIN games USING (givens) ORDER BY saved DESC, id DESC";
        Ok(Stats {
            player: self.player()?,
            streak: days.iter().zip(first..).take_while(|&(&day, expected)| day == expected).count()
                as u32,
            best,
            games: self.list("SELECT * FROM records ORDER BY id DESC", [], record)?,
            unfinished: self.list(unfinished, [], unfinished_game)?,
        })
    }

    fn list<T>(
        &self,
        query: &str,
        params: impl rusqlite::Params,
        item: fn(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, Error> {
        Ok(self.db.prepare(query)?.query_map(params, item)?.collect::<Result<_, _>>()?)
    }

    /// Takes the write lock first, so that SQLite waits for it instead of failing half way.
    fn write(
        &mut self,
        change: impl FnOnce(&Transaction<'_>) -> rusqlite::Result<()>,
    ) -> Result<(), Error> {
        let transaction = self.db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        change(&transaction)?;
        Ok(transaction.commit()?)
    }
}

fn ranked() -> String {
    format!(
        "SELECT *, row_number() OVER (PARTITION BY difficulty ORDER BY {BETTER_FIRST}) AS place FROM records WHERE score IS NOT NULL"
    )
}

fn save_tally(db: &Connection, givens: &Grid, tally: &Tally) -> rusqlite::Result<()> {
    let unranked =
        UNRANKED.iter().find(|&&(reason, _)| tally.unranked == Some(reason)).map(|(_, id)| id);
    let values = params![
        givens.to_string(),
        millis(tally.elapsed),
        tally.hints,
        tally.mistakes,
        unranked,
        tally.finished
    ];
    db.execute("INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?)", values).map(drop)
}

/// Takes over the row of the same text, or the game's live one, so that its id stays good.
fn keep(db: &Connection, kept: &Kept, live: bool) -> rusqlite::Result<()> {
    let Kept { text, givens, is_game, title, difficulty, left, date } = kept;
    let givens = givens.to_string();
    let query = "SELECT id, live FROM grids WHERE givens = ? AND (text = ?2 OR live AND ?3) ORDER BY text = ?2 DESC";
    let old: Option<(i64, bool)> = db
        .query_row(query, params![givens, text, is_game], |row| Ok((row.get(0)?, row.get(1)?)))
        .optional()?;
    db.execute("DELETE FROM grids WHERE givens = ? AND live AND ?", params![givens, is_game])?;
    let live = live && old.is_none_or(|(_, was_live)| was_live);
    let values = params![
        old.map(|(id, _)| id),
        text,
        givens,
        is_game,
        live,
        title,
        difficulty.map(Difficulty::id),
        left,
        date
    ];
    db.execute(
        "INSERT OR REPLACE INTO grids VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, julianday('now'))",
        values,
    )
    .map(drop)
}

fn record(row: &Row<'_>) -> rusqlite::Result<Record> {
    Ok(Record {
        givens: givens(row)?,
        player: row.get("player")?,
        difficulty: difficulty(row)?,
        elapsed: duration(row, "elapsed_ms")?,
        hints: row.get("hints")?,
        mistakes: row.get("mistakes")?,
        score: row.get("score")?,
        date: row.get("date")?,
    })
}

fn unfinished_game(row: &Row<'_>) -> rusqlite::Result<Unfinished> {
    let kept = Kept {
        text: row.get("text")?,
        givens: givens(row)?,
        is_game: row.get("is_game")?,
        title: row.get("title")?,
        difficulty: difficulty(row)?,
        left: row.get("cells_left")?,
        date: row.get("date")?,
    };
    Ok(Unfinished { id: row.get("id")?, kept, elapsed: duration(row, "elapsed_ms")? })
}

fn givens(row: &Row<'_>) -> rusqlite::Result<Grid> {
    let text: String = row.get("givens")?;
    text.parse().map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(0, rusqlite::types::Type::Text, Box::new(error))
    })
}

fn difficulty(row: &Row<'_>) -> rusqlite::Result<Option<Difficulty>> {
    Ok(row.get::<_, Option<String>>("difficulty")?.as_deref().and_then(Difficulty::from_id))
}

fn duration(row: &Row<'_>, column: impl rusqlite::RowIndex) -> rusqlite::Result<Duration> {
    Ok(Duration::from_millis(row.get::<_, i64>(column)?.max(0) as u64))
}

fn millis(time: Duration) -> i64 {
    time.as_millis() as i64
}
