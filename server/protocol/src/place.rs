//! Documents, and places in them.

use serde::{Deserialize, Serialize};

/// As in the LSP, in the negotiated encoding.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Position {
    pub line: u32,
    pub character: u32,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Range {
    pub start: Position,
    pub end: Position,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct File {
    pub uri: String,
}

/// Which document, and which puzzle in it.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Place {
    pub uri: String,
    /// Picks the puzzle: the nearest, if it lies in none.
    #[serde(default)]
    pub position: Position,
}

/// A request's own fields, beside those of a [`Place`].
#[derive(Clone, Debug, Deserialize)]
pub struct At<T> {
    #[serde(flatten)]
    pub place: Place,
    #[serde(flatten)]
    pub options: T,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Nothing {}

/// The clock runs only while the game is in sight. A document starts visible.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Visible {
    pub uri: String,
    pub visible: bool,
    /// In a collection, picks the puzzle whose clock runs.
    pub position: Option<Position>,
}

impl From<lsp_types::Position> for Position {
    fn from(lsp_types::Position { line, character }: lsp_types::Position) -> Position {
        Position { line, character }
    }
}

impl From<Position> for lsp_types::Position {
    fn from(Position { line, character }: Position) -> lsp_types::Position {
        lsp_types::Position { line, character }
    }
}

impl From<lsp_types::Range> for Range {
    fn from(range: lsp_types::Range) -> Range {
        Range { start: range.start.into(), end: range.end.into() }
    }
}
