//! A guess at how a grid is written, and the reading of one line by it.

use sudoku_engine::{BOX_SIZE, CELLS, SIZE};

use crate::Content;
use crate::chars::{self, is_blank, is_cell, is_space, plain};
use crate::read::row::{self, Piece};

/// What programs write for a missing number, in any letter case. Longer words come first.
const BLANK_WORDS: [&str; 10] = ["none", "null", "nan", "nil", "n/a", "na", "-1", "--", "__", ".."];
/// The most characters from one cell to the next in a box, and the most that a box's edge adds.
const WIDEST_STEP: usize = 6;
/// The most empty columns to the left of a grid in a spreadsheet.
const WIDEST_MARGIN: usize = 26;

pub(super) struct Key {
    cells: Finder,
    /// Nine for a row, or 81 for a puzzle on one line.
    count: usize,
    /// The text after each cell but the last.
    gaps: Vec<String>,
}

enum Finder {
    /// Cells are digits and this blank, wherever they stand. The first may be the row's number.
    Blank { text: String, numbered: bool },
    /// Cells are the characters with these indexes, and a space is a blank.
    Places([usize; SIZE]),
    /// Cells are a spreadsheet's fields after this many empty ones.
    Fields(usize),
}

pub(super) struct Reading {
    pub(super) cells: Vec<Piece>,
    /// Where the comment starts, or the line ends.
    pub(super) end: usize,
    number: Option<i8>,
    /// The text before the first cell and after the last, in outline.
    ends: [String; 2],
}

impl Key {
    /// Each key by which `line` is a row.
    pub(super) fn for_row(line: &str) -> Vec<Key> {
        let mut finders = Vec::new();
        if line.len() >= SIZE && (1..=SIZE + 1).contains(&digit_count(line)) {
            for numbered in [false, true] {
                finders
                    .extend(blanks(line).into_iter().map(|text| Finder::Blank { text, numbered }));
            }
            finders.extend(lattices(line).into_iter().map(Finder::Places));
            let fields = row::fields(line, 0..line.len()).map_or(0, |fields| fields.len());
            finders
                .extend((0..=fields.saturating_sub(SIZE).min(WIDEST_MARGIN)).map(Finder::Fields));
        }
        finders.into_iter().filter_map(|cells| Key::learn(line, cells, SIZE)).collect()
    }

    /// Each key by which `line` is a whole puzzle.
    pub(super) fn for_line(line: &str) -> Vec<Key> {
        let finders = blanks(line).into_iter().map(|text| Finder::Blank { text, numbered: false });
        finders.filter_map(|cells| Key::learn(line, cells, CELLS)).collect()
    }

    fn learn(line: &str, cells: Finder, count: usize) -> Option<Key> {
        let mut key = Key { cells, count, gaps: Vec::new() };
        key.gaps = gaps(line, &key.find(line)?.cells);
        // Gaps within boxes are alike, and so are those between boxes, rows and bands.
        let model = |gap: usize| {
            let unit = [BOX_SIZE * SIZE, SIZE, BOX_SIZE]
                .into_iter()
                .find(|n| (gap + 1).is_multiple_of(*n));
            &key.gaps[unit.map_or(0, |unit| unit - 1)]
        };
        let is_frame = |gap: &String| !gap.contains(|c: char| c.is_alphanumeric() && c != 'I');
        let is_regular =
            key.gaps.iter().enumerate().all(|(i, gap)| is_frame(gap) && gap == model(i));
        // With nothing drawn between boxes, spaces could be cut into cells anywhere.
        let is_fixed = !matches!(key.cells, Finder::Places(_)) || !model(BOX_SIZE - 1).is_empty();
        (is_regular && is_fixed).then_some(key)
    }

    pub(super) fn read(&self, line: &str) -> Option<Reading> {
        self.find(line).filter(|reading| gaps(line, &reading.cells) == self.gaps)
    }

