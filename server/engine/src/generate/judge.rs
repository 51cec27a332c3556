//! Whether a draft has the rating asked for, and looks as if someone had set it.

use std::ops::RangeInclusive;

use super::Effort;
use crate::draft::{ClueDraft, Singles};
use crate::logic::{self, Climb};
use crate::{CELLS, Cancel, Cancelled, CellSet, Difficulty, House, Rating, RatingRange, Technique};

/// The percentage of the blanks that hidden singles should fill before anything harder is needed.
const OPENING: usize = 10;
/// The percentage of the blanks that should be filled when the hardest step comes.
const MIDDLE: RangeInclusive<usize> = 20..=70;
/// The work after which any puzzle will do that meets the demands: some 50 ms.
const PATIENCE: usize = 400_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Good,
    TooEasy,
    /// With the cells that are left when the steps within the ratings run out.
    TooHard(CellSet),
    /// It has the rating, or may have, but a better puzzle is worth waiting for.
    Dull,
}

pub(super) struct Judge {
    ratings: RatingRange,
    /// A technique that should not be the hardest.
    shunned: Option<Technique>,
    /// The judge is choosy while more effort than this is left.
    choosy_until: Effort,
}

impl Judge {
    /// Prefers an easy opening, a hard step in the middle, and variety.
    pub(super) fn choosy(ratings: RatingRange, effort: Effort, seed: u64) -> Judge {
        let level = Difficulty::ALL.into_iter().find(|level| level.ratings() == ratings);
        // Multiples of the golden ratio spread any run of seeds evenly, as dice would not.
        let lot = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) / (u64::MAX / 100);
        let shunned = level.and_then(commonest).filter(|&(_, percent)| lot < percent);
        Judge {
            ratings,
            shunned: shunned.map(|(technique, _)| technique),
            choosy_until: effort.less(PATIENCE),
        }
    }

    /// Asks for the rating alone.
    pub(super) fn lenient(ratings: RatingRange) -> Judge {
        Judge { ratings, shunned: None, choosy_until: Effort(usize::MAX) }
    }

    pub(super) fn verdict(
        &self,
        draft: &ClueDraft,
        effort: &mut Effort,
        cancel: &Cancel,
    ) -> Result<Verdict, Cancelled> {
        let RatingRange { low, high } = self.ratings;
        if self.ratings == RatingRange::ANY {
            return Ok(Verdict::Good);
        }
        let is_choosy = *effort > self.choosy_until;
        let shunned = self.shunned.filter(|_| is_choosy);
        let opened = draft.after(Singles::Hidden);
        if self.falls_to_singles(&opened) {
            return Ok(Verdict::TooEasy);
        }
        let open = !opened.clues();
        if !open.is_empty() {
            let opening = percent_filled(draft, open.len());
            if high.difficulty() == Difficulty::Easy || is_choosy && opening < OPENING {
                return Ok(Verdict::TooHard(open));
            }
            if is_choosy && opening > *MIDDLE.end() {
                return Ok(Verdict::Dull);
            }
        }
        if let Some(shunned) = shunned.filter(|_| low.difficulty() >= Difficulty::Hard)
            && let Some(verdict) = self.by_screening(&opened, shunned, effort, cancel)?
        {
            return Ok(verdict);
        }
        // With no upper end, it is enough to get stuck below the lower one.
        let is_open_ended = high == RatingRange::ANY.high;
        let ceiling = if is_open_ended { low.just_below() } else { high };
        let open_at_hardest = match climb(draft, ceiling, effort, cancel)? {
            // Such a puzzle takes too long to find to be turned away for its pace.
            Climb::Stuck { .. } if is_open_ended && shunned.is_some() => return Ok(Verdict::Good),
            Climb::Stuck { open } if is_open_ended => open.len(),
            Climb::Stuck { open } => return Ok(Verdict::TooHard(open)),
            Climb::Solved { grade, open_at_hardest } => match grade.rating {
                rating if rating < low => return Ok(Verdict::TooEasy),
                rating if rating.difficulty() == Difficulty::Easy => return Ok(Verdict::Good),
                _ if Some(grade.hardest) == shunned => return Ok(Verdict::Dull),
                _ => open_at_hardest,
            },
        };
        let is_in_the_middle = MIDDLE.contains(&percent_filled(draft, open_at_hardest));
        Ok(if is_in_the_middle || !is_choosy { Verdict::Good } else { Verdict::Dull })
    }

    pub(super) fn is_too_easy(
        &self,
        draft: &ClueDraft,
        effort: &mut Effort,
        cancel: &Cancel,
    ) -> Result<bool, Cancelled> {
        let low = self.ratings.low;
        if self.falls_to_singles(draft) {
            return Ok(true);
        }
        if low <= Difficulty::Normal.ratings().low {
            return Ok(false);
        }
        Ok(matches!(climb(draft, low.just_below(), effort, cancel)?, Climb::Solved { .. }))
    }

    /// Few drafts do without the shunned technique, so it pays to turn the rest away on a guess.
    fn by_screening(
        &self,
        draft: &ClueDraft,
        shunned: Technique,
        effort: &mut Effort,
        cancel: &Cancel,
    ) -> Result<Option<Verdict>, Cancelled> {
        let RatingRange { low, high } = self.ratings;
        // Inference chains cost more to find than all the rest, so the guess stays below them.
        let ceiling = Technique::Aic.rating().map_or(high, |chains| high.min(chains.just_below()));
        effort.spend(Effort::rating(ceiling) / 4);
        Ok(match logic::screen(&draft.puzzle(), ceiling, cancel)? {
            Err(open) => Some(Verdict::TooHard(open)),
            Ok(hardest) if hardest.rating() < Some(low) => Some(Verdict::TooEasy),
            Ok(hardest) => (hardest == shunned).then_some(Verdict::Dull),
        })
    }

    /// Most drafts that are too easy show it in this way, at a tenth of the cost of a rating.
    fn falls_to_singles(&self, draft: &ClueDraft) -> bool {
        let low = self.ratings.low;
        let singles = if Some(low) > Technique::NakedSingle.rating() {
            Singles::HiddenAndNaked
        } else if low.difficulty() > Difficulty::Easy {
            Singles::Hidden
        } else {
            return false;
        };
        draft.left_by(singles).is_empty()
    }
}

