//! `sudoku-lsp course`, `sudoku-lsp lesson` and `sudoku-lsp drill`

use std::io::{self, Write};

use anyhow::Context;
use sudoku_engine::{Cancel, Technique};
use sudoku_game::{Course, History};
use sudoku_history::Database;
use sudoku_protocol::{Diagram, DrillAnswer, DrillMark, Hint};
use sudoku_session::learning::{self, Drilling, JudgedDrill};

use super::destination::Destination;
use super::options;
use super::status::{Status, say};
use crate::{data, json};

const HOW_TO_ANSWER: &str = "Write a cell as r4c2, and the 7 in it as r4c2:7. Write ? to give up.";

#[derive(clap::Args)]
pub(super) struct CourseArgs {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub(super) struct LessonArgs {
    /// By default, the course's next
    #[arg(value_parser = options::technique)]
    technique: Option<Technique>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub(super) struct DrillArgs {
    /// By default, a missed drill that is due, or else one from the course's next lesson
    #[arg(value_parser = options::technique)]
    technique: Option<Technique>,
    /// The same seed gives the same position, within one release
    #[arg(long)]
    seed: Option<u64>,
}

pub(super) fn course(args: CourseArgs, out: &mut Destination) -> anyhow::Result<Status> {
    let course = learning::course_answer(&progress());
    if args.json {
        json::write_line(out, &course)?;
        return Ok(Status::Fine);
    }
    writeln!(out, "{}", course.summary)?;
    let width = course.lessons.iter().map(|lesson| lesson.technique.len()).max().unwrap_or(0);
    for level in course.lessons.chunk_by(|a, b| a.level == b.level) {
        writeln!(out, "\n{}", level[0].level)?;
        for lesson in level {
            let mark = if course.next == Some(lesson.technique) { '>' } else { ' ' };
            writeln!(out, "{mark} {:width$}  {}", lesson.technique, lesson.text)?;
        }
    }
    course.next.iter().try_for_each(|next| writeln!(out, "\nNext: sudoku-lsp lesson {next}"))?;
    Ok(Status::Fine)
}

pub(super) fn lesson(args: LessonArgs, out: &mut Destination) -> anyhow::Result<Status> {
    let lesson = learning::lesson_answer(args.technique, &progress(), &Cancel::NEVER)?;
    if args.json {
        json::write_line(out, &lesson)?;
        return Ok(Status::Fine);
    }
    writeln!(out, "{} ({})\n\n{}\n", lesson.name, lesson.progress, lesson.explanation)?;
    write_board(&lesson.board, out)?;
    lesson.example.iter().try_for_each(|example| write_parts(example, out))?;
    writeln!(out, "\nNow find one yourself: sudoku-lsp drill {}", lesson.technique)?;
    Ok(Status::Fine)
}

/// Asks again until an answer can be read. At the end of the input, nothing is recorded.
pub(super) fn drill(DrillArgs { technique, seed }: DrillArgs) -> anyhow::Result<Status> {
    let read = |it: &mut Database| Drilling::read(it, technique, seed.is_some(), data::now());
    let drilling = data::read_history(read).unwrap_or_else(without_progress);
    let drill = drilling.next(technique, seed.unwrap_or_else(rand::random), &Cancel::NEVER)?;
    let out = &mut io::stdout();
    let again = if drill.again { ". You missed this one before" } else { "" };
    writeln!(out, "{} ({}){again}\n", drill.name, drill.progress)?;
    write_board(&drill.board, out)?;
    writeln!(out, "\n{}\n{HOW_TO_ANSWER}", drill.prompt)?;
    for line in io::stdin().lines() {
        let judged = answer(&drill.code, &line?)
            .and_then(|answer| Ok(JudgedDrill::new(&answer, &Cancel::NEVER)?));
        let Ok(judged) = judged.inspect_err(|why| say(why)) else { continue };
        let result = judged.record(&mut Database::at(&data::history_file()?), data::now());
        writeln!(out, "{}", result.message)?;
        result.hint.iter().try_for_each(|hint| write_parts(hint, out))?;
        if !result.progress.is_empty() {
            writeln!(out, "\n{}: {}", drill.name, result.progress)?;
        }
        break;
    }
    Ok(Status::Fine)
}

fn answer(code: &str, line: &str) -> anyhow::Result<DrillAnswer> {
    let mark = |word: &str| {
        let (cell, digit) = word.split_once(':').map_or((word, None), |it| (it.0, Some(it.1)));
        let digit = digit.map(str::parse).transpose();
        let digit = digit.ok().with_context(|| format!("`{word}` is unclear. {HOW_TO_ANSWER}"))?;
        Ok(DrillMark { cell: cell.to_lowercase(), digit })
    };
    let words = line.split([' ', ',', '\t']).filter(|word| !word.is_empty());
    let marks = words.map(mark).collect::<anyhow::Result<_>>()?;
    Ok(DrillAnswer { code: code.to_owned(), marks, give_up: Some(line.trim() == "?") })
}

fn progress() -> Course {
    data::read_history(|history| history.course(data::now())).unwrap_or_else(without_progress)
}

/// A lesson needs no history.
fn without_progress<T: Default>(error: anyhow::Error) -> T {
    say(format_args!("warning: your progress is unknown: {error}"));
    T::default()
}

/// With the numbers of the rows and columns, since the text names cells by them.
fn write_board(
    Diagram { size, houses, cells, .. }: &Diagram,
    out: &mut impl Write,
) -> io::Result<()> {
    let text = |cell: &sudoku_protocol::Cell| match (cell.value, cell.notes.is_empty()) {
        (Some(digit), _) => digit.to_string(),
        (None, true) => ".".to_owned(),
        (None, false) => format!("[{}]", cell.notes.iter().map(u8::to_string).collect::<String>()),
    };
    let box_of = |index: usize| {
        houses.iter().position(|it| it.kind == "box" && it.cells.contains(&cells[index].name))
    };
    let line = |label: &str, text_of: &dyn Fn(usize) -> String| {
        let mut line = format!("{label:3}");
        for column in 0..*size {
            let width = cells[column..].iter().step_by(*size).map(|it| text(it).len()).max();
            let wall = if column == 0 || box_of(column) != box_of(column - 1) { "| " } else { "" };
            line += &format!("{wall}{:1$} ", text_of(column), width.unwrap_or(0).max(2));
        }
        line + "|"
    };
    let heading = line("", &|column| format!("c{}", column + 1));
    let stroke = |c| if c == '|' { '+' } else { '-' };
    let rule = format!("   {}", heading.trim_start().chars().map(stroke).collect::<String>());
    writeln!(out, "{}", heading.replace('|', " ").trim_end())?;
    for (row, start) in (0..cells.len()).step_by(*size).enumerate() {
        if row == 0 || box_of(start) != box_of(start - size) {
            writeln!(out, "{rule}")?;
        }
        writeln!(out, "{}", line(&format!("r{}", row + 1), &|at| text(&cells[start + at])))?;
    }
    writeln!(out, "{rule}")
}

fn write_parts(hint: &Hint, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\n{}", hint.name)?;
    hint.parts.iter().try_for_each(|it| writeln!(out, "{}- {}", "  ".repeat(it.depth), it.text))
}
