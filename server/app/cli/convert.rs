//! `sudoku-lsp convert`

use sudoku_engine::Cell;
use sudoku_ide::prepare_to_print;
use sudoku_syntax::{Board, Mode};

use super::comments::Comments;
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
}

/// A puzzle that breaks the rules is still written, and reported.
pub(super) fn run(Args { files, output }: Args, out: &mut Destination) -> anyhow::Result<Status> {
    let format = output.format(out);
    let setup = output.setup();
    let mut writer = output.writer(out, setup.clone())?;
    let examine = |entry: Entry| (entry.puzzle(), entry.into_board());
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
            let solution = prepare_to_print(&mut board, &setup);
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
    let changed = Cell::all()
        .find(|&cell| board.givens[cell].is_some() && values[cell] != board.givens[cell]);
    changed
        .map(|cell| format!("the given in {cell} has been changed"))
        .or_else(|| input::conflict(&values))
}
