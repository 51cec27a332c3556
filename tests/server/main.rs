//! The real binary, as a language server over its pipes.

mod editor;
mod faults;
mod features;
mod history;
mod live;
mod play;
mod relay;
mod upgrade;

const BINARY: &str = env!("CARGO_BIN_EXE_sudoku-lsp");
const GAME: &str = include_str!("../fixtures/game.sudoku");
const PUZZLE: &str =
    "465....8...39.5......4.73...4..73.511.....7.......92..8.9....7.3167..8.9..43.81..";
const SOLUTION: &str =
    "465231987783965412291487365942873651138526794657149238829614573316752849574398126";
