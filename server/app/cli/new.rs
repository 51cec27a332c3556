//! `sudoku-lsp new`

use anyhow::ensure;
use sudoku_engine::generate::Recipe;
use sudoku_engine::{Cancel, Difficulty, Symmetry, Technique, solver};
use sudoku_ide::{NewPuzzle, Refusal};
use sudoku_syntax::{Board, limits};

use super::options::{self, Output, Threads, one_of};
use super::{Destination, Status, batch, input};

const MAX_COUNT: u64 = 1_000_000;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The level [default: normal, or ungraded with --blanks or --minimal]
    #[arg(long, ignore_case = true, value_parser = options::difficulty())]
    difficulty: Option<Difficulty>,
    /// How many puzzles
    #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u64).range(1..=MAX_COUNT))]
    count: u64,
    /// The same seed gives the same puzzles, within one release
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Leave exactly this many cells blank
    #[arg(long, value_name = "N")]
    blanks: Option<usize>,
    /// Leave no clue that could be removed
    #[arg(long)]
    minimal: bool,
    /// Arrange the clues symmetrically; alone, by a half turn
    #[arg(long, value_name = "KIND", num_args = 0..=1, default_missing_value = "rotational", ignore_case = true, value_parser = one_of(Symmetry::ALL.map(Symmetry::id), Symmetry::from_id))]
    symmetry: Option<Symmetry>,
    /// Start at a position where this technique is needed
    #[arg(long, value_parser = options::technique, conflicts_with_all = ["difficulty", "blanks", "minimal", "symmetry"])]
    technique: Option<Technique>,
    /// Today's puzzle, the same for everyone
    #[arg(long, conflicts_with_all = ["seed", "count"])]
    daily: bool,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    threads: Threads,
}

pub(super) fn run(args: Args, out: &mut Destination) -> anyhow::Result<Status> {
    let Args { difficulty, blanks, minimal, technique, ref output, .. } = args;
    let format = output.format(out);
    ensure!(
        !format.is_paged() || args.count <= limits::PRINTED as u64,
        "the limit for one printed file is {} puzzles",
        limits::PRINTED
    );
    let recipe =
        Recipe { difficulty, blanks, minimal, symmetry: args.symmetry.unwrap_or_default() };
    let first = NewPuzzle {
        recipe,
        technique,
        daily: args.daily.then(crate::data::today),
        seed: args.seed.unwrap_or_else(rand::random),
    };
    // Each puzzle's seed comes from its place, so threads change nothing. The large odd stride
    // keeps the runs of neighbouring seeds apart.
    let generate = |index: u64| -> Result<Board, Refusal> {
        let seed = first.seed.wrapping_add(index.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        NewPuzzle { seed, ..first.clone() }.generate(&Cancel::NEVER)
    };
    let mut writer = output.writer(out)?;
    let bar = input::progress_bar(Some(args.count), "");
    let written = batch::in_order(0..args.count, args.threads.count(), 8, generate, |board| {
        let board = board?;
        bar.inc(1);
        let solution = output.solutions.then(|| solver::unique_solution(&board.givens)).flatten();
        // The user asked for a puzzle, not for our headers, so their loss is not worth a note.
        let headers = if format.is_one_line() { Vec::new() } else { board.headers };
        Ok(writer.board(&Board { headers, ..board }, solution.as_ref())?)
    });
    bar.finish_and_clear();
    options::finish(writer)?;
    written.map(|()| Status::Fine)
}
