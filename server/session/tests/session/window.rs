//! A stand-in for an editor and its host.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::path::PathBuf;
use std::rc::{Rc, Weak};
use std::time::Duration;

use serde_json::{Value, json};
use sudoku_engine::{Grid, solver};
use sudoku_game::{History, Time};
use sudoku_history::Database;
use sudoku_session::{Input, Job, Message, Network, Now, Output, Session, Storage, StorageTask};
use sudoku_syntax::Press;
use sudoku_wasm::MemoryHistory;
use tempfile::TempDir;

pub(crate) const URI: &str = "file:///game.sudoku";
pub(crate) const TODAY: &str = "2026-01-31";

/// One user's machine: a clock, a data folder, and the servers that are running.
pub(crate) struct Machine {
    pub(crate) folder: TempDir,
    /// It tells the seeds of one user's servers from another's.
    user: u8,
    time: Cell<Time>,
    servers: RefCell<Vec<Weak<RefCell<Server>>>>,
}

pub(crate) struct Server {
    session: Session,
    pub(crate) storage: Folder,
    /// While these are `Some`, work queues up in them instead of being done.
    pub(crate) held_tasks: Option<Vec<StorageTask>>,
    pub(crate) held_jobs: Option<Vec<Job>>,
    pub(crate) sent: Vec<Message>,
    pub(crate) network: Vec<Network>,
    last_id: u64,
}

/// One document in a server. Dropping the last of a server's windows kills the server.
pub(crate) struct Window {
    pub(crate) machine: Rc<Machine>,
    pub(crate) server: Rc<RefCell<Server>>,
    pub(crate) uri: String,
    pub(crate) text: String,
    /// The line of the cursor.
    pub(crate) line: usize,
    pub(crate) version: i32,
    undo_stack: Vec<String>,
}

pub(crate) struct Folder {
    database: Database,
    /// As in a browser. If it is there, it is the history.
    pub(crate) memory: Option<MemoryHistory>,
}

impl Storage for Folder {
    fn history(&mut self) -> &mut dyn History {
        match &mut self.memory {
            Some(memory) => memory,
            None => &mut self.database,
        }
    }

    fn create_game_file(&mut self) -> Result<String, String> {
        Err("there is no folder for games".to_owned())
    }

    fn is_game_file(&mut self, _: &str) -> bool {
        false
    }
}

impl Machine {
    pub(crate) fn new() -> Rc<Machine> {
        Machine::of_user(0)
    }

    /// No two users' clocks agree.
    pub(crate) fn of_user(user: u8) -> Rc<Machine> {
        let seconds = 1_769_860_800 + 1000 * u64::from(user);
        let time = Cell::new(Time::default() + Duration::from_secs(seconds));
        Rc::new(Machine {
            folder: tempfile::tempdir().unwrap(),
            user,
            time,
            servers: RefCell::default(),
        })
    }

    pub(crate) fn history_file(&self) -> PathBuf {
        self.folder.path().join("data/history.db")
    }

    /// Starts a server for a plugin, and opens `text` in it.
    pub(crate) fn open(self: &Rc<Machine>, text: &str) -> Window {
        self.start(json!({ "experimental": { "sudoku": true } })).open(URI, text)
    }

    /// A server with no document yet.
    pub(crate) fn start(self: &Rc<Machine>, capabilities: Value) -> Window {
        let mut seed = [self.user; 32];
        seed[1] = self.servers.borrow().len() as u8;
        let server = Rc::new(RefCell::new(Server {
            session: Session::new(seed, Press::BUILT_IN),
            storage: Folder { database: Database::at(&self.history_file()), memory: None },
            held_tasks: None,
            held_jobs: None,
            sent: Vec::new(),
            network: Vec::new(),
            last_id: 0,
        }));
        self.servers.borrow_mut().push(Rc::downgrade(&server));
        let (uri, text, undo_stack) = Default::default();
        let window =
            Window { machine: self.clone(), server, uri, text, line: 0, version: 1, undo_stack };
        window.request("initialize", json!({ "capabilities": capabilities }));
        window
    }

    /// Lets time pass, and wakes each server when it has asked to be woken.
    pub(crate) fn wait(&self, seconds: u64) {
        self.wait_for(Duration::from_secs(seconds));
    }

    pub(crate) fn wait_for(&self, length: Duration) {
        let end = self.time.get() + length;
        let servers: Vec<_> = self.servers.borrow().iter().filter_map(Weak::upgrade).collect();
        loop {
            let wakes = servers.iter().filter_map(|it| Some((it.borrow().session.wake_at()?, it)));
            let Some((time, server)) = wakes.min_by_key(|it| it.0).filter(|it| it.0 <= end) else {
                return self.time.set(end.max(self.time.get()));
            };
            self.time.set(time.max(self.time.get()));
            server.borrow_mut().feed(self, Input::Tick);
        }
    }

