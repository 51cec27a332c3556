//! The data folder, and today's date.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use etcetera::BaseStrategy;
use sudoku_game::{HistoryError, Time};
use sudoku_history::Database;

pub(crate) fn folder() -> anyhow::Result<PathBuf> {
    if let Some(folder) = std::env::var_os("SUDOKU_LSP_DATA").filter(|folder| !folder.is_empty()) {
        return Ok(std::path::absolute(folder)?);
    }
    let base =
        etcetera::choose_base_strategy().context("there is no home folder: set SUDOKU_LSP_DATA")?;
    Ok(base.data_dir().join("sudoku-lsp"))
}

pub(crate) fn history_file() -> anyhow::Result<PathBuf> {
    Ok(folder()?.join("history.db"))
}

/// Reading a history that is not there gives nothing, and makes no file.
pub(crate) fn read_history<T: Default>(
    read: impl FnOnce(&mut Database) -> Result<T, HistoryError>,
) -> anyhow::Result<T> {
    let path = history_file()?;
    Ok(path.exists().then(|| read(&mut Database::at(&path))).transpose()?.unwrap_or_default())
}

/// Writes `text` to a new file, named by the date, for a game that was started without one.
pub(crate) fn create_game_file(text: &str) -> anyhow::Result<PathBuf> {
    let games = games_folder()?;
    let create = || -> io::Result<PathBuf> {
        fs::create_dir_all(&games)?;
        let (today, mut number) = (today(), 1);
        loop {
            let path = games.join(format!("{today}-{number}.sudoku"));
            match File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
                file => return file?.write_all(text.as_bytes()).map(|()| path),
            }
        }
    };
    create().with_context(|| format!("cannot create a game in {}", games.display()))
}

pub(crate) fn is_game_file(path: &Path) -> bool {
    let games = games_folder().ok().and_then(|games| games.canonicalize().ok());
    games.is_some() && path.parent().and_then(|parent| parent.canonicalize().ok()) == games
}

/// The local date, as `2026-01-31`.
pub(crate) fn today() -> String {
    jiff::Zoned::now().date().to_string()
}

pub(crate) fn now() -> Time {
    Time(jiff::Timestamp::now().as_microsecond())
}

fn games_folder() -> anyhow::Result<PathBuf> {
    Ok(folder()?.join("games"))
}
