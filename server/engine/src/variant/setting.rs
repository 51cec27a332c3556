//! Tools for people who set puzzles of any size and rules. A classic grid goes to the 9×9 solver.

use rand::Rng;

use super::solver::{Marks, Query, Solver};
use super::{Cell, CellSet, DigitSet, Grid, PerCell, Variant};
use crate::random::{self, Random};
use crate::{Cancel, Cancelled, Puzzle, Solutions, setting};

/// For each cell, the digits that it holds in some solution. All are empty if there is none.
pub fn true_candidates(
    variant: &Variant,
    grid: &Grid,
    cancel: &Cancel,
) -> Result<PerCell<DigitSet>, Cancelled> {
    let mut seen = Marks::default();
    if let Some(classic) = variant.as_classic(grid) {
        let found = setting::true_candidates(&classic, cancel)?;
        crate::Cell::all().for_each(|cell| seen[cell.into()] = found[cell.index()]);
        return Ok(seen);
    }
    let mut solver = Solver::new(variant);
    let mut possible = grid.marks();
    for cell in variant.size().cells() {
        while possible[cell] != seen[cell] {
            // Each solution should settle as many candidates as it can.
            let unseen = PerCell::from_fn(|cell| possible[cell] - seen[cell]);
            let mut trial = possible;
            trial[cell] = unseen[cell];
            match find(&mut solver, &trial, &unseen, cancel)? {
                Some(solution) => solution
                    .filled()
                    .iter()
                    .for_each(|cell| seen[cell] |= solution[cell].into_iter().collect()),
                None => possible[cell] = seen[cell],
            }
        }
    }
    Ok(seen)
}

/// The clues that could each be removed, alone, with the solution still unique. There are none
/// unless it is unique now.
pub fn redundant_clues(
    variant: &Variant,
    grid: &Grid,
    cancel: &Cancel,
) -> Result<CellSet, Cancelled> {
    if let Some(puzzle) = classic_puzzle(variant, grid) {
        return Ok(setting::redundant_clues(&puzzle).into());
    }
    let mut solver = Solver::new(variant);
    let mut redundant = CellSet::EMPTY;
    if let Some(solution) = unique(&mut solver, grid, cancel)? {
        for cell in grid.filled() {
            if is_spare(&mut solver, grid, cell, &solution, cancel)? {
                redundant.insert(cell);
            }
        }
    }
    Ok(redundant)
}

/// The indexes of the rules that could each be removed, alone, with the same solution still the
/// only one. There are none unless it is unique now.
pub fn redundant_rules(
    variant: &Variant,
    grid: &Grid,
    cancel: &Cancel,
) -> Result<Vec<usize>, Cancelled> {
    let mut redundant = Vec::new();
    if variant.rules().is_empty() {
        return Ok(redundant);
    }
    let Some(solution) = unique(&mut Solver::new(variant), grid, cancel)? else {
        return Ok(redundant);
    };
    for at in 0..variant.rules().len() {
        let mut rules = variant.rules().to_vec();
        rules.remove(at);
        if let Ok(fewer) = Variant::new(variant.shape(), rules)
            && unique(&mut Solver::new(&fewer), grid, cancel)? == Some(solution)
        {
            redundant.push(at);
        }
    }
    Ok(redundant)
}

/// Adds a few clues to `grid`, all needed, to leave one solution. `None` if it has no solution.
pub fn make_unique(
    variant: &Variant,
    grid: &Grid,
    seed: u64,
    cancel: &Cancel,
) -> Result<Option<Grid>, Cancelled> {
    if let Some(classic) = variant.as_classic(grid) {
        return Ok(setting::make_unique(&classic, seed).map(|made| (*made.givens()).into()));
    }
    let (solver, rng) = (&mut Solver::new(variant), &mut random::seeded(seed));
    let Some(solution) = find(solver, &grid.marks(), &random_marks(rng), cancel)? else {
        return Ok(None);
    };
    let mut made = *grid;
    while let Some(other) = find(solver, &made.marks(), &all_but(&solution), cancel)? {
        let differing: CellSet =
            other.filled().iter().filter(|&c| other[c] != solution[c]).collect();
        let Some(cell) = random::pick(differing, rng) else { break };
        made[cell] = solution[cell];
    }
    let added = made.filled() - grid.filled();
    dig(solver, made, random::shuffled(added, rng), &solution, cancel).map(Some)
}

/// Removes clues until every one that is left is needed. Without one solution, none is removed.
pub fn minimize(
    variant: &Variant,
    grid: &Grid,
    seed: u64,
    cancel: &Cancel,
) -> Result<Grid, Cancelled> {
    if let Some(puzzle) = classic_puzzle(variant, grid) {
        return Ok((*setting::minimize(&puzzle, seed).givens()).into());
    }
    let solver = &mut Solver::new(variant);
    let Some(solution) = unique(solver, grid, cancel)? else { return Ok(*grid) };
    dig(
        solver,
        *grid,
        random::shuffled(grid.filled(), &mut random::seeded(seed)),
        &solution,
        cancel,
    )
}

/// Digits to prefer, so that a search finds some solution at random.
pub(super) fn random_marks(rng: &mut Random) -> Marks {
    // The search chooses among the preferred digits in its own way, so few are preferred.
    PerCell::from_fn(|_| DigitSet::from_wide_bits((rng.next_u32() & rng.next_u32()) as u16))
}

/// Digits to prefer, so that `solution` is the last to be found.
pub(super) fn all_but(solution: &Grid) -> Marks {
    PerCell(solution.marks().0.map(|digit| solution.size().digits() - digit))
}

fn classic_puzzle(variant: &Variant, grid: &Grid) -> Option<Puzzle> {
    match crate::solver::solve(&variant.as_classic(grid)?) {
        Solutions::One(puzzle) => Some(puzzle),
        Solutions::None | Solutions::Many => None,
    }
}

fn find(
    solver: &mut Solver,
    start: &Marks,
    prefer: &Marks,
    cancel: &Cancel,
) -> Result<Option<Grid>, Cancelled> {
    Ok(solver.search(start, &Query { prefer: Some(prefer), ..Query::new(1, cancel) })?.first)
}

fn unique(solver: &mut Solver, grid: &Grid, cancel: &Cancel) -> Result<Option<Grid>, Cancelled> {
    let found = solver.search(&grid.marks(), &Query::new(2, cancel))?;
    Ok(found.first.filter(|_| found.count == 1))
}

/// Whether the other clues of a grid with one solution leave `cell` no other digit.
fn is_spare(
    solver: &mut Solver,
    grid: &Grid,
    cell: Cell,
    solution: &Grid,
    cancel: &Cancel,
) -> Result<bool, Cancelled> {
    let mut start = grid.marks();
    start[cell] = grid.size().digits() - start[cell];
    Ok(find(solver, &start, &solution.marks(), cancel)?.is_none())
}

fn dig(
    solver: &mut Solver,
    mut grid: Grid,
    cells: Vec<Cell>,
    solution: &Grid,
    cancel: &Cancel,
) -> Result<Grid, Cancelled> {
    for cell in cells {
        if is_spare(solver, &grid, cell, solution, cancel)? {
            grid[cell] = None;
        }
    }
    Ok(grid)
}
