//! What a player's server and a relay say to each other, as JSON over a WebSocket.
//!
//! The player connects to `room/ID` and sends a [`Hello`]. All that it sends after that goes, unread,
//! to the others in the room.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// In bytes.
pub const MAX_MESSAGE: usize = 64 << 10;
pub const MAX_PLAYERS: usize = 8;
/// A relay sends a [`Notice::Beat`] at least this often.
pub const BEAT_SECONDS: u64 = 15;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hello {
    pub secret: String,
    /// Makes the room if it is not there: to host it, or to restore it after a restart.
    pub create: bool,
}

/// From the relay. A seat is one connection's number in its room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Notice {
    Welcome,
    Joined(u32),
    Left(u32),
    From(u32, String),
    Beat,
    /// The connection ends after this.
    Refused(Refusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Refusal {
    /// A wrong secret gets this too, and so learns nothing.
    NoRoom,
    RoomFull,
    RelayFull,
    Idle,
}

/// A room's name in addresses and logs. It tells nothing of the secret, and no other secret has it,
/// so a relay that has forgotten a room still lets only its players restore it.
pub fn room_id(secret: &str) -> String {
    Sha256::digest(secret)[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Refusal::NoRoom => {
                write!(
                    f,
                    "The relay has no such room: the link is wrong or has expired, or all its players are offline"
                )
            }
            Refusal::RoomFull => write!(f, "The room is full: it takes {MAX_PLAYERS} players"),
            Refusal::RelayFull => {
                write!(f, "The relay has as many rooms as it takes: try again later")
            }
            Refusal::Idle => {
                write!(f, "The room has expired, since nobody played in it for a long time")
            }
        }
    }
}
