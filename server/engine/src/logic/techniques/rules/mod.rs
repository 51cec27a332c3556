//! Reasoning from a variant's rules.

mod narrowing;
mod overlap;
mod peers;
mod story;
mod tell;

pub(in crate::logic) use narrowing::{
    cage, innies, leftovers, lone_innie, pruning, single, sum, thermo,
};
pub(in crate::logic) use overlap::{overlap, pointing, required};
pub(in crate::logic) use peers::{common_peer, peer_subset};

use crate::logic::board::Board;
use crate::logic::candidates::CandidateSet;
use crate::logic::clues::Clue;
use crate::logic::geometry::Shaped;
use crate::logic::search::StepSearch;
use crate::variant::CellSet;
use crate::{DigitSet, Technique};

type Search<'a> = StepSearch<'a, Shaped>;

/// A derived sum with more open cells than this is left to the forcing chains.
const MOST_DERIVED: usize = 6;

/// The clues that a person would look at.
fn open_clues(position: &Board<Shaped>) -> impl Iterator<Item = &Clue> {
    position.geo.clues().iter().filter(|clue| {
        let open = (clue.set - position.filled()).len();
        open > 0 && (open <= MOST_DERIVED || clue.technique() != Technique::InniesAndOuties)
    })
}

fn options(position: &Board<Shaped>, clue: &Clue) -> Vec<DigitSet> {
    clue.cells.iter().map(|&cell| position.options(cell)).collect()
}

/// The candidates of the clue's cells that are not among `kept`.
fn lost(position: &Board<Shaped>, clue: &Clue, kept: &[DigitSet]) -> CandidateSet {
    let mut lost = CandidateSet::<CellSet>::EMPTY;
    for (&cell, &kept) in clue.cells.iter().zip(kept) {
        (position.candidates(cell) - kept).iter().for_each(|digit| lost[digit].insert(cell));
    }
    lost
}
