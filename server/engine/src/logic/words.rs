//! Lists and results in plain English.

use std::fmt::Display;

use super::candidates::ANY_DIGIT;
use crate::DigitSet;
use crate::variant::{Candidate, CellSet, House, MAX_SIZE};

/// `a, b and c`
pub(super) fn and(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, "and")
}

/// `a, b or c`
pub(super) fn or(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, "or")
}

/// `rows 2 and 5`, or `row 2 and box 5`
pub(super) fn houses(houses: &[impl Copy + Into<House>]) -> String {
    let houses: Vec<House> = houses.iter().map(|&house| house.into()).collect();
    match &houses[..] {
        [first, _, ..] if houses.iter().all(|house| house.kind() == first.kind()) => {
            let name = first.kind().name();
            let ending = if name.ends_with('x') { "es" } else { "s" };
            format!("{name}{ending} {}", and(houses.iter().map(|house| house.number() + 1)))
        }
        _ => and(houses),
    }
}

/// A technique as something to look for: `a Swordfish`, `an X-Wing`, `Pointing`.
pub(super) fn one(name: &str) -> String {
    let is_activity = (name.ends_with("ing") && !name.ends_with("Wing"))
        || ["Exclusion", "Bounds", "Outies", "Leftovers"].iter().any(|end| name.ends_with(end));
    let article = match name.starts_with(['A', 'E', 'X']) {
        _ if is_activity => "",
        true => "an ",
        false => "a ",
    };
    format!("{article}{name}")
}

/// `r4c2 is 7`
pub(super) fn placement(placed: &[Candidate]) -> String {
    and(placed.iter().map(|c| format!("{} is {}", c.cell, c.digit)))
}

/// `7 can be removed from r4c2 and r4c3; 9 from r4c2`
pub(super) fn removal(removed: &[Candidate]) -> String {
    losses(removed).replacen(" from", " can be removed from", 1)
}

/// `7 from r4c2 and r4c3; 9 from r4c2`
pub(super) fn losses(removed: &[Candidate]) -> String {
    let clause = |(digits, cells)| format!("{} from {}", and(digits), and(cells));
    by_cells(removed).into_iter().map(clause).collect::<Vec<_>>().join("; ")
}

/// Gathers the digits that have the same cells.
pub(super) fn by_cells(candidates: &[Candidate]) -> Vec<(DigitSet, CellSet)> {
    let mut groups: Vec<(DigitSet, CellSet)> = Vec::new();
    for digit in ANY_DIGIT {
        let of_digit = candidates.iter().filter(|c| c.digit == digit);
        let cells: CellSet = of_digit.map(|c| c.cell).collect();
        match groups.iter_mut().find(|group| group.1 == cells) {
            Some(group) => group.0.insert(digit),
            None if cells.is_empty() => {}
            None => groups.push((DigitSet::of(digit), cells)),
        }
    }
    groups
}

/// `r1c1 sees`, `r1c1 and r1c2 see`
pub(super) fn see(cells: impl Into<CellSet>) -> String {
    let cells = cells.into();
    format!("{} {}", and(cells), if cells.len() == 1 { "sees" } else { "see" })
}

/// What the sets of a pattern are called: `A`, `B` and so on.
pub(super) fn letter(index: usize) -> char {
    ('A'..='Z').nth(index).unwrap_or('Z')
}

/// `both`, `all three`
pub(super) fn all(count: usize) -> String {
    match count {
        2 => "both".to_owned(),
        ..=MAX_SIZE => format!("all {}", number(count)),
        _ => "them all".to_owned(),
    }
}

pub(super) fn number(count: usize) -> &'static str {
    let numbers = "no one two three four five six seven eight nine ten eleven twelve thirteen \
                   fourteen fifteen sixteen";
    numbers.split(' ').nth(count).unwrap_or("many")
}

fn list(items: impl IntoIterator<Item = impl Display>, last_join: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {last_join} {last}", items.join(", ")) }
}
