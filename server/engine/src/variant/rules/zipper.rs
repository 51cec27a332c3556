//! Lines whose mirrored cells all have one sum.

use super::prelude::*;

pub(super) static ZIPPER: RuleKind = RuleKind {
    name: "zipper",
    form: &[Argument::Path(3)],
    summary: "Digits equally far from the middle of a pink line have the same sum, which is the middle digit if there is one.",
    telling: Telling::Summary,
    constrain,
    draw,
};

fn constrain(rule: &Rule, puzzle: &mut Builder<'_>) -> Result<(), String> {
    let cells = rule.cells();
    let half = cells.len() / 2;
    let mirrored = |at: usize| [cells[at], cells[cells.len() - 1 - at]];
    if cells.len() % 2 == 1 {
        (0..half).for_each(|at| puzzle.equal_sums(&mirrored(at), &[cells[half]]));
    } else {
        (1..half).for_each(|at| puzzle.equal_sums(&mirrored(at - 1), &mirrored(at)));
    }
    Ok(())
}

fn draw(rule: &Rule, _: Shape) -> Drawing {
    let cells = rule.cells();
    let middle = Figure::disc(Point::centre(cells[cells.len() / 2]), 0.25, Colour::Pink);
    Drawing::line(rule, Colour::Pink).under((cells.len() % 2 == 1).then_some(middle))
}
