//! `sudoku/move`

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Position;

/// Each move is also the command of its name with this in front.
pub const COMMAND_PREFIX: &str = "sudoku-lsp.";

pub const MOVES: &[&str] = &[
    "type",
    "backspace",
    "strike",
    "open",
    "place",
    "note",
    "erase",
    "commit",
    "hint",
    "dismiss",
    "check",
    "reveal",
    "rewind",
    "solve",
    "reset",
    "fillNotes",
    "clearNotes",
    "pause",
    "resume",
    "new",
    "blank",
    "zen",
    "start",
    "editClues",
    "restore",
    "challenge",
    "playOn",
    "convert",
    "makeUnique",
    "minimize",
    "fillPattern",
    "trueCandidates",
    "addRule",
    "removeRule",
    "host",
    "join",
    "go",
    "rematch",
    "leave",
    "undo",
    "redo",
];

/// A move's name, and whichever other fields that move takes.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Move {
    #[serde(rename = "move", default)]
    #[cfg_attr(test, schemars(!default, with = "MoveName"))]
    pub name: String,
    /// With neither this nor `cells`, the cell at the position is meant.
    pub cell: Option<String>,
    pub cells: Option<Vec<String>>,
    #[cfg_attr(test, schemars(with = "Option<u8>"))]
    pub digit: Option<Value>,
    pub corner: Option<bool>,
    #[cfg_attr(test, schemars(extend("enum" = ["digit", "note", "corner"])))]
    pub pen: Option<String>,
    #[cfg_attr(test, schemars(extend("enum" = ["nudge", "explain", "apply", "fill"])))]
    pub stage: Option<String>,
    /// An index, from 0, into `sudoku/steps`.
    pub step: Option<usize>,
    /// Shows another part of the hint on show.
    #[cfg_attr(test, schemars(extend("enum" = ["next", "back", "into", "out"])))]
    pub walk: Option<String>,
    /// Shows the part with this index, from 0, of the hint on show.
    pub part: Option<usize>,
    /// A hint's id. The move is refused unless that hint is still on show.
    pub shown: Option<u32>,
    pub difficulty: Option<String>,
    /// Several levels, of which the seed picks one.
    pub difficulties: Option<Vec<String>>,
    /// Such as `4.2` or `7.0-7.5`.
    pub rating: Option<String>,
    pub blanks: Option<usize>,
    pub minimal: Option<bool>,
    pub symmetry: Option<String>,
    pub technique: Option<String>,
    /// As it is written after `size:`.
    pub size: Option<String>,
    /// Ids from the catalog's `variants`.
    pub variants: Option<Vec<String>>,
    /// An id from the catalog's `rules`.
    pub rule: Option<String>,
    /// A place, from 0, in the state's `rules`.
    pub index: Option<usize>,
    pub daily: Option<bool>,
    pub seed: Option<u64>,
    /// An unfinished game's, from `sudoku/stats`.
    pub id: Option<i64>,
    /// A challenge's, or that of a review's frame.
    pub code: Option<String>,
    pub text: Option<String>,
    /// A room's, or for `open` the address of a puzzle on the web page.
    pub link: Option<String>,
    /// These two are as in `sudoku/host`.
    #[cfg_attr(test, schemars(extend("enum" = ["race", "together"])))]
    pub mode: Option<String>,
    pub relay: Option<String>,
    /// In a collection, the new puzzle goes after this one and replaces none.
    pub add: Option<bool>,
}

#[cfg(test)]
#[derive(schemars::JsonSchema)]
#[schemars(extend("enum" = MOVES))]
pub(crate) struct MoveName(#[expect(dead_code, reason = "only its schema is used")] String);

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Answer {
    /// False for a refusal, with the reason in `message`. Nothing has changed.
    pub ok: bool,
    /// The document version that `edit` is for. If yours differs, drop the edit and ask again.
    pub version: Option<i32>,
    /// One `WorkspaceEdit`, and one undo step.
    #[cfg_attr(test, schemars(with = "Option<serde_json::Map<String, Value>>"))]
    pub edit: Option<Value>,
    /// Plain text to show.
    pub message: Option<String>,
    /// The cell to select afterwards.
    pub next: Option<String>,
    /// Another puzzle stands here now, or this one in another mode.
    pub replaced: bool,
    /// Where an added puzzle is, after the edit.
    pub position: Option<Position>,
}
