//! The server's settings. An editor's section holds its own too, so unknown keys are let be.

use serde_json::Value;
use sudoku_ide::Options;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Settings {
    pub(super) options: Options,
    pub(super) hover: bool,
    pub(super) player_name: Option<String>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings { options: Options::default(), hover: true, player_name: None }
    }
}

impl Settings {
    /// Takes the values that `section` has, and returns a complaint about each bad one.
    pub(super) fn update(&mut self, section: &Value) -> Vec<String> {
        let section = section.get("sudoku").unwrap_or(section);
        let mut complaints = Vec::new();
        for (key, value) in section.as_object().into_iter().flatten() {
            let mut expect = |what: &str| {
                complaints.push(format!("The setting sudoku.{key} must be {what}, not {value}"))
            };
            match (key.as_str(), value) {
                (_, Value::Null) => {}
                ("mistakes", Value::String(when)) if when == "live" || when == "check" => {
                    self.options.live_mistakes = when == "live"
                }
                ("mistakes", _) => expect("\"check\" or \"live\""),
                ("hover", Value::Bool(hover)) => self.hover = *hover,
                ("hover", _) => expect("true or false"),
                ("playerName", Value::String(name)) => self.player_name = player_name(name),
                ("playerName", _) => expect("text"),
                _ => {}
            }
        }
        complaints
    }
}

/// A name as it is stored: on one line, and not empty.
pub(super) fn player_name(name: &str) -> Option<String> {
    let name = name.replace(char::is_control, " ");
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}
