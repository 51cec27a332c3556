//! The digits that break a rule.

use sudoku_engine::variant::{Cell, CellSet, Conflict, Grid, HouseKind, RuleConflict, Variant};
use sudoku_syntax::{Block, Layout, Span};

use crate::{Code, Finding};

/// `values` without the digits that break a rule, other than the `givens`.
pub(crate) fn without_clashes(variant: &Variant, values: &Grid, givens: CellSet) -> Grid {
    let repeated = variant.conflicts(values).into_iter().map(|conflict| conflict.cells);
    let breaking = variant.rule_conflicts(values).into_iter().map(|conflict| conflict.cells);
    let clashing: CellSet = repeated.chain(breaking).flatten().collect();
    values.only(values.size().cells() - (clashing - givens))
}

pub(crate) fn find(block: &Block, layout: &Layout, findings: &mut Vec<Finding>) {
    let values = layout.cells().values();
    let spans =
        |cells: CellSet| cells.iter().filter_map(|cell| Some((cell, layout.token(cell)?.span)));
    let rule_line = |rule: usize| -> (Span, String) {
        (block.rule_spans[rule], block.variant.rules()[rule].tell())
    };
    for Conflict { house, digit, cells } in block.variant.conflicts(&values) {
        let code =
            if house.rule().is_some() { Code::RuleConflict } else { Code::Conflict(house.kind()) };
        for (cell, span) in spans(cells) {
            let partners = spans(cells.without(cell));
            let related = partners.map(|(other, span)| (span, format!("{digit} in {other}")));
            let rule = house.rule().map(|rule| block.variant.rules()[rule].name());
            let breach = rule.map(|name| format!(", which breaks the rule `{name}`"));
            let message = format!(
                "{digit} is repeated in {house}: {}{}",
                listed(cell, cells),
                breach.unwrap_or_default()
            );
            let related = house.rule().map(rule_line).into_iter().chain(related).collect();
            findings.push(Finding {
                related,
                cell: Some(cell),
                ..Finding::new(span, code, message)
            });
        }
    }
    for RuleConflict { rule: index, cells } in block.variant.rule_conflicts(&values) {
        let rule = &block.variant.rules()[index];
        for (cell, span) in spans(cells) {
            let message = format!("{cell} breaks the rule `{}`. {}", rule.name(), rule.tell());
            let finding = Finding::new(span, Code::RuleConflict, message);
            findings.push(Finding { related: vec![rule_line(index)], cell: Some(cell), ..finding });
        }
    }
    in_broken_rows(layout, values.size().get(), findings);
}

/// `first`, then the rest of `cells`.
fn listed(first: Cell, cells: CellSet) -> String {
    let all = [first].into_iter().chain(cells.without(first));
    let mut names: Vec<_> = all.map(|cell| cell.to_string()).collect();
    let last = names.pop().unwrap_or_default();
    format!("{} and {last}", names.join(", "))
}

/// A broken row has no columns, but it is still a row.
fn in_broken_rows(layout: &Layout, size: usize, findings: &mut Vec<Finding>) {
    for (index, row) in layout.rows.iter().enumerate().filter(|(_, row)| row.broken) {
        let tokens = &row.tokens[..row.tokens.len().min(2 * size)];
        for token in tokens {
            let Some(digit) = token.content.value else { continue };
            let partners = tokens
                .iter()
                .filter(|other| other.span != token.span && other.content.value == Some(digit));
            let related: Vec<_> =
                partners.map(|other| (other.span, format!("another {digit}"))).collect();
            let finding = Finding::new(
                token.span,
                Code::Conflict(HouseKind::Row),
                format!("{digit} is repeated in row {}", index + 1),
            );
            findings.extend((!related.is_empty()).then_some(Finding { related, ..finding }));
        }
    }
}
