//! A cell with one candidate, or a digit with one place.

use crate::logic::candidates::CandidateSet;
use crate::logic::geometry::{count, houses_of, members};
use crate::logic::search::{Deduction, StepSearch};
use crate::logic::telling::{Draw, Telling};
use crate::logic::{Part, Position, Role, Technique, words};
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind};

/// A digit's last place is harder to see in a line than in a box.
const IN_A_LINE: usize = 3;

pub(in crate::logic) fn full_house(search: &mut StepSearch<'_>) {
    let position = search.position;
    // Hidden singles include these, and cost nothing more once one in a line has been needed.
    if search.is_free(Technique::HiddenSingle.base_rating().plus(IN_A_LINE)) {
        return;
    }
    let open = !position.grid().filled();
    for house in House::all() {
        let Some(cell) = (open & house.cells()).single() else { continue };
        let Some(digit) = position.candidates(cell).single() else { continue };
        let candidate = Candidate { cell, digit };
        search.offer(Deduction::placing(Technique::FullHouse, candidate), || {
            let why = format!("{cell} is the last open cell of {house}, which lacks only {digit}");
            telling(&why, candidate, &[house], CellSet::EMPTY).focus([house])
        });
    }
}

pub(in crate::logic) fn hidden(search: &mut StepSearch<'_>) {
    let position = search.position;
    let technique = Technique::HiddenSingle;
    for kind in [HouseKind::Box, HouseKind::Row, HouseKind::Column] {
        let extra = if kind == HouseKind::Box { 0 } else { IN_A_LINE };
        if !search.admits(technique.base_rating().plus(extra), 0) {
            return;
        }
        for house in houses_of(kind) {
            for (digit, &slots) in Digit::all().zip(position.slots(house)) {
                if count(slots) == 1 {
                    let cell = members(house)[slots.trailing_zeros() as usize];
                    let candidate = Candidate { cell, digit };
                    // A nearly full house is looked at first.
                    let open = if search.is_rating() {
                        0
                    } else {
                        (house.cells() & position.open()).len()
                    };
                    let finding =
                        Deduction::placing(technique, candidate).harder_by(extra).sized(open);
                    search.offer(finding, || hidden_telling(position, house, candidate));
                }
            }
        }
    }
}

pub(in crate::logic) fn naked(search: &mut StepSearch<'_>) {
    let position = search.position;
    for cell in Cell::all() {
        let Some(digit) = position.candidates(cell).single() else { continue };
        let candidate = Candidate { cell, digit };
        search.offer(Deduction::placing(Technique::NakedSingle, candidate), || {
            let possible = position.grid().candidates(cell);
            let why = match (!possible, possible.without(digit)) {
                (_, DigitSet::EMPTY) => {
                    format!("The row, column and box of {cell} hold every digit but {digit}")
                }
                (DigitSet::EMPTY, _) => format!("{cell} has lost every candidate but {digit}"),
                (seen, lost) => format!(
                    "{cell} sees {} in its row, column and box, and has lost {} as well. \
                     Only {digit} is left",
                    words::and(seen),
                    words::and(lost)
                ),
            };
            telling(&why, candidate, &cell.houses(), CellSet::EMPTY)
                .resting_on(DigitSet::ALL, CellSet::of(cell))
        });
    }
}

fn hidden_telling(position: &Position, house: House, candidate: Candidate) -> Telling {
    let Candidate { cell, digit } = candidate;
    let others = (house.cells() - position.grid().filled()).without(cell);
    let placed = position.grid().cells_with(digit);
    let (mut unexplained, mut blockers) = (others, CellSet::EMPTY);
    while let Some(blocker) = (placed.iter())
        .filter(|blocker| blocker.peers().intersects(unexplained))
        .max_by_key(|blocker| (blocker.peers() & unexplained).len())
    {
        blockers.insert(blocker);
        unexplained -= blocker.peers();
    }
    let sees = format!("sees the {digit} in {}", words::or(blockers));
    let why = match (blockers.is_empty(), unexplained.is_empty()) {
        (true, true) => "every other cell there is filled".to_owned(),
        (true, false) => "every other open cell there has lost that candidate".to_owned(),
        (false, true) => format!("every other open cell there {sees}"),
        (false, false) => format!("every other open cell there {sees}, or has lost that candidate"),
    };
    let why = format!("In {house}, {digit} fits only in {cell}: {why}");
    telling(&why, candidate, &[house], blockers)
        .focus([house])
        .resting_on(DigitSet::of(digit), house.cells())
}

/// A single is one thought, and so one part.
fn telling(why: &str, candidate: Candidate, houses: &[House], blockers: CellSet) -> Telling {
    let placed = CandidateSet::of(candidate);
    Telling::new(format!("{why}."))
        .houses(houses.iter().copied())
        .mark(placed, Role::Pattern)
        .cells(blockers)
        .label(Role::Pattern, "the single")
        .notation(String::new())
        .part(Part::placing(why, placed).houses(houses.iter().copied()).cells(blockers))
}
