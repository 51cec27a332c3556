//! `sudoku/review`

use serde::{Deserialize, Serialize};

use crate::{Cell, Hint, House, Position};

/// Which game: the one in a document, one from the history, or with neither the last one won.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ReviewOptions {
    pub uri: Option<String>,
    pub position: Option<Position>,
    /// A win's, from `sudoku/stats`.
    pub id: Option<i64>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Review {
    pub ok: bool,
    /// The reason for a refusal; or else what the review leaves out, if anything.
    pub message: Option<String>,
    /// "Hard, solved in 12:31 on 2026-01-31"
    pub title: String,
    /// How many digits got each verdict, in a sentence.
    pub summary: String,
    /// Each digit placed, in order.
    pub moves: Vec<ReviewedMove>,
    /// The timeline's legend: every verdict, even if no move has it.
    pub verdicts: Vec<VerdictTotal>,
    /// The longest thoughts, longest first.
    pub stalls: Vec<Moment>,
    pub first_mistake: Option<Moment>,
    /// What this game suggests practising.
    pub advice: Option<Advice>,
    /// The board as the game began.
    pub board: Diagram,
    /// One more than there are moves. Frame `i` is the board on which move `i` was made, and the
    /// last is the end.
    pub frames: Vec<ReplayFrame>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct ReviewedMove {
    pub cell: String,
    pub digit: u8,
    pub verdict: Verdict,
    /// For "logic", the hardest technique that it needed. For "helped", the hint's, if known.
    pub technique: Option<&'static str>,
    /// The clock's time since the digit before.
    pub thought_ms: u64,
    /// What the clock showed.
    pub at_ms: u64,
    /// All of it in a sentence.
    pub text: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    #[default]
    Logic,
    Leap,
    Mistake,
    Helped,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct VerdictTotal {
    pub verdict: Verdict,
    /// "Logic"
    pub name: &'static str,
    /// What it means, in a sentence.
    pub meaning: &'static str,
    pub count: usize,
    pub thought_ms: u64,
}

/// A move worth another look.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Moment {
    /// An index, from 0, into `moves` and `frames`.
    pub index: usize,
    /// How long the stall lasted, or how long the mistake stood.
    pub cost_ms: u64,
    pub text: String,
    /// The step that was open then, to draw on that frame.
    pub hint: Option<Hint>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Advice {
    /// What `sudoku/lesson` and `sudoku/drill` take.
    pub technique: &'static str,
    pub name: &'static str,
    /// Which technique, and why, in a sentence.
    pub text: String,
}

/// A board that is in no document. The fields are those of the state; no cell has a range.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Diagram {
    pub size: usize,
    pub houses: Vec<House>,
    pub rules: Vec<crate::Rule>,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ReplayFrame {
    /// The cells that differ from the frame before, or for the first from `board`.
    pub cells: Vec<Cell>,
    /// What the move `playOn` takes. None if the grid is solved.
    pub code: Option<String>,
}
