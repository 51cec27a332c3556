//! What a review makes of time, help, mistakes, undo, rounds, windows and a failing history.

use std::rc::Rc;

use serde_json::{Value, json};
use sudoku_engine::logic::{Path, Viewpoint};
use sudoku_engine::{Candidate, Difficulty, Digit, Puzzle, solver};
use sudoku_syntax::{Board, Cells};

use crate::verdicts::{place, puzzle, solvers_order, steps_of, text_of};
use crate::window::{Machine, Window};

/// An easy game in a window, and its digits in an order that is all logic.
fn easy_game() -> (Rc<Machine>, Window, Vec<Candidate>) {
    let (machine, puzzle) = (Machine::new(), puzzle(Difficulty::Easy, 1));
    let window = machine.open(&text_of(&puzzle));
    (machine, window, solvers_order(&puzzle))
}

pub(crate) fn place_all(window: &mut Window, digits: &[Candidate]) {
    digits.iter().for_each(|&digit| place(window, digit));
}

/// The digits that come before the first elimination is needed, and those that come after.
pub(crate) fn split_at_first_pattern(puzzle: &Puzzle) -> (Vec<Candidate>, Vec<Candidate>) {
    let steps = steps_of(puzzle, Path::Short(Viewpoint::default()));
    let mut before = solvers_order(puzzle);
    let after = before.split_off(steps.iter().take_while(|it| !it.placements.is_empty()).count());
    (before, after)
}

fn wrong(Candidate { cell, digit }: Candidate) -> Candidate {
    Candidate { cell, digit: Digit::new(digit.get() % 9 + 1).unwrap() }
}

fn review(window: &Window) -> Value {
    window.call("review", json!({}))
}

/// A letter for each move: `.` for logic, else the verdict's first.
fn verdicts(review: &Value) -> String {
    assert_eq!(review["ok"], true, "{review}");
    let letter = |made: &Value| match made["verdict"].as_str().unwrap() {
        "logic" => '.',
        other => other.chars().next().unwrap(),
    };
    review["moves"].as_array().unwrap().iter().map(letter).collect()
}

fn logic(count: usize) -> String {
    ".".repeat(count)
}

fn seconds(millis: &Value) -> u64 {
    millis.as_u64().unwrap() / 1000
}

/// The cells of the replay at a frame.
fn frame(review: &Value, index: usize) -> Vec<Value> {
    let mut cells = review["board"]["cells"].as_array().unwrap().clone();
    let frames = &review["frames"].as_array().unwrap()[..=index];
    for new in frames.iter().flat_map(|frame| frame["cells"].as_array().unwrap()) {
        *cells.iter_mut().find(|old| old["name"] == new["name"]).unwrap() = new.clone();
    }
    cells
}

fn contents(cells: &[Value]) -> Vec<Value> {
    cells.iter().map(|cell| json!([cell["value"], cell["notes"], cell["corner"]])).collect()
}

fn shown(window: &Window) -> Vec<Value> {
    contents(window.state()["cells"].as_array().unwrap())
}

#[test]
fn it_is_refused_until_the_game_ends_and_then_the_history_gives_the_same() {
    let (machine, mut window, digits) = easy_game();
    let none = window.request("sudoku/review", json!({}));
    assert_eq!(none["message"], "No game has been finished yet, so there is none to review");
    place_all(&mut window, &digits[..digits.len() - 1]);
    let early = review(&window);
    assert_eq!(json!([early["ok"], early["moves"], early["frames"]]), json!([false, [], []]));
    place_all(&mut window, &digits[digits.len() - 1..]);
    let ended = review(&window);
    assert_eq!(verdicts(&ended), logic(digits.len()));
    assert_eq!(ended["summary"], format!("{0} digits: {0} by logic.", digits.len()));
    assert_eq!(ended["moves"][3]["cell"], digits[3].cell.to_string());
    assert_eq!(ended["moves"][3]["digit"], digits[3].digit.get());

    let solved = window.quit();
    let id = machine.stats()["games"][0]["id"].clone();
    let later = machine.open(&solved);
    assert_eq!(review(&later), ended);
    assert_eq!(later.request("sudoku/review", json!({ "id": id })), ended);
    assert_eq!(later.request("sudoku/review", json!({})), ended);
    let unknown = later.request("sudoku/review", json!({ "id": 99 }));
    assert_eq!(unknown["message"], "The history has no finished game number 99");
    let elsewhere = review(&Machine::new().open(&solved));
    assert!(elsewhere["message"].as_str().unwrap().ends_with("no moves to review"));
}

