//! The games in hand, each known by its givens: their clocks, their ends, and saving them.

use std::collections::HashMap;
use std::time::Instant;

use sudoku_engine::{Difficulty, Grid};
use sudoku_game::{Game, Kept, Record, Tally, Unranked, score};
use sudoku_ide::{Progress, View};
use sudoku_syntax::format_time;

use super::store::Store;
use crate::data;

/// Beyond this many, games that were only looked at are let go.
const BROWSED_GAMES: usize = 32;

pub(super) struct Games {
    pub(super) store: Store,
    pub(super) player_setting: Option<String>,
    games: HashMap<Grid, Tracked>,
}

struct Tracked {
    game: Game,
    /// The latest text in which the givens stood.
    view: View,
    /// Changed since it was saved, other than by the clock.
    is_dirty: bool,
    /// A win that the history has not yet taken.
    unsaved_win: Option<Record>,
}

/// How a complete grid came to be so.
pub(super) struct Ending {
    pub(super) tally: Tally,
    pub(super) score: Option<u32>,
    pub(super) rank: Option<u32>,
    pub(super) unranked: Option<&'static str>,
    pub(super) message: String,
}

impl Games {
    pub(super) fn new(store: Store) -> Games {
        Games { store, player_setting: None, games: HashMap::new() }
    }

    /// The game that `view` shows, if it is one.
    pub(super) fn of(&mut self, view: &View) -> Option<&mut Game> {
        Some(&mut self.tracked(view, &view.progress()?).game)
    }

    /// A puzzle has been opened, pasted or brought back. If it was finished, this is a replay.
    pub(super) fn meet(&mut self, view: &View, progress: &Progress) {
        let tracked = self.tracked(view, progress);
        let tally = tracked.game.tally(Instant::now());
        if tally.finished || !tracked.game.is_running() {
            tracked.game = met(Some(tally), view, progress);
        }
        tracked.view = view.clone();
    }

    /// Changes the game that `view` shows, and saves it.
    pub(super) fn update(&mut self, view: &View, change: impl FnOnce(&mut Game)) {
        if let Some(progress) = view.progress() {
            let tracked = self.tracked(view, &progress);
            change(&mut tracked.game);
            (tracked.view, tracked.is_dirty) = (view.clone(), true);
            self.save_all();
        }
    }

    /// Changes a game that stood at `before`, ahead of the [`Games::play`] that moves it on.
    pub(super) fn prepare(
        &mut self,
        view: &View,
        before: &Progress,
        change: impl FnOnce(&mut Game),
    ) {
        change(&mut self.tracked(view, before).game);
    }

    /// A cell has changed. Returns whether that wins the game.
    pub(super) fn play(
        &mut self,
        view: &View,
        before: &Progress,
        after: &Progress,
        by_computer: bool,
    ) -> bool {
        let now = Instant::now();
        let player = after.is_solved().then(|| self.player()).flatten();
        let tracked = self.tracked(view, before);
        let is_old = |entry: &_| before.wrong_entries().any(|old| old == *entry);
        // Half of another puzzle, on its way in, holds no mistakes.
        let mistakes = after.wrong_entries().filter(|entry| after.keeps_givens() && !is_old(entry));
        let is_win = tracked.game.play(mistakes, after.is_solved(), by_computer, now);
        tracked.is_dirty = true;
        if after.keeps_givens() {
            tracked.view = view.clone();
        }
        if is_win {
            tracked.unsaved_win = Some(record(view, &tracked.game.tally(now), player));
        }
        if after.is_solved() {
            self.save_all();
        }
        is_win
    }

    /// Runs the clocks of just these games.
    pub(super) fn show_only(&mut self, visible: &[Grid]) {
        let now = Instant::now();
        let mut has_stopped = false;
        for (givens, tracked) in &mut self.games {
            let was_running = tracked.game.is_running();
            tracked.game.set_visible(visible.contains(givens), now);
            let stops = was_running && !tracked.game.is_running();
            tracked.is_dirty |= stops;
            has_stopped |= stops;
        }
        if has_stopped {
            self.save_all();
        }
    }

    pub(super) fn is_any_running(&self) -> bool {
        self.games.values().any(|tracked| tracked.game.is_running())
    }

