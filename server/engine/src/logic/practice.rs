//! Positions in which to practise a technique.

use rand::RngExt;

use super::morph::Morph;
use super::{Position, Technique, first_step};
use crate::generate::{self, Recipe};
use crate::{Cancel, Cancelled, Candidate, Cell, Digit, Grid, Puzzle, Solutions, random, solver};

/// A puzzle, solved up to the point where a technique is needed.
#[derive(Clone, Debug)]
pub struct Practice {
    pub puzzle: Puzzle,
    pub position: Position,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PracticeError {
    #[error("the search was cancelled")]
    Cancelled,
    #[error("found no puzzle that needs {0}; try another seed")]
    NotFound(Technique),
}

impl From<Cancelled> for PracticeError {
    fn from(_: Cancelled) -> PracticeError {
        PracticeError::Cancelled
    }
}

/// A position whose [`next_step`](super::next_step) uses `technique`. Direct claiming is never
/// next, because direct pointing finds the same digit; its position is one where it applies.
///
/// Fresh puzzles are tried first. Some techniques are needed by one puzzle in many thousands; if
/// none turns up soon, a stored example is disguised instead.
pub fn practice(
    technique: Technique,
    seed: u64,
    cancel: &Cancel,
) -> Result<Practice, PracticeError> {
    let mut rng = random::seeded(seed);
    let recipe = Recipe { minimal: true, ..Recipe::default() };
    // Full houses alone would never get a puzzle started.
    let techniques = &Technique::ALL[..=technique.max(Technique::HiddenSingle) as usize];
    let mut effort = 0;
    while effort < MAX_EFFORT && technique.shadow().is_none() {
        let puzzle = match generate::puzzle(&recipe, rng.random(), cancel) {
            Ok(puzzle) => puzzle,
            Err(generate::Error::Cancelled) => return Err(PracticeError::Cancelled),
            Err(_) => break,
        };
        let mut position = Position::new(&puzzle);
        while let Some(step) = first_step(&position, techniques, cancel)? {
            if step.technique == technique {
                return Ok(Practice { puzzle, position });
            }
            effort += cost(step.technique);
            position.apply(&step);
        }
        effort += cost(technique);
    }
    let examples: Vec<Practice> = examples(technique).collect();
    let example = random::pick(&examples, &mut rng).ok_or(PracticeError::NotFound(technique))?;
    Ok(example.morphed(&Morph::random(&mut rng)))
}

/// Well under a second's work, in the units of [`cost`].
const MAX_EFFORT: usize = 2_000_000;

/// Roughly the time to try every technique up to this one.
fn cost(technique: Technique) -> usize {
    1 + (technique as usize).pow(4) / 2_000
}

/// Found among generated puzzles and their neighbours. A line has a technique's id, the givens,
/// the grid so far, and the candidates already removed, each as its digit, row and column.
pub(super) const EXAMPLES: &str = include_str!("examples.txt");

pub(super) fn examples(technique: Technique) -> impl Iterator<Item = Practice> {
    EXAMPLES.lines().filter_map(move |line| {
        let mut fields = line.split(' ');
        fields.next().filter(|&id| id == technique.id())?;
        let Solutions::One(puzzle) = solver::solve(&fields.next()?.parse().ok()?) else {
            return None;
        };
        let mut practice = Practice::at(puzzle, &fields.next()?.parse().ok()?);
        for field in fields {
            let numbers: Option<Vec<Digit>> = field.chars().map(Digit::from_char).collect();
            let [digit, row, column] = numbers?[..] else { return None };
            practice
                .position
                .eliminate(Candidate { cell: Cell::at(row.index(), column.index()), digit });
        }
        Some(practice)
    })
}

impl Practice {
    fn at(puzzle: Puzzle, grid: &Grid) -> Practice {
        let mut position = Position::new(&puzzle);
        let entries = Cell::all().filter_map(|cell| Some(Candidate { cell, digit: grid[cell]? }));
        entries.for_each(|entry| position.place(entry));
        Practice { puzzle, position }
    }

    pub(super) fn morphed(&self, morph: &Morph) -> Practice {
        let puzzle =
            Puzzle::new(morph.grid(self.puzzle.givens()), morph.grid(self.puzzle.solution()));
        let mut practice = Practice::at(puzzle, &morph.grid(self.position.grid()));
        for cell in Cell::all() {
            let digits = self.position.candidates(morph.source(cell));
            practice
                .position
                .restrict(cell, digits.iter().map(|digit| morph.digit(digit)).collect());
        }
        practice
    }
}
