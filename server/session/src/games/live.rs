//! One game as this session holds it: its log, who plays it, and what is yet to be saved.

use std::collections::HashMap;
use std::time::Duration;

use sudoku_game::{Action, Cursor, Event, Log, Round, Snapshot, Time};
use sudoku_ide::View;

use super::acts::Act;
use super::clock::Stretch;
use super::ending::FullGrid;
use super::saving::Unsaved;

pub(super) struct LiveGame {
    pub(super) log: Log,
    pub(super) writer: u32,
    /// How far the log's time is ahead of the host's. Each event must come after all known
    /// ones, even if they were written in the same instant or by a clock that was wrong.
    lead: Duration,
    /// The documents in which it has been played, by URI. Merely looking takes no seat.
    pub(super) seats: HashMap<String, Seat>,
    pub(super) running: Option<Stretch>,
    /// What has happened and is not yet in the log, because the log is being read.
    pub(super) queue: Vec<Queued>,
    /// Announced once the log has been read again, and the result is known.
    pub(super) full_grids: Vec<FullGrid>,
    pub(super) rank: Option<u32>,

    pub(super) unsaved: Unsaved,
    pub(super) cursor: Option<Cursor>,
    /// The log should be read again.
    pub(super) needs_read: bool,
    /// The game is waiting for that, but no longer than this.
    pub(super) read_deadline: Option<Time>,
    /// A storage task is writing or reading it.
    pub(super) is_syncing: bool,
}

pub(super) struct Seat {
    /// When play began here. The first win since then is this document's, and stops its clock.
    pub(super) since: Time,
    /// The position from which this document's game would be resumed.
    pub(super) saved: Snapshot,
}

pub(super) enum Queued {
    Act(String, Box<View>, Act),
    Leave(String),
}

impl LiveGame {
    pub(super) fn new(writer: u32) -> LiveGame {
        LiveGame {
            log: Log::default(),
            writer,
            lead: Duration::ZERO,
            seats: HashMap::new(),
            running: None,
            queue: Vec::new(),
            full_grids: Vec::new(),
            rank: None,
            unsaved: Unsaved::default(),
            cursor: None,
            needs_read: false,
            read_deadline: None,
            is_syncing: false,
        }
    }

    pub(super) fn await_read(&mut self, deadline: Time) {
        (self.needs_read, self.read_deadline) = (true, Some(deadline));
    }

    pub(super) fn awaits_read(&self, now: Time) -> bool {
        self.read_deadline > Some(now)
    }

    pub(super) fn is_up_to_date(&self, now: Time) -> bool {
        !self.awaits_read(now) && self.queue.is_empty()
    }

    pub(super) fn is_in_use(&self) -> bool {
        let has_work = !self.queue.is_empty() || !self.unsaved.is_empty();
        has_work || self.needs_read || self.is_syncing || !self.seats.is_empty()
    }

    /// The round that this document has played to its end.
    pub(super) fn win_of(&self, uri: &str) -> Option<&Round> {
        self.log.game().won_since(self.seats.get(uri)?.since)
    }

    /// The log's time for an event that happens at the host's time `now`.
    pub(super) fn next_time(&mut self, now: Time) -> Time {
        self.lead = self.lead.max((self.log.end() + Duration::from_micros(1)) - now);
        now + self.lead
    }

    /// Returns the event's time.
    pub(super) fn append(&mut self, now: Time, action: Action) -> Time {
        let at = self.next_time(now);
        self.append_at(at, action);
        at
    }

    pub(super) fn append_at(&mut self, at: Time, action: Action) {
        let event = Event { at, writer: self.writer, action };
        self.unsaved.add_event(event.clone(), &self.log);
        self.log.extend([event]);
    }
}
