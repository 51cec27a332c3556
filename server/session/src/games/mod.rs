//! The games in hand, each known by its givens and rules.

mod acts;
mod clock;
mod ending;
mod live;
mod saving;
mod standing;

use std::collections::HashMap;

use sudoku_game::Time;
use sudoku_ide::View;
use sudoku_syntax::Identity;

pub(crate) use self::acts::{Act, Played};
pub(crate) use self::clock::ShownGame;
pub(crate) use self::ending::{help_in_words, result};
use self::live::{LiveGame, Queued};
pub(crate) use self::standing::Standing;
use crate::dispatch::{Handled, NoResult};
use crate::session::Session;
use crate::storage::STORAGE_PATIENCE;

/// Beyond this many, games that were only looked at are let go.
const BROWSED_GAMES: usize = 32;

pub(crate) struct Games {
    by_puzzle: HashMap<Identity, LiveGame>,
    /// Marks this session's events in the logs.
    writer: u32,
    /// When the running clocks are next written down.
    next_tick: Option<Time>,
    /// The name that the history holds, as last read.
    pub(crate) stored_player: Option<String>,
}

impl Games {
    pub(crate) fn new(writer: u32) -> Games {
        Games { by_puzzle: HashMap::new(), writer, next_tick: None, stored_player: None }
    }

    /// The document no longer shows this game.
    pub(crate) fn leave(&mut self, uri: &str, puzzle: &Identity) {
        if let Some(game) = self.by_puzzle.get_mut(puzzle) {
            game.queue.push(Queued::Leave(uri.to_owned()));
        }
    }

    pub(crate) fn leave_all(&mut self, uri: &str) {
        self.by_puzzle.values_mut().for_each(|game| game.queue.push(Queued::Leave(uri.to_owned())));
    }

    pub(crate) fn is_paused(&self, view: &View) -> bool {
        view.progress().is_some()
            && self.by_puzzle.get(&view.identity()).is_some_and(|game| game.log.game().is_paused)
    }

    /// Whether storage is at work on some game, or something waits to be recorded.
    pub(crate) fn is_busy(&self) -> bool {
        self.by_puzzle.values().any(|game| game.is_syncing || !game.queue.is_empty())
    }

    pub(crate) fn wake_at(&self, now: Time) -> Option<Time> {
        let deadlines = self.by_puzzle.values().filter_map(|game| game.read_deadline);
        deadlines.filter(|&deadline| deadline > now).chain(self.next_tick).min()
    }
}

impl Session {
    /// Records what the player has done in the puzzle that `view` shows, as soon as that game's
    /// log has been read.
    pub(crate) fn act(&mut self, uri: &str, view: View, act: Act) {
        if !matches!(act, Act::Played(_) | Act::Keep)
            && let Some(open) = self.documents.get_mut(uri)
        {
            open.current = ShownGame::of(&view).or(open.current.take());
        }
        self.live_game(&view.identity()).queue.push(Queued::Act(
            uri.to_owned(),
            Box::new(view),
            act,
        ));
    }

    /// Reads what other windows have added to a game's log. What needs the game waits for that.
    pub(crate) fn read_game(&mut self, puzzle: &Identity) {
        let deadline = self.now.time + STORAGE_PATIENCE;
        self.live_game(puzzle).await_read(deadline);
    }

    pub(crate) fn read_all_games(&mut self) {
        self.games.by_puzzle.values_mut().for_each(|game| game.needs_read = true);
    }

    /// How the game in `view` stands, if it is one.
    pub(crate) fn standing(&mut self, uri: &str, view: &View) -> Handled<Option<Standing>> {
        let Some(progress) = view.progress() else { return Ok(None) };
        let now = self.now.time;
        if !self.live_game(&progress.identity()).is_up_to_date(now) {
            return Err(NoResult::NotYet);
        }
        self.run_clocks();
        Ok(Some(self.live_game(&progress.identity()).standing(uri, view, &progress, now)))
    }

    /// Records what was queued in each game whose log is at hand, and announces its ending.
    pub(crate) fn catch_up_games(&mut self) {
        let mut endings = Vec::new();
        for game in self.games.by_puzzle.values_mut() {
            game.record_queued(&self.now, self.settings.player_name.as_deref());
            endings.extend(game.take_endings(self.now.time));
        }
        endings.into_iter().for_each(|ending| self.announce(ending));
    }

    pub(crate) fn player(&self) -> Option<String> {
        self.settings.player_name.clone().or_else(|| self.games.stored_player.clone())
    }

    fn live_game(&mut self, puzzle: &Identity) -> &mut LiveGame {
        let Games { by_puzzle, writer, .. } = &mut self.games;
        if by_puzzle.len() > BROWSED_GAMES && !by_puzzle.contains_key(puzzle) {
            let shown: Vec<_> =
                self.documents.values().filter_map(|open| open.current.as_ref()).collect();
            by_puzzle.retain(|puzzle, game| {
                game.is_in_use() || shown.iter().any(|shown| shown.puzzle == *puzzle)
            });
        }
        by_puzzle.entry(puzzle.clone()).or_insert_with(|| {
            let mut game = LiveGame::new(*writer);
            game.await_read(self.now.time + STORAGE_PATIENCE);
            game
        })
    }
}
