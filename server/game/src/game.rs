//! The clock, the help used and the end of one game.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use sudoku_engine::Candidate;

#[derive(Clone, Debug, Default)]
pub struct Game {
    /// Its time does not include the stretch that is running.
    tally: Tally,
    running_since: Option<Instant>,
    started: bool,
    paused: bool,
    visible: bool,
    /// The grid is complete now. Unlike [`Tally::finished`], undo takes this back.
    complete: bool,
    /// So that undo and redo do not count a mistake again.
    known_mistakes: HashSet<Candidate>,
}

/// What outlasts the editor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub elapsed: Duration,
    pub hints: u32,
    pub mistakes: u32,
    pub unranked: Option<Unranked>,
    /// The player has completed it, so the clock is fixed.
    pub finished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unranked {
    Solved,
    Reset,
    Replayed,
    Practice,
}

impl Unranked {
    pub fn reason(self) -> &'static str {
        match self {
            Unranked::Solved => "the computer showed the solution",
            Unranked::Reset => "the game was reset",
            Unranked::Replayed => "the puzzle was solved before",
            Unranked::Practice => "it was a practice position",
        }
    }
}

impl Game {
    /// A game that comes into view, with what the history holds of it.
    pub fn meet(saved: Option<Tally>, is_complete: bool, has_entries: bool) -> Game {
        let replay = Tally { unranked: Some(Unranked::Replayed), ..Tally::default() };
        let tally = match saved {
            Some(tally) if tally.finished && !is_complete => replay,
            // It was completed where no clock ran.
            Some(tally) if is_complete && !tally.finished => {
                Tally { unranked: tally.unranked.or(replay.unranked), ..tally }
            }
            Some(tally) => tally,
            None if is_complete => replay,
            None => Tally::default(),
        };
        Game {
            tally,
            started: has_entries && !tally.elapsed.is_zero(),
            complete: is_complete,
            ..Game::default()
        }
    }

    pub fn tally(&self, now: Instant) -> Tally {
        let running =
            self.running_since.map_or(Duration::ZERO, |since| now.saturating_duration_since(since));
        Tally { elapsed: self.tally.elapsed + running, ..self.tally }
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn is_started(&self) -> bool {
        self.started
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn set_visible(&mut self, visible: bool, now: Instant) {
        self.change(now, |game| game.visible = visible);
    }

    pub fn set_paused(&mut self, paused: bool, now: Instant) {
        self.change(now, |game| game.paused = paused);
    }

    /// A cell has changed. `wrong` are the wrong entries that now stand. Returns whether this wins
    /// the game, which happens once, and never by the computer's own filling of the grid.
    pub fn play(
        &mut self,
        wrong: impl IntoIterator<Item = Candidate>,
        is_complete: bool,
        by_computer: bool,
        now: Instant,
    ) -> bool {
        let is_win = is_complete && !by_computer && !self.tally.finished;
        self.change(now, |game| {
            let new = wrong.into_iter().filter(|&entry| game.known_mistakes.insert(entry)).count();
            game.tally.mistakes += if game.tally.finished { 0 } else { new as u32 };
            game.tally.finished |= is_win;
            (game.started, game.paused, game.complete) = (true, false, is_complete);
        });
        is_win
    }

    pub fn use_hints(&mut self, count: u32) {
        self.tally.hints += if self.tally.finished { 0 } else { count };
    }

    /// The first reason stands, and a finished game keeps its rank.
    pub fn unrank(&mut self, reason: Unranked) {
        if !self.tally.finished {
            self.tally.unranked.get_or_insert(reason);
        }
    }

    /// Back to the start. A game that had not begun can still rank.
    pub fn reset(&mut self) {
        let is_untouched = !self.started && self.tally == Tally::default();
        let tally =
            Tally { unranked: (!is_untouched).then_some(Unranked::Reset), ..Tally::default() };
        *self = Game { tally, visible: self.visible, ..Game::default() };
    }

    fn change(&mut self, now: Instant, change: impl FnOnce(&mut Game)) {
        self.tally = self.tally(now);
        change(self);
        let runs =
            self.started && self.visible && !self.paused && !self.complete && !self.tally.finished;
        self.running_since = runs.then_some(now);
    }
}

#[cfg(test)]
mod tests {
    use sudoku_engine::{Cell, Digit};

    use super::*;

    fn start() -> (Game, impl Fn(u64) -> Instant) {
        let origin = Instant::now();
        let mut game = Game::meet(None, false, false);
        game.set_visible(true, origin);
        (game, move |seconds| origin + Duration::from_secs(seconds))
    }

    #[test]
    fn the_clock_runs_from_the_first_change_while_visible_and_not_paused() {
        let (mut game, at) = start();
        game.play([], false, false, at(10));
        game.set_paused(true, at(15));
        game.set_paused(false, at(100));
        game.set_visible(false, at(102));
        game.set_visible(true, at(200));
        assert_eq!(game.tally(at(201)).elapsed.as_secs(), 8);
    }

    #[test]
    fn a_game_finishes_once_and_its_clock_stays_fixed() {
        let (mut game, at) = start();
        game.play([], false, false, at(0));
        assert!(game.play([], true, false, at(30)));
        assert!(!game.play([], false, false, at(40)));
        assert!(!game.play([], true, false, at(50)));
        assert_eq!(game.tally(at(60)).elapsed.as_secs(), 30);
    }

    #[test]
    fn undoing_solve_lets_the_game_go_on_unranked() {
        let (mut game, at) = start();
        game.unrank(Unranked::Solved);
        assert!(!game.play([], true, true, at(0)));
        game.play([], false, false, at(10));
        assert!(game.play([], true, false, at(25)));
        let tally = game.tally(at(99));
        assert_eq!((tally.elapsed.as_secs(), tally.unranked), (15, Some(Unranked::Solved)));
    }

    #[test]
    fn a_mistake_counts_once_and_reset_zeroes_all() {
        let (mut game, at) = start();
        let wrong = Candidate { cell: Cell::new(0), digit: Digit::from_index(0) };
        for (second, entries) in [vec![wrong], vec![], vec![wrong]].into_iter().enumerate() {
            game.play(entries, false, false, at(second as u64));
        }
        assert_eq!(game.tally(at(3)).mistakes, 1);
        game.reset();
        assert_eq!(
            game.tally(at(9)),
            Tally { unranked: Some(Unranked::Reset), ..Tally::default() }
        );
    }
}
