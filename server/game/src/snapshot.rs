//! Some cells and what they hold, in the form that is stored.

use serde::{Deserialize, Serialize};
use sudoku_engine::logic::Step;
use sudoku_engine::{CELLS, Candidate, Cell, Digit, DigitSet};
use sudoku_syntax::{Cells, Content};

/// The cells in which one position differs from another, in reading order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<StoredCell>", try_from = "Vec<StoredCell>")]
pub struct Snapshot(Vec<(Cell, Content)>);

/// The cell's index, its digit or 0, and its notes and corner marks as bits.
type StoredCell = (u8, u8, u16, u16);

impl Snapshot {
    /// What `after` holds wherever it differs from `before`.
    pub fn between(before: &Cells, after: &Cells) -> Snapshot {
        let changed = Cell::all().filter(|&cell| before[cell] != after[cell]);
        Snapshot(changed.map(|cell| (cell, after[cell])).collect())
    }

    /// The digits that these steps place, and as notes those that they remove.
    pub fn told_by<'a>(steps: impl IntoIterator<Item = &'a Step>) -> Snapshot {
        let mut cells = Cells::BLANK;
        for step in steps {
            step.placements
                .iter()
                .filter_map(|it| it.classic())
                .for_each(|it| cells[it.cell].value = Some(it.digit));
            step.eliminations
                .iter()
                .filter_map(|it| it.classic())
                .for_each(|it| cells[it.cell].notes.insert(it.digit));
        }
        Snapshot::between(&Cells::BLANK, &cells)
    }

    /// `cells`, with these cells written over them.
    pub fn over(&self, mut cells: Cells) -> Cells {
        self.0.iter().for_each(|&(cell, content)| cells[cell] = content);
        cells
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

impl TryFrom<Vec<StoredCell>> for Snapshot {
    type Error = &'static str;

    fn try_from(stored: Vec<StoredCell>) -> Result<Snapshot, Self::Error> {
        let digits = |bits: u16| DigitSet::from_bits(bits & DigitSet::ALL.bits());
        let cell = |(index, digit, notes, corner): StoredCell| {
            let content =
                Content { value: Digit::new(digit), notes: digits(notes), corner: digits(corner) };
            (usize::from(index) < CELLS).then(|| (Cell::new(index.into()), content))
        };
        let cells: Option<_> = stored.into_iter().map(cell).collect();
        cells.map(Snapshot).ok_or("a cell lies outside the grid")
    }
}
