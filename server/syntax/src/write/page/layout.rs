//! Drawing each page of a plan.

use std::collections::BTreeSet;
use std::ops::Range;

use super::canvas::Anchor::{End, Middle, Start};
use super::canvas::{Canvas, Style};
use super::font::Weight::{Bold, Regular};
use super::frame::{Frame, LEADING, Square};
use super::plan::{CONTENTS_PITCH, Page, Plan};
use super::{Booklet, PageSetup, Sheet};
use crate::Cells;

pub(super) struct Layout<'a> {
    sheets: &'a [Sheet],
    booklet: Option<&'a Booklet>,
    frame: Frame,
    plan: Plan,
    /// The texts that did not fit on the pages drawn so far.
    pub(super) cut: BTreeSet<Named>,
}

/// A text that the user chose.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Named {
    BookTitle,
    Author,
    /// With the index of its sheet.
    Title(usize),
    Level(usize),
    Rules(usize),
}

impl<'a> Layout<'a> {
    pub(super) fn new(sheets: &'a [Sheet], setup: &'a PageSetup) -> Layout<'a> {
        let frame = Frame::new(setup);
        let plan = Plan::new(sheets, setup, &frame);
        Layout { sheets, booklet: setup.booklet.as_ref(), frame, plan, cut: BTreeSet::new() }
    }

    pub(super) fn page_count(&self) -> usize {
        self.plan.pages.len()
    }

    /// The page with this number, from 1.
    pub(super) fn draw(&mut self, page: usize) -> Canvas {
        let mut pen = Pen { layout: self, page, canvas: Canvas::default(), cut: Vec::new() };
        match &self.plan.pages[page - 1] {
            Page::Blank => {}
            Page::Cover => pen.cover(),
            Page::Contents(sections) => pen.contents(sections.clone()),
            Page::Puzzles(section, sheets) => pen.puzzles(*section, sheets),
            Page::Solutions(section, sheets) => pen.solutions(*section, sheets),
        }
        let Pen { canvas, cut, .. } = pen;
        self.cut.extend(cut);
        canvas
    }
}

/// One page as it is drawn.
struct Pen<'a> {
    layout: &'a Layout<'a>,
    page: usize,
    canvas: Canvas,
    cut: Vec<Named>,
}

