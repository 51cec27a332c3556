//! The rules of sudoku: the grid, the solvers, the techniques and the generator.
//!
//! This crate knows nothing of files, clocks or the LSP.

mod cancel;
mod dlx;
mod draft;
pub mod generate;
mod grid;
pub mod logic;
mod puzzle;
mod random;
mod sets;
pub mod setting;
mod shape;
pub mod solver;
mod symmetry;
pub mod trace;
pub mod variant;

pub use cancel::{Cancel, Cancelled};
pub use grid::{Conflict, Grid, ParseGridError};
pub use logic::{Difficulty, Rating, RatingRange, Technique};
pub use puzzle::Puzzle;
pub use sets::{CellSet, DigitSet};
pub use shape::{BOX_SIZE, CELLS, Candidate, Cell, Digit, House, HouseKind, SIZE};
pub use solver::Solutions;
pub use symmetry::Symmetry;
