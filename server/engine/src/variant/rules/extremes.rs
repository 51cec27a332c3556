//! Cells that are lower, or higher, than those beside them.

use super::prelude::*;

pub(super) static MINIMUM: RuleKind = RuleKind {
    name: "minimum",
    form: &[Argument::Cells],
    summary: "A cell with arrows pointing in is lower than each cell beside it that has none.",
    telling: Telling::Summary,
    constrain: |rule, puzzle| constrain(rule, puzzle, |own, other| own < other),
    draw: |rule, _| draw(rule, "▽", 0.45, 0.34),
};

pub(super) static MAXIMUM: RuleKind = RuleKind {
    name: "maximum",
    form: &[Argument::Cells],
    summary: "A cell with arrows pointing out is higher than each cell beside it that has none.",
    telling: Telling::Summary,
    constrain: |rule, puzzle| constrain(rule, puzzle, |own, other| own > other),
    draw: |rule, _| draw(rule, "△", 0.0, 0.44),
};

fn constrain(
    rule: &Rule,
    puzzle: &mut Builder<'_>,
    allows: fn(i32, i32) -> bool,
) -> Result<(), String> {
    let alike = puzzle.rules.iter().filter(|other| other.kind() == rule.kind());
    let marked = alike.fold(CellSet::EMPTY, |cells, other| cells | other.all_cells());
    let around = |cell| rule.size().neighbours(cell).map(move |other| [cell, other]);
    let pairs = rule.all_cells().iter().flat_map(around);
    puzzle.pairs(pairs.filter(|&[_, other]| !marked.contains(other)), allows);
    Ok(())
}

/// Each chevron points from `tail` to `tip`, which are distances from the cell's centre.
fn draw(rule: &Rule, label: &str, tail: f32, tip: f32) -> Drawing {
    let chevrons = rule.cells().iter().flat_map(|&cell| {
        let unmarked = rule.size().neighbours(cell).filter(|other| !rule.cells().contains(other));
        unmarked.map(move |other| {
            let out = |distance| Point::centre(cell).towards(Point::centre(other), distance);
            Figure::chevron(out(tail), out(tip), 0.09, Colour::Slate)
        })
    });
    Drawing::in_cells(rule, label, |at| Figure::rectangle(at, 1.0, 1.0, Colour::Shade))
        .under(chevrons)
}
