//! A whole puzzle on one line.

use std::ops::Range;

use sudoku_engine::variant::Shape;
use sudoku_engine::{CELLS, Cell, SIZE};

use super::Parsed;
use super::row::{self, Piece, Scan};
use crate::chars::{self, is_cell, is_separator, is_space, split, trim};
use crate::import::ClassicCells;
use crate::import::related::{self, Bond};
use crate::import::{Layer, Role, marks};
use crate::{Body, Content, Layout, Row, Span, Token};

/// No row of any grid has an unbroken run of cells this long.
const LONG_RUN: usize = 26;

/// Whether the line is meant as a puzzle, even one with a cell too many or a stray letter.
pub(super) fn is_meant(line: &str, scan: &Scan) -> bool {
    let many_cells = scan.cells.len() > CELLS / 2 && scan.is_meant_as_row(line);
    line.len() >= LONG_RUN
        && (many_cells
            || line.len() >= CELLS - 1 && cells(line, scan).is_some()
            || long_word(line).is_some())
}

pub(super) fn read(number: usize, line: &str) -> Parsed {
    let scan = Scan::of(line);
    if let Some(marks) = marks::read_line(line) {
        return marks.map_or_else(
            |(bytes, cause)| Parsed::unreadable(number + 1, Span::new(number, bytes), cause),
            |layer| Parsed::of_layer("a line of candidates", layer, number + 1),
        );
    }
    let grids = grids(line, &scan);
    if let [first, .., last] = &grids[..] {
        let game = related::merge(game(&grids));
        let is_givens = |pieces: &&Vec<Piece>| {
            Cell::all().all(|cell| pieces[cell.index()].1.value == game.values[cell])
        };
        return match grids.iter().find(is_givens).filter(|_| game.is_plain()) {
            Some(givens) => of_cells(number, line, givens),
            None => Parsed {
                remarks: remarks(number, line, first[0].0.start..last[CELLS - 1].0.end),
                ..Parsed::of_layer("a saved game", game.with_role(Role::Whole), number + 1)
            },
        };
    }
    let Some(cells) = cells(line, &scan) else {
        let (range, cause) = fault(line, &scan);
        let message = format!("The line is not a puzzle: {cause}");
        return Parsed::unreadable(number + 1, Span::new(number, range), message);
    };
    of_cells(number, line, &cells)
}

/// The puzzle whose 81 cells these are. Words around them are remarks.
pub(super) fn of_cells(number: usize, line: &str, cells: &[Piece]) -> Parsed {
    let row = |cells: &[Piece]| Row {
        span: Span::new(
            number,
            cells[0].0.start.min(line.len())..cells[SIZE - 1].0.end.min(line.len()),
        ),
        tokens: cells
            .iter()
            .map(|(at, content)| Token::new(number, line, at.clone(), *content))
            .collect(),
        broken: false,
    };
    let rows = cells.chunks(SIZE).map(row).collect();
    let layout = Layout { rows, shape: Shape::CLASSIC, is_line: true, has_extra_rows: false };
    let remarks = remarks(number, line, cells[0].0.start..cells[CELLS - 1].0.end.min(line.len()));
    Parsed { remarks, ..Parsed::new(Body::Layout(layout), number + 1) }
}

fn remarks(number: usize, line: &str, puzzle: Range<usize>) -> Vec<Span> {
    let around = [0..puzzle.start, puzzle.end..line.len()];
    let remarks = around.into_iter().filter_map(|range| {
        let text = line[range.clone()].trim_start_matches(is_separator);
        let start = range.end - text.len();
        text.contains(char::is_alphanumeric)
            .then(|| Span::new(number, trim(line, start..range.end)))
    });
    remarks.collect()
}

fn cells(line: &str, scan: &Scan) -> Option<Vec<Piece>> {
    grids(line, scan)
        .into_iter()
        .next()
        .or_else(|| {
            let fields = row::fields(line, scan.range.clone()).filter(|f| f.len() == CELLS)?;
            fields.into_iter().map(|field| row::field(line, field)).collect()
        })
        .or_else(|| {
            let spaces_are_blanks =
                line[..scan.end].chars().all(|c| c == ' ' || chars::digit(c).is_some());
            (spaces_are_blanks && scan.end >= CELLS)
                .then(|| row::places(line, 0..scan.end, 0, 1, CELLS))?
        })
        .or_else(|| {
            // Next to a long run, other digits are a rating or a count, and not the missing cells.
            let is_separated = scan.junk.is_empty() && long_word(line).is_none();
            (is_separated && scan.cells.len() == CELLS).then(|| scan.cells.clone())
        })
}

