use rand::RngExt;

use super::{NEVER, example, minimal};
use crate::generate::{self, Recipe};
use crate::logic::morph::Morph;
use crate::logic::{self, Position, Step, Technique, practice};
use crate::variant::{self, Candidate};
use crate::{Cancel, Cancelled, Cell, Digit, DigitSet, Grid, Puzzle, random, setting};

const NEEDS_UNIQUENESS: [Technique; 5] = [
    Technique::UniqueRectangle,
    Technique::HiddenRectangle,
    Technique::AvoidableRectangle,
    Technique::UniqueLoop,
    Technique::Bug,
];

fn assert_good(puzzle: &Puzzle, position: &Position, step: &Step) {
    assert_leads_to(&(*puzzle.solution()).into(), position, step);
}

pub(super) fn assert_leads_to(solution: &variant::Grid, position: &Position, step: &Step) {
    let context = format!("{}: {}", position.grid(), step.explanation());
    let is_true = |c: &Candidate| solution[c.cell] == Some(c.digit);
    assert!(step.placements.iter().all(is_true), "{context}");
    assert!(!step.eliminations.iter().any(is_true), "{context}");
    assert!(step.placements.len() + step.eliminations.len() > 0, "{context}");

    let marks = step.pattern.marks.iter().map(|(candidate, _)| candidate);
    let ends = step.pattern.links.iter().flat_map(|link| link.from.iter().chain(&link.to));
    for c in marks.chain(ends).chain(&step.placements).chain(&step.eliminations) {
        assert!(position.candidates(c.cell).contains(c.digit), "{c} is gone in {context}");
    }
    for link in &step.pattern.links {
        let (from, to) = (link.from.iter().any(is_true), link.to.iter().any(is_true));
        assert!(if link.strong { from || to } else { !(from && to) }, "{link:?} in {context}");
    }

    assert!(!step.focus().is_empty() && !step.pattern.marks.is_empty(), "{context}");
    assert!(Cell::all().all(|cell| !step.nudge().contains(&cell.to_string())), "{context}");
    assert!(step.explanation().ends_with(&format!("So {}.", step.result())), "{context}");
    super::parts::assert_followable(solution, position, step);
}

fn assert_explained(puzzle: &Puzzle) {
    let mut position = Position::new(puzzle);
    while let Some(step) = logic::next_step(&position, NEVER).unwrap() {
        assert_good(puzzle, &position, &step);
        position.apply(&step);
    }
    assert_eq!(position.grid().classic(), Some(*puzzle.solution()));
}

#[test]
fn generated_puzzles_are_explained_to_the_end() {
    (0..300).for_each(|seed| assert_explained(&minimal(seed)));
}

#[test]
fn the_hardest_examples_are_explained_to_the_end() {
    assert_explained(&example(Technique::NestedForcingChain).puzzle);
    assert_explained(&example(Technique::DynamicForcingChainPlus).puzzle);
}

#[test]
fn every_technique_is_true_in_every_kind_of_position() {
    for example in Technique::ALL.iter().map(|&technique| example(technique)) {
        for &technique in Technique::ALL {
            let steps = logic::all_steps(&example.position, Some(technique), NEVER).unwrap();
            for step in steps.iter().step_by(1 + steps.len() / 10) {
                assert_eq!(step.technique, technique);
                assert_good(&example.puzzle, &example.position, step);
            }
        }
    }
}

#[test]
fn the_list_of_steps_begins_with_the_hint() {
    for &technique in Technique::ALL {
        let position = example(technique).position;
        let hint = logic::next_step(&position, NEVER).unwrap().unwrap();
        let listed = logic::all_steps(&position, None, NEVER).unwrap();
        assert_eq!(listed[0].technique, hint.technique);
        assert!(listed.is_sorted_by_key(|step| step.technique));
        assert!(listed.iter().any(|step| step.result() == hint.result()), "{technique}");
    }
}

#[test]
fn patterns_with_one_core_are_also_listed_as_one_step() {
    for (technique, title) in [
        (Technique::TwoStringKite, "Two-String Kite (dual)"),
        (Technique::EmptyRectangle, "Empty Rectangle (dual)"),
        (Technique::SashimiXWing, "Sashimi X-Wing (Siamese)"),
    ] {
        let joined = (0..200).map(minimal).find_map(|puzzle| {
            let position = Position::new(&puzzle);
            let steps = logic::all_steps(&position, Some(technique), NEVER).unwrap();
            let step = steps.into_iter().find(|step| step.title() == title)?;
            assert_good(&puzzle, &position, &step);
            Some(step)
        });
        assert!(joined.expect(title).eliminations.len() > 1);
    }
}

