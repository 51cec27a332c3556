//! `key: value` lines.

use sudoku_engine::variant::{Grid, Shape, Size};

use super::sized;
use crate::chars::{self, is_space};
use crate::{Block, Body, Header, Mode, Span, SyntaxError};

/// Where the colon is, if the line is a header.
pub(super) fn colon(line: &str) -> Option<usize> {
    let (key, value) = line.split_once(':')?;
    let name = key.trim_matches(is_space);
    let is_key = chars::is_key(name) && name.chars().any(|c| !chars::is_cell(c) && c != ' ');
    let is_link = value.starts_with("//");
    // `Puzzle 3: 53..7...` is a puzzle with a label.
    let is_puzzle = ["puzzle", "grid", "sudoku"].iter().any(|w| name.to_lowercase().starts_with(w))
        && value.split_whitespace().next().is_some_and(|word| chars::grid(word).is_ok());
    (is_key && !is_link && !is_puzzle).then_some(key.len())
}

/// Keys whose values are never prose, so that a `#` in them starts a comment.
const COMMENTED_KEYS: [&str; 9] =
    ["givens", "mode", "difficulty", "daily", "practice", "exercise", "beat", "size", "rule"];

/// The header, and the comment after it.
pub(super) fn split(line: usize, text: &str, colon: usize) -> (Header, Option<Span>) {
    let key = chars::trim(text, 0..colon);
    let value = chars::trim(text, colon + 1..text.len());
    let takes_comment = COMMENTED_KEYS.iter().any(|k| k.eq_ignore_ascii_case(&text[key.clone()]));
    let hash = text[value.clone()].find('#').filter(|&at| takes_comment && at > 0);
    let end = hash.map_or(value.end, |at| value.start + at);
    let header = Header {
        key: Span::new(line, key),
        value: Span::new(line, chars::trim(text, value.start..end)),
    };
    (header, hash.map(|_| Span::new(line, end..value.end)))
}

/// What a `size:` declares. Any value but a size is the user's own text.
pub(super) fn shape(header: Header, line: &str) -> Option<Shape> {
    let is_size = line[header.key.start..header.key.end].eq_ignore_ascii_case("size");
    is_size.then(|| line[header.value.start..header.value.end].parse().ok())?
}

/// Sets the block's mode and givens from its headers, and adds their errors.
pub(super) fn interpret(block: &mut Block) {
    let mut errors = Vec::new();
    let (mut mode, mut givens) = (None, None);
    for &header in &block.headers {
        let key = block.text(header.key).to_lowercase();
        let value = block.text(header.value);
        let problem = match key.as_str() {
            "givens" if block.body == Body::None || block.header("givens") != Some(header) => {
                Some("No grid follows these givens".to_owned())
            }
            "givens" => {
                mode.get_or_insert(Mode::Game);
                let grid = grid(value, block.variant.size());
                givens = grid.as_ref().ok().copied();
                grid.err().map(|cause| format!("The givens cannot be read: {cause}"))
            }
            "mode" => match value.to_lowercase().as_str() {
                "set" => mode.replace(Mode::Set).and(None),
                "zen" => mode.replace(Mode::Zen).and(None),
                _ => Some(format!("Unknown mode `{}`: use `set` or `zen`", value.escape_debug())),
            },
            _ if !block.rule_spans.is_empty() || block.unchecked_rules.contains(&header) => None,
            _ => unsupported(&key, value).map(|cause| format!("Cannot read the puzzle: {cause}")),
        };
        let span = if header.value.is_empty() { header.key } else { header.value };
        errors.extend(problem.map(|message| SyntaxError::new(span, message)));
    }
    block.mode = mode.unwrap_or(Mode::Plain);
    block.givens = givens.filter(|_| block.mode == Mode::Game);
    block.errors.extend(errors);
}

fn grid(text: &str, size: Size) -> Result<Grid, String> {
    if size == Size::CLASSIC {
        return chars::grid(text).map(Grid::from);
    }
    let is_symbol = |c: char| matches!(c, '.' | '0') || size.digit_from_char(c).is_some();
    match text.matches(|c| !is_symbol(c)).next() {
        Some(symbol) => Err(sized::not_a_cell(symbol, size)),
        None => text.parse().ok().filter(|grid: &Grid| grid.size() == size).ok_or_else(|| {
            format!("{}, {} expected", chars::counted(text.len(), "cell"), size.cell_count())
        }),
    }
}

fn unsupported(key: &str, value: &str) -> Option<String> {
    crate::import::variant::of_header(key, value).map(chars::other_variant)
}
