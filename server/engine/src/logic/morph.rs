//! Changes that keep a puzzle the same: transposing, relabelling, and swapping lines or bands.

use std::array;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::board::Board;
use super::geometry::{Cells, Classic};
use crate::random::{self, Random};
use crate::variant::{self, Candidate};
use crate::{BOX_SIZE, CELLS, Cell, CellSet, Digit, Grid, House, SIZE};

#[derive(Clone, Copy)]
pub(crate) struct Morph {
    transposed: bool,
    /// The old line for each new one.
    rows: [usize; SIZE],
    columns: [usize; SIZE],
    /// The new index of each old digit.
    digits: [usize; SIZE],
}

/// The same puzzle in disguise: transposed, relabelled and reordered at random.
pub fn disguise(grid: &Grid, seed: u64) -> Grid {
    Morph::random(&mut random::seeded(seed)).grid(grid)
}

impl Morph {
    pub(crate) fn random(rng: &mut Random) -> Morph {
        let mut lines = || {
            let mut lines = IN_ORDER;
            let (bands, _) = lines.as_chunks_mut::<BOX_SIZE>();
            bands.shuffle(rng);
            bands.iter_mut().for_each(|band| band.shuffle(rng));
            lines
        };
        let (rows, columns, mut digits) = (lines(), lines(), IN_ORDER);
        digits.shuffle(rng);
        Morph { transposed: rng.random(), rows, columns, digits }
    }

    /// A random morph after which clues that had a half turn still have one.
    pub(crate) fn keeping_a_half_turn(rng: &mut Random) -> Morph {
        let mut lines = || {
            let mut lines = IN_ORDER;
            lines[..BOX_SIZE].shuffle(rng);
            for line in 0..BOX_SIZE {
                lines[SIZE - 1 - line] = SIZE - 1 - lines[line];
            }
            if rng.random() {
                lines.reverse();
            }
            lines
        };
        Morph { rows: lines(), columns: lines(), ..Morph::random(rng) }
    }

    /// The morph that takes every variant of a puzzle to one and the same grid.
    ///
    /// A top row and an order of columns fix the rest: the solution's top row names the digits,
    /// and its first column sorts the rows. Fingerprints that no morph changes leave only a few
    /// such choices, and the one with the least grid wins.
    pub(super) fn canonical(filled: CellSet, solution: &Grid) -> Morph {
        let values = array::from_fn(|index| solution[Cell::new(index)].map_or(0, Digit::index));
        let prints = line_fingerprints(filled, &values, &[0; CELLS]);
        let least = prints.as_flattened().iter().min();
        let mut best = ([usize::MAX; CELLS], Morph::topped_by(false, 0, IN_ORDER, &values));
        for transposed in [false, true] {
            let [rows, columns] = if transposed { [prints[1], prints[0]] } else { prints };
            for top in (0..SIZE).filter(|&row| Some(&rows[row]) == least) {
                each_sorted_order(&columns, |columns| {
                    let morph = Morph::topped_by(transposed, top, columns, &values);
                    let image = array::from_fn(|index| {
                        let old = morph.source(Cell::new(index));
                        2 * morph.digits[values[old.index()]] + usize::from(filled.contains(old))
                    });
                    if image < best.0 {
                        best = (image, morph);
                    }
                });
            }
        }
        best.1
    }

    pub(crate) fn grid(&self, grid: &Grid) -> Grid {
        Grid::from_fn(|cell| grid[self.source(cell)].map(|digit| self.digit(digit)))
    }

    /// The old cell that moves to `cell`.
    pub(crate) fn source(&self, cell: Cell) -> Cell {
        let (row, column) = (self.rows[cell.row()], self.columns[cell.column()]);
        if self.transposed { Cell::at(column, row) } else { Cell::at(row, column) }
    }

    pub(super) fn digit(&self, digit: Digit) -> Digit {
        Digit::from_index(self.digits[digit.index()])
    }

    /// The old candidate that becomes `candidate`.
    pub(super) fn original(&self, Candidate { cell, digit }: Candidate) -> Candidate {
        let old = Digit::all().find(|&old| self.digit(old) == digit);
        Candidate { cell: self.original_cell(cell), digit: old.unwrap_or(digit) }
    }

