//! Options that several commands share.

use std::io;
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::ensure;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use sudoku_engine::{Difficulty, Technique};
use sudoku_syntax::{Format, PageSetup, Paper, Writer};

use super::Destination;

pub(super) type Out<'a> = Writer<&'a mut Destination>;

#[derive(clap::Args)]
pub(super) struct Files {
    /// Files to read; `-` or none for standard input
    #[arg(value_name = "FILE")]
    pub(super) files: Vec<PathBuf>,
}

#[derive(clap::Args)]
pub(super) struct Threads {
    /// How many threads to use [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

#[derive(clap::Args)]
pub(super) struct Output {
    /// The format to write [default: the one that the extension of --output names, else sudoku]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of(Format::ALL.map(Format::id), Format::from_id))]
    to: Option<Format>,
    /// The paper, for svg and pdf
    #[arg(long, default_value = "a4", ignore_case = true, value_parser = one_of(["a4", "letter"], Paper::from_id))]
    paper: Paper,
    /// Puzzles on a page, for svg and pdf
    #[arg(long, value_name = "N", default_value = "1", value_parser = one_of(["1", "2", "4", "6"], |n| n.parse::<usize>().ok()))]
    per_page: usize,
    /// Add pages of solutions, for svg and pdf
    #[arg(long)]
    pub(super) solutions: bool,
}

impl Threads {
    pub(super) const DEFAULT: Threads = Threads { threads: None };

    pub(super) fn count(&self) -> usize {
        // More would add little but memory.
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get).min(32);
        self.threads.map_or_else(cores, usize::from)
    }
}

impl Output {
    pub(super) fn format(&self, out: &Destination) -> Format {
        self.to.or_else(|| Format::from_id(out.extension()?)).unwrap_or(Format::Sudoku)
    }

    pub(super) fn writer<'a>(&self, out: &'a mut Destination) -> anyhow::Result<Out<'a>> {
        let format = self.format(out);
        ensure!(
            format != Format::Pdf || !out.is_terminal(),
            "PDF is not for a terminal: add `--output puzzles.pdf`"
        );
        let setup =
            PageSetup { paper: self.paper, per_page: self.per_page, solutions: self.solutions };
        Ok(Writer::new(out, format, setup))
    }
}

pub(super) fn finish(writer: Out<'_>) -> io::Result<()> {
    writer.finish()?.into_iter().for_each(|dropped| super::say(format_args!("note: {dropped}")));
    Ok(())
}

pub(super) fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    let value = |level: Difficulty| {
        let aliases = (level == Difficulty::Normal).then_some("medium");
        clap::builder::PossibleValue::new(level.id()).aliases(aliases)
    };
    one_of(Difficulty::ALL.map(value), Difficulty::from_id)
}

pub(super) fn technique(id: &str) -> Result<Technique, String> {
    let known =
        || Technique::ALL.iter().map(|technique| technique.id()).collect::<Vec<_>>().join(", ");
    Technique::from_id(id).ok_or_else(|| format!("the techniques are {}", known()))
}

pub(super) fn one_of<T: Clone + Send + Sync + 'static>(
    ids: impl Into<PossibleValuesParser>,
    find: fn(&str) -> Option<T>,
) -> impl TypedValueParser<Value = T> {
    ids.into().try_map(move |id| find(&id).ok_or("unknown value"))
}
