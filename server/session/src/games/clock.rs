//! Which clocks run, and writing their time into the logs.

use std::time::Duration;

use sudoku_game::{Action, Time};
use sudoku_ide::View;
use sudoku_syntax::Identity;

use super::Games;
use super::live::LiveGame;
use crate::dispatch::Lifecycle;
use crate::session::Session;

/// A running clock is written down this often, so a killed server loses no more of it.
const TICK: Duration = Duration::from_secs(1);
/// With no input for longer than this, not even a tick, the machine was asleep.
const LONGEST_GAP: Duration = Duration::from_secs(5);

/// The game that a document shows, as far as its clock cares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ShownGame {
    pub(crate) puzzle: Identity,
    is_untouched: bool,
    is_solved: bool,
}

/// A run of the clock that has not ended.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    /// Its start in the log's time, and in the host's.
    at: Time,
    since: Time,
}

impl ShownGame {
    pub(crate) fn of(view: &View) -> Option<ShownGame> {
        let progress = view.progress()?;
        let (is_untouched, is_solved) = (view.is_untouched(), progress.is_solved());
        Some(ShownGame { puzzle: progress.identity(), is_untouched, is_solved })
    }
}

impl Stretch {
    /// The event for all of it up to `now`, with that event's time.
    pub(super) fn up_to(self, now: Time) -> (Time, Action) {
        (self.at, Action::Played { until: self.at + (now - self.since) })
    }
}

impl LiveGame {
    pub(super) fn write_clock(&mut self, now: Time) {
        if let Some((at, played)) = self.running.map(|stretch| stretch.up_to(now)) {
            self.append_at(at, played);
        }
    }

    /// Whether the clock runs for a document that is in sight. Looking at the bare givens of a
    /// game that was begun elsewhere does not run it.
    pub(super) fn runs_for(&self, uri: &str, shown: &ShownGame) -> bool {
        let game = self.log.game();
        let is_under_way = game.round.is_started && game.round.won_at.is_none() && !game.is_paused;
        let is_played_here = if self.seats.contains_key(uri) {
            self.win_of(uri).is_none()
        } else {
            !shown.is_untouched
        };
        is_under_way && is_played_here && !shown.is_solved
    }

    fn set_running(&mut self, runs: bool, now: Time) {
        if !runs {
            self.write_clock(now);
            self.running = None;
        } else if self.running.is_none() {
            self.running = Some(Stretch { at: self.next_time(now), since: now });
            // This takes the stretch's time, so that no other event is given it.
            self.write_clock(now);
        }
    }
}

impl Games {
    /// Ends the running stretches at the last input, if that was too long ago to have been play.
    pub(crate) fn skip_sleep(&mut self, last_input: Time, now: Time) {
        if now - last_input > LONGEST_GAP {
            self.by_puzzle.values_mut().for_each(|game| game.set_running(false, last_input));
        }
    }

    pub(crate) fn tick(&mut self, now: Time) {
        if self.next_tick.take_if(|&mut due| due <= now).is_some() {
            self.by_puzzle.values_mut().for_each(|game| game.write_clock(now));
        }
    }
}

impl Session {
    /// Runs the clocks of just the games that are being played in sight.
    pub(crate) fn run_clocks(&mut self) {
        let now = self.now.time;
        let mut any_runs = false;
        for (puzzle, game) in &mut self.games.by_puzzle {
            let mut in_sight = self.documents.iter().filter(|(_, open)| open.is_visible);
            let runs = self.lifecycle == Lifecycle::Serving
                && in_sight.any(|(uri, open)| {
                    open.current
                        .as_ref()
                        .is_some_and(|it| it.puzzle == *puzzle && game.runs_for(uri, it))
                });
            game.set_running(runs, now);
            any_runs |= runs;
        }
        self.games.next_tick = any_runs.then(|| self.games.next_tick.unwrap_or(now + TICK));
    }
}
