//! Symmetries of a pattern of clues.

use crate::{Cell, CellSet, SIZE};

/// The turns and reflections that leave a pattern of clues as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Symmetry {
    #[default]
    None,
    /// A half turn.
    Rotational,
    /// Left mirrors right.
    Mirror,
    /// Top mirrors bottom.
    Flip,
    /// A reflection in the diagonal from r1c1 to r9c9.
    Diagonal,
    /// A reflection in the diagonal from r1c9 to r9c1.
    AntiDiagonal,
    QuarterTurn,
    BothMirrors,
    BothDiagonals,
    /// Every turn and reflection.
    Full,
}

/// Where a turn or reflection takes a row and column.
type Motion = fn(usize, usize) -> (usize, usize);

const LAST: usize = SIZE - 1;
const HALF: Motion = |row, column| (LAST - row, LAST - column);
const LEFT: Motion = |row, column| (LAST - column, row);
const RIGHT: Motion = |row, column| (column, LAST - row);
const MIRROR: Motion = |row, column| (row, LAST - column);
const FLIP: Motion = |row, column| (LAST - row, column);
const DIAGONAL: Motion = |row, column| (column, row);
const ANTI: Motion = |row, column| (LAST - column, LAST - row);

impl Symmetry {
    /// Weakest first.
    pub const ALL: [Symmetry; 10] = [
        Symmetry::None,
        Symmetry::Rotational,
        Symmetry::Mirror,
        Symmetry::Flip,
        Symmetry::Diagonal,
        Symmetry::AntiDiagonal,
        Symmetry::QuarterTurn,
        Symmetry::BothMirrors,
        Symmetry::BothDiagonals,
        Symmetry::Full,
    ];

    /// The strongest symmetry that `clues` have.
    pub fn of(clues: CellSet) -> Symmetry {
        let holds =
            |symmetry: &Symmetry| clues.iter().all(|cell| symmetry.orbit(cell).is_subset(clues));
        Symmetry::ALL.into_iter().rfind(holds).unwrap_or_default()
    }

    /// Reads an id, in any letter case.
    pub fn from_id(id: &str) -> Option<Symmetry> {
        Symmetry::ALL.into_iter().find(|symmetry| symmetry.id().eq_ignore_ascii_case(id))
    }

    pub const fn id(self) -> &'static str {
        self.facts().0
    }

    /// Words that fit before "symmetry".
    pub const fn name(self) -> &'static str {
        self.facts().1
    }

    /// The groups of cells that are all clues or all blanks.
    pub(crate) fn orbits(self) -> Vec<CellSet> {
        let led_by = |cell| Some(self.orbit(cell)).filter(|orbit| orbit.first() == Some(cell));
        Cell::all().filter_map(led_by).collect()
    }

    fn orbit(self, cell: Cell) -> CellSet {
        let images = self.facts().2.iter().map(|motion| motion(cell.row(), cell.column()));
        images.map(|(row, column)| Cell::at(row, column)).collect::<CellSet>().with(cell)
    }

    const fn facts(self) -> (&'static str, &'static str, &'static [Motion]) {
        match self {
            Symmetry::None => ("none", "no", &[]),
            Symmetry::Rotational => ("rotational", "180° rotational", &[HALF]),
            Symmetry::Mirror => ("mirror", "left-right mirror", &[MIRROR]),
            Symmetry::Flip => ("flip", "top-bottom mirror", &[FLIP]),
            Symmetry::Diagonal => ("diagonal", "diagonal", &[DIAGONAL]),
            Symmetry::AntiDiagonal => ("anti-diagonal", "anti-diagonal", &[ANTI]),
            Symmetry::QuarterTurn => ("quarter-turn", "90° rotational", &[LEFT, HALF, RIGHT]),
            Symmetry::BothMirrors => ("both-mirrors", "double mirror", &[MIRROR, FLIP, HALF]),
            Symmetry::BothDiagonals => {
                ("both-diagonals", "double diagonal", &[DIAGONAL, ANTI, HALF])
            }
            Symmetry::Full => ("full", "full", &[LEFT, HALF, RIGHT, MIRROR, FLIP, DIAGONAL, ANTI]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_symmetry_is_told_from_the_others() {
        for symmetry in Symmetry::ALL {
            assert_eq!(Symmetry::of(symmetry.orbit(Cell::at(0, 1))), symmetry);
            assert_eq!(Symmetry::from_id(symmetry.id()), Some(symmetry));
            assert_eq!(symmetry.orbits().iter().map(|orbit| orbit.len()).sum::<usize>(), 81);
        }
        let pair = |other| CellSet::of(Cell::at(0, 1)).with(other);
        assert_eq!(Symmetry::of(pair(Cell::at(8, 7))), Symmetry::Rotational);
        assert_eq!(Symmetry::of(pair(Cell::at(0, 7))), Symmetry::Mirror);
    }
}
