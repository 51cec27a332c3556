//! The one interface between the techniques and their callers.

use std::cmp::Reverse;

mod list;

use self::list::{List, Rank};
use super::board::Board;
use super::candidates::CandidateSet;
use super::geometry::{Cells, Geometry};
use super::position::{Position, on_board};
use super::rating::Rating;
use super::step::Step;
use super::technique::Technique;
use super::telling::Telling;
use crate::variant::{Candidate, CellSet};
use crate::{Cancel, Cancelled};

/// Looks through [`StepSearch::position`] and calls [`StepSearch::offer`] with what it finds. A slow one
/// returns early once [`StepSearch::is_cancelled`].
pub(super) type Finder<G> = fn(&mut StepSearch<'_, G>);

pub(super) struct StepSearch<'a, G: Geometry> {
    pub(super) position: &'a Board<G>,
    pub(super) cancel: &'a Cancel,
    goal: Goal<'a, G>,
}

/// A deduction, without its explanation.
#[derive(Clone, Copy)]
pub(super) struct Deduction<C: Cells = CellSet> {
    pub(super) technique: Technique,
    rating: Rating,
    /// Orders findings of one rating: a count of cells, houses or links.
    size: usize,
    pub(super) placed: CandidateSet<C>,
    pub(super) removed: CandidateSet<C>,
}

/// Says which findings are of use.
pub(super) type Wanted<'a> = &'a dyn Fn(&Deduction) -> bool;

/// How many steps of a technique are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Listing {
    /// At most this many of the simplest.
    Few(usize),
    /// All but those that are slow to find.
    Quick,
    Exhaustive,
    /// With each pattern that has the result of another.
    EveryPattern,
}

/// The joint result of a finder's cheapest findings.
pub(super) struct Harvest<C: Cells> {
    /// Findings up to this rating cost the puzzle nothing more, so they are all taken together.
    reached: Rating,
    pub(super) hardest: Option<(Rating, Technique)>,
    pub(super) placed: CandidateSet<C>,
    pub(super) removed: CandidateSet<C>,
}

/// The steps of one technique, simplest first, and then their Siamese and dual forms.
pub(super) fn steps(
    position: &Position,
    technique: Technique,
    listing: Listing,
    cancel: &Cancel,
) -> Result<Vec<Step>, Cancelled> {
    let mut steps = on_board!(&position.0, board => {
        List::new(Some(technique), listing, None).fill(board, technique.finder(), cancel)?
    });
    let singles = if matches!(listing, Listing::Few(_)) { 0 } else { steps.len() };
    for (a, b) in (0..singles).flat_map(|b| (0..b).map(move |a| (a, b))) {
        let joined = steps[a].joined(&steps[b]);
        let is_new =
            |step: &Step| steps.iter().all(|known| known.eliminations != step.eliminations);
        steps.extend(joined.filter(is_new));
    }
    Ok(steps)
}

/// The simplest step of a technique that is `wanted`.
pub(super) fn best(
    position: &Position,
    technique: Technique,
    wanted: Wanted<'_>,
    cancel: &Cancel,
) -> Result<Option<Step>, Cancelled> {
    Ok(some(position, technique, 1, wanted, cancel)?.pop())
}

/// At most `count` of the simplest steps of a technique that are `wanted`.
pub(super) fn some(
    position: &Position,
    technique: Technique,
    count: usize,
    wanted: Wanted<'_>,
    cancel: &Cancel,
) -> Result<Vec<Step>, Cancelled> {
    on_board!(&position.0, board => {
        let list = List::new(Some(technique), Listing::Few(count), Some(wanted));
        list.fill(board, technique.finder(), cancel)
    })
}

/// Every `wanted` step that a finder offers to the rater, simplest first.
pub(super) fn rated<G: Geometry>(
    position: &Board<G>,
    finder: Finder<G>,
    wanted: Wanted<'_>,
    cancel: &Cancel,
) -> Result<Vec<Step>, Cancelled> {
    List::new(None, Listing::Quick, Some(wanted)).fill(position, finder, cancel)
}

impl<C: Cells> Harvest<C> {
    pub(super) fn new(reached: Rating) -> Self {
        let nothing = CandidateSet::EMPTY;
        Harvest { reached, hardest: None, placed: nothing, removed: nothing }
    }

    pub(super) fn gather<G: Geometry<Cells = C>>(
        &mut self,
        position: &Board<G>,
        finder: Finder<G>,
        cancel: &Cancel,
    ) {
        finder(&mut StepSearch { position, cancel, goal: Goal::Rate(self) });
    }

    fn admits(&self, rating: Rating) -> bool {
        self.hardest.is_none_or(|(hardest, _)| rating <= hardest)
    }

