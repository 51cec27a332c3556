//! How a node's children stand for 81 cells: in rows, boxes or one list, or by their coordinates.

use sudoku_engine::{BOX_SIZE, CELLS, Cell, SIZE};

use super::cells::Slot;
use super::node::Node;
use super::walk::Fault;
use crate::chars::{self, counted};
use crate::import::related::FEWEST_CLUES;

/// The side of the largest grid that is recognised, to be refused by name.
const WIDEST: usize = 25;

pub(super) struct Shape<'a> {
    /// 81 of them.
    pub(super) slots: Vec<Slot<'a>>,
    pub(super) order: Order,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    Rows,
    Columns,
    Boxes,
    /// Threes within threes, which may be boxes or thirds of rows.
    Threes,
}

/// A cell with a row and a column, as the file counts them.
struct Placed<'a> {
    row: usize,
    column: usize,
    slot: Slot<'a>,
}

/// `None` if the node is not meant as a grid.
pub(super) fn of(node: &Node) -> Option<Result<Shape<'_>, Fault>> {
    if node.children().is_empty() {
        return None;
    }
    if let Some(slots) = by_coordinates(node) {
        return Some(slots.map(|slots| Shape { slots, order: Order::Rows }));
    }
    let members = members(node);
    if members.len() > CELLS / 2 {
        let slots = cells(&members)?;
        let is_near =
            slots.len().abs_diff(CELLS) <= SIZE || slots.len().isqrt().pow(2) == slots.len();
        return Some(match slots.len() {
            CELLS => Ok(Shape { slots, order: Order::Rows }),
            count => Err(Fault::new(node.line, chars::wrong_cell_count(count)).sure_if(is_near)),
        });
    }
    if let Some(slots) = in_threes(node, 4) {
        return Some(Ok(Shape { slots, order: Order::Threes }));
    }
    let bands: Vec<_> = members.iter().flat_map(|band| self::members(band)).collect();
    let is_banded = members.len() == BOX_SIZE && bands.len() == SIZE;
    by_rows(node, if is_banded { &bands } else { &members })
}

impl Order {
    /// Where in the slots a cell stands.
    pub(super) fn index(self, cell: Cell) -> usize {
        let (row, column) = (cell.row(), cell.column());
        match self {
            Order::Rows => cell.index(),
            Order::Columns => column * SIZE + row,
            Order::Boxes | Order::Threes => {
                let house = row / BOX_SIZE * BOX_SIZE + column / BOX_SIZE;
                house * SIZE + row % BOX_SIZE * BOX_SIZE + column % BOX_SIZE
            }
        }
    }
}

/// The children that repeat: a list's items, or those named alike but for a number, in its order.
fn members(node: &Node) -> Vec<&Node> {
    let stem = |node: &'_ Node| node.name.trim_end_matches(|c: char| c.is_ascii_digit()).len();
    let is_like = |one: &Node, other: &Node| one.name[..stem(one)] == other.name[..stem(other)];
    let children = node.children();
    // Attributes come first and details last, so the middle is the place to look.
    let middle = children.len() / 2;
    let models = [middle, children.len().saturating_sub(1), 0].into_iter();
    // A table's headings are labels.
    let alike = models
        .filter_map(|at| children.get(at))
        .filter(|model| model.name != "th")
        .map(|model| children.iter().filter(|child| is_like(child, model)).collect::<Vec<_>>());
    match alike.max_by_key(Vec::len).filter(|alike| alike.len() >= BOX_SIZE) {
        Some(mut alike) => {
            alike.sort_by_key(|child| number_in_name(child));
            alike
        }
        None if matches!(children.len(), SIZE | CELLS) && children[0].name != "th" => {
            children.iter().collect()
        }
        None => Vec::new(),
    }
}

/// A few members that are not cells are mistakes in a grid; more, and it is something else.
fn cells<'a>(members: &[&'a Node]) -> Option<Vec<Slot<'a>>> {
    let slots = members.iter().map(|member| Slot::of(member));
    (slots.clone().filter(Slot::is_cell).count() * 3 >= members.len() * 2).then(|| slots.collect())
}

