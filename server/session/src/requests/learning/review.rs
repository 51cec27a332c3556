//! `sudoku/review`

use sudoku_engine::Technique;
use sudoku_game::{NoReview, PastGame, Profile, Review, ReviewedMove, Verdict};
use sudoku_ide::{Hint, Refusal};
use sudoku_protocol::{self as protocol, Moment, Place, ReplayFrame, ReviewOptions, VerdictTotal};

use super::diagram::{changes, diagram};
use super::words;
use crate::dispatch::{Caller, Handled, NoResult};
use crate::jobs::Purpose;
use crate::requests::hint;
use crate::session::Session;

const UNREAD: &str =
    "The history could not be read, so the review has only the moves that this window remembers.";

impl Session {
    pub(crate) fn review(&mut self, caller: &Caller, options: ReviewOptions) -> Handled<()> {
        let ReviewOptions { uri, position, id } = options;
        let caller = caller.clone();
        if let Some(uri) = uri.filter(|_| id.is_none()) {
            return self
                .review_document(caller, Place { uri, position: position.unwrap_or_default() });
        }
        self.save_before_reading()?;
        self.ask_history(
            move |history| history.past_game(id),
            move |session, found| match found.and_then(|game| game.ok_or_else(|| no_such_win(id))) {
                Ok(game) => session.start_review(caller, game, None),
                Err(why) => session.outbox.reply(&caller, refused(why)),
            },
        );
        Err(NoResult::AnsweredApart)
    }

    /// Adds what this session holds to what the history has, which may have failed to take it.
    fn review_document(&mut self, caller: Caller, place: Place) -> Handled<()> {
        let ended = match self.puzzle_in(&place) {
            Ok(puzzle) => {
                let is_solved = puzzle.view.progress().is_some_and(|it| it.is_solved());
                match self.standing(&place.uri, &puzzle.view)?.map(|standing| standing.round) {
                    Some(round) if is_solved || round.won_at.is_some() => {
                        Ok((puzzle.view.identity(), round.start))
                    }
                    Some(_) => {
                        Err("The game has not ended, and a review would give it away".into())
                    }
                    None => Err("No game has been played here, so there is none to review".into()),
                }
            }
            Err(why) => Err(why),
        };
        let (puzzle, start) = ended.map_err(|why| {
            self.outbox.reply(&caller, refused(why));
            NoResult::AnsweredApart
        })?;
        self.save_before_reading()?;
        let asked = puzzle.clone();
        self.ask_history(
            move |history| history.read(&asked, None),
            move |session, news| {
                let note = news.is_err().then_some(UNREAD);
                let mut events = news.map(|news| news.events).unwrap_or_default();
                events.extend(session.games.events_in_hand(&puzzle));
                session.start_review(
                    caller,
                    PastGame { puzzle, events, during: Some(start) },
                    note,
                );
            },
        );
        Err(NoResult::AnsweredApart)
    }

    fn start_review(&mut self, caller: Caller, game: PastGame, note: Option<&'static str>) {
        self.start_job(
            Purpose::apart(&caller),
            move |cancel| {
                let mut answer = review_answer(&game.review(cancel).map_err(refusal)?);
                let notes = [answer.message.as_deref(), note].into_iter().flatten();
                answer.message = notes.map(str::to_owned).reduce(|a, b| format!("{a} {b}"));
                Ok(answer)
            },
            move |session, answer| {
                session.outbox.reply_large(&caller, answer.unwrap_or_else(refused))
            },
        );
    }
}

/// Why the history has no game to give for this id, or for none.
pub fn no_such_win(id: Option<i64>) -> Refusal {
    match id {
        Some(id) => format!("The history has no finished game number {id}").into(),
        None => "No game has been finished yet, so there is none to review".into(),
    }
}

pub fn review_answer(review: &Review) -> protocol::Review {
    let moves: Vec<_> = review.moves.iter().map(|made| reviewed_move(review, made)).collect();
    let total = |(verdict, name, meaning)| {
        let own = moves.iter().filter(move |made| made.verdict == verdict);
        let (count, thought_ms) = (own.clone().count(), own.map(|made| made.thought_ms).sum());
        VerdictTotal { verdict, name, meaning, count, thought_ms }
    };
    let verdicts = words::VERDICTS.map(total).to_vec();
    let moment = |index: usize, cost: std::time::Duration, text| {
        let ReviewedMove { position, way_on, .. } = &review.moves[index];
        let open = way_on.steps.first().map(|it| Hint::explaining(it.clone(), position.clone()));
        let hint = open.map(|open| hint::hint(&open, 0));
        Moment { index, cost_ms: cost.as_millis() as u64, text, hint }
    };
    let stall = |index: usize| {
        moment(index, review.moves[index].thought, words::stall(index, &review.moves[index]))
    };
    let (board, frames) = replay(review);
    protocol::Review {
        ok: true,
        message: words::omissions(review),
        title: words::title(review),
        summary: words::summary(&verdicts),
        stalls: review.stalls().into_iter().map(stall).collect(),
        first_mistake: (review.first_mistake())
            .map(|it| moment(it.index, it.stood, words::mistake(review, it))),
        advice: Profile::of(review).weakest().map(words::weakness),
        moves,
        verdicts,
        board,
        frames,
    }
}

fn reviewed_move(review: &Review, made: &ReviewedMove) -> protocol::ReviewedMove {
    let (verdict, technique) = match made.verdict {
        Verdict::Logic(proof) => (protocol::Verdict::Logic, Some(proof.hardest)),
        Verdict::Leap => (protocol::Verdict::Leap, None),
        Verdict::Mistake => (protocol::Verdict::Mistake, None),
        Verdict::Helped(technique) => (protocol::Verdict::Helped, technique),
    };
    protocol::ReviewedMove {
        cell: made.digit.cell.to_string(),
        digit: made.digit.digit.get(),
        verdict,
        technique: technique.map(Technique::id),
        thought_ms: made.thought.as_millis() as u64,
        at_ms: made.at.as_millis() as u64,
        text: words::verdict(review, made),
    }
}

fn replay(Review { puzzle, moves, cells, .. }: &Review) -> (protocol::Diagram, Vec<ReplayFrame>) {
    let draw = |cells| diagram(puzzle, cells);
    let first = draw(moves.first().map_or(cells, |made| &made.before));
    let mut shown = first.clone();
    let frame = |cells| {
        let old = std::mem::replace(&mut shown, draw(cells));
        ReplayFrame { cells: changes(&old, &shown), code: sudoku_ide::practice_code(puzzle, cells) }
    };
    (first, moves.iter().map(|made| &made.before).chain([cells]).map(frame).collect())
}

fn refusal(why: NoReview) -> Refusal {
    if why == NoReview::Cancelled { Refusal::Cancelled } else { why.to_string().into() }
}

fn refused(why: Refusal) -> protocol::Review {
    protocol::Review { message: Some(why.to_string()), ..protocol::Review::default() }
}
