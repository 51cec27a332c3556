//! Lines that have the same sum in each box they pass through.

use super::prelude::*;

pub(super) static REGION_SUM: RuleKind = RuleKind {
    name: "region-sum",
    form: &[Argument::Path(2)],
    summary: "A blue line has the same sum each time that it passes through a box or region.",
    telling: Telling::Summary,
    constrain,
    draw: |rule, _| Drawing::line(rule, Colour::Blue),
};

/// Each visit is compared with this many before it. One would do, but more prune better.
const COMPARED: usize = 4;

fn constrain(rule: &Rule, puzzle: &mut Builder<'_>) -> Result<(), String> {
    let regions = puzzle.regions();
    if regions.is_empty() {
        return Err("A region sum line needs boxes or regions.".to_owned());
    }
    let region = |cell| regions.iter().position(|region| region.cells().contains(cell));
    let visits: Vec<&[Cell]> = rule.cells().chunk_by(|&a, &b| region(a) == region(b)).collect();
    for (at, visit) in visits.iter().enumerate() {
        for earlier in &visits[at.saturating_sub(COMPARED)..at] {
            puzzle.equal_sums(earlier, visit);
        }
    }
    Ok(())
}
