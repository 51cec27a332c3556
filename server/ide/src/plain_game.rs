//! Telling a part-played plain grid from a puzzle with more clues.

use sudoku_engine::{Candidate, Cell, Grid};

use crate::facts::Facts;

/// So many of a grid's entries may be new, since a crash can lose the last few from the history.
const MAX_NEW_ENTRIES: usize = 3;

/// A game that was typed into a grid without `givens:`, so that its text no longer shows them.
#[derive(Clone, Debug)]
pub struct PlainGame {
    pub givens: Grid,
    /// Every digit that has been entered in it.
    pub entries: Vec<Candidate>,
}

impl PlainGame {
    pub(crate) fn of(facts: &Facts) -> Option<PlainGame> {
        (facts.is_plain && facts.is_game && facts.values != facts.clues).then(|| PlainGame {
            givens: facts.clues,
            entries: entries(&facts.clues, &facts.values).collect(),
        })
    }

    /// Whether `values` is a position of this game, with at least one entry.
    pub(crate) fn has_led_to(&self, values: &Grid) -> bool {
        let keeps = |cell| self.givens[cell].is_none() || self.givens[cell] == values[cell];
        if !Cell::all().all(keeps) {
            return false;
        }
        let (known, new): (Vec<_>, Vec<_>) =
            entries(&self.givens, values).partition(|entry| self.entries.contains(entry));
        !known.is_empty() && new.len() <= MAX_NEW_ENTRIES.min(known.len())
    }
}

fn entries(givens: &Grid, values: &Grid) -> impl Iterator<Item = Candidate> {
    (!givens.filled()).iter().filter_map(|cell| Some(Candidate { cell, digit: values[cell]? }))
}