fn percent_filled(draft: &ClueDraft, open: usize) -> usize {
    100 - 100 * open / (!draft.clues()).len().max(1)
}

/// The hardest technique of most random puzzles of a level, and the percentage of seeds that shun
/// it. That leaves it about two fifths of the level.
fn commonest(level: Difficulty) -> Option<(Technique, u64)> {
    match level {
        Difficulty::Easy | Difficulty::Expert => None,
        Difficulty::Normal => Some((Technique::DirectHiddenPair, 52)),
        Difficulty::Hard => Some((Technique::Pointing, 32)),
        Difficulty::Extreme => Some((Technique::Aic, 39)),
    }
}

/// How many clues puzzles have whose ratings are these.
pub(super) fn usual_clues(ratings: RatingRange) -> RangeInclusive<usize> {
    match ratings.level() {
        // Full houses alone solve only a grid that is nearly full.
        Some(Difficulty::Easy) if Some(ratings.high) < Technique::HiddenSingle.rating() => 65..=70,
        Some(Difficulty::Easy) => 31..=41,
        Some(Difficulty::Normal) => 28..=32,
        _ => 0..=CELLS,
    }
}

pub(super) fn has_empty_house(clues: CellSet) -> bool {
    House::all().any(|house| !house.cells().intersects(clues))
}

pub(super) fn climb(
    draft: &ClueDraft,
    ceiling: Rating,
    effort: &mut Effort,
    cancel: &Cancel,
) -> Result<Climb, Cancelled> {
    let climb = logic::climb(&draft.puzzle(), ceiling, cancel)?;
    effort.spend(Effort::rating(climb.grade().map_or(ceiling, |grade| grade.rating)));
    Ok(climb)
}
