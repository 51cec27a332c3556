//! Who is in which room. A room lasts as long as somebody is in it.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use serde_json::json;
use sudoku_protocol::relay::{Hello, MAX_PLAYERS, Notice, Refusal, room_id};
use tokio::sync::mpsc;

/// A player who falls this many messages behind is dropped, and catches up by connecting again.
const MAX_BACKLOG: usize = 256;

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) rooms: usize,
    /// A room in which nobody has sent anything for this long is closed.
    pub(crate) idle: Duration,
}

pub(super) struct Rooms {
    pub(super) limits: Limits,
    by_id: Mutex<HashMap<String, Room>>,
}

struct Room {
    /// By seat. `None` for a player who is being dropped.
    outboxes: BTreeMap<u32, Option<mpsc::Sender<Utf8Bytes>>>,
    next_seat: u32,
    active_at: Instant,
}

/// One player's place in a room. Dropping it leaves the room.
pub(super) struct Seat {
    rooms: Arc<Rooms>,
    id: String,
    number: u32,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { rooms: 10_000, idle: Duration::from_secs(2 * 60 * 60) }
    }
}

impl Rooms {
    pub(super) fn new(limits: Limits) -> Rooms {
        Rooms { limits, by_id: Mutex::default() }
    }

    /// Returns the seat, and what is to be sent to it.
    pub(super) fn enter(
        self: Arc<Rooms>,
        id: String,
        hello: &Hello,
    ) -> Result<(Seat, mpsc::Receiver<Utf8Bytes>), Refusal> {
        let is_right = room_id(&hello.secret) == id;
        let mut rooms = self.lock();
        match rooms.get(&id) {
            _ if !is_right => return Err(Refusal::NoRoom),
            None if !hello.create => return Err(Refusal::NoRoom),
            None if rooms.len() >= self.limits.rooms => return Err(Refusal::RelayFull),
            Some(room) if room.outboxes.len() >= MAX_PLAYERS => return Err(Refusal::RoomFull),
            _ => {}
        }
        let empty = Room { outboxes: BTreeMap::new(), next_seat: 0, active_at: Instant::now() };
        let room = rooms.entry(id.clone()).or_insert(empty);
        let (number, (outbox, messages)) = (room.next_seat, mpsc::channel(MAX_BACKLOG));
        room.next_seat = number.wrapping_add(1);
        room.outboxes.insert(number, Some(outbox));
        room.tell_others(number, &Notice::Joined(number));
        drop(rooms);
        Ok((Seat { rooms: self, id, number }, messages))
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, Room>> {
        self.by_id.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Room {
    /// It waits for nobody.
    fn tell_others(&mut self, seat: u32, notice: &Notice) {
        let text = written(notice);
        for (_, outbox) in self.outboxes.iter_mut().filter(|&(&other, _)| other != seat) {
            outbox.take_if(|outbox| outbox.try_send(text.clone()).is_err());
        }
    }
}

impl Seat {
    pub(super) fn say(&self, text: &str) {
        if let Some(room) = self.rooms.lock().get_mut(&self.id) {
            room.active_at = Instant::now();
            room.tell_others(self.number, &Notice::From(self.number, text.to_owned()));
        }
    }

    pub(super) fn is_idle(&self) -> bool {
        self.rooms
            .lock()
            .get(&self.id)
            .is_none_or(|room| room.active_at.elapsed() >= self.rooms.limits.idle)
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let mut rooms = self.rooms.lock();
        let Some(room) = rooms.get_mut(&self.id) else { return };
        room.outboxes.remove(&self.number);
        room.tell_others(self.number, &Notice::Left(self.number));
        if room.outboxes.is_empty() {
            rooms.remove(&self.id);
        }
    }
}

pub(super) fn written(notice: &Notice) -> Utf8Bytes {
    json!(notice).to_string().into()
}
