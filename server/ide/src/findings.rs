//! What is wrong with a puzzle. One finding gives a squiggle, its quick fix and the command line's report.

use sudoku_engine::{Cancel, Cell, CellSet, DigitSet, Grid, HouseKind, Solutions, setting, solver};
use sudoku_syntax::{Block, Body, Layout, Mode, Span};

use crate::Options;
use crate::facts::Facts;
use crate::moves::without_clashes;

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
    Conflict(HouseKind),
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
            Code::Conflict(HouseKind::Box) => "box-conflict",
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
            Code::Conflict(_) | Code::GivenChanged | Code::Syntax | Code::NoSolution => {
                Severity::Error
            }
            Code::MultipleSolutions | Code::WrongEntry | Code::WrongNotes | Code::Duplicate => {
                Severity::Warning
            }
            Code::ForeignFormat => Severity::Information,
            Code::StaleNote | Code::RedundantClue => Severity::Hint,
        }
    }
}

impl Finding {
    fn new(span: Span, code: Code, message: impl Into<String>) -> Finding {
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
            conflicts(layout, &mut findings);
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
    findings.sort_by_key(|finding| finding.span);
    findings
}

pub(crate) fn many_solutions(clues: &Grid) -> String {
    let count = match solver::count(clues, COUNT_CAP + 1, &Cancel::NEVER) {
        Ok(count) if count <= COUNT_CAP => count.to_string(),
        _ => format!("more than {COUNT_CAP}"),
    };
    format!("The puzzle has {count} solutions: a clue may be missing")
}

fn conflicts(layout: &Layout, findings: &mut Vec<Finding>) {
    for conflict in layout.cells().values().conflicts() {
        let (digit, house) = (conflict.digit, conflict.house);
        let spans =
            || conflict.cells.iter().filter_map(|cell| Some((cell, layout.token(cell)?.span)));
        for (cell, span) in spans() {
            let partners = || spans().filter(|&(other, _)| other != cell);
            let mut names = vec![cell.to_string()];
            names.extend(partners().map(|(other, _)| other.to_string()));
            let last = names.pop().unwrap_or_default();
            let message =
                format!("{digit} is repeated in {house}: {} and {last}", names.join(", "));
            let related =
                partners().map(|(other, span)| (span, format!("{digit} in {other}"))).collect();
            findings.push(Finding {
                related,
                cell: Some(cell),
                ..Finding::new(span, Code::Conflict(house.kind()), message)
            });
        }
    }
    // A broken row has no columns, but it is still a row.
    for (index, row) in layout.rows.iter().enumerate().filter(|(_, row)| row.broken) {
        let tokens = &row.tokens[..row.tokens.len().min(2 * sudoku_engine::SIZE)];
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

fn cells(
    block: &Block,
    layout: &Layout,
    facts: &Facts,
    options: Options,
    findings: &mut Vec<Finding>,
) {
    let givens = if facts.is_game { facts.clues.filled() } else { CellSet::EMPTY };
    let values = without_clashes(&layout.cells().values(), givens);
    let puzzle = facts.puzzle().filter(|_| block.errors.is_empty());
    let checked = facts.play.as_ref().map_or(CellSet::EMPTY, |play| play.checked);
    let wrong =
        if options.live_mistakes || !checked.is_empty() { facts.wrong() } else { CellSet::EMPTY };
    let redundant =
        puzzle.filter(|_| block.mode == Mode::Set).map_or(CellSet::EMPTY, setting::redundant_clues);
    for cell in Cell::all() {
        let Some(token) = layout.token(cell) else { continue };
        let content = token.content;
        let mut add = |code, message: String| {
            findings.push(Finding { cell: Some(cell), ..Finding::new(token.span, code, message) })
        };
        if let Some(given) = block
            .givens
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
        if content.has_notes() {
            let stale = (content.notes | content.corner) - values.candidates(cell);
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
    match (facts.solutions?, block.mode) {
        (Solutions::None, _) if facts.clues.conflicts().is_empty() => {
            Some(Finding::new(span(), Code::NoSolution, NO_SOLUTION))
        }
        (Solutions::Many, Mode::Plain | Mode::Game | Mode::Set) => {
            let finding =
                Finding::new(span(), Code::MultipleSolutions, many_solutions(&facts.clues));
            let severity =
                if block.mode == Mode::Set { Severity::Information } else { finding.severity };
            Some(Finding { severity, ..finding })
        }
        _ => None,
    }
}
