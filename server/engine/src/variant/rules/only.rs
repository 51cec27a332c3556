//! Cells that may hold only some digits.

use super::prelude::*;

pub(super) static ONLY: RuleKind = RuleKind {
    name: "only",
    form: &[Argument::Digits, Argument::Cells],
    summary: "A cell with small digits along its foot holds one of them.",
    telling: Telling::Particular(|rule| {
        format!("These cells hold only the digits {}.", listed(rule))
    }),
    constrain: |rule, puzzle| limit(rule, puzzle, listed(rule)),
    draw,
};

pub(super) static ODD: RuleKind = RuleKind {
    name: "odd",
    form: &[Argument::Cells],
    summary: "A cell with a grey circle holds an odd digit.",
    telling: Telling::Summary,
    constrain: |rule, puzzle| limit(rule, puzzle, DigitSet::from_wide_bits(0x5555)),
    draw: |rule, _| Drawing::in_cells(rule, "●", |at| Figure::disc(at, 0.38, Colour::Grey)),
};

pub(super) static EVEN: RuleKind = RuleKind {
    name: "even",
    form: &[Argument::Cells],
    summary: "A cell with a grey square holds an even digit.",
    telling: Telling::Summary,
    constrain: |rule, puzzle| limit(rule, puzzle, DigitSet::from_wide_bits(0xaaaa)),
    draw: |rule, _| {
        Drawing::in_cells(rule, "■", |at| Figure::rectangle(at, 0.74, 0.74, Colour::Grey))
    },
};

fn listed(rule: &Rule) -> DigitSet {
    rule.digits().iter().copied().collect()
}

fn limit(rule: &Rule, puzzle: &mut Builder<'_>, digits: DigitSet) -> Result<(), String> {
    rule.cells().iter().for_each(|&cell| puzzle.limit(cell, digits));
    Ok(())
}

fn draw(rule: &Rule, _: Shape) -> Drawing {
    let label = listed(rule).to_string();
    let size = (1.4 / label.len() as f32).min(0.2);
    Drawing::in_cells(rule, &label, |at| Figure::text(at.moved(0.0, 0.37), &label, size))
}