    /// As [`Morph::source`].
    pub(super) fn original_cell(&self, cell: variant::Cell) -> variant::Cell {
        self.source(Cell::at(cell.row(), cell.column())).into()
    }

    fn topped_by(
        transposed: bool,
        top: usize,
        columns: [usize; SIZE],
        values: &[usize; CELLS],
    ) -> Morph {
        let mut morph = Morph { transposed, rows: IN_ORDER, columns, digits: IN_ORDER };
        let value =
            |morph: &Morph, row, column| values[morph.source(Cell::at(row, column)).index()];
        for column in 0..SIZE {
            morph.digits[value(&morph, top, column)] = column;
        }
        let labels: [usize; SIZE] = array::from_fn(|row| morph.digits[value(&morph, row, 0)]);
        morph.rows.sort_by_key(|&row| (band(&labels, row / BOX_SIZE).iter().min(), labels[row]));
        morph
    }
}

impl Board<Classic> {
    /// Takes the layout that all disguises of the position share, and gives the way there.
    pub(super) fn make_canonical(&mut self) -> Option<Morph> {
        let (grid, solution) = (self.grid().classic()?, self.solution()?.classic()?);
        let morph = Morph::canonical(variant::CellSet::from(self.filled()).classic(), &solution);
        let (grid, solution) = (morph.grid(&grid).into(), morph.grid(&solution).into());
        let mut image = Board::start(Classic, &grid, Some(solution));
        if image.all().len() > self.all().len() {
            for cell in image.open().iter() {
                let digits = self.candidates(morph.original_cell(cell));
                image.restrict(cell, digits.iter().map(|digit| morph.digit(digit)).collect());
            }
        }
        *self = image;
        Some(morph)
    }
}

const IN_ORDER: [usize; SIZE] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

fn band<T>(lines: &[T; SIZE], index: usize) -> &[T] {
    &lines[index * BOX_SIZE..][..BOX_SIZE]
}

/// A hash of each row and each column. Every round mixes in what a cell's houses and digit hold,
/// and its entry in `traits`, which no morph may change.
pub(super) fn line_fingerprints(
    filled: CellSet,
    values: &[usize; CELLS],
    traits: &[u64; CELLS],
) -> [[u64; SIZE]; 2] {
    let mix =
        |value: u64| (value ^ value >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(23);
    let mut houses = [1u64; House::COUNT];
    let mut digits = [1u64; SIZE];
    for _ in 0..3 {
        let (old_houses, old_digits) = (houses.map(mix), digits.map(mix));
        for cell in filled {
            let [row, column, block] = cell.houses().map(|house| old_houses[house.index()]);
            let digit = values[cell.index()];
            let place = mix(mix(row.wrapping_add(column) ^ traits[cell.index()]) ^ block);
            let print = mix(place ^ old_digits[digit]);
            digits[digit] = digits[digit].wrapping_add(print);
            for house in cell.houses() {
                houses[house.index()] = houses[house.index()].wrapping_add(print);
            }
        }
    }
    [House::row, House::column].map(|line| array::from_fn(|index| houses[line(index).index()]))
}

pub(super) fn band_print(prints: &[u64; SIZE], index: usize) -> u64 {
    band(prints, index).iter().fold(0, |sum, &print| sum.wrapping_add(print))
}

/// Visits every order of lines in which the bands, and the lines of each, have ascending prints.
pub(super) fn each_sorted_order(prints: &[u64; SIZE], mut visit: impl FnMut([usize; SIZE])) {
    const ORDERS: [[usize; BOX_SIZE]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let sorted = |keys: [u64; BOX_SIZE]| {
        ORDERS.into_iter().filter(move |order| order.map(|index| keys[index]).is_sorted())
    };
    let within = |index: usize| {
        let orders = sorted(array::from_fn(|line| band(prints, index)[line]));
        orders.map(move |order| order.map(|line| index * BOX_SIZE + line))
    };
    for bands in sorted(array::from_fn(|index| band_print(prints, index))) {
        for first in within(bands[0]) {
            for second in within(bands[1]) {
                for third in within(bands[2]) {
                    visit(array::from_fn(|index| [first, second, third].as_flattened()[index]));
                }
            }
        }
    }
}
