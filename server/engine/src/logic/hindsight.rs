//! Looking back on a position: what the way on was, and whether a few steps forced a digit.

use super::candidates::{ANY_DIGIT, CandidateSet};
use super::search::{self, Deduction, Listing};
use super::{Position, Step, Technique, Viewpoint, first_step, short_path};
use crate::variant::{Candidate, CellSet};
use crate::{Cancel, Cancelled};

/// How many steps may come before the one that places the digit.
pub const FEW_STEPS: usize = 4;
/// Where even the shortest way on is long, a proof may be this much longer.
const DETOUR: usize = 2;
/// The last technique that is rated below 7.5.
const HARDEST: Technique = Technique::Aic;
/// A proof is sought with the techniques up to each of these in turn, so that it is no harder
/// than it need be. Players look for patterns up to the last one even while singles are open.
const TIERS: [Technique; 4] = [
    Technique::NakedSingle,
    Technique::Claiming,
    Technique::HiddenTriple,
    Technique::HiddenRectangle,
];
/// The most steps of one technique that a round takes.
const BREADTH: usize = 32;
const SINGLES: [Technique; 3] =
    [Technique::FullHouse, Technique::HiddenSingle, Technique::NakedSingle];
/// Nested chains are left out, since they can take minutes to find.
const FORCING: [Technique; 5] = [
    Technique::Nishio,
    Technique::RuleForcingChain,
    Technique::CellForcingChain,
    Technique::RegionForcingChain,
    Technique::DynamicForcingChain,
];

/// What a hint would have led to.
#[derive(Clone, Debug)]
pub struct WayOn {
    /// The steps to the next digit. If those rated below 7.5 reach none, just a step that is open.
    pub steps: Vec<Step>,
    /// The hardest technique that was needed.
    pub technique: Technique,
    /// The digit that `steps` end in.
    pub placement: Option<Candidate>,
}

/// How a digit follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proof {
    pub hardest: Technique,
    /// With the one that places the digit.
    pub steps: usize,
}

pub fn way_on(
    position: &Position,
    viewpoint: Viewpoint,
    cancel: &Cancel,
) -> Result<WayOn, Cancelled> {
    let (mut trial, mut first) = (position.clone(), None);
    while let Some(step) = first_step(&trial, up_to(position, HARDEST), cancel)? {
        if !step.placements.is_empty() {
            let steps = short_path(position, viewpoint, cancel)?;
            let technique =
                steps.iter().map(|step| step.technique).max_by_key(|&it| position.rank(it));
            let placement = steps.last().and_then(|step| step.placements.first().copied());
            return Ok(WayOn { steps, technique: technique.unwrap_or(step.technique), placement });
        }
        trial.apply(&step);
        first.get_or_insert(step);
    }
    let chain = first_step(&trial, &FORCING, cancel)?;
    let technique =
        chain.as_ref().map_or(Technique::DynamicForcingChainPlus, |step| step.technique);
    Ok(WayOn { steps: first.or(chain).into_iter().collect(), technique, placement: None })
}

/// The first technique that places `digit` at once, singles before patterns.
pub fn direct_proof(
    position: &Position,
    digit: Candidate,
    cancel: &Cancel,
) -> Result<Option<Proof>, Cancelled> {
    let wanted = |found: &Deduction| found.placed[digit.digit].contains(digit.cell);
    let patterns =
        up_to(position, Technique::DirectHiddenTriple).iter().filter(|it| !SINGLES.contains(it));
    for &technique in SINGLES.iter().chain(patterns) {
        if search::best(position, technique, &wanted, cancel)?.is_some() {
            return Ok(Some(Proof { hardest: technique, steps: 1 }));
        }
    }
    Ok(None)
}

/// A short proof of `digit` by steps rated below 7.5, with the candidates that it removes.
///
/// `struck` holds what the player has taken out of the notes. A step that shows there has been
/// written down, so it does not count towards the limit.
pub fn prove(
    position: &Position,
    digit: Candidate,
    way_on: &WayOn,
    struck: &[Candidate],
    cancel: &Cancel,
) -> Result<Option<(Proof, Vec<Candidate>)>, Cancelled> {
    if let Some(proof) = direct_proof(position, digit, cancel)? {
        return Ok(Some((proof, Vec::new())));
    }
    if way_on.placement.is_none() {
        return Ok(None);
    }
    let is_within = position.rank(way_on.technique) <= position.rank(HARDEST);
    if way_on.placement == Some(digit) && is_within {
        let proof = Proof { hardest: way_on.technique, steps: way_on.steps.len() };
        let removed = way_on.steps.iter().flat_map(|step| step.eliminations.iter().copied());
        return Ok(Some((proof, removed.collect())));
    }
    let needed = Some(if is_within { way_on.technique } else { HARDEST })
        .filter(|&it| TIERS.iter().all(|&tier| position.rank(tier) < position.rank(it)));
    let mut tiers = TIERS.into_iter().chain(needed).peekable();
    while let Some(ceiling) = tiers.next() {
        let search = Search {
            position: position.clone(),
            digit,
            struck: struck.iter().copied().collect(),
            limit: FEW_STEPS.max(way_on.steps.len() - 1 + DETOUR),
            taken: Vec::new(),
        };
        if let Some(found) = search.run(ceiling, tiers.peek().is_none(), cancel)? {
            return Ok(Some(found));
        }
    }
    Ok(None)
}

