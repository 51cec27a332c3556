//! The table `wins`: keeping it true to the logs, and ranks and streaks.

use rusqlite::{Connection, OptionalExtension, Result, Row, params};
use sudoku_engine::Difficulty;
use sudoku_game::{Page, Record, Stats, Time, Update};

use crate::{columns, events, player};

const RECORDS: &str = "SELECT wins.*, identity FROM wins JOIN puzzles ON puzzle = puzzles.id";

/// Brings a puzzle's wins up to date after `update`. Returns whether there are more than before.
pub(crate) fn refold(db: &Connection, puzzle: i64, update: &Update) -> Result<bool> {
    if !update.touches_wins(latest(db, puzzle)?) {
        return Ok(false);
    }
    // A win keeps its place in the list and its name, even if its time is corrected.
    let mut old: Vec<(i64, Option<String>)> = db
        .prepare("DELETE FROM wins WHERE puzzle = ? AND at IS NOT NULL RETURNING id, player")?
        .query_map([puzzle], |row| Ok((row.get(0)?, row.get(1)?)))?
        .collect::<Result<_>>()?;
    old.sort();
    let has_ranked = rank(db, puzzle)?.is_some();
    let mut count = 0;
    for (at, record) in events::fold(db, puzzle)?.records(&update.puzzle) {
        let (id, old_name) = old.get(count).cloned().unzip();
        let player = record.player.or(old_name.flatten()).or(player(db)?);
        let score = record.score.filter(|_| !has_ranked);
        insert(db, id, puzzle, Some(at), &Record { player, score, ..record })?;
        count += 1;
    }
    Ok(count > old.len())
}

/// A win from format 1 has no time.
pub(crate) fn insert(
    db: &Connection,
    id: Option<i64>,
    puzzle: i64,
    at: Option<Time>,
    win: &Record,
) -> Result<()> {
    let values = params![
        id,
        puzzle,
        at.map(|at| at.0),
        win.player,
        win.difficulty.map(Difficulty::id),
        win.elapsed.as_millis() as i64,
        win.hints,
        win.mistakes,
        win.score,
        win.date,
        win.daily,
        win.puzzle.variant.label(),
        win.is_shared
    ];
    db.execute("INSERT INTO wins VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, ?, ?)", values)
        .map(drop)
}

pub(crate) fn without_logs(db: &Connection) -> Result<Vec<Record>> {
    db.prepare(&format!("{RECORDS} WHERE at IS NULL ORDER BY wins.id"))?
        .query_map([], record)?
        .collect()
}

/// When the puzzle was last won.
pub(crate) fn latest(db: &Connection, puzzle: i64) -> Result<Option<Time>> {
    let mut query = db.prepare_cached("SELECT max(at) FROM wins WHERE puzzle = ?")?;
    Ok(query.query_row([puzzle], |row| row.get::<_, Option<i64>>(0))?.map(Time))
}

/// The higher score ranks first, then the shorter time, then the earlier win.
pub(crate) fn rank(db: &Connection, puzzle: i64) -> Result<Option<u32>> {
    let query = "SELECT 1 + (SELECT count(*) FROM wins
                    WHERE variant = own.variant AND difficulty = own.difficulty AND score >= own.score
                    AND (score > own.score OR (elapsed_ms, id) < (own.elapsed_ms, own.id)))
                 FROM wins AS own WHERE puzzle = ? AND score IS NOT NULL";
    db.prepare_cached(query)?.query_row([puzzle], |row| row.get(0)).optional()
}

pub(crate) fn best(db: &Connection) -> Result<Vec<Record>> {
    let mut query = db.prepare(&format!(
        "{RECORDS} WHERE variant = ? AND difficulty = ? AND score IS NOT NULL
         ORDER BY score DESC, elapsed_ms, wins.id LIMIT {}",
        Stats::BEST_PER_LEVEL
    ))?;
    let mut best = Vec::new();
    let mut variants =
        db.prepare("SELECT DISTINCT variant FROM wins WHERE score IS NOT NULL ORDER BY variant")?;
    for variant in variants.query_map([], |row| row.get::<_, String>(0))? {
        let variant = variant?;
        for level in Difficulty::ALL {
            best.extend(
                query.query_map([&variant, level.id()], record)?.collect::<Result<Vec<_>>>()?,
            );
        }
    }
    Ok(best)
}

pub(crate) fn page(db: &Connection, page: Page) -> Result<Vec<Record>> {
    db.prepare(&format!("{RECORDS} ORDER BY date DESC, wins.id DESC LIMIT ? OFFSET ?"))?
        .query_map([page.limit, page.offset], record)?
        .collect()
}

pub(crate) fn streak(db: &Connection, today: &str) -> Result<u32> {
    days_in_a_row(db, today, "score IS NOT NULL")
}

pub(crate) fn daily_streak(db: &Connection, today: &str) -> Result<u32> {
    days_in_a_row(db, today, "daily = date")
}

/// Counts back from yesterday while each day has a win that meets `condition`, and adds today if
/// that has one too.
fn days_in_a_row(db: &Connection, today: &str, condition: &str) -> Result<u32> {
    let has_win = |day| format!("EXISTS (SELECT 1 FROM wins WHERE {condition} AND date = {day})");
    let query = format!(
        "WITH RECURSIVE days (day) AS (
             SELECT ?1 UNION ALL SELECT date(day, '-1 day') FROM days WHERE {})
         SELECT count(*) - 1 + {} FROM days",
        has_win("date(day, '-1 day')"),
        has_win("?1"),
    );
    db.query_row(&query, [today], |row| row.get(0))
}

fn record(row: &Row<'_>) -> Result<Record> {
    Ok(Record {
        id: row.get("id")?,
        puzzle: columns::identity(row)?,
        player: row.get("player")?,
        difficulty: columns::difficulty(row)?,
        elapsed: columns::elapsed(row)?,
        hints: row.get("hints")?,
        mistakes: row.get("mistakes")?,
        score: row.get("score")?,
        date: row.get("date")?,
        daily: row.get("daily")?,
        is_shared: row.get("is_shared")?,
    })
}
