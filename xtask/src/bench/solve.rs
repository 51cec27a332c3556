//! Solving whole sets, and the slowest sparse grid.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};
use sudoku_engine::Grid;

use super::puzzles;
use super::race::{Options, Race, Times, Work};

/// The CPU time that our fastest path should spend on a run, so that start-up does not count.
const RUN_SECONDS: f64 = 0.08;

pub(super) fn sets(files: &[PathBuf], options: &Options) -> anyhow::Result<()> {
    let race = Race::new(options, &["solve"])?;
    let mut results = Vec::new();
    for (name, source) in sources(files) {
        let set = puzzles::load(source)?;
        let grids = puzzles::permuted(&set, run_size(&race, &set)?);
        let work = Work { input: &puzzles::lines(&grids), count: grids.len() };
        let expected = race.contenders[0].run(&work)?.output;
        let times = race.time(&work, |_, output| agree(&grids, &expected, output))?;
        race.report(&format!("{name}: {} puzzles, CPU time for each", grids.len()), &times);
        results.push(times);
    }
    race.report_mean(&results);
    Ok(())
}

pub(super) fn tail(count: usize, options: &Options) -> anyhow::Result<()> {
    let race = Race::new(options, &["solve", "--timed"])?;
    let grids = puzzles::sparse(count);
    let work = Work { input: &puzzles::lines(&grids), count };
    let expected = race.contenders[0].run(&work)?.output;
    let mut slowest = Vec::new();
    for contender in &race.contenders {
        let name = &contender.name;
        // A grid's best round is its true time: the others may have been interrupted.
        let mut best = vec![Duration::MAX; count];
        for _ in 0..race.rounds {
            let output = contender.run(&work)?.output;
            agree(&grids, &expected, &output).with_context(|| format!("{name} is wrong"))?;
            for (best, line) in best.iter_mut().zip(output.lines()) {
                let nanos = line.split_once('\t').and_then(|(_, nanos)| nanos.parse().ok());
                let nanos = nanos.with_context(|| format!("{name} printed no time in {line:?}"))?;
                *best = Duration::from_nanos(nanos).min(*best);
            }
        }
        let (time, grid) =
            best.iter().zip(&grids).max_by_key(|(time, _)| *time).context("no grids")?;
        let slow = best.iter().filter(|time| time.as_millis() >= 1).count();
        println!("{name}: {slow} over 1 ms; slowest {grid}");
        slowest.push(vec![time.as_secs_f64()]);
    }
    race.report(&format!("the slowest of {count} sparse grids"), &Times(slowest));
    Ok(())
}

/// Each set's name and file. With no files, there is one set, to be generated.
pub(super) fn sources(files: &[PathBuf]) -> Vec<(String, Option<&Path>)> {
    let named = files.iter().map(|file| (file.display().to_string(), Some(file.as_path())));
    named.chain(files.is_empty().then(|| ("generated".to_owned(), None))).collect()
}

pub(super) fn run_size(race: &Race, set: &[Grid]) -> anyhow::Result<usize> {
    let count = 10_000;
    let trial = Work { input: &puzzles::lines(&puzzles::permuted(set, count)), count };
    let seconds = race.contenders[0].run(&trial)?.cpu.max(0.001);
    Ok((count as f64 * RUN_SECONDS / seconds).ceil() as usize)
}

/// Compares the answers, which are what comes before any tab.
fn agree(grids: &[Grid], expected: &str, output: &str) -> anyhow::Result<()> {
    for (grid, lines) in grids.iter().zip(expected.lines().zip(output.lines())) {
        let [ours, theirs] = [lines.0, lines.1].map(|line| line.split('\t').next().unwrap_or(line));
        ensure!(ours == theirs, "for {grid} it printed {theirs:?}, not {ours:?}");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_must_agree_but_times_need_not() {
        assert!(agree(&[Grid::EMPTY], "multiple solutions\t5", "multiple solutions\t9").is_ok());
        assert!(agree(&[Grid::EMPTY], "multiple solutions", "no solution").is_err());
    }
}
