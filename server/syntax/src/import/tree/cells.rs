//! What the 81 cells of a shape hold.
//!
//! Where cells are objects, each of their fields makes a grid of its own. Those are then told apart
//! as any others are, so a flag for givens is found whatever it is called.

use sudoku_engine::{Cell, Digit, DigitSet, SIZE};

use super::node::Node;
use super::record;
use super::shape::{self, Order, Shape};
use super::walk::{Fault, Item};
use crate::import::related::{self, Bond, FEWEST_CLUES};
use crate::import::{Layer, LayerKind, Role, mask};
use crate::{Cells, Content, chars};

/// In order of preference, the fields that hold a cell's digit. An element's text has no name.
const VALUES: [&str; 11] =
    ["", "value", "val", "digit", "number", "num", "v", "n", "content", "text", "current"];
const BLANK_WORDS: [&str; 8] = ["", "-1", "null", "none", "nil", "nan", "undefined", "~"];
/// The most fields of a cell, and the longest text in one.
const MOST_FIELDS: usize = 24;
const LONGEST_FIELD: usize = 72;

/// What stands in the place of a cell.
#[derive(Clone, Copy)]
pub(super) enum Slot<'a> {
    Word(&'a str),
    Node(&'a Node),
    /// The file leaves this cell out.
    Missing,
}

#[derive(Clone, Copy, PartialEq)]
enum Symbol {
    Blank,
    Digit(Digit),
    Flag(bool),
    /// Digits in a list.
    List(DigitSet),
    /// Digits run together, as in `127`.
    Run(DigitSet),
}

/// `None` if the node is not meant as a grid. `role` is what its name suggests.
pub(super) fn read(node: &Node, role: Role) -> Option<Item> {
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

impl<'a> Slot<'a> {
    pub(super) fn of(node: &'a Node) -> Slot<'a> {
        node.text().map_or(Slot::Node(node), |text| Slot::Word(text.trim()))
    }

    /// The cells of a row that is one string.
    pub(super) fn row(text: &'a str) -> Option<Vec<Slot<'a>>> {
        let is_symbol = |c: char| chars::is_cell(c) || chars::is_separator(c) || c == '\n';
        if text.len() > 16 * SIZE || text.matches(is_symbol).count() + 1 < text.chars().count() {
            return None;
        }
        let letters = || text.split_inclusive(|_| true);
        let is_gap = |c: char| chars::is_separator(c) || c.is_whitespace();
        let readings: [Vec<&str>; 4] = [
            text.split([',', ';']).collect(),
            text.split(is_gap).filter(|word| !word.is_empty()).collect(),
            letters().collect(),
            letters().filter(|letter| !letter.starts_with(is_gap)).collect(),
        ];
        let is_row = |words: &&Vec<&str>| {
            words.len() == SIZE && words.iter().all(|word| symbol(Slot::Word(word.trim())).is_ok())
        };
        let words = readings.iter().find(is_row).unwrap_or(&readings[3]);
        (!words.is_empty()).then(|| words.iter().map(|word| Slot::Word(word.trim())).collect())
    }

    pub(super) fn is_cell(&self) -> bool {
        match *self {
            Slot::Node(node) if node.is_record() => {
                let is_large = |node: &Node| {
                    node.children().len() > MOST_FIELDS
                        || node.text().is_some_and(|text| text.len() > LONGEST_FIELD)
                };
                !node.any(&is_large) && fields(*self).len() <= MOST_FIELDS
            }
            Slot::Word(word) if word.chars().count() <= 3 => true,
            slot => symbol(slot).is_ok(),
        }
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
    let words = |name: &str| -> Vec<&str> {
        let word = |slot| if let Slot::Word(word) = slot { word } else { "" };
        column(name).into_iter().map(word).collect()
    };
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
        // A field such as `class` may say `given` of some cells, or `user` of the others.
        let by_word = [Role::Givens, Role::Entries].into_iter().map(|role| {
            let words = words(name);
            let cells = Cell::all().filter(|cell| Role::of(words[cell.index()]) == role);
            Layer::mask(cells.collect()).with_role(role)
        });
        let parts: Vec<Layer> = read(name).map_or_else(|_| by_word.collect(), |layer| vec![layer]);
        let is_said = |part: &Layer| !part.values.filled().is_empty() || !part.is_plain();
        for part in parts.into_iter().filter(is_said) {
            if related::belongs(&group, &part, Bond::Record) {
                group.push(part);
            }
        }
    }
    Some(Ok(related::merge(group)))
}

/// A cell's fields, with those of any element or object inside it.
fn fields(slot: Slot<'_>) -> Vec<(&str, Slot<'_>)> {
    match slot {
        Slot::Node(node) if node.is_record() => {
            let mut found = Vec::new();
            for child in node.children() {
                let inner = fields(Slot::of(child)).into_iter();
                found.extend(inner.map(|(name, slot)| match name {
                    "" => (child.name.as_str(), slot),
                    _ => (name, slot),
                }));
            }
            found
        }
        Slot::Missing => Vec::new(),
        Slot::Node(_) | Slot::Word(_) => vec![("", slot)],
    }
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
    let mut cells = Cells::BLANK;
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

fn symbol(slot: Slot<'_>) -> Result<Symbol, String> {
    let symbol = match slot {
        Slot::Word(word) => of_word(word),
        Slot::Missing => Some(Symbol::Blank),
        Slot::Node(node) => of_list(node.children()).map(Symbol::List),
    };
    symbol.ok_or_else(|| not_a_cell(slot))
}

fn of_word(word: &str) -> Option<Symbol> {
    // Programs write a whole number as `5.0` or `5.` too.
    let whole = word.strip_suffix(".0").or(word.strip_suffix('.'));
    let word = whole.filter(|whole| whole.parse::<i8>().is_ok()).unwrap_or(word);
    let mut letters = word.chars();
    if let (Some(c), None) = (letters.next(), letters.next())
        && chars::is_cell(c)
    {
        return Some(chars::digit(c).map_or(Symbol::Blank, Symbol::Digit));
    }
    if BLANK_WORDS.iter().any(|blank| word.eq_ignore_ascii_case(blank)) {
        return Some(Symbol::Blank);
    }
    let digits = word.chars().filter(|&c| c != ',' && c != ' ').map(chars::digit);
    let is_run = digits.clone().all(|digit| digit.is_some()) && digits.is_sorted_by(|a, b| a < b);
    mask::flag(word).map(Symbol::Flag).or(is_run.then(|| Symbol::Run(chars::digits(word))))
}

/// Candidates as a list of distinct digits, or as a flag for each digit.
fn of_list(items: &[Node]) -> Option<DigitSet> {
    (items.len() <= SIZE + 1).then_some(())?;
    let symbols = items.iter().map(|item| of_word(item.text()?.trim()));
    let symbols: Vec<Symbol> = symbols.collect::<Option<_>>()?;
    // Ten flags leave the first unused, so that each stands at its own digit.
    let own = symbols.get(symbols.len().saturating_sub(SIZE)..).filter(|own| own.len() == SIZE);
    let is_flag = |(digit, symbol): (Digit, &Symbol)| match *symbol {
        Symbol::Digit(written) => written == digit || written.get() == 1,
        symbol => matches!(symbol, Symbol::Blank | Symbol::Flag(_)),
    };
    if let Some(own) = own.filter(|own| DigitSet::ALL.iter().zip(*own).all(is_flag)) {
        let is_set =
            |digit: &Digit| !matches!(own[digit.index()], Symbol::Blank | Symbol::Flag(false));
        return Some(DigitSet::ALL.iter().filter(is_set).collect());
    }
    let digit =
        |symbol: &Symbol| if let Symbol::Digit(digit) = *symbol { Some(digit) } else { None };
    let digits: Vec<Digit> = symbols.iter().map(digit).collect::<Option<_>>()?;
    let set: DigitSet = digits.iter().copied().collect();
    // Nine digits out of order are a row of a solution.
    (set.len() == digits.len() && (set.len() < SIZE || digits.is_sorted())).then_some(set)
}

fn not_a_cell(slot: Slot<'_>) -> String {
    match slot {
        Slot::Word(word) => chars::not_a_cell_word(word),
        _ => "a list here is not a cell's candidates".to_owned(),
    }
}
