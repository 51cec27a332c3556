//! Alternating inference chains. One finder serves them all; they differ in the links allowed.

mod chain;
mod graph;
mod links;
mod tell;

use std::ops::RangeInclusive;

use crate::DigitSet;
use crate::logic::board::Board;
use crate::logic::candidates::{ANY_DIGIT, CandidateSet};
use crate::logic::geometry::{Cells, Geometry};
use crate::logic::search::{Deduction, StepSearch};
use crate::logic::{Rating, Technique};
pub(super) use chain::Chain;
use graph::{Graph, Links, Walk};
pub(super) use links::{Node, Strong, Via, house_links};

pub(in crate::logic) fn x_chain<G: Geometry>(search: &mut StepSearch<'_, G>) {
    // The scale rates X-Chains of up to four links by their shape, and longer ones from here.
    const LONG: Rating = Rating(66);
    Quest { rating: LONG, ..Quest::open(Technique::XChain, Links::OneDigit) }.run(search);
}

pub(in crate::logic) fn x_cycle<G: Geometry>(search: &mut StepSearch<'_, G>) {
    Quest::closed(Technique::XCycle, Links::OneDigit).run(search);
}

pub(in crate::logic) fn xy_chain<G: Geometry>(search: &mut StepSearch<'_, G>) {
    Quest { lengths: 3..=usize::MAX, ..Quest::open(Technique::XyChain, Links::Cells) }.run(search);
}

pub(in crate::logic) fn aic<G: Geometry>(search: &mut StepSearch<'_, G>) {
    Quest::open(Technique::Aic, Links::Mixed).run(search);
}

pub(in crate::logic) fn continuous_loop<G: Geometry>(search: &mut StepSearch<'_, G>) {
    Quest::closed(Technique::ContinuousLoop, Links::Cells).run(search);
    let rating = Technique::Aic.base_rating();
    Quest { rating, ..Quest::closed(Technique::ContinuousLoop, Links::Mixed) }.run(search);
}

pub(in crate::logic) fn grouped_aic<G: Geometry>(search: &mut StepSearch<'_, G>) {
    Quest::open(Technique::GroupedAic, Links::Groups).run_then_with_sets(search);
}

pub(in crate::logic) fn grouped_loop<G: Geometry>(search: &mut StepSearch<'_, G>) {
    Quest::closed(Technique::GroupedLoop, Links::Groups).run_then_with_sets(search);
}

pub(in crate::logic) fn als_xy_wing<G: Geometry>(search: &mut StepSearch<'_, G>) {
    Quest { lengths: 3..=3, ..Quest::open(Technique::AlsXyWing, Links::Sets) }.run(search);
}

pub(in crate::logic) fn als_chain<G: Geometry>(search: &mut StepSearch<'_, G>) {
    Quest { lengths: 4..=usize::MAX, ..Quest::open(Technique::AlsChain, Links::Sets) }.run(search);
}

/// The chains that the scale knows, which it treats as one rung.
pub(in crate::logic) fn rated<G: Geometry>(search: &mut StepSearch<'_, G>) {
    for finder in [x_cycle::<G>, x_chain, aic, continuous_loop] {
        finder(search);
    }
}

/// What the scale adds for a chain of `nodes` claims: a tenth for each of 4, 6, 8, 12, 16, 24 and
/// so on that the number, less two, exceeds.
pub(super) fn length_bonus(nodes: usize) -> usize {
    let limits = (1..).flat_map(|power| [2 << power, 3 << power]);
    limits.take_while(|limit| nodes > limit + 2).count()
}

/// One kind of chain to look for.
struct Quest {
    technique: Technique,
    links: Links,
    /// Whether the chain's end must join its start.
    closed: bool,
    /// Before the length is added.
    rating: Rating,
    /// In strong links.
    lengths: RangeInclusive<usize>,
}

/// Chains are ranked by their links, and then by their cells.
const LINK_SIZE: usize = 100;

impl Quest {
    fn open(technique: Technique, links: Links) -> Quest {
        let rating = technique.base_rating();
        Quest { technique, links, closed: false, rating, lengths: 2..=usize::MAX }
    }

    fn closed(technique: Technique, links: Links) -> Quest {
        Quest { closed: true, ..Quest::open(technique, links) }
    }

