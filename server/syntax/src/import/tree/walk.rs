//! The one walk: it finds the grids of a tree at any depth, in the file's order, and relates them.

use sudoku_engine::{CELLS, SIZE};

use super::node::{Node, Value};
use super::{cells, ksudoku, opensudoku, record};
use crate::chars;
use crate::import::related::{self, Bond, FEWEST_CLUES, MOST_PARTS};
use crate::import::{Layer, LayerKind, Role};
use crate::read::Reader;

pub(super) type Item = Result<Layer, Fault>;

#[derive(Clone, Debug)]
pub(super) struct Fault {
    /// In the window.
    pub(super) line: usize,
    pub(super) cause: String,
    pub(super) certainty: Certainty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Certainty {
    /// It may be other data, such as a list of coordinates, so it counts only if nothing is better.
    Doubtful,
    /// It was meant as a grid.
    Sure,
    /// It is a variant, or over a limit.
    Refusal,
}

#[derive(Debug, Default)]
pub(super) struct Findings {
    pub(super) items: Vec<Item>,
    /// A rule with no puzzle beside it, which applies to the nearest ones further out.
    pub(super) rule: Option<Fault>,
}

impl Fault {
    pub(super) fn new(line: usize, cause: impl Into<String>) -> Fault {
        Fault { line, cause: cause.into(), certainty: Certainty::Sure }
    }

    pub(super) fn refusal(line: usize, cause: String) -> Fault {
        Fault { line, cause, certainty: Certainty::Refusal }
    }

