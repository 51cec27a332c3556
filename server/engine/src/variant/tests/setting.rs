use super::variant;
use crate::variant::solver::{self, Solutions};
use crate::variant::{Grid, setting};
use crate::{Cancel, Cancelled};

const NEVER: &Cancel = &Cancel::NEVER;

#[test]
fn a_grid_is_made_unique_with_clues_that_are_all_needed() {
    for text in ["6; anti-knight", "9; diagonal; thermo r1c2-r1c6", "7", "9"] {
        let variant = variant(text);
        let empty = Grid::empty(variant.size());
        let made = setting::make_unique(&variant, &empty, 1, NEVER).unwrap().unwrap();
        let Ok(Solutions::One(solution)) = solver::solve(&variant, &made, NEVER) else {
            panic!("{text}")
        };
        let minimal = setting::minimize(&variant, &solution, 2, NEVER).unwrap();
        for grid in [made, minimal] {
            assert_eq!(solver::solve(&variant, &grid, NEVER), Ok(Solutions::One(solution)));
            for cell in grid.filled() {
                let fewer = grid.only(grid.filled().without(cell));
                assert_eq!(solver::solve(&variant, &fewer, NEVER), Ok(Solutions::Many));
            }
            assert!(setting::redundant_clues(&variant, &grid, NEVER).unwrap().is_empty());
        }
        assert_eq!(setting::redundant_clues(&variant, &solution, NEVER), Ok(solution.filled()));
    }
}

#[test]
fn a_rule_is_redundant_if_the_solution_stays_the_only_one_without_it() {
    let variant = variant("4; thermo r1c1-r1c4; cage 3 r1c1 r1c2; greater r2c2 r2c1");
    let grid: Grid = "......1221.....1".parse().unwrap();
    assert_eq!(solver::count(&variant, &grid, 9, NEVER), Ok(1));
    assert_eq!(setting::redundant_rules(&variant, &grid, NEVER), Ok(vec![1]));
    assert_eq!(setting::redundant_rules(&variant, &Grid::empty(variant.size()), NEVER), Ok(vec![]));
}

#[test]
fn a_search_stops_when_it_is_cancelled() {
    let (variant, cancel) = (variant("16"), Cancel::flag());
    cancel.cancel();
    let count = solver::count(&variant, &Grid::empty(variant.size()), usize::MAX, &cancel);
    assert_eq!(count, Err(Cancelled));
}
