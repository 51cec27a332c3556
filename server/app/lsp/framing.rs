//! Reads messages from standard input, and hands on only those that tower-lsp can decode: it would
//! stop serving at the first that it cannot.

use std::io::{self, BufRead, Read};
use std::sync::mpsc;

use serde_json::{Value, json};
use sudoku_session::MAX_MESSAGE;
use tokio::io::{AsyncWriteExt, DuplexStream};
use tower_lsp::jsonrpc::{Error, Id, Request, Response};

/// A notification that stands in for a message over the size limit. It names the document.
pub(super) const TOO_LARGE: &str = "sudoku/internal/tooLarge";
/// A notification that stands in for a message that cannot be read. It holds the error to answer.
pub(super) const UNREADABLE: &str = "sudoku/internal/unreadable";
/// A notification that keeps the place of a large call, which is handed over apart because
/// tower-lsp would copy it several times.
pub(super) const HANDED_OVER: &str = "sudoku/internal/handedOver";
/// A notification that follows the last message.
pub(super) const INPUT_ENDED: &str = "sudoku/internal/inputEnded";

const LARGE: usize = 1 << 15;
const MAX_HEADER: u64 = 8 << 10;
/// How much of each end of an oversized message is searched for its document.
const GLIMPSE: u64 = 8 << 10;

pub(super) fn read_stdin(hand_over: mpsc::Sender<Request>) -> DuplexStream {
    let (mut writer, reader) = tokio::io::duplex(1 << 16);
    let runtime = tokio::runtime::Handle::current();
    std::thread::spawn(move || {
        let mut input = io::stdin().lock();
        let bodies = std::iter::from_fn(|| next_body(&mut input, &hand_over).ok());
        for body in bodies.chain([stand_in(INPUT_ENDED, json!({}))]) {
            let mut frame = format!("Content-Length: {}\r\n\r\n", body.len()).into_bytes();
            frame.extend(body);
            if runtime.block_on(writer.write_all(&frame)).is_err() {
                break;
            }
        }
    });
    reader
}

fn next_body(input: &mut impl BufRead, hand_over: &mpsc::Sender<Request>) -> io::Result<Vec<u8>> {
    let length = content_length(input)?;
    if length > MAX_MESSAGE as u64 {
        return skip_oversized(input, length);
    }
    let mut body = vec![0; length as usize];
    input.read_exact(&mut body)?;
    if body.len() > LARGE
        && let Ok(call) = serde_json::from_slice(&body)
    {
        _ = hand_over.send(call);
        return Ok(stand_in(HANDED_OVER, json!({})));
    }
    if is_message(&body) {
        return Ok(body);
    }
    // Dropping an edit for one bad character would leave the text out of step for good.
    let mended = mend_surrogates(&String::from_utf8_lossy(&body)).into_bytes();
    if is_message(&mended) {
        return Ok(mended);
    }
    let response = match serde_json::from_slice::<Value>(&mended) {
        Ok(value) => Response::from_error(
            serde_json::from_value(value["id"].clone()).unwrap_or(Id::Null),
            Error::invalid_request(),
        ),
        Err(_) => Response::from_error(Id::Null, Error::parse_error()),
    };
    Ok(stand_in(UNREADABLE, json!(response)))
}

/// Skips anything up to the next headers that give a length, which may follow junk on their line.
fn content_length(input: &mut impl BufRead) -> io::Result<u64> {
    let mut length = None;
    loop {
        let mut line = Vec::new();
        if input.take(MAX_HEADER).read_until(b'\n', &mut line)? == 0 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        let line = String::from_utf8_lossy(&line).to_ascii_lowercase();
        match (line.rsplit_once("content-length:"), length) {
            (Some((_, value)), _) => length = value.trim().parse().ok(),
            (None, Some(length)) if line.trim().is_empty() => return Ok(length),
            _ => {}
        }
    }
}

fn is_message(body: &[u8]) -> bool {
    body.trim_ascii_start().starts_with(b"{")
        && (serde_json::from_slice::<Request>(body).is_ok()
            || serde_json::from_slice::<Response>(body).is_ok())
}

fn skip_oversized(input: &mut impl BufRead, length: u64) -> io::Result<Vec<u8>> {
    let mut ends = Vec::new();
    input.take(GLIMPSE).read_to_end(&mut ends)?;
    io::copy(&mut input.take(length - 2 * GLIMPSE), &mut io::sink())?;
    input.take(GLIMPSE).read_to_end(&mut ends)?;
    let ends = String::from_utf8_lossy(&ends);
    // Quotes in the document's own text are escaped, so these can only be keys.
    let field = |key: &str| -> Option<Value> {
        let (_, rest) = ends.split_once(&format!("\"{key}\""))?;
        serde_json::Deserializer::from_str(rest.trim_start().strip_prefix(':')?)
            .into_iter()
            .next()?
            .ok()
    };
    Ok(match field("id").and_then(|id| serde_json::from_value(id).ok()) {
        Some(id) => {
            let error = Error::invalid_params(format!(
                "The message is over the limit of {} MiB",
                MAX_MESSAGE >> 20
            ));
            stand_in(UNREADABLE, json!(Response::from_error(id, error)))
        }
        None => stand_in(TOO_LARGE, json!({ "uri": field("uri") })),
    })
}

fn stand_in(method: &'static str, params: Value) -> Vec<u8> {
    json!(Request::build(method).params(params).finish()).to_string().into_bytes()
}

/// Replaces each `\uD800`-style escape that lacks its other half.
fn mend_surrogates(json: &str) -> String {
    let unit = |text: &str| u16::from_str_radix(text.strip_prefix("\\u")?.get(..4)?, 16).ok();
    let mut mended = String::with_capacity(json.len());
    let mut rest = json;
    while let Some(at) = rest.find('\\') {
        mended += &rest[..at];
        rest = &rest[at..];
        let (length, is_lone) = match (unit(rest), rest.get(6..).and_then(unit)) {
            (Some(0xd800..=0xdbff), Some(0xdc00..=0xdfff)) => (12, false),
            (Some(0xd800..=0xdfff), _) => (6, true),
            _ => (rest.ceil_char_boundary(2), false),
        };
        mended += if is_lone { "\\ufffd" } else { &rest[..length] };
        rest = &rest[length..];
    }
    mended + rest
}
