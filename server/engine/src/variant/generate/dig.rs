//! Taking the digits of a full grid away.

use std::collections::VecDeque;

use super::Made;
use crate::logic::{self, Grade, Position};
use crate::random::{self, Random};
use crate::variant::solver::{Query, Solver};
use crate::variant::{Cell, Grid, Variant};
use crate::{Cancel, Cancelled, Difficulty, Rating};

/// Rating costs far more than solving, so one puzzle is rated at most this often.
const RATINGS: usize = 32;

/// The puzzle with few givens that is unique and rates at most `ceiling`. If it must be `bare`
/// of givens, there may be none.
pub(super) fn dig(
    variant: Variant,
    solution: Grid,
    ceiling: Rating,
    bare: bool,
    rng: &mut Random,
    cancel: &Cancel,
) -> Result<Option<Made>, Cancelled> {
    let order = random::shuffled(solution.size().cells(), rng);
    let spare = spare_cells(&variant, &solution, order, ceiling.difficulty(), cancel)?;
    if bare && spare.len() < solution.size().cell_count() {
        return Ok(None);
    }
    // Any of the spare cells may go without a second solution. As many as can go at once do, and a
    // batch that makes the puzzle too hard is tried again in halves.
    let (mut givens, mut grade) = (solution, None);
    let mut batches = VecDeque::from([&spare[..]]);
    for _ in 0..if bare { 1 } else { RATINGS } {
        let Some(batch) = batches.pop_front() else { break };
        let trial = givens.only(givens.filled() - batch.into());
        match rate(Position::start(&variant, &trial, Some(&solution)), ceiling, cancel)? {
            Some(within) => (givens, grade) = (trial, Some(within)),
            None if batch.len() > 1 => batches.extend(batch.chunks(batch.len().div_ceil(2))),
            None => {}
        }
    }
    Ok(grade.map(|grade| Made { variant, givens, solution, grade }))
}

/// Those of `cells` that can go, one after another, with the solution soon proved the only one.
fn spare_cells(
    variant: &Variant,
    solution: &Grid,
    cells: Vec<Cell>,
    level: Difficulty,
    cancel: &Cancel,
) -> Result<Vec<Cell>, Cancelled> {
    let budget = if level < Difficulty::Expert { 40 } else { 150 };
    let (mut solver, answers) = (Solver::new(variant), solution.marks());
    let query = Query { budget, prefer: Some(&answers), ..Query::new(1, cancel) };
    let (mut marks, mut spare) = (answers, Vec::new());
    for cell in cells {
        marks[cell] = solution.size().digits() - answers[cell];
        let found = solver.search(&marks, &query)?;
        if found.count == 0 && found.guesses < budget {
            marks[cell] = solution.size().digits();
            spare.push(cell);
        } else {
            marks[cell] = answers[cell];
        }
    }
    Ok(spare)
}

fn rate(start: Position, ceiling: Rating, cancel: &Cancel) -> Result<Option<Grade>, Cancelled> {
    cancel.check()?;
    Ok(match ceiling.difficulty() {
        Difficulty::Extreme => Some(logic::rate(start, cancel)?)
            .filter(|grade| grade.is_complete && grade.rating <= ceiling),
        _ => logic::rate_up_to(start, ceiling),
    })
}
