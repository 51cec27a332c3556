//! The state, and the order in which an input moves it on.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use ropey::Rope;
use sudoku_game::Time;
use sudoku_syntax::Press;

use crate::client::Client;
use crate::dispatch::{Call, Lifecycle};
use crate::documents::OpenDocument;
use crate::games::Games;
use crate::host::{Input, Message, Now, Output};
use crate::jobs::Jobs;
use crate::outbox::Outbox;
use crate::rooms::Rooms;
use crate::settings::Settings;
use crate::storage::StorageState;

pub struct Session {
    pub(crate) now: Now,
    pub(crate) random: Pcg64Mcg,
    pub(crate) lifecycle: Lifecycle,
    pub(crate) client: Client,
    pub(crate) settings: Settings,
    /// What `initializationOptions` gave, which a configuration section is laid over.
    pub(crate) initial_settings: Settings,
    /// By URI, exactly as the client wrote it.
    pub(crate) documents: HashMap<String, OpenDocument>,
    /// The texts of the documents that are over the limit.
    pub(crate) oversized: HashMap<String, Rope>,
    pub(crate) games: Games,
    pub(crate) rooms: Rooms,
    pub(crate) press: Press,
    pub(crate) jobs: Jobs,
    pub(crate) storage: StorageState,
    pub(crate) outbox: Outbox,
    /// Calls that cannot be handled yet, oldest first. They are tried again after every input.
    pub(crate) waiting: Vec<Call>,
}

impl Session {
    /// All that is random in the session comes from `seed`, rooms' secrets too. So it must be
    /// impossible to guess, and the same inputs at the same times give the same session.
    pub fn new(seed: [u8; 32], press: Press) -> Session {
        // Other players see some of these numbers, so the secrets' other half takes no part.
        let mut random = Pcg64Mcg::from_seed(std::array::from_fn(|index| seed[index]));
        Session {
            now: Now::default(),
            games: Games::new(random.random()),
            random,
            lifecycle: Lifecycle::Starting,
            client: Client::default(),
            settings: Settings::default(),
            initial_settings: Settings::default(),
            documents: HashMap::new(),
            oversized: HashMap::new(),
            rooms: Rooms::new(seed),
            press,
            jobs: Jobs::default(),
            storage: StorageState::default(),
            outbox: Outbox::default(),
            waiting: Vec::new(),
        }
    }

    /// A panic costs the one input: its message goes to standard error, and the session goes on.
    pub fn handle(&mut self, input: Input, now: Now) -> Vec<Output> {
        self.games.skip_sleep(self.now.time, now.time);
        self.now = now;
        let is_tick = matches!(input, Input::Tick);
        self.guarded(|session| session.take(input));
        self.guarded(Session::catch_up_games);
        self.guarded(Session::tend_rooms);
        for call in std::mem::take(&mut self.waiting) {
            self.try_call(call);
            self.guarded(Session::tend_rooms);
        }
        self.run_clocks();
        // These wait for a tick, so that a burst of edits costs them once.
        if is_tick {
            self.guarded(Session::publish_diagnostics);
            self.guarded(Session::save_due_games);
        }
        self.outbox.take()
    }

    /// When the next tick is due, which may be now. `None` while nothing is under way.
    pub fn wake_at(&self) -> Option<Time> {
        let now = self.now.time;
        let documents = self.documents.values().filter_map(|open| open.wake_at(now));
        let others = [
            self.jobs.wake_at(),
            self.games.wake_at(now),
            self.rooms.wake_at(now),
            self.next_save(),
        ];
        documents.chain(others.into_iter().flatten()).min()
    }

    /// Returns whether `work` ended without a panic.
    pub(crate) fn guarded(&mut self, work: impl FnOnce(&mut Session)) -> bool {
        catch_unwind(AssertUnwindSafe(|| work(self))).is_ok()
    }

    fn take(&mut self, input: Input) {
        match input {
            Input::Message(Message::Call { id, method, params }) => {
                self.call(Call { id, method, params })
            }
            Input::Message(Message::Reply { id, result }) => {
                if let Some(then) = self.outbox.answered(&id) {
                    then(self, result.ok());
                }
            }
            Input::TooLarge(uri) => self.refuse_unread(uri.as_deref()),
            Input::Done(done) if self.jobs.has(done.ticket) => self.finish_job(done),
            Input::Done(done) => self.finish_storage_task(done),
            Input::Socket(socket, event) => self.take_socket_event(socket, event),
            Input::RelayStarted(started) => self.take_own_relay(started),
            Input::Tick => {
                self.watch_jobs();
                self.games.tick(self.now.time);
            }
            Input::Stop => {
                self.abandon_jobs(|_| true, "The server is ending");
                self.stop();
            }
        }
    }
}
