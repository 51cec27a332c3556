//! Which handler a message goes to, and the LSP's rules for starting, cancelling and ending.

use std::sync::LazyLock;

use lsp_types::ClientCapabilities;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sudoku_protocol::method;

use crate::client::Client;
use crate::features::InDocument;
use crate::host::{Output, RpcError};
use crate::requests;
use crate::session::Session;

/// A request, or with no `id` a notification.
pub(crate) struct Call {
    pub(crate) id: Option<Value>,
    pub(crate) method: String,
    pub(crate) params: Value,
}

/// Whom to answer: a request's id, or nobody.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Caller(pub(crate) Option<Value>);

pub(crate) type Handled<T> = Result<T, NoResult>;

/// Why a handler has no result.
pub(crate) enum NoResult {
    /// It has changed nothing, and must be called again when something else has happened.
    NotYet,
    /// It has sent the answer itself, or has started the job or storage task that will.
    AnsweredApart,
    Failed(RpcError),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lifecycle {
    Starting,
    Serving,
    ShutDown,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct InitializeParams {
    capabilities: ClientCapabilities,
    #[serde(default)]
    initialization_options: Value,
}

impl NoResult {
    pub(crate) fn invalid_params(message: impl ToString) -> NoResult {
        NoResult::Failed(RpcError::new(RpcError::INVALID_PARAMS, message))
    }
}

impl Session {
    pub(crate) fn call(&mut self, call: Call) {
        let refusal = match (call.method.as_str(), self.lifecycle) {
            ("exit", _) | ("initialize", Lifecycle::Starting) => None,
            (_, Lifecycle::Starting) => Some((RpcError::NOT_INITIALIZED, "Server not initialized")),
            ("initialize", _) | (_, Lifecycle::ShutDown) => {
                Some((RpcError::INVALID_REQUEST, "Invalid request"))
            }
            (_, Lifecycle::Serving) => None,
        };
        match refusal {
            Some((code, why)) => {
                self.outbox.reply_with(&Caller(call.id), Err(RpcError::new(code, why)))
            }
            None => self.try_call(call),
        }
    }

    pub(crate) fn try_call(&mut self, call: Call) {
        let caller = Caller(call.id.clone());
        let mut result = Err(NoResult::Failed(RpcError::new(RpcError::INTERNAL, "Internal error")));
        self.guarded(|session| result = session.route(&call, &caller));
        match result {
            Ok(result) => self.outbox.reply_with(&caller, Ok(result)),
            Err(NoResult::Failed(error)) => self.outbox.reply_with(&caller, Err(error)),
            Err(NoResult::NotYet) => self.waiting.push(call),
            Err(NoResult::AnsweredApart) => {}
        }
    }

    /// The clocks stop, and what is unsaved is saved.
    pub(crate) fn stop(&mut self) {
        self.lifecycle = Lifecycle::ShutDown;
        self.leave_rooms(None, "The server is ending");
        self.run_clocks();
        self.save_all_games();
    }

    /// The history may know a plain grid's givens, and nothing is done with it until that is settled.
    fn must_wait(&self, Call { params, .. }: &Call) -> bool {
        let named = [&params["textDocument"], params, &params["arguments"][0]];
        let open = named.iter().find_map(|named| self.documents.get(named["uri"].as_str()?));
        open.is_some_and(|open| open.awaits_givens(self.now.time))
    }

    fn route(&mut self, call: &Call, caller: &Caller) -> Handled<Value> {
        if self.must_wait(call) {
            return Err(NoResult::NotYet);
        }
        self.client.uses_our_methods |= call.method.starts_with("sudoku/");
        let raw = &call.params;
        match call.method.as_str() {
            "initialize" => self.initialize(params_of(raw)?),
            "shutdown" => self.shut_down(caller),
            "exit" => answer(self.exit()),
            "workspace/executeCommand" => answer(self.run_command(caller, params_of(raw)?)),

            "textDocument/completion" => done(self.completions(params_of(raw)?)),
            "textDocument/hover" => done(self.hover(params_of(raw)?)),
            "textDocument/documentHighlight" => done(self.highlights(params_of(raw)?)),
            "textDocument/codeAction" => done(self.code_actions(params_of(raw)?)),
            "textDocument/codeLens" => done(self.lenses(params_of(raw)?)),
            "textDocument/semanticTokens/full" | "textDocument/semanticTokens/range" => {
                done(self.tokens(params_of(raw)?))
            }
            "textDocument/formatting" => answer(self.format(caller, params_of(raw)?)),
            "textDocument/documentSymbol" => answer(self.symbols(caller, params_of(raw)?)),
            "textDocument/foldingRange" => answer(self.folds(caller, params_of(raw)?)),

            method::MOVE => answer(self.request_move(caller, params_of(raw)?)),
            method::STATE => answer(self.state(params_of(raw)?)),
            method::STEPS => answer(self.steps(caller, params_of(raw)?)),
            method::TRACE => answer(self.trace(caller, params_of(raw)?)),
            method::EXPORT => answer(self.export(caller, params_of(raw)?)),
            method::CATALOG => done(requests::catalog()),
            method::CREATE_FILE => answer(self.create_file(caller)),
            method::STATS => answer(self.stats(caller, params_of(raw)?)),
            method::SET_PLAYER => answer(self.set_player(caller, params_of(raw)?)),
            method::DISCARD => answer(self.discard(caller, params_of(raw)?)),
            method::REVIEW => answer(self.review(caller, params_of(raw)?)),
            method::PROFILE => answer(self.profile(caller)),
            method::COURSE => answer(self.course(caller)),
            method::LESSON => answer(self.lesson(caller, params_of(raw)?)),
            method::DRILL => answer(self.drill(caller, params_of(raw)?)),
            method::ANSWER_DRILL => answer(self.answer_drill(caller, params_of(raw)?)),
            method::EXPORT_HISTORY => answer(self.export_history(caller)),
            method::IMPORT_HISTORY => answer(self.import_history(caller, params_of(raw)?)),
            method::HOST => answer(self.request_host(caller, params_of(raw)?)),
            _ if call.id.is_none() => answer(self.take_notification(call)),
            _ => {
                Err(NoResult::Failed(RpcError::new(RpcError::METHOD_NOT_FOUND, "Method not found")))
            }
        }
    }

    fn take_notification(&mut self, Call { method, params: raw, .. }: &Call) -> Handled<()> {
        match method.as_str() {
            "initialized" => self.fetch_settings(),
            "$/cancelRequest" => self.cancel_request(&raw["id"]),
            "window/workDoneProgress/cancel" => self.cancel_progress(&raw["token"]),
            "workspace/didChangeConfiguration" => self.change_settings(&raw["settings"]),
            "textDocument/didOpen" => self.open(params_of(raw)?),
            "textDocument/didChange" => self.change(params_of(raw)?),
            "textDocument/didClose" => self.close(params_of::<InDocument>(raw)?.uri()),
            method::VISIBLE => self.set_visible(params_of(raw)?),
            method::SELECT => self.select(params_of(raw)?),
            _ => {}
        }
        Ok(())
    }

    fn initialize(&mut self, params: InitializeParams) -> Handled<Value> {
        self.lifecycle = Lifecycle::Serving;
        self.client = Client::of(&params.capabilities);
        self.configure(&params.initialization_options);
        self.initial_settings = self.settings.clone();
        Ok(json!({
            "capabilities": self.client.our_capabilities(),
            "serverInfo": { "name": "sudoku-lsp", "version": env!("CARGO_PKG_VERSION") },
        }))
    }

    /// Answers once the games have been written, since an editor may kill its server next.
    fn shut_down(&mut self, caller: &Caller) -> Handled<Value> {
        if self.games.is_busy() {
            return Err(NoResult::NotYet);
        }
        self.stop();
        let caller = caller.clone();
        self.with_storage(|_| (), move |session, _| session.outbox.reply(&caller, ()));
        Err(NoResult::AnsweredApart)
    }

    fn exit(&mut self) -> Handled<()> {
        if self.waiting.iter().any(|call| call.method == "shutdown") {
            return Err(NoResult::NotYet);
        }
        self.outbox.push(Output::Exit(i32::from(self.lifecycle != Lifecycle::ShutDown)));
        Ok(())
    }

    fn cancel_request(&mut self, id: &Value) {
        let caller = Caller(Some(id.clone()));
        let was_waiting = self.waiting.extract_if(.., |call| call.id == caller.0).count() > 0;
        if was_waiting || self.drop_job_of(&caller) || self.drop_entry_of(&caller) {
            self.outbox.reply_with(&caller, Err(RpcError::new(RpcError::CANCELLED, "Canceled")));
        }
    }
}

/// Parameters that are left out, or null, are read as an empty object.
fn params_of<'a, T: Deserialize<'a>>(params: &'a Value) -> Handled<T> {
    static NOTHING: LazyLock<Value> = LazyLock::new(|| json!({}));
    T::deserialize(if params.is_null() { &NOTHING } else { params })
        .map_err(NoResult::invalid_params)
}

fn done(result: impl Serialize) -> Handled<Value> {
    Ok(json!(result))
}

fn answer(result: Handled<impl Serialize>) -> Handled<Value> {
    result.and_then(done)
}
