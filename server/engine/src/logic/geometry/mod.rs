//! What the techniques ask of a puzzle's shape.
//!
//! They are written once, over a [`Geometry`]. [`Classic`] is the plain 9×9 grid, whose tables are
//! built by the compiler. [`Shaped`] is any size with any rules.

mod cells;
mod classic;
mod needs;
mod shaped;
mod slots;

use std::fmt::{Debug, Display};

pub(super) use cells::Cells;
pub(super) use classic::Classic;
pub(super) use needs::{Id, Need, NeedKind};
pub(super) use shaped::Shaped;
pub(super) use slots::{Masks, Slots, bits, count, each_subset};

use super::Technique;
use super::search::{Finder, StepSearch};
use crate::variant::{self, Candidate, Cell, HouseKind};
use crate::{Digit, DigitSet};

/// Cells that hold every digit once.
pub(super) trait House: Copy + Eq + Display + Into<variant::House> + 'static {
    type Cells: Cells;

    /// Rows come first, then columns, then any boxes or regions, then those that rules add.
    fn index(self) -> usize;
    fn kind(self) -> HouseKind;
    fn cells(self) -> Self::Cells;

    #[inline]
    fn is_line(self) -> bool {
        matches!(self.kind(), HouseKind::Row | HouseKind::Column)
    }
}

pub(super) trait Geometry: Clone + Debug + Eq + 'static {
    type Cells: Cells;
    type House: House<Cells = Self::Cells>;
    /// A value for each [`Need`].
    type PerNeed: Clone + AsRef<[Slots]> + AsMut<[Slots]>;
    /// A bit for each [`Id`], and one to spare.
    type IdBits: AsMut<[u64]>;
    const NO_IDS: Self::IdBits;

    fn size(&self) -> usize;
    fn cells(&self) -> Self::Cells;
    fn house_count(&self) -> usize;
    fn house(&self, index: usize) -> Self::House;
    /// The other cells that cannot hold the same digit, by a house or by a rule.
    fn peers(&self, cell: Cell) -> Self::Cells;
    /// The houses of `cell` in their order, each with the cell's slot in it.
    fn seats(&self, cell: Cell) -> &[(Self::House, u8)];
    /// The cells of `house`, in the order of their slots.
    fn members(&self, house: Self::House) -> &[Cell];
    /// The houses that share several cells with `house`, such as a line's boxes.
    fn crossing(&self, house: Self::House) -> &[Self::House];
    /// The most cells that two houses share.
    fn overlap(&self) -> usize;
    /// The box or jigsaw piece of `cell`.
    fn region(&self, cell: Cell) -> Option<Self::House>;
    /// Whether there are only rows, columns and boxes. Any other rule can break a deadly pattern.
    fn is_plain(&self) -> bool;
    /// Those that hints try, in order.
    fn techniques(&self) -> &[Technique];

    /// The needs that a candidate serves, each with its bit there: its cell's comes first.
    fn needs(&self, id: Id) -> &[(Need, Slots)];
    /// The candidates that could serve `need`, by slot.
    fn servers(&self, need: Need) -> &[Id];
    fn candidate(&self, id: Id) -> Candidate;
    fn per_need(&self, value: impl FnMut(Need) -> Slots) -> Self::PerNeed;

    /// The same geometry, if it is one that can have rules.
    fn shaped(&self) -> Option<&Shaped>;
    /// Runs a finder that is about rules, if there can be any.
    fn run_on_rules(search: &mut StepSearch<'_, Self>, finder: Finder<Shaped>);

    #[inline]
    fn digit_set(&self) -> DigitSet {
        DigitSet::range(1, self.size() as i32)
    }

    #[inline]
    fn digits(&self) -> impl Iterator<Item = Digit> + Clone + use<Self> {
        (0..self.size()).map(Digit::from_index)
    }

    #[inline]
    fn houses(&self) -> impl Iterator<Item = Self::House> + Clone {
        (0..self.house_count()).map(|index| self.house(index))
    }

    /// The rows and the columns.
    #[inline]
    fn lines(&self) -> impl Iterator<Item = Self::House> + Clone {
        (0..2 * self.size()).map(|index| self.house(index))
    }

    /// The boxes, and all other houses that are not lines.
    #[inline]
    fn blocks(&self) -> impl Iterator<Item = Self::House> + Clone {
        (2 * self.size()..self.house_count()).map(|index| self.house(index))
    }

    #[inline]
    fn houses_of(&self, cell: Cell) -> impl Iterator<Item = Self::House> + Clone {
        self.seats(cell).iter().map(|&(house, _)| house)
    }

    /// The house by which a nudge points to `cell`.
    fn home(&self, cell: Cell) -> Self::House {
        self.region(cell).unwrap_or_else(|| self.house(cell.row()))
    }

    #[inline]
    fn cells_at(&self, house: Self::House, slots: Slots) -> Self::Cells {
        let members = self.members(house);
        bits(slots).map(|slot| members[slot]).collect()
    }

    /// The cells that see every one of `cells`.
    #[inline]
    fn common_peers(&self, cells: Self::Cells) -> Self::Cells {
        cells.iter().fold(self.cells(), |common, cell| common & self.peers(cell))
    }

    /// The cells that see any of `cells`.
    fn any_peers(&self, cells: Self::Cells) -> Self::Cells {
        cells.iter().fold(Self::Cells::EMPTY, |seen, cell| seen | self.peers(cell))
    }

    /// The houses that hold all of `cells`; none if there are no cells.
    #[inline]
    fn common_houses(&self, cells: Self::Cells) -> impl Iterator<Item = Self::House> {
        let houses = self.houses_of(cells.first().unwrap_or(Cell::at(0, 0)));
        houses.filter(move |house| !cells.is_empty() && cells.is_subset(house.cells()))
    }

    #[inline]
    fn id_count(&self) -> usize {
        self.size().pow(3)
    }

    #[inline]
    fn need_count(&self) -> usize {
        (self.size() + self.house_count()) * self.size()
    }

    #[inline]
    fn cell_need(&self, cell: Cell) -> Need {
        Need::of_cell(self.size(), cell)
    }

    /// `digit` is an index.
    #[inline]
    fn house_need(&self, house: Self::House, digit: usize) -> Need {
        Need::of_house(self.size(), house.index(), digit)
    }

    #[inline]
    fn need_kind(&self, need: Need) -> NeedKind<Self::House> {
        let (line, place) = (need.index() / self.size(), need.index() % self.size());
        match line.checked_sub(self.size()) {
            None => NeedKind::Cell(Cell::at(line, place)),
            Some(house) => NeedKind::House(self.house(house), Digit::from_index(place)),
        }
    }

    /// The candidates in `slots` of `need`.
    #[inline]
    fn ids(&self, need: Need, slots: Slots) -> impl Iterator<Item = Id> + Clone {
        let servers = self.servers(need);
        bits(slots).map(|slot| servers[slot])
    }

    /// Zero if the candidate does not serve `need`.
    #[inline]
    fn bit_in(&self, id: Id, need: Need) -> Slots {
        self.needs(id).iter().map(|&(own, bit)| if own == need { bit } else { 0 }).sum()
    }
}
