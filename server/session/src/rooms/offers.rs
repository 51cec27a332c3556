//! Live play through code actions and lenses, for an editor with no plugin.

use lsp_types::TextEdit;
use sudoku_ide::{Action, View};
use sudoku_syntax::{Edit, Point};

use super::link::Link;
use crate::session::Session;

impl Session {
    /// A code action cannot ask for a link, so one is offered for a link on the cursor's line.
    pub(crate) fn room_actions(&self, uri: &str, view: &View, line: usize) -> Vec<Action> {
        let text = self.documents.get(uri).and_then(|open| open.document.text().get_line(line));
        let link = text.and_then(|text| Link::find(&String::from(text)).ok());
        let join = link.map(|link| {
            Action::new(format!("Join this link's room at {}", link.relay), "join")
                .with("link", link.to_string())
        });
        let others = [
            Action::new("Start the race", "go"),
            Action::new("Rematch", "rematch"),
            Action::new("Undo my last move", "undo"),
            Action::new("Leave the room", "leave"),
            Action::new("Host a race", "host").with("mode", "race"),
            Action::new("Host a shared grid", "host").with("mode", "together"),
        ];
        let moves = self.room_moves(uri, view);
        join.into_iter().chain(others).filter(|action| moves.contains(&action.name)).collect()
    }

    pub(crate) fn room_lenses(&self, uri: &str, view: &View) -> Vec<Action> {
        let Some(room) = self.room_report(uri, view).filter(|_| !self.client.is_plugin) else {
            return Vec::new();
        };
        let actions = self.room_actions(uri, view, usize::MAX).into_iter();
        let main = actions.filter(|action| matches!(action.name, "go" | "rematch" | "leave"));
        [Action::new(room.summary, "")].into_iter().chain(main).collect()
    }

    /// Writes the room's link as a comment, from which it can be copied.
    pub(crate) fn link_comment(&self, uri: &str, view: &View) -> Option<TextEdit> {
        let link = self.room_at(uri, view)?.connection.link.to_string();
        let (_, positions) = self.document(uri)?;
        let at = Point { line: view.block.body_lines.start, byte: 0 };
        let edit = Edit { start: at, end: at, text: format!("# {link}\n") };
        let is_written = view.block.lines.iter().any(|line| line.contains(&link));
        (!is_written).then(|| positions.within(view).edit(&edit))
    }
}
