//! Properties of the whole logical solver, on the stored examples and on seeded puzzles.

mod manual;
mod ratings;
mod steps;

use super::{Practice, Technique, practice};
use crate::generate::{self, Recipe};
use crate::{Cancel, Puzzle};

const NEVER: &Cancel = &Cancel::NEVER;

fn minimal(seed: u64) -> Puzzle {
    generate::puzzle(&Recipe { minimal: true, ..Recipe::default() }, seed, NEVER).unwrap()
}

fn example(technique: Technique) -> Practice {
    practice::examples(technique).next().unwrap_or_else(|| panic!("{technique} has no example"))
}
