//! An inequality between two cells.

use super::prelude::*;

pub(in crate::variant) static GREATER: RuleKind = RuleKind {
    name: "greater",
    form: &[Argument::Edge],
    summary: "A sign between two cells points at the smaller digit.",
    telling: Telling::Particular(|rule| {
        format!("{} is greater than {}.", rule.cells()[0], rule.cells()[1])
    }),
    constrain: |rule, puzzle| {
        puzzle.pairs(rule.steps(1), |a, b| a > b);
        Ok(())
    },
    draw,
};

fn draw(rule: &Rule, _: Shape) -> Drawing {
    let [large, small] = [rule.cells()[0], rule.cells()[1]];
    let sign = match large.step_to(small) {
        (0, 1) => ">",
        (0, _) => "<",
        (1, _) => "∨",
        _ => "∧",
    };
    Drawing::edge(rule, sign, |at| {
        let tip = at.towards(Point::centre(small), 0.06);
        let chevron = Figure::chevron(Point::centre(large), tip, 0.12, Colour::Ink);
        vec![Figure::disc(at, 0.16, Colour::Paper), chevron]
    })
}
