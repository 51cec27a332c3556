//! `sudoku/move`: gathering what a move needs, making it, and what it then means to the game.

use lsp_types::{Position, TextEdit};
use rand::RngExt;
use sudoku_engine::Cancel;
use sudoku_game::Snapshot;
use sudoku_ide::{Effect, Hint, Outcome, Refusal, View};
use sudoku_protocol::{Answer, At, Move};
use sudoku_syntax::Identity;

use super::move_params::{Circumstances, to_move};
use crate::dispatch::{Caller, Handled, NoResult};
use crate::documents::PuzzleAt;
use crate::expected::{ExpectedMove, Meaning};
use crate::games::Act;
use crate::jobs::{JobKind, Purpose};
use crate::rooms::ROOM_MOVES;
use crate::session::Session;

/// A move on its way to being made.
struct MoveRequest {
    purpose: Purpose,
    params: Move,
    puzzle: PuzzleAt,
}

impl Session {
    pub(crate) fn request_move(&mut self, caller: &Caller, params: At<Move>) -> Handled<()> {
        self.start_move(Purpose::request(&params.place.uri, caller), params)
    }

    pub(super) fn start_move(&mut self, purpose: Purpose, params: At<Move>) -> Handled<()> {
        let At { place, options: params } = params;
        let puzzle = match self.puzzle_in(&place) {
            Ok(puzzle) => puzzle,
            Err(refusal) => {
                self.answer_without_edit(&purpose, Err(refusal));
                return Err(NoResult::AnsweredApart);
            }
        };
        if ROOM_MOVES.contains(&params.name.as_str()) {
            return self.make_room_move(purpose, At { place, options: params }, puzzle.view);
        }
        self.await_room_edit(&place.uri)?;
        if let Some(link) = params.link.clone().filter(|_| params.name == "open") {
            self.save_before_reading()?;
            self.open_link(purpose, At { place, options: params }, link);
            return Err(NoResult::AnsweredApart);
        }
        let view = &puzzle.view;
        let mut given = Circumstances {
            at_cursor: view.cell_at(puzzle.positions.point(place.position.into())),
            seed: self.random.random(),
            today: self.now.date.clone(),
            ..Circumstances::default()
        };
        let needs_solution = |asked: sudoku_ide::Move| asked.needs_solution();
        if view.is_pending()
            && to_move(&params, view.cells.size(), Circumstances::default())
                .is_ok_and(needs_solution)
        {
            self.await_solution(&place.uri, view)?;
        }
        if params.name == "rewind" {
            let standing = self.standing(&place.uri, view)?;
            given.rewind_point = standing.and_then(|it| it.rewind_point(view)).map(Box::new);
        }
        let request = MoveRequest { purpose, params, puzzle };
        let is_daily = request.params.name == "new" && request.params.daily == Some(true);
        if is_daily && is_unfinished_daily(&request.puzzle.view, &request.params, &given.today) {
            let message = Some("This is today's puzzle: play on".to_owned());
            self.finish_move(
                &request,
                Ok(Outcome { message, replaced: true, ..Outcome::default() }),
            );
        } else if is_daily || request.params.name == "restore" {
            self.save_before_reading()?;
            self.resume(request, given);
        } else {
            self.make_move(request, given);
        }
        Err(NoResult::AnsweredApart)
    }

    /// Opens the linked puzzle, as far as it has been played.
    fn open_link(&mut self, purpose: Purpose, params: At<Move>, link: String) {
        self.start_job(
            purpose.clone(),
            move |cancel| sudoku_ide::linked_puzzle(&link, cancel),
            move |session, board| {
                let board = match board {
                    Ok(board) => board,
                    Err(why) => return session.answer_without_edit(&purpose, Err(why)),
                };
                let puzzle = Identity { variant: board.variant.clone(), givens: board.givens };
                session.with_history(
                    move |history| history.latest_text(&puzzle),
                    move |session, kept| {
                        let text = kept.flatten().unwrap_or_else(|| board.lines().join("\n"));
                        session.bring_text(purpose, params, text);
                    },
                );
            },
        );
    }

