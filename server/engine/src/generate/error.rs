//! Why there is no puzzle, in words for users.

use crate::{Cancelled, House};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("the search was cancelled")]
    Cancelled,
    #[error("a puzzle needs at least 17 clues to have one solution, so at most 64 blanks, not {0}")]
    TooManyBlanks(usize),
    /// A recipe that asks too much, and the parts of it to do without.
    #[error("{}", advice(reason, culprits, Part::name))]
    Unmet { reason: String, culprits: Vec<Part> },
    #[error(
        "{0} and {1} have no clue, so they could be swapped in any solution; add a clue to one"
    )]
    EmptyLines(House, House),
    #[error("found no puzzle on this pattern; it may have none, so try again or add a clue")]
    NotFoundOnPattern,
}

/// One demand of a [`Recipe`](super::Recipe).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Difficulty,
    Rating,
    Blanks,
    Minimal,
    Symmetry,
    Technique,
}

impl Error {
    /// The message, with the caller's own names for the parts of a recipe.
    pub fn naming(&self, name: fn(Part) -> &'static str) -> String {
        match self {
            Error::Unmet { reason, culprits } => advice(reason, culprits, name),
            _ => self.to_string(),
        }
    }
}

impl From<Cancelled> for Error {
    fn from(_: Cancelled) -> Error {
        Error::Cancelled
    }
}

impl Part {
    fn name(self) -> &'static str {
        match self {
            Part::Difficulty => "the difficulty",
            Part::Rating => "the rating",
            Part::Blanks => "the number of blanks",
            Part::Minimal => "minimal",
            Part::Symmetry => "the symmetry",
            Part::Technique => "the technique",
        }
    }
}

fn advice(reason: &str, culprits: &[Part], name: fn(Part) -> &'static str) -> String {
    let names: Vec<&str> = culprits.iter().copied().map(name).collect();
    format!("{reason}; drop {}", names.join(" or "))
}
