//! Opening the file: making or migrating its tables, and refusing one that is not safe to write.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io};

use faccess::PathExt;
use file_id::FileId;
use rusqlite::backup::Backup;
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use crate::migrate;

/// Raise this with each change of schema or of the events' JSON, and migrate the older ones.
const FORMAT: i32 = 2;
const SCHEMA: &str = include_str!("schema.sql");
/// A larger file would take too long to check whole. SQLite still checks each page that it reads.
const MAX_CHECKED_BYTES: u64 = 16 << 20;
const CACHE_KIB: i32 = 128;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("it is from a newer release (format {0}; this one knows format {FORMAT})")]
    Newer(i32),
    #[error("it is corrupt, or not a sudoku history")]
    Corrupt,
    #[error("it is locked by another program")]
    Locked,
    #[error("it is read-only")]
    ReadOnly,
    #[error(transparent)]
    File(#[from] io::Error),
    #[error(transparent)]
    Other(rusqlite::Error),
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Error {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Error::Corrupt,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Error::Locked,
            Some(ErrorCode::ReadOnly) => Error::ReadOnly,
            _ => Error::Other(error),
        }
    }
}

pub(crate) struct OpenFile {
    pub(crate) db: Connection,
    identity: FileId,
    is_read_only: bool,
}

impl OpenFile {
    /// Nothing is written until the file is known to be whole, and ours.
    pub(crate) fn open(path: &Path, wait: Duration) -> Result<OpenFile, Error> {
        path.parent().map(fs::create_dir_all).transpose()?;
        let is_read_only = is_read_only(path);
        let db = if is_read_only { open_to_read(path, wait)? } else { open_to_write(path, wait)? };
        db.pragma_update(None, "cache_size", -CACHE_KIB)?;
        Ok(OpenFile { db, identity: file_id::get_file_id(path)?, is_read_only })
    }

    /// Whether `path` still names this file. One that was read-only is always tried afresh.
    pub(crate) fn is_current(&self, path: &Path) -> bool {
        !self.is_read_only && file_id::get_file_id(path).is_ok_and(|id| id == self.identity)
    }

    pub(crate) fn writable(&mut self) -> Result<&mut Connection, Error> {
        if self.is_read_only { Err(Error::ReadOnly) } else { Ok(&mut self.db) }
    }
}

/// SQLite writes files beside the database, so the folder counts too.
fn is_read_only(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.permissions().readonly())
        || path.exists() && !(path.writable() && path.parent().is_none_or(Path::writable))
}

fn open_to_write(path: &Path, wait: Duration) -> Result<Connection, Error> {
    restore_side_files(path);
    let mut db = Connection::open(path)?;
    db.busy_timeout(wait)?;
    let format = format_of(&db)?;
    if format < FORMAT || path.metadata()?.len() <= MAX_CHECKED_BYTES {
        check(&db)?;
    }
    // With a write-ahead log, this survives a killed process; only a power cut may cost a write.
    db.pragma_update(None, "synchronous", "NORMAL")?;
    if format < FORMAT {
        use_write_ahead_log(&db, Instant::now() + wait)?;
        upgrade(&mut db)?;
    }
    Ok(db)
}

/// A file in an older format is upgraded in memory.
fn open_to_read(path: &Path, wait: Duration) -> Result<Connection, Error> {
    // Without a write-ahead log the file is whole, and `immutable` stops SQLite from making one.
    let has_log = side_file(path, "-wal").exists();
    let name = path.to_string_lossy().replace('%', "%25").replace('?', "%3f").replace('#', "%23");
    let uri = format!("file:{name}?immutable={}", !has_log);
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let db = Connection::open_with_flags(uri, flags)?;
    db.busy_timeout(wait)?;
    if format_of(&db)? == FORMAT {
        return Ok(db);
    }
    let mut copy = Connection::open_in_memory()?;
    Backup::new(&db, &mut copy)?.run_to_completion(i32::MAX, Duration::ZERO, None)?;
    upgrade(&mut copy)?;
    Ok(copy)
}

/// SQLite gives its two side files the permissions that the database had when it made them, and
/// would go on refusing to write after the database itself is writable again.
fn restore_side_files(path: &Path) {
    let Ok(database) = path.metadata() else { return };
    for file in ["-wal", "-shm"].map(|suffix| side_file(path, suffix)) {
        if file.metadata().is_ok_and(|file| file.permissions().readonly()) {
            // If this fails, so does the next write, with a message.
            _ = fs::set_permissions(file, database.permissions());
        }
    }
}

fn side_file(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// 0 for an empty file.
fn format_of(db: &Connection) -> Result<i32, Error> {
    let query =
        "SELECT user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version";
    match db.query_row(query, [], |row| Ok((row.get(0)?, row.get::<_, i64>(1)?)))? {
        (0, 0) => Ok(0),
        (format @ 1..=FORMAT, _) => Ok(format),
        (format, _) if format > FORMAT => Err(Error::Newer(format)),
        _ => Err(Error::Corrupt),
    }
}

fn check(db: &Connection) -> Result<(), Error> {
    let verdict: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(Error::Corrupt) }
}

fn use_write_ahead_log(db: &Connection, deadline: Instant) -> Result<(), Error> {
    // SQLite does not wait for a lock when it changes the journal mode.
    loop {
        match db.pragma_update(None, "journal_mode", "WAL").map_err(Error::from) {
            Err(Error::Locked) if Instant::now() < deadline => {
                std::thread::sleep(Duration::from_millis(5))
            }
            result => return result,
        }
    }
}

/// In one transaction, so that a crash leaves the old file as it was.
fn upgrade(db: &mut Connection) -> Result<(), Error> {
    let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another server may have got there first.
    let format = format_of(&transaction)?;
    if format < FORMAT {
        transaction.execute_batch(SCHEMA)?;
        if format == 1 {
            migrate::from_format_1(&transaction)?;
        }
        transaction.pragma_update(None, "user_version", FORMAT)?;
    }
    Ok(transaction.commit()?)
}
