//! The game actions on offer. Listing them solves nothing, and no title gives an answer away.

use sudoku_engine::Difficulty;
use sudoku_engine::logic::Walk;
use sudoku_syntax::{Body, Mode};

use crate::{Hint, Phase, View};

/// A move, named as the protocol names it, with at most one argument. A mere label has no name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action {
    pub title: String,
    pub name: &'static str,
    pub argument: Option<(&'static str, String)>,
    /// In a collection, the puzzle that it brings is added and replaces none.
    pub add: bool,
}

impl Action {
    pub fn new(title: impl Into<String>, name: &'static str) -> Action {
        Action {
            title: title.into(),
            name,
            argument: None,
            add: matches!(name, "new" | "blank" | "join" | "rematch"),
        }
    }

    pub fn with(self, key: &'static str, value: impl Into<String>) -> Action {
        Action { argument: Some((key, value.into())), ..self }
    }
}

/// Those of [`View::moves`] that make sense in a menu.
pub fn actions(view: &View) -> Vec<Action> {
    let new = Action::new;
    let convert = new("Convert to the .sudoku format", "convert");
    let help = [
        new("Hint: nudge", "hint").with("stage", "nudge"),
        new("Hint: explain", "hint").with("stage", "explain"),
        new("Hint: apply the step", "hint").with("stage", "apply"),
        new("Hint: fill a cell", "hint").with("stage", "fill"),
        new("Check", "check"),
    ];
    let new_puzzles = Difficulty::ALL.map(|level| {
        Action::new(format!("New puzzle: {}", level.name()), "new").with("difficulty", level.id())
    });
    let rest = [
        new("Solve", "solve"),
        new("Blank grid", "blank"),
        new("Start game", "start"),
        new("Edit clues", "editClues"),
        new("Reset", "reset"),
        new("Fill notes", "fillNotes"),
        new("Clear notes", "clearNotes"),
        new("Rewind to before the first mistake", "rewind"),
        new("Make the solution unique", "makeUnique"),
        new("Remove redundant clues", "minimize"),
        new("Generate on this pattern of clues", "fillPattern"),
        new("Note the true candidates", "trueCandidates"),
    ];
    let mut actions: Vec<_> = walks(view).chain(help).chain(new_puzzles).chain(rest).collect();
    let is_plain = view.block.layout().is_some() && view.block.mode == Mode::Plain;
    actions.insert(if is_plain { actions.len() } else { 0 }, convert);
    // A plain grid may be meant as a game, and the refusal of help says why it is not one.
    let moves = view.moves();
    actions.retain(|Action { name, .. }| {
        moves.contains(name) || is_plain && matches!(*name, "hint" | "check")
    });
    actions
}

/// The ways through the explanation on show.
fn walks(view: &View) -> impl Iterator<Item = Action> {
    view.hint().map(Hint::walks).into_iter().flatten().map(|walk| {
        let title = match walk {
            Walk::Next => "Hint: next part",
            Walk::Back => "Hint: back",
            Walk::Into => "Hint: into the nested chain",
            Walk::Out => "Hint: out of the nested chain",
        };
        Action::new(title, "hint").with("walk", walk.id())
    })
}

/// What stands above a puzzle: its difficulty and progress, then the main actions.
pub fn lenses(view: &View) -> Vec<Action> {
    let new = Action::new;
    let left = view.cells.open().len();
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
    let moves = view.moves();
    lenses.retain(|lens| lens.name.is_empty() || moves.contains(&lens.name));
    lenses
}
