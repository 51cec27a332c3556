//! Grids whose frame or blank is not one of the usual characters.
//!
//! One line cannot say whether `*` is a frame or a blank, or `o` a blank or a slip. Nine lines can:
//! a [`Key`] is guessed from one row, and holds if the other rows repeat that row's frame. This is
//! tried only where the usual reading fails.

mod key;

use sudoku_engine::variant::Shape;
use sudoku_engine::{BOX_SIZE, CELLS, SIZE};

use self::key::{Key, Reading};
use super::kind::Kind;
use super::{Parsed, Window, extent, one_line};
use crate::chars::{self, is_space};
use crate::{Body, Layout, Row, Span, SyntaxError, Token, limits};

/// A grid with a rule or a blank line at every row has no more lines between two rows.
const SPACING: usize = 3;
/// Fewer rows that agree could be chance.
const CONVINCING_ROWS: usize = 6;

/// The lines of a grid, as one key reads them.
#[derive(Default)]
struct Attempt {
    /// Line numbers. A broken row has no reading.
    rows: Vec<(usize, Option<Reading>)>,
    end: usize,
}

/// Reads what starts at `start`, if that goes better than the `usual` reading did.
pub(super) fn read(
    window: &mut Window<'_>,
    start: usize,
    usual: Option<&Parsed>,
) -> Option<Parsed> {
    if usual.is_some_and(|usual| usual.errors.is_empty() && !is_failed_import(usual)) {
        return None;
    }
    let inferred = line(window.get(start)?, start).or_else(|| grid(window, start))?;
    let is_better = usual.is_none_or(|usual| match usual.body {
        Body::Import(_) => inferred.errors.is_empty() && inferred.end >= usual.end,
        _ if inferred.errors.is_empty() => whole_rows(usual) < SIZE,
        _ => whole_rows(usual) < CONVINCING_ROWS,
    });
    is_better.then_some(inferred)
}

fn is_failed_import(parsed: &Parsed) -> bool {
    matches!(&parsed.body, Body::Import(import) if matches!(import.items[..], [Err(_)]))
}

fn whole_rows(parsed: &Parsed) -> usize {
    match &parsed.body {
        Body::Layout(layout) => layout.rows.iter().filter(|row| !row.broken).count(),
        _ => 0,
    }
}

fn line(text: &str, number: usize) -> Option<Parsed> {
    (CELLS..=limits::LINE).contains(&text.len()).then_some(())?;
    let reading = Key::for_line(text).iter().find_map(|key| {
        key.read(text).filter(|reading| key.is_convincing(std::iter::once(reading)))
    })?;
    Some(one_line::of_cells(number, text, &reading.cells))
}

fn grid(window: &mut Window<'_>, start: usize) -> Option<Parsed> {
    // Only a row with both digits and blanks shows how they are written.
    let is_sample = |text: &str| (1..SIZE).contains(&key::digit_count(text));
    let mut keys = Vec::new();
    for number in start..start + SPACING * SIZE {
        let Some(text) = window.get(number).filter(|text| text.len() <= limits::LINE) else {
            break;
        };
        keys.extend(Key::for_row(text));
        if is_sample(text) || key::digit_count(text) > SIZE + 1 {
            break;
        }
    }
    let mut attempts: Vec<_> = keys.iter().filter_map(|key| attempt(window, start, key)).collect();
    let most = attempts.iter().map(|attempt| attempt.readings().count()).max()?;
    attempts.retain(|attempt| attempt.readings().count() == most);
    let digits = |attempt: &Attempt| -> Vec<_> {
        attempt.readings().flat_map(|reading| &reading.cells).map(|cell| cell.1).collect()
    };
    let is_certain = attempts.iter().all(|other| digits(other) == digits(&attempts[0]));
    is_certain.then(|| attempts.swap_remove(0).into_parsed(window, start))
}

