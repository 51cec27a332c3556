//! Finding the puzzles of a collection that are one and the same in disguise.

use std::fmt;

use anyhow::Context;
use rusqlite::{Connection, OptionalExtension};
use sudoku_engine::{Cell, Digit, Grid, logic};

/// The puzzles read so far, by their canonical form. They are kept in a temporary database, which
/// spills to a file, so that memory stays bounded however long the collection is.
pub(super) struct Seen {
    database: Connection,
}

/// Where a puzzle stands, and what it is called.
pub(super) struct Place {
    /// Counted from 1.
    pub(super) line: usize,
    /// Counted from 1, if the line starts several puzzles in another program's format.
    pub(super) number: Option<usize>,
    pub(super) title: Option<String>,
}

const SETUP: &str = "
    PRAGMA cache_size = -16000;
    PRAGMA journal_mode = OFF;
    CREATE TABLE seen (form BLOB PRIMARY KEY, line, number, title) WITHOUT ROWID;
    BEGIN;
";
const TROUBLE: &str = "cannot keep the temporary file in which duplicates are looked up";

impl Seen {
    pub(super) fn new() -> anyhow::Result<Seen> {
        let database = Connection::open("").context(TROUBLE)?;
        database.execute_batch(SETUP).context(TROUBLE)?;
        Ok(Seen { database })
    }

    /// Notes the puzzle at `place`, or returns the place where it first stood. Blank grids are not
    /// puzzles, and may repeat.
    pub(super) fn original(&self, givens: &Grid, place: &Place) -> anyhow::Result<Option<Place>> {
        if *givens == Grid::EMPTY {
            return Ok(None);
        }
        self.insert_or_find(&packed(&logic::canonical(givens)), place).context(TROUBLE)
    }

    fn insert_or_find(&self, form: &[u8], place: &Place) -> rusqlite::Result<Option<Place>> {
        let mut insert =
            self.database.prepare_cached("INSERT OR IGNORE INTO seen VALUES (?, ?, ?, ?)")?;
        let number = place.number.map(|number| number as i64);
        if insert.execute((form, place.line as i64, number, &place.title))? > 0 {
            return Ok(None);
        }
        let mut find =
            self.database.prepare_cached("SELECT line, number, title FROM seen WHERE form = ?")?;
        let found = find.query_row([form], |row| {
            let (line, number, title): (i64, Option<i64>, _) = row.try_into()?;
            Ok(Place { line: line as usize, number: number.map(|number| number as usize), title })
        });
        found.optional()
    }
}

/// Two cells to a byte.
fn packed(grid: &Grid) -> Vec<u8> {
    let digits: Vec<u8> = Cell::all().map(|cell| grid[cell].map_or(0, Digit::get)).collect();
    digits.chunks(2).map(|pair| pair.iter().fold(0, |byte, digit| byte << 4 | digit)).collect()
}

/// Such as `the puzzle at line 3`, or `puzzle 2, "Monday", at line 1`.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.number, &self.title) {
            (None, None) => write!(f, "the puzzle"),
            (None, Some(title)) => write!(f, "\"{title}\""),
            (Some(number), None) => write!(f, "puzzle {number}"),
            (Some(number), Some(title)) => write!(f, "puzzle {number}, \"{title}\","),
        }?;
        write!(f, " at line {}", self.line)
    }
}
