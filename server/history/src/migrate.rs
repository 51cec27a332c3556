//! From format 1, which kept a tally for each game where format 2 keeps a log.

use rusqlite::{Connection, Result, Row};
use sudoku_engine::solver;
use sudoku_engine::variant::{CellSet, Grid};
use sudoku_game::{SavedText, Snapshot};
use sudoku_syntax::{Cells, Mode, Reader};

use crate::{columns, texts};

/// Each tally becomes one `imported` event, and each record a win. The old tables are dropped,
/// so that an older server that is still running fails to write instead of writing unseen.
const TALLIES_AND_RECORDS: &str = "
    INSERT INTO puzzles (identity)
        SELECT givens FROM games UNION SELECT givens FROM records UNION SELECT givens FROM grids;

    INSERT INTO wins
        SELECT records.id, puzzles.id, NULL, player, difficulty, elapsed_ms, hints, mistakes, score,
            date, NULL, NULL, '', 0
        FROM records JOIN puzzles ON givens = identity;

    INSERT INTO events (puzzle, at, writer, action)
        SELECT puzzles.id, 0, 0, json_object(
            'kind', 'imported',
            'elapsedMs', max(games.elapsed_ms, 0),
            'hints', games.hints,
            'mistakes', games.mistakes,
            'unranked', iif(NOT finished AND wins.id NOT NULL, coalesce(unranked, 'replayed'), unranked),
            'finished', json(iif(finished, 'true', 'false')),
            'level', iif(finished, difficulty, NULL),
            'score', iif(finished, score, NULL))
        FROM games JOIN puzzles ON givens = identity
        LEFT JOIN wins ON wins.id = (SELECT max(id) FROM wins WHERE puzzle = puzzles.id);

    DROP TABLE games;
    DROP TABLE records;
";

/// The tables of format 2 have been made, and are empty.
pub(crate) fn from_format_1(db: &Connection) -> Result<()> {
    db.execute_batch(TALLIES_AND_RECORDS)?;
    let mut query = db.prepare(
        "SELECT grids.*, identity, puzzles.id AS puzzle FROM grids JOIN puzzles ON givens = identity",
    )?;
    let mut rows = query.query([])?;
    while let Some(row) = rows.next()? {
        texts::insert(
            db,
            row.get("id")?,
            row.get("puzzle")?,
            &saved_text(row)?,
            row.get("saved")?,
        )?;
    }
    drop(rows);
    db.execute_batch("DROP TABLE grids")
}

/// Format 1 did not keep a text's cells apart, so they are read from it.
fn saved_text(row: &Row<'_>) -> Result<SavedText> {
    let (text, puzzle): (String, _) = (row.get("text")?, columns::identity(row)?);
    let givens = puzzle.givens;
    let block = Reader::new(text.lines().map(str::to_owned)).next();
    let is_game: bool = row.get("is_game")?;
    let game = block.as_ref().filter(|_| is_game);
    let cells = game.and_then(|block| Some(block.layout()?.cells()));
    let cells = cells.map(|cells| Snapshot::between(&Cells::from(&givens), &cells));
    let solution =
        cells.as_ref().and_then(|_| solver::unique_solution(&givens.classic()?).map(Grid::from));
    let right_entries: CellSet = (cells.iter().flat_map(Snapshot::digits))
        .filter(|entry| solution.is_none_or(|solution| solution[entry.cell] == Some(entry.digit)))
        .map(|entry| entry.cell)
        .collect();
    Ok(SavedText {
        puzzle,
        cells,
        right_entries,
        is_plain: game.is_some_and(|block| block.mode == Mode::Plain),
        title: row.get("title")?,
        difficulty: columns::difficulty(row)?,
        daily: game.and_then(|block| block.header_value("daily")).map(str::to_owned),
        left: row.get("cells_left")?,
        date: row.get("date")?,
        text,
    })
}
