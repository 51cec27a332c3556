//! Keeping each game and the history in step. Nothing is dropped until the history has taken it.

use sudoku_engine::variant::CellSet;
use sudoku_game::{
    Cursor, Event, History, HistoryError, Log, News, SavedText, Snapshot, TextUpdate, Time, Update,
};
use sudoku_ide::View;
use sudoku_syntax::{Identity, Mode};

use super::Games;
use super::acts::position;
use super::live::LiveGame;
use crate::documents::OpenDocument;
use crate::session::Session;

/// While the history cannot be written, a game holds this many events before it lets go of the
/// moves that its result does not depend on.
const MAX_UNSAVED_EVENTS: usize = 10_000;

#[derive(Default)]
pub(super) struct Unsaved {
    events: Vec<Event>,
    texts: Vec<UnsavedText>,
}

/// A [`TextUpdate`] in the making. The storage task finishes it, off the handler's thread.
pub(super) struct UnsavedText {
    pub(super) previous: Option<Snapshot>,
    pub(super) view: View,
    pub(super) since: Time,
    pub(super) date: String,
}

struct Synced {
    /// `None` if there was nothing to write. A failure hands back what was not written.
    written: Option<Result<(), (HistoryError, Unsaved)>>,
    read: Result<News, HistoryError>,
}

impl Unsaved {
    pub(super) fn is_empty(&self) -> bool {
        self.events.is_empty() && self.texts.is_empty()
    }

    pub(super) fn add_event(&mut self, event: Event, log: &Log) {
        if self.events.len() > MAX_UNSAVED_EVENTS + log.events().len() {
            self.events = log.events().to_vec();
        }
        // A stretch of play that has grown replaces its shorter self.
        match self.events.iter_mut().rfind(|old| (old.at, old.writer) == (event.at, event.writer)) {
            Some(old) => *old = event,
            None => self.events.push(event),
        }
    }

    /// A text that the next one carries on from need never be written.
    pub(super) fn add_text(&mut self, mut text: UnsavedText) {
        let leads_here = |old: &mut UnsavedText| {
            text.previous.is_some() && old.view.progress().map(|it| position(&it)) == text.previous
        };
        if let Some(old) = self.texts.pop_if(|old| old.previous.is_some() && leads_here(old)) {
            text.previous = old.previous;
        }
        self.texts.push(text);
    }

    /// `earlier` was taken from here, and could not be written.
    fn put_back(&mut self, earlier: Unsaved, log: &Log) {
        let later = std::mem::replace(self, earlier);
        later.events.into_iter().for_each(|event| self.add_event(event, log));
        later.texts.into_iter().for_each(|text| self.add_text(text));
    }
}

impl UnsavedText {
    fn to_update(&self) -> TextUpdate {
        let UnsavedText { previous, view, since, date } = self;
        let progress = view.progress();
        let is_worth_resuming = progress.is_none() || !view.is_untouched();
        let text = is_worth_resuming.then(|| SavedText {
            text: view.text(),
            puzzle: view.identity(),
            cells: progress.as_ref().map(position),
            right_entries: progress.as_ref().map_or(CellSet::EMPTY, |it| it.right_entries()),
            is_plain: progress.is_some() && view.block.mode == Mode::Plain,
            title: view.title(),
            difficulty: view.difficulty(),
            daily: view.block.header_value("daily").map(str::to_owned),
            left: view.cells.open().len() as u32,
            date: date.clone(),
        });
        TextUpdate { previous: previous.clone(), text, since: *since }
    }
}

impl Games {
    /// The events of a game that are in memory: its thinned log, and all that is not yet saved.
    pub(crate) fn events_in_hand(&self, puzzle: &Identity) -> Vec<Event> {
        let events = |game: &LiveGame| [game.log.events(), &game.unsaved.events].concat();
        self.by_puzzle.get(puzzle).map(events).unwrap_or_default()
    }
}

impl Session {
    /// Whether the history has taken all that it can. A lock is worth waiting for; other faults
    /// are not.
    pub fn is_saved(&self) -> bool {
        let has_given_up = self.storage.trouble.is_some_and(|trouble| !trouble.is_lock);
        let is_written = self.games.by_puzzle.values().all(|game| game.unsaved.is_empty());
        self.storage.is_idle() && !self.games.is_busy() && (is_written || has_given_up)
    }

