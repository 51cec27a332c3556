//! Two sets of cells that hold the same digits in the same order.

use super::prelude::*;

pub(super) static CLONE: RuleKind = RuleKind {
    name: "clone",
    form: &[Argument::Equation],
    summary: "Yellow areas of the same shape hold the same digits in the same places.",
    telling: Telling::Particular(tell),
    constrain,
    draw: |rule, _| Drawing::shade(rule.all_cells(), Colour::Yellow),
};

fn tell(rule: &Rule) -> String {
    let same = rule.cells().iter().zip(rule.others()).map(|(a, b)| format!("{a} = {b}"));
    format!("These cells hold the same digits: {}.", same.collect::<Vec<_>>().join(", "))
}

fn constrain(rule: &Rule, puzzle: &mut Builder<'_>) -> Result<(), String> {
    let (before, after) = (rule.cells().len(), rule.others().len());
    if before != after {
        return Err(format!(
            "A clone needs as many cells after the `=` as before: {before}, not {after}."
        ));
    }
    puzzle.pairs(rule.cells().iter().zip(rule.others()).map(|(&a, &b)| [a, b]), |a, b| a == b);
    Ok(())
}
