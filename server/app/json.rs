//! JSON that the protocol and the command line share.

use serde_json::{Value, json};
use sudoku_engine::{Candidate, Difficulty};
use sudoku_game::{Record, Stats, Unfinished};

pub(crate) fn candidate(candidate: Candidate) -> Value {
    json!({ "cell": candidate.cell.to_string(), "digit": candidate.digit.get() })
}

pub(crate) fn candidates(list: &[Candidate]) -> Value {
    list.iter().copied().map(candidate).collect()
}

pub(crate) fn stats(stats: &Stats) -> Value {
    json!({
        "player": stats.player,
        "streak": stats.streak,
        "best": stats.best.iter().map(record).collect::<Value>(),
        "games": stats.games.iter().map(record).collect::<Value>(),
        "unfinished": stats.unfinished.iter().map(unfinished).collect::<Value>(),
    })
}

fn record(record: &Record) -> Value {
    json!({
        "player": record.player,
        "difficulty": record.difficulty.map(Difficulty::id),
        "givens": record.givens.to_string(),
        "elapsedMs": record.elapsed.as_millis(),
        "score": record.score,
        "hints": record.hints,
        "mistakes": record.mistakes,
        "date": record.date,
    })
}

fn unfinished(Unfinished { id, kept, elapsed }: &Unfinished) -> Value {
    json!({
        "id": id,
        "title": kept.title,
        "difficulty": kept.difficulty.map(Difficulty::id),
        "givens": kept.givens.to_string(),
        "elapsedMs": elapsed.as_millis(),
        "left": kept.left,
        "date": kept.date,
    })
}
