//! A request for a generated puzzle, and the board that answers it.

use sudoku_engine::generate::{self, Recipe};
use sudoku_engine::{Cancel, Difficulty, Technique, logic};
use sudoku_syntax::Board;

use crate::{Refusal, exercise};

/// What to generate.
#[derive(Clone, Debug, Default)]
pub struct NewPuzzle {
    pub recipe: Recipe,
    /// Start at a position where this is needed.
    pub technique: Option<Technique>,
    /// The date, as `2026-01-31`, whose puzzle this is. It takes the place of the seed.
    pub daily: Option<String>,
    pub seed: u64,
}

impl NewPuzzle {
    pub fn generate(&self, cancel: &Cancel) -> Result<Board, Refusal> {
        let Recipe { difficulty, blanks, minimal, .. } = self.recipe;
        let seed = self.daily.as_deref().map_or(self.seed, |date| {
            date.bytes()
                .filter(u8::is_ascii_digit)
                .fold(0_u64, |seed, b| seed.wrapping_mul(10).wrapping_add(u64::from(b - b'0')))
        });
        let mut board = match self.technique {
            Some(_) if self.recipe != Recipe::default() => {
                return Err(
                    "A technique cannot be combined with a difficulty, blanks, minimal or symmetry"
                        .into(),
                );
            }
            Some(technique) => practice(technique, seed, cancel)?,
            None => {
                let difficulty =
                    difficulty.or((blanks.is_none() && !minimal).then_some(Difficulty::Normal));
                let puzzle =
                    generate::puzzle(&Recipe { difficulty, ..self.recipe.clone() }, seed, cancel)?;
                let mut board = Board::game(*puzzle.givens());
                board.add_header("difficulty", difficulty.map_or("", Difficulty::id));
                board
            }
        };
        board.add_header("daily", self.daily.as_deref().unwrap_or_default());
        Ok(board)
    }
}

fn practice(technique: Technique, seed: u64, cancel: &Cancel) -> Result<Board, Refusal> {
    let logic::Practice { puzzle, position } = logic::practice(technique, seed, cancel)?;
    let mut board = Board::game(*puzzle.givens());
    board.add_header("practice", technique.id());
    exercise::start_at(&mut board, &position);
    Ok(board)
}
