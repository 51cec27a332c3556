//! Live play: `sudoku/host`, `sudoku/select`, and the state's `room`.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct HostOptions {
    #[cfg_attr(test, schemars(extend("enum" = ["race", "together"])))]
    pub mode: Option<String>,
    /// Its `http(s)://` address. By default the setting's; with neither, the server starts one.
    pub relay: Option<String>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Hosted {
    pub ok: bool,
    /// What the move `join` takes. Whoever has it can join.
    pub link: Option<String>,
    /// Who can reach the room, or why there is none.
    pub message: String,
}

/// The cells that the player has selected, for the others in a shared grid to see.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Selection {
    pub uri: String,
    pub cells: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct Room {
    pub mode: RoomMode,
    /// Digits may be entered. In a race, that is once the countdown has ended.
    pub started: bool,
    /// The seconds until then, while it runs.
    pub countdown: Option<u32>,
    pub connection: Connection,
    pub link: String,
    /// In a race, the leader first.
    pub players: Vec<RoomPlayer>,
    /// What to do or to wait for, in a sentence.
    pub message: String,
    /// How the room stands, for a status line.
    pub summary: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum RoomMode {
    Race,
    Together,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub enum Connection {
    Connecting,
    Online,
    Offline,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct RoomPlayer {
    /// Plain text on one line, chosen by that player.
    pub name: String,
    /// How many of their cells are open.
    pub left: usize,
    pub you: bool,
    /// Connected, as far as is known.
    pub here: bool,
    /// From 0 to 7, and the same for everyone.
    pub colour: usize,
    /// Their selection in a shared grid.
    pub cells: Vec<String>,
    pub result: Option<RaceResult>,
    /// How they stand: "31 left", "1st in 4:07, no help", "offline".
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct RaceResult {
    /// From the end of the countdown.
    pub elapsed_ms: u32,
    pub hints: u32,
    pub mistakes: u32,
    /// The computer showed them the solution, so they have no place.
    pub gave_up: bool,
}
