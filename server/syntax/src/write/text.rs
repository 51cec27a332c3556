//! Other programs' text formats.

use serde_json::{Map, Value, json};
use sudoku_engine::variant::{Cell, DigitSet, Grid, Size};
use sudoku_engine::{BOX_SIZE, SIZE};

use super::native;
use crate::import::sdk::HEADERS;
use crate::{Board, Content, Mode};

pub(super) fn sdk(board: &Board) -> String {
    let header = |(key, value): &(String, String)| Some(format!("#{} {value}", sdk_letter(key)?));
    let mut lines: Vec<String> = board.headers.iter().filter_map(header).collect();
    let digits = |grid: &Grid| rows(|cell| symbol(grid, cell), "");
    if is_untouched(board) {
        lines.extend(digits(&board.givens));
        return lines.join("\n");
    }
    let sections = [
        ("[Puzzle]", digits(&board.givens)),
        ("[State]", digits(&board.cells.values())),
        ("[PencilMarks]", rows(|cell| board.cells[cell].notes.to_string(), ",")),
    ];
    for (name, rows) in sections {
        lines.push(name.to_owned());
        lines.extend(rows);
    }
    lines.join("\n")
}

pub(super) fn sdk_letter(key: &str) -> Option<char> {
    HEADERS.iter().find(|(_, known)| known.eq_ignore_ascii_case(key)).map(|&(letter, _)| letter)
}

pub(super) fn simple_sudoku(givens: &Grid) -> String {
    let bar = |cell: Cell| {
        if cell.column() > 0 && cell.column().is_multiple_of(BOX_SIZE) { "|" } else { "" }
    };
    let rows = rows(|cell| format!("{}{}", bar(cell), symbol(givens, cell)), "");
    rows.chunks(BOX_SIZE).map(|band| band.join("\n")).collect::<Vec<_>>().join("\n-----------\n")
}

/// A lone digit would pass for a given, so an entry is `+5` and a last candidate `(5)`.
pub(super) fn marks(board: &Board) -> String {
    let values = board.cells.values();
    let text = |cell: Cell| match (values[cell], candidates(board, &values, cell)) {
        (Some(digit), _) if board.is_entry(cell) => format!("+{digit}"),
        (Some(digit), _) => digit.to_string(),
        (None, DigitSet::EMPTY) => "0".to_owned(),
        (None, digits) if digits.len() == 1 => format!("({digits})"),
        (None, digits) => digits.to_string(),
    };
    native::framed(&board.variant, text).join("\n")
}

pub(super) fn hodoku(board: &Board) -> String {
    let values = board.cells.values();
    let (mut grid, mut deleted) = (String::new(), Vec::new());
    for cell in board.cells.all() {
        grid += if board.is_entry(cell) { "+" } else { "" };
        grid += &symbol(&values, cell);
        if values[cell].is_none() {
            let gone = board.variant.candidates(&values, cell) - candidates(board, &values, cell);
            deleted.extend(
                gone.iter().map(|digit| format!("{digit}{}{}", cell.row() + 1, cell.column() + 1)),
            );
        }
    }
    deleted.sort();
    format!(":0000:x:{grid}:{}:::", deleted.join(" "))
}

pub(super) fn has_stale_notes(board: &Board) -> bool {
    let values = board.cells.values();
    board.cells.all().iter().any(|cell| {
        board.cells[cell].has_notes()
            && !board.cells[cell].notes.is_subset(board.variant.candidates(&values, cell))
    })
}

pub(super) fn json(board: &Board) -> String {
    let marks = |digits: fn(Content) -> DigitSet| -> Map<String, Value> {
        let noted = board
            .cells
            .all()
            .iter()
            .map(|cell| (cell, digits(board.cells[cell])))
            .filter(|(_, d)| !d.is_empty());
        noted.map(|(cell, digits)| (cell.to_string(), digits.to_string().into())).collect()
    };
    // A classic puzzle's `rule` header is only text. A variant's rules stay together.
    let rules = board.variant.rules().iter().map(ToString::to_string);
    let has_rules = !board.variant.is_classic();
    let rules: Vec<String> =
        rules.chain(board.unchecked_rules().filter(|_| has_rules).map(str::to_owned)).collect();
    let shape = board.variant.shape();
    let size = if shape == shape.size().into() {
        json!(shape.size().get())
    } else {
        json!(shape.to_string())
    };
    let headers =
        board.headers.iter().filter(|(key, _)| !has_rules || !key.eq_ignore_ascii_case("rule"));
    let headers: Map<_, _> = headers.map(|(key, value)| (key.clone(), json!(value))).collect();
    let optional = [
        ("size", has_rules.then_some(size)),
        ("rules", (!rules.is_empty()).then(|| json!(rules))),
        (
            "board",
            (board.cells.values() != board.givens).then(|| json!(board.cells.values().to_string())),
        ),
        ("notes", Some(marks(|content| content.notes)).filter(|m| !m.is_empty()).map(Value::from)),
        (
            "corner",
            Some(marks(|content| content.corner)).filter(|m| !m.is_empty()).map(Value::from),
        ),
        (
            "mode",
            (board.mode == Mode::Set)
                .then(|| json!("set"))
                .or((board.mode == Mode::Zen).then(|| json!("zen"))),
        ),
        ("headers", (!headers.is_empty()).then(|| headers.into())),
        ("comments", (!board.comments.is_empty()).then(|| json!(board.comments))),
    ];
    let mut object = json!({ "givens": board.givens.to_string() });
    for (key, value) in optional {
        if let Some(value) = value {
            object[key] = value;
        }
    }
    object.to_string()
}

/// Sudoku Exchange takes only givens; SudokuWiki takes entries and notes too.
pub(super) fn url(board: &Board) -> String {
    if is_untouched(board) {
        return format!(
            "https://sudokuexchange.com/play/?s={}",
            board.givens.to_string().replace('.', "0")
        );
    }
    let mut link = String::from("https://www.sudokuwiki.org/sudoku.htm?bd=S9B");
    for cell in board.cells.all() {
        let number: u32 = match board.cells[cell] {
            Content { value: Some(digit), .. } => {
                u32::from(digit.get()) + if board.is_entry(cell) { 9 } else { 0 }
            }
            Content { notes: DigitSet::EMPTY, .. } => 0,
            Content { notes, .. } => 18 + u32::from(notes.bits()),
        };
        link.extend(
            [number / 36, number % 36].into_iter().filter_map(|digit| char::from_digit(digit, 36)),
        );
    }
    link
}

fn is_untouched(board: &Board) -> bool {
    board.cells.all().iter().all(|cell| !board.is_entry(cell) && board.cells[cell].notes.is_empty())
}

/// The cell's notes, or if it has none, what the placed digits allow.
fn candidates(board: &Board, values: &Grid, cell: Cell) -> DigitSet {
    Some(board.cells[cell].notes)
        .filter(|notes| !notes.is_empty())
        .unwrap_or_else(|| board.variant.candidates(values, cell))
}

fn symbol(grid: &Grid, cell: Cell) -> String {
    Content::of(grid[cell]).to_string()
}

fn rows(text: impl Fn(Cell) -> String, separator: &str) -> Vec<String> {
    let texts: Vec<String> = Size::CLASSIC.cells().iter().map(text).collect();
    texts.chunks(SIZE).map(|row| row.join(separator)).collect()
}
