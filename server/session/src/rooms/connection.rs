//! The socket to a room's relay, which is opened again whenever it is lost.

use std::time::Duration;

use serde_json::json;
use sudoku_game::Time;
use sudoku_protocol as protocol;
use sudoku_protocol::relay::{BEAT_SECONDS, Hello, Notice, Refusal};

use super::link::Link;
use crate::host::{Network, Output, SocketEvent};
use crate::outbox::Outbox;

/// A relay has this long to let a player in.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);
const LONGEST_SILENCE: Duration = Duration::from_secs(3 * BEAT_SECONDS);
/// The pause before a new try doubles from the first of these to the second.
const PAUSES: [Duration; 2] = [Duration::from_millis(250), Duration::from_secs(4)];

pub(super) struct Connection {
    pub(super) link: Link,
    socket: Option<u64>,
    is_admitted: bool,
    /// When to give the socket up, or with none to open another.
    pub(super) deadline: Time,
    /// Since the relay last let us in.
    failures: u32,
    /// We are the host or have been in the room, and so make it if the relay lacks it.
    may_create: bool,
}

pub(super) enum Heard {
    Notice(Notice),
    /// The socket is gone, for this reason.
    Lost(String),
    /// The room has ended, and is not to be restored.
    Expired,
}

impl Connection {
    /// Its first tick opens a socket.
    pub(super) fn new(link: Link, may_create: bool) -> Connection {
        Connection {
            link,
            socket: None,
            is_admitted: false,
            deadline: Time::default(),
            failures: 0,
            may_create,
        }
    }

    pub(super) fn has(&self, socket: u64) -> bool {
        self.socket == Some(socket)
    }

    pub(super) fn status(&self) -> protocol::Connection {
        match self.failures {
            _ if self.is_admitted => protocol::Connection::Online,
            0 | 1 => protocol::Connection::Connecting,
            _ => protocol::Connection::Offline,
        }
    }

    pub(super) fn tick(&mut self, now: Time, outbox: &mut Outbox) -> Option<Heard> {
        if now < self.deadline {
            return None;
        }
        if self.socket.is_some() {
            return Some(self.unreachable("it does not answer", now, outbox));
        }
        let socket = outbox.new_number();
        (self.socket, self.deadline) = (Some(socket), now + PATIENCE);
        outbox.push(Output::Network(Network::Connect {
            socket,
            address: self.link.socket_address(),
        }));
        None
    }

    pub(super) fn take(
        &mut self,
        event: SocketEvent,
        now: Time,
        outbox: &mut Outbox,
    ) -> Option<Heard> {
        let notice = match event {
            SocketEvent::Opened => {
                let hello = Hello { secret: self.link.secret.clone(), create: self.may_create };
                self.transmit(json!(hello).to_string(), outbox);
                return None;
            }
            SocketEvent::Closed(why) => return Some(self.unreachable(&why, now, outbox)),
            // A later relay may say more than we know of.
            SocketEvent::Received(text) => serde_json::from_str(&text).ok()?,
        };
        match notice {
            Notice::Refused(Refusal::Idle) => return Some(Heard::Expired),
            Notice::Refused(why) => return Some(self.lose(why.to_string(), now, outbox)),
            Notice::Welcome => (self.is_admitted, self.may_create, self.failures) = (true, true, 0),
            _ => {}
        }
        self.deadline = now + LONGEST_SILENCE;
        Some(Heard::Notice(notice))
    }

    /// What cannot be sent is dropped: everything is sent again on coming back.
    pub(super) fn send(&self, text: String, outbox: &mut Outbox) {
        if self.is_admitted {
            self.transmit(text, outbox);
        }
    }

    pub(super) fn close(&mut self, outbox: &mut Outbox) {
        self.is_admitted = false;
        if let Some(socket) = self.socket.take() {
            outbox.push(Output::Network(Network::Close { socket }));
        }
    }

    fn transmit(&self, text: String, outbox: &mut Outbox) {
        if let Some(socket) = self.socket {
            outbox.push(Output::Network(Network::Send { socket, text }));
        }
    }

    fn unreachable(&mut self, why: &str, now: Time, outbox: &mut Outbox) -> Heard {
        self.lose(format!("The relay at {} cannot be reached: {why}", self.link.relay), now, outbox)
    }

    fn lose(&mut self, why: String, now: Time, outbox: &mut Outbox) -> Heard {
        self.close(outbox);
        let [first, longest] = PAUSES;
        self.deadline =
            now + first.saturating_mul(2_u32.saturating_pow(self.failures)).min(longest);
        self.failures += 1;
        Heard::Lost(why)
    }
}
