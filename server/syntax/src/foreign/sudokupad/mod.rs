//! Links to SudokuPad, which hold the data of f-puzzles or its own.

mod shorthand;

use serde_json::Value;
use sudoku_engine::variant::{Cell, CellSet, Grid};

use super::draft::Draft;
use super::puzzle::Puzzle;
use super::{fpuzzles, link};

const SITES: [&str; 3] = ["sudokupad.app/", "crackingthecryptic.com/", "sudokupad.svencodes.com/"];
/// Every payload starts so, since it packs a `{` first. A short id does not.
const PACKED_START: &str = "N4";

/// Rules that it may name, and ours for each.
const GLOBAL: [(&str, &str); 4] = [
    ("antiknight", "anti-knight"),
    ("antiking", "anti-king"),
    ("nonconsecutive", "non-consecutive"),
    ("disjoint", "disjoint"),
];

/// The short and long keys of what it only draws.
const DRAWN: [(&str, &str); 4] =
    [("l", "lines"), ("a", "arrows"), ("o", "overlays"), ("u", "underlays")];

pub(super) fn is_link(text: &str) -> bool {
    link::page(text).is_some_and(|page| SITES.iter().any(|site| page.contains(site)))
}

pub(super) fn read_link(text: &str) -> Result<Puzzle, String> {
    let path = SITES.iter().find_map(|site| Some(text.split_once(site)?.1)).unwrap_or_default();
    let id = ["puzzleid", "load"].iter().find_map(|name| link::parameter(text, name));
    let id = id.unwrap_or(path.split(['?', '#']).next().unwrap_or_default());
    let id = ["sudoku/", "puzzle/"].iter().find_map(|page| id.strip_prefix(page)).unwrap_or(id);
    let payload = |prefixes: [&str; 2]| {
        prefixes
            .iter()
            .filter_map(|prefix| id.strip_prefix(prefix))
            .find(|p| p.starts_with(PACKED_START))
    };
    if let Some(payload) = payload(["fpuzzles", "fpuz"]) {
        return fpuzzles::read_payload(payload);
    }
    let payload = payload(["scl", "ctc"]).ok_or(
        "it holds no puzzle, only an id on the site. Use the long link, with `fpuzzles` or `scl`",
    )?;
    let json = serde_json::from_str(&shorthand::to_json(&link::unpack(payload)?));
    read(&json.map_err(|error| format!("its data is damaged or cut short ({error})"))?)
}

pub(super) fn write_link(puzzle: &Puzzle) -> String {
    // The payload is a part of the path, where a slash would be a step.
    format!("https://sudokupad.app/fpuzzles{}", fpuzzles::write_payload(puzzle).replace('/', "%2F"))
}

fn read(json: &Value) -> Result<Puzzle, String> {
    let rows = list(json, "ce", "cells");
    let mut draft = Draft::new(rows.len())?;
    for (row, fields) in (1..).zip(rows) {
        let fields = fields.as_array().filter(|fields| fields.len() == rows.len());
        for (column, fields) in (1..).zip(fields.ok_or("its grid is not square")?) {
            let value = field(fields, "v", "value");
            match number(value) {
                Some(value) => draft.give(draft.cell(row, column)?, value)?,
                None if value.is_null() || value == "" => {}
                None => return Err(format!("r{row}c{column} holds something other than a digit")),
            }
        }
    }
    regions(list(json, "re", "regions"), &mut draft)?;
    let named = list(json, "global", "global").iter().filter_map(Value::as_str);
    let mut global: Vec<&str> = named.collect();
    for (key, value) in field(json, "metadata", "metaData").as_object().into_iter().flatten() {
        match value {
            Value::Bool(true) if GLOBAL.iter().any(|rule| rule.0 == key) => global.push(key),
            Value::String(text) => header(key, text, &mut draft),
            Value::Array(lines) => lines
                .iter()
                .filter_map(Value::as_str)
                .for_each(|line| header(key, line, &mut draft)),
            _ => {}
        }
    }
    global.sort_unstable();
    global.dedup();
    for name in &global {
        match GLOBAL.iter().find(|rule| rule.0 == *name) {
            Some((_, rule)) => draft.rule(rule, &[])?,
            None => draft.skip(name),
        }
    }
    let is_stated = |item: &&Value| item["type"] == "disjoint" && global.contains(&"disjoint");
    let mut cages = list(json, "ca", "cages").iter().filter(|item| !is_stated(item));
    cages.try_for_each(|item| cage(item, &mut draft))?;
    for (short, long) in DRAWN {
        if !list(json, short, long).is_empty() {
            draft.skip(&format!("drawn {long}"));
        }
    }
    draft.finish()
}

fn regions(lists: &[Value], draft: &mut Draft) -> Result<(), String> {
    let (mut regions, mut covered) = (Vec::new(), CellSet::EMPTY);
    for list in lists {
        let cells = cells(list, draft)?;
        let region = CellSet::from(&cells[..]);
        if region.len() > draft.size.get() || region.intersects(covered) {
            draft.skip("drawn regions");
        } else {
            covered |= region;
            regions.push(region);
        }
    }
    draft.regions(regions)
}

fn cage(item: &Value, draft: &mut Draft) -> Result<(), String> {
    let (cells, value) = (cells(field(item, "ce", "cells"), draft)?, field(item, "v", "value"));
    let label = value.as_str().unwrap_or_default();
    if cells.is_empty() {
        label.split_once(':').inspect(|(key, text)| header(key, text.trim(), draft));
        return Ok(());
    }
    let sum = number(&item["sum"]).or(number(value));
    match (item["unique"] == true, sum) {
        _ if item["type"] == "rowcol" => Ok(()),
        (true, Some(sum)) => draft.cage(sum, &cells),
        (true, None) if label.is_empty() => draft.cage(0, &cells),
        (false, Some(sum)) if !item["sum"].is_null() => draft.rule(format!("sum {sum}"), &cells),
        _ => {
            draft.skip("drawn cages");
            Ok(())
        }
    }
}

fn header(key: &str, text: &str, draft: &mut Draft) {
    match key {
        "title" => text.clone_into(&mut draft.title),
        "author" => text.clone_into(&mut draft.author),
        // What the site says where the setter has said nothing.
        "rules" if text.starts_with("No rules provided") => {}
        "rules" => draft.prose += &format!("{text}\n"),
        "solution" => {
            let solution = text.parse::<Grid>().ok();
            draft.solution = solution.filter(|grid| grid.size() == draft.size && grid.is_full());
        }
        _ => {}
    }
}

fn field<'a>(json: &'a Value, short: &str, long: &str) -> &'a Value {
    json.get(short).unwrap_or(&json[long])
}

fn list<'a>(json: &'a Value, short: &str, long: &str) -> &'a [Value] {
    field(json, short, long).as_array().map_or(&[], Vec::as_slice)
}

fn number(value: &Value) -> Option<usize> {
    value.as_u64().and_then(|n| n.try_into().ok()).or_else(|| value.as_str()?.trim().parse().ok())
}

/// A list of `[row, column]`, which count from 0.
fn cells(list: &Value, draft: &Draft) -> Result<Vec<Cell>, String> {
    let cell = |place: &Value| match (number(&place[0]), number(&place[1])) {
        (Some(row), Some(column)) => draft.cell(row.saturating_add(1), column.saturating_add(1)),
        _ => Err(format!("{:.20} is not a cell", place.to_string())),
    };
    list.as_array().into_iter().flatten().map(cell).collect()
}
