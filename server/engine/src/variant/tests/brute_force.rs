//! Each rule's checking, pruning and solving, against trying every grid.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::{meaning, samples, variant};
use crate::Cancel;
use crate::random::{self, Random};
use crate::variant::{
    CellSet, DigitSet, Grid, Rule, RuleKind, Shape, Size, Variant, setting, solver,
};

/// Some givens, and every Latin square that has them.
struct World {
    givens: Grid,
    squares: Vec<Grid>,
}

fn worlds(rng: &mut Random) -> Vec<World> {
    let world = |(text, clues): (&str, usize)| {
        let full: Grid = text.parse().unwrap();
        let kept = random::shuffled(full.size().cells(), rng).into_iter().take(clues);
        let givens = full.only(kept.collect());
        World { givens, squares: samples::latin_squares(&givens, usize::MAX, rng) }
    };
    let sixes = ["123456456123231564564231312645645312", "135246462513246135513462351624624351"];
    let (anti_king, non_consecutive) = ("1234534512512342345145123", "1352435241524132413541352");
    let four = "1234341221434321";
    [(four, 0), (sixes[0], 10), (sixes[1], 11), (anti_king, 4), (non_consecutive, 4)]
        .map(world)
        .into()
}

/// Compares everything that the engine says of `rules`. Returns the number of solutions.
fn compare(world: &World, rules: Vec<Rule>, rng: &mut Random) -> usize {
    let size = world.givens.size();
    let Ok(variant) = Variant::new(Shape::new(size), rules) else { return 0 };
    let has_all = |grid: &Grid, cells: CellSet| {
        cells.iter().filter_map(|c| grid[c]).collect::<DigitSet>() == size.digits()
    };
    let mut solutions = Vec::new();
    for grid in &world.squares {
        if variant.regions().iter().all(|region| has_all(grid, region.cells())) {
            let holds = variant.rules().iter().all(|rule| meaning::holds(&variant, rule, grid));
            assert_eq!(variant.allows(grid), holds, "{variant:?}: {grid}");
            solutions.extend(holds.then_some(*grid));
        }
    }
    let count = solver::count(&variant, &world.givens, usize::MAX, &Cancel::NEVER);
    assert_eq!(count, Ok(solutions.len()), "{variant:?}: {}", world.givens);
    let found = setting::true_candidates(&variant, &world.givens, &Cancel::NEVER).unwrap();
    for cell in size.cells() {
        let digits: DigitSet = solutions.iter().filter_map(|grid| grid[cell]).collect();
        assert_eq!(found[cell], digits, "{variant:?}: {cell}");
    }
    for solution in solutions.sample(rng, 4) {
        assert_eq!(variant.contradiction(), None, "{variant:?}");
        let part = solution.only(size.cells().iter().filter(|_| rng.random()).collect());
        assert!(variant.allows(&part), "{variant:?}: {part}");
        let candidates = variant.all_candidates(&part);
        let is_kept = |cell| candidates[cell].contains(solution[cell].unwrap());
        assert!(size.cells().iter().all(is_kept), "{variant:?}: {part}");
    }
    solutions.len()
}

#[test]
fn each_rule_allows_exactly_the_grids_that_it_means() {
    let rng = &mut random::seeded(1);
    let worlds = worlds(rng);
    for kind in RuleKind::all() {
        let mut solvable = 0;
        for world in
            worlds.iter().filter(|world| kind.name != "entropic" || world.givens.size().get() != 5)
        {
            for _ in 0..if kind.form.is_empty() { 1 } else { 12 } {
                let rule = samples::rule(kind, world.givens.size(), rng);
                solvable += usize::from(compare(world, vec![rule], rng) > 0);
            }
        }
        assert!(solvable > 0, "no sample of `{}` had a solution", kind.name);
    }
}

#[test]
fn rules_combine() {
    let rng = &mut random::seeded(2);
    let sums = ["cage", "cage", "sum", "arrow"].map(|name| RuleKind::named(name).unwrap());
    for world in worlds(rng).iter().take(3) {
        let (size, mut solvable) = (world.givens.size(), 0);
        for round in 0..60 {
            // Rules that one square obeys, so that they seldom contradict each other.
            let plain = Variant::plain(Shape::new(size));
            let square =
                random::shuffled(&world.squares, rng).into_iter().find(|g| plain.allows(g));
            let mut rules = Vec::new();
            while rules.len() < 2 + round % 6 {
                let kind =
                    if round % 2 == 0 { RuleKind::all() } else { &sums }.choose(rng).unwrap();
                let rule = samples::rule(kind, size, rng);
                let alone = Variant::new(plain.shape(), vec![rule.clone()]);
                rules
                    .extend(alone.is_ok_and(|alone| alone.allows(square.unwrap())).then_some(rule));
            }
            solvable += usize::from(compare(world, rules, rng) > 0);
        }
        assert!(solvable > 40, "{solvable}");
    }
}

#[test]
fn marks_exempt_their_cells_from_negatives_and_from_each_other() {
    let rng = &mut random::seeded(3);
    let world = &worlds(rng)[0];
    let dots = "black-dot r1c1 r1c2; white-dot r1c3 r1c4; black-dot r2c3 r2c4; white-dot r2c1 r2c2";
    for text in ["4; maximum r1c1; maximum r1c2", "4; minimum r2c2 r2c3"] {
        assert!(compare(world, variant(text).rules().to_vec(), rng) > 0);
    }
    let row =
        |text: &str, digits: &str| variant(text).allows(&format!("{digits:.<16}").parse().unwrap());
    assert!(row(&format!("4; negative white-dot; {dots}"), "12"));
    assert!(!row(&format!("4; non-consecutive; {dots}"), "12"));
    assert!(!row(&format!("4; negative white-dot; {dots}"), ".23"));
    assert!(row("4; negative black-dot; white-dot r1c2 r1c1", "12"));
    assert!(row("4; negative xv; v r1c1 r1c2", "14") && !row("4; negative xv", "14"));
}

#[test]
fn every_size_can_be_filled() {
    for size in Size::all() {
        let (plain, empty) = (Variant::plain(size.into()), Grid::empty(size));
        assert_eq!(solver::count(&plain, &empty, 3, &Cancel::NEVER), Ok(3));
    }
    let four = Grid::empty(Size::new(4).unwrap());
    assert_eq!(solver::count(&variant("4"), &four, 1000, &Cancel::NEVER), Ok(288));
    assert_eq!(solver::count(&variant("4; no-boxes"), &four, 1000, &Cancel::NEVER), Ok(576));
}

#[test]
fn rules_hold_at_the_largest_size() {
    let rng = &mut random::seeded(4);
    let size = Size::new(16).unwrap();
    let value = |row: usize, column: usize| (row * 4 + row / 4 + column) * 7 % 16 + 1;
    let full = Grid::from_fn(size, |cell| size.digit(value(cell.row(), cell.column())));
    let kinds = RuleKind::all().iter().filter(|kind| kind.takes_cells() && kind.name != "entropic");
    for kind in kinds {
        for _ in 0..40 {
            let rule = samples::rule(kind, size, rng);
            let Ok(variant) = Variant::new(size.into(), vec![rule.clone()]) else { continue };
            let holds = meaning::holds(&variant, &rule, &full);
            assert_eq!(variant.allows(&full), holds, "{rule}");
            let givens = full.only(size.cells() - rule.all_cells());
            let found = setting::true_candidates(&variant, &givens, &Cancel::NEVER).unwrap();
            let has_full =
                size.cells().iter().all(|cell| found[cell].contains(full[cell].unwrap()));
            assert_eq!(has_full, holds, "{rule}");
        }
    }
}
