//! What reviews read and keep, and the table `drills`.

use rusqlite::{Connection, OptionalExtension, Result, Row, params};
use sudoku_engine::Technique;
use sudoku_game::{AnsweredDrill, Course, DrillRecord, LessonProgress, PastGame, Profile, Time};

use crate::columns::{self, from_json, to_json};
use crate::events;

pub(crate) fn past_game(db: &Connection, id: Option<i64>) -> Result<Option<PastGame>> {
    let query = "SELECT puzzle, at, identity FROM wins JOIN puzzles ON puzzle = puzzles.id
                 WHERE wins.id = coalesce(?, (SELECT id FROM wins ORDER BY date DESC, id DESC LIMIT 1))";
    let game = |row: &Row<'_>| {
        Ok(PastGame {
            puzzle: columns::identity(row)?,
            events: events::after(db, row.get("puzzle")?, 0)?.0,
            during: row.get::<_, Option<i64>>("at")?.map(Time),
        })
    };
    db.query_row(query, [id], game).optional()
}

pub(crate) fn profiles(db: &Connection, limit: u32) -> Result<Vec<(i64, Option<Profile>)>> {
    let profile = |row: &Row<'_>| {
        let json: Option<String> = row.get("profile")?;
        Ok((row.get("id")?, json.as_deref().map(from_json).transpose()?))
    };
    db.prepare(
        "SELECT id, profile FROM wins WHERE at IS NOT NULL ORDER BY date DESC, id DESC LIMIT ?",
    )?
    .query_map([limit], profile)?
    .collect()
}

pub(crate) fn keep_profile(db: &Connection, id: i64, profile: &Profile) -> Result<()> {
    db.execute("UPDATE wins SET profile = ? WHERE id = ?", params![to_json(profile)?, id]).map(drop)
}

pub(crate) fn course(db: &Connection, now: Time) -> Result<Course> {
    let mut query = db.prepare(
        "SELECT technique, count(*), count(*) FILTER (WHERE streak > 0),
             count(*) FILTER (WHERE due <= ?), max(answered)
         FROM drills GROUP BY technique",
    )?;
    let lesson = |row: &Row<'_>| {
        let progress = LessonProgress {
            tried: row.get(1)?,
            passed: row.get(2)?,
            due: row.get(3)?,
            last_answered: Time(row.get(4)?),
        };
        Ok(Technique::from_id(row.get_ref(0)?.as_str()?).map(|technique| (technique, progress)))
    };
    let lessons = query.query_map([now.0], lesson)?.filter_map(Result::transpose);
    Ok(Course { lessons: lessons.collect::<Result<_>>()? })
}

pub(crate) fn due_drill(
    db: &Connection,
    technique: Option<Technique>,
    now: Time,
) -> Result<Option<String>> {
    let query = "SELECT code FROM drills WHERE due <= ? AND technique = coalesce(?, technique)
                 ORDER BY due LIMIT 1";
    db.query_row(query, params![now.0, technique.map(Technique::id)], |row| row.get(0)).optional()
}

pub(crate) fn answer_drill(
    db: &Connection,
    code: &str,
    technique: Technique,
    is_right: bool,
    now: Time,
) -> Result<Option<DrillRecord>> {
    let old = db.query_row("SELECT * FROM drills WHERE code = ?", [code], drill).optional()?;
    let new = DrillRecord::after(old.map(|old| old.record), is_right, now);
    if let Some(record) = new {
        keep_drill(
            db,
            &AnsweredDrill { code: code.to_owned(), technique: technique.id().to_owned(), record },
        )?;
    }
    Ok(new)
}

pub(crate) fn drills(db: &Connection) -> Result<Vec<AnsweredDrill>> {
    db.prepare("SELECT * FROM drills ORDER BY code")?.query_map([], drill)?.collect()
}

pub(crate) fn keep_drill(db: &Connection, drill: &AnsweredDrill) -> Result<()> {
    let DrillRecord { streak, answered, due } = drill.record;
    let values = params![drill.code, drill.technique, streak, answered.0, due.map(|due| due.0)];
    db.execute("INSERT OR REPLACE INTO drills VALUES (?, ?, ?, ?, ?)", values).map(drop)
}

fn drill(row: &Row<'_>) -> Result<AnsweredDrill> {
    let record = DrillRecord {
        streak: row.get("streak")?,
        answered: Time(row.get("answered")?),
        due: row.get::<_, Option<i64>>("due")?.map(Time),
    };
    Ok(AnsweredDrill { code: row.get("code")?, technique: row.get("technique")?, record })
}
