//! The puzzles of Solo, from Simon Tatham's collection: `PARAMS:givens[,regions][,cages,sums]`.

use sudoku_engine::variant::{Cell, CellSet, Shape, Size};

use super::draft::{Draft, pieces};
use super::link;
use super::puzzle::Puzzle;

/// Whether the text is an id, or a link to the game's web page with one.
pub(super) fn is_id(text: &str) -> bool {
    id(text).split_once(':').is_some_and(|(params, description)| {
        params.starts_with(|c: char| c.is_ascii_digit())
            && params.contains(['x', 'j'])
            && params.len() <= 12
            && params.chars().all(|c| c.is_ascii_alphanumeric())
            && description.len() > 3
            && !description.contains('.')
    })
}

pub(super) fn read_id(text: &str) -> Result<Puzzle, String> {
    let id = id(text);
    let (params, description) = id.split_once(':').unwrap_or_default();
    read(params, description)
}

fn id(text: &str) -> String {
    let id = text.split_once("solo.html#").map_or(text, |(_, id)| id);
    link::unescape(id.split_whitespace().next().unwrap_or_default())
}

fn read(params: &str, description: &str) -> Result<Puzzle, String> {
    let (rows, rest) = leading_number(params).ok_or("it has no size")?;
    let boxes = rest.strip_prefix('x').and_then(leading_number);
    // The difficulty follows a `d`, and its letters are not flags.
    let flags = boxes.map_or(rest, |(_, rest)| rest).replace("md", "m");
    let flags = flags.split('d').next().unwrap_or_default();
    let columns = boxes.map_or(if flags.contains('j') { 1 } else { rows }, |(columns, _)| columns);
    let mut draft = Draft::new(rows.saturating_mul(columns))?;
    let size = draft.size;

    let mut parts = description.split(',');
    let mut next = |name: &str| parts.next().ok_or_else(|| format!("it has no {name}"));
    for (cell, value) in numbers(next("givens")?, size)? {
        draft.give(cell, value)?;
    }
    if flags.contains('j') || columns == 1 {
        let regions = walled(next("regions")?, size)?;
        if let Some(region) = regions.iter().find(|region| region.len() != size.get()) {
            return Err(format!("a region has {} cells, {size} expected", region.len()));
        }
        draft.regions(regions)?;
    } else {
        draft.regions(
            Shape::with_boxes(rows, columns).into_iter().flat_map(Shape::boxes).collect(),
        )?;
    }
    if flags.contains('x') {
        draft.rule("diagonal", &[])?;
    }
    if flags.contains('k') {
        let cages = walled(next("cages")?, size)?;
        let sums = numbers(next("sums")?, size)?;
        for cage in cages {
            let sum = sums.iter().find(|(cell, _)| cage.contains(*cell)).map_or(0, |&(_, sum)| sum);
            draft.cage(sum, &Vec::from_iter(cage))?;
        }
    }
    match parts.next() {
        Some(_) => Err("it has more parts than its size and flags call for".to_owned()),
        None => draft.finish(),
    }
}

fn leading_number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// A number for some of the cells: `a` to `z` skip 1 to 26 of them, and `_` parts two numbers.
fn numbers(mut text: &str, size: Size) -> Result<Vec<(Cell, usize)>, String> {
    let (mut found, mut position) = (Vec::new(), 0);
    while let Some(c) = text.chars().next() {
        if let Some((number, rest)) = leading_number(text) {
            found.extend(size.cell(position).map(|cell| (cell, number)));
            (position, text) = (position + 1, rest);
        } else {
            position += run(c)?;
            text = &text[1..];
        }
    }
    match position == size.cell_count() {
        true => Ok(found),
        false => Err(format!("{position} cells, {} expected", size.cell_count())),
    }
}

/// The pieces between walls. A character is a run of open edges and then a wall: first the edges
/// within each row, then those within each column, and then a wall to end.
fn walled(text: &str, size: Size) -> Result<Vec<CellSet>, String> {
    let side = size.get();
    let places = || (0..side).flat_map(|line| (1..side).map(move |at| (line, at)));
    let in_rows = places().map(|(row, at)| [Cell::at(row, at - 1), Cell::at(row, at)]);
    let in_columns = places().map(|(column, at)| [Cell::at(at - 1, column), Cell::at(at, column)]);
    let edges: Vec<[Cell; 2]> = in_rows.chain(in_columns).collect();
    let (mut open, mut at) = (Vec::new(), 0);
    for c in text.chars() {
        let length = run(c)?.min(25);
        open.extend(edges.iter().skip(at).take(length).copied());
        at += length + usize::from(c != 'z');
    }
    match at == edges.len() + 1 {
        true => Ok(pieces(size, open)),
        false => Err(format!(
            "its walls are for {} edges, {} expected",
            at.saturating_sub(1),
            edges.len()
        )),
    }
}

fn run(c: char) -> Result<usize, String> {
    match c {
        '_' => Ok(0),
        'a'..='z' => Ok(c as usize - 'a' as usize + 1),
        _ => Err(format!("`{}` is out of place", c.escape_debug())),
    }
}