    /// Answers a move with a puzzle's text, in the document as it is by now.
    pub(crate) fn bring_text(&mut self, purpose: Purpose, params: At<Move>, text: String) {
        match self.puzzle_in(&params.place) {
            Ok(puzzle) => {
                let given = Circumstances { saved_text: Some(text), ..Circumstances::default() };
                self.make_move(MoveRequest { purpose, params: params.options, puzzle }, given);
            }
            Err(why) => self.answer_without_edit(&purpose, Err(why)),
        }
    }

    /// Answers a move that changes no text. An empty message is none.
    pub(crate) fn answer_without_edit(
        &mut self,
        purpose: &Purpose,
        message: Result<String, Refusal>,
    ) {
        let version = self.documents.get(&purpose.uri).map(|open| open.version);
        let ok = message.is_ok();
        let message =
            Some(message.unwrap_or_else(|why| why.to_string())).filter(|it| !it.is_empty());
        self.answer_move(purpose, Answer { ok, version, message, ..Answer::default() });
    }

    /// Makes the move once the history has given the unfinished game that it asks for, if any.
    fn resume(&mut self, request: MoveRequest, mut given: Circumstances) {
        let (id, today) = (request.params.id, given.today.clone());
        let level = request.params.difficulty.clone();
        let is_daily = request.params.name == "new";
        self.with_history(
            move |history| {
                let text = match id {
                    _ if is_daily => history.daily_text(&today, level.as_deref())?,
                    Some(id) => history.text(id)?,
                    None => None,
                };
                Ok((text, history.plain_games()?))
            },
            move |session, found| {
                let (text, plain_games) = found.unwrap_or_default();
                // The text may be a plain grid, whose givens only the history knows.
                if let Some(open) = session.documents.get_mut(&request.purpose.uri) {
                    open.remember(plain_games);
                }
                given.saved_text = text;
                session.make_move(request, given);
            },
        );
    }

    fn make_move(&mut self, request: MoveRequest, given: Circumstances) {
        let view = &request.puzzle.view;
        let (uri, name) = (&request.purpose.uri, request.params.name.as_str());
        match self
            .check_hint_on_show(&request)
            .and_then(|()| self.check_lobby(uri, view, name))
            .and_then(|()| to_move(&request.params, view.cells.size(), given))
        {
            Ok(slow) if slow.is_slow() => {
                let view = view.clone();
                self.start_job(
                    request.purpose.clone(),
                    move |cancel| sudoku_ide::make(&view, &slow, cancel),
                    move |session, outcome| session.finish_move(&request, outcome),
                );
            }
            quick => {
                let outcome = quick.and_then(|it| sudoku_ide::make(view, &it, &Cancel::NEVER));
                self.finish_move(&request, outcome);
            }
        }
    }

    /// A button that was drawn for one hint must not carry out another.
    fn check_hint_on_show(&self, request: &MoveRequest) -> Result<(), Refusal> {
        let on_show = self.hint_id(&request.purpose.uri, &request.puzzle.view);
        match request.params.shown {
            Some(id) if Some(id) != on_show => {
                Err("That hint is out of date, so nothing was done: ask for a new one".into())
            }
            _ => Ok(()),
        }
    }

    pub(super) fn hint_id(&self, uri: &str, view: &View) -> Option<u32> {
        view.hint().and(self.documents.get(uri)?.hint_ids.get(&view.identity()).copied())
    }

    fn finish_move(&mut self, request: &MoveRequest, outcome: Result<Outcome, Refusal>) {
        let (uri, PuzzleAt { positions, version, .. }) = (&request.purpose.uri, &request.puzzle);
        let is_fresh = self.documents.get(uri).is_some_and(|open| open.version == *version);
        let stale = || "The text changed meanwhile, so nothing was done: try again".into();
        let answer = match outcome.and_then(|outcome| is_fresh.then_some(outcome).ok_or_else(stale))
        {
            Err(refusal) => refused(Some(*version), &refusal),
            Ok(mut outcome) => {
                let edits = positions.edits(&outcome.edits);
                let edit =
                    (!edits.is_empty()).then(|| self.client.workspace_edit(uri, *version, &edits));
                self.note_room_move(
                    uri,
                    &request.puzzle.view,
                    *version,
                    &request.params.name,
                    &outcome,
                );
                self.take_effect(request, &mut outcome, edits);
                Answer {
                    ok: true,
                    version: Some(*version),
                    edit,
                    message: outcome.message,
                    next: outcome.next.map(|cell| cell.to_string()),
                    replaced: outcome.replaced,
                    position: outcome.added_at.map(|line| Position::new(line as u32, 0).into()),
                }
            }
        };
        self.answer_move(&request.purpose, answer);
    }

