//! `cargo xtask corpus`: holds the program against collections of puzzles with known answers.

mod coached;
mod formats;
mod library;
mod paths;
mod ratings;
mod soundness;
mod variants;

use std::fmt::Display;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use sudoku_engine::{Grid, Puzzle, Solutions, solver};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder that holds the collections
    dir: PathBuf,
    /// Check a sample, in about a minute
    #[arg(long)]
    quick: bool,
    /// Run only these checks
    #[arg(long, value_parser = CHECKS.iter().map(|check| check.0).collect::<Vec<_>>())]
    only: Vec<String>,
    /// Also list the cases that miss, where the target allows for some
    #[arg(long)]
    verbose: bool,
}

type Check = fn(&mut Corpus) -> anyhow::Result<()>;

const CHECKS: &[(&str, Check)] = &[
    ("formats", formats::samples),
    ("reports", formats::reports),
    ("hard-inputs", formats::hard_inputs),
    ("library", library::check),
    ("ratings", ratings::agreement),
    ("invariance", ratings::invariance),
    ("explained", soundness::rated),
    ("short-path", paths::short),
    ("rated-path", paths::rated),
    ("coached", coached::check),
    ("generated", soundness::generated),
    ("ambiguous", soundness::ambiguous),
    ("variants", variants::check),
];

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let mut corpus = Corpus { args, missed: 0 };
    for (name, check) in CHECKS {
        if corpus.args.only.is_empty() || corpus.args.only.iter().any(|only| only == name) {
            check(&mut corpus)?;
        }
    }
    ensure!(corpus.missed == 0, "targets missed: {}", corpus.missed);
    Ok(())
}

/// The collections, and the tally of the checks so far.
struct Corpus {
    args: Args,
    missed: usize,
}

impl Corpus {
    /// Parses each line of a collection, skipping those for which `parse` gives `None`.
    fn read<T>(
        &self,
        name: impl AsRef<Path>,
        parse: impl Fn(&str) -> anyhow::Result<Option<T>>,
    ) -> anyhow::Result<Vec<T>> {
        let path = self.args.dir.join(name);
        let bytes =
            std::fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let mut items = Vec::new();
        for (index, line) in String::from_utf8_lossy(&bytes).lines().enumerate() {
            items.extend(parse(line).with_context(|| format!("{}:{}", path.display(), index + 1))?);
        }
        ensure!(!items.is_empty(), "{} holds no cases", path.display());
        Ok(items)
    }

    /// All of `items`, or with `--quick` every `stride`th.
    fn sample<T>(&self, items: impl IntoIterator<Item = T>, stride: usize) -> Vec<T> {
        items.into_iter().step_by(if self.args.quick { stride } else { 1 }).collect()
    }

    fn report(&mut self, met: bool, what: &str, figure: impl Display) {
        println!("{} {what}: {figure}", if met { "ok    " } else { "MISSED" });
        self.missed += usize::from(!met);
    }

    /// Reports that at least `needed` of `total` cases must pass, when `misses` did not.
    fn tally(&mut self, what: &str, total: usize, needed: usize, misses: &[String]) {
        let passed = total - misses.len();
        let met = total > 0 && passed >= needed;
        self.report(met, what, format_args!("{passed} of {total} (target {needed})"));
        let shown = if self.args.verbose {
            usize::MAX
        } else if met {
            0
        } else {
            10
        };
        misses.iter().take(shown).for_each(|miss| println!("         {miss}"));
    }
}

fn unique(givens: &Grid) -> anyhow::Result<Puzzle> {
    match solver::solve(givens) {
        Solutions::One(puzzle) => Ok(puzzle),
        _ => bail!("{givens} does not have exactly one solution"),
    }
}
