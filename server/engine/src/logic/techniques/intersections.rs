//! Locked candidates: a digit's places in one house all lie in a second house.

use crate::logic::candidates::CandidateSet;
use crate::logic::geometry::{common_houses, count, crossing, houses_of};
use crate::logic::search::{Deduction, StepSearch};
use crate::logic::telling::{Draw, Telling};
use crate::logic::{Part, Position, Role, Technique, notation, words};
use crate::{BOX_SIZE, Candidate, CellSet, Digit, DigitSet, House, HouseKind};

const BOXES: &[HouseKind] = &[HouseKind::Box];
const LINES: &[HouseKind] = &[HouseKind::Row, HouseKind::Column];

pub(in crate::logic) fn pointing(search: &mut StepSearch<'_>) {
    each_lock(search.position, BOXES, |lock| lock.eliminate(search, Technique::Pointing));
}

pub(in crate::logic) fn claiming(search: &mut StepSearch<'_>) {
    each_lock(search.position, LINES, |lock| lock.eliminate(search, Technique::Claiming));
}

pub(in crate::logic) fn direct_pointing(search: &mut StepSearch<'_>) {
    each_lock(search.position, BOXES, |lock| lock.place(search, Technique::DirectPointing));
}

pub(in crate::logic) fn direct_claiming(search: &mut StepSearch<'_>) {
    each_lock(search.position, LINES, |lock| lock.place(search, Technique::DirectClaiming));
}

struct Lock {
    digit: Digit,
    base: House,
    cover: House,
    cells: CellSet,
    victims: CellSet,
}

fn each_lock(position: &Position, kinds: &[HouseKind], mut found: impl FnMut(Lock)) {
    for base in kinds.iter().flat_map(|&kind| houses_of(kind)) {
        for (digit, &slots) in Digit::all().zip(position.slots(base)) {
            if !(2..=BOX_SIZE).contains(&count(slots)) {
                continue;
            }
            let cells = position.places(digit) & base.cells();
            for cover in common_houses(cells) {
                let victims = (position.places(digit) & cover.cells()) - cells;
                if !victims.is_empty() {
                    found(Lock { digit, base, cover, cells, victims });
                }
            }
        }
    }
}

impl Lock {
    fn eliminate(&self, search: &mut StepSearch<'_>, technique: Technique) {
        let removed = CandidateSet::of_digit(self.digit, self.victims);
        search.offer(Deduction::removing(technique, removed), || {
            self.telling("").part(Part::removing(&self.consequence(), removed).houses([self.cover]))
        });
    }

    /// Offers the hidden singles that the lock leaves in houses of its base's kind.
    fn place(&self, search: &mut StepSearch<'_>, technique: Technique) {
        let digit = self.digit;
        for house in crossing(self.cover).filter(|house| house.kind() == self.base.kind()) {
            let places = search.position.places(digit) & house.cells();
            let left = (places - self.victims).single().filter(|_| places.intersects(self.victims));
            let Some(cell) = left else { continue };
            let candidate = Candidate { cell, digit };
            search.offer(Deduction::placing(technique, candidate), || {
                let lost = CandidateSet::of_digit(digit, places & self.victims);
                let ruled_out = format!(
                    "{}. That rules out {digit} in {}.",
                    self.consequence(),
                    words::and(lost.cells())
                );
                let sequel = format!("That leaves one place for {digit} in {house}");
                self.telling(&format!(" {sequel}."))
                    .houses([house])
                    .mark(lost, Role::Off)
                    .label(Role::Off, "ruled out")
                    .resting_on(DigitSet::of(digit), house.cells())
                    .part(Part::new(ruled_out).houses([self.cover]).mark(lost, Role::Off))
                    .part(Part::placing(&sequel, CandidateSet::of(candidate)).houses([house]))
            });
        }
    }

    fn consequence(&self) -> String {
        let Lock { digit, cover, cells, .. } = *self;
        format!("One of {} is {digit}, and {cover} has no room for another", words::and(cells))
    }

    fn telling(&self, sequel: &str) -> Telling {
        let Lock { digit, base, cover, cells, .. } = *self;
        let places = CandidateSet::of_digit(digit, cells);
        let locked =
            format!("In {base}, {digit} fits only in {}, which lie in {cover}.", words::and(cells));
        Telling::new(format!(
            "{locked} One of them is {digit}, and {cover} has no room for another.{sequel}"
        ))
        .focus([base])
        .houses([cover])
        .mark(places, Role::Pattern)
        .label(Role::Pattern, format!("{digit} in {base}"))
        .notation(format!("({digit}){}\\{}", notation::houses(&[base]), notation::houses(&[cover])))
        .resting_on(DigitSet::of(digit), base.cells())
        .part(Part::new(locked).houses([base]).mark(places, Role::Pattern))
    }
}
