//! A guess at a puzzle's hardest technique, in half the time of a rating.

use super::Rating;
use super::board::Board;
use super::geometry::{Cells, Classic};
use super::search::Harvest;
use super::technique::Technique::{self, *};
use crate::{Cancel, Cancelled, CellSet, Puzzle, variant};

/// The rated techniques below the inference chains that often help, in the scale's order. The
/// finder of Skyscrapers serves its whole family.
const COMMON: [Technique; 18] = [
    HiddenSingle,
    NakedSingle,
    Pointing,
    Claiming,
    NakedPair,
    XWing,
    HiddenPair,
    NakedTriple,
    Swordfish,
    Skyscraper,
    XyWing,
    XyzWing,
    UniqueLoop,
    WxyzWing,
    Bug,
    VwxyzWing,
    UvwxyzWing,
    ContinuousLoop,
];

/// The hardest of the common techniques up to `ceiling` that the puzzle needs, or else the cells
/// that they leave open.
pub(crate) fn screen(
    puzzle: &Puzzle,
    ceiling: Rating,
    cancel: &Cancel,
) -> Result<Result<Technique, CellSet>, Cancelled> {
    let techniques = COMMON.iter().take_while(|technique| technique.base_rating() <= ceiling);
    let mut position = Board::<Classic>::from(puzzle);
    let mut hardest = HiddenSingle;
    'steps: while !position.open().is_empty() {
        for &technique in techniques.clone() {
            let mut harvest = Harvest::new(ceiling);
            // As if something had been found at the ceiling, so that nothing above it is sought.
            harvest.hardest = Some((ceiling, technique));
            harvest.gather(&position, technique.finder(), cancel);
            cancel.check()?;
            if !harvest.removed.is_empty() || !harvest.placed.is_empty() {
                harvest.removed.iter().for_each(|candidate| position.eliminate(candidate));
                harvest.placed.iter().for_each(|candidate| position.place(candidate));
                hardest = hardest.max(technique);
                continue 'steps;
            }
        }
        return Ok(Err(variant::CellSet::from(position.open()).classic()));
    }
    Ok(Ok(hardest))
}
