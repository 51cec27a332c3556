//! Lines that read the same from both ends.

use super::prelude::*;

pub(super) static PALINDROME: RuleKind = RuleKind {
    name: "palindrome",
    form: &[Argument::Path(2)],
    summary: "A grey line reads the same from both ends.",
    telling: Telling::Summary,
    constrain: |rule, puzzle| {
        let mirrored = rule.cells().iter().zip(rule.cells().iter().rev());
        puzzle.pairs(mirrored.take(rule.cells().len() / 2).map(|(&a, &b)| [a, b]), |a, b| a == b);
        Ok(())
    },
    draw: |rule, _| Drawing::line(rule, Colour::Grey),
};
