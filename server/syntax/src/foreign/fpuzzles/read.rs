//! From the JSON of f-puzzles.

use serde_json::Value;
use sudoku_engine::variant::{Cell, Grid, Side};

use super::{FLAGS, LINES, OUTSIDE};
use crate::foreign::draft::{Draft, by_label};
use crate::foreign::puzzle::Puzzle;

/// Keys that hold no rule, or are read apart from the rest.
const OTHER_KEYS: [&str; 11] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "successMessage",
    "highlightConflicts",
    "id",
];

const CELL_KEYS: [&str; 11] = [
    "value",
    "given",
    "region",
    "c",
    "cArray",
    "highlight",
    "parity",
    "candidates",
    "givenPencilMarks",
    "centerPencilMarks",
    "cornerPencilMarks",
];

/// Other programs keep a size and rows of objects too, but write 0 for a blank or mark no givens.
pub(super) fn is_puzzle(json: &Value) -> bool {
    let cells = || list(&json["grid"]).iter().flat_map(list);
    let has_own_keys = |cell: &Value| {
        cell.as_object()
            .is_some_and(|fields| fields.keys().all(|key| CELL_KEYS.contains(&key.as_str())))
    };
    let has_values = cells().any(|cell| cell.get("value").is_some());
    let marks_givens = cells().any(|cell| cell["given"] == true);
    let has_rules = json
        .as_object()
        .is_some_and(|fields| fields.keys().any(|key| !OTHER_KEYS.contains(&key.as_str())));
    json["size"].is_u64()
        && cells().next().is_some()
        && cells().all(|cell| has_own_keys(cell) && cell["value"] != 0)
        && (marks_givens || !has_values || has_rules && cells().all(|cell| cell["value"].is_u64()))
}

pub(super) fn read(json: &Value) -> Result<Puzzle, String> {
    let mut draft = Draft::new(number(&json["size"]).ok_or("it has no size")?)?;
    let text = |key| json[key].as_str().unwrap_or_default().to_owned();
    (draft.title, draft.author, draft.prose) = (text("title"), text("author"), text("ruleset"));
    let size = draft.size;
    let answer = |cell| size.digit(number(&json["solution"][size.position(cell)])?);
    draft.solution = Some(Grid::from_fn(size, answer)).filter(Grid::is_full);
    grid(&json["grid"], &mut draft)?;
    for (key, value) in json.as_object().into_iter().flatten() {
        if let Some((_, rule)) = FLAGS.iter().find(|flag| flag.0 == key) {
            (value == true).then(|| draft.rule(rule, &[])).transpose()?;
        } else if OTHER_KEYS.contains(&key.as_str()) || value.is_null() || value == false {
            continue;
        } else if key == "nonconsecutive" {
            let has_dots = ["difference", "ratio"].iter().any(|dots| !list(&json[dots]).is_empty());
            draft.rule(if has_dots { "negative white-dot" } else { "non-consecutive" }, &[])?;
        } else if let Some(items) = value.as_array() {
            let read = items.iter().try_for_each(|item| clue(key, item, &mut draft));
            read.map_err(|cause| format!("in `{key}`, {cause}"))?;
        } else if value == true || value.is_object() {
            draft.skip(key);
        }
    }
    draft.finish()
}

fn grid(rows: &Value, draft: &mut Draft) -> Result<(), String> {
    let side = draft.size.get();
    if list(rows).len() != side || list(rows).iter().any(|row| list(row).len() != side) {
        return Err(format!("its grid does not have {side} rows of {side} cells"));
    }
    let mut regions = Vec::new();
    for cell in draft.size.cells() {
        let fields = &rows[cell.row()][cell.column()];
        if let Some(value) = number(&fields["value"]).filter(|_| fields["given"] == true) {
            draft.give(cell, value)?;
        }
        let marks: Vec<usize> =
            list(&fields["givenPencilMarks"]).iter().filter_map(number).collect();
        draft.restrict(cell, &marks)?;
        let own_box = draft.shape.boxes().position(|cells| cells.contains(cell));
        let region = fields.get("region").map_or(own_box.or(Some(cell.row())), number);
        regions.extend(region.map(|region| (cell, region)));
    }
    draft.regions(by_label(regions).into_iter().map(|(_, cells)| cells).collect())
}

