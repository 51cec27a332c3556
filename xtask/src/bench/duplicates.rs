//! `sudoku-lsp check` on a long collection: its time, and whether its memory grows.

use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::ensure;
use sudoku_engine::generate::{self, Recipe};
use sudoku_engine::{Cancel, logic};
use wait4::{ResourceUsage, Wait4};

/// One puzzle in this many is followed by a disguised copy.
const COPY_EVERY: u64 = 1000;

pub(super) fn run(count: u64) -> anyhow::Result<()> {
    let binary = super::build_release("sudoku-lsp")?;
    let file = tempfile::NamedTempFile::new()?;
    // A child's peak memory counts this program's, so the puzzles go straight to the file.
    let mut lines = BufWriter::new(file.as_file());
    let minimal = Recipe { minimal: true, ..Recipe::default() };
    for seeds in [0..count / 2, count / 2..count] {
        for seed in seeds.clone() {
            let givens = *generate::puzzle(&minimal, seed, &Cancel::NEVER)?.givens();
            writeln!(lines, "{givens}")?;
            if seed % COPY_EVERY == 0 {
                writeln!(lines, "{}", logic::disguise(&givens, seed))?;
            }
        }
        lines.flush()?;
        let (report, usage) = check(&binary, file.path())?;
        let (found, planted) = (report.lines().count() as u64, seeds.end.div_ceil(COPY_EVERY));
        ensure!(found == planted, "check found {found} duplicates, not {planted}");
        let seconds = (usage.utime + usage.stime).as_secs_f64();
        println!(
            "{} puzzles: {seconds:.1} s of CPU time, {:.0} MB",
            seeds.end,
            usage.maxrss as f64 / 1e6
        );
    }
    Ok(())
}

fn check(binary: &Path, file: &Path) -> anyhow::Result<(String, ResourceUsage)> {
    let mut child =
        Command::new(binary).args(["check", "--json"]).arg(file).stdout(Stdio::piped()).spawn()?;
    let output = child.stdout.take().map(std::io::read_to_string).transpose()?;
    Ok((output.unwrap_or_default(), child.wait4()?.rusage))
}
