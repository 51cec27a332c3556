//! How a rule is shown, in terms that a renderer can draw without knowing any rule.
//!
//! Lengths are in cells. `(0, 0)` is the grid's top left corner, and y runs down. Clues outside the
//! grid stay within one cell of it.

mod outline;

use super::{Cell, CellSet, Rule};

/// One rule: its figures for a canvas, and the gist of them for a board made of text.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub look: Look,
    /// In the order of a line.
    pub cells: Vec<Cell>,
    /// A sum, some digits or a mark such as `○`. It may be empty.
    pub label: String,
    pub colour: Colour,
    /// Drawn in order, beneath the grid's lines.
    pub under: Vec<Figure>,
    /// Drawn in order, over the grid's lines and beneath its digits.
    pub over: Vec<Figure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Only told in words, or shown by the walls of the regions.
    None,
    /// An outline, with the label at its first cell.
    Cage,
    /// A line through the cells, with the label at its start.
    Line,
    /// The label between two cells.
    Edge,
    /// The label where four cells meet.
    Corner,
    /// The label in each cell.
    Cells,
    /// The label outside the grid, behind the first cell as seen from the second.
    Outside,
    /// Tinted cells.
    Shade,
}

/// A theme chooses the shades. `Ink` is that of the grid's lines, and `Paper` of its background.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    Ink,
    Paper,
    /// For thin lines.
    Slate,
    Grey,
    /// For tinting whole cells.
    Shade,
    Green,
    Purple,
    Blue,
    Orange,
    Teal,
    Pink,
    Yellow,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// A line with round ends and joins. A dashed one has flat ends, and dashes of [`DASH`].
    Line { points: Vec<Point>, width: f32, colour: Colour, dashed: bool },
    /// A filled shape with no outline.
    Polygon { points: Vec<Point>, fill: Colour },
    /// Its outline, if it has one, is [`THIN`].
    Circle { centre: Point, radius: f32, fill: Colour, outline: Option<Colour> },
    /// ASCII in ink, centred both ways. `size` is that of the font.
    Text { centre: Point, text: String, size: f32 },
}

/// The width of a thin line.
pub const THIN: f32 = 0.035;
/// The length of a dash, and of the gap after it.
pub const DASH: f32 = 0.08;
const THICK: f32 = 0.24;

impl Colour {
    pub const fn name(self) -> &'static str {
        self.definition().0
    }

    /// Its shade on white paper.
    pub const fn rgb(self) -> [u8; 3] {
        let [_, red, green, blue] = self.definition().1.to_be_bytes();
        [red, green, blue]
    }

    const fn definition(self) -> (&'static str, u32) {
        match self {
            Colour::Ink => ("ink", 0x000000),
            Colour::Paper => ("paper", 0xffffff),
            Colour::Slate => ("slate", 0x808080),
            Colour::Grey => ("grey", 0xc8c8c8),
            Colour::Shade => ("shade", 0xe4e4e4),
            Colour::Green => ("green", 0x8fdf8f),
            Colour::Purple => ("purple", 0xd9aef0),
            Colour::Blue => ("blue", 0x93c9f5),
            Colour::Orange => ("orange", 0xffc48c),
            Colour::Teal => ("teal", 0x86d9d0),
            Colour::Pink => ("pink", 0xf7b0c6),
            Colour::Yellow => ("yellow", 0xf0dd78),
        }
    }
}

impl Point {
    pub fn centre(cell: Cell) -> Point {
        Point { x: cell.column() as f32 + 0.5, y: cell.row() as f32 + 0.5 }
    }

    pub(super) fn moved(self, right: f32, down: f32) -> Point {
        Point { x: self.x + right, y: self.y + down }
    }

    /// The point at `distance` from this one in the direction of `target`.
    pub(super) fn towards(self, target: Point, distance: f32) -> Point {
        let (right, down) = (target.x - self.x, target.y - self.y);
        let share = distance / right.hypot(down).max(f32::EPSILON);
        self.moved(right * share, down * share)
    }
}

impl Figure {
    pub(super) fn line(points: Vec<Point>, width: f32, colour: Colour) -> Figure {
        Figure::Line { points, width, colour, dashed: false }
    }

    pub(super) fn through(cells: &[Cell], width: f32, colour: Colour) -> Figure {
        Figure::line(cells.iter().copied().map(Point::centre).collect(), width, colour)
    }

    pub(super) fn disc(centre: Point, radius: f32, fill: Colour) -> Figure {
        Figure::Circle { centre, radius, fill, outline: None }
    }

    pub(super) fn ring(centre: Point, radius: f32, outline: Colour) -> Figure {
        Figure::Circle { centre, radius, fill: Colour::Paper, outline: Some(outline) }
    }

    pub(super) fn rectangle(centre: Point, width: f32, height: f32, fill: Colour) -> Figure {
        let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
        let points = corners.map(|(x, y)| centre.moved(x * width, y * height)).to_vec();
        Figure::Polygon { points, fill }
    }

