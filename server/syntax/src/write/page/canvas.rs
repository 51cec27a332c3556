//! The shapes of one page, which the SVG and PDF writers both draw.

use sudoku_engine::variant::Grid;
use sudoku_engine::{BOX_SIZE, SIZE};

use super::font::{DIGIT_HEIGHT, Weight};
use super::frame::Square;
use crate::{Cells, Content};

#[derive(Default)]
pub(super) struct Canvas {
    pub(super) shapes: Vec<Shape>,
    /// The name of the part of the book that starts here.
    pub(super) bookmark: Option<String>,
}

pub(super) enum Shape {
    Line {
        from: (f32, f32),
        to: (f32, f32),
        width: f32,
        grey: f32,
    },
    /// `at` is on the baseline.
    Text {
        at: (f32, f32),
        text: String,
        style: Style,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) size: f32,
    pub(super) weight: Weight,
    pub(super) anchor: Anchor,
    /// From 0 for black to 1 for white.
    pub(super) grey: f32,
}

/// The part of a text that stands at its point.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

const ENTRY_GREY: f32 = 0.35;

impl Style {
    pub(super) fn new(size: f32, weight: Weight, anchor: Anchor) -> Style {
        Style { size, weight, anchor, grey: 0.0 }
    }
}

impl Canvas {
    pub(super) fn text(&mut self, at: (f32, f32), text: impl Into<String>, style: Style) {
        self.shapes.push(Shape::Text { at, text: text.into(), style });
    }

    /// A black line across the page.
    pub(super) fn rule(&mut self, left: f32, right: f32, y: f32, width: f32) {
        self.shapes.push(Shape::Line { from: (left, y), to: (right, y), width, grey: 0.0 });
    }

    pub(super) fn grid(&mut self, square: Square, givens: &Grid, cells: &Cells, is_large: bool) {
        self.grid_lines(square, is_large);
        let step = square.side / SIZE as f32;
        let is_solution = cells.values().is_full();
        // A small grid needs all the room for its digits.
        let digit_size = step * if is_large || step < 16.0 { 0.76 } else { 0.62 };
        for cell in cells.all() {
            let place = Square {
                left: square.left + cell.column() as f32 * step,
                top: square.top + cell.row() as f32 * step,
                side: step,
            };
            if let Some(digit) = cells[cell].value {
                let is_given = givens[cell].is_some();
                let is_faint = !is_given && !is_large && !is_solution;
                let weight = if is_given { Weight::Bold } else { Weight::Regular };
                let style = Style::new(digit_size, weight, Anchor::Middle);
                let grey = if is_faint { ENTRY_GREY } else { 0.0 };
                self.in_cell(place, (0.5, 0.5), digit.to_string(), Style { grey, ..style });
            }
            self.notes(place, cells[cell]);
        }
    }

    fn grid_lines(&mut self, Square { left, top, side }: Square, is_large: bool) {
        let (thin, thick) = match is_large {
            true => ((side / 500.0 + 0.4, 0.0), (side / 150.0 + 1.0, 0.0)),
            false => ((side / 1500.0 + 0.3, 0.4), (side / 220.0 + 0.6, 0.0)),
        };
        for (is_thick, (width, grey)) in [(false, thin), (true, thick)] {
            for line in (0..=SIZE).filter(|line| (line % BOX_SIZE == 0) == is_thick) {
                let offset = line as f32 * side / SIZE as f32;
                let down = ((left + offset, top), (left + offset, top + side));
                let across = ((left, top + offset), (left + side, top + offset));
                self.shapes.extend([down, across].map(|(from, to)| Shape::Line {
                    from,
                    to,
                    width,
                    grey,
                }));
            }
        }
    }

    fn notes(&mut self, cell: Square, content: Content) {
        let has_corner = !content.corner.is_empty();
        if has_corner {
            let style = Style::new(0.17 * cell.side, Weight::Bold, Anchor::Start);
            self.in_cell(cell, (0.06, 0.13), content.corner.to_string(), style);
        }
        let style = Style::new(0.23 * cell.side, Weight::Regular, Anchor::Middle);
        let (first, pitch) = if has_corner { (0.36, 0.245) } else { (0.22, 0.28) };
        for digit in content.notes {
            let (column, row) = (digit.index() % BOX_SIZE, digit.index() / BOX_SIZE);
            let at = (0.22 + 0.28 * column as f32, first + pitch * row as f32);
            self.in_cell(cell, at, digit.to_string(), Style { grey: ENTRY_GREY, ..style });
        }
    }

    /// Puts digits at mid-height on a point of `cell`, given in fractions of its side.
    fn in_cell(&mut self, cell: Square, (x, y): (f32, f32), digits: String, style: Style) {
        let baseline = cell.top + y * cell.side + style.size * DIGIT_HEIGHT / 2.0;
        self.text((cell.left + x * cell.side, baseline), digits, style);
    }
}
