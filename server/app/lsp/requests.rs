//! Our own methods, other than moves and the state.

use std::time::Instant;

use base64::Engine;
use serde::Deserialize;
use serde_json::{Value, json};
use sudoku_engine::{Difficulty, Symmetry, Technique};
use sudoku_game::Unranked;
use sudoku_ide::Refusal;
use sudoku_ide::watch::{self, Frame, Method};
use sudoku_syntax::{Format, PageSetup, Paper, challenge};
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::Url;

use super::backend::Backend;
use super::params::{Place, lookup};
use super::{settings, state};
use crate::data;

const CHALLENGE: &str = "challenge";

#[derive(Deserialize)]
pub(super) struct VisibleParams {
    uri: Url,
    visible: bool,
}

#[derive(Deserialize)]
pub(super) struct TraceParams {
    #[serde(flatten)]
    place: Place,
    method: Option<String>,
    race: Option<bool>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ExportParams {
    #[serde(flatten)]
    place: Place,
    format: Option<String>,
    all: Option<bool>,
    paper: Option<String>,
    per_page: Option<usize>,
    solutions: Option<bool>,
}

#[derive(Deserialize)]
pub(super) struct PlayerParams {
    name: String,
}

#[derive(Deserialize)]
pub(super) struct TooLargeParams {
    uri: Option<Url>,
}

impl Backend {
    pub(super) async fn visible(&self, params: VisibleParams) {
        self.session().set_visible(&params.uri, params.visible);
    }

    pub(super) async fn too_large(&self, params: TooLargeParams) {
        self.session().refuse_as_too_large(params.uri.as_ref());
    }

    pub(super) async fn steps(&self, place: Place) -> Result<Value> {
        let steps = async {
            let view = self.snapshot(&place)?.view;
            let (view, steps) = self
                .search(move |cancel| {
                    sudoku_ide::open_steps(&view, cancel).map(|steps| (view, steps))
                })
                .await?;
            self.session().update_game(&place.uri, &view, |game| game.use_hints(1));
            Ok(json!({ "steps": steps.iter().map(state::hint).collect::<Value>() }))
        };
        Ok(answer(steps.await, json!({ "steps": [] })))
    }

    pub(super) async fn trace(&self, params: TraceParams) -> Result<Value> {
        let is_race = params.race == Some(true);
        let frame = |frame: &Frame| {
            json!({
                "cell": frame.cell.map(|cell| cell.to_string()),
                "filled": frame.digit.is_some(),
                "digit": frame.digit.filter(|_| !is_race).map(|digit| digit.get()),
                "text": frame.text.as_ref().filter(|_| !is_race),
            })
        };
        let trace = async {
            let method = lookup("method", &params.method, method)?.unwrap_or(Method::Logic);
            let view = self.snapshot(&params.place)?.view;
            let (view, (frames, truncated)) = self
                .search(move |cancel| {
                    watch::frames(&view, method, cancel).map(|frames| (view, frames))
                })
                .await?;
            if !is_race {
                self.session()
                    .update_game(&params.place.uri, &view, |game| game.unrank(Unranked::Solved));
            }
            Ok(
                json!({ "frames": frames.iter().map(frame).collect::<Value>(), "truncated": truncated }),
            )
        };
        Ok(answer(trace.await, json!({ "frames": [], "truncated": false })))
    }

    pub(super) async fn export(&self, params: ExportParams) -> Result<Value> {
        Ok(answer(self.exported(params).await, json!({})))
    }

    pub(super) async fn catalog(&self, _: Value) -> Result<Value> {
        let item = |id: &str, name: &str| json!({ "id": id, "name": name });
        let format = |id: &str, name: &str, paged: bool| json!({ "id": id, "name": name, "binary": id == Format::Pdf.id(), "paged": paged });
        let formats = Format::ALL.iter().map(|f| format(f.id(), f.name(), f.is_paged()));
        Ok(json!({
            "difficulties": Difficulty::ALL.map(|level| item(level.id(), level.name())),
            "symmetries": Symmetry::ALL.map(|symmetry| item(symmetry.id(), &format!("{} symmetry", symmetry.name()))),
            "techniques": Technique::ALL.iter().map(|technique| item(technique.id(), technique.name())).collect::<Value>(),
            "formats": formats.chain([format(CHALLENGE, "Challenge code", false)]).collect::<Value>(),
        }))
    }

