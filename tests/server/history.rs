//! The history through real processes. Its rules are tested in the session, which is told the time.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::Barrier;
use std::time::{Duration, Instant};

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::editor::{Editor, each};
use crate::{BINARY, GAME};

pub(crate) fn run(data: &Path, args: &[&str]) -> String {
    let output = Command::new(BINARY).args(args).env("SUDOKU_LSP_DATA", data).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

pub(crate) fn stats(data: &Path) -> Value {
    serde_json::from_str(&run(data, &["stats", "--json"])).unwrap()
}

/// Asks nothing of any server, so only one's own timer can bring this about.
fn wait_for_stats(data: &Path, test: impl Fn(&Value) -> bool) {
    let start = Instant::now();
    while !test(&stats(data)) {
        assert!(start.elapsed() < Duration::from_secs(60), "{}", stats(data));
        std::thread::sleep(Duration::from_millis(100));
    }
}

fn quit(mut editor: Editor) {
    editor.request("shutdown", Value::Null);
    editor.notify("exit", Value::Null);
    assert_eq!(editor.exit_status(), Some(0));
}

#[cfg(unix)]
fn signal(editor: &Editor, name: &str) {
    let kill = format!("kill -s {name} {}", editor.pid());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

#[test]
fn a_killed_server_keeps_its_clock_help_and_mistakes() {
    let data = tempfile::tempdir().unwrap();
    let mut editor = Editor::sharing(GAME, data.path());
    editor.place("r1c4", 1);
    editor.play(json!({ "move": "reveal", "cell": "r1c4" }));
    wait_for_stats(data.path(), |stats| stats["unfinished"][0]["elapsedMs"].as_u64() > Some(1500));
    let text = editor.text.clone();
    drop(editor);

    let mut editor = Editor::sharing(&text, data.path());
    assert!(editor.state()["elapsedMs"].as_u64() >= Some(1500));
    editor.finish();
    let result = editor.state()["result"].take();
    assert_eq!(result["help"], "1 hint, 1 mistake");
    drop(editor);
    assert_eq!(each(&stats(data.path())["games"], "/score"), [result["score"].clone()]);
    let tables = run(data.path(), &["stats"]);
    assert!(
        tables.contains("Streak: 1 day\n") && tables.contains("(1 hint, 1 mistake)"),
        "{tables}"
    );
}

#[test]
#[cfg(unix)]
fn a_reveal_just_before_sigterm_still_counts() {
    let data = tempfile::tempdir().unwrap();
    let mut editor = Editor::sharing(GAME, data.path());
    editor.play(json!({ "move": "reveal", "cell": "r1c4" }));
    signal(&editor, "TERM");
    assert_eq!(editor.exit_status(), Some(143));
    let mut editor = Editor::sharing(GAME, data.path());
    editor.finish();
    assert_eq!(editor.state()["result"]["hints"], 1);
}

#[test]
#[cfg(unix)]
fn the_time_for_which_a_server_was_stopped_is_not_play() {
    let mut editor = Editor::open(GAME);
    let start = Instant::now();
    editor.place("r1c4", 2);
    assert_eq!(editor.state()["running"], true);
    signal(&editor, "STOP");
    std::thread::sleep(Duration::from_secs(6));
    signal(&editor, "CONT");
    let played = Duration::from_millis(editor.state()["elapsedMs"].as_u64().unwrap());
    assert!(played + Duration::from_secs(5) < start.elapsed(), "{played:?}");
}

#[test]
fn a_copy_of_the_one_file_holds_the_win_though_another_server_runs_on() {
    let [data, copy] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let mut other = Editor::sharing("", data.path());
    other.request("sudoku/stats", json!({}));
    let mut editor = Editor::sharing(GAME, data.path());
    editor.finish();
    quit(editor);
    fs::copy(data.path().join("history.db"), copy.path().join("history.db")).unwrap();
    assert_eq!(stats(copy.path())["gameCount"], 1);
}

#[test]
fn a_server_that_is_told_to_exit_under_a_lock_stays_to_store_its_win() {
    let data = tempfile::tempdir().unwrap();
    let mut editor = Editor::sharing(GAME, data.path());
    editor.state();
    let holder = Connection::open(data.path().join("history.db")).unwrap();
    holder.execute_batch("BEGIN IMMEDIATE").unwrap();
    editor.finish();
    assert_eq!(editor.wait_for("sudoku/finished")["params"]["solved"], true);
    editor.request("shutdown", Value::Null);
    editor.notify("exit", Value::Null);
    std::thread::sleep(Duration::from_secs(1));
    drop(holder);
    assert_eq!(editor.exit_status(), Some(0));
    assert_eq!(stats(data.path())["gameCount"], 1);
}

#[test]
fn eight_servers_on_one_puzzle_make_one_win_with_all_their_help() {
    let data = tempfile::tempdir().unwrap();
    let all_have_played = Barrier::new(8);
    std::thread::scope(|scope| {
        for cell in ["r1c4", "r1c5", "r1c6", "r1c7", "r1c9", "r2c1", "r2c2", "r2c5"] {
            let (data, all_have_played) = (data.path(), &all_have_played);
            scope.spawn(move || {
                let mut editor = Editor::sharing(GAME, data);
                editor.play(json!({ "move": "reveal", "cell": cell }));
                editor.state();
                all_have_played.wait();
                editor.finish();
                quit(editor);
            });
        }
    });
    let stats = stats(data.path());
    assert_eq!(each(&stats["games"], "/hints"), [8]);
    assert_eq!(stats["best"], stats["games"]);
    assert_eq!(stats["unfinished"], json!([]));
}

/// As root, the command runs as another user, since root may write anywhere.
#[test]
#[cfg(unix)]
fn stats_prints_from_a_read_only_folder() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    let data = tempfile::tempdir().unwrap();
    let mut editor = Editor::sharing(GAME, data.path());
    editor.finish();
    quit(editor);
    let binary = data.path().join("sudoku-lsp");
    assert!(Command::new("cp").arg(BINARY).arg(&binary).status().unwrap().success());
    let set_mode =
        |mode| fs::set_permissions(data.path(), fs::Permissions::from_mode(mode)).unwrap();
    set_mode(0o555);
    let mut command = Command::new(binary);
    if data.path().metadata().unwrap().uid() == 0 {
        command.uid(65534);
    }
    let output = command.arg("stats").env("SUDOKU_LSP_DATA", data.path()).output().unwrap();
    set_mode(0o700);
    assert!(String::from_utf8_lossy(&output.stdout).contains("Best times"), "{output:?}");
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
