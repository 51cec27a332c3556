//! Forcing chains in words and links.

use super::net::{Claim, Id, Need, NeedKind, Net};
use super::trace::{Cause, Ending, Trace};
use crate::logic::candidates::CandidateSet;
use crate::logic::step::Lesson;
use crate::logic::{Role, words};
use crate::{Candidate, House};

pub(super) fn contradiction(start: &Net, trace: &Trace) -> Lesson {
    let lesson = Lesson::new(refutation(start, trace));
    draw(lesson, start, trace, trace.ending_claims(start))
}

/// Every candidate of `need` leads to `outcome`.
pub(super) fn cases<'a>(
    start: &Net,
    need: Need,
    traces: impl Iterator<Item = &'a Trace> + Clone,
    outcome: Claim,
) -> Lesson {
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
        if matches!(cause(trace, outcome), Some(Cause::Rival(_) | Cause::Assumed)) {
            steps.push(says(outcome));
        }
        format!(" If {}, then {}.", says(trace.facts[0].claim), steps.join(", then "))
    });
    let reason = format!("{opening}{} Every case ends the same way.", branches.collect::<String>());
    traces.fold(Lesson::new(reason).focus([house]), |lesson, trace| {
        draw(lesson, start, trace, vec![outcome])
    })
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
            match cause(trace, id.off()) {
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
    format!("Suppose {}.{middle} {end}", says(trace.facts[0].claim))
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
        Some(format!("{} {why}", says(fact.claim)))
    });
    let mut steps: Vec<String> = told.collect();
    steps.reverse();
    steps
}

/// Nested chains are not drawn, only what they conclude.
fn draw(mut lesson: Lesson, start: &Net, trace: &Trace, claims: Vec<Claim>) -> Lesson {
    let set = |id: Id| CandidateSet::of(id.candidate());
    let places: Vec<usize> = trace.support(start, claims).collect();
    for fact in places.into_iter().rev().map(|place| trace.facts[place]) {
        let own = set(fact.claim.id());
        lesson = lesson.mark(own, if fact.claim.is_on() { Role::On } else { Role::Off });
        lesson = match fact.cause {
            Cause::Rival(rival) => lesson.link(set(rival), own, false),
            Cause::Last(need) => {
                let all = start.members(need).fold(CandidateSet::EMPTY, |all, id| all | set(id));
                lesson.link(all - own, own, true)
            }
            _ => lesson,
        };
    }
    lesson
}

fn cause(trace: &Trace, claim: Claim) -> Option<Cause> {
    trace.place_of(claim).map(|place| trace.facts[place].cause)
}

fn says(claim: Claim) -> String {
    let Candidate { cell, digit } = claim.id().candidate();
    format!("{cell} is {}{digit}", if claim.is_on() { "" } else { "not " })
}

fn site(need: Need) -> String {
    match need.kind() {
        NeedKind::Cell(cell) => cell.to_string(),
        NeedKind::House(house, _) => house.to_string(),
    }
}
