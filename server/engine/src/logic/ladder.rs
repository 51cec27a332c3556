//! The order in which the rater tries the techniques.

use super::geometry::{Geometry, Shaped};
use super::position::{AnyBoard, Position};
use super::rating::Rating;
use super::search::{self, Finder, Wanted};
use super::step::Step;
use super::technique::Technique::{self, *};
use super::techniques::{chains, strong_links, uniqueness};
use crate::{Cancel, Cancelled};

/// The rungs whose outcome is the same in whatever order the cells are visited.
pub(super) const ORDER_FREE: usize = 2;

#[derive(Clone)]
pub(super) struct Rung<G: Geometry> {
    /// A rating that nothing on this rung or a later one is below.
    pub(super) floor: Rating,
    pub(super) finder: Finder<G>,
    /// One of those that the finder serves.
    technique: Technique,
}

impl<G: Geometry> Rung<G> {
    /// The scale's order. A later rung is tried only if this one finds nothing, even where this
    /// one's finding has the higher rating.
    pub(super) const SCALE: &[Rung<G>] = &[
        Rung::of(FullHouse),
        Rung::of(HiddenSingle),
        Rung::of(DirectPointing),
        Rung::of(DirectClaiming),
        Rung::of(DirectHiddenPair),
        Rung::of(NakedSingle),
        Rung::of(DirectHiddenTriple),
        Rung::of(Pointing),
        Rung::of(Claiming),
        Rung::of(NakedPair),
        Rung::of(XWing),
        Rung::of(HiddenPair),
        Rung::of(NakedTriple),
        Rung::of(Swordfish),
        Rung::of(HiddenTriple),
        Rung { finder: strong_links::two, ..Rung::of(Skyscraper) },
        Rung::of(XyWing),
        Rung::of(XyzWing),
        Rung { finder: uniqueness::loops, ..Rung::of(UniqueRectangle) },
        Rung::of(NakedQuad),
        Rung::of(Jellyfish),
        Rung::of(HiddenQuad),
        Rung { finder: strong_links::find::<G, 3>, ..Rung::of(XChain) },
        Rung::of(WxyzWing),
        Rung::of(Bug),
        Rung {
            floor: XChain.base_rating().plus(strong_links::FOURTH_LINK),
            finder: strong_links::find::<G, 4>,
            ..Rung::of(XChain)
        },
        Rung::of(VwxyzWing),
        Rung::of(AlignedPairExclusion),
        Rung { floor: XCycle.base_rating(), ..Rung::of(UvwxyzWing) },
        Rung { finder: chains::rated, ..Rung::of(XCycle) },
        Rung::of(TuvwxyzWing),
        Rung::of(AlignedTripleExclusion),
        Rung::of(Nishio),
        Rung::of(CellForcingChain),
        Rung::of(DynamicForcingChain),
        Rung::of(DynamicForcingChainPlus),
        Rung::of(NestedForcingChain),
    ];

    const fn of(technique: Technique) -> Rung<G> {
        Rung { floor: technique.base_rating(), finder: technique.finder(), technique }
    }
}

impl Rung<Shaped> {
    /// Our own scale: the classic one, with the rules' techniques set among its rungs.
    pub(super) fn ladder(geo: &Shaped) -> Vec<Rung<Shaped>> {
        let of_rules = Technique::FOR_RULES.iter().map(|&technique| Rung::of(technique));
        let mut ladder: Vec<_> = Rung::SCALE.iter().cloned().chain(of_rules).collect();
        ladder.retain(|rung| geo.techniques().contains(&rung.technique));
        ladder.sort_by_key(|rung| rung.floor);
        ladder
    }
}

/// Every `wanted` step on the rung with this index, simplest first.
pub(super) fn steps(
    position: &Position,
    rung: usize,
    wanted: Wanted<'_>,
    cancel: &Cancel,
) -> Result<Vec<Step>, Cancelled> {
    match &position.0 {
        AnyBoard::Classic(board) => search::rated(board, Rung::SCALE[rung].finder, wanted, cancel),
        AnyBoard::Shaped(board) => {
            search::rated(board, Rung::ladder(&board.geo)[rung].finder, wanted, cancel)
        }
    }
}
