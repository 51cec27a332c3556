//! A room as the client sees it, and the words for how it stands.

use std::time::Duration;

use serde_json::Value;
use sudoku_engine::variant::Cell;
use sudoku_game::Time;
use sudoku_ide::View;
use sudoku_protocol::relay::MAX_PLAYERS;
use sudoku_protocol::{self as protocol, Connection, RaceResult, RoomMode, RoomPlayer};
use sudoku_syntax::format_time;

use super::Room;
use super::table::{Contest, Player};
use crate::games::help_in_words;
use crate::session::Session;

impl Session {
    pub(crate) fn room_report(&self, uri: &str, view: &View) -> Option<protocol::Room> {
        self.room_at(uri, view)?.report(self.now.time)
    }

    pub(crate) fn is_entering_room(&self, uri: &str) -> bool {
        self.rooms.all.iter().any(|room| room.uri == uri && room.entry.is_some())
    }

    pub(super) fn report_room(&mut self, place: usize) {
        let room = &mut self.rooms.all[place];
        let Some(new) = room.report(self.now.time).filter(|new| room.report.as_ref() != Some(new))
        else {
            return;
        };
        let (uri, old) = (room.uri.clone(), room.report.replace(new.clone()));
        // An editor without a plugin has nowhere else to show it.
        if !self.client.is_plugin && old.is_some_and(|old| outline(&old) != outline(&new)) {
            self.outbox.inform(format!("{}. {}", new.summary, new.message));
        }
        self.room_changed(&uri);
    }

    pub(super) fn room_changed(&mut self, uri: &str) {
        self.state_changed(uri);
        if self.client.refreshes_lenses && !self.client.is_plugin {
            self.outbox.ask("workspace/codeLens/refresh", Value::Null, |_, _| ());
        }
    }
}

/// What is worth a message when it changes.
fn outline(room: &protocol::Room) -> (Connection, &str, Vec<(usize, bool, bool)>) {
    let mut players: Vec<_> =
        room.players.iter().map(|it| (it.colour, it.here, it.result.is_some())).collect();
    players.sort_unstable();
    (room.connection, &room.message, players)
}

impl Room {
    fn report(&self, now: Time) -> Option<protocol::Room> {
        let contest = self.table.current.as_ref()?;
        let until_start = contest.start.map(|start| start - now).filter(|time| !time.is_zero());
        let mut room = protocol::Room {
            mode: contest.mode,
            started: contest.is_started(now),
            countdown: until_start.map(|time| time.as_secs_f32().ceil() as u32),
            connection: self.connection.status(),
            link: self.connection.link.to_string(),
            players: self.players(contest, now),
            message: String::new(),
            summary: String::new(),
        };
        room.message = self.message(&room).to_owned();
        room.summary = summary(&room);
        Some(room)
    }

    fn players(&self, contest: &Contest, now: Time) -> Vec<RoomPlayer> {
        let is_here =
            |id: u32| id == self.table.me || self.seats.values().any(|&seated| seated == id);
        // Whoever restarts their editor comes back as a new player of the same name.
        let is_back =
            |name: &str| contest.players.iter().any(|(&id, it)| is_here(id) && it.name == name);
        let mut records: Vec<(u32, &Player)> =
            contest.players.iter().map(|(&id, it)| (id, it)).collect();
        records.sort_by_key(|&(id, player)| (player.arrival, id));
        let size = contest.puzzle.givens.size();
        let player = |(colour, (id, record)): (usize, (u32, &Player))| {
            let here = is_here(id) && !record.has_left;
            let is_gone = !here && (record.has_left || is_back(&record.name));
            let cells = record.cells.iter().map(|&index| Cell::from_index(index.into()));
            (!is_gone || record.result.is_some()).then(|| RoomPlayer {
                name: record.name.clone(),
                left: record.left.into(),
                you: id == self.table.me,
                here,
                colour: colour % MAX_PLAYERS,
                cells: cells
                    .filter(|&it| here && size.contains(it))
                    .map(|it| it.to_string())
                    .collect(),
                result: record.result,
                text: String::new(),
            })
        };
        let mut players: Vec<_> = records.into_iter().enumerate().filter_map(player).collect();
        let is_racing = contest.mode == RoomMode::Race && contest.is_started(now);
        if is_racing {
            players.sort_by_key(|it| match it.result {
                Some(result) => (if result.gave_up { 2 } else { 0 }, result.elapsed_ms as usize),
                None => (1, it.left),
            });
        }
        for (place, player) in (1..).zip(&mut players) {
            player.text = match player.result {
                Some(result) => result_in_words(place, result),
                None if is_racing && player.here => format!("{} left", player.left),
                None if is_racing => format!("{} left, offline", player.left),
                None => if player.here { "here" } else { "offline" }.to_owned(),
            };
        }
        players
    }

    fn message(&self, room: &protocol::Room) -> &'static str {
        let is_done = |player: &RoomPlayer| player.result.is_some();
        match room.mode {
            _ if self.is_away => {
                "The room's puzzle is not in this text. Undo, or join by the link again."
            }
            _ if room.connection != Connection::Online => {
                "Play on: your moves go out when the connection is back."
            }
            _ if self.table.offer.is_some() => "A rematch is on offer.",
            _ if room.countdown.is_some() => "Get ready.",
            _ if room.players.len() == 1 && !room.players.iter().any(is_done) => {
                "Send the link to a friend."
            }
            RoomMode::Together => "You share one grid. Undo takes back your own moves only.",
            RoomMode::Race if !room.started => "Start the race when everyone is here.",
            RoomMode::Race if room.players.iter().all(is_done) => "The race is over.",
            RoomMode::Race => "The race is on.",
        }
    }
}

fn result_in_words(place: u32, result: RaceResult) -> String {
    let time = format_time(Duration::from_millis(result.elapsed_ms.into()));
    let ending = match (place % 10, place / 10) {
        (1, 0 | 2..) => "st",
        (2, 0 | 2..) => "nd",
        (3, 0 | 2..) => "rd",
        _ => "th",
    };
    match result.gave_up {
        true => format!("saw the solution, at {time}"),
        false => {
            format!("{place}{ending} in {time}, {}", help_in_words(result.hints, result.mistakes))
        }
    }
}

/// Such as `Race: Ada 31 left`. The player's own progress is in the status line already.
fn summary(room: &protocol::Room) -> String {
    let stage = match (room.mode, room.countdown) {
        (RoomMode::Together, _) => "Together".to_owned(),
        (RoomMode::Race, Some(seconds)) => format!("Race in {seconds}"),
        (RoomMode::Race, None) => if room.started { "Race" } else { "Lobby" }.to_owned(),
    };
    let describe = |player: &RoomPlayer| match player.text.as_str() {
        text if player.you => player.result.map(|_| format!("you {text}")),
        "here" => Some(player.name.clone()),
        text => Some(format!("{} {text}", player.name)),
    };
    let others: Vec<String> = room.players.iter().filter_map(describe).collect();
    match room.connection {
        Connection::Connecting => format!("{stage}: connecting"),
        Connection::Offline => format!("{stage}: offline"),
        Connection::Online if others.is_empty() => format!("{stage}: nobody else yet"),
        Connection::Online => format!("{stage}: {}", others.join("; ")),
    }
}
