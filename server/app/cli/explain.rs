//! `sudoku-lsp explain`

use std::io::{self, Write};

use serde_json::{Value, json};
use sudoku_engine::logic::{self, Position, Step};
use sudoku_engine::{Cancel, Cancelled, Cell, Grid, Technique};

use super::deadline::{Timeout, Watchdog};
use super::input::{self, Entry, Failure};
use super::options::{self, Files, Threads};
use super::{Destination, Status};
use crate::json::candidates;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    files: Files,
    /// Print a line of JSON for each puzzle
    #[arg(long)]
    json: bool,
    /// List every step open in the position, instead of solving it
    #[arg(long)]
    all: bool,
    /// List only the open steps of this technique; implies --all
    #[arg(long, value_parser = options::technique)]
    technique: Option<Technique>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    timeout: Timeout,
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
        let mut lesson =
            Lesson { givens: entry.givens().ok().copied(), steps: Vec::new(), failure: None };
        lesson.failure = find_steps(entry, &args, &watchdog, &mut lesson.steps).err();
        lesson
    };
    input::each_puzzle(&args.files.files, (args.threads.count(), 1), work, |lesson| {
        if args.json { writeln!(out, "{}", as_json(&lesson)) } else { write_text(out, &lesson) }?;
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
    let puzzle = entry.puzzle()?;
    let cells = entry.into_board().map_or_else(|| puzzle.givens().into(), |board| board.cells);
    if let Some(cell) = Cell::all()
        .find(|&cell| cells[cell].value.is_some_and(|digit| Some(digit) != puzzle.solution()[cell]))
    {
        return Err(Failure {
            label: "wrong entry",
            cause: format!("the entry in {cell} is wrong"),
        });
    }
    let position = sudoku_ide::position(&puzzle, &cells);
    let is_complete = watchdog.watch(|cancel| {
        if args.all || args.technique.is_some() {
            *steps = logic::all_steps(&position, args.technique, cancel)?;
            return Ok(true);
        }
        solve(position, steps, cancel)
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

fn solve(
    mut position: Position,
    steps: &mut Vec<Step>,
    cancel: &Cancel,
) -> Result<bool, Cancelled> {
    while let Some(step) = logic::next_step(&position, cancel)? {
        position.apply(&step);
        steps.push(step);
    }
    Ok(position.is_solved())
}

fn as_json(lesson: &Lesson) -> Value {
    let step = |step: &Step| {
        json!({
            "technique": step.technique.id(),
            "text": step.explanation(),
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

fn write_text(out: &mut impl Write, lesson: &Lesson) -> io::Result<()> {
    lesson.givens.map_or(Ok(()), |givens| writeln!(out, "{givens}"))?;
    for (index, step) in lesson.steps.iter().enumerate() {
        writeln!(
            out,
            "{:>3}. {}: {}",
            index + 1,
            step.title(),
            step.explanation().replace('\n', "\n     ")
        )?;
    }
    match &lesson.failure {
        Some(failure) => writeln!(out, "{}\n", failure.label),
        None if lesson.steps.is_empty() => writeln!(out, "no steps\n"),
        None => writeln!(out),
    }
}
