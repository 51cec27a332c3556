//! A puzzle's houses and rules, as the protocol has them.

use sudoku_engine::variant::drawing::{Drawing, Figure, Look, Point};
use sudoku_engine::variant::{Argument, House, HouseKind, Rule, RuleKind, Variant};
use sudoku_protocol as protocol;

use super::names;

pub(super) fn houses(variant: &Variant) -> Vec<protocol::House> {
    let house = |house: &House| protocol::House {
        name: house.to_string(),
        kind: match house.kind() {
            HouseKind::Row => "row",
            HouseKind::Column => "column",
            HouseKind::Box | HouseKind::Region => "box",
            _ => "extra",
        },
        cells: names(house.cells()),
    };
    variant.houses().iter().map(house).collect()
}

pub(super) fn rules(variant: &Variant) -> Vec<protocol::Rule> {
    variant.rules().iter().zip(variant.drawings()).map(|(it, drawing)| rule(it, drawing)).collect()
}

pub(super) fn kinds() -> Vec<protocol::RuleKind> {
    let kind = |kind: &&RuleKind| protocol::RuleKind {
        id: kind.name,
        meaning: kind.summary,
        usage: kind.usage(),
        takes_cells: selection(kind).is_some(),
        takes_text: value(kind).is_some(),
        prompt: selection(kind)
            .map(str::to_owned)
            .into_iter()
            .chain(value(kind))
            .collect::<Vec<_>>()
            .join(" "),
    };
    RuleKind::all().iter().map(kind).collect()
}

/// How a setter selects the cells of such a rule.
fn selection(kind: &RuleKind) -> Option<&'static str> {
    Some(match kind.form.last()? {
        Argument::Cell => "Select its four cells.",
        Argument::Edge => "Select two cells that share a side.",
        Argument::Cells => "Select its cells.",
        Argument::Path(_) => "Select its cells in order.",
        Argument::Equation if kind.name == "arrow" => "Select the circle, then the arrow in order.",
        Argument::Equation => "Select the first cells, then as many for their copy.",
        Argument::Line | Argument::LineFromSide => {
            "Select two cells of a row or column, starting from the clue's side."
        }
        Argument::Map => "Select the cells of one region.",
        _ => return None,
    })
}

/// What a setter types for it.
fn value(kind: &RuleKind) -> Option<String> {
    Some(match kind.value() {
        None if kind.name == "arrow" => "For a pill, type how many cells it has.".to_owned(),
        Some(Argument::Number) => "Type its number.".to_owned(),
        Some(Argument::OptionalNumber) => "Type its number, if it has one.".to_owned(),
        Some(Argument::Word(words)) => format!("Type {}.", words.join(" or ")),
        Some(Argument::OptionalWord(words)) => format!("Type {}, or nothing.", words.join(" or ")),
        Some(Argument::Digits) => "Type its digits.".to_owned(),
        _ => return None,
    })
}

fn rule(rule: &Rule, drawing: Drawing) -> protocol::Rule {
    protocol::Rule {
        name: rule.name(),
        text: rule.tell(),
        cells: drawing.cells.iter().map(ToString::to_string).collect(),
        look: match drawing.look {
            Look::None => "none",
            Look::Cage => "cage",
            Look::Line => "line",
            Look::Edge => "edge",
            Look::Corner => "corner",
            Look::Cells => "cells",
            Look::Outside => "outside",
            Look::Shade => "shade",
        },
        label: drawing.label,
        colour: drawing.colour.name(),
        under: drawing.under.into_iter().map(figure).collect(),
        over: drawing.over.into_iter().map(figure).collect(),
    }
}

fn figure(figure: Figure) -> protocol::Figure {
    let new = |kind, points: &[Point], size, colour| protocol::Figure {
        kind,
        points: points.iter().map(|&Point { x, y }| protocol::Point { x, y }).collect(),
        size,
        colour,
        ..protocol::Figure::default()
    };
    match figure {
        Figure::Line { points, width, colour, dashed } => {
            new(if dashed { "dashes" } else { "line" }, &points, width, colour.name())
        }
        Figure::Polygon { points, fill } => new("polygon", &points, 0.0, fill.name()),
        Figure::Circle { centre, radius, fill, outline } => protocol::Figure {
            outline: outline.map(|colour| colour.name()),
            ..new("circle", &[centre], radius, fill.name())
        },
        Figure::Text { centre, text, size } => {
            protocol::Figure { text: Some(text), ..new("text", &[centre], size, "ink") }
        }
    }
}
