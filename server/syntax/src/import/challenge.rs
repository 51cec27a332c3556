//! A short code that holds a puzzle and a time to beat.
//!
//! After the prefix comes URL-safe Base64 of: 11 bytes with a bit for each given cell, lowest
//! first; 3 bytes of seconds, little-endian, 0 for no time; the givens, two to a byte, low half
//! first; and a check byte.

use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sudoku_engine::{CellSet, Digit, Grid};

use crate::{Board, format_time};

const PREFIX: &str = "sudoku1-";
const MASK_BYTES: usize = 11;
const TIME_BYTES: usize = 3;

pub fn encode(givens: &Grid, time: Option<Duration>) -> String {
    let seconds = time.map_or(0, |time| time.as_secs().clamp(1, (1 << (8 * TIME_BYTES)) - 1));
    let digits: Vec<u8> =
        givens.filled().iter().filter_map(|cell| givens[cell]).map(Digit::get).collect();
    let mut bytes = givens.filled().bits().to_le_bytes()[..MASK_BYTES].to_vec();
    bytes.extend(&seconds.to_le_bytes()[..TIME_BYTES]);
    bytes.extend(digits.chunks(2).map(|pair| pair[0] | pair.get(1).map_or(0, |high| high << 4)));
    bytes.push(check(&bytes));
    format!("{PREFIX}{}", URL_SAFE_NO_PAD.encode(bytes))
}

/// The game of the first code in `text`, with its time as the header `beat`.
pub fn decode(text: &str) -> Result<Board, String> {
    let (_, code) =
        text.split_once(PREFIX).ok_or(format!("a challenge code starts with {PREFIX}"))?;
    let code = code.split(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c)).next();
    code.and_then(unpack).ok_or_else(|| "the code is damaged or cut short".to_owned())
}

pub fn is_code(text: &str) -> bool {
    text.starts_with(PREFIX)
}

fn unpack(code: &str) -> Option<Board> {
    let bytes = URL_SAFE_NO_PAD.decode(code).ok()?;
    let (_, bytes) = bytes.split_last().filter(|&(&last, bytes)| last == check(bytes))?;
    let (mask, rest) = bytes.split_at_checked(MASK_BYTES)?;
    let (time, digits) = rest.split_at_checked(TIME_BYTES)?;
    let number =
        |bytes: &[u8]| bytes.iter().rev().fold(0, |number, &b| number << 8 | u128::from(b));
    let mut digits = digits.iter().flat_map(|byte| [byte & 0xf, byte >> 4]);
    let mut givens = Grid::EMPTY;
    for cell in CellSet::from_bits(number(mask)) {
        givens[cell] = Some(Digit::new(digits.next()?)?);
    }
    let mut board = Board::game(givens);
    if number(time) > 0 {
        board.add_header("beat", &format_time(Duration::from_secs(number(time) as u64)));
    }
    Some(board)
}

fn check(bytes: &[u8]) -> u8 {
    bytes.iter().fold(0x5d, |sum: u8, &byte| sum.wrapping_mul(31).wrapping_add(byte))
}
