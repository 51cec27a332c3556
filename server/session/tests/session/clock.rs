use serde_json::json;

use crate::GAME;
use crate::window::{Machine, seconds};

#[test]
fn the_clock_runs_from_the_first_change_while_in_sight_and_not_paused() {
    let machine = Machine::new();
    let mut window = machine.open(GAME);
    machine.wait(10);
    assert_eq!(window.state()["status"], "ready");
    window.fill(1);
    machine.wait(5);
    window.make("pause");
    machine.wait(100);
    assert_eq!(window.state()["status"], "paused");
    assert_eq!(window.seconds(), 5);
    window.make("resume");
    machine.wait(2);
    window.set_visible(false);
    machine.wait(100);
    assert_eq!(window.state()["running"], false);
    window.set_visible(true);
    machine.wait(1);
    assert_eq!(window.seconds(), 8);
}

#[test]
fn a_move_ends_a_pause_and_a_win_fixes_the_clock() {
    let machine = Machine::new();
    let mut window = machine.open(GAME);
    window.make("pause");
    window.fill(1);
    machine.wait(30);
    window.finish();
    window.undo();
    machine.wait(30);
    window.finish();
    assert_eq!(seconds(&window.result()), 30);
    assert_eq!(window.received("sudoku/finished").len(), 1);
    assert_eq!(machine.stats()["gameCount"], 1);
}

#[test]
fn time_and_help_in_two_windows_add_up() {
    let machine = Machine::new();
    let (mut first, mut second) = (machine.open(GAME), machine.open(GAME));
    ["r1c4", "r1c5", "r1c6"].into_iter().for_each(|cell| first.reveal(cell));
    machine.wait(3);
    first.set_visible(false);
    second.fill(1);
    machine.wait(4);
    second.finish();
    let result = second.result();
    assert_eq!(result["hints"], 3);
    assert_eq!(seconds(&result), 7);
    assert_eq!(machine.stats()["games"][0]["score"], result["score"]);
}

#[test]
fn a_moment_counts_once_however_many_windows_show_it() {
    let machine = Machine::new();
    let mut first = machine.open(GAME);
    first.fill(1);
    let mut second = machine.open(&first.text);
    machine.wait(10);
    second.finish();
    assert_eq!(seconds(&second.result()), 10);
}

#[test]
fn a_pause_and_the_rewind_point_outlast_the_editor() {
    let machine = Machine::new();
    let mut window = machine.open(GAME);
    window.make("fillNotes");
    let before_the_mistake = window.state()["cells"].take();
    window.play(json!({ "move": "place", "cell": "r1c4", "digit": 1 }));
    window.play(json!({ "move": "place", "cell": "r2c1", "digit": 7 }));
    machine.wait(3);
    window.make("pause");

    let mut window = machine.open(&window.quit());
    machine.wait(60);
    assert_eq!(window.state()["status"], "paused");
    assert_eq!(window.seconds(), 3);
    window.make("rewind");
    for (cell, before) in window.state()["cells"].as_array().unwrap().iter().zip(0..) {
        assert_eq!(cell["value"], before_the_mistake[before]["value"]);
        assert_eq!(cell["notes"], before_the_mistake[before]["notes"]);
    }
}

#[test]
fn a_gap_of_over_five_seconds_is_not_play() {
    let machine = Machine::new();
    let mut window = machine.open(GAME);
    window.fill(1);
    machine.wait(3);
    machine.sleep(20);
    assert_eq!(window.seconds(), 3);
    machine.sleep(4);
    assert_eq!(window.seconds(), 7);
}

#[test]
fn a_killed_server_loses_at_most_a_second() {
    let machine = Machine::new();
    let mut window = machine.open(GAME);
    window.reveal("r1c4");
    machine.wait(10);
    let text = window.text.clone();
    drop(window);
    let mut window = machine.open(&text);
    assert!((9..=10).contains(&window.seconds()));
    window.finish();
    assert_eq!(window.result()["hints"], 1);
}

#[test]
fn a_clock_that_was_set_back_loses_no_time() {
    let machine = Machine::new();
    let mut window = machine.open(GAME);
    window.fill(1);
    machine.wait(10);
    let text = window.quit();
    machine.set_back(3600);
    let mut window = machine.open(&text);
    machine.wait(10);
    window.finish();
    assert_eq!(seconds(&window.result()), 20);
}

#[test]
fn in_a_collection_only_the_clock_of_the_puzzle_at_the_cursor_runs() {
    let machine = Machine::new();
    let puzzle = |seed| {
        let mut window = machine.open("");
        window.play(json!({ "move": "new", "difficulty": "easy", "seed": seed }));
        window.fill(1);
        machine.wait(1);
        window.quit()
    };
    let texts = [1, 2, 3].map(puzzle);
    let height = texts[0].lines().count() + 1;
    let mut window = machine.open(&texts.join("\n"));
    window.line = 2 * height + 4;
    assert_eq!(window.state()["puzzle"]["index"], 2);
    machine.wait(10);
    assert_eq!(window.seconds(), 11);
    window.line = 0;
    assert_eq!(window.state()["running"], false);
    assert_eq!(window.seconds(), 1);

    let position = json!({ "line": 0, "character": 0 });
    window.notify(
        "sudoku/visible",
        json!({ "uri": window.uri, "visible": true, "position": position }),
    );
    machine.wait(5);
    assert_eq!(window.seconds(), 6);
    window.line = 2 * height + 4;
    assert_eq!(window.seconds(), 11);
}
