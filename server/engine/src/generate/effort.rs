//! Giving up without a clock, so that a seed has the same outcome on every machine.

use crate::Difficulty;

/// The work that a search has left. The unit is what counting one solution takes.
pub(super) struct Effort(pub(super) usize);

impl Effort {
    /// Digging a grid, or one step of a walk.
    pub(super) const STEP: usize = 200;

    /// About ten seconds' worth.
    pub(super) const FULL: Effort = Effort(80_000_000);

    /// Asking whether a puzzle is harder than `level`.
    pub(super) fn rating(level: Difficulty) -> usize {
        match level {
            Difficulty::Easy | Difficulty::Normal => 100,
            Difficulty::Hard => 300,
            Difficulty::Expert | Difficulty::Extreme => 1200,
        }
    }

    pub(super) fn spend(&mut self, work: usize) {
        self.0 = self.0.saturating_sub(work);
    }

    pub(super) fn is_spent(&self) -> bool {
        self.0 == 0
    }
}
