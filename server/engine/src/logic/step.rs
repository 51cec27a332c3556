//! One deduction: its result, the pattern behind it, and the words that teach it.

use super::candidates::CandidateSet;
use super::technique::Technique;
use super::words;
use crate::{Candidate, CellSet, Digit, DigitSet, House};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    pub placements: Vec<Candidate>,
    pub eliminations: Vec<Candidate>,
    pub pattern: Pattern,
    title: String,
    focus: Vec<House>,
    reason: String,
    core: Option<Core>,
}

/// What two steps of one technique must share to be told as one, and the name for such a pair.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Core {
    candidates: CandidateSet,
    pair_name: &'static str,
}

/// What to draw.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pattern {
    pub houses: Vec<House>,
    pub cells: CellSet,
    /// A candidate is marked at most once.
    pub marks: Vec<(Candidate, Role)>,
    /// In the order of the reasoning.
    pub links: Vec<Link>,
}

/// What a candidate does in a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Pattern,
    /// Stands outside the plain pattern: a fish's fin, or an extra digit in a deadly pattern.
    Fin,
    /// True if a chain's assumption holds; or one of two colours.
    On,
    /// False if a chain's assumption holds; or the other colour.
    Off,
}

/// If `strong`: when all of `from` is false, one of `to` is true. Otherwise the reverse: when one
/// of `from` is true, all of `to` is false.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub from: Vec<Candidate>,
    pub to: Vec<Candidate>,
    pub strong: bool,
}

impl Step {
    /// The technique's name, with the kind where it has several: `Unique Rectangle (type 4)`.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Where to look, and for what. Gives away neither the digit nor the result.
    pub fn nudge(&self) -> String {
        let whole = self.focus.iter().fold(CellSet::EMPTY, |all, house| all | house.cells());
        let contained = self.pattern.links.is_empty() || self.pattern.cells.is_subset(whole);
        format!(
            "Look for {} {} {}.",
            words::one(self.technique.name()),
            if contained { "in" } else { "that starts in" },
            words::houses(&self.focus)
        )
    }

    /// Why the step holds, ending in its result.
    pub fn explanation(&self) -> String {
        format!("{} So {}.", self.reason, self.result())
    }

    /// The result alone: `r4c2 is 7`, or `7 can be removed from r4c2 and r4c3`.
    pub fn result(&self) -> String {
        if !self.placements.is_empty() {
            return words::and(
                self.placements.iter().map(|c| format!("{} is {}", c.cell, c.digit)),
            );
        }
        let mut groups: Vec<(DigitSet, CellSet)> = Vec::new();
        for digit in Digit::all() {
            let of_digit = self.eliminations.iter().filter(|c| c.digit == digit);
            let cells: CellSet = of_digit.map(|c| c.cell).collect();
            match groups.iter_mut().find(|group| group.1 == cells) {
                Some(group) => group.0.insert(digit),
                None if cells.is_empty() => {}
                None => groups.push((DigitSet::of(digit), cells)),
            }
        }
        let clauses = groups.iter().enumerate().map(|(index, &(digits, cells))| {
            let verb = if index == 0 { " can be removed" } else { "" };
            format!("{}{verb} from {}", words::and(digits), words::and(cells))
        });
        clauses.collect::<Vec<_>>().join("; ")
    }

    /// The houses that the nudge names.
    pub fn focus(&self) -> Vec<House> {
        self.focus.clone()
    }

