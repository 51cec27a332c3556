//! Bit sets, typed by what they hold.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not, Sub, SubAssign};

use crate::{CELLS, Cell, Digit, SIZE};

macro_rules! bit_set {
    ($(#[$doc:meta])* $set:ident($bits:ty) of $item:ty, $count:expr, $from_index:path) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set($bits);

        impl $set {
            pub const EMPTY: $set = $set(0);
            pub const ALL: $set = $set((1 << $count) - 1);

            /// Bit `i` stands for the item with index `i`; higher bits are dropped.
            #[inline]
            pub const fn from_bits(bits: $bits) -> $set {
                $set(bits & Self::ALL.0)
            }

            #[inline]
            pub const fn bits(self) -> $bits {
                self.0
            }

            #[inline]
            pub const fn of(item: $item) -> $set {
                $set(1 << item.index())
            }

            #[inline]
            pub const fn with(self, item: $item) -> $set {
                $set(self.0 | Self::of(item).0)
            }

            #[inline]
            pub const fn without(self, item: $item) -> $set {
                $set(self.0 & !Self::of(item).0)
            }

            #[inline]
            pub fn insert(&mut self, item: $item) {
                *self = self.with(item);
            }

            #[inline]
            pub fn remove(&mut self, item: $item) {
                *self = self.without(item);
            }

            #[inline]
            pub const fn contains(self, item: $item) -> bool {
                self.0 & Self::of(item).0 != 0
            }

            #[inline]
            pub const fn is_subset(self, other: $set) -> bool {
                self.0 & !other.0 == 0
            }

            #[inline]
            pub const fn intersects(self, other: $set) -> bool {
                self.0 & other.0 != 0
            }

            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            #[inline]
            pub fn first(self) -> Option<$item> {
                (self.0 != 0).then(|| $from_index(self.0.trailing_zeros() as usize))
            }

            /// The item, if there is exactly one.
            #[inline]
            pub fn single(self) -> Option<$item> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            /// The items in ascending order.
            #[inline]
            pub fn iter(self) -> Items<$set> {
                Items(self)
            }
        }

        impl Iterator for Items<$set> {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                let item = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(item)
            }
        }

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = Items<$set>;

            #[inline]
            fn into_iter(self) -> Items<$set> {
                self.iter()
            }
        }

        impl FromIterator<$item> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> $set {
                items.into_iter().fold($set::EMPTY, $set::with)
            }
        }

        impl Not for $set {
            type Output = $set;

            #[inline]
            fn not(self) -> $set {
                $set::from_bits(!self.0)
            }
        }

        operator!($set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        operator!($set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        operator!($set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

        impl BitXor for $set {
            type Output = $set;

            #[inline]
            fn bitxor(self, other: $set) -> $set {
                $set(self.0 ^ other.0)
            }
        }
    };
}

macro_rules! operator {
    ($set:ident, $op:ident::$call:ident, $assign:ident::$set_call:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $op for $set {
            type Output = $set;

            #[inline]
            fn $call(self, other: $set) -> $set {
                let ($a, $b) = (self.0, other.0);
                $set($bits)
            }
        }

        impl $assign for $set {
            #[inline]
            fn $set_call(&mut self, other: $set) {
                *self = $op::$call(*self, other);
            }
        }
    };
}

/// An iterator over a bit set.
#[derive(Clone, Copy, Debug)]
pub struct Items<S>(S);

bit_set! {
    /// A set of cells. Its debug form is a picture of the grid.
    CellSet(u128) of Cell, CELLS, Cell::new
}

bit_set! {
    /// A set of digits. Shown as a run, such as `127`.
    ///
    /// It has room for 16 digits, but `ALL`, `!` and `from_bits` keep to the nine of the 9×9 grid.
    /// For any size, use [`Size::digits`](crate::variant::Size::digits), `-` and `from_wide_bits`.
    DigitSet(u16) of Digit, SIZE, Digit::from_index
}

impl DigitSet {
    /// Bit `i` stands for the digit `i + 1`, up to 16.
    #[inline]
    pub const fn from_wide_bits(bits: u16) -> DigitSet {
        DigitSet(bits)
    }

    /// The digits from `low` to `high`. Either may lie outside 1 to 16.
    #[inline]
    pub fn range(low: i32, high: i32) -> DigitSet {
        let up_to = |digit: i32| ((1_u32 << digit.clamp(0, 16)) - 1) as u16;
        DigitSet(up_to(high) & !up_to(low - 1))
    }

    /// The value of the lowest digit; 17 if there is none.
    #[inline]
    pub const fn low(self) -> i32 {
        self.0.trailing_zeros() as i32 + 1
    }

    /// The value of the highest digit; 0 if there is none.
    #[inline]
    pub const fn high(self) -> i32 {
        16 - self.0.leading_zeros() as i32
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Cell::all().try_for_each(|cell| {
            let gap = if cell.column() == 0 { '\n' } else { ' ' };
            write!(f, "{gap}{}", if self.contains(cell) { '#' } else { '.' })
        })
    }
}

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}

impl fmt::Debug for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}
