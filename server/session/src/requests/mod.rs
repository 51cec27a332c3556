//! The `sudoku/*` requests, and moves as commands.

mod catalog;
mod commands;
mod export;
mod hint;
mod history;
pub mod learning;
mod move_params;
mod moves;
mod rules;
mod state;
mod trace;

use sudoku_engine::DigitSet;
use sudoku_engine::variant::CellSet;
use sudoku_ide::Refusal;

pub(crate) use self::catalog::catalog;
pub use self::hint::step_parts;
pub use self::history::stats_answer;

/// What `id` names, if a field has one.
fn lookup<T>(
    what: &str,
    id: &Option<String>,
    find: fn(&str) -> Option<T>,
) -> Result<Option<T>, Refusal> {
    id.as_deref()
        .map(|id| find(id).ok_or_else(|| format!("Unknown {what} `{id}`").into()))
        .transpose()
}

fn names(cells: CellSet) -> Vec<String> {
    cells.iter().map(|cell| cell.to_string()).collect()
}

fn numbers(digits: DigitSet) -> Vec<u8> {
    digits.iter().map(|digit| digit.get()).collect()
}
