//! Puzzles in other formats.

use sudoku_engine::variant::{Grid, Puzzle};
use sudoku_engine::{Cancel, Difficulty, logic};
use sudoku_syntax::{Board, Format, Mode, PageSetup, Press, Remarks, Writer};

use crate::{Refusal, View};

/// The bytes, and what the user should know of them.
pub fn export(
    views: impl Iterator<Item = View>,
    format: Format,
    setup: &PageSetup,
    press: Press,
    cancel: &Cancel,
) -> Result<(Vec<u8>, Remarks), Refusal> {
    let mut bytes = Vec::new();
    let mut writer = Writer::with_press(&mut bytes, format, setup.clone(), press);
    for view in views {
        for board in view.block.boards() {
            cancel.check()?;
            let mut board = board.map_err(|error| view.refusal(&error))?;
            if view.facts.is_game {
                (board.givens, board.mode) = (*view.clues(), Mode::Game);
            }
            let solution = prepare_to_print(&mut board, setup, cancel);
            writer.board(&board, solution.as_ref()).map_err(|error| error.to_string())?;
        }
    }
    let remarks = writer.finish(cancel);
    cancel.check()?;
    let remarks = remarks.map_err(|error| error.to_string())?;
    if bytes.is_empty() { Err("There is no puzzle here".into()) } else { Ok((bytes, remarks)) }
}

/// Returns the board's solution, if `setup` has a use for it. For a booklet, this also rates a
/// board whose `difficulty` header is absent or a mere number, which would make no section's name.
pub fn prepare_to_print(board: &mut Board, setup: &PageSetup, cancel: &Cancel) -> Option<Grid> {
    if !setup.solutions && setup.booklet.is_none() {
        return None;
    }
    let puzzle = Puzzle::solve(&board.variant, &board.givens, cancel).ok()??;
    let is_named =
        board.header("difficulty").is_some_and(|level| level.contains(char::is_alphabetic));
    if setup.booklet.is_some() && !is_named {
        let grade = logic::rate_up_to(&puzzle, Difficulty::Expert.ratings().high);
        let level = grade.map_or(Difficulty::Extreme, |grade| grade.rating.difficulty());
        board.headers.retain(|(key, _)| !key.eq_ignore_ascii_case("difficulty"));
        board.add_header("difficulty", level.id());
    }
    Some(*puzzle.solution())
}

/// Makes a plain board a game if it has one solution.
pub fn settle_mode(board: Board, cancel: &Cancel) -> Board {
    let is_game = board.mode == Mode::Plain
        && matches!(Puzzle::solve(&board.variant, &board.givens, cancel), Ok(Some(_)));
    Board { mode: if is_game { Mode::Game } else { board.mode }, ..board }
}