fn in_threes(node: &Node, levels: usize) -> Option<Vec<Slot<'_>>> {
    let mut node = node;
    // An HTML cell holds its box as a table.
    while let (true, [only]) = (levels > 0, &containers(node)[..]) {
        node = only;
    }
    if levels == 0 {
        return Some(Slot::of(node)).filter(Slot::is_cell).map(|slot| vec![slot]);
    }
    let members = Some(members(node)).filter(|members| members.len() == BOX_SIZE)?;
    let parts = members.into_iter().map(|member| in_threes(member, levels - 1));
    Some(parts.collect::<Option<Vec<_>>>()?.concat())
}

fn containers(node: &Node) -> Vec<&Node> {
    node.children().iter().filter(|child| !child.children().is_empty()).collect()
}

fn by_rows<'a>(node: &Node, members: &[&'a Node]) -> Option<Result<Shape<'a>, Fault>> {
    let mut rows: Vec<_> = members.iter().map(|member| (member.line, row(member))).collect();
    // A table's heading, or a rule between bands.
    if rows.iter().filter(|(_, row)| row.is_some()).count() == SIZE && node.is_record() {
        rows.retain(|(_, row)| row.is_some());
    }
    let breadth = |row: &Option<Vec<Slot<'_>>>| row.as_ref().map_or(0, Vec::len);
    let wide = rows.iter().filter(|(_, row)| breadth(row) >= 4).count();
    if rows.len() < 4 || wide * 3 < rows.len() * 2 {
        return None;
    }
    let whole = rows.iter().filter(|(_, row)| breadth(row) == SIZE).count();
    let fault = |line, cause| Some(Err(Fault::new(line, cause).sure_if(whole >= SIZE - 3)));
    if rows.len() != SIZE && rows.iter().all(|(_, row)| breadth(row) == rows.len()) {
        return Some(Err(Fault::new(node.line, chars::other_size(rows.len())).sure_if(wide >= 6)));
    }
    if let Some(index) = rows.iter().position(|(_, row)| breadth(row) != SIZE) {
        let (line, count) = (rows[index].0, counted(breadth(&rows[index].1), "cell"));
        return fault(line, format!("row {} has {count}, 9 expected", index + 1));
    }
    if rows.len() != SIZE {
        return fault(node.line, format!("{}, 9 expected", counted(rows.len(), "row")));
    }
    let name = if members[0].name.is_empty() { &node.name } else { &members[0].name };
    let is_named = |words: &[&str]| words.iter().any(|word| name.to_lowercase().starts_with(word));
    let order = match () {
        _ if is_named(&["col"]) && !is_named(&["collection"]) => Order::Columns,
        _ if is_named(&["box", "block", "subgrid", "nonet"]) => Order::Boxes,
        _ if in_threes(members[0], 2).is_some() => Order::Threes,
        _ => Order::Rows,
    };
    Some(Ok(Shape { slots: rows.into_iter().flat_map(|(_, row)| row).flatten().collect(), order }))
}

fn row(node: &Node) -> Option<Vec<Slot<'_>>> {
    if let Some(text) = node.text() {
        return Slot::row(text);
    }
    let members = members(node);
    if members.len() > WIDEST {
        return None;
    }
    let inner = || {
        let mut rows = node.children().iter().filter_map(row).filter(|row| row.len() >= 4);
        rows.next().filter(|_| rows.next().is_none())
    };
    let short = || cells(&members).filter(|slots| !slots.is_empty());
    in_threes(node, 2)
        .or_else(|| (members.len() >= 4).then(|| cells(&members))?)
        .or_else(|| (node.is_record() || node.children().len() == 1).then(inner)?)
        .or_else(short)
}

/// Cells that say where they stand, so that empty ones may be left out.
fn by_coordinates(node: &Node) -> Option<Result<Vec<Slot<'_>>, Fault>> {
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
fn number_in_name(node: &Node) -> Option<usize> {
    node.name.trim_start_matches(|c: char| !c.is_ascii_digit()).parse::<u16>().ok().map(usize::from)
}
