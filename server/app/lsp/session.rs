//! The open documents, and how their edits move the games on.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::Value;
use sudoku_engine::{Cancel, Grid, Rating};
use sudoku_game::{Game, Unranked};
use sudoku_ide::{Change, Document, View};
use sudoku_syntax::Cells;
use tokio::sync::{Mutex, Notify, watch};
use tower_lsp::lsp_types::{Position, TextDocumentContentChangeEvent, Url};

use super::MAX_DOCUMENT;
use super::capabilities::ClientFlags;
use super::games::Games;
use super::outbox::{Finished, Outbox};
use super::positions::Positions;
use super::settings::Settings;
use super::store::Store;

/// An edit that has not arrived after this long was dropped by the editor.
const PENDING_LIFETIME: Duration = Duration::from_secs(30);

pub(super) struct Session {
    pub(super) client: ClientFlags,
    pub(super) settings: Settings,
    pub(super) documents: HashMap<Url, Open>,
    pub(super) games: Games,
    /// Told when a clock may have started.
    pub(super) clock_started: Arc<Notify>,
    /// The searches that show progress, by token.
    pub(super) searches: HashMap<String, Cancel>,
    /// What `initializationOptions` gave, which a configuration section is laid over.
    initial_settings: Settings,
    outbox: Outbox,
}

pub(super) struct Open {
    pub(super) document: Document,
    pub(super) version: watch::Sender<i32>,
    /// Held from computing a command's edit until the editor has applied it.
    pub(super) command_turn: Arc<Mutex<()>>,
    pub(super) pending: Option<Pending>,
    pub(super) rating: Option<SlowRating>,
    /// In the data folder, where games are saved without asking.
    pub(super) autosave: bool,
    /// Its diagnostics are waiting in the outbox.
    pub(super) is_queued: bool,
    is_visible: bool,
    /// The game last played here. In a collection, only its clock runs.
    current: Option<Grid>,
}

/// What a move will mean once its edit comes back as a change.
pub(super) struct Pending {
    pub(super) cells: Cells,
    pub(super) help: usize,
    pub(super) solves: bool,
    pub(super) resets: bool,
    pub(super) since: Instant,
}

/// The rating of a setter's clues, which may take a while. Dropping it stops the search.
pub(super) struct SlowRating {
    pub(super) clues: Grid,
    pub(super) rating: Option<Rating>,
    pub(super) cancel: Cancel,
}

/// One puzzle at one version.
#[derive(Clone)]
pub(super) struct Snapshot {
    pub(super) view: View,
    pub(super) positions: Positions,
    pub(super) version: i32,
}

impl Drop for SlowRating {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl Open {
    pub(super) fn version(&self) -> i32 {
        *self.version.borrow()
    }
}

impl Session {
    pub(super) fn new(outbox: Outbox) -> Session {
        Session {
            client: ClientFlags::default(),
            settings: Settings::default(),
            documents: HashMap::new(),
            games: Games::new(Store::new(outbox.clone())),
            clock_started: Arc::default(),
            searches: HashMap::new(),
            initial_settings: Settings::default(),
            outbox,
        }
    }

    pub(super) fn initialize(&mut self, client: ClientFlags, options: &Value) {
        self.client = client;
        self.configure(options);
        self.initial_settings = self.settings.clone();
    }

    pub(super) fn configure(&mut self, section: &Value) {
        let mut settings = self.initial_settings.clone();
        settings.update(section).into_iter().for_each(|complaint| self.outbox.warn(complaint));
        if settings.options != self.settings.options {
            for (uri, open) in &mut self.documents {
                open.document.set_options(settings.options);
                self.outbox.refresh(uri, open);
            }
        }
        self.games.player_setting.clone_from(&settings.player_name);
        self.settings = settings;
    }

    /// The document, and positions in the whole of it.
    pub(super) fn document(&self, uri: &Url) -> Option<(&Open, Positions)> {
        let open = self.documents.get(uri)?;
        Some((open, Positions::new(open.document.text(), self.client.encoding)))
    }

    pub(super) fn snapshot(&self, uri: &Url, position: Position) -> Option<Snapshot> {
        let (open, positions) = self.document(uri)?;
        let view = open.document.view(position.line as usize);
        Some(Snapshot { positions: positions.within(&view), view, version: open.version() })
    }

    pub(super) fn open(&mut self, uri: Url, version: i32, text: &str) {
        let document = Document::new(text, self.settings.options);
        let first = document.view(0);
        let progress = first.progress();
        let mut open = Open {
            document,
            version: watch::Sender::new(version),
            command_turn: Arc::default(),
            pending: None,
            rating: None,
            autosave: uri.to_file_path().is_ok_and(|path| crate::data::is_game_file(&path)),
            is_queued: false,
            is_visible: true,
            current: progress.as_ref().map(|progress| progress.givens),
        };
        self.outbox.refresh(&uri, &mut open);
        self.documents.insert(uri, open);
        progress.inspect(|progress| self.games.meet(&first, progress));
        self.sync_clocks();
    }

