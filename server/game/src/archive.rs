//! A whole history as one JSON text, to carry it from one store to another.

use std::collections::HashMap;
use std::fmt;

use serde::{Deserialize, Serialize};
use sudoku_syntax::{Identity, counted};

use crate::{
    Action, AnsweredDrill, Event, History, HistoryError, Record, SavedText, TextUpdate, Time,
    Update, stored,
};

const FORMAT: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Archive {
    pub player: Option<String>,
    pub puzzles: Vec<ArchivedPuzzle>,
    /// Those from history format 1, which kept no log to fold them from.
    pub old_wins: Vec<Record>,
    pub drills: Vec<AnsweredDrill>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ArchivedPuzzle {
    #[serde(with = "stored::identity")]
    pub puzzle: Identity,
    pub events: Vec<Event>,
    pub texts: Vec<SavedText>,
}

/// What an import brought that was not there before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Added {
    pub puzzles: usize,
    pub drills: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct File<T> {
    sudoku_history: u32,
    history: T,
}

impl Archive {
    /// In bytes.
    pub const MAX_SIZE: usize = 64 << 20;

    pub fn write(&self) -> String {
        let file = File { sudoku_history: FORMAT, history: self };
        serde_json::to_string(&file).expect("every key is a string") + "\n"
    }

    /// The error is the rest of a sentence about the text.
    pub fn read(text: &str) -> Result<Archive, String> {
        if text.len() > Archive::MAX_SIZE {
            return Err(format!("is over the limit of {} MiB", Archive::MAX_SIZE >> 20));
        }
        let head: File<serde::de::IgnoredAny> = serde_json::from_str(text)
            .map_err(|error| format!("is not an exported history: {error}"))?;
        if head.sudoku_history != FORMAT {
            return Err(format!(
                "has format {}, which needs a newer sudoku-lsp",
                head.sudoku_history
            ));
        }
        let file: File<Archive> =
            serde_json::from_str(text).map_err(|error| format!("is damaged: {error}"))?;
        let archive = file.history;
        if let Some(index) = archive.puzzles.iter().position(|puzzle| !puzzle.is_sound()) {
            return Err(format!("is damaged: puzzle {} holds what no game of it could", index + 1));
        }
        let of_wins = archive.old_wins.iter().flat_map(|win| win.player.iter().chain([&win.date]));
        if !archive.player.iter().chain(of_wins).all(|text| is_one_line(text)) {
            return Err("is damaged: a name or a date holds a control character".to_owned());
        }
        Ok(archive)
    }

    /// Adds what `history` lacks, so that doing it again adds nothing.
    pub fn add_to(mut self, history: &mut dyn History) -> Result<Added, HistoryError> {
        let own = history.archive()?;
        if let (None, Some(name)) = (&own.player, &self.player) {
            history.set_player(name)?;
        }
        let key = |win: &Record| (win.puzzle.clone(), win.date.clone(), win.elapsed);
        self.old_wins.retain(|win| own.old_wins.iter().all(|old| key(old) != key(win)));
        let answered: HashMap<_, _> =
            own.drills.iter().map(|it| (&it.code, it.record.answered)).collect();
        self.drills.retain(|it| answered.get(&it.code) < Some(&it.record.answered));
        history.adopt(&self.old_wins, &self.drills)?;

        let known: HashMap<_, _> = own.puzzles.iter().map(|it| (&it.puzzle, it)).collect();
        let mut added = Added { puzzles: 0, drills: self.drills.len() };
        self.puzzles.sort_by_cached_key(ArchivedPuzzle::end);
        for archived in self.puzzles {
            let old = known.get(&archived.puzzle).copied();
            if let Some(update) = archived.beyond(old) {
                history.append(&update)?;
                added.puzzles += 1;
            }
        }
        Ok(added)
    }
}

impl ArchivedPuzzle {
    fn end(&self) -> Time {
        self.events.iter().map(Event::end).max().unwrap_or_default()
    }

    /// What it has that `old` lacks. A text counts only beside new events, or in a new puzzle: it
    /// may have been played on from, or removed.
    fn beyond(mut self, old: Option<&ArchivedPuzzle>) -> Option<Update> {
        let since = self.end();
        let ends: HashMap<_, _> =
            old.iter().flat_map(|old| &old.events).map(|it| (it.key(), it.end())).collect();
        self.events.retain(|event| ends.get(&event.key()) < Some(&event.end()));
        let is_new = !self.events.is_empty() || old.is_none() && !self.texts.is_empty();
        let text = |text| TextUpdate { previous: None, text: Some(text), since };
        let texts = self.texts.into_iter().map(text).collect();
        is_new.then_some(Update { puzzle: self.puzzle, events: self.events, texts })
    }

    fn is_sound(&self) -> bool {
        let size = self.puzzle.givens.size();
        let is_sound_event = |Event { action, .. }: &Event| match action {
            Action::Finished(won) => won.player.iter().chain([&won.date]).all(|it| is_one_line(it)),
            _ => action.snapshots().iter().all(|cells| cells.fits(size)),
        };
        let is_sound_text = |text: &SavedText| {
            text.puzzle == self.puzzle
                && text.cells.iter().all(|it| it.fits(size))
                && is_one_line(&text.date)
        };
        self.events.iter().all(is_sound_event) && self.texts.iter().all(is_sound_text)
    }
}

impl fmt::Display for Added {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Added { puzzles: 0, drills: 0 } => write!(f, "The history has all of that already"),
            Added { puzzles, drills } => {
                write!(
                    f,
                    "Added the games of {}, and {}",
                    counted(puzzles, "puzzle"),
                    counted(drills, "drill")
                )
            }
        }
    }
}

fn is_one_line(text: &str) -> bool {
    !text.contains(char::is_control)
}
