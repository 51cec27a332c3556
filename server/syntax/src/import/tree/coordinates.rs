//! Cells that say where they stand, by their keys or their fields.

use sudoku_engine::{CELLS, Cell, CellSet, SIZE};

use super::node::Node;
use super::shape::{WIDEST, members};
use super::slot::Slot;
use super::walk::Fault;
use crate::chars;
use crate::import::related::FEWEST_CLUES;

/// A cell with a row and a column, as the file counts them.
struct Placed<'a> {
    row: usize,
    column: usize,
    slot: Slot<'a>,
}

/// The 81 cells, of which the file may leave out the empty ones.
pub(super) fn slots(node: &Node) -> Option<Result<Vec<Slot<'_>>, Fault>> {
    let (placed, first) = named_cells(node)
        .or_else(|| located_cells(node))
        .or_else(|| numbered_rows(node).map(|placed| (placed, None)))?;
    let numbers = || placed.iter().flat_map(|cell| [cell.row, cell.column]);
    let (least, most) = (numbers().min()?, numbers().max()?);
    let first = first.or((least == 0).then_some(0)).or((most == SIZE).then_some(1));
    let side = most + 1 - first.unwrap_or(least).min(least);
    let is_many = placed.len() >= FEWEST_CLUES;
    if side > SIZE || side < SIZE - 2 && placed.len() >= 16 {
        let fault = Fault::new(node.line, chars::other_size(side)).sure_if(is_many);
        return (side <= WIDEST).then_some(Err(fault));
    }
    let Some(first) = first.filter(|&first| least >= first) else {
        let cause = "its coordinates do not show whether they count from 0 or from 1";
        return Some(Err(Fault::new(node.line, cause).sure_if(is_many)));
    };
    let mut slots = vec![Slot::Missing; CELLS];
    for cell in placed {
        slots[(cell.row - first) * SIZE + cell.column - first] = cell.slot;
    }
    Some(Ok(slots))
}

/// A list of cells and nothing else, each as an index or as a row and a column.
pub(super) fn listed(node: &Node) -> Option<CellSet> {
    let items = node.children();
    (!node.is_record() && (FEWEST_CLUES..CELLS).contains(&items.len())).then_some(())?;
    let numbers = |item: &Node| -> Option<Vec<usize>> {
        match item.text() {
            Some(text) => text.split([',', '-']).map(|part| part.trim().parse().ok()).collect(),
            None => item.children().iter().map(number).collect(),
        }
    };
    let places: Vec<Vec<usize>> = items.iter().map(numbers).collect::<Option<_>>()?;
    let last = if places[0].len() == 1 { CELLS } else { SIZE };
    let first = usize::from(places.iter().flatten().any(|&number| number == last));
    let own = |number: usize| number.checked_sub(first).filter(|&number| number < last);
    let cell = |place: &Vec<usize>| match place[..] {
        [index] if last == CELLS => Some(Cell::new(own(index)?)),
        [row, column] if last == SIZE => Some(Cell::at(own(row)?, own(column)?)),
        _ => None,
    };
    let cells: CellSet = places.iter().map(cell).collect::<Option<_>>()?;
    (cells.len() == items.len()).then_some(cells)
}

/// Keys such as `r1c5`, `A5`, `0,4` or `40`; and the number that they count from, if they say.
fn named_cells<'a>(node: &'a Node) -> Option<(Vec<Placed<'a>>, Option<usize>)> {
    let children = || node.children().iter().filter(|child| Slot::of(child).is_cell());
    let place = |child: &'a Node| {
        let name = &child.name;
        let numbers = name.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
        let numbers: Vec<usize> = numbers.map(|run| run.parse().ok()).collect::<Option<_>>()?;
        let (row, column) = match (name.to_ascii_uppercase().as_bytes(), &numbers[..]) {
            (&[letter @ b'A'..=b'I', _], &[column]) => (usize::from(letter - b'A') + 1, column),
            (_, &[row, column]) if row.max(column) <= WIDEST => (row, column),
            _ => return None,
        };
        Some(Placed { row, column, slot: Slot::of(child) })
    };
    let placed: Vec<_> = children().filter_map(place).collect();
    // `c1` to `c9` are the cells of a row.
    let is_row = placed.iter().all(|cell| cell.row == placed[0].row)
        && children().any(|child| child.name.len() == 2);
    if placed.len() * 2 > node.children().len() && !is_row {
        let is_lettered = children().any(|child| child.name.starts_with(['r', 'R', 'A', 'a']));
        let has_zero = placed.iter().any(|cell| cell.row * cell.column == 0);
        return Some((placed, (is_lettered && !has_zero).then_some(1)));
    }
    let indexed = children().map(|child| Some((number_in_name(child)?, Slot::of(child))));
    by_index(indexed.collect::<Option<_>>()?)
}

