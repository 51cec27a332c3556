//! Forcing chains: an assumption that ends in a contradiction, or cases that all end alike.

mod net;
mod parts;
mod patterns;
mod proof;
mod sweep;
mod tell;
mod trace;

use super::chains::length_bonus;
use crate::logic::candidates::CandidateSet;
use crate::logic::geometry::count;
use crate::logic::search::{Deduction, StepSearch};
use crate::logic::{Rating, Technique};
use net::{Claim, Id, Need, NeedKind, Net};
use trace::{Rules, Trace};

pub(in crate::logic) fn nishio(search: &mut StepSearch<'_>) {
    Survey::new(search, Technique::Nishio, Rules::OneDigit).contradictions(search);
}

/// Cell and region forcing chains.
pub(in crate::logic) fn multiple(search: &mut StepSearch<'_>) {
    Survey::new(search, Technique::CellForcingChain, Rules::Chains).cases(search);
}

pub(in crate::logic) fn dynamic(search: &mut StepSearch<'_>) {
    Survey::new(search, Technique::DynamicForcingChain, Rules::Dynamic).cases(search);
}

pub(in crate::logic) fn dynamic_plus(search: &mut StepSearch<'_>) {
    Survey::new(search, Technique::DynamicForcingChainPlus, Rules::Patterns).cases(search);
}

/// Deepens until something is found, which in a puzzle with one solution is sure to happen.
pub(in crate::logic) fn nested(search: &mut StepSearch<'_>) {
    /// The scale adds this for each of the first two levels.
    const PER_LEVEL: usize = 5;
    let mut survey = Survey::new(search, Technique::NestedForcingChain, Rules::Nested(0));
    let deepest = if search.position.is_unique() { u16::MAX } else { 2 };
    for level in 0..=deepest {
        if search.has_found() || search.is_cancelled() || survey.net.undecided().next().is_none() {
            return;
        }
        survey.rules = Rules::Nested(level);
        survey.rating = survey.technique.base_rating().plus(PER_LEVEL * usize::from(level.min(2)));
        survey.contradictions(search);
    }
}

/// Tries each candidate of a position under one set of rules.
struct Survey {
    technique: Technique,
    /// Before the length is added.
    rating: Rating,
    rules: Rules,
    net: Net,
}

impl Survey {
    fn new(search: &StepSearch<'_>, technique: Technique, rules: Rules) -> Survey {
        Survey { technique, rating: technique.base_rating(), rules, net: Net::new(search.position) }
    }

    fn contradictions(&self, search: &mut StepSearch<'_>) {
        let mut trace = Trace::new();
        for id in self.net.undecided() {
            if search.position.may_be_false(id.candidate()) {
                self.refute(search, &mut trace, id.on());
            }
            self.confirm(search, &mut trace, id);
        }
    }

    /// Besides contradictions, looks for needs whose candidates all have a consequence in common.
    fn cases(&self, search: &mut StepSearch<'_>) {
        let mut traces: Vec<Option<Trace>> = (0..Id::COUNT).map(|_| None).collect();
        let mut spare = Trace::new();
        for id in self.net.undecided() {
            self.refute(search, traces[id.index()].insert(Trace::new()), id.on());
            self.confirm(search, &mut spare, id);
        }
        let mut branches = Vec::new();
        for need in Need::all().filter(|&need| count(self.net[need]) > 1) {
            branches.clear();
            branches.extend(self.net.members(need).filter_map(|id| traces[id.index()].as_ref()));
            if branches.len() == count(self.net[need]) && !search.is_cancelled() {
                self.offer_common(search, need, &branches);
            }
        }
    }

    /// Tries whether `id` must be true.
    fn confirm(&self, search: &mut StepSearch<'_>, trace: &mut Trace, id: Id) {
        let applies = matches!(self.rules, Rules::OneDigit | Rules::Dynamic | Rules::Patterns);
        if applies && search.position.may_be_true(id.candidate()) {
            self.refute(search, trace, id.off());
        }
    }

    fn refute(&self, search: &mut StepSearch<'_>, trace: &mut Trace, assumption: Claim) {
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

    fn offer_common(&self, search: &mut StepSearch<'_>, need: Need, branches: &[&Trace]) {
        let technique = match (self.rules, need.kind()) {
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

    fn finding(&self, technique: Technique, outcome: Claim, length: usize) -> Deduction {
        let candidate = outcome.id().candidate();
        let finding = if outcome.is_on() {
            Deduction::placing(technique, candidate)
        } else {
            Deduction::removing(technique, CandidateSet::of(candidate))
        };
        finding.rated(self.rating.plus(length_bonus(length))).sized(length)
    }
}
