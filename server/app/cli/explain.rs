//! `sudoku-lsp explain`

use std::io::{self, Write};

use serde_json::{Value, json};
use sudoku_engine::logic::{self, Part, Path, Step};
use sudoku_engine::variant::Grid;
use sudoku_engine::{Cancelled, Technique};
use sudoku_ide::Outlook;

use super::deadline::{Timeout, Watchdog};
use super::destination::Destination;
use super::input::{self, Entry, Failure};
use super::options::{self, Files, Threads};
use super::status::Status;
use crate::json::candidates;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    files: Files,
    /// Print a line of JSON for each puzzle
    #[arg(long)]
    json: bool,
    /// Print a line for each step, in forum notation
    #[arg(long, conflicts_with = "json")]
    brief: bool,
    /// Which way to take through the puzzle
    #[arg(long, value_enum, default_value_t, conflicts_with_all = ["all", "technique"])]
    path: Way,
    /// List every step open in the position, instead of solving it
    #[arg(long)]
    all: bool,
    /// List only the open steps of this technique; implies --all
    #[arg(long, value_parser = options::any_technique)]
    technique: Option<Technique>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    timeout: Timeout,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Way {
    /// Only the steps that each next digit needs, as hints give them
    #[default]
    Short,
    /// The rater's own steps, which include the technique that `rate` names
    Rated,
}

struct Lesson {
    givens: Option<Grid>,
    /// As far as they got.
    steps: Vec<Step>,
    failure: Option<Failure>,
}

pub(super) fn run(args: Args, out: &mut Destination) -> anyhow::Result<Status> {
    let watchdog = args.timeout.watchdog();
    let work = |entry: Entry| {
        let mut lesson = Lesson { givens: entry.givens().ok(), steps: Vec::new(), failure: None };
        lesson.failure = find_steps(entry, &args, &watchdog, &mut lesson.steps).err();
        lesson
    };
    input::each_puzzle(&args.files.files, (args.threads.count(), 1), work, |lesson| {
        if args.json {
            writeln!(out, "{}", as_json(&lesson))
        } else {
            write_text(out, &lesson, args.brief)
        }?;
        out.flush()?;
        Ok(lesson.failure.map(|failure| failure.cause))
    })
}

/// Starts from the file's own entries and notes.
fn find_steps(
    entry: Entry,
    args: &Args,
    watchdog: &Watchdog,
    steps: &mut Vec<Step>,
) -> Result<(), Failure> {
    let puzzle = entry.puzzle(watchdog)?;
    let board = entry.into_board();
    let practice = board.as_ref().and_then(|board| board.header("practice")).map(str::to_owned);
    let cells = board.map_or_else(|| puzzle.givens().into(), |board| board.cells);
    if let Some(cell) = cells
        .all()
        .iter()
        .find(|&cell| cells[cell].value.is_some_and(|digit| Some(digit) != puzzle.solution()[cell]))
    {
        return Err(Failure {
            label: "wrong entry",
            cause: format!("the entry in {cell} is wrong"),
        });
    }
    let Outlook { mut position, viewpoint, .. } =
        Outlook::new(&puzzle, &cells, practice.as_deref());
    let path = match args.path {
        Way::Short => Path::Short(viewpoint),
        Way::Rated => Path::Rated,
    };
    let is_complete = watchdog.watch(|cancel| {
        if args.all || args.technique.is_some() {
            *steps = logic::all_steps(&position, args.technique, cancel)?;
            return Ok(true);
        }
        logic::explain(&mut position, path, cancel, |step| steps.push(step))?;
        Ok(position.is_solved())
    });
    match is_complete {
        Ok(true) => Ok(()),
        Ok(false) => Err(Failure {
            label: "stuck",
            cause: "no known technique applies after these steps".to_owned(),
        }),
        Err(Cancelled) => Err(Failure { label: "out of time", cause: watchdog.complaint() }),
    }
}

fn as_json(lesson: &Lesson) -> Value {
    let step = |step: &Step| {
        json!({
            "technique": step.technique.id(),
            "name": step.title(),
            "rating": f64::from(step.rating.tenths()) / 10.0,
            "text": step.explanation(),
            "parts": sudoku_session::step_parts(step),
            "placements": candidates(&step.placements),
            "eliminations": candidates(&step.eliminations),
        })
    };
    let mut line = json!({ "steps": lesson.steps.iter().map(step).collect::<Value>() });
    if let Some(failure) = &lesson.failure {
        line["error"] = failure.label.into();
    }
    line
}

fn write_text(out: &mut impl Write, lesson: &Lesson, brief: bool) -> io::Result<()> {
    lesson.givens.map_or(Ok(()), |givens| writeln!(out, "{givens}"))?;
    for (index, step) in lesson.steps.iter().enumerate() {
        write!(out, "{:>3}. ", index + 1)?;
        if brief {
            writeln!(out, "{}", step.brief())?;
        } else if step.is_long() {
            writeln!(out, "{}: {}.", step.title(), step.result())?;
            for Part { text, depth, .. } in &step.parts {
                writeln!(out, "     {}- {text}", "  ".repeat(*depth))?;
            }
        } else {
            writeln!(out, "{}: {}", step.title(), step.explanation())?;
        }
    }
    match &lesson.failure {
        Some(failure) => writeln!(out, "{}\n", failure.label),
        None if lesson.steps.is_empty() => writeln!(out, "no steps\n"),
        None => writeln!(out),
    }
}