impl Pen<'_> {
    fn cover(&mut self) {
        let Layout { sheets, booklet: Some(booklet), frame, .. } = self.layout else { return };
        let area = frame.area(self.page);
        let middle = area.left + area.width / 2.0;
        let large = area.width / 9.0;
        let sizes = [(large, 2), (0.75 * large, 3), (frame.text.max(0.5 * large), 5)];
        let title = Bold.fit(booklet.title.as_deref().unwrap_or("Sudoku"), area.width, &sizes);
        let rule = area.top + 0.25 * area.height;
        let style = Style::new(title.size, Bold, Middle);
        self.lines_ending_at((middle, rule - 0.55 * large), &title.lines, style);
        self.canvas.rule(middle - large, middle + large, rule, 1.5);

        let size = frame.text.max(0.5 * large);
        let sizes = [(size, 1), (frame.text.max(0.7 * size), 2)];
        let author = Regular.fit(booklet.author.as_deref().unwrap_or_default(), area.width, &sizes);
        let baseline = rule + 0.4 * large + author.lines.len() as f32 * LEADING * author.size;
        self.lines_ending_at(
            (middle, baseline),
            &author.lines,
            Style::new(author.size, Regular, Middle),
        );
        self.cut.extend(title.is_cut.then_some(Named::BookTitle));
        self.cut.extend(author.is_cut.then_some(Named::Author));

        let side = 0.68 * area.width;
        let square = Square { left: middle - side / 2.0, top: area.top + 0.41 * area.height, side };
        sheets[0]
            .picture(&Cells::from(&sheets[0].givens), frame.is_large)
            .draw(square, &mut self.canvas);
        let count =
            format!("{} {}", sheets.len(), if sheets.len() == 1 { "puzzle" } else { "puzzles" });
        self.canvas.text(
            (middle, square.top + side + 2.2 * size),
            count,
            Style::new(size, Regular, Middle),
        );
    }

    fn contents(&mut self, sections: Range<usize>) {
        let Layout { frame, plan, .. } = self.layout;
        self.margins("Contents", sections.start == 0);
        let body = frame.body(self.page);
        let size = frame.text.max(0.7 * frame.section_size());
        for (row, section) in (1..).zip(&plan.sections[sections]) {
            let y = body.top + row as f32 * CONTENTS_PITCH * frame.section_size();
            let name = Bold.fit(&section.name, 0.4 * body.width, &[(size, 1), (frame.text, 1)]);
            self.canvas.text(
                (body.left, y),
                name.lines.concat(),
                Style::new(name.size, Bold, Start),
            );
            let numbers = match section.sheets[..] {
                _ if section.is_solutions => String::new(),
                [first, .., last] => format!("{} to {}", first + 1, last + 1),
                [only] => (only + 1).to_string(),
                [] => String::new(),
            };
            if !numbers.is_empty() {
                let style = Style::new(size, Regular, Start);
                self.canvas.text(
                    (body.left + 0.42 * body.width, y),
                    format!("No. {numbers}"),
                    style,
                );
            }
            self.canvas.text(
                (body.right(), y),
                section.first_page.to_string(),
                Style::new(size, Regular, End),
            );
        }
    }

    fn puzzles(&mut self, section: usize, indices: &[usize]) {
        let Layout { sheets, frame, plan, .. } = self.layout;
        self.section_margins(section);
        for (&index, square) in indices.iter().zip(frame.puzzles(self.page)) {
            let sheet = &sheets[index];
            self.heading(index, if frame.is_bound { "" } else { &sheet.level }, square);
            let picture = sheet.picture(&sheet.cells, frame.is_large);
            let is_cut = picture.draw_with(&sheet.words, frame.text, square, &mut self.canvas);
            self.cut.extend(is_cut.then_some(Named::Rules(index)));
            if let Some(page) = plan.solution_pages[index].filter(|_| frame.is_bound) {
                let at = (square.left + square.side, square.top + square.side + 1.4 * frame.text);
                self.canvas.text(
                    at,
                    format!("Solution on page {page}"),
                    Style::new(frame.text, Regular, End),
                );
            }
        }
    }

    fn solutions(&mut self, section: usize, indices: &[usize]) {
        let Layout { sheets, frame, plan, .. } = self.layout;
        self.section_margins(section);
        let squares =
            if frame.is_bound { frame.solutions(self.page) } else { frame.puzzles(self.page) };
        for (&index, square) in indices.iter().zip(squares) {
            let Some(solution) = &sheets[index].solution else { continue };
            if frame.is_bound {
                let y = square.top - 0.45 * frame.text;
                let (name, page) =
                    (format!("Puzzle {}", index + 1), format!("page {}", plan.puzzle_pages[index]));
                self.canvas.text((square.left, y), name, Style::new(frame.text, Bold, Start));
                self.canvas.text(
                    (square.left + square.side, y),
                    page,
                    Style::new(frame.text, Regular, End),
                );
            } else {
                self.heading(index, "solution", square);
            }
            sheets[index]
                .picture(&Cells::from(solution), frame.is_large)
                .draw(square, &mut self.canvas);
        }
    }

    /// A puzzle's title over its grid, with a remark on the right.
    fn heading(&mut self, index: usize, remark: &str, square: Square) {
        let Layout { sheets, frame, .. } = self.layout;
        let size = (square.side / 20.0).clamp(1.1 * frame.text, 17.0f32.max(1.3 * frame.text));
        let baseline = square.top - 0.5 * size;
        let mut room = square.side;
        if !remark.is_empty() {
            let sizes = [(frame.text.max(0.85 * size), 1), (frame.text, 1)];
            let fitted = Regular.fit(remark, 0.4 * square.side, &sizes);
            let line = fitted.lines.concat();
            room -= (Regular.width(&line) + 1.0) * fitted.size;
            self.canvas.text(
                (square.left + square.side, baseline),
                line,
                Style::new(fitted.size, Regular, End),
            );
            self.cut.extend(fitted.is_cut.then_some(Named::Level(index)));
        }
        let title = match &sheets[index].title {
            Some(title) if frame.is_bound => format!("{}. {title}", index + 1),
            Some(title) => title.clone(),
            None => format!("Puzzle {}", index + 1),
        };
        let title = Bold.fit(
            &title,
            room,
            &[
                (size, 1),
                (frame.text.max(0.8 * size), 1),
                (frame.text.max(0.65 * size), 1),
                (frame.text, 2),
            ],
        );
        self.lines_ending_at(
            (square.left, baseline),
            &title.lines,
            Style::new(title.size, Bold, Start),
        );
        self.cut.extend(title.is_cut.then_some(Named::Title(index)));
    }

    fn section_margins(&mut self, section: usize) {
        let section = &self.layout.plan.sections[section];
        let is_cut = self.margins(&section.name, section.first_page == self.page);
        self.cut
            .extend(section.sheets.first().filter(|_| is_cut).map(|&first| Named::Level(first)));
    }

    /// The page number, and in a booklet its title and the name of the part. Says whether that name
    /// had to be cut.
    fn margins(&mut self, name: &str, opens_part: bool) -> bool {
        let Layout { booklet, frame, plan, .. } = self.layout;
        let area = frame.area(self.page);
        let (outer, inner) = match self.page % 2 {
            0 if frame.is_bound => ((area.left, Start), (area.right(), End)),
            _ => ((area.right(), End), (area.left, Start)),
        };
        if plan.pages.len() > 1 {
            let style = Style::new(frame.text, Bold, outer.1);
            self.canvas.text((outer.0, area.bottom()), self.page.to_string(), style);
        }
        let Some(booklet) = booklet else { return false };
        if let Some(title) = &booklet.title {
            let title = Regular.fit(title, area.width - 4.0 * frame.text, &[(frame.text, 1)]);
            self.canvas.text(
                (inner.0, area.bottom()),
                title.lines.concat(),
                Style::new(frame.text, Regular, inner.1),
            );
        }
        let (size, weight, rule) = match opens_part {
            true => (frame.section_size(), Bold, 1.5),
            false => (frame.text.max(0.6 * frame.section_size()), Regular, 0.4),
        };
        let fitted = weight.fit(name, area.width, &[(size, 1), (frame.text, 1)]);
        let baseline = area.top + 0.75 * frame.section_size();
        self.canvas.text(
            (outer.0, baseline),
            fitted.lines.concat(),
            Style::new(fitted.size, weight, outer.1),
        );
        self.canvas.rule(area.left, area.right(), baseline + 0.4 * frame.section_size(), rule);
        self.canvas.bookmark = opens_part.then(|| name.to_owned());
        fitted.is_cut
    }

    /// `y` is the baseline of the last line.
    fn lines_ending_at(&mut self, (x, y): (f32, f32), lines: &[String], style: Style) {
        for (line, above) in lines.iter().zip((0..lines.len()).rev()) {
            self.canvas.text((x, y - above as f32 * LEADING * style.size), line, style);
        }
    }
}
