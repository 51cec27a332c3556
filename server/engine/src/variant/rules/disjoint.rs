//! Cells at the same place in their boxes, as houses.

use super::prelude::*;

pub(super) static DISJOINT: RuleKind = RuleKind {
    name: "disjoint",
    form: &[],
    summary: "Cells at the same place in their boxes hold different digits.",
    telling: Telling::Summary,
    constrain,
    draw: |_, _| Drawing::none(),
};

fn constrain(_: &Rule, puzzle: &mut Builder<'_>) -> Result<(), String> {
    if puzzle.regions().len() != puzzle.size.get() {
        return Err("Disjoint groups need boxes or regions that fill the grid.".to_owned());
    }
    let mut groups = vec![CellSet::EMPTY; puzzle.size.get()];
    for region in puzzle.regions() {
        groups.iter_mut().zip(region.cells()).for_each(|(group, cell)| group.insert(cell));
    }
    puzzle.houses(HouseKind::Disjoint, groups);
    Ok(())
}
