//! Lines that add up to the digits at their ends.

use super::prelude::*;

pub(super) static DOUBLE_ARROW: RuleKind = RuleKind {
    name: "double-arrow",
    form: &[Argument::Path(3)],
    summary: "Digits on an orange line that joins two circles add up to the sum of the circled digits.",
    telling: Telling::Summary,
    constrain: |rule, puzzle| {
        if let [first, middle @ .., last] = rule.cells() {
            puzzle.equal_sums(middle, &[*first, *last]);
        }
        Ok(())
    },
    draw,
};

fn draw(rule: &Rule, _: Shape) -> Drawing {
    Drawing::tipped(rule, Colour::Orange, |end| vec![Figure::ring(end, 0.4, Colour::Slate)])
}