/// The long runs of cells on a line: written together, or else spaced out or one to a field.
fn runs(line: &str, scan: &Scan) -> Vec<Vec<Piece>> {
    let pieces = |range: Range<usize>| -> Vec<Piece> {
        let piece = |(at, c): (usize, char)| {
            (range.start + at..range.start + at + c.len_utf8(), Content::of(chars::digit(c)))
        };
        line[range.clone()].char_indices().map(piece).collect()
    };
    let end = line.find('#').unwrap_or(line.len());
    let words = split(line, 0..end, |c| !is_cell(c)).into_iter();
    let together: Vec<_> =
        words.filter(|word| line[word.clone()].chars().count() >= LONG_RUN).map(pieces).collect();
    let has_many = || scan.cells.len() > CELLS || line.matches([',', ';', '\t']).count() > CELLS;
    if !together.is_empty() || !has_many() {
        return together;
    }
    // A sheet's fields may each hold a spaced grid or a quoted list, beside others such as a number.
    let has_lists = line.contains("]\"");
    let is_edge = |c| if has_lists { c == '"' } else { matches!(c, ',' | ';' | '\t') };
    let is_bracket = |junk: &Range<usize>| line[junk.clone()].starts_with(['[', ']']);
    let is_run = |field: &Scan| field.cells.len() >= CELLS && field.junk.iter().all(is_bracket);
    let fields = split(line, 0..end, is_edge).into_iter().map(|at| Scan::within(line, at, end));
    let spaced: Vec<_> = fields
        .filter(|field| field.cells.len() >= LONG_RUN)
        .take_while(is_run)
        .map(|field| field.cells)
        .collect();
    if !spaced.is_empty() {
        return spaced;
    }
    let fields = row::fields(line, scan.range.clone()).filter(|f| f.len().is_multiple_of(CELLS));
    let cells = fields.and_then(|f| f.into_iter().map(|at| row::field(line, at)).collect());
    Vec::from_iter(cells.or_else(|| scan.junk.is_empty().then(|| scan.cells.clone())))
}

/// The grids of 81 cells on a line, up to the first that is damaged. Two or three may run together.
fn grids(line: &str, scan: &Scan) -> Vec<Vec<Piece>> {
    let mut grids: Vec<Vec<Piece>> = Vec::new();
    // If the first is damaged, the next may be its solution: never take that instead.
    for run in runs(line, scan).iter().take_while(|run| run.len().is_multiple_of(CELLS)) {
        let parts: Vec<Vec<Piece>> = run.chunks(CELLS).map(<[Piece]>::to_vec).collect();
        if parts.len() > 1 && game(&parts).len() < parts.len() {
            break;
        }
        grids.extend(parts);
    }
    grids
}

/// The first grid with those that belong to it.
fn game(grids: &[Vec<Piece>]) -> Vec<Layer> {
    let mut group: Vec<Layer> = Vec::new();
    for pieces in grids {
        let layer = Layer::of_cells(&ClassicCells::from_fn(|cell| pieces[cell.index()].1));
        let is_copy = group.iter().any(|part| part.values == layer.values);
        if group.is_empty() || is_copy || related::belongs(&group, &layer, Bond::Record) {
            group.push(layer);
        }
    }
    group
}

/// The first long word that is mostly cells, or that has the length of a larger grid.
fn long_word(line: &str) -> Option<Range<usize>> {
    let end = line.find('#').unwrap_or(line.len());
    split(line, 0..end, is_separator).into_iter().find(|word| {
        let text = &line[word.clone()];
        let length = text.chars().count();
        let is_rule = text.chars().all(chars::is_stroke);
        let cells = text.matches(is_cell).count();
        length >= LONG_RUN
            && !is_rule
            && !text.contains(['[', '{'])
            && (cells * 5 >= length * 4 || matches!(length, 144 | 256 | 625))
    })
}

fn fault(line: &str, scan: &Scan) -> (Range<usize>, String) {
    let word = long_word(line);
    let range = word.clone().unwrap_or_else(|| trim(line, scan.range.clone()));
    let text = &line[range.clone()];
    let count = word.map_or(scan.cells.len(), |_| text.chars().count());
    let junk = text.char_indices().find(|&(_, c)| !is_cell(c) && !is_separator(c) && !is_space(c));
    match junk {
        Some((at, c)) if !matches!(count, 144 | 256 | 625) => {
            (range.start + at..range.start + at + c.len_utf8(), chars::not_a_cell(c))
        }
        _ => (range, chars::wrong_cell_count(count)),
    }
}
