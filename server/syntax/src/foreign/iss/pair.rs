//! `Pair` items, whose key is a table of the digits that two cells may hold.

use sudoku_engine::variant::constraint::Relation;
use sudoku_engine::variant::{Rule, Size, Variant};

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// A bit for each two digits, six to a character and the lowest first.
pub(super) fn key(relation: &Relation, size: Size) -> String {
    let digits = size.digits().iter();
    let bits: Vec<bool> = digits.flat_map(|a| digits.map(move |b| relation.allows(a, b))).collect();
    let number =
        |six: &[bool]| six.iter().rev().fold(0, |number, &bit| 2 * number + usize::from(bit));
    let key: String = bits.chunks(6).map(|six| char::from(ALPHABET[number(six)])).collect();
    key.trim_end_matches('A').to_owned()
}

/// The key of the rule that is written `head` and then two cells side by side.
fn key_of(head: &str, size: Size) -> Option<[String; 2]> {
    let text =
        if head.starts_with("negative") { head.to_owned() } else { format!("{head} r1c1 r1c2") };
    let variant = Variant::new(size.into(), vec![Rule::parse(&text, size).ok()?]).ok()?;
    let relation = variant.constraints().pairs.first()?.relation;
    Some([relation, relation.reversed()].map(|relation| key(&relation, size)))
}

/// Each rule of ours that relates two cells, with its key forwards and backwards.
pub(super) fn known(size: Size) -> Vec<(String, [String; 2])> {
    let plain = [
        "thermo",
        "slow-thermo",
        "palindrome",
        "entropic",
        "modular",
        "negative white-dot",
        "negative black-dot",
    ];
    let numbered = ["white-dot", "black-dot", "whisper"].into_iter();
    let numbered = numbered.flat_map(|name| (1..=size.get()).map(move |n| format!("{name} {n}")));
    let heads = plain.into_iter().map(str::to_owned).chain(numbered);
    heads.filter_map(|head| key_of(&head, size).map(|keys| (head, keys))).collect()
}
