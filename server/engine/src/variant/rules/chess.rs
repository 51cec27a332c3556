//! Cells a chess move apart, which must differ.

use super::prelude::*;

pub(super) static ANTI_KNIGHT: RuleKind = RuleKind {
    name: "anti-knight",
    form: &[],
    summary: "Cells a knight's move apart hold different digits.",
    telling: Telling::Summary,
    constrain: |_, puzzle| differ(puzzle, &[(1, -2), (1, 2), (2, -1), (2, 1)]),
    draw: |_, _| Drawing::none(),
};

pub(super) static ANTI_KING: RuleKind = RuleKind {
    name: "anti-king",
    form: &[],
    summary: "Cells that touch at a corner hold different digits.",
    telling: Telling::Summary,
    constrain: |_, puzzle| differ(puzzle, &[(1, -1), (1, 1)]),
    draw: |_, _| Drawing::none(),
};

fn differ(puzzle: &mut Builder<'_>, moves: &[(i32, i32)]) -> Result<(), String> {
    puzzle.size.pairs(moves).for_each(|[a, b]| puzzle.distinct(CellSet::of(a).with(b)));
    Ok(())
}
