//! Choosing the cell to guess in.

use super::board::{CandidateBoard, cell_indexes, transpose};
use super::cube::{Axis, Cube, LANE_MAX, TIE_BITS, thrice};
use crate::Cell;

/// What one more candidate costs a cell, in points of reach. Enough that pairs always come first.
const CANDIDATE_COST: u16 = 40;

/// The first open cell with the fewest candidates.
#[inline(always)]
pub(super) fn quickly<C: Cube>(board: &CandidateBoard<C>) -> Cell {
    cheapest(board, thrice!(|_row| C::splat(0)))
}

/// Of the open cells with the fewest candidates, the one whose digits reach furthest. On hard
/// puzzles this cuts the search to a third.
#[inline(always)]
pub(super) fn carefully<C: Cube>(board: &CandidateBoard<C>) -> Cell {
    let [a, b, c] = reach(board.rows, Axis::Band);
    let [d, e, f] = transpose(reach(transpose(board.rows), Axis::Stack));
    cheapest(board, [a.add(d), b.add(e), c.add(f)])
}

#[inline(always)]
fn cheapest<C: Cube>(board: &CandidateBoard<C>, reach: [C; 3]) -> Cell {
    let [a, b, c] = board.rows;
    let costs = [cost(a, reach[0]), cost(b, reach[1]), cost(c, reach[2])];
    let indexes = [cell_indexes(0), cell_indexes(1), cell_indexes(2)];
    Cell::new(usize::from(C::cheapest(costs, indexes) % (1 << TIE_BITS)))
}

#[inline(always)]
fn cost<C: Cube>(cells: C, reach: C) -> C {
    let cost = cells.len().times(CANDIDATE_COST).sub(reach);
    C::select(cells.at_most(1), C::splat(LANE_MAX), cost)
}

/// How much a guess in each cell would change along `line`. A candidate scores a point if it
/// stands in the box's other triads, one if in the line's, and one if it is half of a pair there.
#[inline(always)]
fn reach<C: Cube>(cells: [C; 3], line: Axis) -> [C; 3] {
    let [a, b, c] = cells;
    let present = a.or(b).or(c);
    let pairs = a.only(a.at_most(2)).or(b.only(b.at_most(2))).or(c.only(c.at_most(2)));
    let (in_box, in_line) = (present.others(Axis::Slot), present.others(line));
    let in_pair = pairs.others(Axis::Slot).or(pairs.others(line));
    // The points in binary, so that adding them up takes two counts and not three.
    let ones = in_box.xor(in_line).xor(in_pair);
    let twos = in_box.and(in_line).or(in_pair);
    [points(a, ones, twos), points(b, ones, twos), points(c, ones, twos)]
}

#[inline(always)]
fn points<C: Cube>(cells: C, ones: C, twos: C) -> C {
    let double = cells.and(twos).len();
    cells.and(ones).len().add(double).add(double)
}