    /// Lets time pass with no server running.
    pub(crate) fn sleep(&self, seconds: u64) {
        self.time.set(self.time.get() + Duration::from_secs(seconds));
    }

    /// Sets the clock wrong. No server may be running.
    pub(crate) fn set_back(&self, seconds: i64) {
        self.time.set(Time(self.time.get().0 - seconds * 1_000_000));
    }

    /// What a server that starts now reports.
    pub(crate) fn stats(self: &Rc<Machine>) -> Value {
        self.start(json!({})).request("sudoku/stats", json!({}))
    }

    /// No two inputs come in the same instant.
    fn now(&self) -> Now {
        self.time.set(self.time.get() + Duration::from_micros(10));
        Now { time: self.time.get(), date: TODAY.to_owned() }
    }
}

impl Server {
    /// Handles the input and all that follows from it at once.
    fn feed(&mut self, machine: &Machine, input: Input) {
        let mut inputs = VecDeque::from([input]);
        while let Some(input) = inputs.pop_front() {
            for output in self.session.handle(input, machine.now()) {
                match (output, &mut self.held_tasks, &mut self.held_jobs) {
                    (Output::Send(message), ..) => self.sent.push(message),
                    (Output::LargeReply { id, json }, ..) => {
                        self.sent.push(Message::Reply { id, result: Ok(json.parse().unwrap()) })
                    }
                    (Output::Storage(task), Some(held), _) => held.push(task),
                    (Output::Job(job), _, Some(held)) => held.push(job),
                    (Output::Storage(task), ..) => {
                        inputs.push_back(Input::Done(task.run(&mut self.storage)))
                    }
                    (Output::Job(job), ..) => inputs.push_back(Input::Done(job.run())),
                    (Output::Network(order), ..) => self.network.push(order),
                    (Output::Exit(_), ..) => {}
                }
            }
            let is_due = self.session.wake_at().is_some_and(|time| time <= machine.time.get());
            if inputs.is_empty() && is_due {
                inputs.push_back(Input::Tick);
            }
        }
    }
}

