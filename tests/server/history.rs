use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::editor::{Editor, each};
use crate::{BINARY, GAME};

fn run(data: &Path, args: &[&str]) -> String {
    String::from_utf8(
        Command::new(BINARY).args(args).env("SUDOKU_LSP_DATA", data).output().unwrap().stdout,
    )
    .unwrap()
}

fn stats(data: &Path) -> Value {
    serde_json::from_str(&run(data, &["stats", "--json"])).unwrap()
}

#[test]
fn a_killed_server_keeps_its_clock_help_and_mistakes() {
    let data = tempfile::tempdir().unwrap();
    let mut editor = Editor::sharing(GAME, data.path());
    editor.place("r1c4", 1);
    editor.play(json!({ "move": "reveal", "cell": "r1c4" }));
    // Nothing is asked of the server here, so only its own timer can have saved this much.
    while stats(data.path())["unfinished"][0]["elapsedMs"].as_u64() < Some(1500) {
        std::thread::sleep(Duration::from_millis(200));
        assert!(editor.state()["elapsedMs"].as_u64() < Some(60_000), "the clock is never saved");
    }
    let text = editor.text.clone();
    drop(editor);

    let mut editor = Editor::sharing(&text, data.path());
    assert!(editor.state()["elapsedMs"].as_u64() >= Some(1500));
    editor.finish();
    let result = editor.state()["result"].take();
    assert_eq!([&result["hints"], &result["mistakes"]], [1, 1]);
    drop(editor);
    assert_eq!(each(&stats(data.path())["games"], "/score"), [result["score"].clone()]);
    assert!(run(data.path(), &["stats"]).contains("Streak: 1 day\n"));

    let mut editor = Editor::sharing(GAME, data.path());
    editor.finish();
    assert_eq!(editor.state()["result"]["unranked"], "the puzzle was solved before");
}

#[test]
fn a_replaced_grid_comes_back_whole() {
    for text in [
        GAME.replace("| . . 3", "| 7 [28]{2} 3"),
        "# Half typed\nmode: set\n1 2 3 . . . . . .\n4 5\n".to_owned(),
    ] {
        let mut editor = Editor::open(&text);
        editor.play(json!({ "move": "new" }));
        let id = editor.request("sudoku/stats", json!({}))["unfinished"][0]["id"].take();
        editor.play(json!({ "move": "restore", "id": id }));
        assert_eq!(editor.text.replace("\n\n", "\n"), text.replace("\n\n", "\n"));
    }
}

#[test]
fn eight_servers_write_at_once() {
    let data = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for seed in 0..8 {
            let data = data.path();
            scope.spawn(move || {
                let mut editor = Editor::sharing("", data);
                for game in 0..5 {
                    editor.play(json!({ "move": "new", "blanks": 2, "seed": seed * 5 + game }));
                    for cell in editor.state()["cells"]
                        .as_array()
                        .unwrap()
                        .iter()
                        .filter(|cell| cell["value"].is_null())
                    {
                        editor.play(json!({ "move": "reveal", "cell": cell["name"] }));
                    }
                }
                assert_eq!(editor.received("window/showMessage"), [Value::Null; 0]);
            });
        }
    });
    assert_eq!(stats(data.path())["games"].as_array().unwrap().len(), 40);
}

#[test]
fn an_unusable_database_gives_one_warning_and_is_left_alone() {
    type Damage = fn(&Path);
    let damages: [(&str, Damage); 5] = [
        ("corrupt", |path| fs::write(path, "not a database, whatever its name says").unwrap()),
        ("corrupt", |path| {
            let mut bytes = fs::read(path).unwrap();
            bytes[4096..].fill(0xee);
            fs::write(path, bytes).unwrap()
        }),
        ("newer", |path| {
            Connection::open(path).unwrap().pragma_update(None, "user_version", 99).unwrap()
        }),
        ("read-only", |path| {
            let mut permissions = path.metadata().unwrap().permissions();
            permissions.set_readonly(true);
            fs::set_permissions(path, permissions).unwrap()
        }),
        ("locked", |_| {}),
    ];
    for (cause, damage) in damages {
        let data = tempfile::tempdir().unwrap();
        let path = data.path().join("history.db");
        drop(sudoku_game::History::open(&path, true).unwrap());
        damage(&path);
        let bytes = fs::read(&path).unwrap();
        let holder = (cause == "locked").then(|| Connection::open(&path).unwrap());
        holder.iter().for_each(|db| db.execute_batch("BEGIN EXCLUSIVE").unwrap());
        let mut editor = Editor::sharing(GAME, data.path());
        editor.play(json!({ "move": "hint" }));
        editor.finish();
        assert_eq!(editor.state()["status"], "solved");
        let warnings = editor.received("window/showMessage");
        assert!(
            warnings.len() == 1 && warnings[0]["message"].as_str().unwrap().contains(cause),
            "{cause}: {warnings:?}"
        );
        assert!(fs::read(&path).unwrap() == bytes, "{cause}");
    }
}

#[test]
fn a_game_without_a_file_gets_one_that_saves_itself() {
    let mut editor = Editor::open("");
    let [first, second] =
        [(); 2].map(|()| editor.request("sudoku/createFile", json!({}))["uri"].take());
    assert_ne!(first, second);
    editor.notify("textDocument/didOpen", json!({ "textDocument": { "uri": first, "languageId": "sudoku", "version": 0, "text": "" } }));
    assert_eq!(
        [
            editor.request("sudoku/state", json!({ "uri": first }))["autosave"].take(),
            editor.state()["autosave"].take()
        ],
        [true, false]
    );
}
