//! Following one assumption to its consequences, and remembering the cause of each.

use super::net::{Claim, Net};
use super::patterns::{self, Basic};
use super::rulings::Ruling;
use super::sweep;
use crate::Cancel;
use crate::logic::geometry::{Geometry, Id, Need, Slots, count};

/// What may be concluded along the way. Each includes those before it, but for `OneDigit`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rules {
    /// Singles in houses, of the assumed digit alone.
    OneDigit,
    /// Only links that were there before the assumption.
    Chains,
    /// Also, that chains which strike every candidate of a need are a contradiction.
    Forks,
    /// Every single that appears.
    Dynamic,
    /// Also what a variant's rules then rule out.
    Clues,
    /// Also locked candidates, pairs and X-Wings.
    Patterns,
    /// Also refuting a second assumption, by rules that grow with the number.
    Nested(u16),
}

pub(super) struct Trace<G: Geometry> {
    /// The assumption, then its consequences, each after its causes.
    pub(super) facts: Vec<Fact>,
    /// For each claim, one more than its place in `facts`, or 0.
    places: Box<[u16]>,
    pub(super) ending: Option<Ending>,
    pub(super) patterns: Vec<Basic>,
    /// The net each time that nested chains were called on.
    stalls: Vec<Net<G>>,
    pub(super) lemmas: Vec<Lemma<G>>,
    pub(super) rulings: Vec<Ruling>,
}

#[derive(Clone, Copy)]
pub(super) struct Fact {
    pub(super) claim: Claim,
    pub(super) cause: Cause,
}

#[derive(Clone, Copy)]
pub(super) enum Cause {
    Assumed,
    /// False, because this rival is true.
    Rival(Id),
    /// True, as the need's last candidate.
    Last(Need),
    Pattern(u16),
    /// False, by a nested chain at this stall. It becomes a lemma if the ending rests on it.
    Stall(u16),
    Lemma(u16),
    /// False, by the clue with this index. It becomes a ruling if the ending rests on it.
    Clue(u16),
    Ruling(u16),
}

/// A contradiction.
#[derive(Clone, Copy)]
pub(super) enum Ending {
    /// Both true and false.
    Clash(Id),
    Unmet(Need),
}

/// A nested chain.
pub(super) struct Lemma<G: Geometry> {
    pub(super) net: Net<G>,
    pub(super) trace: Trace<G>,
    /// The needs that it uses, and the candidates that they must have lost.
    pub(super) premises: Vec<(Need, Slots)>,
}

impl Rules {
    fn inner(self) -> Option<Rules> {
        let Rules::Nested(level) = self else { return None };
        let plain = [Rules::Chains, Rules::Forks, Rules::Dynamic, Rules::Patterns];
        Some(plain.get(usize::from(level)).copied().unwrap_or_else(|| Rules::Nested(level - 4)))
    }
}

impl<G: Geometry> Trace<G> {
    pub(super) fn new(geo: &G) -> Trace<G> {
        Trace {
            facts: Vec::with_capacity(64),
            places: vec![0; 2 * geo.id_count()].into(),
            ending: None,
            patterns: Vec::new(),
            stalls: Vec::new(),
            lemmas: Vec::new(),
            rulings: Vec::new(),
        }
    }

    /// Follows `assumption` until a contradiction, or until nothing more follows.
    pub(super) fn run(&mut self, start: &Net<G>, rules: Rules, assumption: Claim, cancel: &Cancel) {
        self.facts.drain(..).for_each(|fact| self.places[fact.claim.index()] = 0);
        self.patterns.clear();
        self.stalls.clear();
        self.lemmas.clear();
        self.rulings.clear();
        self.ending = self.follow(start, rules, assumption, cancel).err();
        let asks_clues = start.geo.shaped().is_some() && rules >= Rules::Clues;
        if self.ending.is_some() && (asks_clues || rules.inner().is_some()) {
            self.prove(start, rules, cancel);
        }
    }

    #[inline]
    pub(super) fn place_of(&self, claim: Claim) -> Option<usize> {
        usize::from(self.places[claim.index()]).checked_sub(1)
    }

    fn follow(
        &mut self,
        start: &Net<G>,
        rules: Rules,
        assumption: Claim,
        cancel: &Cancel,
    ) -> Result<(), Ending> {
        let mut net = start.clone();
        self.add(assumption, Cause::Assumed)?;
        if assumption.is_on() {
            self.strike_rivals(&net, rules, assumption.id())?;
        }
        let (mut next, mut matched, mut asked) = (0, 0, [0; 2]);
        loop {
            while let Some(&Fact { claim, .. }) = self.facts.get(next) {
                next += 1;
                if !claim.is_on() {
                    self.remove(start, &mut net, rules, claim.id())?;
                }
            }
            if start.geo.shaped().is_some() && rules >= Rules::Clues {
                for (since, derived) in asked.iter_mut().zip([false, true]) {
                    if next == self.facts.len() {
                        self.add_rulings(&net, std::mem::replace(since, next), derived)?;
                    }
                }
            }
            if rules >= Rules::Patterns && next == self.facts.len() {
                self.add_patterns(start, &net, matched)?;
                matched = next;
            }
            if let Some(inner) = rules.inner().filter(|_| next == self.facts.len()) {
                self.add_refuted(&net, inner, cancel)?;
            }
            if next == self.facts.len() {
                return Ok(());
            }
        }
    }

