//! What the client can do, and what we tell it that we can.

use std::collections::HashMap;

use sudoku_ide::TokenKind;
use tower_lsp::lsp_types::*;

use super::params::{COMMAND_PREFIX, MOVES};
use super::positions::Encoding;

pub(super) const GAME_ACTION: CodeActionKind = CodeActionKind::new("refactor.rewrite.sudoku");

/// Standard types, so that every theme tells them apart.
pub(super) const TOKEN_TYPES: [(TokenKind, SemanticTokenType); 4] = [
    (TokenKind::Given, SemanticTokenType::KEYWORD),
    (TokenKind::Entry, SemanticTokenType::NUMBER),
    (TokenKind::Notes, SemanticTokenType::COMMENT),
    (TokenKind::Corner, SemanticTokenType::STRING),
];

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ClientFlags {
    pub(super) encoding: Encoding,
    /// One of our own plugins, which announces wins and shows progress itself.
    pub(super) is_plugin: bool,
    pub(super) markdown: bool,
    pub(super) progress: bool,
    pub(super) configuration: bool,
    pub(super) nested_symbols: bool,
    versioned_edits: bool,
}

impl ClientFlags {
    pub(super) fn of(client: &ClientCapabilities) -> ClientFlags {
        let offered =
            client.general.iter().flat_map(|general| general.position_encodings.iter().flatten());
        let mut known = offered
            .filter_map(|kind| Encoding::ALL.into_iter().find(|encoding| encoding.kind() == *kind));
        let (workspace, document) = (client.workspace.as_ref(), client.text_document.as_ref());
        let hover_formats =
            document.and_then(|document| document.hover.as_ref()?.content_format.as_ref());
        ClientFlags {
            encoding: known.next().unwrap_or_default(),
            is_plugin: client
                .experimental
                .as_ref()
                .is_some_and(|experimental| experimental["sudoku"] == true),
            markdown: hover_formats.is_some_and(|formats| formats.contains(&MarkupKind::Markdown)),
            progress: client.window.as_ref().and_then(|window| window.work_done_progress)
                == Some(true),
            configuration: workspace.and_then(|workspace| workspace.configuration) == Some(true),
            nested_symbols: document
                .and_then(|d| d.document_symbol.as_ref()?.hierarchical_document_symbol_support)
                == Some(true),
            versioned_edits: workspace.and_then(|w| w.workspace_edit.as_ref()?.document_changes)
                == Some(true),
        }
    }

    pub(super) fn workspace_edit(
        &self,
        uri: &Url,
        version: i32,
        edits: Vec<TextEdit>,
    ) -> WorkspaceEdit {
        if !self.versioned_edits {
            return WorkspaceEdit::new(HashMap::from([(uri.clone(), edits)]));
        }
        let edit = TextDocumentEdit {
            text_document: OptionalVersionedTextDocumentIdentifier::new(uri.clone(), version),
            edits: edits.into_iter().map(OneOf::Left).collect(),
        };
        WorkspaceEdit {
            document_changes: Some(DocumentChanges::Edits(vec![edit])),
            ..WorkspaceEdit::default()
        }
    }
}

pub(super) fn ours(encoding: Encoding) -> ServerCapabilities {
    let tokens = SemanticTokensOptions {
        legend: SemanticTokensLegend {
            token_types: TOKEN_TYPES.map(|(_, kind)| kind).into(),
            token_modifiers: Vec::new(),
        },
        range: Some(true),
        full: Some(SemanticTokensFullOptions::Bool(true)),
        ..Default::default()
    };
    let kinds = Some(vec![CodeActionKind::QUICKFIX, GAME_ACTION]);
    let commands = MOVES.iter().map(|name| format!("{COMMAND_PREFIX}{name}")).collect();
    let sync = TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(TextDocumentSyncKind::INCREMENTAL),
        ..Default::default()
    };
    ServerCapabilities {
        position_encoding: Some(encoding.kind()),
        text_document_sync: Some(sync.into()),
        completion_provider: Some(CompletionOptions::default()),
        hover_provider: Some(true.into()),
        document_highlight_provider: Some(OneOf::Left(true)),
        document_formatting_provider: Some(OneOf::Left(true)),
        document_symbol_provider: Some(OneOf::Left(true)),
        folding_range_provider: Some(true.into()),
        semantic_tokens_provider: Some(tokens.into()),
        code_lens_provider: Some(CodeLensOptions { resolve_provider: Some(false) }),
        code_action_provider: Some(
            CodeActionOptions { code_action_kinds: kinds, ..Default::default() }.into(),
        ),
        execute_command_provider: Some(ExecuteCommandOptions { commands, ..Default::default() }),
        ..Default::default()
    }
}
