use rusqlite::Connection;
use serde_json::{Value, json};

use crate::window::{Machine, seconds};
use crate::{GAME, PUZZLE};

/// Adds ranked wins, one on each of the days that the query `days` lists.
fn add_wins(machine: &Machine, days: &str) {
    let sql = format!(
        "INSERT OR IGNORE INTO puzzles (identity) VALUES ('{PUZZLE}');
         INSERT INTO wins (puzzle, difficulty, elapsed_ms, hints, mistakes, score, date)
         SELECT puzzles.id, 'hard', 60000, 0, 0, 100, column1 FROM puzzles, ({days})"
    );
    Connection::open(machine.history_file()).unwrap().execute_batch(&sql).unwrap();
}

#[test]
fn wins_rank_by_score_within_their_level() {
    let machine = Machine::new();
    let win = |seed: u64, played: u64| {
        let mut window = machine.open("");
        window.play(json!({ "move": "new", "difficulty": "easy", "blanks": 40, "seed": seed }));
        window.fill(1);
        machine.wait(played);
        window.finish();
        window.result()["rank"].take()
    };
    assert_eq!([win(1, 20), win(2, 30), win(3, 10)], [1, 2, 1]);
    let best = machine.stats()["best"].take();
    assert_eq!(best.as_array().unwrap().iter().map(seconds).collect::<Vec<_>>(), [10, 20, 30]);
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let machine = Machine::new();
    machine.stats();
    add_wins(&machine, "VALUES ('2026-01-27'), ('2026-01-29')");
    assert_eq!(machine.stats()["streak"], 0);
    add_wins(&machine, "VALUES ('2026-01-30'), ('2026-01-30')");
    assert_eq!(machine.stats()["streak"], 2);
    add_wins(&machine, "VALUES ('2026-01-31')");
    assert_eq!(machine.stats()["streak"], 3);
    assert_eq!(machine.stats()["dailyStreak"], 0);
}

#[test]
fn fifty_thousand_games_come_a_page_at_a_time() {
    let machine = Machine::new();
    machine.stats();
    add_wins(
        &machine,
        "WITH RECURSIVE ago (days) AS (SELECT 49999 UNION ALL SELECT days - 1 FROM ago WHERE days)
         SELECT date('2026-01-31', -days || ' days') AS column1 FROM ago",
    );
    let window = machine.open("");
    let dates = |params: Value| -> Vec<Value> {
        let stats = window.request("sudoku/stats", params);
        assert_eq!(stats["gameCount"], 50_000);
        stats["games"].as_array().unwrap().iter().map(|game| game["date"].clone()).collect()
    };
    assert_eq!(dates(json!({})).len(), 1000);
    assert_eq!(dates(json!({ "limit": 50_000 })).len(), 1000);
    assert_eq!(dates(json!({ "limit": 2, "offset": 1 })), ["2026-01-30", "2026-01-29"]);
}

#[test]
fn a_name_stays_text_and_goes_on_the_wins_that_have_none() {
    let machine = Machine::new();
    let mut window = machine.open(GAME);
    window.finish();
    let name = "O'Name\"); DROP TABLE wins; --";
    window.request("sudoku/setPlayer", json!({ "name": name }));
    assert_eq!(machine.stats()["best"][0]["player"], name);
}
