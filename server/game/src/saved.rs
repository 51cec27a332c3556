//! The texts from which unfinished games are resumed, and when one makes another needless.

use serde::{Deserialize, Serialize};
use sudoku_engine::Difficulty;
use sudoku_engine::variant::CellSet;
use sudoku_syntax::Identity;

use crate::{Snapshot, Time, stored};

/// One puzzle's text, with what a list of unfinished games shows of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedText {
    pub text: String,
    /// Its givens are those of a game; otherwise all the digits.
    #[serde(with = "stored::identity")]
    pub puzzle: Identity,
    /// How a game's cells differ from its givens. `None` for a grid that is not a game.
    pub cells: Option<Snapshot>,
    #[serde(with = "stored::cells")]
    pub right_entries: CellSet,
    /// A game whose text has no `givens:`, so that only the history knows them.
    pub is_plain: bool,
    pub title: Option<String>,
    #[serde(with = "stored::difficulty")]
    pub difficulty: Option<Difficulty>,
    /// The date whose daily puzzle it is.
    pub daily: Option<String>,
    pub left: u32,
    /// The day on which it was saved, as `2026-01-31`.
    pub date: String,
}

/// A window's game has gone on from one position to another.
#[derive(Clone, Debug, PartialEq)]
pub struct TextUpdate {
    /// The position that it has left behind. `None` keeps that one to be resumed too.
    pub previous: Option<Snapshot>,
    /// `None` if there is nothing to resume.
    pub text: Option<SavedText>,
    /// When the window began to play. A win since then has ended its game.
    pub since: Time,
}

impl TextUpdate {
    /// Whether `old`, a text of the same puzzle, is no longer worth keeping.
    pub fn replaces(&self, old: &SavedText) -> bool {
        let is_outdone = |new: &SavedText| match &new.cells {
            Some(_) => new.cells == old.cells || old.is_behind(new),
            None => new.text == old.text,
        };
        self.previous.is_some() && self.previous == old.cells
            || self.text.as_ref().is_some_and(is_outdone)
    }
}

impl SavedText {
    /// Whether this game is behind the one in `other`, and holds no notes or slips of its own.
    pub fn adds_nothing_to(&self, other: &SavedText) -> bool {
        let count = self.cells.as_ref().map(|cells| cells.cells().len());
        self.is_behind(other) && count == Some(self.right_entries.len())
    }

    /// Whether the game in `other` has all of this one's right entries, and more.
    fn is_behind(&self, other: &SavedText) -> bool {
        self.cells.is_some()
            && self.right_entries != other.right_entries
            && self.right_entries.is_subset(other.right_entries)
    }
}
