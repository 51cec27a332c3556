//! The moves of a search, for watching it solve a puzzle.

use std::ops::ControlFlow;

use crate::dlx::{self, Event};
use crate::{Candidate, Cell, Digit, Grid, Puzzle};

/// One change to the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub cell: Cell,
    /// `None` takes the cell's digit back.
    pub digit: Option<Digit>,
}

/// Frames that lead from the givens to the solution.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trace {
    pub frames: Vec<Frame>,
    /// The limit was reached first, so the frames stop short of the solution.
    pub truncated: bool,
}

/// Tries the digits in order in each blank, row by row. Gives at most `limit` frames.
pub fn backtracking(puzzle: &Puzzle, limit: usize) -> Trace {
    let mut trace = Trace::default();
    let _ = backtrack(*puzzle.givens(), &mut |event| trace.record(event, limit));
    trace
}

/// Always fills the cell, or places the digit, that has the fewest options. Gives at most `limit`
/// frames.
pub fn dancing_links(puzzle: &Puzzle, limit: usize) -> Trace {
    let mut trace = Trace::default();
    dlx::search(puzzle.givens(), &mut |event| trace.record(event, limit));
    trace
}

impl Trace {
    fn record(&mut self, event: Event, limit: usize) -> ControlFlow<()> {
        let frame = match event {
            Event::Place(Candidate { cell, digit }) => Frame { cell, digit: Some(digit) },
            Event::TakeBack(cell) => Frame { cell, digit: None },
            Event::Solved => return ControlFlow::Break(()),
        };
        if self.frames.len() == limit {
            self.truncated = true;
            return ControlFlow::Break(());
        }
        self.frames.push(frame);
        ControlFlow::Continue(())
    }
}

fn backtrack(mut grid: Grid, watch: &mut impl FnMut(Event) -> ControlFlow<()>) -> ControlFlow<()> {
    let Some(cell) = Cell::all().find(|&cell| grid[cell].is_none()) else {
        return watch(Event::Solved);
    };
    for digit in grid.candidates(cell) {
        grid[cell] = Some(digit);
        watch(Event::Place(Candidate { cell, digit }))?;
        backtrack(grid, watch)?;
        watch(Event::TakeBack(cell))?;
    }
    ControlFlow::Continue(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Cancel;
    use crate::generate::{self, Recipe};

    #[test]
    fn frames_replay_to_the_solution_or_stop_at_the_limit() {
        let recipe = Recipe { blanks: Some(52), ..Recipe::default() };
        for (seed, method) in (0..20).zip([backtracking, dancing_links].into_iter().cycle()) {
            let puzzle = generate::puzzle(&recipe, seed, &Cancel::NEVER).unwrap();
            let whole = method(&puzzle, usize::MAX);
            let mut grid = *puzzle.givens();
            for frame in &whole.frames {
                assert_eq!(puzzle.givens()[frame.cell], None);
                assert_ne!(grid[frame.cell].is_some(), frame.digit.is_some());
                grid[frame.cell] = frame.digit;
            }
            assert_eq!((&grid, whole.truncated), (puzzle.solution(), false));
            assert_eq!(method(&puzzle, whole.frames.len()), whole);
            let start = Trace { frames: whole.frames[..10].to_vec(), truncated: true };
            assert_eq!(method(&puzzle, 10), start);
        }
    }
}
