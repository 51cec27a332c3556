//! JSON, and JSON Lines.

use json_event_parser::{JsonEvent, LowLevelJsonParser};
use sudoku_engine::CELLS;

use super::walk::{Certainty, Fault};
use super::{Builder, Document, code};
use crate::chars::{self, is_space};
use crate::read::Window;
use crate::{Span, limits};

const NAME: &str = "JSON";
/// A list of puzzles that is longer than this is cut after an item, and the rest are read singly.
const LONG_LIST: usize = limits::IMPORT / 16 * 15;

/// Tells JSON from a row that starts with notes, or with one row of a list in source code.
pub(super) fn is_start(text: &str) -> bool {
    let Some(rest) = text.strip_prefix(['[', '{']).map(str::trim_start) else { return false };
    match (text.starts_with('['), rest.chars().next()) {
        (_, None | Some('"')) => true,
        (true, Some('[')) => {
            rest.contains(',') || rest[1..].trim_start().starts_with(['[', '{']) || rest.len() == 1
        }
        (true, Some('{')) => true,
        (is_list, _) => is_list && rest.matches(',').nth(CELLS - 2).is_some(),
    }
}

pub(super) fn read(window: &mut Window<'_>, start: usize) -> Document {
    let (fault, is_at_end) = match parse(window, start) {
        Ok(document) => return document,
        Err(failure) => failure,
    };
    // In JSON Lines, a damaged line must not swallow the next.
    let is_record = window.seen(start).starts_with("{\"");
    if is_record && window.get(start + 1).is_some_and(|next| next.starts_with('{')) {
        let cause = if fault.line > start { "the line is cut short" } else { &fault.cause };
        return Document::refused(NAME, start + 1, Fault::new(start, cause));
    }
    let is_list = window.seen(start).trim_start_matches(is_space).starts_with('[');
    match code::read(window, start) {
        Some(code) if !code.items.is_empty() && code.items.iter().all(Result::is_ok) => code,
        Some(code) if fault.line == start && !is_record && !code.items.is_empty() => {
            Document { is_certain: true, ..code }
        }
        Some(code) => Document::refused(NAME, code.end, fault),
        None if fault.line == start => Document::refused(NAME, start + 1, fault),
        None if fault.certainty == Certainty::Refusal || is_at_end && !is_list => {
            Document::refused(NAME, fault.line + 1, fault)
        }
        None => {
            Document::refused(NAME, start + 1, Fault::new(start, "its bracket is never closed"))
        }
    }
}

/// With an error comes whether the text ran out.
fn parse(window: &mut Window<'_>, start: usize) -> Result<Document, (Fault, bool)> {
    let (mut tree, mut parser) = (Builder::default(), LowLevelJsonParser::new());
    let is_list = window.seen(start).trim_start_matches(is_space).starts_with('[');
    let mut is_long_list = None;
    let mut line = start;
    while window.get(line).is_some() {
        let size = window.text(start..line + 1).len();
        if size > limits::IMPORT + 1 {
            return Ok(Document::too_large(NAME, start, line + 1));
        }
        let text = window.text(line..line + 1);
        let mut rest = if line == start { text.trim_start_matches(is_space) } else { text };
        loop {
            let step = parser.parse_next(rest.as_bytes(), false);
            let fault = |cause: &str| {
                let column = text[..text.len() - rest.trim_start().len()].chars().count() + 1;
                (
                    Fault::new(
                        line,
                        format!("{}, at column {column}", chars::uncapitalised(cause)),
                    ),
                    false,
                )
            };
            let after = rest.get(step.consumed_bytes..).unwrap_or_default();
            match step.event {
                Some(Ok(event)) => add(&mut tree, line, event).map_err(|fault| (fault, false))?,
                Some(Err(error)) => return Err(fault(error.message())),
                None if after.trim().is_empty() => break,
                None => return Err(fault("a value is cut short")),
            }
            rest = after;
            if tree.depth() == 0 {
                rest = rest.trim_start_matches(|c| is_space(c) || c == ',');
                if !rest.starts_with(['[', '{']) {
                    let tail = chars::trim(text, text.len() - rest.len()..text.len());
                    let remark =
                        rest.contains(char::is_alphanumeric).then(|| Span::new(line, tail));
                    let document = Document::new(NAME, line + 1, tree.finish());
                    return Ok(Document { remarks: Vec::from_iter(remark), ..document });
                }
                parser = LowLevelJsonParser::new();
            }
        }
        line += 1;
        let is_after_item = is_list && tree.depth() == 1 && text.trim_end().ends_with(',');
        if is_after_item
            && size > LONG_LIST
            && *is_long_list.get_or_insert_with(|| tree.has_puzzles())
        {
            return Ok(Document::new(NAME, line, tree.finish()));
        }
    }
    Err((Fault::new(line - 1, "it ends before its brackets are closed"), true))
}

fn add(tree: &mut Builder, line: usize, event: JsonEvent<'_>) -> Result<(), Fault> {
    match event {
        JsonEvent::StartArray | JsonEvent::StartObject => tree.open(line)?,
        JsonEvent::EndArray | JsonEvent::EndObject => tree.close(),
        JsonEvent::ObjectKey(key) => tree.key(&key),
        JsonEvent::String(text) | JsonEvent::Number(text) => tree.text(line, &text)?,
        JsonEvent::Boolean(flag) => tree.text(line, if flag { "true" } else { "false" })?,
        JsonEvent::Null => tree.text(line, "")?,
    }
    Ok(())
}
