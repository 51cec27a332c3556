//! SadMan's .sdk: `#A`-style headers, and a game in sections. A bare .sdk grid is an ordinary layout.

use sudoku_engine::{Cell, Grid, SIZE};

use crate::import::ClassicCells;
use crate::{Board, Content, chars};

/// Each header's letter, and our key for it.
pub(crate) const HEADERS: [(char, &str); 6] = [
    ('D', "title"),
    ('A', "author"),
    ('B', "date"),
    ('S', "source"),
    ('L', "difficulty"),
    ('U', "url"),
];

/// The key and value of a comment such as `#A Author`. `#Author` is only a comment.
pub(crate) fn header(comment: &str) -> Option<(&'static str, &str)> {
    let text = comment.strip_prefix('#')?;
    HEADERS.iter().find_map(|&(letter, key)| {
        let value = text.strip_prefix(letter)?;
        (!value.starts_with(char::is_lowercase) || value.starts_with("http"))
            .then_some((key, value))
    })
}

/// Whether `next` belongs to the game whose text so far is `text`.
pub(super) fn continues(text: &str, next: &str) -> bool {
    let rows = text
        .lines()
        .rev()
        .take_while(|line| section(line).is_none())
        .filter(|line| !line.trim().is_empty())
        .count();
    match section(next) {
        Some(name) => !name.eq_ignore_ascii_case("Puzzle") && text.len() < crate::limits::LINE,
        None if next.trim().is_empty() => text.len() < crate::limits::LINE,
        None => rows < SIZE,
    }
}

pub(super) fn read(text: &str) -> Result<Board, (usize, String)> {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let rows = |name: &str| {
        let start = lines
            .iter()
            .position(|line| section(line).is_some_and(|s| s.eq_ignore_ascii_case(name)))?;
        let rows = lines[start + 1..].iter().take_while(|line| section(line).is_none());
        Some((start, rows.copied().filter(|row| !row.is_empty()).collect::<Vec<_>>()))
    };
    let grid = |name| {
        rows(name).map(|(start, rows)| {
            nine_by_nine(start, &rows, |row| row.split_inclusive(|_| true).collect())
                .and_then(|cells| chars::grid(&cells.concat()).map_err(|cause| (start, cause)))
        })
    };
    let givens = grid("Puzzle").unwrap_or(Ok(Grid::EMPTY))?;
    let state = grid("State").unwrap_or(Ok(givens))?;
    let mut cells = ClassicCells::from_fn(|cell| Content::of(state[cell].or(givens[cell])));
    if let Some((start, rows)) = rows("PencilMarks") {
        let marks = nine_by_nine(start, &rows, |row| row.split(',').collect())?;
        for cell in Cell::all().filter(|&cell| state[cell].or(givens[cell]).is_none()) {
            cells[cell] = Content::noted(chars::digits(marks[cell.index()]));
        }
    }
    Ok(Board::in_progress(givens, cells))
}

fn section(line: &str) -> Option<&str> {
    let name = line.trim().strip_prefix('[')?.strip_suffix(']')?;
    name.starts_with(char::is_alphabetic).then_some(name)
}

/// The 81 cells of the section whose name is on line `start`.
fn nine_by_nine<'a>(
    start: usize,
    rows: &[&'a str],
    split: fn(&'a str) -> Vec<&'a str>,
) -> Result<Vec<&'a str>, (usize, String)> {
    if rows.len() != SIZE {
        return Err((start, format!("{}, 9 expected", chars::counted(rows.len(), "row"))));
    }
    let mut cells = Vec::new();
    for (index, row) in rows.iter().map(|row| split(row)).enumerate() {
        if row.len() != SIZE {
            let count = chars::counted(row.len(), "cell");
            return Err((start + 1 + index, format!("row {} has {count}, 9 expected", index + 1)));
        }
        cells.extend(row);
    }
    Ok(cells)
}
