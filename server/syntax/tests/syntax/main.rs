//! Readers, edits and writers, through the crate's public interface.

mod foreign;
mod imports;
mod inferred;
mod layouts;
mod pages;
mod saves;
mod trees;
mod writers;

use sudoku_syntax::{Board, Reader};

const PUZZLE: &str =
    "465....8...39.5......4.73...4..73.511.....7.......92..8.9....7.3167..8.9..43.81..";
const SOLUTION: &str =
    "465231987783965412291487365942873651138526794657149238829614573316752849574398126";
const OTHER: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";

/// Each puzzle of `text`, or its error as `line: message`.
fn read(text: &str) -> Vec<Result<Board, String>> {
    let mut reader = Reader::new(text.lines().map(str::to_owned)).relating();
    let mut boards = Vec::new();
    while let (start, Some(block)) = (reader.line(), reader.next()) {
        let located = |error: sudoku_syntax::SyntaxError| {
            format!("{}: {}", start + error.span.line + 1, error.message)
        };
        boards.extend(block.boards().map(|board| board.map_err(located)));
    }
    boards
}

fn givens(text: &str) -> Vec<String> {
    read(text)
        .into_iter()
        .map(|board| board.map_or_else(|error| error, |board| board.givens.to_string()))
        .collect()
}

#[track_caller]
fn board(text: &str) -> Board {
    let boards = read(text);
    assert_eq!(boards.len(), 1, "{text}\n{boards:?}");
    boards[0].clone().unwrap_or_else(|error| panic!("{text}\n{error}"))
}

#[track_caller]
fn refused(text: &str, words: &str) {
    let boards = read(text);
    assert!(
        matches!(&boards[..], [Err(error)] if error.contains(words)),
        "{text}\n{:?}",
        givens(text)
    );
}

/// Fills in a row's template nine times: `@` is the next cell, `%` the row's number, `$` its letter.
fn draw(puzzle: &str, template: &str, blank: &str) -> Vec<String> {
    let row = |(index, cells): (usize, &[u8])| {
        let labelled = template
            .replace('%', &(index + 1).to_string())
            .replace('$', &char::from(b'A' + index as u8).to_string());
        let cell = |&c: &u8| if c == b'.' { blank.to_owned() } else { char::from(c).to_string() };
        cells.iter().fold(labelled, |row, c| row.replacen('@', &cell(c), 1))
    };
    puzzle.as_bytes().chunks(9).enumerate().map(row).collect()
}

/// As JSON's list of rows.
fn nested(grid: &str) -> String {
    format!("[{}]", draw(grid, "[@,@,@,@,@,@,@,@,@]", "0").join(","))
}

fn banded(rows: Vec<String>, rule: &str) -> String {
    rows.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join(&format!("\n{rule}\n"))
}
