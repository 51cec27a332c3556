//! A puzzle in the making: a solved grid, and the cells of it that are clues.

use crate::random::{self, Random};
use crate::solver::{self, Marks};
use crate::{Cell, CellSet, DigitSet, Grid, Puzzle};

#[derive(Clone, Copy)]
pub(crate) struct Draft {
    solution: Grid,
    /// The solution again, to steer searches: a second solution is most often close to it.
    answers: Marks,
    clues: CellSet,
    /// The clues, as the solver takes them.
    marks: Marks,
}

impl Draft {
    pub(crate) fn new(solution: Grid, clues: CellSet) -> Draft {
        let marks = Marks::of(&solution.only(clues));
        Draft { solution, answers: Marks::of(&solution), clues, marks }
    }

    pub(crate) fn of(puzzle: &Puzzle) -> Draft {
        Draft::new(*puzzle.solution(), puzzle.givens().filled())
    }

    pub(crate) fn clues(&self) -> CellSet {
        self.clues
    }

    pub(crate) fn marks(&self) -> &Marks {
        &self.marks
    }

    /// The caller has kept the solution unique.
    pub(crate) fn puzzle(&self) -> Puzzle {
        Puzzle::new(self.solution.only(self.clues), self.solution)
    }

    pub(crate) fn add(&mut self, cells: CellSet) {
        self.clues |= cells;
        cells.iter().for_each(|cell| self.marks[cell] = self.answers[cell]);
    }

    pub(crate) fn remove(&mut self, cells: CellSet) {
        self.clues -= cells;
        cells.iter().for_each(|cell| self.marks[cell] = DigitSet::ALL);
    }

    /// Removes the clues in `cells` if the solution, unique so far, stays so.
    fn try_remove(&mut self, cells: CellSet) -> bool {
        self.remove(cells);
        // Any new solution differs in one of these cells.
        let unique = cells.iter().all(|cell| self.rival_at(cell).is_none());
        if !unique {
            self.add(cells);
        }
        unique
    }

    /// Removes each of `groups` in turn, if it can go and leaves at least `floor` clues.
    pub(crate) fn dig(&mut self, groups: impl IntoIterator<Item = CellSet>, floor: usize) {
        for group in groups {
            if group.is_subset(self.clues) && self.clues.len() >= floor + group.len() {
                self.try_remove(group);
            }
        }
    }

    /// The clues that could each go alone.
    pub(crate) fn redundant(&self) -> impl Iterator<Item = Cell> {
        self.clues.iter().filter(|&cell| self.clone().try_remove(CellSet::of(cell)))
    }

    /// Adds some of `groups` until the solution is unique. Each rules out another solution.
    pub(crate) fn complete(&mut self, groups: &[CellSet], rng: &mut Random) {
        while let Some(rival) = solver::other(&self.marks, &self.solution) {
            let differences: CellSet =
                Cell::all().filter(|&cell| rival[cell] != self.solution[cell]).collect();
            let cell = random::pick(differences, rng).map_or(CellSet::EMPTY, CellSet::of);
            self.add(groups.iter().copied().find(|group| group.intersects(cell)).unwrap_or(cell));
        }
    }

    /// A solution with another digit in `cell`, which is not a clue.
    fn rival_at(&mut self, cell: Cell) -> Option<Grid> {
        self.marks[cell] = !self.answers[cell];
        let rival = solver::find(&self.marks, &self.answers);
        self.marks[cell] = DigitSet::ALL;
        rival
    }
}
