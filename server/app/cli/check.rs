//! `sudoku-lsp check`

use std::io::Write;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use serde_json::json;
use sudoku_engine::{Grid, solver};
use sudoku_ide::{Code, Finding, Severity, View};
use sudoku_syntax::{Block, Body, Reader, Span};

use super::deadline::Timeout;
use super::destination::Destination;
use super::duplicates::{Place, Seen};
use super::input;
use super::options::Files;
use super::status::Status;

#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    files: Files,
    /// Print a line of JSON for each diagnostic
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    timeout: Timeout,
}

/// Findings with their block, which starts at line `start` of the file `name`.
struct Report<'a> {
    name: &'a str,
    start: usize,
    block: &'a Block,
}

pub(super) fn run(
    Args { files, json, timeout }: Args,
    out: &mut Destination,
) -> anyhow::Result<Status> {
    let is_coloured = out.is_terminal() && std::env::var_os("NO_COLOR").is_none();
    let renderer = if is_coloured { Renderer::styled() } else { Renderer::plain() };
    let watchdog = timeout.watchdog();
    let examine = |block: Block| match View::new(block) {
        view if view.is_pending() => watchdog.watch(|cancel| view.solved(cancel)),
        view => view,
    };
    input::each_file(&files.files, |mut reader, source| {
        let mut status = None;
        let seen = Seen::new()?;
        loop {
            let start = reader.line();
            // A line that has something to report is read again, as a block.
            let is_sound = |grid: &Grid| {
                let place = Place { line: start + 1, number: None, title: None };
                solver::unique_solution(grid).is_some()
                    && matches!(seen.original(grid, &place), Ok(None))
            };
            if reader.bare_line_if(is_sound).is_some() {
                status = status.max(Some(Status::Fine));
                continue;
            }
            let Some(view) = reader.next().map(examine) else { break };
            let report = Report { name: &source.name, start, block: &view.block };
            status = status.max((view.block.body != Body::None).then_some(Status::Fine));
            let mut write = |finding: &Finding, original: Option<&Place>| match json {
                true => writeln!(out, "{}", report.json(finding, original)),
                false => writeln!(out, "{}", report.text(finding, &renderer)),
            };
            for finding in findings(&view, &examine) {
                status =
                    status.max((finding.severity == Severity::Error).then_some(Status::BadPuzzle));
                write(&finding, None)?;
            }
            for (givens, place) in puzzles(&view, start) {
                if let Some(original) = seen.original(&givens, &place)? {
                    write(&duplicate(&view.block, &place, &original), Some(&original))?;
                }
            }
        }
        out.flush()?;
        Ok(status)
    })
}

/// The puzzles in another program's format are checked too, at the place where that starts.
fn findings(view: &View, examine: &dyn Fn(Block) -> View) -> Vec<Finding> {
    let mut findings = view.findings();
    let Body::Import(import) = &view.block.body else { return findings };
    findings.retain(|finding| finding.code != Code::ForeignFormat);
    for (index, board) in import.boards().enumerate() {
        let blocks = board.iter().flat_map(|board| Reader::new(board.lines().into_iter()));
        let which =
            if import.count() > 1 { format!("Puzzle {}: ", index + 1) } else { String::new() };
        findings.extend(blocks.flat_map(|block| examine(block).findings()).map(|finding| {
            Finding {
                span: view.block.anchor(),
                message: format!("{which}{}", finding.message),
                related: Vec::new(),
                ..finding
            }
        }));
    }
    findings
}

/// The givens of each readable classic puzzle in the block that starts at line `start`.
fn puzzles(view: &View, start: usize) -> impl Iterator<Item = (Grid, Place)> {
    let is_one_of_several = matches!(&view.block.body, Body::Import(import) if import.count() > 1);
    let line = start + view.block.anchor().line + 1;
    (1..).zip(view.block.boards()).filter_map(move |(number, board)| {
        let board = board.ok()?;
        let number = is_one_of_several.then_some(number);
        Some((board.classic_givens()?, Place { line, number, title: board.title() }))
    })
}

fn duplicate(block: &Block, place: &Place, original: &Place) -> Finding {
    let subject = match (place.number, &place.title) {
        (Some(number), _) => format!("Puzzle {number}"),
        (None, Some(title)) => format!("\"{title}\""),
        (None, None) => "This".to_owned(),
    };
    Finding {
        span: block.anchor(),
        code: Code::Duplicate,
        severity: Severity::Warning,
        message: format!(
            "{subject} is the same as {original}, apart from any relabelling, swaps and transposing"
        ),
        related: Vec::new(),
        cell: None,
    }
}

impl Report<'_> {
    fn text(&self, finding: &Finding, renderer: &Renderer) -> String {
        let level = match finding.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Information => Level::INFO,
            Severity::Hint => Level::HELP.with_name(Some("hint")),
        };
        let spans = || finding.related.iter().map(|(span, _)| span).chain([&finding.span]);
        let (first, last) = (
            spans().map(|s| s.line).min().unwrap_or(0),
            spans().map(|s| s.line).max().unwrap_or(0),
        );
        let lines: Vec<&str> = self
            .block
            .lines
            .range(first..last + 1)
            .map(|line| &line[..line.floor_char_boundary(sudoku_syntax::limits::LINE)])
            .collect();
        let source = lines.join("\n");
        let bytes = |span: Span| {
            let before: usize = lines[..span.line - first].iter().map(|line| line.len() + 1).sum();
            let length = lines[span.line - first].len();
            before + span.start.min(length)..before + span.end.min(length)
        };
        let related = finding
            .related
            .iter()
            .map(|(span, label)| AnnotationKind::Context.span(bytes(*span)).label(label));
        let snippet = Snippet::source(&source)
            .path(self.name)
            .line_start(self.start + first + 1)
            .annotation(AnnotationKind::Primary.span(bytes(finding.span)))
            .annotations(related);
        renderer
            .render(&[level.primary_title(&finding.message).id(finding.code.id()).element(snippet)])
            + "\n"
    }

    fn json(&self, finding: &Finding, original: Option<&Place>) -> String {
        let Span { line, start, end } = finding.span;
        let column = |byte: usize| self.block.lines[line][..byte].chars().count() + 1;
        let mut fields = json!({
            "file": self.name,
            "line": self.start + line + 1,
            "column": column(start),
            "endColumn": column(end),
            "cell": finding.cell.map(|cell| cell.to_string()),
            "severity": format!("{:?}", finding.severity).to_lowercase(),
            "code": finding.code.id(),
            "message": finding.message,
        });
        if let Some(original) = original {
            fields["originalLine"] = original.line.into();
        }
        fields.to_string()
    }
}
