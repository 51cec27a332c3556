//! The JSON of f-puzzles, and links to it.

mod read;
mod write;

use super::link;
use super::puzzle::Puzzle;
use crate::limits;

/// Keys that are true or false, and our rule for each.
const FLAGS: [(&str, &str); 5] = [
    ("antiknight", "anti-knight"),
    ("antiking", "anti-king"),
    ("disjointgroups", "disjoint"),
    ("diagonal+", "diagonal positive"),
    ("diagonal-", "diagonal negative"),
];

/// Keys of lines: our rule, and the fewest cells that mean something.
const LINES: [(&str, &str, usize); 12] = [
    ("thermometer", "thermo", 2),
    ("slowthermometer", "slow-thermo", 2),
    ("palindrome", "palindrome", 2),
    ("renban", "renban", 2),
    ("regionsumline", "region-sum", 2),
    ("betweenline", "between", 3),
    ("whispers", "whisper", 2),
    ("entropicline", "entropic", 2),
    ("modularline", "modular", 2),
    ("zipperline", "zipper", 3),
    ("lockout", "lockout", 2),
    ("doublearrow", "double-arrow", 3),
];

/// Keys of clues outside the grid, and our rule for each.
const OUTSIDE: [(&str, &str); 3] =
    [("sandwichsum", "sandwich"), ("xsum", "x-sum"), ("skyscraper", "skyscraper")];

/// Whether the text is JSON with a size, and rows of objects that have only the site's fields.
pub(super) fn is_json(text: &str) -> bool {
    text.len() <= limits::UNPACKED
        && text.starts_with('{')
        && text.contains("\"size\"")
        && serde_json::from_str(text).is_ok_and(|json| read::is_puzzle(&json))
}

pub(super) fn read_json(text: &str) -> Result<Puzzle, String> {
    let json = serde_json::from_str(text);
    read::read(&json.map_err(|error| format!("its data is damaged or cut short ({error})"))?)
}

pub(super) fn is_link(text: &str) -> bool {
    link::page(text).is_some_and(|page| page.contains("f-puzzles.com"))
}

pub(super) fn read_link(text: &str) -> Result<Puzzle, String> {
    let payload = link::parameter(text, "load")
        .ok_or("it holds no puzzle, only an id on the site. Use the long link, with `?load=`")?;
    read_payload(payload)
}

pub(super) fn read_payload(payload: &str) -> Result<Puzzle, String> {
    read_json(&link::unpack(payload)?)
}

pub(super) fn write_link(puzzle: &Puzzle) -> String {
    format!("https://www.f-puzzles.com/?load={}", write_payload(puzzle))
}

pub(super) fn write_payload(puzzle: &Puzzle) -> String {
    link::pack(&write::json(puzzle).to_string())
}
