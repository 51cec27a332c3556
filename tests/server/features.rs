use serde_json::{Value, json};

use crate::editor::{Editor, URI, each, ordinary, range};
use crate::{GAME, PUZZLE, SOLUTION};

#[test]
fn ranges_are_exact_in_every_encoding() {
    let line = format!("😀│ {}", PUZZLE.replacen('.', "4", 1));
    for (encoding, start) in [("utf-8", 8), ("utf-16", 4), ("utf-32", 3)] {
        let mut editor = Editor::with(
            &line,
            ordinary(json!({ "general": { "positionEncodings": [encoding] } })),
        );
        assert_eq!(editor.capabilities["positionEncoding"], encoding);
        let first = editor.diagnostics().remove(0);
        assert_eq!(
            [&first["code"], &first["source"], &first["severity"]],
            [&json!("row-conflict"), &json!("sudoku"), &json!(1)]
        );
        assert_eq!(first["range"], range(0, start, start + 1));
        assert_eq!(
            first["relatedInformation"][0]["location"]["range"],
            range(0, start + 3, start + 4)
        );
        editor.change(json!([{ "range": range(0, start + 3, start + 4), "text": "." }]));
        assert_eq!(editor.diagnostics(), [Value::Null; 0]);
    }
}

#[test]
fn actions_come_in_order_and_run_as_commands_in_any_client() {
    let mut editor = Editor::with(
        &GAME.replace("| . . 3", "| 3 . 3").replace('\n', "\r\n"),
        ordinary(json!({})),
    );
    let actions = editor.at("codeAction", 7, 2);
    let titles = [
        "Erase the entry in r2c1",
        "Hint: nudge",
        "Hint: explain",
        "Hint: apply the step",
        "Hint: fill a cell",
        "Check",
        "New puzzle: Easy",
        "New puzzle: Normal",
    ];
    assert_eq!(each(&actions, "/title")[..8], titles);
    assert_eq!(each(&actions, "/kind")[..2], ["quickfix", "refactor.rewrite.sudoku"]);
    let solve =
        actions.as_array().unwrap().iter().find(|action| action["title"] == "Solve").unwrap();
    assert!(solve.get("edit").is_none());
    editor.request("workspace/executeCommand", solve["command"].clone());
    let request = editor.wait_for("workspace/applyEdit");
    editor.apply(&request["params"]["edit"]["changes"][URI]);
    editor.reply(&request, json!({ "applied": true }));
    assert_eq!(
        each(&editor.state()["cells"], "/value").iter().map(Value::to_string).collect::<String>(),
        SOLUTION
    );

    let offer = editor.wait_for("window/showMessageRequest");
    editor.reply(&offer, json!({ "title": "New game" }));
    let request = editor.wait_for("workspace/applyEdit");
    editor.apply(&request["params"]["edit"]["changes"][URI]);
    assert_eq!(
        (editor.state()["status"].as_str(), editor.text.matches('\n').count()),
        (Some("ready"), editor.text.matches("\r\n").count())
    );
}

#[test]
fn edits_carry_their_version_where_the_client_can_check_it() {
    let capabilities = json!({ "workspace": { "workspaceEdit": { "documentChanges": true } } });
    let mut editor = Editor::with(GAME, json!({ "capabilities": capabilities }));
    let answer = editor.call(
        "move",
        json!({ "move": "place", "digit": 7, "position": { "line": 7, "character": 2 } }),
    );
    let change = json!({ "textDocument": { "uri": URI, "version": 1 }, "edits": [{ "range": range(7, 2, 3), "newText": "7" }] });
    assert_eq!(answer["edit"]["documentChanges"], json!([change]));
}

