//! Editor features for sudoku, as functions from a document to plain data and edits.
//!
//! A [`Document`] keeps a text and what is known of each puzzle in it. A [`View`] is one puzzle,
//! taken out of the document so that a slow feature can work on it elsewhere. Nothing here knows
//! of LSP types, threads, clocks or files.

mod actions;
mod completion;
mod conflicts;
mod document;
mod drill;
mod exercise;
mod export;
mod facts;
mod findings;
mod fixes;
mod highlight;
mod hint;
mod hover;
mod links;
mod moves;
mod new_puzzle;
mod outline;
mod plain_game;
mod progress;
mod rules;
mod scene;
mod study;
mod view;
pub mod watch;

pub use actions::{Action, actions, lenses};
pub use completion::{Completion, completions};
pub use document::{Change, Document};
pub use drill::{Drill, DrillMark, Judgement};
pub use exercise::practice_code;
pub use export::{export, prepare_to_print, settle_mode};
pub use facts::Options;
pub use findings::{Code, Finding, Severity};
pub use fixes::{Fix, fixes};
pub use highlight::{TokenKind, same_digit, tokens};
pub use hint::{
    Hint, Outlook, Stage, StepGroup, Turn, open_steps, part_heading, position, step_groups,
};
pub use hover::hover;
pub use links::{link_fragment, linked_puzzle};
pub use moves::{Effect, Move, Outcome, Pen, Refusal, make};
pub use new_puzzle::{NewPuzzle, another_like, new_variant};
pub use outline::Symbol;
pub use plain_game::PlainGame;
pub use progress::Progress;
pub use scene::{Flag, Phase, Scene, SceneCell, Setting};
pub use study::{Discovery, Search};
pub use view::View;