#[test]
fn thought_is_the_clocks_time_and_a_stall_shows_the_step_that_was_open() {
    let (machine, puzzle) = (Machine::new(), puzzle(Difficulty::Hard, 1));
    let (before, after) = split_at_first_pattern(&puzzle);
    let mut window = machine.open(&text_of(&puzzle));
    place_all(&mut window, &before);
    machine.wait(30);
    window.make("pause");
    machine.wait(500);
    window.make("resume");
    window.set_visible(false);
    machine.wait(500);
    window.set_visible(true);
    machine.wait(40);
    place(&mut window, after[0]);
    machine.wait(5);
    place_all(&mut window, &after[1..]);

    let review = review(&window);
    let stalls = review["stalls"].as_array().unwrap();
    let stalls: Vec<_> =
        stalls.iter().map(|it| json!([it["index"], seconds(&it["costMs"])])).collect();
    assert_eq!(stalls, [json!([before.len(), 70]), json!([before.len() + 1, 5])]);
    assert_eq!(seconds(&review["moves"][before.len()]["thoughtMs"]), 70);
    let open = &steps_of(&puzzle, Path::Short(Viewpoint::default()))[before.len()];
    assert_eq!(review["stalls"][0]["hint"]["text"], open.explanation());
    assert!(review["stalls"][0]["text"].as_str().unwrap().starts_with("You thought for 1:10"));
}

#[test]
fn the_first_mistake_has_its_cost_and_undo_and_redo_are_no_moves() {
    let (machine, mut window, digits) = easy_game();
    place_all(&mut window, &digits[..2]);
    let second = window.text.clone();
    window.undo();
    window.reload(&second);
    place(&mut window, wrong(digits[9]));
    machine.wait(20);
    place_all(&mut window, &[digits[2], wrong(digits[8])]);
    machine.wait(25);
    window.make("rewind");
    machine.wait(7);
    place_all(&mut window, &digits[2..]);

    let review = review(&window);
    assert_eq!(verdicts(&review), format!("..m.m{}", logic(digits.len() - 2)));
    let mistake = &review["firstMistake"];
    assert_eq!((&mistake["index"], seconds(&mistake["costMs"])), (&json!(2), 45));
    let text = mistake["text"].as_str().unwrap();
    assert!(
        text.contains("45 seconds, in which you placed 2 more digits, 1 of them wrong"),
        "{text}"
    );
    let flags = |index| frame(&review, index)[digits[9].cell.index()]["flags"].clone();
    assert_eq!([flags(2), flags(3), flags(5)], [json!([]), json!(["wrong"]), json!([])]);
}

#[test]
fn a_digit_is_helped_however_the_help_came() {
    let (_machine, mut window, digits) = easy_game();
    window.play(json!({ "move": "hint", "stage": "fill" }));
    window.make("hint");
    let nudged = window.state()["hint"]["technique"].take();
    place_all(&mut window, &digits[1..3]);
    window.reveal(&digits[3].cell.to_string());
    window.undo();
    window.play(json!({ "move": "hint", "stage": "explain" }));
    place_all(&mut window, &digits[4..6]);
    place(&mut window, digits[3]);
    place_all(&mut window, &digits[6..digits.len() - 2]);
    window.call("trace", json!({}));
    place_all(&mut window, &digits[digits.len() - 2..]);
    let review = review(&window);
    assert_eq!(verdicts(&review), format!("hh.h..h{}hh", logic(digits.len() - 8)));
    assert!(nudged.is_string() && review["moves"][1]["technique"] == nudged);
}

#[test]
fn the_digit_that_follows_from_a_hints_elimination_is_helped() {
    let puzzle = puzzle(Difficulty::Hard, 1);
    let (before, after) = split_at_first_pattern(&puzzle);
    for stage in ["nudge", "apply"] {
        let mut window = Machine::new().open(&text_of(&puzzle));
        place_all(&mut window, &before);
        window.play(json!({ "move": "hint", "stage": stage }));
        place_all(&mut window, &after);
        let expected = format!("{}h{}", logic(before.len()), logic(after.len() - 1));
        assert_eq!(verdicts(&review(&window)), expected, "{stage}");
    }
}

#[test]
fn digits_in_one_change_are_put_in_order_and_share_the_time() {
    let (machine, mut window, digits) = easy_game();
    place(&mut window, digits[0]);
    machine.wait(60);
    let typing = |it: &Candidate| window.typing(&it.cell.to_string(), &it.digit.to_string());
    window.apply(digits[1..21].iter().map(typing).collect());
    place_all(&mut window, &digits[21..]);
    let review = review(&window);
    assert_eq!(verdicts(&review), logic(digits.len()));
    assert!((1..21).all(|index| seconds(&review["moves"][index]["thoughtMs"]) == 3));
}

#[test]
fn a_reset_begins_the_review_anew_unless_it_is_undone() {
    for is_undone in [false, true] {
        let (_machine, mut window, digits) = easy_game();
        place_all(&mut window, &[wrong(digits[0]), digits[0], digits[1]]);
        window.make("reset");
        if is_undone {
            window.undo();
        }
        place_all(&mut window, &digits[if is_undone { 2 } else { 0 }..]);
        let mistake = if is_undone { "m" } else { "" };
        assert_eq!(verdicts(&review(&window)), mistake.to_owned() + &logic(digits.len()));
    }
}

