//! The handlers of the standard methods.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde_json::Value;
use sudoku_ide::{Document, Refusal};
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::*;
use tower_lsp::{Client, LanguageServer};

use super::capabilities::{self, ClientFlags};
use super::features;
use super::outbox::Outbox;
use super::params::{COMMAND_PREFIX, MOVES, Place};
use super::positions::Positions;
use super::session::{Session, Snapshot};

/// A killed server loses at most this much of a running clock.
const SAVE_INTERVAL: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub(super) struct Backend {
    pub(super) client: Client,
    pub(super) outbox: Outbox,
    session: Arc<Mutex<Session>>,
}

impl Backend {
    pub(super) fn start(client: Client) -> Backend {
        let (outbox, letters) = Outbox::new();
        let backend =
            Backend { client, session: Arc::new(Mutex::new(Session::new(outbox.clone()))), outbox };
        tokio::spawn(backend.clone().deliver(letters));
        tokio::spawn(backend.clone().save_running_games());
        backend
    }

    /// A handler that panicked has been answered for, and the session goes on.
    pub(super) fn session(&self) -> MutexGuard<'_, Session> {
        self.session.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn snapshot(&self, place: &Place) -> std::result::Result<Snapshot, Refusal> {
        self.session()
            .snapshot(&place.uri, place.position)
            .ok_or_else(|| format!("The document {} is not open", place.uri).into())
    }

    /// Sleeps for good while no clock runs.
    async fn save_running_games(self) {
        let clock_started = self.session().clock_started.clone();
        loop {
            clock_started.notified().await;
            while self.session().games.is_any_running() {
                tokio::time::sleep(SAVE_INTERVAL).await;
                self.session().games.save_all();
            }
        }
    }

    fn fetch_settings(&self) {
        if !self.session().client.configuration {
            return;
        }
        let backend = self.clone();
        tokio::spawn(async move {
            let item = ConfigurationItem { scope_uri: None, section: Some("sudoku".to_owned()) };
            if let Some(section) = backend
                .client
                .configuration(vec![item])
                .await
                .unwrap_or_default()
                .first()
                .filter(|s| s.is_object())
            {
                backend.session().configure(section);
            }
        });
    }

    /// A document that is not open has no answer.
    fn at<T>(
        &self,
        at: &TextDocumentPositionParams,
        feature: impl FnOnce(&Snapshot, Position) -> T,
    ) -> Option<T> {
        let snapshot = self.session().snapshot(&at.text_document.uri, at.position)?;
        Some(feature(&snapshot, at.position))
    }

    fn in_document<T>(
        &self,
        id: &TextDocumentIdentifier,
        feature: impl FnOnce(&Document, &Positions) -> T,
    ) -> Option<T> {
        self.session()
            .document(&id.uri)
            .map(|(open, positions)| feature(&open.document, &positions))
    }
}

#[tower_lsp::async_trait]
impl LanguageServer for Backend {
    async fn initialize(&self, params: InitializeParams) -> Result<InitializeResult> {
        let client = ClientFlags::of(&params.capabilities);
        self.session().initialize(client, &params.initialization_options.unwrap_or_default());
        let info = ServerInfo {
            name: env!("CARGO_PKG_NAME").to_owned(),
            version: Some(env!("CARGO_PKG_VERSION").to_owned()),
        };
        Ok(InitializeResult {
            capabilities: capabilities::ours(client.encoding),
            server_info: Some(info),
        })
    }

    async fn initialized(&self, _: InitializedParams) {
        self.fetch_settings();
    }

    async fn shutdown(&self) -> Result<()> {
        self.session().games.show_only(&[]);
        Ok(())
    }

    async fn did_change_configuration(&self, params: DidChangeConfigurationParams) {
        match params.settings.as_object().filter(|settings| !settings.is_empty()) {
            Some(_) => self.session().configure(&params.settings),
            None => self.fetch_settings(),
        }
    }

    async fn did_open(&self, params: DidOpenTextDocumentParams) {
        let TextDocumentItem { uri, version, text, .. } = params.text_document;
        self.session().open(uri, version, &text);
    }

    async fn did_change(&self, params: DidChangeTextDocumentParams) {
        self.session().change(
            &params.text_document.uri,
            params.text_document.version,
            params.content_changes,
        );
    }

    async fn did_close(&self, params: DidCloseTextDocumentParams) {
        self.session().close(&params.text_document.uri);
    }

    async fn completion(&self, params: CompletionParams) -> Result<Option<CompletionResponse>> {
        Ok(self
            .at(&params.text_document_position, features::completions)
            .map(CompletionResponse::Array))
    }

    async fn hover(&self, params: HoverParams) -> Result<Option<Hover>> {
        let client = Some(self.session())
            .filter(|session| session.settings.hover)
            .map(|session| session.client);
        Ok(self
            .at(&params.text_document_position_params, |snapshot, at| {
                features::hover(snapshot, at, client?)
            })
            .flatten())
    }

    async fn document_highlight(
        &self,
        params: DocumentHighlightParams,
    ) -> Result<Option<Vec<DocumentHighlight>>> {
        Ok(self.at(&params.text_document_position_params, features::highlights))
    }

    async fn code_action(&self, params: CodeActionParams) -> Result<Option<CodeActionResponse>> {
        let session = self.session();
        let snapshot = session.snapshot(&params.text_document.uri, params.range.start);
        Ok(snapshot.map(|snapshot| features::code_actions(&snapshot, &params, session.client)))
    }

    async fn code_lens(&self, params: CodeLensParams) -> Result<Option<Vec<CodeLens>>> {
        let id = &params.text_document;
        Ok(self
            .in_document(id, |document, positions| features::lenses(&id.uri, document, positions)))
    }

    async fn semantic_tokens_full(
        &self,
        params: SemanticTokensParams,
    ) -> Result<Option<SemanticTokensResult>> {
        Ok(self.in_document(&params.text_document, |document, positions| {
            features::tokens(document, positions, None).into()
        }))
    }

    async fn semantic_tokens_range(
        &self,
        params: SemanticTokensRangeParams,
    ) -> Result<Option<SemanticTokensRangeResult>> {
        Ok(self.in_document(&params.text_document, |document, positions| {
            features::tokens(document, positions, Some(params.range)).into()
        }))
    }

    async fn formatting(&self, params: DocumentFormattingParams) -> Result<Option<Vec<TextEdit>>> {
        Ok(self.in_document(&params.text_document, features::formatting))
    }

    async fn document_symbol(
        &self,
        params: DocumentSymbolParams,
    ) -> Result<Option<DocumentSymbolResponse>> {
        let (id, client) = (&params.text_document, self.session().client);
        Ok(self.in_document(id, |document, positions| {
            features::symbols(&id.uri, document.outline(), positions, client)
        }))
    }

    async fn folding_range(&self, params: FoldingRangeParams) -> Result<Option<Vec<FoldingRange>>> {
        Ok(self.in_document(&params.text_document, |document, _| features::folds(document)))
    }

    async fn execute_command(&self, params: ExecuteCommandParams) -> Result<Option<Value>> {
        let name = params.command.strip_prefix(COMMAND_PREFIX).filter(|name| MOVES.contains(name));
        let name = name.ok_or_else(|| {
            Error::invalid_params(format!("Unknown command `{}`", params.command))
        })?;
        self.run_command(name, params.arguments.into_iter().next().unwrap_or_default())
            .await
            .map(Some)
    }
}
