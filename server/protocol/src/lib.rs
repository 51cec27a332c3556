//! Every `sudoku/*` message, typed once.
//!
//! The editors' TypeScript and Lua types are generated from these, comments included. A test
//! fails when they are stale, and writes them anew.
//!
//! A name that the client chooses, such as a move's or a level's, is a string here, so that the
//! server can refuse a wrong one in its own words.

#[cfg(test)]
mod generate;
mod hint;
mod history;
mod lessons;
mod methods;
mod moves;
mod place;
pub mod relay;
mod review;
mod room;
mod rules;
mod sharing;
mod state;
mod watch;

pub use hint::*;
pub use history::*;
pub use lessons::*;
pub use methods::*;
pub use moves::*;
pub use place::*;
pub use review::*;
pub use room::*;
pub use rules::*;
pub use sharing::*;
pub use state::*;
pub use watch::*;
