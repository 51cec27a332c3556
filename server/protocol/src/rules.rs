//! A puzzle's rules, as shapes to draw. A client needs to know none of them by name.

use serde::Serialize;

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Rule {
    /// As it is written after `rule:`.
    pub name: &'static str,
    /// What it asks, in a sentence.
    pub text: String,
    /// In the order of a line.
    pub cells: Vec<String>,
    /// How a board made of text shows its cells, label and colour.
    #[cfg_attr(
        test,
        schemars(extend("enum" = ["none", "cage", "line", "edge", "corner", "cells", "outside", "shade"]))
    )]
    pub look: &'static str,
    pub label: String,
    /// A name such as "grey", for which the theme picks a shade. "ink" is that of the grid's
    /// lines, and "paper" of its background.
    pub colour: &'static str,
    /// Drawn in order, beneath the grid's lines.
    pub under: Vec<Figure>,
    /// Drawn in order, over the grid's lines and beneath its digits.
    pub over: Vec<Figure>,
}

/// Lengths are in cells, from the grid's top left. Clues outside it need a margin of one cell.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Figure {
    #[cfg_attr(test, schemars(extend("enum" = ["line", "dashes", "polygon", "circle", "text"])))]
    pub kind: &'static str,
    /// A circle and a text have just their centre.
    pub points: Vec<Point>,
    /// A line's width, a circle's radius, or a font's size.
    pub size: f32,
    pub colour: &'static str,
    /// The colour of a circle's thin outline.
    pub outline: Option<&'static str>,
    pub text: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// What the move `addRule` can write.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct RuleKind {
    pub id: &'static str,
    pub meaning: &'static str,
    /// Its arguments, as they are written.
    pub usage: String,
    /// It is about selected cells, and not the whole grid.
    pub takes_cells: bool,
    /// It has a number, a word or digits, which the move takes as `text`.
    pub takes_text: bool,
    /// How to select for it and what to type, in a sentence or two.
    pub prompt: String,
}
