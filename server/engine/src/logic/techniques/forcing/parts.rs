//! Forcing chains in parts: a part for each fact, which says what it follows from.

use super::net::{Claim, Net};
use super::patterns::Basic;
use super::rulings::Ruling;
use super::trace::{Cause, Ending, Fact, Trace};
use crate::logic::candidates::CandidateSet;
use crate::logic::geometry::{Geometry, Id, Need, NeedKind, Slots};
use crate::logic::telling::Draw;
use crate::logic::{Part, Role, words};
use crate::variant::Candidate;

pub(super) fn contradiction<G: Geometry>(board: &Net<G>, trace: &Trace<G>) -> Vec<Part> {
    let mut parts = Vec::new();
    Scope { board, start: board, trace, outer: None, depth: 0 }.refute(&mut parts);
    let assumption = trace.facts[0].claim;
    let why = format!("Supposing that {} has led to a contradiction", board.say(assumption));
    parts.push(conclusion(board, &why, assumption.opposite()));
    parts
}

/// Every candidate of `need`, which `opening` lists, leads to `outcome`.
pub(super) fn cases<'a, G: Geometry>(
    board: &Net<G>,
    need: Need,
    opening: &str,
    traces: impl Iterator<Item = &'a Trace<G>>,
    outcome: Claim,
) -> Vec<Part> {
    let (options, count) = (board.set(board.members(need)), board.members(need).count());
    let text = format!("{opening} Take each case in turn.");
    let mut parts = vec![Part::new(text).houses(house(board, need)).mark(options, Role::On)];
    for (index, trace) in traces.enumerate() {
        let scope = Scope { board, start: board, trace, outer: None, depth: 0 };
        let assumption = trace.facts[0].claim;
        let text = format!("Case {} of {count}: suppose {}.", index + 1, board.say(assumption));
        parts.push(stating(board, text, assumption).starting_over());
        scope.follow(vec![outcome], &mut parts);
        if let Some(Cause::Rival(rival)) =
            trace.cause(outcome.id().off()).filter(|_| !outcome.is_on())
        {
            let part = stating(
                board,
                format!("{}, so {}.", board.say(rival.on()), board.say(outcome)),
                outcome,
            );
            parts.push(part.mark(board.set([rival]), Role::On).link(
                board.set([rival]),
                board.set([outcome.id()]),
                false,
            ));
        }
    }
    let why =
        format!("One of the cases is true, and in {} {}", words::all(count), board.say(outcome));
    parts.push(conclusion(board, &why, outcome).mark(options, Role::On).starting_over());
    parts
}

/// One assumption and its consequences, within those of any `outer` ones.
struct Scope<'a, G: Geometry> {
    /// The candidates that the reader sees.
    board: &'a Net<G>,
    /// Those that were left when the assumption was made.
    start: &'a Net<G>,
    trace: &'a Trace<G>,
    outer: Option<&'a Scope<'a, G>>,
    depth: usize,
}

