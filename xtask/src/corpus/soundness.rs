//! No step may contradict a solution, and every puzzle must be explained to its end.

use rayon::prelude::*;
use sudoku_engine::generate::{self, Recipe};
use sudoku_engine::logic::{self, Position, Step};
use sudoku_engine::variant::{self, Candidate};
use sudoku_engine::{Cancel, DigitSet, Grid, Puzzle, Technique, setting};

use super::{Corpus, ratings};

const GENERATED: u64 = 100_000;
/// A prime, so that a sample of the seeds has the same share of audits.
const AUDIT_EVERY: u64 = 101;

pub(super) fn rated(corpus: &mut Corpus) -> anyhow::Result<()> {
    let rated = corpus.sample(ratings::read(corpus)?.into_iter().rev(), 20);
    let misses: Vec<String> = rated
        .par_iter()
        .with_max_len(1)
        .filter_map(|rated| explain(&rated.puzzle, false))
        .collect();
    corpus.tally(
        "rated puzzles explained to the end by true steps",
        rated.len(),
        rated.len(),
        &misses,
    );
    Ok(())
}

pub(super) fn generated(corpus: &mut Corpus) -> anyhow::Result<()> {
    let seeds = corpus.sample(0..GENERATED, 20);
    // Minimal puzzles reach furthest into the techniques.
    let recipe = Recipe { minimal: true, ..Recipe::default() };
    let check = |&seed: &u64| match generate::puzzle(&recipe, seed, &Cancel::NEVER) {
        Ok(puzzle) => explain(&puzzle, seed % AUDIT_EVERY == 0),
        Err(error) => Some(format!("seed {seed}: {error}")),
    };
    let misses: Vec<String> = seeds.par_iter().filter_map(check).collect();
    corpus.tally(
        "generated puzzles explained to the end by true steps",
        seeds.len(),
        seeds.len(),
        &misses,
    );
    Ok(())
}

pub(super) fn ambiguous(corpus: &mut Corpus) -> anyhow::Result<()> {
    let grids = corpus.read("puzzles/multi_serg.txt", |line| Ok(Some(line.parse::<Grid>()?)))?;
    let grids = corpus.sample(grids.into_iter().step_by(20), 20);
    let misses: Vec<_> = grids.par_iter().map(explain_ambiguous).collect::<anyhow::Result<_>>()?;
    let misses: Vec<String> = misses.into_iter().flatten().collect();
    corpus.tally("grids that keep all their several solutions", grids.len(), grids.len(), &misses);
    Ok(())
}

/// What is wrong with a step, if anything.
pub(super) fn fault(solution: &variant::Grid, position: &Position, step: &Step) -> Option<String> {
    let is_true = |c: &Candidate| solution[c.cell] == Some(c.digit);
    let is_open = |c: &Candidate| position.candidates(c.cell).contains(c.digit);
    let mut results = step.placements.iter().chain(&step.eliminations);
    let is_sound = step.placements.iter().all(is_true) && !step.eliminations.iter().any(is_true);
    let makes_progress = results.clone().count() > 0 && results.all(is_open);
    (!is_sound || !makes_progress)
        .then(|| format!("{}: {}: {}", position.grid(), step.title(), step.explanation()))
}

/// With `audit`, also checks the steps that are passed over wherever singles will not do.
fn explain(puzzle: &Puzzle, audit: bool) -> Option<String> {
    let (mut position, solution) = (Position::new(puzzle), (*puzzle.solution()).into());
    while let Ok(Some(step)) = logic::next_step(&position, &Cancel::NEVER) {
        let others = if audit && step.placements.is_empty() {
            logic::all_steps(&position, None, &Cancel::NEVER).unwrap_or_default()
        } else {
            Vec::new()
        };
        if let Some(fault) =
            others.iter().chain([&step]).find_map(|s| fault(&solution, &position, s))
        {
            return Some(fault);
        }
        position.apply(&step);
    }
    (*position.grid() != solution).then(|| format!("{}: no step applies", puzzle.givens()))
}

fn explain_ambiguous(grid: &Grid) -> anyhow::Result<Option<String>> {
    use Technique::*;
    let possible = setting::true_candidates(grid, &Cancel::NEVER)?;
    let (mut position, grid_size) = (Position::unverified(grid), variant::Size::CLASSIC);
    while let Some(step) = logic::next_step(&position, &Cancel::NEVER)? {
        let assumes_unique = matches!(
            step.technique,
            UniqueRectangle | HiddenRectangle | AvoidableRectangle | UniqueLoop | Bug
        );
        if assumes_unique
            || step
                .eliminations
                .iter()
                .any(|c| possible[grid_size.position(c.cell)].contains(c.digit))
            || step
                .placements
                .iter()
                .any(|c| !possible[grid_size.position(c.cell)].is_subset(DigitSet::of(c.digit)))
        {
            return Ok(Some(format!("{grid}: {}", step.explanation())));
        }
        position.apply(&step);
    }
    Ok(None)
}
