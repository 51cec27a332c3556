//! The browser's history beside SQLite's, and carrying one into the other.

use serde_json::{Value, json};
use sudoku_wasm::MemoryHistory;

use crate::GAME;
use crate::window::{Machine, URI, Window};

fn start(memory: Option<MemoryHistory>) -> Window {
    let window = Machine::new().start(json!({ "experimental": { "sudoku": true } }));
    window.server.borrow_mut().storage.memory = memory;
    window.open(URI, GAME)
}

/// Wins of several kinds, unfinished games and drills.
fn play(window: &mut Window) {
    for (seed, seconds) in [(1, 50), (2, 20), (3, 80), (1, 5), (4, 30), (5, 10), (6, 40)] {
        window.fill(2);
        window.play(json!({ "move": "new", "difficulty": "easy", "seed": seed }));
        window.fill(1);
        window.machine.wait(seconds);
        if seed == 3 {
            window.request("sudoku/setPlayer", json!({ "name": "First" }));
            window.make("hint");
        }
        window.finish();
    }
    window.play(json!({ "move": "new", "daily": true, "difficulty": "easy" }));
    window.finish();
    window.play(json!({ "move": "new", "size": "4", "seed": 1 }));
    window.play(json!({ "move": "reveal", "digit": 1 }));
    window.make("blank");
    window.request("sudoku/setPlayer", json!({ "name": "Second" }));
    let drill = window.request("sudoku/drill", json!({ "technique": "full-house", "seed": 1 }));
    window.request("sudoku/answerDrill", json!({ "code": drill["code"], "giveUp": true }));
}

/// All that a player can see of the history. Ids are each store's own.
fn sights(window: &Window) -> Value {
    let mut stats = window.request("sudoku/stats", json!({}));
    for list in ["best", "games", "unfinished"] {
        stats[list].as_array_mut().unwrap().iter_mut().for_each(|it| it["id"] = Value::Null);
    }
    let others = ["course", "profile", "review"]
        .map(|it| window.request(&format!("sudoku/{it}"), json!({})));
    json!({ "stats": stats, "others": others })
}

fn export(window: &Window) -> Value {
    json!({ "text": window.request("sudoku/exportHistory", json!({}))["text"] })
}

#[test]
fn the_history_in_memory_agrees_with_sqlite_and_comes_back_from_its_rows() {
    let [mut native, mut browser] = [start(None), start(Some(MemoryHistory::default()))];
    play(&mut native);
    play(&mut browser);
    let expected = sights(&native);
    let counts =
        ["gameCount", "unfinishedCount", "streak", "dailyStreak"].map(|it| &expected["stats"][it]);
    assert_eq!(counts, [8, 2, 1, 1]);
    assert_eq!(sights(&browser), expected);

    let mut reloaded = MemoryHistory::default();
    for (key, row) in browser.server.borrow_mut().storage.memory.as_mut().unwrap().take_changes() {
        reloaded.load(&key, row.as_deref()).unwrap();
    }
    assert_eq!(sights(&start(Some(reloaded))), expected);
}

#[test]
fn an_export_goes_into_either_store_and_a_second_import_adds_nothing() {
    let mut source = start(None);
    source.request("sudoku/setPlayer", json!({ "name": "Only" }));
    source.fill(3);
    source.play(json!({ "move": "new", "difficulty": "easy", "seed": 1 }));
    source.finish();
    let (file, expected) = (export(&source), sights(&source));
    for memory in [None, Some(MemoryHistory::default())] {
        let target = start(memory);
        let import = || target.request("sudoku/importHistory", file.clone())["message"].take();
        assert_eq!(import(), "Added the games of 2 puzzles, and 0 drills");
        assert_eq!(sights(&target), expected);
        target.request("sudoku/discard", json!({ "id": target.unfinished()[0]["id"] }));
        assert_eq!(import(), "The history has all of that already");
        assert_eq!(target.unfinished().len(), 0);
        assert_eq!(source.request("sudoku/importHistory", export(&target))["message"], import());
    }
}

#[test]
fn a_bad_export_is_refused_whole_with_its_cause() {
    let mut source = start(None);
    source.finish();
    let text = export(&source)["text"].as_str().unwrap().to_owned();
    let bad = [
        (GAME.to_owned(), "is not an exported history"),
        (text[..text.len() / 2].to_owned(), "line 1 column"),
        (text.replace(r#""sudokuHistory":1"#, r#""sudokuHistory":2"#), "needs a newer"),
        (text.replace("[[3,2,", "[[15,2,"), "puzzle 1 holds what no game"),
        (text.replace("2026-01-31", r"\u001b[2J"), "puzzle 1 holds what no game"),
    ];
    let target = start(None);
    for (text, cause) in bad {
        let answer = target.request("sudoku/importHistory", json!({ "text": text }));
        assert!(
            answer["ok"] == false && answer["message"].as_str().unwrap().contains(cause),
            "{answer}"
        );
    }
    assert_eq!(sights(&target)["stats"]["gameCount"], 0);
}
