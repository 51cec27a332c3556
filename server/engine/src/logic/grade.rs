//! Rating a puzzle: its hardest step, when the cheapest is always taken.

use super::board::Board;
use super::candidates::CandidateSet;
use super::geometry::{Cells, Classic, Geometry, Shaped};
use super::ladder::{ORDER_FREE, Rung};
use super::morph::Morph;
use super::position::{AnyBoard, Position};
use super::rating::Rating;
use super::search::Harvest;
use super::technique::Technique::{self, *};
use crate::variant::{Candidate, CellSet};
use crate::{Cancel, Cancelled, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    pub rating: Rating,
    pub hardest: Technique,
    /// The rating of the hardest step up to the first digit placed.
    pub pearl: Rating,
    /// The rating of the first step.
    pub diamond: Rating,
    /// False if logic runs out, as it can on a variant. The rating is then a lower bound.
    pub is_complete: bool,
}

/// How far the steps up to some rating take a puzzle.
pub(crate) enum Climb {
    Solved {
        grade: Grade,
        /// How many cells were open when the hardest step was first needed.
        open_at_hardest: usize,
    },
    Stuck {
        open: crate::CellSet,
    },
}

/// A classic puzzle's is the same for every transposed, relabelled or reordered copy.
pub fn rate(puzzle: impl Into<Position>, cancel: &Cancel) -> Result<Grade, Cancelled> {
    let mut grade = ascend(puzzle.into(), Rating(u8::MAX), cancel, None)?.grade;
    if !grade.is_complete && grade.rating <= NestedForcingChain.base_rating() {
        (grade.rating, grade.hardest) = (NestedForcingChain.base_rating(), NestedForcingChain);
    }
    Ok(grade)
}

/// The grade, unless it is above `ceiling`. Spends nothing on harder techniques.
pub fn rate_up_to(puzzle: impl Into<Position>, ceiling: Rating) -> Option<Grade> {
    let grade = ascend(puzzle.into(), ceiling, &Cancel::NEVER, None).ok()?.grade;
    grade.is_complete.then_some(grade)
}

impl Climb {
    pub(crate) fn grade(&self) -> Option<Grade> {
        match *self {
            Climb::Solved { grade, .. } => Some(grade),
            Climb::Stuck { .. } => None,
        }
    }
}

pub(crate) fn climb(puzzle: &Puzzle, ceiling: Rating, cancel: &Cancel) -> Result<Climb, Cancelled> {
    let Ascent { grade, open, open_at_hardest } = classic(puzzle.into(), ceiling, cancel, None)?;
    Ok(match grade.is_complete {
        true => Climb::Solved { grade, open_at_hardest },
        false => Climb::Stuck { open: open.classic() },
    })
}

/// What the rater does in one go: all that one rung offers at its lowest rating.
pub(super) struct Stride {
    pub(super) rung: usize,
    /// The technique that the rater names for it.
    pub(super) technique: Technique,
    pub(super) placed: CandidateSet,
    pub(super) removed: CandidateSet,
}

pub(super) struct Ascent {
    grade: Grade,
    open: CellSet,
    open_at_hardest: usize,
}

/// `on_stride` is told each stride, in the layout of `start`.
pub(super) fn ascend(
    start: Position,
    ceiling: Rating,
    cancel: &Cancel,
    on_stride: Option<&mut dyn FnMut(Stride)>,
) -> Result<Ascent, Cancelled> {
    match start.0 {
        AnyBoard::Classic(board) => classic(*board, ceiling, cancel, on_stride),
        AnyBoard::Shaped(board) => {
            let ladder = Rung::<Shaped>::ladder(&board.geo);
            let mut climber = Climber::new(*board, ceiling, on_stride);
            while climber.advance(&ladder, cancel)? {}
            Ok(climber.ascent())
        }
    }
}

