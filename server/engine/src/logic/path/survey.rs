//! Planning a path.
//!
//! Steps are gathered in rounds, many at a time, until one places a digit. Each knows which earlier
//! ones it rests on, so the digit with the shortest proof is chosen and all else is dropped.

use crate::logic::candidates::CandidateSet;
use crate::logic::search::{self, Listing};
use crate::logic::{Position, Rating, Step, Technique};
use crate::{Cancel, Cancelled};

/// How far, in tenths, a step may be rated above the hardest that could not be avoided.
const SLACK: usize = 3;
/// The most steps of one technique that a round takes.
const BREADTH: usize = 32;
/// A proof costs this for each step, and one for each part.
const STEP_COST: usize = 100;

/// A step of a plan.
pub(super) struct Planned {
    pub(super) step: Step,
    /// The eliminations that the plan counts on it for.
    pub(super) duty: CandidateSet,
    /// The candidates of the position in which it was found.
    pub(super) found_among: CandidateSet,
}

/// The rounds of steps from one position.
pub(super) struct Survey {
    position: Position,
    taken: Vec<Proof>,
    /// The rating of the hardest step that was the easiest one open.
    level: Rating,
    /// The place, in the order of hints, of the last technique that was the first to apply.
    reach: usize,
}

/// A step, and the places in [`Survey::taken`] of all that it rests on, in order.
struct Proof {
    planned: Planned,
    needs: Vec<usize>,
    cost: usize,
}

impl Survey {
    pub(super) fn new(position: &Position) -> Survey {
        let reach = position.techniques().partition_point(|technique| technique.is_direct());
        let level = position.techniques()[reach].effort();
        Survey { position: position.clone(), taken: Vec::new(), level, reach }
    }

    /// If logic runs out before a digit is placed, the plan is every step that was found.
    pub(super) fn plan(mut self, cancel: &Cancel) -> Result<Vec<Planned>, Cancelled> {
        loop {
            let steps = self.round(cancel)?;
            if steps.is_empty() {
                return Ok(self.taken.into_iter().map(|proof| proof.planned).collect());
            }
            let mut proofs: Vec<Proof> = steps.into_iter().map(|step| self.prove(step)).collect();
            proofs.sort_by_key(|proof| proof.cost);
            let places = |proof: &Proof| !proof.planned.step.placements.is_empty();
            if let Some(index) = proofs.iter().position(places) {
                return Ok(self.conclude(proofs.swap_remove(index)));
            }
            // An elimination is credited to its cheapest proof.
            for mut proof in proofs {
                let before = self.position.all();
                self.position.apply(&proof.planned.step);
                proof.planned.duty = before - self.position.all();
                self.taken.extend((!proof.planned.duty.is_empty()).then_some(proof));
            }
        }
    }

    /// The steps to take next: any that place a digit directly, or else those of every technique
    /// within reach.
    fn round(&mut self, cancel: &Cancel) -> Result<Vec<Step>, Cancelled> {
        let mut steps = Vec::new();
        let techniques = self.position.techniques();
        for &technique in techniques.iter().filter(|technique| technique.is_direct()) {
            steps.extend(search::steps(&self.position, technique, Listing::Few(BREADTH), cancel)?);
        }
        if !steps.is_empty() {
            return Ok(steps);
        }
        let mut easiest: Option<Rating> = None;
        for (place, &technique) in techniques.iter().enumerate() {
            if technique.is_direct() || !self.tries(place, easiest) {
                continue;
            }
            let found = search::steps(&self.position, technique, Listing::Few(BREADTH), cancel)?;
            if easiest.is_none() && !found.is_empty() {
                self.reach = self.reach.max(place);
            }
            easiest = found.iter().map(|step| step.rating).chain(easiest).min();
            steps.extend(found);
        }
        self.level = self.level.max(easiest.unwrap_or(self.level));
        steps.retain(|step| step.rating <= self.level.plus(SLACK));
        Ok(steps)
    }

    /// `easiest` is the lowest rating that the round has found so far.
    fn tries(&self, place: usize, easiest: Option<Rating>) -> bool {
        let [technique, reach] = [place, self.reach].map(|place| self.position.techniques()[place]);
        // These cost the most to search, and a forcing chain does the work of any of them.
        let is_slow = technique > Technique::Aic && technique <= Technique::Template;
        // On a variant these can take minutes, which a step that is already in hand need not wait.
        let is_deep =
            matches!(technique, Technique::DynamicForcingChainPlus | Technique::NestedForcingChain);
        match easiest {
            _ if is_slow && reach.is_last_resort() => false,
            _ if is_deep && !self.position.is_classic() && !self.taken.is_empty() => false,
            None => true,
            // Chains through rules are slow to find, and mostly restate what easier steps do.
            Some(_) if technique.is_last_resort() && !self.position.is_classic() => false,
            Some(easiest) if easiest > self.level && technique.effort() < easiest => true,
            Some(_) => place == self.reach || place < self.reach && !is_slow,
        }
    }

    fn prove(&self, step: Step) -> Proof {
        let mut needs = Vec::new();
        for (index, earlier) in self.taken.iter().enumerate() {
            if !(earlier.planned.duty & step.premises).is_empty() {
                needs.extend(earlier.needs.iter().copied().chain([index]));
            }
        }
        needs.sort_unstable();
        needs.dedup();
        let steps = needs.iter().map(|&index| &self.taken[index].planned.step).chain([&step]);
        let cost = steps.map(|step| STEP_COST + step.parts.len()).sum();
        let planned = Planned { step, duty: CandidateSet::EMPTY, found_among: self.position.all() };
        Proof { planned, needs, cost }
    }

    /// The steps of `goal`'s proof, each with only the duty that a later one relies on.
    fn conclude(self, goal: Proof) -> Vec<Planned> {
        let taken = self.taken.into_iter().enumerate();
        let needed = taken.filter(|(index, _)| goal.needs.contains(index));
        let mut plan: Vec<Planned> = needed.map(|(_, proof)| proof.planned).collect();
        let mut premises = goal.planned.step.premises;
        for planned in plan.iter_mut().rev() {
            planned.duty = planned.duty & premises;
            premises |= planned.step.premises;
        }
        plan.push(goal.planned);
        plan
    }
}
