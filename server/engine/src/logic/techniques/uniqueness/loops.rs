//! Unique loops: cells that share two candidates, and lie two to each house that they touch.

use super::Deadly;
use crate::logic::search::StepSearch;
use crate::logic::{Position, Technique};
use crate::{Cell, CellSet, DigitSet};

/// When rating, this also finds rectangles: the scale knows only those with all their candidates.
pub(in crate::logic) fn find(search: &mut StepSearch<'_>) {
    let position = search.position;
    if !position.is_unique() {
        return;
    }
    let bivalue = position.cells_with(2);
    let mut tried = CellSet::EMPTY;
    for start in bivalue {
        let digits = position.candidates(start);
        let holders =
            digits.iter().fold(CellSet::ALL, |cells, digit| cells & position.places(digit));
        let walk = Walk { position, digits, usable: holders - tried, bivalue };
        walk.extend(search, Path::default().with(start), start);
        tried.insert(start);
    }
}

struct Walk<'a> {
    position: &'a Position,
    digits: DigitSet,
    usable: CellSet,
    bivalue: CellSet,
}

/// Cells that take the two digits in turn.
#[derive(Clone, Copy, Default)]
struct Path {
    cells: CellSet,
    /// The houses of the cells of the last one's parity, and of the others, a bit each.
    houses: [u32; 2],
}

impl Path {
    fn with(self, cell: Cell) -> Path {
        Path {
            cells: self.cells.with(cell),
            houses: [self.houses[1] | house_bits(cell), self.houses[0]],
        }
    }
}

impl Walk<'_> {
    fn extend(&self, search: &mut StepSearch<'_>, path: Path, last: Cell) {
        let guarded = path.cells - self.bivalue;
        if guarded.len() > 2 && (self.position.digits_in(guarded) - self.digits).len() > 1 {
            return;
        }
        if path.houses[0] == path.houses[1] {
            return self.offer(search, path.cells);
        }
        // Only a house that has the last cell alone can take the next.
        let waiting =
            last.houses().into_iter().filter(|house| path.houses[1] >> house.index() & 1 == 0);
        let reach = waiting.fold(CellSet::EMPTY, |cells, house| cells | house.cells());
        for next in (self.usable & reach) - path.cells {
            if path.houses[1] & house_bits(next) == 0 && !search.is_cancelled() {
                self.extend(search, path.with(next), next);
            }
        }
    }

    fn offer(&self, search: &mut StepSearch<'_>, cells: CellSet) {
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

fn house_bits(cell: Cell) -> u32 {
    cell.houses().iter().map(|house| 1 << house.index()).sum()
}
