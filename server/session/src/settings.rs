//! The server's settings. An editor's section holds its own too, so unknown keys are let be.

use serde_json::{Value, json};
use sudoku_ide::Options;

use crate::session::Session;

const KEYS: [&str; 5] = ["mistakes", "hover", "playerName", "relay", "site"];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub(crate) options: Options,
    pub(crate) hover: bool,
    pub(crate) player_name: Option<String>,
    /// The addresses of the relay to host on, and of the web page to link to.
    pub(crate) relay: Option<String>,
    pub(crate) site: Option<String>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            options: Options::default(),
            hover: true,
            player_name: None,
            relay: None,
            site: None,
        }
    }
}

impl Session {
    /// Some clients send every server's settings, and some only say that something has changed.
    pub(crate) fn change_settings(&mut self, settings: &Value) {
        if !self.configure(settings) {
            self.fetch_settings();
        }
    }

    pub(crate) fn fetch_settings(&mut self) {
        if self.client.answers_configuration {
            let params = json!({ "items": [{ "section": "sudoku" }] });
            self.outbox.ask("workspace/configuration", params, |session, sections| {
                session.configure(&sections.unwrap_or_default()[0]);
            });
        }
    }

    /// Returns whether `settings` holds any of ours. If not, nothing changes.
    pub(crate) fn configure(&mut self, settings: &Value) -> bool {
        let section = settings.get("sudoku").unwrap_or(settings);
        if KEYS.iter().all(|key| section.get(key).is_none()) {
            return false;
        }
        let mut settings = self.initial_settings.clone();
        settings.update(section).into_iter().for_each(|complaint| self.outbox.warn(complaint));
        if settings.options != self.settings.options {
            for open in self.documents.values_mut() {
                open.update(|document| document.set_options(settings.options));
            }
        }
        self.settings = settings;
        true
    }
}

impl Settings {
    /// Takes the values that `section` has, and returns a complaint about each bad one.
    fn update(&mut self, section: &Value) -> Vec<String> {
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
                ("relay", Value::String(address)) => self.relay = filled(address),
                ("site", Value::String(address)) => self.site = filled(address),
                ("playerName" | "relay" | "site", _) => expect("text"),
                _ => {}
            }
        }
        complaints
    }
}

/// A name as it is stored: on one line, and not empty.
pub(crate) fn player_name(name: &str) -> Option<String> {
    filled(&name.replace(char::is_control, " "))
}

fn filled(text: &str) -> Option<String> {
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}
