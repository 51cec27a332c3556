//! What the name of a grid suggests that it is for.

/// Only a hint: how grids relate decides what they are, and a role settles what that leaves open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Role {
    #[default]
    Unknown,
    /// `puzzle`, which some programs use for the givens and others for the game as it stands.
    Puzzle,
    Givens,
    /// The givens and the entries.
    Board,
    /// What the player put in, or for a mask, the cells that are not given.
    Entries,
    Notes,
    Solution,
    /// One of a collection, by its number or its title.
    Titled,
    /// A game in a format that holds all of it, so that no neighbour is part of it.
    Whole,
}

/// The first word that a name contains decides, so `userAnswers` is not a solution.
const WORDS: [(Role, &[&str]); 7] = [
    (Role::Notes, &["candidate", "note", "pencil", "earmark", "marks", "possib", "corner"]),
    (Role::Givens, &["immutable", "noteditable", "uneditable"]),
    (
        Role::Entries,
        &[
            "user", "player", "entries", "entry", "entered", "guess", "moves", "editable",
            "mutable", "hidden", "empty", "blank",
        ],
    ),
    (Role::Puzzle, &["unsolved"]),
    (Role::Solution, &["solution", "solved", "answer", "target"]),
    (
        Role::Givens,
        &[
            "given", "clue", "initial", "orig", "start", "fixed", "lock", "readonly", "preset",
            "prefill", "disabled", "revealed",
        ],
    ),
    (Role::Puzzle, &["puzzle", "mission", "question", "quiz", "problem"]),
];
const BOARD_WORDS: [&str; 6] = ["board", "grid", "state", "current", "cells", "progress"];

impl Role {
    pub(crate) fn of(name: &str) -> Role {
        // A `block` is a box, and has nothing to do with a lock.
        let name = squeeze(name).replace("block", "");
        let has_any = |words: &[&str]| words.iter().any(|word| name.contains(word));
        match WORDS.iter().find(|(_, words)| has_any(words)).map(|&(role, _)| role) {
            None | Some(Role::Puzzle) if name.contains(|c: char| c.is_ascii_digit()) => {
                Role::Titled
            }
            None if has_any(&BOARD_WORDS) => Role::Board,
            role => role.unwrap_or(Role::Unknown),
        }
    }

    /// Whether it names one part of a game.
    pub(crate) fn is_part(self) -> bool {
        !matches!(self, Role::Unknown | Role::Titled | Role::Whole)
    }
}

/// Only the letters and digits, in lower case, so that `read_only` and `readOnly` are alike.
pub(crate) fn squeeze(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect()
}
