//! Rectangles over two boxes. The danger is the same when some corners have lost one of the two
//! digits, or are already entries; it ends only at a given.

use super::{Deadly, Escape};
use crate::logic::search::StepSearch;
use crate::logic::techniques::wings::pairs;
use crate::logic::telling::Draw;
use crate::logic::{Position, Technique, words};
use crate::{Cell, CellSet, Digit, DigitSet, House};

pub(in crate::logic) fn find(search: &mut StepSearch<'_>) {
    let position = search.position;
    if !position.is_unique() {
        return;
    }
    let free = !position.givens();
    let options = |cell| position.grid()[cell].map_or(position.candidates(cell), DigitSet::of);
    for (a, d) in pairs(free).filter(|(a, d)| a.row() < d.row() && a.column() < d.column()) {
        let (b, c) = (Cell::at(a.row(), d.column()), Cell::at(d.row(), a.column()));
        let cells: CellSet = [a, b, c, d].into_iter().collect();
        if (a.box_index() == b.box_index()) == (a.box_index() == c.box_index())
            || !cells.is_subset(free)
        {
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
fn offer_x_wing(search: &mut StepSearch<'_>, deadly: Deadly) {
    let position = search.position;
    let guarded = deadly.guards.cells();
    let Some((a, b)) = pairs(guarded).next().filter(|_| guarded.len() == 2) else { return };
    if a.peers().contains(b) {
        return;
    }
    for digit in deadly.digits {
        for lines in [0, 1].map(|kind| [a.houses()[kind], b.houses()[kind]]) {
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
fn offer_hidden(search: &mut StepSearch<'_>, deadly: Deadly, corner: Cell, opposite: Cell) {
    let position = search.position;
    let [row, column, _] = opposite.houses();
    for digit in deadly.digits.iter().filter(|_| position.candidates(corner) == deadly.digits) {
        if is_confined(position, digit, [row, column], deadly.cells) {
            let other = deadly.digits.without(digit);
            let removed = position.select(other, CellSet::of(opposite));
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
fn confinement(names: &str, lines: [House; 2], digit: Digit, why: String) -> Escape {
    let lead = format!("In {names}, {digit} fits only in the rectangle.");
    let houses = lines.map(|line| (line, digit)).to_vec();
    Escape { text: format!("{lead} {why}."), lead: Some(lead), why, houses }
}

fn is_confined(position: &Position, digit: Digit, lines: [House; 2], cells: CellSet) -> bool {
    (position.places(digit) & (lines[0].cells() | lines[1].cells())).is_subset(cells)
}
