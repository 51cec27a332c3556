//! One form for all the disguises of a grid.

use std::array;
use std::cmp::Ordering;

use super::morph::{band_print, each_sorted_order, line_fingerprints};
use crate::{BOX_SIZE, CELLS, Cell, Digit, Grid, SIZE};

/// Digits from 1, and 0 for a blank.
type Line = [u8; SIZE];

/// A disguise of `grid` that is the same for two grids exactly if one is a disguise of the other:
/// transposed, relabelled, or with lines or bands swapped. The grid need not have a solution.
///
/// Fingerprints that no disguise changes sort the lines. Of the orders that they leave open, with
/// the digits named as they first appear, the one that gives the least grid wins.
pub fn canonical(grid: &Grid) -> Grid {
    let value = |row, column| grid[Cell::at(row, column)].map_or(0, Digit::get);
    let rows: [Line; SIZE] = array::from_fn(|row| array::from_fn(|column| value(row, column)));
    let columns: [Line; SIZE] = array::from_fn(|column| rows.map(|row| row[column]));
    let digits = array::from_fn(|index| grid[Cell::new(index)].map_or(0, Digit::index));
    let [row_prints, column_prints] = line_fingerprints(grid.filled(), &digits, &rectangles(&rows));
    let mut least = [[u8::MAX; SIZE]; SIZE];
    for (lines, prints, across) in
        [(rows, row_prints, column_prints), (columns, column_prints, row_prints)]
    {
        let prints = array::from_fn(|line| (band_print(&prints, line / BOX_SIZE), prints[line]));
        each_sorted_order(&across, |order| {
            let lines = lines.map(|line| order.map(|index| line[index]));
            Stacking { lines, prints, least: &mut least }.extend(0, 0, Names::default());
        });
    }
    Grid::from_fn(|cell| Digit::new(least[cell.row()][cell.column()]))
}

/// For each cell, the rectangles that it is a corner of whose opposite corners are equal. They tell
/// apart the lines of a full grid, which otherwise all look alike.
fn rectangles(rows: &[Line; SIZE]) -> [u64; CELLS] {
    let pairs = || (0..SIZE).flat_map(|second| (0..second).map(move |first| (first, second)));
    let mut counts = [0; CELLS];
    for (top, bottom) in pairs() {
        let (upper, lower) = (&rows[top], &rows[bottom]);
        for left in (0..SIZE).filter(|&left| upper[left] != 0 && lower[left] != 0) {
            for right in left + 1..SIZE {
                if upper[left] == lower[right] && upper[right] == lower[left] {
                    for (row, column) in
                        [(top, left), (top, right), (bottom, left), (bottom, right)]
                    {
                        counts[Cell::at(row, column).index()] += 1;
                    }
                }
            }
        }
    }
    counts
}

/// The search for the order of rows that gives the least grid, with the columns in a fixed order.
struct Stacking<'a> {
    lines: [Line; SIZE],
    /// Of each row's band, and of the row.
    prints: [(u64, u64); SIZE],
    least: &'a mut [Line; SIZE],
}

impl Stacking<'_> {
    /// Tries each row that can follow the `depth` rows whose bits are in `used`.
    fn extend(&mut self, depth: usize, used: u16, names: Names) {
        let band_of = |row: usize| used >> (row / BOX_SIZE * BOX_SIZE) & 0b111;
        let starts_band = depth.is_multiple_of(BOX_SIZE);
        let free =
            (0..SIZE).filter(|&row| used >> row & 1 == 0 && (band_of(row) == 0) == starts_band);
        let lowest = free.clone().map(|row| self.prints[row]).min();
        for row in free.clone() {
            let is_twin = |other: usize| {
                other < row
                    && other / BOX_SIZE == row / BOX_SIZE
                    && self.lines[other] == self.lines[row]
            };
            if Some(self.prints[row]) != lowest || free.clone().any(is_twin) {
                continue;
            }
            let mut names = names;
            let line = self.lines[row].map(|digit| names.of(digit));
            match line.cmp(&self.least[depth]) {
                Ordering::Greater => continue,
                Ordering::Equal => {}
                Ordering::Less => {
                    self.least[depth] = line;
                    self.least[depth + 1..].fill([u8::MAX; SIZE]);
                }
            }
            self.extend(depth + 1, used | 1 << row, names);
        }
    }
}

/// New names for the digits, given out in the order in which they are asked for.
#[derive(Clone, Copy, Default)]
struct Names {
    by_digit: [u8; SIZE + 1],
    given: u8,
}

impl Names {
    fn of(&mut self, digit: u8) -> u8 {
        let name = &mut self.by_digit[usize::from(digit)];
        if digit != 0 && *name == 0 {
            self.given += 1;
            *name = self.given;
        }
        *name
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::logic::disguise;
    use crate::random;

    fn random_grid(seed: u64, clues: usize) -> Grid {
        let rng = &mut random::seeded(seed);
        random::full_grid(rng)
            .only(random::shuffled(Cell::all(), rng).into_iter().take(clues).collect())
    }

    #[test]
    fn every_disguise_has_the_same_form() {
        let drawn = |digit: fn(usize, usize) -> Option<usize>| {
            Grid::from_fn(|cell| digit(cell.row(), cell.column()).map(Digit::from_index))
        };
        let regular = [
            drawn(|row, column| Some((row * 3 + row / 3 + column) % 9)),
            drawn(|row, column| (row == column).then_some(row)),
            drawn(|_, column| Some(column / 2)),
        ];
        let random = (0..400).map(|seed| random_grid(seed, seed as usize % 82));
        for (grid, seed) in random.chain(regular).zip(0..) {
            let form = canonical(&grid);
            assert_eq!(canonical(&disguise(&grid, seed)), form, "{grid}");
            assert_eq!(canonical(&form), form, "{grid}");
            assert_eq!(form.filled().len(), grid.filled().len());
        }
    }

    #[test]
    fn other_grids_have_other_forms() {
        let forms: HashSet<Grid> = (0..500).map(|seed| canonical(&random_grid(seed, 25))).collect();
        assert_eq!(forms.len(), 500);
    }

    /// Two clues share a box and a line, a box alone, a line alone, a band alone, or nothing. In
    /// each case their digits are equal or not.
    #[test]
    fn there_are_ten_grids_of_two_clues() {
        let mut forms = HashSet::new();
        for (cell, digit) in Cell::all().skip(1).flat_map(|cell| [(cell, 1), (cell, 2)]) {
            let mut grid = Grid::EMPTY;
            (grid[Cell::new(0)], grid[cell]) = (Digit::new(1), Digit::new(digit));
            forms.insert(canonical(&grid));
        }
        assert_eq!(forms.len(), 10);
    }
}
