//! Hints, and `sudoku/steps`.

use std::collections::BTreeMap;

use serde::Serialize;

/// A nudge has only its text, technique and houses; its other lists are empty.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Hint {
    /// What the move `hint` takes as `shown`. It is the same at every stage, and 0 in a list.
    pub id: u32,
    pub stage: HintStage,
    /// None when it points out a mistake or offers to reveal a cell.
    pub technique: Option<&'static str>,
    pub name: String,
    pub text: String,
    pub houses: Vec<String>,
    pub cells: Vec<String>,
    pub marks: Vec<Mark>,
    pub links: Vec<Link>,
    pub placements: Vec<Candidate>,
    pub eliminations: Vec<Candidate>,
    /// Of every open cell, as the step saw them.
    pub candidates: BTreeMap<String, Vec<u8>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum HintStage {
    #[default]
    Nudge,
    Explain,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Candidate {
    pub cell: String,
    pub digit: u8,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Mark {
    pub cell: String,
    pub digit: u8,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    #[default]
    Pattern,
    Fin,
    On,
    Off,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Link {
    pub from: Vec<Candidate>,
    pub to: Vec<Candidate>,
    pub strong: bool,
}

/// Every step open now. Asking counts as a hint.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Steps {
    pub ok: bool,
    pub message: Option<String>,
    /// Cheapest first.
    pub steps: Vec<Hint>,
}
