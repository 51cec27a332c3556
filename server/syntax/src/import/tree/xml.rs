//! XML.

use quick_xml::XmlVersion;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};
use sudoku_engine::SIZE;

use super::feed::{Feed, Progress};
use super::walk::Fault;
use super::{Builder, Document};
use crate::chars::is_space;
use crate::read::Window;

const NAME: &str = "an XML puzzle file";

/// Whether a trimmed line can only be the start of XML. Another tag may be a remark in brackets.
pub(super) fn is_start(text: &str) -> bool {
    ["<?xml", "<opensudoku", "<ksudoku", "<!DOCTYPE"].iter().any(|start| text.starts_with(start))
}

/// `None` if the line does not open an element.
pub(super) fn read(window: &mut Window<'_>, start: usize) -> Option<Document> {
    let text = window.seen(start).trim_start_matches(is_space);
    let is_declared = is_start(text);
    (is_declared || text[1..].starts_with(char::is_alphabetic)).then_some(())?;
    let (progress, mut tree, mut elements) = (Progress::at(start), Builder::default(), 0);
    let parsed = parse(Feed::new(window, &progress), &progress, &mut tree, &mut elements);
    let mut end = progress.line.get() + 1;
    let is_certain = is_declared || elements >= SIZE;
    match parsed {
        Ok(()) => {
            Some(Document { is_certain: is_declared, ..Document::new(NAME, end, tree.finish()) })
        }
        Err(_) if !is_certain => None,
        Err(_) if progress.is_too_large.get() => Some(Document::too_large(NAME, start, end)),
        Err(fault) => {
            // What follows the error is still markup, and no puzzle of its own.
            let is_markup = |line: &str| line.contains(['<', '>']) || line.trim().is_empty();
            while window.text(start..end).len() <= crate::limits::IMPORT
                && window.get(end).is_some_and(is_markup)
            {
                end += 1;
            }
            Some(Document::broken(NAME, end, tree, fault))
        }
    }
}

/// Reads to the end of the root element.
fn parse(
    feed: Feed<'_, '_>,
    progress: &Progress,
    tree: &mut Builder,
    elements: &mut usize,
) -> Result<(), Fault> {
    let mut reader = quick_xml::Reader::from_reader(feed);
    reader.config_mut().expand_empty_elements = true;
    reader.config_mut().allow_dangling_amp = true;
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        let event = reader.read_event_into(&mut buffer);
        let line = progress.line.get();
        match event.map_err(|error| Fault::new(line, error.to_string()))? {
            Event::Start(element) => {
                *elements += 1;
                open(tree, line, &element)?;
            }
            Event::End(_) => {
                tree.close_element();
                if tree.depth() == 0 && !progress.has_more.get() {
                    return Ok(());
                }
            }
            Event::Text(text) => tree.append(line, &text.xml10_content())?,
            Event::CData(text) => tree.append(line, &text.xml10_content())?,
            Event::GeneralRef(entity) => tree.append(line, &resolve(&entity))?,
            Event::Eof => {
                let Some(name) = tree.path().next_back() else { return Ok(()) };
                return Err(Fault::new(line, format!("`<{name}>` is never closed")));
            }
            _ => {}
        }
    }
}

fn open(tree: &mut Builder, line: usize, element: &BytesStart<'_>) -> Result<(), Fault> {
    tree.key(element.local_name().as_ref());
    tree.open(line)?;
    for attribute in element.attributes().with_checks(false) {
        let attribute = attribute.map_err(|error| Fault::new(line, error.to_string()))?;
        // The line ends in a value stay, as they may part the rows of a grid.
        let value = quick_xml::escape::unescape(&attribute.value);
        tree.key(attribute.key.local_name().as_ref());
        tree.text(line, value.as_deref().unwrap_or(&attribute.value))?;
    }
    Ok(())
}

/// XHTML's `&nbsp;` needs no declaration here. Any other unknown entity stays as it is written.
fn resolve(entity: &BytesRef<'_>) -> String {
    let name = entity.xml_content(XmlVersion::Implicit1_0);
    match (entity.resolve_char_ref(), resolve_predefined_entity(&name)) {
        (Ok(Some(c)), _) => c.to_string(),
        (_, Some(text)) => text.to_owned(),
        _ if name == "nbsp" => " ".to_owned(),
        _ => format!("&{name};"),
    }
}
