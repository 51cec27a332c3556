//! Live play.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use sudoku_protocol::relay::{Notice, Refusal};
use sudoku_session::{Input, Message, Network};

use crate::network::{RELAY, World, contents};
use crate::window::{Machine, URI};
use crate::{GAME, PUZZLE};

const OTHER: &str =
    "givens: 3...6....8...74.91.4.8.57..6.7...9481...893..9.8.27.5.5..74..1..92.56..4.1.938.7.
3...6....8...74.91.4.8.57..6.7...9481...893..9.8.27.5.5..74..1..92.56..4.1.938.7.
";

fn place(cell: &str, digit: u8) -> Value {
    json!({ "move": "place", "cell": cell, "digit": digit })
}

fn said(answer: &Value) -> &str {
    answer["message"].as_str().unwrap_or_default()
}

/// How each player stands, as `player` sees it.
fn standings(world: &World, player: usize) -> Vec<String> {
    let line =
        |it: &Value| format!("{} {}", it["name"].as_str().unwrap(), it["text"].as_str().unwrap());
    world.room(player)["players"].as_array().unwrap().iter().map(line).collect()
}

fn shown(world: &World, cell: &str) -> Vec<String> {
    world.players.iter().map(|window| contents(window)[cell].clone()).collect()
}

fn finish(world: &mut World, player: usize) {
    world.players[player].finish();
    world.settle();
}

#[test]
fn a_race_has_a_lobby_a_countdown_results_reviews_and_a_rematch() {
    let mut world = World::new(&[GAME, ""]);
    world.gather("race");
    assert_eq!(standings(&world, 1), ["Player 1 here", "Player 2 here"]);
    assert_eq!(said(&world.play(1, place("r1c4", 2))), "The race has not started yet");
    world.players[1].write("r1c4", "2");
    world.settle();
    assert_eq!(shown(&world, "r1c4"), ["", ""]);

    world.play(1, json!({ "move": "go" }));
    assert_eq!(world.room(0)["countdown"], 3);
    world.wait(2);
    assert_eq!(
        [&world.room(0)["started"], &world.room(0)["countdown"]],
        [&json!(false), &json!(1)]
    );
    world.wait(11);
    world.play(1, place("r1c4", 9));
    world.play(1, json!({ "move": "reveal", "cell": "r1c4" }));
    let blanks = PUZZLE.matches('.').count();
    assert_eq!(
        standings(&world, 0),
        [format!("Player 2 {} left", blanks - 1), format!("Player 1 {blanks} left")]
    );
    assert_eq!(shown(&world, "r1c4"), ["", "2"]);
    assert_eq!(
        said(&world.play(0, json!({ "move": "rematch" }))),
        "Finish this puzzle before a rematch"
    );

    finish(&mut world, 1);
    world.wait(60);
    finish(&mut world, 0);
    let results = ["Player 2 1st in 0:10, 1 hint, 1 mistake", "Player 1 2nd in 1:10, no help"];
    assert_eq!([standings(&world, 0), standings(&world, 1)], [results, results]);
    assert!(world.overheard.iter().all(|packet| !packet.contains("writes")));

    let solved = world.players[1].text.clone();
    world.play(0, json!({ "move": "rematch" }));
    assert_eq!(
        (world.room(1)["message"].as_str(), &world.players[1].text),
        (Some("A rematch is on offer."), &solved)
    );
    assert_eq!(
        world.players[1].call("review", json!({}))["moves"].as_array().unwrap().len(),
        blanks + 1
    );
    world.play(1, json!({ "move": "rematch" }));
    assert_eq!(contents(&world.players[0]), contents(&world.players[1]));
    assert!(!world.players[1].text.contains(PUZZLE));
    assert_eq!((standings(&world, 0).len(), &world.room(0)["started"]), (2, &json!(false)));
}

