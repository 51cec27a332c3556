//! From what the player does to the events of a log.

use sudoku_engine::Difficulty;
use sudoku_game::{Action, Finish, Game, Snapshot, Source, Time};
use sudoku_ide::{Progress, View};
use sudoku_syntax::{Cells, Content};

use super::ending::FullGrid;
use super::live::{LiveGame, Queued, Seat};
use super::saving::UnsavedText;
use crate::expected::{ExpectedMove, Meaning};
use crate::host::Now;
use crate::storage::STORAGE_PATIENCE;

/// An editor may report a few quick keys as one change. More cells than this were not typed.
const MAX_TYPED_AT_ONCE: usize = 3;

pub(crate) enum Act {
    Played(Box<Played>),
    Helped {
        hints: u32,
        technique: Option<String>,
        told: Snapshot,
    },
    SolutionShown,
    /// A search has ended, so the entries that were made meanwhile can be judged.
    SolutionFound,
    Paused,
    Resumed,
    /// A Reset with no cell to change.
    Reset,
    /// The text is about to be overwritten, and is kept to be resumed.
    Keep,
}

/// A change of cells, by typing, pasting, undo or moves alike.
pub(crate) struct Played {
    pub(crate) before: Progress,
    pub(crate) after: Progress,
    /// The server's own moves that are part of it.
    pub(crate) moves: Vec<ExpectedMove>,
    /// Others are playing in the same grid.
    pub(crate) is_shared: bool,
}

/// Where, when and by whom something was done.
struct Occasion<'a> {
    uri: &'a str,
    now: &'a Now,
    player: Option<&'a str>,
}

impl Played {
    fn has(&self, meaning: &Meaning) -> bool {
        self.moves.iter().any(|made| made.meaning == *meaning)
    }
}

impl LiveGame {
    pub(super) fn record_queued(&mut self, now: &Now, player: Option<&str>) {
        if self.awaits_read(now.time) {
            return;
        }
        for queued in std::mem::take(&mut self.queue) {
            match queued {
                Queued::Leave(uri) => _ = self.seats.remove(&uri),
                Queued::Act(uri, view, act) => {
                    self.record(&Occasion { uri: &uri, now, player }, *view, act)
                }
            }
        }
    }

    fn record(&mut self, occasion: &Occasion<'_>, view: View, act: Act) {
        let (uri, now) = (occasion.uri, occasion.now.time);
        let action = match act {
            Act::Played(played) => return self.record_play(occasion, view, &played),
            Act::SolutionFound => return self.judge_entries(uri, &view, now),
            Act::Keep => return self.keep(occasion, view),
            Act::Reset => return self.reset_in_place(uri, &view, now),
            Act::Helped { hints, technique, told } => Action::Helped { hints, technique, told },
            Act::SolutionShown => Action::SolutionShown,
            Act::Paused => Action::Paused,
            Act::Resumed => Action::Resumed,
        };
        // A setter's clues are no game yet, but may be shown their solution all the same.
        view.progress().inspect(|progress| self.take_seat(uri, &view, progress, now));
        if self.win_of(uri).is_none() {
            self.append(now, action);
        }
    }

    fn record_play(&mut self, occasion: &Occasion<'_>, view: View, played: &Played) {
        let (uri, now) = (occasion.uri, occasion.now.time);
        let Played { before, after, .. } = played;
        let was_won = self.log.game().round.won_at;
        if self.log.game().round.is_undone_by(&position(before), &position(after)) {
            self.append(now, Action::ResetUndone);
            let round = &self.log.game().round;
            self.seat_at(uri, round.won_at.unwrap_or(round.start), before);
        } else if let Some(won_at) = was_won.filter(|_| after.is_solved()) {
            // The text has only caught up with a win, by an undo or a reload.
            self.seat_at(uri, won_at, after);
        } else {
            self.take_seat(uri, &view, before, now);
            if played.is_shared && self.win_of(uri).is_none() && !self.log.game().round.is_shared()
            {
                self.append(now, Action::Shared);
            }
            self.record_cells(uri, played, now);
            if self.win_of(uri).is_none() {
                self.record_mistakes(played, now);
                self.record_finish(occasion, &view, played);
            }
        }
        if after.is_full() && !after.is_solved() && !before.is_full() {
            self.full_grids.push(FullGrid { uri: uri.to_owned(), view: view.clone() });
        }
        if self.win_of(uri).is_none() && after.keeps_givens() && !after.is_solved() {
            self.save_text(occasion, view, played);
        }
    }

