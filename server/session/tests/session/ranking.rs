use serde_json::{Value, json};

use crate::window::{Machine, Window, seconds};
use crate::{GAME, PUZZLE, SOLUTION};

const SHOWN: &str = "the computer showed the solution";
const REPLAYED: &str = "the puzzle was solved before";
const TIME_UNKNOWN: &str = "it was begun elsewhere, so its time is unknown";

fn challenge_code(window: &Window) -> Value {
    window.call("export", json!({ "format": "challenge" }))["text"].take()
}

fn time_to_beat(window: &Window) -> Value {
    let mut friend = Machine::new().open("");
    friend.play(json!({ "move": "challenge", "code": challenge_code(window) }));
    friend.state()["beatMs"].take()
}

#[test]
fn a_win_is_announced_once_with_its_rank_and_help() {
    let machine = Machine::new();
    let mut window = machine.open(GAME);
    window.write("r1c4", "1");
    window.undo();
    window.play(json!({ "move": "hint", "stage": "fill" }));
    window.undo();
    // Help that the editor never applies does not count.
    window.call("move", json!({ "move": "solve" }));
    window.play(json!({ "move": "place", "cell": "r1c4", "digit": 2 }));
    window.play(json!({ "move": "place", "cell": "r1c5", "digit": 3 }));
    machine.wait(60);
    window.finish();

    let finished = window.received("sudoku/finished");
    assert_eq!(finished.len(), 1);
    assert_eq!(finished[0]["message"], "Solved in 1:00! Score 666, rank 1 at easy");
    assert_eq!(finished[0]["askName"], true);
    assert_eq!(window.result()["unaided"], true);
    assert_eq!(time_to_beat(&window), 60_000);
    window.request("sudoku/setPlayer", json!({ "name": "Player one" }));
    let stats = machine.stats();
    assert_eq!(stats["best"][0]["givens"], PUZZLE);
    assert_eq!(stats["best"][0]["player"], "Player one");
    assert_eq!(stats["best"][0]["help"], "1 hint, 1 mistake");
    assert_eq!(stats["streak"], 1);
    assert_eq!(stats["dailyStreak"], 0);
    assert_eq!(stats["unfinished"], json!([]));
}

#[test]
fn solve_is_no_win_in_a_window_that_reloads_it_nor_after_a_redo() {
    let machine = Machine::new();
    let (mut first, mut second) = (machine.open(GAME), machine.open(GAME));
    first.fill(1);
    first.make("solve");
    let solved = first.text.clone();
    second.reload(&solved);
    assert_eq!(second.result()["unranked"], SHOWN);
    first.undo();
    first.reload(&solved);
    assert_eq!(machine.stats()["games"], json!([]));

    first.undo();
    assert_eq!(first.state()["running"], true);
    first.finish();
    assert_eq!(first.result()["unranked"], SHOWN);
    assert_eq!(machine.stats()["games"][0]["score"], Value::Null);
}

#[test]
fn a_reveal_counts_when_it_arrives_with_what_was_typed_next() {
    for (cell, typed) in [("r2c1", "7"), ("r1c4", ".")] {
        let machine = Machine::new();
        let mut window = machine.open(GAME);
        let mut edits =
            window.edits_of(&window.call("move", json!({ "move": "reveal", "cell": "r1c4" })));
        edits.push(window.typing(cell, typed));
        window.apply(edits);
        window.finish();
        assert_eq!(window.result()["hints"], 1, "{cell}");
    }
}

#[test]
fn undoing_a_reset_brings_back_the_clock_and_the_right_to_rank() {
    let machine = Machine::new();
    let mut window = machine.open(GAME);
    window.fill(5);
    machine.wait(20);
    window.make("reset");
    assert_eq!(window.state()["status"], "ready");
    assert_eq!(window.state()["unranked"], "the game was reset");
    assert_eq!(window.seconds(), 0);
    window.undo();
    assert_eq!(window.state()["running"], true);
    window.finish();
    let result = window.result();
    assert_eq!(seconds(&result), 20);
    assert_eq!(result["rank"], 1);

    window.make("reset");
    window.undo();
    assert_eq!(window.result(), result);
    assert_eq!(machine.stats()["gameCount"], 1);
}

#[test]
fn what_was_done_between_a_reset_and_its_undoing_still_counts() {
    let machine = Machine::new();
    let mut window = machine.open(GAME);
    window.fill(2);
    machine.wait(20);
    window.make("reset");
    window.reveal("r9c9");
    machine.wait(5);
    window.undo();
    window.undo();
    window.finish();
    assert_eq!(window.result()["hints"], 1);
    assert_eq!(seconds(&window.result()), 25);
    assert_eq!(window.result()["rank"], 1);
}

#[test]
fn a_reset_game_does_not_rank_unless_it_had_not_begun() {
    for (entries, unranked) in [(0, Value::Null), (2, json!("the game was reset"))] {
        let mut window = Machine::new().open(GAME);
        window.fill(entries);
        window.make("reset");
        window.finish();
        assert_eq!(window.result()["unranked"], unranked);
    }
}

#[test]
fn a_mistake_counts_once_across_new_resume_rewind_and_undo() {
    let machine = Machine::new();
    let mut window = machine.open(GAME);
    window.write("r1c4", "1");
    window.make("new");
    let mut window = machine.open(&window.quit());
    window.play(json!({ "move": "restore", "id": window.unfinished()[0]["id"] }));
    assert_eq!(window.make("rewind")["message"], "Rewound to before the first mistake");
    window.undo();
    window.write("r1c4", "2");
    window.finish();
    assert_eq!(window.result()["mistakes"], 1);
    assert_eq!(window.result()["hints"], 0);
}

