//! Where a grid ends, and which of its lines are rows.
//!
//! A blank line may part bands or puzzles, `---------` may be a rule or an empty row, and
//! `1 2 3 4 5 6 7 8 9` may be labels. Each is settled by which reading makes nine rows.

use std::ops::Range;

use sudoku_engine::{BOX_SIZE, SIZE};

use super::kind::{Doubt, Kind};
use super::{Parsed, Window, dialect};
use crate::chars::{counted, is_bar, is_blank, is_space};
use crate::{Span, SyntaxError, limits};

/// A line that may be a row.
#[derive(Clone, Copy)]
struct Line {
    number: usize,
    doubt: Doubt,
}

/// Lines with no blank line, comment or text between them.
#[derive(Default)]
struct Paragraph {
    lines: Vec<Line>,
    end: usize,
    /// A line of text that stands right before it.
    after_text: Option<usize>,
}

/// Reads the grid that starts at `start`. `None` if that line is only decoration or a title.
pub(super) fn read(window: &mut Window<'_>, start: usize) -> Option<Parsed> {
    let paragraphs = paragraphs(window, start);
    let (mut lines, mut end) = extent(window, &paragraphs)?;
    let is_sure =
        |line: &Line| !matches!(line.doubt, Doubt::Number | Doubt::Title | Doubt::Rule(_));
    let is_last = (end..end + limits::LOOKAHEAD / 2)
        .map_while(|line| window.kind(line))
        .all(|kind| kind == Kind::Blank);
    let is_begun = is_last && lines.iter().any(|line| line.doubt == Doubt::Number);
    if !lines.iter().any(is_sure) && lines.len() < SIZE && !is_begun {
        return None;
    }
    drop_labels(window, &mut lines);

    if let Some(ninth) = ninth_of_stack(window, &lines, end - start >= limits::LOOKAHEAD) {
        end = ninth + 1;
        lines.retain(|line| line.number < end);
    }

    let (rows, ambiguity) = choose(window, &lines);
    if let Some(first) = lines.first()
        && first.number == start
        && matches!(first.doubt, Doubt::Number | Doubt::Title)
        && rows.first() != Some(&start)
    {
        return None;
    }
    let mut parsed = dialect::read(window, &rows, end);
    let ambiguous = ambiguity.map(|(line, other)| {
        let message = format!(
            "Without its rules the grid has {}, 9 expected. This line or the one {} below could \
             be an empty row: write an empty row with dots",
            counted(rows.len(), "row"),
            other - line
        );
        SyntaxError::new(Span::trimmed(line, window.seen(line)), message)
    });
    parsed.errors.extend(ambiguous.or_else(|| wrong_row_count(window, &rows)));
    parsed.remarks.extend(remarks_between(window, start..end, &rows));
    parsed.remarks.sort();
    Some(parsed)
}

/// The last line of the first grid, if these are grids with nothing between them. With `is_cut`, the
/// stack goes on past the lines.
fn ninth_of_stack(window: &Window<'_>, lines: &[Line], is_cut: bool) -> Option<usize> {
    let rows = |is_row: &dyn Fn(Doubt) -> bool| -> Vec<usize> {
        lines.iter().filter(|line| is_row(line.doubt)).map(|line| line.number).collect()
    };
    let sure = rows(&|doubt| doubt == Doubt::None);
    let blank = Doubt::Rule(blank_of(window, lines));
    let with_empty = rows(&|doubt| matches!(doubt, Doubt::None | Doubt::Labels) || doubt == blank);
    let all = rows(&|_| true);
    // Rules stand between bands, and an empty row stands anywhere.
    let is_rule = |line: &usize| sure.partition_point(|row| row < line).is_multiple_of(BOX_SIZE);
    let has_empty_rows = !with_empty.iter().filter(|line| !sure.contains(line)).all(is_rule);
    let is_whole = |rows: &&Vec<usize>| rows.len().is_multiple_of(SIZE);
    let readings =
        match has_empty_rows || lines.iter().all(|line| !matches!(line.doubt, Doubt::Rule(_))) {
            true => [&with_empty, &sure, &all],
            false => [&sure, &with_empty, &all],
        };
    let rows = if is_cut { Some(readings[0]) } else { readings.into_iter().find(is_whole) };
    rows.filter(|_| sure.len() > SIZE).map(|rows| rows[SIZE - 1])
}

