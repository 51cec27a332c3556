//! `sudoku-lsp rate`

use std::io::Write;

use sudoku_engine::logic;

use super::deadline::Timeout;
use super::input::{self, Entry, Failure};
use super::options::{Files, Threads};
use super::{Destination, Status};

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    timeout: Timeout,
}

pub(super) fn run(
    Args { files, threads, timeout }: Args,
    out: &mut Destination,
) -> anyhow::Result<Status> {
    let watchdog = timeout.watchdog();
    let rate = |entry: Entry| {
        let grade = entry.puzzle().and_then(|puzzle| {
            let grade = watchdog.watch(|cancel| logic::rate(&puzzle, cancel));
            grade.map_err(|_| Failure { label: "out of time", cause: watchdog.complaint() })
        });
        (entry.givens().ok().copied(), grade)
    };
    let status =
        input::each_puzzle(&files.files, (threads.count(), 4), rate, |(givens, grade)| {
            givens.map_or(Ok(()), |givens| write!(out, "{givens}\t"))?;
            match &grade {
                Ok(grade) => writeln!(
                    out,
                    "{}\t{}\t{}",
                    grade.rating,
                    grade.rating.difficulty().id(),
                    grade.hardest.id()
                )?,
                Err(failure) => writeln!(out, "{}", failure.label)?,
            }
            out.flush()?;
            Ok(grade.err().map(|failure| failure.cause))
        })?;
    Ok(status)
}
