//! Live play. A document is in at most one room, and only after the player has asked for that.

mod connection;
mod entering;
mod grid;
mod link;
mod mirror;
mod moves;
mod offers;
mod report;
mod table;
mod text;

use std::collections::HashMap;

use serde_json::json;
use sudoku_game::Time;
use sudoku_protocol::relay::Notice;
use sudoku_protocol::{self as protocol, RoomMode};
use sudoku_syntax::Identity;

use self::connection::{Connection, Heard};
use self::entering::{Entry, OwnRelay};
pub(crate) use self::link::web_address;
use self::mirror::Mirror;
pub(crate) use self::moves::ROOM_MOVES;
use self::table::{Packet, Table};
use self::text::HelpCount;
use crate::host::SocketEvent;
use crate::session::Session;

pub(crate) struct Rooms {
    /// A document stays in its old room until it has been let into a new one.
    all: Vec<Room>,
    /// The rooms' secrets are hashed from this and a count.
    entropy: [u8; 32],
    own_relay: OwnRelay,
}

struct Room {
    uri: String,
    connection: Connection,
    table: Table,
    /// The request to host or to join, until it is answered.
    entry: Option<Entry>,
    /// Who is in each of the relay's other seats.
    seats: HashMap<u32, u32>,
    /// Somebody may have missed something, so all that is known is to be sent.
    needs_full_send: bool,
    /// Where in the document its puzzle was last seen.
    index: usize,
    /// The edit that brings its puzzle is for this version, and has yet to come back.
    awaited_version: Option<i32>,
    /// The document does not hold its puzzle.
    is_away: bool,
    mirror: Mirror,
    /// Its edit of the text is held back until then, for a move's edit to come back first.
    edit_due: Option<Time>,
    selection: Vec<u8>,
    help: HelpCount,
    /// As the client was last told.
    report: Option<protocol::Room>,
}

impl Rooms {
    pub(crate) fn new(entropy: [u8; 32]) -> Rooms {
        Rooms { all: Vec::new(), entropy, own_relay: OwnRelay::None }
    }

    pub(crate) fn wake_at(&self, now: Time) -> Option<Time> {
        self.all.iter().flat_map(|room| room.deadlines(now)).min()
    }

    pub(crate) fn has(&self, uri: &str) -> bool {
        self.of(uri).is_some()
    }

    /// Whether the document plays this puzzle together with others.
    pub(crate) fn is_shared(&self, uri: &str, puzzle: &Identity) -> bool {
        let contest = self.of(uri).and_then(|room| room.table.current.as_ref());
        contest.is_some_and(|it| it.mode == RoomMode::Together && it.puzzle == *puzzle)
    }

    fn place_of(&self, uri: &str) -> Option<usize> {
        self.all.iter().position(|room| room.uri == uri && room.entry.is_none())
    }

    fn of(&self, uri: &str) -> Option<&Room> {
        self.place_of(uri).map(|place| &self.all[place])
    }

    fn of_mut(&mut self, uri: &str) -> Option<&mut Room> {
        self.place_of(uri).map(|place| &mut self.all[place])
    }
}

impl Room {
    fn new(uri: &str, connection: Connection, table: Table) -> Room {
        Room {
            uri: uri.to_owned(),
            connection,
            table,
            entry: None,
            seats: HashMap::new(),
            needs_full_send: false,
            index: 0,
            awaited_version: None,
            is_away: false,
            mirror: Mirror::default(),
            edit_due: None,
            selection: Vec::new(),
            help: HelpCount::default(),
            report: None,
        }
    }

    fn deadlines(&self, now: Time) -> impl Iterator<Item = Time> {
        let start = self.table.current.as_ref().and_then(|contest| contest.start);
        let seconds = start
            .into_iter()
            .flat_map(|start| (0..3).map(move |it| Time(start.0 - it * 1_000_000)));
        let entry = self.entry.as_ref().map(|entry| entry.deadline);
        let others = self.mirror.deadlines().chain(seconds).chain(entry).chain(self.edit_due);
        others.filter(move |&time| time > now).chain([self.connection.deadline])
    }

    fn take_notice(&mut self, notice: Notice, now: Time) {
        match notice {
            Notice::Welcome | Notice::Joined(_) => self.needs_full_send = true,
            Notice::Left(seat) => _ = self.seats.remove(&seat),
            Notice::From(seat, text) => {
                // What cannot be read is no reason to spoil everyone's game.
                if let Ok(packet) = serde_json::from_str::<Packet>(&text) {
                    self.seats.insert(seat, packet.from);
                    self.table.merge(packet, now);
                }
            }
            Notice::Beat | Notice::Refused(_) => {}
        }
    }
}

impl Session {
    pub(crate) fn take_socket_event(&mut self, socket: u64, event: SocketEvent) {
        if let Some(place) = self.rooms.all.iter().position(|room| room.connection.has(socket)) {
            let heard =
                self.rooms.all[place].connection.take(event, self.now.time, &mut self.outbox);
            self.hear(place, heard);
        }
    }

    /// Brings each room, its document and its other players up to date with each other.
    pub(crate) fn tend_rooms(&mut self) {
        for place in (0..self.rooms.all.len()).rev() {
            let heard = self.rooms.all[place].connection.tick(self.now.time, &mut self.outbox);
            self.hear(place, heard);
        }
        self.finish_entries();
        for place in 0..self.rooms.all.len() {
            if self.rooms.all[place].entry.is_none() {
                self.follow_text(place);
                self.report_room(place);
            }
            self.send_news(place);
        }
    }

    /// With no `uri`, every room is left.
    pub(crate) fn leave_rooms(&mut self, uri: Option<&str>, why: &str) {
        while let Some(place) =
            self.rooms.all.iter().position(|room| uri.is_none_or(|uri| room.uri == uri))
        {
            self.leave(place, why);
        }
    }

    fn hear(&mut self, place: usize, heard: Option<Heard>) {
        let room = &mut self.rooms.all[place];
        match heard {
            None => {}
            Some(Heard::Notice(notice)) => room.take_notice(notice, self.now.time),
            Some(Heard::Lost(why)) if room.entry.is_some() => self.leave(place, &why),
            Some(Heard::Lost(_)) => room.seats.clear(),
            Some(Heard::Expired) => {
                let why = protocol::relay::Refusal::Idle.to_string();
                self.leave(place, &why);
                self.outbox.warn(format!("{why}. You can play on alone"));
            }
        }
    }

    fn send_news(&mut self, place: usize) {
        let room = &mut self.rooms.all[place];
        for packet in
            room.table.take_packets(std::mem::take(&mut room.needs_full_send), self.now.time)
        {
            room.connection.send(json!(packet).to_string(), &mut self.outbox);
        }
    }

    /// `why` answers a request to enter it, if one is waiting.
    fn leave(&mut self, place: usize, why: &str) {
        let Table { me, current, .. } = &mut self.rooms.all[place].table;
        current.iter_mut().for_each(|contest| contest.update(*me, |own| own.has_left = true));
        self.send_news(place);
        let mut room = self.rooms.all.remove(place);
        room.connection.close(&mut self.outbox);
        if let Some(entry) = room.entry {
            self.answer_entry(&entry.asker, Err(why.into()));
        }
        self.room_changed(&room.uri);
    }
}