fn attempt(window: &mut Window<'_>, start: usize, key: &Key) -> Option<Attempt> {
    let mut attempt = Attempt { rows: Vec::new(), end: start };
    let mut ninth_end = 0;
    for number in start..start + limits::LOOKAHEAD {
        let Some(kind) = window.kind(number).filter(|&kind| kind != Kind::TooLong) else { break };
        let text = window.seen(number);
        let is_whole = attempt.rows.len() >= SIZE;
        let last_row = attempt.rows.last().map_or(start, |row| row.0);
        if number > last_row + SPACING + 1 {
            break;
        } else if let Some(reading) = key.read(text) {
            attempt.rows.push((number, Some(reading)));
        } else if text.chars().all(is_space) {
            let is_double_spaced = matches!(&attempt.rows[..], [a, b, ..] if b.0 > a.0 + 1);
            if is_whole || attempt.rows.len() > SIZE - BOX_SIZE && !is_double_spaced {
                break;
            }
            continue;
        } else if kind != Kind::Rule && text.contains(char::is_alphanumeric) {
            // Other text is a spoilt row, where a row is due.
            let is_due = number == attempt.end || attempt.rows.len().is_multiple_of(BOX_SIZE);
            if is_whole || attempt.rows.is_empty() || !is_due {
                break;
            }
            attempt.rows.push((number, None));
        }
        attempt.end = number + 1;
        if attempt.rows.len() == SIZE {
            ninth_end = attempt.end;
        }
    }
    attempt.drop_surroundings();
    let count = attempt.rows.len();
    // Grids with no blank line between them.
    if count > SIZE && (count.is_multiple_of(SIZE) || attempt.end - start >= limits::LOOKAHEAD) {
        attempt.rows.truncate(SIZE);
        attempt.end = ninth_end;
    }
    key::drop_misfits(attempt.rows.iter_mut().map(|row| &mut row.1).collect());
    (attempt.readings().count() >= CONVINCING_ROWS && key.is_convincing(attempt.readings()))
        .then_some(attempt)
}

impl Attempt {
    fn readings(&self) -> impl Iterator<Item = &Reading> + Clone {
        self.rows.iter().filter_map(|row| row.1.as_ref())
    }

    /// Takes out column labels, or a spreadsheet's empty rows, if that leaves just nine.
    fn drop_surroundings(&mut self) {
        let spells = |row: &(usize, Option<Reading>), text: &str| {
            row.1
                .iter()
                .flat_map(|row| &row.cells)
                .map(|cell| cell.1.to_string())
                .collect::<String>()
                == text
        };
        let Some(surplus) = self.rows.len().checked_sub(SIZE).filter(|&n| n > 0) else { return };
        let is_around = |row: &&_| spells(row, ".........") || spells(row, "123456789");
        let above = self.rows.iter().take_while(is_around).count();
        let below = self.rows.iter().rev().take_while(is_around).count();
        if above + below == surplus {
            self.rows.drain(..above);
            self.rows.truncate(SIZE);
        }
    }

    fn into_parsed(self, window: &Window<'_>, start: usize) -> Parsed {
        let mut parsed = Parsed::new(Body::None, self.end);
        let numbers: Vec<usize> = self.rows.iter().map(|row| row.0).collect();
        let mut rows = Vec::new();
        for (index, (number, reading)) in self.rows.into_iter().take(SIZE).enumerate() {
            let text = window.seen(number);
            let end = reading.as_ref().map_or(text.len(), |reading| reading.end);
            let span = Span::new(number, chars::trim(text, 0..end));
            let remark = Span::new(number, chars::trim(text, end..text.len()));
            parsed.remarks.extend(Some(remark).filter(|remark| !remark.is_empty()));
            let broken = reading.is_none();
            if broken {
                let cause = "it is not nine cells in the frame that the other rows have";
                let message = format!("Row {} cannot be read: {cause}", index + 1);
                parsed.errors.push(SyntaxError::new(span, message));
            }
            let cells = reading.into_iter().flat_map(|reading| reading.cells);
            let tokens = cells.map(|(at, cell)| Token::new(number, text, at, cell)).collect();
            rows.push(Row { span, tokens, broken });
        }
        parsed.errors.extend(extent::wrong_row_count(window, &numbers));
        parsed.remarks.extend(extent::remarks_between(window, start..self.end, &numbers));
        parsed.remarks.sort();
        let layout = Layout {
            rows,
            shape: Shape::CLASSIC,
            is_line: false,
            has_extra_rows: numbers.len() > SIZE,
        };
        Parsed { body: Body::Layout(layout), ..parsed }
    }
}
