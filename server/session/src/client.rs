//! What the client can do, and what we tell it that we can.

use lsp_types::*;
use serde_json::{Value, json};
use sudoku_ide::TokenKind;
use sudoku_protocol::{COMMAND_PREFIX, MOVES};

use crate::positions::Encoding;

pub(crate) const GAME_ACTION: CodeActionKind = CodeActionKind::new("refactor.rewrite.sudoku");
/// Carries a quick fix's edit to a client that knows code actions only as commands.
pub(crate) const FIX_COMMAND: &str = "sudoku-lsp.applyFix";

/// Standard types, so that every theme tells them apart.
pub(crate) const TOKEN_TYPES: [(TokenKind, SemanticTokenType); 4] = [
    (TokenKind::Given, SemanticTokenType::KEYWORD),
    (TokenKind::Entry, SemanticTokenType::NUMBER),
    (TokenKind::Notes, SemanticTokenType::COMMENT),
    (TokenKind::Corner, SemanticTokenType::STRING),
];

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Client {
    pub(crate) encoding: Encoding,
    /// A sudoku plugin, which announces wins and shows progress itself.
    pub(crate) is_plugin: bool,
    /// It has sent a `sudoku/*` message, and so will not take one of ours for an error.
    pub(crate) uses_our_methods: bool,
    pub(crate) reads_markdown: bool,
    pub(crate) shows_progress: bool,
    pub(crate) answers_configuration: bool,
    pub(crate) nests_symbols: bool,
    pub(crate) applies_edits: bool,
    pub(crate) takes_action_literals: bool,
    pub(crate) takes_related_information: bool,
    pub(crate) checks_edit_versions: bool,
    pub(crate) refreshes_lenses: bool,
}

impl Client {
    pub(crate) fn of(client: &ClientCapabilities) -> Client {
        let offered =
            client.general.iter().flat_map(|general| general.position_encodings.iter().flatten());
        let mut known = offered
            .filter_map(|kind| Encoding::ALL.into_iter().find(|encoding| encoding.kind() == *kind));
        let workspace = client.workspace.clone().unwrap_or_default();
        let document = client.text_document.clone().unwrap_or_default();
        let hover_formats = document.hover.and_then(|hover| hover.content_format);
        let is_plugin = client.experimental.as_ref().is_some_and(|ours| ours["sudoku"] == true);
        let yes = |flag: Option<bool>| flag == Some(true);
        Client {
            encoding: known.next().unwrap_or_default(),
            is_plugin,
            uses_our_methods: is_plugin,
            reads_markdown: hover_formats.is_some_and(|all| all.contains(&MarkupKind::Markdown)),
            shows_progress: yes(client.window.as_ref().and_then(|it| it.work_done_progress)),
            answers_configuration: yes(workspace.configuration),
            nests_symbols: yes(document
                .document_symbol
                .and_then(|it| it.hierarchical_document_symbol_support)),
            applies_edits: yes(workspace.apply_edit),
            takes_action_literals: (document.code_action)
                .is_some_and(|it| it.code_action_literal_support.is_some()),
            takes_related_information: yes(document
                .publish_diagnostics
                .and_then(|it| it.related_information)),
            refreshes_lenses: yes(workspace.code_lens.and_then(|it| it.refresh_support)),
            checks_edit_versions: yes(workspace.workspace_edit.and_then(|it| it.document_changes)),
        }
    }

    pub(crate) fn workspace_edit(&self, uri: &str, version: i32, edits: &[TextEdit]) -> Value {
        if !self.checks_edit_versions {
            return json!({ "changes": { uri: edits } });
        }
        let document = json!({ "uri": uri, "version": version });
        json!({ "documentChanges": [{ "textDocument": document, "edits": edits }] })
    }

    pub(crate) fn our_capabilities(&self) -> ServerCapabilities {
        let tokens = SemanticTokensOptions {
            legend: SemanticTokensLegend {
                token_types: TOKEN_TYPES.map(|(_, kind)| kind).into(),
                token_modifiers: Vec::new(),
            },
            range: Some(true),
            full: Some(SemanticTokensFullOptions::Bool(true)),
            ..Default::default()
        };
        let mut commands: Vec<_> =
            MOVES.iter().map(|name| format!("{COMMAND_PREFIX}{name}")).collect();
        let code_actions = if self.takes_action_literals {
            let kinds = Some(vec![CodeActionKind::QUICKFIX, GAME_ACTION]);
            CodeActionOptions { code_action_kinds: kinds, ..Default::default() }.into()
        } else {
            commands.push(FIX_COMMAND.to_owned());
            true.into()
        };
        let sync = TextDocumentSyncOptions {
            open_close: Some(true),
            change: Some(TextDocumentSyncKind::INCREMENTAL),
            ..Default::default()
        };
        ServerCapabilities {
            position_encoding: Some(self.encoding.kind()),
            text_document_sync: Some(sync.into()),
            completion_provider: Some(CompletionOptions::default()),
            hover_provider: Some(true.into()),
            document_highlight_provider: Some(OneOf::Left(true)),
            document_formatting_provider: Some(OneOf::Left(true)),
            document_symbol_provider: Some(OneOf::Left(true)),
            folding_range_provider: Some(true.into()),
            semantic_tokens_provider: Some(tokens.into()),
            code_lens_provider: Some(CodeLensOptions { resolve_provider: Some(false) }),
            code_action_provider: Some(code_actions),
            execute_command_provider: Some(ExecuteCommandOptions {
                commands,
                ..Default::default()
            }),
            ..Default::default()
        }
    }
}
