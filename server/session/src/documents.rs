//! The open documents, and what their edits mean to the games in them.

use std::collections::HashMap;

use lsp_types::{Position, TextDocumentContentChangeEvent};
use ropey::Rope;
use serde::Deserialize;
use sudoku_engine::Rating;
use sudoku_engine::variant::Grid;
use sudoku_game::Time;
use sudoku_ide::{Change, Document, PlainGame, Progress, Refusal, Search, View};
use sudoku_protocol::{File, Place, Visible, method};
use sudoku_syntax::Identity;

use crate::expected::{ExpectedMoves, Meaning};
use crate::games::{Act, Played, ShownGame};
use crate::oversized::MAX_DOCUMENT;
use crate::positions::Positions;
use crate::session::Session;
use crate::storage::STORAGE_PATIENCE;

pub(crate) struct OpenDocument {
    pub(crate) document: Document,
    pub(crate) version: i32,
    pub(crate) expected: ExpectedMoves,
    pub(crate) needs_diagnostics: bool,
    /// It is in the data folder, where games are saved without asking.
    pub(crate) autosave: bool,
    pub(crate) is_visible: bool,
    /// The game whose clock runs while the document is visible. In a collection, it is the one
    /// that was last played or picked.
    pub(crate) current: Option<ShownGame>,
    /// The id of the hint last shown in each puzzle.
    pub(crate) hint_ids: HashMap<Identity, u32>,
    /// A setter's latest clues, with their rating once that is known.
    pub(crate) rating: Option<(Grid, Option<Rating>)>,
    /// The search that is under way.
    pub(crate) search: Option<Search>,
    /// The next command waits for the edit of the last one to come back, but no longer than this.
    pub(crate) command_deadline: Option<Time>,
    /// Storage is being asked about the document, and is waited for no longer than this.
    lookup_deadline: Option<Time>,
}

/// One puzzle at one version of its document.
#[derive(Clone)]
pub(crate) struct PuzzleAt {
    pub(crate) view: View,
    pub(crate) positions: Positions,
    pub(crate) version: i32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct OpenParams<'a> {
    #[serde(borrow)]
    text_document: Versioned<'a>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ChangeParams<'a> {
    #[serde(borrow)]
    text_document: Versioned<'a>,
    content_changes: Vec<TextDocumentContentChangeEvent>,
}

#[derive(Deserialize)]
struct Versioned<'a> {
    uri: &'a str,
    version: i32,
    #[serde(default)]
    text: &'a str,
}

impl OpenDocument {
    /// Changes what the document shows, other than its text.
    pub(crate) fn update(&mut self, change: impl FnOnce(&mut Document)) {
        change(&mut self.document);
        self.needs_diagnostics = true;
    }

    pub(crate) fn awaits_lookup(&self, now: Time) -> bool {
        self.lookup_deadline > Some(now)
    }

    pub(crate) fn awaits_givens(&self, now: Time) -> bool {
        self.awaits_lookup(now) && self.document.has_plain_grid()
    }

    pub(crate) fn wake_at(&self, now: Time) -> Option<Time> {
        if self.needs_diagnostics && !self.awaits_givens(now) {
            return Some(now);
        }
        let deadlines = [self.lookup_deadline, self.command_deadline];
        deadlines.into_iter().flatten().filter(|&deadline| deadline > now).min()
    }

    /// Tells the document of the history's games in plain grids.
    pub(crate) fn remember(&mut self, games: Vec<sudoku_game::PlainGame>) {
        let game = |sudoku_game::PlainGame { puzzle, entries }| PlainGame { puzzle, entries };
        self.document.set_plain_games(games.into_iter().map(game).collect());
    }
}

impl Session {
    /// The document, and positions in the whole of it.
    pub(crate) fn document(&self, uri: &str) -> Option<(&OpenDocument, Positions)> {
        let open = self.documents.get(uri)?;
        Some((open, Positions::new(open.document.text(), self.client.encoding)))
    }

    pub(crate) fn puzzle_at(&self, uri: &str, position: Position) -> Option<PuzzleAt> {
        let (open, positions) = self.document(uri)?;
        let view = open.document.view(position.line as usize);
        Some(PuzzleAt { positions: positions.within(&view), view, version: open.version })
    }

    pub(crate) fn puzzle_in(&self, place: &Place) -> Result<PuzzleAt, Refusal> {
        self.puzzle_at(&place.uri, place.position.into())
            .ok_or_else(|| format!("The document {} is not open", place.uri).into())
    }

    pub(crate) fn open(&mut self, params: OpenParams<'_>) {
        let Versioned { uri, version, text } = params.text_document;
        self.oversized.remove(uri);
        self.open_text(uri, version, text.into());
    }

    pub(crate) fn open_text(&mut self, uri: &str, version: i32, text: Rope) {
        if text.len_bytes() > MAX_DOCUMENT {
            return self.set_aside(uri, text);
        }
        self.games.leave_all(uri);
        let open = OpenDocument {
            document: Document::new(text, self.settings.options),
            version,
            expected: ExpectedMoves::default(),
            needs_diagnostics: true,
            autosave: false,
            is_visible: true,
            current: None,
            hint_ids: HashMap::new(),
            rating: None,
            search: None,
            command_deadline: None,
            lookup_deadline: Some(self.now.time + STORAGE_PATIENCE),
        };
        self.documents.insert(uri.to_owned(), open);
        self.show_only_puzzle(uri);
        self.look_up(uri.to_owned());
    }

