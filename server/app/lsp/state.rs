//! The request `sudoku/state`.

use std::time::Instant;

use serde_json::{Map, Value, json};
use sudoku_engine::logic::{self, Role};
use sudoku_engine::{Cancel, Cell, CellSet, Difficulty, DigitSet, House, Puzzle, Rating, SIZE};
use sudoku_game::Game;
use sudoku_ide::{Hint, Phase, SceneCell, Setting, Stage};
use sudoku_syntax::Body;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::Url;

use super::backend::Backend;
use super::games::Ending;
use super::params::Place;
use super::positions::Positions;
use super::search::TIME_LIMIT;
use super::session::{Open, SlowRating, Snapshot};
use crate::json::{candidate, candidates};

impl Backend {
    pub(super) async fn state(&self, place: Place) -> Result<Value> {
        let Snapshot { view, positions, version } =
            self.snapshot(&place).map_err(|refusal| Error::invalid_params(refusal.to_string()))?;
        let mut session = self.session();
        let state = view.scene();
        let progress = view.progress();
        let is_solved = view.phase() == Phase::Game
            && progress.as_ref().is_some_and(|progress| progress.is_solved());
        let ending = is_solved.then(|| session.games.ending(&view)).flatten();
        let game = session.games.of(&view).cloned().unwrap_or_default();
        let open = session.documents.get_mut(&place.uri).ok_or_else(Error::internal_error)?;
        let rating = state
            .setting
            .as_ref()
            .and_then(|setting| self.rating(&place.uri, open, setting.puzzle?));

        let is_empty = view.block.body == Body::None;
        let document = &open.document;
        let start_of = |index: Option<usize>| {
            Some(positions.counting_from(0).position(document.start_of(index?)?))
        };
        let puzzle = (!is_empty).then(|| {
            json!({
                "index": view.index,
                "count": document.puzzle_count(),
                "range": positions.whole_lines(0..view.block.lines.len()),
                "previous": start_of(view.index.checked_sub(1)),
                "next": start_of(Some(view.index + 1)),
            })
        });
        let mut answer = json!({
            "version": version,
            "status": status(view.phase(), &game, is_solved, progress.as_ref().is_none_or(|p| p.is_untouched())),
            "empty": is_empty,
            "problem": view.readable().err().map(|refusal| refusal.to_string()),
            "autosave": open.autosave,
            "convertible": matches!(view.block.body, Body::Import(_)),
            "size": SIZE,
            "puzzle": puzzle,
            "title": view.title(),
            "difficulty": view.difficulty().map(Difficulty::id),
            "elapsedMs": game.tally(Instant::now()).elapsed.as_millis(),
            "running": game.is_running(),
            "left": state.left,
            "progress": state.progress,
            "remaining": state.remaining,
            "fullButWrong": progress.is_some_and(|progress| progress.is_full() && !progress.is_solved()),
            "beatMs": view.block.time_to_beat().map(|time| time.as_millis()),
            "hint": view.hint().map(hint),
            "result": ending.map(result),
            "setting": state.setting.as_ref().map(|state| setting(state, rating)),
        });
        // Set apart, because `json!` would copy these large values.
        answer["houses"] = House::all().map(house).collect();
        answer["cells"] =
            state.cells.iter().filter(|_| !is_empty).map(|state| cell(state, &positions)).collect();
        Ok(answer)
    }

    /// Puzzles up to expert are rated at once. The rest are rated apart, and announced when done.
    fn rating(&self, uri: &Url, open: &mut Open, puzzle: Puzzle) -> Option<Rating> {
        let clues = *puzzle.givens();
        if let Some(slow) = open.rating.as_ref().filter(|slow| slow.clues == clues) {
            return slow.rating;
        }
        let rating =
            logic::rate_up_to(&puzzle, Difficulty::Expert.ceiling()?).map(|grade| grade.rating);
        let cancel = Cancel::flag();
        open.rating = Some(SlowRating { clues, rating, cancel: cancel.clone() });
        if rating.is_none() {
            tokio::spawn(self.clone().rate_slowly(uri.clone(), puzzle, cancel));
        }
        rating
    }

