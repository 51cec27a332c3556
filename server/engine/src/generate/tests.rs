use std::collections::HashMap;

use super::*;
use crate::{Cell, CellSet, Difficulty, House, Technique, dlx, logic};

/// Makes a puzzle and asserts that it is all that the recipe asks.
fn check(recipe: &Recipe, seed: u64) -> Puzzle {
    let Practice { puzzle: made, position } =
        practice(recipe, seed, &Cancel::NEVER).unwrap_or_else(|error| panic!("{error}"));
    let (givens, clues) = (made.givens(), made.givens().filled());
    let blanks = (!clues).len();
    assert_eq!(dlx::count(givens, 2), 1, "{recipe}: {givens}");
    assert_eq!((dlx::count(made.solution(), 2), made.solution().only(clues)), (1, *givens));
    assert_eq!(recipe.blanks.unwrap_or(blanks), blanks);
    let usual = if recipe.minimal || blanks > 61 { Symmetry::None } else { Symmetry::Rotational };
    for orbit in recipe.symmetry.unwrap_or(usual).orbits() {
        assert!(orbit.is_subset(clues) || !orbit.intersects(clues), "{recipe}: {clues:?}");
    }
    if recipe.minimal {
        assert!(clues.iter().all(|cell| dlx::count(&givens.only(clues.without(cell)), 2) == 2));
    }
    let rating = || logic::rate(&made, &Cancel::NEVER).unwrap().rating;
    assert!(recipe.rating.is_none_or(|range| range.contains(rating())), "{recipe}: {givens}");
    if let Some(level) = recipe.difficulty {
        assert_eq!(rating().difficulty(), level);
        let is_free = recipe.blanks.is_none() && !recipe.minimal;
        match level {
            Difficulty::Easy if is_free => assert!((40..=50).contains(&blanks), "{givens}"),
            Difficulty::Normal if is_free => assert!((28..=32).contains(&clues.len()), "{givens}"),
            _ => {}
        }
        if level <= Difficulty::Normal && blanks < 58 {
            assert!(House::all().all(|house| house.cells().intersects(clues)), "{givens}");
        }
    }
    if let Some(technique) = recipe.technique {
        let step = logic::next_step(&position, &Cancel::NEVER).unwrap().unwrap();
        assert_eq!(step.technique, technique, "{givens}");
        assert_eq!(position.grid().classic().unwrap().only(clues), *givens);
    }
    made
}

fn with_blanks(blanks: usize) -> Recipe {
    Recipe { blanks: Some(blanks), ..Recipe::default() }
}

fn at_level(level: Difficulty) -> Recipe {
    Recipe { difficulty: Some(level), ..Recipe::default() }
}

fn rated(range: &str) -> Recipe {
    Recipe { rating: Some(range.parse().unwrap()), ..Recipe::default() }
}

#[test]
fn no_technique_decides_most_of_a_level_and_the_hard_step_comes_midway() {
    const COUNT: usize = 150;
    for level in Difficulty::ALL.into_iter().skip(1) {
        let mut hardest = HashMap::<Technique, usize>::new();
        let mut midway = 0;
        for seed in 0..COUNT as u64 {
            let made = check(&at_level(level), seed);
            let top = Difficulty::Extreme.ratings().high;
            let Ok(logic::Climb::Solved { grade, open_at_hardest }) =
                logic::climb(&made, top, &Cancel::NEVER)
            else {
                panic!("{} has no rating", made.givens())
            };
            *hardest.entry(grade.hardest).or_default() += 1;
            assert_eq!(grade.pearl.difficulty(), Difficulty::Easy, "{}", made.givens());
            let percent_open = 100 * open_at_hardest / (!made.givens().filled()).len();
            midway += usize::from((25..=80).contains(&percent_open));
        }
        assert!(hardest.values().all(|&count| count <= COUNT / 2), "{level:?}: {hardest:?}");
        assert!(midway >= COUNT * 85 / 100, "{level:?}: {midway}");
    }
}

#[test]
fn any_range_of_ratings() {
    for range in ["1.0", "1.2", "1.5-3.0", "2.3", "3.2", "4.2-4.4", "7.0-7.5", "8.6-9.0"] {
        check(&rated(range), 1);
    }
    check(&Recipe { difficulty: Some(Difficulty::Hard), ..rated("3.4-5.0") }, 1);
}

#[test]
fn a_technique_with_a_level_and_a_symmetry() {
    for (technique, level, symmetry) in [
        (Technique::HiddenSingle, Difficulty::Easy, Symmetry::Full),
        (Technique::NakedSingle, Difficulty::Normal, Symmetry::Rotational),
        (Technique::XWing, Difficulty::Hard, Symmetry::Mirror),
        (Technique::XWing, Difficulty::Extreme, Symmetry::None),
        (Technique::WWing, Difficulty::Expert, Symmetry::QuarterTurn),
        (Technique::Jellyfish, Difficulty::Expert, Symmetry::Diagonal),
    ] {
        check(
            &Recipe { technique: Some(technique), symmetry: Some(symmetry), ..at_level(level) },
            1,
        );
    }
}