#[test]
fn hosting_a_race_and_joining_one_keep_the_games_that_were_there() {
    let mut world = World::new(&[GAME, OTHER]);
    world.players.iter_mut().for_each(|window| window.fill(3));
    world.players[0].make("fillNotes");
    let before: Vec<_> = world.players.iter().map(contents).collect();
    world.gather("race");
    assert_eq!(contents(&world.players[0]), contents(&world.players[1]));
    for (player, before) in before.iter().enumerate() {
        let id = world.players[player].unfinished()[0]["id"].clone();
        world.play(player, json!({ "move": "restore", "id": id }));
        assert_eq!((&contents(&world.players[player]), world.room(player)), (before, Value::Null));
    }
}

#[test]
fn a_late_racer_is_timed_from_the_start_and_solve_wins_no_place() {
    let mut world = World::new(&[GAME, ""]);
    let link = world.host("race");
    world.play(0, json!({ "move": "go" }));
    world.wait(33);
    world.play(0, json!({ "move": "solve" }));
    world.join(1, &format!("Come and play ({link})."));
    world.wait(10);
    finish(&mut world, 1);
    let standings = standings(&world, 1);
    assert!(
        ["Player 2 1st in 0:39, no help", "Player 2 1st in 0:40, no help"]
            .contains(&standings[0].as_str())
    );
    assert_eq!(standings[1], "Player 1 saw the solution, at 0:30");
}

#[test]
fn a_shared_grid_has_everyones_moves_and_its_win_does_not_rank() {
    let mut world = World::new(&[GAME, OTHER, ""]);
    world.players[0].fill(1);
    let link = world.host("together");
    world.join(1, &link);
    world.play(1, json!({ "move": "note", "cell": "r1c5", "digit": 3 }));
    world.players[0].write("r1c6", "9");
    world.players[0].notify("sudoku/select", json!({ "uri": URI, "cells": ["r1c6", "r12c1"] }));
    world.join(2, &link);
    assert_eq!(
        [shown(&world, "r1c4"), shown(&world, "r1c5"), shown(&world, "r1c6")],
        [["2"; 3], ["[3]"; 3], ["9"; 3]]
    );
    assert_eq!(world.room(2)["players"][0]["cells"], json!(["r1c6"]));

    world.play(1, place("r1c6", 1));
    finish(&mut world, 2);
    for (window, mistakes) in world.players.iter().zip([1, 0, 0]) {
        let result = window.result();
        assert_eq!([&result["score"], &result["mistakes"]], [&Value::Null, &json!(mistakes)]);
        assert!(said(&result).starts_with("Solved together"));
        assert_eq!(window.request("sudoku/stats", json!({}))["games"][0]["shared"], true);
    }
    let reviewed = |player: usize| {
        world.players[player].call("review", json!({}))["moves"].as_array().unwrap().len()
    };
    assert_eq!([reviewed(0), reviewed(1)], [2, 1]);
}

#[test]
fn undo_takes_back_only_ones_own_moves_as_a_move_and_as_the_editors_own() {
    let as_move: fn(&mut World) = |world| _ = world.play(0, json!({ "move": "undo" }));
    let in_editor: fn(&mut World) = |world| {
        world.players[0].undo();
        world.settle();
    };
    for undo in [as_move, in_editor] {
        let mut world = World::new(&[GAME, ""]);
        world.gather("together");
        for (player, cell, digit) in
            [(0, "r1c4", 2), (0, "r1c5", 3), (0, "r1c6", 9), (1, "r1c6", 1), (1, "r1c7", 9)]
        {
            world.play(player, place(cell, digit));
        }
        let row = |world: &World| {
            ["r1c4", "r1c5", "r1c6", "r1c7"].map(|cell| shown(world, cell).concat())
        };
        undo(&mut world);
        assert_eq!(row(&world), ["22", "", "11", "99"]);
        undo(&mut world);
        assert_eq!(row(&world), ["", "", "11", "99"]);
        undo(&mut world);
        assert_eq!(row(&world), ["", "", "11", "99"]);
        world.play(0, json!({ "move": "redo" }));
        assert_eq!(row(&world), ["22", "", "11", "99"]);
    }
}

