//! A cube in whatever vectors the target always has, such as SSE2 or NEON.
//!
//! Those hold only eight lanes of 16 bits, so lanes are packed more tightly. Each slot has a vector
//! of four words: one for each band, and a mirror of the first. A word has a *field* of ten bits
//! for each stack: nine for the lane, and a *guard* bit that catches the lane's carry.

use wide::u32x4;

use super::cube::{self, Axis, Cube, LANE_MAX, LANES, TIE_BITS, TOP_CELLS, each, thrice};

const FIELD: u32 = 10;

#[derive(Clone, Copy)]
pub(super) struct Portable([u32x4; 3]);

macro_rules! inlined {
    ($($method:item)*) => {$(#[inline(always)] $method)*};
}

impl Cube for Portable {
    /// A lane is full where the mask is false, and empty where it is true.
    type Mask = Self;

    const TOP_CELLS: Self = pack(&TOP_CELLS);

    inlined! {
        fn splat(value: u16) -> Self { Self(thrice!(|_slot| fields(value))) }
        fn from_lanes(lanes: &[u16; LANES]) -> Self { pack(lanes) }
        fn lanes(self) -> [u16; LANES] {
            let mut lanes = [0; LANES];
            thrice!(|slot| thrice!(|stack| {
                let bands = field(self.0[slot], stack).to_array();
                thrice!(|band| lanes[9 * band + 3 * stack + slot] = bands[band] as u16);
            }));
            lanes
        }
        fn and(self, other: Self) -> Self { each!(a in self, b in other => a & b) }
        fn or(self, other: Self) -> Self { each!(a in self, b in other => a | b) }
        fn xor(self, other: Self) -> Self { each!(a in self, b in other => a ^ b) }
        fn without(self, other: Self) -> Self { each!(a in self, b in other => a & !b) }
        fn add(self, other: Self) -> Self { each!(a in self, b in other => a + b) }
        fn sub(self, other: Self) -> Self { each!(a in self, b in other => a - b) }
        fn times(self, factor: u16) -> Self { each!(a in self => a * every(factor.into())) }
        fn len(self) -> Self { each!(a in self => count_ones(a)) }
        fn without_lowest(self) -> Self { each!(a in self => a & decrement(a)) }
        fn is_empty(self) -> Self {
            let guards = each!(a in self => decrement(a) & fields(LANE_MAX + 1));
            each!(guard in guards => guard - (guard >> (FIELD - 1)))
        }
        fn select(mask: Self, if_true: Self, if_false: Self) -> Self {
            if_true.without(mask).or(if_false.and(mask))
        }
        fn any(self) -> bool { self.0[0] | self.0[1] | self.0[2] != every(0) }
        fn cheapest(costs: [Self; 3], ties: [Self; 3]) -> u16 {
            let mut least = every(u32::MAX);
            thrice!(|cube| thrice!(|slot| thrice!(|stack| {
                let (cost, tie) = (costs[cube].0[slot], ties[cube].0[slot]);
                least = least.min(field(cost, stack) << TIE_BITS | field(tie, stack));
            })));
            let [top, middle, bottom, _] = least.to_array();
            top.min(middle).min(bottom) as u16
        }
        fn neighbours(self, axis: Axis) -> [Self; 2] {
            match axis {
                Axis::Band => [each!(a in self => down(a, 1)), each!(a in self => down(a, 2))],
                Axis::Stack => [each!(a in self => along(a, 1)), each!(a in self => along(a, 2))],
                Axis::Slot => {
                    let [next, last] = cube::turns(self.0);
                    [Self(next), Self(last)]
                }
            }
        }
        fn spread(self, slot: usize) -> Self { Self(thrice!(|_slot| self.0[slot])) }
        fn gather(cubes: [Self; 3], slot: usize) -> Self { Self(thrice!(|i| cubes[i].0[slot])) }
    }
}

inlined! {
    const fn pack(lanes: &[u16; LANES]) -> Portable {
        Portable([plane(lanes, 0), plane(lanes, 1), plane(lanes, 2)])
    }

    const fn plane(lanes: &[u16; LANES], slot: usize) -> u32x4 {
        let top = word(lanes[slot], lanes[slot + 3], lanes[slot + 6]);
        let middle = word(lanes[slot + 9], lanes[slot + 12], lanes[slot + 15]);
        let bottom = word(lanes[slot + 18], lanes[slot + 21], lanes[slot + 24]);
        u32x4::from_array([top, middle, bottom, top])
    }

    const fn word(left: u16, middle: u16, right: u16) -> u32 {
        left as u32 | (middle as u32) << FIELD | (right as u32) << (2 * FIELD)
    }

    /// In a build for size, the library's `splat` and `[word; 4]` are loops through memory.
    const fn every(word: u32) -> u32x4 {
        u32x4::from_array([word, word, word, word])
    }

    /// `value` in every field.
    fn fields(value: u16) -> u32x4 {
        every(word(value, value, value))
    }

    /// One stack's lanes, each alone in its word.
    fn field(plane: u32x4, stack: usize) -> u32x4 {
        plane >> (FIELD * stack as u32) & every(LANE_MAX.into())
    }

    /// Takes one from each lane, and sets the guards of those that were not empty.
    fn decrement(plane: u32x4) -> u32x4 {
        plane + fields(LANE_MAX)
    }

    /// Each lane takes the value of the one `bands` down. Compiles to a shuffle.
    fn down(plane: u32x4, bands: usize) -> u32x4 {
        let words = plane.to_array();
        let [top, middle, bottom] = thrice!(|band| words[(band + bands) % 3]);
        u32x4::from_array([top, middle, bottom, top])
    }

    /// Each lane takes the value of the one `stacks` along.
    fn along(plane: u32x4, stacks: u32) -> u32x4 {
        (plane >> (FIELD * stacks) | plane << (FIELD * (3 - stacks))) & fields(LANE_MAX)
    }

    /// Adds up the bits of each lane in pairs, then in nibbles.
    fn count_ones(plane: u32x4) -> u32x4 {
        let pairs = plane - (plane >> 1u32 & fields(0x55));
        let nibbles = (pairs & fields(0x33)) + (pairs >> 2u32 & fields(0x33));
        ((nibbles + (nibbles >> 4u32)) & fields(0xf)) + (plane >> 8u32 & fields(1))
    }
}
