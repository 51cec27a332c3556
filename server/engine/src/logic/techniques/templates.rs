//! Templates: the ways to lay one digit over the whole grid.

use crate::logic::board::Board;
use crate::logic::candidates::{ANY_DIGIT, CandidateSet, Candidates};
use crate::logic::geometry::{Cells, Geometry, House, Slots, bits};
use crate::logic::search::{Deduction, StepSearch};
use crate::logic::telling::{Draw, Telling};
use crate::logic::{Part, Role, Technique, words};
use crate::variant::Cell;
use crate::{Digit, DigitSet};

/// A larger grid has too many templates to try.
const LARGEST_GRID: usize = 9;

/// A cell that every template of one digit uses is closed to the templates of the others, which
/// may in turn be left with such cells.
pub(in crate::logic) fn find<G: Geometry>(search: &mut StepSearch<'_, G>) {
    let position = search.position;
    if position.geo.size() > LARGEST_GRID {
        return;
    }
    let mut claimed = Candidates::<G>::EMPTY;
    for round in 0.. {
        let known = claimed;
        for digit in position.geo.digits() {
            let closed = position.places(digit) & (known.cells() - known[digit]);
            let rows = open_rows(position, digit);
            let places = position.places(digit) - closed;
            let used = places - unused(&position.geo, rows, places);
            if !used.is_empty() {
                let is_needed =
                    |cell: &Cell| complete(&position.geo, rows, used.without(*cell)).is_none();
                claimed[digit] |= used.iter().filter(is_needed).collect();
                let closed = known & CandidateSet::product(ANY_DIGIT, closed);
                offer(search, Templates { digit, closed, used, needed: claimed[digit] }, round);
            }
        }
        if claimed == known {
            return;
        }
    }
}

/// The places of `digit` that no template is known to use. No pattern of one digit can remove any other.
pub(super) fn unused_places<G: Geometry>(position: &Board<G>, digit: Digit) -> G::Cells {
    if position.geo.size() > LARGEST_GRID {
        return position.places(digit);
    }
    unused(&position.geo, open_rows(position, digit), position.places(digit))
}

/// What the templates of a digit have in common.
struct Templates<G: Geometry> {
    digit: Digit,
    /// Other digits that have claimed a place of this one.
    closed: Candidates<G>,
    used: G::Cells,
    needed: G::Cells,
}

fn offer<G: Geometry>(
    search: &mut StepSearch<'_, G>,
    Templates { digit, closed, used, needed }: Templates<G>,
    round: usize,
) {
    let position = search.position;
    let in_use = CandidateSet::of_digit(digit, used);
    let opening = format!(
        "Try every way to put the missing {digit}s on their candidates, one to each row, column \
         and box."
    );
    let telling = |cells: G::Cells, verdict: &str| {
        let proviso = (!closed.is_empty()).then(|| {
            format!("The same test for the other digits has shown {}.", words::and(closed.iter()))
        });
        let lead =
            proviso.iter().fold(opening.clone(), |lead, proviso| format!("{lead} {proviso}"));
        let digits = if closed.is_empty() { DigitSet::of(digit) } else { ANY_DIGIT };
        Telling::new(format!("{lead} {verdict}."))
            .focus(cells.first().map(|cell| position.geo.home(cell)))
            .mark(in_use, Role::Pattern)
            .mark(closed, Role::On)
            .label(Role::Pattern, "some way uses it")
            .label(Role::On, "shown for another digit")
            .notation(format!("({digit})"))
            .resting_on(digits, position.geo.cells())
            .part(Part::new(&opening).mark(in_use, Role::Pattern))
            .parts(proviso.map(|proviso| Part::new(proviso).mark(closed, Role::On)))
    };
    let unused = CandidateSet::of_digit(digit, position.places(digit) - used);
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

fn unused<G: Geometry>(geo: &G, rows: Slots, places: G::Cells) -> G::Cells {
    let mut unused = places;
    for cell in places {
        if unused.contains(cell) {
            unused -= complete(geo, rows, places - geo.peers(cell)).unwrap_or_default();
        }
    }
    unused
}

/// The rows that still have a place for the digit.
fn open_rows<G: Geometry>(position: &Board<G>, digit: Digit) -> Slots {
    (0..position.geo.size())
        .map(|row| Slots::from(position.slots(position.geo.house(row))[digit.index()] != 0) << row)
        .sum()
}

/// One of `free` in each of `rows`, no two of which see each other.
fn complete<G: Geometry>(geo: &G, rows: Slots, free: G::Cells) -> Option<G::Cells> {
    // Begin with a row that leaves no choice, if there is one.
    let choices = bits(rows).map(|row| (row, free & geo.house(row).cells()));
    let forced = choices.clone().find(|(_, cells)| cells.is_empty() || cells.single().is_some());
    let Some((row, cells)) = forced.or_else(|| choices.clone().next()) else {
        return Some(G::Cells::EMPTY);
    };
    cells.iter().find_map(|cell| {
        Some(complete(geo, rows & !(1 << row), free - geo.peers(cell))?.with(cell))
    })
}
