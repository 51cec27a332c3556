//! `sudoku/drill` and `sudoku/answerDrill`. A drill's code holds all of it, so the session keeps none.

use std::time::Duration;

use rand::RngExt;
use sudoku_engine::variant::Cell;
use sudoku_engine::{Cancel, Digit, Technique};
use sudoku_game::{Course, DrillRecord, History, HistoryError, Time};
use sudoku_ide::{Drill, DrillMark, Refusal};
use sudoku_protocol::{self as protocol, DrillAnswer, DrillOptions, DrillResult};
use sudoku_syntax::counted;

use super::diagram::diagram;
use super::lessons::{chosen, progress};
use crate::dispatch::{Caller, Handled, NoResult};
use crate::jobs::Purpose;
use crate::requests::{hint, lookup};
use crate::session::Session;

/// What the history says of the drill to give next.
#[derive(Default)]
pub struct Drilling {
    course: Course,
    /// The code of a missed drill that is due.
    due: Option<String>,
}

/// An answer that has been judged, and not yet recorded.
pub struct JudgedDrill {
    drill: Drill,
    result: DrillResult,
}

impl Session {
    pub(crate) fn drill(
        &mut self,
        caller: &Caller,
        options: DrillOptions,
    ) -> Handled<protocol::Drill> {
        let refused =
            |why: Refusal| protocol::Drill { message: Some(why.to_string()), ..Default::default() };
        let technique = match lookup("technique", &options.technique, Technique::from_id) {
            Ok(technique) => technique,
            Err(why) => return Ok(refused(why)),
        };
        let seed = options.seed.unwrap_or_else(|| self.random.random());
        let (now, caller) = (self.now.time, caller.clone());
        self.ask_history(
            move |history| Drilling::read(history, technique, options.seed.is_some(), now),
            move |session, drilling| {
                session.start_job(
                    Purpose::apart(&caller),
                    move |cancel| drilling.unwrap_or_default().next(technique, seed, cancel),
                    move |session, it| session.outbox.reply(&caller, it.unwrap_or_else(refused)),
                );
            },
        );
        Err(NoResult::AnsweredApart)
    }

    pub(crate) fn answer_drill(&mut self, caller: &Caller, answer: DrillAnswer) -> Handled<()> {
        let refused = |why: Refusal| DrillResult { message: why.to_string(), ..Default::default() };
        let (now, caller) = (self.now.time, caller.clone());
        self.start_job(
            Purpose::apart(&caller),
            move |cancel| JudgedDrill::new(&answer, cancel),
            move |session, judged| match judged {
                Ok(judged) => session.with_storage(
                    move |storage| judged.record(storage.history(), now),
                    move |session, result| {
                        let fault = || refused("The answer was lost through a fault".into());
                        session.outbox.reply(&caller, result.unwrap_or_else(fault));
                    },
                ),
                Err(why) => session.outbox.reply(&caller, refused(why)),
            },
        );
        Err(NoResult::AnsweredApart)
    }
}

impl Drilling {
    pub fn read(
        history: &mut dyn History,
        technique: Option<Technique>,
        wants_new: bool,
        now: Time,
    ) -> Result<Drilling, HistoryError> {
        let due = if wants_new { None } else { history.due_drill(technique, now)? };
        Ok(Drilling { course: history.course(now)?, due })
    }

    pub fn next(
        self,
        technique: Option<Technique>,
        seed: u64,
        cancel: &Cancel,
    ) -> Result<protocol::Drill, Refusal> {
        let due = self.due.and_then(|code| Drill::from_code(&code).ok());
        let again = due.is_some();
        let drill = match due {
            Some(drill) => drill,
            None => Drill::generate(chosen(technique, &self.course)?, seed, cancel)?,
        };
        Ok(protocol::Drill {
            ok: true,
            message: None,
            code: drill.code(),
            technique: drill.technique.id(),
            name: drill.technique.name(),
            prompt: drill.prompt(),
            board: diagram(drill.puzzle(), &drill.cells()),
            again,
            progress: progress(self.course.of(drill.technique)),
        })
    }
}

impl JudgedDrill {
    pub fn new(answer: &DrillAnswer, cancel: &Cancel) -> Result<JudgedDrill, Refusal> {
        let drill = Drill::from_code(&answer.code)?;
        let marks: Vec<DrillMark> = match answer.give_up {
            Some(true) => Vec::new(),
            _ if answer.marks.is_empty() => Err(format!("Nothing is marked. {}", drill.prompt()))?,
            _ => answer.marks.iter().map(mark).collect::<Result<_, _>>()?,
        };
        let judgement = drill.judge(&marks, cancel)?;
        let result = DrillResult {
            ok: true,
            correct: judgement.is_right,
            message: judgement.message,
            hint: Some(hint::hint(&judgement.hint, 0)),
            ..DrillResult::default()
        };
        Ok(JudgedDrill { drill, result })
    }

    pub fn record(self, history: &mut dyn History, now: Time) -> DrillResult {
        let JudgedDrill { drill, mut result } = self;
        let kept = history.answer_drill(&drill.code(), drill.technique, result.correct, now);
        result.message += &match kept.and_then(|record| Ok((record, history.course(now)?))) {
            Ok((record, course)) => {
                let lesson = course.of(drill.technique);
                (result.progress, result.learnt) = (progress(lesson), lesson.is_learnt());
                match record {
                    Some(DrillRecord { due: Some(due), .. }) => {
                        format!(" This drill comes back in {}.", interval(due - now))
                    }
                    Some(_) => String::new(),
                    None => {
                        " You have answered this drill before, so it does not count.".to_owned()
                    }
                }
            }
            Err(error) => format!(" It is not recorded: {error}."),
        };
        result
    }
}

fn mark(protocol::DrillMark { cell, digit }: &protocol::DrillMark) -> Result<DrillMark, Refusal> {
    let digit_of = |number| Digit::new(number).ok_or(format!("{number} is no digit of this grid"));
    Ok(DrillMark {
        cell: Cell::from_name(cell)
            .filter(|cell| cell.classic().is_some())
            .ok_or_else(|| format!("Unknown cell `{cell}`"))?,
        digit: digit.map(digit_of).transpose()?,
    })
}

fn interval(time: Duration) -> String {
    match time.as_secs() / 60 {
        minutes @ ..1440 => counted(minutes, "minute"),
        minutes => counted(minutes / 1440, "day"),
    }
}
