//! One puzzle on a page: its grid, the drawings of its rules, and those rules in words.

use sudoku_engine::variant::drawing::{Colour, DASH, Drawing, Figure, Look, Point, THIN};
use sudoku_engine::variant::{Cell, Grid, Variant};

use super::canvas::{Anchor, Canvas, Path, Pen, Shape, Style};
use super::font::{DIGIT_HEIGHT, Weight};
use super::frame::{LEADING, Square};
use crate::{Cells, Content};

const ENTRY_GREY: f32 = 0.35;
/// The most of a puzzle's room that its words may take.
const WORDS_SHARE: f32 = 0.4;

/// What is drawn of one puzzle.
#[derive(Clone, Copy)]
pub(super) struct Picture<'a> {
    pub(super) variant: &'a Variant,
    pub(super) givens: &'a Grid,
    pub(super) cells: &'a Cells,
    pub(super) is_large: bool,
}

/// Where the grid is on the page, and the side of a cell.
#[derive(Clone, Copy)]
struct Scale {
    left: f32,
    top: f32,
    step: f32,
}

impl Picture<'_> {
    /// Draws the grid over `words`, whose size is about `size`. Says whether they had to be cut.
    pub(super) fn draw_with(
        self,
        words: &str,
        size: f32,
        room: Square,
        canvas: &mut Canvas,
    ) -> bool {
        let factors: &[f32] = if self.is_large { &[1.0] } else { &[1.1, 1.0, 0.85, 0.7] };
        let most_lines = |size: f32| (WORDS_SHARE * room.side / (LEADING * size)) as usize;
        let sizes: Vec<_> = factors.iter().map(|f| (f * size, most_lines(f * size))).collect();
        let fitted = Weight::Regular.fit(words, room.side, &sizes);
        let pitch = LEADING * fitted.size;
        let height = if words.is_empty() { 0.0 } else { (fitted.lines.len() as f32 + 0.5) * pitch };
        let side = room.side - height;
        self.draw(Square { left: room.left + height / 2.0, side, ..room }, canvas);
        for (line, number) in fitted.lines.iter().zip(1..) {
            let at = (room.left, room.top + side + (number as f32 + 0.3) * pitch);
            canvas.text(at, line, Style::new(fitted.size, Weight::Regular, Anchor::Start));
        }
        fitted.is_cut
    }

    pub(super) fn draw(self, room: Square, canvas: &mut Canvas) {
        let drawings = self.variant.drawings();
        let has_outside = drawings.iter().any(|drawing| drawing.look == Look::Outside);
        let margin = if has_outside { 1.0 } else { 0.0 };
        let step = room.side / (self.variant.size().get() as f32 + 2.0 * margin);
        let scale = Scale { left: room.left + margin * step, top: room.top + margin * step, step };

        // Tints of whole cells go first, or they would hide the lines that cross them.
        let mut order: Vec<&Drawing> = drawings.iter().collect();
        order.sort_by_key(|drawing| drawing.look == Look::Line);
        order
            .iter()
            .flat_map(|drawing| &drawing.under)
            .for_each(|figure| scale.figure(figure, canvas));
        self.lines(scale, canvas);
        drawings
            .iter()
            .flat_map(|drawing| &drawing.over)
            .for_each(|figure| scale.figure(figure, canvas));
        self.digits(scale, canvas);
    }

    fn lines(self, scale: Scale, canvas: &mut Canvas) {
        let count = self.variant.size().get();
        let side = scale.step * count as f32;
        let (thin, thick) = match self.is_large {
            true => ((side / 500.0 + 0.4, 0.0), (side / 150.0 + 1.0, 0.0)),
            false => ((side / 1500.0 + 0.3, 0.4), (side / 220.0 + 0.6, 0.0)),
        };
        let region = |cell| self.variant.regions().iter().position(|r| r.cells().contains(cell));
        for (is_thick, (width, grey)) in [(false, thin), (true, thick)] {
            for (line, is_down) in (0..=count).flat_map(|line| [(line, true), (line, false)]) {
                let cell = |line, at| if is_down { Cell::at(at, line) } else { Cell::at(line, at) };
                let is_wall =
                    |at| line % count == 0 || region(cell(line - 1, at)) != region(cell(line, at));
                let point = |at: usize| {
                    let (x, y) = if is_down { (line, at) } else { (at, line) };
                    scale.place(Point { x: x as f32, y: y as f32 })
                };
                let places: Vec<usize> = (0..count).collect();
                for run in places.chunk_by(|&a, &b| is_wall(a) == is_wall(b)) {
                    let (from, to) = (point(run[0]), point(run[0] + run.len()));
                    canvas.shapes.extend((is_wall(run[0]) == is_thick).then_some(Shape::Line {
                        from,
                        to,
                        width,
                        grey,
                    }));
                }
            }
        }
    }

    fn digits(self, scale: Scale, canvas: &mut Canvas) {
        let is_solution = self.cells.values().is_full();
        // A small grid needs all the room for its digits.
        let size = scale.step * if self.is_large || scale.step < 16.0 { 0.76 } else { 0.62 };
        for cell in self.cells.all() {
            if let Some(digit) = self.cells[cell].value {
                let is_given = self.givens[cell].is_some();
                let is_faint = !is_given && !self.is_large && !is_solution;
                let weight = if is_given { Weight::Bold } else { Weight::Regular };
                let grey = if is_faint { ENTRY_GREY } else { 0.0 };
                let style = Style { grey, ..Style::new(size, weight, Anchor::Middle) };
                scale.text(Point::centre(cell), digit.to_string(), style, canvas);
            }
            self.notes(cell, self.cells[cell], scale, canvas);
        }
    }

    fn notes(self, cell: Cell, content: Content, scale: Scale, canvas: &mut Canvas) {
        let at = |x: f32, y: f32| Point { x: cell.column() as f32 + x, y: cell.row() as f32 + y };
        let has_corner = !content.corner.is_empty();
        if has_corner {
            let style = Style::new(0.17 * scale.step, Weight::Bold, Anchor::Start);
            scale.text(at(0.06, 0.13), content.corner.to_string(), style, canvas);
        }
        let (across, shrink) = if self.variant.size().get() > 9 { (4, 0.7) } else { (3, 1.0) };
        let style = Style::new(0.23 * shrink * scale.step, Weight::Regular, Anchor::Middle);
        let (first, pitch) = if has_corner { (0.36, 0.245) } else { (0.22, 0.28) };
        for digit in content.notes {
            let (column, row) = ((digit.index() % across) as f32, (digit.index() / across) as f32);
            let place = at(0.22 + 0.28 * shrink * column, first + pitch * shrink * row);
            scale.text(place, digit.to_string(), Style { grey: ENTRY_GREY, ..style }, canvas);
        }
    }
}

