//! Two windows play one game in a random order, with undo, slow storage, kills and restarts,
//! beside a plain count of what they did.

use std::collections::BTreeSet;
use std::rc::Rc;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use rusqlite::Connection;
use serde_json::{Value, json};
use sudoku_engine::variant::Size;
use sudoku_engine::{Cell, Digit};
use sudoku_game::Action;

use crate::window::{Machine, Window, seconds};
use crate::{GAME, PUZZLE, SOLUTION};

const SEEDS: u64 = 40;
const STEPS: usize = 60;

#[derive(Default)]
struct Count {
    hints: u64,
    /// Each cell's index, with a digit that was put there.
    entries: BTreeSet<(usize, u8)>,
    seconds: u64,
    kills: u64,
}

struct Run {
    machine: Rc<Machine>,
    windows: Vec<Window>,
    random: Pcg64Mcg,
    count: Count,
}

impl Run {
    fn step(&mut self) {
        let index = self.random.random_range(0..2);
        let other_text = self.windows[1 - index].text.clone();
        let window = &mut self.windows[index];
        let open = window.open_cells();
        // Some cells stay open, so that the game is won only at the end.
        let (cell, digit) = open[3..].choose(&mut self.random).unwrap_or(&open[0]);
        let cell_index = Cell::from_name(cell).unwrap().index();
        match self.random.random_range(0..12) {
            0..=3 if open.len() > 3 => {
                let any = self.random.random_range(1..=9).to_string();
                let digit = if self.random.random_bool(0.8) { digit } else { &any };
                window.write(cell, digit);
                self.count.entries.insert((cell_index, digit.parse().unwrap()));
            }
            4 if open.len() > 3 => {
                window.reveal(cell);
                self.count.hints += 1;
                self.count.entries.insert((cell_index, digit.parse().unwrap()));
            }
            5 => _ = window.undo(),
            6 => window.reload(&other_text),
            7 => {
                self.windows.iter().for_each(Window::release_storage);
                let is_running = self.windows.iter().any(|it| it.state()["running"] == true);
                self.machine.wait(2);
                self.count.seconds += 2 * u64::from(is_running);
            }
            8 => {
                window.server.borrow_mut().held_tasks.get_or_insert_default();
            }
            9 => {
                window.release_storage();
                window.make("new");
                window.undo();
            }
            10 | 11 => {
                self.windows.iter().for_each(Window::release_storage);
                let window = self.windows.remove(index);
                let is_killed = self.random.random_bool(0.5);
                self.count.kills += u64::from(is_killed);
                let text = if is_killed { window.text.clone() } else { window.quit() };
                self.windows.insert(index, self.machine.open(&text));
            }
            _ => {}
        }
    }

    /// One window wins, and the other then reloads the file.
    fn finish(&mut self) {
        let winner = self.random.random_range(0..2);
        self.windows[winner].release_storage();
        self.solve_in(winner);
        let solved = self.windows[winner].text.clone();
        self.windows[1 - winner].release_storage();
        self.windows[1 - winner].reload(&solved);
    }

    fn solve_in(&mut self, index: usize) {
        let window = &mut self.windows[index];
        let cells = window.state()["cells"].take();
        for (cell, digit) in Cell::all().zip(SOLUTION.bytes().map(|byte| byte - b'0')) {
            if cells[cell.index()]["value"] != digit {
                window.write(&cell.to_string(), &digit.to_string());
                self.count.entries.insert((cell.index(), digit));
            }
        }
    }

    fn logged_entries(&self) -> BTreeSet<(usize, u8)> {
        let db = Connection::open(self.machine.history_file()).unwrap();
        let query =
            "SELECT action FROM events JOIN puzzles ON puzzle = puzzles.id WHERE identity = ?";
        let mut query = db.prepare(query).unwrap();
        let mut entries = BTreeSet::new();
        for json in query.query_map([PUZZLE], |row| row.get::<_, String>(0)).unwrap() {
            if let Action::Changed { cells, .. } = serde_json::from_str(&json.unwrap()).unwrap() {
                entries.extend(
                    cells
                        .digits()
                        .map(|it| (Size::CLASSIC.position(it.cell), Digit::get(it.digit))),
                );
            }
        }
        entries
    }
}

#[test]
fn no_win_help_or_entry_is_lost_or_counted_twice() {
    for seed in 0..SEEDS {
        let machine = Machine::new();
        let windows = vec![machine.open(GAME), machine.open(GAME)];
        let random = Pcg64Mcg::seed_from_u64(seed);
        let mut run = Run { machine, windows, random, count: Count::default() };
        (0..STEPS).for_each(|_| run.step());
        run.finish();

        let Count { hints, entries, seconds: played, kills } = &run.count;
        let is_wrong = |&&(cell, digit): &&(usize, u8)| SOLUTION.as_bytes()[cell] - b'0' != digit;
        let stats = run.machine.stats();
        let record = &stats["games"][0];
        assert_eq!(stats["gameCount"], 1, "seed {seed}");
        assert_eq!(stats["unfinished"], json!([]), "seed {seed}");
        assert_eq!(record["hints"], *hints, "seed {seed}");
        assert_eq!(record["mistakes"], entries.iter().filter(is_wrong).count(), "seed {seed}");
        assert_eq!(record["score"] != Value::Null, *hints <= 10, "seed {seed}");
        assert_eq!(run.logged_entries(), *entries, "seed {seed}");
        let allowed = played.saturating_sub(kills + 1)..=*played;
        assert!(allowed.contains(&seconds(record)), "seed {seed}: {record} after {played} s");
        for window in &run.windows {
            assert_eq!(window.state()["status"], "solved", "seed {seed}");
        }
    }
}
