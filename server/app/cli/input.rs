//! Files, or standard input, as a stream of puzzles.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::Context;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use sudoku_engine::Cancel;
use sudoku_engine::variant::solver::{self, Solutions};
use sudoku_engine::variant::{CellSet, Grid, Puzzle, Variant};
use sudoku_syntax::{Board, Body, Decoder, Reader};

use super::batch;
use super::comments::Comments;
use super::deadline::Watchdog;
use super::status::{Status, say};

/// One puzzle of the input.
pub(super) struct Entry {
    /// Counted from 0.
    pub(super) line: usize,
    pub(super) content: Content,
}

pub(super) enum Content {
    /// A line of 81 digits and dots, and no more.
    Bare(sudoku_engine::Grid),
    Board(Box<Board>),
    /// With the cause.
    Unreadable(String),
}

/// Why a puzzle has no result.
pub(super) struct Failure {
    /// What stands in the output in its place.
    pub(super) label: &'static str,
    pub(super) cause: String,
}

/// The input being read, for messages and progress.
pub(super) struct Source {
    pub(super) name: String,
    is_stream: bool,
    bar: ProgressBar,
}

impl Failure {
    /// The label of a puzzle that can be played, but has no one answer.
    pub(super) const SEVERAL: &str = "multiple solutions";
}

impl Entry {
    pub(super) fn givens(&self) -> Result<Grid, Failure> {
        match &self.content {
            Content::Bare(grid) => Ok((*grid).into()),
            Content::Board(board) => Ok(board.givens),
            Content::Unreadable(cause) => {
                Err(Failure { label: "unreadable", cause: cause.clone() })
            }
        }
    }

    pub(super) fn puzzle(&self, watchdog: &Watchdog) -> Result<Puzzle, Failure> {
        let givens = &self.givens()?;
        let variant = &match &self.content {
            Content::Board(board) => board.variant.clone(),
            _ => Variant::classic(),
        };
        let solutions = match variant.is_classic() {
            true => solver::solve(variant, givens, &Cancel::NEVER),
            false => watchdog.watch(|cancel| solver::solve(variant, givens, cancel)),
        };
        let solutions =
            solutions.map_err(|_| Failure { label: "out of time", cause: watchdog.complaint() })?;
        let unchecked = match &self.content {
            Content::Board(board) => board.unchecked_rules().collect::<Vec<_>>().join("; "),
            _ => String::new(),
        };
        if !unchecked.is_empty() {
            say(format_args!(
                "warning: line {}: this rule is not checked: {unchecked}",
                self.line + 1
            ));
        }
        Puzzle::of(variant, givens, solutions).ok_or_else(|| match solutions {
            // A plain 9×9 grid keeps the labels that scripts know.
            _ if !unchecked.is_empty() && !variant.is_classic() => Failure {
                label: "unchecked rule",
                cause: "there is no single solution without the rule that is not checked"
                    .to_owned(),
            },
            Solutions::Many => Failure {
                label: Failure::SEVERAL,
                cause: "multiple solutions: a clue may be missing".to_owned(),
            },
            _ => {
                let cause = conflict(variant, givens).unwrap_or_else(|| {
                    "the clues break no rule, but cannot be completed".to_owned()
                });
                Failure { label: "no solution", cause: format!("no solution: {cause}") }
            }
        })
    }

    pub(super) fn into_board(self) -> Option<Board> {
        match self.content {
            Content::Bare(grid) => Some(Board::plain(grid)),
            Content::Board(board) => Some(*board),
            Content::Unreadable(_) => None,
        }
    }
}

/// The first repeated digit or broken rule, in words.
pub(super) fn conflict(variant: &Variant, grid: &Grid) -> Option<String> {
    let names =
        |cells: CellSet| cells.iter().map(|it| it.to_string()).collect::<Vec<_>>().join(" and ");
    let repeated = variant.conflicts(grid).into_iter().next();
    let repeated =
        repeated.map(|it| format!("{} is repeated in {}: {}", it.digit, it.house, names(it.cells)));
    repeated.or_else(|| {
        let broken = variant.rule_conflicts(grid).into_iter().next()?;
        Some(format!(
            "`rule: {}` is broken by {}",
            variant.rules()[broken.rule],
            names(broken.cells)
        ))
    })
}

/// Calls `work` for each puzzle, on `threads` threads, then `emit` with its result, in order.
/// What `emit` returns is reported as that puzzle's fault.
pub(super) fn each_puzzle<R: Send>(
    files: &[PathBuf],
    threads_and_chunk: (usize, usize),
    work: impl Fn(Entry) -> R + Sync,
    emit: impl FnMut(R) -> anyhow::Result<Option<String>> + Send,
) -> anyhow::Result<Status> {
    each_puzzle_keeping(&mut Comments::default(), files, threads_and_chunk, work, emit)
}