#[test]
fn two_windows_make_one_review_and_a_reload_is_no_move() {
    let (machine, mut first, digits) = easy_game();
    let mut second = machine.open(&first.text);
    place_all(&mut first, &digits[..10]);
    second.reload(&first.text);
    place_all(&mut second, &digits[10..20]);
    first.reload(&second.text);
    place_all(&mut first, &digits[20..]);
    assert_eq!(verdicts(&review(&first)), logic(digits.len()));
}

#[test]
fn solve_ends_a_game_and_its_digits_are_left_out() {
    let (_machine, mut window, digits) = easy_game();
    place_all(&mut window, &digits[..5]);
    window.make("solve");
    let review = review(&window);
    assert_eq!(verdicts(&review), logic(5));
    let note = format!("Solve filled the last {} cells", digits.len() - 5);
    assert!(review["message"].as_str().unwrap().starts_with(&note), "{}", review["message"]);
}

#[test]
fn any_frame_shows_the_board_as_it_stood_and_plays_on_as_practice() {
    for ending in ["win", "solve"] {
        let (machine, mut window, digits) = easy_game();
        place_all(&mut window, &digits[..4]);
        let noted = digits[30].cell.to_string();
        window.play(json!({ "move": "note", "cell": noted, "digit": 3 }));
        window.play(json!({ "move": "note", "cell": noted, "digit": 5, "corner": true }));
        let sound = shown(&window);
        place(&mut window, wrong(digits[4]));
        let stood = shown(&window);
        machine.wait(100);
        place_all(&mut window, &digits[4..if ending == "win" { digits.len() } else { 9 }]);
        (ending == "solve").then(|| window.make("solve"));
        let first = review(&window);
        assert_eq!(contents(&frame(&first, 4)), sound);
        assert_eq!(contents(&frame(&first, 5)), stood);

        let answer = window.play(json!({ "move": "playOn", "code": first["frames"][4]["code"] }));
        assert_eq!((&answer["replaced"], shown(&window)), (&json!(true), sound.clone()));
        assert_eq!(window.state()["unranked"], "it was a practice position");
        assert_eq!((window.seconds(), &review(&window)["ok"]), (0, &json!(false)));
        place(&mut window, digits[4]);
        window.make("reset");
        assert_eq!(shown(&window), sound);
        window.undo();
        place_all(&mut window, &digits[5..]);
        assert_eq!(verdicts(&review(&window)), logic(digits.len() - 4), "{ending}");
        assert_eq!(window.result()["score"], Value::Null);

        window.play(json!({ "move": "playOn", "code": first["frames"][5]["code"] }));
        assert_eq!(shown(&window)[digits[4].cell.index()][0], Value::Null);
        let bad = window.call("move", json!({ "move": "playOn", "code": "1 2" }));
        assert_eq!(bad["message"], "That is not the code of a review's frame");
    }
}

#[test]
fn without_a_history_the_window_reviews_what_it_remembers() {
    let (machine, puzzle) = (Machine::new(), puzzle(Difficulty::Easy, 1));
    std::fs::write(machine.folder.path().join("data"), "a file in the folder's place").unwrap();
    let (mut window, digits) = (machine.open(&text_of(&puzzle)), solvers_order(&puzzle));
    place_all(&mut window, &digits);
    let review = review(&window);
    assert_eq!(verdicts(&review), logic(digits.len()));
    assert!(review["message"].as_str().unwrap().starts_with("The history could not be read"));
    for method in ["sudoku/review", "sudoku/profile"] {
        let refused = window.request(method, json!({}));
        assert!(refused["message"].as_str().unwrap().contains("cannot use the history database"));
    }
}

#[test]
fn the_digit_that_mends_a_mistake_is_no_part_of_its_cost() {
    let (machine, mut window, digits) = easy_game();
    place(&mut window, wrong(digits[0]));
    machine.wait(3);
    place_all(&mut window, &digits);
    let text = review(&window)["firstMistake"]["text"].take();
    assert!(text.as_str().unwrap().contains("The board was wrong for 3 seconds. "), "{text}");
}

#[test]
fn a_win_from_history_format_1_has_no_moves_to_review() {
    let machine = Machine::new();
    std::fs::create_dir(machine.history_file().parent().unwrap()).unwrap();
    let old = include_bytes!("../../../../tests/server/format-1/history.db");
    std::fs::write(machine.history_file(), old).unwrap();
    let win = machine.stats()["games"][0].take();
    let givens = win["givens"].as_str().unwrap().parse().unwrap();
    let cells = Cells::from(&solver::unique_solution(&givens).unwrap().into());
    let window = machine.open(&Board { cells, ..Board::game(givens) }.lines().join("\n"));
    for refused in [review(&window), window.request("sudoku/review", json!({ "id": win["id"] }))] {
        assert_eq!(
            refused["message"],
            "This game was played before moves were recorded, so it has no moves to review"
        );
    }
    assert_eq!(window.request("sudoku/profile", json!({}))["games"], 0);
}
