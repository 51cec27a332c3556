//! The outputs of the input in hand, and the requests that the client has yet to answer.

use std::collections::HashMap;

use lsp_types::MessageType;
use serde::Serialize;
use serde_json::{Value, json};

use crate::dispatch::Caller;
use crate::host::{Message, Output, RpcError};
use crate::session::Session;

/// Takes the client's answer, which is `None` if it failed.
type OnAnswer = Box<dyn FnOnce(&mut Session, Option<Value>)>;

#[derive(Default)]
pub(crate) struct Outbox {
    outputs: Vec<Output>,
    asked: HashMap<u64, OnAnswer>,
    last_number: u64,
}

impl Outbox {
    pub(crate) fn take(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.outputs)
    }

    pub(crate) fn push(&mut self, output: Output) {
        self.outputs.push(output);
    }

    /// A number that this session has not given to a request, a job or a storage task before.
    pub(crate) fn new_number(&mut self) -> u64 {
        self.last_number += 1;
        self.last_number
    }

    pub(crate) fn reply(&mut self, caller: &Caller, result: impl Serialize) {
        self.reply_with(caller, Ok(json!(result)));
    }

    pub(crate) fn reply_with(&mut self, caller: &Caller, result: Result<Value, RpcError>) {
        if let Some(id) = caller.0.clone() {
            self.push(Output::Send(Message::Reply { id, result }));
        }
    }

    /// For a result that grows with the document.
    pub(crate) fn reply_large(&mut self, caller: &Caller, result: impl Serialize) {
        match (caller.0.clone(), serde_json::to_string(&result)) {
            (Some(id), Ok(json)) => self.push(Output::LargeReply { id, json }),
            (_, Err(error)) => {
                self.reply_with(caller, Err(RpcError::new(RpcError::INTERNAL, error)))
            }
            (None, _) => {}
        }
    }

    pub(crate) fn notify(&mut self, method: &str, params: impl Serialize) {
        let (method, params) = (method.to_owned(), json!(params));
        self.push(Output::Send(Message::Call { id: None, method, params }));
    }

    pub(crate) fn ask(
        &mut self,
        method: &str,
        params: Value,
        then: impl FnOnce(&mut Session, Option<Value>) + 'static,
    ) {
        let id = self.new_number();
        self.asked.insert(id, Box::new(then));
        self.push(Output::Send(Message::Call {
            id: Some(id.into()),
            method: method.into(),
            params,
        }));
    }

    pub(crate) fn answered(&mut self, id: &Value) -> Option<OnAnswer> {
        self.asked.remove(&id.as_u64()?)
    }

    pub(crate) fn inform(&mut self, message: String) {
        self.notify("window/showMessage", json!({ "type": MessageType::INFO, "message": message }));
    }

    pub(crate) fn warn(&mut self, message: String) {
        self.notify(
            "window/showMessage",
            json!({ "type": MessageType::WARNING, "message": message }),
        );
    }
}
