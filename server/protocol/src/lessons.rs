//! `sudoku/profile`, `sudoku/course`, `sudoku/lesson`, `sudoku/drill` and `sudoku/answerDrill`

use serde::{Deserialize, Serialize};

use crate::{Advice, Diagram, Hint};

/// How the player has met each technique in recent games.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Profile {
    pub ok: bool,
    pub message: Option<String>,
    /// How many games it rests on.
    pub games: u32,
    /// That in a sentence.
    pub summary: String,
    /// Those that were ever the way on, easiest first.
    pub techniques: Vec<Skill>,
    /// The one to practise next.
    pub next: Option<Advice>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Skill {
    pub technique: &'static str,
    pub name: &'static str,
    /// How often it was the way on: the sum of the four that follow.
    pub needed: u32,
    pub found: u32,
    pub leapt: u32,
    pub asked: u32,
    /// A wrong digit was placed instead.
    pub erred: u32,
    /// Those in words: "found 3 of 5, leapt 1, asked 1".
    pub text: String,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Course {
    /// Why the progress could not be read. The lessons are there all the same.
    pub message: Option<String>,
    /// "3 of 68 lessons learnt, 2 drills due"
    pub summary: String,
    /// In the order of the techniques.
    pub lessons: Vec<LessonEntry>,
    /// The technique whose lesson comes next.
    pub next: Option<&'static str>,
    /// How many missed drills are due. `sudoku/drill` with no technique gives them.
    pub due: u32,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct LessonEntry {
    pub technique: &'static str,
    pub name: &'static str,
    /// The name of its level, under which to group it: "Hard".
    pub level: &'static str,
    pub state: LessonState,
    /// How many of its missed drills are due.
    pub due: u32,
    /// How it stands, in words: "2 of 3 drills, 1 due".
    pub text: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum LessonState {
    #[default]
    New,
    Started,
    Learnt,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct LessonOptions {
    /// By default, the course's next.
    pub technique: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Lesson {
    pub ok: bool,
    pub message: Option<String>,
    pub technique: &'static str,
    pub name: &'static str,
    pub explanation: &'static str,
    /// The worked example's position, with notes as in a drill.
    pub board: Diagram,
    /// The worked example.
    pub example: Option<Hint>,
    /// As in the course.
    pub progress: String,
    /// The techniques of the lessons on either side.
    pub previous: Option<&'static str>,
    pub next: Option<&'static str>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct DrillOptions {
    /// A missed drill that is due comes before a new one. With no technique, any that is due is
    /// given, or else one from the course's next lesson.
    pub technique: Option<String>,
    /// Asks for a new position, the same one each time.
    pub seed: Option<u64>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Drill {
    pub ok: bool,
    pub message: Option<String>,
    /// What `sudoku/answerDrill` takes.
    pub code: String,
    pub technique: &'static str,
    pub name: &'static str,
    /// What to mark, in a sentence or two.
    pub prompt: String,
    /// With all its candidates as notes, unless the technique is one that is done without.
    pub board: Diagram,
    /// It was missed before, and has come back.
    pub again: bool,
    /// As in the course.
    pub progress: String,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct DrillAnswer {
    pub code: String,
    #[serde(default)]
    pub marks: Vec<DrillMark>,
    /// Shows the answer. It counts as a miss.
    pub give_up: Option<bool>,
}

/// A cell, or with `digit` one of its candidates.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct DrillMark {
    pub cell: String,
    pub digit: Option<u8>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct DrillResult {
    /// False if the answer was not judged, as when nothing is marked. The drill goes on.
    pub ok: bool,
    pub correct: bool,
    /// Right or wrong, and why; or the reason for a refusal.
    pub message: String,
    /// The instance that was marked, or the nearest to it, to draw on the drill's board.
    pub hint: Option<Hint>,
    /// As in the course, with this answer.
    pub progress: String,
    /// The technique's lesson is learnt.
    pub learnt: bool,
}
