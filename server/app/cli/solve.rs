//! `sudoku-lsp solve`

use sudoku_engine::Grid;
use sudoku_syntax::{Board, Cells, Format, Mode, PageSetup};

use super::destination::Destination;
use super::input::{self, Entry, Failure};
use super::options::{self, Files, Output, Threads};
use super::status::Status;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    threads: Threads,
}

enum Solved {
    Line(Grid),
    Board(Box<Board>),
}

pub(super) fn run(
    Args { files, output, threads }: Args,
    out: &mut Destination,
) -> anyhow::Result<Status> {
    let format = output.format(out);
    let mut writer = output.writer(out, PageSetup { solutions: false, ..output.setup() })?;
    let solve = |entry: Entry| -> Result<Solved, Failure> {
        let solution = *entry.puzzle()?.solution();
        let Some(board) = (format != Format::Line).then(|| entry.into_board()).flatten() else {
            return Ok(Solved::Line(solution));
        };
        // A format that holds only givens must hold the solution as those.
        let givens = if matches!(format, Format::Sudoku | Format::Json | Format::Svg | Format::Pdf)
        {
            board.givens
        } else {
            solution
        };
        Ok(Solved::Board(Box::new(Board {
            givens,
            cells: Cells::from(&solution),
            mode: Mode::Game,
            ..board
        })))
    };
    let status = input::each_puzzle(&files.files, (threads.count(), 512), solve, |solved| {
        match &solved {
            Ok(Solved::Line(grid)) => writer.grid(grid)?,
            Ok(Solved::Board(board)) => writer.board(board, None)?,
            Err(failure) => writer.gap(failure.label)?,
        }
        Ok(solved.err().map(|failure| failure.cause))
    })?;
    options::finish(writer)?;
    Ok(status)
}