    #[inline]
    pub(super) fn add(&mut self, claim: Claim, cause: Cause) -> Result<(), Ending> {
        if self.places[claim.index()] == 0 {
            self.facts.push(Fact { claim, cause });
            self.places[claim.index()] = self.facts.len() as u16;
            if self.places[claim.opposite().index()] != 0 {
                return Err(Ending::Clash(claim.id()));
            }
        }
        Ok(())
    }

    #[inline]
    fn strike_rivals(&mut self, net: &Net<G>, rules: Rules, id: Id) -> Result<(), Ending> {
        for &(need, own) in &net.geo.needs(id)[usize::from(rules == Rules::OneDigit)..] {
            for rival in net.geo.ids(need, net[need] & !own) {
                self.add(rival.off(), Cause::Rival(id))?;
            }
        }
        if let Some(geo) = net.geo.shaped() {
            for &rival in geo.rivals_by_rule(id).iter().filter(|&&rival| net.has(rival)) {
                self.add(rival.off(), Cause::Rival(id))?;
            }
        }
        Ok(())
    }

    #[inline]
    fn remove(
        &mut self,
        start: &Net<G>,
        net: &mut Net<G>,
        rules: Rules,
        id: Id,
    ) -> Result<(), Ending> {
        let known = self.facts.len();
        let is_static = matches!(rules, Rules::Chains | Rules::Forks);
        for &(need, own) in &start.geo.needs(id)[usize::from(rules == Rules::OneDigit)..] {
            let left = net[need] & !own;
            net[need] = left;
            if left & left.wrapping_sub(1) != 0 {
                continue;
            }
            if left == 0 && rules == Rules::Forks {
                return Err(Ending::Unmet(need));
            }
            if left != 0 && (!is_static || count(start[need]) == 2) {
                self.add(
                    start.geo.servers(need)[left.trailing_zeros() as usize].on(),
                    Cause::Last(need),
                )?;
            }
        }
        (known..self.facts.len())
            .try_for_each(|index| self.strike_rivals(net, rules, self.facts[index].claim.id()))
    }

    /// Looks for patterns in the needs that lost a candidate from the fact `since` on.
    fn add_patterns(&mut self, start: &Net<G>, net: &Net<G>, since: usize) -> Result<(), Ending> {
        let known = self.patterns.len();
        let lost = self.facts[since..].iter().filter(|fact| !fact.claim.is_on());
        patterns::find(start, net, lost.map(|fact| fact.claim.id()), &mut self.patterns);
        for index in known..self.patterns.len() {
            for victim in self.patterns[index].victims(&start.geo) {
                self.add(victim.off(), Cause::Pattern(index as u16))?;
            }
        }
        Ok(())
    }

    fn add_refuted(&mut self, net: &Net<G>, inner: Rules, cancel: &Cancel) -> Result<(), Ending> {
        if cancel.check().is_err() {
            return Ok(());
        }
        let refuted = if inner <= Rules::Dynamic {
            sweep::refuted(net, inner)
        } else {
            let mut trace = Trace::new(&net.geo);
            let fails = |id: &Id| {
                trace.run(net, inner, id.on(), cancel);
                trace.ending.is_some()
            };
            net.undecided().filter(fails).collect()
        };
        let cause = Cause::Stall(self.stalls.len() as u16);
        self.stalls.push(net.clone());
        refuted.into_iter().try_for_each(|id| self.add(id.off(), cause))
    }

    /// Works out the nested chains and rulings that the ending rests on. Most that were found are not needed.
    fn prove(&mut self, start: &Net<G>, rules: Rules, cancel: &Cancel) {
        let mut pending = self.places_of(self.ending_claims(start));
        while let Some(place) = pending.pop_last() {
            let fact = self.facts[place];
            if let Cause::Clue(clue) = fact.cause
                && let Some(ruling) = self.ruling(start, place, usize::from(clue))
            {
                self.facts[place].cause = Cause::Ruling(self.rulings.len() as u16);
                self.rulings.push(ruling);
            } else if let (Cause::Stall(stall), Some(inner)) = (fact.cause, rules.inner()) {
                let (net, mut trace) =
                    (self.stalls[usize::from(stall)].clone(), Trace::new(&start.geo));
                trace.run(&net, inner, fact.claim.opposite(), cancel);
                debug_assert!(trace.ending.is_some() || cancel.check().is_err());
                let used = trace.needs_used(&net);
                let premises =
                    used.into_iter().map(|need| (need, start[need] & !net[need])).collect();
                self.facts[place].cause = Cause::Lemma(self.lemmas.len() as u16);
                self.lemmas.push(Lemma { net, trace, premises });
            }
            self.mark_causes(start, place, &mut pending);
        }
    }
}
