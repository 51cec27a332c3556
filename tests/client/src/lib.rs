//! A small LSP client that drives the real server over its pipes. It panics at anything amiss.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

/// A server that lives longer than this is killed, so that a hang fails instead of waiting for ever.
const LIFETIME: Duration = Duration::from_secs(300);

pub struct Client {
    child: Arc<Mutex<Child>>,
    input: Option<ChildStdin>,
    output: BufReader<ChildStdout>,
    next_id: u64,
    /// Messages that were read while waiting for another.
    pub unread: VecDeque<Value>,
}

impl Client {
    /// Starts a server whose data folder is `data`.
    pub fn spawn(binary: impl AsRef<Path>, data: &Path) -> Client {
        Client::start(Command::new(binary.as_ref()), data)
    }

    /// The same, for a command that runs the server with the arguments that it is given.
    pub fn start(mut command: Command, data: &Path) -> Client {
        command
            .arg("--stdio")
            .env("SUDOKU_LSP_DATA", data)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut child = command.spawn().expect("the server starts");
        let (input, output) =
            (child.stdin.take(), BufReader::new(child.stdout.take().expect("output is piped")));
        let child = Arc::new(Mutex::new(child));
        let watched = Arc::downgrade(&child);
        std::thread::spawn(move || {
            std::thread::sleep(LIFETIME);
            watched.upgrade().map(|child| child.lock().unwrap().kill())
        });
        Client { child, input, output, next_id: 0, unread: VecDeque::new() }
    }

    /// Does the handshake, and returns the server's capabilities.
    pub fn initialize(&mut self, params: Value) -> Value {
        let capabilities = self.request("initialize", params)["capabilities"].take();
        self.notify("initialized", json!({}));
        capabilities
    }

    pub fn pid(&self) -> u32 {
        self.child.lock().unwrap().id()
    }

    pub fn write_raw(&mut self, bytes: &[u8]) {
        self.input.as_mut().expect("input is open").write_all(bytes).expect("the server reads");
    }

    pub fn write_body(&mut self, body: &[u8]) {
        self.write_raw(
            &[format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes(), body].concat(),
        );
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.write_body(
            json!({ "jsonrpc": "2.0", "method": method, "params": params }).to_string().as_bytes(),
        );
    }

    /// Sends a request without waiting, and returns its id.
    pub fn ask(&mut self, method: &str, params: Value) -> u64 {
        self.next_id += 1;
        let message =
            json!({ "jsonrpc": "2.0", "id": self.next_id, "method": method, "params": params });
        self.write_body(message.to_string().as_bytes());
        self.next_id
    }

    pub fn response(&mut self, id: u64) -> Value {
        self.wait(|message| message["id"] == id && message.get("method").is_none())
    }

    pub fn request(&mut self, method: &str, params: Value) -> Value {
        let id = self.ask(method, params);
        let mut response = self.response(id);
        assert_eq!(response.get("error"), None, "{method} failed");
        response["result"].take()
    }

    pub fn reply(&mut self, request: &Value, result: Value) {
        self.write_body(
            json!({ "jsonrpc": "2.0", "id": request["id"], "result": result })
                .to_string()
                .as_bytes(),
        );
    }

    /// The first message, read or still to come, that passes `test`.
    pub fn wait(&mut self, test: impl Fn(&Value) -> bool) -> Value {
        if let Some(index) = self.unread.iter().position(&test) {
            return self.unread.remove(index).expect("it was just found");
        }
        loop {
            match self.read() {
                message if test(&message) => return message,
                message => self.unread.push_back(message),
            }
        }
    }

    pub fn wait_for(&mut self, method: &str) -> Value {
        self.wait(|message| message["method"] == method)
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// Waits for the server to end by itself.
    pub fn exit_status(&mut self) -> Option<i32> {
        let start = Instant::now();
        loop {
            if let Some(status) = self.child.lock().unwrap().try_wait().unwrap() {
                return status.code();
            }
            assert!(start.elapsed() < LIFETIME / 10, "the server lives on");
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    fn read(&mut self) -> Value {
        let mut header = String::new();
        while !header.ends_with("\r\n\r\n") {
            assert_ne!(self.output.read_line(&mut header).unwrap(), 0, "the server has ended");
        }
        let length =
            header.strip_prefix("Content-Length:").and_then(|rest| rest.trim().parse().ok());
        let mut body = vec![0; length.expect("a message starts with its length")];
        self.output.read_exact(&mut body).unwrap();
        serde_json::from_slice(&body).unwrap()
    }
}

impl Drop for Client {
    /// Kills the server, as a crash would.
    fn drop(&mut self) {
        if let Ok(mut child) = self.child.lock() {
            _ = child.kill();
            _ = child.wait();
        }
    }
}
