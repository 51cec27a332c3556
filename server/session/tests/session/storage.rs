use std::fs;
use std::path::Path;

use rusqlite::Connection;
use serde_json::{Value, json};
use sudoku_game::History;
use sudoku_session::{Input, Storage};

use crate::GAME;
use crate::window::{Machine, Window, seconds};

fn warnings(window: &Window) -> Vec<String> {
    let messages = window.received("window/showMessage");
    messages.iter().map(|it| it["message"].as_str().unwrap().to_owned()).collect()
}

fn set_read_only(path: &Path, is_read_only: bool) {
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(is_read_only);
    fs::set_permissions(path, permissions).unwrap();
}

#[test]
fn keys_and_squiggles_never_wait_for_storage() {
    let machine = Machine::new();
    let server = machine.start(json!({ "experimental": { "sudoku": true } }));
    server.server.borrow_mut().held_tasks = Some(Vec::new());
    let mut window = server.open("file:///slow.sudoku", GAME);
    window.play(json!({ "move": "place", "cell": "r1c4", "digit": 4 }));
    window.reveal("r1c5");
    let published = window.received("textDocument/publishDiagnostics");
    assert_eq!(published.last().unwrap()["diagnostics"][0]["code"], "row-conflict");

    let state = window.ask("sudoku/state", json!({ "uri": window.uri }));
    assert_eq!(window.answer(&state), None);
    machine.wait(3);
    assert_eq!(window.answer(&state).unwrap().unwrap()["status"], "playing");
    window.release_storage();
    window.write("r1c4", "2");
    window.finish();
    assert_eq!(machine.stats()["games"][0]["help"], "1 hint, 1 mistake");
}

#[test]
fn a_win_under_another_programs_lock_is_stored_afterwards() {
    let machine = Machine::new();
    let mut window = machine.open(GAME);
    window.fill(48);
    let holder = Connection::open(machine.history_file()).unwrap();
    holder.execute_batch("BEGIN IMMEDIATE").unwrap();
    window.finish();
    assert_eq!(window.received("sudoku/finished").len(), 1);
    machine.wait(4);
    let warned = warnings(&window);
    assert!(warned.len() == 1 && warned[0].contains("locked"), "{warned:?}");
    drop(holder);
    machine.wait(1);
    assert_eq!(machine.stats()["gameCount"], 1);
    assert_eq!(window.result()["rank"], 1);
}

#[test]
fn help_that_is_stored_after_a_win_that_it_came_before_corrects_the_record() {
    let machine = Machine::new();
    let (mut slow, mut quick) = (machine.open(GAME), machine.open(GAME));
    slow.server.borrow_mut().held_tasks = Some(Vec::new());
    slow.reveal("r1c4");
    quick.finish();
    assert_eq!(machine.stats()["games"][0]["hints"], 0);
    slow.release_storage();
    assert_eq!(machine.stats()["games"][0]["hints"], 1);
    assert_eq!(machine.stats()["unfinished"], json!([]));
}

// Windows does not let an open file be deleted.
#[test]
#[cfg(unix)]
fn a_game_outlives_the_deletion_of_the_data_folder() {
    let machine = Machine::new();
    let mut window = machine.open(GAME);
    window.reveal("r1c4");
    machine.wait(30);
    fs::remove_dir_all(machine.history_file().parent().unwrap()).unwrap();
    window.finish();
    let record = machine.stats()["best"][0].take();
    assert_eq!(record["hints"], 1);
    assert_eq!(seconds(&record), 30);
    assert_eq!(warnings(&window), [""; 0]);
}

#[test]
fn a_history_that_is_writable_again_takes_the_wins() {
    let machine = Machine::new();
    machine.stats();
    set_read_only(&machine.history_file(), true);
    let mut window = machine.open(GAME);
    window.finish();
    assert_eq!(machine.stats()["gameCount"], 0);
    set_read_only(&machine.history_file(), false);
    window.make("new");
    window.finish();
    assert_eq!(machine.stats()["gameCount"], 2);
    let warned = warnings(&window);
    assert!(warned.len() == 1 && warned[0].contains("read-only"), "{warned:?}");
}

#[test]
fn an_unusable_history_gives_one_warning_and_is_left_alone() {
    type Damage = fn(&Path);
    let damages: [(&str, Damage); 4] = [
        ("corrupt", |path| fs::write(path, "not a database, whatever its name says").unwrap()),
        ("corrupt", |path| {
            let mut bytes = fs::read(path).unwrap();
            bytes[4096..].fill(0xee);
            fs::write(path, bytes).unwrap()
        }),
        ("newer", |path| {
            Connection::open(path).unwrap().pragma_update(None, "user_version", 99).unwrap()
        }),
        ("read-only", |path| set_read_only(path, true)),
    ];
    for (cause, damage) in damages {
        let machine = Machine::new();
        machine.stats();
        damage(&machine.history_file());
        let bytes = fs::read(machine.history_file()).unwrap();
        let mut window = machine.open(GAME);
        window.make("hint");
        window.fill(1);
        machine.wait(20);
        window.finish();
        assert_eq!(window.result()["hints"], 1);
        assert_eq!(window.unfinished(), [Value::Null; 0]);
        let warned = warnings(&window);
        assert!(warned.len() == 1 && warned[0].contains(cause), "{cause}: {warned:?}");
        window.quit();
        assert!(fs::read(machine.history_file()).unwrap() == bytes, "{cause}");
    }
}

#[test]
fn a_long_game_keeps_its_counts_while_its_log_is_thinned_in_memory() {
    let machine = Machine::new();
    let mut window = machine.open(GAME);
    window.reveal("r9c9");
    let keys = ["1", "2", "9", "."].map(|key| window.typing("r1c4", key));
    keys.iter().cycle().take(600).for_each(|key| window.apply(vec![key.clone()]));
    let mut other = machine.open(&window.text);
    other.write("r2c1", "2");
    other.undo();
    window.finish();
    assert_eq!(window.result()["help"], "1 hint, 3 mistakes");
    assert_eq!(machine.stats()["games"][0]["score"], window.result()["score"]);
}

#[test]
fn a_panic_in_a_storage_task_costs_one_answer() {
    struct Broken;
    impl Storage for Broken {
        fn history(&mut self) -> &mut dyn History {
            panic!("a fault in the host")
        }
        fn create_game_file(&mut self) -> Result<String, String> {
            panic!("a fault in the host")
        }
        fn is_game_file(&mut self, _: &str) -> bool {
            false
        }
    }
    let machine = Machine::new();
    let mut window = machine.open(GAME);
    window.server.borrow_mut().held_tasks = Some(Vec::new());
    let asked = window.ask("sudoku/createFile", json!({}));
    let tasks = window.server.borrow_mut().held_tasks.take().unwrap();
    tasks.into_iter().for_each(|task| window.feed(Input::Done(task.run(&mut Broken))));
    assert_eq!(window.answer(&asked), Some(Err(-32603)));
    window.finish();
    assert_eq!(machine.stats()["gameCount"], 1);
}
