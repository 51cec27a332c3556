//! The verdict on each digit, given what the player had been told and had worked out by then.

use std::collections::{HashMap, HashSet};

use sudoku_engine::logic::{self, Position, Proof, Viewpoint, WayOn};
use sudoku_engine::variant::{Candidate, Puzzle};
use sudoku_engine::{Cancel, Cancelled, DigitSet, Technique};
use sudoku_syntax::Cells;

use super::Verdict;
use super::transcript::{Entry, Told, is_right};

pub(super) struct Judge<'a> {
    puzzle: &'a Puzzle,
    cancel: &'a Cancel,
    /// The digits that hints have pointed to, each with the hint's technique if that is known.
    told_digits: HashMap<Candidate, Option<Technique>>,
    /// Eliminations from hints that no digit has drawn on yet.
    unused: Vec<Told>,
    /// Eliminations from hints that one has.
    used: HashSet<Candidate>,
    /// The eliminations in the proofs of earlier digits.
    proven: HashSet<Candidate>,
}

/// A board as logic sees it.
pub(super) struct Situation {
    pub(super) position: Position,
    pub(super) way_on: WayOn,
    viewpoint: Viewpoint,
}

impl<'a> Judge<'a> {
    pub(super) fn new(puzzle: &'a Puzzle, cancel: &'a Cancel) -> Judge<'a> {
        let (told_digits, unused, used, proven) = Default::default();
        Judge { puzzle, cancel, told_digits, unused, used, proven }
    }

    pub(super) fn hear(&mut self, told: Vec<Told>) {
        for told in told {
            if told.is_placement {
                self.told_digits.entry(told.candidate).or_insert(told.technique);
            } else if !is_right(self.puzzle, told.candidate) {
                self.unused.push(told);
            }
        }
    }

    /// The right digits count. Notes count only where an earlier proof bears them out, so that a
    /// guess among the notes does not make logic of the digit that follows.
    pub(super) fn situation(&self, cells: &Cells, entry: &Entry) -> Result<Situation, Cancelled> {
        let mut position = Position::new(self.puzzle);
        let digits = cells
            .all()
            .iter()
            .filter_map(|cell| Some(Candidate { cell, digit: cells[cell].value? }));
        digits.filter(|&it| is_right(self.puzzle, it)).for_each(|it| position.place(it));
        let struck = entry.struck.iter().filter(|it| self.proven.contains(it));
        struck.chain(&self.used).for_each(|&candidate| remove(&mut position, candidate));
        let viewpoint = Viewpoint { has_notes: cells.has_notes(), practising: None };
        let way_on = logic::way_on(&position, viewpoint, self.cancel)?;
        Ok(Situation { position, way_on, viewpoint })
    }

    /// Of several digits that came in one change, the one most likely to have been found first.
    pub(super) fn first_of(
        &self,
        digits: &[Candidate],
        Situation { position, way_on, .. }: &Situation,
    ) -> Result<usize, Cancelled> {
        if let Some(index) = digits.iter().position(|&it| Some(it) == way_on.placement) {
            return Ok(index);
        }
        for (index, &digit) in digits.iter().enumerate() {
            if logic::direct_proof(position, digit, self.cancel)?.is_some() {
                return Ok(index);
            }
        }
        Ok(0)
    }

    pub(super) fn verdict(
        &mut self,
        digit: Candidate,
        situation: &Situation,
        entry: &Entry,
    ) -> Result<Verdict, Cancelled> {
        if !is_right(self.puzzle, digit) {
            return Ok(Verdict::Mistake);
        }
        let Situation { position, way_on, .. } = situation;
        let told = self.told_digits.get(&digit).copied();
        if told.is_some() || entry.is_given {
            if logic::direct_proof(position, digit, self.cancel)?.is_none() {
                self.use_hints();
            }
            return Ok(Verdict::Helped(told.flatten()));
        }
        let found = logic::prove(position, digit, way_on, &entry.struck, self.cancel)?;
        if self.hints_shorten(found.as_ref().map(|it| it.0), digit, situation, entry)? {
            return Ok(Verdict::Helped(self.use_hints()));
        }
        Ok(found.map_or(Verdict::Leap, |(proof, removed)| {
            self.proven.extend(removed);
            Verdict::Logic(proof)
        }))
    }

    /// Whether the digit follows sooner from the eliminations that hints have given.
    fn hints_shorten(
        &self,
        own: Option<Proof>,
        digit: Candidate,
        situation: &Situation,
        entry: &Entry,
    ) -> Result<bool, Cancelled> {
        let mut position = situation.position.clone();
        self.unused.iter().for_each(|told| remove(&mut position, told.candidate));
        if position == situation.position || own.is_some_and(|own| own.steps == 1) {
            return Ok(false);
        }
        let way_on = logic::way_on(&position, situation.viewpoint, self.cancel)?;
        let helped = logic::prove(&position, digit, &way_on, &entry.struck, self.cancel)?;
        Ok(helped.is_some_and(|(helped, _)| own.is_none_or(|own| helped.steps < own.steps)))
    }

    /// From now on their eliminations are the player's. Returns the hardest of their techniques.
    fn use_hints(&mut self) -> Option<Technique> {
        let hardest = self.unused.iter().filter_map(|told| told.technique).max();
        self.used.extend(self.unused.drain(..).map(|told| told.candidate));
        hardest
    }
}

fn remove(position: &mut Position, Candidate { cell, digit }: Candidate) {
    position.restrict(cell, position.candidates(cell) - DigitSet::of(digit));
}
