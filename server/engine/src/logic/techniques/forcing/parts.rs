//! Forcing chains in parts: a part for each fact, which says what it follows from.

use super::net::{Claim, Id, Need, NeedKind, Net};
use super::patterns::Basic;
use super::trace::{Cause, Ending, Trace};
use crate::logic::candidates::CandidateSet;
use crate::logic::geometry::Slots;
use crate::logic::telling::Draw;
use crate::logic::{Part, Role, words};
use crate::{Candidate, House};

pub(super) fn contradiction(board: &Net, trace: &Trace) -> Vec<Part> {
    let mut parts = Vec::new();
    Scope { board, start: board, trace, outer: None, depth: 0 }.refute(&mut parts);
    let assumption = trace.facts[0].claim;
    let why = format!("Supposing that {assumption} has led to a contradiction");
    parts.push(conclusion(&why, assumption.opposite()));
    parts
}

/// Every candidate of `need`, which `opening` lists, leads to `outcome`.
pub(super) fn cases<'a>(
    board: &Net,
    need: Need,
    opening: &str,
    traces: impl Iterator<Item = &'a Trace>,
    outcome: Claim,
) -> Vec<Part> {
    let (options, count) = (set(board.members(need)), board.members(need).count());
    let text = format!("{opening} Take each case in turn.");
    let mut parts = vec![Part::new(text).houses(house(need)).mark(options, Role::On)];
    for (index, trace) in traces.enumerate() {
        let scope = Scope { board, start: board, trace, outer: None, depth: 0 };
        let assumption = trace.facts[0].claim;
        let text = format!("Case {} of {count}: suppose {assumption}.", index + 1);
        parts.push(stating(text, assumption).starting_over());
        scope.follow(vec![outcome], &mut parts);
        if let Some(Cause::Rival(rival)) =
            trace.cause(outcome.id().off()).filter(|_| !outcome.is_on())
        {
            let part = stating(format!("{}, so {outcome}.", rival.on()), outcome);
            parts.push(part.mark(set([rival]), Role::On).link(
                set([rival]),
                set([outcome.id()]),
                false,
            ));
        }
    }
    let why = format!("One of the cases is true, and in {} {outcome}", words::all(count));
    parts.push(conclusion(&why, outcome).mark(options, Role::On).starting_over());
    parts
}

/// One assumption and its consequences, within those of any `outer` ones.
struct Scope<'a> {
    /// The candidates that the reader sees.
    board: &'a Net,
    /// Those that were left when the assumption was made.
    start: &'a Net,
    trace: &'a Trace,
    outer: Option<&'a Scope<'a>>,
    depth: usize,
}

