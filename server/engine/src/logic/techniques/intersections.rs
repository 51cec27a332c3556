//! Locked candidates: a digit's places in one house all lie in a second house.

use crate::logic::candidates::CandidateSet;
use crate::logic::geometry::{common_houses, count, crossing, houses_of};
use crate::logic::search::{Deduction, StepSearch};
use crate::logic::step::Lesson;
use crate::logic::{Position, Role, Technique, words};
use crate::{BOX_SIZE, Candidate, CellSet, Digit, House, HouseKind};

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
        search.offer(Deduction::removing(technique, removed), || self.lesson(""));
    }

    /// Offers the hidden singles that the lock leaves in houses of its base's kind.
    fn place(&self, search: &mut StepSearch<'_>, technique: Technique) {
        let digit = self.digit;
        for house in crossing(self.cover).filter(|house| house.kind() == self.base.kind()) {
            let places = search.position.places(digit) & house.cells();
            let left = (places - self.victims).single().filter(|_| places.intersects(self.victims));
            let Some(cell) = left else { continue };
            search.offer(Deduction::placing(technique, Candidate { cell, digit }), || {
                self.lesson(&format!(" That leaves one place for {digit} in {house}."))
                    .houses([house])
                    .mark(CandidateSet::of_digit(digit, places & self.victims), Role::Off)
            });
        }
    }

    fn lesson(&self, sequel: &str) -> Lesson {
        let Lock { digit, base, cover, cells, .. } = *self;
        Lesson::new(format!(
            "In {base}, {digit} fits only in {}, which lie in {cover}. One of them is {digit}, \
             and {cover} has no room for another.{sequel}",
            words::and(cells)
        ))
        .focus([base])
        .houses([cover])
        .mark(CandidateSet::of_digit(digit, cells), Role::Pattern)
    }
}