    #[inline]
    fn add(&mut self, finding: &Deduction<C>) {
        let rating = finding.rating.max(self.reached);
        if self.hardest.is_none_or(|(hardest, _)| rating < hardest) {
            self.hardest = Some((rating, finding.technique));
            (self.placed, self.removed) = (finding.placed, finding.removed);
        } else if self.admits(rating) {
            self.placed |= finding.placed;
            self.removed |= finding.removed;
        }
    }
}

impl<G: Geometry> StepSearch<'_, G> {
    /// Drops a finding that changes nothing or is not wanted. Calls `telling` only for a step.
    #[inline]
    pub(super) fn offer(
        &mut self,
        finding: Deduction<G::Cells>,
        telling: impl FnOnce() -> Telling,
    ) {
        if finding.placed.is_empty() && finding.removed.is_empty() {
            return;
        }
        match &mut self.goal {
            Goal::Rate(harvest) => harvest.add(&finding),
            Goal::Teach(list) => {
                if let Some(index) = list.slot_for(&finding) {
                    list.put(index, &finding, telling().near(&self.position.geo));
                }
            }
        }
    }

    /// When rating, a finder keeps to the forms that the scale knows.
    pub(super) fn is_rating(&self) -> bool {
        !matches!(self.goal, Goal::Teach(List { technique: Some(_), .. }))
    }

    pub(super) fn is_exhaustive(&self) -> bool {
        matches!(&self.goal, Goal::Teach(list) if matches!(list.listing, Listing::Exhaustive | Listing::EveryPattern))
    }

    /// For finders that serve several techniques.
    pub(super) fn seeks(&self, technique: Technique) -> bool {
        match &self.goal {
            Goal::Rate(_) => true,
            Goal::Teach(list) => list.technique.is_none_or(|sought| sought == technique),
        }
    }

    /// Whether a finding of this rating and size could still be of use.
    #[inline]
    pub(super) fn admits(&self, rating: Rating, size: usize) -> bool {
        match &self.goal {
            Goal::Rate(harvest) => harvest.admits(rating),
            Goal::Teach(list) => {
                list.worst.is_none_or(|(_, worst)| (rating, size) <= (worst.0, worst.1))
            }
        }
    }

    pub(super) fn has_found(&self) -> bool {
        match &self.goal {
            Goal::Rate(harvest) => harvest.hardest.is_some(),
            Goal::Teach(list) => !list.steps.is_empty(),
        }
    }

    /// Whether the puzzle being rated has already needed a step this hard.
    #[inline]
    pub(super) fn is_free(&self, rating: Rating) -> bool {
        matches!(&self.goal, Goal::Rate(harvest) if rating <= harvest.reached)
    }

    #[inline]
    pub(super) fn is_cancelled(&self) -> bool {
        self.cancel.check().is_err()
    }
}

impl<C: Cells> Deduction<C> {
    #[inline]
    pub(super) fn removing(technique: Technique, removed: CandidateSet<C>) -> Self {
        let rating = technique.base_rating();
        Deduction { technique, rating, size: 0, placed: CandidateSet::EMPTY, removed }
    }

    #[inline]
    pub(super) fn placing(technique: Technique, Candidate { cell, digit }: Candidate) -> Self {
        let placed = CandidateSet::of_digit(digit, C::of(cell));
        Deduction::removing(technique, CandidateSet::EMPTY).and_placing(placed)
    }

    #[inline]
    pub(super) fn and_placing(self, placed: CandidateSet<C>) -> Self {
        Deduction { placed, ..self }
    }

    /// Adds to the technique's rating in the table.
    #[inline]
    pub(super) fn harder_by(self, tenths: usize) -> Self {
        Deduction { rating: self.rating.plus(tenths), ..self }
    }

    #[inline]
    pub(super) fn rated(self, rating: Rating) -> Self {
        Deduction { rating, ..self }
    }

    #[inline]
    pub(super) fn sized(self, size: usize) -> Self {
        Deduction { size, ..self }
    }

    /// As its step would be rated.
    pub(super) fn rating(&self) -> Rating {
        if self.technique.rating().is_some() { self.rating } else { self.technique.effort() }
    }

    fn widen(&self) -> Deduction {
        let Deduction { technique, rating, size, placed, removed } = *self;
        Deduction { technique, rating, size, placed: placed.widen(), removed: removed.widen() }
    }

    fn rank(&self) -> Rank {
        (self.rating, self.size, Reverse((self.placed.len(), self.removed.len())))
    }
}

enum Goal<'a, G: Geometry> {
    Rate(&'a mut Harvest<G::Cells>),
    Teach(List<'a, G>),
}
