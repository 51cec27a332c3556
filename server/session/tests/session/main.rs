//! Sessions on one history, in one process, with a clock that the tests turn.

mod archive;
mod clients;
mod clock;
mod hints;
mod interleaving;
mod lessons;
mod links;
mod network;
mod ranking;
mod resuming;
mod review;
mod rooms;
mod simulation;
mod stats;
mod storage;
mod variants;
mod verdicts;
mod window;

const GAME: &str = include_str!("../../../../tests/fixtures/game.sudoku");
const PUZZLE: &str =
    "465....8...39.5......4.73...4..73.511.....7.......92..8.9....7.3167..8.9..43.81..";
const SOLUTION: &str =
    "465231987783965412291487365942873651138526794657149238829614573316752849574398126";
