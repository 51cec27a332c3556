//! Quick fixes for findings.

use std::ops::Range;

use sudoku_engine::variant::{Cell, RuleKind};
use sudoku_syntax::{Cells, Content, Edit, Point, Reader, Row, Span, TextDraft};

use crate::{Code, Finding, View};

#[derive(Clone, Debug)]
pub struct Fix {
    pub title: String,
    pub edits: Vec<Edit>,
    /// The findings that it mends.
    pub findings: Vec<Finding>,
}

/// Fixes for the findings that touch `range`, or failing that, its lines.
pub fn fixes(view: &View, range: Range<Point>) -> Vec<Fix> {
    let mut findings = view.findings();
    findings.retain(|finding| (range.start.line..=range.end.line).contains(&finding.span.line));
    let touches = |Finding { span, .. }: &Finding| {
        let at = |byte| Point { line: span.line, byte };
        at(span.start) <= range.end && range.start <= at(span.end)
    };
    if findings.iter().any(touches) {
        findings.retain(touches);
    }
    let mut fixes: Vec<Fix> = Vec::new();
    for finding in findings {
        for (title, edits) in remedies(view, &finding) {
            match fixes.iter_mut().find(|fix| fix.title == title) {
                Some(fix) => fix.findings.push(finding.clone()),
                None => fixes.push(Fix { title, edits, findings: vec![finding.clone()] }),
            }
        }
    }
    fixes
}

fn remedies(view: &View, finding: &Finding) -> Vec<(String, Vec<Edit>)> {
    let Some(cell) = finding.cell else {
        return Vec::from_iter(match finding.code {
            Code::Syntax => mend_row(view, finding.span.line),
            Code::UncheckedRule => make_rule(view, finding.span.line),
            Code::RedundantClue => {
                let mut draft = TextDraft::new(&view.block);
                draft.remove_line(finding.span.line);
                Some(("Remove the redundant rule".to_owned(), draft.finish()))
            }
            _ => None,
        });
    };
    let write = |change: &dyn Fn(&mut Cells)| {
        let mut cells = view.cells;
        change(&mut cells);
        let mut draft = TextDraft::new(&view.block);
        draft.set_cells(&cells);
        draft.finish()
    };
    let candidates = view.sound_candidates();
    let prune = |cells: &mut Cells, cell: Cell| {
        cells[cell].notes &= candidates[cell];
        cells[cell].corner &= candidates[cell];
    };
    let erase = |what: &str| {
        vec![(format!("Erase the {what} in {cell}"), write(&|cells| cells[cell] = Content::BLANK))]
    };
    match finding.code {
        Code::Conflict(_) | Code::RuleConflict if view.locked().contains(cell) => Vec::new(),
        Code::Conflict(_) | Code::RuleConflict | Code::WrongEntry if view.facts.is_game => {
            erase("entry")
        }
        Code::Conflict(_) | Code::RuleConflict => erase("digit"),
        Code::WrongNotes => erase("notes"),
        Code::RedundantClue => erase("redundant clue"),
        Code::GivenChanged => {
            vec![(
                format!("Restore the given in {cell}"),
                write(&|cells| cells[cell] = Content::of(view.clues()[cell])),
            )]
        }
        Code::StaleNote => {
            let (here, all) = (
                write(&|cells| prune(cells, cell)),
                write(&|cells| cells.all().iter().for_each(|cell| prune(cells, cell))),
            );
            let everywhere = (all != here).then(|| ("Drop all stale notes".to_owned(), all));
            [(format!("Drop the stale notes in {cell}"), here)]
                .into_iter()
                .chain(everywhere)
                .collect()
        }
        _ => Vec::new(),
    }
}

/// For a rule's name that is used as a key.
fn make_rule(view: &View, line: usize) -> Option<(String, Vec<Edit>)> {
    let block = &view.block;
    let header = block.unchecked_rules.iter().find(|header| header.key.line == line)?;
    let name = RuleKind::named(block.text(header.key))?.name;
    let value = block.text(header.value);
    let is_switch = ["yes", "true", "on"].iter().any(|on| value.eq_ignore_ascii_case(on));
    let rule = format!("rule: {name} {}", if is_switch { "" } else { value });
    let span = Span { end: header.value.end, ..header.key };
    Some((format!("Write it as `rule: {name}`"), vec![Edit::replace(span, rule.trim_end())]))
}

/// Tries each slip of one key, and offers a fix if just one reading lines up with the other rows
/// and keeps the givens.
fn mend_row(view: &View, line: usize) -> Option<(String, Vec<Edit>)> {
    let block = &view.block;
    let rows = &block.layout()?.rows;
    let index = rows.iter().position(|row| row.span.line == line && row.broken)?;
    let model = rows.iter().find(|row| !row.broken)?;
    let text = Some(&block.lines[line]).filter(|text| text.len() < 200)?;
    let blank = model
        .tokens
        .iter()
        .find(|token| token.content == Content::BLANK)
        .map_or(".", |token| block.text(token.span));
    let given =
        |column: usize| view.clues()[Cell::at(index, column)].filter(|_| view.facts.is_game);

    let mut slips = Vec::new();
    for (at, c) in
        text[..rows[index].span.end].char_indices().filter(|(_, c)| !matches!(c, '1'..='9'))
    {
        slips.push(Edit::replace(Span::new(line, at..at + c.len_utf8()), ""));
    }
    for (column, token) in
        model.tokens.iter().enumerate().filter(|(_, token)| text.is_char_boundary(token.span.start))
    {
        let (at, cell) =
            (token.span.start, given(column).map_or(blank.to_owned(), |digit| digit.to_string()));
        let over =
            text[at..].chars().next().filter(|c| !c.is_ascii_digit()).map_or(0, char::len_utf8);
        slips
            .extend([0, over].map(|length| Edit::replace(Span::new(line, at..at + length), &cell)));
    }
    let starts = |row: &Row| row.tokens.iter().map(|token| token.span.start).collect::<Vec<_>>();
    let mut readings = slips.into_iter().filter_map(|edit| {
        let mut lines = block.lines.to_vec();
        lines[line].replace_range(edit.start.byte..edit.end.byte, &edit.text);
        let row = Reader::new(lines.into_iter())
            .next()?
            .layout()?
            .rows
            .get(index)
            .filter(|row| !row.broken)?
            .clone();
        let keeps_givens = (0..row.tokens.len()).all(|column| {
            given(column).is_none_or(|digit| row.tokens[column].content.value == Some(digit))
        });
        (keeps_givens && starts(&row) == starts(model)).then_some((row.tokens, edit))
    });
    let (tokens, edit) = readings.next()?;
    readings
        .all(|(other, _)| other == tokens)
        .then(|| (format!("Mend row {}", index + 1), vec![edit]))
}