fn classic(
    start: Board<Classic>,
    ceiling: Rating,
    cancel: &Cancel,
    on_stride: Option<&mut dyn FnMut(Stride)>,
) -> Result<Ascent, Cancelled> {
    let mut climber = Climber::new(start, ceiling, on_stride);
    while climber.advance(&Rung::SCALE[..ORDER_FREE], cancel)? {}
    if !climber.board.open().is_empty() && Rung::<Classic>::SCALE[ORDER_FREE].floor <= ceiling {
        // Which chain is found first depends on the layout, so all layouts are made one.
        climber.morph = climber.board.make_canonical();
        while climber.advance(Rung::SCALE, cancel)? {}
    }
    Ok(climber.ascent())
}

/// A solve under way, and its grade so far.
struct Climber<'a, G: Geometry> {
    board: Board<G>,
    /// How the board has been rearranged.
    morph: Option<Morph>,
    on_stride: Option<&'a mut dyn FnMut(Stride)>,
    ceiling: Rating,
    rating: Rating,
    hardest: Technique,
    pearl: Option<Rating>,
    diamond: Option<Rating>,
    open_at_hardest: usize,
}

impl<'a, G: Geometry> Climber<'a, G> {
    fn new(board: Board<G>, ceiling: Rating, on_stride: Option<&'a mut dyn FnMut(Stride)>) -> Self {
        Climber {
            board,
            morph: None,
            on_stride,
            ceiling,
            rating: FullHouse.base_rating(),
            hardest: FullHouse,
            pearl: None,
            diamond: None,
            open_at_hardest: 0,
        }
    }

    /// Applies the first rung that finds anything, and says whether there was one within the ceiling.
    fn advance(&mut self, ladder: &[Rung<G>], cancel: &Cancel) -> Result<bool, Cancelled> {
        let open = self.board.open();
        if open.is_empty() {
            return Ok(false);
        }
        let (mut harvest, ceiling) = (Harvest::new(self.rating), self.ceiling);
        for (index, rung) in ladder.iter().take_while(|rung| rung.floor <= ceiling).enumerate() {
            harvest.gather(&self.board, rung.finder, cancel);
            cancel.check()?;
            let Some((rating, technique)) = harvest.hardest else { continue };
            if rating > ceiling {
                return Ok(false);
            }
            if rating > self.rating {
                (self.rating, self.hardest, self.open_at_hardest) = (rating, technique, open.len());
            }
            self.diamond.get_or_insert(self.rating);
            if !harvest.placed.is_empty() {
                self.pearl.get_or_insert(self.rating);
            }
            let had_solution = self.board.solution().is_some();
            harvest.removed.iter().for_each(|candidate| self.board.eliminate(candidate));
            harvest.placed.iter().for_each(|candidate| self.board.place(candidate));
            debug_assert_eq!(self.board.solution().is_some(), had_solution, "a false {technique}");
            if self.on_stride.is_some() {
                self.report(index, technique, &harvest);
            }
            return Ok(true);
        }
        Ok(false)
    }

    fn report(&mut self, rung: usize, technique: Technique, harvest: &Harvest<G::Cells>) {
        let original = |moved: Candidate| self.morph.map_or(moved, |morph| morph.original(moved));
        let [placed, removed] =
            [harvest.placed, harvest.removed].map(|set| set.iter().map(original).collect());
        if let Some(on_stride) = &mut self.on_stride {
            on_stride(Stride { rung, technique, placed, removed });
        }
    }

    fn ascent(&self) -> Ascent {
        let Climber { rating, hardest, pearl, diamond, open_at_hardest, .. } = *self;
        let original =
            |moved| self.morph.as_ref().map_or(moved, |morph| morph.original_cell(moved));
        let open = self.board.open().iter().map(original).collect();
        let is_complete = self.board.filled() == self.board.geo.cells() && rating <= self.ceiling;
        let (pearl, diamond) = (pearl.unwrap_or(rating), diamond.unwrap_or(rating));
        Ascent {
            grade: Grade { rating, hardest, pearl, diamond, is_complete },
            open,
            open_at_hardest,
        }
    }
}
