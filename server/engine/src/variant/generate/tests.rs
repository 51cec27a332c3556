use super::*;
use crate::logic::{self, Position};

fn recipe(size: usize, kinds: &[Kind], difficulty: Option<Difficulty>) -> Recipe {
    Recipe {
        shape: Size::new(size).unwrap().into(),
        kinds: kinds.to_vec(),
        difficulty,
        rating: None,
    }
}

/// Makes a puzzle, and checks all that is promised of it.
fn checked(recipe: &Recipe, seed: u64) -> Made {
    let made = puzzle(recipe, seed, &Cancel::NEVER).unwrap();
    let Made { variant, givens, solution, grade } = &made;
    assert_eq!(solver::solve(variant, givens, &Cancel::NEVER), Ok(Solutions::One(*solution)));
    assert_eq!(
        logic::rate(Position::start(variant, givens, Some(solution)), &Cancel::NEVER),
        Ok(*grade)
    );
    assert!(recipe.difficulty.is_none_or(|level| level == grade.rating.difficulty()));
    for kind in &recipe.kinds {
        let fewer: Vec<Rule> =
            variant.rules().iter().filter(|rule| !kind.makes(rule)).cloned().collect();
        assert!(fewer.len() < variant.rules().len(), "{kind:?}");
        assert_ne!(
            solver::count(&compile(recipe.shape, fewer), givens, 2, &Cancel::NEVER),
            Ok(1),
            "{kind:?}"
        );
    }
    made
}

#[test]
fn every_kind_is_unique_graded_and_needed() {
    for (kind, seed) in Kind::ALL.into_iter().zip(0..) {
        checked(&recipe(9, &[kind], None), seed);
    }
}

#[test]
fn sizes_levels_and_kinds_combine() {
    for size in [4, 5, 6, 12] {
        checked(&recipe(size, &[], None), 1);
    }
    checked(&recipe(6, &[Kind::Thermo, Kind::Kropki], Some(Difficulty::Easy)), 1);
    checked(&recipe(9, &[Kind::Killer, Kind::Diagonal], Some(Difficulty::Hard)), 1);
    let jigsaw = checked(&recipe(7, &[Kind::Jigsaw], None), 1).variant;
    assert!(
        jigsaw.regions().iter().all(|region| jigsaw::is_connected(region.cells(), jigsaw.size()))
    );
}

#[test]
fn a_killer_has_no_givens_and_a_seed_repeats() {
    let killer = recipe(9, &[Kind::Killer], None);
    let made = checked(&killer, 3);
    assert!(made.givens.filled().is_empty());
    assert_eq!(puzzle(&killer, 3, &Cancel::NEVER), Ok(made));
}

#[test]
fn what_cannot_be_made_says_why() {
    let reason = |recipe: Recipe| puzzle(&recipe, 0, &Cancel::NEVER).unwrap_err().to_string();
    assert_eq!(
        reason(recipe(4, &[Kind::AntiKing], None)),
        "there is no 4×4 anti-king puzzle: no grid obeys these rules"
    );
    assert!(reason(recipe(7, &[Kind::Windoku], None)).ends_with("this size has no boxes"));
    assert!(reason(recipe(4, &[], Some(Difficulty::Expert))).ends_with("ask for an easier one"));
}
