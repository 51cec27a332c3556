//! Squiggles.

use lsp_types::{DiagnosticSeverity, DiagnosticTag, Range};
use serde::Serialize;
use sudoku_ide::{Code, Document, Finding, Severity};

use crate::client::Client;
use crate::positions::Positions;
use crate::session::Session;

const MAX_DIAGNOSTICS: usize = 1000;
const METHOD: &str = "textDocument/publishDiagnostics";

#[derive(Serialize)]
struct Published<'a> {
    uri: &'a str,
    diagnostics: Vec<Diagnostic<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    version: Option<i32>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Diagnostic<'a> {
    range: Range,
    severity: DiagnosticSeverity,
    code: &'static str,
    source: &'static str,
    message: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    related_information: Vec<Related<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tags: Option<[DiagnosticTag; 1]>,
}

#[derive(Serialize)]
struct Related<'a> {
    location: Location<'a>,
    message: String,
}

#[derive(Serialize)]
pub(super) struct Location<'a> {
    pub(super) uri: &'a str,
    pub(super) range: Range,
}

impl Session {
    pub(crate) fn publish_diagnostics(&mut self) {
        let mut due = Vec::new();
        for (uri, open) in &mut self.documents {
            if open.needs_diagnostics && !open.awaits_givens(self.now.time) {
                open.needs_diagnostics = false;
                due.push(uri.clone());
            }
        }
        for uri in &due {
            let Some(open) = self.documents.get_mut(uri) else { continue };
            let positions = Positions::new(open.document.text(), self.client.encoding);
            let diagnostics = diagnostics(uri, &mut open.document, &positions, self.client);
            let version = Some(open.version);
            self.outbox.notify(METHOD, Published { uri, diagnostics, version });
            self.state_changed(uri);
        }
    }

    pub(crate) fn clear_diagnostics(&mut self, uri: &str) {
        self.outbox.notify(METHOD, Published { uri, diagnostics: Vec::new(), version: None });
    }
}

fn diagnostics<'a>(
    uri: &'a str,
    document: &mut Document,
    positions: &Positions,
    client: Client,
) -> Vec<Diagnostic<'a>> {
    let mut findings = document.findings(MAX_DIAGNOSTICS + 1).into_iter();
    let convert =
        |(start, finding)| diagnostic(uri, finding, &positions.counting_from(start), client);
    let mut diagnostics: Vec<_> = findings.by_ref().take(MAX_DIAGNOSTICS).map(convert).collect();
    if let (Some(last), Some(_)) = (diagnostics.last_mut(), findings.next()) {
        (last.severity, last.code) = (DiagnosticSeverity::INFORMATION, "too-many");
        (last.related_information, last.tags) = (Vec::new(), None);
        last.message = format!(
            "More problems follow: the limit is {MAX_DIAGNOSTICS}, counted from the last edit"
        );
    }
    diagnostics.sort_by_key(|diagnostic| diagnostic.range.start);
    diagnostics
}

pub(super) fn diagnostic<'a>(
    uri: &'a str,
    finding: &Finding,
    positions: &Positions,
    client: Client,
) -> Diagnostic<'a> {
    let related = |(span, message): &(_, String)| Related {
        location: Location { uri, range: positions.range(*span) },
        message: message.clone(),
    };
    let wanted = finding.related.iter().filter(|_| client.takes_related_information);
    Diagnostic {
        range: positions.range(finding.span),
        severity: match finding.severity {
            Severity::Error => DiagnosticSeverity::ERROR,
            Severity::Warning => DiagnosticSeverity::WARNING,
            Severity::Information => DiagnosticSeverity::INFORMATION,
            Severity::Hint => DiagnosticSeverity::HINT,
        },
        code: finding.code.id(),
        source: "sudoku",
        message: finding.message.clone(),
        related_information: wanted.map(related).collect(),
        tags: (finding.code == Code::RedundantClue).then_some([DiagnosticTag::UNNECESSARY]),
    }
}
