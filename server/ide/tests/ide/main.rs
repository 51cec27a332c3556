//! Features and moves, through the crate's public interface.

mod findings;
mod hints;
mod invariants;
mod moves;
mod properties;
mod replacing;
mod rules;

use sudoku_engine::variant::{Cell, CellSet, Shape, Size};
use sudoku_engine::{Cancel, Digit};
use sudoku_ide::{Document, Effect, Move, Outcome};

use self::invariants::{apply, open};

const PUZZLE: &str =
    "465....8...39.5......4.73...4..73.511.....7.......92..8.9....7.3167..8.9..43.81..";
const SOLUTION: &str =
    "465231987783965412291487365942873651138526794657149238829614573316752849574398126";
const GAME: &str = include_str!("../../../../tests/fixtures/game.sudoku");
const FRAMED: &str = include_str!("../../../../tests/fixtures/framed.sudoku");

fn at(name: &str) -> CellSet {
    CellSet::of(Cell::from_name(name).unwrap())
}

fn place(name: &str, digit: u8) -> Move {
    Move::Place(at(name), Digit::new(digit).unwrap())
}

/// Makes a move in the first puzzle, as the server would.
#[track_caller]
fn play(document: &mut Document, request: Move) -> Outcome {
    let view = document.view(0);
    let outcome = sudoku_ide::make(&view, &request, &Cancel::NEVER).unwrap();
    apply(document, &view, &outcome.edits);
    match outcome.effect.clone() {
        Some(Effect::Hint(hint)) => document.show_hint(&view, *hint),
        Some(Effect::Checked(cells)) => document.mark_checked(&view, cells),
        _ => {}
    }
    outcome
}

#[track_caller]
fn refusal(document: &Document, request: Move) -> String {
    sudoku_ide::make(&document.view(0), &request, &Cancel::NEVER).unwrap_err().to_string()
}

/// Types `new` over the first `old`.
fn type_over(document: &mut Document, old: &str, new: &str) {
    let start = document.text().byte_to_char(document.text().to_string().find(old).unwrap());
    document.replace(start..start + old.chars().count(), new);
    document.analyse();
}

/// Each finding as `code cell`, or `code line`.
fn found(document: &Document) -> Vec<String> {
    let place = |start: usize, f: &sudoku_ide::Finding| {
        f.cell.map_or((start + f.span.line + 1).to_string(), |cell| cell.to_string())
    };
    document
        .clone()
        .findings(usize::MAX)
        .into_iter()
        .map(|(start, finding)| format!("{} {}", finding.code.id(), place(start, finding)))
        .collect()
}
