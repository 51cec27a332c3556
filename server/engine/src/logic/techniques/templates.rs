//! Templates: the ways to lay one digit over the whole grid.

use crate::logic::candidates::CandidateSet;
use crate::logic::geometry::{Slots, bits};
use crate::logic::search::{Deduction, StepSearch};
use crate::logic::telling::{Draw, Telling};
use crate::logic::{Part, Position, Role, Technique, words};
use crate::{Cell, CellSet, Digit, DigitSet, House, SIZE};

/// A cell that every template of one digit uses is closed to the templates of the others, which
/// may in turn be left with such cells.
pub(in crate::logic) fn find(search: &mut StepSearch<'_>) {
    let position = search.position;
    let mut claimed = CandidateSet::EMPTY;
    for round in 0.. {
        let known = claimed;
        for digit in Digit::all() {
            let closed = position.places(digit) & (known.cells() - known[digit]);
            let rows = open_rows(position, digit);
            let places = position.places(digit) - closed;
            let used = places - unused(rows, places);
            if !used.is_empty() {
                let is_needed = |cell: &Cell| complete(rows, used.without(*cell)).is_none();
                claimed[digit] |= used.iter().filter(is_needed).collect();
                let closed = known & CandidateSet::product(DigitSet::ALL, closed);
                offer(search, Templates { digit, closed, used, needed: claimed[digit] }, round);
            }
        }
        if claimed == known {
            return;
        }
    }
}

/// The places of `digit` that no template uses. No pattern of one digit can remove any other.
pub(super) fn unused_places(position: &Position, digit: Digit) -> CellSet {
    unused(open_rows(position, digit), position.places(digit))
}

/// What the templates of a digit have in common.
struct Templates {
    digit: Digit,
    /// Other digits that have claimed a place of this one.
    closed: CandidateSet,
    used: CellSet,
    needed: CellSet,
}

fn offer(
    search: &mut StepSearch<'_>,
    Templates { digit, closed, used, needed }: Templates,
    round: usize,
) {
    let in_use = CandidateSet::of_digit(digit, used);
    let opening = format!(
        "Try every way to put the missing {digit}s on their candidates, one to each row, column \
         and box."
    );
    let telling = |cells: CellSet, verdict: &str| {
        let proviso = (!closed.is_empty()).then(|| {
            format!("The same test for the other digits has shown {}.", words::and(closed.iter()))
        });
        let lead =
            proviso.iter().fold(opening.clone(), |lead, proviso| format!("{lead} {proviso}"));
        let digits = if closed.is_empty() { DigitSet::of(digit) } else { DigitSet::ALL };
        Telling::new(format!("{lead} {verdict}."))
            .focus(cells.first().map(|cell| House::of_box(cell.box_index())))
            .mark(in_use, Role::Pattern)
            .mark(closed, Role::On)
            .label(Role::Pattern, "some way uses it")
            .label(Role::On, "shown for another digit")
            .notation(format!("({digit})"))
            .resting_on(digits, CellSet::ALL)
            .part(Part::new(&opening).mark(in_use, Role::Pattern))
            .parts(proviso.map(|proviso| Part::new(proviso).mark(closed, Role::On)))
    };
    let unused = CandidateSet::of_digit(digit, search.position.places(digit) - used);
    search.offer(Deduction::removing(Technique::Template, unused).sized(round), || {
        let verdict = format!("No way uses {}", words::or(unused.cells()));
        telling(unused.cells(), &verdict).part(Part::removing(&verdict, unused))
    });
    let placed = CandidateSet::of_digit(digit, needed);
    let finding = Deduction::removing(Technique::Template, CandidateSet::EMPTY).and_placing(placed);
    search.offer(finding.sized(round), || {
        let verdict = format!("Every way uses {}", words::and(needed));
        telling(needed, &verdict).part(Part::placing(&verdict, placed))
    });
}

fn unused(rows: Slots, places: CellSet) -> CellSet {
    let mut unused = places;
    for cell in places {
        if unused.contains(cell) {
            unused -= complete(rows, places - cell.peers()).unwrap_or_default();
        }
    }
    unused
}

/// The rows that still have a place for the digit.
fn open_rows(position: &Position, digit: Digit) -> Slots {
    (0..SIZE)
        .map(|row| Slots::from(position.slots(House::row(row))[digit.index()] != 0) << row)
        .sum()
}

/// One of `free` in each of `rows`, no two of which see each other.
fn complete(rows: Slots, free: CellSet) -> Option<CellSet> {
    // Begin with a row that leaves no choice, if there is one.
    let choices = bits(rows).map(|row| (row, free & House::row(row).cells()));
    let forced = choices.clone().find(|(_, cells)| cells.is_empty() || cells.single().is_some());
    let Some((row, cells)) = forced.or_else(|| choices.clone().next()) else {
        return Some(CellSet::EMPTY);
    };
    cells
        .iter()
        .find_map(|cell| Some(complete(rows & !(1 << row), free - cell.peers())?.with(cell)))
}
