//! The standard language features, from the `ide` crate's data to the protocol's types.

use serde_json::json;
use sudoku_ide::{self as ide, Action, Code, Document, Finding, Severity, View};
use tower_lsp::lsp_types::*;

use super::capabilities::{ClientFlags, GAME_ACTION, TOKEN_TYPES};
use super::params::COMMAND_PREFIX;
use super::positions::Positions;
use super::session::Snapshot;

const MAX_DIAGNOSTICS: usize = 1000;
/// In a large collection, this many puzzles around the last edit get lenses, and this many colours.
const PUZZLES_WITH_LENSES: usize = 100;
const PUZZLES_WITH_TOKENS: usize = 500;

pub(super) fn diagnostics(
    uri: &Url,
    document: &Document,
    positions: &Positions,
) -> Vec<Diagnostic> {
    let mut findings = document.findings();
    let convert = |(start, finding)| diagnostic(uri, finding, &positions.counting_from(start));
    let mut diagnostics: Vec<_> =
        findings.by_ref().take(MAX_DIAGNOSTICS - 1).map(convert).collect();
    diagnostics.extend(findings.next().map(convert).map(|last| match findings.next() {
        Some(_) => Diagnostic {
            severity: Some(DiagnosticSeverity::INFORMATION),
            source: last.source,
            code: Some(NumberOrString::String("too-many".to_owned())),
            ..Diagnostic::new_simple(last.range, format!("More problems follow: the limit is {MAX_DIAGNOSTICS}, counted from the last edit"))
        },
        None => last,
    }));
    diagnostics.sort_by_key(|diagnostic| diagnostic.range.start);
    diagnostics
}

pub(super) fn completions(
    Snapshot { view, positions, .. }: &Snapshot,
    position: Position,
) -> Vec<CompletionItem> {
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
    ide::completions(view, positions.point(position)).into_iter().enumerate().map(item).collect()
}

pub(super) fn hover(
    Snapshot { view, positions, .. }: &Snapshot,
    position: Position,
    client: ClientFlags,
) -> Option<Hover> {
    let (span, value) = ide::hover(view, positions.point(position))?;
    let kind = if client.markdown { MarkupKind::Markdown } else { MarkupKind::PlainText };
    Some(Hover {
        contents: HoverContents::Markup(MarkupContent { kind, value }),
        range: Some(positions.range(span)),
    })
}

pub(super) fn highlights(
    Snapshot { view, positions, .. }: &Snapshot,
    position: Position,
) -> Vec<DocumentHighlight> {
    let highlight = |span| DocumentHighlight {
        range: positions.range(span),
        kind: Some(DocumentHighlightKind::TEXT),
    };
    ide::same_digit(view, positions.point(position)).into_iter().map(highlight).collect()
}

pub(super) fn code_actions(
    snapshot: &Snapshot,
    params: &CodeActionParams,
    client: ClientFlags,
) -> CodeActionResponse {
    let Snapshot { view, positions, version } = snapshot;
    let uri = &params.text_document.uri;
    let is_wanted = |kind: &CodeActionKind| {
        let covers = |only: &CodeActionKind| {
            format!("{}.", kind.as_str()).starts_with(&format!("{}.", only.as_str()))
                || only.as_str().is_empty()
        };
        params.context.only.as_ref().is_none_or(|only| only.iter().any(covers))
    };
    let fix = |fix: ide::Fix| CodeAction {
        title: fix.title,
        kind: Some(CodeActionKind::QUICKFIX),
        diagnostics: Some(
            fix.findings.iter().map(|finding| diagnostic(uri, finding, positions)).collect(),
        ),
        edit: Some(client.workspace_edit(uri, *version, positions.edits(&fix.edits))),
        ..Default::default()
    };
    let game = |action: Action| CodeAction {
        title: action.title.clone(),
        kind: Some(GAME_ACTION),
        command: Some(command(action, uri, params.range.start)),
        ..Default::default()
    };
    let fixes =
        ide::fixes(view, positions.point(params.range.start)..positions.point(params.range.end));
    let all = fixes.into_iter().map(fix).chain(ide::actions(view).into_iter().map(game));
    all.filter(|action| action.kind.as_ref().is_some_and(is_wanted)).map(Into::into).collect()
}

