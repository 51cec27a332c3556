//! Options that several commands share.

use std::io;
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{anyhow, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use sudoku_engine::{Cancel, Difficulty, Technique};
use sudoku_syntax::{Booklet, Format, PageSetup, Paper, Remarks, Writer};

use super::destination::Destination;
use super::status::say;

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
    /// The format to write [default: the one that the extension of --output names, else pdf for
    /// a booklet or large print, else sudoku]
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = one_of(Format::ALL.map(Format::id), Format::from_id))]
    to: Option<Format>,
    #[command(flatten)]
    pages: Pages,
}

const PAGES: &str = "Pages, for pdf and svg";

#[derive(clap::Args)]
struct Pages {
    /// Make a book to bind: a section for each level, numbered puzzles, and compact solutions
    #[arg(help_heading = PAGES, long)]
    booklet: bool,
    /// Make a booklet with this title on its cover
    #[arg(help_heading = PAGES, long, value_name = "TEXT")]
    title: Option<String>,
    /// Make a booklet with this author on its cover
    #[arg(help_heading = PAGES, long, value_name = "NAME")]
    author: Option<String>,
    /// The paper; 6x9 is in inches
    #[arg(help_heading = PAGES, long, default_value = "a4", ignore_case = true, value_parser = one_of(Paper::ALL.map(Paper::id), Paper::from_id))]
    paper: Paper,
    /// Puzzles on a page
    #[arg(help_heading = PAGES, long, value_name = "N", default_value = "1", value_parser = one_of(["1", "2", "4", "6"], |n| n.parse::<usize>().ok()))]
    per_page: usize,
    /// Heavy black lines, and no text or digit under 16 points
    #[arg(help_heading = PAGES, long)]
    large_print: bool,
    /// Add pages of solutions, as a booklet does anyway
    #[arg(help_heading = PAGES, long)]
    solutions: bool,
    /// Leave the solutions out of a booklet
    #[arg(help_heading = PAGES, long, conflicts_with = "solutions")]
    no_solutions: bool,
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
        let usual = if self.pages.is_for_print() { Format::Pdf } else { Format::Sudoku };
        self.to.or_else(|| Format::from_id(out.extension()?)).unwrap_or(usual)
    }

    pub(super) fn setup(&self) -> PageSetup {
        let Pages { paper, per_page, large_print, ref title, ref author, .. } = self.pages;
        let is_booklet = self.pages.is_booklet();
        PageSetup {
            paper,
            per_page,
            solutions: (self.pages.solutions || is_booklet) && !self.pages.no_solutions,
            large_print,
            booklet: is_booklet.then(|| Booklet { title: title.clone(), author: author.clone() }),
        }
    }

    pub(super) fn writer<'a>(
        &self,
        out: &'a mut Destination,
        setup: PageSetup,
    ) -> anyhow::Result<Out<'a>> {
        let format = self.format(out);
        ensure!(
            format.is_paged() || !self.pages.is_for_print(),
            "a booklet or large print needs pages, which the {} format lacks: use `--to pdf`",
            format.id()
        );
        setup.check().map_err(|reason| anyhow!("{reason}; lower --per-page"))?;
        ensure!(
            format != Format::Pdf || !out.is_terminal(),
            "PDF is not for a terminal: add `--output puzzles.pdf`"
        );
        Ok(Writer::new(out, format, setup))
    }
}

impl Pages {
    fn is_booklet(&self) -> bool {
        self.booklet || self.title.is_some() || self.author.is_some()
    }

    fn is_for_print(&self) -> bool {
        self.is_booklet() || self.large_print
    }
}

pub(super) fn finish(writer: Out<'_>) -> io::Result<()> {
    let Remarks { dropped, warnings } = writer.finish(&Cancel::NEVER)?;
    warnings.iter().for_each(|warning| say(format_args!("warning: {warning}")));
    dropped.iter().for_each(|dropped| say(format_args!("note: {dropped}")));
    Ok(())
}

pub(super) fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    let value = |level: Difficulty| {
        let aliases = (level == Difficulty::Normal).then_some("medium");
        clap::builder::PossibleValue::new(level.id()).aliases(aliases)
    };
    one_of(Difficulty::ALL.map(value), Difficulty::from_id)
}

/// One of classic sudoku, or one that reasons from a variant's rules.
pub(super) fn any_technique(id: &str) -> Result<Technique, String> {
    Technique::from_any_id(id).map_or_else(|| technique(id), Ok)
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
