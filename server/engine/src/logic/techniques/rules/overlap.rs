//! Where a clue meets the houses and the cells around it.

use super::story::Story;
use super::{Search, lost, open_clues, options, tell};
use crate::logic::board::Board;
use crate::logic::candidates::{ANY_DIGIT, CandidateSet};
use crate::logic::clues::Clue;
use crate::logic::geometry::{Geometry, Shaped};
use crate::logic::search::Deduction;
use crate::logic::telling::{Draw, Telling};
use crate::logic::{Part, Role, Technique, words};
use crate::variant::{Candidate, CellSet, House};
use crate::{Digit, DigitSet};

/// The most places of a digit that are tried in turn.
const MAX_CASES: usize = 4;

pub(in crate::logic) fn required(search: &mut Search<'_>) {
    let position = search.position;
    for clue in open_clues(position) {
        for digit in position.digits_in(clue.set) {
            let places = position.places(digit) & clue.set;
            let victims = position.places(digit) & position.geo.common_peers(places);
            if victims.is_empty() || survives(position, clue, digit, places, CellSet::EMPTY) {
                continue;
            }
            let finding = Deduction::removing(
                Technique::RequiredDigit,
                CandidateSet::of_digit(digit, victims),
            );
            let finding = finding.harder_by(derived_extra(clue)).sized(places.len());
            search.offer(finding, || required_telling(position, clue, digit, victims));
        }
    }
}

pub(in crate::logic) fn overlap(search: &mut Search<'_>) {
    let position = search.position;
    for clue in open_clues(position) {
        for digit in position.digits_in(clue.set) {
            let places = position.places(digit) & clue.set;
            let mut untried = position.places(digit) & position.geo.any_peers(places);
            while let Some(cell) = untried.first().filter(|_| !search.is_cancelled()) {
                let effect = |cell| (position.geo.peers(cell) & places, CellSet::of(cell) & places);
                let (struck, own) = effect(cell);
                let victims: CellSet =
                    untried.iter().filter(|&other| effect(other) == (struck, own)).collect();
                untried -= victims;
                // What one cell alone cannot do without, the clue's own pruning has placed.
                if (struck | own).len() < 2 || survives(position, clue, digit, struck, own) {
                    continue;
                }
                let finding = Deduction::removing(
                    Technique::RuleOverlap,
                    CandidateSet::of_digit(digit, victims),
                );
                let finding = finding.harder_by(derived_extra(clue)).sized(struck.len());
                search.offer(finding, || overlap_telling(position, clue, digit, struck, victims));
            }
        }
    }
}

pub(in crate::logic) fn pointing(search: &mut Search<'_>) {
    let position = search.position;
    for house in position.geo.houses() {
        for digit in position.geo.digits() {
            let places = position.places(digit) & house.cells();
            if !(2..=MAX_CASES).contains(&places.len()) {
                continue;
            }
            let mut removed = position.all();
            for cell in places {
                if !removed.is_empty() {
                    let Effects { plain, by_clue } =
                        Effects::of(position, Candidate { cell, digit });
                    removed = removed & by_clue.iter().fold(plain, |all, (_, own)| all | *own);
                }
            }
            removed[digit] -= position.geo.common_peers(places);
            let finding = Deduction::removing(Technique::RulePointing, removed);
            let finding = finding.harder_by(places.len() - 2).sized(places.len());
            search.offer(finding, || pointing_telling(position, house, digit, removed));
        }
    }
}

/// What a candidate rules out at once.
struct Effects<'a> {
    /// In its cell and its peers.
    plain: CandidateSet,
    by_clue: Vec<(&'a Clue, CandidateSet)>,
}

impl Effects<'_> {
    fn of(position: &Board<Shaped>, Candidate { cell, digit }: Candidate) -> Effects<'_> {
        let (own, peers) = (CellSet::of(cell), position.geo.peers(cell));
        let plain = position.select(ANY_DIGIT.without(digit), own)
            | position.select(DigitSet::of(digit), peers);
        let clues = position.geo.clues_at(cell).iter().map(|&clue| &position.geo.clues()[clue]);
        let effect = |clue| {
            let mut kept = supposing(position, clue, digit, peers, own);
            clue.narrow(&mut kept).then(|| (clue, lost(position, clue, &kept) - plain))
        };
        Effects {
            plain,
            by_clue: clues.filter(|clue| !clue.is_derived()).filter_map(effect).collect(),
        }
    }
}

