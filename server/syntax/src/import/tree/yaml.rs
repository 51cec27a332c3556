//! YAML. Our own headers are YAML too, so most of this is about where a document starts and ends.

use saphyr_parser::{Event, Parser};
use sudoku_engine::CELLS;

use super::walk::Fault;
use super::{Builder, Document};
use crate::chars::{self, is_space};
use crate::limits;
use crate::read::{Kind, Window};

pub(super) const NAME: &str = "YAML";

/// `None` unless the lines from `start` are YAML up to the end of the file or of a YAML document.
pub(super) fn read(window: &mut Window<'_>, start: usize) -> Option<Document> {
    let end = end(window, start)?;
    if window.text(start..end).len() > limits::IMPORT + 1 {
        return Some(Document::too_large(NAME, start, end));
    }
    let text = window.text(start..end).trim_start_matches('\u{feff}').replace('\u{a0}', " ");
    if let Some(line) = long_list(&text) {
        let cause = format!(
            "a line or a list in brackets is longer than the limit of {} KiB",
            limits::YAML_LIST >> 10
        );
        return Some(Document::refused(NAME, end, Fault::refusal(start + line, cause)));
    }
    let mut tree = Builder::default();
    let document = match parse(&text, start, &mut tree) {
        Ok(()) => Document::new(NAME, end, tree.finish()),
        Err(fault) => {
            let mut items = tree.finish();
            items.extend((!items.is_empty()).then_some(Err(fault)));
            Document::new(NAME, end, items)
        }
    };
    // So many lines would be tried again as each block of them ends.
    let is_certain = document.items.is_empty() && end - start > limits::PREAMBLE;
    Some(Document { is_certain, ..document })
}

fn end(window: &mut Window<'_>, start: usize) -> Option<usize> {
    let is_marker = |text: &str| matches!(text.trim_matches(is_space), "---" | "..." | "```");
    let first = start + usize::from(is_marker(window.seen(start)));
    // `is_open`: the last key at the margin has a value on the lines below.
    let (mut is_open, mut is_yaml, mut puzzle_lines) = (false, false, 0);
    let mut line = first;
    while let Some(text) = window.get(line).filter(|text| !is_marker(text)) {
        let text = text.trim_start_matches('\u{feff}').trim_end();
        let is_item = text.starts_with("- ") || text == "-";
        let is_nested = is_item || is_open && text.starts_with([' ', ']', '}']);
        let key = text
            .split_once(':')
            .filter(|pair| pair.1.starts_with(is_space))
            .map(|pair| pair.0)
            .or(text.strip_suffix(':'));
        let is_long = line - start >= limits::LOOKAHEAD;
        if !(text.is_empty() || text.trim_start().starts_with('#')) {
            let is_code = text.starts_with(['"', '\'']) && text.ends_with(',');
            if !is_nested && (is_code || key.is_none_or(|key| key.starts_with(is_space))) {
                return (is_long && is_yaml).then_some(line);
            }
            let has_grid = text.matches(chars::is_cell).count() >= CELLS
                && !key.is_some_and(|key| ["givens", "solution"].contains(&&*key.to_lowercase()));
            let has_key = key.is_some();
            let value = text.split(" #").next().unwrap_or_default().trim_end();
            is_open = is_nested || value.ends_with([':', '|', '>', '-', '[', '{', ',']);
            // A collection of lines, with labels or bullets, plays in place.
            if !is_yaml && window.kind(line) == Some(Kind::Line) && !(is_nested && has_key) {
                puzzle_lines += 1;
            } else if !is_yaml {
                is_yaml = is_nested || has_grid;
            }
        }
        line += 1;
        if !is_yaml && (is_long || puzzle_lines > 1) {
            return None;
        }
        if window.text(start..line).len() > limits::IMPORT + 1 {
            break;
        }
    }
    (line > first).then_some(line)
}

/// The line at which a list in brackets grows too long. The parser would hold all its tokens.
fn long_list(text: &str) -> Option<usize> {
    let (mut depth, mut length) = (0_usize, 0);
    text.lines().position(|line| {
        length = if depth == 0 { line.len() } else { length + line.len() + 1 };
        depth += line.matches(['[', '{']).count();
        depth = depth.saturating_sub(line.matches([']', '}']).count());
        length > limits::YAML_LIST
    })
}

fn parse(text: &str, start: usize, tree: &mut Builder) -> Result<(), Fault> {
    // For each open container, whether it is a mapping whose next scalar is a key.
    let mut awaits_key: Vec<Option<bool>> = Vec::new();
    for event in Parser::new_from_str(text) {
        let (event, span) = event.map_err(|error| {
            Fault::new(start + error.marker().line().saturating_sub(1), error.info())
        })?;
        let line = start + span.start.line().saturating_sub(1);
        let mut is_key = || {
            let awaits = awaits_key.last_mut().and_then(Option::as_mut);
            awaits.is_some_and(|awaits| std::mem::replace(awaits, !*awaits))
        };
        match event {
            Event::Scalar(text, ..) if is_key() => tree.key(&text),
            Event::Scalar(text, ..) => tree.text(line, &text)?,
            Event::Alias(_) => _ = is_key(),
            Event::SequenceStart(..) | Event::MappingStart(..) => {
                is_key();
                tree.open(line)?;
                awaits_key.push(matches!(event, Event::MappingStart(..)).then_some(true));
            }
            Event::SequenceEnd | Event::MappingEnd => {
                tree.close();
                awaits_key.pop();
            }
            _ => {}
        }
    }
    Ok(())
}
