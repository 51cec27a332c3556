//! The solver's state, and the deductions that it makes between guesses.
//!
//! A *triad* is the three cells that a box shares with a row or a column. All 27 triads of one
//! direction fit in one cube, so a round of deductions covers the whole grid without a branch.

use super::Marks;
use super::cube::{Axis, Cube, LANES, TOP_CELLS, thrice};
use crate::{Cell, Digit, DigitSet, Grid, SIZE};

const ALL_DIGITS: u16 = DigitSet::ALL.bits();

/// Every cell's candidates.
#[derive(Clone, Copy)]
pub(super) struct CandidateBoard<C> {
    /// `rows[i]` holds row `i` of every box; a lane's slot is its column in the box.
    pub(super) rows: [C; 3],
}

/// What is known of the 27 triads of one direction.
struct Triads<C> {
    /// The digits that the triad can hold.
    may: C,
    /// The digits that it has to hold.
    must: C,
    /// Not empty where the triad cannot be filled, or its box or line has no place for a digit.
    broken: C,
}

impl<C: Cube> CandidateBoard<C> {
    #[inline(always)]
    pub(super) fn new(marks: &Marks) -> Self {
        let rows = thrice!(|i| {
            let mut lanes = [0; LANES];
            thrice!(|band| thrice!(|stack| thrice!(|slot| {
                let lane = 9 * band + 3 * stack + slot;
                lanes[lane] = marks.0[usize::from(TOP_CELLS[lane]) + i * SIZE].bits();
            })));
            C::from_lanes(&lanes)
        });
        CandidateBoard { rows }
    }

    /// A board with `digits` in every cell.
    #[inline(always)]
    pub(super) fn uniform(digits: DigitSet) -> Self {
        CandidateBoard { rows: thrice!(|_row| C::splat(digits.bits())) }
    }

    /// Deduces until nothing changes. Returns false if the board has no solution.
    #[inline(always)]
    pub(super) fn propagate(&mut self) -> bool {
        loop {
            let vertical = Triads::new(self.rows, Axis::Band);
            let horizontal = Triads::new(transpose(self.rows), Axis::Stack);
            let mut broken = vertical.broken.or(horizontal.broken);
            let mut changed = C::splat(0);
            thrice!(|i| {
                let before = self.rows[i];
                self.rows[i] = vertical.narrow(before, &horizontal, i);
                changed = changed.or(before.xor(self.rows[i]));
                broken = broken.or(C::splat(1).only(self.rows[i].is_empty()));
            });
            if broken.any() {
                return false;
            }
            if !changed.any() {
                return true;
            }
        }
    }

    /// After propagating, a board with one candidate in every cell is a solution.
    #[inline(always)]
    pub(super) fn is_solved(&self) -> bool {
        let [a, b, c] = self.rows;
        !a.without_lowest().or(b.without_lowest()).or(c.without_lowest()).any()
    }

    /// Places a digit in `cell`, and returns the board on which that digit is ruled out instead.
    /// It is the lowest that `prefer` also has there, or else the lowest.
    #[inline(always)]
    pub(super) fn split(&mut self, cell: Cell, prefer: &Self) -> Self {
        let mut opposite = *self;
        thrice!(|i| {
            let row = self.rows[i];
            let here = cell_indexes::<C>(i).xor(C::splat(cell.index() as u16)).is_empty();
            let preferred = row.and(prefer.rows[i]);
            let digits = C::select(preferred.is_empty(), row, preferred);
            let digit = digits.xor(digits.without_lowest());
            self.rows[i] = C::select(here, digit, row);
            opposite.rows[i] = C::select(here, row.xor(digit), row);
        });
        opposite
    }

    #[inline(always)]
    pub(super) fn marks(&self) -> Marks {
        let mut marks = Marks::NONE;
        for (i, row) in self.rows.into_iter().enumerate() {
            for (digits, cell) in row.lanes().into_iter().zip(TOP_CELLS) {
                marks.0[usize::from(cell) + i * SIZE] = DigitSet::from_bits(digits);
            }
        }
        marks
    }

    /// The digits of a solved board.
    #[inline(always)]
    pub(super) fn solution(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for i in 0..3 {
            let values = self.rows[i].or(self.rows[i].sub(C::splat(1))).len().lanes();
            for lane in 0..LANES {
                grid[Cell::new(usize::from(TOP_CELLS[lane]) + i * SIZE)] =
                    Digit::new(values[lane] as u8);
            }
        }
        grid
    }
}

impl<C: Cube> Triads<C> {
    /// Reads the triads made of one lane from each of `cells`, whose lines run along `line`.
    #[inline(always)]
    fn new(cells: [C; 3], line: Axis) -> Self {
        let [a, b, c] = cells;
        let present = a.or(b).or(c);
        // The digits that both the box and the line could put in another triad.
        let elsewhere = present.others(Axis::Slot).and(present.others(line));
        let placed = a.only(a.at_most(1)).or(b.only(b.at_most(1))).or(c.only(c.at_most(1)));
        // Three cells hold three digits: all of three that are present, and no more than three
        // that are needed.
        let must = C::select(present.at_most(3), present, placed).or(present.without(elsewhere));
        let taken = must.others(Axis::Slot).or(must.others(line));
        let may = C::select(must.at_most(2), present, must).without(taken);

        let homeless = C::splat(ALL_DIGITS).without(present.or(elsewhere));
        // A search would find these too, but perhaps only under many guesses made elsewhere.
        let too_few = present.only(present.at_most(2));
        let too_many = C::select(must.at_most(3), C::splat(0), must);
        Triads { may, must, broken: homeless.or(too_few).or(too_many) }
    }

    /// Narrows the `i`th cell of each triad, by that triad and by the one that crosses it there.
    #[inline(always)]
    fn narrow(&self, cells: C, crossing: &Self, i: usize) -> C {
        let cells = cells.and(self.may).and(crossing.may.spread(i));
        // A box holds a digit once, so one that both triads need is where they cross.
        let forced = cells.and(self.must).and(crossing.must.spread(i));
        C::select(forced.is_empty(), cells, forced)
    }
}

/// Turns the rows of every box into its columns, or back.
#[inline(always)]
pub(super) fn transpose<C: Cube>(cells: [C; 3]) -> [C; 3] {
    [C::gather(cells, 0), C::gather(cells, 1), C::gather(cells, 2)]
}

/// The index of the cell in each lane of `CandidateBoard::rows[i]`.
#[inline(always)]
pub(super) fn cell_indexes<C: Cube>(i: usize) -> C {
    C::TOP_CELLS.add(C::splat((i * SIZE) as u16))
}
