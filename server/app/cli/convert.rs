//! `sudoku-lsp convert`

use sudoku_engine::Cancel;
use sudoku_ide::prepare_to_print;
use sudoku_syntax::{Board, Mode};

use super::comments::Comments;
use super::deadline::Timeout;
use super::destination::Destination;
use super::input::{self, Entry, Failure};
use super::options::{self, Files, Output, Threads};
use super::status::{Status, say};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    timeout: Timeout,
}

/// A puzzle that breaks the rules is still written, and reported.
pub(super) fn run(
    Args { files, output, timeout }: Args,
    out: &mut Destination,
) -> anyhow::Result<Status> {
    let format = output.format(out);
    let setup = output.setup();
    let mut writer = output.writer(out, setup.clone())?;
    let watchdog = timeout.watchdog();
    let examine = |entry: Entry| (entry.puzzle(&watchdog), entry.into_board());
    let mut loose = Comments::default();
    let status = input::each_puzzle_keeping(
        &mut loose,
        &files.files,
        (Threads::DEFAULT.count(), 64),
        examine,
        |(puzzle, board)| {
            let Some(mut board) = board else {
                writer.gap("unreadable")?;
                return Ok(puzzle.err().map(|failure| failure.cause));
            };
            if board.mode == Mode::Plain && puzzle.is_ok() {
                board.mode = Mode::Game;
            }
            let printed =
                puzzle.is_ok().then(|| prepare_to_print(&mut board, &setup, &Cancel::NEVER));
            let solution = printed.flatten();
            writer.board(&board, solution.as_ref())?;
            let needs_one = setup.solutions && format.is_paged();
            let failure =
                puzzle.err().filter(|failure| needs_one || failure.label != Failure::SEVERAL);
            Ok(failure.map(|failure| failure.cause).or_else(|| broken_rule(&board)))
        },
    )?;
    if !loose.is_empty() {
        writer.comments(&loose.take(|note| say(note)))?;
    }
    options::finish(writer)?;
    Ok(status)
}

fn broken_rule(board: &Board) -> Option<String> {
    let values = Some(board.cells.values()).filter(|values| *values != board.givens)?;
    let changed = board
        .cells
        .all()
        .iter()
        .find(|&cell| board.givens[cell].is_some() && values[cell] != board.givens[cell]);
    changed
        .map(|cell| format!("the given in {cell} has been changed"))
        .or_else(|| input::conflict(&board.variant, &values))
}
