//! A session's inputs and outputs as JSON. Storage is in memory, so its tasks run at once. Jobs wait
//! for [`Host::work`], which JavaScript calls in a copy of the whole module.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sudoku_game::{History, Time};
use sudoku_session::{
    Done, Input, Job, Message, Network, Now, Output, RpcError, Session, SocketEvent, Storage,
};
use sudoku_syntax::Press;

use crate::MemoryHistory;

pub(crate) struct Host {
    press: Press,
    session: Option<Session>,
    store: Store,
    /// The newest runs first, since the player is most likely to be waiting for it.
    jobs: Vec<Job>,
    /// The result of the job that has been run, until [`Happening::Worked`].
    done: Option<Done>,
}

#[derive(Default)]
struct Store {
    history: MemoryHistory,
    /// The URI of the folder for games that are started without a file.
    games: String,
    now: Now,
}

#[derive(Deserialize)]
struct Step {
    /// In milliseconds since 1970.
    time: f64,
    date: String,
    input: Happening,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Happening {
    Start {
        seed: [u8; 32],
        games: String,
    },
    /// The history's rows as they were stored, or as another window has changed them.
    Rows(Vec<(String, Option<String>)>),
    Message(Rpc),
    Socket(u64, SocketEvent),
    Tick,
    /// [`Host::work`] has been called, or else it failed.
    Worked,
    Stop,
}

#[derive(Deserialize)]
struct Rpc {
    id: Option<Value>,
    method: Option<String>,
    #[serde(default)]
    params: Value,
    #[serde(default)]
    result: Value,
    error: Option<RpcError>,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Outputs {
    /// JSON-RPC, each as text.
    messages: Vec<String>,
    network: Vec<Network>,
    /// The history's rows to store, or with no value to remove.
    rows: Vec<(String, Option<String>)>,
    warnings: Vec<String>,
    /// The number of the job that should be running.
    job: Option<u64>,
    wake_at: Option<f64>,
}

impl Host {
    pub(crate) fn new(press: Press) -> Host {
        Host { press, session: None, store: Store::default(), jobs: Vec::new(), done: None }
    }

    pub(crate) fn handle(&mut self, step: &[u8]) -> String {
        let mut outputs = Outputs::default();
        match serde_json::from_slice::<Step>(step) {
            Ok(Step { time, date, input }) => {
                self.store.now =
                    Now { time: Time((time * 1000.0) as i64).max(self.store.now.time), date };
                self.store.history.now = self.store.now.time;
                let input = self.take(input, &mut outputs);
                self.feed(input, &mut outputs);
            }
            Err(error) => {
                outputs.warnings.push(format!("A message to the server was unreadable: {error}"))
            }
        }
        self.jobs.retain(|job| !job.is_cancelled());
        outputs.job = self.jobs.last().map(Job::number);
        outputs.rows = self.store.history.take_changes();
        outputs.wake_at =
            self.session.as_ref().and_then(Session::wake_at).map(|time| time.0 as f64 / 1000.0);
        serde_json::to_string(&outputs).expect("every key is a string")
    }

    pub(crate) fn work(&mut self) {
        self.done = self.jobs.pop().map(Job::run);
    }

    fn take(&mut self, happening: Happening, outputs: &mut Outputs) -> Option<Input> {
        match happening {
            Happening::Start { seed, games } => {
                (self.session, self.store.games) = (Some(Session::new(seed, self.press)), games);
                None
            }
            Happening::Rows(rows) => {
                let unread = rows
                    .iter()
                    .filter(|(key, row)| self.store.history.load(key, row.as_deref()).is_err());
                let warning = |count| {
                    format!(
                        "{count} of the history's records cannot be read, and are left as they are"
                    )
                };
                outputs
                    .warnings
                    .extend(Some(unread.count()).filter(|&count| count > 0).map(warning));
                None
            }
            Happening::Message(Rpc { id, method: Some(method), params, .. }) => {
                Some(Input::Message(Message::Call { id, method, params }))
            }
            Happening::Message(Rpc { id, result, error, .. }) => {
                Some(Input::Message(Message::Reply {
                    id: id?,
                    result: error.map_or(Ok(result), Err),
                }))
            }
            Happening::Socket(socket, event) => Some(Input::Socket(socket, event)),
            Happening::Tick => Some(Input::Tick),
            Happening::Worked => {
                self.done.take().or_else(|| self.jobs.pop().map(Job::fail)).map(Input::Done)
            }
            Happening::Stop => Some(Input::Stop),
        }
    }

    /// Handles the input, and all that follows from it at once.
    fn feed(&mut self, input: Option<Input>, outputs: &mut Outputs) {
        let Some(session) = &mut self.session else { return };
        let mut inputs = VecDeque::from_iter(input);
        while let Some(input) = inputs.pop_front() {
            for output in session.handle(input, self.store.now.clone()) {
                match output {
                    Output::Send(message) => outputs.messages.push(rpc(message).to_string()),
                    Output::LargeReply { id, json } => outputs
                        .messages
                        .push(format!(r#"{{"jsonrpc":"2.0","id":{id},"result":{json}}}"#)),
                    Output::Job(job) => self.jobs.push(job),
                    Output::Storage(task) => {
                        inputs.push_back(Input::Done(task.run(&mut self.store)))
                    }
                    Output::Network(Network::StartRelay) => {
                        let why = "the server runs as WebAssembly here. Run `sudoku-lsp serve`, and give its address";
                        inputs.push_back(Input::RelayStarted(Err(why.to_owned())));
                    }
                    Output::Network(order) => outputs.network.push(order),
                    Output::Exit(_) => {}
                }
            }
        }
    }
}

fn rpc(message: Message) -> Value {
    match message {
        Message::Call { id: None, method, params } => {
            json!({ "jsonrpc": "2.0", "method": method, "params": params })
        }
        Message::Call { id, method, params } => {
            json!({ "jsonrpc": "2.0", "id": id, "method": method, "params": params })
        }
        Message::Reply { id, result: Ok(result) } => {
            json!({ "jsonrpc": "2.0", "id": id, "result": result })
        }
        Message::Reply { id, result: Err(error) } => {
            json!({ "jsonrpc": "2.0", "id": id, "error": error })
        }
    }
}

impl Storage for Store {
    fn history(&mut self) -> &mut dyn History {
        &mut self.history
    }

    /// The client makes the file when it opens it.
    fn create_game_file(&mut self) -> Result<String, String> {
        Ok(format!(
            "{}/{}-{}.sudoku",
            self.games,
            self.now.date,
            self.now.time.0 / 1000 % 86_400_000
        ))
    }

    fn is_game_file(&mut self, uri: &str) -> bool {
        uri.starts_with(&self.games)
    }
}
