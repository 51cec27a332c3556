//! One attempt at a puzzle, and whether it ranks.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sudoku_engine::Difficulty;
use sudoku_engine::variant::Candidate;

use crate::{Finish, Imported, Snapshot, Time};

/// A ranked game may have this many hints, or one for every two blanks if that is fewer.
pub const MAX_RANKED_HINTS: u32 = 10;

/// From the first move, a Reset or a replay, until the next of those two.
#[derive(Clone, Debug, Default)]
pub struct Round {
    pub start: Time,
    /// When it was won. Nothing that happens later changes it.
    pub won_at: Option<Time>,
    /// A cell has been changed.
    pub is_started: bool,
    pub hints: u32,
    pub(crate) wrong_entries: Vec<Candidate>,
    pub(crate) finish: Option<Finish>,
    pub(crate) imported: Option<Imported>,
    /// Each reason that has arisen, in order.
    pub(crate) reasons: Vec<Unranked>,
    /// The positions before and after the Reset that began it.
    pub(crate) reset: Option<(Snapshot, Snapshot)>,
}

/// Why a game does not rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Unranked {
    Solved,
    Reset,
    Replayed,
    Practice,
    TimeUnknown,
    TooMuchHelp,
    SeveralSolutions,
    Shared,
}

impl Unranked {
    pub fn reason(self) -> &'static str {
        match self {
            Unranked::Solved => "the computer showed the solution",
            Unranked::Reset => "the game was reset",
            Unranked::Replayed => "the puzzle was solved before",
            Unranked::Practice => "it was a practice position",
            Unranked::TimeUnknown => "it was begun elsewhere, so its time is unknown",
            Unranked::TooMuchHelp => "it had too many hints",
            Unranked::Shared => "the grid was shared with other players",
            Unranked::SeveralSolutions => "the puzzle has more than one solution",
        }
    }
}

impl Round {
    /// A wrong digit in a cell counts once, however often undo and redo bring it back.
    pub fn mistakes(&self) -> u32 {
        self.wrong_entries.len() as u32 + self.imported.as_ref().map_or(0, |old| old.mistakes)
    }

    pub fn has_mistake(&self, entry: Candidate) -> bool {
        self.wrong_entries.contains(&entry)
    }

    /// Why it does not rank: that it was shared, or else the first reason.
    pub fn unranked(&self) -> Option<Unranked> {
        let has_several = self.won_at.is_some() && self.level().is_none();
        (self.is_shared().then_some(Unranked::Shared))
            .or(self.reasons.first().copied())
            .or(has_several.then_some(Unranked::SeveralSolutions))
            .or(self.has_too_much_help().then_some(Unranked::TooMuchHelp))
    }

    /// Whether its time is the player's own, and so may be sent as a time to beat or win a race.
    pub fn is_unaided(&self) -> bool {
        let is_aid = |reason: &Unranked| matches!(reason, Unranked::Solved | Unranked::TimeUnknown);
        !self.reasons.iter().any(is_aid) && !self.is_shared() && !self.has_too_much_help()
    }

    pub fn is_shared(&self) -> bool {
        self.reasons.contains(&Unranked::Shared)
    }

    pub fn has_seen_solution(&self) -> bool {
        self.reasons.contains(&Unranked::Solved)
    }

    /// The level at which it was won. It is the rated one, so that no header can lift a score.
    pub fn level(&self) -> Option<Difficulty> {
        let imported = || self.imported.as_ref()?.level.as_deref();
        Difficulty::from_id(self.finish.as_ref().map_or_else(imported, |won| won.level.as_deref())?)
    }

    /// Whether a change between these positions takes back the Reset that began this round.
    pub fn is_undone_by(&self, before: &Snapshot, after: &Snapshot) -> bool {
        self.won_at.is_none()
            && self.reset.as_ref().is_some_and(|(from, to)| before == to && after == from)
    }

    pub(crate) fn imported_time(&self) -> Duration {
        Duration::from_millis(self.imported.as_ref().map_or(0, |old| old.elapsed_ms))
    }

    pub(crate) fn unrank(&mut self, reason: Unranked) {
        if !self.reasons.contains(&reason) {
            self.reasons.push(reason);
        }
    }

    pub(crate) fn add_mistake(&mut self, entry: Candidate) {
        if !self.has_mistake(entry) {
            self.wrong_entries.push(entry);
        }
    }

    /// Takes over the help and mistakes of a round whose Reset has been undone.
    pub(crate) fn absorb(&mut self, undone: Round) {
        self.is_started |= undone.is_started;
        self.hints = self.hints.saturating_add(undone.hints);
        undone.wrong_entries.into_iter().for_each(|entry| self.add_mistake(entry));
        let standing = undone.reasons.into_iter().filter(|&reason| reason != Unranked::Reset);
        standing.for_each(|reason| self.unrank(reason));
    }

    fn has_too_much_help(&self) -> bool {
        match &self.finish {
            Some(finish) => self.hints > MAX_RANKED_HINTS.min(finish.blanks / 2),
            // A win from before there was a limit keeps its rank.
            None => self.won_at.is_none() && self.hints > MAX_RANKED_HINTS,
        }
    }
}