#[test]
fn a_cell_has_completions_a_hover_and_highlights() {
    let mut editor = Editor::open(GAME);
    for character in [2, 3] {
        let items = editor.at("completion", 7, character);
        assert_eq!(each(&items, "/label"), ["2", "7", "[27]"]);
        assert_eq!(
            (&items[0]["textEdit"]["range"], &items[0]["filterText"]),
            (&range(7, 2, 3), &json!("."))
        );
    }
    let hover = editor.at("hover", 7, 2)["contents"]["value"].as_str().unwrap().to_owned();
    assert!(
        hover.starts_with("r2c1: candidates 2, 7")
            && hover.contains("not 1: column 1 has it in r5c1"),
        "{hover}"
    );
    assert_eq!(
        editor.at("documentHighlight", 6, 2).as_array().unwrap().len(),
        PUZZLE.matches('4').count()
    );
    editor.notify(
        "workspace/didChangeConfiguration",
        json!({ "settings": { "sudoku": { "hover": false, "mistakes": "often" } } }),
    );
    assert_eq!(editor.at("hover", 7, 2), Value::Null);
    assert!(
        editor.wait_for("window/showMessage")["params"]["message"]
            .as_str()
            .unwrap()
            .contains("sudoku.mistakes")
    );
}

#[test]
fn tokens_lenses_and_formatting_follow_the_game() {
    let mut editor = Editor::open(&GAME.replace("| . . 3", "| 7 [28]{2} 3"));
    let data = editor.at("semanticTokens/full", 0, 0)["data"].take();
    let tokens: Vec<_> = data
        .as_array()
        .unwrap()
        .chunks(5)
        .skip(3)
        .take(4)
        .map(|token| (token[2].as_u64().unwrap(), token[3].as_u64().unwrap()))
        .collect();
    assert_eq!(tokens, [(1, 0), (1, 1), (4, 2), (3, 3)]);
    assert_eq!(
        each(&editor.at("codeLens", 0, 0), "/command/title"),
        ["Easy · 48 left", "Hint", "Check", "Solve", "New puzzle"]
    );
    let edits = editor.at("formatting", 0, 0);
    editor.apply(&edits);
    assert!(editor.text.contains("| 4 6       5 | . . . |"), "{}", editor.text);
    assert_eq!(editor.at("formatting", 0, 0), json!([]));
}

#[test]
fn a_collection_has_an_outline_folds_and_neighbours() {
    let mut editor = Editor::open(&format!("{GAME}\n{PUZZLE}\n{GAME}"));
    assert_eq!(
        each(&editor.at("documentSymbol", 0, 0), "/name"),
        ["Morning puzzle", "Puzzle 2", "Morning puzzle"]
    );
    assert_eq!(each(&editor.at("foldingRange", 0, 0), "/endLine"), [17, 37]);
    let puzzle =
        editor.call("state", json!({ "position": { "line": 19, "character": 0 } }))["puzzle"]
            .take();
    assert_eq!(
        [&puzzle["index"], &puzzle["count"], &puzzle["previous"]["line"], &puzzle["next"]["line"]],
        [1, 3, 6, 26]
    );
    assert_eq!(
        editor.call("export", json!({ "format": "line", "all": true }))["text"],
        format!("{PUZZLE}\n").repeat(3)
    );
}

#[test]
fn the_manual_names_every_move_and_setting() {
    let manual = include_str!("../../docs/protocol.md");
    let editor = Editor::open("");
    for command in editor.capabilities["executeCommandProvider"]["commands"].as_array().unwrap() {
        let name = command.as_str().unwrap().strip_prefix("sudoku-lsp.").unwrap();
        assert!(manual.contains(&format!("{name}`")), "{name}");
    }
    for setting in ["mistakes", "hover", "playerName"] {
        let mut editor = Editor::with(
            "",
            json!({ "capabilities": {}, "initializationOptions": { setting: 7 } }),
        );
        assert_eq!(editor.received("window/showMessage").len(), 1, "{setting}");
        assert!(manual.contains(&format!("| `{setting}` |")));
        assert!(
            include_str!("../../editors/vscode/package.json")
                .contains(&format!("\"sudoku.{setting}\""))
        );
    }
}