    async fn rate_slowly(self, uri: Url, puzzle: Puzzle, cancel: Cancel) {
        let flag = cancel.clone();
        let grade = tokio::time::timeout(
            TIME_LIMIT,
            tokio::task::spawn_blocking(move || logic::rate(&puzzle, &flag)),
        )
        .await;
        cancel.cancel();
        let mut session = self.session();
        let slow = session.documents.get_mut(&uri).and_then(|open| open.rating.as_mut());
        match (slow.filter(|slow| slow.clues == *puzzle.givens()), grade) {
            (Some(slow), Ok(Ok(Ok(grade)))) => {
                slow.rating = Some(grade.rating);
                self.outbox.state_changed(&uri);
            }
            (Some(_), Err(_)) => self.outbox.warn(format!(
                "Rating the puzzle ran out of time after {} seconds",
                TIME_LIMIT.as_secs()
            )),
            _ => {}
        }
    }
}

pub(super) fn hint(hint: &Hint) -> Value {
    let step = hint.step();
    let shown = step.filter(|_| hint.stage == Stage::Explain);
    let houses = shown.map_or_else(
        || step.map(|step| step.focus()).unwrap_or_default(),
        |step| step.pattern.houses.clone(),
    );
    let mark = |&(marked, role): &(_, Role)| {
        let mut mark = candidate(marked);
        mark["role"] = json!(match role {
            Role::Pattern => "pattern",
            Role::Fin => "fin",
            Role::On => "on",
            Role::Off => "off",
        });
        mark
    };
    let link = |link: &logic::Link| json!({ "from": candidates(&link.from), "to": candidates(&link.to), "strong": link.strong });
    let open = shown.map_or(CellSet::EMPTY, |_| !hint.position.grid().filled());
    json!({
        "stage": if hint.stage == Stage::Nudge { "nudge" } else { "explain" },
        "technique": step.map(|step| step.technique.id()),
        "name": hint.name(),
        "text": hint.text(),
        "houses": houses.iter().map(House::to_string).collect::<Value>(),
        "cells": names(shown.map_or_else(|| hint.mistake().into_iter().collect(), |step| step.pattern.cells)),
        "marks": shown.iter().flat_map(|step| &step.pattern.marks).map(mark).collect::<Value>(),
        "links": shown.iter().flat_map(|step| &step.pattern.links).map(link).collect::<Value>(),
        "placements": candidates(shown.map_or(&[], |step| &step.placements)),
        "eliminations": candidates(shown.map_or(&[], |step| &step.eliminations)),
        "candidates": open.iter().map(|cell| (cell.to_string(), digits(hint.position.candidates(cell)))).collect::<Map<_, _>>(),
    })
}

fn status(phase: Phase, game: &Game, is_solved: bool, is_untouched: bool) -> &'static str {
    match phase {
        Phase::Invalid => "invalid",
        Phase::Setting => "setting",
        Phase::Zen => "zen",
        Phase::Game if is_solved => "solved",
        Phase::Game if game.is_paused() => "paused",
        Phase::Game if is_untouched && !game.is_started() => "ready",
        Phase::Game => "playing",
    }
}

fn house(house: House) -> Value {
    json!({ "name": house.to_string(), "kind": house.kind().name(), "cells": names(house.cells()) })
}

fn cell(state: &SceneCell, positions: &Positions) -> Value {
    json!({
        "name": state.cell.to_string(),
        "row": state.cell.row(),
        "column": state.cell.column(),
        "range": state.span.map(|span| positions.range(span)),
        "area": state.area.map(|span| positions.range(span)),
        "value": state.content.value.map(|digit| digit.get()),
        "notes": digits(state.content.notes),
        "corner": digits(state.content.corner),
        "candidates": digits(state.candidates),
        "flags": state.flags.iter().map(|flag| flag.id()).collect::<Value>(),
    })
}

fn result(Ending { tally, score, rank, unranked, message }: Ending) -> Value {
    json!({
        "elapsedMs": tally.elapsed.as_millis(),
        "hints": tally.hints,
        "mistakes": tally.mistakes,
        "score": score,
        "rank": rank,
        "unranked": unranked,
        "message": message,
    })
}

fn setting(setting: &Setting, rating: Option<Rating>) -> Value {
    json!({
        "clues": setting.clues,
        "solutions": setting.solutions,
        "capped": setting.capped,
        "symmetry": setting.symmetry.map(|symmetry| symmetry.id()),
        "rating": rating.map(|rating| f64::from(rating.tenths()) / 10.0),
        "summary": setting.summary(rating),
    })
}

fn names(cells: CellSet) -> Value {
    cells.iter().map(|cell: Cell| cell.to_string()).collect()
}

fn digits(digits: DigitSet) -> Value {
    digits.iter().map(|digit| digit.get()).collect()
}
