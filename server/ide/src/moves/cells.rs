//! Digits and notes.

use sudoku_engine::{Cell, CellSet, Digit, DigitSet};
use sudoku_syntax::{Cells, Content};

use super::{Outcome, Refusal, game};
use crate::{Phase, View};

/// Writes a digit, and clears it from the notes of the cells that see it.
pub(crate) fn place(cells: &mut Cells, cell: Cell, digit: Digit) {
    cells[cell] = Content::of(Some(digit));
    for peer in cell.peers() {
        cells[peer].notes.remove(digit);
        cells[peer].corner.remove(digit);
    }
}

pub(super) fn place_all(view: &View, targets: CellSet, digit: Digit) -> Result<Outcome, Refusal> {
    // Typing a given's own digit mends it.
    let changed = view.clues().cells_with(digit) - view.cells.values().cells_with(digit);
    let mut cells = view.cells;
    unlocked(view, targets, view.locked() - changed)?
        .iter()
        .for_each(|cell| place(&mut cells, cell, digit));
    Ok(Outcome { next: following(view, targets), ..view.write(&cells) })
}

pub(super) fn erase(view: &View, targets: CellSet) -> Result<Outcome, Refusal> {
    let mut cells = view.cells;
    unlocked(view, targets, view.locked())?.iter().for_each(|cell| cells[cell] = Content::BLANK);
    Ok(Outcome { next: following(view, targets), ..view.write(&cells) })
}

pub(super) fn note(
    view: &View,
    targets: CellSet,
    digit: Digit,
    corner: bool,
) -> Result<Outcome, Refusal> {
    let targets = unlocked(view, targets, view.locked())?;
    let open = targets - view.cells.values().filled();
    if let (Some(cell), true) = (targets.first(), open.is_empty()) {
        return Err(format!("{cell} holds a digit: erase it before making notes").into());
    }
    let marks: fn(&mut Content) -> &mut DigitSet =
        if corner { |c| &mut c.corner } else { |c| &mut c.notes };
    let mut cells = view.cells;
    let all_have_it = open.iter().all(|cell| marks(&mut cells[cell]).contains(digit));
    for cell in open {
        let marks = marks(&mut cells[cell]);
        *marks = if all_have_it { marks.without(digit) } else { marks.with(digit) };
    }
    Ok(view.write(&cells))
}

pub(super) fn commit(view: &View, targets: CellSet) -> Result<Outcome, Refusal> {
    let targets = unlocked(view, targets, view.locked())?;
    let mut cells = view.cells;
    for cell in targets {
        let Content { notes, corner, .. } = view.cells[cell];
        let marks = if notes.is_empty() { corner } else { notes };
        marks.single().into_iter().for_each(|digit| place(&mut cells, cell, digit));
    }
    match targets & view.cells.values().filled() {
        _ if cells != view.cells => Ok(view.write(&cells)),
        CellSet::EMPTY => {
            Err("There is no entry to check here, and no single note to place".into())
        }
        entries => game::check(view, entries),
    }
}

pub(super) fn fill_notes(view: &View) -> Result<Outcome, Refusal> {
    view.readable()?;
    let values = view.cells.values();
    let mut cells = view.cells;
    for cell in !(values.filled() | view.locked()) {
        let kept = cells[cell].notes & values.candidates(cell);
        cells[cell].notes = if kept.is_empty() { values.candidates(cell) } else { kept };
    }
    changed(view, &cells, "There are no notes to add")
}

pub(super) fn clear_notes(view: &View) -> Result<Outcome, Refusal> {
    view.readable()?;
    changed(view, &Cells::from(&view.cells.values()), "There are no notes to clear")
}

fn changed(view: &View, cells: &Cells, otherwise: &str) -> Result<Outcome, Refusal> {
    if *cells == view.cells { Err(otherwise.into()) } else { Ok(view.write(cells)) }
}

/// The targets that can be written. Refuses if there are none.
fn unlocked(view: &View, targets: CellSet, locked: CellSet) -> Result<CellSet, Refusal> {
    let writable: CellSet =
        (targets - locked).iter().filter(|&cell| view.span(cell).is_some()).collect();
    match targets.first() {
        _ if !writable.is_empty() => Ok(writable),
        Some(cell) if view.span(cell).is_some() => Err(format!("{cell} is a given").into()),
        _ => Err(view.readable().err().unwrap_or_else(|| "The cursor is not on a cell".into())),
    }
}

/// While clues are typed in, the cursor moves on by itself.
fn following(view: &View, targets: CellSet) -> Option<Cell> {
    let cell = targets.single().filter(|_| view.phase() == Phase::Setting)?;
    Cell::all().nth(cell.index() + 1)
}
