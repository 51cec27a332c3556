//! `sudoku-lsp rate`

use std::io::{self, Write};

use serde_json::json;
use sudoku_engine::Rating;
use sudoku_engine::logic::{self, Grade};
use sudoku_engine::variant::Grid;

use super::deadline::Timeout;
use super::destination::Destination;
use super::input::{self, Entry, Failure};
use super::options::{Files, Threads};
use super::status::Status;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    files: Files,
    /// Print a line of JSON for each puzzle, with its title, clue count, pearl and diamond ratings
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    timeout: Timeout,
}

struct Rated {
    title: Option<String>,
    givens: Option<Grid>,
    grade: Result<Grade, Failure>,
    /// Otherwise the rating is on our own scale.
    is_classic: bool,
}

pub(super) fn run(
    Args { files, json, threads, timeout }: Args,
    out: &mut Destination,
) -> anyhow::Result<Status> {
    let watchdog = timeout.watchdog();
    let rate = |entry: Entry| {
        let mut is_classic = true;
        let grade = entry.puzzle(&watchdog).and_then(|puzzle| {
            is_classic = puzzle.variant().is_classic();
            let grade = watchdog.watch(|cancel| logic::rate(&puzzle, cancel));
            grade.map_err(|_| Failure { label: "out of time", cause: watchdog.complaint() })
        });
        let givens = entry.givens().ok();
        Rated {
            title: entry.into_board().and_then(|board| board.title()),
            givens,
            grade,
            is_classic,
        }
    };
    input::each_puzzle(&files.files, (threads.count(), 4), rate, |rated| {
        if json { rated.write_json(out) } else { rated.write_columns(out) }?;
        out.flush()?;
        Ok(rated.grade.err().map(|failure| failure.cause))
    })
}

impl Rated {
    fn write_columns(&self, out: &mut impl Write) -> io::Result<()> {
        self.givens.map_or(Ok(()), |givens| write!(out, "{givens}\t"))?;
        match &self.grade {
            Ok(Grade { rating, hardest, is_complete, .. }) => {
                let note = match (self.is_classic, is_complete) {
                    (true, _) => "",
                    (false, true) => "\tour own scale",
                    (false, false) => "\tour own scale, and at least that: logic runs out",
                };
                writeln!(out, "{rating}\t{}\t{}{note}", rating.difficulty().id(), hardest.id())
            }
            Err(failure) => writeln!(out, "{}", failure.label),
        }
    }

    fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let grade = self.grade.as_ref().ok();
        let number = |rating: Rating| f64::from(rating.tenths()) / 10.0;
        let mut fields = json!({
            "title": self.title,
            "givens": self.givens.map(|givens| givens.to_string()),
            "clues": self.givens.map(|givens| givens.filled().len()),
            "rating": grade.map(|grade| number(grade.rating)),
            "pearl": grade.map(|grade| number(grade.pearl)),
            "diamond": grade.map(|grade| number(grade.diamond)),
            "difficulty": grade.map(|grade| grade.rating.difficulty().id()),
            "technique": grade.map(|grade| grade.hardest.id()),
        });
        if let Some(grade) = grade.filter(|_| !self.is_classic) {
            fields["scale"] = "own".into();
            fields["complete"] = grade.is_complete.into();
        }
        if let Err(failure) = &self.grade {
            fields["error"] = failure.label.into();
        }
        writeln!(out, "{fields}")
    }
}
