//! Forcing chains: an assumption that ends in a contradiction, or cases that all end alike.

mod net;
mod parts;
mod patterns;
mod proof;
mod rulings;
mod sweep;
mod tell;
mod trace;

use super::chains::length_bonus;
use crate::logic::geometry::{Geometry, Id, Need, NeedKind, count};
use crate::logic::search::{Deduction, StepSearch};
use crate::logic::{Rating, Technique};
use net::{Claim, Net};
use trace::{Rules, Trace};

pub(in crate::logic) fn nishio<G: Geometry>(search: &mut StepSearch<'_, G>) {
    Survey::new(search, Technique::Nishio, Rules::OneDigit).contradictions(search);
}

/// Cell and region forcing chains.
pub(in crate::logic) fn multiple<G: Geometry>(search: &mut StepSearch<'_, G>) {
    Survey::new(search, Technique::CellForcingChain, Rules::Chains).cases(search);
}

pub(in crate::logic) fn dynamic<G: Geometry>(search: &mut StepSearch<'_, G>) {
    Survey::new(search, Technique::DynamicForcingChain, Rules::Dynamic).cases(search);
}

pub(in crate::logic) fn through_rules<G: Geometry>(search: &mut StepSearch<'_, G>) {
    if has_clues(search) {
        Survey::new(search, Technique::RuleForcingChain, Rules::Clues).contradictions(search);
    }
}

pub(in crate::logic) fn dynamic_plus<G: Geometry>(search: &mut StepSearch<'_, G>) {
    let survey = Survey::new(search, Technique::DynamicForcingChainPlus, Rules::Patterns);
    // A clue's reasons are worked out only for a chain that ends in a contradiction.
    if has_clues(search) { survey.contradictions(search) } else { survey.cases(search) }
}

/// Deepens until something is found, which in a classic puzzle with one solution is sure to happen.
/// On any other, a deeper search could take hours.
pub(in crate::logic) fn nested<G: Geometry>(search: &mut StepSearch<'_, G>) {
    /// The scale adds this for each of the first two levels.
    const PER_LEVEL: usize = 5;
    let mut survey = Survey::new(search, Technique::NestedForcingChain, Rules::Nested(0));
    if has_clues(search) {
        // The levels before this one have nested chains that see no clue.
        survey.rules = Rules::Nested(3);
        survey.rating = survey.rating.plus(2 * PER_LEVEL);
        return survey.some_contradictions(search);
    }
    let deepest = if search.position.geo.shaped().is_none() && search.position.solution().is_some()
    {
        u16::MAX
    } else {
        2
    };
    for level in 0..=deepest {
        if search.has_found() || search.is_cancelled() || survey.net.undecided().next().is_none() {
            return;
        }
        survey.rules = Rules::Nested(level);
        survey.rating = survey.technique.base_rating().plus(PER_LEVEL * usize::from(level.min(2)));
        survey.contradictions(search);
    }
}

fn has_clues<G: Geometry>(search: &StepSearch<'_, G>) -> bool {
    search.position.geo.shaped().is_some_and(|geo| !geo.clues().is_empty())
}

/// Tries each candidate of a position under one set of rules.
struct Survey<G: Geometry> {
    technique: Technique,
    /// Before the length is added.
    rating: Rating,
    rules: Rules,
    net: Net<G>,
}

impl<G: Geometry> Survey<G> {
    fn new(search: &StepSearch<'_, G>, technique: Technique, rules: Rules) -> Self {
        Survey { technique, rating: technique.base_rating(), rules, net: Net::new(search.position) }
    }

    fn contradictions(&self, search: &mut StepSearch<'_, G>) {
        let mut trace = Trace::new(&self.net.geo);
        for id in self.net.undecided() {
            if search.position.may_be_false(self.net.geo.candidate(id)) {
                self.refute(search, &mut trace, id.on());
            }
            self.confirm(search, &mut trace, id);
        }
    }

