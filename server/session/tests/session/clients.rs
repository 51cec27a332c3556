//! What the protocol promises to clients other than our own plugins.

use serde_json::{Value, json};
use sudoku_session::{Input, Message};

use crate::window::{Machine, URI, Window};
use crate::{GAME, PUZZLE};

fn with_conflict() -> String {
    GAME.replace("| . . 3", "| 3 . 3")
}

fn open(capabilities: Value, text: &str) -> Window {
    Machine::new().start(capabilities).open(URI, text)
}

fn at_r2c1(window: &Window, method: &str) -> Value {
    let position = json!({ "line": 7, "character": 2 });
    let params = json!({
        "textDocument": { "uri": window.uri },
        "position": position,
        "range": { "start": position, "end": position },
        "context": { "diagnostics": [] },
    });
    window.request(&format!("textDocument/{method}"), params)
}

fn action(window: &Window, title: &str) -> Value {
    let actions = at_r2c1(window, "codeAction");
    actions.as_array().unwrap().iter().find(|it| it["title"] == title).unwrap().clone()
}

fn everything() -> Value {
    let literals = json!({ "codeActionLiteralSupport": { "codeActionKind": { "valueSet": [] } } });
    json!({
        "workspace": { "applyEdit": true },
        "textDocument": { "codeAction": literals, "publishDiagnostics": { "relatedInformation": true } },
    })
}

#[test]
fn a_client_without_action_literals_gets_commands_that_work() {
    let mut window = open(json!({ "workspace": { "applyEdit": true } }), &with_conflict());
    let actions = at_r2c1(&window, "codeAction");
    for action in actions.as_array().unwrap() {
        assert!(action["command"].is_string() && action.get("kind").is_none(), "{action}");
    }
    let fix = action(&window, "Erase the entry in r2c1");
    window.request("workspace/executeCommand", fix.clone());
    window.apply(window.edits_of(&window.received("workspace/applyEdit")[0]));
    assert_eq!(window.text, GAME);
    window.request("workspace/executeCommand", fix);
    assert_eq!(window.received("workspace/applyEdit"), [Value::Null; 0]);
}

#[test]
fn a_client_without_apply_edit_is_never_asked_and_gets_the_edit_in_the_answer() {
    let window = open(json!({}), GAME);
    let answer = window.request("workspace/executeCommand", action(&window, "Solve"));
    assert!(!window.edits_of(&answer).is_empty());
    assert_eq!(window.received("workspace/applyEdit"), [Value::Null; 0]);
    let warning = window.received("window/showMessage").remove(0);
    assert!(warning["message"].as_str().unwrap().contains("workspace.applyEdit"));
}

#[test]
fn a_command_waits_for_the_edit_of_the_one_before() {
    let mut window = open(everything(), GAME);
    let fill = action(&window, "Hint: fill a cell")["command"].take();
    let [first, second] = [(); 2].map(|()| window.ask("workspace/executeCommand", fill.clone()));
    assert!(window.answer(&first).is_some());
    assert_eq!(window.answer(&second), None);
    for _ in 0..2 {
        window.apply(window.edits_of(&window.received("workspace/applyEdit")[0]));
    }
    assert_eq!(window.state()["left"], PUZZLE.matches('.').count() - 2);
}

#[test]
fn related_information_goes_only_to_a_client_that_takes_it() {
    for (capabilities, expected) in [(json!({}), false), (everything(), true)] {
        let window = open(capabilities, &with_conflict());
        let published = window.received("textDocument/publishDiagnostics").remove(0);
        assert_eq!(published["diagnostics"][0].get("relatedInformation").is_some(), expected);
    }
}

#[test]
fn state_changed_goes_only_to_a_client_that_has_used_our_methods() {
    let mut window = open(json!({}), GAME);
    window.reload(&with_conflict());
    assert_eq!(window.received("sudoku/stateChanged"), [Value::Null; 0]);
    window.state();
    window.reload(GAME);
    assert_eq!(window.received("sudoku/stateChanged"), [json!({ "uri": URI })]);
}

#[test]
fn settings_that_hold_none_of_ours_change_none() {
    let window = open(json!({}), GAME);
    let configure = |settings| {
        window.notify("workspace/didChangeConfiguration", json!({ "settings": settings }))
    };
    configure(json!({ "sudoku": { "hover": false } }));
    for other in
        [json!({ "python": { "hover": true } }), json!({ "sudoku": {} }), json!({}), Value::Null]
    {
        configure(other);
        assert_eq!(at_r2c1(&window, "hover"), Value::Null);
    }
    configure(json!({ "sudoku": { "hover": true } }));
    assert!(at_r2c1(&window, "hover").is_object());
}

