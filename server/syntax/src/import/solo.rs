//! Game ids and saved games of Solo, from Simon Tatham's puzzle collection.

use sudoku_engine::{Cell, Digit, DigitSet, Grid, SIZE};

use crate::import::ClassicCells;
use crate::{Board, Content, chars, foreign};

pub(super) fn is_id(text: &str) -> bool {
    text.split_once(':').is_some_and(|(params, cells)| {
        params.starts_with(|c: char| c.is_ascii_digit())
            && params.contains(['x', 'j'])
            && params.len() <= 12
            && params.chars().all(|c| c.is_ascii_alphanumeric())
            && cells.split(' ').next().is_some_and(|cells| cells.len() > 3 && !cells.contains('.'))
    })
}

pub(super) fn read_id(text: &str) -> Result<Board, String> {
    foreign::Source::Solo.read(text).map(Board::from).or_else(|cause| {
        // Classic ids are also passed round with a `0` for each blank.
        let id = text.split_once(".html#").map_or(text, |(_, id)| id).replace("%3A", ":");
        let (params, cells) = id.split_once(':').unwrap_or_default();
        let classic = puzzle(params, cells.split_whitespace().next().unwrap_or_default());
        classic.map(Board::plain).map_err(|own| if params == "3x3" { own } else { cause })
    })
}

/// A line of a saved game: `KEY     :length:value`.
pub(super) fn is_record(line: &str) -> bool {
    record(line).is_some_and(|(key, _)| key != "SAVEFILE")
}

pub(super) fn read_save(text: &str) -> Result<Board, String> {
    let records = || text.lines().filter_map(record);
    let value = |key| {
        records().find(|(k, _)| *k == key).map(|(_, value)| value).ok_or(format!("it has no {key}"))
    };
    if value("GAME")? != "Solo" {
        return Err("it is a game other than Solo".to_owned());
    }
    let givens = puzzle(value("CPARAMS").or(value("PARAMS"))?, value("DESC")?)?;
    let mut cells = ClassicCells::from(&givens);
    // Moves past the current state were undone.
    let made = value("STATEPOS")
        .ok()
        .and_then(|state| state.parse::<usize>().ok())
        .map_or(usize::MAX, |n| n.saturating_sub(1));
    for (key, action) in
        records().filter(|(key, _)| matches!(*key, "MOVE" | "SOLVE" | "RESTART")).take(made)
    {
        match (key, action.split_at_checked(1)) {
            ("RESTART", _) => cells = ClassicCells::from(&givens),
            (_, Some((kind @ ("R" | "P"), place))) => {
                let (cell, digit) = place_of(place)
                    .ok_or_else(|| format!("the move `{}` is not valid", action.escape_debug()))?;
                let notes = cells[cell].notes;
                cells[cell] = match digit {
                    Some(digit) if kind == "P" => {
                        Content::noted(notes ^ [digit].into_iter().collect())
                    }
                    _ => Content::of(digit),
                };
            }
            // All nine marks, even those that a placed digit rules out.
            (_, Some(("M", _))) => {
                let values = cells.values();
                for cell in Cell::all().filter(|&cell| values[cell].is_none()) {
                    cells[cell] = Content::noted(DigitSet::ALL);
                }
            }
            (_, Some(("S", digits))) => cells = (&chars::grid(&digits.replace(',', ""))?).into(),
            _ => {}
        }
    }
    Ok(Board::in_progress(givens, cells))
}

fn record(line: &str) -> Option<(&str, &str)> {
    let (key, rest) = line.split_once(':').filter(|(key, _)| key.len() == 8)?;
    let (length, value) = rest.split_once(':')?;
    length.parse::<usize>().ok().map(|_| (key.trim_end(), value.trim_end()))
}

/// `column,row,digit`, with the first two counted from 0.
fn place_of(text: &str) -> Option<(Cell, Option<Digit>)> {
    let numbers: Vec<u8> = text.split(',').map(|n| n.parse().ok()).collect::<Option<_>>()?;
    let &[column, row, digit] = &numbers[..] else { return None };
    let (row, column) = (usize::from(row), usize::from(column));
    (row < SIZE && column < SIZE).then(|| (Cell::at(row, column), Digit::new(digit)))
}

fn puzzle(params: &str, description: &str) -> Result<Grid, String> {
    let mut numbers =
        params.split(|c: char| !c.is_ascii_digit()).map(|n| n.parse::<u8>().map_or(0, usize::from));
    let size = numbers.next().unwrap_or(0) * numbers.next().unwrap_or(0);
    // The difficulty follows a `d`, and its letters are not flags.
    let flags = params.split('d').next().unwrap_or_default();
    let variants = [
        (flags.contains('j'), "jigsaw"),
        (flags.contains('k'), "killer"),
        (flags.matches('x').count() > 1, "diagonal (X)"),
    ];
    if let Some((_, variant)) = variants.into_iter().find(|(is, _)| *is) {
        return Err(chars::other_variant(variant));
    }
    if size != SIZE {
        return Err(chars::other_size(size));
    }
    let mut cells = String::new();
    for c in description.chars() {
        match c {
            '_' => {}
            'a'..='z' => cells.extend(('a'..=c).map(|_| '.')),
            _ => cells.push(c),
        }
    }
    chars::grid(&cells)
}
