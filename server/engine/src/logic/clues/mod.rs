//! A variant's rules as a person takes them: one clue at a time, and what several add up to.
//!
//! That digits differ needs no clue: the geometry's peers say it.

mod innies;
mod leftovers;
mod names;
mod total;

use std::sync::Arc;

pub(super) use names::{equation, name as rule_name};
pub(super) use total::Total;

use super::Technique;
use crate::DigitSet;
use crate::variant::constraint::{Pair, Predicate, Relation};
use crate::variant::{Cell, CellSet, House, Rule, Size, Variant};

/// A chain refers to a clue by a number of this size. Logic does without any further clues.
const MAX_CLUES: usize = u16::MAX as usize;

/// Some cells, and a test that their digits must pass.
pub(super) struct Clue {
    /// A cell may occur twice.
    pub(super) cells: Vec<Cell>,
    pub(super) set: CellSet,
    pub(super) test: Test,
    pub(super) origin: Origin,
}

pub(super) enum Test {
    Limit(DigitSet),
    Pair(Relation),
    /// Each digit is at least this much above the one before.
    Rising(i32),
    Total(Total),
    Line(Arc<dyn Predicate>, Size),
    /// This many first cells hold the same digits as the rest.
    Alike(usize),
}

pub(super) enum Origin {
    /// The index of the rule.
    Rule(usize),
    /// The sum of some houses, less the sums that these rules give.
    Innies {
        houses: Vec<House>,
        rules: Vec<usize>,
    },
    Leftovers {
        lines: Vec<House>,
        regions: Vec<House>,
    },
}

/// Those that rules state, and then those that follow from them.
pub(super) fn of(variant: &Variant) -> Vec<Clue> {
    let (all, rules) = (variant.constraints(), variant.rules());
    let mut clues = Vec::new();
    let mut add = |rule, cells, test| clues.push(Clue::new(cells, test, Origin::Rule(rule)));
    for (index, rule) in rules.iter().enumerate() {
        if let Some(step) = rise(rule) {
            add(index, rule.cells().to_vec(), Test::Rising(step));
        }
    }
    for limit in all.limits.iter().filter(|limit| rise(&rules[limit.rule]).is_none()) {
        add(limit.rule, vec![limit.cell], Test::Limit(limit.digits));
    }
    for pair in all.pairs.iter().filter(|pair| rise(&rules[pair.rule]).is_none()) {
        add(pair.rule, pair.cells.to_vec(), Test::Pair(relation(variant, pair)));
    }
    for sum in &all.sums {
        let (cells, total) = Total::new(variant, &sum.terms, sum.total);
        add(sum.rule, cells, Test::Total(total));
    }
    for line in &all.lines {
        add(line.rule, line.cells.clone(), Test::Line(line.predicate.clone(), variant.size()));
    }
    clues.extend(innies::of(variant));
    clues.extend(leftovers::of(variant));
    clues.truncate(MAX_CLUES);
    clues
}

impl Clue {
    fn new(cells: Vec<Cell>, test: Test, origin: Origin) -> Clue {
        Clue { set: cells.iter().copied().collect(), cells, test, origin }
    }

    pub(super) fn is_derived(&self) -> bool {
        !matches!(self.origin, Origin::Rule(_))
    }

    /// What pruning by this clue alone is called.
    pub(super) fn technique(&self) -> Technique {
        match (&self.origin, &self.test) {
            (Origin::Innies { .. }, _) => Technique::InniesAndOuties,
            (Origin::Leftovers { .. }, _) => Technique::Leftovers,
            (_, Test::Rising(_)) => Technique::ThermoBounds,
            (_, Test::Total(total)) if total.is_cage() => Technique::CageCombination,
            (_, Test::Total(_)) => Technique::SumBounds,
            _ => Technique::RulePruning,
        }
    }

    /// Removes the digits that cannot be used, and is false if nothing can. `digits` has the options
    /// of each of its cells. It may miss some, but no breach of a rule by cells with one digit each.
    pub(super) fn narrow(&self, digits: &mut [DigitSet]) -> bool {
        if digits.contains(&DigitSet::EMPTY) {
            return false;
        }
        match &self.test {
            Test::Limit(allowed) => digits[0] &= *allowed,
            Test::Pair(relation) => {
                digits[0] &= relation.firsts(digits[1]);
                digits[1] &= relation.seconds(digits[0]);
            }
            Test::Rising(step) => {
                for at in 1..digits.len() {
                    digits[at] &= DigitSet::range(digits[at - 1].low() + step, i32::MAX);
                }
                for at in (1..digits.len()).rev() {
                    digits[at - 1] &= DigitSet::range(1, digits[at].high() - step);
                }
            }
            Test::Total(total) => return total.narrow(digits),
            Test::Line(predicate, size) => {
                if !predicate.prune(digits, *size) {
                    return false;
                }
            }
            Test::Alike(count) => {
                let common = union(&digits[..*count]) & union(&digits[*count..]);
                digits.iter_mut().for_each(|own| *own &= common);
            }
        }
        !digits.contains(&DigitSet::EMPTY)
    }
}

pub(super) fn union(sets: &[DigitSet]) -> DigitSet {
    sets.iter().fold(DigitSet::EMPTY, |all, &set| all | set)
}

/// A thermometer is read as a whole, and not pair by pair.
fn rise(rule: &Rule) -> Option<i32> {
    match rule.name() {
        "thermo" => Some(1),
        "slow-thermo" => Some(0),
        _ => None,
    }
}

/// The pair's own relation, without the twins if its cells see each other.
fn relation(variant: &Variant, pair: &Pair) -> Relation {
    let ([first, second], size) = (pair.cells, variant.size());
    if pair.relation.twins().is_empty() || !variant.peers(first).contains(second) {
        return pair.relation;
    }
    let digit = |value: i32| size.digit(value as usize);
    Relation::new(size, |a, b| {
        a != b && digit(a).zip(digit(b)).is_some_and(|(a, b)| pair.relation.allows(a, b))
    })
}