    /// Whether these readings are better explained by the key than by a slip of the pen.
    pub(super) fn is_convincing<'a>(
        &self,
        rows: impl Iterator<Item = &'a Reading> + Clone,
    ) -> bool {
        let numbers: Vec<i8> = rows.clone().filter_map(|row| row.number).collect();
        let cells = rows.flat_map(|row| &row.cells);
        let blanks = cells.filter(|cell| cell.1 == Content::BLANK).count();
        let is_known = match &self.cells {
            Finder::Blank { text, .. } => text.len() > 1 || text.chars().all(is_blank),
            Finder::Places(_) | Finder::Fields(_) => true,
        };
        (numbers.is_sorted_by(|a, b| a < b) || numbers.is_sorted_by(|a, b| a > b))
            && (is_known || blanks == 0 || blanks >= SIZE)
    }

    /// The cells before the line's comment, or else those of the whole line: `#` may be the frame.
    fn find(&self, line: &str) -> Option<Reading> {
        let comment = row::comment_start(line);
        self.find_before(line, comment).or_else(|| {
            let reading = self.find_before(line, line.len())?;
            let within = reading.cells[0].0.start..reading.cells[self.count - 1].0.end;
            let marker = line[comment..].chars().next()?;
            let is_blank =
                matches!(&self.cells, Finder::Blank { text, .. } if text.starts_with(marker));
            (is_blank || line.get(within.start..within.end.min(line.len()))?.contains(marker))
                .then_some(reading)
        })
    }

    fn find_before(&self, line: &str, end: usize) -> Option<Reading> {
        let start = declaration_end(&line[..end]);
        let (mut cells, numbered) = match &self.cells {
            Finder::Blank { text, numbered } => (scan(&line[..end], start, text)?, *numbered),
            Finder::Places(places) => (pick(line, end, places)?, false),
            Finder::Fields(margin) => (fields(&line[..end], *margin)?, false),
        };
        (cells.len() == self.count + usize::from(numbered)).then_some(())?;
        let label = numbered.then(|| cells.remove(0));
        let number = label.map(|(_, label)| label.value.map_or(0, |digit| digit.get() as i8));
        let before = line[..cells[0].0.start.min(end)].trim_end_matches(is_space);
        let after = without_fraction(&line[cells[self.count - 1].0.end.min(end)..end]);
        // `{"grid": [[` opens JSON, whose other fields matter; and `. 5 3` is a cell too many.
        let gap = gaps(line, &cells[..2]).remove(0);
        let is_stray = |c: char| self.count == CELLS && is_cell(c) && !gap.contains(c);
        let is_plain = !before.contains("\":")
            && !before.ends_with(is_stray)
            && !after.trim_start_matches(is_space).starts_with(is_stray);
        is_plain.then(|| Reading { ends: [before, after].map(outline), cells, end, number })
    }
}

/// Takes out the rows that start or end unlike most. A list's first and last rows may do that.
pub(super) fn drop_misfits(mut rows: Vec<&mut Option<Reading>>) {
    let last = rows.len().saturating_sub(1);
    for (side, brackets) in [['[', '{', '('], [']', '}', ')']].into_iter().enumerate() {
        let ends = rows.iter().filter_map(|row| Some(&row.as_ref()?.ends[side]));
        let usual = ends.clone().max_by_key(|&end| ends.clone().filter(|&e| e == end).count());
        let Some(usual) = usual.cloned() else { return };
        for (index, row) in rows.iter_mut().enumerate() {
            row.take_if(|Reading { ends, .. }| {
                let is_list_end = ends[side].contains(brackets) || usual.starts_with(&ends[side]);
                ends[side] != usual && !(is_list_end && index == side * last)
            });
        }
    }
}

/// The digits 1 to 9 that could be cells.
pub(super) fn digit_count(line: &str) -> usize {
    let text = &line[declaration_end(line)..];
    text.matches(|c| chars::digit(c).is_some()).count() - text.matches("-1").count()
}

/// Where the value starts in `int grid[9][9] = {`.
fn declaration_end(line: &str) -> usize {
    let is_declaration = |(name, value): &(&str, &str)| {
        name.trim_start().starts_with(char::is_alphabetic)
            && !name.contains(',')
            && value.contains(['[', '{', '(', '"', '\''])
    };
    line.split_once('=').filter(is_declaration).map_or(0, |(name, _)| name.len() + 1)
}

/// Whatever in `line` could be its blank.
fn blanks(line: &str) -> Vec<String> {
    let lower = line.to_ascii_lowercase();
    let mut symbols: Vec<char> =
        line.chars().filter(|&c| !is_space(c) && chars::digit(c).is_none()).collect();
    symbols.sort_unstable();
    symbols.dedup();
    // Prose has many kinds of character, and a row has few.
    if symbols.len() > 32 {
        return Vec::new();
    }
    let words = BLANK_WORDS.into_iter().filter(|word| lower.contains(word)).map(str::to_owned);
    words.chain(symbols.into_iter().map(String::from)).collect()
}

