//! A bit set of houses.

use crate::logic::geometry::{Geometry, House};

/// It has room for the rows, columns and boxes of any grid.
#[derive(Clone, Copy)]
pub(super) struct Houses(pub(super) u64);

impl Houses {
    /// The rows, the columns, and the boxes or the houses that come in their place.
    pub(super) fn kinds(geo: &impl Geometry) -> [Houses; 3] {
        let size = geo.size();
        let (lines, boxes) = ((1 << size) - 1, (1 << geo.blocks().count().min(size)) - 1);
        [lines, lines << size, boxes << (2 * size)].map(Houses)
    }

    pub(super) fn and(self, other: Houses) -> Houses {
        Houses(self.0 | other.0)
    }

    pub(super) fn with(self, house: impl House) -> Houses {
        Houses(self.0 | 1 << house.index())
    }

    pub(super) fn contains(self, house: impl House) -> bool {
        self.0.unbounded_shr(house.index() as u32) & 1 == 1
    }

    pub(super) fn within(self, other: Houses) -> bool {
        self.0 & !other.0 == 0
    }

    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) fn iter<G: Geometry>(mut self, geo: &G) -> impl Iterator<Item = G::House> {
        std::iter::from_fn(move || {
            let house = (self.0 != 0).then(|| geo.house(self.0.trailing_zeros() as usize))?;
            self.0 &= self.0 - 1;
            Some(house)
        })
    }

    /// The cells in at least one of the houses, and those in at least two.
    pub(super) fn cells<G: Geometry>(self, geo: &G) -> (G::Cells, G::Cells) {
        self.iter(geo).fold(Default::default(), |(once, twice), house| {
            (once | house.cells(), twice | (once & house.cells()))
        })
    }
}
