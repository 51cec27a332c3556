//! OpenSudoku collections and KSudoku games.

use quick_xml::events::{BytesStart, Event};
use sudoku_engine::{CELLS, Digit, DigitSet, Grid};

use super::Boards;
use crate::{Board, Cells, Content, chars};

pub(super) fn is_start(text: &str) -> bool {
    ["<?xml", "<opensudoku", "<ksudoku", "<!DOCTYPE ksudoku"]
        .iter()
        .any(|start| text.starts_with(start))
}

pub(super) fn is_end(line: &str) -> bool {
    line.contains("</opensudoku") || line.contains("</ksudoku")
}

pub(super) fn read(text: &str) -> Boards {
    let mut reader = quick_xml::Reader::from_str(text);
    let mut boards = Boards::new();
    let (mut line, mut counted) = (0, 0);
    let mut headers = Vec::new();
    loop {
        let event = reader.read_event();
        let offset = (reader.buffer_position() as usize).clamp(counted, text.len());
        line += text.as_bytes()[counted..offset].iter().filter(|&&b| b == b'\n').count();
        counted = offset;
        let (element, has_text) = match event {
            Ok(Event::Start(element)) => (element, true),
            Ok(Event::Empty(element)) => (element, false),
            Ok(Event::Eof) => return boards,
            Ok(_) => continue,
            Err(error) => {
                boards.push(Err((line, error.to_string())));
                return boards;
            }
        };
        let inner = || {
            let raw = text
                .get(offset..)
                .filter(|_| has_text)
                .and_then(|rest| rest.split('<').next())
                .unwrap_or("");
            quick_xml::escape::unescape(raw)
                .map_or_else(|_| raw.to_owned(), |text| text.into_owned())
        };
        let board = match element.name().as_ref() {
            "name" => {
                headers.insert(0, ("title", inner()));
                continue;
            }
            "author" => {
                headers.insert(0, ("author", inner()));
                continue;
            }
            "graph" => match ksudoku_variant(&element) {
                Some(cause) => return vec![Err((line, cause))],
                None => continue,
            },
            "values" => ksudoku(inner().trim()),
            "game" => match attribute(&element, "data") {
                Some(data) => open_sudoku(&data),
                None => continue,
            },
            _ => continue,
        };
        boards.push(board.map_err(|cause| (line, cause)).map(|mut board| {
            headers.iter().take(4).for_each(|(key, value)| board.add_header(key, value));
            board
        }));
    }
}

fn attribute(element: &BytesStart<'_>, name: &str) -> Option<String> {
    let raw = element.try_get_attribute(name).ok()??.value;
    quick_xml::escape::unescape(&raw).ok().map(|text| text.into_owned())
}

/// 81 digits, or `version: N` and then `value|notes|editable|` for each cell. Notes are a list in
/// version 1 and a bit mask after it.
fn open_sudoku(data: &str) -> Result<Board, String> {
    let Some(rest) = data.trim().strip_prefix("version: ") else {
        return chars::grid(data.trim()).map(Board::plain);
    };
    let (version, rest) = rest.split_once(char::is_whitespace).unwrap_or_default();
    if !matches!(version, "1" | "2" | "3") {
        return Err(format!(
            "version `{}` of its cell data is not supported",
            version.escape_debug()
        ));
    }
    let width = 3;
    let fields: Vec<&str> = rest.trim().split_terminator('|').collect();
    if fields.len() != width * CELLS {
        return Err(chars::wrong_cell_count(fields.len() / width));
    }
    let notes = |field: &str| match version {
        "1" => chars::digits(field),
        _ => DigitSet::from_bits(field.parse().unwrap_or(0)),
    };
    let cell = |index: usize| &fields[index * width..][..width];
    let cells = Cells::from_fn(|at| match cell(at.index()) {
        [value, ..] if *value != "0" => Content::of(value.parse().ok().and_then(Digit::new)),
        fields => Content::noted(notes(fields[1])),
    });
    let givens = Grid::from_fn(|at| cells[at].value.filter(|_| cell(at.index())[width - 1] == "0"));
    Ok(Board::in_progress(givens, cells))
}

fn ksudoku_variant(graph: &BytesStart<'_>) -> Option<String> {
    let order = attribute(graph, "order").and_then(|order| order.parse().ok()).unwrap_or(9);
    let kind = attribute(graph, "specific-type").or_else(|| attribute(graph, "type"));
    match kind.as_deref() {
        _ if order != 9 => Some(chars::other_size(order)),
        None | Some("Plain" | "sudoku") => None,
        Some(kind) => Some(chars::other_variant(&kind.escape_debug().to_string())),
    }
}

/// `b` is 1, and `_` a blank.
fn ksudoku(values: &str) -> Result<Board, String> {
    let digit = |c| if ('b'..='j').contains(&c) { char::from(c as u8 - b'a' + b'0') } else { c };
    chars::grid(&values.chars().map(digit).collect::<String>()).map(Board::plain)
}
