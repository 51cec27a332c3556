//! A variant's primitives, arranged for pruning fast.

use arrayvec::ArrayVec;

use super::cage::Cage;
use super::pair::Pairs;
use super::sum::Sum;
use super::{Marks, derive};
use crate::variant::constraint::{Constraints, Line, Pair, Relation};
use crate::variant::{Cell, CellSet, Grid, MAX_SIZE, PerCell, Size};

pub(super) struct Model {
    pub(super) size: Size,
    /// What each cell may hold, whatever the others do.
    pub(super) limits: Marks,
    /// The cells that must differ from each, for any reason.
    pub(super) peers: PerCell<CellSet>,
    pub(super) pairs: Pairs,
    pub(super) houses: Vec<Watching<ArrayVec<Cell, MAX_SIZE>>>,
    pub(super) cages: Vec<Watching<Cage>>,
    pub(super) sums: Vec<Watching<Sum>>,
    pub(super) lines: Vec<Watching<Line>>,
    /// Two lists of cells that hold the same digits.
    pub(super) twins: Vec<Watching<[ArrayVec<Cell, MAX_SIZE>; 2]>>,
}

/// Something that may prune more once one of `cells` has changed.
pub(super) struct Watching<T> {
    pub(super) cells: CellSet,
    pub(super) item: T,
}

impl Model {
    pub(super) fn new(size: Size, constraints: &Constraints) -> Model {
        let mut peers = constraints.peers();
        add_peers_of_pairs(&constraints.pairs, size, &mut peers);
        let mut model = Model {
            size,
            limits: Grid::empty(size).marks(),
            pairs: Pairs::new(&constraints.pairs, &peers),
            peers,
            houses: Vec::with_capacity(constraints.houses.len()),
            cages: Vec::new(),
            sums: Vec::new(),
            lines: Vec::new(),
            twins: Vec::new(),
        };
        for limit in &constraints.limits {
            model.limits[limit.cell] &= limit.digits;
        }
        for house in &constraints.houses {
            model.houses.push(Watching { cells: house.cells(), item: list(house.cells()) });
        }
        for sum in &constraints.sums {
            model.add_sum(&sum.terms, sum.total);
        }
        for line in &constraints.lines {
            model.lines.push(Watching { cells: line.cells[..].into(), item: line.clone() });
        }
        derive::sums(constraints, &mut model);
        derive::leftovers(constraints, &mut model);
        model
    }

    pub(super) fn add_sum(&mut self, terms: &[(Cell, i32)], total: i32) {
        let cells: CellSet = terms.iter().map(|&(cell, _)| cell).collect();
        let weight = terms.first().map_or(0, |term| term.1);
        let is_caged = |&(cell, own): &(Cell, i32)| {
            own == weight && cells.without(cell).is_subset(self.peers[cell])
        };
        if weight.abs() == 1 && terms.len() <= self.size.get() && terms.iter().all(is_caged) {
            self.cages.push(Watching { cells, item: Cage::new(cells, total * weight, self.size) });
        } else if !terms.is_empty() || total != 0 {
            let cells = if terms.is_empty() { self.size.cells() } else { cells };
            self.sums.push(Watching { cells, item: Sum::new(terms, total, &self.peers) });
        }
    }
}

pub(super) fn list(cells: CellSet) -> ArrayVec<Cell, MAX_SIZE> {
    let mut list = ArrayVec::new();
    cells.iter().for_each(|cell| list.push(cell));
    list
}

/// Cells that a relation keeps apart are peers, and cells that it makes equal share their peers.
fn add_peers_of_pairs(pairs: &[Pair], size: Size, peers: &mut PerCell<CellSet>) {
    let equal = Relation::new(size, |a, b| a == b);
    for run in pairs.chunk_by(|a, b| a.relation == b.relation) {
        let differ = run[0].relation.twins().is_empty();
        for [a, b] in run.iter().map(|pair| pair.cells) {
            if differ {
                peers[a].insert(b);
                peers[b].insert(a);
            } else if run[0].relation == equal && !peers[a].contains(b) {
                let shared = peers[a] | peers[b];
                (peers[a], peers[b]) = (shared, shared);
                shared.iter().for_each(|peer| peers[peer] |= CellSet::of(a).with(b));
            }
        }
    }
}
