//! The command line.

mod batch;
mod check;
mod comments;
mod convert;
mod deadline;
mod destination;
mod duplicates;
mod explain;
mod history;
mod input;
mod lessons;
mod new;
mod options;
mod play;
mod rate;
mod review;
mod serve;
mod solve;
mod stats;
mod status;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use sudoku_engine::solver::Simd;

use self::destination::{Destination, Writes};
use self::status::{Status, say};

const AFTER_HELP: &str = "\
With no command, sudoku-lsp is the language server, on standard input and output.

Exit status: 1 if some puzzle has an error or, where one is needed, no unique solution; \
2 for I/O errors, wrong usage or no puzzle at all; else 0.";

#[derive(Parser)]
#[command(version, about, after_help = AFTER_HELP, args_conflicts_with_subcommands = true)]
struct Cli {
    /// Be the language server, as with no arguments
    #[arg(long)]
    stdio: bool,
    /// Passed by some editors; the server reads the id from `initialize` instead
    #[arg(long = "clientProcessId", hide = true)]
    client_process_id: Option<String>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Open a file, or a new game, in an editor
    Play(play::Args),
    /// Show conflicts and other problems, as a compiler does
    Check(Writes<check::Args>),
    /// Solve puzzles from their givens
    Solve(Writes<solve::Args>),
    /// Generate puzzles
    New(Writes<new::Args>),
    /// Print each puzzle's givens, rating, difficulty and hardest technique
    Rate(Writes<rate::Args>),
    /// Solve puzzles step by step, with the reasons
    Explain(Writes<explain::Args>),
    /// Write puzzles in another format, or as pages to print
    Convert(Writes<convert::Args>),
    /// Show best times and past games
    Stats(Writes<stats::Args>),
    /// Export the history, or import one
    #[command(subcommand)]
    History(history::Command),
    /// Run a relay for live play, and perhaps the web page
    Serve(serve::Args),
    /// Go over a finished game: each digit's verdict and thinking time, stalls, the first mistake
    Review(Writes<review::Args>),
    /// Show how you have met each technique in recent games, and which to practise next
    Profile(Writes<review::ProfileArgs>),
    /// List the lessons, with your progress
    Course(Writes<lessons::CourseArgs>),
    /// Explain a technique, with a worked example
    Lesson(Writes<lessons::LessonArgs>),
    /// Find a technique in a position, and answer on standard input
    Drill(lessons::DrillArgs),
    /// Print a completion script for a shell
    Completions(Writes<Completions>),
    /// Print the manual page, in roff
    Man(Writes<Man>),
}

#[derive(clap::Args)]
struct Completions {
    shell: clap_complete::Shell,
}

#[derive(clap::Args)]
struct Man {}

pub(crate) fn run() -> ExitCode {
    let status = dispatch(Cli::parse().command).unwrap_or_else(|error| {
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
        {
            return Status::Fine;
        }
        say(format_args!("error: {error:#}"));
        Status::Trouble
    });
    ExitCode::from(status as u8)
}

fn dispatch(command: Option<Command>) -> anyhow::Result<Status> {
    Simd::from_env()?;
    match command {
        None => match crate::lsp::serve()? {},
        Some(Command::Play(args)) => play::run(args),
        Some(Command::Check(args)) => args.run_accepting(Status::BadPuzzle, check::run),
        Some(Command::Solve(args)) => args.run(solve::run),
        Some(Command::New(args)) => args.run(new::run),
        Some(Command::Rate(args)) => args.run(rate::run),
        Some(Command::Explain(args)) => args.run(explain::run),
        Some(Command::Convert(args)) => args.run(convert::run),
        Some(Command::Stats(args)) => args.run(stats::run),
        Some(Command::History(command)) => history::run(command),
        Some(Command::Serve(args)) => serve::run(args),
        Some(Command::Review(args)) => args.run(review::run),
        Some(Command::Profile(args)) => args.run(review::profile),
        Some(Command::Course(args)) => args.run(lessons::course),
        Some(Command::Lesson(args)) => args.run(lessons::lesson),
        Some(Command::Drill(args)) => lessons::drill(args),
        Some(Command::Completions(args)) => args.run(|Completions { shell }, out| {
            let mut script = Vec::new();
            let name = env!("CARGO_PKG_NAME");
            clap_complete::generate(shell, &mut Cli::command(), name, &mut script);
            print(out, &script)
        }),
        Some(Command::Man(args)) => args.run(|Man {}, out| print(out, &manual()?)),
    }
}

/// One page, with the options of every command.
fn manual() -> io::Result<Vec<u8>> {
    let mut page = Vec::new();
    let mut cli = Cli::command().disable_help_subcommand(true);
    cli.build();
    let top = clap_mangen::Man::new(cli.clone());
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    top.render_synopsis_section(&mut page)?;
    top.render_options_section(&mut page)?;
    for command in cli.get_subcommands() {
        let (man, mut text) = (clap_mangen::Man::new(command.clone()), Vec::new());
        man.render_synopsis_section(&mut text)?;
        man.render_description_section(&mut text)?;
        man.render_options_section(&mut text)?;
        writeln!(page, ".SH {}", command.get_name().to_uppercase())?;
        for line in String::from_utf8_lossy(&text).lines() {
            writeln!(page, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
    }
    top.render_extra_section(&mut page)?;
    Ok(page)
}

fn print(out: &mut Destination, bytes: &[u8]) -> anyhow::Result<Status> {
    out.write_all(bytes)?;
    Ok(Status::Fine)
}
