//! HTML: a page, or a table cut from one.

use html5gum::{DefaultEmitter, IoReader, StartTag, Token, Tokenizer};

use super::feed::{Feed, Progress};
use super::walk::Fault;
use super::{Builder, Document};
use crate::chars::is_space;
use crate::read::Window;

const NAME: &str = "HTML";
/// Tags that only style or group what is in them, so their text and attributes go to their parent.
const TRANSPARENT: [&str; 17] = [
    "a", "b", "big", "center", "code", "em", "font", "i", "label", "small", "span", "strong",
    "tbody", "tfoot", "thead", "tt", "u",
];
/// Tags with no end tag.
const VOID: [&str; 11] =
    ["area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source"];
/// Tags whose text is not part of a grid.
const UNREAD: [&str; 2] = ["script", "style"];
/// Tags whose end tag may be left out, and the open tags that each one ends.
const IMPLIED_ENDS: [(&str, &[&str]); 5] = [
    ("td", &["td", "th", "p"]),
    ("th", &["td", "th", "p"]),
    ("tr", &["tr", "td", "th", "p", "colgroup", "caption"]),
    ("li", &["li", "p"]),
    ("p", &["p"]),
];

pub(super) fn is_page(text: &str) -> bool {
    starts_with_any(text, &["<!doctype html", "<html"])
}

pub(super) fn is_start(text: &str) -> bool {
    is_page(text) || starts_with_any(text, &["<table", "<div", "<body", "<form"])
}

pub(super) fn read(window: &mut Window<'_>, start: usize) -> Document {
    let is_page = is_page(window.seen(start).trim_start_matches(is_space));
    let (progress, mut tree) = (Progress::at(start), Builder::default());
    let parsed = parse(Feed::new(window, &progress), &progress, &mut tree, is_page);
    let end = progress.line.get() + 1;
    match parsed {
        _ if progress.is_too_large.get() => Document::too_large(NAME, start, end),
        Ok(()) => Document { is_certain: is_page, ..Document::new(NAME, end, tree.finish()) },
        Err(fault) => Document::broken(NAME, end, tree, fault),
    }
}

/// Reads to the end of the page, or of a fragment's first element.
fn parse(
    feed: Feed<'_, '_>,
    progress: &Progress,
    tree: &mut Builder,
    is_page: bool,
) -> Result<(), Fault> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    for token in Tokenizer::new_with_emitter(IoReader::new(feed), emitter).flatten() {
        let line = progress.line.get();
        match token {
            Token::StartTag(tag) => open(tree, line, &tag)?,
            Token::EndTag(tag) => {
                let name = String::from_utf8_lossy(&tag.name);
                let depth = tree.path().rposition(|open| open == name);
                while depth.is_some_and(|depth| tree.depth() > depth) {
                    tree.close_element();
                }
                if name == "html" || !is_page && tree.depth() == 0 && !progress.has_more.get() {
                    break;
                }
            }
            Token::String(text) if !tree.path().any(|open| UNREAD.contains(&open)) => {
                tree.append(line, &String::from_utf8_lossy(&text))?;
            }
            _ => {}
        }
    }
    Ok(())
}

fn open(tree: &mut Builder, line: usize, tag: &StartTag<()>) -> Result<(), Fault> {
    let name = &*String::from_utf8_lossy(&tag.name);
    let ended = IMPLIED_ENDS.iter().find(|(tag, _)| *tag == name).map_or(&[][..], |tag| tag.1);
    while tree.path().next_back().is_some_and(|open| ended.contains(&open)) {
        tree.close_element();
    }
    match name {
        "br" => return tree.append(line, "\n"),
        _ if VOID.contains(&name) && name != "input" => return Ok(()),
        _ => {}
    }
    let is_element = !TRANSPARENT.contains(&name);
    if is_element {
        tree.key(name);
        tree.open(line)?;
    }
    for (key, value) in &tag.attributes {
        let (key, value) = (String::from_utf8_lossy(key), String::from_utf8_lossy(value));
        let (key, value) = match &*key {
            "readonly" | "disabled" => (&*key, "true"),
            "class" | "value" => (&*key, &*value),
            key => match key.strip_prefix("data-") {
                Some(key) => (key, &*value),
                None => continue,
            },
        };
        tree.key(key);
        tree.text(line, value)?;
    }
    if is_element && (tag.self_closing || name == "input") {
        tree.close_element();
    }
    Ok(())
}

fn starts_with_any(text: &str, starts: &[&str]) -> bool {
    starts
        .iter()
        .any(|start| text.get(..start.len()).is_some_and(|s| s.eq_ignore_ascii_case(start)))
}
