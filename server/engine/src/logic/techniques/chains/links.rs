//! The parts of a chain: nodes, and the strong links between them.

use crate::logic::Position;
use crate::logic::candidates::CandidateSet;
use crate::logic::geometry::{common_houses, common_peers, count, crossing};
use crate::logic::techniques::als;
use crate::{BOX_SIZE, CellSet, Digit, DigitSet, House, HouseKind};

/// The claim that one of `cells` holds `digit`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::logic) struct Node {
    pub(in crate::logic) digit: Digit,
    pub(in crate::logic) cells: CellSet,
    /// The other places of the digit that see all of `cells`.
    pub(in crate::logic) seen: CellSet,
}

/// At least one of two nodes is true.
#[derive(Clone, Copy)]
pub(in crate::logic) struct Strong {
    pub(in crate::logic) from: Node,
    pub(in crate::logic) to: Node,
    pub(in crate::logic) via: Via,
}

/// Why a link is strong.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::logic) enum Via {
    /// A cell has only these two candidates.
    Cell,
    /// The digit has no other place in the house.
    House(House),
    /// These cells are an almost locked set, which lacks at most one of its digits.
    Set(CellSet),
}

/// The strong links of `digit` in houses. With `grouped`, an end may be several cells where a box
/// meets a line.
pub(in crate::logic) fn house_links(
    position: &Position,
    digit: Digit,
    grouped: bool,
    mut found: impl FnMut(Strong),
) {
    for house in House::all() {
        let len = count(position.slots(house)[digit.index()]);
        if len < 2 || len > if grouped { 2 * BOX_SIZE } else { 2 } {
            continue;
        }
        let places = position.places(digit) & house.cells();
        let mut split = |part: CellSet| {
            let [from, to] = [part, places - part].map(|cells| Node::new(position, digit, cells));
            found(Strong { from, to, via: Via::House(house) });
        };
        let is_group = |cells| common_houses(cells).nth(1).is_some();
        if len == 2 {
            // A pair where a box meets a line may be a link in both; the line's is enough.
            let doubled =
                |line: House| line != house && position.places(digit) & line.cells() == places;
            if house.kind() != HouseKind::Box || !common_houses(places).any(doubled) {
                places.first().map(CellSet::of).into_iter().for_each(split);
            }
            continue;
        }
        // A split may be met from either side, so it is known by the side with the first place.
        let first = places.first().map_or(CellSet::EMPTY, CellSet::of);
        let mut leading = [CellSet::EMPTY; 2 * BOX_SIZE];
        for (index, part) in crossing(house).map(|other| places & other.cells()).enumerate() {
            let lead = if part.intersects(first) { part } else { places - part };
            if !part.is_empty() && !leading.contains(&lead) && is_group(places - part) {
                leading[index] = lead;
                split(lead);
            }
        }
    }
}

pub(super) fn cell_links(position: &Position, mut found: impl FnMut(Strong)) {
    for cell in position.cells_with(2) {
        let mut nodes = position
            .candidates(cell)
            .iter()
            .map(|digit| Node::new(position, digit, CellSet::of(cell)));
        if let (Some(from), Some(to)) = (nodes.next(), nodes.next()) {
            found(Strong { from, to, via: Via::Cell });
        }
    }
}

/// The links between the digits of each almost locked set of several cells, smallest sets first.
pub(super) fn set_links(position: &Position, mut found: impl FnMut(Strong)) {
    for set in als::all(position).iter().filter(|set| set.cells.len() > 1) {
        // A digit that sees nothing outside can neither continue a chain nor end one.
        let nodes =
            || set.digits.iter().map(|digit| set.node(digit)).filter(|node| !node.seen.is_empty());
        for (index, from) in nodes().enumerate() {
            nodes()
                .skip(index + 1)
                .for_each(|to| found(Strong { from, to, via: Via::Set(set.cells) }));
        }
    }
}

impl Node {
    #[inline]
    pub(in crate::logic) fn new(position: &Position, digit: Digit, cells: CellSet) -> Node {
        Node { digit, cells, seen: position.places(digit) & common_peers(cells) }
    }

    pub(in crate::logic) fn candidates(&self) -> CandidateSet {
        CandidateSet::of_digit(self.digit, self.cells)
    }

    #[inline]
    pub(in crate::logic) fn is_group(&self) -> bool {
        self.cells.single().is_none()
    }

    /// The candidates that are false if either node is true.
    pub(super) fn clashing_with_both(&self, other: &Node, position: &Position) -> CandidateSet {
        let clashing = |node: &Node| {
            let own_cell = if node.is_group() { CellSet::EMPTY } else { node.cells };
            let mut clashing = position.select(DigitSet::ALL, own_cell);
            clashing[node.digit] = node.seen;
            clashing
        };
        clashing(self) & clashing(other)
    }

    /// Whether there is a weak link: the two cannot both be true.
    #[inline]
    pub(in crate::logic) fn excludes(&self, other: &Node) -> bool {
        if self.digit == other.digit {
            other.cells.is_subset(self.seen)
        } else {
            self.cells == other.cells && !self.is_group()
        }
    }
}

impl Strong {
    pub(in crate::logic) fn reversed(self) -> Strong {
        Strong { from: self.to, to: self.from, via: self.via }
    }

    #[inline]
    pub(in crate::logic) fn cells(&self) -> CellSet {
        self.from.cells | self.to.cells
    }

    /// If the link is a set, its digits other than the link's own two.
    pub(super) fn spare_nodes(&self, position: &Position) -> impl Iterator<Item = Node> {
        let cells = if let Via::Set(cells) = self.via { cells } else { CellSet::EMPTY };
        let digits = position.digits_in(cells).without(self.from.digit).without(self.to.digit);
        digits.iter().map(move |digit| Node::new(position, digit, cells & position.places(digit)))
    }

    pub(in crate::logic) fn is_grouped(&self) -> bool {
        self.from.is_group() || self.to.is_group()
    }
}
