//! Rating a puzzle: its hardest step, when the cheapest is always taken.

use super::candidates::CandidateSet;
use super::position::Position;
use super::rating::Rating;
use super::search::{Finder, Harvest};
use super::technique::Technique::{self, *};
use super::techniques::{chains, strong_links, uniqueness};
use crate::{Cancel, Cancelled, CellSet, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    pub rating: Rating,
    pub hardest: Technique,
    /// The rating of the hardest step up to the first digit placed.
    pub pearl: Rating,
    /// The rating of the first step.
    pub diamond: Rating,
}

/// How far the steps up to some rating take a puzzle.
pub(crate) enum Climb {
    Solved {
        grade: Grade,
        /// How many cells were open when the hardest step was first needed.
        open_at_hardest: usize,
    },
    Stuck {
        open: CellSet,
    },
}

/// The same for every transposed, relabelled or reordered copy of the puzzle.
pub fn rate(puzzle: &Puzzle, cancel: &Cancel) -> Result<Grade, Cancelled> {
    climb(puzzle, Rating(u8::MAX), cancel)?.grade().ok_or(Cancelled)
}

/// The grade, unless it is above `ceiling`. Spends nothing on harder techniques.
pub fn rate_up_to(puzzle: &Puzzle, ceiling: Rating) -> Option<Grade> {
    climb(puzzle, ceiling, &Cancel::NEVER).ok()?.grade()
}

impl Climb {
    pub(crate) fn grade(&self) -> Option<Grade> {
        match *self {
            Climb::Solved { grade, .. } => Some(grade),
            Climb::Stuck { .. } => None,
        }
    }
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

pub(crate) fn climb(puzzle: &Puzzle, ceiling: Rating, cancel: &Cancel) -> Result<Climb, Cancelled> {
    climb_from(Position::new(puzzle), ceiling, cancel, None)
}

/// What the rater does in one go: all that one finder offers at its lowest rating.
#[derive(Clone, Copy)]
pub(super) struct Stride {
    pub(super) finder: Finder,
    /// The technique that the rater names for it.
    pub(super) technique: Technique,
    pub(super) placed: CandidateSet,
    pub(super) removed: CandidateSet,
}

/// `on_stride` is told each stride, in the layout of `start`.
pub(super) fn climb_from(
    start: Position,
    ceiling: Rating,
    cancel: &Cancel,
    mut on_stride: Option<&mut dyn FnMut(Stride)>,
) -> Result<Climb, Cancelled> {
    let ladder = &LADDER[..LADDER.partition_point(|rung| rung.0 <= ceiling)];
    let mut climber = Climber::new(start, ceiling);
    while let Some(stride) = climber.advance(&ladder[..ladder.len().min(ORDER_FREE)], cancel)? {
        on_stride.as_mut().into_iter().for_each(|tell| tell(stride));
    }
    let mut open = climber.position.open();
    if !open.is_empty() && ladder.len() > ORDER_FREE {
        // Which chain is found first depends on the layout, so all layouts are made one.
        let morph = climber.position.make_canonical();
        while let Some(stride) = climber.advance(ladder, cancel)? {
            if let Some(tell) = &mut on_stride {
                let [placed, removed] = [stride.placed, stride.removed]
                    .map(|set| set.iter().map(|candidate| morph.original(candidate)).collect());
                tell(Stride { placed, removed, ..stride });
            }
        }
        open = climber.position.open().iter().map(|cell| morph.source(cell)).collect();
    }
    let Climber { rating, hardest, pearl, diamond, open_at_hardest, .. } = climber;
    if !open.is_empty() || rating > ceiling {
        return Ok(Climb::Stuck { open });
    }
    let (pearl, diamond) = (pearl.unwrap_or(rating), diamond.unwrap_or(rating));
    Ok(Climb::Solved { grade: Grade { rating, hardest, pearl, diamond }, open_at_hardest })
}

/// A solve under way, and its grade so far.
struct Climber {
    position: Position,
    ceiling: Rating,
    rating: Rating,
    hardest: Technique,
    pearl: Option<Rating>,
    diamond: Option<Rating>,
    open_at_hardest: usize,
}

impl Climber {
    fn new(position: Position, ceiling: Rating) -> Climber {
        Climber {
            position,
            ceiling,
            rating: FullHouse.base_rating(),
            hardest: FullHouse,
            pearl: None,
            diamond: None,
            open_at_hardest: 0,
        }
    }

    /// Applies the first rung that finds anything, unless that is above the ceiling.
    fn advance(&mut self, ladder: &[Rung], cancel: &Cancel) -> Result<Option<Stride>, Cancelled> {
        let open = self.position.open();
        if open.is_empty() {
            return Ok(None);
        }
        let mut harvest = Harvest::new(self.rating);
        for &Rung(_, finder) in ladder {
            harvest.gather(&self.position, finder, cancel);
            cancel.check()?;
            let Some((rating, technique)) = harvest.hardest else { continue };
            if rating > self.ceiling {
                return Ok(None);
            }
            if rating > self.rating {
                (self.rating, self.hardest, self.open_at_hardest) = (rating, technique, open.len());
            }
            self.diamond.get_or_insert(self.rating);
            if !harvest.placed.is_empty() {
                self.pearl.get_or_insert(self.rating);
            }
            harvest.removed.iter().for_each(|candidate| self.position.eliminate(candidate));
            harvest.placed.iter().for_each(|candidate| self.position.place(candidate));
            debug_assert!(self.position.is_unique(), "{technique} contradicts the solution");
            let Harvest { placed, removed, .. } = harvest;
            return Ok(Some(Stride { finder, technique, placed, removed }));
        }
        Ok(None)
    }
}
