//! What is wrong with a puzzle. One finding gives a squiggle, its quick fix and the command line's report.

use sudoku_engine::Cancel;
use sudoku_engine::variant::{Cell, CellSet, DigitSet, Grid, HouseKind, setting, solver};
use sudoku_syntax::{Block, Body, Layout, Mode, Span};

use crate::Options;
use crate::conflicts::{self, without_clashes};
use crate::facts::Facts;
use crate::study::Solutions;

pub(crate) const NO_SOLUTION: &str =
    "The clues break no rule, but have no solution: one of them must be wrong";
/// Solutions are counted up to this for a message.
const COUNT_CAP: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub span: Span,
    pub code: Code,
    pub severity: Severity,
    pub message: String,
    /// The other places involved, each with a remark.
    pub related: Vec<(Span, String)>,
    pub cell: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    /// In a row, a column or a box.
    Conflict(HouseKind),
    RuleConflict,
    UncheckedRule,
    GivenChanged,
    Syntax,
    NoSolution,
    MultipleSolutions,
    WrongEntry,
    WrongNotes,
    StaleNote,
    RedundantClue,
    ForeignFormat,
    /// Only the command line looks for these.
    Duplicate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Error,
    Warning,
    Information,
    Hint,
}

impl Code {
    pub fn id(self) -> &'static str {
        match self {
            Code::Conflict(HouseKind::Row) => "row-conflict",
            Code::Conflict(HouseKind::Column) => "column-conflict",
            Code::Conflict(_) => "box-conflict",
            Code::RuleConflict => "rule-conflict",
            Code::UncheckedRule => "unchecked-rule",
            Code::GivenChanged => "given-changed",
            Code::Syntax => "syntax",
            Code::NoSolution => "no-solution",
            Code::MultipleSolutions => "multiple-solutions",
            Code::WrongEntry => "wrong-entry",
            Code::WrongNotes => "wrong-notes",
            Code::StaleNote => "stale-note",
            Code::RedundantClue => "redundant-clue",
            Code::ForeignFormat => "foreign-format",
            Code::Duplicate => "duplicate",
        }
    }

    fn severity(self) -> Severity {
        match self {
            Code::Conflict(_)
            | Code::RuleConflict
            | Code::GivenChanged
            | Code::Syntax
            | Code::NoSolution => Severity::Error,
            Code::UncheckedRule
            | Code::MultipleSolutions
            | Code::WrongEntry
            | Code::WrongNotes
            | Code::Duplicate => Severity::Warning,
            Code::ForeignFormat => Severity::Information,
            Code::StaleNote | Code::RedundantClue => Severity::Hint,
        }
    }
}

impl Finding {
    pub(crate) fn new(span: Span, code: Code, message: impl Into<String>) -> Finding {
        Finding {
            span,
            code,
            severity: code.severity(),
            message: message.into(),
            related: Vec::new(),
            cell: None,
        }
    }
}

pub(crate) fn of(block: &Block, facts: &Facts, options: Options) -> Vec<Finding> {
    let syntax =
        |error: &sudoku_syntax::SyntaxError| Finding::new(error.span, Code::Syntax, &error.message);
    let mut findings: Vec<_> = block.errors.iter().map(syntax).collect();
    match &block.body {
        Body::Layout(layout) => {
            conflicts::find(block, layout, &mut findings);
            cells(block, layout, facts, options, &mut findings);
            findings.extend(solutions(block, facts).filter(|_| block.errors.is_empty()));
        }
        Body::Import(import) => {
            findings.extend(import.errors().map(syntax));
            let message = format!("This is {}. Convert it to play it here", import.format);
            let is_usable = import.errors().count() < import.count();
            findings.extend(
                is_usable.then(|| Finding::new(block.anchor(), Code::ForeignFormat, message)),
            );
        }
        Body::None | Body::Unreadable => {}
    }
    rules(block, facts, &mut findings);
    findings.sort_by_key(|finding| finding.span);
    findings
}

/// Only the classic kernel is quick enough to count them for a message.
pub(crate) fn many_solutions(facts: &Facts) -> String {
    let count = || solver::count(&facts.variant, &facts.clues, COUNT_CAP + 1, &Cancel::NEVER);
    let count = match facts.variant.is_classic().then(count) {
        Some(Ok(count)) if count <= COUNT_CAP => count.to_string(),
        Some(_) => format!("more than {COUNT_CAP}"),
        None => "several".to_owned(),
    };
    format!("The puzzle has {count} solutions: a clue may be missing")
}

