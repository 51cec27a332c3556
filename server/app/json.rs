//! Candidates as the command line prints them in JSON.

use serde_json::{Value, json};
use sudoku_engine::Candidate;

pub(crate) fn candidate(candidate: Candidate) -> Value {
    json!({ "cell": candidate.cell.to_string(), "digit": candidate.digit.get() })
}

pub(crate) fn candidates(list: &[Candidate]) -> Value {
    list.iter().copied().map(candidate).collect()
}
