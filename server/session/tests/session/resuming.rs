use serde_json::{Value, json};

use crate::window::{Machine, Window, seconds};
use crate::{GAME, PUZZLE};

const BLANKS: usize = 49;

/// How many cells each unfinished game has left, newest first.
fn cells_left(window: &Window) -> Vec<usize> {
    window.unfinished().iter().map(|game| game["left"].as_u64().unwrap() as usize).collect()
}

fn resume(window: &mut Window, index: usize) {
    window.play(json!({ "move": "restore", "id": window.unfinished()[index]["id"] }));
}

fn plain_grid() -> String {
    GAME.lines().skip(5).flat_map(|line| [line, "\n"]).collect()
}

#[test]
fn looking_at_an_older_save_destroys_nothing() {
    let machine = Machine::new();
    let mut window = machine.open(GAME);
    window.fill(2);
    let older = window.text.clone();
    window.fill(8);
    let diff = window.open("git:/game.sudoku?%7B%22ref%22%3A%22~%22%7D", &older);
    diff.state();
    machine.wait(5);
    assert_eq!(cells_left(&window), [BLANKS - 10]);
    let further = window.quit();

    let mut window = machine.open(&older);
    machine.wait(5);
    window.make("new");
    assert_eq!(cells_left(&window), [BLANKS - 10]);
    resume(&mut window, 0);
    assert_eq!(window.text, further);
}

#[test]
fn playing_on_in_an_older_save_keeps_the_further_game_until_it_is_overtaken() {
    let machine = Machine::new();
    let mut window = machine.open(GAME);
    window.fill(2);
    let older = window.text.clone();
    window.fill(8);
    window.reload(&older);
    window.write("r9c9", "6");
    assert_eq!(cells_left(&window), [BLANKS - 3, BLANKS - 10]);
    window.fill(8);
    assert_eq!(cells_left(&window), [BLANKS - 11]);
}

#[test]
fn a_plain_grid_keeps_its_first_givens() {
    for slip in ["2", "1"] {
        let machine = Machine::new();
        let mut window = machine.open(&plain_grid());
        window.write("r1c4", slip);
        window.write("r2c1", "7");
        machine.wait(6);
        let mut window = machine.open(&window.quit());
        assert!(!window.text.contains("givens"));
        window.write("r1c4", "2");
        window.finish();
        let stats = machine.stats();
        assert_eq!(stats["gameCount"], 1);
        assert_eq!(stats["best"][0]["givens"], PUZZLE);
        assert_eq!(seconds(&stats["best"][0]), 6);
        assert_eq!(stats["unfinished"], json!([]));
    }
}

#[test]
fn a_plain_grid_keeps_them_through_new_and_undo_or_resume() {
    let machine = Machine::new();
    let mut window = machine.open(&plain_grid());
    window.fill(3);
    let text = window.text.clone();
    window.make("new");
    window.undo();
    assert_eq!(window.state()["progress"], 3.0 / BLANKS as f64);
    window.make("new");
    let mut window = machine.open(&window.quit());
    resume(&mut window, 0);
    assert_eq!(window.text, text);
    window.finish();
    assert_eq!(machine.stats()["best"][0]["givens"], PUZZLE);
}

#[test]
fn a_plain_puzzle_with_more_clues_is_another_puzzle() {
    let machine = Machine::new();
    let mut window = machine.open(&plain_grid());
    window.write("r9c9", "6");
    let other = machine.open(&plain_grid().replace("| . . 3", "| 7 8 3"));
    assert_eq!(other.state()["status"], "ready");
}

#[test]
fn after_solve_or_watch_the_game_resumes_from_before_the_solution() {
    for is_watched in [false, true] {
        let mut window = Machine::new().open(GAME);
        window.fill(4);
        let before = window.text.clone();
        if is_watched {
            window.call("trace", json!({}));
        }
        window.make("solve");
        window.make("new");
        assert_eq!(cells_left(&window), [BLANKS - 4]);
        resume(&mut window, 0);
        assert_eq!(window.text, before);
    }
}

#[test]
fn the_daily_puzzle_resumes() {
    let machine = Machine::new();
    let mut window = machine.open("");
    let daily = json!({ "move": "new", "daily": true });
    window.play(daily.clone());
    window.fill(3);
    machine.wait(9);
    let text = window.text.clone();
    window.play(daily.clone());
    assert_eq!(window.text, text);
    window.make("new");
    window.play(daily.clone());
    assert_eq!(window.text, text);

    window.quit();
    let mut elsewhere = machine.open("");
    elsewhere.play(daily);
    assert_eq!(elsewhere.text, text);
    assert_eq!(elsewhere.seconds(), 9);
}

#[test]
fn a_replaced_text_comes_back_as_it_was() {
    for text in [
        GAME.replace("| . . 3", "| 7 [28]{2} 3"),
        "# Half typed\nmode: set\n1 2 3 . . . . . .\n4 5\n".to_owned(),
    ] {
        let mut window = Machine::new().open(&text);
        window.make("new");
        resume(&mut window, 0);
        assert_eq!(window.text, text);
    }
}

#[test]
fn no_untouched_game_and_no_stale_copy_is_listed() {
    let mut window = Machine::new().open(GAME);
    window.play(json!({ "move": "new", "technique": "x-wing", "seed": 1 }));
    (0..3).for_each(|_| _ = window.make("new"));
    assert_eq!(window.unfinished(), [Value::Null; 0]);

    window.reload(GAME);
    window.fill(2);
    let id = window.unfinished()[0]["id"].take();
    window.make("new");
    window.undo();
    window.write("r9c9", "[16]");
    window.fill(1);
    window.undo();
    assert_eq!(cells_left(&window), [BLANKS - 2]);
    assert_eq!(window.unfinished()[0]["id"], id);
    window.make("reset");
    assert_eq!(window.unfinished(), [Value::Null; 0]);
}

#[test]
fn an_unfinished_game_can_be_removed_and_its_help_is_not_forgotten() {
    let mut window = Machine::new().open(GAME);
    window.reveal("r1c4");
    window.make("new");
    let id = window.unfinished()[0]["id"].take();
    window.request("sudoku/discard", json!({ "id": id }));
    assert_eq!(window.unfinished(), [Value::Null; 0]);
    let refusal = window.call("move", json!({ "move": "restore", "id": id }));
    assert_eq!(refusal["message"], "That game is no longer in the history");
    window.reload(GAME);
    window.finish();
    assert_eq!(window.result()["hints"], 1);
}
