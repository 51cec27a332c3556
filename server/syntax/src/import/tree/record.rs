//! What a record says beside its grids: what they are for, their headers, and any rules.

use std::sync::Arc;

use sudoku_engine::{BOX_SIZE, CELLS, SIZE};

use super::node::{Node, Value};
use super::walk::{Certainty, Fault, Item};
use crate::board::one_line;
use crate::import::layer::header;
use crate::import::role::squeeze;
use crate::import::{Role, variant};
use crate::{Mode, chars, limits};

/// Fields that become headers, and their keys.
const FACTS: [(&str, &str); 5] = [
    ("title", "title"),
    ("name", "title"),
    ("folder_name", "title"),
    ("author", "author"),
    ("difficulty", "difficulty"),
];
pub(super) const MOST_FACTS: usize = FACTS.len();
/// Fields that may say what the grid beside them is, as in `<grid type="solution">`.
const LABELS: [&str; 6] = ["type", "kind", "role", "name", "id", "class"];

#[derive(Default)]
pub(super) struct About {
    pub(super) role: Role,
    headers: Vec<(Arc<str>, Arc<str>)>,
    /// A key such as `book01`, which is the title of one puzzle but not of many.
    numbered_key: Option<String>,
    comments: Vec<String>,
    mode: Option<Mode>,
    fault: Option<Fault>,
}

impl About {
    pub(super) fn of(node: &Node) -> About {
        let holds_grid = node.text().is_none_or(|text| text.len() > CELLS / 2);
        if !holds_grid {
            return About::default();
        }
        let labels = LABELS.iter().filter_map(|label| node.field(label)).map(Role::of);
        let label = labels.filter(|role| role.is_part()).find(|&role| role != Role::Board);
        let own = Role::of(&node.name);
        let is_title = own == Role::Titled && node.name.starts_with(char::is_alphabetic);
        let mut about = About {
            role: label.unwrap_or(own),
            numbered_key: is_title.then(|| node.name.clone()),
            mode: match node.field("mode") {
                Some("set") => Some(Mode::Set),
                Some("zen") => Some(Mode::Zen),
                _ => None,
            },
            ..About::default()
        };
        let facts = FACTS.iter().filter_map(|&(field, key)| Some((key, node.field(field)?)));
        let headers = node.child("headers").map_or(&[][..], Node::children).iter();
        let headers = headers.filter_map(|field| Some((field.name.as_str(), field.text()?)));
        let is_header = |(key, value): &(&str, &str)| {
            chars::is_key(key)
                && !["givens", "mode"].contains(&key.to_lowercase().trim())
                && key.len() + value.len() < limits::LINE / 2
        };
        about.headers = facts.chain(headers).filter(is_header).map(|(k, v)| header(k, v)).collect();
        let comments = node.child("comments").map_or(&[][..], Node::children);
        about.comments = comments.iter().filter_map(Node::text).map(one_line).collect();
        if comments.iter().any(|comment| matches!(comment.value, Value::Walked(_))) {
            let cause = format!("it has more than the limit of {} comments", limits::COMMENTS);
            about.fault = Some(Fault::refusal(node.line, cause));
        }
        about
    }

