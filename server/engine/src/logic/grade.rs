//! Rating a puzzle: its hardest step, when the cheapest is always taken.

use super::morph::Morph;
use super::position::Position;
use super::rating::Rating;
use super::search::{Finder, Harvest};
use super::technique::Technique::{self, *};
use super::techniques::{chains, strong_links, uniqueness};
use crate::{Cancel, Cancelled, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    pub rating: Rating,
    pub hardest: Technique,
}

/// The same for every transposed, relabelled or reordered copy of the puzzle.
pub fn rate(puzzle: &Puzzle, cancel: &Cancel) -> Result<Grade, Cancelled> {
    climb(puzzle, Rating(u8::MAX), cancel).ok_or(Cancelled)
}

/// The grade, unless it is above `ceiling`. Spends nothing on harder techniques.
pub fn rate_up_to(puzzle: &Puzzle, ceiling: Rating) -> Option<Grade> {
    climb(puzzle, ceiling, &Cancel::NEVER)
}

/// A finder, and a rating that nothing on this rung or a later one is below.
struct Rung(Rating, Finder);

const fn rung(technique: Technique) -> Rung {
    Rung(technique.base_rating(), technique.finder())
}

/// The scale's order. A later rung is tried only if this one finds nothing, even where this one's
/// finding has the higher rating.
const LADDER: &[Rung] = &[
    rung(FullHouse),
    rung(HiddenSingle),
    rung(DirectPointing),
    rung(DirectClaiming),
    rung(DirectHiddenPair),
    rung(NakedSingle),
    rung(DirectHiddenTriple),
    rung(Pointing),
    rung(Claiming),
    rung(NakedPair),
    rung(XWing),
    rung(HiddenPair),
    rung(NakedTriple),
    rung(Swordfish),
    rung(HiddenTriple),
    Rung(Skyscraper.base_rating(), strong_links::two),
    rung(XyWing),
    rung(XyzWing),
    Rung(UniqueRectangle.base_rating(), uniqueness::loops),
    rung(NakedQuad),
    rung(Jellyfish),
    rung(HiddenQuad),
    Rung(XChain.base_rating(), strong_links::find::<3>),
    rung(WxyzWing),
    rung(Bug),
    Rung(XChain.base_rating().plus(strong_links::FOURTH_LINK), strong_links::find::<4>),
    rung(VwxyzWing),
    rung(AlignedPairExclusion),
    Rung(XCycle.base_rating(), UvwxyzWing.finder()),
    Rung(XCycle.base_rating(), chains::rated),
    rung(TuvwxyzWing),
    rung(AlignedTripleExclusion),
    rung(Nishio),
    rung(CellForcingChain),
    rung(DynamicForcingChain),
    rung(DynamicForcingChainPlus),
    rung(NestedForcingChain),
];

/// The rungs whose outcome is the same in whatever order the cells are visited.
const ORDER_FREE: usize = 2;

/// `None` if the puzzle is above `ceiling` or the search was cancelled.
fn climb(puzzle: &Puzzle, ceiling: Rating, cancel: &Cancel) -> Option<Grade> {
    let ladder = &LADDER[..LADDER.partition_point(|rung| rung.0 <= ceiling)];
    let mut grade = Grade { rating: FullHouse.base_rating(), hardest: FullHouse };
    let mut position = Position::new(puzzle);
    while advance(&mut position, &ladder[..ladder.len().min(ORDER_FREE)], &mut grade, cancel) {}
    if !position.is_solved() && ladder.len() > ORDER_FREE {
        // Which chain is found first depends on the layout, so all layouts are made one.
        let morph = Morph::canonical(position.grid().filled(), puzzle.solution());
        position =
            Position::start(&morph.grid(position.grid()), Some(morph.grid(puzzle.solution())));
        while grade.rating <= ceiling && advance(&mut position, ladder, &mut grade, cancel) {}
    }
    (position.is_solved() && grade.rating <= ceiling).then_some(grade)
}

/// Applies the first rung that finds anything, and says whether there was one.
fn advance(position: &mut Position, ladder: &[Rung], grade: &mut Grade, cancel: &Cancel) -> bool {
    if position.open().is_empty() {
        return false;
    }
    let mut harvest = Harvest::new(grade.rating);
    for &Rung(_, finder) in ladder {
        harvest.gather(position, finder, cancel);
        if cancel.check().is_err() {
            return false;
        }
        if let Some((rating, hardest)) = harvest.hardest {
            if rating > grade.rating {
                *grade = Grade { rating, hardest };
            }
            harvest.removed.iter().for_each(|candidate| position.eliminate(candidate));
            harvest.placed.iter().for_each(|candidate| position.place(candidate));
            debug_assert!(position.is_unique(), "{hardest} contradicts the solution");
            return true;
        }
    }
    false
}
