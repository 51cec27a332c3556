//! The instances of one technique, for a drill in which any of them is an answer.

use super::search::{self, Deduction, Listing};
use super::{Position, Step, Technique};
use crate::variant::Candidate;
use crate::{Cancel, Cancelled};

/// False for chains and their kin, of which a search finds one for each result, but not every one.
pub fn lists_every_pattern(technique: Technique) -> bool {
    use Technique::*;
    let is_chain = matches!(
        technique,
        RemotePair | SimpleColouring | MultiColouring | XCycle | XChain | GroupedXChain | XyChain
    );
    !is_chain && technique < ContinuousLoop
}

/// The instances that a search finds, even those with the same result. None of a forcing chain,
/// since listing those can take minutes.
pub fn patterns(
    position: &Position,
    technique: Technique,
    cancel: &Cancel,
) -> Result<Vec<Step>, Cancelled> {
    match technique {
        _ if technique.is_last_resort() => Ok(Vec::new()),
        _ if lists_every_pattern(technique) => {
            search::steps(position, technique, Listing::EveryPattern, cancel)
        }
        _ => search::steps(position, technique, Listing::Exhaustive, cancel),
    }
}

/// The simplest instance, or the simplest that removes or places `result`.
pub fn simplest(
    position: &Position,
    technique: Technique,
    result: Option<Candidate>,
    cancel: &Cancel,
) -> Result<Option<Step>, Cancelled> {
    let wanted = |found: &Deduction| {
        result.is_none_or(|it| (found.placed | found.removed)[it.digit].contains(it.cell))
    };
    search::best(position, technique, &wanted, cancel)
}
