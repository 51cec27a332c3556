//! The line between logic and a leap, from both sides.

use serde_json::{Value, json};
use sudoku_engine::generate::{self, Recipe};
use sudoku_engine::logic::{self, Path, Position, Step, Viewpoint};
use sudoku_engine::{
    Cancel, Candidate, Cell, Difficulty, Puzzle, Solutions, Technique, solver, variant,
};
use sudoku_syntax::Board;

use crate::window::{Machine, Window};

const NEVER: &Cancel = &Cancel::NEVER;
const SINGLES: [Technique; 3] =
    [Technique::FullHouse, Technique::HiddenSingle, Technique::NakedSingle];
/// AI Escargot, which after its one single needs nested forcing chains.
const ESCARGOT: &str =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

pub(crate) fn puzzle(difficulty: Difficulty, seed: u64) -> Puzzle {
    let recipe = Recipe { difficulty: Some(difficulty), ..Recipe::default() };
    generate::puzzle(&recipe, seed, NEVER).unwrap()
}

pub(crate) fn text_of(puzzle: &Puzzle) -> String {
    Board::game(*puzzle.givens()).lines().join("\n") + "\n"
}

pub(crate) fn place(window: &mut Window, Candidate { cell, digit }: Candidate) {
    window.play(json!({ "move": "place", "cell": cell.to_string(), "digit": digit.get() }));
}

pub(crate) fn steps_of(puzzle: &Puzzle, path: Path) -> Vec<Step> {
    let mut steps = Vec::new();
    logic::explain(&mut Position::new(puzzle), path, NEVER, |step| steps.push(step)).unwrap();
    steps
}

/// The digits in the order in which hints would give them.
pub(crate) fn solvers_order(puzzle: &Puzzle) -> Vec<Candidate> {
    let steps = steps_of(puzzle, Path::Short(Viewpoint::default()));
    steps.into_iter().flat_map(placed).collect()
}

fn placed(step: Step) -> impl Iterator<Item = Candidate> {
    step.placements.into_iter().map(|it| it.classic().unwrap())
}

fn reading_order(puzzle: &Puzzle) -> Vec<Candidate> {
    let digit = |cell: Cell| Candidate { cell, digit: puzzle.solution()[cell].unwrap() };
    (!puzzle.givens().filled()).iter().map(digit).collect()
}

/// Places the digits, gives up if that leaves any, and returns the review's moves.
fn reviewed(puzzle: &Puzzle, digits: &[Candidate]) -> Vec<Value> {
    let mut window = Machine::new().open(&text_of(puzzle));
    digits.iter().for_each(|&digit| place(&mut window, digit));
    if digits.len() < (!puzzle.givens().filled()).len() {
        window.make("solve");
    }
    let moves = window.call("review", json!({}))["moves"].as_array().unwrap().clone();
    assert_eq!(moves.len(), digits.len());
    moves
}

fn technique(made: &Value) -> Technique {
    Technique::from_id(made["technique"].as_str().unwrap_or_else(|| panic!("{made}"))).unwrap()
}

fn open_steps(position: &Position, techniques: &[Technique]) -> Vec<Step> {
    let open = |&technique| logic::all_steps(position, Some(technique), NEVER).unwrap();
    techniques.iter().flat_map(open).collect()
}

fn singles(position: &Position) -> Vec<Candidate> {
    open_steps(position, &SINGLES).into_iter().flat_map(placed).collect()
}

fn up_to(last: Technique) -> &'static [Technique] {
    &Technique::ALL[..=last as usize]
}

#[test]
fn the_solvers_own_order_is_all_logic() {
    for (level, seed) in [(Difficulty::Hard, 1), (Difficulty::Expert, 2), (Difficulty::Expert, 3)] {
        let puzzle = puzzle(level, seed);
        let rated = steps_of(&puzzle, Path::Rated).into_iter().flat_map(placed);
        for digits in [solvers_order(&puzzle), rated.collect()] {
            let moves = reviewed(&puzzle, &digits);
            assert!(moves.iter().all(|made| made["verdict"] == "logic"), "{moves:#?}");
            assert!(moves.iter().map(technique).max() >= Some(Technique::DirectPointing));
        }
    }
}

#[test]
fn singles_taken_from_the_far_end_are_logic_and_are_named_as_singles() {
    let puzzle = puzzle(Difficulty::Easy, 4);
    let (mut position, mut digits) = (Position::new(&puzzle), Vec::new());
    while let Some(last) = singles(&position).into_iter().max() {
        position.place(last);
        digits.push(last);
    }
    assert_ne!(digits, solvers_order(&puzzle));
    for made in reviewed(&puzzle, &digits) {
        assert!(made["verdict"] == "logic" && SINGLES.contains(&technique(&made)), "{made}");
    }
}

