//! The tree that every parser builds, in bounded memory.

use super::record;
use super::walk::{self, Fault, Findings, Item};
use crate::limits;

/// With more nodes than this, the largest open container is walked and only its findings are kept.
const MOST_NODES: usize = 2 * limits::COMMENTS;

/// A list's items have no names. An element's attributes are its children, and so is its text.
#[derive(Debug)]
pub(super) struct Node {
    pub(super) name: String,
    /// In the window.
    pub(super) line: usize,
    pub(super) value: Value,
}

#[derive(Debug)]
pub(super) enum Value {
    Text(String),
    Nodes(Vec<Node>),
    /// What was found in nodes that have been let go.
    Walked(Box<Findings>),
}

#[derive(Default)]
pub(super) struct Builder {
    /// The document itself, which may have several roots.
    top: Open,
    open: Vec<Open>,
    /// The name of the next node.
    key: String,
    nodes: usize,
}

#[derive(Default)]
struct Open {
    name: String,
    line: usize,
    children: Vec<Node>,
    /// The number of nodes below it.
    nodes: usize,
}

impl Node {
    pub(super) fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    pub(super) fn children(&self) -> &[Node] {
        match &self.value {
            Value::Nodes(children) => children,
            _ => &[],
        }
    }

    pub(super) fn child(&self, name: &str) -> Option<&Node> {
        self.children().iter().find(|child| child.name.eq_ignore_ascii_case(name))
    }

    pub(super) fn field(&self, name: &str) -> Option<&str> {
        self.child(name)?.text()
    }

    /// Whether it has children with names, as an object or an element has.
    pub(super) fn is_record(&self) -> bool {
        self.children().iter().any(|child| !child.name.is_empty())
    }

    /// Whether it or any node below it passes the test.
    pub(super) fn any(&self, test: &impl Fn(&Node) -> bool) -> bool {
        test(self) || self.children().iter().any(|child| child.any(test))
    }
}

impl Builder {
    pub(super) fn depth(&self) -> usize {
        self.open.len()
    }

    /// The names of the open containers, from the outermost.
    pub(super) fn path(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator {
        self.open.iter().map(|open| open.name.as_str())
    }

    pub(super) fn key(&mut self, key: &str) {
        key.clone_into(&mut self.key);
    }

    pub(super) fn text(&mut self, line: usize, text: &str) -> Result<(), Fault> {
        let name = std::mem::take(&mut self.key);
        self.nodes += 1;
        self.add(Node { name, line, value: Value::Text(text.to_owned()) }, 1);
        self.make_room()
    }

    /// Adds to the text that the open element ends with, since markup comes in pieces.
    pub(super) fn append(&mut self, line: usize, more: &str) -> Result<(), Fault> {
        match self.innermost().children.last_mut() {
            Some(Node { name, value: Value::Text(text), .. }) if name.is_empty() => {
                text.push_str(more);
                Ok(())
            }
            _ if more.trim_ascii().is_empty() => Ok(()),
            _ => self.text(line, more),
        }
    }

    pub(super) fn open(&mut self, line: usize) -> Result<(), Fault> {
        if self.depth() == limits::DEPTH {
            let cause = format!("it is nested deeper than the limit of {} levels", limits::DEPTH);
            return Err(Fault::refusal(line, cause));
        }
        self.open.push(Open { name: std::mem::take(&mut self.key), line, ..Open::default() });
        self.nodes += 1;
        self.make_room()
    }

    pub(super) fn close(&mut self) {
        self.close_with(Value::Nodes);
    }

    /// Like [`Builder::close`], but an element with only text in it becomes that text.
    pub(super) fn close_element(&mut self) {
        self.close_with(|mut children| match &mut children[..] {
            [] => Value::Text(String::new()),
            [Node { name, value: Value::Text(text), .. }] if name.is_empty() => {
                Value::Text(std::mem::take(text))
            }
            _ => Value::Nodes(children),
        });
    }

    /// Whether the outermost container holds puzzles so far.
    pub(super) fn has_puzzles(&mut self) -> bool {
        let Some(outermost) = self.open.first_mut() else { return false };
        self.nodes -= outermost.nodes;
        let (puzzles, _) = outermost.walk();
        self.nodes += outermost.nodes;
        puzzles > 0
    }

    /// Closes whatever is open, and walks the tree.
    pub(super) fn finish(mut self) -> Vec<Item> {
        while self.depth() > 0 {
            self.close();
        }
        walk::document(self.top.children)
    }

    fn innermost(&mut self) -> &mut Open {
        self.open.last_mut().unwrap_or(&mut self.top)
    }

    fn add(&mut self, node: Node, nodes: usize) {
        let parent = self.innermost();
        parent.children.push(node);
        parent.nodes += nodes;
    }

    fn close_with(&mut self, value: impl FnOnce(Vec<Node>) -> Value) {
        let Some(Open { name, line, mut children, nodes }) = self.open.pop() else { return };
        children.shrink_to_fit();
        self.key.clear();
        self.add(Node { name, line, value: value(children) }, nodes + 1);
    }

    fn make_room(&mut self) -> Result<(), Fault> {
        if self.nodes <= MOST_NODES {
            return Ok(());
        }
        let largest = self.open.iter_mut().max_by_key(|open| open.nodes);
        let largest = largest.filter(|open| open.nodes > self.top.nodes).unwrap_or(&mut self.top);
        self.nodes -= largest.nodes;
        let (_, faults) = largest.walk();
        self.nodes += largest.nodes;
        if faults > limits::FAULTS {
            let cause = format!("over the limit of {} puzzles that cannot be read", limits::FAULTS);
            return Err(Fault::refusal(largest.line, cause));
        }
        Ok(())
    }
}

impl Open {
    /// Puts their findings in the place of its children. Returns the number of puzzles and of faults.
    fn walk(&mut self) -> (usize, usize) {
        let mut children = std::mem::take(&mut self.children);
        let is_kept = |child: &mut Node| child.text().is_some() && record::is_about(&child.name);
        self.children = children.extract_if(.., is_kept).take(record::MOST_FACTS).collect();
        let mut findings = walk::children(children);
        if findings.items.iter().all(walk::is_doubtful) {
            findings.items.truncate(1);
        }
        let puzzles = findings.items.iter().flatten().count();
        let faults = findings.items.len() - puzzles;
        // The last grid stays apart, as the next may be another part of its game.
        let last = Findings { items: Vec::from_iter(findings.items.pop()), rule: None };
        self.children.extend([findings, last].map(|findings| Node {
            name: String::new(),
            line: self.line,
            value: Value::Walked(Box::new(findings)),
        }));
        self.nodes = self.children.len();
        (puzzles, faults)
    }
}
