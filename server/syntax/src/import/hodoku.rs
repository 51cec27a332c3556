//! HoDoKu's library line: `:code:digits:grid:deleted candidates:...`.

use sudoku_engine::{CELLS, Cell, Digit, DigitSet, Grid};

use crate::import::ClassicCells;
use crate::{Board, Content, chars};

pub(super) fn is_line(text: &str) -> bool {
    let mut fields = text.split(':');
    fields.next() == Some("")
        && fields.next().is_some_and(|code| code.starts_with(|c: char| c.is_ascii_digit()))
        && fields.nth(1).is_some_and(|grid| grid.len() > 9)
}

/// The length of a line without the remark after its last field.
pub(super) fn length(line: &str) -> usize {
    let fields = &line[..line.find('#').unwrap_or(line.len())];
    let is_word = |(at, _): &(usize, &str)| fields[at + 1..].starts_with(char::is_alphabetic);
    fields.match_indices([' ', '\t']).find(is_word).map_or(fields.len(), |(at, _)| at)
}

pub(super) fn read(text: &str) -> Result<Board, String> {
    let mut fields = text.split(':').skip(3);
    let grid = fields.next().unwrap_or_default().trim();
    let values = chars::grid(&grid.replace('+', ""))?;
    let mut is_entry = grid.split_inclusive(|c| c != '+').map(|cell| cell.starts_with('+'));
    let givens =
        Grid::from_fn(|cell| if is_entry.next() == Some(true) { None } else { values[cell] });

    let mut removed = [DigitSet::EMPTY; CELLS];
    for deleted in fields.next().unwrap_or_default().split_whitespace() {
        let numbers: Option<Vec<Digit>> = deleted.chars().map(Digit::from_char).collect();
        let Some(&[digit, row, column]) = numbers.as_deref() else {
            return Err(format!("`{}` is not a digit, a row and a column", deleted.escape_debug()));
        };
        let cell = Cell::at(row.index(), column.index());
        if values[cell].is_none() {
            removed[cell.index()].insert(digit);
        }
    }
    // The line states every cell's candidates, and only full notes say as much.
    let mut cells = ClassicCells::from(&values);
    if removed != [DigitSet::EMPTY; CELLS] {
        for cell in !values.filled() {
            cells[cell] = Content::noted(values.candidates(cell) - removed[cell.index()]);
        }
    }
    Ok(Board::in_progress(givens, cells))
}