fn rules(block: &Block, facts: &Facts, findings: &mut Vec<Finding>) {
    for header in &block.unchecked_rules {
        let (key, span) = (block.text(header.key), Span { end: header.value.end, ..header.key });
        let message = match key.eq_ignore_ascii_case("rule") {
            true => "This names no rule that is known, and is not checked".to_owned(),
            false => format!("This is not checked: a rule is written `rule: {key} …`"),
        };
        findings.push(Finding::new(span, Code::UncheckedRule, message));
    }
    let is_impossible = matches!(facts.solutions, Some(Solutions::None));
    if let Some(error) = is_impossible.then(|| block.variant.contradiction()).flatten() {
        findings.push(Finding::new(block.rule_spans[error.rule], Code::Syntax, error.message));
    }
    let details = facts.details.iter().filter(|_| block.mode == Mode::Set);
    for &rule in details.flat_map(|details| &details.redundant_rules) {
        let message = "The solution stays unique without this rule";
        findings.push(Finding::new(block.rule_spans[rule], Code::RedundantClue, message));
    }
}

fn redundant_clues(facts: &Facts) -> CellSet {
    let quickly = || setting::redundant_clues(&facts.variant, &facts.clues, &Cancel::NEVER).ok();
    match &facts.details {
        Some(details) => details.redundant_clues,
        None => facts.variant.is_classic().then(quickly).flatten().unwrap_or_default(),
    }
}

fn cells(
    block: &Block,
    layout: &Layout,
    facts: &Facts,
    options: Options,
    findings: &mut Vec<Finding>,
) {
    let givens = if facts.is_game { facts.clues.filled() } else { CellSet::EMPTY };
    let cells = layout.cells();
    let possible =
        || block.variant.all_candidates(&without_clashes(&block.variant, &cells.values(), givens));
    let candidates = cells.has_notes().then(possible);
    let puzzle = facts.puzzle().filter(|_| block.errors.is_empty());
    let checked = facts.play.as_ref().map_or(CellSet::EMPTY, |play| play.checked);
    let wrong =
        if options.live_mistakes || !checked.is_empty() { facts.wrong() } else { CellSet::EMPTY };
    let redundant = puzzle
        .filter(|_| block.mode == Mode::Set)
        .map_or(CellSet::EMPTY, |_| redundant_clues(facts));
    for cell in cells.all() {
        let Some(token) = layout.token(cell) else { continue };
        let content = token.content;
        let mut add = |code, message: String| {
            findings.push(Finding { cell: Some(cell), ..Finding::new(token.span, code, message) })
        };
        if let Some(given) = block
            .givens
            .as_ref()
            .and_then(|givens| givens[cell])
            .filter(|&given| content.value != Some(given))
        {
            add(Code::GivenChanged, format!("{cell} is a given, and must be {given}"));
        }
        if puzzle.is_some()
            && wrong.contains(cell)
            && (options.live_mistakes || checked.contains(cell))
        {
            add(Code::WrongEntry, format!("{cell} is wrong"));
        }
        if checked.contains(cell)
            && puzzle.is_some_and(|puzzle| lacks_truth(content.notes, puzzle.solution(), cell))
        {
            add(Code::WrongNotes, format!("The notes in {cell} have lost the true digit"));
        }
        if let Some(candidates) = candidates.as_ref().filter(|_| content.has_notes()) {
            let stale = (content.notes | content.corner) - candidates[cell];
            let digits: Vec<_> = stale.iter().map(|digit| digit.to_string()).collect();
            if !stale.is_empty() {
                add(
                    Code::StaleNote,
                    format!("A placed digit rules out {} in {cell}", digits.join(", ")),
                );
            }
        }
        if redundant.contains(cell) {
            add(Code::RedundantClue, format!("The solution stays unique without {cell}"));
        }
    }
}

pub(crate) fn lacks_truth(notes: DigitSet, solution: &Grid, cell: Cell) -> bool {
    !notes.is_empty() && solution[cell].is_some_and(|digit| !notes.contains(digit))
}

fn solutions(block: &Block, facts: &Facts) -> Option<Finding> {
    let span = || {
        let header = block.header("givens").filter(|_| block.mode == Mode::Game);
        header.map_or_else(|| block.anchor(), |header| Span { end: header.value.end, ..header.key })
    };
    match (facts.solutions.as_ref()?, block.mode) {
        (Solutions::None, _)
            if facts.variant.allows(&facts.clues) && facts.variant.contradiction().is_none() =>
        {
            Some(Finding::new(span(), Code::NoSolution, NO_SOLUTION))
        }
        (Solutions::Unknown, _) => {
            let message = "The search ran out of time: the puzzle may have no solution, or several";
            Some(Finding::new(span(), Code::MultipleSolutions, message))
        }
        (Solutions::Many, Mode::Plain | Mode::Game | Mode::Set) => {
            let finding = Finding::new(span(), Code::MultipleSolutions, many_solutions(facts));
            let severity =
                if block.mode == Mode::Set { Severity::Information } else { finding.severity };
            Some(Finding { severity, ..finding })
        }
        _ => None,
    }
}
