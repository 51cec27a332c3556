//! A request for a generated puzzle, and the board that answers it.

use sudoku_engine::generate::{self, Error, Recipe};
use sudoku_engine::logic::{self, Practice};
use sudoku_engine::variant::generate::Kind;
use sudoku_engine::{Cancel, Difficulty, variant};
use sudoku_syntax::{Board, Mode};

use crate::{Refusal, View, exercise};

/// What to generate.
#[derive(Clone, Debug, Default)]
pub struct NewPuzzle {
    /// One that says nothing of how hard the puzzle is, or of its clues, gets a normal puzzle.
    pub recipe: Recipe,
    /// The date, as `2026-01-31`, whose puzzle this is. It takes the place of the seed.
    pub daily: Option<String>,
    pub seed: u64,
}

/// A game of another size, or with more rules.
pub fn new_variant(
    recipe: &variant::generate::Recipe,
    seed: u64,
    cancel: &Cancel,
) -> Result<Board, variant::generate::Error> {
    let made = variant::generate::puzzle(recipe, seed, cancel)?;
    let mut board = Board { mode: Mode::Game, ..Board::of(made.variant, made.givens) };
    board.add_header("difficulty", made.grade.rating.difficulty().id());
    Ok(board)
}

/// A puzzle of this one's size and level, with those of its variants that can be generated.
pub fn another_like(view: &View, seed: u64, cancel: &Cancel) -> Result<Board, Refusal> {
    let (shape, rules) = (view.variant().shape(), view.variant().rules());
    let is_used = |kind: &Kind| rules.iter().any(|rule| kind.makes(rule));
    let kinds = Kind::ALL.into_iter().filter(is_used).collect();
    let recipe =
        variant::generate::Recipe { shape, kinds, difficulty: view.difficulty(), rating: None };
    if recipe.is_classic() {
        let recipe = Recipe { difficulty: recipe.difficulty, ..Recipe::default() };
        return Ok(NewPuzzle { recipe, daily: None, seed }.generate(cancel)?);
    }
    // A setter's puzzle may have a level that the generator cannot reach.
    let any_level = variant::generate::Recipe { difficulty: None, ..recipe.clone() };
    let made =
        new_variant(&recipe, seed, cancel).or_else(|_| new_variant(&any_level, seed, cancel));
    cancel.check()?;
    Ok(made.map_err(|error| error.to_string())?)
}

impl NewPuzzle {
    pub fn generate(&self, cancel: &Cancel) -> Result<Board, Error> {
        let mut recipe = self.recipe.clone();
        if recipe == (Recipe { symmetry: recipe.symmetry, ..Recipe::default() }) {
            recipe.difficulty = Some(Difficulty::Normal);
        }
        let Practice { puzzle, position } = generate::practice(&recipe, self.used_seed(), cancel)?;
        let mut board = Board::game(*puzzle.givens());
        let level = match recipe.rating {
            Some(_) => Some(logic::rate(&puzzle, cancel)?.rating.difficulty()),
            None => recipe.difficulty,
        };
        board.add_header("difficulty", level.map_or("", Difficulty::id));
        if let Some(technique) = recipe.technique {
            board.add_header("practice", technique.id());
            exercise::start_at(&mut board, &position);
        }
        board.add_header("daily", self.daily.as_deref().unwrap_or_default());
        Ok(board)
    }

    /// The same request for one of `levels`, which the seed picks. Every level has to be possible.
    pub fn among(mut self, levels: &[Difficulty]) -> Result<NewPuzzle, Error> {
        for &level in levels {
            Recipe { difficulty: Some(level), ..self.recipe.clone() }.check()?;
        }
        if let Some(index) = self.used_seed().checked_rem(levels.len() as u64) {
            self.recipe.difficulty = Some(levels[index as usize]);
        }
        Ok(self)
    }

    /// The date's, for a daily puzzle.
    pub fn used_seed(&self) -> u64 {
        self.daily.as_deref().map_or(self.seed, |date| {
            date.bytes()
                .filter(u8::is_ascii_digit)
                .fold(0_u64, |seed, b| seed.wrapping_mul(10).wrapping_add(u64::from(b - b'0')))
        })
    }
}
