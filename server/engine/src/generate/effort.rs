//! Giving up without a clock, so that a seed has the same outcome on every machine.

use crate::Rating;

/// The work that a search has left. The unit is what counting one solution takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Effort(pub(super) usize);

impl Effort {
    /// Digging a grid, or one step of a walk.
    pub(super) const STEP: usize = 200;

    /// About ten seconds' worth.
    pub(super) const FULL: Effort = Effort(80_000_000);

    /// Rating a puzzle as far as `reached`.
    pub(super) fn rating(reached: Rating) -> usize {
        match reached.tenths() {
            ..=25 => 100,
            26..=38 => 300,
            39..=61 => 1200,
            62..=79 => 4000,
            80..=89 => 20_000,
            90..=94 => 80_000,
            95.. => 1_000_000,
        }
    }

    /// One of `parts` equal parts.
    pub(super) fn share(self, parts: usize) -> Effort {
        Effort(self.0 / parts)
    }

    /// What is left after `work`.
    pub(super) fn less(self, work: usize) -> Effort {
        Effort(self.0.saturating_sub(work))
    }

    pub(super) fn spend(&mut self, work: usize) {
        *self = self.less(work);
    }

    pub(super) fn is_spent(self) -> bool {
        self.0 == 0
    }
}
