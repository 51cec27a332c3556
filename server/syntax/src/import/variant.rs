//! The words by which a file says that its sudoku is not classic.

use super::role::squeeze;

/// Words that mean a variant wherever they stand in a key or a declaration, and its name.
const PLAIN_WORDS: [(&str, &str); 21] = [
    ("killer", "killer"),
    ("jigsaw", "jigsaw"),
    ("samurai", "samurai"),
    ("windoku", "windoku"),
    ("thermo", "thermo"),
    ("sandwich", "sandwich"),
    ("kropki", "kropki"),
    ("antiknight", "anti-knight"),
    ("knightsmove", "anti-knight"),
    ("antiking", "anti-king"),
    ("kingsmove", "anti-king"),
    ("nonconsecutive", "non-consecutive"),
    ("renban", "renban"),
    ("whisper", "whisper"),
    ("palindrome", "palindrome"),
    ("skyscraper", "skyscraper"),
    ("betweenline", "between-line"),
    ("regionsum", "region-sum"),
    ("extraregion", "extra-region"),
    ("disjoint", "disjoint-group"),
    ("entropic", "entropic"),
];
/// Keys that mean a variant as they stand, or in the plural.
const KEYS: [(&str, &str); 19] = [
    ("cage", "killer"),
    ("arrow", "arrow"),
    ("doublearrow", "arrow"),
    ("diagonal", "diagonal"),
    ("antidiagonal", "diagonal"),
    ("sudokux", "diagonal"),
    ("xsudoku", "diagonal"),
    ("hyper", "hyper"),
    ("irregular", "jigsaw"),
    ("region", "jigsaw"),
    ("whitedot", "kropki"),
    ("blackdot", "kropki"),
    ("xv", "XV"),
    ("xsum", "X-sum"),
    ("quadruple", "quadruple"),
    ("zipper", "zipper"),
    ("lockout", "lockout"),
    ("greaterthan", "greater-than"),
    ("inequalitie", "greater-than"),
];
/// Keys too common to mean a variant unless they hold a list.
const LIST_KEYS: [(&str, &str); 9] = [
    ("odd", "odd-even"),
    ("even", "odd-even"),
    ("minimum", "fortress"),
    ("maximum", "fortress"),
    ("clone", "clone"),
    ("difference", "kropki"),
    ("ratio", "kropki"),
    ("dot", "kropki"),
    ("modular", "modular"),
];

/// The variant that a header of a `.sudoku` file declares. Other headers are the user's own text.
pub(crate) fn of_header(key: &str, value: &str) -> Option<&'static str> {
    match key.to_lowercase().as_str() {
        _ if is_off(value) => None,
        "cages" | "killercage" => Some("killer"),
        "diagonal" | "diagonals" | "diagonal+" | "diagonal-" => Some("diagonal"),
        "jigsaw" => Some("jigsaw"),
        "thermometer" | "thermometers" => Some("thermo"),
        "antiknight" => Some("anti-knight"),
        "variant" | "type" | "rules" => declared(value),
        _ => None,
    }
}

/// The variant whose rule a key of a document names.
pub(crate) fn of_key(key: &str, holds_list: bool) -> Option<&'static str> {
    let key = squeeze(key);
    let bare = ["is", "has"].iter().find_map(|verb| key.strip_prefix(verb)).unwrap_or(&key);
    let bare = bare.strip_suffix('s').unwrap_or(bare);
    let endings = ["constraint", "rule", "line", "cell", "positive", "negative"];
    let bare = endings.iter().find_map(|ending| bare.strip_suffix(ending)).unwrap_or(bare);
    let mut keys = KEYS.iter().chain(LIST_KEYS.iter().filter(|_| holds_list));
    let plain = PLAIN_WORDS.iter().find(|(word, _)| key.contains(word));
    plain.or_else(|| keys.find(|(word, _)| *word == bare)).map(|&(_, name)| name)
}

/// Whether the value of this key would be the name of a variant or a rule.
pub(crate) fn is_declaration(key: &str) -> bool {
    let key = squeeze(key);
    let key = key.strip_suffix('s').unwrap_or(&key);
    ["variant", "type", "rule", "ruleset", "constraint", "kind"].iter().any(|k| key.ends_with(k))
}

/// The variant that a text such as `Killer sudoku` names.
pub(crate) fn declared(text: &str) -> Option<&'static str> {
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
    let text = text.to_lowercase();
    if matches!(text.as_str(), "x" | "sudoku x" | "x-sudoku") {
        return Some("diagonal");
    }
    let starts_word = |at: usize| !text[..at].ends_with(char::is_alphabetic);
    NAMES.into_iter().find(|name| text.match_indices(name).any(|(at, _)| starts_word(at)))
}

pub(crate) fn is_off(value: &str) -> bool {
    ["", "false", "no", "none", "null", "off", "0", "~", "[]", "{}"]
        .iter()
        .any(|off| value.eq_ignore_ascii_case(off))
}
