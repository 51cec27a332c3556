//! Players on their own machines, and a stand-in for the relay between them, with its wires.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use serde_json::{Value, json};
use sudoku_protocol::relay::{Hello, MAX_MESSAGE, Notice, Refusal, room_id};
use sudoku_session::{Input, Message, Network, SocketEvent};

use crate::window::{Machine, URI, Window};

pub(crate) const RELAY: &str = "https://relay.example/sudoku";

pub(crate) struct World {
    pub(crate) players: Vec<Window>,
    /// By player and socket.
    pub(crate) wires: BTreeMap<(usize, u64), Wire>,
    /// While it is, no socket opens.
    pub(crate) is_down: bool,
    /// All that the relay has been sent.
    pub(crate) overheard: Vec<String>,
    last_seat: u32,
}

#[derive(Default)]
pub(crate) struct Wire {
    room: String,
    seat: Option<u32>,
    /// `None` closes it.
    pub(crate) up: VecDeque<Option<String>>,
    pub(crate) down: VecDeque<SocketEvent>,
}

impl World {
    /// A plugin for each text. Every other one checks the versions of edits.
    pub(crate) fn new(texts: &[&str]) -> World {
        let start = |(user, text): (u8, &&str)| {
            let workspace =
                json!({ "applyEdit": true, "workspaceEdit": { "documentChanges": user % 2 == 0 } });
            let capabilities =
                json!({ "experimental": { "sudoku": true }, "workspace": workspace });
            Machine::of_user(user).start(capabilities).open(URI, text)
        };
        World::of((0..).zip(texts).map(start).collect())
    }

    pub(crate) fn of(players: Vec<Window>) -> World {
        World {
            players,
            wires: BTreeMap::new(),
            is_down: false,
            overheard: Vec::new(),
            last_seat: 0,
        }
    }

    /// The first player hosts, and the others join. Returns the link.
    pub(crate) fn gather(&mut self, mode: &str) -> String {
        let link = self.host(mode);
        (1..self.players.len()).for_each(|player| _ = self.join(player, &link));
        link
    }

    pub(crate) fn host(&mut self, mode: &str) -> String {
        let hosted = self.request(0, "sudoku/host", json!({ "mode": mode, "relay": RELAY }));
        hosted["link"].as_str().unwrap_or_else(|| panic!("{hosted}")).to_owned()
    }

    pub(crate) fn join(&mut self, player: usize, link: &str) -> Value {
        self.play(player, json!({ "move": "join", "link": link }))
    }

    /// Makes a move that may be refused, and applies its edit.
    pub(crate) fn play(&mut self, player: usize, params: Value) -> Value {
        let answer = self.request(player, "sudoku/move", params);
        let edits = self.players[player].edits_of(&answer);
        self.players[player].apply(edits);
        self.settle();
        answer
    }

    pub(crate) fn request(&mut self, player: usize, method: &str, mut params: Value) -> Value {
        params["uri"] = URI.into();
        params["position"] = json!({ "line": self.players[player].line, "character": 0 });
        let id = self.players[player].ask(method, params);
        self.settle();
        self.players[player].answer(&id).expect("it is answered").expect("it succeeds")
    }

    pub(crate) fn room(&self, player: usize) -> Value {
        self.players[player].state()["room"].take()
    }