    pub(super) fn sure_if(self, is_sure: bool) -> Fault {
        Fault { certainty: if is_sure { Certainty::Sure } else { Certainty::Doubtful }, ..self }
    }
}

/// The puzzles of a whole document.
pub(super) fn document(roots: Vec<Node>) -> Vec<Item> {
    let Findings { mut items, rule } = children(roots);
    if items.iter().all(is_doubtful) {
        items.truncate(1);
    }
    rule.map_or(items, |rule| vec![Err(rule)])
}

/// Walks the children of one container, and makes games of the grids that belong together.
pub(super) fn children(nodes: Vec<Node>) -> Findings {
    let (mut parts, mut rules, mut logs) = (Vec::new(), Vec::new(), Vec::new());
    for node in nodes {
        let name = node.name.clone();
        let Findings { items, rule } = walk(node);
        rules.extend(rule.map(|rule| (name.clone(), rule)));
        if !items.is_empty() {
            if record::is_log(&name) { &mut logs } else { &mut parts }.push((name, items));
        }
    }
    if !parts.iter().any(|(_, items)| items.iter().any(Result::is_ok)) {
        parts.append(&mut logs);
    }
    // A rule in a list of puzzles is one of them. Any other is a field beside those it applies to.
    let is_item = |name: &str| name.is_empty() || parts.iter().any(|part| part.0 == name);
    let has_grids = parts.iter().any(|(_, items)| !items.iter().all(is_doubtful));
    if let Some((_, rule)) = rules.iter().find(|(name, _)| !has_grids || !is_item(name)) {
        return refused(rule.clone(), has_grids);
    }
    let is_record = parts.len() <= 2 * MOST_PARTS
        && parts.iter().enumerate().all(|(index, (name, _))| {
            !name.is_empty() && parts[..index].iter().all(|earlier| earlier.0 != *name)
        });
    let bond = if is_record { Bond::Record } else { Bond::List };
    let mut items = relate(parts.into_iter().map(|(_, items)| items).collect(), bond);
    items.extend(rules.into_iter().map(|(_, rule)| Err(rule)));
    Findings { items, rule: None }
}

fn walk(node: Node) -> Findings {
    if let Some(item) = ksudoku::read(&node).or_else(|| opensudoku::read(&node)) {
        return Findings { items: vec![item], rule: None };
    }
    let rule = record::rule(&node);
    let about = record::About::of(&node);
    let is_list = !node.is_record();
    let grid = cells::read(&node, about.role);
    let is_grid = grid.as_ref().is_some_and(|grid| !is_doubtful(grid));
    let mut findings = match node.value {
        Value::Walked(findings) => *findings,
        Value::Text(text) => Findings { items: in_text(&text, node.line), rule: None },
        Value::Nodes(_) if is_grid && is_list => Findings::default(),
        Value::Nodes(mut nodes) => {
            nodes.retain(|node| !record::is_ours(node));
            children(nodes)
        }
    };
    if let Some(rule) = findings.rule.take_if(|_| is_grid) {
        return refused(rule, true);
    }
    if let Some(grid) = grid {
        let is_own = is_grid && findings.items.iter().all(is_doubtful)
            || !findings.items.iter().any(Result::is_ok) && grid.is_err();
        if is_own {
            findings.items = vec![grid];
        } else if is_grid {
            // An element may hold its rows or cells, and beside them the solution or a mask.
            findings.items = relate(vec![vec![grid], findings.items], Bond::Record);
        }
    }
    match rule {
        Some(rule) => refused(rule, findings.items.iter().flatten().any(is_puzzle)),
        None => {
            about.apply(&mut findings.items, is_grid);
            findings
        }
    }
}

/// One refusal in place of all the grids, or with none, a rule that still looks for its puzzle.
fn refused(rule: Fault, has_grids: bool) -> Findings {
    if has_grids {
        Findings { items: vec![Err(rule)], rule: None }
    } else {
        Findings { items: Vec::new(), rule: Some(rule) }
    }
}

/// The grids in a string, in any layout that a text file may have.
fn in_text(text: &str, line: usize) -> Vec<Item> {
    if text.len() <= CELLS / 2 {
        return Vec::new();
    }
    if let Ok(grid) = text.trim().parse() {
        return vec![Ok(Layer::new(grid))];
    }
    let mut items: Vec<Item> = Vec::new();
    for block in Reader::of_text(text).relating() {
        let fault = |message: String| Fault::new(line, chars::uncapitalised(&message));
        items.extend(block.layers().into_iter().map(|layer| layer.map_err(fault)));
    }
    if items.iter().any(Result::is_ok) {
        return items;
    }
    let symbols: String =
        text.chars().filter(|&c| !c.is_whitespace() && !chars::is_separator(c)).collect();
    let count = symbols.chars().count();
    let is_meant = count > CELLS / 2 && symbols.matches(chars::is_cell).count() * 5 >= count * 4;
    let grid = chars::grid(&symbols).map(Layer::new);
    let is_near = count.abs_diff(CELLS) <= 9;
    Vec::from_iter(is_meant.then(|| grid.map_err(|cause| Fault::new(line, cause).sure_if(is_near))))
}

/// Each part is what one child holds: a grid, which may join its neighbours, or a collection.
fn relate(mut parts: Vec<Vec<Item>>, bond: Bond) -> Vec<Item> {
    if parts.len() == 1 {
        return parts.remove(0);
    }
    let has_puzzle = parts.iter().flatten().flatten().any(is_puzzle);
    if has_puzzle && bond == Bond::Record {
        // Other data between two grids must not part them.
        let is_other = |items: &[Item]| match items {
            [Ok(layer)] => is_noise(layer),
            _ => items.iter().all(|item| {
                is_doubtful(item)
                    || item
                        .as_ref()
                        .is_ok_and(|layer| layer.role == Role::Solution && is_left_over(layer))
            }),
        };
        parts.retain(|items| !is_other(items));
    }
    pair_collections(&mut parts);
    let (mut items, mut grids) = (Vec::new(), Vec::new());
    for part in parts {
        match <[Item; 1]>::try_from(part) {
            Ok([Ok(layer)]) => grids.push(layer),
            part => {
                items.extend(gather(std::mem::take(&mut grids), bond));
                append(&mut items, part.map_or_else(|items| items, Vec::from));
            }
        }
    }
    items.extend(gather(grids, bond));
    if has_puzzle {
        items.retain(|item| !item.as_ref().is_ok_and(is_left_over));
    }
    items
}

/// Joins neighbours, or in a record, any grids that belong together.
fn gather(mut layers: Vec<Layer>, bond: Bond) -> impl Iterator<Item = Item> {
    let mut groups: Vec<Vec<Layer>> = Vec::new();
    if bond == Bond::Record {
        // Masks and notes need their board to be there first.
        layers.sort_by_key(|layer| layer.kind != LayerKind::Digits);
    }
    for layer in layers {
        let first = if bond == Bond::Record { 0 } else { groups.len().saturating_sub(1) };
        match groups[first..].iter_mut().find(|group| related::belongs(group, &layer, bond)) {
            Some(group) => group.push(layer),
            None => groups.push(vec![layer]),
        }
    }
    groups.into_iter().map(|group| Ok(related::merge(group)))
}

/// Joins lists that run in parallel, such as `puzzles` and `solutions`.
fn pair_collections(parts: &mut Vec<Vec<Item>>) {
    let are_related = |pair: (&Item, &Item)| match pair {
        (Ok(one), Ok(other)) => related::are_related(one, other, Bond::List),
        _ => false,
    };
    parts.dedup_by(|later, earlier| {
        let is_parallel = earlier.len() > 1
            && earlier.len() == later.len()
            && earlier.iter().zip(later.iter()).all(are_related);
        if is_parallel {
            for (game, other) in earlier.iter_mut().flatten().zip(later.drain(..).flatten()) {
                *game = related::merge(vec![game.clone(), other]);
            }
        }
        is_parallel
    });
}

/// Without copying a long list onto an empty one.
fn append(items: &mut Vec<Item>, more: Vec<Item>) {
    if items.is_empty() { *items = more } else { items.extend(more) }
}

pub(super) fn is_doubtful(item: &Item) -> bool {
    item.as_ref().is_err_and(|fault| fault.certainty == Certainty::Doubtful)
}

fn is_puzzle(layer: &Layer) -> bool {
    !is_left_over(layer) && !is_noise(layer) && layer.values.filled().len() >= FEWEST_CLUES
}

/// Some other table of 81 small numbers, such as colours or regions.
fn is_noise(layer: &Layer) -> bool {
    layer.kind == LayerKind::Digits
        && layer.role == Role::Unknown
        && layer.values.conflicts().len() > 2 * SIZE
}

/// A part that found no game, and cannot be one by itself.
fn is_left_over(layer: &Layer) -> bool {
    match (layer.kind, layer.role) {
        (LayerKind::Mask, _) | (LayerKind::Marks, Role::Notes) => true,
        (_, Role::Solution) => layer.values.is_full() && layer.is_plain(),
        (_, Role::Entries | Role::Notes) => layer.values.filled().len() < FEWEST_CLUES,
        _ => false,
    }
}
