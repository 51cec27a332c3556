//! The `rule:` lines: which one is at the cursor, and completing its name.

use sudoku_engine::variant::RuleKind;
use sudoku_syntax::{Edit, Point, Span};

use crate::{Completion, View};

impl View {
    /// The index of the rule on this line.
    pub(crate) fn rule_on(&self, line: usize) -> Option<usize> {
        self.block.rule_spans.iter().position(|span| span.line == line)
    }
}

/// Every rule's name, if the cursor is in the first word after `rule:`.
pub(crate) fn completions(view: &View, point: Point) -> Option<Vec<Completion>> {
    let block = &view.block;
    let header = block.headers.iter().find(|header| header.key.line == point.line)?;
    block.text(header.key).eq_ignore_ascii_case("rule").then_some(())?;
    let line = &block.lines[point.line];
    let after_colon = header.key.end + line[header.key.end..].find(':')? + 1;
    let name = block.text(header.value).split(' ').next()?;
    let start = if name.is_empty() { point.byte } else { header.value.start };
    let span = Span::new(point.line, start..start + name.len());
    (after_colon..=span.end).contains(&point.byte).then_some(())?;
    let space = if start == after_colon { " " } else { "" };
    let item = |kind: &&RuleKind| Completion {
        label: kind.name.to_owned(),
        detail: format!("{}: {}", kind.usage(), kind.summary),
        replaces: kind.name.to_owned(),
        edit: Edit::replace(span, &format!("{space}{}", kind.name)),
        other_edits: Vec::new(),
    };
    Some(RuleKind::all().iter().map(item).collect())
}
