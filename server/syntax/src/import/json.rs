//! JSON: grids as nested rows, flat lists or strings, wherever they stand in the document.

use serde_json::{Map, Value};
use sudoku_engine::{CELLS, Cell, Digit, Grid, SIZE};

use super::{Boards, variant};
use crate::board::one_line;
use crate::{Board, Cells, Content, Mode, chars, limits};

/// In order of preference, the fields that hold a puzzle's givens; then those that hold its state.
const GIVENS: [&str; 7] = ["givens", "puzzle", "clues", "initial", "mission", "question", "quiz"];
const STATE: [&str; 5] = ["board", "grid", "state", "current", "cells"];

/// Tells JSON from a row that starts with notes, or with one row of a list in source code.
pub(super) fn is_start(text: &str) -> bool {
    let rest = text[1..].trim_start();
    let is_flat_grid = rest.matches(',').count() >= CELLS - 1;
    match (text.starts_with('['), rest.chars().next()) {
        (_, None | Some('"')) => true,
        (true, Some('[')) => {
            rest.contains(',') || rest[1..].trim_start().starts_with(['[', '{']) || rest.len() == 1
        }
        (true, Some('{')) => true,
        (is_list, _) => is_list && is_flat_grid,
    }
}

/// How many brackets are open.
#[derive(Default)]
pub(super) struct Depth(isize);

impl Depth {
    /// Takes in the next line, and says whether the document ends with it.
    pub(super) fn closes(&mut self, line: &str) -> bool {
        let (mut in_string, mut escaped) = (false, false);
        for byte in line.bytes() {
            match byte {
                _ if std::mem::take(&mut escaped) => {}
                b'\\' => escaped = in_string,
                b'"' => in_string = !in_string,
                b'[' | b'{' if !in_string => self.0 += 1,
                b']' | b'}' if !in_string => self.0 -= 1,
                _ => {}
            }
        }
        self.0 <= 0
    }
}

pub(super) fn read(text: &str) -> Boards {
    let weights = [(',', 1), ('[', limits::JSON_LIST), ('{', limits::JSON_OBJECT)];
    let values: usize =
        weights.iter().map(|&(mark, weight)| text.matches(mark).count() * weight).sum();
    if values > limits::JSON_VALUES {
        return vec![Err((
            0,
            format!("it has more than the limit of {} values", limits::JSON_VALUES),
        ))];
    }
    match serde_json::from_str(text) {
        Ok(value) => {
            let mut boards = Vec::new();
            collect(&value, &mut boards);
            let many = boards.len() > 1;
            let place = |index: usize, cause| {
                (0, if many { format!("puzzle {}: {cause}", index + 1) } else { cause })
            };
            boards
                .into_iter()
                .enumerate()
                .map(|(index, board)| board.map_err(|cause| place(index, cause)))
                .collect()
        }
        Err(error) => {
            let message = error.to_string();
            let cause = message.split(" at line ").next().unwrap_or_default();
            let cause = cause.replace(
                "recursion limit exceeded",
                "it is nested deeper than the limit of 128 levels",
            );
            vec![Err((
                error.line().saturating_sub(1),
                format!("{cause}, at column {}", error.column()),
            ))]
        }
    }
}

fn collect(value: &Value, boards: &mut Vec<Result<Board, String>>) {
    match (grid(value), value) {
        (Some(grid), _) => boards.push(grid.map(Board::plain)),
        (None, Value::Array(items)) => items.iter().for_each(|item| collect(item, boards)),
        (None, Value::Object(fields)) => match game(fields) {
            Some(board) => boards.push(board),
            None => {
                let mut fields: Vec<_> =
                    fields.iter().filter(|(key, _)| !is_solution(key)).collect();
                // Keys are often numbers, which sort rightly by length first.
                fields.sort_by_key(|(key, _)| key.len());
                fields.into_iter().for_each(|(_, value)| collect(value, boards));
            }
        },
        _ => {}
    }
}

fn is_solution(key: &str) -> bool {
    ["solution", "solved", "answer"]
        .iter()
        .any(|word| key.to_lowercase().contains(word) && !key.to_lowercase().contains("unsolved"))
}

/// The puzzle that an object describes, if one of its own fields is a grid.
fn game(fields: &Map<String, Value>) -> Option<Result<Board, String>> {
    let named = |names: &[&str]| {
        names
            .iter()
            .find_map(|name| grid(fields.iter().find(|(key, _)| key.eq_ignore_ascii_case(name))?.1))
    };
    let state = named(&STATE);
    let only = || {
        let mut grids =
            fields.iter().filter(|(key, _)| !is_solution(key)).filter_map(|(_, value)| grid(value));
        grids.next().filter(|_| grids.next().is_none())
    };
    let givens = named(&GIVENS).or_else(|| state.clone()).or_else(only)?;
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    if let Some(name) = fields.iter().find_map(|(key, value)| variant(key, &text(value))) {
        return Some(Err(chars::other_variant(name)));
    }
    Some(givens.and_then(|givens| Ok(describe(fields, givens, state.unwrap_or(Ok(givens))?))))
}

