//! A solve, frame by frame, to watch or to race.

use sudoku_engine::logic::{self, Position};
use sudoku_engine::trace::{self, Trace};
use sudoku_engine::{Cancel, Cell, Digit, Puzzle, Solutions, solver};

use crate::{Refusal, View};

/// Backtracking can take millions of frames, which nobody would sit through.
const MAX_FRAMES: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Logic,
    Backtracking,
    DancingLinks,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    /// `None` for a step that only eliminates.
    pub cell: Option<Cell>,
    /// `None` in a cell takes its digit back.
    pub digit: Option<Digit>,
    pub text: Option<String>,
}

/// The frames, which end in the solution, and whether they skip ahead to it. With
/// `from_position`, they start from the player's right entries instead of the givens.
pub fn frames(
    view: &View,
    method: Method,
    from_position: bool,
    cancel: &Cancel,
) -> Result<(Vec<Frame>, bool), Refusal> {
    let mut puzzle = *view.puzzle()?;
    if let Some(progress) = view.progress().filter(|_| from_position) {
        let known = puzzle.solution().only(puzzle.givens().filled() | progress.right_entries());
        if let Solutions::One(further) = solver::solve(&known) {
            puzzle = further;
        }
    }
    let puzzle = &puzzle;
    let trace = match method {
        Method::Logic => return Ok((by_logic(puzzle, cancel)?, false)),
        Method::Backtracking => trace::backtracking(puzzle, MAX_FRAMES),
        Method::DancingLinks => trace::dancing_links(puzzle, MAX_FRAMES),
    };
    let Trace { frames, truncated } = trace;
    let mut grid = *puzzle.givens();
    frames.iter().for_each(|frame| grid[frame.cell] = frame.digit);
    let solution = puzzle.solution();
    let rest =
        Cell::all().filter(|&cell| grid[cell] != solution[cell]).map(|cell| (cell, solution[cell]));
    let all = frames.iter().map(|frame| (frame.cell, frame.digit)).chain(rest);
    Ok((
        all.map(|(cell, digit)| Frame { cell: Some(cell), digit, text: None }).collect(),
        truncated,
    ))
}

fn by_logic(puzzle: &Puzzle, cancel: &Cancel) -> Result<Vec<Frame>, Refusal> {
    let mut position = Position::new(puzzle);
    let mut frames = Vec::new();
    while let Some(step) = logic::next_step(&position, cancel)? {
        let text = Some(format!("{}: {}", step.title(), step.result()));
        let frame = |cell, digit| Frame { cell, digit, text: text.clone() };
        frames.extend(
            step.placements.iter().map(|placed| frame(placed.cell.classic(), Some(placed.digit))),
        );
        frames.extend(step.placements.is_empty().then(|| frame(None, None)));
        position.apply(&step);
    }
    if position.is_solved() {
        Ok(frames)
    } else {
        Err("The known techniques do not finish this puzzle".into())
    }
}
