//! Trying every assumption at once. Each has one bit, its lane, in a word that says where a
//! candidate is true and in another that says where it is false. No causes are kept.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use super::net::Net;
use super::trace::Rules;
use crate::logic::geometry::{Geometry, Id, count};
use crate::variant::MAX_SIZE;

/// Candidates whose truth leads to a contradiction under `rules`, which go up to
/// [`Rules::Dynamic`]. Unless a rule keeps digits apart, it is empty only if there are none;
/// slow contradictions yield to quick ones.
pub(super) fn refuted<G: Geometry>(net: &Net<G>, rules: Rules) -> Vec<Id> {
    let ids: Vec<Id> = net.undecided().collect();
    let mut numbers = vec![u16::MAX; net.geo.id_count()];
    ids.iter().zip(0..).for_each(|(id, number)| numbers[id.index()] = number);
    // Needs of one size are kept together, so that their loops are unrolled and predictable.
    let mut by_size: [Vec<u16>; MAX_SIZE + 1] = Default::default();
    for need in net.needs().filter(|&need| count(net[need]) > 1) {
        let members = net.members(need).map(|id| numbers[id.index()]);
        if members.clone().all(|number| number != u16::MAX) {
            by_size[count(net[need])].extend(members);
        }
    }
    let mut found = Vec::new();
    for (chunk, assumed) in ids.chunks(Lanes::COUNT).enumerate() {
        let mut sweep =
            Sweep { states: vec![SweepState::default(); ids.len()], ..Sweep::default() };
        for lane in 0..assumed.len() {
            sweep.states[chunk * Lanes::COUNT + lane].on = Lanes::of(lane);
        }
        loop {
            sweep.changed = Lanes::default();
            sweep.pass(&by_size, rules);
            if sweep.changed.is_empty() || !sweep.dead.is_empty() {
                break;
            }
        }
        found.extend(
            assumed.iter().enumerate().filter(|&(lane, _)| sweep.dead.has(lane)).map(|(_, &id)| id),
        );
    }
    found
}

#[derive(Default)]
struct Sweep {
    states: Vec<SweepState>,
    dead: Lanes,
    changed: Lanes,
}

#[derive(Clone, Copy, Default)]
struct SweepState {
    on: Lanes,
    off: Lanes,
}

impl Sweep {
    fn pass(&mut self, by_size: &[Vec<u16>; MAX_SIZE + 1], rules: Rules) {
        let (singles, unmet) = (rules == Rules::Dynamic, rules >= Rules::Forks);
        by_size[2].chunks_exact(2).for_each(|need| self.settle(need, true, true));
        by_size[3].chunks_exact(3).for_each(|need| self.settle(need, singles, unmet));
        by_size[4].chunks_exact(4).for_each(|need| self.settle(need, singles, unmet));
        for (size, needs) in
            by_size.iter().enumerate().skip(5).filter(|(_, needs)| !needs.is_empty())
        {
            needs.chunks_exact(size).for_each(|need| self.settle(need, singles, unmet));
        }
    }

    /// Applies one need in every lane.
    #[inline(always)]
    fn settle(&mut self, members: &[u16], singles: bool, unmet: bool) {
        let [mut on, mut two_on, mut left, mut two_left] = [Lanes::default(); 4];
        for &member in members {
            let state = self.states[usize::from(member)];
            two_on |= on & state.on;
            on |= state.on;
            two_left |= left & !state.off;
            left |= !state.off;
        }
        self.dead |= if unmet { two_on | !left } else { two_on };
        let forced = if singles { !two_left & !on } else { Lanes::default() };
        // Nothing changes unless a true member still has a rival, or a last one is not yet true.
        self.changed |= (on & two_left) | forced;
        for &member in members {
            let state = &mut self.states[usize::from(member)];
            state.off |= on & !state.on;
            state.on |= forced & !state.off;
        }
    }
}

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Lanes([u64; 4]);

impl Lanes {
    const COUNT: usize = 256;

    fn of(lane: usize) -> Lanes {
        let mut lanes = Lanes::default();
        lanes.0[lane / 64] = 1 << (lane % 64);
        lanes
    }

    fn has(self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 == 1
    }

    fn is_empty(self) -> bool {
        self.0 == [0; 4]
    }
}

impl BitAnd for Lanes {
    type Output = Lanes;

    #[inline(always)]
    fn bitand(self, other: Lanes) -> Lanes {
        Lanes(std::array::from_fn(|index| self.0[index] & other.0[index]))
    }
}

impl BitOr for Lanes {
    type Output = Lanes;

    #[inline(always)]
    fn bitor(self, other: Lanes) -> Lanes {
        Lanes(std::array::from_fn(|index| self.0[index] | other.0[index]))
    }
}

impl BitOrAssign for Lanes {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Lanes) {
        *self = *self | other;
    }
}

impl Not for Lanes {
    type Output = Lanes;

    #[inline(always)]
    fn not(self) -> Lanes {
        Lanes(self.0.map(|word| !word))
    }
}

#[cfg(test)]
mod tests {
    use super::super::trace::Trace;
    use super::*;
    use crate::Cancel;
    use crate::logic::{Technique, practice};

    #[test]
    fn a_sweep_agrees_with_traces() {
        let examples = Technique::ALL.iter().flat_map(|&technique| practice::examples(technique));
        for net in examples.map(|example| Net::new(example.position.classic_board())) {
            let mut trace = Trace::new(&net.geo);
            // A single that has not been placed is beyond a sweep, and no stall has one.
            if net.needs().any(|need| count(net[need]) == 1) {
                continue;
            }
            for rules in [Rules::Chains, Rules::Forks, Rules::Dynamic] {
                let fails = |id: &Id| {
                    trace.run(&net, rules, id.on(), &Cancel::NEVER);
                    trace.ending.is_some()
                };
                let traced: Vec<Id> = net.undecided().filter(fails).collect();
                let swept = refuted(&net, rules);
                assert!(swept.iter().all(|id| traced.contains(id)));
                assert_eq!(swept.is_empty(), traced.is_empty());
            }
        }
    }
}
