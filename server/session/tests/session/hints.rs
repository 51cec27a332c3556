//! Hints in parts, as the protocol gives them.

use serde_json::{Value, json};

use crate::window::{Machine, URI, Window};

fn explaining(window: &mut Window, technique: &str) -> Value {
    window.play(json!({ "move": "new", "technique": technique, "seed": 1 }));
    window.play(json!({ "move": "hint", "stage": "explain" }));
    window.state()["hint"].take()
}

#[test]
fn a_chain_is_walked_part_by_part_for_the_price_of_one_hint() {
    let mut window = Machine::new().open("");
    let whole = explaining(&mut window, "skyscraper");
    assert_eq!((&whole["part"], &whole["walks"]), (&Value::Null, &json!(["next"])));
    let parts = whole["parts"].as_array().unwrap();
    assert_eq!(parts.len(), 4);
    for (index, part) in parts.iter().enumerate() {
        let answer = window.play(json!({ "move": "hint", "walk": "next", "shown": whole["id"] }));
        let heading = format!("Skyscraper, part {} of 4", index + 1);
        assert_eq!(answer["message"], format!("{heading}: {}", part["text"].as_str().unwrap()));
        let hint = window.state()["hint"].take();
        assert_eq!((&hint["heading"], &hint["text"]), (&json!(heading), &whole["text"]));
        assert_eq!(hint["earlier"], json!(Vec::from_iter(0..index)));
        assert_eq!((&part["heading"], &part["earlier"]), (&hint["heading"], &hint["earlier"]));
        assert_eq!(part["back"], json!(index.checked_sub(1)));
    }
    assert_eq!(parts[3]["eliminations"], whole["eliminations"]);
    for beyond in [json!({ "walk": "next" }), json!({ "part": 4 }), json!({ "walk": "up" })] {
        let mut params = beyond.clone();
        params["move"] = "hint".into();
        assert_eq!(window.call("move", params)["ok"], false, "{beyond}");
    }
    window.play(json!({ "move": "hint", "part": 1 }));
    assert_eq!(window.state()["hint"]["part"], 1);
    window.finish();
    assert_eq!(window.result()["hints"], 1);
}

#[test]
fn the_marks_of_a_set_carry_its_number_in_the_legend() {
    let hint = explaining(&mut Machine::new().open(""), "xy-wing");
    let pivot = &hint["legend"][0];
    assert_eq!((&pivot["label"], &pivot["set"]), (&json!("pivot"), &json!(0)));
    for mark in hint["marks"].as_array().unwrap() {
        assert_eq!(mark["set"] == 0, mark["cell"] == pivot["cells"][0], "{mark}");
    }
}

#[test]
fn open_steps_come_in_groups_and_lead_with_their_result() {
    let mut window = Machine::new().open("");
    explaining(&mut window, "skyscraper");
    let answer = window.call("steps", json!({}));
    assert_eq!(answer["groups"][0]["name"], "Skyscraper");
    for group in answer["groups"].as_array().unwrap() {
        for index in group["steps"].as_array().unwrap() {
            let step = &answer["steps"][index.as_u64().unwrap() as usize];
            assert_eq!(step["technique"], group["technique"]);
            let verb = if step["placements"] == json!([]) { "Removes " } else { "Places " };
            assert!(step["summary"].as_str().unwrap().starts_with(verb), "{step}");
        }
    }
}

#[test]
fn a_slow_hint_shows_progress_and_stops_when_that_is_cancelled() {
    let machine = Machine::new();
    let capabilities = json!({ "window": { "workDoneProgress": true } });
    let window = machine.start(capabilities).open(URI, crate::GAME);
    window.server.borrow_mut().held_jobs = Some(Vec::new());
    let position = json!({ "line": 7, "character": 2 });
    let asked =
        window.ask("sudoku/move", json!({ "uri": URI, "position": position, "move": "hint" }));
    machine.wait(1);
    let token = window.received("window/workDoneProgress/create")[0]["token"].clone();
    assert_eq!(window.answer(&asked), None);
    window.notify("window/workDoneProgress/cancel", json!({ "token": token }));
    assert_eq!(window.answer(&asked).unwrap().unwrap()["ok"], false);
    assert_eq!(window.state()["hint"], Value::Null);
}
