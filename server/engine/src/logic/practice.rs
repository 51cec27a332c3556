//! Positions in which to practise a technique.

use super::{Position, Technique, first_step};
use crate::{Cancel, Cancelled, Candidate, Cell, Digit, DigitSet, Grid, Puzzle, Solutions, solver};

/// A puzzle, solved up to the point where a technique is needed.
#[derive(Clone, Debug)]
pub struct Practice {
    pub puzzle: Puzzle,
    pub position: Position,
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
            practice.position.restrict(Cell::at(row.index(), column.index()), !DigitSet::of(digit));
        }
        Some(practice)
    })
}

impl Practice {
    /// The givens, and the entries made on the way.
    pub fn grid(&self) -> Grid {
        Grid::from_fn(|cell| self.position.grid()[cell.into()])
    }

    /// The first position of the solve whose [`next_step`](super::next_step) uses `technique`.
    /// Direct claiming is never next, because direct pointing finds the same digit; its position is
    /// one where it applies. `on_step` is told the technique of each step taken on the way.
    pub(crate) fn on_the_way(
        puzzle: Puzzle,
        technique: Technique,
        mut on_step: impl FnMut(Technique),
        cancel: &Cancel,
    ) -> Result<Option<Practice>, Cancelled> {
        // Full houses alone would never get a puzzle started.
        let techniques = &Technique::ALL[..=technique.max(Technique::HiddenSingle) as usize];
        let mut position = Position::new(&puzzle);
        while let Some(step) = first_step(&position, techniques, cancel)? {
            if step.technique == technique
                || Some(step.technique) == technique.shadow()
                    && first_step(&position, &[technique], cancel)?.is_some()
            {
                return Ok(Some(Practice { puzzle, position }));
            }
            on_step(step.technique);
            position.apply(&step);
        }
        Ok(None)
    }

    pub(crate) fn examples(technique: Technique) -> Vec<Practice> {
        examples(technique).collect()
    }

    pub(crate) fn at(puzzle: Puzzle, grid: &Grid) -> Practice {
        let mut position = Position::new(&puzzle);
        let entries = Cell::all().filter_map(|cell| Some(Candidate { cell, digit: grid[cell]? }));
        entries.for_each(|entry| position.place(entry));
        Practice { puzzle, position }
    }

    #[cfg(test)]
    pub(super) fn morphed(&self, morph: &super::Morph) -> Practice {
        let puzzle =
            Puzzle::new(morph.grid(self.puzzle.givens()), morph.grid(self.puzzle.solution()));
        let mut practice = Practice::at(puzzle, &morph.grid(&self.grid()));
        for cell in Cell::all() {
            let digits = self.position.candidates(morph.source(cell));
            practice
                .position
                .restrict(cell, digits.iter().map(|digit| morph.digit(digit)).collect());
        }
        practice
    }
}
