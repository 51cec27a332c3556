//! The wait for the first stage of a hint, at every step of a game that follows the hints.

use std::path::Path;
use std::time::Duration;

use anyhow::ensure;
use cpu_time::ThreadTime;
use sudoku_engine::logic::{self, Position, Viewpoint};
use sudoku_engine::{Cancel, Grid, RatingRange};

use super::{generate, puzzles};

/// The lowest and highest rating of each band, in tenths.
const BANDS: [(u8, u8); 5] = [(10, 38), (39, 61), (62, 75), (76, 84), (85, 90)];
const TARGET: Duration = Duration::from_millis(100);

pub(super) fn run(file: Option<&Path>) -> anyhow::Result<()> {
    let mut worker = std::process::Command::new(super::build_release("xtask")?);
    let status = worker.args(["bench", "worker", "hints"]).args(file).status()?;
    ensure!(status.success(), "the benchmark failed");
    Ok(())
}

pub(super) fn measure(file: Option<&Path>) -> anyhow::Result<()> {
    let mut bands: [Band; BANDS.len()] = Default::default();
    for grid in puzzles::load(file)? {
        let puzzle = generate::unique(&grid.to_string())?;
        let Some(grade) = logic::rate_up_to(&puzzle, "9.0".parse::<RatingRange>()?.high) else {
            continue;
        };
        let index = BANDS.partition_point(|&(_, high)| high < grade.rating.tenths());
        bands[index].play(grid, Position::new(&puzzle))?;
    }
    println!("CPU time for a hint, in ms (target {})", TARGET.as_millis());
    println!("rating      puzzles  removals    hints   median     99%  slowest");
    for ((low, high), mut band) in BANDS.into_iter().zip(bands) {
        band.waits.sort_by_key(|wait| wait.0);
        let Some(&(_, slowest)) = band.waits.last() else { continue };
        let millis = |percent: usize| {
            band.waits[(band.waits.len() - 1) * percent / 100].0.as_secs_f64() * 1e3
        };
        println!(
            "{:.1} to {:.1} {:>8} {:>9.1} {:>8} {:>8.2} {:>7.1} {:>8.1}  {slowest}",
            f64::from(low) / 10.0,
            f64::from(high) / 10.0,
            band.puzzles,
            band.removals as f64 / band.puzzles as f64,
            band.waits.len(),
            millis(50),
            millis(99),
            millis(100),
        );
    }
    Ok(())
}

#[derive(Default)]
struct Band {
    puzzles: usize,
    /// Hints that placed nothing.
    removals: usize,
    /// Each with its puzzle.
    waits: Vec<(Duration, Grid)>,
}

impl Band {
    fn play(&mut self, givens: Grid, mut position: Position) -> anyhow::Result<()> {
        self.puzzles += 1;
        let mut viewpoint = Viewpoint::default();
        loop {
            let start = ThreadTime::now();
            let path = logic::short_path(&position, viewpoint, &Cancel::NEVER)?;
            let Some(step) = path.first() else { return Ok(()) };
            self.waits.push((start.elapsed(), givens));
            self.removals += usize::from(step.placements.is_empty());
            viewpoint.has_notes |= step.placements.is_empty();
            position.apply(step);
        }
    }
}
