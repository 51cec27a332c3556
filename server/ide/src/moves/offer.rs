//! Which moves apply to a puzzle as it stands. Working that out solves nothing.

use sudoku_syntax::{Body, Mode};

use crate::View;

impl View {
    /// By their names in the protocol. One that applies may still be refused, and then says why.
    pub fn moves(&self) -> Vec<&'static str> {
        let mode = self.block.mode;
        let has_grid = self.block.layout().is_some();
        let is_import = matches!(self.block.body, Body::Import(_));
        let is_game = has_grid && self.is_playable();
        let is_zen = has_grid && mode == Mode::Zen;
        let is_setting = has_grid && !is_game && !is_zen && mode != Mode::Game;
        // In Zen, the digits are a puzzle only by chance.
        let is_puzzle = has_grid && (!is_zen || self.facts.puzzle().is_some());
        let table: [(bool, &[&str]); 12] = [
            (true, &["new", "blank", "zen", "restore", "challenge", "playOn", "open"]),
            (has_grid, &["type", "place", "note", "strike", "erase", "backspace", "commit"]),
            (has_grid, &["fillNotes", "clearNotes"]),
            (is_game, &["hint", "dismiss", "check", "reveal", "rewind", "pause", "resume"]),
            (is_game || is_zen, &["reset"]),
            (is_puzzle, &["solve"]),
            (is_puzzle && mode != Mode::Game, &["start"]),
            (has_grid && mode != Mode::Set, &["editClues"]),
            (is_setting, &["makeUnique", "minimize", "trueCandidates", "addRule"]),
            (is_setting && self.variant().is_classic(), &["fillPattern"]),
            (is_setting && !self.variant().rules().is_empty(), &["removeRule"]),
            (is_import || has_grid && (mode == Mode::Plain || self.is_pasted_over()), &["convert"]),
        ];
        let rows = table.into_iter().filter(|&(applies, _)| applies);
        rows.flat_map(|(_, names)| names.iter().copied()).collect()
    }
}
