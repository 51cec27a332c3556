//! The vector that the kernel is written over.

/// Three lanes for each of the nine boxes.
pub(super) const LANES: usize = 27;

/// The index of the cell in each lane of a cube that holds the top row of every box.
#[rustfmt::skip]
pub(super) const TOP_CELLS: [u16; LANES] = [
     0,  1,  2,    3,  4,  5,    6,  7,  8,
    27, 28, 29,   30, 31, 32,   33, 34, 35,
    54, 55, 56,   57, 58, 59,   60, 61, 62,
];

/// The ways through a cube. The lane at `(band, stack, slot)` has the index
/// `9 * band + 3 * stack + slot`.
#[derive(Clone, Copy)]
pub(super) enum Axis {
    /// From a box to the one below it.
    Band,
    /// From a box to the one on its right.
    Stack,
    /// Through the three lanes of one box.
    Slot,
}

/// 3 × 3 × 3 lanes of 16 bits, most often sets of digits. Every operation acts on all lanes, and
/// gives the same result in every implementation.
pub(super) trait Cube: Copy {
    /// A truth value for each lane.
    type Mask: Copy;

    /// [`TOP_CELLS`], laid out at compile time.
    const TOP_CELLS: Self;

    fn splat(value: u16) -> Self;
    fn from_lanes(lanes: &[u16; LANES]) -> Self;
    fn lanes(self) -> [u16; LANES];

    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    /// Wraps on overflow.
    fn add(self, other: Self) -> Self;
    /// Wraps on overflow.
    fn sub(self, other: Self) -> Self;
    /// Wraps on overflow.
    fn mul(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    /// The number of digits in each lane.
    fn len(self) -> Self;

    fn equals(self, other: Self) -> Self::Mask;
    fn select(mask: Self::Mask, if_true: Self, if_false: Self) -> Self;
    /// Whether any lane is not zero.
    fn any(self) -> bool;
    /// The least lane.
    fn least(self) -> u16;

    /// Each lane takes the value of the next along `axis`, and of the next but one, wrapping round.
    fn neighbours(self, axis: Axis) -> [Self; 2];
    /// Each lane takes the value of its box's lane `slot`.
    fn spread(self, slot: usize) -> Self;
    /// Each box takes its lane `slot` from each of the three cubes.
    fn gather(cubes: [Self; 3], slot: usize) -> Self;

    /// The lanes that hold at most `count` digits.
    #[inline(always)]
    fn at_most(mut self, count: u16) -> Self::Mask {
        for _ in 0..count {
            self = self.without_lowest();
        }
        self.is_empty()
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self.and(self.sub(Self::splat(1)))
    }

    #[inline(always)]
    fn is_empty(self) -> Self::Mask {
        self.equals(Self::splat(0))
    }

    /// Empties the lanes outside `mask`.
    #[inline(always)]
    fn only(self, mask: Self::Mask) -> Self {
        Self::select(mask, self, Self::splat(0))
    }

    /// The union of the other two lanes along `axis`.
    #[inline(always)]
    fn others(self, axis: Axis) -> Self {
        let [next, last] = self.neighbours(axis);
        next.or(last)
    }
}
