//! The one interface between the techniques and their callers.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::candidates::CandidateSet;
use super::position::Position;
use super::rating::Rating;
use super::step::Step;
use super::technique::Technique;
use super::telling::Telling;
use crate::{Cancel, Cancelled, Candidate};

/// Looks through [`StepSearch::position`] and calls [`StepSearch::offer`] with what it finds. A slow one
/// returns early once [`StepSearch::is_cancelled`].
pub(super) type Finder = fn(&mut StepSearch<'_>);

pub(super) struct StepSearch<'a> {
    pub(super) position: &'a Position,
    pub(super) cancel: &'a Cancel,
    goal: Goal<'a>,
}

/// A deduction, without its explanation.
#[derive(Clone, Copy)]
pub(super) struct Deduction {
    pub(super) technique: Technique,
    rating: Rating,
    /// Orders findings of one rating: a count of cells, houses or links.
    size: usize,
    pub(super) placed: CandidateSet,
    pub(super) removed: CandidateSet,
}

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
pub(super) struct Harvest {
    /// Findings up to this rating cost the puzzle nothing more, so they are all taken together.
    reached: Rating,
    pub(super) hardest: Option<(Rating, Technique)>,
    pub(super) placed: CandidateSet,
    pub(super) removed: CandidateSet,
}

/// The steps of one technique, simplest first, and then their Siamese and dual forms.
pub(super) fn steps(
    position: &Position,
    technique: Technique,
    listing: Listing,
    cancel: &Cancel,
) -> Result<Vec<Step>, Cancelled> {
    let list = List::new(Some(technique), listing, &|_| true);
    let mut steps = list.fill(position, technique.finder(), cancel)?;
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
    wanted: &dyn Fn(&Deduction) -> bool,
    cancel: &Cancel,
) -> Result<Option<Step>, Cancelled> {
    let list = List::new(Some(technique), Listing::Few(1), wanted);
    Ok(list.fill(position, technique.finder(), cancel)?.pop())
}

/// At most `count` of the simplest steps of a technique that are `wanted`.
pub(super) fn some(
    position: &Position,
    technique: Technique,
    count: usize,
    wanted: &dyn Fn(&Deduction) -> bool,
    cancel: &Cancel,
) -> Result<Vec<Step>, Cancelled> {
    List::new(Some(technique), Listing::Few(count), wanted).fill(
        position,
        technique.finder(),
        cancel,
    )
}

/// Every `wanted` step that a finder offers to the rater, simplest first.
pub(super) fn rated(
    position: &Position,
    finder: Finder,
    wanted: &dyn Fn(&Deduction) -> bool,
    cancel: &Cancel,
) -> Result<Vec<Step>, Cancelled> {
    List::new(None, Listing::Quick, wanted).fill(position, finder, cancel)
}

impl Harvest {
    pub(super) fn new(reached: Rating) -> Harvest {
        let nothing = CandidateSet::EMPTY;
        Harvest { reached, hardest: None, placed: nothing, removed: nothing }
    }

    pub(super) fn gather(&mut self, position: &Position, finder: Finder, cancel: &Cancel) {
        finder(&mut StepSearch { position, cancel, goal: Goal::Rate(self) });
    }

    fn admits(&self, rating: Rating) -> bool {
        self.hardest.is_none_or(|(hardest, _)| rating <= hardest)
    }

    #[inline]
    fn add(&mut self, finding: &Deduction) {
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

impl StepSearch<'_> {
    /// Drops a finding that changes nothing or is not wanted. Calls `telling` only for a step.
    #[inline]
    pub(super) fn offer(&mut self, finding: Deduction, telling: impl FnOnce() -> Telling) {
        if finding.placed.is_empty() && finding.removed.is_empty() {
            return;
        }
        match &mut self.goal {
            Goal::Rate(harvest) => harvest.add(&finding),
            Goal::Teach(list) => {
                if let Some(index) = list.slot_for(&finding) {
                    list.put(index, &finding, telling());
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

impl Deduction {
    #[inline]
    pub(super) fn removing(technique: Technique, removed: CandidateSet) -> Deduction {
        let rating = technique.base_rating();
        Deduction { technique, rating, size: 0, placed: CandidateSet::EMPTY, removed }
    }

    #[inline]
    pub(super) fn placing(technique: Technique, candidate: Candidate) -> Deduction {
        Deduction::removing(technique, CandidateSet::EMPTY).and_placing(CandidateSet::of(candidate))
    }

    #[inline]
    pub(super) fn and_placing(self, placed: CandidateSet) -> Deduction {
        Deduction { placed, ..self }
    }

    /// Adds to the technique's rating in the table.
    #[inline]
    pub(super) fn harder_by(self, tenths: usize) -> Deduction {
        Deduction { rating: self.rating.plus(tenths), ..self }
    }

    #[inline]
    pub(super) fn rated(self, rating: Rating) -> Deduction {
        Deduction { rating, ..self }
    }

    #[inline]
    pub(super) fn sized(self, size: usize) -> Deduction {
        Deduction { size, ..self }
    }

    /// As its step would be rated.
    pub(super) fn rating(&self) -> Rating {
        if self.technique.rating().is_some() { self.rating } else { self.technique.effort() }
    }

    fn rank(&self) -> Rank {
        (self.rating, self.size, Reverse((self.placed.len(), self.removed.len())))
    }
}

enum Goal<'a> {
    Rate(&'a mut Harvest),
    Teach(List<'a>),
}

/// Lower is better.
type Rank = (Rating, usize, Reverse<(usize, usize)>);

struct List<'a> {
    technique: Option<Technique>,
    wanted: &'a dyn Fn(&Deduction) -> bool,
    listing: Listing,
    steps: Vec<Found>,
    /// In a list that is full, the place and rank of the step that a better one would push out.
    worst: Option<(usize, Rank)>,
    by_result: HashMap<[CandidateSet; 2], usize>,
}

struct Found {
    rank: Rank,
    /// What it places, and what it removes.
    result: [CandidateSet; 2],
    step: Step,
}

impl<'a> List<'a> {
    fn new(
        technique: Option<Technique>,
        listing: Listing,
        wanted: &'a dyn Fn(&Deduction) -> bool,
    ) -> List<'a> {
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
    fn fill(
        self,
        position: &Position,
        finder: Finder,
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
    fn slot_for(&mut self, finding: &Deduction) -> Option<usize> {
        if self.technique.is_some_and(|sought| sought != finding.technique)
            || !(self.wanted)(finding)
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

    fn put(&mut self, index: usize, finding: &Deduction, telling: Telling) {
        let step = Step::new(
            finding.technique,
            finding.rating(),
            [finding.placed, finding.removed],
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