/// One item of the list under `key`.
fn clue(key: &str, item: &Value, draft: &mut Draft) -> Result<(), String> {
    if matches!(key, "line" | "circle" | "rectangle" | "text" | "cage") {
        picture(key, item, draft);
        return Ok(());
    }
    let label = item["value"].as_str().map_or("", str::trim);
    let value = number(&item["value"]);
    if value.is_none() && !label.is_empty() && key != "xv" {
        draft.skip(&format!("{key} marked {label}"));
    }
    let numbered = |name: &str| value.map_or(name.to_owned(), |value| format!("{name} {value}"));
    if let Some(&(_, name, least)) = LINES.iter().find(|line| line.0 == key) {
        let head = if matches!(name, "whisper" | "lockout") { numbered(name) } else { name.into() };
        return list(&item["lines"])
            .iter()
            .try_for_each(|line| draft.line(&head, least, &cells(line, draft)?));
    }
    if let Some((_, name)) = OUTSIDE.iter().find(|clue| clue.0 == key) {
        let (side, number) = outside(&item["cell"], draft)?;
        let line = if side.faces_row() { 'r' } else { 'c' };
        let side = if key == "sandwichsum" { "" } else { side.name() };
        return value.map_or(Ok(()), |value| {
            draft.rule(format!("{name} {value} {line}{number} {side}"), &[])
        });
    }
    let own = |draft: &Draft| cells(&item["cells"], draft);
    match key {
        "killercage" | "extraregion" => draft.cage(value.unwrap_or(0), &own(draft)?),
        "difference" => draft.rule(numbered("white-dot"), &own(draft)?),
        "ratio" => draft.rule(numbered("black-dot"), &own(draft)?),
        "xv" if ["X", "V"].contains(&label.to_uppercase().as_str()) => {
            draft.rule(label, &own(draft)?)
        }
        "xv" if label.is_empty() => Ok(()),
        "littlekillersum" | "sum" if value.is_none() => Ok(()),
        "littlekillersum" => draft.rule(numbered("little-killer"), &own(draft)?),
        "sum" => draft.rule(numbered("sum"), &own(draft)?),
        "odd" | "even" | "minimum" | "maximum" => draft.rule(key, &[cell(&item["cell"], draft)?]),
        "clone" => draft.equation("clone", &own(draft)?, &cells(&item["cloneCells"], draft)?),
        "rowindexer" => draft.line("indexing row", 1, &own(draft)?),
        "columnindexer" => draft.line("indexing column", 1, &own(draft)?),
        "quadruple" => {
            let digits = draft.digits(list(&item["values"]).iter().filter_map(number))?;
            let corner = own(draft)?.into_iter().min().filter(|_| !digits.is_empty());
            draft.line(format!("quadruple {digits}"), 1, corner.as_slice())
        }
        "arrow" => {
            list(&item["lines"]).iter().try_for_each(|line| match &cells(line, draft)?[..] {
                [] | [_] => Ok(()),
                [_, shaft @ ..] => draft.equation("arrow", &own(draft)?, shaft),
            })
        }
        "negative" if item == "ratio" => draft.rule("negative black-dot", &[]),
        "negative" if item == "difference" => draft.rule("negative white-dot", &[]),
        "negative" if item == "xv" => draft.rule("negative xv", &[]),
        _ => {
            draft.skip(&item.as_str().map_or(key.to_owned(), |word| format!("{key} {word}")));
            Ok(())
        }
    }
}

/// Something drawn may be a rule's only trace, unless it says that it pictures a real one.
fn picture(key: &str, item: &Value, draft: &mut Draft) {
    let mut fields = item.as_object().into_iter().flatten();
    if !fields.any(|(name, _)| name.ends_with("Constraint")) {
        draft.skip(&format!("drawn {key}s"));
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Numbers are often written as strings.
fn number(value: &Value) -> Option<usize> {
    value.as_u64().and_then(|n| n.try_into().ok()).or_else(|| value.as_str()?.trim().parse().ok())
}

fn place(name: &Value) -> Result<(usize, usize), String> {
    let read = || {
        let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        Some((row.parse().ok()?, column.parse().ok()?))
    };
    read().ok_or_else(|| format!("{:.20} is not a cell", name.to_string()))
}

fn cell(name: &Value, draft: &Draft) -> Result<Cell, String> {
    let (row, column) = place(name)?;
    draft.cell(row, column)
}

fn cells(names: &Value, draft: &Draft) -> Result<Vec<Cell>, String> {
    list(names).iter().map(|name| cell(name, draft)).collect()
}

/// The side of a cell outside the grid, and the number of its row or column.
fn outside(name: &Value, draft: &Draft) -> Result<(Side, usize), String> {
    let beyond = draft.size.get() + 1;
    match place(name)? {
        (row, 0) => Ok((Side::Left, row)),
        (0, column) => Ok((Side::Top, column)),
        (row, column) if column == beyond => Ok((Side::Right, row)),
        (row, column) if row == beyond => Ok((Side::Bottom, column)),
        (row, column) => Err(format!("r{row}c{column} is not beside the grid")),
    }
}
