//! Some cells of a house and as many digits, which belong to each other.

use crate::logic::candidates::CandidateSet;
use crate::logic::geometry::{Slots, cells_at, common_peers, count, each_subset, members};
use crate::logic::search::{Deduction, StepSearch};
use crate::logic::step::Lesson;
use crate::logic::{Position, Role, Technique, words};
use crate::{Candidate, DigitSet, House};

pub(in crate::logic) fn naked<const N: usize>(search: &mut StepSearch<'_>) {
    let position = search.position;
    let technique = [Technique::NakedPair, Technique::NakedTriple, Technique::NakedQuad][N - 2];
    for house in House::all() {
        each_subset(&position.digits_by_slot(house), N, N, |slots, digits| {
            let (cells, digits) = (cells_at(house, slots), DigitSet::from_bits(digits));
            let removed = position.select(digits, common_peers(cells));
            if !removed.cells().intersects(house.cells()) {
                return;
            }
            search.offer(Deduction::removing(technique, removed), || {
                Lesson::new(format!(
                    "In {house}, {} can hold only {}. These {} cells use up {} digits, \
                     which leaves none for a cell that sees them all.",
                    words::and(cells),
                    words::and(digits),
                    words::number(N),
                    words::all(N)
                ))
                .focus([house])
                .mark(position.select(digits, cells), Role::Pattern)
            });
        });
    }
}

pub(in crate::logic) fn hidden<const N: usize>(search: &mut StepSearch<'_>) {
    let position = search.position;
    let technique = [Technique::HiddenPair, Technique::HiddenTriple, Technique::HiddenQuad][N - 2];
    each_hidden(position, N, |set| {
        let removed = position.select(!set.digits, cells_at(set.house, set.slots));
        search.offer(Deduction::removing(technique, removed), || set.lesson(position, ""));
    });
}

/// A hidden subset that leaves a hidden single in its own house.
pub(in crate::logic) fn direct_hidden<const N: usize>(search: &mut StepSearch<'_>) {
    let position = search.position;
    let technique = [Technique::DirectHiddenPair, Technique::DirectHiddenTriple][N - 2];
    each_hidden(position, N, |set| {
        for digit in !set.digits {
            let slots = position.slots(set.house)[digit.index()];
            let left = slots & !set.slots;
            if left == slots || count(left) != 1 {
                continue;
            }
            let cell = members(set.house)[left.trailing_zeros() as usize];
            search.offer(Deduction::placing(technique, Candidate { cell, digit }), || {
                let lost = CandidateSet::of_digit(digit, cells_at(set.house, slots & set.slots));
                let sequel = format!(" That leaves one place for {digit} in {}.", set.house);
                set.lesson(position, &sequel).mark(lost, Role::Off)
            });
        }
    });
}

struct Hidden {
    house: House,
    digits: DigitSet,
    slots: Slots,
}

fn each_hidden(position: &Position, size: usize, mut found: impl FnMut(Hidden)) {
    for house in House::all() {
        each_subset(position.slots(house), size, size, |digits, slots| {
            found(Hidden { house, digits: DigitSet::from_bits(digits), slots });
        });
    }
}

impl Hidden {
    fn lesson(&self, position: &Position, sequel: &str) -> Lesson {
        let cells = cells_at(self.house, self.slots);
        Lesson::new(format!(
            "In {}, the digits {} fit only in {}. They fill {} cells, so no other digit can go \
             there.{sequel}",
            self.house,
            words::and(self.digits),
            words::and(cells),
            words::all(cells.len())
        ))
        .focus([self.house])
        .mark(position.select(self.digits, cells), Role::Pattern)
    }
}
