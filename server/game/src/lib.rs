//! What has happened to a puzzle.
//!
//! A puzzle's [`Log`] is an append-only list of [`Event`]s, to which any number of windows add.
//! Folding it gives the [`Game`]: a [`Round`] for each attempt, with its clock, help and score.
//! A round that has ended has a [`Review`], and reviews add up to a [`Profile`].
//! [`History`] is what a store of logs must be able to do. Nothing here knows of SQLite or reads
//! a clock.

mod archive;
mod course;
mod event;
mod game;
mod history;
mod log;
mod profile;
mod review;
mod round;
mod saved;
mod score;
mod snapshot;
mod stored;
mod time;

pub use archive::{Added, Archive, ArchivedPuzzle};
pub use course::{AnsweredDrill, Course, DRILLS_TO_LEARN, DrillRecord, LessonProgress};
pub use event::{Action, Event, Finish, Imported, Source};
pub use game::Game;
pub use history::{
    Cursor, History, HistoryError, News, Page, PlainGame, Record, Stats, Unfinished, Update,
};
pub use log::Log;
pub use profile::{PROFILE_GAMES, Profile, Skill};
pub use review::{
    FirstMistake, MAX_REVIEWED_MOVES, NoReview, PastGame, Review, ReviewedMove, Verdict,
};
pub use round::{MAX_RANKED_HINTS, Round, Unranked};
pub use saved::{SavedText, TextUpdate};
pub use snapshot::Snapshot;
pub use time::Time;
