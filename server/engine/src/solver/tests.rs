//! One suite that holds every path this processor has against dancing links.

use std::io::Write;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::RngExt;

use super::*;
use crate::generate::{self, Recipe};
use crate::{Cell, Digit, dlx, logic, random};

/// Asserts that the solver counts as the oracle does, however it guesses.
fn check(grid: &Grid, limit: usize) {
    let expected = dlx::count(grid, limit);
    let plain = || Query::new(Marks::of(grid), limit);
    let Some(first) = check_paths(grid, &plain(), expected) else {
        return assert_eq!(solve(grid), Solutions::None);
    };
    let unique = Solutions::One(Puzzle::new(*grid, first));
    assert_eq!(solve(grid), if expected == 1 { unique } else { Solutions::Many });

    let answers = Marks::of(&first);
    let avoid = Marks::from_fn(|cell| !answers[cell]);
    for patience in [1, usize::MAX] {
        check_paths(grid, &Query { patience, ..plain() }, expected);
        let toward = Query { patience, prefer: Some(&answers), ..plain() };
        assert_eq!(check_paths(grid, &toward, expected), Some(first));
        let away = Query { patience, prefer: Some(&avoid), ..plain() };
        assert_eq!(check_paths(grid, &away, expected) == Some(first), expected == 1);
    }
}

/// Asserts that all paths count `expected` and find the same, valid, first solution.
fn check_paths(grid: &Grid, query: &Query, expected: usize) -> Option<Grid> {
    let mut firsts = Vec::new();
    for path in Simd::ALL.into_iter().filter(|path| path.is_supported()) {
        let mut first = Grid::EMPTY;
        assert_eq!(path.search(query, &mut first), Ok(expected), "{path:?} on {grid}");
        firsts.push(first);
    }
    firsts.dedup();
    let [first] = firsts[..] else { panic!("the paths differ on {grid}: {firsts:?}") };
    (expected > 0).then(|| {
        assert!(first.is_full() && first.conflicts().is_empty(), "{first}");
        assert_eq!(first.only(grid.filled()), *grid);
        first
    })
}

fn minimal(seed: u64) -> Puzzle {
    generate::puzzle(&Recipe { minimal: true, ..Recipe::default() }, seed, &Cancel::NEVER).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(500)
    })]

    #[test]
    fn puzzles_with_clues_taken_out(seed: u64, taken in 0..4usize) {
        let givens = *minimal(seed).givens();
        check(&givens.only(givens.filled().iter().skip(taken).collect()), 300);
    }

    #[test]
    fn puzzles_with_a_cell_overwritten(seed: u64, cell in 0..81usize, digit in 1..=9u8) {
        let puzzle = minimal(seed);
        for mut grid in [*puzzle.givens(), *puzzle.solution()] {
            grid[Cell::new(cell)] = Digit::new(digit);
            check(&grid, 50);
        }
    }

    #[test]
    fn random_grids_without_a_clash(seed: u64, clues in 0..35usize) {
        let (mut grid, mut rng) = (Grid::EMPTY, random::seeded(seed));
        for _ in 0..clues {
            let cell = Cell::new(rng.random_range(0..81));
            grid[cell] = random::pick(grid.candidates(cell), &mut rng);
        }
        check(&grid, 20);
    }
}

#[test]
fn grids_that_lose_a_plain_search_have_no_solution() {
    for grid in [
        "...............9.181.4...3.16...3..8.8....4................1.........57....8.....",
        "..........9...1.83..2....79.85........9......3......98....9....6.7...........8...",
        "..7.....1..8....4...............................9847...29.3..........4....329....",
    ] {
        for seed in 0..20 {
            let grid = logic::disguise(&grid.parse().unwrap(), seed);
            assert_eq!(check_paths(&grid, &Query::new(Marks::of(&grid), 2), 0), None);
        }
    }
}

#[test]
fn a_path_runs_or_is_reported_as_untested() {
    assert!(Simd::Portable.is_supported());
    for path in Simd::ALL.into_iter().filter(|path| !path.is_supported()) {
        // The harness would hide what `eprintln!` prints.
        let id = path.id();
        writeln!(std::io::stderr(), "warning: this processor cannot test the {id} path").unwrap();
    }
}

#[test]
fn counting_stops_at_the_limit() {
    for limit in [0, 1, 2, 10_000] {
        assert_eq!(count(&Grid::EMPTY, limit, &Cancel::NEVER), Ok(limit));
    }
}

#[test]
fn an_endless_count_can_be_cancelled() {
    let cancel = Cancel::flag();
    std::thread::scope(|scope| {
        let counting = scope.spawn(|| count(&Grid::EMPTY, usize::MAX, &cancel));
        cancel.cancel();
        assert_eq!(counting.join().unwrap(), Err(Cancelled));
    });
}
