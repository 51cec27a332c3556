//! Forcing chains in words and links.

use super::net::{Claim, Net};
use super::parts;
use super::trace::{Cause, Ending, Trace};
use crate::DigitSet;
use crate::logic::candidates::ANY_DIGIT;
use crate::logic::geometry::{Geometry, House, Id, Need, NeedKind};
use crate::logic::telling::{Draw, Telling};
use crate::logic::{Role, words};
use crate::variant::{Candidate, CellSet};

pub(super) fn contradiction<G: Geometry>(start: &Net<G>, trace: &Trace<G>) -> Telling {
    let claims = trace.ending_claims(start);
    let telling = Telling::new(refutation(start, trace))
        .supposing()
        .label(Role::Pattern, "a pattern that this leaves")
        .notation(format!("{} -> contradiction", notation(start, trace, claims.clone())))
        .parts(parts::contradiction(start, trace));
    draw(rest_on(start, telling, trace.needs_used(start)), start, trace, claims)
}

/// Every candidate of `need` leads to `outcome`.
pub(super) fn cases<'a, G: Geometry>(
    start: &Net<G>,
    need: Need,
    traces: impl Iterator<Item = &'a Trace<G>> + Clone,
    outcome: Claim,
) -> Telling {
    let options = start.members(need).map(|id| start.geo.candidate(id));
    let (opening, house) = match start.geo.need_kind(need) {
        NeedKind::Cell(cell) => {
            (format!("{cell} is {}.", words::or(options.map(|c| c.digit))), start.geo.home(cell))
        }
        NeedKind::House(house, digit) => {
            (format!("In {house}, {digit} goes in {}.", words::or(options.map(|c| c.cell))), house)
        }
    };
    let branches = traces.clone().map(|trace| {
        let mut steps = consequences(start, trace, vec![outcome]);
        if matches!(trace.cause(outcome), Some(Cause::Rival(_) | Cause::Assumed)) {
            steps.push(start.say(outcome));
        }
        format!(" If {}, then {}.", start.say(trace.facts[0].claim), steps.join(", then "))
    });
    let reason = format!("{opening}{} Every case ends the same way.", branches.collect::<String>());
    let written = traces.clone().map(|trace| notation(start, trace, vec![outcome]));
    let telling = Telling::new(reason)
        .focus([house])
        .supposing()
        .label(Role::Pattern, "a pattern that this leaves")
        .notation(written.collect::<Vec<_>>().join(" | "))
        .parts(parts::cases(start, need, &opening, traces.clone(), outcome));
    traces.fold(rest_on(start, telling, vec![need]), |telling, trace| {
        draw(
            rest_on(start, telling, trace.needs_behind(start, vec![outcome])),
            start,
            trace,
            vec![outcome],
        )
    })
}

fn rest_on<G: Geometry>(start: &Net<G>, telling: Telling, needs: Vec<Need>) -> Telling {
    needs.into_iter().fold(telling, |telling, need| match start.geo.need_kind(need) {
        NeedKind::Cell(cell) => telling.resting_on(ANY_DIGIT, CellSet::of(cell)),
        NeedKind::House(house, digit) => telling.resting_on(DigitSet::of(digit), house.cells()),
    })
}

/// The facts behind `claims`, without nested chains: `r6c3=4 -> r4c1=7`.
fn notation<G: Geometry>(start: &Net<G>, trace: &Trace<G>, claims: Vec<Claim>) -> String {
    let facts = trace.support(start, claims).map(|place| trace.facts[place]);
    let written = facts.filter(|fact| !matches!(fact.cause, Cause::Rival(_))).map(|fact| {
        let Candidate { cell, digit } = start.geo.candidate(fact.claim.id());
        format!("{cell}{}{digit}", if fact.claim.is_on() { "=" } else { "<>" })
    });
    let mut written: Vec<String> = written.collect();
    written.reverse();
    written.join(" -> ")
}

fn refutation<G: Geometry>(start: &Net<G>, trace: &Trace<G>) -> String {
    let steps = consequences(start, trace, trace.ending_claims(start));
    let middle =
        if steps.is_empty() { String::new() } else { format!(" Then {}.", steps.join("; ")) };
    let end = match trace.ending {
        Some(Ending::Unmet(need)) => match start.geo.need_kind(need) {
            NeedKind::Cell(cell) => format!("That leaves {cell} with no candidate."),
            NeedKind::House(house, digit) => {
                format!("That leaves no place for {digit} in {house}.")
            }
        },
        Some(Ending::Clash(id)) => {
            let Candidate { cell, digit } = start.geo.candidate(id);
            match trace.cause(id.off()) {
                Some(Cause::Rival(rival)) => match start.geo.candidate(rival) {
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
    format!("Suppose {}.{middle} {end}", start.say(trace.facts[0].claim))
}

/// The facts behind `claims`, in order. That a digit strikes its rivals goes without saying.
fn consequences<G: Geometry>(start: &Net<G>, trace: &Trace<G>, claims: Vec<Claim>) -> Vec<String> {
    let told = trace.support(start, claims).filter_map(|place| {
        let fact = trace.facts[place];
        let why = match fact.cause {
            Cause::Last(need) => match start.geo.need_kind(need) {
                NeedKind::Cell(_) => "(its last candidate)".to_owned(),
                NeedKind::House(house, _) => format!("(the last place in {house})"),
            },
            Cause::Pattern(index) => {
                let pattern = &trace.patterns[usize::from(index)];
                let mut bases: Vec<String> =
                    pattern.premises().iter().map(|&(need, _)| site(start, need)).collect();
                bases.dedup();
                format!("({} in {})", pattern.name, words::and(bases))
            }
            Cause::Lemma(index) => {
                let lemma = &trace.lemmas[usize::from(index)];
                format!("[{}]", refutation(&lemma.net, &lemma.trace))
            }
            Cause::Ruling(index) => {
                format!("(by {})", start.clue_name(&trace.rulings[usize::from(index)]))
            }
            Cause::Assumed | Cause::Rival(_) | Cause::Stall(_) | Cause::Clue(_) => return None,
        };
        Some(format!("{} {why}", start.say(fact.claim)))
    });
    let mut steps: Vec<String> = told.collect();
    steps.reverse();
    steps
}

/// The whole step shows only what its nested chains conclude. Their parts draw them.
fn draw<G: Geometry>(
    mut telling: Telling,
    start: &Net<G>,
    trace: &Trace<G>,
    claims: Vec<Claim>,
) -> Telling {
    let set = |id: Id| start.set([id]);
    let places: Vec<usize> = trace.support(start, claims).collect();
    for fact in places.into_iter().rev().map(|place| trace.facts[place]) {
        let own = set(fact.claim.id());
        telling = telling.mark(own, if fact.claim.is_on() { Role::On } else { Role::Off });
        telling = match fact.cause {
            Cause::Rival(rival) => telling.link(set(rival), own, false),
            Cause::Last(need) => {
                let all = start.set(start.members(need));
                telling.link(all - own, own, true)
            }
            _ => telling,
        };
    }
    telling
}

fn site<G: Geometry>(start: &Net<G>, need: Need) -> String {
    match start.geo.need_kind(need) {
        NeedKind::Cell(cell) => cell.to_string(),
        NeedKind::House(house, _) => house.to_string(),
    }
}
