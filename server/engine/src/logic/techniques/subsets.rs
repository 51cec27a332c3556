//! Some cells of a house and as many digits, which belong to each other.

use crate::DigitSet;
use crate::logic::board::Board;
use crate::logic::candidates::{ANY_DIGIT, CandidateSet};
use crate::logic::geometry::{Cells, Geometry, House, Slots, count, each_subset};
use crate::logic::search::{Deduction, StepSearch};
use crate::logic::telling::{Draw, Telling};
use crate::logic::{Part, Role, Technique, notation, words};
use crate::variant::Candidate;

pub(in crate::logic) fn naked<G: Geometry, const N: usize>(search: &mut StepSearch<'_, G>) {
    let position = search.position;
    let technique = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad][N - 2];
    for house in position.geo.houses() {
        each_subset(&position.digits_by_slot(house), position.geo.size(), N, N, |slots, digits| {
            let (cells, digits) =
                (position.geo.cells_at(house, slots), DigitSet::from_wide_bits(digits));
            let removed = position.select(digits, position.geo.common_peers(cells));
            if !removed.cells().intersects(house.cells()) {
                return;
            }
            search.offer(Deduction::removing(technique, removed), || {
                let held = position.select(digits, cells);
                let (names, list) = (words::and(cells), words::and(digits));
                let limited = format!("In {house}, {names} can hold only {list}.");
                let used =
                    format!("These {} cells use up {} digits", words::number(N), words::all(N));
                let why =
                    format!("{used}. {} {} cells", words::see(removed.cells()), words::all(N));
                Telling::new(format!(
                    "{limited} {used}, which leaves none for a cell that sees them all."
                ))
                .focus([house])
                .mark(held, Role::Pattern)
                .label(Role::Pattern, format!("cells that hold only {list}"))
                .resting_on(ANY_DIGIT, cells)
                .part(Part::new(limited).houses([house]).mark(held, Role::Pattern))
                .part(Part::removing(&why, removed).houses([house]).mark(held, Role::Pattern))
            });
        });
    }
}

pub(in crate::logic) fn hidden<G: Geometry, const N: usize>(search: &mut StepSearch<'_, G>) {
    let position = search.position;
    let technique = [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad][N - 2];
    each_hidden(position, N, |set| {
        let removed =
            position.select(ANY_DIGIT - set.digits, position.geo.cells_at(set.house, set.slots));
        search.offer(Deduction::removing(technique, removed), || {
            set.telling(position, "").part(Part::removing(&set.consequence(), removed))
        });
    });
}

/// A hidden subset that leaves a hidden single in its own house.
pub(in crate::logic) fn direct_hidden<G: Geometry, const N: usize>(search: &mut StepSearch<'_, G>) {
    let position = search.position;
    let technique = [Technique::DirectHiddenPair, Technique::DirectHiddenTriple][N - 2];
    each_hidden(position, N, |set| {
        for digit in position.geo.digit_set() - set.digits {
            let slots = position.slots(set.house)[digit.index()];
            let left = slots & !set.slots;
            if left == slots || count(left) != 1 {
                continue;
            }
            let cell = position.geo.members(set.house)[left.trailing_zeros() as usize];
            let candidate = Candidate { cell, digit };
            search.offer(Deduction::placing(technique, candidate), || {
                let lost = CandidateSet::of_digit(
                    digit,
                    position.geo.cells_at(set.house, slots & set.slots),
                );
                let ruled_out = format!(
                    "{}. That rules out {digit} in {}.",
                    set.consequence(),
                    words::and(lost.cells())
                );
                let sequel = format!("That leaves one place for {digit} in {}", set.house);
                set.telling(position, &format!(" {sequel}."))
                    .mark(lost, Role::Off)
                    .label(Role::Off, "ruled out")
                    .resting_on(DigitSet::of(digit), set.house.cells())
                    .part(Part::new(ruled_out).mark(lost, Role::Off))
                    .part(Part::placing(&sequel, CandidateSet::of(candidate)).houses([set.house]))
            });
        }
    });
}

struct Hidden<G: Geometry> {
    house: G::House,
    digits: DigitSet,
    slots: Slots,
}

fn each_hidden<G: Geometry>(position: &Board<G>, size: usize, mut found: impl FnMut(Hidden<G>)) {
    for house in position.geo.houses() {
        each_subset(position.slots(house), position.geo.size(), size, size, |digits, slots| {
            found(Hidden { house, digits: DigitSet::from_wide_bits(digits), slots });
        });
    }
}

impl<G: Geometry> Hidden<G> {
    fn consequence(&self) -> String {
        let cells = words::all(self.digits.len());
        format!("{} fill {cells} cells, leaving no room for another digit", words::and(self.digits))
    }

    fn telling(&self, position: &Board<G>, sequel: &str) -> Telling {
        let Hidden { house, digits, slots } = *self;
        let cells = position.geo.cells_at(house, slots);
        let places = position.select(digits, cells);
        let list = words::and(digits);
        let confined = format!("In {house}, the digits {list} fit only in {}.", words::and(cells));
        Telling::new(format!(
            "{confined} They fill {} cells, so no other digit can go there.{sequel}",
            words::all(cells.len())
        ))
        .focus([house])
        .mark(places, Role::Pattern)
        .label(Role::Pattern, format!("{list} in {house}"))
        .notation(notation::set(digits, cells))
        .resting_on(digits, house.cells())
        .part(Part::new(confined).houses([house]).mark(places, Role::Pattern))
    }
}
