//! Telling the player's own changes of a shared text from the room's, and from the editor's Undo.

use std::time::Duration;

use sudoku_game::{Snapshot, Time};
use sudoku_syntax::Cells;

use super::grid::SharedGrid;

/// A move waits this long for the room's edit to come back, so as to be made on the new text.
const MOVE_PATIENCE: Duration = Duration::from_secs(1);
/// An edit that the editor has claimed to apply is sent again after the first, and one that it has
/// refused after the second.
const RETRIES: [Duration; 2] = [Duration::from_secs(2), Duration::from_millis(250)];
const MAX_STEPS: usize = 200;

#[derive(Default)]
pub(super) struct Mirror {
    /// The text's cells when it last held a whole grid.
    shown: Option<Cells>,
    /// It has held none since, as in the middle of typing over a cell.
    pub(super) was_broken: bool,
    /// The cells after the move that the server last answered.
    pub(super) moved: Option<Cells>,
    sent: Option<Sent>,
    /// The editor's undo stack, as far as it can be seen from here.
    steps: Vec<Step>,
}

/// The room's edit, on its way into the text.
struct Sent {
    changes: Snapshot,
    version: i32,
    at: Time,
    /// `None` until the editor has answered.
    retry_at: Option<Time>,
}

struct Step {
    before: Cells,
    is_own: bool,
}

impl Mirror {
    /// Writes what the player has changed into `grid`, if there is one.
    pub(super) fn follow(&mut self, cells: Cells, grid: Option<&mut SharedGrid>) {
        let was_broken = std::mem::take(&mut self.was_broken);
        let Some(before) = self.shown.replace(cells).filter(|before| *before != cells) else {
            return;
        };
        let is_move = self.moved.take() == Some(cells);
        let base = self.take_echo(before, &cells);
        let Some(grid) = grid.filter(|_| base != cells) else { return };

        // Typing over a cell breaks its row for a moment, and a move says what it is. Any other
        // change that leads exactly one step back is the editor's Undo.
        let may_be_undo = !is_move && !was_broken && base == before;
        match self.steps.pop_if(|step| may_be_undo && step.before == cells) {
            Some(Step { is_own: true, .. }) => grid.take_back(&base, &cells),
            // The next edit brings back the other player's move.
            Some(_) => _ = grid.undo(),
            None => {
                grid.play(&base, &cells);
                self.add_step(base, true);
            }
        }
    }

    pub(super) fn note_sent(&mut self, changes: Snapshot, version: i32, at: Time) {
        self.sent = Some(Sent { changes, version, at, retry_at: None });
    }

    pub(super) fn note_answer(&mut self, version: i32, is_applied: bool, now: Time) {
        if let Some(sent) = self.sent.as_mut().filter(|sent| sent.version == version) {
            sent.retry_at = Some(now + RETRIES[usize::from(!is_applied)]);
        }
    }

    /// Whether no edit is on its way. An editor that checks versions drops one for an older text.
    pub(super) fn may_send(&mut self, checked_version: Option<i32>, now: Time) -> bool {
        self.sent.take_if(|sent| {
            checked_version > Some(sent.version) || sent.retry_at.is_some_and(|at| at <= now)
        });
        self.sent.is_none()
    }

    pub(super) fn holds_moves(&self, now: Time) -> bool {
        self.sent.as_ref().is_some_and(|sent| now < sent.at + MOVE_PATIENCE)
    }

    pub(super) fn deadlines(&self) -> impl Iterator<Item = Time> {
        self.sent.iter().flat_map(|sent| [Some(sent.at + MOVE_PATIENCE), sent.retry_at]).flatten()
    }

    /// `before`, with as much of the room's edit as `cells` shows to have been applied.
    fn take_echo(&mut self, before: Cells, cells: &Cells) -> Cells {
        let mut base = before;
        let sent = self.sent.iter().flat_map(|sent| sent.changes.cells());
        sent.filter(|&&(cell, new)| cells[cell] == new).for_each(|&(cell, new)| base[cell] = new);
        if base != before {
            self.sent = None;
            self.add_step(before, false);
        }
        base
    }

    fn add_step(&mut self, before: Cells, is_own: bool) {
        self.steps.drain(..self.steps.len().saturating_sub(MAX_STEPS));
        self.steps.push(Step { before, is_own });
    }
}
