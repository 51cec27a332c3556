//! Links to a puzzle on the web page.

use sudoku_engine::Cancel;
use sudoku_engine::variant::solver;
use sudoku_syntax::{Board, challenge, page_link};

use crate::moves::pasted_boards;
use crate::{Refusal, View};

/// What follows the `#` in a link to this puzzle.
pub fn link_fragment(view: &View) -> Result<String, Refusal> {
    view.readable()?;
    let board = view.block.boards().next().ok_or("There is no puzzle here")?;
    let board = board.map_err(|error| view.refusal(&error))?;
    Ok(page_link::write(&Board { givens: *view.clues(), ..board })?)
}

/// The puzzle that an address holds. Anyone can send one, so it must have a solution.
pub fn linked_puzzle(address: &str, cancel: &Cancel) -> Result<Board, Refusal> {
    let read = || -> Result<Board, Refusal> {
        let text = page_link::read(address)?;
        if challenge::is_code(&text) {
            return Ok(challenge::decode(&text)?);
        }
        let board = pasted_boards(&text, "its text", cancel)?.swap_remove(0);
        if !board.variant.allows(&board.givens) {
            return Err("Its clues conflict".into());
        }
        match solver::solve(&board.variant, &board.givens, cancel)? {
            solver::Solutions::None => Err("Its puzzle has no solution".into()),
            _ => Ok(board),
        }
    };
    read().map_err(|why| match why {
        Refusal::Because(why) => format!("The link cannot be opened. {why}").into(),
        Refusal::Cancelled => why,
    })
}
