//! The shapes of one page, which the SVG and PDF writers both draw.

use super::font::Weight;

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
    /// A part of a rule's drawing. Its colours are red, green and blue.
    Drawn {
        path: Path,
        fill: Option<[u8; 3]>,
        pen: Option<Pen>,
    },
}

pub(super) enum Path {
    Through(Vec<(f32, f32)>),
    Circle { centre: (f32, f32), radius: f32 },
}

/// It leaves round joins, and round ends unless it draws dashes.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub(super) colour: [u8; 3],
    pub(super) width: f32,
    /// The length of a dash, and of a gap.
    pub(super) dash: Option<f32>,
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
}
