//! A cell with one candidate, or a digit with one place.

use crate::DigitSet;
use crate::logic::board::Board;
use crate::logic::candidates::{ANY_DIGIT, CandidateSet};
use crate::logic::geometry::{Cells, Geometry, House, count};
use crate::logic::search::{Deduction, StepSearch};
use crate::logic::telling::{Draw, Telling};
use crate::logic::{Part, Role, Technique, words};
use crate::variant::{Candidate, Cell};

/// A digit's last place is harder to see in a line than in a box.
const IN_A_LINE: usize = 3;

pub(in crate::logic) fn full_house<G: Geometry>(search: &mut StepSearch<'_, G>) {
    let position = search.position;
    // Hidden singles include these, and cost nothing more once one in a line has been needed.
    if search.is_free(Technique::HiddenSingle.base_rating().plus(IN_A_LINE)) {
        return;
    }
    let open = position.geo.cells() - position.filled();
    for house in position.geo.houses() {
        let Some(cell) = (open & house.cells()).single() else { continue };
        let Some(digit) = position.candidates(cell).single() else { continue };
        let candidate = Candidate { cell, digit };
        search.offer(Deduction::placing(Technique::FullHouse, candidate), || {
            let why = format!("{cell} is the last open cell of {house}, which lacks only {digit}");
            telling(&why, candidate, &[house], G::Cells::EMPTY).focus([house])
        });
    }
}

pub(in crate::logic) fn hidden<G: Geometry>(search: &mut StepSearch<'_, G>) {
    let position = search.position;
    let technique = Technique::HiddenSingle;
    let (geo, lines) = (&position.geo, 2 * position.geo.size());
    for (houses, extra) in [(lines..geo.house_count(), 0), (0..lines, IN_A_LINE)] {
        if !search.admits(technique.base_rating().plus(extra), 0) {
            return;
        }
        for house in houses.map(|index| geo.house(index)) {
            for (digit, &slots) in position.geo.digits().zip(position.slots(house)) {
                if count(slots) == 1 {
                    let cell = position.geo.members(house)[slots.trailing_zeros() as usize];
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

pub(in crate::logic) fn naked<G: Geometry>(search: &mut StepSearch<'_, G>) {
    let position = search.position;
    for cell in position.geo.cells() {
        let Some(digit) = position.candidates(cell).single() else { continue };
        let candidate = Candidate { cell, digit };
        search.offer(Deduction::placing(Technique::NakedSingle, candidate), || {
            let seen = position.seen_from(cell);
            let lost = position.geo.digit_set().without(digit) - seen;
            let is_plain = position.geo.is_plain() && position.geo.region(cell).is_some();
            let why = match (seen, lost) {
                (_, DigitSet::EMPTY) if is_plain => {
                    format!("The row, column and box of {cell} hold every digit but {digit}")
                }
                (_, DigitSet::EMPTY) => format!("{cell} sees every digit but {digit}"),
                (DigitSet::EMPTY, _) => format!("{cell} has lost every candidate but {digit}"),
                _ => format!(
                    "{cell} sees {}{}, and has lost {} as well. Only {digit} is left",
                    words::and(seen),
                    if is_plain { " in its row, column and box" } else { "" },
                    words::and(lost)
                ),
            };
            let houses: Vec<G::House> = position.geo.houses_of(cell).collect();
            telling(&why, candidate, &houses, G::Cells::EMPTY)
                .resting_on(ANY_DIGIT, G::Cells::of(cell))
        });
    }
}

fn hidden_telling<G: Geometry>(
    position: &Board<G>,
    house: G::House,
    candidate: Candidate,
) -> Telling {
    let Candidate { cell, digit } = candidate;
    let others = (house.cells() - position.filled()).without(cell);
    let holds = |cell: &Cell| position.grid()[*cell] == Some(digit);
    let placed: G::Cells = position.filled().iter().filter(holds).collect();
    let (mut unexplained, mut blockers) = (others, G::Cells::EMPTY);
    while let Some(blocker) = (placed.iter())
        .filter(|&blocker| position.geo.peers(blocker).intersects(unexplained))
        .max_by_key(|&blocker| (position.geo.peers(blocker) & unexplained).len())
    {
        blockers.insert(blocker);
        unexplained -= position.geo.peers(blocker);
    }
    let sees = format!("sees the {digit} in {}", words::or(blockers));
    let why = match (blockers.is_empty(), unexplained.is_empty()) {
        (true, true) => "every other cell there is filled".to_owned(),
        (true, false) => format!("it has been ruled out of {}", words::and(unexplained)),
        (false, true) => format!("every other open cell there {sees}"),
        (false, false) => format!(
            "it has been ruled out of {}, and every other open cell there {sees}",
            words::and(unexplained)
        ),
    };
    let why = format!("In {house}, {digit} fits only in {cell}: {why}");
    telling(&why, candidate, &[house], blockers)
        .focus([house])
        .resting_on(DigitSet::of(digit), house.cells())
}

/// A single is one thought, and so one part.
fn telling<H: House>(why: &str, candidate: Candidate, houses: &[H], blockers: H::Cells) -> Telling {
    let placed = CandidateSet::of(candidate);
    Telling::new(format!("{why}."))
        .houses(houses.iter().copied())
        .mark(placed, Role::Pattern)
        .cells(blockers)
        .label(Role::Pattern, "the single")
        .notation(String::new())
        .part(Part::placing(why, placed).houses(houses.iter().copied()).cells(blockers))
}
