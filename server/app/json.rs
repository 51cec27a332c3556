//! JSON as the command line prints it.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};
use sudoku_engine::variant::Candidate;

pub(crate) fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

pub(crate) fn candidate(candidate: Candidate) -> Value {
    json!({ "cell": candidate.cell.to_string(), "digit": candidate.digit.get() })
}

pub(crate) fn candidates(list: &[Candidate]) -> Value {
    list.iter().copied().map(candidate).collect()
}
