//! JSON-RPC with the client, through tower-lsp.
//!
//! Its `Server` is used without its `LspService`: the session keeps the LSP's rules itself, so
//! that every host has them, and no handler ever awaits anything.

use std::collections::HashMap;
use std::convert::Infallible;
use std::pin::Pin;

use futures::channel::mpsc;
use futures::future::{self, BoxFuture};
use futures::{FutureExt, Sink};
use serde_json::{Value, json};
use sudoku_session::{Input, Message, RpcError};
use tokio::sync::oneshot;
use tower_lsp::jsonrpc::{Error, Id, Request, Response};
use tower_lsp::{Loopback, Server};

use super::framing::{self, HANDED_OVER, INPUT_ENDED, TOO_LARGE, UNREADABLE};
use super::inbox::{Arrival, Inbox};
use super::output::Stdout;

/// Slow requests must never use up the places, or edits would wait behind them.
const CONCURRENT_MESSAGES: usize = 1024;

/// The host's end of the connection.
pub(super) struct Client {
    calls: mpsc::UnboundedSender<Request>,
    /// The requests that tower-lsp is waiting to answer, by id.
    unanswered: HashMap<Value, oneshot::Sender<Response>>,
    pub(super) stdout: Stdout,
}

/// tower-lsp's end: our calls to the client, and the client's answers.
struct Socket {
    calls: mpsc::UnboundedReceiver<Request>,
    inbox: Inbox,
}

pub(super) fn start(inbox: Inbox, stdout: Stdout) -> Client {
    let (calls, outgoing) = mpsc::unbounded();
    let socket = Socket { calls: outgoing, inbox: inbox.clone() };
    let (hand_over, large_calls) = std::sync::mpsc::channel();
    let service = tower::service_fn(move |request: Request| {
        let large = (request.method() == HANDED_OVER).then(|| large_calls.try_recv().ok());
        receive(&inbox, large.flatten().unwrap_or(request)).map(Ok::<_, Infallible>)
    });
    let server = Server::new(framing::read_stdin(hand_over), stdout.clone(), socket);
    tokio::spawn(server.concurrency_level(CONCURRENT_MESSAGES).serve(service));
    Client { calls, unanswered: HashMap::new(), stdout }
}

fn receive(inbox: &Inbox, request: Request) -> BoxFuture<'static, Option<Response>> {
    let params = request.params().unwrap_or(&Value::Null);
    match request.method() {
        UNREADABLE => return future::ready(serde_json::from_value(params.clone()).ok()).boxed(),
        INPUT_ENDED => inbox.send(Arrival::End(0)),
        TOO_LARGE => {
            inbox.send(Arrival::Input(Input::TooLarge(params["uri"].as_str().map(str::to_owned))))
        }
        _ if request.id().is_none() => inbox.send(Arrival::Call(request, None)),
        _ => {
            let (answer, answered) = oneshot::channel();
            inbox.send(Arrival::Call(request, Some(answer)));
            return answered.map(Result::ok).boxed();
        }
    }
    future::ready(None).boxed()
}

impl Client {
    /// The call as the session takes it.
    pub(super) fn accept(
        &mut self,
        request: Request,
        answer: Option<oneshot::Sender<Response>>,
    ) -> Message {
        let (method, id, params) = request.into_parts();
        let id = id.map(|id| json!(id));
        self.unanswered.extend(id.clone().zip(answer));
        Message::Call { id, method: method.into_owned(), params: params.unwrap_or_default() }
    }

    pub(super) fn has_unanswered(&self) -> bool {
        !self.unanswered.is_empty()
    }

    pub(super) fn send(&mut self, message: Message) {
        let to_id = |id| serde_json::from_value(id).unwrap_or(Id::Null);
        match message {
            Message::Call { id, method, params } => {
                let params = Some(params).filter(|params| !params.is_null());
                let call =
                    params.into_iter().fold(Request::build(method), |call, it| call.params(it));
                let call = id.into_iter().fold(call, |call, id| call.id(to_id(id)));
                _ = self.calls.unbounded_send(call.finish());
            }
            Message::Reply { id, result } => {
                let error = |RpcError { code, message }| Error {
                    code: code.into(),
                    message: message.into(),
                    data: None,
                };
                if let Some(answer) = self.unanswered.remove(&id) {
                    _ = answer.send(Response::from_parts(to_id(id), result.map_err(error)));
                }
            }
        }
    }

    /// tower-lsp could send it only as a tree of values, many times its size.
    pub(super) fn send_large(&mut self, id: &Value, json: String) {
        self.unanswered.remove(id);
        let head = format!(r#"{{"jsonrpc":"2.0","id":{id},"result":"#);
        self.stdout.write_message([head, json, "}".to_owned()]);
    }
}

impl Loopback for Socket {
    type RequestStream = mpsc::UnboundedReceiver<Request>;
    type ResponseSink = Pin<Box<dyn Sink<Response, Error = Infallible> + Send>>;

    fn split(self) -> (Self::RequestStream, Self::ResponseSink) {
        let answers = futures::sink::unfold(self.inbox, |inbox, response: Response| {
            let (id, result) = response.into_parts();
            let error = |it: Error| RpcError { code: it.code.code(), message: it.message.into() };
            let reply = Message::Reply { id: json!(id), result: result.map_err(error) };
            inbox.send(Arrival::Input(Input::Message(reply)));
            future::ready(Ok(inbox))
        });
        (self.calls, Box::pin(answers))
    }
}
