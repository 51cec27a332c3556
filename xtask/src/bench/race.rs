//! Running programs in turn on one input, and comparing their CPU time.

use std::io::{Read, Seek, Write};
use std::process::Command;
use std::str::FromStr;
use std::time::Instant;

use anyhow::{Context, ensure};
use sudoku_engine::solver::Simd;
use wait4::Wait4;

#[derive(clap::Args)]
pub(super) struct Options {
    /// A program to compare with. May be repeated.
    #[arg(long = "peer", value_name = "NAME=COMMAND")]
    pub(super) peers: Vec<Contender>,
    /// How many times each program runs. Figures are medians.
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..))]
    pub(super) rounds: u16,
}

/// Each of our SIMD paths that this processor can run, then the peers.
pub(super) struct Race {
    pub(super) contenders: Vec<Contender>,
    paths: usize,
    pub(super) rounds: u16,
}

#[derive(Clone)]
pub(super) struct Contender {
    pub(super) name: String,
    words: Vec<String>,
    simd: Option<Simd>,
}

/// The work for one run. `count` replaces `{count}` in the command.
pub(super) struct Work<'a> {
    pub(super) input: &'a str,
    pub(super) count: usize,
}

/// What one run printed, and the seconds that it took.
pub(super) struct Run {
    pub(super) output: String,
    pub(super) cpu: f64,
    pub(super) wall: f64,
}

/// For each contender, the seconds an item took in each round.
pub(super) struct Times(pub(super) Vec<Vec<f64>>);

impl Race {
    /// Our contenders run the worker with the arguments `job`.
    pub(super) fn new(options: &Options, job: &[&str]) -> anyhow::Result<Race> {
        let xtask = super::build_release("xtask")?.display().to_string();
        let words = [&[&xtask, "bench", "worker"], job].concat();
        let ours = |path: Simd| Contender { simd: Some(path), ..Contender::new(path.id(), &words) };
        let mut contenders: Vec<_> =
            Simd::ALL.into_iter().filter(|path| path.is_supported()).map(ours).collect();
        let paths = contenders.len();
        contenders.extend(options.peers.iter().cloned());
        Ok(Race { contenders, paths, rounds: options.rounds })
    }

    /// Times every contender on `work`. `check` is given what each printed, in each round.
    pub(super) fn time(
        &self,
        work: &Work,
        mut check: impl FnMut(&Contender, &str) -> anyhow::Result<()>,
    ) -> anyhow::Result<Times> {
        let mut times = vec![Vec::new(); self.contenders.len()];
        for _ in 0..self.rounds {
            for (contender, times) in self.contenders.iter().zip(&mut times) {
                let run = contender.run(work)?;
                check(contender, &run.output)
                    .with_context(|| format!("{} is wrong", contender.name))?;
                times.push(run.cpu / work.count as f64);
            }
        }
        Ok(Times(times))
    }

    /// Prints each contender's time, and how many times faster each of our paths is than each peer.
    pub(super) fn report(&self, title: &str, times: &Times) {
        println!("\n{title}");
        for (index, contender) in self.contenders.iter().enumerate() {
            let micros = median(times.0[index].iter().copied()) * 1e6;
            let ratios = if contender.is_ours() {
                String::new()
            } else {
                self.ratios(|path| times.ratio(index, path))
            };
            println!("  {:<10}{micros:>12.2} µs{ratios}", contender.name);
        }
    }

    /// Prints the geometric mean of each ratio over several sets.
    pub(super) fn report_mean(&self, sets: &[Times]) {
        for (index, peer) in self.contenders.iter().enumerate().skip(self.paths) {
            let mean = |path| {
                let logs = sets.iter().map(|times| times.ratio(index, path).ln());
                (logs.sum::<f64>() / sets.len() as f64).exp()
            };
            println!("\ngeometric mean against {}:{}", peer.name, self.ratios(mean));
        }
    }

    fn ratios(&self, ratio: impl Fn(usize) -> f64) -> String {
        let shown = |path: usize| format!("   {} {:.2}×", self.contenders[path].name, ratio(path));
        (0..self.paths).map(shown).collect()
    }
}

impl Times {
    /// Rounds are paired, so that a change in the machine's load cancels out.
    fn ratio(&self, peer: usize, path: usize) -> f64 {
        median(self.0[peer].iter().zip(&self.0[path]).map(|(peer, ours)| peer / ours))
    }
}

impl Contender {
    /// `words` are a program and its arguments.
    pub(super) fn new(name: &str, words: &[impl ToString]) -> Contender {
        Contender {
            name: name.to_owned(),
            words: words.iter().map(ToString::to_string).collect(),
            simd: None,
        }
    }

    /// Our worker with the arguments `job`, for work that has no SIMD paths.
    pub(super) fn worker(job: &[&str]) -> anyhow::Result<Contender> {
        let xtask = crate::build::release("xtask")?.display().to_string();
        Ok(Contender::new("ours", &[&[&xtask, "bench", "worker"], job].concat()))
    }

    pub(super) fn is_ours(&self) -> bool {
        self.simd.is_some()
    }

    /// Runs the program once, and checks that it printed a line for each item.
    ///
    /// Input and output are files, since a pipe would add context switches to the time.
    pub(super) fn run(&self, work: &Work) -> anyhow::Result<Run> {
        let (mut input, mut output) = (tempfile::tempfile()?, tempfile::tempfile()?);
        input.write_all(work.input.as_bytes())?;
        input.rewind()?;
        let mut words =
            self.words.iter().map(|word| word.replace("{count}", &work.count.to_string()));
        let mut command = Command::new(words.next().unwrap_or_default());
        command.args(words).envs(self.simd.map(|path| (Simd::VARIABLE, path.id())));
        command.stdin(input).stdout(output.try_clone()?);

        let start = Instant::now();
        let end = command.spawn().with_context(|| format!("cannot run {}", self.name))?.wait4()?;
        let wall = start.elapsed().as_secs_f64();

        let mut text = String::new();
        output.rewind()?;
        output.read_to_string(&mut text)?;
        let lines = text.lines().count();
        ensure!(
            lines == work.count,
            "{} printed {lines} lines, not {} ({})",
            self.name,
            work.count,
            end.status
        );
        Ok(Run { output: text, cpu: (end.rusage.utime + end.rusage.stime).as_secs_f64(), wall })
    }
}

impl FromStr for Contender {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Contender, Self::Err> {
        let (name, command) = text.split_once('=').ok_or("expected NAME=COMMAND")?;
        let words = shlex::split(command).ok_or("the command has an unclosed quote")?;
        if words.is_empty() {
            Err("the command is empty")
        } else {
            Ok(Contender::new(name, &words))
        }
    }
}

pub(super) fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
