//! Asking the host's storage, such that no fault of its stops a game.

use std::collections::HashMap;
use std::time::Duration;

use sudoku_game::{History, HistoryError, Time};
use sudoku_ide::Refusal;

use crate::host::{AnyResult, Done, Output, Storage, StorageTask};
use crate::session::Session;

/// Nothing that a player is waiting for waits longer than this for storage.
pub(crate) const STORAGE_PATIENCE: Duration = Duration::from_secs(2);
/// Other servers hold the write lock for moments. One that is held for this long gets a warning.
const LONG_LOCK: Duration = Duration::from_millis(2500);
const RETRY_AFTER_LOCK: Duration = Duration::from_millis(500);
const RETRY_AFTER_FAULT: Duration = Duration::from_secs(5);

type OnResult = Box<dyn FnOnce(&mut Session, Option<AnyResult>)>;

#[derive(Default)]
pub(crate) struct StorageState {
    /// By ticket.
    tasks: HashMap<u64, OnResult>,
    /// Since the last write that succeeded.
    pub(crate) trouble: Option<Trouble>,
    has_warned: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Trouble {
    since: Time,
    pub(crate) retry_at: Time,
    /// It will pass by itself, so it is worth waking up for.
    pub(crate) is_lock: bool,
}

impl StorageState {
    pub(crate) fn is_idle(&self) -> bool {
        self.tasks.is_empty()
    }
}

impl Session {
    /// Tasks run in the order in which they are asked for. `then` gets `None` after a panic.
    pub(crate) fn with_storage<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut dyn Storage) -> T + Send + 'static,
        then: impl FnOnce(&mut Session, Option<T>) + 'static,
    ) {
        let ticket = self.outbox.new_number();
        let typed = |result: AnyResult| *result.downcast().expect("a ticket is for one task");
        let then: OnResult = Box::new(move |session, result| then(session, result.map(typed)));
        self.storage.tasks.insert(ticket, then);
        let work = Box::new(|storage: &mut dyn Storage| Box::new(work(storage)) as AnyResult);
        self.outbox.push(Output::Storage(StorageTask { ticket, work }));
    }

    /// For something that the user has asked of the history. If it fails, `then` gets `None`,
    /// and the user has been told why.
    pub(crate) fn with_history<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut dyn History) -> Result<T, HistoryError> + Send + 'static,
        then: impl FnOnce(&mut Session, Option<T>) + 'static,
    ) {
        self.with_storage(
            |storage| work(storage.history()),
            |session, result| {
                let result =
                    result.and_then(|it| it.map_err(|error| session.warn_once(&error)).ok());
                then(session, result);
            },
        );
    }

    /// For a request whose answer can say why the history failed.
    pub(crate) fn ask_history<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut dyn History) -> Result<T, HistoryError> + Send + 'static,
        then: impl FnOnce(&mut Session, Result<T, Refusal>) + 'static,
    ) {
        self.with_storage(
            |storage| work(storage.history()).map_err(|error| format!("The server {error}").into()),
            |session, result| {
                let fault = || Err("The history failed through a fault in the server".into());
                then(session, result.unwrap_or_else(fault));
            },
        );
    }

    pub(crate) fn finish_storage_task(&mut self, Done { ticket, result }: Done) {
        if let Some(then) = self.storage.tasks.remove(&ticket) {
            then(self, result);
        }
    }

    pub(crate) fn note_written(&mut self) {
        (self.storage.trouble, self.storage.has_warned) = (None, false);
    }

    /// For a failure of something that the session will try again by itself.
    pub(crate) fn note_failure(&mut self, error: &HistoryError) {
        let now = self.now.time;
        let since = self.storage.trouble.map_or(now, |trouble| trouble.since);
        let pause = if error.is_locked { RETRY_AFTER_LOCK } else { RETRY_AFTER_FAULT };
        self.storage.trouble =
            Some(Trouble { since, retry_at: now + pause, is_lock: error.is_locked });
        if !error.is_locked || now - since >= LONG_LOCK {
            self.warn_once(error);
        }
    }

    fn warn_once(&mut self, error: &HistoryError) {
        if !std::mem::replace(&mut self.storage.has_warned, true) {
            self.outbox.warn(format!(
                "The server {error}. It is left as it is. You can play on, and your games are recorded once it can be written"
            ));
        }
    }
}
