//! Other programs' formats, whose cells cannot be edited where they stand.

pub mod challenge;
mod classic;
pub(crate) mod column;
mod hodoku;
mod layer;
mod link;
pub(crate) mod marks;
pub(crate) mod mask;
pub(crate) mod related;
mod role;
pub(crate) mod sdk;
mod solo;
pub(crate) mod tree;
pub(crate) mod variant;

use std::sync::Arc;

pub(crate) use self::classic::ClassicCells;
pub(crate) use self::layer::{Layer, LayerKind};
pub(crate) use self::role::Role;
use crate::chars::{self, is_space};
use crate::read::{Parsed, Window};
use crate::{Board, Body, Span, SyntaxError, foreign, limits};

#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    /// Such as "a HoDoKu library line".
    pub format: &'static str,
    pub(crate) items: Arc<Vec<Result<Layer, SyntaxError>>>,
}

/// The formats that their first line gives away, apart from [`tree`]s.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Source {
    Challenge,
    Foreign(foreign::Source),
    Hodoku,
    Link,
    Sdk,
    SoloId,
    SoloSave,
}

impl Import {
    pub(crate) fn new(format: &'static str, items: Vec<Result<Layer, SyntaxError>>) -> Import {
        Import { format, items: Arc::new(items) }
    }

    /// How many puzzles it holds, readable or not.
    pub fn count(&self) -> usize {
        self.items.len()
    }

    /// Each board is made as it is asked for.
    pub fn boards(&self) -> impl Iterator<Item = Result<Board, SyntaxError>> + use<> {
        let items = Arc::clone(&self.items);
        (0..items.len()).map(move |at| items[at].as_ref().map(Layer::board).map_err(Clone::clone))
    }

    pub fn errors(&self) -> impl Iterator<Item = &SyntaxError> {
        self.items.iter().filter_map(|item| item.as_ref().err())
    }
}

impl Parsed {
    pub(crate) fn of_layer(format: &'static str, layer: Layer, end: usize) -> Parsed {
        Parsed::new(Body::Import(Import::new(format, vec![Ok(layer)])), end)
    }
}

impl Source {
    /// The format of a document that starts with this trimmed line.
    pub(crate) fn opened_by(text: &str) -> Option<Source> {
        match text.as_bytes().first()? {
            b'[' if text.eq_ignore_ascii_case("[Puzzle]") => Some(Source::Sdk),
            b'h' if text.starts_with("http") && text.contains("solo.html#") => Some(Source::SoloId),
            b'S' if text.starts_with("SAVEFILE:") => Some(Source::SoloSave),
            _ => {
                let source = foreign::Source::of_line(without_comment(text));
                source.map(Source::Foreign)
            }
        }
    }

    /// The one-line format that this line holds.
    pub(crate) fn held_by(text: &str) -> Option<Source> {
        let text = text.trim_matches(is_space);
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
            Source::Foreign(source) => source.name(),
            Source::Hodoku => "a HoDoKu library line",
            Source::Link => "a puzzle link",
            Source::Sdk => "a SadMan .sdk game",
            Source::SoloId => "a Solo game id",
            Source::SoloSave => "a Solo saved game",
        }
    }

    /// The end of the document that starts at `start`.
    fn end(self, window: &mut Window<'_>, start: usize) -> usize {
        let mut end = start + 1;
        while matches!(self, Source::Sdk | Source::SoloSave)
            && window.text(start..end).len() <= limits::IMPORT
            && window.get(end).is_some()
        {
            let goes_on = match self {
                Source::Sdk => sdk::continues(window.text(start..end), window.seen(end)),
                _ => solo::is_record(window.seen(end)),
            };
            if !goes_on {
                break;
            }
            end += 1;
        }
        end
    }

    /// What a one-line format's line holds beside the puzzle.
    fn remarks(self, number: usize, line: &str) -> Vec<Span> {
        let words = chars::split(line, 0..line.len(), is_space).into_iter();
        let mut words = words.filter(|word| !word.is_empty());
        let own = match self {
            Source::Sdk | Source::SoloSave => None,
            Source::Foreign(_) => Some(0..without_comment(line).len()),
            Source::Hodoku => Some(0..hodoku::length(line)),
            Source::Link => words.find(|word| link::is_link(&line[word.clone()])),
            Source::Challenge | Source::SoloId => words.next(),
        };
        let around = own.into_iter().flat_map(|own| [0..own.start, own.end..line.len()]);
        let around = around.filter(|part| line[part.clone()].contains(char::is_alphanumeric));
        around.map(|part| Span::new(number, chars::trim(line, part))).collect()
    }
}

pub(crate) fn read(source: Source, window: &mut Window<'_>, start: usize) -> Parsed {
    let end = source.end(window, start);
    let text = window.text(start..end).trim_start_matches(is_space).trim_end_matches('\n');
    let at_start = |board: Result<Board, String>| board.map_err(|cause| (0, cause));
    let board = match source {
        _ if text.len() > limits::IMPORT => Err((0, too_large())),
        Source::Challenge => at_start(challenge::decode(text)),
        Source::Foreign(source) => at_start(source.read(without_comment(text)).map(Board::from)),
        Source::Hodoku => at_start(hodoku::read(&text[..hodoku::length(text)])),
        Source::Link => at_start(link::read(text)),
        Source::SoloId => at_start(solo::read_id(text)),
        Source::SoloSave => at_start(solo::read_save(text)),
        Source::Sdk => sdk::read(text),
    };
    let item = board
        .map(Layer::whole)
        .map_err(|(line, cause)| error(window, (start + line).min(end - 1), source.name(), &cause));
    let remarks = source.remarks(start, window.seen(start));
    Parsed { remarks, ..Parsed::new(Body::Import(Import::new(source.name(), vec![item])), end) }
}

fn without_comment(line: &str) -> &str {
    line.split_once(" #").map_or(line, |(text, _)| text).trim_end_matches(is_space)
}

fn error(window: &Window<'_>, line: usize, format: &str, cause: &str) -> SyntaxError {
    let text = window.seen(line);
    let span = Span::trimmed(line, &text[..text.floor_char_boundary(limits::LINE)]);
    SyntaxError::new(span, format!("Cannot read this as {format}: {cause}"))
}

fn too_large() -> String {
    format!("it is larger than the limit of {} MiB", limits::IMPORT >> 20)
}