#[test]
fn a_uri_comes_back_exactly_as_it_was_sent() {
    for uri in
        ["file:///C%3A/a b/../ü.sudoku", "FILE://localhost/x.sudoku", "not a uri", "http://[bad"]
    {
        let window = Machine::new().start(everything()).open(uri, &with_conflict());
        let published = window.received("textDocument/publishDiagnostics").remove(0);
        assert_eq!(published["uri"], uri);
        assert_eq!(published["diagnostics"][0]["relatedInformation"][0]["location"]["uri"], uri);
        assert!(!window.edits_of(&action(&window, "Erase the entry in r2c1")).is_empty());
        assert_eq!(action(&window, "Solve")["command"]["arguments"][0]["uri"], uri);
        assert_eq!(at_r2c1(&window, "documentSymbol")[0]["location"]["uri"], uri);
    }
}

#[test]
fn cancelling_a_request_or_closing_its_document_stops_the_work() {
    // Left to run, this would search for a very long time.
    let endless = json!({ "uri": URI, "move": "new", "blanks": 64, "difficulty": "extreme" });
    let export = json!({ "uri": URI, "format": "pdf", "all": true });
    for (method, params) in [("sudoku/move", endless), ("sudoku/export", export)] {
        let window = open(json!({}), GAME);
        window.server.borrow_mut().held_jobs = Some(Vec::new());
        let [cancelled, closed] = [(); 2].map(|()| window.ask(method, params.clone()));
        window.notify("$/cancelRequest", json!({ "id": cancelled }));
        assert_eq!(window.answer(&cancelled), Some(Err(-32800)));
        window.notify("textDocument/didClose", json!({ "textDocument": { "uri": URI } }));
        assert_eq!(window.answer(&closed).unwrap().unwrap()["message"], "The document was closed");
        let jobs = window.server.borrow_mut().held_jobs.take().unwrap();
        for job in jobs {
            assert!(job.is_cancelled());
            window.feed(Input::Done(job.run()));
        }
        let is_reply = |message: &Message| matches!(message, Message::Reply { .. });
        assert!(!window.server.borrow().sent.iter().any(is_reply));
    }
}

#[test]
fn a_search_runs_out_of_time_after_a_minute() {
    let machine = Machine::new();
    let window = machine.open(GAME);
    window.server.borrow_mut().held_jobs = Some(Vec::new());
    let hint = window.ask("sudoku/move", json!({ "uri": URI, "move": "hint" }));
    machine.wait(59);
    assert_eq!(window.answer(&hint), None);
    machine.wait(2);
    let answer = window.answer(&hint).unwrap().unwrap();
    assert_eq!(answer["message"], "The search ran out of time after 60 seconds");
}

#[test]
fn a_hint_that_is_no_longer_on_show_is_not_applied() {
    let mut window = Machine::new().open(GAME);
    window.make("hint");
    let id = window.state()["hint"]["id"].take();
    window.play(json!({ "move": "hint", "stage": "explain", "shown": id }));
    assert_eq!(window.state()["hint"]["id"], id);
    window.fill(1);
    window.make("hint");
    let stale = window.call("move", json!({ "move": "hint", "stage": "apply", "shown": id }));
    assert_eq!(stale["ok"], false);
    assert_eq!(stale["edit"], Value::Null);
}

#[test]
fn a_paused_game_has_no_hover_and_no_highlights() {
    let mut window = Machine::new().open(&with_conflict());
    window.make("pause");
    assert_eq!(at_r2c1(&window, "hover"), Value::Null);
    assert_eq!(at_r2c1(&window, "documentHighlight"), Value::Null);
    window.make("resume");
    assert!(at_r2c1(&window, "documentHighlight").is_array());
}

#[test]
fn a_document_over_the_limit_is_checked_again_after_an_undo() {
    let window = open(everything(), &with_conflict());
    let at = |line: usize| json!({ "line": line, "character": 0 });
    let change = |version: i32, end: usize, text: &str| {
        let edit = json!({ "range": { "start": at(0), "end": at(end) }, "text": text });
        let document = json!({ "uri": window.uri, "version": version });
        let params = json!({ "textDocument": document, "contentChanges": [edit] });
        window.notify("textDocument/didChange", params);
        window.received("textDocument/publishDiagnostics").pop().unwrap()["diagnostics"].take()
    };
    assert_eq!(change(10, 0, &("#".repeat(48 << 20) + "\n")), json!([]));
    let warning = window.received("window/showMessage").pop().unwrap();
    assert!(warning["message"].as_str().unwrap().contains("limit of 48 MiB"), "{warning}");
    assert!(change(11, 1, "")[0]["code"].as_str().unwrap().ends_with("-conflict"));
}
