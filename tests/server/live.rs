//! Live play between real servers. Its rules are tested in the session.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::GAME;
use crate::editor::{Editor, URI, each, ordinary};
use crate::relay::Relay;

fn player(text: &str) -> Editor {
    Editor::with(text, ordinary(json!({ "experimental": { "sudoku": true } })))
}

/// Applies the server's edits, as an editor would, until the state has `expected` at `pointer`.
#[track_caller]
fn wait_until(editor: &mut Editor, pointer: &str, expected: Value) {
    let start = Instant::now();
    loop {
        let state = editor.state();
        if state.pointer(pointer) == Some(&expected) {
            return;
        }
        assert!(start.elapsed() < Duration::from_secs(60), "{}", state["room"]);
        for request in std::mem::take(&mut editor.unread) {
            if request["method"] == "workspace/applyEdit" {
                editor.apply(&request["params"]["edit"]["changes"][URI]);
                editor.reply(&request, json!({ "applied": true }));
            }
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn hosting_with_no_relay_set_starts_one_on_loopback() {
    let (mut host, mut guest) = (player(GAME), player(""));
    let hosted = host.call("host", json!({ "mode": "race" }));
    assert!(hosted["link"].as_str().unwrap().starts_with("http://127.0.0.1:"), "{hosted}");
    assert!(hosted["message"].as_str().unwrap().contains("this computer"), "{hosted}");
    guest.play(json!({ "move": "join", "link": hosted["link"] }));
    assert_eq!(each(&guest.state()["cells"], "/value"), each(&host.state()["cells"], "/value"));
    wait_until(&mut host, "/room/players/1/here", json!(true));
}

#[test]
fn players_restore_a_room_after_its_relay_restarts_with_the_moves_made_meanwhile() {
    let relay = Relay::start("0", &[]);
    let (mut host, mut guest) = (player(GAME), player(""));
    let hosted = host.call("host", json!({ "mode": "together", "relay": relay.address }));
    guest.play(json!({ "move": "join", "link": hosted["link"] }));
    guest.place("r1c4", 2);
    wait_until(&mut host, "/cells/3/value", json!(2));

    let port = relay.port();
    drop(relay);
    for (editor, cell, digit) in [(&mut host, "r1c5", 3), (&mut guest, "r1c6", 1)] {
        wait_until(editor, "/room/connection", json!("offline"));
        editor.place(cell, digit);
    }
    let _relay = Relay::start(&port, &[]);
    wait_until(&mut host, "/cells/5/value", json!(1));
    wait_until(&mut guest, "/cells/4/value", json!(3));
}

#[test]
fn a_relay_that_cannot_be_used_is_named_with_the_cause() {
    let relay = Relay::start("0", &[]);
    let mut editor = player(GAME);
    let link = format!("{}/#room={}", relay.address, "0".repeat(32));
    let joined = editor.call("move", json!({ "move": "join", "link": link }));
    assert!(joined["message"].as_str().unwrap().contains("wrong or has expired"), "{joined}");

    let without_tls = relay.address.replace("http", "https");
    let hosted = editor.call("host", json!({ "mode": "race", "relay": without_tls }));
    assert_eq!(hosted["ok"], false);
    assert!(hosted["message"].as_str().unwrap().contains(&relay.port()), "{hosted}");
    assert_eq!(editor.state()["room"], Value::Null);
}
