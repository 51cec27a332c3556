//! A chain that has been found.

use super::links::{Node, Strong};
use crate::logic::board::Board;
use crate::logic::candidates::{CandidateSet, Candidates};
use crate::logic::geometry::Geometry;

/// Strong links, each joined to the next by a weak link. One of its two ends is true.
#[derive(Clone)]
pub(in crate::logic) struct Chain<'a, G: Geometry>(pub(in crate::logic) &'a [Strong<G>]);

impl<G: Geometry> Copy for Chain<'_, G> {}

impl<G: Geometry> Chain<'_, G> {
    pub(in crate::logic) fn ends(self) -> (Node<G>, Node<G>) {
        (self.0[0].from, self.0[self.0.len() - 1].to)
    }

    pub(in crate::logic) fn is_loop(self) -> bool {
        let (start, end) = self.ends();
        end.excludes(&start)
    }

    /// Whether a node comes twice, other than as both ends. A shorter chain then says more.
    pub(super) fn doubles_back(self) -> bool {
        let last = self.0.len() - 1;
        self.0.iter().enumerate().any(|(a, link)| {
            self.0.iter().enumerate().any(|(b, other)| link.from == other.to && (a, b) != (0, last))
        })
    }

    /// In a loop exactly one end of every link is true, be it weak or strong.
    pub(super) fn loop_victims(self, position: &Board<G>) -> Candidates<G> {
        let mut victims = CandidateSet::EMPTY;
        for (link, next) in self.0.iter().zip(self.0.iter().cycle().skip(1)) {
            victims |= link.to.clashing_with_both(&next.from, position);
            link.spare_nodes(position).for_each(|node| victims[node.digit] |= node.seen);
        }
        victims
    }
}
