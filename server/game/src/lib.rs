//! One sudoku game over time, and the history of games.
//!
//! A [`Game`] is a state machine that is told the time. The [`History`] keeps games and records in
//! SQLite. Neither knows of the LSP or of a file's syntax.

mod game;
mod history;
mod open;
mod score;

pub use game::{Game, Tally, Unranked};
pub use history::{History, Kept, Record, Stats, Unfinished};
pub use open::Error;
pub use score::score;