    pub(crate) fn change(&mut self, params: ChangeParams<'_>) {
        let Versioned { uri, version, .. } = params.text_document;
        if self.oversized.contains_key(uri) {
            return self.change_oversized(uri, version, &params.content_changes);
        }
        let Some(open) = self.documents.get_mut(uri).filter(|open| version >= open.version) else {
            return;
        };
        for edit in &params.content_changes {
            let chars =
                Positions::new(open.document.text(), self.client.encoding).chars(edit.range);
            open.document.replace(chars, &edit.text);
        }
        if open.document.text().len_bytes() > MAX_DOCUMENT {
            let text = open.document.text().clone();
            return self.set_aside(uri, text);
        }
        (open.version, open.needs_diagnostics, open.command_deadline) = (version, true, None);
        open.expected.expire(self.now.time);
        let changes = open.document.analyse();
        let is_play = changes.len() == 1;
        changes.into_iter().for_each(|change| self.record_change(uri, change, is_play));
        self.record_overwritten_help(uri, &params.content_changes);
        let open = self
            .documents
            .get(uri)
            .filter(|it| it.search.is_some() || it.document.edit_needs_search());
        if let Some(view) = open.map(|open| open.document.last_edited()) {
            self.search_for(uri, &view);
        }
    }

    pub(crate) fn close(&mut self, uri: &str) {
        self.documents.remove(uri);
        self.oversized.remove(uri);
        self.games.leave_all(uri);
        self.abandon_jobs(|purpose| purpose.uri == uri, "The document was closed");
        self.leave_rooms(Some(uri), "The document was closed");
        self.clear_diagnostics(uri);
    }

    pub(crate) fn set_visible(&mut self, Visible { uri, visible, position }: Visible) {
        let Some(open) = self.documents.get_mut(&uri) else { return };
        let before = (open.is_visible, open.current.clone());
        open.is_visible = visible;
        if let Some(position) = position {
            open.current = ShownGame::of(&open.document.view(position.line as usize));
        }
        if (open.is_visible, &open.current) != (before.0, &before.1) {
            // Another window may have played on meanwhile.
            if let Some(game) = open.current.clone().filter(|_| visible) {
                self.read_game(&game.puzzle);
            }
            self.state_changed(&uri);
        }
    }

    pub(crate) fn state_changed(&mut self, uri: &str) {
        if self.client.uses_our_methods {
            self.outbox.notify(method::STATE_CHANGED, File { uri: uri.to_owned() });
        }
    }

    fn look_up(&mut self, uri: String) {
        let asked = uri.clone();
        self.with_storage(
            move |storage| (storage.is_game_file(&asked), storage.history().plain_games()),
            move |session, found| {
                let Some(open) = session.documents.get_mut(&uri) else { return };
                let Some((is_game_file, plain_games)) = found else { return };
                (open.autosave, open.lookup_deadline) = (is_game_file, None);
                // If the history cannot be read, the first game that needs it says why.
                open.remember(plain_games.unwrap_or_default());
                if open.document.has_plain_grid() {
                    open.update(Document::recognise_plain_games);
                    session.show_only_puzzle(&uri);
                }
            },
        );
    }

    /// In a collection, no clock runs until the client has said which puzzle is in sight.
    fn show_only_puzzle(&mut self, uri: &str) {
        let open = self.documents.get_mut(uri).filter(|open| open.document.puzzle_count() == 1);
        let Some(open) = open else { return };
        let view = open.document.view(0);
        let shown = ShownGame::of(&view);
        if std::mem::replace(&mut open.current, shown.clone()) != shown
            && let Some(game) = shown
        {
            self.read_game(&game.puzzle);
        }
        self.search_for(uri, &view);
    }

    /// `is_play` is false for one of several changes, as when a collection is reloaded.
    fn record_change(&mut self, uri: &str, Change { before, view }: Change, is_play: bool) {
        let Some(open) = self.documents.get_mut(uri) else { return };
        let (old, after) = (before.as_ref().map(Progress::identity), view.progress());
        if is_play || open.current.as_ref().is_some_and(|game| Some(&game.puzzle) == old.as_ref()) {
            open.current = ShownGame::of(&view);
        }
        let (puzzle, is_game) = (view.identity(), after.is_some());
        let is_same = is_game && old.as_ref() == Some(&puzzle);
        old.filter(|_| !is_same).inspect(|old| self.games.leave(uri, old));
        let Some(after) = after else { return };
        let before = before.filter(|_| is_same);
        let was_here = before.is_some();
        let before = before.unwrap_or_else(|| after.at_start());
        let moves = open.expected.take_made(&puzzle, &before.cells, &after.cells);
        // The first move in a grid is what makes it a game.
        let has_arrived = !was_here && moves.is_empty()
            || moves.iter().any(|made| made.meaning == Meaning::Replace);
        if has_arrived {
            self.games.leave(uri, &puzzle);
            self.read_game(&puzzle);
        } else {
            let is_shared = self.rooms.is_shared(uri, &puzzle);
            self.act(uri, view, Act::Played(Box::new(Played { before, after, moves, is_shared })));
        }
    }

    /// Help counts once it has been in the text, however briefly.
    fn record_overwritten_help(&mut self, uri: &str, reported: &[TextDocumentContentChangeEvent]) {
        let Some(open) = self.documents.get_mut(uri) else { return };
        for made in open.expected.take_overwritten(reported) {
            let act = match made.meaning {
                Meaning::Help { hints, technique, told } => Act::Helped { hints, technique, told },
                Meaning::Solve => Act::SolutionShown,
                Meaning::Ordinary | Meaning::Partner | Meaning::Reset | Meaning::Replace => {
                    continue;
                }
            };
            let puzzle = self.puzzle_at(uri, made.edits[0].range.start);
            if let Some(puzzle) = puzzle.filter(|puzzle| puzzle.view.identity() == made.puzzle) {
                self.act(uri, puzzle.view, act);
            }
        }
    }
}
