//! `sudoku-lsp serve`, over loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::json;
use sudoku_protocol::relay::{MAX_MESSAGE, MAX_PLAYERS, Notice, Refusal, room_id};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::BINARY;

pub(crate) struct Relay {
    child: Child,
    pub(crate) address: String,
    reach: String,
}

struct Player(WebSocket<TcpStream>);

impl Relay {
    pub(crate) fn start(port: &str, args: &[&str]) -> Relay {
        let mut command = Command::new(BINARY);
        command.args(["serve", "--port", port]).args(args).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        Relay { child, address: lines.next().unwrap(), reach: lines.next().unwrap() }
    }

    pub(crate) fn port(&self) -> String {
        self.address.rsplit(':').next().unwrap().to_owned()
    }

    fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address.trim_start_matches("http://")).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream
    }

    fn knock(&self, room: &str, secret: &str, create: bool) -> Player {
        let address = format!("{}/room/{}", self.address.replace("http", "ws"), room_id(room));
        let mut player = Player(tungstenite::client(address, self.stream()).unwrap().0);
        player.say(&json!({ "secret": secret, "create": create }).to_string());
        player
    }

    fn enter(&self, secret: &str) -> Player {
        let mut player = self.knock(secret, secret, true);
        assert_eq!(player.hear(), Some(Notice::Welcome));
        player
    }

    fn get(&self, path: &str) -> String {
        let (mut stream, mut answer) = (self.stream(), String::new());
        write!(stream, "GET {path} HTTP/1.1\r\nHost: relay\r\nConnection: close\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

impl Player {
    fn say(&mut self, text: &str) {
        self.0.send(text.into()).unwrap();
    }

    /// The next notice but a beat, or `None` at the end.
    fn hear(&mut self) -> Option<Notice> {
        loop {
            match self.0.read().ok()? {
                Message::Text(text) => match serde_json::from_str(&text).unwrap() {
                    Notice::Beat => {}
                    notice => return Some(notice),
                },
                Message::Close(_) => return None,
                _ => {}
            }
        }
    }

    fn is_refused(&mut self, why: Refusal) -> bool {
        [self.hear(), self.hear()] == [Some(Notice::Refused(why)), None]
    }
}

fn from(seat: u32, text: &str) -> Option<Notice> {
    Some(Notice::From(seat, text.to_owned()))
}

#[test]
fn it_listens_on_loopback_and_serves_a_site_but_nothing_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    std::fs::create_dir(&site).unwrap();
    let site_name = site.to_str().unwrap();
    let empty = Command::new(BINARY).args(["serve", "--site", site_name]).output().unwrap();
    assert!(String::from_utf8(empty.stderr).unwrap().contains("has no index.html"));

    std::fs::write(site.join("index.html"), "the page").unwrap();
    std::fs::write(folder.path().join("private"), "not the page").unwrap();
    let relay = Relay::start("0", &["--site", site_name]);
    assert!(relay.address.starts_with("http://127.0.0.1:"));
    assert!(relay.reach.starts_with("Only this computer"));
    assert!(relay.get("/").ends_with("the page"));
    assert!(relay.get("/../private").starts_with("HTTP/1.1 404"));

    let second = Command::new(BINARY).args(["serve", "--port", &relay.port()]).output().unwrap();
    assert_eq!(second.status.code(), Some(2));
    assert!(String::from_utf8(second.stderr).unwrap().contains("cannot listen"));
}

#[test]
fn text_reaches_only_the_others_in_its_room_and_a_wrong_secret_learns_nothing() {
    let relay = Relay::start("0", &[]);
    let (mut first, mut second) = (relay.enter("a"), relay.enter("a"));
    let mut elsewhere = relay.enter("b");
    for (room, secret, create) in [("a", "b", false), ("a", "b", true), ("c", "c", false)] {
        assert!(relay.knock(room, secret, create).is_refused(Refusal::NoRoom));
    }
    elsewhere.say("not for them");
    second.say("hello");
    drop(second);
    assert_eq!(
        [first.hear(), first.hear(), first.hear()],
        [Some(Notice::Joined(1)), from(1, "hello"), Some(Notice::Left(1))]
    );
    let _another = relay.enter("b");
    assert_eq!(elsewhere.hear(), Some(Notice::Joined(1)));
}

#[test]
fn players_rooms_and_idle_time_have_limits() {
    let relay = Relay::start("0", &["--max-rooms", "1"]);
    let _players: Vec<_> = (0..MAX_PLAYERS).map(|_| relay.enter("a")).collect();
    assert!(relay.knock("a", "a", false).is_refused(Refusal::RoomFull));
    assert!(relay.knock("b", "b", true).is_refused(Refusal::RelayFull));

    let relay = Relay::start("0", &["--max-idle", "1"]);
    assert!(relay.enter("a").is_refused(Refusal::Idle));
    assert!(relay.knock("a", "a", false).is_refused(Refusal::NoRoom));
}

#[test]
fn a_broken_player_is_dropped_and_the_room_goes_on() {
    let relay = Relay::start("0", &[]);
    let mut steady = relay.enter("a");
    let faults: [fn(&mut Player); 3] = [
        |it| _ = it.0.send("x".repeat(MAX_MESSAGE + 1).into()),
        |it| it.0.send(vec![1, 2].into()).unwrap(),
        |it| it.0.get_mut().write_all(b"\xff\xff not a frame, and long enough to say so").unwrap(),
    ];
    for (seat, fault) in (1..).zip(faults) {
        let mut broken = relay.enter("a");
        fault(&mut broken);
        assert_eq!(
            [steady.hear(), steady.hear()],
            [Some(Notice::Joined(seat)), Some(Notice::Left(seat))]
        );
    }
    let longest = "x".repeat(MAX_MESSAGE);
    let mut last = relay.enter("a");
    last.say(&longest);
    assert_eq!([steady.hear(), steady.hear()], [Some(Notice::Joined(4)), from(4, &longest)]);
}

#[test]
fn a_flood_and_a_player_who_never_reads_hold_nobody_else_up() {
    let relay = Relay::start("0", &[]);
    let [mut listener, mut flooder, mut polite, _deaf] = [(); 4].map(|()| relay.enter("a"));
    let flood = 5000;
    (0..flood).for_each(|_| flooder.say("x"));
    let mut before = 0;
    while listener.hear().unwrap() != Notice::From(1, "x".to_owned()) {}
    polite.say("my move");
    while listener.hear().unwrap() != Notice::From(2, "my move".to_owned()) {
        before += 1;
    }
    assert!(before < flood / 2, "{before}");
}