/// Cells with fields such as `row` and `col`, `position` or `index`.
fn located_cells(node: &Node) -> Option<(Vec<Placed<'_>>, Option<usize>)> {
    let is_cell = |child: &&Node| child.is_record() && Slot::of(child).is_cell();
    let cells: Vec<_> = node.children().iter().filter(is_cell).collect();
    if cells.len() * 2 <= node.children().len() {
        return None;
    }
    let pair = |cell: &Node| {
        let row = number_in(cell, &["row", "r", "y", "i", "rowIndex"])?;
        Some((row, number_in(cell, &["col", "column", "c", "x", "j", "colIndex"])?))
    };
    let position = |cell: &Node| {
        let inner = ["position", "pos", "coords", "cell"].iter().find_map(|key| cell.child(key))?;
        match inner.children() {
            [row, column] if !inner.is_record() => Some((number(row)?, number(column)?)),
            _ => pair(inner),
        }
    };
    let place = |cell| {
        let (row, column) = pair(cell).or_else(|| position(cell))?;
        Some(Placed { row, column, slot: Slot::of(cell) })
    };
    if let Some(placed) = cells.iter().copied().map(place).collect::<Option<Vec<_>>>() {
        // The cells of one row are not a grid.
        let is_line = |of: fn(&Placed<'_>) -> usize| placed.iter().all(|c| of(c) == of(&placed[0]));
        let is_row = placed.len() == SIZE && (is_line(|c| c.row) || is_line(|c| c.column));
        let counts_from_zero = cells[0].child("earmarks").is_some();
        return (!is_row).then_some((placed, counts_from_zero.then_some(0)));
    }
    let index =
        |cell| Some((number_in(cell, &["index", "idx", "position", "pos"])?, Slot::of(cell)));
    by_index(cells.into_iter().map(index).collect::<Option<_>>()?)
}

/// Cells numbered from 0 to 80, from 1 to 81, or from 11 to 99 by row and column.
fn by_index(cells: Vec<(usize, Slot<'_>)>) -> Option<(Vec<Placed<'_>>, Option<usize>)> {
    let most = cells.iter().map(|cell| cell.0).max().filter(|most| (60..100).contains(most))?;
    let is_too_many = cells.len() > CELLS;
    let place = |(index, slot): (usize, _)| {
        let (row, column) = match most {
            ..CELLS => (index / SIZE, index % SIZE),
            CELLS => (index.checked_sub(1)? / SIZE, (index - 1) % SIZE),
            _ => (index / 10, index % 10),
        };
        Some(Placed { row, column, slot })
    };
    let placed = cells.into_iter().map(place).collect::<Option<_>>().filter(|_| !is_too_many)?;
    Some((placed, (most <= CELLS).then_some(0)))
}

/// Numbered rows of numbered cells, where some are left out.
fn numbered_rows(node: &Node) -> Option<Vec<Placed<'_>>> {
    let numbered = |node: &Node, keys: &[&str]| {
        let field = || number_in(node, keys).or_else(|| number_in(node, &["index", "id", "n"]));
        number_in_name(node).or_else(field).filter(|&number| number <= SIZE)
    };
    let (rows, mut placed) = (members(node), Vec::new());
    for row in &rows {
        let number = numbered(row, &["row", "r", "y"])?;
        for cell in row.children().iter().filter(|cell| Slot::of(cell).is_cell()) {
            let column = numbered(cell, &["col", "column", "c", "x"]);
            placed.extend(column.map(|column| Placed {
                row: number,
                column,
                slot: Slot::of(cell),
            }));
        }
    }
    let is_sparse = placed.len() < rows.len() * (SIZE - 1) && placed.len() != rows.len().pow(2);
    (is_sparse && placed.len() >= FEWEST_CLUES).then_some(placed)
}

fn number(node: &Node) -> Option<usize> {
    node.text()?.trim().parse::<u16>().ok().map(usize::from)
}

fn number_in(node: &Node, keys: &[&str]) -> Option<usize> {
    keys.iter().find_map(|key| number(node.child(key)?))
}

/// The 3 of `row3`.
pub(super) fn number_in_name(node: &Node) -> Option<usize> {
    node.name.trim_start_matches(|c: char| !c.is_ascii_digit()).parse::<u16>().ok().map(usize::from)
}
