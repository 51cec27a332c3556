//! Keeping the best steps that a finder offers.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Deduction, Finder, Goal, Listing, StepSearch, Wanted};
use crate::logic::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::geometry::Geometry;
use crate::logic::telling::Telling;
use crate::logic::{Rating, Step, Technique};
use crate::{Cancel, Cancelled};

/// Lower is better.
pub(super) type Rank = (Rating, usize, Reverse<(usize, usize)>);

pub(super) struct List<'a, G: Geometry> {
    pub(super) technique: Option<Technique>,
    wanted: Option<Wanted<'a>>,
    pub(super) listing: Listing,
    pub(super) steps: Vec<Found<G>>,
    /// In a list that is full, the place and rank of the step that a better one would push out.
    pub(super) worst: Option<(usize, Rank)>,
    by_result: HashMap<[Candidates<G>; 2], usize>,
}

pub(super) struct Found<G: Geometry> {
    rank: Rank,
    /// What it places, and what it removes.
    result: [Candidates<G>; 2],
    step: Step,
}

impl<'a, G: Geometry> List<'a, G> {
    pub(super) fn new(
        technique: Option<Technique>,
        listing: Listing,
        wanted: Option<Wanted<'a>>,
    ) -> Self {
        List {
            technique,
            wanted,
            listing,
            steps: Vec::new(),
            worst: None,
            by_result: HashMap::new(),
        }
    }

    /// Simplest first.
    pub(super) fn fill(
        self,
        position: &Board<G>,
        finder: Finder<G>,
        cancel: &Cancel,
    ) -> Result<Vec<Step>, Cancelled> {
        let mut search = StepSearch { position, cancel, goal: Goal::Teach(self) };
        finder(&mut search);
        cancel.check()?;
        let Goal::Teach(List { mut steps, .. }) = search.goal else { return Ok(Vec::new()) };
        steps.sort_by_key(|found| found.rank);
        Ok(steps.into_iter().map(|found| found.step).collect())
    }

    /// Where the finding belongs in `steps`, unless a step at least as good is there.
    pub(super) fn slot_for(&mut self, finding: &Deduction<G::Cells>) -> Option<usize> {
        if self.technique.is_some_and(|sought| sought != finding.technique)
            || self.wanted.is_some_and(|wanted| !wanted(&finding.widen()))
        {
            return None;
        }
        let result = [finding.placed, finding.removed];
        let index = match self.listing {
            Listing::Few(_) => {
                let same = self.steps.iter().position(|found| found.result == result);
                same.or(self.worst.map(|(index, _)| index)).unwrap_or(self.steps.len())
            }
            Listing::EveryPattern => self.steps.len(),
            _ => *self.by_result.entry(result).or_insert(self.steps.len()),
        };
        self.steps.get(index).is_none_or(|found| finding.rank() < found.rank).then_some(index)
    }

    pub(super) fn put(&mut self, index: usize, finding: &Deduction<G::Cells>, telling: Telling) {
        let step = Step::new(
            finding.technique,
            finding.rating(),
            [finding.placed.widen(), finding.removed.widen()],
            telling,
        );
        let found = Found { rank: finding.rank(), result: [finding.placed, finding.removed], step };
        match self.steps.get_mut(index) {
            Some(entry) => *entry = found,
            None => self.steps.push(found),
        }
        if self.listing == Listing::Few(self.steps.len()) {
            self.worst =
                self.steps.iter().map(|found| found.rank).enumerate().max_by_key(|&(_, rank)| rank);
        }
    }
}
