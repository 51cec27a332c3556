//! `workspace/executeCommand`: for a client without a plugin, the server has the edit applied and
//! shows the message itself.

use std::time::Duration;

use lsp_types::ExecuteCommandParams;
use serde::Deserialize;
use serde_json::{Value, json};
use sudoku_protocol::{Answer, At, COMMAND_PREFIX, MOVES, Move};

use crate::client::FIX_COMMAND;
use crate::dispatch::{Caller, Handled, NoResult};
use crate::jobs::{JobKind, Purpose};
use crate::session::Session;

/// How long a command waits for the edit of the one before it to be applied and come back.
const EDIT_PATIENCE: Duration = Duration::from_secs(1);

#[derive(Deserialize)]
struct Fix {
    uri: String,
    version: i32,
    edit: Value,
}

impl Session {
    pub(crate) fn run_command(
        &mut self,
        caller: &Caller,
        params: ExecuteCommandParams,
    ) -> Handled<()> {
        let argument = params.arguments.into_iter().next().unwrap_or_default();
        let unreadable = |error| {
            NoResult::invalid_params(format!(
                "The command's argument is not that of a move: {error}"
            ))
        };
        if params.command == FIX_COMMAND {
            self.apply_fix(serde_json::from_value(argument).map_err(unreadable)?);
            return Ok(());
        }
        let name = params.command.strip_prefix(COMMAND_PREFIX).filter(|name| MOVES.contains(name));
        let name = name.ok_or_else(|| {
            NoResult::invalid_params(format!("Unknown command `{}`", params.command))
        })?;
        let mut params: At<Move> = serde_json::from_value(argument).map_err(unreadable)?;
        name.clone_into(&mut params.options.name);
        let uri = &params.place.uri;
        let awaits_edit =
            self.documents.get(uri).is_some_and(|open| open.command_deadline > Some(self.now.time));
        if awaits_edit || self.jobs.any(|job| job.kind == JobKind::Command && job.uri == *uri) {
            return Err(NoResult::NotYet);
        }
        let purpose = Purpose { kind: JobKind::Command, ..Purpose::request(uri, caller) };
        self.start_move(purpose, params)
    }

    /// Shows a move's message, and takes its edit out to have it applied. A client that does not
    /// apply edits is left the edit in the answer.
    pub(super) fn carry_out(&mut self, uri: &str, answer: &mut Answer) {
        if answer.edit.is_some() && !self.client.applies_edits {
            return self.warn_of_no_edits();
        }
        match answer.message.clone() {
            Some(message) if answer.ok => self.outbox.inform(message),
            Some(message) => self.outbox.warn(message),
            None => {}
        }
        if let Some(edit) = answer.edit.take() {
            self.ask_to_apply(uri, edit);
        }
    }

    fn apply_fix(&mut self, Fix { uri, version, edit }: Fix) {
        if self.documents.get(&uri).is_none_or(|open| open.version != version) {
            self.outbox.warn(
                "The text has changed since that fix was offered, so nothing was done".into(),
            );
        } else if self.client.applies_edits {
            self.ask_to_apply(&uri, edit);
        } else {
            self.warn_of_no_edits();
        }
    }

    fn ask_to_apply(&mut self, uri: &str, edit: Value) {
        let Some(open) = self.documents.get_mut(uri) else { return };
        open.command_deadline = Some(self.now.time + EDIT_PATIENCE);
        let uri = uri.to_owned();
        self.outbox.ask("workspace/applyEdit", json!({ "edit": edit }), move |session, answer| {
            let is_applied = answer.is_some_and(|answer| answer["applied"] == true);
            if let Some(open) = session.documents.get_mut(&uri).filter(|_| !is_applied) {
                open.expected.clear();
                open.command_deadline = None;
            }
        });
    }

    fn warn_of_no_edits(&mut self) {
        let why =
            "This editor does not let a server edit its text (it lacks `workspace.applyEdit`)";
        self.outbox.warn(format!("{why}, so nothing was changed"));
    }
}
