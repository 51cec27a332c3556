//! The profile, the course, and drills.

use serde_json::{Value, json};
use sudoku_engine::logic::{self, Path, Viewpoint};
use sudoku_engine::variant::Candidate;
use sudoku_engine::{Cancel, Difficulty, Technique};

use crate::review::{place_all, split_at_first_pattern};
use crate::verdicts::{puzzle, solvers_order, steps_of, text_of};
use crate::window::{Machine, Window};

const DAY: u64 = 24 * 60 * 60;

fn ask(window: &Window, method: &str, params: Value) -> Value {
    window.request(&format!("sudoku/{method}"), params)
}

fn answer(window: &Window, drill: &Value, marks: Value) -> Value {
    ask(window, "answerDrill", json!({ "code": drill["code"], "marks": marks }))
}

/// What a drill's answer is, found out on another machine.
fn solution(drill: &Value) -> Value {
    let other = Machine::new().start(json!({}));
    ask(&other, "answerDrill", json!({ "code": drill["code"], "giveUp": true }))["hint"].take()
}

fn result_of(hint: &Value) -> Value {
    json!([hint["placements"].get(0).unwrap_or(&hint["eliminations"][0])])
}

fn mark(Candidate { cell, digit }: Candidate) -> Value {
    json!({ "cell": cell.to_string(), "digit": digit.get() })
}

#[test]
fn the_profile_counts_what_was_found_and_asked_and_reviews_each_game_once() {
    let (machine, hard) = (Machine::new(), puzzle(Difficulty::Hard, 1));
    let (before, after) = split_at_first_pattern(&hard);
    let mut window = machine.open(&text_of(&hard));
    assert_eq!(ask(&window, "profile", json!({}))["next"], Value::Null);
    place_all(&mut window, &before);
    window.play(json!({ "move": "hint", "stage": "fill" }));
    place_all(&mut window, &after[1..]);
    let easy = puzzle(Difficulty::Easy, 1);
    // The second time, the solution is known, and the game does not count.
    for _ in 0..2 {
        place_all(&mut machine.open(&text_of(&easy)), &solvers_order(&easy));
    }

    let profile = ask(&window, "profile", json!({}));
    let skills = profile["techniques"].as_array().unwrap();
    let total = |key| skills.iter().map(|skill| skill[key].as_u64().unwrap()).sum::<u64>() as usize;
    let digits = before.len() + after.len() + solvers_order(&easy).len();
    assert_eq!(["needed", "found", "asked", "leapt"].map(total), [digits, digits - 1, 1, 0]);
    assert_eq!(profile["games"], 2);
    let steps = steps_of(&hard, Path::Short(Viewpoint::default()));
    let path = steps[before.len()..].split_inclusive(|it| !it.placements.is_empty()).next();
    let hardest = path.unwrap().iter().map(|step| step.technique).max().unwrap();
    assert_eq!(profile["next"]["technique"], hardest.id());

    window.server.borrow_mut().held_jobs = Some(Vec::new());
    assert_eq!(ask(&window, "profile", json!({})), profile);
}

#[test]
fn every_lesson_has_the_manuals_text_and_example() {
    let manual = include_str!("../../../../docs/techniques.md");
    let window = Machine::new().start(json!({}));
    let course = ask(&window, "course", json!({}));
    let lessons = course["lessons"].as_array().unwrap();
    assert_eq!((lessons.len(), &course["next"]), (Technique::ALL.len(), &json!("full-house")));
    for (entry, technique) in lessons.iter().zip(Technique::ALL) {
        assert_eq!(entry["technique"], technique.id());
        let lesson = ask(&window, "lesson", json!({ "technique": technique.id() }));
        let section = manual.split("\n### ").find(|it| it.lines().next() == Some(technique.name()));
        for text in [&lesson["explanation"], &lesson["example"]["text"]] {
            assert!(section.unwrap().contains(text.as_str().unwrap()), "{technique}: {text}");
        }
        assert!(lesson["example"]["parts"][0]["text"].is_string());
    }
    let unknown = ask(&window, "lesson", json!({ "technique": "guess" }));
    assert_eq!(unknown["message"], "Unknown technique `guess`");
}