#[test]
fn every_example_needs_its_technique_in_any_disguise() {
    let mut rng = random::seeded(0);
    let mut count = 0;
    for &technique in Technique::ALL {
        for example in practice::examples(technique) {
            let position = example.morphed(&Morph::random(&mut rng)).position;
            let hint = logic::next_step(&position, NEVER).unwrap().unwrap();
            assert_eq!(hint.technique, technique.shadow().unwrap_or(technique));
            assert!(!logic::all_steps(&position, Some(technique), NEVER).unwrap().is_empty());
            count += 1;
        }
    }
    assert_eq!(count, practice::EXAMPLES.lines().count(), "an example could not be read");
}

fn needing(technique: Technique) -> Recipe {
    Recipe { technique: Some(technique), ..Recipe::default() }
}

#[test]
fn practice_starts_where_the_technique_is_needed() {
    for technique in [Technique::FullHouse, Technique::XWing, Technique::HiddenQuad] {
        let practice = |seed| generate::practice(&needing(technique), seed, NEVER).unwrap();
        let found = practice(1);
        let step = logic::next_step(&found.position, NEVER).unwrap().unwrap();
        assert_eq!(step.technique, technique);
        assert_good(&found.puzzle, &found.position, &step);
        assert_eq!(practice(1).position, found.position);
        assert_ne!(practice(2).position, found.position);
    }
}

#[test]
fn a_grid_with_several_solutions_keeps_them_all() {
    for seed in 0..40 {
        let mut grid = *minimal(seed).givens();
        let clue = grid.filled().first().unwrap();
        grid[clue] = None;
        let possible = setting::true_candidates(&grid, NEVER).unwrap();
        let mut position = Position::unverified(&grid);
        while let Some(step) = logic::next_step(&position, NEVER).unwrap() {
            assert!(!NEEDS_UNIQUENESS.contains(&step.technique));
            position.apply(&step);
        }
        for cell in Cell::all() {
            let left = position.grid()[cell.into()].map_or(position.candidates(cell), DigitSet::of);
            assert!(possible[cell.index()].is_subset(left), "{cell} of {grid}");
        }
    }
}

#[test]
fn uniqueness_is_not_assumed_once_the_solution_is_lost() {
    for technique in NEEDS_UNIQUENESS {
        let found = example(technique);
        let mut position = found.position;
        let cell = position.blanks().classic().first().unwrap();
        position.restrict(cell, !found.puzzle.solution()[cell].into_iter().collect::<DigitSet>());
        assert_eq!(logic::all_steps(&position, Some(technique), NEVER), Ok(vec![]));
    }
}

#[test]
fn logic_comes_to_an_end_on_grids_that_are_empty_or_broken() {
    assert_eq!(logic::next_step(&Position::unverified(&Grid::EMPTY), NEVER), Ok(None));
    let mut rng = random::seeded(0);
    for seed in 0..30 {
        let mut position = Position::new(&minimal(seed));
        for _ in 0..seed % 5 {
            let cell = random::pick(position.all().cells(), &mut rng).unwrap();
            position.place(Candidate { cell, digit: Digit::from_index(rng.random_range(0..9)) });
        }
        let cell = random::pick(position.all().cells(), &mut rng).unwrap();
        position.restrict(cell, DigitSet::from_bits(rng.random()));
        while let Some(step) = logic::all_steps(&position, None, NEVER).unwrap().pop() {
            let before = position.all().len();
            position.apply(&step);
            assert!(position.all().len() < before, "{}", step.explanation());
            while let Some(single) =
                logic::first_step(&position, &Technique::ALL[..6], NEVER).unwrap()
            {
                position.apply(&single);
            }
        }
    }
}

#[test]
fn a_cancelled_search_gives_no_answer() {
    let cancel = Cancel::flag();
    cancel.cancel();
    let hard = example(Technique::NestedForcingChain);
    assert_eq!(logic::next_step(&hard.position, &cancel), Err(Cancelled));
    assert_eq!(logic::all_steps(&hard.position, None, &cancel), Err(Cancelled));
    assert_eq!(logic::rate(&hard.puzzle, &cancel), Err(Cancelled));
    let practice = generate::practice(&needing(Technique::Jellyfish), 0, &cancel);
    assert_eq!(practice.err(), Some(generate::Error::Cancelled));
}
