//! Published variants must be explained to the end, and no step may be false.

use std::sync::mpsc;
use std::time::Duration;

use anyhow::Context;
use rayon::prelude::*;
use sudoku_engine::Cancel;
use sudoku_engine::logic::{self, Path, Position, Viewpoint};
use sudoku_engine::variant::Grid;
use sudoku_syntax::foreign::Source;

use super::{Corpus, soundness};

const PERCENT_EXPLAINED: usize = 85;
/// For each puzzle.
const TIME_LIMIT: Duration = Duration::from_secs(60);

struct Case {
    id: String,
    start: Position,
    solution: Grid,
}

pub(super) fn check(corpus: &mut Corpus) -> anyhow::Result<()> {
    let cases = corpus.sample(corpus.read("variants/puzzles.tsv", parse)?, 11);
    let outcomes: Vec<_> = cases.par_iter().with_max_len(1).map(explain).collect();
    let (unfinished, faults): (Vec<_>, Vec<_>) = outcomes.into_iter().unzip();
    let [unfinished, faults] =
        [unfinished, faults].map(|misses| misses.into_iter().flatten().collect::<Vec<String>>());
    let needed = (cases.len() * PERCENT_EXPLAINED).div_ceil(100);
    corpus.tally("variants explained to the end", cases.len(), needed, &unfinished);
    corpus.tally("variants with no false step", cases.len(), cases.len(), &faults);
    Ok(())
}

fn parse(line: &str) -> anyhow::Result<Option<Case>> {
    let [id, _, _, _, text, solution, ..] = line.split('\t').collect::<Vec<_>>()[..] else {
        anyhow::bail!("too few columns");
    };
    if id == "id" {
        return Ok(None);
    }
    let source = Source::of(text).context("its format is not known")?;
    let (puzzle, solution) = (source.read(text).map_err(anyhow::Error::msg)?, solution.parse()?);
    let start = Position::start(&puzzle.variant, &puzzle.givens, Some(&solution));
    Ok(Some(Case { id: id.to_owned(), start, solution }))
}

/// Why it was not finished, and its first faulty step.
fn explain(Case { id, start, solution }: &Case) -> (Option<String>, Option<String>) {
    let (cancel, (done, ended)) = (Cancel::flag(), mpsc::channel::<()>());
    let flag = cancel.clone();
    std::thread::spawn(move || {
        _ = ended.recv_timeout(TIME_LIMIT);
        flag.cancel();
    });
    let (mut position, mut fault) = (start.clone(), None);
    let path = Path::Short(Viewpoint::default());
    let outcome = logic::explain(&mut start.clone(), path, &cancel, |step| {
        fault = fault.take().or_else(|| soundness::fault(solution, &position, &step));
        position.apply(&step);
    });
    drop(done);
    let why = if outcome.is_ok() { "logic runs out" } else { "out of time" };
    let unfinished = (position.grid() != solution).then(|| format!("{id}: {why}"));
    (unfinished, fault.map(|fault| format!("{id}: {fault}")))
}
