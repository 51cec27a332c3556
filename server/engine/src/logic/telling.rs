//! How a finder tells what it found: in one text, in parts, and in what to draw.

use super::candidates::CandidateSet;
use super::geometry::{Cells, Geometry};
use super::part::Part;
use super::step::{Core, LegendEntry, Link, Pattern, Role};
use crate::DigitSet;
use crate::variant::{CellSet, House};

/// All of a step but its result. Finders build it on demand.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Telling {
    pub(super) kind: Option<String>,
    pub(super) focus: Vec<House>,
    pub(super) reason: String,
    pub(super) notation: Option<String>,
    pub(super) pattern: Pattern,
    pub(super) parts: Vec<Part>,
    pub(super) legend: Vec<LegendEntry>,
    pub(super) premises: CandidateSet,
    pub(super) core: Option<Core>,
}

/// Adding to a [`Pattern`]. Nothing is added twice.
pub(super) trait Draw: Sized {
    fn pattern(&mut self) -> &mut Pattern;

    fn houses(mut self, houses: impl IntoIterator<Item: Into<House>>) -> Self {
        add_new(&mut self.pattern().houses, houses.into_iter().map(Into::into), |a, b| a == b);
        self
    }

    fn cells(mut self, cells: impl Into<CellSet>) -> Self {
        self.pattern().cells |= cells.into();
        self
    }

    /// A candidate keeps the first role that it is given.
    fn mark(mut self, candidates: CandidateSet<impl Cells>, role: Role) -> Self {
        let marks = candidates.iter().map(|candidate| (candidate, role));
        add_new(&mut self.pattern().marks, marks, |a, b| a.0 == b.0);
        self.cells(candidates.cells())
    }

    fn link(
        mut self,
        from: CandidateSet<impl Cells>,
        to: CandidateSet<impl Cells>,
        strong: bool,
    ) -> Self {
        let link = Link { from: from.iter().collect(), to: to.iter().collect(), strong };
        add_new(&mut self.pattern().links, [link], |a, b| a == b);
        self
    }
}

impl Draw for Telling {
    fn pattern(&mut self) -> &mut Pattern {
        &mut self.pattern
    }
}

impl Telling {
    /// `reason` is whole sentences that stop short of the result.
    pub(super) fn new(reason: String) -> Telling {
        Telling { reason, ..Telling::default() }
    }

    /// Lets a list of steps join this one to another with the same `candidates`.
    pub(super) fn core(
        self,
        candidates: CandidateSet<impl Cells>,
        pair_name: &'static str,
    ) -> Telling {
        Telling { core: Some(Core { candidates: candidates.widen(), pair_name }), ..self }
    }

    pub(super) fn kind(self, kind: impl Into<String>) -> Telling {
        Telling { kind: Some(kind.into()), ..self }
    }

    /// The pattern as forums write it. Without this, its marks are listed.
    pub(super) fn notation(self, notation: String) -> Telling {
        Telling { notation: Some(notation), ..self }
    }

    /// Houses for the nudge to name.
    pub(super) fn focus(mut self, houses: impl IntoIterator<Item: Into<House>>) -> Telling {
        self.focus.extend(houses.into_iter().map(Into::into));
        self.focus.sort();
        self.focus.dedup();
        let focus = self.focus.clone();
        self.houses(focus)
    }

    /// Where there is no focus yet, the nudge names the box of the first mark.
    pub(super) fn near(mut self, geo: &impl Geometry) -> Telling {
        let first = self.pattern.marks.first().filter(|_| self.focus.is_empty());
        self.focus.extend(first.map(|(candidate, _)| geo.home(candidate.cell).into()));
        self
    }

    /// The reasoning relies on `cells` having no more of `digits` than they have now.
    pub(super) fn resting_on(mut self, digits: DigitSet, cells: impl Into<CellSet>) -> Telling {
        self.premises |= CandidateSet::product(digits, cells.into());
        self
    }

    pub(super) fn part(self, part: Part) -> Telling {
        self.parts([part])
    }

    pub(super) fn parts(mut self, parts: impl IntoIterator<Item = Part>) -> Telling {
        parts.into_iter().for_each(|part| part.add_to(&mut self.parts));
        self
    }

    /// Gives `members` a colour of their own. `label` is what the parts call them.
    pub(super) fn set(
        mut self,
        label: impl Into<String>,
        members: CandidateSet<impl Cells>,
    ) -> Telling {
        let set = self.legend.iter().filter(|entry| entry.set.is_some()).count();
        let (label, role) = (label.into(), Role::Pattern);
        self.legend.push(LegendEntry { label, role, set: Some(set), members: members.widen() });
        self
    }

    /// Says what the marks of `role` are, where they lie in no set.
    pub(super) fn label(mut self, role: Role, label: impl Into<String>) -> Telling {
        let (label, members) = (label.into(), CandidateSet::EMPTY);
        self.legend.push(LegendEntry { label, role, set: None, members });
        self
    }

    /// Labels the marks of a chain.
    pub(super) fn supposing(self) -> Telling {
        self.label(Role::On, "true, as supposed").label(Role::Off, "false, as supposed")
    }
}

pub(super) fn add_new<T>(
    list: &mut Vec<T>,
    items: impl IntoIterator<Item = T>,
    same: impl Fn(&T, &T) -> bool,
) {
    for item in items {
        if !list.iter().any(|known| same(known, &item)) {
            list.push(item);
        }
    }
}
