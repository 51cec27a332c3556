//! Two threads against one, through the real command line.

use std::path::Path;

use anyhow::ensure;

use super::puzzles;
use super::race::{Contender, Work, median};

const ROUNDS: usize = 9;

pub(super) fn run(file: Option<&Path>, count: usize) -> anyhow::Result<()> {
    let binary = super::build_release("sudoku-lsp")?.display().to_string();
    let input = tempfile::NamedTempFile::new()?;
    std::fs::write(&input, puzzles::lines(&puzzles::permuted(&puzzles::load(file)?, count)))?;
    let path = input.path().display().to_string();
    let solve = |threads| {
        let words = [&binary, "solve", &path, "--to", "line", "--threads", threads];
        Contender::new("sudoku-lsp", &words).run(&Work { input: "", count })
    };
    let (mut ones, mut twos, mut speed_ups, mut cores) = (vec![], vec![], vec![], vec![]);
    for _ in 0..ROUNDS {
        let (one, two) = (solve("1")?, solve("2")?);
        ensure!(one.output == two.output, "the output depends on the number of threads");
        ones.push(one.wall);
        twos.push(two.wall);
        speed_ups.push(one.wall / two.wall);
        cores.push(two.cpu / two.wall);
    }
    println!("{count} puzzles, wall time");
    println!("  one thread  {:.3} s", median(ones));
    // Far below two, this shows that other programs had the cores or that the threads waited.
    println!("  two threads {:.3} s, with {:.2} cores busy", median(twos), median(cores));
    println!("  speed-up    {:.2}×", median(speed_ups));
    Ok(())
}
