//! Hosting a room, and joining one.

use rand::RngExt;
use sudoku_game::Time;
use sudoku_ide::{Phase, Refusal, View};
use sudoku_protocol::relay::room_id;
use sudoku_protocol::{At, Connection as Status, HostOptions, Hosted, Move, Place, RoomMode};
use sudoku_syntax::{Board, Cells, Mode};

use super::Room;
use super::connection::{Connection, PATIENCE};
use super::link::Link;
use super::mirror::Mirror;
use super::table::{MAX_PUZZLE, Table};
use super::text::HelpCount;
use crate::dispatch::{Caller, Handled, NoResult};
use crate::host::{Network, Output};
use crate::jobs::Purpose;
use crate::session::Session;

const NO_EDITS: &str = "This editor does not let a server edit its text (it lacks `workspace.applyEdit`), so it cannot share a grid";

/// The relay that this server runs for a player who has set none.
pub(super) enum OwnRelay {
    None,
    Starting,
    At(String),
    /// The request that is waiting is told why. The next one tries again.
    Failed(String),
}

/// A request that waits for the relay, or for the other players.
pub(super) struct Entry {
    pub(super) asker: Asker,
    pub(super) deadline: Time,
}

pub(super) enum Asker {
    /// `sudoku/host`
    HostRequest(Caller),
    HostMove(Purpose),
    JoinMove(Purpose, Box<At<Move>>),
}

impl Asker {
    fn caller(&self) -> &Caller {
        match self {
            Asker::HostRequest(caller) => caller,
            Asker::HostMove(purpose) | Asker::JoinMove(purpose, _) => &purpose.caller,
        }
    }
}

impl Session {
    pub(crate) fn request_host(&mut self, caller: &Caller, params: At<HostOptions>) -> Handled<()> {
        self.host(Asker::HostRequest(caller.clone()), &params.place, &params.options)
    }

    pub(crate) fn take_own_relay(&mut self, started: Result<String, String>) {
        self.rooms.own_relay = started.map_or_else(OwnRelay::Failed, OwnRelay::At);
    }

    /// Returns whether this request was waiting to enter a room. It is not answered.
    pub(crate) fn drop_entry_of(&mut self, caller: &Caller) -> bool {
        let is_asked =
            |room: &mut Room| room.entry.as_ref().is_some_and(|it| it.asker.caller() == caller);
        let dropped = self.rooms.all.extract_if(.., is_asked);
        dropped.map(|mut room| room.connection.close(&mut self.outbox)).count() > 0
    }

    pub(super) fn host(
        &mut self,
        asker: Asker,
        place: &Place,
        options: &HostOptions,
    ) -> Handled<()> {
        let view = self.puzzle_in(place).map(|puzzle| puzzle.view);
        if let Ok(view) = &view {
            self.await_solution(&place.uri, view)?;
        }
        let room = match view.and_then(|view| Ok((self.mode_for(&view, options)?, view))) {
            Ok((mode, view)) => {
                let relay = self.relay(options)?;
                relay.and_then(|relay| self.new_room(&place.uri, &view, mode, &relay))
            }
            Err(why) => Err(why),
        };
        match room {
            Ok(room) => self.enter(room, asker),
            Err(why) => self.answer_entry(&asker, Err(why)),
        }
        Err(NoResult::AnsweredApart)
    }

    pub(super) fn join(&mut self, purpose: &Purpose, params: At<Move>) -> Result<(), Refusal> {
        let link = Link::find(params.options.link.as_deref().ok_or("The move needs a `link`")?)?;
        let uri = &purpose.uri;
        if self.rooms.of(uri).is_some_and(|room| room.connection.link == link) {
            self.open_contest(purpose.clone(), params);
        } else {
            let room =
                Room::new(uri, Connection::new(link, false), Table::new(self.random.random()));
            self.enter(room, Asker::JoinMove(purpose.clone(), Box::new(params)));
        }
        Ok(())
    }

    /// Answers those who have been let in, or have waited too long.
    pub(super) fn finish_entries(&mut self) {
        let is_in = |room: &Room| {
            room.connection.status() == Status::Online
                && (room.table.current.is_some() || room.table.offer.is_some())
        };
        let now = self.now.time;
        let is_due =
            |room: &Room| room.entry.as_ref().is_some_and(|it| is_in(room) || it.deadline <= now);
        while let Some(place) = self.rooms.all.iter().position(is_due) {
            let room = &self.rooms.all[place];
            let is_shared =
                room.table.offer.as_ref().is_some_and(|it| it.mode == RoomMode::Together);
            if !is_in(room) {
                self.leave(place, "Nobody in the room has answered: try again");
            } else if is_shared && !self.client.applies_edits {
                self.leave(place, NO_EDITS);
            } else {
                self.admit(place);
            }
        }
    }

