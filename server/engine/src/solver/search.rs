//! Depth-first search: deduce, guess, and come back for the guess's opposite.

use arrayvec::ArrayVec;

use super::board::CandidateBoard;
use super::cube::Cube;
use super::weights::Weights;
use super::{Marks, guess};
use crate::{CELLS, Cancel, Cancelled, DigitSet, Grid};

/// Guesses up to this depth are always chosen with care. Deeper ones are once a guess has failed.
const CAREFUL_DEPTH: usize = 3;

/// What to search for.
pub(super) struct Query<'a> {
    pub(super) start: Marks,
    /// The digits that a guess tries first.
    pub(super) prefer: Option<&'a Marks>,
    /// The number of solutions at which to stop.
    pub(super) limit: usize,
    pub(super) cancel: &'a Cancel,
    /// The dead ends in a row after which guesses follow [`Weights`].
    pub(super) patience: usize,
}

impl Query<'_> {
    #[inline]
    pub(super) fn new(start: Marks, limit: usize) -> Self {
        // Even the hardest proper puzzles seldom meet this many dead ends.
        Query { start, prefer: None, limit, cancel: &Cancel::NEVER, patience: 1000 }
    }
}

/// Counts the solutions, and writes the first to `first`.
///
/// The kernel is inlined whole into each path's entry point, to be compiled with its features.
#[inline(always)]
pub(super) fn search<C: Cube>(query: &Query, first: &mut Grid) -> Result<usize, Cancelled> {
    let mut board = CandidateBoard::<C>::new(&query.start);
    let prefer = match query.prefer {
        Some(marks) => CandidateBoard::new(marks),
        None => CandidateBoard::uniform(DigitSet::EMPTY),
    };
    // Each pending board is the opposite of a guess that filled one more cell.
    let mut pending = ArrayVec::<CandidateBoard<C>, CELLS>::new();
    // Present while the search is lost.
    let mut weights: Option<Box<Weights>> = None;
    let (mut found, mut dead_ends) = (0, 0);
    while found < query.limit {
        query.cancel.check()?;
        if !board.propagate() {
            dead_ends += 1;
            if dead_ends >= query.patience {
                weights.get_or_insert_default().blame_last_guess();
            }
        } else if !board.is_solved() {
            let (cell, prefer) = if let Some(weights) = &mut weights
                && let Some(guess) = weights.choose(&board.marks(), query.prefer)
            {
                (guess.cell, CandidateBoard::uniform(DigitSet::of(guess.digit)))
            } else if dead_ends > 0 || pending.len() < CAREFUL_DEPTH {
                (guess::carefully(&board), prefer)
            } else {
                (guess::quickly(&board), prefer)
            };
            pending.push(board.split(cell, &prefer));
            continue;
        } else {
            if found == 0 {
                *first = board.solution();
            }
            found += 1;
            (weights, dead_ends) = (None, 0);
        }
        let Some(opposite) = pending.pop() else { break };
        board = opposite;
    }
    Ok(found)
}