    /// An open arrowhead at `tip`, pointing away from `from`.
    pub(super) fn chevron(from: Point, tip: Point, length: f32, colour: Colour) -> Figure {
        let base = tip.towards(from, length);
        let (right, down) = (tip.x - base.x, tip.y - base.y);
        Figure::line(vec![base.moved(-down, right), tip, base.moved(down, -right)], THIN, colour)
    }

    pub(super) fn text(centre: Point, text: impl ToString, size: f32) -> Figure {
        Figure::Text { centre, text: text.to_string(), size }
    }
}

impl Drawing {
    pub(super) fn new(look: Look, cells: &[Cell], label: impl ToString, colour: Colour) -> Drawing {
        let (cells, label) = (cells.to_vec(), label.to_string());
        Drawing { look, cells, label, colour, under: Vec::new(), over: Vec::new() }
    }

    pub(super) fn none() -> Drawing {
        Drawing::new(Look::None, &[], "", Colour::Ink)
    }

    /// A thick line through the rule's cells.
    pub(super) fn line(rule: &Rule, colour: Colour) -> Drawing {
        let line = Figure::through(rule.cells(), THICK, colour);
        Drawing::new(Look::Line, rule.cells(), "", colour).under([line])
    }

    /// A narrow line through the rule's cells, with a figure at each end.
    pub(super) fn tipped(rule: &Rule, colour: Colour, tip: fn(Point) -> Vec<Figure>) -> Drawing {
        let cells = rule.cells();
        let tips = [cells[0], cells[cells.len() - 1]].map(Point::centre).into_iter().flat_map(tip);
        let line = Figure::through(cells, 0.1, colour);
        Drawing::new(Look::Line, cells, "", colour).under([line]).under(tips)
    }

    pub(super) fn shade(cells: CellSet, colour: Colour) -> Drawing {
        let cells: Vec<Cell> = cells.iter().collect();
        let tint = |&cell: &Cell| Figure::rectangle(Point::centre(cell), 1.0, 1.0, colour);
        Drawing::new(Look::Shade, &cells, "", colour).under(cells.iter().map(tint))
    }

    /// The same figure in each of the rule's cells.
    pub(super) fn in_cells(rule: &Rule, label: &str, figure: impl Fn(Point) -> Figure) -> Drawing {
        let figures = rule.cells().iter().map(|&cell| figure(Point::centre(cell)));
        Drawing::new(Look::Cells, rule.cells(), label, Colour::Grey).under(figures)
    }

    /// Figures around the middle of the side that the rule's two cells share.
    pub(super) fn edge(
        rule: &Rule,
        label: &str,
        figures: impl Fn(Point) -> Vec<Figure>,
    ) -> Drawing {
        let middle = Point::centre(rule.cells()[0]).towards(Point::centre(rule.cells()[1]), 0.5);
        Drawing::new(Look::Edge, rule.cells(), label, Colour::Ink).over(figures(middle))
    }

    /// The rule's number beside its row or column, on any `backing` that tells its kind.
    pub(super) fn outside(rule: &Rule, backing: fn(Point) -> Option<Figure>) -> Drawing {
        let place = Point::centre(rule.cells()[0]).towards(Point::centre(rule.cells()[1]), -1.0);
        Drawing::new(Look::Outside, rule.cells(), rule.clue(), Colour::Ink)
            .over(backing(place))
            .over([Figure::text(place, rule.clue(), 0.45)])
    }

    /// A dashed outline just inside the rule's cells, with its number at the top left.
    pub(super) fn cage(rule: &Rule, colour: Colour) -> Drawing {
        let cells: Vec<Cell> = rule.all_cells().iter().collect();
        let label = rule.number().map(|sum| sum.to_string()).unwrap_or_default();
        let dashed = |points| Figure::Line { points, width: 0.025, colour, dashed: true };
        let outlines = outline::loops(rule.all_cells(), 0.09).into_iter().map(dashed);
        let drawing = Drawing::new(Look::Cage, &cells, &label, colour).over(outlines);
        if label.is_empty() {
            return drawing;
        }
        let width = 0.145 * label.len() as f32 + 0.04;
        let place = Point::centre(cells[0]).moved(width / 2.0 - 0.455, -0.335);
        drawing.over([
            Figure::rectangle(place, width, 0.24, Colour::Paper),
            Figure::text(place, label, 0.25),
        ])
    }

    pub(super) fn labelled(self, label: impl ToString) -> Drawing {
        Drawing { label: label.to_string(), ..self }
    }

    pub(super) fn under(mut self, figures: impl IntoIterator<Item = Figure>) -> Drawing {
        self.under.extend(figures);
        self
    }

    pub(super) fn over(mut self, figures: impl IntoIterator<Item = Figure>) -> Drawing {
        self.over.extend(figures);
        self
    }
}