    /// Stops at the first, and gives up after a while. Cells with few candidates are tried first.
    fn some_contradictions(&self, search: &mut StepSearch<'_, G>) {
        const TRIES: usize = 100;
        let (position, geo) = (search.position, &self.net.geo);
        let mut ids: Vec<Id> =
            self.net.undecided().filter(|&id| position.may_be_false(geo.candidate(id))).collect();
        ids.sort_by_key(|&id| position.candidates(geo.candidate(id).cell).len());
        let mut trace = Trace::new(geo);
        for id in ids.into_iter().take(TRIES) {
            if !search.has_found() {
                self.refute(search, &mut trace, id.on());
            }
        }
    }

    /// Besides contradictions, looks for needs whose candidates all have a consequence in common.
    fn cases(&self, search: &mut StepSearch<'_, G>) {
        let mut traces: Vec<Option<Trace<G>>> =
            (0..self.net.geo.id_count()).map(|_| None).collect();
        let mut spare = Trace::new(&self.net.geo);
        for id in self.net.undecided() {
            self.refute(search, traces[id.index()].insert(Trace::new(&self.net.geo)), id.on());
            self.confirm(search, &mut spare, id);
        }
        let mut branches = Vec::new();
        for need in self.net.needs().filter(|&need| count(self.net[need]) > 1) {
            branches.clear();
            branches.extend(self.net.members(need).filter_map(|id| traces[id.index()].as_ref()));
            if branches.len() == count(self.net[need]) && !search.is_cancelled() {
                self.offer_common(search, need, &branches);
            }
        }
    }

    /// Tries whether `id` must be true.
    fn confirm(&self, search: &mut StepSearch<'_, G>, trace: &mut Trace<G>, id: Id) {
        let applies =
            matches!(self.rules, Rules::OneDigit | Rules::Dynamic | Rules::Clues | Rules::Patterns);
        if applies && search.position.may_be_true(self.net.geo.candidate(id)) {
            self.refute(search, trace, id.off());
        }
    }

    fn refute(&self, search: &mut StepSearch<'_, G>, trace: &mut Trace<G>, assumption: Claim) {
        if search.is_cancelled() {
            return;
        }
        trace.run(&self.net, self.rules, assumption, search.cancel);
        if trace.ending.is_some() && self.rules != Rules::Chains {
            let length = trace.ending_length(&self.net);
            let finding = self.finding(self.technique, assumption.opposite(), length);
            search.offer(finding, || tell::contradiction(&self.net, trace));
        }
    }

    fn offer_common(&self, search: &mut StepSearch<'_, G>, need: Need, branches: &[&Trace<G>]) {
        let technique = match (self.rules, self.net.geo.need_kind(need)) {
            (Rules::Chains, NeedKind::House(..)) => Technique::RegionForcingChain,
            _ => self.technique,
        };
        let Some(shortest) = branches.iter().min_by_key(|trace| trace.facts.len()) else { return };
        for outcome in shortest.facts.iter().map(|fact| fact.claim) {
            if !branches.iter().all(|trace| trace.place_of(outcome).is_some()) {
                continue;
            }
            let mut lengths = branches.iter().map(|trace| trace.length(&self.net, outcome));
            let length = lengths.try_fold(0, |sum, length| {
                Some(sum + length)
                    .filter(|&sum| search.admits(self.rating.plus(length_bonus(sum)), sum))
            });
            if let Some(length) = length {
                search.offer(self.finding(technique, outcome, length), || {
                    tell::cases(&self.net, need, branches.iter().copied(), outcome)
                });
            }
        }
    }

    fn finding(&self, technique: Technique, outcome: Claim, length: usize) -> Deduction<G::Cells> {
        let candidate = self.net.geo.candidate(outcome.id());
        let finding = if outcome.is_on() {
            Deduction::placing(technique, candidate)
        } else {
            Deduction::removing(technique, [candidate].into_iter().collect())
        };
        finding.rated(self.rating.plus(length_bonus(length))).sized(length)
    }
}
