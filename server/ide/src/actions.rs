//! The game actions on offer. Listing them solves nothing, and no title gives an answer away.

use sudoku_engine::Difficulty;
use sudoku_syntax::{Body, Mode};

use crate::{Phase, View};

/// A move, named as the protocol names it, with at most one argument. A mere label has no name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action {
    pub title: String,
    pub name: &'static str,
    pub argument: Option<(&'static str, &'static str)>,
}

impl Action {
    fn new(title: impl Into<String>, name: &'static str) -> Action {
        Action { title: title.into(), name, argument: None }
    }

    fn with(self, key: &'static str, value: &'static str) -> Action {
        Action { argument: Some((key, value)), ..self }
    }
}

/// An action stays listed when it would be refused, since the refusal says why.
pub fn actions(view: &View) -> Vec<Action> {
    let new = Action::new;
    let convert = new("Convert to the .sudoku format", "convert");
    let new_puzzles = Difficulty::ALL.map(|level| {
        Action::new(format!("New puzzle: {}", level.name()), "new").with("difficulty", level.id())
    });
    let blank = new("Blank grid", "blank");
    match view.block.body {
        Body::Import(_) => {
            return [convert].into_iter().chain(new_puzzles).chain([blank]).collect();
        }
        Body::None | Body::Unreadable => return new_puzzles.into_iter().chain([blank]).collect(),
        Body::Layout(_) => {}
    }
    let mode = view.block.mode;
    let is_draft = matches!(mode, Mode::Set | Mode::Zen);
    let is_setting = mode == Mode::Set || mode == Mode::Plain && !view.is_playable();
    let help = [
        new("Hint: nudge", "hint").with("stage", "nudge"),
        new("Hint: fill a cell", "hint").with("stage", "fill"),
        new("Check", "check"),
    ];
    let rest = [
        (true, new("Solve", "solve")),
        (!is_draft, new("Hint: explain", "hint").with("stage", "explain")),
        (!is_draft, new("Hint: apply the step", "hint").with("stage", "apply")),
        (true, blank),
        (mode != Mode::Game, new("Start game", "start")),
        (mode != Mode::Set, new("Edit clues", "editClues")),
        (view.is_playable(), new("Reset", "reset")),
        (true, new("Fill notes", "fillNotes")),
        (true, new("Clear notes", "clearNotes")),
        (view.is_playable(), new("Rewind to before the first mistake", "rewind")),
        (is_setting, new("Make the solution unique", "makeUnique")),
        (is_setting, new("Remove redundant clues", "minimize")),
        (is_setting, new("Generate on this pattern of clues", "fillPattern")),
        (is_setting, new("Note the true candidates", "trueCandidates")),
        (mode == Mode::Plain, convert),
    ];
    let help = help.into_iter().filter(|_| !is_draft);
    help.chain(new_puzzles)
        .chain(rest.into_iter().filter_map(|(is_offered, action)| is_offered.then_some(action)))
        .collect()
}

/// What stands above a puzzle: its difficulty and progress, then the main actions.
pub fn lenses(view: &View) -> Vec<Action> {
    let new = Action::new;
    let left = (!view.cells.values().filled()).len();
    let mut lenses = match (view.phase(), &view.block.body) {
        (_, Body::Import(_)) => return vec![new("Convert to the .sudoku format", "convert")],
        (_, Body::None) => vec![new("Blank grid", "blank")],
        (Phase::Invalid, _) => Vec::new(),
        (Phase::Setting | Phase::Zen, _) => {
            vec![
                Action::new(format!("Clues: {}", view.clues().filled().len()), ""),
                new("Start game", "start"),
                new("Solve", "solve"),
            ]
        }
        (Phase::Game, _) => {
            let level = view.difficulty().map_or("Ungraded", Difficulty::name);
            let progress = if view.progress().is_some_and(|p| p.is_solved()) {
                "solved".to_owned()
            } else {
                format!("{left} left")
            };
            vec![
                Action::new(format!("{level} · {progress}"), ""),
                new("Hint", "hint"),
                new("Check", "check"),
                new("Solve", "solve"),
            ]
        }
    };
    lenses.push(new("New puzzle", "new"));
    lenses
}
