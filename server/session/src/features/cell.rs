//! Completion, hover and highlights, which are about the cell at the cursor.

use lsp_types::*;
use sudoku_ide as ide;

use super::InDocument;
use crate::documents::PuzzleAt;
use crate::session::Session;

impl Session {
    pub(crate) fn completions(&self, at: InDocument) -> Option<Vec<CompletionItem>> {
        let PuzzleAt { view, positions, .. } = self.puzzle_at(at.uri(), at.position)?;
        let item = |(index, completion): (usize, ide::Completion)| CompletionItem {
            label: completion.label,
            kind: Some(CompletionItemKind::VALUE),
            detail: Some(completion.detail),
            sort_text: Some(format!("{index:02}")),
            filter_text: Some(completion.replaces),
            text_edit: Some(positions.edit(&completion.edit).into()),
            additional_text_edits: Some(positions.edits(&completion.other_edits))
                .filter(|edits| !edits.is_empty()),
            ..Default::default()
        };
        let completions = ide::completions(&view, positions.point(at.position));
        Some(completions.into_iter().enumerate().map(item).collect())
    }

    pub(crate) fn hover(&self, at: InDocument) -> Option<Hover> {
        let PuzzleAt { view, positions, .. } =
            self.unpaused(&at).filter(|_| self.settings.hover)?;
        let (span, value) = ide::hover(&view, positions.point(at.position))?;
        let kind =
            if self.client.reads_markdown { MarkupKind::Markdown } else { MarkupKind::PlainText };
        Some(Hover {
            contents: HoverContents::Markup(MarkupContent { kind, value }),
            range: Some(positions.range(span)),
        })
    }

    pub(crate) fn highlights(&mut self, at: InDocument) -> Option<Vec<DocumentHighlight>> {
        self.follow_cursor(at.uri(), at.position);
        let PuzzleAt { view, positions, .. } = self.unpaused(&at)?;
        let highlight = |span| DocumentHighlight {
            range: positions.range(span),
            kind: Some(DocumentHighlightKind::TEXT),
        };
        Some(
            ide::same_digit(&view, positions.point(at.position))
                .into_iter()
                .map(highlight)
                .collect(),
        )
    }

    /// An editor without a plugin shows where its cursor is only by what it asks.
    pub(super) fn follow_cursor(&mut self, uri: &str, position: Position) {
        let is_wanted = !self.client.is_plugin && self.rooms.has(uri);
        if let Some(at) = is_wanted.then(|| self.puzzle_at(uri, position)).flatten() {
            self.select_cells(uri, at.view.cell_at(at.positions.point(position)));
        }
    }

    /// A paused game gives nothing away while its clock stands still.
    fn unpaused(&self, at: &InDocument) -> Option<PuzzleAt> {
        self.puzzle_at(at.uri(), at.position).filter(|puzzle| !self.games.is_paused(&puzzle.view))
    }
}
