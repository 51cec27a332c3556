use serde_json::{Value, json};

use crate::editor::{Editor, each};
use crate::{GAME, PUZZLE, SOLUTION};

fn clock(editor: &mut Editor) -> (String, bool) {
    let state = editor.state();
    (state["status"].as_str().unwrap().to_owned(), state["running"].as_bool().unwrap())
}

#[test]
fn a_full_but_wrong_grid_says_so() {
    let mut editor = Editor::open(GAME);
    editor.finish_with(&SOLUTION.replacen("231", "321", 1));
    assert_eq!(each(&editor.received("sudoku/finished").into(), "/solved"), [false]);
    assert_eq!(
        (editor.state()["fullButWrong"].take(), clock(&mut editor)),
        (json!(true), ("playing".into(), true))
    );
}

#[test]
fn refusals_give_the_reason_and_no_edit() {
    let mut editor = Editor::open(GAME);
    for (params, words) in [
        (json!({ "move": "place", "cell": "r1c1", "digit": 1 }), "r1c1 is a given"),
        (json!({ "move": "place", "cell": "r0c1", "digit": 1 }), "Unknown cell `r0c1`"),
        (json!({ "move": "place", "cell": "r1c4", "digit": 10 }), "from 1 to 9, not 10"),
        (json!({ "move": "place", "digit": 1 }), "not on a cell"),
        (json!({ "move": "new", "difficulty": "tough" }), "Unknown difficulty `tough`"),
        (json!({ "move": "new", "blanks": 80 }), "blanks"),
        (json!({ "move": "dance" }), "Unknown move `dance`"),
    ] {
        let answer = editor.call("move", params);
        assert!(
            answer["ok"] == false
                && answer["edit"].is_null()
                && answer["message"].as_str().unwrap().contains(words),
            "{answer}"
        );
    }
}

#[test]
fn a_nudge_spoils_nothing_and_the_explanation_draws_the_step() {
    let mut editor = Editor::open("");
    editor.play(json!({ "move": "new", "technique": "xy-wing", "seed": 1 }));
    editor.play(json!({ "move": "hint" }));
    let nudge = editor.state()["hint"].take();
    assert_eq!(
        [&nudge["technique"], &nudge["eliminations"], &nudge["marks"]],
        [&json!("xy-wing"), &json!([]), &json!([])]
    );
    editor.play(json!({ "move": "hint" }));
    let explained = editor.state()["hint"].take();
    assert!(
        explained["eliminations"] != json!([]) && explained["cells"].as_array().unwrap().len() == 3,
        "{explained}"
    );
    assert!(
        each(&editor.call("steps", json!({}))["steps"], "/technique").contains(&json!("xy-wing"))
    );
    editor.play(json!({ "move": "hint" }));
    assert_eq!(editor.state()["hint"], Value::Null);
}

#[test]
fn every_trace_ends_in_the_solution_and_a_race_shows_no_digit() {
    let mut editor = Editor::open(GAME);
    assert!(
        each(&editor.call("trace", json!({ "race": true }))["frames"], "/digit")
            .iter()
            .all(Value::is_null)
    );
    for method in ["logic", "backtracking", "dancing-links"] {
        let mut grid = PUZZLE.as_bytes().to_vec();
        for frame in editor.call("trace", json!({ "method": method }))["frames"].as_array().unwrap()
        {
            let name = frame["cell"].as_str().unwrap().as_bytes();
            grid[usize::from((name[1] - b'1') * 9 + name[3] - b'1')] =
                frame["digit"].as_u64().map_or(b'.', |digit| b'0' + digit as u8);
        }
        assert_eq!(grid, SOLUTION.as_bytes(), "{method}");
    }
    editor.finish();
    assert_eq!(editor.state()["result"]["score"], Value::Null);
}

#[test]
fn a_challenge_carries_the_puzzle_and_the_time() {
    let mut winner = Editor::open(GAME);
    winner.finish();
    let code = winner.call("export", json!({ "format": "challenge" }))["text"].take();
    let mut friend = Editor::open("");
    friend.play(json!({ "move": "challenge", "code": code }));
    assert!(friend.text.contains(PUZZLE) && friend.state()["beatMs"].as_u64() >= Some(1000));
}

#[test]
fn a_setter_sees_solutions_and_a_rating() {
    let mut editor = Editor::open(&format!("mode: set\n{}", PUZZLE.replacen("465", "...", 1)));
    let state = editor.state();
    assert!(state["status"] == "setting" && state["setting"]["solutions"].as_u64() > Some(1));
    assert!(each(&state["cells"], "/flags").contains(&json!(["ambiguous"])));
    editor.play(json!({ "move": "new", "difficulty": "extreme", "seed": 1 }));
    editor.play(json!({ "move": "editClues" }));
    while editor.state()["setting"]["rating"].is_null() {
        editor.wait_for("sudoku/stateChanged");
    }
    assert!(editor.state()["setting"]["rating"].as_f64() > Some(6.1));
}
