//! Reading a trace backwards: which facts a conclusion rests on, and how many.

use super::net::{Claim, Net};
use super::trace::{Cause, Ending, Trace};
use crate::logic::geometry::{Geometry, Need, Slots};

/// A set of places in a trace's facts.
pub(super) struct Places<G: Geometry> {
    words: G::IdBits,
    /// No word from here on has a bit.
    end: usize,
}

impl<G: Geometry> Places<G> {
    #[inline]
    fn insert(&mut self, place: usize) {
        self.words.as_mut()[place / 64] |= 1 << (place % 64);
        self.end = self.end.max(place / 64 + 1);
    }

    #[inline]
    pub(super) fn pop_last(&mut self) -> Option<usize> {
        while self.words.as_mut()[self.end.checked_sub(1)?] == 0 {
            self.end -= 1;
        }
        let word = &mut self.words.as_mut()[self.end - 1];
        let bit = word.ilog2() as usize;
        *word ^= 1 << bit;
        Some((self.end - 1) * 64 + bit)
    }
}

impl<G: Geometry> Trace<G> {
    /// The claims that contradict each other; none without an ending.
    pub(super) fn ending_claims(&self, start: &Net<G>) -> Vec<Claim> {
        match self.ending {
            Some(Ending::Clash(id)) => vec![id.on(), id.off()],
            Some(Ending::Unmet(need)) => start.members(need).map(|id| id.off()).collect(),
            None => Vec::new(),
        }
    }

    /// The length of the contradiction as the scale counts it: each side's facts, then each lemma.
    pub(super) fn ending_length(&self, start: &Net<G>) -> usize {
        let sides = self.ending_claims(start).into_iter().map(|claim| self.length(start, claim));
        let lemmas = self.lemmas.iter().map(|lemma| lemma.trace.ending_length(&lemma.net));
        sides.chain(lemmas).sum()
    }

    pub(super) fn length(&self, start: &Net<G>, claim: Claim) -> usize {
        self.support(start, [claim]).count()
    }

    /// The places of `claims` and of all that they rest on, last first.
    pub(super) fn support<C: IntoIterator<Item = Claim>>(
        &self,
        start: &Net<G>,
        claims: C,
    ) -> impl Iterator<Item = usize> {
        let mut pending = self.places_of(claims);
        std::iter::from_fn(move || {
            let place = pending.pop_last()?;
            self.mark_causes(start, place, &mut pending);
            Some(place)
        })
    }

    /// The needs of which the contradiction uses that they have no other candidates.
    pub(super) fn needs_used(&self, start: &Net<G>) -> Vec<Need> {
        let mut needs = Vec::new();
        if let Some(Ending::Unmet(need)) = self.ending {
            needs.push(need);
        }
        needs.extend(self.needs_behind(start, self.ending_claims(start)));
        needs
    }

    /// The needs of which `claims` use that they have no other candidates.
    pub(super) fn needs_behind(&self, start: &Net<G>, claims: Vec<Claim>) -> Vec<Need> {
        let mut needs = Vec::new();
        for place in self.support(start, claims) {
            self.each_premise(start, place, |need, _| needs.push(need));
        }
        needs
    }

    pub(super) fn cause(&self, claim: Claim) -> Option<Cause> {
        self.place_of(claim).map(|place| self.facts[place].cause)
    }

    pub(super) fn places_of(&self, claims: impl IntoIterator<Item = Claim>) -> Places<G> {
        let mut places = Places { words: G::NO_IDS, end: 0 };
        claims
            .into_iter()
            .filter_map(|claim| self.place_of(claim))
            .for_each(|place| places.insert(place));
        places
    }

    #[inline]
    pub(super) fn mark_causes(&self, start: &Net<G>, place: usize, places: &mut Places<G>) {
        let mut mark = |claim| {
            if let Some(earlier) = self.place_of(claim) {
                places.insert(earlier);
            }
        };
        if let Cause::Rival(rival) = self.facts[place].cause {
            return mark(rival.on());
        }
        self.each_premise(start, place, |need, lost| {
            start.geo.ids(need, lost).for_each(|id| mark(id.off()))
        });
    }

    /// The needs behind a fact, each with candidates that it had to lose first.
    #[inline]
    fn each_premise(&self, start: &Net<G>, place: usize, mut visit: impl FnMut(Need, Slots)) {
        let premises = match self.facts[place].cause {
            Cause::Last(need) => {
                let own = start.geo.bit_in(self.facts[place].claim.id(), need);
                return visit(need, start[need] & !own);
            }
            Cause::Pattern(index) => self.patterns[usize::from(index)].premises(),
            Cause::Lemma(index) => &self.lemmas[usize::from(index)].premises,
            Cause::Ruling(index) => &self.rulings[usize::from(index)].premises,
            Cause::Assumed | Cause::Clue(_) | Cause::Rival(_) | Cause::Stall(_) => return,
        };
        premises.iter().for_each(|&(need, lost)| visit(need, lost));
    }
}
