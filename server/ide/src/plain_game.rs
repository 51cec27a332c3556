//! Telling a part-played plain grid from a puzzle with more clues.

use sudoku_engine::variant::{Candidate, Grid, Variant};
use sudoku_syntax::Identity;

use crate::facts::Facts;

/// So many of a grid's entries may be new, since a crash can lose the last few from the history.
const MAX_NEW_ENTRIES: usize = 3;

/// A game that was typed into a grid without `givens:`, so that its text no longer shows them.
#[derive(Clone, Debug)]
pub struct PlainGame {
    pub puzzle: Identity,
    /// Every digit that has been entered in it.
    pub entries: Vec<Candidate>,
}

impl PlainGame {
    pub(crate) fn of(facts: &Facts) -> Option<PlainGame> {
        (facts.is_plain && facts.is_game && facts.values != facts.clues).then(|| PlainGame {
            puzzle: facts.identity(),
            entries: entries(&facts.clues, &facts.values).collect(),
        })
    }

    /// Whether `values` is a position of this game, with at least one entry.
    pub(crate) fn has_led_to(&self, variant: &Variant, values: &Grid) -> bool {
        let Identity { variant: own, givens } = &self.puzzle;
        let keeps = |cell| givens[cell].is_none() || givens[cell] == values[cell];
        let has_rules = || own == variant || own.identity() == variant.identity();
        if !(givens.size().cells().iter().all(keeps) && has_rules()) {
            return false;
        }
        let (known, new): (Vec<_>, Vec<_>) =
            entries(givens, values).partition(|entry| self.entries.contains(entry));
        !known.is_empty() && new.len() <= MAX_NEW_ENTRIES.min(known.len())
    }
}

fn entries(givens: &Grid, values: &Grid) -> impl Iterator<Item = Candidate> {
    (values.filled() - givens.filled())
        .iter()
        .filter_map(|cell| Some(Candidate { cell, digit: values[cell]? }))
}
