//! To the JSON of f-puzzles.

use serde_json::{Value, json};
use sudoku_engine::variant::drawing::{Colour, Drawing, Look};
use sudoku_engine::variant::{Cell, CellSet, DigitSet, Rule, Shape, Variant};

use super::{FLAGS, LINES, OUTSIDE};
use crate::foreign::puzzle::Puzzle;

/// The site draws these rules itself. For others it needs an add-on, so they are pictured too.
const BUILT_IN: [&str; 4] = ["thermo", "palindrome", "between", "sandwich"];

pub(super) fn json(puzzle: &Puzzle) -> Value {
    let variant = &puzzle.variant;
    let mut json = json!({ "size": variant.size().get(), "grid": grid(puzzle) });
    let prose = match puzzle.prose.as_str() {
        "" => [variant.statements(), puzzle.unchecked.clone()].concat().join("\n"),
        own => own.to_owned(),
    };
    for (key, text) in [("title", &puzzle.title), ("author", &puzzle.author), ("ruleset", &prose)] {
        if !text.is_empty() {
            json[key] = json!(text);
        }
    }
    for (index, drawing) in variant.drawings().iter().enumerate() {
        for (key, item) in items(variant, index, drawing) {
            match (&mut json[key], item) {
                (flag, Value::Bool(on)) => *flag = on.into(),
                (Value::Array(list), item) => list.push(item),
                (absent, item) => *absent = json!([item]),
            }
        }
    }
    json
}

fn grid(puzzle: &Puzzle) -> Vec<Vec<Value>> {
    let (variant, size) = (&puzzle.variant, puzzle.variant.size());
    let has_usual_boxes = variant.regions().iter().map(|r| r.cells()).eq(Shape::new(size).boxes());
    let fields = |cell: Cell| {
        let mut fields = json!({});
        if let Some(digit) = puzzle.givens[cell] {
            fields = json!({ "value": digit.get(), "given": true });
        }
        let mut limits = variant
            .rules()
            .iter()
            .filter(|r| r.name() == "only" && r.cells().contains(&cell))
            .peekable();
        if limits.peek().is_some() {
            let digits = |rule: &Rule| rule.digits().iter().copied().collect::<DigitSet>();
            let allowed = limits.fold(size.digits(), |allowed, rule| allowed & digits(rule));
            let values: Vec<u8> = allowed.iter().map(|digit| digit.get()).collect();
            fields["givenPencilMarks"] = json!(values);
            fields["centerPencilMarks"] = json!(values);
        }
        if !has_usual_boxes {
            // Regions that are the rows stand for no boxes.
            let region = variant.regions().iter().position(|region| region.cells().contains(cell));
            fields["region"] = json!(region.or(variant.regions().is_empty().then_some(cell.row())));
        }
        fields
    };
    (0..size.get()).map(|row| size.row(row).iter().map(fields).collect()).collect()
}

