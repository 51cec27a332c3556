//! Colours, formatting, the outline and folds, which are about a whole document.

use lsp_types::{
    FoldingRange, FoldingRangeKind, Position, Range, SemanticToken, SemanticTokens, SymbolKind,
    TextEdit,
};
use serde::Serialize;
use sudoku_ide as ide;

use super::InDocument;
use super::diagnostics::Location;
use crate::client::TOKEN_TYPES;
use crate::dispatch::{Caller, Handled, NoResult};
use crate::jobs::Purpose;
use crate::session::Session;

/// In a large collection, this many puzzles around the last edit get colours.
const PUZZLES_WITH_TOKENS: usize = 500;

#[derive(Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
enum Symbol<'a> {
    Nested { name: String, kind: SymbolKind, range: Range, selection_range: Range },
    Flat { name: String, kind: SymbolKind, location: Location<'a> },
}

impl Session {
    pub(crate) fn tokens(&self, params: InDocument) -> Option<SemanticTokens> {
        let (open, positions) = self.document(params.uri())?;
        let lines = params.range.map_or_else(
            || open.document.lines_near_last_edit(PUZZLES_WITH_TOKENS),
            |range| range.start.line as usize..range.end.line as usize,
        );
        let (mut data, mut previous) = (Vec::new(), Position::default());
        for view in open.document.views(lines).take(PUZZLES_WITH_TOKENS) {
            let positions = positions.within(&view);
            for (span, kind) in ide::tokens(&view) {
                let Range { start, end } = positions.range(span);
                let origin = if start.line == previous.line { previous.character } else { 0 };
                let token_type = TOKEN_TYPES.iter().take_while(|(known, _)| *known != kind).count();
                data.push(SemanticToken {
                    delta_line: start.line - previous.line,
                    delta_start: start.character - origin,
                    length: end.character - start.character,
                    token_type: token_type as u32,
                    token_modifiers_bitset: 0,
                });
                previous = start;
            }
        }
        Some(SemanticTokens { result_id: None, data })
    }

    /// It reads every puzzle again, so it is a job. If the text changes meanwhile, there are no edits.
    pub(crate) fn format(&mut self, caller: &Caller, params: InDocument) -> Handled<()> {
        let Some((open, positions)) = self.document(params.uri()) else { return Ok(()) };
        let (document, version, caller) = (open.document.clone(), open.version, caller.clone());
        self.start_job(
            Purpose::request(params.uri(), &caller),
            move |cancel| {
                let mut edits: Vec<TextEdit> = Vec::new();
                for view in document.views(0..usize::MAX) {
                    cancel.check()?;
                    edits.extend(positions.within(&view).edits(&view.format()));
                }
                Ok(edits)
            },
            move |session, edits| {
                let open = session.documents.get(params.uri());
                let is_fresh = open.is_some_and(|open| open.version == version);
                session.outbox.reply_large(&caller, edits.ok().filter(|_| is_fresh));
            },
        );
        Err(NoResult::AnsweredApart)
    }

    pub(crate) fn symbols(&mut self, caller: &Caller, params: InDocument) -> Handled<()> {
        let Some((open, positions)) = self.document(params.uri()) else { return Ok(()) };
        let symbol = |ide::Symbol { name, lines }| {
            let (kind, range) = (SymbolKind::OBJECT, positions.whole_lines(lines));
            if self.client.nests_symbols {
                let selection_range = Range::new(range.start, range.start);
                Symbol::Nested { name, kind, range, selection_range }
            } else {
                Symbol::Flat { name, kind, location: Location { uri: params.uri(), range } }
            }
        };
        let symbols: Vec<_> = open.document.outline().into_iter().map(symbol).collect();
        self.outbox.reply_large(caller, symbols);
        Err(NoResult::AnsweredApart)
    }

    pub(crate) fn folds(&mut self, caller: &Caller, params: InDocument) -> Handled<()> {
        let Some((open, _)) = self.document(params.uri()) else { return Ok(()) };
        let fold = |symbol: ide::Symbol| FoldingRange {
            start_line: symbol.lines.start as u32,
            end_line: symbol.lines.end as u32 - 1,
            kind: Some(FoldingRangeKind::Region),
            ..Default::default()
        };
        let tall = open.document.outline().into_iter().filter(|symbol| symbol.lines.len() > 1);
        let folds: Vec<_> = tall.map(fold).collect();
        self.outbox.reply_large(caller, folds);
        Err(NoResult::AnsweredApart)
    }
}