    /// Both steps as one, if they share their core and each removes something that the other does not.
    pub(super) fn joined(&self, twin: &Step) -> Option<Step> {
        let core = self.core.as_ref().filter(|_| self.core == twin.core)?;
        let adds = |a: &Step, b: &Step| a.eliminations.iter().any(|c| !b.eliminations.contains(c));
        if !adds(self, twin) || !adds(twin, self) {
            return None;
        }
        let mut step = self.clone();
        step.title = format!("{} ({})", self.technique, core.pair_name);
        step.reason =
            format!("{} A second pattern shares this one's core. {}", self.reason, twin.reason);
        add_new(&mut step.eliminations, &twin.eliminations, |a, b| a == b);
        step.eliminations.sort();
        step.pattern.cells |= twin.pattern.cells;
        add_new(&mut step.pattern.houses, &twin.pattern.houses, |a, b| a == b);
        add_new(&mut step.pattern.links, &twin.pattern.links, |a, b| a == b);
        add_new(&mut step.pattern.marks, &twin.pattern.marks, |a, b| a.0 == b.0);
        Some(step)
    }
}

/// The part of a step that only a reader needs. Finders build it on demand.
pub(super) struct Lesson {
    kind: Option<String>,
    focus: Vec<House>,
    reason: String,
    pattern: Pattern,
    core: Option<Core>,
}

impl Lesson {
    /// `reason` is whole sentences that stop short of the result.
    pub(super) fn new(reason: String) -> Lesson {
        Lesson { kind: None, focus: Vec::new(), reason, pattern: Pattern::default(), core: None }
    }

    /// Lets a list of steps join this one to another with the same `candidates`.
    pub(super) fn core(self, candidates: CandidateSet, pair_name: &'static str) -> Lesson {
        Lesson { core: Some(Core { candidates, pair_name }), ..self }
    }

    pub(super) fn kind(self, kind: impl Into<String>) -> Lesson {
        Lesson { kind: Some(kind.into()), ..self }
    }

    /// Houses for the nudge to name. Without any, it names the box of the first mark.
    pub(super) fn focus(mut self, houses: impl IntoIterator<Item = House>) -> Lesson {
        self.focus.extend(houses);
        self.focus.sort();
        self.focus.dedup();
        let focus = self.focus.clone();
        self.houses(focus)
    }

    pub(super) fn houses(mut self, houses: impl IntoIterator<Item = House>) -> Lesson {
        houses
            .into_iter()
            .for_each(|house| add_new(&mut self.pattern.houses, &[house], |a, b| a == b));
        self
    }

    pub(super) fn cells(mut self, cells: CellSet) -> Lesson {
        self.pattern.cells |= cells;
        self
    }

    /// A candidate keeps the first role that it is given.
    pub(super) fn mark(mut self, candidates: CandidateSet, role: Role) -> Lesson {
        for candidate in candidates.iter() {
            add_new(&mut self.pattern.marks, &[(candidate, role)], |a, b| a.0 == b.0);
        }
        self.cells(candidates.cells())
    }

    pub(super) fn link(mut self, from: CandidateSet, to: CandidateSet, strong: bool) -> Lesson {
        let link = Link { from: from.iter().collect(), to: to.iter().collect(), strong };
        add_new(&mut self.pattern.links, &[link], |a, b| a == b);
        self
    }

    pub(super) fn into_step(
        mut self,
        technique: Technique,
        placed: CandidateSet,
        removed: CandidateSet,
    ) -> Step {
        if self.focus.is_empty() {
            let first = self.pattern.marks.first().map(|(candidate, _)| candidate.cell);
            self.focus.extend(first.map(|cell| House::of_box(cell.box_index())));
        }
        let sorted = |set: CandidateSet| {
            let mut list: Vec<Candidate> = set.iter().collect();
            list.sort();
            list
        };
        Step {
            technique,
            placements: sorted(placed),
            eliminations: sorted(removed),
            pattern: self.pattern,
            title: match self.kind {
                Some(kind) => format!("{} ({kind})", technique.name()),
                None => technique.name().to_owned(),
            },
            focus: self.focus,
            reason: self.reason,
            core: self.core,
        }
    }
}

fn add_new<T: Clone>(list: &mut Vec<T>, items: &[T], same: impl Fn(&T, &T) -> bool) {
    for item in items {
        if !list.iter().any(|known| same(known, item)) {
            list.push(item.clone());
        }
    }
}