    fn answer_move(&mut self, purpose: &Purpose, mut answer: Answer) {
        if purpose.kind == JobKind::Command {
            self.carry_out(&purpose.uri, &mut answer);
        }
        self.outbox.reply(&purpose.caller, answer);
    }

    /// What comes as an edit counts only when that edit comes back. The rest counts now.
    fn take_effect(&mut self, request: &MoveRequest, outcome: &mut Outcome, edits: Vec<TextEdit>) {
        let MoveRequest { purpose: Purpose { uri, .. }, params, puzzle } = request;
        let view = &puzzle.view;
        let meaning = meaning(params, outcome, view);
        let has_edits = !edits.is_empty();
        let act = match (outcome.effect.take(), &meaning) {
            (Some(Effect::Paused), _) => Some(Act::Paused),
            (Some(Effect::Resumed), _) => Some(Act::Resumed),
            (Some(Effect::Reset), _) => (!has_edits).then_some(Act::Reset),
            (Some(Effect::Replaced), _) => Some(Act::Keep),
            (Some(Effect::Solved), _) => view.progress().map(|_| Act::Keep),
            (None, _) if params.name == "trueCandidates" => {
                view.puzzle().ok().map(|_| Act::SolutionShown)
            }
            (effect, meaning) => {
                effect
                    .into_iter()
                    .for_each(|effect| self.show(uri, view, effect, outcome.help > 0));
                match meaning.clone() {
                    Meaning::Help { hints: hints @ 1.., technique, told } if !has_edits => {
                        Some(Act::Helped { hints, technique, told })
                    }
                    _ => None,
                }
            }
        };
        act.into_iter().for_each(|act| self.act(uri, view.clone(), act));
        match (self.documents.get_mut(uri), outcome.cells) {
            _ if !has_edits => self.state_changed(uri),
            (Some(open), Some(result)) if outcome.added_at.is_none() => {
                open.expected.add(ExpectedMove {
                    puzzle: view.identity(),
                    meaning,
                    changes: Snapshot::between(&view.cells, &result),
                    result,
                    edits,
                    version: puzzle.version,
                    made_at: self.now.time,
                });
            }
            _ => {}
        }
    }

    /// Puts a hint or Check's marks on show, or away.
    fn show(&mut self, uri: &str, view: &View, effect: Effect, is_new_help: bool) {
        let Some(open) = self.documents.get_mut(uri) else { return };
        match effect {
            Effect::Hint(hint) => {
                if is_new_help || view.hint().is_none() {
                    open.hint_ids.insert(view.identity(), self.random.random_range(1..1 << 30));
                }
                open.update(|document| document.show_hint(view, *hint));
            }
            Effect::Checked(cells) => open.update(|document| document.mark_checked(view, cells)),
            Effect::Dismissed => open.update(|document| document.dismiss_help(view)),
            _ => {}
        }
    }
}

fn meaning(params: &Move, outcome: &Outcome, view: &View) -> Meaning {
    let hint = match &outcome.effect {
        Some(Effect::Solved) => return Meaning::Solve,
        Some(Effect::Reset) => return Meaning::Reset,
        _ if outcome.replaced => return Meaning::Replace,
        _ if outcome.help == 0 && params.name != "hint" => return Meaning::Ordinary,
        Some(Effect::Hint(hint)) => Some(&**hint),
        _ => view.hint().filter(|_| params.name == "hint"),
    };
    let step = hint.and_then(Hint::step);
    let technique = step.map(|step| step.technique.id().to_owned());
    Meaning::Help { hints: outcome.help as u32, technique, told: Snapshot::told_by(step) }
}

/// Whether the puzzle that the move asks for is the one being played.
fn is_unfinished_daily(view: &View, params: &Move, today: &str) -> bool {
    let level = view.difficulty().map(|level| level.id());
    view.block.header_value("daily") == Some(today)
        && params.difficulty.as_deref().is_none_or(|asked| Some(asked) == level)
        && view.progress().is_some_and(|progress| !progress.is_solved())
}

fn refused(version: Option<i32>, refusal: &Refusal) -> Answer {
    Answer { version, message: Some(refusal.to_string()), ..Answer::default() }
}
