//! `review`, `profile`, `course`, `lesson` and `drill`.

use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};
use sudoku_engine::variant::{Cell, Grid, Variant};
use sudoku_game::{Action, Event, Finish, History, Snapshot, Source, Time, Update};
use sudoku_history::Database;
use sudoku_syntax::{Cells, Identity};

use super::{PUZZLE, Run, SOLUTION, command, finish};

fn run_in(data: &Path, args: &str, input: &str) -> Run {
    finish(command(args).env("SUDOKU_LSP_DATA", data), input)
}

/// Stores a win in which a digit went in every ten seconds.
fn store_win(data: &Path, givens: &str) {
    let (givens, solution): (Grid, Grid) = (givens.parse().unwrap(), SOLUTION.parse().unwrap());
    let changed = |cell: Cell| {
        let digit = Cells::from(&solution.only([cell].into_iter().collect()));
        Action::Changed {
            cells: Snapshot::between(&Cells::blank(givens.size()), &digit),
            by: Source::Player,
        }
    };
    let won = json!({ "level": "easy", "blanks": 45, "atOnce": false, "date": "2026-01-31" });
    let won: Finish = serde_json::from_value(won).unwrap();
    let actions = [Action::Played { until: Time::MAX }].into_iter();
    let actions = actions
        .chain(Cells::from(&givens).open().iter().map(changed))
        .chain([Action::Finished(won)]);
    let at = |index: u64| Time::default() + Duration::from_secs(10 * index);
    let events =
        (0..).zip(actions).map(|(index, action)| Event { at: at(index), writer: 1, action });
    let update = Update {
        puzzle: Identity { variant: Variant::classic(), givens },
        events: events.collect(),
        texts: Vec::new(),
    };
    Database::at(&data.join("history.db")).append(&update).unwrap();
}

#[test]
fn review_prints_the_last_game_or_a_chosen_one() {
    let data = tempfile::tempdir().unwrap();
    let run = |args| run_in(data.path(), args, "");
    let none = run("review");
    assert_eq!((none.status, none.out.as_str()), (1, ""));
    assert!(none.err.starts_with("No game has been finished yet"), "{}", none.err);
    assert!(!data.path().join("history.db").exists());

    store_win(data.path(), PUZZLE);
    store_win(data.path(), &format!(".{}", &SOLUTION[1..]));
    let last: Value = serde_json::from_str(&run("review --json").out).unwrap();
    let only = &last["moves"][0];
    assert_eq!(
        json!([only["cell"], only["digit"], only["verdict"], only["technique"], only["thoughtMs"]]),
        json!(["r1c1", 4, "logic", "full-house", 10_000])
    );
    let list = run("review --list").out;
    assert_eq!(
        list.lines().flat_map(|it| it.split_whitespace().next()).collect::<Vec<_>>(),
        ["2", "1"]
    );
    let digits = PUZZLE.matches('.').count();
    assert!(run("review 1").out.contains(&format!("\n{digits} digits: ")));
    assert_eq!(run("review 3").err, "The history has no finished game number 3\n");
    assert!(run("profile").out.starts_with("From your last 2 games.\n  Full House"));
}

#[test]
fn a_drill_asks_again_until_it_can_read_the_answer_and_the_course_shows_it() {
    let data = tempfile::tempdir().unwrap();
    let lesson = run_in(data.path(), "lesson x-wing", "").out;
    assert!(lesson.starts_with("X-Wing (not started)\n") && lesson.contains("\nr9 | "), "{lesson}");

    let elsewhere = tempfile::tempdir().unwrap();
    let shown = run_in(elsewhere.path(), "drill naked-single --seed 1", "?\n").out;
    let result = shown.split_once("Here is the Naked Single: ").unwrap().1;
    let typed = result[..9].replace(" is ", ":");
    let drill = run_in(data.path(), "drill naked-single --seed 1", &format!("r1c1:x\n{typed}\n"));
    assert!(drill.err.starts_with("`r1c1:x` is unclear"), "{}", drill.err);
    assert!(drill.out.contains("\nRight: "), "{}", drill.out);
    let course = run_in(data.path(), "course", "").out;
    assert!(
        course
            .lines()
            .any(|it| it.starts_with("> naked-single") && it.ends_with("1 of 3 drills right"))
    );
}
