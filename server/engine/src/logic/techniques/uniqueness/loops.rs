//! Unique loops: cells that share two candidates, and lie two to each house that they touch.

use super::Deadly;
use crate::DigitSet;
use crate::logic::Technique;
use crate::logic::board::Board;
use crate::logic::geometry::{Cells, Geometry, House};
use crate::logic::search::StepSearch;
use crate::variant::Cell;

/// When rating, this also finds rectangles: the scale knows only those with all their candidates.
pub(in crate::logic) fn find<G: Geometry>(search: &mut StepSearch<'_, G>) {
    let position = search.position;
    if !position.forbids_deadly_patterns() {
        return;
    }
    let bivalue = position.cells_with(2);
    let mut tried = G::Cells::EMPTY;
    for start in bivalue {
        let digits = position.candidates(start);
        let holders =
            digits.iter().fold(position.geo.cells(), |cells, digit| cells & position.places(digit));
        let walk = Walk { position, digits, usable: holders - tried, bivalue };
        walk.extend(search, Path::default().with(&position.geo, start), start);
        tried.insert(start);
    }
}

struct Walk<'a, G: Geometry> {
    position: &'a Board<G>,
    digits: DigitSet,
    usable: G::Cells,
    bivalue: G::Cells,
}

/// Cells that take the two digits in turn.
#[derive(Clone, Copy, Default)]
struct Path<C> {
    cells: C,
    /// The houses of the cells of the last one's parity, and of the others, a bit each.
    houses: [u64; 2],
}

impl<C: Cells> Path<C> {
    fn with(self, geo: &impl Geometry, cell: Cell) -> Path<C> {
        Path {
            cells: self.cells.with(cell),
            houses: [self.houses[1] | house_bits(geo, cell), self.houses[0]],
        }
    }
}

impl<G: Geometry> Walk<'_, G> {
    fn extend(&self, search: &mut StepSearch<'_, G>, path: Path<G::Cells>, last: Cell) {
        let geo = &self.position.geo;
        let guarded = path.cells - self.bivalue;
        if guarded.len() > 2 && (self.position.digits_in(guarded) - self.digits).len() > 1 {
            return;
        }
        if path.houses[0] == path.houses[1] {
            return self.offer(search, path.cells);
        }
        // Only a house that has the last cell alone can take the next.
        let waiting = geo.houses_of(last).filter(|house| path.houses[1] >> house.index() & 1 == 0);
        let reach = waiting.fold(G::Cells::EMPTY, |cells, house| cells | house.cells());
        for next in (self.usable & reach) - path.cells {
            if path.houses[1] & house_bits(geo, next) == 0 && !search.is_cancelled() {
                self.extend(search, path.with(geo, next), next);
            }
        }
    }

    fn offer(&self, search: &mut StepSearch<'_, G>, cells: G::Cells) {
        let (technique, extra) = match cells.len() {
            4 => (Technique::UniqueRectangle, 0),
            6 => (Technique::UniqueLoop, 0),
            8 => (Technique::UniqueLoop, 1),
            _ => (Technique::UniqueLoop, 4),
        };
        Deadly { extra, ..Deadly::of_pair(self.position, technique, cells, self.digits) }
            .offer_all(search);
    }
}

fn house_bits(geo: &impl Geometry, cell: Cell) -> u64 {
    geo.houses_of(cell).map(|house| 1 << house.index()).sum()
}
