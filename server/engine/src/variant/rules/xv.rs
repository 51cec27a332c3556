//! An X or a V between two cells gives their sum.

use super::prelude::*;

pub(super) static X: RuleKind = RuleKind {
    name: "x",
    form: &[Argument::Edge],
    summary: "Digits joined by an X add up to 10.",
    telling: Telling::Summary,
    constrain: |rule, puzzle| {
        puzzle.pairs(rule.steps(1), |a, b| a + b == 10);
        Ok(())
    },
    draw: |rule, _| draw(rule, "X"),
};

pub(super) static V: RuleKind = RuleKind {
    name: "v",
    form: &[Argument::Edge],
    summary: "Digits joined by a V add up to 5.",
    telling: Telling::Summary,
    constrain: |rule, puzzle| {
        puzzle.pairs(rule.steps(1), |a, b| a + b == 5);
        Ok(())
    },
    draw: |rule, _| draw(rule, "V"),
};

fn draw(rule: &Rule, letter: &str) -> Drawing {
    Drawing::edge(rule, letter, |at| {
        vec![Figure::disc(at, 0.16, Colour::Paper), Figure::text(at, letter, 0.34)]
    })
}
