//! The one queue through which everything reaches the host, in order.

use sudoku_session::Input;
use tokio::sync::{mpsc, oneshot};
use tower_lsp::jsonrpc::{Request, Response};

pub(super) enum Arrival {
    /// A message from the client, and where tower-lsp waits for its answer if it is a request.
    Call(Request, Option<oneshot::Sender<Response>>),
    Input(Input),
    /// The client has gone, or the process has been told to end. It holds the exit status.
    End(i32),
}

#[derive(Clone)]
pub(super) struct Inbox(mpsc::UnboundedSender<Arrival>);

pub(super) type Arrivals = mpsc::UnboundedReceiver<Arrival>;

pub(super) fn channel() -> (Inbox, Arrivals) {
    let (sender, receiver) = mpsc::unbounded_channel();
    (Inbox(sender), receiver)
}

impl Inbox {
    /// What arrives after the host has ended is of no use to anyone.
    pub(super) fn send(&self, arrival: Arrival) {
        _ = self.0.send(arrival);
    }
}
