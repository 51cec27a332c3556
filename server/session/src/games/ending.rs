//! What is said when the last cell has been filled.

use lsp_types::{MessageType, Position};
use serde_json::{Value, json};
use sudoku_game::{Time, Unranked};
use sudoku_ide::View;
use sudoku_protocol::{self as protocol, COMMAND_PREFIX, Finished, method};
use sudoku_syntax::{counted, format_time};

use super::Standing;
use super::live::LiveGame;
use crate::dispatch::Call;
use crate::session::Session;

/// A grid that has just been filled, rightly or not.
pub(super) struct FullGrid {
    pub(super) uri: String,
    pub(super) view: View,
}

pub(super) struct Ending {
    grid: FullGrid,
    /// `None` if something in the grid is wrong.
    result: Option<protocol::Result>,
}

impl LiveGame {
    pub(super) fn take_endings(&mut self, now: Time) -> Vec<Ending> {
        if self.awaits_read(now) {
            return Vec::new();
        }
        let grids = std::mem::take(&mut self.full_grids);
        let ending = |grid: FullGrid| {
            let solved = grid.view.progress().filter(|progress| progress.is_solved());
            let standing = solved.map(|it| self.standing(&grid.uri, &grid.view, &it, now));
            Ending { result: standing.map(|standing| result(&standing, &grid.view)), grid }
        };
        grids.into_iter().map(ending).collect()
    }
}

impl Session {
    pub(super) fn announce(&mut self, Ending { grid: FullGrid { uri, view }, result }: Ending) {
        if !self.documents.contains_key(&uri) {
            return;
        }
        let is_ranked = result.as_ref().is_some_and(|result| result.score.is_some());
        let wrong = || "The grid is full, but something in it is wrong".to_owned();
        let finished = Finished {
            uri,
            position: Position::new((view.start + view.block.body_lines.start) as u32, 0).into(),
            solved: result.is_some(),
            message: result.map_or_else(wrong, |result| result.message),
            ask_name: is_ranked && self.player().is_none(),
        };
        if self.client.is_plugin {
            self.outbox.notify(method::FINISHED, finished);
        } else {
            self.offer_next(finished, &view);
        }
    }

    /// For a client without a plugin: the message, with buttons.
    fn offer_next(
        &mut self,
        Finished { uri, position, solved, message, .. }: Finished,
        view: &View,
    ) {
        let offers = &[("New game", "new"), ("Check", "check")][..if solved { 1 } else { 2 }];
        let params = json!({
            "type": if solved { MessageType::INFO } else { MessageType::WARNING },
            "message": message,
            "actions": offers.iter().map(|(title, _)| json!({ "title": title })).collect::<Value>(),
        });
        let level = view.difficulty().map(|level| level.id());
        let argument =
            json!({ "uri": uri, "position": position, "difficulty": level, "add": true });
        self.outbox.ask("window/showMessageRequest", params, move |session, choice| {
            let choice = choice.unwrap_or_default();
            if let Some((_, name)) = offers.iter().find(|(title, _)| choice["title"] == *title) {
                let command = format!("{COMMAND_PREFIX}{name}");
                let params = json!({ "command": command, "arguments": [argument] });
                session.call(Call { id: None, method: "workspace/executeCommand".into(), params });
            }
        });
    }
}

/// For a grid that is solved.
pub(crate) fn result(standing: &Standing, view: &View) -> protocol::Result {
    let Standing { round, elapsed, score, rank, .. } = standing;
    let is_won = round.won_at.is_some();
    let unranked = score.is_none().then(|| round.unranked().unwrap_or(Unranked::Replayed).reason());
    let time = format_time(*elapsed);
    let mut message = match (score, unranked) {
        (Some(score), _) => format!("Solved in {time}! Score {score}"),
        _ if is_won && round.is_shared() => {
            format!("Solved together in {time}! A shared win does not rank")
        }
        (_, Some(reason)) if is_won => format!("Solved in {time}. It does not rank: {reason}"),
        _ if round.has_seen_solution() => format!("The computer filled in the solution at {time}"),
        _ => "This puzzle is solved".to_owned(),
    };
    if let (Some(rank), Some(level)) = (rank, round.level()) {
        message += &format!(", rank {rank} at {}", level.id());
    }
    let target = view.block.time_to_beat();
    let beaten = target.map(|target| score.is_some() && *elapsed < target);
    if let Some(target) = target.filter(|_| score.is_some()) {
        let verdict = if beaten == Some(true) { "You beat" } else { "You did not beat" };
        message += &format!(". {verdict} the challenge's {}", format_time(target));
    }
    protocol::Result {
        elapsed_ms: elapsed.as_millis() as u64,
        hints: round.hints,
        mistakes: round.mistakes(),
        help: help_in_words(round.hints, round.mistakes()),
        score: *score,
        rank: *rank,
        unranked,
        unaided: is_won && round.is_unaided(),
        beaten,
        message,
    }
}

pub(crate) fn help_in_words(hints: u32, mistakes: u32) -> String {
    match (hints, mistakes) {
        (0, 0) => "no help".to_owned(),
        (_, 0) => counted(hints, "hint"),
        (0, _) => format!("no hints, {}", counted(mistakes, "mistake")),
        _ => format!("{}, {}", counted(hints, "hint"), counted(mistakes, "mistake")),
    }
}
