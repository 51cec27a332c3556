//! The session's sockets to relays, and the relay that it may ask for.

use std::collections::HashMap;
use std::net::Ipv4Addr;

use futures::{SinkExt, StreamExt};
use sudoku_protocol::relay::MAX_MESSAGE;
use sudoku_session::{Input, Network, SocketEvent};
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};

use super::inbox::{Arrival, Inbox};
use crate::relay;

/// Longer than the session waits, so that its words are the ones shown.
const PATIENCE: std::time::Duration = std::time::Duration::from_secs(15);
/// The relay quotes a player's message, which can double its length.
const MAX_NOTICE: usize = 3 * MAX_MESSAGE;

pub(super) struct Sockets {
    /// What each has yet to send. Dropping a sender closes its socket.
    outboxes: HashMap<u64, mpsc::UnboundedSender<String>>,
    inbox: Inbox,
}

impl Sockets {
    pub(super) fn new(inbox: Inbox) -> Sockets {
        Sockets { outboxes: HashMap::new(), inbox }
    }

    pub(super) fn carry_out(&mut self, order: Network) {
        let inbox = self.inbox.clone();
        match order {
            Network::Connect { socket, address } => {
                let (outbox, texts) = mpsc::unbounded_channel();
                self.outboxes.insert(socket, outbox);
                tokio::spawn(async move {
                    let report = |event| inbox.send(Arrival::Input(Input::Socket(socket, event)));
                    let why =
                        converse(&address, texts, &report).await.err().map(|it| it.to_string());
                    report(SocketEvent::Closed(
                        why.unwrap_or("it closed the connection".to_owned()),
                    ));
                });
            }
            Network::Send { socket, text } => {
                _ = self.outboxes.get(&socket).map(|it| it.send(text))
            }
            Network::Close { socket } => _ = self.outboxes.remove(&socket),
            Network::StartRelay => _ = tokio::spawn(run_relay(inbox)),
        }
    }
}

async fn converse(
    address: &str,
    mut texts: mpsc::UnboundedReceiver<String>,
    report: impl Fn(SocketEvent),
) -> Result<(), Error> {
    let config = WebSocketConfig::default()
        .max_message_size(Some(MAX_NOTICE))
        .max_frame_size(Some(MAX_NOTICE));
    let opening = tokio_tungstenite::connect_async_with_config(address, Some(config), true);
    let (mut socket, _) = timeout(PATIENCE, opening).await.map_err(std::io::Error::from)??;
    report(SocketEvent::Opened);
    loop {
        tokio::select! {
            text = texts.recv() => match text {
                Some(text) => socket.send(text.into()).await?,
                None => return socket.close(None).await,
            },
            message = socket.next() => match message.transpose()? {
                Some(Message::Text(text)) => report(SocketEvent::Received(text.to_string())),
                Some(_) => {}
                None => return Ok(()),
            },
        }
    }
}

async fn run_relay(inbox: Inbox) {
    let bound =
        TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.and_then(|it| Ok((it.local_addr()?, it)));
    let address = bound.as_ref().map(|(address, _)| format!("http://{address}"));
    inbox.send(Arrival::Input(Input::RelayStarted(address.map_err(ToString::to_string))));
    if let Ok((_, listener)) = bound {
        relay::serve(listener, relay::Limits::default(), None).await;
    }
}
