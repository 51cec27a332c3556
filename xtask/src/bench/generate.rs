//! Generating minimal puzzles, and puzzles of each level.

use std::collections::BTreeMap;

use anyhow::{bail, ensure};
use sudoku_engine::generate::{self, Recipe};
use sudoku_engine::{Cancel, Difficulty, Puzzle, Solutions, Technique, logic, setting, solver};

use super::race::{Options, Race, Work};

pub(super) fn minimal(options: &Options) -> anyhow::Result<()> {
    let race = Race::new(options, &["generate", "{count}"])?;
    let times = race.time(&Work { input: "", count: 3000 }, |_, output| {
        for line in output.lines() {
            ensure!(setting::redundant_clues(&unique(line)?).is_empty(), "{line} is not minimal");
        }
        Ok(())
    })?;
    race.report("minimal puzzles, CPU time for each", &times);
    Ok(())
}

pub(super) fn levels(options: &Options) -> anyhow::Result<()> {
    for level in Difficulty::ALL {
        let race = Race::new(options, &["generate", "{count}", level.id()])?;
        let times = race.time(&Work { input: "", count: 300 }, |contender, output| {
            for line in output.lines() {
                let puzzle = unique(line)?;
                if contender.is_ours() {
                    let rating = logic::rate(&puzzle, &Cancel::NEVER)?.rating;
                    ensure!(rating.difficulty() == level, "{line} rates {rating}");
                }
            }
            Ok(())
        })?;
        race.report(&format!("{} puzzles, CPU time for each", level.id()), &times);
        describe(level)?;
    }
    Ok(())
}

/// Prints what a thousand puzzles of a level are like.
fn describe(level: Difficulty) -> anyhow::Result<()> {
    let recipe = Recipe { difficulty: Some(level), ..Recipe::default() };
    let (mut clues, mut hardest) = (Vec::new(), BTreeMap::<Technique, u32>::new());
    for seed in 0..1000 {
        let puzzle = generate::puzzle(&recipe, seed, &Cancel::NEVER)?;
        clues.push(puzzle.givens().filled().len());
        *hardest.entry(logic::rate(&puzzle, &Cancel::NEVER)?.hardest).or_default() += 1;
    }
    clues.sort_unstable();
    println!("  {} to {} clues, median {}", clues[0], clues[999], clues[500]);
    if let Some((technique, count)) = hardest.into_iter().max_by_key(|&(_, count)| count) {
        println!("  {technique} is the hardest technique of {:.0}%", f64::from(count) / 10.0);
    }
    Ok(())
}

pub(super) fn unique(line: &str) -> anyhow::Result<Puzzle> {
    match solver::solve(&line.parse()?) {
        Solutions::One(puzzle) => Ok(puzzle),
        _ => bail!("{line} does not have exactly one solution"),
    }
}
