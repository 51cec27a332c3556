//! What the digits in a grid break, and what they leave possible.

use super::constraint::Constraints;
use super::solver::Solver;
use super::{Cell, CellSet, Digit, DigitSet, Grid, House, PerCell, Size, Variant, VariantError};

/// A digit that stands more than once in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict {
    pub house: House,
    pub digit: Digit,
    pub cells: CellSet,
}

/// Digits that break a rule, whatever the blank cells come to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleConflict {
    /// The index of the rule.
    pub rule: usize,
    pub cells: CellSet,
}

impl Variant {
    /// Every digit that is repeated in a house, in the order of the houses. A house that a rule
    /// makes, such as a diagonal, names that rule.
    pub fn conflicts(&self, grid: &Grid) -> Vec<Conflict> {
        let in_house = |&house: &House| {
            repeats(grid, house.cells()).map(move |(digit, cells)| Conflict { house, digit, cells })
        };
        self.houses().iter().flat_map(in_house).collect()
    }

    /// Every other breach, in the order of the rules. No cell is named twice for one rule.
    pub fn rule_conflicts(&self, grid: &Grid) -> Vec<RuleConflict> {
        if self.rules().is_empty() {
            return Vec::new();
        }
        let (marks, filled) = (grid.marks(), grid.filled());
        let mut found: Vec<RuleConflict> = Vec::new();
        let mut add = |rule: usize, mut cells: CellSet| {
            let overlap = |old: &mut RuleConflict| old.rule == rule && old.cells.intersects(cells);
            let joined: Vec<RuleConflict> = found.extract_if(.., overlap).collect();
            joined.iter().for_each(|old| cells |= old.cells);
            found.push(RuleConflict { rule, cells });
        };
        for group in &self.constraints().groups {
            repeats(grid, group.cells).for_each(|(_, cells)| add(group.rule, cells));
        }
        for test in self.constraints().tests(self.size()) {
            if test.cells.intersects(filled) && !(test.prune)(&mut marks.clone()) {
                add(test.rule, test.cells & filled);
            }
        }
        found.sort_by_key(|conflict| (conflict.rule, conflict.cells.first()));
        found
    }

    /// Whether no digit of `grid` breaks anything.
    pub fn allows(&self, grid: &Grid) -> bool {
        self.conflicts(grid).is_empty() && self.rule_conflicts(grid).is_empty()
    }

    /// The digits that `cell` could hold without a conflict. What it holds makes no difference.
    pub fn candidates(&self, grid: &Grid, cell: Cell) -> DigitSet {
        self.candidates_of(grid, CellSet::of(cell))[cell]
    }

    /// [`Variant::candidates`] for every cell.
    pub fn all_candidates(&self, grid: &Grid) -> PerCell<DigitSet> {
        self.candidates_of(grid, self.size().cells())
    }

    /// The first rule that no digits can obey together with those before it, if pruning the empty
    /// grid shows one. It does not search, so rules that pass may still have no solution.
    pub fn contradiction(&self) -> Option<VariantError> {
        // A dot lifts a negative rule from its cells, wherever it is written, so it is the
        // primitives that are left out, and not the rules.
        let holds = |applies: &dyn Fn(usize) -> bool| {
            Solver::with(self.size(), &self.constraints().of_rules(applies)).survives_pruning()
        };
        if self.rules().is_empty() || holds(&|_| true) {
            return None;
        }
        let indexes: Vec<usize> = (0..self.rules().len()).collect();
        let rule = indexes.partition_point(|&last| holds(&|rule| rule <= last));
        let message = match holds(&|other| other == rule) {
            true => "No digits can obey this rule together with the rules above it.",
            false => "No digits can obey this rule.",
        };
        Some(VariantError { rule, message: message.to_owned() })
    }

    fn candidates_of(&self, grid: &Grid, cells: CellSet) -> PerCell<DigitSet> {
        let digits = self.size().digits();
        let mut candidates = PerCell::<DigitSet>::default();
        for cell in cells {
            let seen = self.peers(cell).iter().filter_map(|peer| grid[peer]);
            candidates[cell] = digits - seen.collect();
        }
        let marks = grid.marks();
        for test in self.constraints().tests(self.size()) {
            let mut for_blanks = marks;
            // A rule that the other cells already break says nothing of this one.
            let holds = test.cells.intersects(cells) && (test.prune)(&mut for_blanks);
            for cell in test.cells & cells {
                if grid[cell].is_some() {
                    let mut without = marks;
                    without[cell] = digits;
                    if (test.prune)(&mut without) {
                        candidates[cell] &= without[cell];
                    }
                } else if holds {
                    candidates[cell] &= for_blanks[cell];
                }
            }
        }
        candidates
    }
}

/// A primitive other than a house or a group.
struct Test<'a> {
    rule: usize,
    cells: CellSet,
    prune: Box<Prune<'a>>,
}

type Prune<'a> = dyn Fn(&mut PerCell<DigitSet>) -> bool + 'a;

impl Constraints {
    fn tests(&self, size: Size) -> impl Iterator<Item = Test<'_>> {
        let limits = self.limits.iter().map(|limit| Test {
            rule: limit.rule,
            cells: CellSet::of(limit.cell),
            prune: Box::new(|marks| {
                marks[limit.cell] &= limit.digits;
                !marks[limit.cell].is_empty()
            }),
        });
        let pairs = self.pairs.iter().map(|pair| Test {
            rule: pair.rule,
            cells: pair.cells[..].into(),
            prune: Box::new(|marks| pair.prune(marks)),
        });
        let sums = self.sums.iter().map(|sum| Test {
            rule: sum.rule,
            cells: sum.cells(),
            prune: Box::new(|marks| sum.prune(marks)),
        });
        let lines = self.lines.iter().map(move |line| Test {
            rule: line.rule,
            cells: line.cells[..].into(),
            prune: Box::new(move |marks| line.prune(marks, size)),
        });
        limits.chain(pairs).chain(sums).chain(lines)
    }
}

/// Each digit that more than one of `cells` holds, with those cells.
fn repeats(grid: &Grid, cells: CellSet) -> impl Iterator<Item = (Digit, CellSet)> {
    let (mut seen, mut repeated) = (DigitSet::EMPTY, DigitSet::EMPTY);
    for digit in cells.iter().filter_map(|cell| grid[cell]) {
        repeated |= seen & DigitSet::of(digit);
        seen.insert(digit);
    }
    repeated.iter().map(move |digit| (digit, grid.cells_with(digit) & cells))
}