    /// Lets time pass for everyone, with nothing delayed.
    pub(crate) fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds * 4 {
            self.pass(Duration::from_millis(250));
            let beat = json!(Notice::Beat).to_string();
            let seated = self.wires.values_mut().filter(|wire| wire.seat.is_some());
            seated.for_each(|wire| wire.down.push_back(SocketEvent::Received(beat.clone())));
            self.settle();
        }
    }

    pub(crate) fn pass(&self, length: Duration) {
        self.players.iter().for_each(|player| player.machine.wait_for(length));
    }

    /// Delivers everything, and all that follows from it.
    pub(crate) fn settle(&mut self) {
        loop {
            self.take_orders();
            let wires: Vec<_> = self.wires.keys().copied().collect();
            let carried = wires
                .into_iter()
                .filter(|&wire| self.carry_up(wire) | self.carry_down(wire))
                .count();
            let edited = (0..self.players.len()).filter(|&player| self.take_edit(player)).count();
            if carried + edited == 0 {
                return;
            }
        }
    }

    pub(crate) fn take_orders(&mut self) {
        for (player, window) in self.players.iter().enumerate() {
            for order in std::mem::take(&mut window.server.borrow_mut().network) {
                let (socket, text) = match order {
                    Network::Connect { socket, address } => {
                        let room = address
                            .strip_prefix("wss://relay.example/sudoku/room/")
                            .unwrap()
                            .to_owned();
                        let event = if self.is_down {
                            SocketEvent::Closed("refused".to_owned())
                        } else {
                            SocketEvent::Opened
                        };
                        self.wires.insert(
                            (player, socket),
                            Wire { room, down: [event].into(), ..Wire::default() },
                        );
                        continue;
                    }
                    Network::Send { socket, text } => (socket, Some(text)),
                    Network::Close { socket } => (socket, None),
                    Network::StartRelay => panic!("every test names its relay"),
                };
                self.wires.entry((player, socket)).and_modify(|wire| wire.up.push_back(text));
            }
        }
    }

    /// Takes one message to the relay. Returns whether there was one.
    pub(crate) fn carry_up(&mut self, key: (usize, u64)) -> bool {
        let Some(text) = self.wires.get_mut(&key).and_then(|wire| wire.up.pop_front()) else {
            return false;
        };
        let Wire { room, seat, .. } = &self.wires[&key];
        match (text, *seat) {
            (None, _) => self.cut(key),
            (Some(text), Some(seat)) => {
                assert!(text.len() <= MAX_MESSAGE);
                self.overheard.push(text.clone());
                self.tell_others(key, &Notice::From(seat, text));
            }
            (Some(text), None) => {
                let hello: Hello = serde_json::from_str(&text).unwrap();
                let is_there =
                    self.wires.values().any(|other| other.room == *room && other.seat.is_some());
                let is_let_in = room_id(&hello.secret) == *room && (is_there || hello.create);
                let answer =
                    if is_let_in { Notice::Welcome } else { Notice::Refused(Refusal::NoRoom) };
                self.last_seat += 1;
                let wire = self.wires.get_mut(&key).unwrap();
                wire.down.push_back(SocketEvent::Received(json!(answer).to_string()));
                if is_let_in {
                    wire.seat = Some(self.last_seat);
                    self.tell_others(key, &Notice::Joined(self.last_seat));
                }
            }
        }
        true
    }

    pub(crate) fn carry_down(&mut self, key: (usize, u64)) -> bool {
        let event = self.wires.get_mut(&key).and_then(|wire| wire.down.pop_front());
        event.map(|event| self.players[key.0].feed(Input::Socket(key.1, event))).is_some()
    }

    /// Has a player's editor take the server's next edit, unless that is for an older text.
    pub(crate) fn take_edit(&mut self, player: usize) -> bool {
        let window = &mut self.players[player];
        let is_edit = |it: &mut Message| matches!(it, Message::Call { method, .. } if method == "workspace/applyEdit");
        let next = window.server.borrow_mut().sent.extract_if(.., is_edit).next();
        let Some(Message::Call { id: Some(id), params, .. }) = next else { return false };
        let version = &params["edit"]["documentChanges"][0]["textDocument"]["version"];
        let applied = version.is_null() || *version == window.version;
        // Some editors answer before they report the change.
        window
            .feed(Input::Message(Message::Reply { id, result: Ok(json!({ "applied": applied })) }));
        if applied {
            window.apply(window.edits_of(&params));
        }
        true
    }

    /// Whatever is on the wire is lost.
    pub(crate) fn cut(&mut self, key: (usize, u64)) {
        if let Some(seat) = self.wires.get(&key).and_then(|wire| wire.seat) {
            self.tell_others(key, &Notice::Left(seat));
        }
        self.wires.remove(&key);
        self.players[key.0].feed(Input::Socket(key.1, SocketEvent::Closed("cut".to_owned())));
    }

    pub(crate) fn restart_relay(&mut self) {
        for (player, socket) in std::mem::take(&mut self.wires).into_keys() {
            self.players[player]
                .feed(Input::Socket(socket, SocketEvent::Closed("restart".to_owned())));
        }
    }

    /// Gives every player a notice that no player's server made.
    pub(crate) fn announce(&mut self, notice: &Notice) {
        let event = SocketEvent::Received(json!(notice).to_string());
        self.wires.values_mut().for_each(|wire| wire.down.push_back(event.clone()));
        self.settle();
    }

    fn tell_others(&mut self, from: (usize, u64), notice: &Notice) {
        let room = self.wires[&from].room.clone();
        for (_, wire) in self
            .wires
            .iter_mut()
            .filter(|(key, it)| **key != from && it.room == room && it.seat.is_some())
        {
            wire.down.push_back(SocketEvent::Received(json!(notice).to_string()));
        }
    }
}

/// Each cell's digit, notes and corner marks.
pub(crate) fn contents(window: &Window) -> BTreeMap<String, String> {
    let content = |cell: &Value| {
        let marks = |key: &str| {
            cell[key].as_array().unwrap().iter().map(Value::to_string).collect::<String>()
        };
        let text = cell["value"]
            .as_u64()
            .map_or(format!("[{}]{{{}}}", marks("notes"), marks("corner")), |it| it.to_string());
        (cell["name"].as_str().unwrap().to_owned(), text.replace("[]", "").replace("{}", ""))
    };
    window.state()["cells"].as_array().unwrap().iter().map(content).collect()
}