impl Scope<'_> {
    /// From the assumption to its contradiction.
    fn refute(&self, parts: &mut Vec<Part>) {
        let assumption = self.trace.facts[0].claim;
        let also = if self.outer.is_some() { " as well" } else { "" };
        parts.push(
            stating(format!("Suppose{also} that {assumption}."), assumption).at_depth(self.depth),
        );
        self.follow(self.trace.ending_claims(self.start), parts);
        let ending = self.trace.ending.map(|ending| match ending {
            Ending::Unmet(need) => {
                let sequel = match need.kind() {
                    NeedKind::Cell(_) => "which leaves it no candidate",
                    NeedKind::House(..) => "which leaves it no place",
                };
                self.losing(need, self.board[need], &format!("{sequel}: a contradiction"))
            }
            Ending::Clash(id) => self.clash(id),
        });
        parts.extend(ending.map(|part| part.at_depth(self.depth)));
    }

    /// The facts behind `claims`. That a digit strikes a rival is said where that is used.
    fn follow(&self, claims: Vec<Claim>, parts: &mut Vec<Part>) {
        let places: Vec<usize> = self.trace.support(self.start, claims).collect();
        for fact in places.into_iter().rev().map(|place| self.trace.facts[place]) {
            let (claim, own) = (fact.claim, set([fact.claim.id()]));
            match fact.cause {
                Cause::Last(need) => {
                    let lost = self.board[need] & !claim.id().bit_in(need);
                    let part = self.losing(need, lost, &format!("so {claim}")).mark(own, Role::On);
                    parts.push(part.link(set(need.members(lost)), own, true).at_depth(self.depth));
                }
                Cause::Pattern(index) => {
                    let told = self.pattern(&self.trace.patterns[usize::from(index)], claim);
                    parts.extend(told.into_iter().map(|part| part.at_depth(self.depth)));
                }
                Cause::Lemma(index) => {
                    let lemma = &self.trace.lemmas[usize::from(index)];
                    let text = format!(
                        "Now {claim}: a nested chain shows that it would lead to a contradiction."
                    );
                    parts.push(stating(text, claim).at_depth(self.depth));
                    let (start, trace, depth) = (&lemma.net, &lemma.trace, self.depth + 1);
                    Scope { board: self.board, start, trace, outer: Some(self), depth }
                        .refute(parts);
                }
                Cause::Assumed | Cause::Rival(_) | Cause::Stall(_) => {}
            }
        }
    }

    /// What each base of the pattern is down to, and then the `claim` that follows.
    fn pattern(&self, pattern: &Basic, claim: Claim) -> Vec<Part> {
        let (mut parts, mut members, mut houses) = (Vec::new(), CandidateSet::EMPTY, Vec::new());
        let mut bases = Vec::new();
        for &(need, lost) in pattern.premises() {
            let left = self.start[need] & !lost;
            let kept = set(need.members(left));
            let options = words::or(need.members(left).map(|id| option(need, id)));
            if left != self.board[need] {
                let part =
                    self.losing(need, self.board[need] & !left, &format!("which leaves {options}"));
                parts.push(part.mark(kept, Role::Pattern));
            }
            bases.push(match need.kind() {
                NeedKind::Cell(cell) => format!("{cell} is {options}"),
                NeedKind::House(house, digit) => format!("the {digit} of {house} is in {options}"),
            });
            members |= kept;
            houses.extend(house(need));
        }
        let text = format!("Now {}: {}. So {claim}.", words::and(bases), pattern.name);
        parts.push(stating(text, claim).houses(houses).mark(members, Role::Pattern));
        parts
    }

    fn clash(&self, id: Id) -> Part {
        let Candidate { cell, digit } = id.candidate();
        let own = set([id]);
        let Some(rival) = self.rival(id) else {
            let text = format!("But {cell} cannot both be {digit} and not be: a contradiction.");
            return Part::new(text).mark(own, Role::On);
        };
        let other = rival.candidate();
        let text = if other.cell == cell {
            format!("But {cell} cannot be both {digit} and {}: a contradiction.", other.digit)
        } else {
            format!(
                "But {cell} sees {}, and they cannot both be {digit}: a contradiction.",
                other.cell
            )
        };
        Part::new(text).mark(own | set([rival]), Role::On).link(set([rival]), own, false)
    }

    /// Says why each of the `lost` candidates of `need` is false, and then `sequel`.
    fn losing(&self, need: Need, lost: Slots, sequel: &str) -> Part {
        let mut part = Part::default().houses(house(need)).mark(set(need.members(lost)), Role::Off);
        let mut causes: Vec<(Option<Id>, Vec<String>)> = Vec::new();
        for id in need.members(lost) {
            let rival = self.rival(id);
            if let Some(rival) = rival {
                part = part.mark(set([rival]), Role::On).link(set([rival]), set([id]), false);
            }
            match causes.iter_mut().find(|cause| cause.0 == rival) {
                Some((_, options)) => options.push(option(need, id)),
                None => causes.push((rival, vec![option(need, id)])),
            }
        }
        let clauses = causes.iter().map(|(rival, options)| {
            let cause =
                rival.map_or("ruled out earlier".to_owned(), |rival| rival.on().to_string());
            format!("{} ({cause})", words::or(options))
        });
        let clauses = clauses.collect::<Vec<_>>().join(", nor ");
        part.text = match need.kind() {
            NeedKind::Cell(cell) => format!("{cell} cannot be {clauses}, {sequel}."),
            NeedKind::House(house, digit) => {
                format!("In {house}, {digit} cannot go in {clauses}, {sequel}.")
            }
        };
        part
    }

    /// The true candidate that strikes `id`, unless something else ruled it out.
    fn rival(&self, id: Id) -> Option<Id> {
        match self.trace.cause(id.off()) {
            Some(Cause::Rival(rival)) => Some(rival),
            Some(_) => None,
            None => self.outer?.rival(id),
        }
    }
}

fn conclusion(why: &str, claim: Claim) -> Part {
    let own = set([claim.id()]);
    if claim.is_on() { Part::placing(why, own) } else { Part::removing(why, own) }
}

fn stating(text: String, claim: Claim) -> Part {
    Part::new(text).mark(set([claim.id()]), if claim.is_on() { Role::On } else { Role::Off })
}

/// What tells `id` from the other candidates of `need`: its digit, or its cell.
fn option(need: Need, id: Id) -> String {
    match need.kind() {
        NeedKind::Cell(_) => id.candidate().digit.to_string(),
        NeedKind::House(..) => id.candidate().cell.to_string(),
    }
}

fn house(need: Need) -> Option<House> {
    match need.kind() {
        NeedKind::Cell(_) => None,
        NeedKind::House(house, _) => Some(house),
    }
}

fn set(ids: impl IntoIterator<Item = Id>) -> CandidateSet {
    ids.into_iter().map(Id::candidate).collect()
}