#[test]
fn a_puzzle_that_was_won_comes_back_as_an_unranked_replay() {
    let machine = Machine::new();
    let mut window = machine.open("");
    let daily = json!({ "move": "new", "daily": true });
    window.play(daily.clone());
    window.fill(1);
    machine.wait(40);
    window.finish();
    let first_result = window.result();
    let challenge = json!({ "move": "challenge", "code": challenge_code(&window) });

    for again in [daily, challenge] {
        window.play(again);
        let state = window.state();
        assert_eq!(state["status"], "ready");
        assert_eq!(state["unranked"], REPLAYED);
        assert_eq!(seconds(&state), 0);
        window.fill(1);
        machine.wait(7);
        assert_eq!(window.state()["running"], true);
        window.finish();
        assert_eq!(window.result()["score"], Value::Null);
        assert_eq!(seconds(&window.result()), 7);
    }
    let stats = machine.stats();
    assert_eq!(stats["gameCount"], 3);
    assert_eq!(stats["best"][0]["score"], first_result["score"]);
    assert_eq!(stats["dailyStreak"], 1);
}

#[test]
fn undoing_the_start_of_a_replay_adds_no_win() {
    let machine = Machine::new();
    let mut window = machine.open(GAME);
    window.finish();
    let result = window.result();
    window.play(json!({ "move": "challenge", "code": challenge_code(&window) }));
    window.undo();
    assert_eq!(window.result(), result);
    let mut reopened = machine.open(&window.quit());
    reopened.write("r1c4", ".");
    reopened.finish();
    assert_eq!(reopened.result(), result);
    assert_eq!(machine.stats()["gameCount"], 1);
}

#[test]
fn a_part_filled_file_that_the_history_has_never_seen_does_not_rank() {
    let mut elsewhere = Machine::new().open(GAME);
    elsewhere.fill(1);
    let mut window = Machine::new().open(&elsewhere.text);
    assert_eq!(window.state()["unranked"], TIME_UNKNOWN);
    window.finish();
    assert_eq!(window.result()["unranked"], TIME_UNKNOWN);
    assert_eq!(time_to_beat(&window), Value::Null);
}

#[test]
fn entries_that_a_crash_kept_from_the_log_count_as_hints() {
    for (lost, unranked) in [(2, Value::Null), (4, json!(TIME_UNKNOWN))] {
        let machine = Machine::new();
        let mut window = machine.open(GAME);
        window.fill(3);
        window.server.borrow_mut().held_tasks = Some(Vec::new());
        window.fill(lost);
        let mut window = machine.open(&window.text);
        window.finish();
        assert_eq!(window.result()["unranked"], unranked);
        assert_eq!(window.result()["hints"], if unranked.is_null() { lost } else { 0 });
    }
}

#[test]
fn a_game_ranks_with_ten_hints_and_not_with_eleven() {
    for (hints, unranked) in [(10, Value::Null), (11, json!("it had too many hints"))] {
        let mut window = Machine::new().open(GAME);
        window.open_cells().iter().take(hints).for_each(|(cell, _)| window.reveal(cell));
        window.finish();
        assert_eq!(window.result()["unranked"], unranked);
    }
}

#[test]
fn a_solution_that_was_revealed_ranks_nowhere() {
    let reveal_all = |window: &mut Window| {
        (1..=9).for_each(|digit| _ = window.play(json!({ "move": "reveal", "digit": digit })));
    };
    let true_candidates = |window: &mut Window| {
        for name in ["editClues", "trueCandidates", "start", "clearNotes"] {
            window.make(name);
        }
        window.finish();
    };
    let watch = |window: &mut Window| {
        window.call("trace", json!({}));
        window.finish();
    };
    for cheat in [reveal_all, true_candidates, watch] {
        let machine = Machine::new();
        let mut window = machine.open(GAME);
        cheat(&mut window);
        assert_eq!(window.result()["score"], Value::Null);
        assert_eq!(window.result()["unaided"], false);
        assert_eq!(time_to_beat(&window), Value::Null);
        assert_eq!(machine.stats()["best"], json!([]));
    }
}

#[test]
fn true_candidates_of_fewer_clues_give_the_game_away_too() {
    let machine = Machine::new();
    let mut window = machine.open(&format!("mode: set\n{}", PUZZLE.replacen("465", "...", 1)));
    window.make("trueCandidates");
    for (cell, digit) in ["r1c1", "r1c2", "r1c3"].into_iter().zip(SOLUTION.chars()) {
        window.play(json!({ "move": "place", "cell": cell, "digit": digit.to_digit(10) }));
    }
    window.make("start");
    window.finish();
    assert_eq!(window.result()["unranked"], TIME_UNKNOWN);
}

#[test]
fn a_race_starts_from_the_players_position_and_costs_nothing() {
    let mut window = Machine::new().open(GAME);
    window.fill(40);
    let trace = window.call("trace", json!({ "race": true, "fromPosition": true }));
    assert_eq!(trace["frames"].as_array().unwrap().len(), window.open_cells().len());
    window.finish();
    assert_eq!(window.result()["rank"], 1);
}
