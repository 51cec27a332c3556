//! The JSON of types from other crates, for `#[serde(with)]`.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(crate) mod identity {
    use sudoku_syntax::Identity;

    use super::*;

    pub(crate) fn serialize<S: Serializer>(puzzle: &Identity, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(puzzle)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Identity, D::Error> {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}

pub(crate) mod difficulty {
    use sudoku_engine::Difficulty;

    use super::*;

    type Level = Option<Difficulty>;

    pub(crate) fn serialize<S: Serializer>(level: &Level, to: S) -> Result<S::Ok, S::Error> {
        level.map(Difficulty::id).serialize(to)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Level, D::Error> {
        Ok(Option::<String>::deserialize(from)?.as_deref().and_then(Difficulty::from_id))
    }
}

pub(crate) mod cells {
    use sudoku_engine::variant::{Cell, CellSet};

    use super::*;

    pub(crate) fn serialize<S: Serializer>(cells: &CellSet, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(cells.iter().map(Cell::index))
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<CellSet, D::Error> {
        let cell = |index: u8| Cell::from_index(index.into());
        Ok(Vec::deserialize(from)?.into_iter().map(cell).collect())
    }
}