    fn run_then_with_sets<G: Geometry>(self, search: &mut StepSearch<'_, G>) {
        self.run(search);
        // Ranked behind any chain without sets, so a hint that has one builds no graph of sets.
        let rating = self.rating.plus(length_bonus(search.position.geo.id_count()));
        Quest { links: Links::All, rating, ..self }.run(search);
    }

    fn run<G: Geometry>(&self, search: &mut StepSearch<'_, G>) {
        if !search.admits(self.rating, 0) {
            return;
        }
        let graph = Graph::new(search.position, self.links);
        let mut walk = Walk::new(&graph);
        let mut path = Vec::new();
        for (start, node) in graph.nodes().iter().enumerate() {
            // One end is true and a chain reads both ways, so the true ones are starts enough.
            // A hint tries all, lest its first node give the answer away.
            if search.is_rating()
                && !node.candidates().iter().any(|c| search.position.may_be_true(c))
            {
                continue;
            }
            walk.restart(start);
            for len in 1..=*self.lengths.end() {
                let rating = self.rating.plus(length_bonus(2 * len));
                if search.is_cancelled()
                    || !search.admits(rating, len * LINK_SIZE)
                    || !walk.advance()
                {
                    break;
                }
                for &end in walk.ends().iter().filter(|_| self.lengths.contains(&len)) {
                    if self.may_conclude(search.position, node, &graph.nodes()[end]) {
                        walk.path_to(end, &mut path);
                        self.offer(search, Chain(&path));
                    }
                }
            }
        }
    }

    #[inline]
    fn may_conclude<G: Geometry>(
        &self,
        position: &Board<G>,
        start: &Node<G>,
        end: &Node<G>,
    ) -> bool {
        if self.closed {
            end.excludes(start)
        } else if start == end {
            self.links.turns() || self.links == Links::OneDigit
        } else if start.digit == end.digit {
            start.seen.intersects(end.seen)
        } else {
            self.links.turns()
                && (start.seen.intersects(end.cells)
                    || end.seen.intersects(start.cells)
                    || start.cells == end.cells)
                && !start.clashing_with_both(end, position).is_empty()
        }
    }

    fn offer<G: Geometry>(&self, search: &mut StepSearch<'_, G>, chain: Chain<'_, G>) {
        let position = search.position;
        let has_set = chain.0.iter().any(|link| matches!(link.via, Via::Set(_)));
        let fits = match self.links {
            Links::Groups => chain.0.iter().any(Strong::is_grouped),
            Links::Sets | Links::All => has_set,
            _ => true,
        };
        if !fits || chain.doubles_back() {
            return;
        }
        let (start, end) = chain.ends();
        let mut nodes = 2 * chain.0.len();
        let mut placed = CandidateSet::EMPTY;
        let mut removed;
        if self.closed {
            removed = chain.loop_victims(position);
            if search.is_rating() {
                // The scale's loops remove nothing from their own cells.
                let cells = chain.0.iter().fold(G::Cells::EMPTY, |all, link| all | link.cells());
                removed = removed - CandidateSet::product(ANY_DIGIT, cells);
            }
        } else if let Some(cell) = start.cells.single().filter(|_| start == end) {
            placed = CandidateSet::of_digit(start.digit, G::Cells::of(cell));
            removed = position.select(ANY_DIGIT - DigitSet::of(start.digit), start.cells);
        } else {
            removed = start.clashing_with_both(&end, position);
            nodes += 2;
        }
        let only_cells = search.is_rating() && chain.0.iter().all(|link| link.via == Via::Cell);
        let technique =
            if only_cells && !self.closed { Technique::XyChain } else { self.technique };
        let cells =
            |link: &Strong<G>| if let Via::Set(cells) = link.via { cells } else { link.cells() };
        let size = chain.0.iter().map(|link| LINK_SIZE + cells(link).len()).sum();
        let finding = Deduction::removing(technique, removed).and_placing(placed);
        search.offer(finding.rated(self.rating.plus(length_bonus(nodes))).sized(size), || {
            let telling = if self.closed {
                chain.loop_telling(position, removed)
            } else {
                chain.telling(position, removed)
            };
            if self.links == Links::All { telling.kind("with almost locked sets") } else { telling }
        });
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn length_adds_a_tenth_at_each_limit() {
        let bonuses = [6, 7, 8, 9, 10, 11, 14, 15, 18, 19, 26, 27].map(super::length_bonus);
        assert_eq!(bonuses, [0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6]);
    }
}
