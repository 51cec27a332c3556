//! `sudoku/trace`

use sudoku_ide::Refusal;
use sudoku_ide::watch::{self, Frame, Method};
use sudoku_protocol::{self as protocol, At, Trace, TraceOptions};

use super::lookup;
use crate::dispatch::{Caller, Handled, NoResult};
use crate::games::Act;
use crate::jobs::Purpose;
use crate::session::Session;

impl Session {
    pub(crate) fn trace(&mut self, caller: &Caller, params: At<TraceOptions>) -> Handled<Trace> {
        let At { place, options } = params;
        let refused = |why: Refusal| Trace { message: Some(why.to_string()), ..Trace::default() };
        let (method, view) =
            match (lookup("method", &options.method, method), self.puzzle_in(&place)) {
                (Ok(method), Ok(puzzle)) => (method.unwrap_or(Method::Logic), puzzle.view),
                (Err(refusal), _) | (_, Err(refusal)) => return Ok(refused(refusal)),
            };
        self.await_solution(&place.uri, &view)?;
        let (is_race, from_position) =
            (options.race == Some(true), options.from_position == Some(true));
        let caller = caller.clone();
        self.start_job(
            Purpose::request(&place.uri, &caller),
            move |cancel| {
                let (frames, truncated) = watch::frames(&view, method, from_position, cancel)?;
                let frames = frames.into_iter().map(|it| frame(it, is_race)).collect();
                Ok((Trace { ok: true, message: None, frames, truncated }, view))
            },
            move |session, traced| {
                let answer = traced.map(|(trace, view)| {
                    if !is_race {
                        session.act(&place.uri, view, Act::SolutionShown);
                        session.state_changed(&place.uri);
                    }
                    trace
                });
                session.outbox.reply_large(&caller, answer.unwrap_or_else(refused));
            },
        );
        Err(NoResult::AnsweredApart)
    }
}

/// A race shows where the solver writes, and never what.
fn frame(Frame { cell, digit, text }: Frame, is_race: bool) -> protocol::Frame {
    protocol::Frame {
        cell: cell.map(|cell| cell.to_string()),
        filled: digit.is_some(),
        digit: digit.filter(|_| !is_race).map(|digit| digit.get()),
        text: text.filter(|_| !is_race),
    }
}

fn method(id: &str) -> Option<Method> {
    match id {
        "logic" => Some(Method::Logic),
        "backtracking" => Some(Method::Backtracking),
        "dancing-links" => Some(Method::DancingLinks),
        _ => None,
    }
}
