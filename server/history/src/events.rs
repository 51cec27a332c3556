//! The tables `puzzles` and `events`.

use rusqlite::{Connection, OptionalExtension, Result, Row, params};
use sudoku_game::{Event, Game, Time};
use sudoku_syntax::Identity;

use crate::columns::{from_json, to_json};

/// An id that no puzzle has.
pub(crate) const NO_PUZZLE: i64 = 0;

pub(crate) fn find_puzzle(db: &Connection, puzzle: &Identity) -> Result<Option<i64>> {
    let mut query = db.prepare_cached("SELECT id FROM puzzles WHERE identity = ?")?;
    query.query_row([puzzle.to_string()], |row| row.get(0)).optional()
}

/// Returns its id, whether or not it was there before.
pub(crate) fn add_puzzle(db: &Connection, puzzle: &Identity) -> Result<i64> {
    match find_puzzle(db, puzzle)? {
        Some(id) => Ok(id),
        None => {
            db.prepare("INSERT INTO puzzles (identity) VALUES (?)")?.insert([puzzle.to_string()])
        }
    }
}

/// An event that is there already, such as a stretch of play that has grown, is stored again
/// under a new id, so that other windows read it again.
pub(crate) fn add(db: &Connection, puzzle: i64, event: &Event) -> Result<()> {
    let insert = "INSERT OR REPLACE INTO events (puzzle, at, writer, action) VALUES (?, ?, ?, ?)";
    let values = params![puzzle, event.at.0, event.writer, to_json(&event.action)?];
    db.prepare_cached(insert)?.execute(values).map(drop)
}

/// The events that arrived after the one with this id, and the id of the last of them.
pub(crate) fn after(db: &Connection, puzzle: i64, mut id: i64) -> Result<(Vec<Event>, i64)> {
    let mut query =
        db.prepare_cached("SELECT * FROM events WHERE puzzle = ? AND id > ? ORDER BY id")?;
    let mut rows = query.query([puzzle, id])?;
    let mut events = Vec::new();
    while let Some(row) = rows.next()? {
        id = row.get("id")?;
        events.push(event(row)?);
    }
    Ok((events, id))
}

pub(crate) fn fold(db: &Connection, puzzle: i64) -> Result<Game> {
    let mut query =
        db.prepare_cached("SELECT * FROM events WHERE puzzle = ? ORDER BY at, writer")?;
    let mut game = Game::default();
    for event in query.query_map([puzzle], event)? {
        let Event { at, action, .. } = event?;
        game.apply(at, &action);
    }
    Ok(game)
}

fn event(row: &Row<'_>) -> Result<Event> {
    let action = from_json(row.get_ref("action")?.as_str()?)?;
    Ok(Event { at: Time(row.get("at")?), writer: row.get("writer")?, action })
}
