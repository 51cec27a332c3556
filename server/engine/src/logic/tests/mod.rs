//! Properties of the whole logical solver, on the stored examples and on seeded puzzles.

mod manual;
mod parts;
mod ratings;
mod steps;
mod variants;

use super::example;
use crate::generate::{self, Recipe};
use crate::{Cancel, Puzzle};

const NEVER: &Cancel = &Cancel::NEVER;

fn minimal(seed: u64) -> Puzzle {
    generate::puzzle(&Recipe { minimal: true, ..Recipe::default() }, seed, NEVER).unwrap()
}