fn describe(fields: &Map<String, Value>, givens: Grid, state: Grid) -> Board {
    let marks = |key: &str, cell: Cell| {
        let digits = fields.get(key).and_then(|marks| marks.get(cell.to_string())?.as_str());
        chars::digits(digits.unwrap_or_default())
    };
    let cells = Cells::from_fn(|cell| match state[cell].or(givens[cell]) {
        None => Content { value: None, notes: marks("notes", cell), corner: marks("corner", cell) },
        value => Content::of(value),
    });
    let mut board = Board::in_progress(givens, cells);
    match fields.get("mode").and_then(Value::as_str) {
        Some("set") if board.mode == Mode::Plain => board.mode = Mode::Set,
        Some("zen") if board.mode == Mode::Plain => board.mode = Mode::Zen,
        _ => {}
    }
    let known = ["title", "name", "author", "difficulty"]
        .into_iter()
        .filter_map(|key| Some((key, fields.get(key)?)));
    let others = fields.get("headers").and_then(Value::as_object).into_iter().flatten();
    for (key, value) in known.chain(others.map(|(key, value)| (key.as_str(), value))) {
        let is_key = chars::is_key(key) && !["givens", "mode"].contains(&key.to_lowercase().trim());
        if let Some(value) = value.as_str().filter(|_| is_key) {
            board.add_header(
                if key == "name" && board.header("title").is_none() { "title" } else { key },
                value,
            );
        }
    }
    let comments = fields.get("comments").and_then(Value::as_array).into_iter().flatten();
    board.comments = comments.filter_map(Value::as_str).map(one_line).collect();
    board
}

/// `None` if the value is not meant as a grid.
fn grid(value: &Value) -> Option<Result<Grid, String>> {
    let items = match value {
        Value::String(text) => {
            let cells: String =
                text.chars().filter(|&c| !c.is_whitespace() && !chars::is_separator(c)).collect();
            let is_meant = cells.len() > CELLS / 2
                && cells.matches(chars::is_cell).count() * 5 >= cells.len() * 4;
            return is_meant.then(|| chars::grid(&cells));
        }
        Value::Array(items) => items,
        _ => return None,
    };
    if items.len() > CELLS / 2 && items.iter().all(is_cell) {
        return Some(from_cells(items.iter().map(cell).collect()));
    }
    let rows: Vec<Vec<Result<Option<Digit>, String>>> =
        items.iter().map(row).collect::<Option<_>>()?;
    let is_meant = rows.len() >= 4 && rows.iter().any(|row| row.len() >= 4);
    is_meant.then(|| {
        if rows.len() != SIZE && rows.iter().all(|row| row.len() == rows.len()) {
            return Err(chars::other_size(rows.len()));
        }
        if let Some((index, row)) = rows.iter().enumerate().find(|(_, row)| row.len() != SIZE) {
            return Err(format!(
                "row {} has {}, 9 expected",
                index + 1,
                chars::counted(row.len(), "cell")
            ));
        }
        if rows.len() != SIZE {
            return Err(format!("{}, 9 expected", chars::counted(rows.len(), "row")));
        }
        from_cells(rows.concat())
    })
}

fn row(value: &Value) -> Option<Vec<Result<Option<Digit>, String>>> {
    match value {
        Value::Array(items) if items.len() <= 25 && items.iter().all(is_cell) => {
            Some(items.iter().map(cell).collect())
        }
        Value::String(text)
            if text.len() <= 25 && text.chars().all(|c| c == ' ' || chars::is_cell(c)) =>
        {
            let spaces_are_blanks = text.chars().count() == SIZE;
            Some(
                text.chars()
                    .filter(|&c| spaces_are_blanks || c != ' ')
                    .map(|c| Ok(chars::digit(c)))
                    .collect(),
            )
        }
        _ => None,
    }
}

fn from_cells(cells: Vec<Result<Option<Digit>, String>>) -> Result<Grid, String> {
    if cells.len() != CELLS {
        return Err(chars::wrong_cell_count(cells.len()));
    }
    let mut grid = Grid::EMPTY;
    for (at, value) in Cell::all().zip(cells) {
        grid[at] = value.map_err(|cause| format!("{at}: {cause}"))?;
    }
    Ok(grid)
}

fn is_cell(value: &Value) -> bool {
    match value {
        Value::String(text) => text.chars().count() <= 3,
        Value::Object(fields) => fields.is_empty() || fields.get("value").is_some_and(is_cell),
        value => !value.is_array(),
    }
}

fn cell(value: &Value) -> Result<Option<Digit>, String> {
    let text = match value {
        Value::Object(fields) => return fields.get("value").map_or(Ok(None), cell),
        Value::Null => String::new(),
        Value::String(text) => text.trim().to_owned(),
        value => value.to_string().trim_end_matches(".0").to_owned(),
    };
    match text.chars().collect::<Vec<_>>()[..] {
        [] | ['-', '1'] => Ok(None),
        [c] if chars::is_cell(c) => Ok(chars::digit(c)),
        _ => Err(format!("`{}` is not a digit or a blank", text.escape_debug())),
    }
}