/// Like [`each_puzzle`], and leaves in `loose` the comments that follow the last puzzle.
pub(super) fn each_puzzle_keeping<R: Send>(
    loose: &mut Comments,
    files: &[PathBuf],
    (threads, chunk): (usize, usize),
    work: impl Fn(Entry) -> R + Sync,
    mut emit: impl FnMut(R) -> anyhow::Result<Option<String>> + Send,
) -> anyhow::Result<Status> {
    each_file(files, |reader, source| {
        let mut status = None;
        let numbered = |entry: Entry| (entry.line, work(entry));
        batch::in_order(
            entries(reader, source, loose),
            threads,
            chunk,
            numbered,
            |(line, result)| {
                let fault = emit(result)?;
                fault
                    .as_ref()
                    .inspect(|fault| source.say(&format!("{}:{}: {fault}", source.name, line + 1)));
                status = status.max(Some(if fault.is_some() {
                    Status::BadPuzzle
                } else {
                    Status::Fine
                }));
                Ok(())
            },
        )?;
        if status.is_none() {
            *loose = Comments::default();
        }
        Ok(status)
    })
}

/// `read` returns `None` if it found no puzzle. A file that cannot be read does not stop the rest.
pub(super) fn each_file(
    files: &[PathBuf],
    mut read: impl FnMut(Reader<'_>, &Source) -> anyhow::Result<Option<Status>>,
) -> anyhow::Result<Status> {
    let stdin = [PathBuf::from("-")];
    let mut worst = Status::Fine;
    for path in if files.is_empty() { &stdin } else { files } {
        let name =
            if path == Path::new("-") { "<stdin>".to_owned() } else { path.display().to_string() };
        let status = match open(path) {
            Ok((mut lines, bar)) => {
                let source = Source { name: name.clone(), is_stream: !path.is_file(), bar };
                let status = read(Reader::new(&mut lines), &source);
                source.bar.finish_and_clear();
                let status = status?;
                lines.finish().map_err(Into::into).and_then(|()| status.context("no puzzle found"))
            }
            Err(error) => Err(error.into()),
        };
        worst = worst.max(status.unwrap_or_else(|error| {
            say(format_args!("error: {name}: {error}"));
            Status::Trouble
        }));
    }
    Ok(worst)
}

impl Source {
    pub(super) fn say(&self, message: &str) {
        self.bar.suspend(|| say(message));
    }
}

/// A bar on standard error, if that is a terminal which the results do not go to.
pub(super) fn progress_bar(length: Option<u64>, count: &str) -> ProgressBar {
    let target = if io::stdout().is_terminal() {
        ProgressDrawTarget::hidden()
    } else {
        ProgressDrawTarget::stderr()
    };
    let template = if length.is_some() {
        "{wide_bar} {percent}% {eta} left".to_owned()
    } else {
        format!("{{spinner}} {count}")
    };
    let style =
        ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::with_draw_target(length, target).with_style(style)
}

fn open(path: &Path) -> io::Result<(Decoder<'static>, ProgressBar)> {
    let (input, length, is_typed): (Box<dyn Read + Send>, _, _) = if path == Path::new("-") {
        (Box::new(io::stdin()), None, io::stdin().is_terminal())
    } else {
        let file = File::open(path)?;
        let length = Some(file.metadata()?.len()).filter(|&length| length > 0);
        (Box::new(file), length, false)
    };
    let bar = if is_typed { ProgressBar::hidden() } else { progress_bar(length, "{bytes} read") };
    Ok((Decoder::new(bar.wrap_read(input)), bar))
}

/// Comments that have no puzzle of their own are left in `loose`, for the next one.
fn entries(
    reader: Reader<'_>,
    source: &Source,
    loose: &mut Comments,
) -> impl Iterator<Item = Entry> + Send {
    let mut reader = reader.relating();
    let mut queued: Box<dyn Iterator<Item = Entry> + Send> = Box::new(std::iter::empty());
    std::iter::from_fn(move || {
        loop {
            if let Some(mut entry) = queued.next() {
                if let Content::Board(board) = &mut entry.content {
                    board.comments.splice(0..0, loose.take(|note| source.say(note)));
                }
                return Some(entry);
            }
            let line = reader.line();
            // A file of two lines may be a board and its mask. A stream must not wait for the second.
            let may_be_bare = loose.is_empty() && (line > 0 || source.is_stream);
            if let Some(grid) = reader.bare_line_if(|_| may_be_bare) {
                return Some(Entry { line, content: Content::Bare(grid) });
            }
            let block = reader.next()?;
            if block.body == Body::None {
                loose.add(&block);
            }
            let anchor = block.anchor().line;
            queued = Box::new(block.boards().map(move |board| match board {
                Ok(board) => {
                    Entry { line: line + anchor, content: Content::Board(Box::new(board)) }
                }
                Err(error) => Entry {
                    line: line + error.span.line,
                    content: Content::Unreadable(error.message),
                },
            }));
        }
    })
}
