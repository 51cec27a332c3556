//! Data that is packed into a link.

use percent_encoding::percent_decode_str;

use crate::limits;

/// The text in a link's payload, which is lz-string's Base64.
pub(crate) fn unpack(payload: &str) -> Result<String, String> {
    if payload.len() > limits::PACKED {
        return Err(format!("its data is longer than the limit of {} characters", limits::PACKED));
    }
    // A query that has been through a form has spaces for its pluses.
    let payload = unescape(payload).trim_end().replace(' ', "+");
    let is_other = |c: char| !c.is_ascii_alphanumeric() && !"+/=".contains(c);
    let payload = payload.split(is_other).next().unwrap_or_default();
    let units = lz_str::decompress_from_base64(payload).filter(|units| !units.is_empty());
    let units = units.ok_or("its data is damaged or cut short")?;
    if units.len() > limits::UNPACKED {
        return Err(format!(
            "its data unpacks to more than the limit of {} MiB",
            limits::UNPACKED >> 20
        ));
    }
    Ok(String::from_utf16_lossy(&units))
}

pub(crate) fn pack(text: &str) -> String {
    lz_str::compress_to_base64(text)
}

pub(crate) fn unescape(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// The address without its query, if the text is an address.
pub(super) fn page(text: &str) -> Option<&str> {
    let starts = ["http", "www.", "f-puzzles.com/", "sudokupad.app/"];
    text.split('?').next().filter(|page| starts.iter().any(|start| page.starts_with(start)))
}

/// The value of a parameter of the link's query.
pub(super) fn parameter<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    let (_, query) = link.split_once('?')?;
    query.split(['&', '#']).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}
