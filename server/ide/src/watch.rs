//! A solve, frame by frame, to watch or to race.

use sudoku_engine::logic::{self, Position};
use sudoku_engine::trace::{self, Trace};
use sudoku_engine::variant::Cell;
use sudoku_engine::{Cancel, Digit, Solutions, solver};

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
    let puzzle = view.puzzle()?;
    let entries = view.progress().filter(|_| from_position).map(|it| it.right_entries());
    let known = puzzle.solution().only(puzzle.givens().filled() | entries.unwrap_or_default());
    if method == Method::Logic {
        let position = Position::start(puzzle.variant(), &known, Some(puzzle.solution()));
        return Ok((by_logic(position, cancel)?, false));
    }
    let classic = puzzle.variant().as_classic(&known);
    let Some(Solutions::One(puzzle)) = &classic.as_ref().map(solver::solve) else {
        return Err("A puzzle with rules, or of another size, can be watched only by logic".into());
    };
    let trace = match method {
        Method::Backtracking => trace::backtracking(puzzle, MAX_FRAMES),
        _ => trace::dancing_links(puzzle, MAX_FRAMES),
    };
    let Trace { frames, truncated } = trace;
    let mut grid = *puzzle.givens();
    frames.iter().for_each(|frame| grid[frame.cell] = frame.digit);
    let solution = puzzle.solution();
    let rest = sudoku_engine::Cell::all()
        .filter(|&cell| grid[cell] != solution[cell])
        .map(|cell| (cell, solution[cell]));
    let all = frames.iter().map(|frame| (frame.cell, frame.digit)).chain(rest);
    Ok((
        all.map(|(cell, digit)| Frame { cell: Some(cell.into()), digit, text: None }).collect(),
        truncated,
    ))
}

fn by_logic(mut position: Position, cancel: &Cancel) -> Result<Vec<Frame>, Refusal> {
    let mut frames = Vec::new();
    while let Some(step) = logic::next_step(&position, cancel)? {
        let text = Some(format!("{}: {}", step.title(), step.result()));
        let frame = |cell, digit| Frame { cell, digit, text: text.clone() };
        frames.extend(
            step.placements.iter().map(|placed| frame(Some(placed.cell), Some(placed.digit))),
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
