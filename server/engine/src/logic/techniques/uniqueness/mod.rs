//! Deadly patterns: candidates that, left to themselves, would have two solutions. In a puzzle
//! with only one, some candidate outside the pattern, a guard, must be true.

mod bug;
mod loops;
mod rectangles;
mod tell;

use crate::DigitSet;
use crate::logic::board::Board;
use crate::logic::candidates::{ANY_DIGIT, CandidateSet, Candidates};
use crate::logic::geometry::{Cells, Geometry, House, Masks, each_subset};
use crate::logic::search::{Deduction, StepSearch};
use crate::logic::telling::Draw;
use crate::logic::{Part, Role, Technique, words};
use tell::Escape;
pub(in crate::logic) use {bug::find as bug, loops::find as loops, rectangles::find as rectangles};

#[derive(Clone)]
struct Deadly<G: Geometry> {
    technique: Technique,
    /// What the pattern's size adds to the rating.
    extra: usize,
    cells: G::Cells,
    digits: DigitSet,
    guards: Candidates<G>,
}

impl<G: Geometry> Copy for Deadly<G> {}

impl<G: Geometry> Deadly<G> {
    /// Cells that must not all be filled from two digits.
    fn of_pair(
        position: &Board<G>,
        technique: Technique,
        cells: G::Cells,
        digits: DigitSet,
    ) -> Deadly<G> {
        Deadly {
            technique,
            extra: 0,
            cells,
            digits,
            guards: position.select(ANY_DIGIT - digits, cells),
        }
    }

    /// Types 1 to 5 of a rectangle or loop.
    fn offer_all(self, search: &mut StepSearch<'_, G>) {
        self.offer_lone_cell(search);
        self.offer_lone_digit(search);
        self.offer_subsets(search);
        self.offer_locked_digit(search);
    }

    /// Type 1: the guards are all in one cell.
    fn offer_lone_cell(self, search: &mut StepSearch<'_, G>) {
        let Some(cell) = self.guards.cells().single() else { return };
        let removed = search.position.select(ANY_DIGIT, G::Cells::of(cell)) - self.guards;
        self.offer(search, 1, removed, || {
            Escape::new(format!(
                "Only {cell} can prevent that, by being {}",
                words::or(self.guards.digits())
            ))
        });
    }

    /// Types 2 and 5: the guards are all one digit.
    fn offer_lone_digit(self, search: &mut StepSearch<'_, G>) {
        let (position, cells) = (search.position, self.guards.cells());
        let Some(digit) = self.guards.digits().single().filter(|_| cells.len() > 1) else { return };
        let removed = position.select(DigitSet::of(digit), position.geo.common_peers(cells));
        let is_diagonal =
            self.cells.len() == 4 && position.geo.common_houses(cells).next().is_none();
        self.offer(search, if is_diagonal { 5 } else { 2 }, removed, || {
            let needed = format!("To prevent that, {} must be {digit}", words::or(cells));
            Escape {
                text: format!("{needed}, and a cell that sees them all cannot be."),
                why: format!("{} {}", words::see(removed.cells()), words::all(cells.len())),
                lead: Some(format!("{needed}.")),
                houses: Vec::new(),
            }
        });
    }

    /// Type 3: the guards share a house, where they act as one cell of a naked subset.
    fn offer_subsets(self, search: &mut StepSearch<'_, G>) {
        let position = search.position;
        let (cells, digits) = (self.guards.cells(), self.guards.digits());
        if cells.len() < 2 || digits.len() < 2 {
            return;
        }
        for house in position.geo.common_houses(cells) {
            let others = (position.open() & house.cells()) - cells;
            let mut masks = Masks::default();
            for (mask, &cell) in masks.iter_mut().zip(position.geo.members(house)) {
                if others.contains(cell) {
                    *mask = (position.candidates(cell) | digits).bits();
                }
            }
            for size in digits.len()..=others.len() {
                each_subset(&masks, position.geo.size(), size - 1, size, |slots, set| {
                    let (helpers, set) =
                        (position.geo.cells_at(house, slots), DigitSet::from_wide_bits(set));
                    let removed = position.select(set, position.geo.common_peers(cells | helpers));
                    if removed.cells().intersects(others) {
                        self.offer_subset(search, house, helpers, removed);
                    }
                });
            }
        }
    }