#[test]
fn erasing_the_others_latest_digit_is_no_undo() {
    let mut world = World::new(&[GAME, ""]);
    world.gather("together");
    world.play(0, place("r1c4", 2));
    world.play(1, place("r1c5", 3));
    world.play(0, json!({ "move": "erase", "cell": "r1c5" }));
    world.play(1, place("r1c5", 3));
    let text = world.players[0].text.clone();
    for typed in ["| 2  . |", "| 2 . . |"] {
        world.players[0].reload(&text.replacen("| 2 3 . |", typed, 1));
        world.settle();
    }
    assert_eq!([shown(&world, "r1c4"), shown(&world, "r1c5")], [["2"; 2], [""; 2]]);
}

#[test]
fn players_play_on_without_their_relay_and_restore_the_room() {
    let mut world = World::new(&[GAME, ""]);
    world.gather("together");
    world.play(0, json!({ "move": "note", "cell": "r1c5", "digit": 2 }));
    world.is_down = true;
    world.restart_relay();
    assert_eq!(world.room(0)["connection"], "connecting");
    world.wait(60);
    assert!(world.players[1].state()["summary"].as_str().unwrap().ends_with("Together: offline"));
    // The first of these also takes the note from the cell of the second.
    for (player, cell, digit) in [(0, "r1c4", 2), (1, "r1c5", 3), (0, "r1c6", 1), (1, "r1c6", 9)] {
        world.play(player, place(cell, digit));
    }
    world.is_down = false;
    world.wait(5);
    assert_eq!([shown(&world, "r1c4"), shown(&world, "r1c5")], [["2"; 2], ["3"; 2]]);
    assert_eq!(contents(&world.players[0]), contents(&world.players[1]));
    assert_eq!(standings(&world, 0), ["Player 1 here", "Player 2 here"]);

    world.play(1, json!({ "move": "leave" }));
    assert_eq!((standings(&world, 0).len(), world.room(1)), (1, Value::Null));
    world.announce(&Notice::Refused(Refusal::Idle));
    world.wait(10);
    assert_eq!((world.room(0), world.wires.len()), (Value::Null, 0));
}

#[test]
fn a_variant_in_a_collection_is_shared_and_its_neighbours_are_left_alone() {
    let mut world = World::new(&["", &format!("{GAME}\n{OTHER}")]);
    world.play(0, json!({ "move": "new", "size": "6", "variants": ["killer"], "seed": 1 }));
    let link = world.host("together");
    let joined = world.play(1, json!({ "move": "join", "link": link, "add": true }));
    world.play(0, place("r1c1", 6));
    assert_eq!(world.room(1), Value::Null);
    world.players[1].line = joined["position"]["line"].as_u64().unwrap() as usize;
    assert_eq!(shown(&world, "r1c1"), ["6"; 2]);
    let rules = |player: usize| -> BTreeSet<String> {
        let rules = world.players[player].state()["rules"].take();
        rules.as_array().unwrap().iter().map(|it| it.to_string()).collect()
    };
    assert_eq!(rules(0), rules(1));
    assert!(world.players[1].text.starts_with(GAME) && world.players[1].text.ends_with(OTHER));
}

#[test]
fn a_bad_link_or_relay_is_refused_with_its_cause_and_harms_nothing() {
    let mut world = World::new(&[GAME, OTHER]);
    let link = world.host("together");
    let wrong = format!("{RELAY}/#room={}", "0".repeat(32));
    for (bad, cause) in [
        (&*wrong, "wrong or has expired"),
        (&link[..link.len() - 1], "cut short"),
        (RELAY, "not a room's link"),
    ] {
        assert!(said(&world.join(1, bad)).contains(cause), "{bad}");
    }
    for (params, cause) in [
        (json!({ "relay": "ftp://x" }), "must be like"),
        (json!({ "mode": "duel" }), "Unknown mode"),
    ] {
        assert!(said(&world.request(1, "sudoku/host", params)).contains(cause));
    }
    world.is_down = true;
    assert!(said(&world.join(1, &link)).ends_with("cannot be reached: refused"));
    assert_eq!((world.players[1].text.as_str(), world.room(1)), (OTHER, Value::Null));
}

