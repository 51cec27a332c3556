//! A puzzle in the making: a solved grid, and the cells of it that are clues.

use crate::random::{self, Random};
use crate::solver::{self, Marks};
use crate::{Cell, CellSet, Digit, DigitSet, Grid, House, Puzzle, SIZE};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Singles {
    Hidden,
    HiddenAndNaked,
}

#[derive(Clone, Copy)]
pub(crate) struct ClueDraft {
    solution: Grid,
    /// The solution again, to steer searches: a second solution is most often close to it.
    answers: Marks,
    /// The cells of each digit in the solution.
    places: [CellSet; SIZE],
    clues: CellSet,
    /// The clues, as the solver takes them.
    marks: Marks,
}

impl ClueDraft {
    pub(crate) fn new(solution: Grid, clues: CellSet) -> ClueDraft {
        let marks = Marks::of(&solution.only(clues));
        let places = std::array::from_fn(|index| solution.cells_with(Digit::from_index(index)));
        ClueDraft { solution, answers: Marks::of(&solution), places, clues, marks }
    }

    pub(crate) fn of(puzzle: &Puzzle) -> ClueDraft {
        ClueDraft::new(*puzzle.solution(), puzzle.givens().filled())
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

    /// Whether some row, column or box has no clue outside `cells`.
    pub(crate) fn is_last_in_a_house(&self, cells: CellSet) -> bool {
        let rest = self.clues - cells;
        let is_emptied = |house: &House| !house.cells().intersects(rest);
        cells.iter().any(|cell| cell.houses().iter().any(is_emptied))
    }

    /// The draft with every cell that singles fill as a clue.
    pub(crate) fn after(&self, singles: Singles) -> ClueDraft {
        let mut after = *self;
        after.add(!self.left_by(singles) - self.clues);
        after
    }

    /// The cells that singles leave open. Only a cell's digit in the solution can be its single, so
    /// no other is tried.
    pub(crate) fn left_by(&self, singles: Singles) -> CellSet {
        let mut open = !self.clues;
        if open.is_empty() {
            return open;
        }
        let mut candidates = self.places.map(|places| {
            (places & self.clues).iter().fold(open, |cells, clue| cells - clue.peers())
        });
        loop {
            let before = open;
            let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
            for cells in candidates {
                twice |= once & cells;
                once |= cells;
            }
            let naked = if singles == Singles::Hidden { CellSet::EMPTY } else { once - twice };
            for (places, cells) in self.places.into_iter().zip(&mut candidates) {
                for cell in places & open {
                    let rivals = (*cells & open).without(cell);
                    let is_alone_in = |house: &House| !house.cells().intersects(rivals);
                    if naked.contains(cell) || cell.houses().iter().any(is_alone_in) {
                        open.remove(cell);
                        *cells -= cell.peers();
                    }
                }
            }
            if open == before || open.is_empty() {
                return open;
            }
        }
    }

    /// Removes the clues in `cells` if the solution, unique so far, stays so.
    fn try_remove(&mut self, cells: CellSet) -> bool {
        self.remove(cells);
        // Any new solution differs in one of these cells.
        let unique = !cells.iter().any(|cell| self.has_rival_at(cell));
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

    /// Whether some solution has another digit in `cell`, which is not a clue. No search is needed
    /// if it sees a clue of every other digit, or if two digits can swap.
    fn has_rival_at(&mut self, cell: Cell) -> bool {
        let seen = (cell.peers() & self.clues).with(cell);
        let others: DigitSet =
            Digit::all().filter(|digit| !self.places[digit.index()].intersects(seen)).collect();
        !others.is_empty()
            && (others.iter().any(|digit| self.can_swap(cell, digit)) || self.search_rival(cell))
    }

    /// Whether the digit of `cell` can change places with `other` without moving a clue. The swap
    /// spreads to every peer that holds one of the two.
    fn can_swap(&self, cell: Cell, other: Digit) -> bool {
        let digits = self.answers[cell].with(other).iter();
        let pair = digits.fold(CellSet::EMPTY, |cells, digit| cells | self.places[digit.index()]);
        let (mut swapped, mut done) = (CellSet::of(cell), CellSet::EMPTY);
        while let Some(next) = (swapped - done).first() {
            done = done.with(next);
            swapped |= next.peers() & pair;
            if swapped.intersects(self.clues) {
                return false;
            }
        }
        true
    }

    fn search_rival(&mut self, cell: Cell) -> bool {
        self.marks[cell] = !self.answers[cell];
        let rival = solver::find(&self.marks, &self.answers);
        self.marks[cell] = DigitSet::ALL;
        rival.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortcuts_answer_as_a_search_does() {
        let mut swaps = 0;
        for seed in 0..200 {
            let rng = &mut random::seeded(seed);
            let clues =
                random::shuffled(Cell::all(), rng).into_iter().take(20 + seed as usize % 50);
            let mut draft = ClueDraft::new(random::full_grid(rng), clues.collect());
            for cell in !draft.clues {
                let expected = draft.search_rival(cell);
                assert_eq!(draft.has_rival_at(cell), expected, "{cell} of seed {seed}");
                let others = !draft.answers[cell];
                swaps += others.iter().filter(|&other| draft.can_swap(cell, other)).count();
            }
        }
        assert!(swaps > 0, "no draft had a swap");
    }
}
