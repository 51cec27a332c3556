//! What one cell of a tree holds.

use sudoku_engine::{Digit, DigitSet, SIZE};

use super::node::Node;
use crate::chars;
use crate::import::mask;

const BLANK_WORDS: [&str; 8] = ["", "-1", "null", "none", "nil", "nan", "undefined", "~"];
/// The most fields of a cell, and the longest text in one.
pub(super) const MOST_FIELDS: usize = 24;
const LONGEST_FIELD: usize = 72;

/// What stands in the place of a cell.
#[derive(Clone, Copy)]
pub(super) enum Slot<'a> {
    Word(&'a str),
    Node(&'a Node),
    /// The file leaves this cell out.
    Missing,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Symbol {
    Blank,
    Digit(Digit),
    Flag(bool),
    /// Digits in a list.
    List(DigitSet),
    /// Digits run together, as in `127`.
    Run(DigitSet),
}

impl<'a> Slot<'a> {
    pub(super) fn of(node: &'a Node) -> Slot<'a> {
        node.text().map_or(Slot::Node(node), |text| Slot::Word(text.trim()))
    }

    /// The cells of a row that is one string.
    pub(super) fn row(text: &'a str) -> Option<Vec<Slot<'a>>> {
        let is_symbol = |c: char| chars::is_cell(c) || chars::is_separator(c) || c == '\n';
        if text.len() > 16 * SIZE || text.matches(is_symbol).count() + 1 < text.chars().count() {
            return None;
        }
        let letters = || text.split_inclusive(|_| true);
        let is_gap = |c: char| chars::is_separator(c) || c.is_whitespace();
        let readings: [Vec<&str>; 4] = [
            text.split([',', ';']).collect(),
            text.split(is_gap).filter(|word| !word.is_empty()).collect(),
            letters().collect(),
            letters().filter(|letter| !letter.starts_with(is_gap)).collect(),
        ];
        let is_row = |words: &&Vec<&str>| {
            words.len() == SIZE && words.iter().all(|word| symbol(Slot::Word(word.trim())).is_ok())
        };
        let words = readings.iter().find(is_row).unwrap_or(&readings[3]);
        (!words.is_empty()).then(|| words.iter().map(|word| Slot::Word(word.trim())).collect())
    }

    /// Empty unless it is text.
    pub(super) fn word(self) -> &'a str {
        if let Slot::Word(word) = self { word } else { "" }
    }

    pub(super) fn is_cell(&self) -> bool {
        match *self {
            Slot::Node(node) if node.is_record() => {
                let is_large = |node: &Node| {
                    node.children().len() > MOST_FIELDS
                        || node.text().is_some_and(|text| text.len() > LONGEST_FIELD)
                };
                !node.any(&is_large) && fields(*self).len() <= MOST_FIELDS
            }
            Slot::Word(word) if word.chars().count() <= 3 => true,
            slot => symbol(slot).is_ok(),
        }
    }
}

/// A cell's fields, with those of any element or object inside it.
pub(super) fn fields(slot: Slot<'_>) -> Vec<(&str, Slot<'_>)> {
    match slot {
        Slot::Node(node) if node.is_record() => {
            let mut found = Vec::new();
            for child in node.children() {
                let inner = fields(Slot::of(child)).into_iter();
                found.extend(inner.map(|(name, slot)| match name {
                    "" => (child.name.as_str(), slot),
                    _ => (name, slot),
                }));
            }
            found
        }
        Slot::Missing => Vec::new(),
        Slot::Node(_) | Slot::Word(_) => vec![("", slot)],
    }
}

pub(super) fn symbol(slot: Slot<'_>) -> Result<Symbol, String> {
    let symbol = match slot {
        Slot::Word(word) => of_word(word),
        Slot::Missing => Some(Symbol::Blank),
        Slot::Node(node) => of_list(node.children()).map(Symbol::List),
    };
    symbol.ok_or_else(|| not_a_cell(slot))
}

fn of_word(word: &str) -> Option<Symbol> {
    // Programs write a whole number as `5.0` or `5.` too.
    let whole = word.strip_suffix(".0").or(word.strip_suffix('.'));
    let word = whole.filter(|whole| whole.parse::<i8>().is_ok()).unwrap_or(word);
    let mut letters = word.chars();
    if let (Some(c), None) = (letters.next(), letters.next())
        && chars::is_cell(c)
    {
        return Some(chars::digit(c).map_or(Symbol::Blank, Symbol::Digit));
    }
    if BLANK_WORDS.iter().any(|blank| word.eq_ignore_ascii_case(blank)) {
        return Some(Symbol::Blank);
    }
    let digits = word.chars().filter(|&c| c != ',' && c != ' ').map(chars::digit);
    let is_run = digits.clone().all(|digit| digit.is_some()) && digits.is_sorted_by(|a, b| a < b);
    mask::flag(word).map(Symbol::Flag).or(is_run.then(|| Symbol::Run(chars::digits(word))))
}

/// Candidates as a list of distinct digits, or as a flag for each digit.
fn of_list(items: &[Node]) -> Option<DigitSet> {
    (items.len() <= SIZE + 1).then_some(())?;
    let symbols = items.iter().map(|item| of_word(item.text()?.trim()));
    let symbols: Vec<Symbol> = symbols.collect::<Option<_>>()?;
    // Ten flags leave the first unused, so that each stands at its own digit.
    let own = symbols.get(symbols.len().saturating_sub(SIZE)..).filter(|own| own.len() == SIZE);
    let is_flag = |(digit, symbol): (Digit, &Symbol)| match *symbol {
        Symbol::Digit(written) => written == digit || written.get() == 1,
        symbol => matches!(symbol, Symbol::Blank | Symbol::Flag(_)),
    };
    if let Some(own) = own.filter(|own| DigitSet::ALL.iter().zip(*own).all(is_flag)) {
        let is_set =
            |digit: &Digit| !matches!(own[digit.index()], Symbol::Blank | Symbol::Flag(false));
        return Some(DigitSet::ALL.iter().filter(is_set).collect());
    }
    let digit =
        |symbol: &Symbol| if let Symbol::Digit(digit) = *symbol { Some(digit) } else { None };
    let digits: Vec<Digit> = symbols.iter().map(digit).collect::<Option<_>>()?;
    let set: DigitSet = digits.iter().copied().collect();
    // Nine digits out of order are a row of a solution.
    (set.len() == digits.len() && (set.len() < SIZE || digits.is_sorted())).then_some(set)
}

pub(super) fn not_a_cell(slot: Slot<'_>) -> String {
    match slot {
        Slot::Word(word) => chars::not_a_cell_word(word),
        _ => "a list here is not a cell's candidates".to_owned(),
    }
}