#[test]
fn any_instance_is_accepted_by_its_pattern_or_by_its_result() {
    let window = Machine::new().start(json!({}));
    let mut instances = 0;
    for id in ["hidden-single", "pointing", "naked-pair", "x-wing", "xy-wing", "xy-chain"] {
        let technique = Technique::from_id(id).unwrap();
        let drill = ask(&window, "drill", json!({ "technique": id, "seed": 1 }));
        let recipe =
            sudoku_engine::generate::Recipe { technique: Some(technique), ..Default::default() };
        let practice = sudoku_engine::generate::practice(&recipe, 1, &Cancel::NEVER).unwrap();
        let steps = logic::all_steps(&practice.position, Some(technique), &Cancel::NEVER).unwrap();
        let results =
            |step: &logic::Step| [step.placements.clone(), step.eliminations.clone()].concat();
        for step in &steps {
            instances += 1;
            let cells =
                step.pattern.marks.iter().map(|it| json!({ "cell": it.0.cell.to_string() }));
            let by_result = json!([mark(*results(step).last().unwrap())]);
            let by_candidates = step.pattern.marks.iter().map(|it| mark(it.0)).collect();
            for marks in [cells.collect(), by_result, by_candidates] {
                let result = answer(&window, &drill, marks);
                assert_eq!(
                    result["correct"],
                    true,
                    "{}: {}",
                    step.explanation(),
                    result["message"]
                );
            }
        }
        let all: Vec<Candidate> = steps.iter().flat_map(results).collect();
        let open = practice.position.blanks().iter();
        let candidates = open.flat_map(|cell| {
            practice.position.candidates(cell).iter().map(move |digit| Candidate { cell, digit })
        });
        let others: Vec<Candidate> = candidates.filter(|it| !all.contains(it)).collect();
        let everything = all.iter().chain(&others).map(|&it| mark(it)).collect();
        for marks in [json!([mark(others[0])]), json!([mark(all[0]), mark(others[1])]), everything]
        {
            assert_eq!(answer(&window, &drill, marks)["correct"], false, "{id}");
        }
    }
    assert!(instances > 10, "{instances}");
}

#[test]
fn three_drills_learn_a_lesson_and_an_answer_counts_once() {
    let machine = Machine::new();
    let window = machine.start(json!({}));
    for expected in ["1 of 3 drills right", "2 of 3 drills right", "learnt"] {
        let drill = ask(&window, "drill", json!({ "technique": "pointing" }));
        for _ in 0..2 {
            assert_eq!(answer(&window, &drill, result_of(&solution(&drill)))["progress"], expected);
        }
    }
    let course = ask(&machine.start(json!({})), "course", json!({}));
    assert_eq!(course["lessons"][Technique::Pointing as usize]["state"], "learnt");
    assert_eq!(course["next"], "claiming");
    assert_eq!(ask(&window, "drill", json!({}))["technique"], "claiming");
}

#[test]
fn a_missed_drill_comes_back_at_growing_intervals() {
    let machine = Machine::new();
    let window = machine.start(json!({}));
    let drill = ask(&window, "drill", json!({ "technique": "naked-pair" }));
    let right = result_of(&solution(&drill));
    let due = || ask(&window, "course", json!({}))["due"].clone();
    let missed = answer(&window, &drill, json!([{ "cell": "r1c1" }]));
    assert!(missed["message"].as_str().unwrap().ends_with("comes back in 10 minutes."), "{missed}");
    // A second miss starts the intervals over.
    let waits = [600, DAY, 600, DAY, 3 * DAY, 7 * DAY, 21 * DAY];
    for (index, wait) in waits.into_iter().enumerate() {
        machine.sleep(wait - 1);
        assert_eq!(due(), 0);
        machine.sleep(1);
        let again = ask(&window, "drill", json!({}));
        assert_eq!(json!([due(), again["again"], again["code"]]), json!([1, true, drill["code"]]));
        answer(
            &window,
            &drill,
            if index == 1 { json!([{ "cell": "r1c1" }]) } else { right.clone() },
        );
    }
    machine.sleep(999 * DAY);
    assert_eq!(due(), 0);
}

#[test]
fn an_answer_that_cannot_be_read_is_not_judged() {
    let window = Machine::new().start(json!({}));
    let drill = ask(&window, "drill", json!({ "technique": "pointing", "seed": 2 }));
    let cut = json!({ "code": drill["code"].as_str().unwrap()[..100] });
    for (drill, marks, why) in [
        (&drill, json!([]), "Nothing is marked"),
        (&drill, json!([{ "cell": "r0c1" }]), "Unknown cell `r0c1`"),
        (&drill, json!([{ "cell": "r1c1", "digit": 0 }]), "0 is no digit"),
        (&cut, json!([{ "cell": "r1c1" }]), "That is not the code of a drill"),
    ] {
        let result = answer(&window, drill, marks);
        assert!(result["ok"] == false && result["message"].as_str().unwrap().starts_with(why));
    }
    assert_eq!(ask(&window, "course", json!({}))["next"], "full-house");
}

#[test]
fn drills_go_on_without_a_history_and_say_so() {
    let machine = Machine::new();
    std::fs::write(machine.folder.path().join("data"), "a file in the folder's place").unwrap();
    let window = machine.start(json!({}));
    assert!(ask(&window, "course", json!({}))["message"].is_string());
    let drill = ask(&window, "drill", json!({ "technique": "pointing" }));
    let result = answer(&window, &drill, result_of(&solution(&drill)));
    assert_eq!(result["correct"], true);
    assert!(result["message"].as_str().unwrap().contains("It is not recorded"));
}
