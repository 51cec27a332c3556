//! `sudoku/export` and `sudoku/catalog`

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct ExportOptions {
    pub format: Option<String>,
    /// Every puzzle of the document.
    pub all: Option<bool>,
    /// An id from the catalog's `papers`.
    pub paper: Option<String>,
    /// 1, 2, 4 or 6.
    pub per_page: Option<usize>,
    /// By default, only a booklet has them.
    pub solutions: Option<bool>,
    pub large_print: Option<bool>,
    /// Pages to be bound, with a section for each level.
    pub booklet: Option<bool>,
    /// For a booklet's cover.
    pub title: Option<String>,
    pub author: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Export {
    pub ok: bool,
    /// The reason for a refusal; or what was dropped, and the first warning.
    pub message: Option<String>,
    /// Each flaw in the printed pages.
    pub warnings: Vec<String>,
    pub text: Option<String>,
    /// In place of the text, for a binary format.
    pub base64: Option<String>,
    pub extension: &'static str,
}

/// What pickers offer.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Catalog {
    pub difficulties: Vec<Named>,
    pub symmetries: Vec<Named>,
    pub techniques: Vec<Named>,
    pub formats: Vec<Format>,
    /// Those that can be generated.
    pub variants: Vec<Named>,
    /// What the moves `new` and `blank` take as `size`.
    pub sizes: Vec<Named>,
    pub rules: Vec<crate::RuleKind>,
    pub papers: Vec<Named>,
    pub layouts: Vec<Layout>,
    /// How fast the solver may go in a race, slowest first.
    pub paces: Vec<Pace>,
    pub default_pace: String,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Named {
    pub id: String,
    pub name: String,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Format {
    pub id: String,
    pub name: String,
    pub binary: bool,
    pub paged: bool,
}

/// A way to set puzzles on a page, as the fields of `sudoku/export` that ask for it.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Layout {
    pub id: String,
    pub name: String,
    pub per_page: usize,
    pub large_print: bool,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Pace {
    pub id: String,
    pub name: String,
    /// For each cell.
    pub seconds: u32,
}
