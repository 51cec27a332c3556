use serde_json::{Value, json};

use crate::GAME;
use crate::window::{Machine, Window};

/// A 4×4 killer with one given.
const KILLER: &str = "size: 4
rule: cage 3 r1c1 r1c2
rule: cage 7 r1c3 r1c4
rule: thermo r1c3 r1c4
rule: cage 5 r2c1 r3c1
rule: thermo r4c4 r4c3 r4c2 r4c1
givens: 1...............

1 . | . .
. . | . .
----+----
. . | . .
. . | . .
";
const SOLVED: &str = "1234341221434321";

fn diagnostics(window: &Window) -> Vec<Value> {
    let published = window.received("textDocument/publishDiagnostics");
    published.last().unwrap()["diagnostics"].as_array().unwrap().clone()
}

fn codes(text: &str) -> Vec<(String, u64)> {
    let code = |it: &Value| {
        (it["code"].as_str().unwrap().to_owned(), it["range"]["start"]["line"].as_u64().unwrap())
    };
    diagnostics(&Machine::new().open(text)).iter().map(code).collect()
}

fn values(window: &Window) -> String {
    let symbol = |cell: &Value| cell["value"].as_u64().map_or(".".into(), |it| it.to_string());
    window.state()["cells"].as_array().unwrap().iter().map(symbol).collect()
}

fn at(window: &Window, method: &str, line: usize, character: usize) -> Value {
    let position = json!({ "line": line, "character": character });
    let params = json!({ "textDocument": { "uri": window.uri }, "position": position });
    window.request(&format!("textDocument/{method}"), params)
}

#[test]
fn a_digit_that_breaks_a_rule_names_it_and_candidates_obey_the_rules() {
    let machine = Machine::new();
    let mut window = machine.open(KILLER);
    let state = window.state();
    assert_eq!(state["size"], 4);
    assert_eq!(state["cells"][1]["candidates"], json!([2]));
    assert_eq!(state["rules"][0]["look"], "cage");
    assert_eq!(state["rules"][0]["label"], "3");
    assert_eq!(diagnostics(&window), [Value::Null; 0]);

    window.play(json!({ "move": "place", "cell": "r1c2", "digit": 4 }));
    let found = diagnostics(&window);
    assert_eq!(found.len(), 2);
    assert_eq!(found[1]["code"], "rule-conflict");
    assert!(found[1]["message"].as_str().unwrap().starts_with("r1c2 breaks the rule `cage`"));
    let refused = window.call("move", json!({ "move": "place", "cell": "r1c2", "digit": 5 }));
    assert_eq!(refused["message"], "The move needs a `digit` from 1 to 4, not 5");
}

#[test]
fn hints_finish_it_and_its_win_ranks_apart_and_is_reviewed() {
    let machine = Machine::new();
    let mut classic = machine.open(GAME);
    classic.finish();
    let mut window = machine.open(KILLER);
    window.play(json!({ "move": "hint", "stage": "fill" }));
    for (index, digit) in SOLVED.chars().enumerate() {
        if values(&window).as_bytes()[index] == b'.' {
            window.write(&format!("r{}c{}", index / 4 + 1, index % 4 + 1), &digit.to_string());
        }
    }
    assert_eq!(window.result()["help"], "1 hint");
    assert_eq!(window.result()["rank"], 1);
    let best = machine.stats()["best"].take();
    assert_eq!(
        [&best[0]["variant"], &best[1]["variant"]],
        [&Value::Null, &json!("4×4 cage, thermo")]
    );

    let review = window.request("sudoku/review", json!({ "id": best[1]["id"] }));
    assert_eq!(review["moves"].as_array().unwrap().len(), 15, "{review}");
    window.play(json!({ "move": "playOn", "code": review["frames"][3]["code"] }));
    assert_eq!(window.state()["rules"].as_array().unwrap().len(), 5);
    window.make("solve");
    assert_eq!(values(&window), SOLVED);
}

#[test]
fn a_new_puzzle_takes_the_size_and_rules_away_and_resuming_brings_them_back() {
    let machine = Machine::new();
    let mut window = machine.open(KILLER);
    window.play(json!({ "move": "note", "cell": "r2c2", "digit": 4 }));
    let before = window.text.clone();
    window.make("new");
    assert!(!window.text.contains("rule") && !window.text.contains("size"), "{}", window.text);
    assert_eq!(window.state()["size"], 9);
    let id = window.unfinished()[0]["id"].clone();
    window.play(json!({ "move": "restore", "id": id }));
    assert_eq!(window.text, before);
}