    pub(super) fn save_all(&mut self) {
        for (givens, tracked) in &mut self.games {
            let tally = tracked.game.tally(Instant::now());
            if let Some(record) = &tracked.unsaved_win {
                let tally = Tally { finished: true, ..tally };
                self.store
                    .with(|history| history.finish(record, &tally))
                    .inspect(|()| tracked.unsaved_win = None);
                tracked.is_dirty = false;
            } else if tracked.game.is_running() || tracked.is_dirty && !tally.finished {
                let is_open = tracked.view.progress().is_some_and(|progress| !progress.is_solved());
                let kept = is_open.then(|| kept(&tracked.view));
                tracked.is_dirty = self
                    .store
                    .with(|history| history.save(givens, &tally, kept.as_ref()))
                    .is_none();
            }
        }
    }

    /// Keeps a puzzle that is about to be overwritten.
    pub(super) fn shelve(&mut self, view: &View) {
        self.save_all();
        self.store.with(|history| history.shelve(&kept(view)));
    }

    pub(super) fn player(&mut self) -> Option<String> {
        self.player_setting
            .clone()
            .or_else(|| self.store.with(|history| history.player()).flatten())
    }

    /// For a grid that is solved.
    pub(super) fn ending(&mut self, view: &View) -> Option<Ending> {
        let tally = self.of(view)?.tally(Instant::now());
        let Record { score, difficulty, givens, .. } = record(view, &tally, None);
        let score = score.filter(|_| tally.finished);
        let rank = score.and_then(|_| self.store.with(|history| history.rank(&givens)).flatten());
        let unranked = score.is_none().then(|| {
            tally.unranked.map_or("the puzzle has more than one solution", Unranked::reason)
        });
        let time = format_time(tally.elapsed);
        let mut message = match (score, unranked) {
            (Some(score), _) => format!("Solved in {time}! Score {score}"),
            (_, Some(reason)) if tally.finished => {
                format!("Solved in {time}. It does not rank: {reason}")
            }
            _ if tally.unranked == Some(Unranked::Replayed) => "This puzzle is solved".to_owned(),
            _ => format!("The computer filled in the solution at {time}"),
        };
        if let (Some(rank), Some(level)) = (rank, difficulty) {
            message += &format!(", rank {rank} at {}", level.id());
        }
        if let Some(target) = view.block.time_to_beat().filter(|_| score.is_some()) {
            let verdict = if tally.elapsed < target { "You beat" } else { "You did not beat" };
            message += &format!(". {verdict} the challenge's {}", format_time(target));
        }
        Some(Ending { tally, score, rank, unranked, message })
    }

    fn tracked(&mut self, view: &View, progress: &Progress) -> &mut Tracked {
        if self.games.len() > BROWSED_GAMES && !self.games.contains_key(&progress.givens) {
            self.games.retain(|_, t| t.game.is_started() || t.game.is_paused() || t.is_dirty);
        }
        self.games.entry(progress.givens).or_insert_with(|| {
            let saved = self.store.with(|history| history.tally(&progress.givens)).flatten();
            Tracked {
                game: met(saved, view, progress),
                view: view.clone(),
                is_dirty: false,
                unsaved_win: None,
            }
        })
    }
}

fn met(saved: Option<Tally>, view: &View, progress: &Progress) -> Game {
    let mut game = Game::meet(saved, progress.is_solved(), !progress.is_untouched());
    if view.block.header("practice").is_some() {
        game.unrank(Unranked::Practice);
    }
    game
}

/// The level is the rated one, so that no header can lift a score.
fn record(view: &View, tally: &Tally, player: Option<String>) -> Record {
    let Tally { elapsed, hints, mistakes, unranked, .. } = *tally;
    let difficulty: Option<Difficulty> = view.rated_difficulty();
    let score = difficulty
        .filter(|_| unranked.is_none())
        .map(|level| score(level, (!view.clues().filled()).len(), tally));
    Record {
        givens: *view.clues(),
        player,
        difficulty,
        elapsed,
        hints,
        mistakes,
        score,
        date: data::today(),
    }
}

fn kept(view: &View) -> Kept {
    Kept {
        text: view.text(),
        givens: *view.clues(),
        is_game: view.progress().is_some(),
        title: view.title(),
        difficulty: view.difficulty(),
        left: (!view.cells.values().filled()).len() as u32,
        date: data::today(),
    }
}
