//! A setter's moves that write and remove `rule:` lines.

use sudoku_engine::variant::{Cell, CellSet, Rule, RuleKind, Size, Variant};

use super::{Outcome, Refusal, counted, headers, setting};
use crate::View;

/// `cells` are in the order in which they were selected, and `value` is the rule's number or word.
pub(super) fn add(
    view: &View,
    kind: &RuleKind,
    cells: &[Cell],
    value: &str,
) -> Result<Outcome, Refusal> {
    setting::clues(view)?;
    let old = &view.block.variant;
    // A region is drawn into the map that is there, which takes its place.
    let is_region = kind.name == "regions" && value.trim().is_empty();
    let map = old.rules().iter().position(|rule| is_region && rule.kind() == kind);
    let rule = match is_region {
        true => with_region(map.map(|index| &old.rules()[index]), cells.into(), old.size())?,
        false => kind.select(cells, value, old.size())?,
    };
    if old.rules().contains(&rule) {
        return Err("The puzzle has that rule already".into());
    }
    let mut rules = old.rules().to_vec();
    map.map(|index| rules.remove(index));
    rules.push(rule.clone());
    Variant::new(old.shape(), rules).map_err(|error| error.message)?;
    let mut draft = view.draft();
    headers::remove_derived(&mut draft);
    map.inspect(|&index| draft.remove_line(view.block.rule_spans[index].line));
    draft.add_rule(&rule);
    Ok(Outcome::of(draft).and_say(rule.tell()))
}

/// The map of regions with one more, and without those that it overlaps.
fn with_region(map: Option<&Rule>, region: CellSet, size: Size) -> Result<Rule, Refusal> {
    if region.len() != size.get() {
        return Err(format!("Select the region's {size} cells, not {}", region.len()).into());
    }
    let mut regions = vec![CellSet::EMPTY; size.get()];
    for (&cell, number) in map.iter().flat_map(|map| map.cells().iter().zip(map.digits())) {
        regions[number.index()].insert(cell);
    }
    regions.retain(|old| !old.is_empty() && !old.intersects(region));
    regions.push(region);
    let label = |cell| {
        let number = regions.iter().position(|region| region.contains(cell));
        number.map_or('.', |number| char::from(b'a' + number as u8))
    };
    let labels: String = size.cells().iter().map(label).collect();
    Ok(Rule::parse(&format!("regions {labels}"), size).map_err(|error| error.message)?)
}

/// Removes the rule with this index, or else every rule that is on all of `cells`.
pub(super) fn remove(
    view: &View,
    index: Option<usize>,
    cells: CellSet,
) -> Result<Outcome, Refusal> {
    setting::clues(view)?;
    let variant = &view.block.variant;
    let is_meant = |&rule: &usize| match index {
        Some(index) => rule == index,
        None => {
            let rule = &variant.rules()[rule];
            !cells.is_empty() && cells.is_subset(rule.all_cells()) && !rule.replaces_boxes()
        }
    };
    let meant: Vec<usize> = (0..variant.rules().len()).filter(is_meant).collect();
    if meant.is_empty() {
        return Err("There is no such rule here".into());
    }
    let mut draft = view.draft();
    headers::remove_derived(&mut draft);
    meant.iter().for_each(|&rule| draft.remove_line(view.block.rule_spans[rule].line));
    Ok(Outcome::of(draft).and_say(format!("Removed {}", counted(meant.len(), "rule", "rules"))))
}
