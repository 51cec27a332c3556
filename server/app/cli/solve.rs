//! `sudoku-lsp solve`

use sudoku_engine::{Grid, solver};
use sudoku_syntax::{Board, Cells, Format, Mode, PageSetup};

use super::deadline::Timeout;
use super::destination::Destination;
use super::input::{self, Content, Entry, Failure};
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
    #[command(flatten)]
    timeout: Timeout,
}

enum Solved {
    Line(Grid),
    Board(Box<Board>),
}

pub(super) fn run(
    Args { files, output, threads, timeout }: Args,
    out: &mut Destination,
) -> anyhow::Result<Status> {
    let format = output.format(out);
    let mut writer = output.writer(out, PageSetup { solutions: false, ..output.setup() })?;
    let watchdog = timeout.watchdog();
    let solve = |entry: Entry| -> Result<Solved, Failure> {
        // Collections of bare lines are the bulk of all solving, and stay with the 9×9 types.
        if let (Content::Bare(givens), Format::Line) = (&entry.content, format)
            && let Some(solution) = solver::unique_solution(givens)
        {
            return Ok(Solved::Line(solution));
        }
        let puzzle = entry.puzzle(&watchdog)?;
        let solution = *puzzle.solution();
        let board = entry.into_board().filter(|_| format != Format::Line);
        let board = board.unwrap_or_else(|| Board::plain(solution));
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
