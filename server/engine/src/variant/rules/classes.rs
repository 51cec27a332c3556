//! Lines that go round three classes of digits: by height, or by remainder.

use super::prelude::*;

pub(super) static ENTROPIC: RuleKind = RuleKind {
    name: "entropic",
    form: &[Argument::Path(2)],
    summary: "Any three cells in a row on an orange line hold a low, a middle and a high digit.",
    telling: Telling::General(tell_entropic),
    constrain: |rule, puzzle| {
        let (low, high) =
            (low_count(puzzle.size), puzzle.size.get() as i32 - low_count(puzzle.size));
        cycle(rule, puzzle, |digit| i32::from(digit > low) + i32::from(digit > high));
        Ok(())
    },
    draw: |rule, _| Drawing::line(rule, Colour::Orange),
};

pub(super) static MODULAR: RuleKind = RuleKind {
    name: "modular",
    form: &[Argument::Path(2)],
    summary: "Any three cells in a row on a teal line leave different remainders when divided by 3.",
    telling: Telling::Summary,
    constrain: |rule, puzzle| {
        cycle(rule, puzzle, |digit| digit % 3);
        Ok(())
    },
    draw: |rule, _| Drawing::line(rule, Colour::Teal),
};

/// How many digits are low. As many are high.
fn low_count(size: Size) -> i32 {
    (size.get() as i32 + 1) / 3
}

fn tell_entropic(rule: &Rule) -> String {
    let (count, top) = (low_count(rule.size()), rule.size().get() as i32);
    let [low, middle, high] = [(1, count), (count + 1, top - count), (top - count + 1, top)]
        .map(|(from, to)| DigitSet::range(from, to));
    format!(
        "Any three cells in a row on an orange line hold a low digit ({low}), a middle one \
         ({middle}) and a high one ({high})."
    )
}

fn cycle(rule: &Rule, puzzle: &mut Builder<'_>, class: impl Fn(i32) -> i32) {
    puzzle.pairs(rule.steps(1).chain(rule.steps(2)), |a, b| class(a) != class(b));
    puzzle.pairs(rule.steps(3), |a, b| class(a) == class(b));
}
