//! The moves that are about a room, and what a room makes of the others.

use rand::RngExt;
use sudoku_engine::variant::Cell;
use sudoku_ide::{Outcome, Refusal, View};
use sudoku_protocol::{At, HostOptions, Move, RoomMode, Selection};
use sudoku_syntax::Identity;

use super::Room;
use super::entering::Asker;
use super::table::Contest;
use crate::dispatch::{Handled, NoResult};
use crate::jobs::Purpose;
use crate::session::Session;

pub(crate) const ROOM_MOVES: [&str; 7] = ["host", "join", "go", "rematch", "leave", "undo", "redo"];

/// Those that take nothing from the puzzle, and so need not wait for a race to start.
const LOBBY_MOVES: [&str; 10] =
    ["join", "rematch", "new", "blank", "zen", "restore", "challenge", "playOn", "open", "dismiss"];

const NO_ROOM: &str = "This game is in no room: host or join one first";

impl Room {
    /// Those of [`ROOM_MOVES`] that apply now, besides `host` and `join`.
    fn moves(&self) -> Vec<&'static str> {
        let Some(contest) = &self.table.current else { return Vec::new() };
        let is_race = contest.mode == RoomMode::Race;
        let is_done = contest.players.get(&self.table.me).is_some_and(|own| match is_race {
            true => own.result.is_some(),
            false => own.left == 0,
        });
        let applies = [
            ("go", is_race && contest.start.is_none()),
            ("rematch", is_done || self.table.offer.is_some()),
            ("undo", !is_race),
            ("redo", !is_race),
            ("leave", true),
        ];
        applies.into_iter().filter_map(|(name, applies)| applies.then_some(name)).collect()
    }
}

impl Session {
    pub(crate) fn room_moves(&self, uri: &str, view: &View) -> Vec<&'static str> {
        let mut moves = self.room_at(uri, view).map(Room::moves).unwrap_or_default();
        moves.extend(view.moves().contains(&"hint").then_some("host"));
        moves.push("join");
        moves
    }

    pub(crate) fn make_room_move(
        &mut self,
        purpose: Purpose,
        params: At<Move>,
        view: View,
    ) -> Handled<()> {
        let Move { name, mode, relay, .. } = params.options.clone();
        let done = match name.as_str() {
            "host" => {
                return self.host(
                    Asker::HostMove(purpose),
                    &params.place,
                    &HostOptions { mode, relay },
                );
            }
            "join" => self.join(&purpose, params),
            "rematch" => self.rematch(&purpose, params, view),
            name => self.change_room(&purpose.uri, name).map(|message| {
                // What the client asks next must see the change.
                self.tend_rooms();
                self.answer_without_edit(&purpose, Ok(message.to_owned()));
            }),
        };
        done.unwrap_or_else(|why| self.answer_without_edit(&purpose, Err(why)));
        Err(NoResult::AnsweredApart)
    }

    /// Holds a move back while the room's own edit is on its way into the text.
    pub(crate) fn await_room_edit(&self, uri: &str) -> Handled<()> {
        let is_held = self.rooms.of(uri).is_some_and(|room| room.mirror.holds_moves(self.now.time));
        if is_held { Err(NoResult::NotYet) } else { Ok(()) }
    }

    pub(crate) fn check_lobby(&self, uri: &str, view: &View, name: &str) -> Result<(), Refusal> {
        let room = self.rooms.of(uri).filter(|room| room.is_about(view));
        match room.and_then(|room| room.table.current.as_ref()) {
            Some(contest) if !contest.is_started(self.now.time) && !LOBBY_MOVES.contains(&name) => {
                Err("The race has not started yet".into())
            }
            _ => Ok(()),
        }
    }

    /// A move has been answered with an edit for this version of the document.
    pub(crate) fn note_room_move(
        &mut self,
        uri: &str,
        view: &View,
        version: i32,
        name: &str,
        outcome: &Outcome,
    ) {
        let Some(place) = self.rooms.place_of(uri) else { return };
        let (room, has_edits) = (&mut self.rooms.all[place], !outcome.edits.is_empty());
        if ROOM_MOVES.contains(&name) {
            room.index = view.index + usize::from(outcome.added_at.is_some());
            room.awaited_version = has_edits.then_some(version);
        } else if room.is_about(view) && has_edits && outcome.added_at.is_none() {
            room.mirror.moved = outcome.cells;
            if outcome.replaced && name != "convert" {
                self.leave(place, "");
                self.outbox.inform("You have left the room, since its puzzle is gone".to_owned());
            }
        }
    }

    pub(crate) fn select(&mut self, Selection { uri, cells }: Selection) {
        self.select_cells(&uri, cells.iter().filter_map(|name| Cell::from_name(name)));
    }

    pub(crate) fn select_cells(&mut self, uri: &str, cells: impl IntoIterator<Item = Cell>) {
        if let Some(room) = self.rooms.of_mut(uri) {
            room.selection =
                cells.into_iter().take(Cell::SLOTS).map(|cell| cell.index() as u8).collect();
        }
    }

    /// The document's room, unless `view` is another puzzle of a collection.
    pub(super) fn room_at(&self, uri: &str, view: &View) -> Option<&Room> {
        self.rooms.of(uri).filter(|room| room.is_away || room.index == view.index)
    }

    fn change_room(&mut self, uri: &str, name: &str) -> Result<&'static str, Refusal> {
        let place = self.rooms.place_of(uri).ok_or(NO_ROOM)?;
        let contest = self.rooms.all[place].table.current.as_mut().ok_or(NO_ROOM)?;
        match (name, &mut *contest) {
            ("leave", _) => {
                self.leave(place, "");
                return Ok("You have left the room. You can play on alone");
            }
            ("go", Contest { mode: RoomMode::Race, start: None, .. }) => {
                contest.count_down(self.now.time)
            }
            ("go", Contest { mode: RoomMode::Race, .. }) => Err("The race has been started")?,
            ("go", _) => return Ok("A shared grid needs no start: play on"),
            (_, Contest { mode: RoomMode::Race, .. }) => {
                Err("In a race, Undo and Redo are the editor's own")?
            }
            ("undo", Contest { grid, .. }) => {
                grid.undo().then_some(()).ok_or("You have no move to take back")?
            }
            (_, Contest { grid, .. }) => {
                grid.redo().then_some(()).ok_or("You have no move to make again")?
            }
        }
        Ok("")
    }

    /// Takes the rematch on offer, or else makes one.
    fn rematch(&mut self, purpose: &Purpose, params: At<Move>, view: View) -> Result<(), Refusal> {
        let room = self.rooms.of(&purpose.uri).ok_or(NO_ROOM)?;
        if room.table.offer.is_some() || room.awaited_version.is_some() {
            self.open_contest(purpose.clone(), params);
            return Ok(());
        }
        let contest = room.table.current.as_ref().filter(|_| room.moves().contains(&"rematch"));
        let mode = contest.ok_or("Finish this puzzle before a rematch")?.mode;
        let (seed, purpose) = (self.random.random(), purpose.clone());
        self.start_job(
            purpose.clone(),
            move |cancel| sudoku_ide::another_like(&view, seed, cancel),
            move |session, board| match (board, session.rooms.of_mut(&purpose.uri)) {
                (Ok(board), Some(Room { table, .. })) => {
                    if table.offer.is_none() {
                        table.propose(
                            mode,
                            Identity { variant: board.variant, givens: board.givens },
                        );
                    }
                    session.open_contest(purpose, params);
                }
                (board, _) => session.answer_without_edit(&purpose, board.and(Err(NO_ROOM.into()))),
            },
        );
        Ok(())
    }
}