#[test]
fn every_level_with_every_symmetry() {
    for difficulty in Difficulty::ALL.map(Some) {
        for (seed, symmetry) in (0..).zip(Symmetry::ALL.map(Some)) {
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
        check(&Recipe { difficulty, symmetry: Some(Symmetry::Rotational), ..with_blanks(45) }, 3);
    }
}

#[test]
fn any_number_of_blanks() {
    for blanks in 0..=62 {
        let symmetry = (60..=61).contains(&blanks).then_some(Symmetry::None);
        check(&Recipe { symmetry, ..with_blanks(blanks) }, blanks as u64);
    }
    for blanks in 52..=60 {
        check(&Recipe { minimal: true, ..with_blanks(blanks) }, 4);
    }
}

#[test]
fn minimal_with_every_symmetry() {
    for symmetry in Symmetry::ALL.map(Some) {
        check(&Recipe { minimal: true, symmetry, ..Recipe::default() }, 5);
    }
}

#[test]
fn sparse_and_symmetric() {
    check(&Recipe { symmetry: Some(Symmetry::Rotational), ..with_blanks(59) }, 6);
    check(&Recipe { symmetry: Some(Symmetry::QuarterTurn), ..with_blanks(60) }, 6);
}

#[test]
fn a_hopeless_recipe_is_given_up() {
    let recipe = Recipe { difficulty: Some(Difficulty::Extreme), ..with_blanks(6) };
    assert_eq!(
        within(Effort(1_000_000), &recipe, 0, &Cancel::NEVER).unwrap_err().to_string(),
        "found no extreme puzzle with 6 blanks, as such puzzles are rare or do not exist; drop the difficulty or the number of blanks"
    );
}

#[test]
fn only_the_parts_in_the_way_are_blamed() {
    let recipe = Recipe { symmetry: Some(Symmetry::Mirror), blanks: Some(8), ..rated("7.0-7.5") };
    let error = within(Effort(2_000_000), &recipe, 0, &Cancel::NEVER).unwrap_err();
    assert!(error.to_string().ends_with("; drop the rating or the number of blanks"), "{error}");
}

#[test]
fn impossible_recipes_are_refused_with_the_reason() {
    let unmet = |reason: &str, parts: &[Part]| Error::Unmet {
        reason: reason.to_owned(),
        culprits: parts.to_vec(),
    };
    let refusal = |recipe| puzzle(&recipe, 0, &Cancel::NEVER).unwrap_err();
    assert_eq!(refusal(with_blanks(65)), Error::TooManyBlanks(65));
    assert_eq!(refusal(with_blanks(usize::MAX)), Error::TooManyBlanks(usize::MAX));
    assert_eq!(
        refusal(Recipe { minimal: true, ..with_blanks(30) }),
        unmet("no known minimal puzzle has fewer than 41 blanks", &[Part::Blanks, Part::Minimal])
    );
    assert_eq!(
        refusal(Recipe { difficulty: Some(Difficulty::Hard), ..with_blanks(5) }),
        unmet("every puzzle with 5 blanks is easy", &[Part::Difficulty, Part::Blanks])
    );
    assert_eq!(
        refusal(Recipe { symmetry: Some(Symmetry::QuarterTurn), ..with_blanks(50) }).to_string(),
        "90° rotational symmetry can leave 49 blanks, but not 50; drop the number of blanks or the symmetry"
    );
    assert_eq!(
        refusal(Recipe { technique: Some(Technique::XWing), ..at_level(Difficulty::Easy) }),
        unmet(
            "easy puzzles rate 1.0 to 1.5, but puzzles that need X-Wing rate 3.2 or more",
            &[Part::Difficulty, Part::Technique]
        )
    );
    assert_eq!(
        refusal(Recipe { difficulty: Some(Difficulty::Hard), ..rated("7-7.5") }),
        unmet(
            "hard puzzles rate 2.6 to 3.8, but those asked for rate 7.0 to 7.5",
            &[Part::Difficulty, Part::Rating]
        )
    );
    assert_eq!(
        refusal(rated("2.1-2.2")),
        unmet("the scale has no step that rates 2.1 to 2.2", &[Part::Rating])
    );
    assert_eq!(refusal(rated("12-13")), unmet("no known puzzle rates above 11.9", &[Part::Rating]));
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
    let made = |blanks| {
        puzzle(&Recipe { symmetry: Some(Symmetry::None), ..with_blanks(blanks) }, 1, &Cancel::NEVER)
            .unwrap()
            .givens()
            .to_string()
    };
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
