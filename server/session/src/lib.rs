//! The whole language server, as a state machine that does no input or output.
//!
//! A host gives a [`Session`] each [`Input`] with the time, and carries out the [`Output`]s: it
//! sends messages, runs [`Job`]s off the handler's thread, and runs [`StorageTask`]s in order.
//! It also keeps the rooms' sockets, and sends a tick at [`Session::wake_at`]. Nothing here has a
//! thread, a file, a socket or a clock.

mod client;
mod dispatch;
mod documents;
mod expected;
mod features;
mod games;
mod host;
mod jobs;
mod outbox;
mod oversized;
mod positions;
mod requests;
mod rooms;
mod searches;
mod session;
mod settings;
mod storage;

pub use host::{
    Done, Input, Job, Message, Network, Now, Output, RpcError, SocketEvent, Storage, StorageTask,
};
pub use oversized::MAX_MESSAGE;
pub use requests::learning;
pub use requests::{stats_answer, step_parts};
pub use session::Session;
