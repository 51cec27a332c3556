//! Locked candidates: a digit's places in one house all lie in a second house.

use crate::logic::board::Board;
use crate::logic::candidates::CandidateSet;
use crate::logic::geometry::{Cells, Geometry, House, count};
use crate::logic::search::{Deduction, StepSearch};
use crate::logic::telling::{Draw, Telling};
use crate::logic::{Part, Role, Technique, notation, words};
use crate::variant::Candidate;
use crate::{Digit, DigitSet};

pub(in crate::logic) fn pointing<G: Geometry>(search: &mut StepSearch<'_, G>) {
    let position = search.position;
    each_lock(position, position.geo.blocks(), |lock| lock.eliminate(search, Technique::Pointing));
}

pub(in crate::logic) fn claiming<G: Geometry>(search: &mut StepSearch<'_, G>) {
    let position = search.position;
    each_lock(position, position.geo.lines(), |lock| lock.eliminate(search, Technique::Claiming));
}

pub(in crate::logic) fn direct_pointing<G: Geometry>(search: &mut StepSearch<'_, G>) {
    let position = search.position;
    each_lock(position, position.geo.blocks(), |lock| {
        lock.place(search, Technique::DirectPointing)
    });
}

pub(in crate::logic) fn direct_claiming<G: Geometry>(search: &mut StepSearch<'_, G>) {
    let position = search.position;
    each_lock(position, position.geo.lines(), |lock| lock.place(search, Technique::DirectClaiming));
}

struct Lock<G: Geometry> {
    digit: Digit,
    base: G::House,
    cover: G::House,
    cells: G::Cells,
    victims: G::Cells,
}

fn each_lock<G: Geometry>(
    position: &Board<G>,
    bases: impl Iterator<Item = G::House>,
    mut found: impl FnMut(Lock<G>),
) {
    for base in bases {
        for (digit, &slots) in position.geo.digits().zip(position.slots(base)) {
            if !(2..=position.geo.overlap()).contains(&count(slots)) {
                continue;
            }
            let cells = position.places(digit) & base.cells();
            for cover in position.geo.common_houses(cells) {
                let victims = (position.places(digit) & cover.cells()) - cells;
                if !victims.is_empty() {
                    found(Lock { digit, base, cover, cells, victims });
                }
            }
        }
    }
}

impl<G: Geometry> Lock<G> {
    fn eliminate(&self, search: &mut StepSearch<'_, G>, technique: Technique) {
        let removed = CandidateSet::of_digit(self.digit, self.victims);
        search.offer(Deduction::removing(technique, removed), || {
            self.telling("").part(Part::removing(&self.consequence(), removed).houses([self.cover]))
        });
    }

    /// Offers the hidden singles that the lock leaves in houses of its base's kind.
    fn place(&self, search: &mut StepSearch<'_, G>, technique: Technique) {
        let (position, digit) = (search.position, self.digit);
        for house in position
            .geo
            .crossing(self.cover)
            .iter()
            .copied()
            .filter(|house| house.kind() == self.base.kind())
        {
            let places = position.places(digit) & house.cells();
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