    fn offer_subset(
        self,
        search: &mut StepSearch<'_, G>,
        house: G::House,
        helpers: G::Cells,
        removed: Candidates<G>,
    ) {
        let position = search.position;
        let set = self.guards.digits() | position.digits_in(helpers);
        // In a rectangle or loop the scale also sees the hidden subset that the other cells form.
        let hidden = (position.open() & house.cells()).len() - set.len();
        let size = if self.technique == Technique::Bug { set.len() } else { set.len().min(hidden) };
        let finding = self.finding(3, removed).harder_by(size - 1);
        search.offer(finding, || {
            let needed = format!(
                "To prevent that, {} must be {}.",
                words::or(self.guards.cells()),
                words::or(self.guards.digits())
            );
            let (names, digits) = (words::and(helpers), words::and(set));
            let helping = position.select(set, helpers);
            let sequel = format!(
                "{needed} That cell and {names} then use up {digits}, which leaves none for a cell \
                 that sees them all."
            );
            let subset = format!(
                "In {house}, that cell and {names} form a subset: {} cells that use up {digits}.",
                words::number(set.len())
            );
            let why = format!("{} every cell of the subset", words::see(removed.cells()));
            self.telling(position, 3, &sequel)
                .houses([house])
                .mark(helping, Role::Fin)
                .set("subset", helping)
                .resting_on(ANY_DIGIT, helpers)
                .part(Part::new(needed).mark(self.guards, Role::Fin))
                .part(Part::new(subset).houses([house]).mark(self.guards | helping, Role::Fin))
                .part(Part::removing(&why, removed).mark(self.guards | helping, Role::Fin))
        });
    }

    /// Type 4: of two guarded cells, one holds a guard and the other a digit that has no other
    /// place in their house.
    fn offer_locked_digit(self, search: &mut StepSearch<'_, G>) {
        let position = search.position;
        let cells = self.guards.cells();
        for house in position.geo.common_houses(cells).filter(|_| cells.len() == 2) {
            for digit in position.digits_in(cells) - self.guards.digits() {
                if (position.places(digit) & house.cells()).is_subset(cells) {
                    let removed =
                        position.select(ANY_DIGIT - DigitSet::of(digit), cells) - self.guards;
                    self.offer(search, 4, removed, || {
                        let lead =
                            format!("In {house}, {digit} fits only in {}.", words::and(cells));
                        let why = format!(
                            "One of them is {digit}, so the other must break the pattern, with {}",
                            words::or(self.guards.digits())
                        );
                        Escape {
                            text: format!("{lead} {why}."),
                            why: format!("{why}. Neither can be anything else"),
                            lead: Some(lead),
                            houses: vec![(house, digit)],
                        }
                    });
                }
            }
        }
    }

    fn offer(
        self,
        search: &mut StepSearch<'_, G>,
        kind: usize,
        removed: Candidates<G>,
        escape: impl FnOnce() -> Escape<G>,
    ) {
        let position = search.position;
        search.offer(self.finding(kind, removed), || {
            self.escaping(position, kind, removed, escape())
        });
    }

    fn finding(self, kind: usize, removed: Candidates<G>) -> Deduction<G::Cells> {
        Deduction::removing(self.technique, removed)
            .and_placing(self.placed())
            .harder_by(self.extra)
            .sized(kind)
    }

    /// A grave's only guard is known as a placement; elsewhere that is a single of its own.
    fn placed(self) -> Candidates<G> {
        let is_placement = self.technique == Technique::Bug && self.guards.len() == 1;
        if is_placement { self.guards } else { CandidateSet::EMPTY }
    }
}