impl Window {
    /// Opens a document in the same server.
    pub(crate) fn open(&self, uri: &str, text: &str) -> Window {
        let document = json!({ "uri": uri, "languageId": "sudoku", "version": 1, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
        let (machine, server) = (self.machine.clone(), self.server.clone());
        let (uri, text) = (uri.to_owned(), text.to_owned());
        Window { machine, server, uri, text, line: 0, version: 1, undo_stack: Vec::new() }
    }

    /// Shuts the server down, and returns the text as it would be saved.
    pub(crate) fn quit(self) -> String {
        self.request("shutdown", Value::Null);
        assert!(self.server.borrow().session.is_saved());
        self.text
    }

    pub(crate) fn feed(&self, input: Input) {
        self.server.borrow_mut().feed(&self.machine, input);
    }

    /// Runs the storage tasks that were held, and holds no more.
    pub(crate) fn release_storage(&self) {
        let held = self.server.borrow_mut().held_tasks.take();
        for task in held.unwrap_or_default() {
            let done = task.run(&mut self.server.borrow_mut().storage);
            self.feed(Input::Done(done));
        }
    }

    pub(crate) fn notify(&self, method: &str, params: Value) {
        self.feed(Input::Message(Message::Call { id: None, method: method.to_owned(), params }));
    }

    /// Sends a request, and returns its id.
    pub(crate) fn ask(&self, method: &str, params: Value) -> Value {
        self.server.borrow_mut().last_id += 1;
        let id = json!(self.server.borrow().last_id);
        self.feed(Input::Message(Message::Call {
            id: Some(id.clone()),
            method: method.into(),
            params,
        }));
        id
    }

    /// The result, or the error's code, if the request has been answered.
    pub(crate) fn answer(&self, asked: &Value) -> Option<Result<Value, i64>> {
        let sent = &mut self.server.borrow_mut().sent;
        let index =
            sent.iter().position(|it| matches!(it, Message::Reply { id, .. } if id == asked))?;
        let Message::Reply { result, .. } = sent.remove(index) else { unreachable!() };
        Some(result.map_err(|error| error.code))
    }

    #[track_caller]
    pub(crate) fn request(&self, method: &str, params: Value) -> Value {
        self.answer(&self.ask(method, params)).expect("it is answered").expect("it succeeds")
    }

    /// A `sudoku/*` request about the puzzle at the cursor.
    #[track_caller]
    pub(crate) fn call(&self, method: &str, mut params: Value) -> Value {
        params["uri"] = self.uri.clone().into();
        params["position"] = json!({ "line": self.line, "character": 0 });
        self.request(&format!("sudoku/{method}"), params)
    }

    /// Takes the parameters of every call of this method that the server has sent.
    pub(crate) fn received(&self, wanted: &str) -> Vec<Value> {
        let sent = &mut self.server.borrow_mut().sent;
        let calls = sent
            .extract_if(.., |it| matches!(it, Message::Call { method, .. } if method == wanted));
        calls
            .filter_map(
                |it| if let Message::Call { params, .. } = it { Some(params) } else { None },
            )
            .collect()
    }

    pub(crate) fn state(&self) -> Value {
        self.call("state", json!({}))
    }

    pub(crate) fn result(&self) -> Value {
        self.state()["result"].take()
    }

    pub(crate) fn seconds(&self) -> u64 {
        seconds(&self.state())
    }

    pub(crate) fn unfinished(&self) -> Vec<Value> {
        self.request("sudoku/stats", json!({}))["unfinished"].as_array().unwrap().clone()
    }

    pub(crate) fn set_visible(&self, visible: bool) {
        self.notify("sudoku/visible", json!({ "uri": self.uri, "visible": visible }));
    }

    /// Makes a move, and applies its edit.
    #[track_caller]
    pub(crate) fn play(&mut self, params: Value) -> Value {
        let answer = self.call("move", params);
        assert_eq!(answer["ok"], true, "{answer}");
        self.apply(self.edits_of(&answer));
        answer
    }

    #[track_caller]
    pub(crate) fn make(&mut self, name: &str) -> Value {
        self.play(json!({ "move": name }))
    }

    #[track_caller]
    pub(crate) fn reveal(&mut self, cell: &str) {
        self.play(json!({ "move": "reveal", "cell": cell }));
    }

    /// Types over a cell, as in an editor with no plugin.
    pub(crate) fn write(&mut self, cell: &str, text: &str) {
        self.apply(vec![self.typing(cell, text)]);
    }

    pub(crate) fn typing(&self, cell: &str, text: &str) -> Value {
        let state = self.state();
        let cell = state["cells"].as_array().unwrap().iter().find(|it| it["name"] == cell).unwrap();
        json!({ "range": cell["range"], "newText": text })
    }

    /// Each open cell's name, with its true digit.
    pub(crate) fn open_cells(&self) -> Vec<(String, String)> {
        let state = self.state();
        let cells = state["cells"].as_array().unwrap();
        let given = |cell: &Value| match cell["flags"][0] == "given" {
            true => cell["value"].to_string(),
            false => ".".to_owned(),
        };
        let givens: Grid = cells.iter().map(given).collect::<String>().parse().unwrap();
        let solution = solver::unique_solution(&givens).unwrap().to_string();
        let open = cells.iter().zip(solution.chars()).filter(|(cell, _)| cell["value"].is_null());
        open.map(|(cell, digit)| (cell["name"].as_str().unwrap().into(), digit.into())).collect()
    }

    /// Types the true digit into this many open cells.
    pub(crate) fn fill(&mut self, count: usize) {
        self.open_cells().iter().take(count).for_each(|(cell, digit)| self.write(cell, digit));
    }

    pub(crate) fn finish(&mut self) {
        self.fill(usize::MAX);
    }

    /// In the order in which they can be applied one by one.
    pub(crate) fn edits_of(&self, answer: &Value) -> Vec<Value> {
        (answer["edit"]["changes"][&self.uri].as_array())
            .or(answer["edit"]["documentChanges"][0]["edits"].as_array())
            .into_iter()
            .flatten()
            .rev()
            .cloned()
            .collect()
    }

    /// Applies edits to ASCII text, and reports them in one change.
    pub(crate) fn apply(&mut self, edits: Vec<Value>) {
        if edits.is_empty() {
            return;
        }
        self.undo_stack.push(self.text.clone());
        for edit in &edits {
            let [start, end] = ["start", "end"].map(|end| {
                let [line, column] = ["line", "character"]
                    .map(|key| edit["range"][end][key].as_u64().unwrap() as usize);
                self.text.split_inclusive('\n').take(line).map(str::len).sum::<usize>() + column
            });
            self.text.replace_range(start..end, edit["newText"].as_str().unwrap());
        }
        self.report(
            edits.iter().map(|it| json!({ "range": it["range"], "text": it["newText"] })).collect(),
        );
    }

    /// Returns whether there was anything to undo.
    pub(crate) fn undo(&mut self) -> bool {
        let Some(text) = self.undo_stack.pop() else { return false };
        self.text = text;
        self.report(json!([{ "text": self.text }]));
        true
    }

    /// As when the file has changed on disk, or after a redo.
    pub(crate) fn reload(&mut self, text: &str) {
        self.undo_stack.push(std::mem::replace(&mut self.text, text.to_owned()));
        self.report(json!([{ "text": text }]));
    }

    fn report(&mut self, changes: Value) {
        self.version += 1;
        let document = json!({ "uri": self.uri, "version": self.version });
        self.notify(
            "textDocument/didChange",
            json!({ "textDocument": document, "contentChanges": changes }),
        );
    }
}

/// The whole seconds of a state, a result or a record.
pub(crate) fn seconds(timed: &Value) -> u64 {
    timed["elapsedMs"].as_u64().unwrap() / 1000
}
