//! Knuth's dancing links. It shares nothing with the fast solver, so it can serve as its oracle.

use std::ops::ControlFlow;

use crate::{CELLS, Candidate, Cell, Digit, Grid, House, SIZE};

/// What the search has just done.
pub(crate) enum Event {
    Place(Candidate),
    TakeBack(Cell),
    Solved,
}

/// Searches all ways to finish `grid`, until `watch` breaks.
pub(crate) fn search(grid: &Grid, watch: &mut impl FnMut(Event) -> ControlFlow<()>) {
    if let Some(mut matrix) = Matrix::new(grid) {
        let _ = matrix.search(watch);
    }
}

/// The number of solutions, up to a `limit` of at least 1.
#[cfg(test)]
pub(crate) fn count(grid: &Grid, limit: usize) -> usize {
    let mut found = 0;
    search(grid, &mut |event| {
        found += usize::from(matches!(event, Event::Solved));
        if found < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    found
}

/// A column for each cell, and for each digit of each house.
const COLUMNS: usize = CELLS + House::COUNT * SIZE;
/// A candidate's row meets the columns of its cell and of its three houses.
const ROW: usize = 4;

/// The exact-cover matrix. The first nodes head the columns; then come four for each candidate.
struct Matrix {
    nodes: Vec<Node>,
    sizes: [usize; COLUMNS],
    covered: [bool; COLUMNS],
}

#[derive(Clone, Copy)]
struct Node {
    up: usize,
    down: usize,
    column: usize,
}

impl Matrix {
    /// The matrix with the givens chosen, or `None` if two of them clash.
    fn new(grid: &Grid) -> Option<Matrix> {
        let heads = (0..COLUMNS).map(|column| Node { up: column, down: column, column });
        let mut matrix =
            Matrix { nodes: heads.collect(), sizes: [0; COLUMNS], covered: [false; COLUMNS] };
        for cell in Cell::all() {
            for digit in Digit::all() {
                columns_of(cell, digit).into_iter().for_each(|column| matrix.append(column));
            }
        }
        for cell in grid.filled() {
            for column in columns_of(cell, grid[cell]?) {
                if matrix.covered[column] {
                    return None;
                }
                matrix.cover(column);
            }
        }
        Some(matrix)
    }

    fn append(&mut self, column: usize) {
        self.nodes.push(Node { up: self.nodes[column].up, down: column, column });
        self.link(self.nodes.len() - 1);
    }

    fn search(&mut self, watch: &mut impl FnMut(Event) -> ControlFlow<()>) -> ControlFlow<()> {
        let open = (0..COLUMNS).filter(|&column| !self.covered[column]);
        let Some(column) = open.min_by_key(|&column| self.sizes[column]) else {
            return watch(Event::Solved);
        };
        self.cover(column);
        let mut node = self.nodes[column].down;
        while node != column {
            let candidate = candidate_of(node);
            watch(Event::Place(candidate))?;
            rest_of_row(node).for_each(|other| self.cover(self.nodes[other].column));
            self.search(watch)?;
            rest_of_row(node).rev().for_each(|other| self.uncover(self.nodes[other].column));
            watch(Event::TakeBack(candidate.cell))?;
            node = self.nodes[node].down;
        }
        self.uncover(column);
        ControlFlow::Continue(())
    }

    fn cover(&mut self, column: usize) {
        self.covered[column] = true;
        let mut node = self.nodes[column].down;
        while node != column {
            rest_of_row(node).for_each(|other| self.unlink(other));
            node = self.nodes[node].down;
        }
    }

    fn uncover(&mut self, column: usize) {
        let mut node = self.nodes[column].up;
        while node != column {
            rest_of_row(node).rev().for_each(|other| self.link(other));
            node = self.nodes[node].up;
        }
        self.covered[column] = false;
    }

    /// The node keeps its own links, which is all that `link` needs to put it back.
    fn unlink(&mut self, node: usize) {
        let Node { up, down, column } = self.nodes[node];
        self.nodes[up].down = down;
        self.nodes[down].up = up;
        self.sizes[column] -= 1;
    }

    fn link(&mut self, node: usize) {
        let Node { up, down, column } = self.nodes[node];
        self.nodes[up].down = node;
        self.nodes[down].up = node;
        self.sizes[column] += 1;
    }
}

fn columns_of(cell: Cell, digit: Digit) -> [usize; ROW] {
    let [row, column, block] =
        cell.houses().map(|house| CELLS + house.index() * SIZE + digit.index());
    [cell.index(), row, column, block]
}

fn candidate_of(node: usize) -> Candidate {
    let row = (node - COLUMNS) / ROW;
    Candidate { cell: Cell::new(row / SIZE), digit: Digit::from_index(row % SIZE) }
}

fn rest_of_row(node: usize) -> impl DoubleEndedIterator<Item = usize> {
    let start = node - (node - COLUMNS) % ROW;
    (start..start + ROW).filter(move |&other| other != node)
}
