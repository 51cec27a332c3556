//! Moves that put another puzzle in this one's place.

use sudoku_engine::{Cancel, Grid};
use sudoku_syntax::{Board, Body, Cells, Mode, Reader, TextDraft, challenge};

use super::{Effect, Outcome, Refusal};
use crate::{NewPuzzle, View, settle_mode};

/// Headers that are true of one set of clues only.
pub(super) const DERIVED_HEADERS: [&str; 6] =
    ["difficulty", "rating", "solution", "daily", "practice", "beat"];

pub(super) fn new(view: &View, puzzle: &NewPuzzle, cancel: &Cancel) -> Result<Outcome, Refusal> {
    replace(view, &puzzle.generate(cancel)?)
}

pub(super) fn blank(view: &View, mode: Mode) -> Result<Outcome, Refusal> {
    replace(view, &Board { mode, ..Board::plain(Grid::EMPTY) })
}

pub(super) fn challenge(view: &View, code: &str) -> Result<Outcome, Refusal> {
    replace(view, &challenge::decode(code)?)
}

/// The kept text comes back as it was, less the lines that already stand above the grid.
pub(super) fn restore(view: &View, text: &str) -> Result<Outcome, Refusal> {
    let kept =
        Reader::new(text.lines().map(str::to_owned)).next().ok_or("The kept game is empty")?;
    let mut draft = cleared(view)?;
    let own_keys = kept.headers.iter().map(|header| kept.text(header.key));
    own_keys
        .chain(["givens", "mode"])
        .chain(DERIVED_HEADERS)
        .for_each(|key| draft.remove_header(key));
    let stands_above = |line: &str| {
        view.block.remarks.iter().any(|span| {
            span.line < view.block.body_lines.start && view.block.lines[span.line] == line
        })
    };
    let lines =
        text.lines().filter(|line| !stands_above(line)).skip_while(|line| line.trim().is_empty());
    let ends_file = view.block.body == Body::None;
    draft.set_body(lines.chain(ends_file.then_some("")).map(str::to_owned));
    Ok(replaced(view, draft))
}

pub(super) fn convert(view: &View) -> Result<Outcome, Refusal> {
    let Body::Import(import) = &view.block.body else {
        view.readable()?;
        let mut draft = view.draft();
        draft.redraw(&view.cells);
        return Ok(Outcome::of(draft));
    };
    let boards: Result<Vec<Board>, _> = import.boards.iter().cloned().collect();
    let boards = boards.map_err(|error| view.refusal(&error))?;
    let texts: Vec<_> = boards.into_iter().map(|board| settle_mode(board).lines()).collect();
    let mut draft = TextDraft::new(&view.block);
    ["givens", "mode"].iter().for_each(|key| draft.remove_header(key));
    draft.set_body(texts.join(&String::new()));
    Ok(Outcome::of(draft))
}

fn replace(view: &View, board: &Board) -> Result<Outcome, Refusal> {
    let mut draft = cleared(view)?;
    for key in DERIVED_HEADERS {
        match board.header(key) {
            Some(value) => draft.set_header(key, value),
            None => draft.remove_header(key),
        }
    }
    let (other, key, value) = match board.mode {
        Mode::Set => ("givens", "mode", "set".to_owned()),
        Mode::Zen => ("givens", "mode", "zen".to_owned()),
        Mode::Plain | Mode::Game => ("mode", "givens", board.givens.to_string()),
    };
    draft.replace_header(if view.block.header(other).is_some() { other } else { key }, key, &value);
    match view.readable() {
        Ok(()) => draft.set_cells_narrow(&board.cells),
        Err(_) => draft.redraw(&board.cells),
    }
    Ok(replaced(view, draft))
}

fn cleared(view: &View) -> Result<TextDraft<'_>, Refusal> {
    match &view.block.body {
        Body::Import(import) if import.boards.len() > 1 => {
            Err("This holds several puzzles: convert it first".into())
        }
        _ => Ok(TextDraft::new(&view.block)),
    }
}

fn replaced(view: &View, draft: TextDraft<'_>) -> Outcome {
    let is_blank =
        view.block.body == Body::None || view.readable().is_ok() && view.cells == Cells::BLANK;
    let is_finished = view.progress().is_some_and(|progress| progress.is_solved());
    Outcome {
        effect: (!is_blank && !is_finished).then_some(Effect::Replaced),
        ..Outcome::of(draft)
    }
}
