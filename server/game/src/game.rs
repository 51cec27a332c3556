//! The fold: what a puzzle's events add up to.

use std::collections::HashSet;
use std::ops::Range;
use std::time::Duration;

use sudoku_engine::variant::Candidate;
use sudoku_syntax::Identity;

use crate::score::score;
use crate::{Action, Event, Finish, Imported, Record, Round, Snapshot, Source, Time, Unranked};

/// A crash can lose the last few entries from the log and leave them in the text. Up to this
/// many such entries count as hints. With more, the game was played where no clock ran.
const MAX_UNSEEN_ENTRIES: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Game {
    earlier: Vec<Round>,
    /// The latest round.
    pub round: Round,
    pub is_paused: bool,
    /// When any window's clock ran: in order, and none touching another.
    stretches: Vec<Range<Time>>,
    /// Every answer that has been written, right or wrong.
    seen: HashSet<Candidate>,
    rewind_point: Option<Snapshot>,
    was_solution_shown: bool,
}

impl Game {
    /// `events` are in the order of their times.
    pub fn fold<'a>(events: impl IntoIterator<Item = &'a Event>) -> Game {
        let mut game = Game::default();
        events.into_iter().for_each(|event| game.apply(event.at, &event.action));
        game
    }

    /// Only [`Action::Played`] may come earlier than what has been applied.
    pub fn apply(&mut self, at: Time, action: &Action) {
        match action {
            Action::Found { cells } => self.find(cells),
            Action::Changed { cells, by } => {
                self.seen.extend(cells.answers().filter(|_| *by != Source::Solve));
                (self.round.is_started, self.is_paused) = (true, false);
            }
            Action::Mistakes { entries } => {
                self.unless_won(|round| entries.digits().for_each(|wrong| round.add_mistake(wrong)))
            }
            Action::RewindPoint { cells } => self.rewind_point = Some(cells.clone()),
            Action::Helped { hints, .. } => {
                self.unless_won(|round| round.hints = round.hints.saturating_add(*hints))
            }
            Action::SolutionShown => {
                self.was_solution_shown = true;
                self.unless_won(|round| round.unrank(Unranked::Solved));
            }
            Action::Practice => self.unless_won(|round| round.unrank(Unranked::Practice)),
            Action::Shared => self.unless_won(|round| round.unrank(Unranked::Shared)),
            Action::Played { until } => self.add_stretch(at..*until),
            Action::Paused => self.is_paused = true,
            Action::Resumed => self.is_paused = false,
            Action::Reset { from, to } => {
                self.begin_round(at, Unranked::Reset);
                self.round.reset = Some((from.clone(), to.clone()));
            }
            Action::ResetUndone => self.undo_reset(),
            Action::Replay if self.round.won_at.is_some() => {
                self.begin_round(at, Unranked::Replayed)
            }
            // Another window began the replay first.
            Action::Replay => {}
            Action::PlayedOn => self.begin_round(at, Unranked::Practice),
            Action::Finished(finish) => self.finish(at, finish),
            Action::Imported(old) => self.import(at, old),
        }
    }

    /// Oldest first.
    pub fn rounds(&self) -> impl DoubleEndedIterator<Item = &Round> {
        self.earlier.iter().chain([&self.round])
    }

    /// The first round that was won at this time or later.
    pub fn won_since(&self, time: Time) -> Option<&Round> {
        self.rounds().find(|round| round.won_at >= Some(time))
    }

    pub fn last_win(&self) -> Option<&Round> {
        self.rounds().rfind(|round| round.won_at.is_some())
    }

    /// A moment in which several windows' clocks ran counts once.
    pub fn elapsed(&self, round: &Round) -> Duration {
        self.clock_at(round, self.end_of(round))
    }

    /// When the round was won, or else when the next began.
    pub(crate) fn end_of(&self, round: &Round) -> Time {
        let next = || self.rounds().map(|next| next.start).find(|&start| start > round.start);
        round.won_at.or_else(next).unwrap_or(Time::MAX)
    }

    /// What the round's clock showed at `end`.
    pub(crate) fn clock_at(&self, round: &Round, end: Time) -> Duration {
        let within = |stretch: &Range<Time>| stretch.end.min(end) - stretch.start.max(round.start);
        round.imported_time() + self.stretches.iter().map(within).sum()
    }

    /// `None` unless the round was won, and ranks.
    pub fn score(&self, round: &Round) -> Option<u32> {
        let level = round.level().filter(|_| round.unranked().is_none())?;
        match &round.finish {
            Some(won) => {
                Some(score(level, won.blanks, self.elapsed(round), round.hints, round.mistakes()))
            }
            None => round.imported.as_ref()?.score,
        }
    }

    /// Each win, with the time at which it came. Imported wins are left out: the history has
    /// kept their records as they were.
    pub fn records(&self, puzzle: &Identity) -> impl Iterator<Item = (Time, Record)> {
        self.rounds().filter_map(move |round| {
            let Finish { date, daily, player, .. } = round.finish.clone()?;
            let record = Record {
                id: 0,
                puzzle: puzzle.clone(),
                player,
                difficulty: round.level(),
                elapsed: self.elapsed(round),
                hints: round.hints,
                mistakes: round.mistakes(),
                score: self.score(round),
                date,
                daily,
                is_shared: round.is_shared(),
            };
            Some((round.won_at?, record))
        })
    }

    /// The last position without a wrong entry, from before the latest run of them.
    pub fn rewind_point(&self) -> Option<&Snapshot> {
        self.rewind_point.as_ref()
    }

    pub fn answers_seen(&self) -> impl Iterator<Item = Candidate> {
        self.seen.iter().copied()
    }

    fn unless_won(&mut self, change: impl FnOnce(&mut Round)) {
        if self.round.won_at.is_none() {
            change(&mut self.round);
        }
    }

    /// Charges for the answers in a text that the log has never seen written.
    fn find(&mut self, cells: &Snapshot) {
        let unseen = cells.answers().filter(|&answer| self.seen.insert(answer)).count();
        self.unless_won(|round| match unseen {
            // Format 1 logged no entries, and a practice position comes with its own.
            _ if round.imported.is_some() || round.reasons.contains(&Unranked::Practice) => {}
            0 => {}
            ..=MAX_UNSEEN_ENTRIES if round.is_started => round.hints += unseen as u32,
            _ => round.unrank(Unranked::TimeUnknown),
        });
    }

    fn add_stretch(&mut self, mut new: Range<Time>) {
        let first = self.stretches.partition_point(|old| old.end < new.start);
        let after = self.stretches.partition_point(|old| old.start <= new.end).max(first);
        for old in &self.stretches[first..after] {
            new = new.start.min(old.start)..new.end.max(old.end);
        }
        self.stretches.splice(first..after, [new]);
    }

    fn begin_round(&mut self, start: Time, reason: Unranked) {
        let mut round = Round { start, reasons: vec![reason], ..Round::default() };
        // Whoever has seen the solution still knows it.
        round.reasons.extend(self.was_solution_shown.then_some(Unranked::Solved));
        self.earlier.push(std::mem::replace(&mut self.round, round));
        self.is_paused = false;
    }

    fn undo_reset(&mut self) {
        if self.round.reset.is_some()
            && self.round.won_at.is_none()
            && let Some(before) = self.earlier.pop()
        {
            let undone = std::mem::replace(&mut self.round, before);
            self.unless_won(|round| round.absorb(undone));
            self.is_paused = false;
        }
    }

    fn finish(&mut self, at: Time, finish: &Finish) {
        // Solve's own edit, come again by a redo or in another window.
        if finish.at_once && self.was_solution_shown {
            return;
        }
        self.unless_won(|round| (round.won_at, round.finish) = (Some(at), Some(finish.clone())));
    }

    fn import(&mut self, at: Time, old: &Imported) {
        self.was_solution_shown = old.unranked == Some(Unranked::Solved);
        self.round = Round {
            won_at: old.finished.then_some(at),
            is_started: old.elapsed_ms > 0,
            hints: old.hints,
            reasons: old.unranked.into_iter().collect(),
            imported: Some(old.clone()),
            ..Round::default()
        };
    }
}
