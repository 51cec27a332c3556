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
    /// The name, and which part is on show.
    pub heading: String,
    /// What the step does, for a list: `Removes 7 from r4c2`. Empty for a nudge.
    pub summary: String,
    /// The reasoning in order.
    pub parts: Vec<Part>,
    /// The index in `parts` of the one on show. None while the step is shown whole.
    pub part: Option<usize>,
    /// The indices of the parts that the one on show builds on, to be drawn faintly.
    pub earlier: Vec<usize>,
    /// The values of the move's `walk` that lead somewhere now.
    pub walks: Vec<Walk>,
    pub legend: Vec<LegendEntry>,
}

/// One thought of at most 200 characters, and what to draw for it.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Part {
    pub text: String,
    /// A nested chain follows the part that states its result, one level deeper.
    pub depth: usize,
    /// The step's name, and which part this is.
    pub heading: String,
    /// The indices of the parts that this one builds on, to be drawn faintly.
    pub earlier: Vec<usize>,
    /// The index of the part that each way leads to. Back from the first is the whole step.
    pub next: Option<usize>,
    pub back: Option<usize>,
    pub into: Option<usize>,
    pub out: Option<usize>,
    pub houses: Vec<String>,
    pub cells: Vec<String>,
    pub marks: Vec<Mark>,
    pub links: Vec<Link>,
    pub placements: Vec<Candidate>,
    pub eliminations: Vec<Candidate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Walk {
    Next,
    Back,
    Into,
    Out,
}

/// Names the colour of a set, or else that of the marks with this role which lie in no set.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct LegendEntry {
    pub label: String,
    pub role: Role,
    pub set: Option<usize>,
    /// The cells of the set.
    pub cells: Vec<String>,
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
    /// The number, from 0, of the set whose colour it takes in place of its role's.
    pub set: Option<usize>,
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
    /// The same steps, by technique.
    pub groups: Vec<StepGroup>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct StepGroup {
    pub technique: &'static str,
    pub name: &'static str,
    /// Indices into the list of steps.
    pub steps: Vec<usize>,
}
