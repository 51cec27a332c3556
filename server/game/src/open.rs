//! Opening the database: its schema, and refusing a file that is not safe to write.

use std::path::Path;
use std::time::{Duration, Instant};

use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

/// Raise this with each change of schema, and migrate the older ones.
const VERSION: i32 = 1;
const PATIENCE: Duration = Duration::from_millis(2500);

const SCHEMA: &str = "
    -- The clock and counts of each puzzle that has been played.
    CREATE TABLE games (
        givens TEXT PRIMARY KEY,
        elapsed_ms INTEGER NOT NULL,
        hints INTEGER NOT NULL,
        mistakes INTEGER NOT NULL,
        unranked TEXT,
        finished INTEGER NOT NULL
    );
    -- Texts that can be resumed. A live one follows its game; the others were replaced, and stay.
    CREATE TABLE grids (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        text TEXT NOT NULL,
        givens TEXT NOT NULL,
        is_game INTEGER NOT NULL,
        live INTEGER NOT NULL,
        title TEXT,
        difficulty TEXT,
        cells_left INTEGER NOT NULL,
        date TEXT NOT NULL,
        saved REAL NOT NULL
    );
    CREATE INDEX grids_by_givens ON grids (givens);
    -- Wins. Only those that rank have a score, and a puzzle ranks once.
    CREATE TABLE records (
        id INTEGER PRIMARY KEY,
        givens TEXT NOT NULL,
        player TEXT,
        difficulty TEXT,
        elapsed_ms INTEGER NOT NULL,
        hints INTEGER NOT NULL,
        mistakes INTEGER NOT NULL,
        score INTEGER,
        date TEXT NOT NULL
    );
    CREATE UNIQUE INDEX ranked_once ON records (givens) WHERE score IS NOT NULL;
    CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
";

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("it is from a newer release (format {0}; this one knows format {VERSION})")]
    Newer(i32),
    #[error("it is corrupt, or not a sudoku history")]
    Corrupt,
    #[error("it is locked by another program")]
    Locked,
    #[error("it is read-only")]
    ReadOnly,
    #[error("{0}")]
    Other(String),
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Error {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Error::Corrupt,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Error::Locked,
            Some(ErrorCode::ReadOnly) => Error::ReadOnly,
            _ => Error::Other(error.to_string()),
        }
    }
}

/// Nothing is written until the file is known to be whole, and ours. Without `patient`, a lock is
/// not waited for.
pub(crate) fn connect(path: &Path, patient: bool) -> Result<Connection, Error> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder).map_err(|error| Error::Other(error.to_string()))?;
    }
    let is_read_only = path.metadata().is_ok_and(|file| file.permissions().readonly());
    let flags = if is_read_only { OpenFlags::SQLITE_OPEN_READ_ONLY } else { OpenFlags::default() };
    let mut db = Connection::open_with_flags(path, flags)?;
    let patience = set_patience(&db, patient)?;
    let is_new = is_new(&db)?;
    if db.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? != "ok" {
        return Err(Error::Corrupt);
    }
    if is_new {
        create(&mut db, Instant::now() + patience)?;
    }
    // With a write-ahead log, this survives a killed process; only a power cut may cost a write.
    db.pragma_update(None, "synchronous", "NORMAL")?;
    Ok(db)
}

pub(crate) fn set_patience(db: &Connection, patient: bool) -> Result<Duration, Error> {
    let patience = if patient { PATIENCE } else { Duration::from_millis(20) };
    db.busy_timeout(patience)?;
    Ok(patience)
}

fn is_new(db: &Connection) -> Result<bool, Error> {
    let query =
        "SELECT user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version";
    match db.query_row(query, [], |row| Ok((row.get(0)?, row.get::<_, i64>(1)?)))? {
        (0, 0) => Ok(true),
        (VERSION, _) => Ok(false),
        (version, _) if version > VERSION => Err(Error::Newer(version)),
        _ => Err(Error::Corrupt),
    }
}

fn create(db: &mut Connection, deadline: Instant) -> Result<(), Error> {
    // SQLite does not wait for a lock when it changes the journal mode.
    while let Err(error) = db.pragma_update(None, "journal_mode", "WAL").map_err(Error::from) {
        if !matches!(error, Error::Locked) || Instant::now() > deadline {
            return Err(error);
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    db.pragma_update(None, "synchronous", "NORMAL")?;
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another server may have got there first.
    if is_new(&transaction)? {
        transaction.execute_batch(SCHEMA)?;
        transaction.pragma_update(None, "user_version", VERSION)?;
    }
    Ok(transaction.commit()?)
}
