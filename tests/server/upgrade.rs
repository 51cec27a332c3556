//! What the release that wrote history format 1 left in a data folder, in `format-1`.
//!
//! `history.db` was made by playing through that release, and `stats.json` is what its own
//! `stats --json` printed. Each `.sudoku` file is a text as the editor then had it.

use std::fs;
use std::path::Path;

use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::editor::{Editor, each};
use crate::history::{run, stats};

fn fixture(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/server/format-1").join(name))
        .unwrap()
}

fn text(name: &str) -> String {
    String::from_utf8(fixture(name)).unwrap()
}

fn old_folder() -> TempDir {
    let data = tempfile::tempdir().unwrap();
    fs::write(data.path().join("history.db"), fixture("history.db")).unwrap();
    data
}

fn old_stats() -> Value {
    serde_json::from_slice(&fixture("stats.json")).unwrap()
}

fn format_of(data: &TempDir) -> i32 {
    let db = Connection::open(data.path().join("history.db")).unwrap();
    db.pragma_query_value(None, "user_version", |row| row.get(0)).unwrap()
}

/// `new`, without the fields that `old` lacks.
fn in_old_fields(new: &Value, old: &Value) -> Value {
    match (new, old) {
        (Value::Array(new), Value::Array(old)) if new.len() == old.len() => {
            new.iter().zip(old).map(|(new, old)| in_old_fields(new, old)).collect()
        }
        (_, Value::Object(old)) => {
            old.iter().map(|(key, old)| (key.clone(), in_old_fields(&new[key], old))).collect()
        }
        _ => new.clone(),
    }
}

#[test]
fn every_win_and_unfinished_game_comes_through() {
    let (data, old) = (old_folder(), old_stats());
    assert_eq!(format_of(&data), 1);
    let new = stats(data.path());
    for list in ["player", "best", "games", "unfinished"] {
        assert_eq!(in_old_fields(&new[list], &old[list]), old[list], "{list}");
    }
    // The older release takes any higher number for a newer format, and leaves the file alone.
    assert_eq!(format_of(&data), 2);
    assert_eq!(stats(data.path()), new);
}

#[test]
fn an_unfinished_game_resumes_with_its_clock_help_and_right_to_rank() {
    let (data, old) = (old_folder(), old_stats());
    let mut games = old["unfinished"].as_array().unwrap().iter();
    let game = games.find(|game| game["title"] == "Half done").unwrap();
    let mut editor = Editor::sharing("", data.path());
    editor.play(json!({ "move": "restore", "id": game["id"] }));
    assert_eq!(editor.text, text("half-done.sudoku"));
    editor.finish();
    let result = editor.state()["result"].take();
    assert_eq!(result["help"], "2 hints, 1 mistake");
    assert_eq!(result["unranked"], Value::Null);
    assert!(result["elapsedMs"].as_u64() >= game["elapsedMs"].as_u64(), "{result}");
}

#[test]
fn a_won_game_shows_its_old_result() {
    let (data, old) = (old_folder(), old_stats());
    let result = Editor::sharing(&text("won.sudoku"), data.path()).state()["result"].take();
    let first = old["games"].as_array().unwrap().last().unwrap();
    for field in ["elapsedMs", "score", "hints", "mistakes"] {
        assert_eq!(result[field], first[field], "{field}");
    }
}

#[test]
fn an_old_challenge_code_opens_with_its_time() {
    let mut editor = Editor::open("");
    editor.play(json!({ "move": "challenge", "code": text("challenge.txt") }));
    let first = old_stats()["games"].as_array().unwrap().last().unwrap().clone();
    assert!(editor.text.contains(first["givens"].as_str().unwrap()));
    assert_eq!(editor.state()["beatMs"], first["elapsedMs"].as_u64().unwrap() / 1000 * 1000);
}

#[test]
fn an_upgrade_that_fails_half_way_leaves_format_1_whole() {
    let data = old_folder();
    let db = Connection::open(data.path().join("history.db")).unwrap();
    db.execute_batch("UPDATE grids SET cells_left = 'many'").unwrap();
    let mut editor = Editor::sharing("", data.path());
    editor.request("sudoku/stats", json!({}));
    assert_eq!(editor.received("window/showMessage").len(), 1);
    assert_eq!(format_of(&data), 1);

    db.execute_batch("UPDATE grids SET cells_left = 1").unwrap();
    assert_eq!(stats(data.path())["unfinished"][0]["title"], "Half done");
}

#[test]
fn an_exported_history_is_imported_whole_and_only_once() {
    let (old, new) = (old_folder(), tempfile::tempdir().unwrap());
    let file = old.path().join("exported.json");
    let file = file.to_str().unwrap();
    run(old.path(), &["history", "export", "--output", file]);
    let first = run(new.path(), &["history", "import", file]);
    assert_ne!(run(new.path(), &["history", "import", file]), first);
    let (old, new) = (stats(old.path()), stats(new.path()));
    for (list, field) in [("games", "/elapsedMs"), ("games", "/hints"), ("unfinished", "/left")] {
        let values = each(&old[list], field);
        assert!(!values.is_empty() && !values.contains(&Value::Null), "{list}{field}");
        assert_eq!(each(&new[list], field), values);
    }
}