fn up_to(position: &Position, last: Technique) -> &[Technique] {
    &position.techniques()[..=position.rank(last)]
}

/// Takes every step that stays within the limit, round by round, until the digit is a single.
struct Search {
    position: Position,
    digit: Candidate,
    struck: CandidateSet,
    limit: usize,
    taken: Vec<Taken>,
}

struct Taken {
    step: Step,
    /// The candidates that it was the first to remove.
    removed: CandidateSet,
    /// The places in [`Search::taken`] of all that it rests on.
    needs: Vec<usize>,
    cost: usize,
}

impl Search {
    /// With `looks_further`, one round also takes harder steps that bear on the digit directly.
    fn run(
        mut self,
        ceiling: Technique,
        looks_further: bool,
        cancel: &Cancel,
    ) -> Result<Option<(Proof, Vec<Candidate>)>, Cancelled> {
        let start = self.position.clone();
        loop {
            let patterns = up_to(&start, ceiling).iter().filter(|it| !it.is_direct());
            let mut steps = Vec::new();
            for &technique in SINGLES.iter().chain(patterns) {
                let listing = if SINGLES.contains(&technique) {
                    Listing::Quick
                } else {
                    Listing::Few(BREADTH)
                };
                steps.extend(search::steps(&self.position, technique, listing, cancel)?);
            }
            if !self.take(steps) {
                break;
            }
            if let Some(found) = self.conclusion(&start) {
                return Ok(Some(found));
            }
        }
        if !looks_further {
            return Ok(None);
        }
        (self.position, self.taken) = (start.clone(), Vec::new());
        for &technique in up_to(&start, HARDEST).iter().filter(|it| !it.is_direct()) {
            let rivals = self.rivals(&self.position).fold(CandidateSet::EMPTY, |a, (_, b)| a | b);
            let wanted = |found: &Deduction| !(found.removed & rivals).is_empty();
            let steps = search::some(&start, technique, BREADTH, &wanted, cancel)?;
            if self.take(steps)
                && let Some(found) = self.conclusion(&start)
            {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// Credits each elimination to its cheapest proof. Returns whether there was any.
    fn take(&mut self, steps: Vec<Step>) -> bool {
        let weigh = |step: Step| {
            let needs = self.needs(step.premises);
            let is_written = step.placements.is_empty()
                && step.eliminations.iter().any(|it| self.struck[it.digit].contains(it.cell));
            Taken { step, removed: CandidateSet::EMPTY, needs, cost: usize::from(!is_written) }
        };
        let total = |taken: &Taken| taken.cost + self.cost(&taken.needs);
        let mut steps: Vec<Taken> = steps.into_iter().map(weigh).collect();
        steps.retain(|it| total(it) <= self.limit && !it.step.placements.contains(&self.digit));
        steps.sort_by_cached_key(total);
        let count = self.taken.len();
        for mut taken in steps {
            let before = self.position.all();
            self.position.apply(&taken.step);
            taken.removed = before - self.position.all();
            self.taken.extend((!taken.removed.is_empty()).then_some(taken));
        }
        self.taken.len() > count
    }

    /// The candidates that keep the digit from being a single: in its cell, and in each house.
    fn rivals(&self, position: &Position) -> impl Iterator<Item = (Technique, CandidateSet)> {
        let Candidate { cell, digit } = self.digit;
        let houses = position.houses_of(cell).into_iter();
        let hidden = houses
            .map(move |house| (Technique::HiddenSingle, CandidateSet::of_digit(digit, house)));
        let naked = CandidateSet::product(ANY_DIGIT, CellSet::of(cell));
        let others = position.all() - CandidateSet::of(self.digit);
        hidden.chain([(Technique::NakedSingle, naked)]).map(move |(it, set)| (it, set & others))
    }

    /// The easiest proof within the limit, if the digit has become a single.
    fn conclusion(&self, start: &Position) -> Option<(Proof, Vec<Candidate>)> {
        let gone = self.rivals(start).filter(|&(_, set)| (set & self.position.all()).is_empty());
        let proofs = gone.map(|(single, rivals)| (single, self.needs(rivals)));
        let proofs = proofs.filter(|(_, needs)| self.cost(needs) <= self.limit);
        let proofs = proofs.map(|(single, needs)| {
            let steps = needs.iter().map(|&index| &self.taken[index].step);
            let hardest = steps
                .clone()
                .map(|step| step.technique)
                .fold(single, |a, b| std::cmp::max_by_key(a, b, |&it| start.rank(it)));
            let removed = steps.flat_map(|step| step.eliminations.iter().copied()).collect();
            (Proof { hardest, steps: needs.len() + 1 }, removed)
        });
        proofs.min_by_key(|(proof, _)| (proof.hardest, proof.steps))
    }

    fn needs(&self, premises: CandidateSet) -> Vec<usize> {
        let mut needs = Vec::new();
        for (index, earlier) in self.taken.iter().enumerate() {
            if !(earlier.removed & premises).is_empty() {
                needs.extend(earlier.needs.iter().copied().chain([index]));
            }
        }
        needs.sort_unstable();
        needs.dedup();
        needs
    }

    fn cost(&self, needs: &[usize]) -> usize {
        needs.iter().map(|&index| self.taken[index].cost).sum()
    }
}
