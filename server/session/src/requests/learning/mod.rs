//! The review, the profile and the lessons. The command line prints the same answers.

mod diagram;
mod drills;
mod lessons;
mod profile;
mod review;
mod words;

pub use self::drills::{Drilling, JudgedDrill};
pub use self::lessons::{course_answer, lesson_answer};
pub use self::profile::{profile_answer, profile_of};
pub use self::review::{no_such_win, review_answer};
