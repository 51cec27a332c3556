//! Progress through the lessons, and when a missed drill comes back.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sudoku_engine::Technique;

use crate::Time;

/// A lesson is learnt with this many drills right.
pub const DRILLS_TO_LEARN: u32 = 3;

const DAY: u64 = 24 * 60 * 60;
/// In seconds: after a miss, and then after each right answer in a row.
const INTERVALS: [u64; 5] = [10 * 60, DAY, 3 * DAY, 7 * DAY, 21 * DAY];

/// One position that the player has answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DrillRecord {
    /// The right answers since its last miss.
    pub streak: u32,
    pub answered: Time,
    /// When it comes back, if it does.
    pub due: Option<Time>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnsweredDrill {
    pub code: String,
    /// Its id.
    pub technique: String,
    pub record: DrillRecord,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Course {
    /// Only the lessons that have been started.
    pub lessons: BTreeMap<Technique, LessonProgress>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LessonProgress {
    pub tried: u32,
    /// The drills whose last answer was right.
    pub passed: u32,
    pub due: u32,
    pub last_answered: Time,
}

impl DrillRecord {
    /// `None` if the answer does not count: the drill is not due, so its solution is fresh in mind.
    pub fn after(old: Option<DrillRecord>, is_right: bool, now: Time) -> Option<DrillRecord> {
        let (streak, interval) = match old {
            Some(old) if old.due.is_none_or(|due| due > now) => return None,
            _ if !is_right => (0, INTERVALS.first()),
            Some(old) => (old.streak + 1, INTERVALS.get(old.streak as usize + 1)),
            None => (1, None),
        };
        let due = interval.map(|&seconds| now + Duration::from_secs(seconds));
        Some(DrillRecord { streak, answered: now, due })
    }
}

impl LessonProgress {
    pub fn is_learnt(self) -> bool {
        self.passed >= DRILLS_TO_LEARN
    }
}

impl Course {
    pub fn of(&self, technique: Technique) -> LessonProgress {
        self.lessons.get(&technique).copied().unwrap_or_default()
    }

    /// The first lesson not yet learnt, from the one last drilled on. So a player who begins
    /// in the middle is not sent back to singles until the end.
    pub fn next(&self) -> Option<Technique> {
        let latest = self.lessons.iter().max_by_key(|(_, lesson)| lesson.last_answered);
        let (before, after) = Technique::ALL.split_at(latest.map_or(0, |(&it, _)| it as usize));
        after.iter().chain(before).copied().find(|&it| !self.of(it).is_learnt())
    }
}
