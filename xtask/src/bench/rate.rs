//! Rating, in bands of difficulty.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Context;
use sudoku_engine::{Cancel, Grid, logic};

use super::race::{Options, Race, Work};
use super::{generate, puzzles};

/// The lowest and highest rating of each band, in tenths, and the number of puzzles in a run.
const BANDS: [(u8, u8, usize); 5] =
    [(12, 23, 1500), (25, 49, 600), (50, 79, 200), (80, 93, 30), (110, 119, 5)];

pub(super) fn run(file: Option<&Path>, options: &Options) -> anyhow::Result<()> {
    let race = Race::new(options, &["rate"])?;
    let rated = match file {
        Some(file) => puzzles::read(file, |grid, rating| Ok((grid, tenths(rating)?)))?,
        None => puzzles::load(None)?.into_iter().map(rate).collect::<anyhow::Result<_>>()?,
    };
    for (low, high, count) in BANDS {
        let title = format!("rated {:.1} to {:.1}", f64::from(low) / 10.0, f64::from(high) / 10.0);
        let band: Vec<_> =
            rated.iter().filter(|(_, rating)| (low..=high).contains(rating)).collect();
        if band.is_empty() {
            println!("\n{title}: no puzzles");
            continue;
        }
        let (grids, ratings): (Vec<Grid>, Vec<u8>) =
            (0..count).map(|index| *band[index * band.len() / count]).unzip();
        let work = Work { input: &puzzles::lines(&puzzles::permuted(&grids, count)), count };
        // Raters differ by design, so agreement is reported and not required.
        let mut agreed = BTreeMap::new();
        let times = race.time(&work, |contender, output| {
            let given = output.lines().map(tenths).collect::<anyhow::Result<Vec<u8>>>()?;
            let same = given.iter().zip(&ratings).filter(|(given, rating)| given == rating).count();
            agreed.insert(contender.name.clone(), same);
            Ok(())
        })?;
        race.report(&format!("{title}: {count} puzzles, CPU time for each"), &times);
        let agreed: Vec<_> = agreed.iter().map(|(name, same)| format!("{name} {same}")).collect();
        println!("  with the expected rating: {}", agreed.join(", "));
    }
    Ok(())
}

fn rate(grid: Grid) -> anyhow::Result<(Grid, u8)> {
    let puzzle = generate::unique(&grid.to_string())?;
    Ok((grid, logic::rate(&puzzle, &Cancel::NEVER)?.rating.tenths()))
}

fn tenths(text: &str) -> anyhow::Result<u8> {
    let rating = text.split_whitespace().next().and_then(|word| word.parse::<f64>().ok());
    Ok((rating.with_context(|| format!("expected a rating, not {text:?}"))? * 10.0).round() as u8)
}
