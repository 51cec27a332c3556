//! A step's reasoning in pieces that can be read one at a time, and the ways to move among them.

use super::candidates::CandidateSet;
use super::geometry::Cells;
use super::step::{Pattern, Role, Step};
use super::telling::Draw;
use super::words;
use crate::Digit;
use crate::variant::Candidate;

/// One thought, with what to draw for it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Part {
    /// At most [`Part::MAX_CHARS`] long.
    pub text: String,
    /// A nested chain follows the part that states its result, one level deeper.
    pub depth: usize,
    pub pattern: Pattern,
    pub placements: Vec<Candidate>,
    pub eliminations: Vec<Candidate>,
    /// The earlier parts of this depth no longer hold, as when a new case begins.
    pub(super) starts_over: bool,
}

/// A way from one part to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walk {
    /// Steps over a nested chain, and out of one at its end.
    Next,
    Back,
    Into,
    Out,
}

impl Walk {
    pub const ALL: [Walk; 4] = [Walk::Next, Walk::Back, Walk::Into, Walk::Out];

    pub const fn id(self) -> &'static str {
        ["next", "back", "into", "out"][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Walk> {
        Walk::ALL.into_iter().find(|walk| walk.id() == id)
    }
}

impl Step {
    /// Whether its explanation is too long to take in as a whole.
    pub fn is_long(&self) -> bool {
        self.explanation().len() > 2 * Part::MAX_CHARS
    }

    /// The part that `walk` reaches from the part `from`, if there is one.
    pub fn walk(&self, from: usize, walk: Walk) -> Option<usize> {
        let depth = self.parts.get(from)?.depth;
        let depth_at = |index: usize| self.parts[index].depth;
        let (mut before, mut after) = ((0..from).rev(), from + 1..self.parts.len());
        match walk {
            Walk::Next => after.find(|&index| depth_at(index) <= depth),
            Walk::Back => before.find(|&index| depth_at(index) <= depth),
            Walk::Into => after.next().filter(|&index| depth_at(index) > depth),
            Walk::Out => before.find(|&index| depth_at(index) < depth),
        }
    }

    /// The parts of the chain that `part` lies in, without those nested in them.
    pub fn siblings(&self, part: usize) -> Vec<usize> {
        let depth = self.parts[part].depth;
        let first = self.walk(part, Walk::Out).map_or(0, |parent| parent + 1);
        std::iter::successors(Some(first), |&index| self.walk(index, Walk::Next))
            .take_while(|&index| self.parts[index].depth == depth)
            .collect()
    }

    /// The earlier parts that still hold at `part`, in order.
    pub fn earlier(&self, part: usize) -> Vec<usize> {
        let previous = |&index: &usize| {
            self.walk(index, Walk::Back).filter(|_| !self.parts[index].starts_over)
        };
        let mut parts: Vec<usize> = std::iter::successors(previous(&part), previous).collect();
        // What a nested chain sets out to show does not hold inside it.
        parts.retain(|&index| {
            self.walk(index, Walk::Into).is_none()
                || self.walk(index, Walk::Next).is_some_and(|next| next <= part)
        });
        parts.reverse();
        parts
    }
}

impl Part {
    pub const MAX_CHARS: usize = 200;

    pub(super) fn new(text: impl Into<String>) -> Part {
        Part { text: text.into(), ..Part::default() }
    }

    /// A conclusion. `why` is a clause that the result can follow.
    pub(super) fn removing(why: &str, removed: CandidateSet<impl Cells>) -> Part {
        let eliminations = removed.sorted();
        let text = format!("{why}, so {}.", words::removal(&eliminations));
        Part { eliminations, ..Part::new(text) }.cells(removed.cells())
    }

    /// A conclusion. `why` is a clause that the result can follow.
    pub(super) fn placing(why: &str, placed: CandidateSet<impl Cells>) -> Part {
        let placements = placed.sorted();
        let text = format!("{why}, so {}.", words::placement(&placements));
        Part { placements, ..Part::new(text) }.cells(placed.cells())
    }

    /// The commonest conclusion: one of `holders` is `digit`, and `victims` see them all.
    pub(super) fn seeing<C: Cells>(digit: Digit, holders: C, victims: C, role: Role) -> Part {
        let why = match holders.single() {
            Some(cell) => format!("{cell} must be {digit}. {} it", words::see(victims)),
            None => format!(
                "One of {} must be {digit}. {} {}",
                words::and(holders),
                words::see(victims),
                words::all(holders.len())
            ),
        };
        let [holders, victims] = [holders, victims].map(|set| CandidateSet::of_digit(digit, set));
        Part::removing(&why, victims).mark(holders, role)
    }

    pub(super) fn at_depth(self, depth: usize) -> Part {
        Part { depth, ..self }
    }

    pub(super) fn starting_over(self) -> Part {
        Part { starts_over: true, ..self }
    }

    /// Adds the part to `parts`, as several with the same drawing if its lists made it too long.
    pub(super) fn add_to(mut self, parts: &mut Vec<Part>) {
        while self.text.len() > Part::MAX_CHARS {
            let head = &self.text[..self.text.floor_char_boundary(Part::MAX_CHARS)];
            let gap = [". ", ": ", ", so ", ", ", " "].iter().find_map(|gap| head.rfind(gap));
            let rest = self.text.split_off(gap.map_or(head.len(), |gap| gap + 1));
            let text = std::mem::replace(&mut self.text, rest.trim_start().to_owned());
            parts.push(Part { text, placements: vec![], eliminations: vec![], ..self.clone() });
            self.starts_over = false;
        }
        parts.push(self);
    }
}

impl Draw for Part {
    fn pattern(&mut self) -> &mut Pattern {
        &mut self.pattern
    }
}
