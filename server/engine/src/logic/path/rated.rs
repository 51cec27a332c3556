//! The rater's path, told as steps.
//!
//! The rater keeps only results, and works in another layout. So the steps of each stride are found
//! again, by the same finder, in the layout that the reader has.

use super::retell;
use super::survey::Planned;
use crate::logic::candidates::CandidateSet;
use crate::logic::grade::{Stride, ascend};
use crate::logic::search::{self, Deduction};
use crate::logic::{Position, Rating, Step, ladder};
use crate::{Cancel, Cancelled};

pub(super) fn follow(
    position: &mut Position,
    cancel: &Cancel,
    on_step: &mut dyn FnMut(Step),
) -> Result<(), Cancelled> {
    let start = position.clone();
    // A stride is cut short only by `cancel`, which then ends the climb as well.
    let mut tell = |stride| _ = take(&stride, position, cancel, on_step);
    ascend(start, Rating(u8::MAX), cancel, Some(&mut tell))?;
    cancel.check()
}

fn take(
    stride: &Stride,
    position: &mut Position,
    cancel: &Cancel,
    on_step: &mut dyn FnMut(Step),
) -> Result<(), Cancelled> {
    let belongs = |found: &Deduction| {
        (found.placed - stride.placed).is_empty() && (found.removed - stride.removed).is_empty()
    };
    let is_named = |found: &Deduction| found.technique == stride.technique && belongs(found);
    let mut steps = ladder::steps(position, stride.rung, &belongs, cancel)?;
    match steps.iter().position(|step| step.technique == stride.technique) {
        Some(index) => steps[..=index].rotate_right(1),
        // Another technique has the same result, and was listed in its place.
        None => {
            drop(steps.splice(..0, search::best(position, stride.technique, &is_named, cancel)?))
        }
    }
    let found_among = position.all();
    for step in steps {
        let [placed, duty]: [CandidateSet; 2] =
            [&step.placements, &step.eliminations].map(|list| list.iter().copied().collect());
        if !((placed | duty) & position.all()).is_empty() {
            let planned = Planned { step, duty, found_among };
            // The stride's other steps may have broken its pattern, but it still holds.
            let mut step = retell(&planned, position, cancel)?.unwrap_or(planned.step);
            for results in [&mut step.placements, &mut step.eliminations] {
                results.retain(|result| position.candidates(result.cell).contains(result.digit));
            }
            position.apply(&step);
            on_step(step);
        }
    }
    Ok(())
}
