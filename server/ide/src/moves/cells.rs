//! Digits and notes.

use sudoku_engine::variant::{Cell, CellSet, Variant};
use sudoku_engine::{Digit, DigitSet};
use sudoku_syntax::{Cells, Content};

use super::{Outcome, Refusal, game};
use crate::{Phase, View};

/// What a digit key writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pen {
    #[default]
    Digit,
    Note,
    Corner,
}

impl Pen {
    pub fn from_id(id: &str) -> Option<Pen> {
        match id {
            "digit" => Some(Pen::Digit),
            "note" => Some(Pen::Note),
            "corner" => Some(Pen::Corner),
            _ => None,
        }
    }
}

/// Writes a digit, and clears it from the notes of the cells that see it. If it clashes, the notes
/// stay, since erasing the slip would not bring them back.
pub(crate) fn place(variant: &Variant, cells: &mut Cells, cell: Cell, digit: Digit) {
    cells[cell] = Content::of(Some(digit));
    if variant.peers(cell).iter().all(|peer| cells[peer].value != Some(digit)) {
        for peer in variant.peers(cell) {
            cells[peer].notes.remove(digit);
            cells[peer].corner.remove(digit);
        }
    }
}

/// Places the digits together, so that two which clash with each other both leave the notes alone.
fn place_together(variant: &Variant, cells: &mut Cells, digits: &[(Cell, Digit)]) {
    digits.iter().for_each(|&(cell, digit)| cells[cell] = Content::of(Some(digit)));
    digits.iter().for_each(|&(cell, digit)| place(variant, cells, cell, digit));
}

/// A digit key. 0 erases, and a digit on several cells is a note.
pub(super) fn type_key(
    view: &View,
    targets: CellSet,
    digit: Option<Digit>,
    pen: Pen,
) -> Result<Outcome, Refusal> {
    match digit {
        None => erase(view, targets),
        Some(digit) if pen == Pen::Digit && targets.len() <= 1 => place_all(view, targets, digit),
        Some(digit) => note(view, targets, digit, pen == Pen::Corner),
    }
}

pub(super) fn place_all(view: &View, targets: CellSet, digit: Digit) -> Result<Outcome, Refusal> {
    // Typing a given's own digit mends it.
    let changed = view.clues().cells_with(digit) - view.cells.values().cells_with(digit);
    let writable = unlocked(view, targets, view.locked() - changed)?;
    let mut cells = view.cells;
    place_together(
        view.variant(),
        &mut cells,
        &writable.iter().map(|cell| (cell, digit)).collect::<Vec<_>>(),
    );
    Ok(Outcome { next: following(view, targets), ..view.write(&cells) })
}

pub(super) fn erase(view: &View, targets: CellSet) -> Result<Outcome, Refusal> {
    let mut cells = view.cells;
    unlocked(view, targets, view.locked())?.iter().for_each(|cell| cells[cell] = Content::BLANK);
    Ok(Outcome { next: following(view, targets), ..view.write(&cells) })
}

/// Erases, and stays. While clues are typed in the cursor is past the slip, so it steps back.
pub(super) fn backspace(view: &View, targets: CellSet) -> Result<Outcome, Refusal> {
    let size = view.cells.size();
    let before = targets
        .single()
        .filter(|&cell| view.phase() == Phase::Setting && view.cells[cell] == Content::BLANK)
        .and_then(|cell| size.cell(size.position(cell).checked_sub(1)?));
    Ok(Outcome { next: before, ..erase(view, before.map_or(targets, CellSet::of))? })
}

pub(super) fn note(
    view: &View,
    targets: CellSet,
    digit: Digit,
    corner: bool,
) -> Result<Outcome, Refusal> {
    let open = open_cells(view, targets)?;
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

/// Takes a digit out of the cells' notes, or puts it back. No notes stand for all candidates.
pub(super) fn strike(view: &View, targets: CellSet, digit: Digit) -> Result<Outcome, Refusal> {
    let candidates = view.sound_candidates();
    let shown = |cell: Cell| match view.cells[cell].notes {
        DigitSet::EMPTY => candidates[cell],
        notes => notes,
    };
    let open = open_cells(view, targets)?;
    let holders: CellSet = open.iter().filter(|&cell| shown(cell).contains(digit)).collect();
    if let Some(cell) = holders.iter().find(|&cell| shown(cell).len() == 1) {
        return Err(format!("{digit} is the last candidate of {cell}").into());
    }
    let fits: CellSet = open.iter().filter(|&cell| candidates[cell].contains(digit)).collect();
    if (holders | fits).is_empty() {
        return Err(format!("{digit} is not a candidate there").into());
    }
    // Every cell gets its notes, because a hint trusts only notes that are complete.
    let mut cells = view.cells;
    for cell in view.cells.open() - view.locked() {
        cells[cell].notes = match shown(cell) {
            notes if holders.contains(cell) => notes.without(digit),
            notes if holders.is_empty() && fits.contains(cell) => notes.with(digit),
            notes => notes,
        };
    }
    Ok(view.write(&cells))
}

pub(super) fn commit(view: &View, targets: CellSet) -> Result<Outcome, Refusal> {
    let targets = unlocked(view, targets, view.locked())?;
    let only_note = |cell: Cell| {
        let Content { notes, corner, .. } = view.cells[cell];
        Some((cell, if notes.is_empty() { corner } else { notes }.single()?))
    };
    let mut cells = view.cells;
    place_together(
        view.variant(),
        &mut cells,
        &targets.iter().filter_map(only_note).collect::<Vec<_>>(),
    );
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
    let candidates = view.sound_candidates();
    let mut cells = view.cells;
    for cell in view.cells.open() - view.locked() {
        let kept = cells[cell].notes & candidates[cell];
        cells[cell].notes = if kept.is_empty() { candidates[cell] } else { kept };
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

/// The targets that can hold notes. Refuses if there are none.
fn open_cells(view: &View, targets: CellSet) -> Result<CellSet, Refusal> {
    let targets = unlocked(view, targets, view.locked())?;
    let open = targets - view.cells.values().filled();
    match targets.first().filter(|_| open.is_empty()) {
        Some(cell) => Err(format!("{cell} holds a digit: erase it before making notes").into()),
        None => Ok(open),
    }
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
    view.cells.size().cell(view.cells.size().position(cell) + 1)
}
