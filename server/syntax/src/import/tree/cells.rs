//! What the 81 cells of a shape hold.
//!
//! Where cells are objects, each of their fields makes a grid of its own. Those are then told apart
//! as any others are, so a flag for givens is found whatever it is called.

use sudoku_engine::{Cell, DigitSet, SIZE};

use super::node::Node;
use super::shape::{self, Order, Shape};
use super::slot::{MOST_FIELDS, Slot, Symbol, fields, not_a_cell, symbol};
use super::walk::{Fault, Item};
use super::{coordinates, record};
use crate::import::ClassicCells;
use crate::import::related::{self, Bond, FEWEST_CLUES};
use crate::import::{Layer, LayerKind, Role};
use crate::{Content, chars};

/// In order of preference, the fields that hold a cell's digit. An element's text has no name.
const VALUES: [&str; 11] =
    ["", "value", "val", "digit", "number", "num", "v", "n", "content", "text", "current"];
/// `None` if the node is not meant as a grid. `role` is what its name suggests.
pub(super) fn read(node: &Node, role: Role) -> Option<Item> {
    if let Some(cells) =
        matches!(role, Role::Givens | Role::Entries).then(|| coordinates::listed(node)).flatten()
    {
        return Some(Ok(Layer::mask(cells).with_role(role)));
    }
    let Shape { slots, order } = match shape::of(node)? {
        Ok(shape) => shape,
        Err(fault) => return Some(Err(fault)),
    };
    let in_order = |order: Order| {
        let slots: Vec<_> = Cell::all().map(|cell| slots[order.index(cell)]).collect();
        match slots.iter().any(|slot| matches!(slot, Slot::Node(cell) if cell.is_record())) {
            true => of_objects(&slots, node.line),
            false => Some(layer(&slots, &node.name, role).map_err(|e| Fault::new(node.line, e))),
        }
    };
    let clashes = |item: &Option<Item>| match item {
        Some(Ok(layer)) if layer.kind != LayerKind::Mask => layer.givens().conflicts().len(),
        _ => 0,
    };
    let item = match order {
        Order::Threes => [order, Order::Rows].map(in_order).into_iter().min_by_key(clashes)?,
        _ => in_order(order),
    };
    // A few cells with coordinates are moves or notes, unless their name says otherwise.
    let is_few = slots.iter().filter(|slot| !matches!(slot, Slot::Missing)).count() < FEWEST_CLUES;
    match item? {
        Ok(layer) if is_few && layer.kind == LayerKind::Digits => {
            Some(Ok(layer.with_role(Role::Entries)))
        }
        Err(fault) if is_few || role == Role::Notes => Some(Err(fault.sure_if(false))),
        item => Some(item),
    }
}

/// The game that the fields of these cells make together.
fn of_objects(slots: &[Slot<'_>], line: usize) -> Option<Item> {
    let cells: Vec<_> = slots.iter().map(|&slot| fields(slot)).collect();
    let mut names: Vec<&str> = Vec::new();
    for (name, _) in cells.iter().flatten() {
        names.extend((!names.contains(name) && names.len() < 2 * MOST_FIELDS).then_some(*name));
    }
    let column = |name: &str| -> Vec<Slot<'_>> {
        let fields = cells.iter().map(|fields| fields.iter().find(|field| field.0 == name));
        fields.map(|field| field.map_or(Slot::Missing, |field| field.1)).collect()
    };
    let words = |name: &str| -> Vec<&str> { column(name).into_iter().map(Slot::word).collect() };
    let read = |name: &str| layer(&column(name), name, Role::of(name));
    let has_digits = |name: &&str| !read(name).is_ok_and(|layer| layer.values.filled().is_empty());
    let is_board = |name: &&str| {
        read(name).is_ok_and(|layer| {
            layer.values.filled().len() >= FEWEST_CLUES && layer.values.conflicts().is_empty()
        })
    };
    let known = VALUES
        .iter()
        .filter_map(|known| names.iter().copied().find(|name| name.eq_ignore_ascii_case(known)));
    let main = known.clone().find(has_digits).or_else(|| names.iter().copied().find(is_board));
    let main = main.or(known.clone().find(|name| !name.is_empty()))?;
    if let Some(name) = names.iter().find(|name| ["region", "cage"].contains(name))
        && !record::are_boxes(&words(name))
    {
        let variant = chars::other_variant(if *name == "cage" { "killer" } else { "jigsaw" });
        return Some(Err(Fault::refusal(line, format!("by its cells' `{name}`, {variant}"))));
    }
    let mut group = match read(main) {
        Ok(layer) if Role::of(main) == Role::Unknown => vec![layer.with_role(Role::Board)],
        Ok(layer) => vec![layer],
        Err(cause) => return Some(Err(Fault::new(line, cause))),
    };
    for name in names.into_iter().filter(|&name| name != main) {
        let is_said = |part: &Layer| !part.values.filled().is_empty() || !part.is_plain();
        let mut parts = read(name).into_iter().chain(masks(&words(name))).filter(is_said);
        let part = parts.find(|part| related::belongs(&group, part, Bond::Record));
        group.extend(part);
    }
    Some(Ok(related::merge(group)))
}

