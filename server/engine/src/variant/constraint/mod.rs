//! The few primitives that every rule comes down to. Checking, solving and explaining see only these.
//!
//! Each holds the index of the rule that it comes from.

mod builder;
mod relation;
mod sum;

use std::fmt::Debug;
use std::sync::Arc;

pub(super) use builder::Builder;
pub use relation::Relation;
pub use sum::{Sum, combinations};

use super::{Cell, CellSet, DigitSet, House, HouseKind, PerCell, Size};

#[derive(Clone, Debug, Default)]
pub struct Constraints {
    pub houses: Vec<House>,
    pub groups: Vec<Group>,
    pub limits: Vec<Limit>,
    pub pairs: Vec<Pair>,
    pub sums: Vec<Sum>,
    pub lines: Vec<Line>,
}

/// Cells whose digits all differ, and that are too few to be a house.
#[derive(Clone, Copy, Debug)]
pub struct Group {
    pub rule: usize,
    pub cells: CellSet,
}

/// A cell that may hold only some digits.
#[derive(Clone, Copy, Debug)]
pub struct Limit {
    pub rule: usize,
    pub cell: Cell,
    pub digits: DigitSet,
}

/// Two different cells whose digits are related.
#[derive(Clone, Copy, Debug)]
pub struct Pair {
    pub rule: usize,
    pub cells: [Cell; 2],
    pub relation: Relation,
    /// Whether pruning by the rule's other pairs finds all that this one would. It is there so
    /// that two digits far apart on a thermometer are seen to clash.
    pub implied: bool,
}

/// Cells, in order, with a test of their own. A cell may occur twice.
#[derive(Clone, Debug)]
pub struct Line {
    pub rule: usize,
    pub cells: Vec<Cell>,
    pub predicate: Arc<dyn Predicate>,
}

/// What a rule asks of a line, where no other primitive can say it.
pub trait Predicate: Debug + Send + Sync {
    /// Removes candidates that cannot be used, and is false if nothing can. `digits` has the
    /// candidates of each cell of the line, and none of them is empty.
    ///
    /// It may miss some, but not once every cell is down to one digit.
    fn prune(&self, digits: &mut [DigitSet], size: Size) -> bool;

    /// Digits that some cell of the line must hold. Naming them only makes the solver faster.
    fn needed(&self, _digits: &[DigitSet]) -> DigitSet {
        DigitSet::EMPTY
    }
}

impl Constraints {
    pub(super) fn regions(&self) -> &[House] {
        let is_line = |house: &&House| matches!(house.kind, HouseKind::Row | HouseKind::Column);
        let is_region = |house: &&House| matches!(house.kind, HouseKind::Box | HouseKind::Region);
        let rest = &self.houses[self.houses.iter().take_while(is_line).count()..];
        &rest[..rest.iter().take_while(is_region).count()]
    }

    /// Those of the shape, and of the rules whose index `applies`.
    pub(super) fn of_rules(&self, applies: impl Fn(usize) -> bool) -> Constraints {
        let mut kept = self.clone();
        kept.houses.retain(|house| house.rule().is_none_or(&applies));
        kept.groups.retain(|group| applies(group.rule));
        kept.limits.retain(|limit| applies(limit.rule));
        kept.pairs.retain(|pair| applies(pair.rule));
        kept.sums.retain(|sum| applies(sum.rule));
        kept.lines.retain(|line| applies(line.rule));
        kept
    }

    pub(super) fn peers(&self) -> PerCell<CellSet> {
        let mut peers = PerCell::<CellSet>::default();
        let groups = self.groups.iter().map(|group| group.cells);
        for cells in self.houses.iter().map(|house| house.cells).chain(groups) {
            cells.iter().for_each(|cell| peers[cell] |= cells);
        }
        (0..Cell::SLOTS).map(Cell::from_index).for_each(|cell| peers[cell].remove(cell));
        peers
    }
}

impl Pair {
    /// Removes the candidates that have no partner, and is false if none has.
    pub fn prune(&self, marks: &mut PerCell<DigitSet>) -> bool {
        let [first, second] = self.cells;
        marks[first] = self.relation.firsts(marks[second]) & marks[first];
        marks[second] = self.relation.seconds(marks[first]) & marks[second];
        !marks[first].is_empty()
    }
}

impl Line {
    /// Removes candidates that cannot be used, and is false if nothing can.
    pub fn prune(&self, marks: &mut PerCell<DigitSet>, size: Size) -> bool {
        let mut digits: Vec<DigitSet> = self.cells.iter().map(|&cell| marks[cell]).collect();
        !digits.contains(&DigitSet::EMPTY)
            && self.predicate.prune(&mut digits, size)
            && self.cells.iter().zip(digits).all(|(&cell, kept)| {
                marks[cell] &= kept;
                !marks[cell].is_empty()
            })
    }
}
