//! What passes between a session and its host.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use sudoku_engine::Cancel;
use sudoku_game::{History, Time};

#[derive(Clone, Debug, Default)]
pub struct Now {
    /// Never earlier than the time before.
    pub time: Time,
    /// The local date, as `2026-01-31`.
    pub date: String,
}

pub enum Input {
    Message(Message),
    /// A message was over [`crate::MAX_MESSAGE`], and was not read. It was about this document.
    TooLarge(Option<String>),
    Done(Done),
    Socket(u64, SocketEvent),
    /// The answer to [`Network::StartRelay`]: its `http://` address, or why there is none.
    RelayStarted(Result<String, String>),
    /// The time that [`crate::Session::wake_at`] gave has come, and no other input is waiting.
    Tick,
    /// The host is about to end. It should go on until [`crate::Session::is_saved`].
    Stop,
}

pub enum Output {
    Send(Message),
    /// A result that is already JSON, because as a [`Value`] it could take too much memory.
    LargeReply {
        id: Value,
        json: String,
    },
    Job(Job),
    Storage(StorageTask),
    Network(Network),
    /// The client has asked the process to end, which it should with this status.
    Exit(i32),
}

/// For live play, and never before the player has asked for that. A socket is a WebSocket of text.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Network {
    Connect {
        socket: u64,
        address: String,
    },
    Send {
        socket: u64,
        text: String,
    },
    /// After what has been sent.
    Close {
        socket: u64,
    },
    /// One that only this computer can reach.
    StartRelay,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum SocketEvent {
    Opened,
    Received(String),
    /// It has failed or ended, for this reason.
    Closed(String),
}

/// A JSON-RPC message, in either direction.
#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// Without an `id`, it is a notification.
    Call {
        id: Option<Value>,
        method: String,
        params: Value,
    },
    Reply {
        id: Value,
        result: Result<Value, RpcError>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RpcError {
    pub code: i64,
    pub message: String,
}

/// Work that may take long.
pub struct Job {
    pub(crate) ticket: u64,
    pub(crate) cancel: Cancel,
    pub(crate) work: Box<dyn FnOnce(&Cancel) -> AnyResult + Send>,
}

/// What a host keeps for its sessions.
pub trait Storage {
    fn history(&mut self) -> &mut dyn History;

    /// Makes an empty file for a game that was started without one, and returns its URI.
    fn create_game_file(&mut self) -> Result<String, String>;

    /// Whether this file is among those, which are saved without asking.
    fn is_game_file(&mut self, uri: &str) -> bool;
}

pub struct StorageTask {
    pub(crate) ticket: u64,
    pub(crate) work: StorageWork,
}

/// The result of a [`Job`] or a [`StorageTask`], to be given back to its session.
pub struct Done {
    pub(crate) ticket: u64,
    /// `None` if the work panicked.
    pub(crate) result: Option<AnyResult>,
}

pub(crate) type AnyResult = Box<dyn Any + Send>;
type StorageWork = Box<dyn FnOnce(&mut dyn Storage) -> AnyResult + Send>;

impl Job {
    /// Nobody wants its result any more, and running it would end at once.
    pub fn is_cancelled(&self) -> bool {
        self.cancel.check().is_err()
    }

    /// It tells this job from the session's others.
    pub fn number(&self) -> u64 {
        self.ticket
    }

    pub fn run(self) -> Done {
        Done::of(self.ticket, || (self.work)(&self.cancel))
    }

    /// For a host that has tried to run it, and could not.
    pub fn fail(self) -> Done {
        Done { ticket: self.ticket, result: None }
    }
}

impl StorageTask {
    pub fn run(self, storage: &mut dyn Storage) -> Done {
        Done::of(self.ticket, || (self.work)(storage))
    }
}

impl Done {
    fn of(ticket: u64, work: impl FnOnce() -> AnyResult) -> Done {
        Done { ticket, result: catch_unwind(AssertUnwindSafe(work)).ok() }
    }
}

impl RpcError {
    pub(crate) const INVALID_REQUEST: i64 = -32600;
    pub(crate) const METHOD_NOT_FOUND: i64 = -32601;
    pub(crate) const INVALID_PARAMS: i64 = -32602;
    pub(crate) const INTERNAL: i64 = -32603;
    pub(crate) const NOT_INITIALIZED: i64 = -32002;
    pub(crate) const CANCELLED: i64 = -32800;

    pub(crate) fn new(code: i64, message: impl ToString) -> RpcError {
        RpcError { code, message: message.to_string() }
    }
}
