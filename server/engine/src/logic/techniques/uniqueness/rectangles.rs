//! Rectangles over two boxes. The danger is the same when some corners have lost one of the two
//! digits, or are already entries; it ends only at a given.

use super::{Deadly, Escape};
use crate::logic::board::Board;
use crate::logic::geometry::{Cells, Geometry, House};
use crate::logic::search::StepSearch;
use crate::logic::techniques::wings::pairs;
use crate::logic::telling::Draw;
use crate::logic::{Technique, words};
use crate::variant::Cell;
use crate::{Digit, DigitSet};

pub(in crate::logic) fn find<G: Geometry>(search: &mut StepSearch<'_, G>) {
    let position = search.position;
    if !position.forbids_deadly_patterns() {
        return;
    }
    let free = position.geo.cells() - position.givens();
    let options = |cell| position.options(cell);
    for (a, d) in pairs(free).filter(|(a, d)| a.row() < d.row() && a.column() < d.column()) {
        let (b, c) = (Cell::at(a.row(), d.column()), Cell::at(d.row(), a.column()));
        let cells: G::Cells = [a, b, c, d].into_iter().collect();
        let [in_a, in_b, in_c] = [a, b, c].map(|corner| position.geo.region(corner));
        if in_a.is_some() && (in_a == in_b) == (in_a == in_c) || !cells.is_subset(free) {
            continue;
        }
        for x in options(a) & options(d) {
            for y in (options(b) & options(c)).without(x) {
                let digits = DigitSet::of(x).with(y);
                let deadly = |technique| Deadly::of_pair(position, technique, cells, digits);
                if !cells.is_subset(position.open()) {
                    deadly(Technique::AvoidableRectangle).offer_lone_cell(search);
                    deadly(Technique::AvoidableRectangle).offer_lone_digit(search);
                } else if search.seeks(Technique::HiddenRectangle) {
                    for (corner, opposite) in [(a, d), (d, a), (b, c), (c, b)] {
                        offer_hidden(search, deadly(Technique::HiddenRectangle), corner, opposite);
                    }
                } else {
                    deadly(Technique::UniqueRectangle).offer_all(search);
                    offer_x_wing(search, deadly(Technique::UniqueRectangle));
                }
            }
        }
    }
}

/// Type 6: two opposite corners are guarded, and one digit is confined to the rectangle in both
/// rows or both columns.
fn offer_x_wing<G: Geometry>(search: &mut StepSearch<'_, G>, deadly: Deadly<G>) {
    let position = search.position;
    let guarded = deadly.guards.cells();
    let Some((a, b)) = pairs(guarded).next().filter(|_| guarded.len() == 2) else { return };
    if position.geo.peers(a).contains(b) {
        return;
    }
    for digit in deadly.digits {
        for lines in [0, 1].map(|kind| [a, b].map(|cell| position.geo.seats(cell)[kind].0)) {
            if is_confined(position, digit, lines, deadly.cells) {
                deadly.offer(search, 6, position.select(DigitSet::of(digit), guarded), || {
                    let why = format!(
                        "If {a} or {b} were {digit}, both would be, and the other two corners \
                         would complete the pattern"
                    );
                    confinement(&words::houses(&lines), lines, digit, why)
                });
            }
        }
    }
}

/// `corner` has no guard, and one digit is confined to the rectangle in both lines of `opposite`.
fn offer_hidden<G: Geometry>(
    search: &mut StepSearch<'_, G>,
    deadly: Deadly<G>,
    corner: Cell,
    opposite: Cell,
) {
    let position = search.position;
    let [row, column] = [0, 1].map(|kind| position.geo.seats(opposite)[kind].0);
    for digit in deadly.digits.iter().filter(|_| position.candidates(corner) == deadly.digits) {
        if is_confined(position, digit, [row, column], deadly.cells) {
            let other = deadly.digits.without(digit);
            let removed = position.select(other, G::Cells::of(opposite));
            search.offer(deadly.finding(0, removed), || {
                let why = format!(
                    "If {opposite} were {other}, the corners next to it would be {digit}, and \
                     {corner} would be {other}"
                );
                let escape = confinement(&format!("{row} and {column}"), [row, column], digit, why);
                let escape =
                    Escape { why: format!("{}. That is the deadly pattern", escape.why), ..escape };
                deadly.escaping(position, 0, removed, escape).houses([row, column])
            });
        }
    }
}

/// `why` follows from `digit` having no place in `lines` outside the rectangle.
fn confinement<G: Geometry>(
    names: &str,
    lines: [G::House; 2],
    digit: Digit,
    why: String,
) -> Escape<G> {
    let lead = format!("In {names}, {digit} fits only in the rectangle.");
    let houses = lines.map(|line| (line, digit)).to_vec();
    Escape { text: format!("{lead} {why}."), lead: Some(lead), why, houses }
}

fn is_confined<G: Geometry>(
    position: &Board<G>,
    digit: Digit,
    lines: [G::House; 2],
    cells: G::Cells,
) -> bool {
    (position.places(digit) & (lines[0].cells() | lines[1].cells())).is_subset(cells)
}
