//! Lists in plain English.

use std::fmt::Display;

use crate::{House, SIZE};

/// `a, b and c`
pub(super) fn and(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, "and")
}

/// `a, b or c`
pub(super) fn or(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, "or")
}

/// `rows 2 and 5`, or `row 2 and box 5`
pub(super) fn houses(houses: &[House]) -> String {
    match houses {
        [first, _, ..] if houses.iter().all(|house| house.kind() == first.kind()) => {
            let name = first.kind().name();
            let ending = if name.ends_with('x') { "es" } else { "s" };
            format!("{name}{ending} {}", and(houses.iter().map(|house| house.index() % SIZE + 1)))
        }
        _ => and(houses),
    }
}

/// A technique as something to look for: `a Swordfish`, `an X-Wing`, `Pointing`.
pub(super) fn one(name: &str) -> String {
    let is_activity =
        (name.ends_with("ing") && !name.ends_with("Wing")) || name.ends_with("Exclusion");
    let article = match name.starts_with(['A', 'E', 'X']) {
        _ if is_activity => "",
        true => "an ",
        false => "a ",
    };
    format!("{article}{name}")
}

/// `both`, `all three`
pub(super) fn all(count: usize) -> String {
    if count == 2 { "both".to_owned() } else { format!("all {}", number(count)) }
}

pub(super) fn number(count: usize) -> &'static str {
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
        .get(count)
        .unwrap_or(&"many")
}

fn list(items: impl IntoIterator<Item = impl Display>, last_join: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {last_join} {last}", items.join(", ")) }
}
