//! The two paths of `explain`: the short one must be short and not much harder than the rating, and
//! the rated one must show the technique that the rating names.

use rayon::prelude::*;
use sudoku_engine::logic::{self, Part, Path, Position, Step, Viewpoint};
use sudoku_engine::{Cancel, Puzzle};

use super::{Corpus, ratings, soundness};

/// In the mean, on puzzles rated 6.2 to 9.3.
const MAX_REMOVING_STEPS: f64 = 13.5;
/// How far, in tenths, a step may be rated above its puzzle.
const MARGIN: u8 = 5;

pub(super) fn short(corpus: &mut Corpus) -> anyhow::Result<()> {
    let puzzles = band(corpus)?;
    let measure = |puzzle: &Puzzle| {
        let steps = explained(puzzle, Path::Short(Viewpoint::default()))?;
        let rating = logic::rate(puzzle, &Cancel::NEVER)?.rating;
        let hardest = steps.iter().map(|step| step.rating).max().unwrap_or(rating);
        let removing = steps.iter().filter(|step| step.placements.is_empty()).count();
        anyhow::Ok((removing, hardest.tenths().saturating_sub(rating.tenths())))
    };
    let measures: Vec<_> = puzzles.par_iter().map(measure).collect::<anyhow::Result<_>>()?;
    let mean =
        measures.iter().map(|measure| measure.0).sum::<usize>() as f64 / puzzles.len() as f64;
    corpus.report(
        mean <= MAX_REMOVING_STEPS,
        "steps of a short path that place nothing",
        format_args!("{mean:.2} in the mean of {} (target {MAX_REMOVING_STEPS})", puzzles.len()),
    );
    let above = |margin: u8| -> Vec<String> {
        let excesses = puzzles.iter().zip(&measures).filter(|(_, measure)| measure.1 > margin);
        excesses
            .map(|(puzzle, (_, by))| format!("{}: {by} tenths above", puzzle.givens()))
            .collect()
    };
    let (total, what) =
        (puzzles.len(), "short paths with no step rated above the puzzle by more than");
    corpus.tally(&format!("{what} 0.3"), total, total * 95 / 100, &above(3));
    corpus.tally(&format!("{what} 0.{MARGIN}"), total, total, &above(MARGIN));
    Ok(())
}

pub(super) fn rated(corpus: &mut Corpus) -> anyhow::Result<()> {
    let puzzles = band(corpus)?;
    let check = |puzzle: &Puzzle| {
        let named = logic::rate(puzzle, &Cancel::NEVER)?.hardest;
        let is_shown = explained(puzzle, Path::Rated)?.iter().any(|step| step.technique == named);
        anyhow::Ok((!is_shown).then(|| format!("{} lacks {named}", puzzle.givens())))
    };
    let misses: Vec<_> = puzzles.par_iter().map(check).collect::<anyhow::Result<_>>()?;
    let misses: Vec<String> = misses.into_iter().flatten().collect();
    let what = "rated paths that show the technique which the rating names";
    corpus.tally(what, puzzles.len(), puzzles.len(), &misses);
    Ok(())
}

fn band(corpus: &Corpus) -> anyhow::Result<Vec<Puzzle>> {
    let rated =
        ratings::read(corpus)?.into_iter().filter(|rated| (62..=93).contains(&rated.tenths));
    Ok(corpus.sample(rated.map(|rated| rated.puzzle), 10))
}

/// The steps to the end. Fails if one is false, changes nothing or has a part that is too long.
fn explained(puzzle: &Puzzle, path: Path) -> anyhow::Result<Vec<Step>> {
    let (mut position, mut steps) = (Position::new(puzzle), Vec::new());
    logic::explain(&mut position.clone(), path, &Cancel::NEVER, |step| steps.push(step))?;
    for step in &steps {
        if let Some(fault) = soundness::fault(&(*puzzle.solution()).into(), &position, step) {
            anyhow::bail!("a faulty step in {fault}");
        }
        let fits = |part: &Part| part.text.chars().count() <= Part::MAX_CHARS;
        anyhow::ensure!(step.parts.iter().all(fits), "a long part in {}", puzzle.givens());
        position.apply(step);
    }
    anyhow::ensure!(position.is_solved(), "{} is not explained to the end", puzzle.givens());
    Ok(steps)
}
