//! Solving and generating puzzles with other sizes and rules.

use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use sudoku_engine::variant::Variant;
use sudoku_engine::variant::generate::{self, Kind, Recipe};
use sudoku_engine::variant::solver::{self, Solutions};
use sudoku_engine::{Cancel, Difficulty};
use sudoku_syntax::foreign::Source;

use super::race::{Contender, Options, Work};

/// A puzzle is solved again until it has had this long, so that caches are warm.
const WARMING: Duration = Duration::from_millis(20);

/// `file` has a puzzle a line, as Interactive Sudoku Solver text.
pub(super) fn solve(file: &Path, options: &Options) -> anyhow::Result<()> {
    let input =
        std::fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    let work = Work { input: &input, count: input.lines().count() };
    let ours = Contender::worker(&["variants"])?;
    let contenders: Vec<&Contender> = [&ours].into_iter().chain(&options.peers).collect();
    // A puzzle's best round is its true time: the others may have been interrupted.
    let mut best = vec![vec![f64::MAX; work.count]; contenders.len()];
    let mut answers: Vec<String> = Vec::new();
    for _ in 0..options.rounds {
        for (contender, best) in contenders.iter().zip(&mut best) {
            for (at, line) in contender.run(&work)?.output.lines().enumerate() {
                let mut fields = line.split('\t');
                let answer = fields.next().unwrap_or_default();
                answers.extend((at == answers.len()).then(|| answer.to_owned()));
                ensure!(answer == answers[at], "{} disagrees on puzzle {}", contender.name, at + 1);
                let nanos = fields.next().and_then(|nanos| nanos.parse::<f64>().ok());
                best[at] = best[at]
                    .min(nanos.with_context(|| format!("{} printed no time", contender.name))?);
            }
        }
    }
    let mean = |times: &[f64]| {
        (times.iter().map(|time| time.ln()).sum::<f64>() / times.len() as f64).exp()
    };
    let total = |times: &[f64]| times.iter().sum::<f64>();
    println!("{} puzzles: geometric mean, total, and how many we solve faster", work.count);
    for (contender, times) in contenders.iter().zip(&best) {
        let wins = times.iter().zip(&best[0]).filter(|(theirs, ours)| ours < theirs).count();
        println!(
            "  {:<10}{:>10.1} µs {:>6.1}×{:>10.1} ms {:>6.1}×{wins:>6}",
            contender.name,
            mean(times) / 1e3,
            mean(times) / mean(&best[0]),
            total(times) / 1e6,
            total(times) / total(&best[0]),
        );
    }
    Ok(())
}

/// Our answer to one line, with the time from its parsed rules to the proof.
pub(super) fn answer(line: &str) -> anyhow::Result<String> {
    let puzzle = Source::Iss.read(line).map_err(anyhow::Error::msg)?;
    ensure!(puzzle.unchecked.is_empty(), "cannot check {}", puzzle.unchecked.join(", "));
    let (first, mut best) = (Instant::now(), Duration::MAX);
    loop {
        let start = cpu_time::ThreadTime::now();
        let variant = Variant::new(puzzle.variant.shape(), puzzle.variant.rules().to_vec())?;
        let solutions = solver::solve(&variant, &puzzle.givens, &Cancel::NEVER)?;
        best = best.min(start.elapsed());
        if first.elapsed() > WARMING {
            let answer = match solutions {
                Solutions::None => "no solution".to_owned(),
                Solutions::One(solution) => solution.to_string(),
                Solutions::Many => "multiple solutions".to_owned(),
            };
            return Ok(format!("{answer}\t{}", best.as_nanos()));
        }
    }
}

pub(super) fn generate(count: u64) -> anyhow::Result<()> {
    let worker = Contender::worker(&["new-variants", &count.to_string()])?;
    println!("mean and slowest of {count}, in ms: with no level, then from easy to extreme");
    print!("{}", worker.run(&Work { input: "", count: Kind::ALL.len() })?.output);
    Ok(())
}

/// A line a variant. A `!` marks a level at which the generator gave up.
pub(super) fn time_generator(count: u64, out: &mut impl Write) -> anyhow::Result<()> {
    for kind in Kind::ALL {
        write!(out, "  {:<16}", kind.id())?;
        for difficulty in [None].into_iter().chain(Difficulty::ALL.map(Some)) {
            let recipe = Recipe { kinds: vec![kind], difficulty, ..Recipe::default() };
            let (mut total, mut slowest, mut mark) = (0.0, 0.0_f64, ' ');
            for seed in 0..count {
                let start = cpu_time::ThreadTime::now();
                if generate::puzzle(&recipe, seed, &Cancel::NEVER).is_err() {
                    mark = '!';
                }
                let millis = start.elapsed().as_secs_f64() * 1e3;
                (total, slowest) = (total + millis, slowest.max(millis));
            }
            write!(out, "{:>7.0}{slowest:>6.0}{mark}", total / count as f64)?;
        }
        writeln!(out)?;
    }
    Ok(())
}
