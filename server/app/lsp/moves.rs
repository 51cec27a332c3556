//! Moves, as the request `sudoku/move` and as commands.

use std::time::{Duration, Instant};

use serde::Serialize;
use serde_json::Value;
use sudoku_engine::Cancel;
use sudoku_game::Game;
use sudoku_ide::{Effect, Outcome, Refusal, View};
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::{Position, Url, WorkspaceEdit};

use super::backend::Backend;
use super::params::MoveParams;
use super::session::{Pending, Session, Snapshot};

/// How long a command waits for the edit of the one before it to be applied and come back.
const EDIT_PATIENCE: Duration = Duration::from_secs(1);

#[derive(Serialize)]
pub(super) struct Answer {
    ok: bool,
    version: Option<i32>,
    edit: Option<WorkspaceEdit>,
    message: Option<String>,
    next: Option<String>,
    replaced: bool,
    position: Option<Position>,
}

impl Answer {
    fn refusal(version: Option<i32>, refusal: &Refusal) -> Answer {
        Answer {
            ok: false,
            version,
            edit: None,
            message: Some(refusal.to_string()),
            next: None,
            replaced: false,
            position: None,
        }
    }
}

impl Backend {
    pub(super) async fn make_move(&self, params: MoveParams) -> Result<Answer> {
        let uri = &params.place.uri;
        let Snapshot { view, positions, version } = match self.snapshot(&params.place) {
            Ok(snapshot) => snapshot,
            Err(refusal) => return Ok(Answer::refusal(None, &refusal)),
        };
        let at_cursor = view.cell_at(positions.point(params.place.position));
        let request = params.to_move(at_cursor, |id| {
            self.session().games.store.with(|history| history.text(id)).flatten()
        });
        let outcome = match request {
            Ok(request) if request.is_slow() => {
                let view = view.clone();
                self.search(move |cancel| sudoku_ide::make(&view, &request, cancel)).await
            }
            request => {
                request.and_then(|request| sudoku_ide::make(&view, &request, &Cancel::NEVER))
            }
        };
        let mut outcome = match outcome {
            Ok(outcome) => outcome,
            Err(refusal) => return Ok(Answer::refusal(Some(version), &refusal)),
        };

        let mut session = self.session();
        if session.documents.get(uri).is_none_or(|open| open.version() != version) {
            return Ok(Answer::refusal(
                Some(version),
                &"The text changed meanwhile, so nothing was done: try again".into(),
            ));
        }
        session.take_effect(uri, &view, &mut outcome);
        if let Some(id) = params.id.filter(|_| params.name == "restore") {
            session.games.store.with(|history| history.resume(id));
        }
        if outcome.edits.is_empty() {
            self.outbox.state_changed(uri);
        }
        let edits = positions.edits(&outcome.edits);
        Ok(Answer {
            ok: true,
            version: Some(version),
            edit: (!edits.is_empty()).then(|| session.client.workspace_edit(uri, version, edits)),
            message: outcome.message,
            next: outcome.next.map(|cell| cell.to_string()),
            replaced: outcome.replaced,
            position: outcome.added_at.map(|line| Position::new(line as u32, 0)),
        })
    }

    /// Makes a move, then asks the client to apply its edit. The edit is not waited for here.
    pub(super) async fn run_command(&self, name: &str, argument: Value) -> Result<Value> {
        let mut params: MoveParams = serde_json::from_value(argument).map_err(|error| {
            Error::invalid_params(format!("The command's argument is not that of a move: {error}"))
        })?;
        name.clone_into(&mut params.name);
        let uri = params.place.uri.clone();
        let shared = self
            .session()
            .documents
            .get(&uri)
            .map(|open| (open.command_turn.clone(), open.version.subscribe()));
        let (turn, version) = shared.unzip();
        let turn = match turn {
            Some(turn) => Some(turn.lock_owned().await),
            None => None,
        };

        let mut answer = self.make_move(params).await?;
        match answer.message.clone() {
            Some(message) if answer.ok => self.outbox.inform(message),
            Some(message) => self.outbox.warn(message),
            None => {}
        }
        if let (Some(edit), Some(mut version)) = (answer.edit.take(), version) {
            version.mark_unchanged();
            let backend = self.clone();
            // On a task of its own that is never dropped: tower-lsp cannot take an unawaited reply.
            let applied = tokio::spawn(async move {
                let is_applied =
                    backend.client.apply_edit(edit).await.is_ok_and(|response| response.applied);
                if !is_applied {
                    backend.session().documents.entry(uri).and_modify(|open| open.pending = None);
                }
                is_applied
            });
            let settled = async move {
                if applied.await.unwrap_or(false) {
                    _ = version.changed().await;
                }
                drop(turn);
            };
            tokio::spawn(tokio::time::timeout(EDIT_PATIENCE, settled));
        }
        serde_json::to_value(answer).map_err(|_| Error::internal_error())
    }
}

impl Session {
    /// Help that comes as an edit counts only when that edit arrives.
    fn take_effect(&mut self, uri: &Url, view: &View, outcome: &mut Outcome) {
        let effect = outcome.effect.take();
        let (solves, resets) =
            (matches!(effect, Some(Effect::Solved)), matches!(effect, Some(Effect::Reset)));
        let help = outcome.help;
        if let Some(open) = self.documents.get_mut(uri).filter(|_| !outcome.edits.is_empty()) {
            open.pending = outcome.cells.map(|cells| Pending {
                cells,
                help,
                solves,
                resets,
                since: Instant::now(),
            });
        } else if resets {
            self.update_game(uri, view, Game::reset);
        } else if help > 0 {
            self.update_game(uri, view, |game| game.use_hints(help as u32));
        }
        match effect {
            Some(Effect::Hint(hint)) => {
                self.update_document(uri, |document| document.show_hint(view, *hint))
            }
            Some(Effect::Checked(cells)) => {
                self.update_document(uri, |document| document.mark_checked(view, cells))
            }
            Some(Effect::Dismissed) => {
                self.update_document(uri, |document| document.dismiss_help(view))
            }
            Some(Effect::Paused) => {
                self.update_game(uri, view, |game| game.set_paused(true, Instant::now()))
            }
            Some(Effect::Resumed) => {
                self.update_game(uri, view, |game| game.set_paused(false, Instant::now()))
            }
            Some(Effect::Replaced) => self.games.shelve(view),
            Some(Effect::Solved | Effect::Reset) | None => {}
        }
    }
}