impl<G: Geometry> Scope<'_, G> {
    /// From the assumption to its contradiction.
    fn refute(&self, parts: &mut Vec<Part>) {
        let assumption = self.trace.facts[0].claim;
        let also = if self.outer.is_some() { " as well" } else { "" };
        parts.push(
            stating(
                self.board,
                format!("Suppose{also} that {}.", self.board.say(assumption)),
                assumption,
            )
            .at_depth(self.depth),
        );
        self.follow(self.trace.ending_claims(self.start), parts);
        let ending = self.trace.ending.map(|ending| match ending {
            Ending::Unmet(need) => {
                let sequel = match self.board.geo.need_kind(need) {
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
        let facts: Vec<Fact> =
            places.into_iter().rev().map(|place| self.trace.facts[place]).collect();
        let clue_of = |fact: &Fact| self.ruling(fact).map(|ruling| ruling.clue);
        for run in facts.chunk_by(|a, b| clue_of(a).is_some() && clue_of(a) == clue_of(b)) {
            let (fact, said) = (run[0], self.board.say(run[0].claim));
            let (claim, own) = (fact.claim, self.board.set([fact.claim.id()]));
            match fact.cause {
                Cause::Last(need) => {
                    let lost = self.board[need] & !self.board.geo.bit_in(claim.id(), need);
                    let part = self.losing(need, lost, &format!("so {said}")).mark(own, Role::On);
                    parts.push(
                        part.link(self.board.set(self.board.geo.ids(need, lost)), own, true)
                            .at_depth(self.depth),
                    );
                }
                Cause::Pattern(index) => {
                    let told = self.pattern(&self.trace.patterns[usize::from(index)], claim);
                    parts.extend(told.into_iter().map(|part| part.at_depth(self.depth)));
                }
                Cause::Lemma(index) => {
                    let lemma = &self.trace.lemmas[usize::from(index)];
                    let text = format!(
                        "Now {said}: a nested chain shows that it would lead to a contradiction."
                    );
                    parts.push(stating(self.board, text, claim).at_depth(self.depth));
                    let (start, trace, depth) = (&lemma.net, &lemma.trace, self.depth + 1);
                    Scope { board: self.board, start, trace, outer: Some(self), depth }
                        .refute(parts);
                }
                Cause::Ruling(_) => parts
                    .extend(self.rulings(run).into_iter().map(|part| part.at_depth(self.depth))),
                Cause::Assumed | Cause::Rival(_) | Cause::Stall(_) | Cause::Clue(_) => {}
            }
        }
    }

    /// What each base of the pattern is down to, and then the `claim` that follows.
    fn pattern(&self, pattern: &Basic, claim: Claim) -> Vec<Part> {
        let (mut parts, mut members, mut houses) = (Vec::new(), CandidateSet::EMPTY, Vec::new());
        let mut bases = Vec::new();
        for &(need, lost) in pattern.premises() {
            let left = self.start[need] & !lost;
            let kept = self.board.set(self.board.geo.ids(need, left));
            let options =
                words::or(self.board.geo.ids(need, left).map(|id| option(self.board, need, id)));
            if left != self.board[need] {
                let part =
                    self.losing(need, self.board[need] & !left, &format!("which leaves {options}"));
                parts.push(part.mark(kept, Role::Pattern));
            }
            bases.push(match self.board.geo.need_kind(need) {
                NeedKind::Cell(cell) => format!("{cell} is {options}"),
                NeedKind::House(house, digit) => format!("the {digit} of {house} is in {options}"),
            });
            members |= kept;
            houses.extend(house(self.board, need));
        }
        let text =
            format!("Now {}: {}. So {}.", words::and(bases), pattern.name, self.board.say(claim));
        parts.push(stating(self.board, text, claim).houses(houses).mark(members, Role::Pattern));
        parts
    }

    fn ruling(&self, fact: &Fact) -> Option<&Ruling> {
        let Cause::Ruling(index) = fact.cause else { return None };
        Some(&self.trace.rulings[usize::from(index)])
    }

    /// What the cells of one clue are down to, and then the `facts` that the clue concludes.
    fn rulings(&self, facts: &[Fact]) -> Vec<Part> {
        let Scope { board, start, .. } = *self;
        let rulings = || facts.iter().filter_map(|fact| self.ruling(fact));
        let (Some(geo), Some(first)) = (board.geo.shaped(), rulings().next()) else {
            return Vec::new();
        };
        let clue = &geo.clues()[first.clue];
        let victims = || facts.iter().map(|fact| fact.claim.id());
        let (mut parts, mut states, mut shown) = (Vec::new(), Vec::new(), CandidateSet::EMPTY);
        for (index, &(need, _)) in first.premises.iter().enumerate() {
            let own: Slots = victims().map(|id| geo.bit_in(id, need)).sum();
            let lost = rulings().fold(0, |lost, ruling| lost | ruling.premises[index].1) & !own;
            let is_on = |id: &Id| self.trace.place_of(id.on()).is_some();
            let is_set =
                |id: &Id| is_on(id) && geo.ids(need, lost).all(|other| self.rival(other).is_some());
            let left = start[need] & !lost;
            match start.members(need).find(is_set) {
                _ if left == board[need] => {}
                Some(id) if self.trace.place_of(id.on()) < self.trace.place_of(facts[0].claim) => {
                    states.push(board.say(id.on()));
                    shown |= board.set([id]);
                }
                _ => {
                    let kept = board.set(geo.ids(need, left));
                    let (cell, options) = (words::and(kept.cells()), words::or(kept.digits()));
                    let part =
                        self.losing(need, board[need] & !left, &format!("which leaves {options}"));
                    parts.push(part.mark(kept, Role::Pattern));
                    states.push(format!("{cell} is {options}"));
                }
            }
        }
        let removed = board.set(victims());
        let lead = if states.is_empty() {
            "Here".to_owned()
        } else {
            format!("Now that {},", words::and(states))
        };
        let text = format!(
            "{lead} {} rules out {}.",
            clue.name(geo.variant()),
            words::losses(&removed.sorted())
        );
        parts.splice(..0, clue.derivation(geo.variant()));
        parts.push(Part::new(text).cells(clue.set).mark(removed, Role::Off).mark(shown, Role::On));
        parts
    }

    fn clash(&self, id: Id) -> Part {
        let Candidate { cell, digit } = self.board.geo.candidate(id);
        let own = self.board.set([id]);
        let Some(rival) = self.rival(id) else {
            let text =
                format!("But {cell} has to be {digit}, which is ruled out: a contradiction.");
            return Part::new(text).mark(own, Role::On);
        };
        let other = self.board.geo.candidate(rival);
        let text = if other.cell == cell {
            format!("But {cell} cannot be both {digit} and {}: a contradiction.", other.digit)
        } else {
            format!(
                "But {cell} sees {}, and they cannot both be {digit}: a contradiction.",
                other.cell
            )
        };
        Part::new(text).mark(own | self.board.set([rival]), Role::On).link(
            self.board.set([rival]),
            own,
            false,
        )
    }

    /// Says why each of the `lost` candidates of `need` is false, and then `sequel`.
    fn losing(&self, need: Need, lost: Slots, sequel: &str) -> Part {
        let mut part = Part::default()
            .houses(house(self.board, need))
            .mark(self.board.set(self.board.geo.ids(need, lost)), Role::Off);
        let mut causes: Vec<(Option<Id>, Vec<String>)> = Vec::new();
        for id in self.board.geo.ids(need, lost) {
            let rival = self.rival(id);
            if let Some(rival) = rival {
                part = part.mark(self.board.set([rival]), Role::On).link(
                    self.board.set([rival]),
                    self.board.set([id]),
                    false,
                );
            }
            match causes.iter_mut().find(|cause| cause.0 == rival) {
                Some((_, options)) => options.push(option(self.board, need, id)),
                None => causes.push((rival, vec![option(self.board, need, id)])),
            }
        }
        let clauses = causes.iter().map(|(rival, options)| {
            let cause =
                rival.map_or("ruled out earlier".to_owned(), |rival| self.board.say(rival.on()));
            format!("{} ({cause})", words::or(options))
        });
        let clauses = clauses.collect::<Vec<_>>().join(", nor ");
        part.text = match self.board.geo.need_kind(need) {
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

fn conclusion<G: Geometry>(board: &Net<G>, why: &str, claim: Claim) -> Part {
    let own = board.set([claim.id()]);
    if claim.is_on() { Part::placing(why, own) } else { Part::removing(why, own) }
}

fn stating<G: Geometry>(board: &Net<G>, text: String, claim: Claim) -> Part {
    Part::new(text).mark(board.set([claim.id()]), if claim.is_on() { Role::On } else { Role::Off })
}

/// What tells `id` from the other candidates of `need`: its digit, or its cell.
fn option<G: Geometry>(board: &Net<G>, need: Need, id: Id) -> String {
    match board.geo.need_kind(need) {
        NeedKind::Cell(_) => board.geo.candidate(id).digit.to_string(),
        NeedKind::House(..) => board.geo.candidate(id).cell.to_string(),
    }
}

fn house<G: Geometry>(board: &Net<G>, need: Need) -> Option<G::House> {
    match board.geo.need_kind(need) {
        NeedKind::Cell(_) => None,
        NeedKind::House(house, _) => Some(house),
    }
}
