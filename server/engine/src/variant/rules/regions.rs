//! What replaces the boxes: regions of any shape, or nothing.

use super::prelude::*;

pub(in crate::variant) static REGIONS: RuleKind = RuleKind {
    name: "regions",
    form: &[Argument::Map],
    summary: "Each outlined region holds every digit once.",
    telling: Telling::Summary,
    constrain,
    draw: |_, _| Drawing::none(),
};

pub(in crate::variant) static NO_BOXES: RuleKind = RuleKind {
    name: "no-boxes",
    form: &[],
    summary: "There are no boxes.",
    telling: Telling::Summary,
    constrain: |_, _| Ok(()),
    draw: |_, _| Drawing::none(),
};

fn constrain(rule: &Rule, puzzle: &mut Builder<'_>) -> Result<(), String> {
    let mut regions = vec![CellSet::EMPTY; rule.cells().len() / puzzle.size.get()];
    for (&cell, number) in rule.cells().iter().zip(rule.digits()) {
        regions[number.index()].insert(cell);
    }
    puzzle.houses(HouseKind::Region, regions);
    Ok(())
}
