//! The vector that the kernel is written over.

/// Three lanes for each of the nine boxes.
pub(super) const LANES: usize = 27;
/// The most that a lane holds.
pub(super) const LANE_MAX: u16 = 0x1ff;
/// The bits that a tie-break has in [`Cube::cheapest`]: enough for a cell's index.
pub(super) const TIE_BITS: u32 = 7;

/// The index of the cell in each lane of a cube that holds the top row of every box.
#[rustfmt::skip]
pub(super) const TOP_CELLS: [u16; LANES] = [
     0,  1,  2,    3,  4,  5,    6,  7,  8,
    27, 28, 29,   30, 31, 32,   33, 34, 35,
    54, 55, 56,   57, 58, 59,   60, 61, 62,
];

/// Runs `$body` with `$index` as 0, 1 and 2. A loop would not be unrolled in a build that is
/// optimised for size, as the web page's is, and the planes would not stay in registers.
macro_rules! thrice {
    (|$index:ident| $body:expr) => {
        [
            {
                let $index: usize = 0;
                $body
            },
            {
                let $index: usize = 1;
                $body
            },
            {
                let $index: usize = 2;
                $body
            },
        ]
    };
}
pub(super) use thrice;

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

/// 3 × 3 × 3 lanes of nine bits, most often sets of digits. Every operation acts on all lanes, and
/// gives the same result in every implementation. Arithmetic must not leave a lane's range.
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
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn times(self, factor: u16) -> Self;
    /// The number of digits in each lane.
    fn len(self) -> Self;

    fn is_empty(self) -> Self::Mask;
    fn select(mask: Self::Mask, if_true: Self, if_false: Self) -> Self;
    /// Whether any lane is not zero.
    fn any(self) -> bool;
    /// The least of `cost << TIE_BITS | tie` over all the lanes of three pairs of cubes.
    fn cheapest(costs: [Self; 3], ties: [Self; 3]) -> u16;

    /// Each lane takes the value of the next along `axis`, and of the next but one, wrapping round.
    fn neighbours(self, axis: Axis) -> [Self; 2];
    /// Each lane takes the value of its box's lane `slot`.
    fn spread(self, slot: usize) -> Self;
    /// Each box takes its lane `slot` from each of the three cubes.
    fn gather(cubes: [Self; 3], slot: usize) -> Self;

    /// Drops the lowest digit of each lane. This default needs lanes that wrap round.
    #[inline(always)]
    fn without_lowest(self) -> Self {
        self.and(self.sub(Self::splat(1)))
    }

    /// The lanes that hold at most `count` digits, which is up to three.
    #[inline(always)]
    fn at_most(mut self, count: u16) -> Self::Mask {
        debug_assert!(count <= 3);
        thrice!(|dropped| if dropped < usize::from(count) {
            self = self.without_lowest()
        });
        self.is_empty()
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

/// For a cube that keeps a *plane* for each slot: the planes turned by one slot, and by two.
#[inline(always)]
pub(super) fn turns<P: Copy>([a, b, c]: [P; 3]) -> [[P; 3]; 2] {
    [[b, c, a], [c, a, b]]
}

/// Computes `$result` for each slot, from that slot's plane of each cube named.
macro_rules! each {
    ($($plane:ident in $cube:expr),* => $result:expr) => {
        Self([
            { $(let $plane = $cube.0[0];)* $result },
            { $(let $plane = $cube.0[1];)* $result },
            { $(let $plane = $cube.0[2];)* $result },
        ])
    };
}
pub(super) use each;
