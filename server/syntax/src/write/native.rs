//! The `.sudoku` format in its standard frame.

use sudoku_engine::{BOX_SIZE, Cell, SIZE};

use crate::{Board, Cells, Mode};

pub(crate) fn board(board: &Board) -> Vec<String> {
    let comments = comments(&board.comments);
    let headers = board.headers.iter().map(|(key, value)| format!("{key}: {value}"));
    let mut lines: Vec<_> =
        comments.chain(headers).map(|line| line.trim_end().to_owned()).collect();
    lines.extend(match board.mode {
        Mode::Plain => None,
        Mode::Game => Some(format!("givens: {}", board.givens)),
        Mode::Set => Some("mode: set".to_owned()),
        Mode::Zen => Some("mode: zen".to_owned()),
    });
    lines.extend((!lines.is_empty()).then(String::new));
    lines.extend(grid(&board.cells));
    lines
}

pub(super) fn comments(comments: &[String]) -> impl Iterator<Item = String> {
    comments.iter().map(|comment| format!("# {comment}").trim_end().to_owned())
}

pub(crate) fn grid(cells: &Cells) -> Vec<String> {
    framed(|cell| cells[cell].to_string())
}

/// Rows and rules around these cells, each column as wide as its widest.
pub(super) fn framed(text: impl Fn(Cell) -> String) -> Vec<String> {
    let texts: Vec<String> = Cell::all().map(text).collect();
    let widths: [usize; SIZE] = std::array::from_fn(|column| {
        texts[column..].iter().step_by(SIZE).map(String::len).max().unwrap_or(1)
    });
    let mut rule = String::from("+");
    for widths in widths.chunks(BOX_SIZE) {
        rule += &"-".repeat(widths.iter().sum::<usize>() + BOX_SIZE + 1);
        rule += "+";
    }
    let mut lines = vec![rule.clone()];
    for (index, row) in texts.chunks(SIZE).enumerate() {
        let mut line = String::from("|");
        for (column, (text, width)) in row.iter().zip(widths).enumerate() {
            let bar = if (column + 1) % BOX_SIZE == 0 { " |" } else { "" };
            line += &format!(" {text:width$}{bar}");
        }
        lines.push(line);
        lines.extend(((index + 1) % BOX_SIZE == 0).then(|| rule.clone()));
    }
    lines
}
