//! The games of OpenSudoku and its forks.

use sudoku_engine::{CELLS, Cell, Digit, DigitSet, Grid};

use super::node::Node;
use super::walk::{Fault, Item};
use crate::import::ClassicCells;
use crate::import::Layer;
use crate::{Board, Content, chars};

/// `None` unless the node is a `game` with such data. The walk adds its folder's name.
pub(super) fn read(game: &Node) -> Option<Item> {
    (game.name == "game").then_some(())?;
    let data = game.field("cells_data").or(game.field("data"))?;
    let is_theirs = data.starts_with("version: ") || data.bytes().all(|b| b.is_ascii_digit());
    is_theirs.then(|| board(data).map(Layer::whole).map_err(|cause| Fault::new(game.line, cause)))
}

/// 81 digits, or `version: N` and then `value|notes|editable|` for each cell. Notes are a list in
/// version 1 and a bit mask after it. Version 4 adds centre marks after them, and 5 a colour.
fn board(data: &str) -> Result<Board, String> {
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
    let (mut givens, mut cells) = (Grid::EMPTY, ClassicCells::from_fn(|_| Content::BLANK));
    for (at, fields) in Cell::all().zip(fields.chunks(width)) {
        let text = || fields.join("|").escape_debug().to_string();
        cells[at] = cell(fields, version == "1")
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

fn cell(fields: &[&str], notes_are_lists: bool) -> Option<Content> {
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
