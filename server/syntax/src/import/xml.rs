//! OpenSudoku collections and KSudoku games.

use quick_xml::events::{BytesStart, Event};
use sudoku_engine::{CELLS, Cell, Digit, DigitSet, Grid};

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
/// version 1 and a bit mask after it. Version 4 adds centre marks after them, and 5 a colour.
fn open_sudoku(data: &str) -> Result<Board, String> {
    let Some(rest) = data.trim().strip_prefix("version: ") else {
        return chars::grid(data.trim()).map(Board::plain);
    };
    let (version, rest) = rest.split_once(char::is_whitespace).unwrap_or_default();
    let width = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => {
            let version = version.escape_debug();
            return Err(format!("version `{version}` of its cell data is not supported"));
        }
    };
    let fields: Vec<&str> = rest.trim().split('|').filter(|field| !field.is_empty()).collect();
    if fields.len() != width * CELLS {
        return Err(chars::wrong_cell_count(fields.len() / width));
    }
    let (mut givens, mut cells) = (Grid::EMPTY, Cells::from_fn(|_| Content::BLANK));
    for (at, fields) in Cell::all().zip(fields.chunks(width)) {
        let text = || fields.join("|").escape_debug().to_string();
        cells[at] = open_sudoku_cell(fields, version == "1")
            .ok_or_else(|| format!("{at}: `{}` is not a cell's data", text()))?;
        givens[at] = cells[at].value.filter(|_| fields[width - 1] == "0");
    }
    // A player who keeps one kind of mark keeps candidates in it.
    if Cell::all().all(|at| cells[at].notes.is_empty()) {
        for at in Cell::all() {
            cells[at].notes = std::mem::take(&mut cells[at].corner);
        }
    }
    Ok(Board::in_progress(givens, cells))
}

fn open_sudoku_cell(fields: &[&str], notes_are_lists: bool) -> Option<Content> {
    let marks = |field: &str| match field.parse() {
        _ if notes_are_lists => Some(chars::digits(field)),
        Ok(bits) if bits <= DigitSet::ALL.bits() => Some(DigitSet::from_bits(bits)),
        _ => None,
    };
    match fields {
        [.., editable] if !matches!(*editable, "0" | "1") => None,
        ["0", notes, _] => Some(Content::noted(marks(notes)?)),
        ["0", corner, centre, ..] => {
            Some(Content { value: None, notes: marks(centre)?, corner: marks(corner)? })
        }
        _ => Some(Content::of(Some(Digit::new(fields.first()?.parse().ok()?)?))),
    }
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
