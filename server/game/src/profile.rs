//! How a player has met each technique, in one game or across many.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sudoku_engine::Technique;

use crate::{Review, Verdict};

/// The profile rests on this many of the latest wins.
pub const PROFILE_GAMES: u32 = 50;
/// A technique that is missed less often than once in this many needs no practice.
const RARE_MISS: u32 = 10;

/// Its JSON is part of the history's format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub games: u32,
    /// By the technique's id.
    skills: BTreeMap<String, Skill>,
}

/// What the player did when a technique was the way on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skill {
    pub found: u32,
    pub leapt: u32,
    pub asked: u32,
    pub erred: u32,
}

impl Skill {
    pub fn needed(self) -> u32 {
        self.found + self.missed()
    }

    pub fn missed(self) -> u32 {
        self.leapt + self.asked + self.erred
    }
}

impl Profile {
    /// Digits placed while a wrong one stood say nothing of a technique, and are left out.
    pub fn of(review: &Review) -> Profile {
        let mut profile = Profile { games: 1, ..Profile::default() };
        let is_direct = |technique| technique < Technique::Pointing;
        for made in review.moves.iter().filter(|made| made.was_sound) {
            let technique = match made.verdict {
                // Of several ways on that were about as hard, the one taken gets the credit.
                Verdict::Logic(proof)
                    if is_direct(proof.hardest) == is_direct(made.way_on.technique) =>
                {
                    proof.hardest
                }
                _ => made.way_on.technique,
            };
            let skill = profile.skills.entry(technique.id().to_owned()).or_default();
            match made.verdict {
                Verdict::Logic(_) => skill.found += 1,
                Verdict::Leap => skill.leapt += 1,
                Verdict::Helped(_) => skill.asked += 1,
                Verdict::Mistake => skill.erred += 1,
            }
        }
        profile
    }

    pub fn add(&mut self, other: &Profile) {
        self.games += other.games;
        for (id, more) in &other.skills {
            let skill = self.skills.entry(id.clone()).or_default();
            skill.found += more.found;
            skill.leapt += more.leapt;
            skill.asked += more.asked;
            skill.erred += more.erred;
        }
    }

    /// Easiest first.
    pub fn skills(&self) -> impl DoubleEndedIterator<Item = (Technique, Skill)> {
        Technique::ALL.iter().filter_map(|&it| Some((it, *self.skills.get(it.id())?)))
    }

    /// The technique with the most misses, each weighed by the share that they are of its
    /// chances. Of equals, the easiest.
    pub fn weakest(&self) -> Option<(Technique, Skill)> {
        let weight = |skill: &Skill| f64::from(skill.missed()).powi(2) / f64::from(skill.needed());
        let weak = self.skills().filter(|(_, it)| it.missed() * RARE_MISS >= it.needed());
        weak.rev().max_by(|(_, a), (_, b)| weight(a).total_cmp(&weight(b)))
    }

    /// The first technique beyond singles that has not come up yet.
    pub fn first_unmet(&self) -> Option<Technique> {
        let beyond_singles = Technique::ALL.iter().filter(|&&it| it >= Technique::Pointing);
        beyond_singles.copied().find(|technique| !self.skills.contains_key(technique.id()))
    }
}
