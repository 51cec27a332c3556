//! The review of a round that has ended: a verdict and a thinking time for each digit placed.

mod judge;
mod transcript;

use std::cmp::Reverse;
use std::time::Duration;

use sudoku_engine::logic::{Position, Proof, WayOn};
use sudoku_engine::variant::{Candidate, Puzzle};
use sudoku_engine::{Cancel, Cancelled, Difficulty, Technique};
use sudoku_syntax::{Cells, Content, Identity};

use self::judge::{Judge, Situation};
use self::transcript::{Transcript, wrong_cells};
use crate::{Event, Game, Round, Time, Unranked};

/// Later digits are not reviewed.
pub const MAX_REVIEWED_MOVES: usize = 1000;
const MAX_STALLS: usize = 3;
/// A stall also lasts over twice as long as the game's median thought.
const SHORTEST_STALL: Duration = Duration::from_secs(1);

/// One round of a puzzle, with the puzzle's whole log.
#[derive(Clone, Debug)]
pub struct PastGame {
    pub puzzle: Identity,
    /// In any order, and perhaps more than once.
    pub events: Vec<Event>,
    /// A moment within the round. `None` for a win from history format 1.
    pub during: Option<Time>,
}

#[derive(Clone, Debug)]
pub struct Review {
    pub puzzle: Puzzle,
    pub moves: Vec<ReviewedMove>,
    /// The board at the end.
    pub cells: Cells,
    pub elapsed: Duration,
    /// Those of the win, unless Solve ended the game.
    pub level: Option<Difficulty>,
    pub date: Option<String>,
    /// How many cells Solve filled, if it ended the game.
    pub solved_cells: usize,
    /// There were more than [`MAX_REVIEWED_MOVES`].
    pub is_cut_short: bool,
    /// The player had not seen the solution in an earlier round.
    pub is_first_sight: bool,
    mended_at: Option<Duration>,
}

#[derive(Clone, Debug)]
pub struct ReviewedMove {
    pub digit: Candidate,
    pub verdict: Verdict,
    /// The clock's time since the digit before. Digits that came in one change share it evenly.
    pub thought: Duration,
    /// What the clock showed.
    pub at: Duration,
    /// The board on which it was placed.
    pub before: Cells,
    /// No digit on that board was wrong.
    pub was_sound: bool,
    /// That board's right digits, and the candidates that the player had not ruled out.
    pub position: Position,
    pub way_on: WayOn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Logic(Proof),
    Leap,
    Mistake,
    /// With the hint's technique, if that is known.
    Helped(Option<Technique>),
}

/// The first wrong digit, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FirstMistake {
    pub index: usize,
    /// Until no digit on the board was wrong.
    pub stood: Duration,
    /// The digits placed in that time, and how many of them were wrong too.
    pub later_digits: usize,
    pub later_mistakes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoReview {
    #[error("This game was played before moves were recorded, so it has no moves to review")]
    Imported,
    #[error("No digit was placed in this game here, so it has no moves to review")]
    NoMoves,
    #[error("This puzzle has more than one solution, so its digits cannot be judged")]
    NotUnique,
    #[error("The review was cancelled")]
    Cancelled,
}

impl PastGame {
    pub fn review(mut self, cancel: &Cancel) -> Result<Review, NoReview> {
        // Of two copies of a stretch of play, the longer is kept.
        self.events.sort_by_key(|event| (event.key(), Reverse(event.end())));
        self.events.dedup_by_key(|event| event.key());
        let game = Game::fold(&self.events);
        let during = self.during.ok_or(NoReview::Imported)?;
        let round = game.rounds().rfind(|round| round.start <= during).unwrap_or(&game.round);
        let puzzle = Puzzle::solve(&self.puzzle.variant, &self.puzzle.givens, cancel);
        let puzzle = puzzle.map_err(|_| NoReview::Cancelled)?.ok_or(NoReview::NotUnique)?;
        let transcript = Transcript::read(&puzzle, &self.events, &game, round);
        if transcript.entries.is_empty() {
            return Err(if round.imported.is_some() {
                NoReview::Imported
            } else {
                NoReview::NoMoves
            });
        }
        let has_shown = |it: &Round| it.won_at.is_some() || it.reasons.contains(&Unranked::Solved);
        let mut review = Review {
            puzzle,
            moves: Vec::new(),
            cells: transcript.cells,
            elapsed: game.elapsed(round),
            level: round.level(),
            date: round.finish.as_ref().map(|won| won.date.clone()),
            solved_cells: if round.won_at.is_some() { 0 } else { transcript.solved_cells },
            is_cut_short: false,
            is_first_sight: !game.rounds().any(|it| it.start < round.start && has_shown(it)),
            mended_at: transcript.mended_at,
        };
        review.judge(transcript, round.imported_time(), cancel).map_err(|_| NoReview::Cancelled)?;
        Ok(review)
    }
}

impl Review {
    /// The places in `moves` of the longest thoughts, longest first.
    pub fn stalls(&self) -> Vec<usize> {
        let mut indices: Vec<usize> = (0..self.moves.len()).collect();
        indices.sort_by_key(|&index| Reverse(self.moves[index].thought));
        let median = self.moves[indices[indices.len() / 2]].thought;
        indices.retain(|&index| self.moves[index].thought > SHORTEST_STALL.max(2 * median));
        indices.truncate(MAX_STALLS);
        indices
    }

    pub fn first_mistake(&self) -> Option<FirstMistake> {
        let is_mistake = |made: &ReviewedMove| made.verdict == Verdict::Mistake;
        let index = self.moves.iter().position(is_mistake)?;
        let end = self.mended_at.unwrap_or(self.elapsed);
        let later = self.moves[index + 1..].iter().take_while(|it| !it.was_sound && it.at < end);
        Some(FirstMistake {
            index,
            stood: end.saturating_sub(self.moves[index].at),
            later_digits: later.clone().count(),
            later_mistakes: later.filter(|made| is_mistake(made)).count(),
        })
    }

    /// `clock` is what the clock showed when the log began.
    fn judge(
        &mut self,
        transcript: Transcript,
        mut clock: Duration,
        cancel: &Cancel,
    ) -> Result<(), Cancelled> {
        let mut judge = Judge::new(&self.puzzle, cancel);
        for mut entry in transcript.entries {
            judge.hear(std::mem::take(&mut entry.told));
            let (mut digits, mut before) = (std::mem::take(&mut entry.digits), entry.before);
            let thought = entry.at.saturating_sub(clock) / digits.len() as u32;
            clock = clock.max(entry.at);
            while !digits.is_empty() {
                if self.moves.len() == MAX_REVIEWED_MOVES {
                    self.is_cut_short = true;
                    return Ok(());
                }
                let situation = judge.situation(&before, &entry)?;
                let index =
                    if digits.len() > 1 { judge.first_of(&digits, &situation)? } else { 0 };
                let digit = digits.remove(index);
                let verdict = judge.verdict(digit, &situation, &entry)?;
                let Situation { position, way_on, .. } = situation;
                let was_sound = wrong_cells(&self.puzzle, &before).next().is_none();
                self.moves.push(ReviewedMove {
                    digit,
                    verdict,
                    thought,
                    at: entry.at,
                    before,
                    was_sound,
                    position,
                    way_on,
                });
                before[digit.cell] = Content::of(Some(digit.digit));
            }
        }
        Ok(())
    }
}
