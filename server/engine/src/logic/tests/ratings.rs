use super::{NEVER, example, minimal};
use crate::logic::morph::Morph;
use crate::logic::{self, Difficulty, Grade, Rating, Technique};
use crate::{CellSet, Grid, Puzzle, Solutions, solver};

fn puzzle(givens: &Grid) -> Puzzle {
    let Solutions::One(puzzle) = solver::solve(givens) else { panic!("{givens} is no puzzle") };
    puzzle
}

fn rate(puzzle: &Puzzle) -> Grade {
    logic::rate(puzzle, NEVER).unwrap()
}

/// One generated puzzle for each of many ratings, as SukakuExplainer's `serate` rates it.
#[test]
fn ratings_are_those_of_sukaku_explainer() {
    for line in include_str!("rated.txt").lines() {
        let (givens, rating) = line.split_once(' ').unwrap();
        assert_eq!(rate(&puzzle(&givens.parse().unwrap())).rating.to_string(), rating, "{givens}");
    }
}

/// Generated puzzles with a hard start, with the rating, pearl and diamond that `serate` gives.
#[test]
fn pearls_and_diamonds_are_those_of_sukaku_explainer() {
    for (givens, expected) in [
        (
            ".6....3..7.3....5.4..3.8..16..194...5.....9....8..5.7.....6..8..5..19........7..4",
            "8.3/7.3/2.6",
        ),
        (
            "97....3..1.........42...67123.67.1......52............7.......4....29..6..516..3.",
            "7.3/4.0/2.6",
        ),
        (
            ".761..8.....2...711.......5....2..1629.7...5....4..9.......3.8...7......5.364....",
            "4.0/2.6/2.6",
        ),
        (
            "..2..56...6..4...1......47...7....3..8..5....5.3...814..15......2.7...89..8..6...",
            "3.0/2.3/2.3",
        ),
        (
            "....53.6....6.7..8....1.2.5.46.3..1.3.9...4..81...5.....29..6..........21.8......",
            "7.2/2.0/2.0",
        ),
    ] {
        let Grade { rating, pearl, diamond, .. } = rate(&puzzle(&givens.parse().unwrap()));
        assert_eq!(format!("{rating}/{pearl}/{diamond}"), expected, "{givens}");
    }
}

#[test]
fn a_rating_survives_any_disguise() {
    let examples = Technique::ALL.iter().map(|&technique| example(technique).puzzle);
    for (original, seed) in examples.chain((0..200).map(minimal)).zip(0..) {
        let copy = logic::disguise(original.givens(), seed);
        assert_ne!(&copy, original.givens());
        assert_eq!(rate(&puzzle(&copy)), rate(&original), "{}", original.givens());
    }
}

#[test]
fn the_canonical_layout_holds_when_every_line_looks_alike() {
    let canonical = |grid: &Grid| Morph::canonical(CellSet::ALL, grid).grid(grid);
    let full = *minimal(0).solution();
    assert_eq!(canonical(&logic::disguise(&full, 1)), canonical(&full));
}

#[test]
fn a_ceiling_changes_no_rating_below_it() {
    for puzzle in (0..200).map(minimal) {
        let grade = rate(&puzzle);
        let around = [Rating(grade.rating.0 - 1), grade.rating];
        for ceiling in Difficulty::ALL.into_iter().filter_map(Difficulty::ceiling).chain(around) {
            let expected = Some(grade).filter(|grade| grade.rating <= ceiling);
            assert_eq!(logic::rate_up_to(&puzzle, ceiling), expected, "{}", puzzle.givens());
        }
        assert!(grade.hardest.rating().is_some_and(|least| least <= grade.rating));
    }
}

#[test]
fn a_full_grid_has_the_lowest_rating() {
    assert_eq!(rate(&puzzle(minimal(0).solution())).rating.to_string(), "1.0");
}
