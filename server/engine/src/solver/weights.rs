//! Guessing where the dead ends are.
//!
//! A sparse grid can be impossible for a reason that lies in a few cells. A search that guesses
//! elsewhere finds that reason again under each of millions of guesses. So a search that is getting
//! nowhere turns to the rules that its failed guesses took part in.

use super::Marks;
use crate::{CELLS, Candidate, Cell, Digit, House, SIZE};

/// How much each new failure outweighs the one before.
const GROWTH: f32 = 1.05;

/// The blame on each rule: that a cell has a digit, or that a house has a place for a digit.
pub(super) struct Weights {
    cells: [f32; CELLS],
    places: [[f32; SIZE]; House::COUNT],
    last_guess: Option<Candidate>,
}

impl Default for Weights {
    fn default() -> Weights {
        Weights { cells: [1.0; CELLS], places: [[1.0; SIZE]; House::COUNT], last_guess: None }
    }
}

impl Weights {
    /// Records a dead end.
    #[cold]
    pub(super) fn blame_last_guess(&mut self) {
        let Some(guess) = self.last_guess else { return };
        for weight in self.cells.iter_mut().chain(self.places.as_flattened_mut()) {
            *weight = *weight / GROWTH + 0.001;
        }
        self.cells[guess.cell.index()] += 1.0;
        for house in guess.cell.houses() {
            self.places[house.index()][guess.digit.index()] += 1.0;
        }
    }

    /// An option of the open rule with the most blame for its number of options.
    #[cold]
    pub(super) fn choose(&mut self, marks: &Marks, prefer: Option<&Marks>) -> Option<Candidate> {
        let mut places = [[0u8; SIZE]; House::COUNT];
        for cell in Cell::all() {
            for house in cell.houses() {
                for digit in Digit::all() {
                    places[house.index()][digit.index()] += u8::from(marks[cell].contains(digit));
                }
            }
        }
        let urgency = |weight: f32, options: usize| weight / (options * options) as f32;
        let mut best = (0.0, None);
        for cell in Cell::all().filter(|&cell| marks[cell].len() > 1) {
            let preferred = prefer.map(|prefer| marks[cell] & prefer[cell]);
            for digit in preferred.filter(|digits| !digits.is_empty()).unwrap_or(marks[cell]) {
                let mut score = urgency(self.cells[cell.index()], marks[cell].len());
                for house in cell.houses().map(House::index) {
                    score += urgency(
                        self.places[house][digit.index()],
                        places[house][digit.index()].into(),
                    );
                }
                if score > best.0 {
                    best = (score, Some(Candidate { cell, digit }));
                }
            }
        }
        self.last_guess = best.1;
        best.1
    }
}
