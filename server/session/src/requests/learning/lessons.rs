//! `sudoku/course` and `sudoku/lesson`. They work without the history, but show no progress.

use sudoku_engine::{Cancel, Technique};
use sudoku_game::{Course, DRILLS_TO_LEARN, LessonProgress};
use sudoku_ide::{Drill, Refusal};
use sudoku_protocol::{self as protocol, Lesson, LessonEntry, LessonOptions, LessonState};
use sudoku_syntax::counted;

use super::diagram::diagram;
use crate::dispatch::{Caller, Handled, NoResult};
use crate::jobs::Purpose;
use crate::requests::{hint, lookup};
use crate::session::Session;

impl Session {
    pub(crate) fn course(&mut self, caller: &Caller) -> Handled<()> {
        let (now, caller) = (self.now.time, caller.clone());
        self.ask_history(
            move |history| history.course(now),
            move |session, course| {
                let message = course.as_ref().err().map(Refusal::to_string);
                let answer = course_answer(&course.unwrap_or_default());
                session.outbox.reply(&caller, protocol::Course { message, ..answer });
            },
        );
        Err(NoResult::AnsweredApart)
    }

    pub(crate) fn lesson(&mut self, caller: &Caller, options: LessonOptions) -> Handled<Lesson> {
        let refused = |why: Refusal| Lesson { message: Some(why.to_string()), ..Lesson::default() };
        let technique = match lookup("technique", &options.technique, Technique::from_id) {
            Ok(technique) => technique,
            Err(why) => return Ok(refused(why)),
        };
        let (now, caller) = (self.now.time, caller.clone());
        self.ask_history(
            move |history| history.course(now),
            move |session, course| {
                session.start_job(
                    Purpose::apart(&caller),
                    move |cancel| lesson_answer(technique, &course.unwrap_or_default(), cancel),
                    move |session, it| session.outbox.reply(&caller, it.unwrap_or_else(refused)),
                );
            },
        );
        Err(NoResult::AnsweredApart)
    }
}

pub fn course_answer(course: &Course) -> protocol::Course {
    let entry = |(index, &technique): (usize, &Technique)| {
        let lesson = course.of(technique);
        // A few techniques are rated lower than one before them, and stay in that one's level.
        let effort = Technique::ALL[..=index].iter().map(|it| it.effort()).max();
        LessonEntry {
            technique: technique.id(),
            name: technique.name(),
            level: effort.unwrap_or(technique.effort()).difficulty().name(),
            state: match lesson.tried {
                0 => LessonState::New,
                _ if lesson.is_learnt() => LessonState::Learnt,
                _ => LessonState::Started,
            },
            due: lesson.due,
            text: progress(lesson),
        }
    };
    let learnt = course.lessons.values().filter(|lesson| lesson.is_learnt()).count();
    let due: u32 = course.lessons.values().map(|lesson| lesson.due).sum();
    let mut summary = format!("{learnt} of {} lessons learnt", Technique::ALL.len());
    if due > 0 {
        summary += &format!(", {} due", counted(due, "drill"));
    }
    protocol::Course {
        message: None,
        summary,
        lessons: Technique::ALL.iter().enumerate().map(entry).collect(),
        next: course.next().map(Technique::id),
        due,
    }
}

/// With no technique, the course's next lesson.
pub fn lesson_answer(
    technique: Option<Technique>,
    course: &Course,
    cancel: &Cancel,
) -> Result<Lesson, Refusal> {
    let technique = chosen(technique, course)?;
    let example = Drill::example(technique);
    let beside =
        |offset| Some(Technique::ALL.get((technique as usize).checked_add_signed(offset)?)?.id());
    Ok(Lesson {
        ok: true,
        message: None,
        technique: technique.id(),
        name: technique.name(),
        explanation: technique.description(),
        board: diagram(example.puzzle(), &example.cells()),
        example: Some(hint::hint(&example.solution(cancel)?, 0)),
        progress: progress(course.of(technique)),
        previous: beside(-1),
        next: beside(1),
    })
}

pub(super) fn chosen(technique: Option<Technique>, course: &Course) -> Result<Technique, Refusal> {
    technique.or(course.next()).ok_or_else(|| "Every lesson is learnt: choose a technique".into())
}

pub(super) fn progress(lesson: LessonProgress) -> String {
    let standing = match lesson.tried {
        0 => "not started".to_owned(),
        _ if lesson.is_learnt() => "learnt".to_owned(),
        _ => format!("{} of {DRILLS_TO_LEARN} drills right", lesson.passed),
    };
    if lesson.due > 0 { format!("{standing}, {} due", lesson.due) } else { standing }
}
