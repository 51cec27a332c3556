//! What the players of a room agree on, and the packets by which they come to.
//!
//! Every player holds all of it, and merging a packet twice or late changes nothing. So nobody keeps
//! count of what was delivered: whoever connects sends all that they know, and is sent the same.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sudoku_game::Time;
use sudoku_protocol::{RaceResult, RoomMode};
use sudoku_syntax::Identity;

use super::grid::{SharedGrid, Write};

pub(super) const COUNTDOWN: Duration = Duration::from_secs(3);
/// In bytes. With the next two, it keeps a packet within the relay's limit.
pub(super) const MAX_PUZZLE: usize = 32 << 10;
const WRITES_PER_PACKET: usize = 1500;
/// Those who have come and gone count too.
const MAX_RECORDS: usize = 24;
/// In characters.
const MAX_NAME: usize = 24;

pub(super) struct Table {
    pub(super) me: u32,
    /// The contest in this player's document.
    pub(super) current: Option<Contest>,
    /// A later one. A peer cannot put it into the document: the player has to ask.
    pub(super) offer: Option<Contest>,
}

/// One puzzle, and how far everyone is with it.
pub(super) struct Contest {
    key: Key,
    pub(super) mode: RoomMode,
    pub(super) puzzle: Identity,
    /// When a race's countdown ends, by our clock.
    pub(super) start: Option<Time>,
    pub(super) players: BTreeMap<u32, Player>,
    pub(super) grid: SharedGrid,
    /// The start, or our own record, has changed since the last packet.
    has_news: bool,
}

/// How many rematches came before, and who made it, since two players may do so at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Key(u32, u32);

/// Only that player writes it, so the higher version is the later. It holds no digit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Player {
    pub(super) version: u32,
    /// How many were there before.
    pub(super) arrival: u8,
    pub(super) name: String,
    pub(super) left: u16,
    /// The indices of the selected cells.
    pub(super) cells: Vec<u8>,
    pub(super) result: Option<RaceResult>,
    pub(super) has_left: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Packet {
    pub(super) from: u32,
    contest: Key,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    puzzle: Option<(RoomMode, String)>,
    /// Since the start, so that no two clocks need agree. Negative in the countdown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock_ms: Option<i32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    players: Vec<(u32, Player)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    writes: Vec<Write>,
}

impl Table {
    pub(super) fn new(me: u32) -> Table {
        Table { me, current: None, offer: None }
    }

    /// Offers a contest after all known ones.
    pub(super) fn propose(&mut self, mode: RoomMode, puzzle: Identity) {
        let number = self.latest().map_or(0, |key| key.0.saturating_add(1));
        self.offer = Some(Contest::new(Key(number, self.me), mode, puzzle, self.me));
    }

    pub(super) fn accept_offer(&mut self) {
        self.current = self.offer.take().or(self.current.take());
    }

    pub(super) fn merge(&mut self, packet: Packet, now: Time) {
        if let Some((mode, puzzle)) = packet.puzzle.filter(|_| Some(packet.contest) > self.latest())
            && puzzle.len() <= MAX_PUZZLE
            && let Ok(puzzle) = puzzle.parse()
        {
            self.offer = Some(Contest::new(packet.contest, mode, puzzle, self.me));
        }
        let mut contests = self.current.iter_mut().chain(&mut self.offer);
        let Some(contest) = contests.find(|it| it.key == packet.contest) else { return };
        let start = |clock: i32| Time(now.0 - 1000 * i64::from(clock)).min(now + COUNTDOWN);
        contest.start = contest.start.or(packet.clock_ms.map(start));
        for (id, player) in packet.players.into_iter().filter(|&(id, _)| id != self.me) {
            contest.merge_player(id, player);
        }
        if contest.mode == RoomMode::Together {
            packet.writes.into_iter().for_each(|write| contest.grid.merge(write));
        }
    }

    /// All that is known, or else what has changed here since the last call.
    pub(super) fn take_packets(&mut self, all: bool, now: Time) -> Vec<Packet> {
        let contests = self.offer.iter_mut().chain(&mut self.current);
        contests.flat_map(|contest| contest.take_packets(self.me, all, now)).collect()
    }

    fn latest(&self) -> Option<Key> {
        self.offer.as_ref().or(self.current.as_ref()).map(|contest| contest.key)
    }
}

impl Contest {
    fn new(key: Key, mode: RoomMode, puzzle: Identity, me: u32) -> Contest {
        let grid = SharedGrid::new(puzzle.givens, me);
        Contest { key, mode, puzzle, start: None, players: BTreeMap::new(), grid, has_news: false }
    }

    pub(super) fn is_started(&self, now: Time) -> bool {
        self.mode == RoomMode::Together || self.start.is_some_and(|start| start <= now)
    }

    pub(super) fn count_down(&mut self, now: Time) {
        (self.start, self.has_news) = (Some(now + COUNTDOWN), true);
    }

    /// Changes our own record.
    pub(super) fn update(&mut self, me: u32, change: impl FnOnce(&mut Player)) {
        let arrival = self.players.len() as u8;
        let player = self.players.entry(me).or_insert(Player { arrival, ..Player::default() });
        let before = player.clone();
        change(player);
        if *player != before {
            (player.version, self.has_news) = (player.version + 1, true);
        }
    }

    fn merge_player(&mut self, id: u32, mut player: Player) {
        let size = self.puzzle.givens.size();
        player.name = plain_name(&player.name);
        player.left = player.left.min(size.cell_count() as u16);
        player.cells.truncate(size.cell_count());
        match self.players.get(&id) {
            Some(known) if known.version >= player.version => {}
            None if self.players.len() >= MAX_RECORDS => {}
            _ => _ = self.players.insert(id, player),
        }
    }

    fn take_packets(&mut self, me: u32, all: bool, now: Time) -> Vec<Packet> {
        let empty = || Packet {
            from: me,
            contest: self.key,
            puzzle: None,
            clock_ms: None,
            players: Vec::new(),
            writes: Vec::new(),
        };
        let unsent = std::mem::take(&mut self.grid.unsent);
        let writes = if all { self.grid.all_writes() } else { unsent };
        let mut packets = Vec::new();
        if std::mem::take(&mut self.has_news) || all {
            let players = self.players.iter().filter(|&(&id, _)| all || id == me);
            let clock = |start: Time| ((now.0 - start.0) / 1000).try_into().unwrap_or(i32::MAX);
            packets.push(Packet {
                puzzle: all.then(|| (self.mode, self.puzzle.to_string())),
                clock_ms: self.start.map(clock),
                players: players.map(|(&id, player)| (id, player.clone())).collect(),
                ..empty()
            });
        }
        packets.extend(
            writes.chunks(WRITES_PER_PACKET).map(|it| Packet { writes: it.to_vec(), ..empty() }),
        );
        packets
    }
}

/// A name that can do nothing but be read: no escape sequence, line break or change of direction.
pub(super) fn plain_name(name: &str) -> String {
    let is_active = |c: char| {
        c.is_control()
            || matches!(c, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let name: String = name.replace(is_active, " ").trim().chars().take(MAX_NAME).collect();
    if name.is_empty() { "Player".to_owned() } else { name }
}
