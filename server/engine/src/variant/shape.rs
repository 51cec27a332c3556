//! The side of a grid, and the boxes that it is cut into.

use std::fmt;
use std::str::FromStr;

use super::{Cell, CellSet, Digit, DigitSet, MAX_SIZE};

/// The side of a grid, and so the number of its digits: 4 to 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size(u8);

/// A size and its boxes. Written as the value of a `size:` line: `6`, or `6 3x2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    size: Size,
    /// A box of one row is no box.
    box_rows: u8,
}

impl Size {
    pub const CLASSIC: Size = Size(9);

    pub const fn new(side: usize) -> Option<Size> {
        if 4 <= side && side <= MAX_SIZE { Some(Size(side as u8)) } else { None }
    }

    pub fn all() -> impl Iterator<Item = Size> + Clone {
        (0..=MAX_SIZE).filter_map(Size::new)
    }

    /// The size whose grid has `count` cells.
    pub fn with_cell_count(count: usize) -> Option<Size> {
        Size::new(count.isqrt()).filter(|size| size.cell_count() == count)
    }

    #[inline]
    pub const fn get(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn cell_count(self) -> usize {
        self.get() * self.get()
    }

    /// Such as `6×6`.
    pub fn by(self) -> String {
        format!("{self}×{self}")
    }

    pub fn cells(self) -> CellSet {
        CellSet::block(Cell::at(0, 0), self.get(), self.get())
    }

    pub fn row(self, row: usize) -> CellSet {
        CellSet::block(Cell::at(row, 0), 1, self.get())
    }

    pub fn column(self, column: usize) -> CellSet {
        CellSet::block(Cell::at(0, column), self.get(), 1)
    }

    #[inline]
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row() < self.get() && cell.column() < self.get()
    }

    /// The number of `cell`, counting row by row from 0.
    #[inline]
    pub const fn position(self, cell: Cell) -> usize {
        cell.row() * self.get() + cell.column()
    }

    /// The inverse of [`Size::position`].
    #[inline]
    pub fn cell(self, position: usize) -> Option<Cell> {
        (position < self.cell_count())
            .then(|| Cell::at(position / self.get(), position % self.get()))
    }

    /// The cell so many rows down and columns right of `cell`, if the grid has one.
    #[inline]
    pub fn step(self, cell: Cell, (down, right): (i32, i32)) -> Option<Cell> {
        let row = cell.row().checked_add_signed(down as isize)?;
        let column = cell.column().checked_add_signed(right as isize)?;
        (row < self.get() && column < self.get()).then(|| Cell::at(row, column))
    }

    /// The cells that share a side with `cell`.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(move |by| self.step(cell, by))
    }

    /// Every two cells that one of `steps` leads between.
    pub fn pairs(self, steps: &[(i32, i32)]) -> impl Iterator<Item = [Cell; 2]> {
        self.cells().iter().flat_map(move |cell| {
            steps.iter().filter_map(move |&step| Some([cell, self.step(cell, step)?]))
        })
    }

    /// Every two cells that share a side.
    pub fn edges(self) -> impl Iterator<Item = [Cell; 2]> {
        self.pairs(&[(0, 1), (1, 0)])
    }

    #[inline]
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_wide_bits(u16::MAX >> (MAX_SIZE - self.get()))
    }

    /// The digit with this value, if the grid has it.
    pub fn digit(self, value: usize) -> Option<Digit> {
        (1..=self.get()).contains(&value).then(|| Digit::from_index(value - 1))
    }

    /// The digit that is written `symbol`, one of `1-9A-G` in either case, if the grid has it.
    pub fn digit_from_char(self, symbol: char) -> Option<Digit> {
        self.digit(symbol.to_digit(MAX_SIZE as u32 + 1)? as usize)
    }

    /// The sum of a house's digits.
    pub const fn house_sum(self) -> i32 {
        (self.get() * (self.get() + 1) / 2) as i32
    }
}

impl Shape {
    pub const CLASSIC: Shape = Shape::new(Size::CLASSIC);

    /// With the usual boxes: as near to square as can be, and no taller than wide. A prime has none.
    pub const fn new(size: Size) -> Shape {
        let mut box_rows = size.0.isqrt();
        while !size.0.is_multiple_of(box_rows) {
            box_rows -= 1;
        }
        Shape { size, box_rows }
    }

    pub fn with_boxes(rows: usize, columns: usize) -> Option<Shape> {
        let size = Size::new(rows.checked_mul(columns)?)?;
        Some(Shape { size, box_rows: if columns == 1 { 1 } else { rows as u8 } })
    }

    pub const fn size(self) -> Size {
        self.size
    }

    /// The rows and columns of a box, if there are boxes.
    pub fn box_size(self) -> Option<(usize, usize)> {
        let rows = usize::from(self.box_rows);
        (rows > 1).then(|| (rows, self.size.get() / rows))
    }

    /// The boxes, row by row.
    pub fn boxes(self) -> impl Iterator<Item = CellSet> {
        self.box_size().into_iter().flat_map(|(rows, columns)| {
            let corner = move |at: usize| Cell::at(at / rows * rows, at % rows * columns);
            (0..rows * columns).map(move |at| CellSet::block(corner(at), rows, columns))
        })
    }
}

impl From<Size> for Shape {
    fn from(size: Size) -> Shape {
        Shape::new(size)
    }
}

impl FromStr for Shape {
    type Err = String;

    /// Also reads `6x6` for `6`.
    fn from_str(text: &str) -> Result<Shape, String> {
        let product = |word: &str| -> Option<(usize, usize)> {
            let (rows, columns) = word.split_once(['x', 'X', '×'])?;
            Some((rows.parse().ok()?, columns.parse().ok()?))
        };
        let mut words = text.split_whitespace();
        let first = words.next().unwrap_or_default();
        let side = match product(first) {
            Some((rows, columns)) if rows != columns => {
                return Err(format!("A grid must be square, and {first} is not."));
            }
            Some((side, _)) => Some(side),
            None => first.parse().ok(),
        };
        let size = side.and_then(Size::new);
        let size = size.ok_or_else(|| format!("The size must be 4 to 16, not `{first}`."))?;
        let boxes: String = words.collect();
        if boxes.is_empty() {
            return Ok(Shape::new(size));
        }
        let shape = product(&boxes).and_then(|(rows, columns)| Shape::with_boxes(rows, columns));
        shape.filter(|shape| shape.size == size).ok_or_else(|| {
            format!("A box is written ROWSxCOLUMNS and must have {size} cells; `{boxes}` does not.")
        })
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Shape::new(self.size) {
            return self.size.fmt(f);
        }
        write!(f, "{} {}x{}", self.size, self.box_rows, self.size.0 / self.box_rows)
    }
}