pub(super) fn lenses(uri: &Url, document: &Document, positions: &Positions) -> Vec<CodeLens> {
    let has_lenses = |view: &View| view.index < document.puzzle_count().max(1);
    let of_view = |view: View| {
        let line =
            if document.puzzle_count() == 0 { 0 } else { view.start + view.block.body_lines.start };
        let range = positions.whole_lines(line..line + 1);
        let lens = move |action| CodeLens {
            range,
            command: Some(command(action, uri, range.start)),
            data: None,
        };
        ide::lenses(&view).into_iter().map(lens)
    };
    document
        .views(document.lines_near_last_edit(PUZZLES_WITH_LENSES))
        .filter(has_lenses)
        .flat_map(of_view)
        .collect()
}

pub(super) fn tokens(
    document: &Document,
    positions: &Positions,
    range: Option<Range>,
) -> SemanticTokens {
    let lines = range.map_or_else(
        || document.lines_near_last_edit(PUZZLES_WITH_TOKENS),
        |range| range.start.line as usize..range.end.line as usize,
    );
    let (mut data, mut previous) = (Vec::new(), Position::default());
    for view in document.views(lines).take(PUZZLES_WITH_TOKENS) {
        let positions = positions.within(&view);
        for (span, kind) in ide::tokens(&view) {
            let Range { start, end } = positions.range(span);
            data.push(SemanticToken {
                delta_line: start.line - previous.line,
                delta_start: start.character
                    - if start.line == previous.line { previous.character } else { 0 },
                length: end.character - start.character,
                token_type: TOKEN_TYPES.iter().take_while(|(known, _)| *known != kind).count()
                    as u32,
                token_modifiers_bitset: 0,
            });
            previous = start;
        }
    }
    SemanticTokens { result_id: None, data }
}

pub(super) fn formatting(document: &Document, positions: &Positions) -> Vec<TextEdit> {
    document
        .views(0..usize::MAX)
        .flat_map(|view| positions.within(&view).edits(&view.format()))
        .collect()
}

#[expect(
    deprecated,
    reason = "the protocol's structs cannot be built without their `deprecated` field"
)]
pub(super) fn symbols(
    uri: &Url,
    symbols: Vec<ide::Symbol>,
    positions: &Positions,
    client: ClientFlags,
) -> DocumentSymbolResponse {
    let (kind, ranged) = (
        SymbolKind::OBJECT,
        symbols.into_iter().map(|symbol| (symbol.name, positions.whole_lines(symbol.lines))),
    );
    if client.nested_symbols {
        let symbol = |(name, range): (String, Range)| {
            let selection_range = Range::new(range.start, range.start);
            DocumentSymbol {
                name,
                detail: None,
                kind,
                tags: None,
                deprecated: None,
                range,
                selection_range,
                children: None,
            }
        };
        return DocumentSymbolResponse::Nested(ranged.map(symbol).collect());
    }
    let symbol = |(name, range)| SymbolInformation {
        name,
        kind,
        tags: None,
        deprecated: None,
        location: Location::new(uri.clone(), range),
        container_name: None,
    };
    DocumentSymbolResponse::Flat(ranged.map(symbol).collect())
}

pub(super) fn folds(document: &Document) -> Vec<FoldingRange> {
    let fold = |symbol: ide::Symbol| FoldingRange {
        start_line: symbol.lines.start as u32,
        end_line: symbol.lines.end as u32 - 1,
        kind: Some(FoldingRangeKind::Region),
        ..Default::default()
    };
    document.outline().into_iter().filter(|symbol| symbol.lines.len() > 1).map(fold).collect()
}

fn diagnostic(uri: &Url, finding: &Finding, positions: &Positions) -> Diagnostic {
    let related = |(span, message): &(_, String)| DiagnosticRelatedInformation {
        location: Location::new(uri.clone(), positions.range(*span)),
        message: message.clone(),
    };
    Diagnostic {
        severity: Some(match finding.severity {
            Severity::Error => DiagnosticSeverity::ERROR,
            Severity::Warning => DiagnosticSeverity::WARNING,
            Severity::Information => DiagnosticSeverity::INFORMATION,
            Severity::Hint => DiagnosticSeverity::HINT,
        }),
        code: Some(NumberOrString::String(finding.code.id().to_owned())),
        source: Some("sudoku".to_owned()),
        related_information: (!finding.related.is_empty())
            .then(|| finding.related.iter().map(related).collect()),
        tags: (finding.code == Code::RedundantClue).then(|| vec![DiagnosticTag::UNNECESSARY]),
        ..Diagnostic::new_simple(positions.range(finding.span), finding.message.clone())
    }
}

/// A mere label gets the empty command, which editors show as plain text.
fn command(action: Action, uri: &Url, position: Position) -> Command {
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