/// The masks that a field such as `class` or `state` may make: by a word such as `given` or `user`,
/// or by any one of a few values.
fn masks(words: &[&str]) -> Vec<Layer> {
    let mask = |test: &dyn Fn(&str) -> bool| {
        Layer::mask(Cell::all().filter(|cell| test(words[cell.index()])).collect())
    };
    let mut values = words.to_vec();
    values.sort_unstable();
    values.dedup();
    let named = [Role::Givens, Role::Entries].map(|role| {
        let own: Vec<_> = values.iter().filter(|value| Role::of(value) == role).collect();
        mask(&|word| own.contains(&&word)).with_role(role)
    });
    // With three states, the one of the empty cells would pass for an inverse mask of the board.
    let states = values.iter().filter(|value| values.len() <= 3 && !matches!(**value, "" | "0"));
    named.into_iter().chain(states.map(|value| mask(&|word| word == *value))).collect()
}

/// The grid of cells that are not objects. `name` is its key.
fn layer(slots: &[Slot<'_>], name: &str, role: Role) -> Result<Layer, String> {
    let read = |cell: Cell| symbol(slots[cell.index()]).map_err(|cause| format!("{cell}: {cause}"));
    let symbols = Cell::all().map(read).collect::<Result<Vec<_>, _>>()?;
    let count = |test: fn(&Symbol) -> bool| symbols.iter().filter(|&symbol| test(symbol)).count();
    let digits = count(|symbol| matches!(symbol, Symbol::Digit(_)));
    let lists = count(|symbol| matches!(symbol, Symbol::List(digits) if !digits.is_empty()));
    let runs = count(|symbol| matches!(symbol, Symbol::Run(_)));
    if digits + lists + runs == 0 && count(|symbol| matches!(symbol, Symbol::Flag(_))) > 0 {
        let cells = Cell::all().filter(|cell| symbols[cell.index()] == Symbol::Flag(true));
        return Ok(Layer::mask(cells.collect()).with_role(role));
    }
    // One run among digits is a slip, and many are candidates.
    let is_marks = role == Role::Notes || runs > SIZE || lists > 0 && digits == 0;
    let is_corner = role == Role::Notes && name.to_lowercase().contains("corner");
    let mut cells = ClassicCells::BLANK;
    for cell in Cell::all() {
        let marks = match symbols[cell.index()] {
            Symbol::Blank | Symbol::Flag(false) => continue,
            Symbol::Digit(digit) => DigitSet::of(digit),
            Symbol::List(digits) if !is_marks => {
                cells[cell] = Content::noted(digits);
                continue;
            }
            Symbol::List(digits) | Symbol::Run(digits) if is_marks => digits,
            _ => return Err(format!("{cell}: {}", not_a_cell(slots[cell.index()]))),
        };
        cells[cell] = match marks.single() {
            _ if is_corner => Content { corner: marks, ..Content::BLANK },
            None => Content::noted(marks),
            digit => Content::of(digit),
        };
    }
    let layer = Layer::of_cells(&cells).with_role(role);
    Ok(if is_marks { layer.with_kind(LayerKind::Marks) } else { layer })
}