#[test]
fn a_variant_is_generated_in_place_of_a_classic_game() {
    let mut window = Machine::new().open(GAME);
    window.play(json!({ "move": "new", "size": "6", "variants": ["thermo"], "seed": 1 }));
    let state = window.state();
    assert_eq!(state["size"], 6, "{}", window.text);
    assert_eq!(state["rules"][0]["name"], "thermo");
    window.make("solve");
    assert_eq!(window.state()["status"], "solved");
}

#[test]
fn a_setter_adds_and_removes_rules_on_a_grid_of_sixteen() {
    let machine = Machine::new();
    let mut window = machine.open("");
    window.play(json!({ "move": "blank", "size": "16" }));
    window.server.borrow_mut().held_jobs = Some(Vec::new());
    window.play(json!({ "move": "place", "cell": "r16c16", "digit": 16 }));
    window.play(json!({ "move": "note", "cell": "r1c12", "digit": 11 }));
    assert!(window.text.contains(". G |") && window.text.contains("[B]"), "{}", window.text);
    let cells = ["r16c15", "r16c16"];
    window.play(json!({ "move": "addRule", "rule": "cage", "cells": cells, "text": "17" }));
    assert!(window.text.contains("rule: cage 17 r16c15"), "{}", window.text);
    assert_eq!(window.state()["cells"][254]["candidates"], json!([1]));
    window.play(json!({ "move": "removeRule", "cell": "r16c15" }));
    assert!(!window.text.contains("rule:"), "{}", window.text);
}

#[test]
fn a_search_never_holds_up_typing_and_stops_when_the_text_changes() {
    let machine = Machine::new();
    let mut window = machine.open("");
    window.server.borrow_mut().held_jobs = Some(Vec::new());
    window.play(json!({ "move": "blank", "size": "6" }));
    assert_eq!(window.state()["searching"], true);
    window.play(json!({ "move": "place", "cell": "r1c1", "digit": 6 }));
    let mut jobs = window.server.borrow_mut().held_jobs.take().unwrap();
    let last = jobs.pop().unwrap();
    assert!(!jobs.is_empty() && jobs.iter().all(|job| job.is_cancelled()));
    window.feed(sudoku_session::Input::Done(last.run()));
    assert_eq!(window.state()["searching"], false);
    assert_eq!(window.state()["setting"]["summary"], "1 clue · over 1000 solutions");
}

#[test]
fn a_bad_rule_is_an_error_on_its_line_and_prose_is_a_warning() {
    let with = |line: &str| codes(&format!("{line}\n{GAME}"));
    for bad in ["cgae 7 r1c1 r1c2", "thermo r1c1 r1c10", "cage 30 r1c4 r1c5"] {
        assert_eq!(with(&format!("rule: {bad}")), [("syntax".to_owned(), 0)], "{bad}");
    }
    for unchecked in ["rule: no peeking", "cage: 15 r1c1 r1c2"] {
        assert_eq!(with(unchecked), [("unchecked-rule".to_owned(), 0)], "{unchecked}");
    }
    for text in ["size: large", "size: 12", "size: 9x9", "rules: be kind", "type: narrow"] {
        assert_eq!(with(text), [], "{text}");
    }
    let short_row = KILLER.replacen(". . | . .", ". . | .", 1);
    assert_eq!(codes(&short_row), [("syntax".to_owned(), 9)]);
}

#[test]
fn a_rule_is_completed_explained_and_shown_in_its_cells() {
    let window = Machine::new().open(KILLER);
    let items = at(&window, "completion", 1, 8);
    assert!(items.as_array().unwrap().iter().any(|item| item["label"] == "thermo"), "{items}");
    assert!(at(&window, "hover", 1, 8)["contents"]["value"].as_str().unwrap().contains('3'));
    assert_eq!(at(&window, "documentHighlight", 5, 8).as_array().unwrap().len(), 4);
}

#[test]
fn a_setter_draws_regions_one_selection_at_a_time() {
    let mut window = Machine::new().open("");
    window.play(json!({ "move": "blank", "size": "4" }));
    let region = |cells: &[&str]| json!({ "move": "addRule", "rule": "regions", "cells": cells });
    let refused = window.call("move", region(&["r1c1", "r1c2"]));
    assert_eq!(refused["message"], "Select the region's 4 cells, not 2");
    window.play(region(&["r1c1", "r1c2", "r1c3", "r2c1"]));
    window.play(region(&["r1c4", "r2c2", "r2c3", "r2c4"]));
    assert!(window.text.contains("rule: regions 11121222........\n"), "{}", window.text);
    // One that overlaps another takes its place.
    window.play(region(&["r1c1", "r2c1", "r3c1", "r3c2"]));
    assert!(window.text.contains("rule: regions 2..1211122......\n"), "{}", window.text);
}