    /// Begins this document's play, unless it has begun.
    fn take_seat(&mut self, uri: &str, view: &View, progress: &Progress, now: Time) {
        if self.is_seated(uri) {
            return;
        }
        let game = self.log.game();
        match game.last_win().and_then(|round| round.won_at).filter(|_| progress.is_solved()) {
            Some(won_at) => self.seat_at(uri, won_at, progress),
            None => {
                let actions = opening_actions(game, view, progress);
                let since = self.next_time(now);
                self.seat_at(uri, since, progress);
                actions.into_iter().for_each(|action| _ = self.append(now, action));
            }
        }
    }

    /// A seat is void if it was taken without knowing that another window had already won.
    pub(super) fn is_seated(&self, uri: &str) -> bool {
        let is_under_way = self.log.game().round.won_at.is_none();
        self.seats.contains_key(uri) && (is_under_way || self.win_of(uri).is_some())
    }

    fn seat_at(&mut self, uri: &str, since: Time, progress: &Progress) {
        self.seats.insert(uri.to_owned(), Seat { since, saved: position(progress) });
    }

    /// Each move's cells first, then those that are left, which the player typed.
    fn record_cells(&mut self, uri: &str, played: &Played, now: Time) {
        let givens = Cells::from(&played.after.givens);
        let mut cells = played.before.cells;
        for ExpectedMove { meaning, changes, .. } in &played.moves {
            let before = cells;
            cells = changes.over(before);
            let changed = |by| Action::Changed { cells: changes.clone(), by };
            let actions = match meaning.clone() {
                Meaning::Reset => {
                    let [from, to] = [before, cells].map(|it| Snapshot::between(&givens, &it));
                    self.reset(uri, from, to, now);
                    continue;
                }
                Meaning::Ordinary | Meaning::Replace => vec![changed(Source::Player)],
                Meaning::Help { hints: 0, .. } => vec![changed(Source::Help)],
                Meaning::Help { hints, technique, told } => {
                    vec![Action::Helped { hints, technique, told }, changed(Source::Help)]
                }
                Meaning::Partner => vec![changed(Source::Partner)],
                Meaning::Solve => vec![Action::SolutionShown, changed(Source::Solve)],
            };
            if self.win_of(uri).is_none() {
                actions.into_iter().for_each(|action| _ = self.append(now, action));
            }
        }
        if cells != played.after.cells && self.win_of(uri).is_none() {
            let cells = Snapshot::between(&cells, &played.after.cells);
            self.append(now, Action::Changed { cells, by: Source::Player });
        }
    }

    fn record_mistakes(&mut self, Played { before, after, moves, .. }: &Played, now: Time) {
        // Half of another puzzle, on its way in, holds no mistakes.
        if !after.keeps_givens() || after.wrong_entries().next().is_none() {
            return;
        }
        let game = self.log.game();
        let blank = Cells::blank(after.cells.size());
        let mut entries = blank;
        let partners = moves.iter().filter(|made| made.meaning == Meaning::Partner);
        let is_own =
            |wrong: &_| !partners.clone().any(|made| made.changes.digits().any(|it| it == *wrong));
        for wrong in after.wrong_entries().filter(is_own) {
            if before.cells[wrong.cell].value != Some(wrong.digit) && !game.round.has_mistake(wrong)
            {
                entries[wrong.cell] = Content::of(Some(wrong.digit));
            }
        }
        let point = before.wrong_entries().next().is_none().then(|| position(before));
        if let Some(cells) = point.filter(|point| game.rewind_point() != Some(point)) {
            self.append(now, Action::RewindPoint { cells });
        }
        if entries != blank {
            self.append(now, Action::Mistakes { entries: Snapshot::between(&blank, &entries) });
        }
    }