#[test]
fn a_peer_can_change_only_the_open_cells_of_the_rooms_puzzle() {
    let mut world = World::new(&[GAME]);
    world.host("together");
    let first: Value = world.overheard[0].parse().unwrap();
    let name = format!("\u{1b}[2J\u{202e}a\nb{}", "c".repeat(99));
    let player = json!({ "version": 1, "arrival": 255, "name": name, "left": 999, "cells": [255], "hasLeft": false });
    // A given, a cell and a digit off the grid, a slot that no cell has, and a note that is fine.
    let writes = [(0, 0, 9), (9, 0, 1), (3, 0, 10), (3, 10, 1), (3, 200, 1), (3, 2, 1)];
    let writes = writes.map(|(cell, slot, value)| json!([[cell, slot], [u32::MAX, 7, value]]));
    let packets = [
        json!("junk"),
        json!({ "from": 7, "contest": first["contest"], "puzzle": ["race", ".".repeat(81)], "clockMs": i32::MIN }),
        json!({ "from": 7, "contest": [9, 9], "puzzle": ["race", format!("{PUZZLE} size 9; x\nvim: set")] }),
        json!({ "from": 7, "contest": [u32::MAX, 9], "puzzle": ["race", ".".repeat(81)] }),
        json!({ "from": 7, "contest": first["contest"], "players": [[7, player]], "writes": writes }),
    ];
    packets.iter().for_each(|packet| world.announce(&Notice::From(50, packet.to_string())));
    let mut alone = Machine::new().open(GAME);
    alone.play(json!({ "move": "note", "cell": "r1c4", "digit": 2 }));
    assert_eq!(world.players[0].text, alone.text);
    let peer = &world.room(0)["players"][1];
    assert_eq!(
        [&peer["name"], &peer["left"], &peer["cells"]],
        [&json!(format!("[2J a b{}", "c".repeat(17))), &json!(81), &json!([])]
    );
}

#[test]
fn an_editor_without_a_plugin_plays_by_code_actions_and_nothing_connects_before() {
    let literals = json!({ "codeActionLiteralSupport": { "codeActionKind": { "valueSet": [] } } });
    let capabilities =
        json!({ "workspace": { "applyEdit": true }, "textDocument": { "codeAction": literals } });
    let start = |user| Machine::of_user(user).start(capabilities.clone()).open(URI, GAME);
    let mut world = World::of(vec![start(0), start(1)]);
    let choose = |world: &mut World, player: usize, title: &str| {
        let range =
            json!({ "start": { "line": 0, "character": 0 }, "end": { "line": 0, "character": 0 } });
        let window = &mut world.players[player];
        let actions = window.request(
            "textDocument/codeAction",
            json!({ "textDocument": { "uri": URI }, "range": range }),
        );
        let action = actions
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["title"].as_str().unwrap().starts_with(title));
        let action = action.unwrap_or_else(|| panic!("{title} is not among {actions}"));
        match &action["command"] {
            Value::Null => window.apply(window.edits_of(action)),
            command => _ = window.ask("workspace/executeCommand", command.clone()),
        }
    };

    choose(&mut world, 0, "Host a shared grid");
    assert_eq!(
        std::mem::take(&mut world.players[0].server.borrow_mut().network),
        [Network::StartRelay]
    );
    world.players[0].feed(Input::RelayStarted(Ok(RELAY.to_owned())));
    world.settle();
    choose(&mut world, 0, "Write the room's link");
    let comment =
        world.players[0].text.lines().find(|line| line.contains("#room=")).unwrap().to_owned();
    world.players[1] = world.players[1].open(URI, &format!("{comment}\n{OTHER}"));
    world.players[1].machine.wait(60);
    assert_eq!(world.players[1].server.borrow().network, []);

    choose(&mut world, 1, "Join this link's room");
    world.settle();
    world.players[1].write("r1c4", "2");
    world.settle();
    assert_eq!(shown(&world, "r1c4"), ["2"; 2]);
    let is_news = |it: &Message| matches!(it, Message::Call { params, .. } if said(params).starts_with("Together: Player 2"));
    assert!(world.players[0].server.borrow().sent.iter().any(is_news));
}
