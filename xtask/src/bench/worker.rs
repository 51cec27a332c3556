//! Our side of a race. It is timed as a peer is: a whole process, from text to text.

use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::time::Instant;

use sudoku_engine::generate::{self, Recipe};
use sudoku_engine::{Cancel, Difficulty, Solutions, logic, solver};

const BUFFER: usize = 1 << 16;

#[derive(clap::Subcommand)]
pub(super) enum Job {
    Solve {
        #[arg(long)]
        timed: bool,
    },
    /// Puzzles of a level, or else minimal ones.
    Generate {
        count: u64,
        #[arg(value_parser = |id: &str| Difficulty::from_id(id).ok_or("not a difficulty"))]
        difficulty: Option<Difficulty>,
    },
    Rate,
    Review {
        file: Option<std::path::PathBuf>,
    },
    Variants,
    NewVariants {
        count: u64,
    },
    Hints {
        file: Option<std::path::PathBuf>,
    },
}

pub(super) fn run(job: &Job) -> anyhow::Result<()> {
    solver::Simd::from_env()?;
    let mut out = BufWriter::with_capacity(BUFFER, io::stdout().lock());
    match *job {
        Job::Solve { timed } => for_each_line(|line| {
            let start = timed.then(Instant::now);
            let solutions = solver::solve(&line.parse()?);
            let time = start.map(|start| start.elapsed());
            match solutions {
                Solutions::None => write!(out, "no solution"),
                Solutions::One(puzzle) => write!(out, "{}", puzzle.solution()),
                Solutions::Many => write!(out, "multiple solutions"),
            }?;
            if let Some(time) = time {
                write!(out, "\t{}", time.as_nanos())?;
            }
            Ok(writeln!(out)?)
        })?,
        Job::Generate { count, difficulty } => {
            let recipe = Recipe { difficulty, minimal: difficulty.is_none(), ..Recipe::default() };
            for seed in 0..count {
                writeln!(out, "{}", generate::puzzle(&recipe, seed, &Cancel::NEVER)?.givens())?;
            }
        }
        Job::Review { ref file } => super::review::measure(file.as_deref())?,
        Job::Hints { ref file } => super::hints::measure(file.as_deref())?,
        Job::Variants => {
            for_each_line(|line| Ok(writeln!(out, "{}", super::variants::answer(line)?)?))?
        }
        Job::NewVariants { count } => super::variants::time_generator(count, &mut out)?,
        Job::Rate => for_each_line(|line| {
            let grade = logic::rate(&super::generate::unique(line)?, &Cancel::NEVER)?;
            Ok(writeln!(out, "{}", grade.rating)?)
        })?,
    }
    Ok(out.flush()?)
}

fn for_each_line(mut handle: impl FnMut(&str) -> anyhow::Result<()>) -> anyhow::Result<()> {
    let mut input = BufReader::with_capacity(BUFFER, io::stdin().lock());
    let mut line = String::new();
    while input.read_line(&mut line)? > 0 {
        handle(line.trim_end())?;
        line.clear();
    }
    Ok(())
}