    /// `is_grid` says that the node is itself the grid, and does not merely hold it.
    pub(super) fn apply(mut self, items: &mut Vec<Item>, is_grid: bool) {
        if let Some(fault) = self.fault.filter(|_| !items.is_empty()) {
            *items = vec![Err(fault)];
        }
        if let [Ok(layer)] = &mut items[..] {
            self.headers.extend(self.numbered_key.map(|key| header("title", &key)));
            if self.mode.is_some() {
                layer.extra_mut().mode = self.mode;
            }
        } else {
            // Each puzzle of a collection gets these, so there must be few.
            self.headers.truncate(MOST_FACTS);
        }
        if let Some(first) = items.iter_mut().flatten().next().filter(|_| !self.comments.is_empty())
        {
            first.extra_mut().comments.splice(0..0, self.comments);
        }
        let is_puzzle = matches!(self.role, Role::Givens | Role::Puzzle) || is_grid;
        for item in items {
            match item {
                Ok(layer) => {
                    self.headers.iter().for_each(|header| layer.add_header(header));
                    let is_vague = is_grid || matches!(layer.role, Role::Unknown | Role::Board);
                    if is_vague && self.role != Role::Unknown {
                        layer.role = self.role;
                    }
                }
                Err(fault) if fault.certainty == Certainty::Refusal => {}
                // A puzzle can do without its solution, so that need not be readable.
                Err(fault) if self.role == Role::Solution => fault.certainty = Certainty::Doubtful,
                Err(fault) if is_puzzle => fault.certainty = Certainty::Sure,
                Err(_) => {}
            }
        }
    }
}

/// Whether a field with this name goes into [`About`].
pub(super) fn is_about(name: &str) -> bool {
    FACTS.iter().any(|(field, _)| name.eq_ignore_ascii_case(field))
}

/// Our own `headers` and `comments` are text, even if they hold a grid or name a rule.
pub(super) fn is_ours(node: &Node) -> bool {
    matches!(node.name.as_str(), "headers" | "comments")
        && node.children().iter().all(|child| child.text().is_some())
}

/// Whether a field holds the earlier states of a game.
pub(super) fn is_log(name: &str) -> bool {
    let name = squeeze(name);
    ["history", "undo", "redo", "steps", "snapshot"].iter().any(|word| name.contains(word))
}

/// The refusal of a node that names or declares a rule, and does not turn it off.
pub(super) fn rule(node: &Node) -> Option<Fault> {
    if node.name.is_empty() {
        return None;
    }
    let is_on = |node: &Node| match &node.value {
        Value::Text(text) => !variant::is_off(text),
        Value::Nodes(_) => false,
        Value::Walked(_) => true,
    };
    let by_key = variant::of_key(&node.name, node.text().is_none()).filter(|&name| {
        // `<antiknight/>` needs no value.
        let is_flag = name.starts_with("anti") && node.text() == Some("");
        (is_flag || node.any(&is_on)) && (name != "jigsaw" || is_jigsaw(node))
    });
    let by_value = || {
        let items = node.children().iter().filter(|child| child.name.is_empty());
        let mut texts = node.text().into_iter().chain(items.filter_map(Node::text));
        texts.find_map(|text| variant::declared(text).or(variant::of_key(text, false)))
    };
    let name = by_key.or_else(|| variant::is_declaration(&node.name).then(by_value)?)?;
    let cause = format!("by its `{}`, {}", node.name.escape_debug(), chars::other_variant(name));
    Some(Fault::refusal(node.line, cause))
}

/// Some programs give a classic puzzle a map of regions too, and `region` may be a country.
fn is_jigsaw(node: &Node) -> bool {
    if !squeeze(&node.name).starts_with("region") {
        return true;
    }
    let mut leaves = Vec::new();
    collect_leaves(node, &mut leaves);
    if node.text().is_some() || leaves.len() == SIZE {
        let symbols = leaves.into_iter().flat_map(|text| text.split_inclusive(|_| true));
        leaves = symbols.filter(|symbol| !symbol.trim().is_empty()).collect();
    }
    leaves.len() >= CELLS && !are_boxes(&leaves)
}

/// Whether these names of each cell's region draw the usual boxes.
pub(super) fn are_boxes(regions: &[&str]) -> bool {
    let corner =
        |at: usize| at / SIZE / BOX_SIZE * BOX_SIZE * SIZE + at % SIZE / BOX_SIZE * BOX_SIZE;
    regions.len() == CELLS && (0..CELLS).all(|at| regions[at] == regions[corner(at)])
}

fn collect_leaves<'a>(node: &'a Node, leaves: &mut Vec<&'a str>) {
    leaves.extend(node.text());
    node.children().iter().for_each(|child| collect_leaves(child, leaves));
}