    pub(super) fn change(
        &mut self,
        uri: &Url,
        version: i32,
        edits: Vec<TextDocumentContentChangeEvent>,
    ) {
        let Some(open) = self.documents.get_mut(uri).filter(|open| version >= open.version())
        else {
            return;
        };
        for edit in edits {
            let text = open.document.text();
            let chars = edit.range.map_or(0..text.len_chars(), |range| {
                let positions = Positions::new(text, self.client.encoding);
                let (start, end) =
                    (positions.char_index(range.start), positions.char_index(range.end));
                start.min(end)..start.max(end)
            });
            open.document.replace(chars, &edit.text);
        }
        if open.document.text().len_bytes() > MAX_DOCUMENT {
            return self.refuse_as_too_large(Some(uri));
        }
        open.version.send_replace(version);
        self.outbox.refresh(uri, open);
        for change in open.document.analyse() {
            self.follow(uri, change);
        }
        self.sync_clocks();
    }

    pub(super) fn close(&mut self, uri: &Url) {
        self.documents.remove(uri);
        self.outbox.forget(uri);
        self.sync_clocks();
    }

    pub(super) fn refuse_as_too_large(&mut self, uri: Option<&Url>) {
        uri.inspect(|uri| self.close(uri));
        let name = uri.map_or("A message", |uri| uri.path());
        self.outbox.warn(format!(
            "{name} is over the limit of {} MB, and is not checked. The command line reads collections of any size",
            MAX_DOCUMENT >> 20
        ));
    }

    pub(super) fn set_visible(&mut self, uri: &Url, is_visible: bool) {
        if let Some(open) = self.documents.get_mut(uri).filter(|open| open.is_visible != is_visible)
        {
            open.is_visible = is_visible;
            self.sync_clocks();
            self.outbox.state_changed(uri);
        }
    }

    /// Changes the game that `view` shows, and makes it the one whose clock runs.
    pub(super) fn update_game(&mut self, uri: &Url, view: &View, change: impl FnOnce(&mut Game)) {
        self.games.update(view, change);
        if let (Some(open), Some(progress)) = (self.documents.get_mut(uri), view.progress()) {
            open.current = Some(progress.givens);
        }
        self.sync_clocks();
    }

    /// Changes what a document shows, other than its text.
    pub(super) fn update_document(&mut self, uri: &Url, change: impl FnOnce(&mut Document)) {
        if let Some(open) = self.documents.get_mut(uri) {
            change(&mut open.document);
            self.outbox.refresh(uri, open);
        }
    }

    fn follow(&mut self, uri: &Url, Change { before, view }: Change) {
        let Some(open) = self.documents.get_mut(uri) else { return };
        let Some(after) = view.progress() else {
            open.current.take_if(|givens| before.is_some_and(|before| before.givens == *givens));
            return;
        };
        open.current = Some(after.givens);
        let pending = open.pending.take_if(|pending| {
            pending.cells == after.cells && pending.since.elapsed() < PENDING_LIFETIME
        });
        let before = match before.filter(|before| before.givens == after.givens) {
            Some(before) => before,
            // The first move in a grid is what makes it a game.
            None if pending.is_some() => after.at_start(),
            None => return self.games.meet(&view, &after),
        };
        let (help, solves, resets) =
            pending.map_or((0, false, false), |p| (p.help, p.solves, p.resets));
        if resets {
            return self.games.update(&view, Game::reset);
        }
        if help > 0 || solves {
            self.games.prepare(&view, &before, |game| {
                game.use_hints(help as u32);
                solves.then(|| game.unrank(Unranked::Solved));
            });
        }
        let is_win = self.games.play(&view, &before, &after, solves);
        let ending = (is_win || solves).then(|| self.games.ending(&view)).flatten();
        let is_newly_wrong = after.is_full() && !after.is_solved() && !before.is_full();
        let (message, ask_name) = match ending {
            Some(ending) => {
                (ending.message, is_win && ending.rank.is_some() && self.games.player().is_none())
            }
            None if is_newly_wrong => {
                ("The grid is full, but something in it is wrong".to_owned(), false)
            }
            None => return,
        };
        let position = Position::new((view.start + view.block.body_lines.start) as u32, 0);
        self.outbox.finished(Finished {
            uri: uri.clone(),
            position,
            solved: after.is_solved(),
            message,
            ask_name,
        });
    }

    fn sync_clocks(&mut self) {
        let visible: Vec<Grid> = self
            .documents
            .values()
            .filter(|open| open.is_visible)
            .filter_map(|open| open.current)
            .collect();
        self.games.show_only(&visible);
        if self.games.is_any_running() {
            self.clock_started.notify_one();
        }
    }
}
