//! How a node's children stand for 81 cells: in rows, columns, boxes or one list.

use sudoku_engine::{BOX_SIZE, CELLS, Cell, SIZE};

use super::coordinates::{self, number_in_name};
use super::node::Node;
use super::slot::Slot;
use super::walk::Fault;
use crate::chars::{self, counted};

/// The side of the largest grid that is recognised, to be refused by name.
pub(super) const WIDEST: usize = 25;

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

/// `None` if the node is not meant as a grid.
pub(super) fn of(node: &Node) -> Option<Result<Shape<'_>, Fault>> {
    if node.children().is_empty() {
        return None;
    }
    if let Some(slots) = coordinates::slots(node) {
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
pub(super) fn members(node: &Node) -> Vec<&Node> {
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
    drop_labels(&mut rows);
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

/// Takes out a table's first row and first column, if they only number or letter the others.
fn drop_labels(rows: &mut Vec<(usize, Option<Vec<Slot<'_>>>)>) {
    let are_labels = |slots: Vec<&Slot<'_>>| {
        let text: String = slots.iter().map(|slot| slot.word().to_uppercase()).collect();
        ["123456789", "ABCDEFGHI"].contains(&text.as_str())
    };
    if rows.len() == SIZE + 1 && are_labels(rows[0].1.iter().flatten().collect()) {
        rows.remove(0);
    }
    let wide = rows.iter().flat_map(|row| &row.1).filter(|slots| slots.len() == SIZE + 1);
    if are_labels(wide.map(|slots| &slots[0]).collect()) {
        rows.iter_mut()
            .flat_map(|row| &mut row.1)
            .filter(|slots| slots.len() > SIZE)
            .for_each(|slots| _ = slots.remove(0));
    }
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
