//! Moves that need the solution, or that act on a game as a whole.

use sudoku_engine::variant::{CellSet, Grid};
use sudoku_syntax::{Cells, Content, Mode, TextDraft};

use super::{Effect, Outcome, Refusal, counted, place};
use crate::findings::lacks_truth;
use crate::{View, exercise};

pub(super) fn check(view: &View, targets: CellSet) -> Result<Outcome, Refusal> {
    let solution = view.game()?.solution();
    let values = view.cells.values();
    let targets = (targets & view.cells.all()) - view.locked();
    let entries = targets & values.filled();
    let wrong = entries & view.facts.wrong();
    let lost: CellSet = targets
        .iter()
        .filter(|&cell| lacks_truth(view.cells[cell].notes, solution, cell))
        .collect();
    let mut message = match (entries.single(), entries.len(), wrong.len()) {
        (Some(cell), _, 0) => format!("{cell} is right"),
        (Some(cell), ..) => format!("{cell} is wrong"),
        (_, 0, _) => "There are no entries to check".to_owned(),
        (_, count, 0) => format!("All {count} entries are right"),
        (_, count, wrong) => format!(
            "{} of {count} {} wrong",
            wrong,
            if wrong == 1 { "entries is" } else { "entries are" }
        ),
    };
    if !lost.is_empty() {
        let cells = counted(lost.len(), "cell", "cells");
        message += &format!(". The notes of {cells} have lost the true digit");
    }
    let help = cost_of_checking_notes(view, targets, lost);
    if help > 0 {
        message += if lost.is_empty() { ". Your notes hold the true digits" } else { "" };
        message += &format!(". That counts as {}", counted(help, "hint", "hints"));
    }
    Ok(Outcome { help, ..Outcome::saying(message).with_effect(Effect::Checked(targets)) })
}

/// A hint for each cell newly found to lack its true digit. Finding none still confirms every
/// candidate that the player has left out, and that is one hint.
fn cost_of_checking_notes(view: &View, targets: CellSet, lost: CellSet) -> usize {
    let unchecked = targets - view.facts.play.as_ref().map_or(CellSet::EMPTY, |play| play.checked);
    let candidates = view.candidates();
    let confirms = unchecked.iter().any(|cell| {
        let notes = view.cells[cell].notes;
        !notes.is_empty() && !(candidates[cell] - notes).is_empty()
    });
    (lost & unchecked).len().max(usize::from(confirms))
}

pub(super) fn reveal(
    view: &View,
    targets: impl FnOnce(&Grid) -> CellSet,
) -> Result<Outcome, Refusal> {
    let solution = view.game()?.solution();
    let targets = targets(solution);
    let hidden: CellSet =
        targets.iter().filter(|&cell| view.cells[cell].value != solution[cell]).collect();
    let mut cells = view.cells;
    for cell in hidden {
        solution[cell].into_iter().for_each(|digit| place(view.variant(), &mut cells, cell, digit));
    }
    let message = match hidden.single() {
        _ if targets.is_empty() => return Err("The cursor is not on a cell".into()),
        _ if hidden.is_empty() => return Err("There is nothing left to reveal there".into()),
        Some(cell) => format!("Revealed {cell}: it is {}", cells[cell]),
        None => format!("Revealed {} cells", hidden.len()),
    };
    Ok(Outcome { help: hidden.len(), ..view.write(&cells).and_say(message) })
}

pub(super) fn rewind(view: &View, point: Option<&Cells>) -> Result<Outcome, Refusal> {
    view.game()?;
    let wrong = view.facts.wrong();
    if wrong.is_empty() {
        return Err("There is no mistake to rewind".into());
    }
    Ok(match point {
        Some(cells) => view.write(cells).and_say("Rewound to before the first mistake"),
        None => {
            let cells = Cells::from_fn(view.cells.size(), |cell| {
                if wrong.contains(cell) { Content::BLANK } else { view.cells[cell] }
            });
            let erased = counted(wrong.len(), "wrong entry", "wrong entries");
            view.write(&cells).and_say(format!(
                "The history does not know the position before the mistake, so only erased {erased}"
            ))
        }
    })
}

pub(super) fn solve(view: &View) -> Result<Outcome, Refusal> {
    let puzzle = view.puzzle()?;
    let cells = Cells::from(puzzle.solution());
    if cells == view.cells {
        return Err("The puzzle is solved".into());
    }
    // `givens:` is written in any case, so that the clues stay known.
    let mut draft = TextDraft::new(&view.block);
    if view.block.mode != Mode::Game {
        draft.replace_header("mode", "givens", &puzzle.givens().to_string());
    }
    draft.set_cells_narrow(&cells);
    Ok(Outcome { cells: Some(cells), ..Outcome::of(draft).with_effect(Effect::Solved) })
}

pub(super) fn reset(view: &View) -> Result<Outcome, Refusal> {
    view.readable()?;
    if view.block.mode == Mode::Zen {
        return Ok(view.write(&Cells::blank(view.cells.size())));
    }
    if !view.is_playable() {
        return Err("No game is under way, so there are no givens to go back to".into());
    }
    let start = exercise::of(view).unwrap_or_else(|| Cells::from(view.clues()));
    Ok(view.write(&start).with_effect(Effect::Reset))
}

pub(super) fn clock(view: &View, effect: Effect) -> Result<Outcome, Refusal> {
    if view.is_playable() {
        Ok(Outcome::default().with_effect(effect))
    } else {
        Err("No game is under way, so there is no clock".into())
    }
}
