//! Digits in cells, whether or not they obey the rules.

use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

use crate::{CELLS, Cell, CellSet, Digit, DigitSet, House};

/// Whatever was typed. Shown, and parsed, as 81 characters with `.` for a blank.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid([Option<Digit>; CELLS]);

/// A digit that stands more than once in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict {
    pub house: House,
    pub digit: Digit,
    pub cells: CellSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected 81 characters, each a digit or a dot")]
pub struct ParseGridError;

impl Grid {
    pub const EMPTY: Grid = Grid([None; CELLS]);

    #[inline]
    pub fn from_fn(mut value: impl FnMut(Cell) -> Option<Digit>) -> Grid {
        Grid(std::array::from_fn(|index| value(Cell::new(index))))
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        Cell::all().filter(|&cell| self[cell].is_some()).collect()
    }

    pub fn is_full(&self) -> bool {
        self.0.iter().all(Option::is_some)
    }

    /// The cells that hold `digit`.
    pub fn cells_with(&self, digit: Digit) -> CellSet {
        Cell::all().filter(|&cell| self[cell] == Some(digit)).collect()
    }

    /// This grid with every cell outside `cells` blanked.
    pub fn only(&self, cells: CellSet) -> Grid {
        Grid::from_fn(|cell| self[cell].filter(|_| cells.contains(cell)))
    }

    /// The digits that no peer of `cell` holds. What `cell` itself holds makes no difference.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        !cell.peers().iter().filter_map(|peer| self[peer]).collect::<DigitSet>()
    }

    /// Every repeated digit: rows first, then columns, then boxes.
    pub fn conflicts(&self) -> Vec<Conflict> {
        let mut seen = [DigitSet::EMPTY; House::COUNT];
        let mut repeated = [DigitSet::EMPTY; House::COUNT];
        for cell in Cell::all() {
            let Some(digit) = self[cell] else { continue };
            for house in cell.houses() {
                repeated[house.index()] |= seen[house.index()] & DigitSet::of(digit);
                seen[house.index()].insert(digit);
            }
        }
        let in_house = |house: House| {
            repeated[house.index()].iter().map(move |digit| Conflict {
                house,
                digit,
                cells: house.cells().iter().filter(|&cell| self[cell] == Some(digit)).collect(),
            })
        };
        House::all().flat_map(in_house).collect()
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell.index()]
    }
}

impl FromStr for Grid {
    type Err = ParseGridError;

    /// Accepts `0` for a blank too.
    fn from_str(text: &str) -> Result<Grid, ParseGridError> {
        let bytes: &[u8; CELLS] = text.as_bytes().try_into().map_err(|_| ParseGridError)?;
        if !bytes.iter().fold(true, |ok, &b| ok & (b.is_ascii_digit() | (b == b'.'))) {
            return Err(ParseGridError);
        }
        Ok(Grid(bytes.map(|b| Digit::new(b.saturating_sub(b'0')))))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bytes = self.0.map(|value| value.map_or(b'.', |digit| b'0' + digit.get()));
        f.write_str(str::from_utf8(&bytes).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeated_digit_conflicts_once_per_house() {
        let grid: Grid = format!("{:.<81}", "55......5").parse().unwrap();
        let found: Vec<_> =
            grid.conflicts().iter().map(|c| (c.house.to_string(), c.cells.len())).collect();
        assert_eq!(found, [("row 1".to_owned(), 3), ("box 1".to_owned(), 2)]);
    }

    #[test]
    fn only_81_digits_and_dots_parse() {
        assert_eq!("0".repeat(81).parse(), Ok(Grid::EMPTY));
        assert_eq!(".".repeat(82).parse::<Grid>(), Err(ParseGridError));
        assert_eq!("a".repeat(81).parse::<Grid>(), Err(ParseGridError));
    }
}
