//! Puzzles laid out on paper, as shapes that the SVG and PDF writers both draw.
//!
//! Lengths are in points, from the top left corner of the page.

use std::io;

use sudoku_engine::{BOX_SIZE, Cell, Grid, SIZE};

use crate::{Board, Cells, limits};

const MARGIN: f32 = 48.0;
const GUTTER: f32 = 26.0;
/// The width of a digit, and the mean width of a letter, in Helvetica of size 1.
pub(super) const LETTER_WIDTH: f32 = 0.556;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PageSetup {
    pub paper: Paper,
    /// One of [`PageSetup::PER_PAGE`].
    pub per_page: usize,
    /// Add pages of solutions at the end.
    pub solutions: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

/// What is kept of a board until the pages are written.
pub(super) struct Sheet {
    title: String,
    difficulty: String,
    givens: Grid,
    cells: Cells,
    solution: Option<Grid>,
}

pub(super) enum Shape {
    Line {
        from: (f32, f32),
        to: (f32, f32),
        width: f32,
        grey: f32,
    },
    /// `at` is the left end of the baseline.
    Text {
        at: (f32, f32),
        size: f32,
        bold: bool,
        grey: f32,
        text: String,
    },
}

impl PageSetup {
    pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];
}

impl Default for PageSetup {
    fn default() -> PageSetup {
        PageSetup { paper: Paper::A4, per_page: 1, solutions: false }
    }
}

impl Paper {
    pub fn from_id(id: &str) -> Option<Paper> {
        [("a4", Paper::A4), ("letter", Paper::Letter)]
            .into_iter()
            .find_map(|(name, paper)| id.eq_ignore_ascii_case(name).then_some(paper))
    }

    pub(super) fn size(self) -> (f32, f32) {
        match self {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        }
    }
}

impl Sheet {
    pub(super) fn new(board: &Board, solution: Option<&Grid>, index: usize) -> io::Result<Sheet> {
        if index >= limits::PRINTED {
            return Err(io::Error::other(format!(
                "the limit for one printed file is {} puzzles",
                limits::PRINTED
            )));
        }
        let text = |key| {
            board.header(key).map(|text| {
                text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")
            })
        };
        Ok(Sheet {
            title: text("title").unwrap_or_else(|| format!("Puzzle {}", index + 1)),
            difficulty: text("difficulty").unwrap_or_default(),
            givens: board.givens,
            cells: board.cells,
            solution: solution.copied(),
        })
    }
}

pub(super) fn lay_out(sheets: &[Sheet], setup: &PageSetup) -> Vec<Vec<Shape>> {
    let solved = |sheet: &Sheet| {
        let cells = Cells::from(&sheet.solution.filter(|_| setup.solutions)?);
        Some(Sheet {
            title: sheet.title.clone(),
            difficulty: "solution".to_owned(),
            cells,
            ..*sheet
        })
    };
    let solutions: Vec<Sheet> = sheets.iter().filter_map(solved).collect();
    let per_page = setup.per_page.max(1);
    sheets
        .chunks(per_page)
        .chain(solutions.chunks(per_page))
        .map(|sheets| page(sheets, setup))
        .collect()
}

fn page(sheets: &[Sheet], setup: &PageSetup) -> Vec<Shape> {
    let across = if setup.per_page > 2 { 2 } else { 1 };
    let down = setup.per_page.div_ceil(across).max(1);
    let (width, height) = setup.paper.size();
    let share = |length: f32, count: usize| (length - 2.0 * MARGIN + GUTTER) / count as f32;
    let (step_x, step_y) = (share(width, across), share(height, down));
    // The heading takes a tenth of the grid's height.
    let side = (step_x - GUTTER).min((step_y - GUTTER) / 1.1);
    let mut shapes = Vec::new();
    for (index, sheet) in sheets.iter().enumerate() {
        let left = MARGIN + (index % across) as f32 * step_x + (step_x - GUTTER - side) / 2.0;
        let top = MARGIN
            + (index / across) as f32 * step_y
            + (step_y - GUTTER - side * 1.1) / 3.0
            + side * 0.1;
        heading(sheet, (left, top), side, &mut shapes);
        grid(sheet, (left, top), side, &mut shapes);
    }
    shapes
}

fn heading(sheet: &Sheet, (left, top): (f32, f32), side: f32, shapes: &mut Vec<Shape>) {
    let size = (side / 20.0).min(17.0);
    let room = (side / (size * 0.6)) as usize;
    let cut = |text: &str, room: usize| match text.char_indices().nth(room) {
        Some(_) => text.chars().take(room - 1).chain(['…']).collect(),
        None => text.to_owned(),
    };
    let level = cut(&sheet.difficulty, 12);
    let letters = level.chars().count();
    let baseline = top - size * 0.7;
    let level_left = left + side - letters as f32 * size * 0.85 * LETTER_WIDTH;
    shapes.push(Shape::Text {
        at: (left, baseline),
        size,
        bold: true,
        grey: 0.0,
        text: cut(&sheet.title, room - letters - 1),
    });
    shapes.extend((letters > 0).then_some(Shape::Text {
        at: (level_left, baseline),
        size: size * 0.85,
        bold: false,
        grey: 0.4,
        text: level,
    }));
}

fn grid(sheet: &Sheet, (left, top): (f32, f32), side: f32, shapes: &mut Vec<Shape>) {
    let step = side / SIZE as f32;
    for thick in [false, true] {
        let (width, grey) = if thick { (side / 220.0 + 0.6, 0.0) } else { (0.5, 0.45) };
        for offset in (0..=SIZE).filter(|i| (i % BOX_SIZE == 0) == thick).map(|i| i as f32 * step) {
            shapes.push(Shape::Line {
                from: (left + offset, top),
                to: (left + offset, top + side),
                width,
                grey,
            });
            shapes.push(Shape::Line {
                from: (left, top + offset),
                to: (left + side, top + offset),
                width,
                grey,
            });
        }
    }
    for cell in Cell::all() {
        // Centres text on a point of the cell, given in fractions of its side.
        let mut centre = |text: String, (x, y): (f32, f32), scale: f32, bold: bool| {
            let size = step * scale;
            let x = left + (cell.column() as f32 + x) * step
                - text.len() as f32 * size * LETTER_WIDTH / 2.0;
            let y = top + (cell.row() as f32 + y) * step + size * 0.35;
            shapes.push(Shape::Text {
                at: (x, y),
                size,
                bold,
                grey: if bold { 0.0 } else { 0.35 },
                text,
            });
        };
        let content = sheet.cells[cell];
        if let Some(digit) = content.value {
            centre(digit.to_string(), (0.5, 0.5), 0.6, sheet.givens[cell].is_some());
        }
        let has_corner = !content.corner.is_empty();
        if has_corner {
            let width = content.corner.len() as f32 * 0.17 * LETTER_WIDTH;
            centre(content.corner.to_string(), (0.06 + width / 2.0, 0.13), 0.17, true);
        }
        let (first, pitch) = if has_corner { (0.36, 0.245) } else { (0.22, 0.28) };
        for digit in content.notes {
            let (column, row) = (digit.index() % BOX_SIZE, digit.index() / BOX_SIZE);
            centre(
                digit.to_string(),
                (0.22 + 0.28 * column as f32, first + pitch * row as f32),
                0.23,
                false,
            );
        }
    }
}
