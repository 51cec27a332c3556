//! Deadly patterns: candidates that, left to themselves, would have two solutions. In a puzzle
//! with only one, some candidate outside the pattern, a guard, must be true.

mod bug;
mod loops;
mod rectangles;

use crate::logic::candidates::CandidateSet;
use crate::logic::geometry::{cells_at, common_houses, common_peers, each_subset, members};
use crate::logic::search::{Deduction, StepSearch};
use crate::logic::step::Lesson;
use crate::logic::{Position, Role, Technique, words};
use crate::{CellSet, DigitSet, House};
pub(in crate::logic) use {bug::find as bug, loops::find as loops, rectangles::find as rectangles};

#[derive(Clone, Copy)]
struct Deadly {
    technique: Technique,
    /// What the pattern's size adds to the rating.
    extra: usize,
    cells: CellSet,
    digits: DigitSet,
    guards: CandidateSet,
}

impl Deadly {
    /// Cells that must not all be filled from two digits.
    fn of_pair(
        position: &Position,
        technique: Technique,
        cells: CellSet,
        digits: DigitSet,
    ) -> Deadly {
        Deadly { technique, extra: 0, cells, digits, guards: position.select(!digits, cells) }
    }

    /// Types 1 to 5 of a rectangle or loop.
    fn offer_all(self, search: &mut StepSearch<'_>) {
        self.offer_lone_cell(search);
        self.offer_lone_digit(search);
        self.offer_subsets(search);
        self.offer_locked_digit(search);
    }

    /// Type 1: the guards are all in one cell.
    fn offer_lone_cell(self, search: &mut StepSearch<'_>) {
        let Some(cell) = self.guards.cells().single() else { return };
        let removed = search.position.select(DigitSet::ALL, CellSet::of(cell)) - self.guards;
        self.offer(search, 1, removed, || {
            format!("Only {cell} can prevent that, by being {}.", words::or(self.guards.digits()))
        });
    }

    /// Types 2 and 5: the guards are all one digit.
    fn offer_lone_digit(self, search: &mut StepSearch<'_>) {
        let cells = self.guards.cells();
        let Some(digit) = self.guards.digits().single().filter(|_| cells.len() > 1) else { return };
        let removed = search.position.select(DigitSet::of(digit), common_peers(cells));
        let is_diagonal = self.cells.len() == 4 && common_houses(cells).next().is_none();
        self.offer(search, if is_diagonal { 5 } else { 2 }, removed, || {
            format!(
                "To prevent that, {} must be {digit}, and a cell that sees them all cannot be.",
                words::or(cells)
            )
        });
    }

    /// Type 3: the guards share a house, where they act as one cell of a naked subset.
    fn offer_subsets(self, search: &mut StepSearch<'_>) {
        let position = search.position;
        let (cells, digits) = (self.guards.cells(), self.guards.digits());
        if cells.len() < 2 || digits.len() < 2 {
            return;
        }
        for house in common_houses(cells) {
            let others = (position.open() & house.cells()) - cells;
            let masks = members(house).map(|cell| {
                if others.contains(cell) { (position.candidates(cell) | digits).bits() } else { 0 }
            });
            for size in digits.len()..=others.len() {
                each_subset(&masks, size - 1, size, |slots, set| {
                    let (helpers, set) = (cells_at(house, slots), DigitSet::from_bits(set));
                    let removed = position.select(set, common_peers(cells | helpers));
                    if removed.cells().intersects(others) {
                        self.offer_subset(search, house, helpers, removed);
                    }
                });
            }
        }
    }

    fn offer_subset(
        self,
        search: &mut StepSearch<'_>,
        house: House,
        helpers: CellSet,
        removed: CandidateSet,
    ) {
        let position = search.position;
        let set = self.guards.digits() | position.digits_in(helpers);
        // In a rectangle or loop the scale also sees the hidden subset that the other cells form.
        let hidden = (position.open() & house.cells()).len() - set.len();
        let size = if self.technique == Technique::Bug { set.len() } else { set.len().min(hidden) };
        let finding = self.finding(3, removed).harder_by(size - 1);
        search.offer(finding, || {
            let sequel = format!(
                "To prevent that, {} must be {}. That cell and {} then use up {}, which \
                 leaves none for a cell that sees them all.",
                words::or(self.guards.cells()),
                words::or(self.guards.digits()),
                words::and(helpers),
                words::and(set)
            );
            let lesson = self.lesson(position, &sequel).kind("type 3").houses([house]);
            lesson.mark(position.select(set, helpers), Role::Fin)
        });
    }

    /// Type 4: of two guarded cells, one holds a guard and the other a digit that has no other
    /// place in their house.
    fn offer_locked_digit(self, search: &mut StepSearch<'_>) {
        let position = search.position;
        let cells = self.guards.cells();
        for house in common_houses(cells).filter(|_| cells.len() == 2) {
            for digit in position.digits_in(cells) - self.guards.digits() {
                if (position.places(digit) & house.cells()).is_subset(cells) {
                    let removed = position.select(!DigitSet::of(digit), cells) - self.guards;
                    self.offer(search, 4, removed, || {
                        format!(
                            "In {house}, {digit} fits only in {}. One of them is {digit}, so the \
                             other must break the pattern, with {}.",
                            words::and(cells),
                            words::or(self.guards.digits())
                        )
                    });
                }
            }
        }
    }

    fn offer(
        self,
        search: &mut StepSearch<'_>,
        kind: usize,
        removed: CandidateSet,
        sequel: impl FnOnce() -> String,
    ) {
        let position = search.position;
        search.offer(self.finding(kind, removed), || {
            self.lesson(position, &sequel()).kind(format!("type {kind}"))
        });
    }

    fn finding(self, kind: usize, removed: CandidateSet) -> Deduction {
        // A grave's only guard is known as a placement; elsewhere that is a single of its own.
        let is_placement = self.technique == Technique::Bug && self.guards.len() == 1;
        let placed = if is_placement { self.guards } else { CandidateSet::EMPTY };
        Deduction::removing(self.technique, removed)
            .and_placing(placed)
            .harder_by(self.extra)
            .sized(kind)
    }

    fn lesson(self, position: &Position, sequel: &str) -> Lesson {
        let (cells, digits) = (words::and(self.cells), words::and(self.digits));
        let danger = match self.technique {
            Technique::Bug => format!(
                "Without {}, every open cell would have two candidates and every digit two places \
                 in each house. Such a grid never has just one solution.",
                words::and(self.guards.iter())
            ),
            _ => format!(
                "None of {cells} is a given. If they held only {digits}, those digits could trade \
                 places, and the puzzle would have two solutions."
            ),
        };
        let lesson = Lesson::new(format!("{danger} {sequel}")).mark(self.guards, Role::Fin);
        if self.technique == Technique::Bug {
            return lesson;
        }
        lesson
            .focus(self.cells.iter().map(|cell| House::of_box(cell.box_index())))
            .cells(self.cells)
            .mark(position.select(self.digits, self.cells), Role::Pattern)
    }
}
