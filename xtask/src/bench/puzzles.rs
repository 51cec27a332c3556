//! The grids that a race is run on.

use std::path::Path;

use anyhow::{Context, ensure};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use sudoku_engine::generate::{self, Recipe};
use sudoku_engine::{CELLS, Cancel, Cell, Digit, Grid, logic};

/// The grids of a file that has one at the start of each line, or else generated minimal puzzles.
pub(super) fn load(file: Option<&Path>) -> anyhow::Result<Vec<Grid>> {
    let Some(file) = file else {
        let recipe = Recipe { minimal: true, ..Recipe::default() };
        return (0..2000)
            .map(|seed| Ok(*generate::puzzle(&recipe, seed, &Cancel::NEVER)?.givens()))
            .collect();
    };
    read(file, |grid, _| Ok(grid))
}

/// Reads each line's grid, and hands it to `item` with the word that follows it.
pub(super) fn read<T>(
    file: &Path,
    item: impl Fn(Grid, &str) -> anyhow::Result<T>,
) -> anyhow::Result<Vec<T>> {
    let name = file.display();
    let text = std::fs::read_to_string(file).with_context(|| format!("cannot read {name}"))?;
    let parse = |line: &str| {
        let mut words = line.split_whitespace();
        item(words.next().unwrap_or_default().parse()?, words.next().unwrap_or_default())
    };
    let items = (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim().is_empty() && !line.starts_with('#'))
        .map(|(number, line)| parse(line).with_context(|| format!("{name}, line {number}")))
        .collect::<anyhow::Result<Vec<T>>>()?;
    ensure!(!items.is_empty(), "{name} has no puzzle");
    Ok(items)
}

/// `count` of `grids`, taken evenly and each disguised, so that no solver gains from their stored
/// order of digits or cells.
pub(super) fn permuted(grids: &[Grid], count: usize) -> Vec<Grid> {
    let pick = |index: usize| {
        if count < grids.len() { index * grids.len() / count } else { index % grids.len() }
    };
    (0..count).map(|index| logic::disguise(&grids[pick(index)], index as u64)).collect()
}

/// Random grids of 5 to 25 clues with no clash, as a half-typed puzzle is.
pub(super) fn sparse(count: usize) -> Vec<Grid> {
    let mut rng = Pcg64Mcg::seed_from_u64(1);
    let mut next = || {
        let mut grid = Grid::EMPTY;
        let mut clues = rng.random_range(5..=25);
        while clues > 0 {
            let cell = Cell::new(rng.random_range(0..CELLS));
            let digit = Digit::new(rng.random_range(1..=9));
            if grid[cell].is_none() && cell.peers().iter().all(|peer| grid[peer] != digit) {
                grid[cell] = digit;
                clues -= 1;
            }
        }
        grid
    };
    (0..count).map(|_| next()).collect()
}

pub(super) fn lines(grids: &[Grid]) -> String {
    grids.iter().map(|grid| format!("{grid}\n")).collect()
}