    /// Puts the latest contest's puzzle into the document, unless that is being played there.
    pub(super) fn open_contest(&mut self, purpose: Purpose, params: At<Move>) {
        let shown = self.puzzle_in(&params.place).ok().map(|puzzle| puzzle.view);
        let Some(room) = self.rooms.of_mut(&purpose.uri) else { return };
        if let Some(offer) = &room.table.offer {
            // Whoever has restarted their editor in the middle of a race keeps their digits.
            let is_under_way = offer.mode == RoomMode::Race && offer.is_started(self.now.time);
            let kept = shown.filter(|view| {
                is_under_way
                    && view.identity() == offer.puzzle
                    && view.progress().is_some_and(|it| !it.is_solved())
            });
            room.table.accept_offer();
            (room.mirror, room.help) = (Mirror::default(), HelpCount::default());
            (room.is_away, room.index) =
                (kept.is_none(), kept.map_or(room.index, |view| view.index));
            room.needs_full_send = true;
        }
        let is_missing = room.is_away || room.awaited_version.is_some();
        match room.table.current.as_ref().filter(|_| is_missing) {
            Some(contest) => {
                let (variant, givens) = (contest.puzzle.variant.clone(), contest.puzzle.givens);
                let board = Board { mode: Mode::Game, ..Board::of(variant, givens) };
                self.bring_text(purpose, params, board.lines().join("\n"));
            }
            None => {
                self.answer_without_edit(&purpose, Ok("You are in this room: play on".to_owned()))
            }
        }
    }

    pub(super) fn answer_entry(&mut self, asker: &Asker, link: Result<Link, Refusal>) {
        let message = link.as_ref().map(invitation).map_err(Refusal::clone);
        match asker {
            Asker::HostRequest(caller) => {
                let message = message.unwrap_or_else(|why| why.to_string());
                let link = link.ok().map(|link| link.to_string());
                self.outbox.reply(caller, Hosted { ok: link.is_some(), link, message });
            }
            Asker::HostMove(purpose) | Asker::JoinMove(purpose, _) => {
                self.answer_without_edit(purpose, message)
            }
        }
    }

    fn mode_for(&self, view: &View, options: &HostOptions) -> Result<RoomMode, Refusal> {
        let mode = match options.mode.as_deref() {
            None | Some("race") => RoomMode::Race,
            Some("together") => RoomMode::Together,
            Some(other) => Err(format!("Unknown mode `{other}`: it is `race` or `together`"))?,
        };
        view.puzzle()?;
        let is_solved = view.progress().is_some_and(|it| it.is_solved());
        Err(match mode {
            _ if view.phase() != Phase::Game => "No game is under way: choose Start game first",
            _ if view.identity().to_string().len() > MAX_PUZZLE => {
                "The puzzle has too many rules for a room"
            }
            RoomMode::Together if is_solved => "This puzzle is solved: start another to share",
            RoomMode::Together if !self.client.applies_edits => NO_EDITS,
            _ => return Ok(mode),
        }
        .into())
    }

    /// The one that was asked for, or the setting's, or our own once that has started.
    fn relay(&mut self, options: &HostOptions) -> Handled<Result<String, Refusal>> {
        let asked = options.relay.clone().filter(|relay| !relay.trim().is_empty());
        if let Some(relay) = asked.or(self.settings.relay.clone()) {
            return Ok(Ok(relay));
        }
        match &self.rooms.own_relay {
            OwnRelay::At(address) => return Ok(Ok(address.clone())),
            OwnRelay::Failed(why) => {
                let why = format!("No relay is set, and none could be started: {why}");
                self.rooms.own_relay = OwnRelay::None;
                return Ok(Err(why.into()));
            }
            OwnRelay::None => self.outbox.push(Output::Network(Network::StartRelay)),
            OwnRelay::Starting => {}
        }
        self.rooms.own_relay = OwnRelay::Starting;
        Err(NoResult::NotYet)
    }

    fn new_room(
        &mut self,
        uri: &str,
        view: &View,
        mode: RoomMode,
        relay: &str,
    ) -> Result<Room, Refusal> {
        let secret = room_id(&format!("{:?} {}", self.rooms.entropy, self.outbox.new_number()));
        let mut table = Table::new(self.random.random());
        table.propose(mode, view.identity());
        table.accept_offer();
        let connection = Connection::new(Link::new(relay, secret)?, true);
        Ok(Room { index: view.index, ..Room::new(uri, connection, table) })
    }

    fn enter(&mut self, room: Room, asker: Asker) {
        self.state_changed(&room.uri);
        let entry = Entry { asker, deadline: self.now.time + PATIENCE };
        self.rooms.all.push(Room { entry: Some(entry), ..room });
    }

    fn admit(&mut self, place: usize) {
        let mut room = self.rooms.all.remove(place);
        if let Some(old) = self.rooms.place_of(&room.uri) {
            self.leave(old, "");
        }
        // A host shares the grid as it stands.
        let view = self.documents.get(&room.uri).and_then(|open| room.find_view(open));
        if let Some((view, contest)) =
            view.zip(room.table.current.as_mut().filter(|it| it.mode == RoomMode::Together))
        {
            contest.grid.write_changes(&Cells::from(view.clues()), &view.cells);
        }
        let (entry, link) = (room.entry.take(), room.connection.link.clone());
        self.rooms.all.push(room);
        match entry.map(|entry| entry.asker) {
            Some(Asker::JoinMove(purpose, params)) => self.open_contest(purpose, *params),
            asker => asker.iter().for_each(|asker| self.answer_entry(asker, Ok(link.clone()))),
        }
    }
}

fn invitation(link: &Link) -> String {
    match link.is_loopback() {
        true => format!(
            "The room is open at {link} and only this computer can reach it. For friends elsewhere, \
             set a relay that they can reach: see `sudoku-lsp serve --help`"
        ),
        false => format!("The room is open at {link} and whoever has that link can join"),
    }
}