    pub(super) async fn create_file(&self, _: Value) -> Result<Value> {
        let path = data::create_game_file("").map_err(|error| Error {
            message: format!("{error:#}").into(),
            ..Error::internal_error()
        })?;
        Ok(json!({ "uri": Url::from_file_path(path).map_err(|()| Error::internal_error())? }))
    }

    pub(super) async fn stats(&self, _: Value) -> Result<Value> {
        let games = &mut self.session().games;
        games.save_all();
        let mut stats =
            games.store.with(|history| history.stats(&data::today())).unwrap_or_default();
        stats.player = games.player();
        Ok(crate::json::stats(&stats))
    }

    pub(super) async fn set_player(&self, params: PlayerParams) -> Result<Value> {
        let name = settings::player_name(&params.name)
            .ok_or_else(|| Error::invalid_params("The name is empty"))?;
        self.session().games.store.with(|history| history.set_player(&name));
        Ok(Value::Null)
    }

    async fn exported(&self, params: ExportParams) -> std::result::Result<Value, Refusal> {
        let view = self.snapshot(&params.place)?.view;
        if params.format.as_deref() == Some(CHALLENGE) {
            let tally = self.session().games.of(&view).map(|game| game.tally(Instant::now()));
            let time = tally
                .filter(|tally| tally.finished && tally.unranked != Some(Unranked::Solved))
                .map(|tally| tally.elapsed);
            let message = time
                .is_none()
                .then_some("The code holds no time to beat, since you have not solved the puzzle");
            return Ok(
                json!({ "text": challenge::encode(view.puzzle()?.givens(), time), "extension": "txt", "message": message }),
            );
        }
        let format = lookup("format", &params.format, Format::from_id)?.unwrap_or(Format::Sudoku);
        let setup = PageSetup {
            paper: lookup("paper", &params.paper, Paper::from_id)?.unwrap_or(Paper::A4),
            per_page: Some(params.per_page.unwrap_or(1))
                .filter(|n| PageSetup::PER_PAGE.contains(n))
                .ok_or("A page holds 1, 2, 4 or 6 puzzles")?,
            solutions: params.solutions == Some(true),
            ..PageSetup::default()
        };
        let whole = self
            .session()
            .documents
            .get(&params.place.uri)
            .filter(|_| params.all == Some(true))
            .map(|open| open.document.clone());
        let (bytes, dropped) = self
            .search(move |cancel| match whole {
                Some(document) => {
                    sudoku_ide::export(document.views(0..usize::MAX), format, &setup, cancel)
                }
                None => sudoku_ide::export([view].into_iter(), format, &setup, cancel),
            })
            .await?;
        let (text, base64) = match format {
            Format::Pdf => (None, Some(base64::engine::general_purpose::STANDARD.encode(bytes))),
            _ => (String::from_utf8(bytes).ok(), None),
        };
        Ok(
            json!({ "text": text, "base64": base64, "extension": format.extension(), "message": dropped.dropped }),
        )
    }
}

/// Adds `ok` and `message` to the fields of a result, or to those that stand in for one.
fn answer(result: std::result::Result<Value, Refusal>, nothing: Value) -> Value {
    let (mut fields, refusal) =
        result.map_or_else(|refusal| (nothing, Some(refusal)), |fields| (fields, None));
    fields["ok"] = refusal.is_none().into();
    fields["message"] =
        refusal.map_or(fields["message"].take(), |refusal| refusal.to_string().into());
    fields
}

fn method(id: &str) -> Option<Method> {
    match id {
        "logic" => Some(Method::Logic),
        "backtracking" => Some(Method::Backtracking),
        "dancing-links" => Some(Method::DancingLinks),
        _ => None,
    }
}
