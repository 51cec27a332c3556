//! What the server says unasked. One task sends it, in order, so that no handler waits on the client.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tower_lsp::lsp_types::notification::Notification;
use tower_lsp::lsp_types::{MessageActionItem, MessageType, Position, Url};

use super::backend::Backend;
use super::features;
use super::session::Open;

#[derive(Clone)]
pub(super) struct Outbox(UnboundedSender<Letter>);

pub(super) enum Letter {
    Diagnostics(Url),
    NoDiagnostics(Url),
    StateChanged(Url),
    Message(MessageType, String),
    Finished(Finished),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Finished {
    pub(super) uri: Url,
    pub(super) position: Position,
    pub(super) solved: bool,
    pub(super) message: String,
    pub(super) ask_name: bool,
}

impl Notification for Finished {
    type Params = Finished;
    const METHOD: &'static str = "sudoku/finished";
}

enum StateChanged {}

impl Notification for StateChanged {
    type Params = Value;
    const METHOD: &'static str = "sudoku/stateChanged";
}

impl Outbox {
    pub(super) fn new() -> (Outbox, UnboundedReceiver<Letter>) {
        let (sender, receiver) = unbounded_channel();
        (Outbox(sender), receiver)
    }

    /// Diagnostics are worked out when they are sent, so a burst of edits queues them once.
    pub(super) fn refresh(&self, uri: &Url, open: &mut Open) {
        if !std::mem::replace(&mut open.is_queued, true) {
            self.post(Letter::Diagnostics(uri.clone()));
        }
    }

    pub(super) fn forget(&self, uri: &Url) {
        self.post(Letter::NoDiagnostics(uri.clone()));
    }

    pub(super) fn state_changed(&self, uri: &Url) {
        self.post(Letter::StateChanged(uri.clone()));
    }

    pub(super) fn inform(&self, message: String) {
        self.post(Letter::Message(MessageType::INFO, message));
    }

    pub(super) fn warn(&self, message: String) {
        self.post(Letter::Message(MessageType::WARNING, message));
    }

    pub(super) fn finished(&self, finished: Finished) {
        self.post(Letter::Finished(finished));
    }

    /// The receiver lives as long as the server does.
    fn post(&self, letter: Letter) {
        _ = self.0.send(letter);
    }
}

impl Backend {
    pub(super) async fn deliver(self, mut letters: UnboundedReceiver<Letter>) {
        while let Some(letter) = letters.recv().await {
            let send = std::panic::AssertUnwindSafe(self.send(letter));
            // A panic costs one letter; its message has gone to standard error.
            _ = futures::FutureExt::catch_unwind(send).await;
        }
    }

    async fn send(&self, letter: Letter) {
        let state_changed =
            |uri: Url| self.client.send_notification::<StateChanged>(json!({ "uri": uri }));
        match letter {
            Letter::Diagnostics(uri) => {
                let latest = {
                    let mut session = self.session();
                    session.documents.entry(uri.clone()).and_modify(|open| open.is_queued = false);
                    session.document(&uri).map(|(open, positions)| {
                        (features::diagnostics(&uri, &open.document, &positions), open.version())
                    })
                };
                if let Some((diagnostics, version)) = latest {
                    self.client.publish_diagnostics(uri.clone(), diagnostics, Some(version)).await;
                    state_changed(uri).await;
                }
            }
            Letter::NoDiagnostics(uri) => {
                self.client.publish_diagnostics(uri, Vec::new(), None).await
            }
            Letter::StateChanged(uri) => state_changed(uri).await,
            Letter::Message(kind, message) => self.client.show_message(kind, message).await,
            Letter::Finished(finished) if self.session().client.is_plugin => {
                self.client.send_notification::<Finished>(finished).await;
            }
            Letter::Finished(finished) => drop(tokio::spawn(self.clone().offer_next(finished))),
        }
    }

    async fn offer_next(self, Finished { uri, position, solved, message, .. }: Finished) {
        let offers = [("New game", "new"), ("Check", "check")];
        let offers = &offers[..if solved { 1 } else { 2 }];
        let item = |(title, _): &(&str, _)| MessageActionItem {
            title: (*title).to_owned(),
            properties: Default::default(),
        };
        let kind = if solved { MessageType::INFO } else { MessageType::WARNING };
        let choice = self
            .client
            .show_message_request(kind, message, Some(offers.iter().map(item).collect()))
            .await;
        if let Some((_, name)) = choice
            .ok()
            .flatten()
            .and_then(|choice| offers.iter().find(|(title, _)| *title == choice.title))
        {
            let level = self
                .session()
                .snapshot(&uri, position)
                .and_then(|snapshot| snapshot.view.difficulty());
            let argument = json!({ "uri": uri, "position": position, "difficulty": level.map(|level| level.id()) });
            _ = self.run_command(name, argument).await;
        }
    }
}
