use super::*;
use crate::{Cell, House, dlx};

/// Makes a puzzle and asserts that it is all that the recipe asks.
fn check(recipe: &Recipe, seed: u64) {
    let made = puzzle(recipe, seed, &Cancel::NEVER).unwrap_or_else(|error| panic!("{error}"));
    let (givens, clues) = (made.givens(), made.givens().filled());
    let blanks = (!clues).len();
    assert_eq!(dlx::count(givens, 2), 1, "{recipe}: {givens}");
    assert_eq!((dlx::count(made.solution(), 2), made.solution().only(clues)), (1, *givens));
    assert_eq!(recipe.blanks.unwrap_or(blanks), blanks);
    for orbit in recipe.symmetry.orbits() {
        assert!(orbit.is_subset(clues) || !orbit.intersects(clues), "{recipe}: {clues:?}");
    }
    if recipe.minimal {
        assert!(clues.iter().all(|cell| dlx::count(&givens.only(clues.without(cell)), 2) == 2));
    }
    if let Some(level) = recipe.difficulty {
        assert_eq!(logic::rate(&made, &Cancel::NEVER).unwrap().rating.difficulty(), level);
        if level == Difficulty::Easy && recipe.blanks.is_none() && !recipe.minimal {
            assert!((40..=50).contains(&blanks), "{blanks}");
        }
    }
}

fn with_blanks(blanks: usize) -> Recipe {
    Recipe { blanks: Some(blanks), ..Recipe::default() }
}

#[test]
fn every_level_with_every_symmetry() {
    for difficulty in Difficulty::ALL.map(Some) {
        for (seed, symmetry) in (0..).zip(Symmetry::ALL) {
            check(&Recipe { difficulty, symmetry, ..Recipe::default() }, seed);
        }
    }
}

#[test]
fn every_level_by_blanks_and_minimal() {
    for difficulty in Difficulty::ALL.map(Some) {
        for blanks in [30, 40, 50, 58] {
            check(&Recipe { difficulty, ..with_blanks(blanks) }, 1);
        }
        check(&Recipe { difficulty, minimal: true, ..Recipe::default() }, 2);
        check(&Recipe { difficulty, symmetry: Symmetry::Rotational, ..with_blanks(45) }, 3);
    }
}

#[test]
fn any_number_of_blanks() {
    (0..=62).for_each(|blanks| check(&with_blanks(blanks), blanks as u64));
    (52..=60).for_each(|blanks| check(&Recipe { minimal: true, ..with_blanks(blanks) }, 4));
}

#[test]
fn minimal_with_every_symmetry() {
    for symmetry in Symmetry::ALL {
        check(&Recipe { minimal: true, symmetry, ..Recipe::default() }, 5);
    }
}

#[test]
fn sparse_and_symmetric() {
    check(&Recipe { symmetry: Symmetry::Rotational, ..with_blanks(59) }, 6);
    check(&Recipe { symmetry: Symmetry::QuarterTurn, ..with_blanks(60) }, 6);
}

#[test]
fn a_hopeless_recipe_is_given_up() {
    let recipe = Recipe { difficulty: Some(Difficulty::Extreme), ..with_blanks(6) };
    assert_eq!(
        within(Effort(100_000), &recipe, 0, &Cancel::NEVER).unwrap_err().to_string(),
        "found no extreme puzzle with 6 blanks; such puzzles are rare or do not exist, so try \
         again or ask for less"
    );
}

#[test]
fn impossible_recipes_are_refused_with_the_reason() {
    let refusal = |recipe| puzzle(&recipe, 0, &Cancel::NEVER).unwrap_err();
    assert_eq!(refusal(with_blanks(65)), Error::TooManyBlanks(65));
    assert_eq!(refusal(with_blanks(usize::MAX)), Error::TooManyBlanks(usize::MAX));
    assert_eq!(
        refusal(Recipe { minimal: true, ..with_blanks(30) }),
        Error::TooFewBlanksForMinimal(30)
    );
    assert_eq!(
        refusal(Recipe { difficulty: Some(Difficulty::Hard), ..with_blanks(5) }),
        Error::AlwaysEasy(5)
    );
    assert_eq!(
        refusal(Recipe { symmetry: Symmetry::QuarterTurn, ..with_blanks(50) }).to_string(),
        "90° rotational symmetry cannot leave exactly 50 blanks; try 49"
    );
}

#[test]
fn a_pattern_is_filled_exactly() {
    for seed in 0..10 {
        let clues = puzzle(&Recipe::default(), seed, &Cancel::NEVER).unwrap().givens().filled();
        let made = on_pattern(clues, seed + 100, &Cancel::NEVER).unwrap();
        assert_eq!((made.givens().filled(), dlx::count(made.givens(), 2)), (clues, 1));
    }
}

#[test]
fn impossible_patterns_are_refused_with_the_reason() {
    let refusal = |clues| on_pattern(clues, 0, &Cancel::NEVER).unwrap_err();
    assert_eq!(refusal(Cell::all().take(16).collect()), Error::TooManyBlanks(65));
    let (left, right) = (House::column(3), House::column(5));
    assert_eq!(refusal(!(left.cells() | right.cells())), Error::EmptyLines(left, right));
}

/// Seeds are shared between machines, so this may change only with a release.
#[test]
fn a_seed_gives_the_same_puzzle_everywhere() {
    let made =
        |blanks| puzzle(&with_blanks(blanks), 1, &Cancel::NEVER).unwrap().givens().to_string();
    assert_eq!(
        made(50),
        "6.7.4.1.95......84.3.791...24.......816..75....9....1316..58.....56...21........8"
    );
    assert_eq!(
        made(61),
        "....4.6.12........7...9..28....2.5..81........7...6....5...3....4.1.......6...4.."
    );
}

#[test]
fn generating_can_be_cancelled() {
    let cancel = Cancel::flag();
    cancel.cancel();
    assert_eq!(puzzle(&Recipe::default(), 0, &cancel), Err(Error::Cancelled));
    assert_eq!(on_pattern(CellSet::ALL, 0, &cancel), Err(Error::Cancelled));
}
