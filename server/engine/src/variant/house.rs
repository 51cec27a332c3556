//! Cells that hold every digit once.

use std::fmt;

use super::CellSet;
use crate::shape::debug_as_display;

/// Cells that hold every digit once. Shown as `row 3`, `region 4` or `window 2`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House {
    pub(super) index: u16,
    pub(super) kind: HouseKind,
    pub(super) number: u16,
    pub(super) rule: Option<u16>,
    pub(super) cells: CellSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum HouseKind {
    Row,
    Column,
    Box,
    /// A jigsaw's piece.
    Region,
    RisingDiagonal,
    FallingDiagonal,
    Window,
    /// The cells at one place in every box.
    Disjoint,
    /// A cage as large as a row.
    Extra,
}

impl House {
    /// Its place in [`Variant::houses`](super::Variant::houses).
    #[inline]
    pub const fn index(self) -> usize {
        self.index as usize
    }

    #[inline]
    pub const fn kind(self) -> HouseKind {
        self.kind
    }

    /// Its place among the houses of its kind, from 0.
    #[inline]
    pub const fn number(self) -> usize {
        self.number as usize
    }

    /// The index of the rule that makes it, unless it is a row, column or box.
    pub fn rule(self) -> Option<usize> {
        self.rule.map(usize::from)
    }

    #[inline]
    pub const fn cells(self) -> CellSet {
        self.cells
    }
}

impl HouseKind {
    pub const fn name(self) -> &'static str {
        match self {
            HouseKind::Row => "row",
            HouseKind::Column => "column",
            HouseKind::Box => "box",
            HouseKind::Region => "region",
            HouseKind::RisingDiagonal => "rising diagonal",
            HouseKind::FallingDiagonal => "falling diagonal",
            HouseKind::Window => "window",
            HouseKind::Disjoint => "disjoint group",
            HouseKind::Extra => "extra region",
        }
    }
}

impl From<crate::House> for House {
    fn from(house: crate::House) -> House {
        let kind = match house.kind() {
            crate::HouseKind::Row => HouseKind::Row,
            crate::HouseKind::Column => HouseKind::Column,
            crate::HouseKind::Box => HouseKind::Box,
        };
        let index = house.index() as u16;
        let number = index % crate::SIZE as u16;
        House { index, kind, number, rule: None, cells: house.cells().into() }
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            HouseKind::RisingDiagonal | HouseKind::FallingDiagonal => {
                write!(f, "the {}", self.kind.name())
            }
            kind => write!(f, "{} {}", kind.name(), self.number + 1),
        }
    }
}

debug_as_display!(House);
