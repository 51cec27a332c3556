//! A cube in whatever vectors the target always has, such as SSE2 or NEON.

use wide::u16x16;

use super::cube::{Axis, Cube, LANES, TOP_CELLS};
use super::planes::{self, each};

#[derive(Clone, Copy)]
pub(super) struct Portable([u16x16; 3]);

macro_rules! inlined {
    ($($method:item)*) => {$(#[inline(always)] $method)*};
}

impl Cube for Portable {
    type Mask = Self;

    const TOP_CELLS: Self = {
        let [a, b, c] = planes::pad(&TOP_CELLS);
        Self([u16x16::from_array(a), u16x16::from_array(b), u16x16::from_array(c)])
    };

    inlined! {
        fn splat(value: u16) -> Self { Self([u16x16::splat(value); 3]) }
        fn from_lanes(lanes: &[u16; LANES]) -> Self {
            Self(planes::pad(lanes).map(u16x16::from_array))
        }
        fn lanes(self) -> [u16; LANES] { planes::unpad(&self.0.map(u16x16::to_array)) }
        fn and(self, other: Self) -> Self { each!(a in self, b in other => a & b) }
        fn or(self, other: Self) -> Self { each!(a in self, b in other => a | b) }
        fn xor(self, other: Self) -> Self { each!(a in self, b in other => a ^ b) }
        fn without(self, other: Self) -> Self { each!(a in self, b in other => a & !b) }
        fn add(self, other: Self) -> Self { each!(a in self, b in other => a + b) }
        fn sub(self, other: Self) -> Self { each!(a in self, b in other => a - b) }
        fn mul(self, other: Self) -> Self { each!(a in self, b in other => a * b) }
        fn min(self, other: Self) -> Self { each!(a in self, b in other => a.min(b)) }
        fn len(self) -> Self { each!(a in self => count_ones(a)) }
        fn equals(self, other: Self) -> Self { each!(a in self, b in other => a.simd_eq(b)) }
        fn select(mask: Self, if_true: Self, if_false: Self) -> Self {
            if_true.and(mask).or(if_false.without(mask))
        }
        fn any(self) -> bool { self.0[0] | self.0[1] | self.0[2] != u16x16::splat(0) }
        fn least(self) -> u16 {
            self.0[0].min(self.0[1]).min(self.0[2]).to_array().into_iter().fold(u16::MAX, u16::min)
        }
        fn neighbours(self, axis: Axis) -> [Self; 2] {
            let (down, along) = match axis {
                Axis::Band => (1, 0),
                Axis::Stack => (0, 1),
                Axis::Slot => return planes::neighbours(self.0).map(Self),
            };
            let next = each!(a in self => turn(a, down, along));
            [next, each!(a in self => turn(a, 2 * down, 2 * along))]
        }
        fn spread(self, slot: usize) -> Self { Self([self.0[slot]; 3]) }
        fn gather(cubes: [Self; 3], slot: usize) -> Self { Self(cubes.map(|cube| cube.0[slot])) }
    }
}

/// Each lane takes the value of the one `bands` down and `stacks` along. Compiles to shuffles.
#[inline(always)]
fn turn(plane: u16x16, bands: usize, stacks: usize) -> u16x16 {
    let step = |place: usize, steps: usize| if steps == 0 { place } else { (place + steps) % 3 };
    let (from, mut to) = (plane.to_array(), [0; 16]);
    for (index, value) in to.iter_mut().enumerate() {
        *value = from[step(index / 4, bands) * 4 + step(index % 4, stacks)];
    }
    u16x16::from_array(to)
}

/// Counts the bits of lanes below 4096, by adding pairs and then nibbles.
#[inline(always)]
fn count_ones(plane: u16x16) -> u16x16 {
    let pairs = plane - ((plane >> 1u32) & u16x16::splat(0x555));
    let nibbles = (pairs & u16x16::splat(0x333)) + ((pairs >> 2u32) & u16x16::splat(0x333));
    (nibbles * u16x16::splat(0x1110)) >> 12u32
}
