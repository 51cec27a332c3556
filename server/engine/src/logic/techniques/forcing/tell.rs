//! Forcing chains in words and links.

use super::net::{Claim, Id, Need, NeedKind, Net};
use super::parts;
use super::trace::{Cause, Ending, Trace};
use crate::logic::candidates::CandidateSet;
use crate::logic::telling::{Draw, Telling};
use crate::logic::{Role, words};
use crate::{Candidate, CellSet, DigitSet, House};

pub(super) fn contradiction(start: &Net, trace: &Trace) -> Telling {
    let claims = trace.ending_claims(start);
    let telling = Telling::new(refutation(start, trace))
        .supposing()
        .label(Role::Pattern, "a pattern that this leaves")
        .notation(format!("{} -> contradiction", notation(start, trace, claims.clone())))
        .parts(parts::contradiction(start, trace));
    draw(rest_on(telling, trace.needs_used(start)), start, trace, claims)
}

/// Every candidate of `need` leads to `outcome`.
pub(super) fn cases<'a>(
    start: &Net,
    need: Need,
    traces: impl Iterator<Item = &'a Trace> + Clone,
    outcome: Claim,
) -> Telling {
    let options = start.members(need).map(Id::candidate);
    let (opening, house) = match need.kind() {
        NeedKind::Cell(cell) => (
            format!("{cell} is {}.", words::or(options.map(|c| c.digit))),
            House::of_box(cell.box_index()),
        ),
        NeedKind::House(house, digit) => {
            (format!("In {house}, {digit} goes in {}.", words::or(options.map(|c| c.cell))), house)
        }
    };
    let branches = traces.clone().map(|trace| {
        let mut steps = consequences(start, trace, vec![outcome]);
        if matches!(trace.cause(outcome), Some(Cause::Rival(_) | Cause::Assumed)) {
            steps.push(outcome.to_string());
        }
        format!(" If {}, then {}.", trace.facts[0].claim, steps.join(", then "))
    });
    let reason = format!("{opening}{} Every case ends the same way.", branches.collect::<String>());
    let written = traces.clone().map(|trace| notation(start, trace, vec![outcome]));
    let telling = Telling::new(reason)
        .focus([house])
        .supposing()
        .label(Role::Pattern, "a pattern that this leaves")
        .notation(written.collect::<Vec<_>>().join(" | "))
        .parts(parts::cases(start, need, &opening, traces.clone(), outcome));
    traces.fold(rest_on(telling, vec![need]), |telling, trace| {
        draw(
            rest_on(telling, trace.needs_behind(start, vec![outcome])),
            start,
            trace,
            vec![outcome],
        )
    })
}

fn rest_on(telling: Telling, needs: Vec<Need>) -> Telling {
    needs.into_iter().fold(telling, |telling, need| match need.kind() {
        NeedKind::Cell(cell) => telling.resting_on(DigitSet::ALL, CellSet::of(cell)),
        NeedKind::House(house, digit) => telling.resting_on(DigitSet::of(digit), house.cells()),
    })
}

/// The facts behind `claims`, without nested chains: `r6c3=4 -> r4c1=7`.
fn notation(start: &Net, trace: &Trace, claims: Vec<Claim>) -> String {
    let facts = trace.support(start, claims).map(|place| trace.facts[place]);
    let written = facts.filter(|fact| !matches!(fact.cause, Cause::Rival(_))).map(|fact| {
        let Candidate { cell, digit } = fact.claim.id().candidate();
        format!("{cell}{}{digit}", if fact.claim.is_on() { "=" } else { "<>" })
    });
    let mut written: Vec<String> = written.collect();
    written.reverse();
    written.join(" -> ")
}

fn refutation(start: &Net, trace: &Trace) -> String {
    let steps = consequences(start, trace, trace.ending_claims(start));
    let middle =
        if steps.is_empty() { String::new() } else { format!(" Then {}.", steps.join("; ")) };
    let end = match trace.ending {
        Some(Ending::Unmet(need)) => match need.kind() {
            NeedKind::Cell(cell) => format!("That leaves {cell} with no candidate."),
            NeedKind::House(house, digit) => {
                format!("That leaves no place for {digit} in {house}.")
            }
        },
        Some(Ending::Clash(id)) => {
            let Candidate { cell, digit } = id.candidate();
            match trace.cause(id.off()) {
                Some(Cause::Rival(rival)) => match rival.candidate() {
                    rival if rival.cell == cell => {
                        format!("But {cell} cannot be both {digit} and {}.", rival.digit)
                    }
                    rival => format!("But {cell} and {} cannot both be {digit}.", rival.cell),
                },
                _ => format!("But {cell} cannot both be {digit} and not be."),
            }
        }
        None => String::new(),
    };
    format!("Suppose {}.{middle} {end}", trace.facts[0].claim)
}

/// The facts behind `claims`, in order. That a digit strikes its rivals goes without saying.
fn consequences(start: &Net, trace: &Trace, claims: Vec<Claim>) -> Vec<String> {
    let told = trace.support(start, claims).filter_map(|place| {
        let fact = trace.facts[place];
        let why = match fact.cause {
            Cause::Last(need) => match need.kind() {
                NeedKind::Cell(_) => "(its last candidate)".to_owned(),
                NeedKind::House(house, _) => format!("(the last place in {house})"),
            },
            Cause::Pattern(index) => {
                let pattern = &trace.patterns[usize::from(index)];
                let mut bases: Vec<String> =
                    pattern.premises().iter().map(|&(need, _)| site(need)).collect();
                bases.dedup();
                format!("({} in {})", pattern.name, words::and(bases))
            }
            Cause::Lemma(index) => {
                let lemma = &trace.lemmas[usize::from(index)];
                format!("[{}]", refutation(&lemma.net, &lemma.trace))
            }
            Cause::Assumed | Cause::Rival(_) | Cause::Stall(_) => return None,
        };
        Some(format!("{} {why}", fact.claim))
    });
    let mut steps: Vec<String> = told.collect();
    steps.reverse();
    steps
}

/// The whole step shows only what its nested chains conclude. Their parts draw them.
fn draw(mut telling: Telling, start: &Net, trace: &Trace, claims: Vec<Claim>) -> Telling {
    let set = |id: Id| CandidateSet::of(id.candidate());
    let places: Vec<usize> = trace.support(start, claims).collect();
    for fact in places.into_iter().rev().map(|place| trace.facts[place]) {
        let own = set(fact.claim.id());
        telling = telling.mark(own, if fact.claim.is_on() { Role::On } else { Role::Off });
        telling = match fact.cause {
            Cause::Rival(rival) => telling.link(set(rival), own, false),
            Cause::Last(need) => {
                let all = start.members(need).fold(CandidateSet::EMPTY, |all, id| all | set(id));
                telling.link(all - own, own, true)
            }
            _ => telling,
        };
    }
    telling
}

fn site(need: Need) -> String {
    match need.kind() {
        NeedKind::Cell(cell) => cell.to_string(),
        NeedKind::House(house, _) => house.to_string(),
    }
}
