//! The page's own module in Node, beside the native solver.

use std::path::PathBuf;

use anyhow::ensure;

use super::puzzles;
use super::race::{Contender, Options, Race, Times, Work, median};
use super::solve::{run_size, sources};
use crate::{build, web};

/// Node takes far longer to start than a native program, so its runs are this much longer.
const LONGER: usize = 8;

pub(super) fn run(files: &[PathBuf], rounds: u16) -> anyhow::Result<()> {
    let (module, shell) = (web::modules()?.lean, build::editors_shell()?);
    let node = xshell::cmd!(shell, "node --print process.execPath").quiet().read()?;
    let editors = shell.current_dir();
    let [loader, script, module] = [
        editors.join("node_modules/tsx/dist/loader.mjs"),
        editors.join("scripts/solve.mjs"),
        module,
    ]
    .map(|path| path.display().to_string());
    let wasm = Contender::new("wasm", &[&node, "--import", &loader, &script, &module]);
    let starts: Vec<f64> = (0..rounds)
        .map(|_| Ok(wasm.run(&Work { input: "", count: 0 })?.cpu))
        .collect::<anyhow::Result<_>>()?;
    let start = median(starts);
    let race = Race::new(&Options { peers: vec![wasm], rounds }, &["solve"])?;
    let mut results: Vec<Times> = Vec::new();
    for (name, source) in sources(files) {
        let set = puzzles::load(source)?;
        let grids = puzzles::permuted(&set, LONGER * run_size(&race, &set)?);
        let work = Work { input: &puzzles::lines(&grids), count: grids.len() };
        let expected = race.contenders[0].run(&work)?.output;
        let mut times = race.time(&work, |_, output| {
            ensure!(output == expected, "its answers differ");
            Ok(())
        })?;
        times
            .0
            .last_mut()
            .into_iter()
            .flatten()
            .for_each(|time| *time -= start / work.count as f64);
        race.report(&format!("{name}: CPU time for each puzzle, less Node's start"), &times);
        results.push(times);
    }
    race.report_mean(&results);
    Ok(())
}
