//! `cargo xtask bench`: us and any peers, in turn, on the same work. See `docs/performance.md`.

mod duplicates;
mod editor;
mod generate;
mod hints;
mod memory;
mod process;
mod puzzles;
mod race;
mod rate;
mod relay;
mod review;
mod solve;
mod threads;
mod variants;
mod wasm;
mod worker;

use std::path::PathBuf;

use crate::build::release as build_release;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    mode: Mode,
}

#[derive(clap::Subcommand)]
enum Mode {
    /// Solve with a uniqueness check.
    ///
    /// A peer reads a puzzle a line and prints, for each, 81 digits, `no solution` or `multiple
    /// solutions`.
    Solve {
        /// Sets of puzzles, one a line. Without any, generated minimal puzzles are used.
        files: Vec<PathBuf>,
        #[command(flatten)]
        race: race::Options,
    },
    /// Find the slowest of many random grids of 5 to 25 clues.
    ///
    /// A peer answers as for `solve`, then prints a tab and the nanoseconds that the grid took.
    Tail {
        #[arg(long, default_value = "1000000")]
        grids: std::num::NonZeroUsize,
        #[command(flatten)]
        race: race::Options,
    },
    /// Generate minimal puzzles.
    ///
    /// A peer prints `{count}` of them, one a line; write `{count}` in its command.
    Minimal(race::Options),
    /// Generate puzzles at each difficulty.
    ///
    /// A peer prints `{count}` puzzles of any one kind, and is compared with each of our levels.
    Levels(race::Options),
    /// Rate puzzles, band by band.
    ///
    /// A peer reads a puzzle a line and prints a line that starts with its rating.
    Rate {
        /// Lines of a puzzle and its published rating. Without it, generated puzzles are used.
        file: Option<PathBuf>,
        #[command(flatten)]
        race: race::Options,
    },
    /// Time the first stage of every hint, in games of puzzles rated up to 9.0.
    Hints {
        /// Puzzles, one a line. Without it, generated minimal puzzles are used.
        file: Option<PathBuf>,
    },
    /// Time the review of whole games, level by level.
    Review {
        /// Puzzles, one a line. Without it, generated minimal puzzles are used.
        file: Option<PathBuf>,
    },
    /// Solve puzzles with other sizes and rules, with a uniqueness check.
    ///
    /// A peer reads a puzzle a line and prints its answer as for `solve`, a tab, and the nanoseconds
    /// of its fastest warm solve, from the parsed puzzle on.
    Variants {
        /// Puzzles, one a line, as Interactive Sudoku Solver text.
        file: PathBuf,
        #[command(flatten)]
        race: race::Options,
    },
    /// Generate 9×9 puzzles of each variant, and print the mean and the slowest CPU time.
    NewVariants {
        #[arg(long, default_value = "20")]
        count: std::num::NonZeroU64,
    },
    /// Solve as `solve` does, with the web page's module in Node as the peer.
    Wasm {
        /// Sets of puzzles, one a line. Without any, generated minimal puzzles are used.
        files: Vec<PathBuf>,
        #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..))]
        rounds: u16,
    },
    /// Measure a relay with many rooms of four beside one room: latency and memory. Needs Linux.
    Relay {
        #[arg(long, default_value = "1000")]
        rooms: std::num::NonZeroUsize,
        #[arg(long, default_value = "60")]
        seconds: std::num::NonZeroU32,
    },
    /// Compare the wall time of `sudoku-lsp solve` on two threads and on one.
    Threads {
        /// Puzzles, one a line. Without it, generated minimal puzzles are used.
        file: Option<PathBuf>,
        #[arg(long, default_value = "1000000")]
        count: std::num::NonZeroUsize,
    },
    /// Measure `sudoku-lsp check` on half of a long collection with duplicates, and on all of it.
    Duplicates {
        #[arg(long, default_value_t = 1_000_000)]
        count: u64,
    },
    /// Measure the language server: keystroke to diagnostics, memory and wake-ups. Needs Linux.
    Editor {
        /// Another build of the server, such as the last release, to measure in turn with this one.
        #[arg(long, value_name = "BINARY")]
        beside: Option<PathBuf>,
    },
    /// Measure the peak memory of the largest inputs, under a cap of 256 MB. Needs Linux.
    Memory,
    /// Our side of a race, run in an optimised build.
    #[command(subcommand, hide = true)]
    Worker(worker::Job),
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    match args.mode {
        Mode::Solve { files, race } => solve::sets(&files, &race),
        Mode::Tail { grids, race } => solve::tail(grids.get(), &race),
        Mode::Minimal(race) => generate::minimal(&race),
        Mode::Levels(race) => generate::levels(&race),
        Mode::Rate { file, race } => rate::run(file.as_deref(), &race),
        Mode::Hints { file } => hints::run(file.as_deref()),
        Mode::Review { file } => review::run(file.as_deref()),
        Mode::Variants { file, race } => variants::solve(&file, &race),
        Mode::NewVariants { count } => variants::generate(count.get()),
        Mode::Wasm { files, rounds } => wasm::run(&files, rounds),
        Mode::Relay { rooms, seconds } => relay::run(rooms.get(), seconds.get()),
        Mode::Threads { file, count } => threads::run(file.as_deref(), count.get()),
        Mode::Duplicates { count } => duplicates::run(count),
        Mode::Editor { beside } => editor::run(beside),
        Mode::Memory => memory::run(),
        Mode::Worker(job) => worker::run(&job),
    }
}
