//! A shared grid under random delays, duplicates, drops and restarts.

use std::collections::BTreeMap;
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::json;
use sudoku_session::SocketEvent;

use crate::GAME;
use crate::network::{World, contents};

const PLAYERS: usize = 3;
const STEPS: usize = 400;

#[test]
fn every_player_ends_with_the_same_grid_and_no_move_is_lost_or_doubled() {
    (0..12).for_each(simulate);
}

/// Each player has cells of their own, whose end is known, and all fight over a few others.
fn simulate(seed: u64) {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    let mut world = World::new(&[GAME, "", ""]);
    let link = world.host("together");
    world.join(1, &link);
    let open: Vec<String> =
        world.players[0].open_cells().into_iter().map(|(cell, _)| cell).collect();
    let (contested, owned) = open.split_at(4);
    let mut expected = BTreeMap::new();
    for step in 0..STEPS {
        if step == STEPS / 2 {
            world.is_down = false;
            world.wait(5);
            assert_eq!(world.join(2, &link)["ok"], true, "seed {seed}");
        }
        let player = random.random_range(0..if step < STEPS / 2 { PLAYERS - 1 } else { PLAYERS });
        world.take_orders();
        let wire = world.wires.keys().copied().collect::<Vec<_>>().choose(&mut random).copied();
        match (random.random_range(0..100), wire) {
            (..25, _) => {
                // An editor that checks no versions cannot be typed in while an edit is on its way.
                while player % 2 == 1 && world.take_edit(player) {}
                let own: Vec<_> = owned.iter().skip(player).step_by(PLAYERS).collect();
                let cell = if random.random() {
                    *own.choose(&mut random).unwrap()
                } else {
                    contested.choose(&mut random).unwrap()
                };
                let digit = random.random_range(1..=9);
                let text = [format!("{digit}"), format!("[{digit}]"), format!("{{{digit}}}")]
                    .choose(&mut random)
                    .unwrap()
                    .clone();
                // Typing back what a cell has just held is the editor's Undo, which is tested apart.
                if !was_typed(&mut expected, cell, &text) {
                    world.players[player].write(cell, &text);
                }
            }
            (..45, Some(wire)) => _ = world.carry_up(wire),
            (..70, Some(wire)) => _ = world.carry_down(wire),
            (..82, _) => _ = world.take_edit(player),
            (..87, Some(wire)) => {
                let down = &mut world.wires.get_mut(&wire).unwrap().down;
                let is_packet = |it: &&SocketEvent| matches!(it, SocketEvent::Received(text) if text.contains("contest"));
                down.extend(down.iter().find(is_packet).cloned());
            }
            (..89, Some(wire)) => world.cut(wire),
            (..90, _) => {
                world.is_down = random.random();
                world.restart_relay();
            }
            _ => world.pass(Duration::from_millis(random.random_range(0..600))),
        }
    }
    world.is_down = false;
    world.wait(15);

    let grid = contents(&world.players[0]);
    for (player, window) in world.players.iter().enumerate() {
        assert_eq!(contents(window), grid, "seed {seed}, player {player}");
        let here = world.room(player)["players"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["here"] == json!(true))
            .count();
        assert_eq!(here, PLAYERS, "seed {seed}, player {player}");
    }
    assert!(expected.len() > 20);
    for (cell, typed) in expected.iter().filter(|(cell, _)| owned.contains(cell)) {
        assert_eq!(Some(&grid[cell]), typed.last(), "seed {seed}, {cell}");
    }
}

/// Adds the text to the cell's list, unless it is there.
fn was_typed(typed: &mut BTreeMap<String, Vec<String>>, cell: &str, text: &str) -> bool {
    let texts = typed.entry(cell.to_owned()).or_default();
    let is_known = texts.iter().any(|old| old == text);
    texts.extend((!is_known).then(|| text.to_owned()));
    is_known
}
