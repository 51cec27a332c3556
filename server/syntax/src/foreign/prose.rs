//! Rules that a setter only tells in words.
//!
//! Words cannot be checked. But a published puzzle has one solution, so if its data alone gives
//! none or several, the words must hold a rule.

use sudoku_engine::variant::solver::{self, Solutions};
use sudoku_engine::variant::{RuleKind, Variant};

use super::draft::Draft;

/// Enough for most puzzles, and a few milliseconds at most.
const GUESSES: u64 = 3000;

/// What setters call a rule, and a part of our name for it if we have it.
const NAMES: [(&str, &str); 34] = [
    ("arrow", "arrow"),
    ("between line", "between"),
    ("clone", "clone"),
    ("counting circle", ""),
    ("disjoint", "disjoint"),
    ("double arrow", "double-arrow"),
    ("doubler", ""),
    ("entropic", "entropic"),
    ("entropy", ""),
    ("fog", ""),
    ("killer", "cage"),
    ("king's move", "anti-king"),
    ("knight", "anti-knight"),
    ("kropki", "dot"),
    ("little killer", "little-killer"),
    ("lockout", "lockout"),
    ("modular", "modular"),
    ("nabner", ""),
    ("non-consecutive", "non-consecutive"),
    ("numbered room", ""),
    ("palindrome", "palindrome"),
    ("parity", ""),
    ("quadruple", "quadruple"),
    ("region sum", "region-sum"),
    ("renban", "renban"),
    ("sandwich", "sandwich"),
    ("skyscraper", "skyscraper"),
    ("snake", ""),
    ("thermo", "thermo"),
    ("whisper", "whisper"),
    ("x-sum", "x-sum"),
    ("xvxv", ""),
    ("yin yang", ""),
    ("zipper", "zipper"),
];

/// Adds to the unchecked rules those that the words seem to hold.
pub(super) fn find_told_rules(draft: &mut Draft, variant: &Variant) -> Result<(), String> {
    // What we write for a puzzle that has no words of its own says nothing new.
    let statements = variant.statements();
    let is_ours = |line: &str| {
        statements.iter().any(|own| own == line)
            || RuleKind::all().iter().any(|kind| kind.summary == line)
    };
    if draft.prose.lines().all(is_ours) {
        draft.prose.clear();
    }
    if draft.prose.trim().is_empty() && draft.solution.is_none() {
        return Ok(());
    }
    let names = named_in(&draft.prose, variant);
    let is_whole = match solver::solve_within(variant, &draft.givens, GUESSES) {
        Some(Solutions::One(found)) if draft.solution.is_some_and(|own| own != found) => {
            let names = [draft.unchecked.as_slice(), &names].concat().join(", ");
            let names = if names.is_empty() { names } else { format!(" ({names})") };
            return Err(format!(
                "its own solution is not the one that its rules give, so its text changes a rule{names}"
            ));
        }
        Some(Solutions::One(_)) => true,
        Some(Solutions::None | Solutions::Many) => draft.prose.trim().is_empty(),
        None => draft.solution.is_none_or(|own| variant.allows(&own)),
    };
    if !is_whole || !draft.unchecked.is_empty() {
        draft.unchecked.extend(names.iter().map(|name| format!("told in words: {name}")));
    }
    if !is_whole && names.is_empty() {
        draft.skip("whatever its text adds or changes");
    }
    Ok(())
}

/// The rules that `prose` names and `variant` lacks.
fn named_in(prose: &str, variant: &Variant) -> Vec<String> {
    let prose = prose.to_lowercase().replace('’', "'");
    let has = |ours: &str| {
        !ours.is_empty() && variant.rules().iter().any(|rule| rule.name().contains(ours))
    };
    let missing = NAMES.iter().filter(|(word, ours)| prose.contains(word) && !has(ours));
    missing.map(|(word, _)| (*word).to_owned()).collect()
}
