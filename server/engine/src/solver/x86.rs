//! Cubes in AVX-512 and AVX2 registers. This is the project's only `unsafe` code.
//!
//! An intrinsic is unsafe because the processor may lack it. None used here takes a pointer. The
//! two cube types are private, and only [`search_avx512`] and [`search_avx2`] name them, after
//! asking the processor for every feature that they use. The transmutes are between arrays of
//! integers and vectors of the same size, for which every bit pattern is valid.
//!
//! Lanes here have 16 bits, and both layouts have spare ones. Each mirrors a real lane through
//! every operation, so tests of the whole vector need no mask.

use std::arch::is_x86_feature_detected as has;
use std::arch::x86_64::*;
use std::mem::transmute;

use super::cube::{self, Axis, Cube, LANES, TIE_BITS, TOP_CELLS, each};
use super::planes;
use super::search::{Query, search};
use crate::{Cancelled, Grid};

/// Defines a test for some features, and a search that is compiled with just those.
macro_rules! path {
    ($supported:ident, $search:ident, $cube:ty, [$($feature:tt),*]) => {
        #[inline]
        pub(super) fn $supported() -> bool {
            $(has!($feature))&&*
        }

        /// # Panics
        /// If the processor lacks a feature.
        pub(super) fn $search(query: &Query, first: &mut Grid) -> Result<usize, Cancelled> {
            $(#[target_feature(enable = $feature)])*
            fn tuned(query: &Query, first: &mut Grid) -> Result<usize, Cancelled> {
                search::<$cube>(query, first)
            }
            assert!($supported());
            // SAFETY: the processor has just reported every feature that `tuned` enables.
            unsafe { tuned(query, first) }
        }
    };
}

path!(
    has_avx512,
    search_avx512,
    Avx512,
    ["avx512f", "avx512bw", "avx512vl", "avx512vbmi", "avx512bitalg", "bmi1"]
);
path!(has_avx2, search_avx2, Avx2, ["avx2", "bmi1"]);

/// Defines methods whose bodies may call intrinsics.
macro_rules! intrinsics {
    ($(fn $name:ident $arguments:tt -> $result:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name $arguments -> $result {
            // SAFETY: only a `path!` runs this, having checked the features; see the module's note.
            unsafe { $body }
        }
    )*};
}

/// The lanes in order, then five mirrors of lane 0.
#[derive(Clone, Copy)]
struct Avx512(__m512i);

/// A constant vector whose lane `$lane` is `$value`.
macro_rules! table {
    (|$lane:ident| $value:expr) => {
        const {
            let (mut lanes, mut index) = ([0u16; 32], 0);
            while index < lanes.len() {
                let $lane = if index < LANES { index } else { 0 };
                lanes[index] = $value as u16;
                index += 1;
            }
            transmute::<[u16; 32], __m512i>(lanes)
        }
    };
}

/// The lane `steps` further along the axis that has this stride.
const fn turn(lane: usize, stride: usize, steps: usize) -> usize {
    let place = lane / stride % 3;
    lane - place * stride + (place + steps) % 3 * stride
}

impl Cube for Avx512 {
    type Mask = __mmask32;

    // SAFETY: see the module's note.
    const TOP_CELLS: Self = unsafe { Self(table!(|lane| TOP_CELLS[lane])) };

    intrinsics! {
        fn splat(value: u16) -> Self { Self(_mm512_set1_epi16(value as i16)) }
        fn from_lanes(lanes: &[u16; LANES]) -> Self {
            let mut all = [lanes[0]; 32];
            all[..LANES].copy_from_slice(lanes);
            Self(transmute::<[u16; 32], __m512i>(all))
        }
        fn lanes(self) -> [u16; LANES] {
            let all = transmute::<__m512i, [u16; 32]>(self.0);
            std::array::from_fn(|lane| all[lane])
        }
        fn and(self, other: Self) -> Self { Self(_mm512_and_si512(self.0, other.0)) }
        fn or(self, other: Self) -> Self { Self(_mm512_or_si512(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Self(_mm512_xor_si512(self.0, other.0)) }
        fn without(self, other: Self) -> Self { Self(_mm512_andnot_si512(other.0, self.0)) }
        fn add(self, other: Self) -> Self { Self(_mm512_add_epi16(self.0, other.0)) }
        fn sub(self, other: Self) -> Self { Self(_mm512_sub_epi16(self.0, other.0)) }
        fn times(self, factor: u16) -> Self {
            Self(_mm512_mullo_epi16(self.0, Self::splat(factor).0))
        }
        fn len(self) -> Self { Self(_mm512_popcnt_epi16(self.0)) }
        fn at_most(self, count: u16) -> __mmask32 {
            _mm512_cmple_epu16_mask(self.len().0, Self::splat(count).0)
        }
        fn is_empty(self) -> __mmask32 { _mm512_testn_epi16_mask(self.0, self.0) }
        fn select(mask: __mmask32, if_true: Self, if_false: Self) -> Self {
            Self(_mm512_mask_blend_epi16(mask, if_false.0, if_true.0))
        }
        fn any(self) -> bool { _mm512_test_epi32_mask(self.0, self.0) != 0 }
        fn cheapest(costs: [Self; 3], ties: [Self; 3]) -> u16 {
            let [a, b, c] = keys(costs, ties);
            let all = _mm512_min_epu16(_mm512_min_epu16(a.0, b.0), c.0);
            let high = _mm512_extracti64x4_epi64::<1>(all);
            least(_mm256_min_epu16(_mm512_castsi512_si256(all), high))
        }
        fn neighbours(self, axis: Axis) -> [Self; 2] {
            let [next, last] = match axis {
                Axis::Band => [table!(|lane| turn(lane, 9, 1)), table!(|lane| turn(lane, 9, 2))],
                Axis::Stack => [table!(|lane| turn(lane, 3, 1)), table!(|lane| turn(lane, 3, 2))],
                Axis::Slot => [table!(|lane| turn(lane, 1, 1)), table!(|lane| turn(lane, 1, 2))],
            };
            let next = _mm512_permutexvar_epi16(next, self.0);
            [Self(next), Self(_mm512_permutexvar_epi16(last, self.0))]
        }
        fn spread(self, slot: usize) -> Self {
            let from = Self(table!(|lane| lane / 3 * 3)).add(Self::splat(slot as u16));
            Self(_mm512_permutexvar_epi16(from.0, self.0))
        }
        fn gather(cubes: [Self; 3], slot: usize) -> Self {
            // Indexes from 32 up reach the second cube.
            let boxes = Self(table!(|lane| lane / 3 * 3 + lane % 3 * 32));
            let from = boxes.add(Self::splat(slot as u16));
            let first_two = _mm512_permutex2var_epi16(cubes[0].0, from.0, cubes[1].0);
            Self(_mm512_mask_permutexvar_epi16(first_two, 0o444_444_444, from.0, cubes[2].0))
        }
    }
}

/// A register for each slot, holding 4 × 4 lanes: a band to each 64 bits. The fourth band and the
/// fourth stack mirror the first.
#[derive(Clone, Copy)]
struct Avx2([__m256i; 3]);

impl Cube for Avx2 {
    type Mask = Self;

    // SAFETY: see the module's note.
    const TOP_CELLS: Self = unsafe { transmute(planes::pad(&TOP_CELLS)) };

    intrinsics! {
        fn splat(value: u16) -> Self { Self([_mm256_set1_epi16(value as i16); 3]) }
        fn from_lanes(lanes: &[u16; LANES]) -> Self { transmute(planes::pad(lanes)) }
        fn lanes(self) -> [u16; LANES] { planes::unpad(&transmute::<Self, planes::Padded>(self)) }
        fn and(self, other: Self) -> Self { each!(a in self, b in other => _mm256_and_si256(a, b)) }
        fn or(self, other: Self) -> Self { each!(a in self, b in other => _mm256_or_si256(a, b)) }
        fn xor(self, other: Self) -> Self { each!(a in self, b in other => _mm256_xor_si256(a, b)) }
        fn without(self, other: Self) -> Self {
            each!(a in self, b in other => _mm256_andnot_si256(b, a))
        }
        fn add(self, other: Self) -> Self { each!(a in self, b in other => _mm256_add_epi16(a, b)) }
        fn sub(self, other: Self) -> Self { each!(a in self, b in other => _mm256_sub_epi16(a, b)) }
        fn times(self, factor: u16) -> Self {
            each!(a in self, b in Self::splat(factor) => _mm256_mullo_epi16(a, b))
        }
        fn len(self) -> Self {
            let nibble = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
            let table = _mm256_broadcastsi128_si256(nibble);
            let low = self.and(Self::splat(15));
            let middle = each!(a in self => _mm256_srli_epi16::<4>(a)).and(Self::splat(15));
            each!(a in low => _mm256_shuffle_epi8(table, a))
                .add(each!(a in middle => _mm256_shuffle_epi8(table, a)))
                .add(each!(a in self => _mm256_srli_epi16::<8>(a)))
        }
        fn is_empty(self) -> Self {
            each!(a in self => _mm256_cmpeq_epi16(a, _mm256_setzero_si256()))
        }
        fn select(mask: Self, if_true: Self, if_false: Self) -> Self {
            each!(m in mask, a in if_true, b in if_false => _mm256_blendv_epi8(b, a, m))
        }
        fn any(self) -> bool {
            let all = _mm256_or_si256(_mm256_or_si256(self.0[0], self.0[1]), self.0[2]);
            _mm256_testz_si256(all, all) == 0
        }
        fn cheapest(costs: [Self; 3], ties: [Self; 3]) -> u16 {
            let [x, y, z] = keys(costs, ties);
            let Self([a, b, c]) =
                each!(x in x, y in y, z in z => _mm256_min_epu16(_mm256_min_epu16(x, y), z));
            least(_mm256_min_epu16(_mm256_min_epu16(a, b), c))
        }
        fn neighbours(self, axis: Axis) -> [Self; 2] {
            const NEXT: i32 = 0b01_00_10_01;
            const LAST: i32 = 0b10_01_00_10;
            match axis {
                Axis::Band => [
                    each!(a in self => _mm256_permute4x64_epi64::<NEXT>(a)),
                    each!(a in self => _mm256_permute4x64_epi64::<LAST>(a)),
                ],
                Axis::Stack => [
                    each!(a in self => shuffle_stacks::<NEXT>(a)),
                    each!(a in self => shuffle_stacks::<LAST>(a)),
                ],
                Axis::Slot => cube::turns(self.0).map(Self),
            }
        }
    }

    #[inline(always)]
    fn spread(self, slot: usize) -> Self {
        Self([self.0[slot]; 3])
    }

    #[inline(always)]
    fn gather(cubes: [Self; 3], slot: usize) -> Self {
        Self(cubes.map(|cube| cube.0[slot]))
    }
}

#[inline(always)]
fn keys<C: Cube>([a, b, c]: [C; 3], [x, y, z]: [C; 3]) -> [C; 3] {
    let shift = 1 << TIE_BITS;
    [a.times(shift).add(x), b.times(shift).add(y), c.times(shift).add(z)]
}

intrinsics! {
    fn least(lanes: __m256i) -> u16 {
        let high = _mm256_extracti128_si256::<1>(lanes);
        let half = _mm_min_epu16(_mm256_castsi256_si128(lanes), high);
        _mm_cvtsi128_si32(_mm_minpos_epu16(half)) as u16
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn shuffle_stacks<const ORDER: i32>(plane: __m256i) -> __m256i {
    _mm256_shufflehi_epi16::<ORDER>(_mm256_shufflelo_epi16::<ORDER>(plane))
}
