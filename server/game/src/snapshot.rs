//! Some cells and what they hold, in the form that is stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sudoku_engine::logic::Step;
use sudoku_engine::variant::{Candidate, Cell, MAX_SIZE, Size};
use sudoku_engine::{Digit, DigitSet};
use sudoku_syntax::{Cells, Content};

/// The cells in which one position differs from another, in reading order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<StoredCell>", from = "Vec<StoredCell>")]
pub struct Snapshot(Vec<(Cell, Content)>);

/// 16 times the cell's row plus its column, its digit or 0, and its notes and corner marks as bits.
type StoredCell = (u8, u8, u16, u16);

impl Snapshot {
    /// What `after` holds wherever it differs from `before`.
    pub fn between(before: &Cells, after: &Cells) -> Snapshot {
        let changed = after.all().iter().filter(|&cell| before[cell] != after[cell]);
        Snapshot(changed.map(|cell| (cell, after[cell])).collect())
    }

    /// The digits that these steps place, and as notes those that they remove.
    pub fn told_by<'a>(steps: impl IntoIterator<Item = &'a Step>) -> Snapshot {
        let mut cells = BTreeMap::<Cell, Content>::new();
        for step in steps {
            step.placements
                .iter()
                .for_each(|it| cells.entry(it.cell).or_default().value = Some(it.digit));
            step.eliminations
                .iter()
                .for_each(|it| cells.entry(it.cell).or_default().notes.insert(it.digit));
        }
        Snapshot(cells.into_iter().collect())
    }

    /// `cells`, with these cells written over them.
    pub fn over(&self, mut cells: Cells) -> Cells {
        self.0.iter().for_each(|&(cell, content)| cells[cell] = content);
        cells
    }

    /// Whether a grid of this size has all of its cells and digits.
    pub(crate) fn fits(&self, size: Size) -> bool {
        self.0.iter().all(|&(cell, Content { value, notes, corner })| {
            let digits = value.into_iter().collect::<DigitSet>() | notes | corner;
            size.contains(cell) && (digits - size.digits()).is_empty()
        })
    }

    pub fn cells(&self) -> &[(Cell, Content)] {
        &self.0
    }

    pub fn digits(&self) -> impl Iterator<Item = Candidate> {
        self.0.iter().filter_map(|&(cell, content)| Some(Candidate { cell, digit: content.value? }))
    }

    /// The digits, and each note that stands alone in its cell and so tells as much.
    pub(crate) fn answers(&self) -> impl Iterator<Item = Candidate> {
        self.0.iter().filter_map(|&(cell, content)| {
            Some(Candidate { cell, digit: content.value.or(content.notes.single())? })
        })
    }
}

impl From<Snapshot> for Vec<StoredCell> {
    fn from(snapshot: Snapshot) -> Vec<StoredCell> {
        let stored = |(cell, Content { value, notes, corner }): (Cell, Content)| {
            (cell.index() as u8, value.map_or(0, Digit::get), notes.bits(), corner.bits())
        };
        snapshot.0.into_iter().map(stored).collect()
    }
}

impl From<Vec<StoredCell>> for Snapshot {
    fn from(stored: Vec<StoredCell>) -> Snapshot {
        let digits = DigitSet::from_wide_bits;
        let cell = |(index, digit, notes, corner): StoredCell| {
            let value =
                (1..=MAX_SIZE).position(|it| it == usize::from(digit)).map(Digit::from_index);
            let content = Content { value, notes: digits(notes), corner: digits(corner) };
            (Cell::from_index(index.into()), content)
        };
        Snapshot(stored.into_iter().map(cell).collect())
    }
}
