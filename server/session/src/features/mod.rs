//! The LSP's standard features: each converts in, calls `sudoku_ide`, and converts out.
//!
//! A document that is not open has no answer. Anything that holds a URI is built here instead of
//! with `lsp_types`, which would parse the URI and write it back in another form.

mod actions;
mod cell;
mod diagnostics;
mod whole;

use lsp_types::{CodeActionKind, Position, Range};
use serde::Deserialize;

/// The parameters of any request about a document. Each method uses the ones that it has.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct InDocument {
    text_document: Identifier,
    #[serde(default)]
    position: Position,
    range: Option<Range>,
    #[serde(default)]
    context: Option<Context>,
}

#[derive(Deserialize)]
struct Identifier {
    uri: String,
}

#[derive(Deserialize)]
struct Context {
    only: Option<Vec<CodeActionKind>>,
}

impl InDocument {
    pub(crate) fn uri(&self) -> &str {
        &self.text_document.uri
    }
}
