//! Boards that are in no document.

use sudoku_engine::variant::{Cell, DigitSet, Puzzle};
use sudoku_protocol::{self as protocol, Diagram, Flag};
use sudoku_syntax::Cells;

use crate::requests::{numbers, rules};

/// The digits that differ from the solution are flagged.
pub(super) fn diagram(puzzle: &Puzzle, cells: &Cells) -> Diagram {
    let (variant, values) = (puzzle.variant(), cells.values());
    let candidates = variant.all_candidates(&values);
    let cell = |cell: Cell| {
        let (content, is_open) = (cells[cell], values[cell].is_none());
        let flags = [
            (Flag::Given, puzzle.givens()[cell].is_some()),
            (Flag::Wrong, !is_open && puzzle.solution()[cell] != values[cell]),
        ];
        protocol::Cell {
            name: cell.to_string(),
            row: cell.row(),
            column: cell.column(),
            value: content.value.map(|digit| digit.get()),
            notes: numbers(content.notes),
            corner: numbers(content.corner),
            candidates: numbers(if is_open { candidates[cell] } else { DigitSet::EMPTY }),
            flags: flags.into_iter().filter_map(|(flag, has)| has.then_some(flag)).collect(),
            ..protocol::Cell::default()
        }
    };
    Diagram {
        size: cells.size().get(),
        houses: rules::houses(variant),
        rules: rules::rules(variant),
        cells: cells.all().iter().map(cell).collect(),
    }
}

/// The cells of `new` that differ from those of `old`.
pub(super) fn changes(old: &Diagram, new: &Diagram) -> Vec<protocol::Cell> {
    let is_same = |a: &protocol::Cell, b: &protocol::Cell| {
        (a.value, &a.notes, &a.corner, &a.candidates)
            == (b.value, &b.notes, &b.corner, &b.candidates)
    };
    let pairs = old.cells.iter().zip(&new.cells);
    pairs.filter(|(old, new)| !is_same(old, new)).map(|(_, new)| new.clone()).collect()
}
