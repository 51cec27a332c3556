//! One deduction: its result, the pattern behind it, and the words that teach it.

use super::candidates::CandidateSet;
use super::part::Part;
use super::rating::Rating;
use super::technique::Technique;
use super::telling::{Draw, Telling, add_new};
use super::words;
use crate::variant::{Candidate, CellSet, House};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    /// Of this instance, with its length. An unrated technique counts as its [`Technique::effort`].
    pub rating: Rating,
    pub placements: Vec<Candidate>,
    pub eliminations: Vec<Candidate>,
    pub pattern: Pattern,
    /// The reasoning in order. The last part says why the result follows.
    pub parts: Vec<Part>,
    /// What each colour of its marks stands for.
    pub legend: Vec<LegendEntry>,
    /// The step holds in any position that has no more of these candidates than its own has.
    pub(super) premises: CandidateSet,
    pub(super) notation: Option<String>,
    title: String,
    focus: Vec<House>,
    reason: String,
    core: Option<Core>,
}

/// What two steps of one technique must share to be told as one, and the name for such a pair.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Core {
    pub(super) candidates: CandidateSet,
    pub(super) pair_name: &'static str,
}

/// Names one set of a pattern, or else the marks of one role that lie in no set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LegendEntry {
    pub label: String,
    pub role: Role,
    /// A step's sets are numbered from 0.
    pub set: Option<usize>,
    pub(super) members: CandidateSet,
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

impl LegendEntry {
    /// Empty unless it names a set.
    pub fn cells(&self) -> CellSet {
        self.members.cells()
    }
}

impl Role {
    pub const fn id(self) -> &'static str {
        ["pattern", "fin", "on", "off"][self as usize]
    }
}

impl Step {
    pub(super) fn new(
        technique: Technique,
        rating: Rating,
        [placed, removed]: [CandidateSet; 2],
        telling: Telling,
    ) -> Step {
        let Telling { kind, focus, reason, notation, pattern, parts, legend, premises, core } =
            telling;
        let mut step = Step {
            technique,
            rating,
            placements: placed.sorted(),
            eliminations: removed.sorted(),
            pattern,
            parts,
            legend: legend.clone(),
            premises,
            notation,
            title: kind.map_or(technique.to_string(), |kind| format!("{technique} ({kind})")),
            focus,
            reason,
            core,
        };
        let is_used = |entry: &LegendEntry| entry.set.is_some() || step.has_loose_mark(entry.role);
        step.legend = legend.into_iter().filter(is_used).collect();
        step
    }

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
        if self.placements.is_empty() {
            words::removal(&self.eliminations)
        } else {
            words::placement(&self.placements)
        }
    }

    /// What it does, for a list: `Places 7 in r4c2`, or `Removes 7 from r4c2 and r4c3`.
    pub fn summary(&self) -> String {
        if self.placements.is_empty() {
            format!("Removes {}", words::losses(&self.eliminations))
        } else {
            format!("Places {}", words::and(&self.placements))
        }
    }

    /// The number of the set whose colour a marked candidate takes.
    pub fn set_of(&self, Candidate { cell, digit }: Candidate) -> Option<usize> {
        self.legend.iter().find(|entry| entry.members[digit].contains(cell))?.set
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
        let Step { eliminations, pattern, mut parts, legend, .. } = twin.clone();
        add_new(&mut step.eliminations, eliminations, |a, b| a == b);
        step.eliminations.sort();
        step.pattern.cells |= pattern.cells;
        add_new(&mut step.pattern.houses, pattern.houses, |a, b| a == b);
        add_new(&mut step.pattern.links, pattern.links, |a, b| a == b);
        add_new(&mut step.pattern.marks, pattern.marks, |a, b| a.0 == b.0);
        add_new(&mut step.legend, legend, |a, b| a.role == b.role);
        let bridge = Part::new("A second pattern shares this one's core.");
        step.parts.push(bridge.cells(core.candidates.cells()).starting_over());
        step.parts.append(&mut parts);
        step.premises |= twin.premises;
        step.notation =
            self.notation.as_ref().zip(twin.notation.as_ref()).map(|(a, b)| format!("{a}; {b}"));
        Some(step)
    }

    /// Whether a mark of `role`, in the whole or in a part, lies in no set.
    fn has_loose_mark(&self, role: Role) -> bool {
        let patterns = self.parts.iter().map(|part| &part.pattern).chain([&self.pattern]);
        let mut marks = patterns.flat_map(|pattern| &pattern.marks);
        marks.any(|&(candidate, own)| own == role && self.set_of(candidate).is_none())
    }
}
