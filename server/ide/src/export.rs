//! Puzzles in other formats.

use sudoku_engine::solver;
use sudoku_syntax::{Board, Format, Mode, PageSetup, Writer};

use crate::{Refusal, View};

/// The bytes, and a sentence on what was dropped, if anything was.
pub fn export(
    views: impl Iterator<Item = View>,
    format: Format,
    setup: PageSetup,
) -> Result<(Vec<u8>, Option<String>), Refusal> {
    let mut bytes = Vec::new();
    let mut writer = Writer::new(&mut bytes, format, setup);
    for view in views {
        for board in view.block.boards() {
            let mut board = board.map_err(|error| view.refusal(&error))?;
            if view.facts.is_game {
                (board.givens, board.mode) = (*view.clues(), Mode::Game);
            }
            let solution =
                setup.solutions.then(|| solver::unique_solution(&board.givens)).flatten();
            writer.board(&board, solution.as_ref()).map_err(|error| error.to_string())?;
        }
    }
    let dropped = writer.finish().map_err(|error| error.to_string())?;
    if bytes.is_empty() { Err("There is no puzzle here".into()) } else { Ok((bytes, dropped)) }
}

/// Makes a plain board a game if it has one solution.
pub fn settle_mode(board: Board) -> Board {
    let is_game = board.mode == Mode::Plain && solver::unique_solution(&board.givens).is_some();
    Board { mode: if is_game { Mode::Game } else { board.mode }, ..board }
}