/// The error on the last row of a short grid, or on the tenth of a long one.
pub(super) fn wrong_row_count(window: &Window<'_>, rows: &[usize]) -> Option<SyntaxError> {
    let line = *rows.get(SIZE).or(rows.last()).filter(|_| rows.len() != SIZE)?;
    let message = format!("The grid has {}, 9 expected", counted(rows.len(), "row"));
    Some(SyntaxError::new(Span::trimmed(line, window.seen(line)), message))
}

/// The comments and other text on those of a grid's `lines` that are not `rows`.
pub(super) fn remarks_between(
    window: &Window<'_>,
    lines: Range<usize>,
    rows: &[usize],
) -> Vec<Span> {
    let remark = |line: usize| {
        let text = window.seen(line);
        let from = match Kind::of(text) {
            Kind::Text | Kind::Comment | Kind::Row(Doubt::Number | Doubt::Title) => 0,
            _ => super::row::comment_start(text),
        };
        Span::new(line, crate::chars::trim(text, from..text.len()))
    };
    lines.filter(|line| !rows.contains(line)).map(remark).filter(|span| !span.is_empty()).collect()
}

fn paragraphs(window: &mut Window<'_>, start: usize) -> Vec<Paragraph> {
    let mut done = Vec::new();
    let mut open = Paragraph::default();
    let mut previous = Kind::Blank;
    for number in start..start + limits::LOOKAHEAD {
        let Some(kind) = window.kind(number) else { break };
        // Two frames meet where the ninth row is followed by a second rule.
        let frames_meet = kind == Kind::Rule
            && previous == Kind::Rule
            && sure_rows(&open.lines) >= SIZE
            && !window.seen(number).contains(char::is_alphabetic);
        match kind {
            Kind::Row(doubt) => open.lines.push(Line { number, doubt }),
            Kind::Rule if !frames_meet => {}
            Kind::Rule | Kind::Blank | Kind::Comment | Kind::Text => {
                if open.end > 0 {
                    done.push(std::mem::take(&mut open));
                }
                if done.iter().map(|paragraph| sure_rows(&paragraph.lines)).sum::<usize>() >= SIZE {
                    break;
                }
                if kind == Kind::Text && open.after_text.replace(number).is_some() {
                    break;
                }
            }
            _ => break,
        }
        if matches!(kind, Kind::Row(_) | Kind::Rule) {
            open.end = number + 1;
        }
        previous = kind;
    }
    done.extend(Some(open).filter(|paragraph| paragraph.end > 0));
    done
}

/// The lines and the end of as many paragraphs as come closest to nine rows.
fn extent(window: &Window<'_>, paragraphs: &[Paragraph]) -> Option<(Vec<Line>, usize)> {
    let mut options: Vec<(Vec<Line>, usize)> = Vec::new();
    let mut lines: Vec<Line> = Vec::new();
    for paragraph in paragraphs {
        let (before, more) = (sure_rows(&lines), sure_rows(&paragraph.lines));
        if before > 0 && more >= SIZE {
            break;
        }
        if let Some(number) = paragraph.after_text {
            // Text within a grid is a remark if the grid is whole without it, else a spoilt row.
            match SIZE.checked_sub(before + more).filter(|_| before > 0) {
                Some(0) => {}
                Some(1) => lines.push(Line { number, doubt: Doubt::None }),
                _ => break,
            }
        }
        lines.extend(&paragraph.lines);
        options.push((lines.clone(), paragraph.end));
    }
    let distance = |(lines, _): &(Vec<Line>, usize)| {
        let sure = sure_rows(lines);

        let off = if sure > SIZE { sure - SIZE } else { SIZE.saturating_sub(lines.len()) };
        let blank = Doubt::Rule(blank_of(window, lines));
        let empty = lines.iter().filter(|line| line.doubt == blank).count();
        (off, sure != SIZE && sure + empty != SIZE)
    };
    options.into_iter().min_by_key(distance)
}

