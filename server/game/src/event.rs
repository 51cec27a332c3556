//! The things that can happen to a puzzle. Their JSON is part of the history's format.

use serde::{Deserialize, Serialize};

use crate::{Snapshot, Time, Unranked};

/// A log holds one event for each `at` and `writer`, so adding an event twice does nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub at: Time,
    /// A random number that tells one window's events from another's.
    pub writer: u32,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Action {
    /// A window began to play on a text that already differed from the givens in these cells.
    Found {
        cells: Snapshot,
    },
    /// These cells were written.
    Changed {
        cells: Snapshot,
        by: Source,
    },
    /// These wrong digits were entered.
    Mistakes {
        entries: Snapshot,
    },
    /// The first wrong digit has just gone into this position, to which Rewind returns.
    RewindPoint {
        cells: Snapshot,
    },
    /// Help was given that counts as this many hints, perhaps with a step of this technique.
    Helped {
        hints: u32,
        technique: Option<String>,
        /// The digits that its steps place, and as notes those that they remove.
        #[serde(default)]
        told: Snapshot,
    },
    /// Solve, Watch or True candidates showed the solution.
    SolutionShown,
    /// The game was begun from a practice position.
    Practice,
    /// The grid is shared with other players.
    Shared,
    /// The clock ran from the event's time until this one. While it runs on, the event is
    /// written again with a later end.
    Played {
        until: Time,
    },
    Paused,
    Resumed,
    /// Reset took the grid from one position to the other, and began a new round.
    Reset {
        from: Snapshot,
        to: Snapshot,
    },
    /// The last Reset was undone, which joins its round to the one before.
    ResetUndone,
    /// A new round began after a win.
    Replay,
    /// A new round began at a position from a review.
    PlayedOn,
    Finished(Finish),
    /// All that history format 1 knew of the game.
    Imported(Imported),
}

/// What wrote a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Source {
    Player,
    /// A hint or a reveal.
    Help,
    Solve,
    /// Another player of a shared grid.
    Partner,
}

/// The grid was completed, other than by Solve.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Finish {
    /// The id of the rated level. `None` if the puzzle has several solutions.
    pub level: Option<String>,
    pub blanks: u32,
    /// Several cells were filled in one change, as by a redo or a reload of the file.
    pub at_once: bool,
    /// The local date, as `2026-01-31`.
    pub date: String,
    /// The date whose daily puzzle this is.
    pub daily: Option<String>,
    /// The name from the settings.
    pub player: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Imported {
    pub elapsed_ms: u64,
    pub hints: u32,
    pub mistakes: u32,
    pub unranked: Option<Unranked>,
    pub finished: bool,
    /// Those of the win, if it was finished.
    pub level: Option<String>,
    pub score: Option<u32>,
}

impl Action {
    pub(crate) fn snapshots(&self) -> Vec<&Snapshot> {
        match self {
            Action::Found { cells }
            | Action::Changed { cells, .. }
            | Action::RewindPoint { cells }
            | Action::Mistakes { entries: cells }
            | Action::Helped { told: cells, .. } => vec![cells],
            Action::Reset { from, to } => vec![from, to],
            _ => Vec::new(),
        }
    }
}

impl Event {
    /// A log is folded in this order, whatever the order in which its events arrive.
    pub fn key(&self) -> (Time, u32) {
        (self.at, self.writer)
    }
}
