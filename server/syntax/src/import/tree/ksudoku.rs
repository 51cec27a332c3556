//! KSudoku's saved games. Cells are numbered down each column, and the history holds the play.

use sudoku_engine::{CELLS, Cell, Digit, DigitSet, Grid, SIZE};

use super::node::{Node, Value};
use super::walk::{Fault, Item};
use crate::import::ClassicCells;
use crate::import::Layer;
use crate::{Board, Content, chars, limits};

/// `None` unless the node is the root of such a file.
pub(super) fn read(root: &Node) -> Option<Item> {
    (root.name == "ksudoku").then_some(())?;
    let game = root.child("game").unwrap_or(root);
    let puzzle = game.child("puzzle").unwrap_or(game);
    if root.any(&|node| matches!(node.value, Value::Walked(_))) {
        let cause =
            format!("its history is longer than the limit of {} moves", limits::COMMENTS / 2);
        return Some(Err(Fault::refusal(root.line, cause)));
    }
    if let Some(graph) = puzzle.child("graph")
        && let Some(cause) = variant(graph)
    {
        return Some(Err(Fault::refusal(graph.line, cause)));
    }
    let values = puzzle.child("values")?;
    let board = givens(values.text()?.trim())
        .map_err(|cause| Fault::new(values.line, cause))
        .and_then(|givens| replay(givens, game.child("history").map_or(&[], Node::children)));
    Some(board.map(Layer::whole))
}

fn variant(graph: &Node) -> Option<String> {
    let order = graph.field("order").and_then(|order| order.parse().ok()).unwrap_or(SIZE);
    // A shape of the user's own, such as a jigsaw, may call itself plain.
    let kind = graph.field("specific-type").filter(|&kind| kind != "Plain");
    match kind.or(graph.field("type")) {
        _ if order != SIZE => Some(chars::other_size(order)),
        None | Some("sudoku") => None,
        Some(kind) => {
            let name = graph.field("name").unwrap_or(kind);
            Some(chars::other_variant(&name.escape_debug().to_string()))
        }
    }
}

/// `b` is 1, and `_` a blank.
fn givens(values: &str) -> Result<Grid, String> {
    let digit = |c| if ('b'..='j').contains(&c) { char::from(c as u8 - b'a' + b'0') } else { c };
    let columns = chars::grid(&values.chars().map(digit).collect::<String>())?;
    Ok(Grid::from_fn(|cell| columns[transposed(cell)]))
}

fn replay(mut givens: Grid, history: &[Node]) -> Result<Board, Fault> {
    let mut cells = ClassicCells::from(&givens);
    let events = history.iter().flat_map(|event| match event.name.as_str() {
        "complex-event" => event.children(),
        _ => std::slice::from_ref(event),
    });
    for event in events.filter(|event| event.name == "simple-event") {
        let (cell, content) = change(event)
            .ok_or_else(|| Fault::new(event.line, "an event of its history is not valid"))?;
        cells[cell] = content;
        givens[cell] = content.value.filter(|_| event.field("given") == Some("true"));
    }
    Ok(Board::in_progress(givens, cells))
}

fn change(event: &Node) -> Option<(Cell, Content)> {
    let index = event.field("index")?.parse().ok().filter(|&index| index < CELLS)?;
    let content = match event.field("markers") {
        Some(flags) => {
            let marked = DigitSet::ALL.iter().zip(flags.chars()).filter(|&(_, flag)| flag != '0');
            Content::noted(marked.map(|(digit, _)| digit).collect())
        }
        None => match event.field("value")?.parse().ok()? {
            0 => Content::BLANK,
            value => Content::of(Some(Digit::new(value)?)),
        },
    };
    Some((transposed(Cell::new(index)), content))
}

fn transposed(cell: Cell) -> Cell {
    Cell::at(cell.column(), cell.row())
}
