//! Generating minimal puzzles, and puzzles of each level.

use anyhow::{bail, ensure};
use sudoku_engine::{Cancel, Difficulty, Puzzle, Solutions, logic, setting, solver};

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
        let times = race.time(&Work { input: "", count: 100 }, |contender, output| {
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
    }
    Ok(())
}

pub(super) fn unique(line: &str) -> anyhow::Result<Puzzle> {
    match solver::solve(&line.parse()?) {
        Solutions::One(puzzle) => Ok(puzzle),
        _ => bail!("{line} does not have exactly one solution"),
    }
}
