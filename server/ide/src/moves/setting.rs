//! Moves for making a puzzle.

use sudoku_engine::variant::{Cell, Grid, setting};
use sudoku_engine::{Cancel, generate};
use sudoku_syntax::{Cells, Content, Mode, TextDraft};

use super::{Effect, Outcome, Refusal, counted, headers};
use crate::{Phase, View};

pub(super) fn start(view: &View) -> Result<Outcome, Refusal> {
    if view.block.mode == Mode::Game {
        return Err("The game is already under way".into());
    }
    let givens = view.puzzle()?.givens();
    let mut draft = TextDraft::new(&view.block);
    if let Some(level) =
        view.rated_difficulty().filter(|_| view.block.header("difficulty").is_some())
    {
        draft.set_header("difficulty", level.id());
    }
    draft.replace_header("mode", "givens", &givens.to_string());
    Ok(Outcome::of(draft).replacing(&view.cells))
}

/// Entries would turn into clues, so they are taken out; the game is kept in the history.
pub(super) fn edit_clues(view: &View) -> Result<Outcome, Refusal> {
    view.readable()?;
    if view.block.mode == Mode::Set {
        return Err("The clues can already be edited".into());
    }
    let mut draft = TextDraft::new(&view.block);
    if view.is_playable() {
        headers::remove_all(&mut draft);
    }
    draft.replace_header("givens", "mode", "set");
    if view.cells.values() == *view.clues() || view.is_pasted_over() {
        return Ok(Outcome::of(draft).replacing(&view.cells));
    }
    let clues = view.clues();
    let cells = Cells::from_fn(clues.size(), |cell| Content {
        value: clues[cell],
        ..if clues[cell].is_some() { Content::BLANK } else { view.cells[cell] }
    });
    draft.set_cells(&cells);
    Ok(Outcome::of(draft)
        .replacing(&cells)
        .and_say("Your entries were taken out, and the game was kept with the unfinished ones")
        .with_effect(Effect::Replaced))
}

pub(super) fn make_unique(view: &View, seed: u64, cancel: &Cancel) -> Result<Outcome, Refusal> {
    let clues = clues(view)?;
    let more = setting::make_unique(view.variant(), clues, seed, cancel)?;
    let more = more.ok_or("The clues have no solution: change one first")?;
    match (more.filled() - clues.filled()).len() {
        0 => Err("The solution is already unique".into()),
        added => {
            Ok(set_clues(view, &more).and_say(format!("Added {}", counted(added, "clue", "clues"))))
        }
    }
}

pub(super) fn minimize(view: &View, seed: u64, cancel: &Cancel) -> Result<Outcome, Refusal> {
    let clues = clues(view)?;
    let fewer = setting::minimize(view.variant(), view.puzzle()?.givens(), seed, cancel)?;
    match (clues.filled() - fewer.filled()).len() {
        0 => Err("Every clue is needed".into()),
        removed => Ok(set_clues(view, &fewer)
            .and_say(format!("Removed {}", counted(removed, "clue", "clues")))),
    }
}

pub(super) fn fill_pattern(view: &View, seed: u64, cancel: &Cancel) -> Result<Outcome, Refusal> {
    let classic = view.variant().as_classic(clues(view)?);
    let pattern = classic.ok_or("Only a classic puzzle can be generated on a pattern")?.filled();
    let givens = Grid::from(*generate::on_pattern(pattern, seed, cancel)?.givens());
    Ok(set_clues(view, &givens).replacing(&Cells::from(&givens)).with_effect(Effect::Replaced))
}

pub(super) fn true_candidates(view: &View, cancel: &Cancel) -> Result<Outcome, Refusal> {
    let clues = clues(view)?;
    let digits = setting::true_candidates(view.variant(), clues, cancel)?;
    if view.cells.all().iter().any(|cell| digits[cell].is_empty()) {
        return Err("The clues have no solution, so no candidate is true".into());
    }
    let content = |cell: Cell| match clues[cell] {
        None => Content { notes: digits[cell], ..view.cells[cell] },
        clue => Content::of(clue),
    };
    Ok(view.write(&Cells::from_fn(clues.size(), content)))
}

pub(super) fn clues(view: &View) -> Result<&Grid, Refusal> {
    view.readable()?;
    match view.phase() {
        Phase::Game => Err("The clues are locked: choose Edit clues first".into()),
        _ => Ok(view.clues()),
    }
}

/// Notes were made for the old clues, so they go.
fn set_clues(view: &View, clues: &Grid) -> Outcome {
    let mut draft = view.draft();
    headers::remove_derived(&mut draft);
    draft.set_cells(&Cells::from(clues));
    Outcome::of(draft)
}
