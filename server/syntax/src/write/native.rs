//! The `.sudoku` format in its standard frame.

use sudoku_engine::variant::{Cell, Rule, Shape, Variant};

use crate::{Board, Cells, Mode};

pub(crate) fn board(board: &Board) -> Vec<String> {
    let comments = comments(&board.comments);
    let headers = board.headers.iter().map(|(key, value)| format!("{key}: {value}"));
    let mut lines: Vec<_> =
        comments.chain(headers).map(|line| line.trim_end().to_owned()).collect();
    lines.extend(variant(&board.variant));
    lines.extend(match board.mode {
        Mode::Plain => None,
        Mode::Game => Some(format!("givens: {}", board.givens)),
        Mode::Set => Some("mode: set".to_owned()),
        Mode::Zen => Some("mode: zen".to_owned()),
    });
    lines.extend((!lines.is_empty()).then(String::new));
    lines.extend(grid(&board.variant, &board.cells));
    lines
}

/// Its `size:` and `rule:` lines. The classic puzzle has none.
pub(crate) fn variant(variant: &Variant) -> impl Iterator<Item = String> {
    let size = (variant.shape() != Shape::CLASSIC).then(|| format!("size: {}", variant.shape()));
    size.into_iter().chain(variant.rules().iter().map(|rule| format!("rule: {rule}")))
}

pub(super) fn comments(comments: &[String]) -> impl Iterator<Item = String> {
    comments.iter().map(|comment| format!("# {comment}").trim_end().to_owned())
}

pub(crate) fn grid(variant: &Variant, cells: &Cells) -> Vec<String> {
    framed(variant, |cell| cells[cell].to_string())
}

/// Rows and rules around these cells, each column as wide as its widest.
pub(super) fn framed(variant: &Variant, text: impl Fn(Cell) -> String) -> Vec<String> {
    let size = variant.size().get();
    let has_boxes = !variant.rules().iter().any(Rule::replaces_boxes);
    let boxes = variant.shape().box_size().filter(|_| has_boxes);
    let (box_rows, box_columns) = boxes.unwrap_or((size, size));
    let texts: Vec<String> = variant.size().cells().iter().map(text).collect();
    let widest = |column: usize| texts[column..].iter().step_by(size).map(String::len).max();
    let widths: Vec<usize> = (0..size).filter_map(widest).collect();
    let mut rule = String::from("+");
    for widths in widths.chunks(box_columns) {
        rule += &"-".repeat(widths.iter().sum::<usize>() + box_columns + 1);
        rule += "+";
    }
    let mut lines = vec![rule.clone()];
    for (index, row) in texts.chunks(size).enumerate() {
        let mut line = String::from("|");
        for (column, (text, width)) in row.iter().zip(&widths).enumerate() {
            let bar = if (column + 1) % box_columns == 0 { " |" } else { "" };
            line += &format!(" {text:width$}{bar}");
        }
        lines.push(line);
        lines.extend(((index + 1) % box_rows == 0).then(|| rule.clone()));
    }
    lines
}