/// The options of the clue's cells, if `digit` is not in `struck` and is in `own`.
fn supposing(
    position: &Board<Shaped>,
    clue: &Clue,
    digit: Digit,
    struck: CellSet,
    own: CellSet,
) -> Vec<DigitSet> {
    let mut digits = options(position, clue);
    for (&cell, digits) in clue.cells.iter().zip(&mut digits) {
        if own.contains(cell) {
            *digits = DigitSet::of(digit);
        } else if struck.contains(cell) {
            digits.remove(digit);
        }
    }
    digits
}

fn survives(
    position: &Board<Shaped>,
    clue: &Clue,
    digit: Digit,
    struck: CellSet,
    own: CellSet,
) -> bool {
    clue.narrow(&mut supposing(position, clue, digit, struck, own))
}

/// A clue that must first be derived is harder to use.
fn derived_extra(clue: &Clue) -> usize {
    if clue.is_derived() { 10 } else { 0 }
}

/// Introduces the clue, with its combinations if it is a cage.
fn opening(position: &Board<Shaped>, clue: &Clue) -> Story {
    let (story, ways) = (Story::about(position, clue), tell::ways(position, clue));
    if ways.is_empty() { story } else { story.say(tell::listing(position, clue, &ways)) }
}

fn required_telling(
    position: &Board<Shaped>,
    clue: &Clue,
    digit: Digit,
    victims: CellSet,
) -> Telling {
    let places = position.select(DigitSet::of(digit), clue.set);
    let needed =
        format!("It cannot be completed without {digit}, in {}.", words::or(places.cells()));
    let them = if places.len() == 1 { "it".to_owned() } else { words::all(places.len()) };
    opening(position, clue)
        .say(Part::new(needed).mark(places, Role::Pattern))
        .remove(
            &format!("{} {them}", words::see(victims)),
            CandidateSet::of_digit(digit, victims),
            places,
        )
        .end(places, "candidates of the clue")
}

fn overlap_telling(
    position: &Board<Shaped>,
    clue: &Clue,
    digit: Digit,
    struck: CellSet,
    victims: CellSet,
) -> Telling {
    let [supposed, lost] = [victims, struck].map(|cells| CandidateSet::of_digit(digit, cells));
    let rest = position.select(ANY_DIGIT, clue.set) - supposed - lost;
    let case = format!(
        "If {} were {digit}, then {} could not be.",
        words::or(victims),
        words::and(struck)
    );
    let case =
        Part::new(case).mark(supposed, Role::On).mark(lost, Role::Off).link(supposed, lost, false);
    opening(position, clue)
        .say(case)
        .remove("The candidates that are then left cannot complete the clue", supposed, rest)
        .end(rest, "candidates of the clue")
        .mark(lost, Role::Off)
        .link(supposed, lost, false)
        .supposing()
}

fn pointing_telling(
    position: &Board<Shaped>,
    house: House,
    digit: Digit,
    removed: CandidateSet,
) -> Telling {
    let places = position.select(DigitSet::of(digit), house.cells());
    let opening = format!("In {house}, {digit} fits only in {}.", words::and(places.cells()));
    let mut story =
        Story::new().say(Part::new(opening).houses([house]).mark(places, Role::Pattern));
    let mut used = CellSet::EMPTY;
    for candidate in places.iter() {
        let Effects { plain, by_clue } = Effects::of(position, candidate);
        let direct = (!(plain & removed).is_empty()).then(|| "that itself".to_owned());
        let (mut causes, mut left, mut cells) =
            (Vec::from_iter(direct), removed - plain, CellSet::EMPTY);
        for (clue, own) in by_clue {
            if !(own & left).is_empty() {
                causes.push(clue.name(position.geo.variant()));
                (left, cells) = (left - own, cells | clue.set);
            }
        }
        causes.dedup();
        let text = format!(
            "If {} is {digit}, then {} {} out {}.",
            candidate.cell,
            words::and(&causes),
            if causes.len() == 1 { "rules" } else { "rule" },
            words::losses(&removed.sorted())
        );
        let part =
            Part::new(text).mark(CandidateSet::of(candidate), Role::On).mark(removed, Role::Off);
        story = story.say(part.cells(cells).starting_over());
        used |= cells;
    }
    story
        .remove("One of those cases is true", removed, places)
        .end(places, format!("{digit} in {house}"))
        .supposing()
        .focus([house])
        .cells(used)
        .resting_on(DigitSet::of(digit), house.cells())
        .resting_on(ANY_DIGIT, used)
}