    fn judge_entries(&mut self, uri: &str, view: &View, now: Time) {
        if let Some(after) = view.progress().filter(|_| self.is_seated(uri)) {
            self.record_mistakes(
                &Played { before: after.at_start(), after, moves: Vec::new(), is_shared: false },
                now,
            );
        }
    }

    fn record_finish(&mut self, occasion: &Occasion<'_>, view: &View, played: &Played) {
        let Played { before, after, moves, .. } = played;
        if !after.is_solved() {
            return;
        }
        if !played.has(&Meaning::Solve) {
            let filled = after
                .cells
                .all()
                .iter()
                .filter(|&cell| before.cells[cell].value != after.cells[cell].value);
            let finish = Finish {
                level: view.rated_difficulty().map(Difficulty::id).map(str::to_owned),
                blanks: (after.cells.all() - after.givens.filled()).len() as u32,
                at_once: moves.is_empty() && filled.count() > MAX_TYPED_AT_ONCE,
                date: occasion.now.date.clone(),
                daily: view.block.header_value("daily").map(str::to_owned),
                player: occasion.player.map(str::to_owned),
            };
            self.append(occasion.now.time, Action::Finished(finish));
        }
        // Other windows' time and help belong to the result.
        self.await_read(occasion.now.time + STORAGE_PATIENCE);
        self.full_grids.push(FullGrid { uri: occasion.uri.to_owned(), view: view.clone() });
    }

    /// A game that had not begun is left as it is, and can still rank.
    fn reset_in_place(&mut self, uri: &str, view: &View, now: Time) {
        let round = &self.log.game().round;
        if let Some(progress) = view.progress().filter(|_| round.is_started || round.hints > 0) {
            self.seat_at(uri, now, &progress);
            self.reset(uri, position(&progress), position(&progress), now);
        }
    }

    fn reset(&mut self, uri: &str, from: Snapshot, to: Snapshot, now: Time) {
        let at = self.append(now, Action::Reset { from, to });
        self.seats.entry(uri.to_owned()).and_modify(|seat| seat.since = at);
    }

    fn save_text(&mut self, occasion: &Occasion<'_>, view: View, played: &Played) {
        let Some(seat) = self.seats.get_mut(occasion.uri) else { return };
        let previous = std::mem::replace(&mut seat.saved, position(&played.after));
        // An older save has been loaded, so the further game stays beside it.
        let lost = played.before.right_entries() - played.after.right_entries();
        let has_gone_back = played.moves.is_empty() && lost.len() > 1;
        self.unsaved.add_text(UnsavedText {
            previous: Some(previous).filter(|_| !has_gone_back),
            view,
            since: seat.since,
            date: occasion.now.date.clone(),
        });
    }

    fn keep(&mut self, occasion: &Occasion<'_>, view: View) {
        if self.win_of(occasion.uri).is_none() {
            let (since, date) = (self.next_time(occasion.now.time), occasion.now.date.clone());
            self.unsaved.add_text(UnsavedText { previous: None, view, since, date });
        }
    }
}

/// What the log gains when a document that shows `progress` begins to play.
pub(super) fn opening_actions(game: &Game, view: &View, progress: &Progress) -> Vec<Action> {
    let replay = game.round.won_at.map(|_| Action::Replay);
    // Bare givens are worth logging if the game has been further on in another text.
    let differs = !progress.is_untouched() || game.round.is_started && replay.is_none();
    let actions = [
        view.is_fresh_from_review(&progress.cells).then_some(Action::PlayedOn).or(replay),
        view.block.header("practice").map(|_| Action::Practice),
        differs.then(|| Action::Found { cells: position(progress) }),
    ];
    actions.into_iter().flatten().collect()
}

/// How the cells differ from the givens.
pub(super) fn position(progress: &Progress) -> Snapshot {
    Snapshot::between(&Cells::from(&progress.givens), &progress.cells)
}