/// The digits and blanks from `start` on. `None` if a zero is neither a blank nor in a fraction.
fn scan(line: &str, start: usize, blank: &str) -> Option<Vec<Piece>> {
    let (mut cells, mut at) = (Vec::new(), start);
    let has_fractions = line.matches(".0").count() >= digit_count(line);
    while let Some(c) = line[at..].chars().next() {
        let is_blank = line.get(at..at + blank.len()).is_some_and(|text| {
            text == blank || blank.len() > 1 && text.eq_ignore_ascii_case(blank)
        });
        let end = at + if is_blank { blank.len() } else { c.len_utf8() };
        let is_number = has_fractions && c.is_ascii_digit() && !line[..at].ends_with('.');
        if is_blank || chars::digit(c).is_some() {
            cells.push((at..end, Content::of(chars::digit(c))));
        } else if c == '0' {
            return None;
        }
        at = if is_number { line.len() - without_fraction(&line[end..]).len() } else { end };
    }
    Some(cells)
}

/// Skips the `.0` or `.000e+00` with which programs write a whole number.
fn without_fraction(text: &str) -> &str {
    let Some(rest) = text.strip_prefix(".0") else { return text };
    let rest = rest.trim_start_matches('0');
    let rest = rest.strip_prefix("e+00").unwrap_or(rest);
    if rest.starts_with(is_cell) { text } else { rest }
}

/// The characters at `places`, if each is a digit or a space and no digit stands elsewhere.
fn pick(line: &str, end: usize, places: &[usize; SIZE]) -> Option<Vec<Piece>> {
    let trimmed = (end..).map(|offset| (offset, ' ')).take_while(|_| end == line.len());
    let mut cells = Vec::new();
    for (index, (offset, c)) in line[..end].char_indices().chain(trimmed).enumerate() {
        if index > places[SIZE - 1] && offset >= end {
            break;
        }
        match (places.contains(&index), chars::digit(c)) {
            (true, None) if !is_space(c) => return None,
            (true, digit) => cells.push((offset..offset + c.len_utf8(), Content::of(digit))),
            (false, Some(_)) => return None,
            (false, None) => {}
        }
    }
    Some(cells)
}

/// Nine fields after `margin` others, if all the rest are empty and blanks are too.
fn fields(line: &str, margin: usize) -> Option<Vec<Piece>> {
    let mut fields = row::fields(line, 0..line.len()).filter(|f| f.len() >= margin + SIZE)?;
    let cells = fields.drain(margin..margin + SIZE).map(|field| row::field(line, field));
    let cells: Vec<Piece> = cells.collect::<Option<_>>()?;
    let mut empty =
        cells.iter().filter(|cell| cell.1.value.is_none()).map(|cell| &cell.0).chain(&fields);
    empty.all(|field| line[field.clone()].chars().all(is_space)).then_some(cells)
}

/// The evenly spaced places for nine cells in three boxes that take in the line's first digit.
fn lattices(line: &str) -> Vec<[usize; SIZE]> {
    let is_framed = line.matches(|c: char| !c.is_alphanumeric() && !is_space(c)).count() >= 2;
    let first = line.chars().position(|c| chars::digit(c).is_some());
    let Some(first) = first.filter(|_| is_framed && line.contains(is_space)) else {
        return Vec::new();
    };
    let mut lattices = Vec::new();
    for (step, edge) in (1..=WIDEST_STEP).flat_map(|s| (0..=WIDEST_STEP).map(move |e| (s, e))) {
        let offsets: [usize; SIZE] = std::array::from_fn(|i| i * step + i / BOX_SIZE * edge);
        let margins = offsets.iter().filter_map(|offset| first.checked_sub(*offset));
        lattices.extend(margins.map(|margin| offsets.map(|offset| margin + offset)));
    }
    lattices
}

/// Spaces do not count, but on one line they part the puzzle from a number beside it.
fn gaps(line: &str, cells: &[Piece]) -> Vec<String> {
    let gap = |pair: &[Piece]| {
        let text = &line[pair[0].0.end.min(line.len())..pair[1].0.start.min(line.len())];
        match without_fraction(text).replace(is_space, "") {
            gap if gap.is_empty() && !text.is_empty() && cells.len() == CELLS => " ".to_owned(),
            gap => gap,
        }
    };
    cells.windows(2).map(gap).collect()
}

/// Without spaces, and with all letters and digits alike, so that row labels compare equal.
fn outline(text: &str) -> String {
    let symbols = text.chars().filter(|&c| !is_space(c));
    symbols.map(|c| if c.is_alphanumeric() { 'a' } else { plain(c) }).collect()
}