/// The rule at `index`: `true` for each key that is a flag, and an item for each that is a list.
fn items(variant: &Variant, index: usize, drawing: &Drawing) -> Vec<(&'static str, Value)> {
    let rule = &variant.rules()[index];
    let (name, cells) = (rule.name(), names(rule.cells()));
    let valued = |mut item: Value| {
        rule.number().inspect(|number| item["value"] = number.to_string().into());
        item
    };
    let flags = FLAGS.iter().filter(|flag| flag.1.starts_with(&rule.to_string()));
    let mut items: Vec<_> = flags.map(|flag| (flag.0, json!(true))).collect();
    let lines = LINES.iter().filter(|line| line.1 == name);
    items.extend(lines.map(|line| (line.0, valued(json!({ "lines": [cells] })))));
    let clues = OUTSIDE.iter().filter(|clue| clue.1 == name);
    items.extend(clues.map(|clue| (clue.0, valued(json!({ "cell": outside(rule) })))));
    if !BUILT_IN.contains(&name) && !items.is_empty() {
        items.extend(pictures(rule, drawing));
    }
    let one = |key, item| vec![(key, item)];
    let listed = valued(json!({ "cells": cells }));
    items.extend(match name {
        "cage" if rule.number().is_none() && cells.len() == rule.size().get() => {
            one("extraregion", listed)
        }
        "cage" => one("killercage", listed),
        "white-dot" => one("difference", listed),
        "black-dot" => one("ratio", listed),
        "x" | "v" => one("xv", json!({ "cells": cells, "value": name.to_uppercase() })),
        "greater" => one("thermometer", json!({ "lines": [[cells[1], cells[0]]] })),
        "odd" | "even" | "minimum" | "maximum" => {
            cells.iter().map(|cell| (name, json!({ "cell": cell }))).collect()
        }
        "clone" => one("clone", json!({ "cells": cells, "cloneCells": names(rule.others()) })),
        "arrow" => {
            let line = names(&[&[rule.arrow_start()], rule.others()].concat());
            one("arrow", json!({ "cells": cells, "lines": [line] }))
        }
        "quadruple" => {
            let values: Vec<u8> = rule.digits().iter().map(|digit| digit.get()).collect();
            one("quadruple", json!({ "cells": names(&drawing.cells), "values": values }))
        }
        "sum" | "little-killer" => match rule.diagonal_step().filter(|_| name != "sum") {
            Some((down, right)) => {
                let direction =
                    [if down > 0 { "D" } else { "U" }, if right > 0 { "R" } else { "L" }].concat();
                let cell = behind(rule.cells()[0], (down, right));
                one(
                    "littlekillersum",
                    valued(json!({ "cell": cell, "cells": cells, "direction": direction })),
                )
            }
            None => vec![("sum", listed.clone()), ("cage", pictured(listed, rule, Colour::Slate))],
        },
        "indexing" => {
            let key = if rule.word() == Some("row") { "rowindexer" } else { "columnindexer" };
            vec![(key, listed.clone()), ("cage", pictured(listed, rule, drawing.colour))]
        }
        "windoku" => {
            let windows = variant.houses().iter().filter(|house| house.rule() == Some(index));
            let item = |cells: CellSet| json!({ "cells": names(&Vec::from_iter(cells)) });
            windows.map(|window| ("extraregion", item(window.cells()))).collect()
        }
        "negative" => match rule.word() {
            Some("white-dot") => one("nonconsecutive", json!(true)),
            Some("black-dot") => one("negative", json!("ratio")),
            _ => one("negative", json!("xv")),
        },
        "non-consecutive" => {
            // There a dot exempts its cells, so they are kept apart by a whisper.
            let dots = variant.rules().iter().filter(|other| other.name().ends_with("-dot"));
            let apart =
                |dot: &Rule| ("whispers", json!({ "lines": [names(dot.cells())], "value": "2" }));
            dots.map(apart).chain([("nonconsecutive", json!(true))]).collect()
        }
        _ => Vec::new(),
    });
    items
}

fn pictures(rule: &Rule, drawing: &Drawing) -> Vec<(&'static str, Value)> {
    let cells = rule.cells();
    let ring = |cell: Cell| {
        let item =
            json!({ "cells": names(&[cell]), "baseC": "#FFFFFF", "width": 0.8, "height": 0.8 });
        ("circle", pictured(item, rule, drawing.colour))
    };
    match drawing.look {
        Look::Line => {
            let line = json!({ "lines": [names(cells)], "width": 0.25 });
            let rings = match rule.name() {
                "slow-thermo" => vec![ring(cells[0])],
                "lockout" | "double-arrow" => vec![ring(cells[0]), ring(cells[cells.len() - 1])],
                _ => Vec::new(),
            };
            [("line", pictured(line, rule, drawing.colour))].into_iter().chain(rings).collect()
        }
        Look::Outside => {
            let key = if rule.name() == "x-sum" { "circle" } else { "rectangle" };
            let item = json!({
                "cells": [outside(rule)], "value": drawing.label, "baseC": "#FFFFFF", "width": 0.7, "height": 0.7,
            });
            vec![(key, pictured(item, rule, Colour::Slate))]
        }
        _ => Vec::new(),
    }
}

/// Marks `item` as the picture of a rule.
fn pictured(mut item: Value, rule: &Rule, colour: Colour) -> Value {
    let [red, green, blue] = colour.rgb();
    item["outlineC"] = format!("#{red:02X}{green:02X}{blue:02X}").into();
    item["fontC"] = "#000000".into();
    item["fromConstraint"] = rule.name().into();
    item
}

fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(|&cell| behind(cell, (0, 0))).collect()
}

/// The name of the place one step before `cell`, which may be outside the grid.
fn behind(cell: Cell, (down, right): (i32, i32)) -> String {
    format!("R{}C{}", cell.row() as i32 + 1 - down, cell.column() as i32 + 1 - right)
}

fn outside(rule: &Rule) -> String {
    behind(rule.cells()[0], rule.cells()[0].step_to(rule.cells()[1]))
}
