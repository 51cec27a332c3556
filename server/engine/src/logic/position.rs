//! A puzzle part-way through: its digits and the candidates that remain.

use super::board::Board;
use super::candidates::CandidateSet;
use super::geometry::{Classic, Geometry, Shaped};
use super::step::Step;
use super::technique::Technique;
use crate::variant::{Candidate, Cell, CellSet, Grid, House, Variant};
use crate::{DigitSet, Puzzle};

/// A position of any puzzle. A placed digit strikes itself from the cells that see it; whatever
/// else a rule forbids takes a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position(pub(super) AnyBoard);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum AnyBoard {
    Classic(Box<Board<Classic>>),
    Shaped(Box<Board<Shaped>>),
}

/// Evaluates `$then` on the board of either geometry.
macro_rules! on_board {
    ($any:expr, $board:ident => $then:expr) => {
        match $any {
            $crate::logic::position::AnyBoard::Classic($board) => $then,
            $crate::logic::position::AnyBoard::Shaped($board) => $then,
        }
    };
}
pub(super) use on_board;

impl Position {
    /// The start of a puzzle.
    pub fn new(puzzle: impl Into<Position>) -> Position {
        puzzle.into()
    }

    /// The start of any grid. Give a `solution` only if it is known to be the only one: without it,
    /// no uniqueness technique applies.
    pub fn start(variant: &Variant, givens: &Grid, solution: Option<&Grid>) -> Position {
        let solution = solution.copied();
        Position(if variant.is_classic() {
            AnyBoard::Classic(Box::new(Board::start(Classic, givens, solution)))
        } else {
            AnyBoard::Shaped(Box::new(Board::start(Shaped::new(variant), givens, solution)))
        })
    }

    /// The start of a classic grid that may have several solutions.
    pub fn unverified(givens: &crate::Grid) -> Position {
        Position::start(&Variant::classic(), &(*givens).into(), None)
    }

    /// Makes an entry. A cell that is already filled stays as it is.
    pub fn place(&mut self, candidate: impl Into<Candidate>) {
        let candidate = candidate.into();
        on_board!(&mut self.0, board => board.place(candidate));
    }

    /// Keeps only `digits` among the candidates of `cell`.
    pub fn restrict(&mut self, cell: impl Into<Cell>, digits: DigitSet) {
        let cell = cell.into();
        on_board!(&mut self.0, board => board.restrict(cell, digits));
    }

    pub fn apply(&mut self, step: &Step) {
        on_board!(&mut self.0, board => {
            step.eliminations.iter().for_each(|&candidate| board.eliminate(candidate));
            step.placements.iter().for_each(|&candidate| board.place(candidate));
        });
    }

    /// The givens and the entries.
    pub fn grid(&self) -> &Grid {
        on_board!(&self.0, board => board.grid())
    }

    /// The cells that hold no digit.
    pub fn blanks(&self) -> CellSet {
        self.grid().size().cells() - self.grid().filled()
    }

    /// Empty for a filled cell.
    pub fn candidates(&self, cell: impl Into<Cell>) -> DigitSet {
        let cell = cell.into();
        on_board!(&self.0, board => board.candidates(cell))
    }

    pub fn is_solved(&self) -> bool {
        on_board!(&self.0, board => board.filled() == board.geo.cells())
    }

    /// Whether it is the plain 9×9 grid, whose ratings are Sudoku Explainer's.
    pub fn is_classic(&self) -> bool {
        matches!(self.0, AnyBoard::Classic(_))
    }

    /// Those that hints try here, in order.
    pub fn techniques(&self) -> &[Technique] {
        on_board!(&self.0, board => board.geo.techniques())
    }

    /// Where `technique` comes in [`Position::techniques`]; one that is not tried comes last.
    pub fn rank(&self, technique: Technique) -> usize {
        self.techniques().iter().take_while(|&&earlier| earlier != technique).count()
    }

    /// The cells of each house of `cell`.
    pub(super) fn houses_of(&self, cell: Cell) -> Vec<CellSet> {
        on_board!(&self.0, board => {
            board.geo.houses_of(cell).map(|house| Into::<House>::into(house).cells()).collect()
        })
    }

    #[cfg(test)]
    pub(super) fn classic_board(&self) -> &Board<Classic> {
        let AnyBoard::Classic(board) = &self.0 else { panic!("not a classic position") };
        board
    }

    pub(super) fn all(&self) -> CandidateSet {
        on_board!(&self.0, board => board.all().widen())
    }
}

impl From<&Puzzle> for Board<Classic> {
    fn from(puzzle: &Puzzle) -> Board<Classic> {
        Board::start(Classic, &(*puzzle.givens()).into(), Some((*puzzle.solution()).into()))
    }
}

impl From<&crate::variant::Puzzle> for Position {
    fn from(puzzle: &crate::variant::Puzzle) -> Position {
        Position::start(puzzle.variant(), puzzle.givens(), Some(puzzle.solution()))
    }
}

impl From<&Puzzle> for Position {
    fn from(puzzle: &Puzzle) -> Position {
        Position(AnyBoard::Classic(Box::new(puzzle.into())))
    }
}