    pub(crate) fn next_save(&self) -> Option<Time> {
        let now = self.now.time;
        let write_at = match self.storage.trouble {
            Some(trouble) if trouble.retry_at > now => trouble.is_lock.then_some(trouble.retry_at),
            _ => Some(now),
        };
        let due = |game: &LiveGame| match game {
            LiveGame { is_syncing: true, .. } => None,
            LiveGame { needs_read: true, .. } => Some(now),
            _ => write_at.filter(|_| !game.unsaved.is_empty()),
        };
        self.games.by_puzzle.values().filter_map(due).min()
    }

    pub(crate) fn save_due_games(&mut self) {
        let may_write =
            self.storage.trouble.is_none_or(|trouble| trouble.retry_at <= self.now.time);
        self.sync_games(may_write);
    }

    /// Also writes down the running clocks, and does not wait for the time of a retry.
    pub(crate) fn save_all_games(&mut self) {
        self.games.by_puzzle.values_mut().for_each(|game| game.write_clock(self.now.time));
        self.sync_games(true);
    }

    fn sync_games(&mut self, may_write: bool) {
        let mut due = Vec::new();
        for (puzzle, game) in &mut self.games.by_puzzle {
            if !game.is_syncing && (game.needs_read || may_write && !game.unsaved.is_empty()) {
                (game.is_syncing, game.needs_read) = (true, false);
                due.push((puzzle.clone(), game.cursor, std::mem::take(&mut game.unsaved)));
            }
        }
        for (puzzle, cursor, unsaved) in due {
            let asked = puzzle.clone();
            self.with_storage(
                move |storage| sync(storage.history(), &asked, cursor, unsaved),
                move |session, synced| session.finish_sync(&puzzle, synced),
            );
        }
    }

    fn finish_sync(&mut self, puzzle: &Identity, synced: Option<Synced>) {
        let Some(game) = self.games.by_puzzle.get_mut(puzzle) else { return };
        game.is_syncing = false;
        game.read_deadline.take_if(|_| !game.needs_read);
        let Some(Synced { written, read }) = synced else { return };
        let written = written.map(|written| {
            written.map_err(|(error, unsaved)| {
                game.unsaved.put_back(unsaved, &game.log);
                error
            })
        });
        let has_news = read.map(|news| {
            self.games.stored_player.clone_from(&news.player);
            game.take_news(news)
        });
        match (written, has_news.clone()) {
            (Some(Err(error)), _) | (_, Err(error)) => self.note_failure(&error),
            (Some(Ok(())), _) => self.note_written(),
            (None, Ok(_)) => {}
        }
        if has_news == Ok(true) {
            let shows =
                |open: &OpenDocument| open.current.as_ref().is_some_and(|it| it.puzzle == *puzzle);
            let showing = self.documents.iter().filter(|(_, open)| shows(open));
            let uris: Vec<_> = showing.map(|(uri, _)| uri.clone()).collect();
            uris.iter().for_each(|uri| self.state_changed(uri));
        }
    }
}

impl LiveGame {
    /// Returns whether there is anything that this session did not know.
    fn take_news(&mut self, News { mut events, cursor, rank, .. }: News) -> bool {
        match self.cursor.replace(cursor) {
            // The history was deleted, and the new one has only the end of this log.
            Some(old) if old.store != cursor.store => {
                let whole = Unsaved { events: self.log.events().to_vec(), texts: Vec::new() };
                self.unsaved.put_back(whole, &self.log);
            }
            Some(_) => events.retain(|event| event.writer != self.writer),
            None => {}
        }
        let has_news = !events.is_empty() || rank != self.rank;
        self.rank = rank;
        self.log.extend(events);
        has_news
    }
}

fn sync(
    history: &mut dyn History,
    puzzle: &Identity,
    cursor: Option<Cursor>,
    unsaved: Unsaved,
) -> Synced {
    let written = (!unsaved.is_empty()).then(|| {
        let texts = unsaved.texts.iter().map(UnsavedText::to_update).collect();
        let update = Update { puzzle: puzzle.clone(), events: unsaved.events.clone(), texts };
        history.append(&update).map_err(|error| (error, unsaved))
    });
    Synced { written, read: history.read(puzzle, cursor) }
}
