//! The history as rows of JSON under keys, which the browser stores. It is part of what users keep.
//!
//! A log's row has one writer, so two windows never overwrite each other's events.

use serde::{Deserialize, Serialize};
use sudoku_game::{AnsweredDrill, Event, Profile, Record, SavedText, Time};

use super::MemoryHistory;

/// A key is this as JSON. A puzzle is named by its identity.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Key {
    Player,
    /// One writer's events.
    Log(String, u32),
    Wins(String),
    Text(i64),
    Drill(String),
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Win {
    /// `None` for one from history format 1.
    pub(super) at: Option<Time>,
    pub(super) record: Record,
    pub(super) profile: Option<Profile>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Text {
    pub(super) saved_at: Time,
    pub(super) saved: SavedText,
}

impl MemoryHistory {
    /// Takes a stored row, or with none its removal.
    pub fn load(&mut self, key: &str, row: Option<&str>) -> serde_json::Result<()> {
        let row = row.unwrap_or("null");
        match serde_json::from_str(key)? {
            Key::Player => self.player = serde_json::from_str(row)?,
            Key::Log(puzzle, _) => {
                let events: Vec<Event> = serde_json::from_str(row)?;
                events.into_iter().for_each(|event| self.add_event(&puzzle, event));
            }
            Key::Wins(puzzle) => _ = self.wins.insert(puzzle, serde_json::from_str(row)?),
            Key::Text(id) => match serde_json::from_str(row)? {
                Some(text) => _ = self.texts.insert(id, text),
                None => _ = self.texts.remove(&id),
            },
            Key::Drill(code) => {
                _ = self.drills.insert(code, serde_json::from_str::<AnsweredDrill>(row)?)
            }
        }
        Ok(())
    }

    /// The rows that have changed since the last call. One that is gone has no value.
    pub fn take_changes(&mut self) -> Vec<(String, Option<String>)> {
        let changed = std::mem::take(&mut self.changed);
        changed.into_iter().map(|key| (json(&key), self.row(&key))).collect()
    }

    fn row(&self, key: &Key) -> Option<String> {
        match key {
            Key::Player => self.player.as_ref().map(json),
            Key::Log(puzzle, writer) => {
                let own = self.events(puzzle).filter(|event| event.writer == *writer);
                Some(json(&own.collect::<Vec<_>>()))
            }
            Key::Wins(puzzle) => self.wins.get(puzzle).map(json),
            Key::Text(id) => self.texts.get(id).map(json),
            Key::Drill(code) => self.drills.get(code).map(json),
        }
    }
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string")
}
