//! Rewriting cells so that columns, rules and labels stay in line.

use std::ops::Range;

use sudoku_engine::variant::Cell;
use unicode_width::UnicodeWidthChar;

use crate::chars::{is_bar, is_stroke};
use crate::{Block, Content, Layout};

/// The screen columns that a grid stays within, where it can.
pub(super) const PAGE_WIDTH: usize = 80;

/// What becomes of the gap between a column's widest cell and the next column.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gaps {
    Keep,
    Narrow,
}

/// A cell's text and the spaces after it.
struct Slot {
    line: usize,
    token: Range<usize>,
    /// `None` if nothing but spaces follows, so that there is nothing to keep in line.
    spaces: Option<usize>,
    text: String,
}

/// The body's lines, with each cell for which `text` gives something rewritten. They are
/// at most `limit` wide, if closing gaps can make them so.
pub(super) fn rewrite(
    block: &Block,
    layout: &Layout,
    text: impl Fn(Cell, Content) -> Option<String>,
    gaps: Gaps,
    limit: usize,
) -> Vec<String> {
    let mut lines = block.lines.to_vec();
    let size = layout.shape.size().get();
    let mut columns: Vec<Vec<Slot>> = (0..size).map(|_| Vec::new()).collect();
    for (index, row) in layout.rows.iter().enumerate().filter(|(_, row)| !row.broken) {
        let number = row.span.line;
        let length = lines[number].len();
        let new: Vec<_> = (0..size)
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
        line.extend((length..tokens[size - 1].end).map(|_| ' '));
        for (column, new) in new.into_iter().enumerate() {
            let token = tokens[column].clone();
            let gap =
                &line[token.end..tokens.get(column + 1).map_or(line.len(), |next| next.start)];
            let spaces = gap.len() - gap.trim_start_matches(' ').len();
            let spaces = (column < size - 1 || spaces < gap.len()).then_some(spaces);
            let text = new.unwrap_or_else(|| line[token.clone()].to_owned());
            columns[column].push(Slot { line: number, token, spaces, text });
        }
    }

    let is_aligned = !is_delimited(&lines, layout) && !is_ragged(&block.lines.to_vec(), layout);
    let growths =
        if is_aligned { growths(&lines, layout, &columns, gaps, limit) } else { vec![0; size] };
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
    for (slots, growth) in columns.iter().zip(growths).rev() {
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
    !is_delimited(lines, layout) && !(0..layout.shape.size().get()).all(in_line)
}

/// Fields between commas, semicolons or tabs take no padding.
fn is_delimited(lines: &[String], layout: &Layout) -> bool {
    layout
        .rows
        .iter()
        .any(|row| lines[row.span.line][..row.span.end].matches([',', ';', '\t']).count() > 1)
}

/// By how much each column widens; negative if it narrows.
fn growths(
    lines: &[String],
    layout: &Layout,
    columns: &[Vec<Slot>],
    gaps: Gaps,
    limit: usize,
) -> Vec<isize> {
    let size = columns.len();
    let box_columns = layout.shape.box_size().map_or(size, |(_, columns)| columns);
    let ends_box = |column: usize| (column + 1).is_multiple_of(box_columns);
    let touches_next = |column: usize, slot: &Slot| {
        slot.spaces == Some(0) && (column == 0 || !is_notes(&lines[slot.line][slot.token.clone()]))
    };
    let is_compact =
        (0..size).any(|c| !ends_box(c) && columns[c].iter().any(|slot| touches_next(c, slot)));
    let with = |gaps: Gaps| -> Vec<isize> {
        (0..size).map(|c| growth(lines, &columns[c], ends_box(c), gaps, is_compact)).collect()
    };
    let excess = |growths: &[isize]| {
        let widths = columns[size - 1].iter().zip(layout.rows.iter().filter(|row| !row.broken));
        let widest = widths.map(|(last, row)| {
            let line = &lines[last.line];
            let overhang = if last.spaces.is_none() { -spare(line, last) } else { 0 };
            width(&line[..row.span.end]) as isize + overhang
        });
        let width = widest.max().unwrap_or(0) + growths.iter().sum::<isize>();
        (width.max(0) as usize).saturating_sub(limit)
    };
    let roomy = with(gaps);
    if excess(&roomy) == 0 || !columns.iter().flatten().any(|slot| is_notes(&slot.text)) {
        return roomy;
    }
    let mut tight = with(Gaps::Narrow);
    // A bracket parts two cells as well as a space does.
    let can_squeeze = |&column: &usize| {
        let padded = columns[column].iter().filter(|slot| slot.spaces.is_some());
        let closest = padded.min_by_key(|slot| spare(&lines[slot.line], slot));
        closest.is_some_and(|slot| {
            !is_compact
                && is_notes(&slot.text)
                && spare(&lines[slot.line], slot) + tight[column] > 0
        })
    };
    // The columns before a bar give up their space first. The first column never does, and so
    // shows that the grid is a spaced one.
    let mut squeezed: Vec<_> = (1..size).rev().filter(can_squeeze).collect();
    squeezed.sort_by_key(|&column| !ends_box(column));
    let needed = squeezed.get(..excess(&tight)).unwrap_or_default();
    needed.iter().for_each(|&column| tight[column] -= 1);
    tight
}

fn growth(lines: &[String], slots: &[Slot], ends_box: bool, gaps: Gaps, is_compact: bool) -> isize {
    let padded = || slots.iter().filter_map(|slot| Some((slot, slot.spaces?)));
    let Some((widest, spaces)) = padded().min_by_key(|&(_, spaces)| spaces) else { return 0 };
    let spare = padded().map(|(slot, _)| spare(&lines[slot.line], slot)).min().unwrap_or(0);
    let line = &lines[widest.line];
    let after = &line[widest.token.end + spaces..];
    let holds_notes = slots.iter().any(|slot| is_notes(&lines[slot.line][slot.token.clone()]));
    let natural = if after.starts_with(is_bar) {
        // As much space before a bar as there is after one.
        line.split(is_bar).nth(1).is_some_and(|group| group.starts_with(' '))
    } else {
        ends_box || !is_compact
    };
    let (natural, spaces) = (isize::from(natural), spaces as isize);
    let gap = match gaps {
        // It was squeezed, or is one of a compact grid's.
        _ if spaces == 0 => {
            if holds_notes && !is_compact {
                natural
            } else {
                0
            }
        }
        // A note leaves at least two spaces behind; a gap that is only one wider is the file's own.
        Gaps::Narrow if holds_notes || spaces >= natural + 2 && !after.starts_with('#') => natural,
        _ => spaces,
    };
    gap - spare
}

fn is_notes(text: &str) -> bool {
    text.len() > 2 && text.ends_with([']', '}'])
}

/// The spaces that a slot has left once it holds its new text.
fn spare(line: &str, slot: &Slot) -> isize {
    (width(&line[slot.token.clone()]) + slot.spaces.unwrap_or(0)) as isize
        - width(&slot.text) as isize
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
