//! A puzzle in the address of the web page, after its `#`.
//!
//! That is any text that can be read, or `p=` and a `.sudoku` text in lz-string's Base64.

use crate::foreign::link;
use crate::{Board, Cells, Mode, limits};

const PACKED: &str = "p=";
/// The headers that whoever follows the link should see.
const KEPT_HEADERS: [&str; 4] = ["title", "author", "ruleset", "rule"];

/// What follows the `#`. It holds the givens and the rules, and no entry.
pub fn write(board: &Board) -> Result<String, String> {
    let is_kept =
        |(key, _): &&(String, String)| KEPT_HEADERS.contains(&key.to_lowercase().as_str());
    let headers: Vec<_> = board.headers.iter().filter(is_kept).cloned().collect();
    if board.variant.is_classic() && headers.is_empty() {
        return Ok(board.givens.to_string().replace('.', "0"));
    }
    let (cells, comments) = (Cells::from(&board.givens), Vec::new());
    let bare = Board { cells, mode: Mode::Plain, headers, comments, ..board.clone() };
    let packed = link::pack(&bare.lines().join("\n"));
    if packed.len() > limits::PACKED {
        return Err(format!("the puzzle is too long for a link of {} characters", limits::PACKED));
    }
    Ok(format!("{PACKED}{}", packed.trim_end_matches('=')))
}

/// The text that an address holds, or that its part from the `#` on does.
pub fn read(address: &str) -> Result<String, String> {
    let fragment = address.split_once('#').map_or(address, |(_, fragment)| fragment).trim();
    match fragment.strip_prefix(PACKED) {
        Some(packed) => link::unpack(packed),
        None => Ok(link::unescape(fragment)),
    }
}

/// Whether this text is an address of the kind that [`write()`] makes, and so no other site's.
pub fn is_ours(text: &str) -> bool {
    let address = text.trim().split_once('#').filter(|(page, _)| page.starts_with("http"));
    let is_line = |it: &str| !it.is_empty() && it.chars().all(|c| c.is_ascii_digit() || c == '.');
    address.is_some_and(|(_, fragment)| fragment.starts_with(PACKED) || is_line(fragment))
}