/// The blank that the sure rows use; if there are none, that of the first empty row.
fn blank_of(window: &Window<'_>, lines: &[Line]) -> char {
    let is_all_doubt = sure_rows(lines) == 0;
    let blank = |line: &Line| match line.doubt {
        Doubt::None => window.seen(line.number).chars().find(|&c| is_blank(c)),
        Doubt::Rule(blank) if is_all_doubt => Some(blank),
        _ => None,
    };
    lines.iter().find_map(blank).unwrap_or(' ')
}

fn sure_rows(lines: &[Line]) -> usize {
    lines.iter().filter(|line| line.doubt == Doubt::None).count()
}

/// Doubts about labels and numbers hold only at a grid's edges, and labels that are framed unlike
/// the rows are not in doubt.
fn drop_labels(window: &Window<'_>, lines: &mut Vec<Line>) {
    let sure = || lines.iter().filter(|line| line.doubt == Doubt::None);
    let (Some(&first), Some(&last)) = (sure().next(), sure().next_back()) else { return };
    let frame = |line: &Line| {
        let text = window.seen(line.number);
        (text.matches(is_bar).count().min(1), text.contains(','))
    };
    lines.retain_mut(|line| {
        let inside = (first.number..last.number).contains(&line.number);
        if inside
            && matches!(line.doubt, Doubt::Labels | Doubt::Number | Doubt::Title)
            && last.number - first.number < 3 * SIZE
        {
            line.doubt = Doubt::None;
        }
        line.doubt != Doubt::Labels || frame(line) == frame(&first)
    });
}

/// The rows' line numbers, and two lines that leave it open which is a row, if there are such.
fn choose(window: &Window<'_>, lines: &[Line]) -> (Vec<usize>, Option<(usize, usize)>) {
    let sure = lines.iter().filter(|line| line.doubt == Doubt::None);
    let mut rows: Vec<usize> = sure.map(|line| line.number).collect();
    let blank = blank_of(window, lines);
    let is_table_rule = |line: usize| {
        let text = window.seen(line);
        text.matches('|').count() >= SIZE - 1
            && text.chars().all(|c| is_space(c) || "|-:".contains(c))
            && text.contains('-')
    };
    // Doubtful lines are called on in order of how like a row they are.
    let unlikeliness = |line: &Line| match line.doubt {
        Doubt::None => None,
        Doubt::Rule(_)
            if lines.get(1).is_some_and(|l| l.number == line.number)
                && is_table_rule(line.number) =>
        {
            Some(5)
        }
        Doubt::Rule(_)
            if line.number == lines[0].number
                && line.number + 1 < lines[lines.len() - 1].number
                && is_table_rule(line.number + 1) =>
        {
            Some(4)
        }
        Doubt::Rule(c) if c == blank => Some(0),
        Doubt::Labels => Some(1),
        Doubt::Number | Doubt::Title => Some(2),
        Doubt::Rule(_) => Some(3),
    };
    let mut ambiguity = None;
    for rank in 0..=5 {
        let needed = SIZE.saturating_sub(rows.len());
        let tier: Vec<_> = lines
            .iter()
            .filter(|line| unlikeliness(line) == Some(rank))
            .map(|line| line.number)
            .collect();
        if needed == 0 || rank >= 3 && lines.len() < SIZE {
            break;
        }
        if let [first, .., last] = tier[..]
            && tier.len() > needed
            && rows.iter().any(|row| (first..last).contains(row))
        {
            ambiguity = Some((first, last));
            break;
        }
        // Of neighbours that give the same grid, the later is nearer to the rows below.
        let skip = if rows.iter().all(|row| tier.last() < Some(row)) {
            tier.len().saturating_sub(needed)
        } else {
            0
        };
        rows.extend(tier.into_iter().skip(skip).take(needed));
    }
    rows.sort_unstable();
    (rows, ambiguity)
}
