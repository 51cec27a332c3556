//! A stand-in for an editor with one document: it applies edits and reports them back.

use std::ops::{Deref, DerefMut};
use std::path::Path;

use serde_json::{Value, json};
use sudoku_test_client::Client;
use tempfile::TempDir;

use crate::{BINARY, SOLUTION};

pub(crate) const URI: &str = "file:///game.sudoku";

/// The capabilities of an ordinary editor without a plugin, with `more` added.
pub(crate) fn ordinary(mut more: Value) -> Value {
    more["workspace"]["applyEdit"] = true.into();
    more["textDocument"]["publishDiagnostics"]["relatedInformation"] = true.into();
    more["textDocument"]["codeAction"]["codeActionLiteralSupport"] =
        json!({ "codeActionKind": { "valueSet": [] } });
    json!({ "capabilities": more })
}

pub(crate) struct Editor {
    client: Client,
    pub(crate) capabilities: Value,
    pub(crate) text: String,
    pub(crate) version: i64,
    _data: Option<TempDir>,
}

impl Editor {
    /// A plugin's view of `text`, with a history of its own.
    pub(crate) fn open(text: &str) -> Editor {
        Editor::with(text, json!({ "capabilities": { "experimental": { "sudoku": true } } }))
    }

    pub(crate) fn with(text: &str, initialize: Value) -> Editor {
        let data = tempfile::tempdir().unwrap();
        let editor = Editor::start(text, data.path(), initialize);
        Editor { _data: Some(data), ..editor }
    }

    pub(crate) fn sharing(text: &str, data: &Path) -> Editor {
        Editor::start(text, data, json!({ "capabilities": { "experimental": { "sudoku": true } } }))
    }

    fn start(text: &str, data: &Path, initialize: Value) -> Editor {
        let mut client = Client::spawn(BINARY, data);
        let capabilities = client.initialize(initialize);
        let document = json!({ "uri": URI, "languageId": "sudoku", "version": 1, "text": text });
        client.notify("textDocument/didOpen", json!({ "textDocument": document }));
        Editor { client, capabilities, text: text.to_owned(), version: 1, _data: None }
    }

    /// A request about a place in the document.
    pub(crate) fn at(&mut self, method: &str, line: u32, character: u32) -> Value {
        let position = json!({ "line": line, "character": character });
        let range = json!({ "start": position, "end": position });
        let options = json!({ "tabSize": 4, "insertSpaces": true });
        let params = json!({ "textDocument": { "uri": URI }, "position": position, "range": range, "context": { "diagnostics": [], "triggerKind": 1 }, "options": options });
        self.request(&format!("textDocument/{method}"), params)
    }

    pub(crate) fn call(&mut self, method: &str, mut params: Value) -> Value {
        params["uri"] = URI.into();
        self.request(&format!("sudoku/{method}"), params)
    }

    pub(crate) fn state(&mut self) -> Value {
        self.call("state", json!({}))
    }

    #[track_caller]
    pub(crate) fn play(&mut self, params: Value) -> Value {
        let answer = self.call("move", params);
        assert_eq!(
            (&answer["ok"], &answer["version"]),
            (&json!(true), &json!(self.version)),
            "{answer}"
        );
        self.apply(&answer["edit"]["changes"][URI]);
        answer
    }

    pub(crate) fn place(&mut self, cell: &str, digit: u32) {
        self.play(json!({ "move": "place", "cell": cell, "digit": digit }));
    }

    /// Enters the solution of the first fixture in every open cell.
    pub(crate) fn finish(&mut self) {
        self.finish_with(SOLUTION);
    }

    pub(crate) fn finish_with(&mut self, solution: &str) {
        for (cell, digit) in self.state()["cells"].as_array().unwrap().iter().zip(solution.chars())
        {
            if cell["value"].is_null() {
                self.place(cell["name"].as_str().unwrap(), digit.to_digit(10).unwrap());
            }
        }
    }

    /// Applies text edits, whose positions count characters.
    pub(crate) fn apply(&mut self, edits: &Value) {
        let Some(edits) = edits.as_array() else { return };
        let mut changes = Vec::new();
        for edit in edits.iter().rev() {
            let offset = |position: &Value| {
                let start: usize = self
                    .text
                    .split_inclusive('\n')
                    .take(position["line"].as_u64().unwrap() as usize)
                    .map(str::len)
                    .sum();
                start
                    + self.text[start..]
                        .chars()
                        .take(position["character"].as_u64().unwrap() as usize)
                        .map(char::len_utf8)
                        .sum::<usize>()
            };
            let bytes = offset(&edit["range"]["start"])..offset(&edit["range"]["end"]);
            self.text.replace_range(bytes, edit["newText"].as_str().unwrap());
            changes.push(json!({ "range": edit["range"], "text": edit["newText"] }));
        }
        self.change(changes.into());
    }

    /// As undo or a paste does.
    pub(crate) fn set_text(&mut self, text: &str) {
        text.clone_into(&mut self.text);
        self.change(json!([{ "text": text }]));
    }

    pub(crate) fn change(&mut self, changes: Value) {
        self.version += 1;
        let params = json!({ "textDocument": { "uri": URI, "version": self.version }, "contentChanges": changes });
        self.notify("textDocument/didChange", params);
    }

    pub(crate) fn diagnostics(&mut self) -> Vec<Value> {
        let version = self.version;
        let published = self.wait(|m| {
            m["method"] == "textDocument/publishDiagnostics" && m["params"]["version"] == version
        });
        published["params"]["diagnostics"].as_array().unwrap().clone()
    }

    /// The parameters of every such notification so far.
    pub(crate) fn received(&mut self, method: &str) -> Vec<Value> {
        // The server sends in order, so the diagnostics of a last, empty change come after the rest.
        self.request("sudoku/catalog", json!({}));
        self.change(json!([]));
        self.diagnostics();
        self.unread
            .iter()
            .filter(|message| message["method"] == method)
            .map(|message| message["params"].clone())
            .collect()
    }
}

impl Deref for Editor {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

impl DerefMut for Editor {
    fn deref_mut(&mut self) -> &mut Client {
        &mut self.client
    }
}

pub(crate) fn range(line: u32, start: u32, end: u32) -> Value {
    json!({ "start": { "line": line, "character": start }, "end": { "line": line, "character": end } })
}

/// One field of each item of a list.
pub(crate) fn each(list: &Value, pointer: &str) -> Vec<Value> {
    list.as_array()
        .unwrap()
        .iter()
        .map(|item| item.pointer(pointer).cloned().unwrap_or_default())
        .collect()
}
