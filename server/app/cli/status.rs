//! How a command says how it went.

use std::io::{self, Write};

/// How a run went. The worst of its parts is the exit status.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    #[default]
    Fine = 0,
    BadPuzzle = 1,
    Trouble = 2,
}

/// A line on standard error. Unlike `eprintln!`, this takes a closed pipe in its stride.
pub(super) fn say(message: impl std::fmt::Display) {
    _ = io::stderr().write_all(format!("{message}\n").as_bytes());
}
