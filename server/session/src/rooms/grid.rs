//! A grid that several players write at once, and that ends the same for all of them.
//!
//! A cell's digit, and each of its notes and corner marks, is a *slot* of its own, so that moves
//! on different things in one cell never cancel. Of two writes to a slot, the one with the later
//! stamp holds, in whatever order and however often they arrive.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sudoku_engine::variant::{Cell, Digit, Grid, MAX_SIZE};
use sudoku_syntax::{Cells, Content};

/// How many of a player's own moves can be taken back.
const MAX_MOVES: usize = 1000;

/// A cell's index; then 0 for its digit, or from 1 a note, or from 17 a corner mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Slot(u8, u8);

/// One more than the latest stamp that its writer had seen, the writer, and the value: a digit or 0,
/// or for a mark 1 or 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Stamped(u32, u32, u8);

pub(super) type Write = (Slot, Stamped);

/// Each slot that a move changed, with its values before and after.
type Move = Vec<(Slot, u8, u8)>;

pub(super) struct SharedGrid {
    givens: Grid,
    me: u32,
    slots: BTreeMap<Slot, Stamped>,
    clock: u32,
    done: Vec<Move>,
    undone: Vec<Move>,
    pub(super) unsent: Vec<Write>,
}

impl Slot {
    fn all(cell: Cell) -> impl Iterator<Item = Slot> {
        (0..=2 * MAX_SIZE as u8).map(move |part| Slot(cell.index() as u8, part))
    }

    fn cell(self) -> Cell {
        Cell::from_index(self.0.into())
    }

    /// Its digit if it is a mark, and whether that is in the corner.
    fn mark(self) -> Option<(Digit, bool)> {
        let index = usize::from(self.1).checked_sub(1)?;
        Some((Digit::from_index(index % MAX_SIZE), index >= MAX_SIZE))
    }

    fn value_in(self, cells: &Cells) -> u8 {
        let Content { value, notes, corner } = cells[self.cell()];
        match self.mark() {
            None => value.map_or(0, Digit::get),
            Some((digit, is_corner)) => {
                if is_corner { corner } else { notes }.contains(digit).into()
            }
        }
    }
}

impl SharedGrid {
    pub(super) fn new(givens: Grid, me: u32) -> SharedGrid {
        let (slots, done, undone, unsent) = Default::default();
        SharedGrid { givens, me, slots, clock: 0, done, undone, unsent }
    }

    /// A digit hides any marks that were made in its cell meanwhile.
    pub(super) fn cells(&self) -> Cells {
        let mut cells = Cells::from(&self.givens);
        for (slot, &Stamped(.., value)) in self.slots.iter().filter(|(_, it)| it.2 > 0) {
            let content = &mut cells[slot.cell()];
            match slot.mark() {
                None => content.value = Some(Digit::from_index(usize::from(value) - 1)),
                Some(_) if content.value.is_some() => {}
                Some((digit, false)) => content.notes.insert(digit),
                Some((digit, true)) => content.corner.insert(digit),
            }
        }
        cells
    }

    pub(super) fn all_writes(&self) -> Vec<Write> {
        self.slots.iter().map(|(&slot, &stamped)| (slot, stamped)).collect()
    }

    /// Takes another player's write, unless it is to a given or is no part of this grid.
    pub(super) fn merge(&mut self, (slot, stamped): Write) {
        let (size, value) = (self.givens.size(), usize::from(stamped.2));
        let fits = match slot.mark() {
            None => value <= size.get(),
            Some((digit, _)) => {
                usize::from(slot.1) <= 2 * MAX_SIZE && size.digits().contains(digit) && value <= 1
            }
        };
        if fits && size.contains(slot.cell()) && self.givens[slot.cell()].is_none() {
            self.clock = self.clock.max(stamped.0);
            let held = self.slots.entry(slot).or_default();
            *held = stamped.max(*held);
        }
    }

    /// The player has made a move, which can be taken back.
    pub(super) fn play(&mut self, before: &Cells, after: &Cells) {
        let made = self.write_changes(before, after);
        self.done.drain(..self.done.len().saturating_sub(MAX_MOVES));
        self.done.push(made);
        self.undone.clear();
    }

    /// The editor has taken back the player's last move.
    pub(super) fn take_back(&mut self, before: &Cells, after: &Cells) {
        let reversed = self.write_changes(before, after);
        self.done.pop();
        self.undone.push(reversed);
    }

    pub(super) fn write_changes(&mut self, before: &Cells, after: &Cells) -> Move {
        let changed =
            (after.all() - self.givens.filled()).iter().filter(|&cell| before[cell] != after[cell]);
        let change = |slot: Slot| (slot, slot.value_in(before), slot.value_in(after));
        let made: Move =
            changed.flat_map(Slot::all).map(change).filter(|(_, old, new)| old != new).collect();
        self.write(&made);
        made
    }

    /// Takes back what still stands of the player's last move. Returns whether there was any.
    pub(super) fn undo(&mut self) -> bool {
        let reversed = self.reverse(|grid| grid.done.pop());
        reversed.map(|reversed| self.undone.push(reversed)).is_some()
    }

    pub(super) fn redo(&mut self) -> bool {
        let reversed = self.reverse(|grid| grid.undone.pop());
        reversed.map(|reversed| self.done.push(reversed)).is_some()
    }

    /// Reverses the first move from `next` that others have not wholly written over.
    fn reverse(&mut self, next: fn(&mut SharedGrid) -> Option<Move>) -> Option<Move> {
        loop {
            let made = next(self)?;
            let stands = |(slot, _, new): &(Slot, u8, u8)| {
                self.slots.get(slot).is_some_and(|it| (it.1, it.2) == (self.me, *new))
            };
            let reversed: Move =
                made.into_iter().filter(stands).map(|(slot, old, new)| (slot, new, old)).collect();
            if !reversed.is_empty() {
                self.write(&reversed);
                return Some(reversed);
            }
        }
    }

    fn write(&mut self, made: &Move) {
        self.clock = self.clock.saturating_add(1);
        for &(slot, _, value) in made {
            let write = (slot, Stamped(self.clock, self.me, value));
            self.merge(write);
            self.unsent.push(write);
        }
    }
}
