//! A room's link: its relay's address, and after `#room=` its secret.

use std::fmt;

use sudoku_ide::Refusal;
use sudoku_protocol::relay::room_id;

const MARK: &str = "#room=";
/// In hexadecimal digits, for 128 bits.
const SECRET_LENGTH: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Link {
    /// With no slash at its end.
    pub(super) relay: String,
    pub(super) secret: String,
}

impl Link {
    pub(super) fn new(relay: &str, secret: String) -> Result<Link, Refusal> {
        Ok(Link { relay: web_address("The relay's address", relay)?, secret })
    }

    /// The first link in `text`, which is often passed on inside a sentence.
    pub(super) fn find(text: &str) -> Result<Link, Refusal> {
        let no_link = "That is not a room's link, which looks like https://…/#room=…";
        let (before, after) = text.split_once(MARK).ok_or(no_link)?;
        let start = before.rfind("http://").max(before.rfind("https://")).ok_or(no_link)?;
        let secret: String = after.chars().take_while(char::is_ascii_alphanumeric).collect();
        if secret.len() != SECRET_LENGTH {
            return Err("The room's link is damaged or cut short".into());
        }
        let relay = &before[start..];
        Link::new(relay.strip_suffix("index.html").unwrap_or(relay), secret)
    }

    pub(super) fn socket_address(&self) -> String {
        format!("ws{}/room/{}", &self.relay["http".len()..], room_id(&self.secret))
    }

    pub(super) fn is_loopback(&self) -> bool {
        let place = self.relay.split_once("://").map_or("", |(_, place)| place);
        ["127.", "localhost", "[::1]"].iter().any(|host| place.starts_with(host))
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{MARK}{}", self.relay, self.secret)
    }
}

/// An address to which a path or a fragment can be added. A refusal calls it `name`.
pub(crate) fn web_address(name: &str, address: &str) -> Result<String, Refusal> {
    let address = address.trim().trim_end_matches('/');
    let place = address.strip_prefix("http://").or(address.strip_prefix("https://"));
    let is_plain = |c: char| c.is_alphanumeric() || "-._~:/[]%".contains(c);
    match place {
        Some(place) if !place.starts_with('/') && place.chars().all(is_plain) => {
            Ok(address.to_owned())
        }
        _ => Err(format!("{name} must be like https://example.org/sudoku, not {address:?}").into()),
    }
}
