//! The table `texts`, from which unfinished puzzles are resumed.

use rusqlite::{Connection, OptionalExtension, Params, Result, Row, params};
use sudoku_engine::Difficulty;
use sudoku_engine::variant::Cell;
use sudoku_game::{Page, PlainGame, SavedText, TextUpdate, Unfinished};

use crate::columns::{self, from_json, to_json};
use crate::events;

const NEWEST_FIRST: &str = "ORDER BY saved DESC, texts.id DESC";

struct Stored {
    id: i64,
    puzzle: i64,
    saved: SavedText,
}

/// The new text takes the id of one that it replaces, so that an id in a list stays good.
pub(crate) fn update(db: &Connection, puzzle: i64, update: &TextUpdate) -> Result<()> {
    let (replaced, kept): (Vec<_>, Vec<_>) = select(db, "WHERE puzzle = ?", [puzzle])?
        .into_iter()
        .partition(|old| update.replaces(&old.saved));
    replaced.iter().try_for_each(|old| remove(db, old.id))?;
    let Some(text) = &update.text else { return Ok(()) };
    if kept.iter().any(|other| text.adds_nothing_to(&other.saved)) {
        return Ok(());
    }
    insert(db, replaced.first().map(|old| old.id), puzzle, text, None)
}

/// `saved` is a Julian day, and now if it is `None`.
pub(crate) fn insert(
    db: &Connection,
    id: Option<i64>,
    puzzle: i64,
    text: &SavedText,
    saved: Option<f64>,
) -> Result<()> {
    let insert = "INSERT INTO texts
                  VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, coalesce(?, julianday('now')))";
    let values = params![
        id,
        puzzle,
        text.text,
        text.cells.as_ref().map(to_json).transpose()?,
        to_json(&text.right_entries.iter().map(Cell::index).collect::<Vec<_>>())?,
        text.is_plain,
        text.title,
        text.difficulty.map(Difficulty::id),
        text.daily,
        text.left,
        text.date,
        saved
    ];
    db.prepare_cached(insert)?.execute(values).map(drop)
}

pub(crate) fn remove(db: &Connection, id: i64) -> Result<()> {
    db.prepare_cached("DELETE FROM texts WHERE id = ?")?.execute([id]).map(drop)
}

/// A setter's draft of the same clues stays.
pub(crate) fn remove_games(db: &Connection, puzzle: i64) -> Result<()> {
    db.execute("DELETE FROM texts WHERE puzzle = ? AND cells IS NOT NULL", [puzzle]).map(drop)
}

pub(crate) fn by_id(db: &Connection, id: i64) -> Result<Option<String>> {
    db.query_row("SELECT text FROM texts WHERE id = ?", [id], |row| row.get(0)).optional()
}

pub(crate) fn daily(db: &Connection, date: &str, level: Option<&str>) -> Result<Option<String>> {
    let query = format!(
        "SELECT text FROM texts
         WHERE daily = ?1 AND (?2 IS NULL OR difficulty = ?2) AND cells IS NOT NULL {NEWEST_FIRST}"
    );
    db.query_row(&query, params![date, level], |row| row.get(0)).optional()
}

/// Newest first.
pub(crate) fn of_puzzle(db: &Connection, puzzle: i64) -> Result<Vec<SavedText>> {
    let texts = select(db, &format!("WHERE puzzle = ? {NEWEST_FIRST}"), [puzzle])?;
    Ok(texts.into_iter().map(|text| text.saved).collect())
}

pub(crate) fn plain_games(db: &Connection) -> Result<Vec<PlainGame>> {
    let game = |Stored { puzzle, saved, .. }| Ok(PlainGame::new(saved, &events::fold(db, puzzle)?));
    let plain = select(db, &format!("WHERE is_plain {NEWEST_FIRST} LIMIT ?"), [PlainGame::MAX])?;
    plain.into_iter().map(game).collect()
}

pub(crate) fn page(db: &Connection, page: Page) -> Result<Vec<Unfinished>> {
    let unfinished =
        |Stored { id, puzzle, saved }| Ok(Unfinished::new(id, saved, &events::fold(db, puzzle)?));
    let texts = select(db, &format!("{NEWEST_FIRST} LIMIT ? OFFSET ?"), [page.limit, page.offset])?;
    texts.into_iter().map(unfinished).collect()
}

fn select(db: &Connection, clauses: &str, params: impl Params) -> Result<Vec<Stored>> {
    let query = format!(
        "SELECT texts.*, identity FROM texts JOIN puzzles ON puzzle = puzzles.id {clauses}"
    );
    db.prepare_cached(&query)?.query_map(params, stored)?.collect()
}

fn stored(row: &Row<'_>) -> Result<Stored> {
    let right: Vec<u8> = from_json(row.get_ref("right_entries")?.as_str()?)?;
    let saved = SavedText {
        text: row.get("text")?,
        puzzle: columns::identity(row)?,
        cells: row.get_ref("cells")?.as_str_or_null()?.map(from_json).transpose()?,
        right_entries: right.into_iter().map(|index| Cell::from_index(index.into())).collect(),
        is_plain: row.get("is_plain")?,
        title: row.get("title")?,
        difficulty: columns::difficulty(row)?,
        daily: row.get("daily")?,
        left: row.get("cells_left")?,
        date: row.get("date")?,
    };
    Ok(Stored { id: row.get("id")?, puzzle: row.get("puzzle")?, saved })
}