/// This player passes over the singles whenever some pattern, the harder the better, makes a new one.
#[test]
fn a_pattern_that_the_solver_would_not_use_is_logic() {
    let mut detours = 0;
    for seed in 5..8 {
        let puzzle = puzzle(Difficulty::Expert, seed);
        let (mut position, mut digits) = (Position::new(&puzzle), Vec::new());
        loop {
            let known = singles(&position);
            let new_single = |step: Step| {
                let mut after = position.clone();
                after.apply(&step);
                singles(&after).into_iter().find(|single| !known.contains(single))
            };
            let patterns = open_steps(&position, &up_to(Technique::WWing)[7..]);
            let detour = patterns.into_iter().rev().find_map(new_single);
            detours += usize::from(detour.is_some());
            let Some(digit) = detour.or(known.last().copied()) else { break };
            position.place(digit);
            digits.push(digit);
        }
        let moves = reviewed(&puzzle, &digits);
        assert!(moves.iter().all(|made| made["verdict"] == "logic"), "{moves:#?}");
    }
    assert!(detours > 20, "{detours}");
}

/// This player copies the solution row by row. Each verdict is held against a plain search.
#[test]
fn no_leap_is_a_step_away_and_all_logic_follows_by_the_technique_named() {
    let (mut leaps, mut proofs) = (0, 0);
    let levels = [Difficulty::Normal, Difficulty::Hard, Difficulty::Expert, Difficulty::Extreme];
    for (level, seed) in levels.into_iter().cycle().zip(8..16) {
        let puzzle = puzzle(level, seed);
        let (mut digits, mut position) = (reading_order(&puzzle), Position::new(&puzzle));
        // After a few of them, only singles are left.
        digits.truncate(10);
        for (made, digit) in reviewed(&puzzle, &digits).into_iter().zip(digits) {
            let mut trial = position.clone();
            if made["verdict"] == "leap" {
                leaps += 1;
                assert_eq!(made["technique"], Value::Null);
                for step in open_steps(&position, up_to(Technique::Aic)) {
                    trial = position.clone();
                    trial.apply(&step);
                    assert!(!singles(&trial).contains(&digit), "{made} {}", step.explanation());
                }
            } else {
                proofs += usize::from(technique(&made) >= Technique::Pointing);
                let allowed = up_to(technique(&made).max(Technique::NakedSingle));
                while trial.grid()[digit.cell.into()].is_none() {
                    let steps = open_steps(&trial, allowed);
                    assert!(!steps.is_empty(), "{made}");
                    steps.iter().for_each(|step| trial.apply(step));
                }
            }
            position.place(digit);
        }
    }
    assert!(leaps >= 3 && proofs >= 3, "{leaps} leaps and {proofs} proofs");
}

#[test]
fn a_digit_that_needs_a_forcing_chain_is_a_leap_even_when_the_notes_leave_only_it() {
    let Solutions::One(puzzle) = solver::solve(&ESCARGOT.parse().unwrap()) else { panic!() };
    let mut window = Machine::new().open(&text_of(&puzzle));
    let single = singles(&Position::new(&puzzle))[0];
    let guess = reading_order(&puzzle)[0];
    place(&mut window, single);
    window.make("fillNotes");
    for digit in puzzle.givens().candidates(guess.cell).iter().filter(|&it| it != guess.digit) {
        window.play(json!({ "move": "strike", "cell": "r1c2", "digit": digit.get() }));
    }
    place(&mut window, guess);
    window.make("solve");
    let moves = &window.call("review", json!({}))["moves"];
    assert_eq!([&moves[0]["verdict"], &moves[1]["verdict"]], ["logic", "leap"], "{moves}");
}

#[test]
fn a_long_way_that_is_worked_in_the_notes_is_logic() {
    let puzzle = puzzle(Difficulty::Expert, 11);
    let mut window = Machine::new().open(&text_of(&puzzle));
    let mut position = Position::new(&puzzle);
    window.make("fillNotes");
    // Every pattern is used up before any digit is placed.
    while !position.is_solved() {
        let step = open_steps(&position, &up_to(Technique::HiddenTriple)[7..]).pop();
        let step = step.or_else(|| open_steps(&position, &SINGLES).pop());
        let step = step.unwrap_or_else(|| logic::next_step(&position, NEVER).unwrap().unwrap());
        position.apply(&step);
        for variant::Candidate { cell, digit } in &step.eliminations {
            window
                .play(json!({ "move": "strike", "cell": cell.to_string(), "digit": digit.get() }));
        }
        placed(step).for_each(|digit| place(&mut window, digit));
    }
    let review = window.call("review", json!({}));
    assert_eq!(review["verdicts"][1]["count"], 0, "{:#}", review["moves"]);
    assert_eq!(review["verdicts"][0]["count"], (!puzzle.givens().filled()).len());
}
