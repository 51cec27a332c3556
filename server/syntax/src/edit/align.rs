//! Rewriting cells so that columns, rules and labels stay in line.

use std::ops::Range;

use sudoku_engine::{BOX_SIZE, Cell, SIZE};
use unicode_width::UnicodeWidthChar;

use crate::chars::{is_bar, is_stroke};
use crate::{Block, Content, Layout};

/// A cell's text and the spaces after it.
struct Slot {
    line: usize,
    token: Range<usize>,
    /// `None` if nothing but spaces follows, so that there is nothing to keep in line.
    spaces: Option<usize>,
    text: String,
}

/// The body's lines, with each cell for which `text` gives something rewritten.
pub(super) fn rewrite(
    block: &Block,
    layout: &Layout,
    text: impl Fn(Cell, Content) -> Option<String>,
    narrow: bool,
) -> Vec<String> {
    let mut lines = block.lines.clone();
    let mut columns: [Vec<Slot>; SIZE] = Default::default();
    for (index, row) in layout.rows.iter().enumerate().filter(|(_, row)| !row.broken) {
        let number = row.span.line;
        let length = lines[number].len();
        let new: Vec<_> = (0..SIZE)
            .map(|column| text(Cell::at(index, column), row.tokens[column].content))
            .collect();
        let is_touched = new.iter().any(Option::is_some);
        let tokens: Vec<_> = (row.tokens.iter())
            .map(|token| match token.overhang.filter(|_| is_touched) {
                Some(overhang) => length + overhang..length + overhang + 1,
                None => token.span.start..token.span.end,
            })
            .collect();
        let line = &mut lines[number];
        line.extend((length..tokens[SIZE - 1].end).map(|_| ' '));
        for (column, new) in new.into_iter().enumerate() {
            let token = tokens[column].clone();
            let gap =
                &line[token.end..tokens.get(column + 1).map_or(line.len(), |next| next.start)];
            let spaces = gap.len() - gap.trim_start_matches(' ').len();
            let spaces = (column < SIZE - 1 || spaces < gap.len()).then_some(spaces);
            let text = new.unwrap_or_else(|| line[token.clone()].to_owned());
            columns[column].push(Slot { line: number, token, spaces, text });
        }
    }

    let is_aligned = !is_delimited(&lines, layout) && !is_ragged(&block.lines, layout);
    let is_compact =
        (0..SIZE).any(|c| c % BOX_SIZE < BOX_SIZE - 1 && least_spaces(&columns[c]) == Some(0));
    let is_row = |line: usize| layout.rows.iter().any(|row| row.span.line == line);
    let is_remark = |line: usize| {
        block
            .remarks
            .iter()
            .any(|r| r.line == line && block.lines[line][..r.start].trim().is_empty())
    };
    let rules: Vec<_> =
        block.body_lines.clone().filter(|&line| !is_row(line) && !is_remark(line)).collect();
    // From the right, so that the places still to be written stay where they are.
    for (column, slots) in columns.iter().enumerate().rev() {
        let growth = if is_aligned { growth(&lines, slots, column, narrow, is_compact) } else { 0 };
        if let Some(slot) = slots.first().filter(|_| growth != 0) {
            let at = width(&lines[slot.line][..slot.token.start]);
            rules.iter().for_each(|&rule| stretch(&mut lines[rule], at, growth));
        }
        for slot in slots {
            let line = &mut lines[slot.line];
            let spaces = slot.spaces.filter(|_| is_aligned);
            let padding = spaces.map_or(0, |_| spare(line, slot) + growth).max(0) as usize;
            let text = format!("{}{}", slot.text, " ".repeat(padding));
            line.replace_range(slot.token.start..slot.token.end + spaces.unwrap_or(0), &text);
        }
    }
    lines.split_off(block.body_lines.start)
}

/// Whether rows that are meant to line up do not.
pub(super) fn is_ragged(lines: &[String], layout: &Layout) -> bool {
    let in_line = |column: usize| {
        let tokens = layout.rows.iter().filter(|row| !row.broken).map(|row| row.tokens[column]);
        let mut starts =
            tokens.map(|t| width(&lines[t.span.line][..t.span.start]) + t.overhang.unwrap_or(0));
        let first = starts.next();
        starts.all(|start| Some(start) == first)
    };
    !is_delimited(lines, layout) && !(0..SIZE).all(in_line)
}

/// Fields between commas, semicolons or tabs take no padding.
fn is_delimited(lines: &[String], layout: &Layout) -> bool {
    layout
        .rows
        .iter()
        .any(|row| lines[row.span.line][..row.span.end].matches([',', ';', '\t']).count() > 1)
}

/// By how much a column widens; negative if it narrows.
fn growth(
    lines: &[String],
    slots: &[Slot],
    column: usize,
    narrow: bool,
    is_compact: bool,
) -> isize {
    let padded = || slots.iter().filter(|slot| slot.spaces.is_some());
    let Some(spare) = padded().map(|slot| spare(&lines[slot.line], slot)).min() else { return 0 };
    let spaces = least_spaces(slots).unwrap_or(0);
    let gap = spaces.min(1) as isize;
    if spare < gap || !narrow {
        return (gap - spare).max(0);
    }
    let Some(slot) = padded().next() else { return 0 };
    let line = &lines[slot.line];
    let after = &line[slot.token.end + slot.spaces.unwrap_or(0)..];
    let natural = if after.starts_with(is_bar) {
        // As much space before a bar as there is after one.
        let margin = line.split(is_bar).nth(1).is_some_and(|group| group.starts_with(' '));
        isize::from(margin).min(gap)
    } else {
        if is_compact && column % BOX_SIZE < BOX_SIZE - 1 { 0 } else { gap }
    };
    // A note leaves at least two spaces behind; a gap that is only one wider is the file's own.
    let holds_notes = slots.iter().any(|slot| {
        slot.token.len() > 2 && lines[slot.line][slot.token.clone()].contains(['[', '{'])
    });
    if holds_notes || spare >= natural + 2 && !after.starts_with('#') { natural - spare } else { 0 }
}

/// The spaces that a slot has left once it holds its new text.
fn spare(line: &str, slot: &Slot) -> isize {
    (width(&line[slot.token.clone()]) + slot.spaces.unwrap_or(0)) as isize
        - width(&slot.text) as isize
}

fn least_spaces(slots: &[Slot]) -> Option<usize> {
    slots.iter().filter_map(|slot| slot.spaces).min()
}

/// Widens or narrows a rule, or a line of labels, just after screen column `at`.
fn stretch(line: &mut String, at: usize, growth: isize) {
    let Some((offset, c)) = line
        .char_indices()
        .find(|&(offset, c)| width(&line[..offset]) >= at && c.width() != Some(0))
    else {
        return;
    };
    let fill = if is_stroke(c) && c != '+' { c } else { ' ' };
    let after = offset + c.len_utf8();
    if growth < 0 {
        let removed =
            line[after..].chars().take(growth.unsigned_abs()).take_while(|&c| c == fill).count();
        line.replace_range(after..after + removed * fill.len_utf8(), "");
    } else if after < line.len() || fill != ' ' {
        line.insert_str(after, &fill.to_string().repeat(growth.unsigned_abs()));
    }
}

fn width(text: &str) -> usize {
    text.chars().map(|c| c.width().unwrap_or(1)).sum()
}
