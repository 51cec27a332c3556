use serde_json::{Value, json};
use sudoku_test_client::Client;

use crate::editor::{Editor, URI, each, ordinary, range};
use crate::{BINARY, GAME, PUZZLE};

/// A move that searches for a long time.
fn slow_move() -> Value {
    json!({ "uri": URI, "move": "new", "blanks": 64, "difficulty": "extreme", "seed": 1 })
}

#[test]
fn malformed_frames_get_errors_and_serving_goes_on() {
    let mut editor = Editor::open(GAME);
    for body in ["{", "", "[]", "7", &"[".repeat(100_000)] {
        editor.write_body(body.as_bytes());
        let code = editor.wait(|message| message.get("error").is_some())["error"]["code"].take();
        assert!(code == -32700 || code == -32600, "{code}");
    }
    editor.write_body(br#"{"id": 900, "method": 3}"#);
    assert_eq!(editor.response(900)["error"]["code"], -32600);
    editor.write_raw(b"junk\r\n\r\nContent-Length: many\r\n\r\nContent-Type: x\r\n\r\n{}");
    editor.write_body(br#"{"jsonrpc": "2.0", "id": 901, "result": null}"#);
    for method in ["no/such", "$/nothing"] {
        let id = editor.ask(method, json!({}));
        assert_eq!(editor.response(id)["error"]["code"], -32601);
    }
    assert_eq!(editor.request("sudoku/stats", Value::Null)["streak"], 0);
    assert_eq!(editor.state()["status"], "ready");
}

#[test]
fn an_edit_with_a_broken_character_still_lands() {
    let mut editor = Editor::open(GAME);
    for (version, broken) in [(2, &br"\ud83d"[..]), (3, b"\xff")] {
        let change = json!({ "range": range(0, 0, 0), "text": "# @\n" });
        let params = json!({ "textDocument": { "uri": URI, "version": version }, "contentChanges": [change] });
        let body =
            json!({ "jsonrpc": "2.0", "method": "textDocument/didChange", "params": params })
                .to_string();
        let (before, after) = body.split_once('@').unwrap();
        editor.write_body(&[before.as_bytes(), broken, after.as_bytes()].concat());
    }
    assert_eq!(editor.state()["cells"][0]["range"], range(8, 2, 3));
}

#[test]
fn wild_positions_stale_versions_and_unknown_documents_do_no_harm() {
    let mut editor = Editor::open(&format!("# 😀\n{GAME}"));
    for (line, character) in [(0, 3), (7, u32::MAX), (u32::MAX, u32::MAX)] {
        for method in
            ["hover", "completion", "documentHighlight", "codeAction", "semanticTokens/range"]
        {
            editor.at(method, line, character);
        }
    }
    editor.change(json!([{ "range": range(0, 3, 3), "text": "x" }, { "range": range(9999, 5, 2), "text": "# end" }]));
    editor.notify(
        "textDocument/didChange",
        json!({ "textDocument": { "uri": URI, "version": 1 }, "contentChanges": [{ "text": "" }] }),
    );
    assert_eq!(
        [editor.state()["status"].take(), editor.state()["version"].take()],
        [json!("ready"), json!(2)]
    );

    let other = json!({ "uri": "file:///other.sudoku", "version": 1 });
    editor.notify(
        "textDocument/didChange",
        json!({ "textDocument": other, "contentChanges": [{ "text": "" }] }),
    );
    assert_eq!(
        editor.request("textDocument/codeLens", json!({ "textDocument": other })),
        Value::Null
    );
    assert_eq!(
        editor.request("sudoku/move", json!({ "uri": other["uri"], "move": "solve" }))["ok"],
        false
    );
}

#[test]
fn a_burst_of_edits_is_applied_in_order() {
    let mut editor = Editor::open(GAME);
    for digit in (1..=9).cycle().take(9 * 200 + 7) {
        editor.change(json!([{ "range": range(7, 2, 3), "text": digit.to_string() }]));
    }
    assert_eq!(editor.state()["cells"][9]["value"], 7);
}

#[test]
fn searches_show_progress_delay_no_squiggle_and_can_be_cancelled() {
    let mut editor =
        Editor::with(GAME, json!({ "capabilities": { "window": { "workDoneProgress": true } } }));
    let by_token = editor.ask("sudoku/move", slow_move());
    let create = editor.wait_for("window/workDoneProgress/create");
    editor.reply(&create, Value::Null);
    assert_eq!(editor.wait_for("$/progress")["params"]["value"]["cancellable"], true);
    let by_id: Vec<_> = (0..5).map(|_| editor.ask("sudoku/move", slow_move())).collect();
    editor.set_text(&GAME.replace("| . . 3", "| 3 . 3"));
    assert!(!editor.diagnostics().is_empty());
    for id in by_id {
        editor.notify("$/cancelRequest", json!({ "id": id }));
        assert_eq!(editor.response(id)["error"]["code"], -32800);
    }
    editor.notify("window/workDoneProgress/cancel", create["params"].clone());
    assert_eq!(editor.response(by_token)["result"]["message"], "The search was cancelled");
}

#[test]
fn a_client_that_never_answers_stalls_nothing() {
    let mut editor = Editor::with(GAME, ordinary(json!({})));
    let argument = json!({ "uri": URI, "cell": "r1c4", "digit": 2 });
    let ids: Vec<_> = (0..6)
        .map(|_| {
            editor.ask(
                "workspace/executeCommand",
                json!({ "command": "sudoku-lsp.place", "arguments": [argument] }),
            )
        })
        .collect();
    let request = editor.wait_for("workspace/applyEdit");
    editor.notify("$/cancelRequest", json!({ "id": ids[5] }));
    assert_eq!(editor.state()["status"], "ready");
    editor.reply(&request, json!({ "applied": false }));
    editor.close_input();
    assert_eq!(editor.exit_status(), Some(0));
}

#[test]
fn exit_ends_the_process_with_the_right_status() {
    for (shutdown, status) in [(Some(Value::Null), 0), (Some(json!({})), 0), (None, 1)] {
        let mut editor = Editor::open(GAME);
        editor.ask("sudoku/move", slow_move());
        shutdown.map(|params| editor.request("shutdown", params));
        editor.notify("exit", Value::Null);
        assert_eq!(editor.exit_status(), Some(status));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_server_ends_with_its_editor_though_its_input_stays_open() {
    let mut stand_in = std::process::Command::new("sleep").arg("60").spawn().unwrap();
    let mut editor = Editor::with(GAME, json!({ "capabilities": {}, "processId": stand_in.id() }));
    stand_in.kill().unwrap();
    stand_in.wait().unwrap();
    assert_eq!(editor.exit_status(), Some(1));
}

#[test]
fn limits_are_stated_when_they_are_passed() {
    let mut editor = Editor::open(&format!("{}\n", PUZZLE.replacen('.', "4", 1)).repeat(600));
    let diagnostics: Value = editor.diagnostics().into();
    assert_eq!(
        (
            each(&diagnostics, "/code").len(),
            each(&diagnostics, "/code").contains(&json!("too-many"))
        ),
        (1000, true)
    );

    let data = tempfile::tempdir().unwrap();
    let mut client = Client::spawn(BINARY, data.path());
    client.initialize(json!({ "capabilities": {} }));
    let text = "1".repeat(100 << 20);
    client.write_body(format!(r#"{{"jsonrpc":"2.0","method":"textDocument/didOpen","params":{{"textDocument":{{"text":"{text}","uri":"{URI}"}}}}}}"#).as_bytes());
    assert!(
        client.wait_for("window/showMessage")["params"]["message"]
            .as_str()
            .unwrap()
            .starts_with("/game.sudoku is over the limit of 48 MiB")
    );
    assert_eq!(client.request("sudoku/stats", json!({}))["streak"], 0);
}
