//! A setter's moves that write and remove `rule:` lines.

use sudoku_engine::variant::{Cell, CellSet, RuleKind, Variant};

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
    let rule = kind.select(cells, value, old.size())?;
    if old.rules().contains(&rule) {
        return Err("The puzzle has that rule already".into());
    }
    let rules = old.rules().iter().cloned().chain([rule.clone()]).collect();
    Variant::new(old.shape(), rules).map_err(|error| error.message)?;
    let mut draft = view.draft();
    headers::remove_derived(&mut draft);
    draft.add_rule(&rule);
    Ok(Outcome::of(draft).and_say(rule.tell()))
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
        None => !cells.is_empty() && cells.is_subset(variant.rules()[rule].all_cells()),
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
