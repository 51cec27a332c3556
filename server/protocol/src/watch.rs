//! `sudoku/trace`

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct TraceOptions {
    #[cfg_attr(test, schemars(extend("enum" = ["logic", "backtracking", "dancing-links"])))]
    pub method: Option<String>,
    /// Frames have no digit and no text, and the game still ranks.
    pub race: Option<bool>,
    /// The solver starts from the player's right entries instead of the givens.
    pub from_position: Option<bool>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Trace {
    pub ok: bool,
    pub message: Option<String>,
    pub frames: Vec<Frame>,
    /// It was too long, and skips to the solution.
    pub truncated: bool,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Frame {
    /// None for a step that only eliminates.
    pub cell: Option<String>,
    /// False takes the cell's digit back.
    pub filled: bool,
    pub digit: Option<u8>,
    pub text: Option<String>,
}
