//! How a game stands for one document.

use std::time::Duration;

use sudoku_game::{Round, Snapshot, Time};
use sudoku_ide::{Progress, View};
use sudoku_syntax::Cells;

use super::acts::opening_actions;
use super::live::LiveGame;

#[derive(Clone, Debug, Default)]
pub(crate) struct Standing {
    /// The round that the document shows.
    pub(crate) round: Round,
    pub(crate) elapsed: Duration,
    pub(crate) score: Option<u32>,
    pub(crate) rank: Option<u32>,
    /// It has been played in this document, even if every move has been taken back.
    pub(crate) is_begun: bool,
    pub(crate) is_paused: bool,
    pub(crate) is_running: bool,
    rewind_point: Option<Snapshot>,
}

impl Standing {
    /// Where Rewind goes, if the log knows how the grid came by its wrong entries.
    pub(crate) fn rewind_point(&self, view: &View) -> Option<Cells> {
        let is_known = view.progress()?.wrong_entries().all(|wrong| self.round.has_mistake(wrong));
        Some(self.rewind_point.as_ref().filter(|_| is_known)?.over(Cells::from(view.clues())))
    }
}

impl LiveGame {
    /// A document that has only looked is shown what it would begin by playing, such as a replay.
    pub(super) fn standing(
        &self,
        uri: &str,
        view: &View,
        progress: &Progress,
        now: Time,
    ) -> Standing {
        let mut game = self.log.game().clone();
        if let Some((at, played)) = self.running.map(|stretch| stretch.up_to(now)) {
            game.apply(at, &played);
        }
        let is_seated = self.is_seated(uri);
        let past_win = game.last_win().filter(|_| !is_seated && progress.is_solved());
        let win = self.win_of(uri).or(past_win).cloned();
        if win.is_none() && !is_seated && !progress.is_solved() {
            for action in opening_actions(&game, view, progress) {
                game.apply(Time::MAX, &action);
            }
        }
        let round = win.unwrap_or_else(|| game.round.clone());
        let score = game.score(&round);
        Standing {
            elapsed: game.elapsed(&round),
            score,
            rank: score.and(self.rank),
            is_begun: is_seated && round.is_started,
            is_paused: game.is_paused && round.won_at.is_none(),
            is_running: self.running.is_some() && round.won_at.is_none() && !progress.is_solved(),
            rewind_point: game.rewind_point().cloned(),
            round,
        }
    }
}