impl Scale {
    fn place(self, point: Point) -> (f32, f32) {
        (self.left + point.x * self.step, self.top + point.y * self.step)
    }

    /// Puts digits or capitals at mid-height on `point`.
    fn text(self, point: Point, text: String, style: Style, canvas: &mut Canvas) {
        let (x, y) = self.place(point);
        canvas.text((x, y + style.size * DIGIT_HEIGHT / 2.0), text, style);
    }

    fn figure(self, figure: &Figure, canvas: &mut Canvas) {
        let pen = |colour: Colour, width: f32, dashed: bool| Pen {
            colour: colour.rgb(),
            width: width * self.step,
            dash: dashed.then_some(DASH * self.step),
        };
        let (points, fill, pen) = match figure {
            Figure::Line { points, width, colour, dashed } => {
                (points.clone(), None, Some(pen(*colour, *width, *dashed)))
            }
            Figure::Polygon { points, fill } => (points.clone(), Some(fill.rgb()), None),
            Figure::Circle { centre, radius, fill, outline } => {
                let outline = outline.map(|colour| pen(colour, THIN, false));
                let (centre, radius) = (self.place(*centre), radius * self.step);
                return canvas.shapes.push(Shape::Drawn {
                    path: Path::Circle { centre, radius },
                    fill: Some(fill.rgb()),
                    pen: outline,
                });
            }
            Figure::Text { centre, text, size } => {
                let style = Style::new(size * self.step, Weight::Regular, Anchor::Middle);
                return self.text(*centre, text.clone(), style, canvas);
            }
        };
        let path = Path::Through(points.into_iter().map(|point| self.place(point)).collect());
        canvas.shapes.push(Shape::Drawn { path, fill, pen });
    }
}
