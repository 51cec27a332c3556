//! All of the tables at once, to export, and the rows that only an import brings.

use rusqlite::{Connection, Result, Row};
use sudoku_game::{AnsweredDrill, Archive, ArchivedPuzzle, Record};

use crate::{columns, events, learning, player, texts, wins};

pub(crate) fn read(db: &Connection) -> Result<Archive> {
    let puzzle = |row: &Row<'_>| {
        let id = row.get("id")?;
        let (events, texts) = (events::after(db, id, 0)?.0, texts::of_puzzle(db, id)?);
        Ok(ArchivedPuzzle { puzzle: columns::identity(row)?, events, texts })
    };
    // An import keeps this order among games whose logs have no times, as those of format 1.
    let mut query = db.prepare(
        "SELECT puzzles.* FROM puzzles LEFT JOIN texts ON texts.puzzle = puzzles.id
         GROUP BY puzzles.id ORDER BY max(saved), max(texts.id), puzzles.id",
    )?;
    Ok(Archive {
        player: player(db)?,
        puzzles: query.query_map([], puzzle)?.collect::<Result<_>>()?,
        old_wins: wins::without_logs(db)?,
        drills: learning::drills(db)?,
    })
}

pub(crate) fn adopt(db: &Connection, wins: &[Record], drills: &[AnsweredDrill]) -> Result<()> {
    for win in wins {
        wins::insert(db, None, events::add_puzzle(db, &win.puzzle)?, None, win)?;
    }
    drills.iter().try_for_each(|drill| learning::keep_drill(db, drill))
}
