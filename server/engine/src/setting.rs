//! Tools for people who set puzzles.

use crate::draft::ClueDraft;
use crate::random;
use crate::solver::{self, Marks};
use crate::{CELLS, Cancel, Cancelled, Cell, CellSet, DigitSet, Grid, Puzzle};

/// How many ways of adding clues [`make_unique`] compares.
const ATTEMPTS: usize = 64;

/// For each cell, the digits that it holds in some solution. All are empty if there is none.
pub fn true_candidates(grid: &Grid, cancel: &Cancel) -> Result<[DigitSet; CELLS], Cancelled> {
    let mut possible = Marks::of(grid);
    // Searches favour these, so that each solution settles as many as it can.
    let mut unseen = Marks::ALL;
    if solver::find(&possible, &unseen).is_none() {
        return Ok(Marks::NONE.0);
    }
    for cell in Cell::all() {
        loop {
            cancel.check()?;
            let mut trial = possible;
            trial[cell] &= unseen[cell];
            let Some(solution) = solver::find(&trial, &unseen) else { break };
            let seen = Marks::of(&solution);
            unseen = Marks::from_fn(|cell| unseen[cell] - seen[cell]);
        }
        possible[cell] -= unseen[cell];
    }
    Ok(possible.0)
}

/// The clues that could each be removed, alone, with the solution still unique.
pub fn redundant_clues(puzzle: &Puzzle) -> CellSet {
    ClueDraft::of(puzzle).redundant().collect()
}

/// Adds a few clues to `grid`, all needed, to leave one solution. `None` if it has no solution.
pub fn make_unique(grid: &Grid, seed: u64) -> Option<Puzzle> {
    let rng = &mut random::seeded(seed);
    let kept = grid.filled();
    let attempt = |_| {
        let mut draft = ClueDraft::new(random::solution(&Marks::of(grid), rng)?, kept);
        draft.complete(&[], rng);
        draft.dig(random::shuffled(draft.clues() - kept, rng).into_iter().map(CellSet::of), 0);
        Some(draft)
    };
    (0..ATTEMPTS)
        .map_while(attempt)
        .min_by_key(|draft| draft.clues().len())
        .map(|draft| draft.puzzle())
}

/// Removes clues until every one that is left is needed.
pub fn minimize(puzzle: &Puzzle, seed: u64) -> Puzzle {
    let mut draft = ClueDraft::of(puzzle);
    let order = random::shuffled(draft.clues(), &mut random::seeded(seed));
    draft.dig(order.into_iter().map(CellSet::of), 0);
    draft.puzzle()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{self, Recipe};
    use crate::{Digit, dlx};

    fn puzzles(blanks: usize) -> impl Iterator<Item = Puzzle> {
        let recipe = Recipe { blanks: Some(blanks), ..Recipe::default() };
        (0..8).map(move |seed| generate::puzzle(&recipe, seed, &Cancel::NEVER).unwrap())
    }

    fn without_first(count: usize, puzzle: &Puzzle) -> Grid {
        puzzle.givens().only(puzzle.givens().filled().iter().skip(count).collect())
    }

    fn redundant_by_oracle(grid: &Grid) -> CellSet {
        let clues = grid.filled();
        clues.iter().filter(|&cell| dlx::count(&grid.only(clues.without(cell)), 2) == 1).collect()
    }

    #[test]
    fn true_candidates_are_those_with_a_solution() {
        for grid in puzzles(55).enumerate().map(|(taken, puzzle)| without_first(taken, &puzzle)) {
            let found = true_candidates(&grid, &Cancel::NEVER).unwrap();
            for cell in Cell::all() {
                let solvable = |&digit: &Digit| {
                    let mut trial = grid;
                    trial[cell].replace(digit).is_none_or(|given| given == digit)
                        && dlx::count(&trial, 1) == 1
                };
                assert_eq!(found[cell.index()], Digit::all().filter(solvable).collect(), "{grid}");
            }
        }
        assert_eq!(true_candidates(&Grid::EMPTY, &Cancel::NEVER), Ok([DigitSet::ALL; CELLS]));
    }

    #[test]
    fn a_grid_without_a_solution_has_no_candidates_and_cannot_be_made_unique() {
        let grid = format!("{:.<81}", "12345678.........9").parse().unwrap();
        assert_eq!(true_candidates(&grid, &Cancel::NEVER), Ok([DigitSet::EMPTY; CELLS]));
        assert_eq!(make_unique(&grid, 0), None);
    }

    #[test]
    fn minimising_leaves_no_redundant_clue() {
        for puzzle in puzzles(48) {
            assert_eq!(redundant_clues(&puzzle), redundant_by_oracle(puzzle.givens()));
            let minimal = *minimize(&puzzle, 1).givens();
            assert_eq!(puzzle.givens().only(minimal.filled()), minimal);
            assert_eq!(dlx::count(&minimal, 2), 1);
            assert_eq!(redundant_by_oracle(&minimal), CellSet::EMPTY);
        }
    }

    #[test]
    fn making_unique_keeps_the_clues_and_adds_only_needed_ones() {
        for (taken, puzzle) in [0, 1, 2, 3, 5, 10, 20, 81].into_iter().zip(puzzles(55)) {
            let grid = without_first(taken, &puzzle);
            let made = *make_unique(&grid, 1).unwrap().givens();
            assert_eq!(made.only(grid.filled()), grid);
            assert_eq!(dlx::count(&made, 2), 1);
            assert!(redundant_by_oracle(&made).is_subset(grid.filled()));
        }
    }
}
