//! Making, rating and checking collections.

use std::collections::HashSet;

use serde_json::{Value, json};
use sudoku_engine::logic;

use super::{GAME, PUZZLE, SOLUTION, run};

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// One field of `rate --json`, for each puzzle that `new` makes.
fn of_new(args: &str, field: &str) -> Vec<Value> {
    let rated = run("rate --json", &run(&format!("new --seed 1 {args}"), "").out).out;
    json_lines(&rated).iter().map(|line| line[field].clone()).collect()
}

fn disguised(line: &str) -> String {
    logic::disguise(&line.parse().unwrap(), 1).to_string()
}

#[test]
fn levels_share_the_count_in_the_order_given() {
    assert_eq!(
        of_new("--difficulty hard,easy --count 5", "difficulty"),
        ["hard", "hard", "hard", "easy", "easy"]
    );
    assert_eq!(of_new("--difficulty easy,expert", "difficulty"), ["easy", "expert"]);
}

#[test]
fn a_rating_a_technique_and_a_symmetry_are_met() {
    let ratings = of_new("--rating 7.0-7.5 --count 3", "rating");
    assert_eq!(ratings.len(), 3);
    assert!(ratings.iter().all(|rating| (7.0..=7.5).contains(&rating.as_f64().unwrap())));
    assert_eq!(
        of_new("--technique x-wing --difficulty expert --symmetry", "difficulty"),
        ["expert"]
    );
    let has_a_half_turn = |args: &str| {
        let givens = of_new(args, "givens").remove(0);
        let blanks = givens.as_str().unwrap().chars().map(|cell| cell == '.');
        blanks.clone().eq(blanks.rev())
    };
    assert!(["--count 1", "--blanks 50", "--technique x-wing"].into_iter().all(has_a_half_turn));
    assert!(!["--symmetry none", "--minimal"].into_iter().any(has_a_half_turn));
}

#[test]
fn an_impossible_request_names_the_flags_to_drop_and_prints_nothing() {
    for (args, advice) in [
        ("--technique x-wing --difficulty hard,easy", "drop --difficulty or --technique"),
        ("--rating 7-8 --difficulty normal", "drop --difficulty or --rating"),
        ("--blanks 50 --symmetry full", "drop --blanks or --symmetry"),
        ("--rating 8-7", "7.0-8.0"),
    ] {
        let refused = run(&format!("new {args}"), "");
        assert_eq!((refused.status, refused.out.as_str()), (2, ""), "{args}");
        assert!(refused.err.contains(advice), "{args}: {}", refused.err);
    }
}

/// Jellyfish are so rare that these all come from a few stored examples.
#[test]
fn new_puzzles_are_never_the_same_in_disguise() {
    let puzzles =
        run("new --technique jellyfish --symmetry none --count 6 --seed 1 --to line", "").out;
    let forms: HashSet<_> =
        puzzles.lines().map(|line| logic::canonical(&line.parse().unwrap())).collect();
    assert_eq!(forms.len(), 6);
}

#[test]
fn rate_gives_json_with_the_pearl_and_diamond() {
    const SLOW_START: &str =
        "97....3..1.........42...67123.67.1......52............7.......4....29..6..516..3.";
    let rated = run("rate --json", &format!("title: Gem\n{SLOW_START}\n{}\n", ".".repeat(81)));
    let lines = json_lines(&rated.out);
    assert_eq!(
        lines[0],
        json!({
            "title": "Gem", "givens": SLOW_START, "clues": 25, "rating": 7.3, "pearl": 4.0,
            "diamond": 2.6, "difficulty": "extreme", "technique": "aic",
        })
    );
    assert_eq!(lines[1]["error"], "multiple solutions");
    assert_eq!(lines[1]["rating"], Value::Null);
    assert_eq!(rated.status, 1);
}

#[test]
fn check_names_each_duplicate_and_its_original() {
    let blank = ".".repeat(81);
    let collection =
        [SOLUTION, PUZZLE, &blank, &disguised(PUZZLE), &blank, &disguised(SOLUTION), GAME]
            .join("\n");
    let checked = run("check --json", &collection);
    let mut duplicates = json_lines(&checked.out);
    duplicates.retain(|finding| finding["code"] == "duplicate");
    let originals: Vec<_> = duplicates.iter().map(|finding| &finding["originalLine"]).collect();
    assert_eq!(originals, [2, 1, 2]);
    assert_eq!(duplicates[0]["line"], 4);
    assert_eq!(checked.status, 0);
    let text = run("check", &collection).out;
    assert!(
        text.contains("warning[duplicate]: \"Morning puzzle\" is the same as the puzzle at line 2"),
        "{text}"
    );
    let imported =
        run("check", &json!([disguised(SOLUTION), PUZZLE, disguised(PUZZLE)]).to_string()).out;
    assert!(imported.contains("Puzzle 3 is the same as puzzle 2 at line 1"), "{imported}");
}

#[test]
fn one_command_makes_a_booklet_and_the_same_bytes_each_time() {
    let args = "new --difficulty easy,hard --count 4 --seed 1 --title Судоку --paper a5";
    let book = run(args, "");
    assert_eq!((book.status, book.err.as_str()), (0, ""));
    assert!(book.out.starts_with("%PDF") && book.out == run(args, "").out);
    let refused = run("new --booklet --to line", "");
    assert!(refused.status == 2 && refused.err.contains("--to pdf"), "{}", refused.err);
}

#[test]
fn a_booklet_rates_bare_puzzles_and_names_those_without_a_solution() {
    let hard = run("new --difficulty hard --seed 1 --to line", "").out;
    let book =
        run("convert --booklet --to svg", &format!("{hard}title: Blank\n{}\n", ".".repeat(81)));
    assert!(book.out.contains(">Hard<") && book.out.contains(">Unrated<"), "{}", book.out);
    assert!(
        book.err.contains("warning: Puzzle 2, \"Blank\", has no single solution"),
        "{}",
        book.err
    );
}
