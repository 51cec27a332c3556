//! Our types as the values of columns.

use std::time::Duration;

use rusqlite::types::Type;
use rusqlite::{Error, Result, Row};
use serde::Serialize;
use serde::de::DeserializeOwned;
use sudoku_engine::Difficulty;
use sudoku_syntax::Identity;

pub(crate) fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(|error| Error::ToSqlConversionFailure(error.into()))
}

pub(crate) fn from_json<T: DeserializeOwned>(json: &str) -> Result<T> {
    serde_json::from_str(json).map_err(unreadable)
}

pub(crate) fn identity(row: &Row<'_>) -> Result<Identity> {
    row.get::<_, String>("identity")?.parse().map_err(unreadable)
}

pub(crate) fn difficulty(row: &Row<'_>) -> Result<Option<Difficulty>> {
    Ok(row.get::<_, Option<String>>("difficulty")?.as_deref().and_then(Difficulty::from_id))
}

pub(crate) fn elapsed(row: &Row<'_>) -> Result<Duration> {
    Ok(Duration::from_millis(row.get::<_, i64>("elapsed_ms")?.max(0) as u64))
}

pub(crate) fn unreadable(error: impl std::error::Error + Send + Sync + 'static) -> Error {
    Error::FromSqlConversionFailure(0, Type::Text, error.into())
}
