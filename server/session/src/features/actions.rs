//! Code actions and code lenses.

use lsp_types::{CodeActionKind, CodeLens, Command, Position};
use serde_json::{Value, json};
use sudoku_ide::{self as ide, Action, View};
use sudoku_protocol::COMMAND_PREFIX;

use super::InDocument;
use super::diagnostics::diagnostic;
use crate::client::{FIX_COMMAND, GAME_ACTION};
use crate::documents::PuzzleAt;
use crate::session::Session;

/// In a large collection, this many puzzles around the last edit get lenses.
const PUZZLES_WITH_LENSES: usize = 100;

impl Session {
    /// Quick fixes come first. A client that takes no code action literals gets bare commands.
    pub(crate) fn code_actions(&mut self, params: InDocument) -> Option<Vec<Value>> {
        let (uri, range, client) = (params.uri(), params.range?, self.client);
        let PuzzleAt { view, positions, version } = self.puzzle_at(uri, range.start)?;
        self.follow_cursor(uri, range.start);
        let only = params.context.as_ref().and_then(|context| context.only.as_ref());
        let is_wanted = |kind| only.is_none_or(|only| only.iter().any(|wide| covers(wide, &kind)));
        let fix = |fix: ide::Fix| {
            let edit = client.workspace_edit(uri, version, &positions.edits(&fix.edits));
            if !client.takes_action_literals {
                let argument = json!({ "uri": uri, "version": version, "edit": edit });
                return json!(Command::new(
                    fix.title,
                    FIX_COMMAND.to_owned(),
                    Some(vec![argument])
                ));
            }
            let fixed: Vec<_> =
                fix.findings.iter().map(|it| diagnostic(uri, it, &positions, client)).collect();
            let kind = CodeActionKind::QUICKFIX;
            json!({ "title": fix.title, "kind": kind, "diagnostics": fixed, "edit": edit })
        };
        let game = |action: Action| {
            let command = command(action, uri, range.start);
            if !client.takes_action_literals {
                return json!(command);
            }
            json!({ "title": command.title, "kind": GAME_ACTION, "command": command })
        };
        let mut actions = Vec::new();
        if is_wanted(CodeActionKind::QUICKFIX) {
            let points = positions.point(range.start)..positions.point(range.end);
            actions.extend(ide::fixes(&view, points).into_iter().map(fix));
        }
        if is_wanted(GAME_ACTION) {
            let of_room = self.room_actions(uri, &view, range.start.line as usize);
            // Those of a room that is there come first, and hosting one last.
            let (last, first): (Vec<_>, _) = of_room.into_iter().partition(|it| it.name == "host");
            actions.extend(first.into_iter().chain(ide::actions(&view)).chain(last).map(game));
            let comment = self.link_comment(uri, &view).filter(|_| client.takes_action_literals);
            actions.extend(comment.map(|edit| {
                let edit = client.workspace_edit(uri, version, &[edit]);
                json!({ "title": "Write the room's link above the grid", "kind": GAME_ACTION, "edit": edit })
            }));
        }
        Some(actions)
    }

    pub(crate) fn lenses(&self, params: InDocument) -> Option<Vec<CodeLens>> {
        let (open, positions) = self.document(params.uri())?;
        let (document, uri) = (&open.document, params.uri());
        let has_lenses = |view: &View| view.index < document.puzzle_count().max(1);
        let of_view = |view: View| {
            let is_empty = document.puzzle_count() == 0;
            let line = if is_empty { 0 } else { view.start + view.block.body_lines.start };
            let range = positions.whole_lines(line..line + 1);
            let lens = move |action| CodeLens {
                range,
                command: Some(command(action, uri, range.start)),
                data: None,
            };
            ide::lenses(&view).into_iter().chain(self.room_lenses(uri, &view)).map(lens)
        };
        let views = document.views(document.lines_near_last_edit(PUZZLES_WITH_LENSES));
        Some(views.filter(has_lenses).flat_map(of_view).collect())
    }
}

/// Kinds form a tree, whose levels are parted by dots and whose root is empty.
fn covers(wide: &CodeActionKind, kind: &CodeActionKind) -> bool {
    let wide = wide.as_str();
    wide.is_empty() || format!("{}.", kind.as_str()).starts_with(&format!("{wide}."))
}

/// A mere label gets the empty command, which editors show as plain text.
fn command(action: Action, uri: &str, position: Position) -> Command {
    if action.name.is_empty() {
        return Command::new(action.title, String::new(), None);
    }
    let mut argument = json!({ "uri": uri, "position": position, "move": action.name });
    if let Some((key, value)) = action.argument {
        argument[key] = value.into();
    }
    if action.add {
        argument["add"] = true.into();
    }
    Command::new(action.title, format!("{COMMAND_PREFIX}{}", action.name), Some(vec![argument]))
}
