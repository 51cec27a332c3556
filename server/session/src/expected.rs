//! The server never changes its own copy of a text. It gives the editor a move's edit, and the
//! move counts when that edit comes back as a change.

use std::time::Duration;

use lsp_types::{TextDocumentContentChangeEvent, TextEdit};
use sudoku_game::{Snapshot, Time};
use sudoku_syntax::{Cells, Identity};

/// An edit that has not come back after this long was dropped by the editor.
const LIFETIME: Duration = Duration::from_secs(30);

/// One document's moves whose edits have yet to come back, oldest first.
#[derive(Default)]
pub(crate) struct ExpectedMoves(Vec<ExpectedMove>);

pub(crate) struct ExpectedMove {
    pub(crate) puzzle: Identity,
    pub(crate) meaning: Meaning,
    /// The cells that it changes.
    pub(crate) changes: Snapshot,
    pub(crate) result: Cells,
    pub(crate) edits: Vec<TextEdit>,
    /// The version of the document that the edits are for.
    pub(crate) version: i32,
    pub(crate) made_at: Time,
}

/// What a move is to its game, beyond the cells that it changes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Meaning {
    Ordinary,
    /// The stages of one step cost once, so a later stage may cost no hints.
    Help {
        hints: u32,
        technique: Option<String>,
        told: Snapshot,
    },
    /// It brings what others have written in a shared grid.
    Partner,
    Solve,
    Reset,
    /// It brings a puzzle, which may be this same one again.
    Replace,
}

impl ExpectedMoves {
    /// A move on a later text shows that the edits for earlier ones will never be applied.
    pub(crate) fn add(&mut self, new: ExpectedMove) {
        self.0.retain(|old| old.version == new.version && old.changes != new.changes);
        self.0.push(new);
    }

    /// When the player last made a move on this version of the text.
    pub(crate) fn last_made_at(&self, version: i32) -> Option<Time> {
        let is_own = |it: &&ExpectedMove| it.version == version && it.meaning != Meaning::Partner;
        self.0.iter().filter(is_own).map(|it| it.made_at).max()
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    pub(crate) fn expire(&mut self, now: Time) {
        self.0.retain(|expected| now - expected.made_at < LIFETIME);
    }

    /// Takes the moves that are part of a change from `before` to `after`. An editor may report
    /// a move together with what was typed next, so most of its cells are enough.
    pub(crate) fn take_made(
        &mut self,
        puzzle: &Identity,
        before: &Cells,
        after: &Cells,
    ) -> Vec<ExpectedMove> {
        let is_made = |expected: &mut ExpectedMove| {
            let changes = expected.changes.cells();
            let made =
                changes.iter().filter(|&&(cell, new)| before[cell] != new && after[cell] == new);
            expected.puzzle == *puzzle
                && (expected.result == *after || made.count() * 2 > changes.len())
        };
        self.0.extract_if(.., is_made).collect()
    }

    /// Takes the moves whose very edits are among `reported`, though the cells do not show it:
    /// they were typed over or undone within the same report.
    pub(crate) fn take_overwritten(
        &mut self,
        reported: &[TextDocumentContentChangeEvent],
    ) -> Vec<ExpectedMove> {
        let is_reported = |edit: &TextEdit| {
            reported
                .iter()
                .any(|change| change.range == Some(edit.range) && change.text == edit.new_text)
        };
        self.0.extract_if(.., |expected| expected.edits.iter().all(is_reported)).collect()
    }
}
