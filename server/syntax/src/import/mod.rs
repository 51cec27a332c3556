//! Other programs' formats, whose cells cannot be edited where they stand.

pub mod challenge;
pub(crate) mod column;
mod hodoku;
mod json;
mod link;
pub(crate) mod marks;
pub(crate) mod sdk;
mod solo;
mod xml;

use crate::read::{Parsed, Window};
use crate::{Board, Body, Import, Span, SyntaxError, limits};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Source {
    Challenge,
    Hodoku,
    Json,
    Link,
    Sdk,
    SoloId,
    SoloSave,
    Xml,
}

/// What a document holds. An error's place is a line of that document.
type Boards = Vec<Result<Board, (usize, String)>>;

impl Source {
    /// The format of a document that starts with this trimmed line.
    pub(crate) fn opened_by(text: &str) -> Option<Source> {
        match text.as_bytes().first()? {
            b'[' if text.eq_ignore_ascii_case("[Puzzle]") => Some(Source::Sdk),
            b'[' | b'{' if json::is_start(text) => Some(Source::Json),
            b'<' if xml::is_start(text) => Some(Source::Xml),
            b'h' if text.starts_with("http") && text.contains("solo.html#") => Some(Source::SoloId),
            b'S' if text.starts_with("SAVEFILE:") => Some(Source::SoloSave),
            _ => None,
        }
    }

    /// The one-line format that this line holds.
    pub(crate) fn held_by(text: &str) -> Option<Source> {
        let text = text.trim_matches(crate::chars::is_space);
        let tests = [
            (hodoku::is_line as fn(&str) -> bool, Source::Hodoku),
            (link::is_link, Source::Link),
            (solo::is_id, Source::SoloId),
            (challenge::is_code, Source::Challenge),
        ];
        tests.into_iter().find_map(|(test, source)| test(text).then_some(source))
    }

    fn name(self) -> &'static str {
        match self {
            Source::Challenge => "a challenge code",
            Source::Hodoku => "a HoDoKu library line",
            Source::Json => "JSON",
            Source::Link => "a puzzle link",
            Source::Sdk => "a SadMan .sdk game",
            Source::SoloId => "a Solo game id",
            Source::SoloSave => "a Solo saved game",
            Source::Xml => "an XML puzzle file",
        }
    }
}

pub(crate) fn read(source: Source, window: &mut Window<'_>, start: usize) -> Parsed {
    let (end, text) = document(source, window, start);
    let text = text.trim_start_matches(crate::chars::is_space);
    let one = |board: Result<Board, String>| vec![board.map_err(|cause| (0, cause))];
    let mut boards = match source {
        _ if text.len() > limits::IMPORT => {
            one(Err(format!("it is larger than the limit of {} MB", limits::IMPORT >> 20)))
        }
        Source::Challenge => one(challenge::decode(text)),
        Source::Hodoku => one(hodoku::read(text)),
        Source::Link => one(link::read(text)),
        Source::SoloId => one(solo::read_id(text)),
        Source::SoloSave => one(solo::read_save(text)),
        Source::Sdk => vec![sdk::read(text)],
        Source::Json => json::read(text),
        Source::Xml => xml::read(text),
    };
    if boards.is_empty() {
        boards = one(Err("it holds no 9×9 grid".to_owned()));
    }
    let place = |(line, cause): (usize, String)| {
        let line = (start + line).min(end - 1);
        let text = window.seen(line);
        let span = Span::trimmed(line, &text[..text.floor_char_boundary(limits::LINE)]);
        SyntaxError::new(span, format!("Cannot read this as {}: {cause}", source.name()))
    };
    let boards = boards.into_iter().map(|board| board.map_err(place)).collect();
    Parsed::new(Body::Import(Import { format: source.name(), boards }), end)
}

/// The name of the variant that a header or a JSON field declares, if it is not classic sudoku.
pub(crate) fn variant(key: &str, value: &str) -> Option<&'static str> {
    const NAMES: [&str; 12] = [
        "killer",
        "jigsaw",
        "diagonal",
        "samurai",
        "windoku",
        "hyper",
        "thermo",
        "sandwich",
        "kropki",
        "arrow",
        "anti-knight",
        "anti-king",
    ];
    let value = value.to_lowercase();
    match key.to_lowercase().as_str() {
        _ if matches!(value.as_str(), "" | "false" | "no" | "none" | "null" | "[]" | "{}") => None,
        "cages" | "killercage" => Some("killer"),
        "diagonal" | "diagonals" | "diagonal+" | "diagonal-" => Some("diagonal"),
        "jigsaw" => Some("jigsaw"),
        "thermometer" | "thermometers" => Some("thermo"),
        "antiknight" => Some("anti-knight"),
        "variant" | "type" | "rules" if matches!(value.as_str(), "x" | "sudoku x" | "x-sudoku") => {
            Some("diagonal")
        }
        "variant" | "type" | "rules" => NAMES.into_iter().find(|name| value.contains(name)),
        _ => None,
    }
}

/// The end of the document that starts at `start`, and its text.
fn document(source: Source, window: &mut Window<'_>, start: usize) -> (usize, String) {
    let mut text = window.seen(start).to_owned();
    let mut depth = json::Depth::default();
    let mut end = start + 1;
    while text.len() <= limits::IMPORT && end - start < limits::IMPORT / 16 {
        let last = window.seen(end - 1);
        let is_complete = match source {
            Source::Json => depth.closes(last),
            Source::Xml => xml::is_end(last),
            Source::Sdk | Source::SoloSave => false,
            _ => true,
        };
        let Some(next) = (!is_complete).then(|| window.get(end)).flatten() else { break };
        let goes_on = match source {
            // In JSON Lines, a damaged line must not swallow the next.
            Source::Json => !(end == start + 1 && text.starts_with("{\"") && next.starts_with('{')),
            Source::Sdk => sdk::continues(&text, next),
            Source::SoloSave => solo::is_record(next),
            _ => true,
        };
        if !goes_on {
            break;
        }
        text.push('\n');
        text.push_str(next);
        end += 1;
    }
    (end, text)
}
