//! The parts of a chain: nodes, and the strong links between them.

use crate::Digit;
use crate::logic::board::Board;
use crate::logic::candidates::{ANY_DIGIT, CandidateSet, Candidates};
use crate::logic::geometry::{Cells, Geometry, House, count};
use crate::logic::techniques::als;
use arrayvec::ArrayVec;

/// The claim that one of `cells` holds `digit`.
#[derive(Clone, PartialEq, Eq)]
pub(in crate::logic) struct Node<G: Geometry> {
    pub(in crate::logic) digit: Digit,
    pub(in crate::logic) cells: G::Cells,
    /// The other places of the digit that see all of `cells`.
    pub(in crate::logic) seen: G::Cells,
}

/// At least one of two nodes is true.
#[derive(Clone)]
pub(in crate::logic) struct Strong<G: Geometry> {
    pub(in crate::logic) from: Node<G>,
    pub(in crate::logic) to: Node<G>,
    pub(in crate::logic) via: Via<G>,
}

/// Why a link is strong.
#[derive(Clone, PartialEq, Eq)]
pub(in crate::logic) enum Via<G: Geometry> {
    /// A cell has only these two candidates.
    Cell,
    /// The digit has no other place in the house.
    House(G::House),
    /// These cells are an almost locked set, which lacks at most one of its digits.
    Set(G::Cells),
}

// Deriving these would ask that the geometry be `Copy` too.
impl<G: Geometry> Copy for Node<G> {}
impl<G: Geometry> Copy for Strong<G> {}
impl<G: Geometry> Copy for Via<G> {}

/// The strong links of `digit` in houses. With `grouped`, an end may be several cells where a box
/// meets a line.
pub(in crate::logic) fn house_links<G: Geometry>(
    position: &Board<G>,
    digit: Digit,
    grouped: bool,
    mut found: impl FnMut(Strong<G>),
) {
    for house in position.geo.houses() {
        let len = count(position.slots(house)[digit.index()]);
        if len < 2 || len > if grouped { 2 * position.geo.overlap() } else { 2 } {
            continue;
        }
        let places = position.places(digit) & house.cells();
        let mut split = |part: G::Cells| {
            let [from, to] = [part, places - part].map(|cells| Node::new(position, digit, cells));
            found(Strong { from, to, via: Via::House(house) });
        };
        let is_group = |cells| position.geo.common_houses(cells).nth(1).is_some();
        if len == 2 {
            // A pair where a box meets a line may be a link in both; the line's is enough.
            let doubled = |line: G::House| {
                line.index() < house.index() && position.places(digit) & line.cells() == places
            };
            if house.is_line() || !position.geo.common_houses(places).any(doubled) {
                places.first().map(G::Cells::of).into_iter().for_each(split);
            }
            continue;
        }
        // A split may be met from either side, so it is known by the side with the first place.
        let first = places.first().map_or(G::Cells::EMPTY, G::Cells::of);
        let mut leading = ArrayVec::<G::Cells, 6>::new();
        for part in position.geo.crossing(house).iter().copied().map(|other| places & other.cells())
        {
            let lead = if part.intersects(first) { part } else { places - part };
            if !part.is_empty() && !leading.contains(&lead) && is_group(places - part) {
                // If there is no room, the worst is a link that is found twice.
                _ = leading.try_push(lead);
                split(lead);
            }
        }
    }
}

pub(super) fn cell_links<G: Geometry>(position: &Board<G>, mut found: impl FnMut(Strong<G>)) {
    for cell in position.cells_with(2) {
        let mut nodes = position
            .candidates(cell)
            .iter()
            .map(|digit| Node::new(position, digit, G::Cells::of(cell)));
        if let (Some(from), Some(to)) = (nodes.next(), nodes.next()) {
            found(Strong { from, to, via: Via::Cell });
        }
    }
}

/// The links between the digits of each almost locked set of several cells, smallest sets first.
pub(super) fn set_links<G: Geometry>(position: &Board<G>, mut found: impl FnMut(Strong<G>)) {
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

impl<G: Geometry> Node<G> {
    #[inline]
    pub(in crate::logic) fn new(position: &Board<G>, digit: Digit, cells: G::Cells) -> Node<G> {
        Node { digit, cells, seen: position.places(digit) & position.geo.common_peers(cells) }
    }

    pub(in crate::logic) fn candidates(&self) -> Candidates<G> {
        CandidateSet::of_digit(self.digit, self.cells)
    }

    #[inline]
    pub(in crate::logic) fn is_group(&self) -> bool {
        self.cells.single().is_none()
    }

    /// The candidates that are false if either node is true.
    pub(super) fn clashing_with_both(&self, other: &Node<G>, position: &Board<G>) -> Candidates<G> {
        let clashing = |node: &Node<G>| {
            let own_cell = if node.is_group() { G::Cells::EMPTY } else { node.cells };
            let mut clashing = position.select(ANY_DIGIT, own_cell);
            clashing[node.digit] = node.seen;
            clashing
        };
        clashing(self) & clashing(other)
    }

    /// Whether there is a weak link: the two cannot both be true.
    #[inline]
    pub(in crate::logic) fn excludes(&self, other: &Node<G>) -> bool {
        if self.digit == other.digit {
            other.cells.is_subset(self.seen)
        } else {
            self.cells == other.cells && !self.is_group()
        }
    }
}

impl<G: Geometry> Strong<G> {
    pub(in crate::logic) fn reversed(self) -> Strong<G> {
        Strong { from: self.to, to: self.from, via: self.via }
    }

    #[inline]
    pub(in crate::logic) fn cells(&self) -> G::Cells {
        self.from.cells | self.to.cells
    }

    /// If the link is a set, its digits other than the link's own two.
    pub(super) fn spare_nodes(&self, position: &Board<G>) -> impl Iterator<Item = Node<G>> {
        let cells = if let Via::Set(cells) = self.via { cells } else { G::Cells::EMPTY };
        let digits = position.digits_in(cells).without(self.from.digit).without(self.to.digit);
        digits.iter().map(move |digit| Node::new(position, digit, cells & position.places(digit)))
    }

    pub(in crate::logic) fn is_grouped(&self) -> bool {
        self.from.is_group() || self.to.is_group()
    }
}
