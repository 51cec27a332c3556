//! Sudoku of any size from 4 to 16, with any rules. `docs/variants.md` is the guide.
//!
//! The cell, set, grid and house types here mirror the 9×9 ones at the crate's root, and hold a
//! classic grid as well as any other.

mod cell;
mod cell_set;
mod check;
pub mod constraint;
pub mod drawing;
pub mod generate;
mod grid;
mod house;
mod puzzle;
mod rule;
mod rules;
pub mod setting;
mod shape;
pub mod solver;
#[cfg(test)]
mod tests;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock, OnceLock};

pub use cell::{Candidate, Cell};
pub use cell_set::CellSet;
pub use check::{Conflict, RuleConflict};
pub use grid::{Grid, ParseGridError, PerCell};
pub use house::{House, HouseKind};
pub use puzzle::Puzzle;
pub use rule::{Argument, Rule, RuleError, RuleKind, Side};
pub use shape::{Shape, Size};

pub use crate::{Digit, DigitSet};
use constraint::{Builder, Constraints};
use drawing::Drawing;

/// The side of the largest grid.
pub const MAX_SIZE: usize = 16;
/// The most rules that one puzzle may have.
pub const MAX_RULES: usize = 1000;
/// The most cells that one rule may name.
pub const MAX_RULE_CELLS: usize = 256;

/// A shape and its rules: all of a puzzle but its digits. Clones are cheap.
///
/// Two are equal if they have the same rules in the same order, so that the index of a rule means
/// the same in both. [`Variant::identity`] disregards the order.
#[derive(Clone)]
pub struct Variant(Arc<Compiled>);

struct Compiled {
    shape: Shape,
    rules: Vec<Rule>,
    constraints: Constraints,
    peers: OnceLock<Box<PerCell<CellSet>>>,
}

/// A rule that cannot stand in this puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct VariantError {
    /// The index of the rule.
    pub rule: usize,
    pub message: String,
}

impl Variant {
    /// The plain 9×9 grid.
    pub fn classic() -> Variant {
        static CLASSIC: LazyLock<Variant> = LazyLock::new(|| Variant::plain(Shape::CLASSIC));
        CLASSIC.clone()
    }

    /// Rows, columns and boxes, and no other rule.
    pub fn plain(shape: Shape) -> Variant {
        Variant::new(shape, Vec::new()).expect("only a rule can be refused")
    }

    /// Refuses a rule that is wrong at a glance. [`Variant::contradiction`] looks further.
    pub fn new(shape: Shape, rules: Vec<Rule>) -> Result<Variant, VariantError> {
        let constraints = Builder::compile(shape, &rules)?;
        Ok(Variant(Arc::new(Compiled { shape, rules, constraints, peers: OnceLock::new() })))
    }

    /// Whether this is the plain 9×9 grid, which the types at the crate's root can hold.
    pub fn is_classic(&self) -> bool {
        self.shape() == Shape::CLASSIC && self.rules().is_empty()
    }

    /// The grid for what works only on the plain 9×9 grid, if this is that.
    pub fn as_classic(&self, grid: &Grid) -> Option<crate::Grid> {
        grid.classic().filter(|_| self.is_classic())
    }

    pub fn shape(&self) -> Shape {
        self.0.shape
    }

    pub fn size(&self) -> Size {
        self.0.shape.size()
    }

    pub fn rules(&self) -> &[Rule] {
        &self.0.rules
    }

    /// What the shape and the rules come down to.
    pub fn constraints(&self) -> &Constraints {
        &self.0.constraints
    }

    /// Rows, then columns, then boxes or regions, then those that rules add.
    pub fn houses(&self) -> &[House] {
        &self.constraints().houses
    }

    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> + Clone {
        self.houses().iter().copied().filter(move |house| house.cells().contains(cell))
    }

    /// The boxes, or the regions that replace them: what thick walls enclose. There may be none.
    pub fn regions(&self) -> &[House] {
        self.constraints().regions()
    }

    /// The other cells that share a house or a group with `cell`.
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.0.peers.get_or_init(|| Box::new(self.constraints().peers()))[cell]
    }

    /// The cells that the rule at `index` is about: those it names, or else those of its houses.
    pub fn cells_of_rule(&self, index: usize) -> CellSet {
        let houses = self.houses().iter().filter(|house| house.rule() == Some(index));
        houses.fold(self.rules()[index].all_cells(), |cells, house| cells | house.cells())
    }

    /// How each rule is shown, in the order of the rules.
    pub fn drawings(&self) -> Vec<Drawing> {
        self.rules().iter().map(|rule| (rule.kind().draw)(rule, self.shape())).collect()
    }

    /// The rules in words, as they are listed beside a board: each kind of clue is told once.
    pub fn statements(&self) -> Vec<String> {
        let mut statements = Vec::new();
        for statement in self.rules().iter().map(Rule::statement) {
            if !statements.contains(&statement) {
                statements.push(statement);
            }
        }
        statements
    }

    /// A short name for the kind of puzzle, such as `6×6 cage, diagonal`. Empty for the classic one.
    pub fn label(&self) -> String {
        let mut names: Vec<&str> = self.rules().iter().map(Rule::name).collect();
        names.sort_unstable();
        names.dedup();
        let size = if self.size() == Size::CLASSIC { String::new() } else { self.size().by() };
        format!("{size} {}", names.join(", ")).trim().to_owned()
    }

    /// One line that is the same however the rules were ordered and spelt.
    pub fn identity(&self) -> String {
        let mut lines: Vec<String> = self.rules().iter().map(|r| r.normal().to_string()).collect();
        lines.sort_unstable();
        lines.dedup();
        lines.insert(0, format!("size {}", self.shape()));
        lines.join("; ")
    }
}

impl Default for Variant {
    fn default() -> Variant {
        Variant::classic()
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Variant) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.shape(), self.rules()) == (other.shape(), other.rules())
    }
}

impl Eq for Variant {}

impl Hash for Variant {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.shape(), self.rules()).hash(state);
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "size {}", self.shape())?;
        self.rules().iter().try_for_each(|rule| write!(f, "; {rule}"))
    }
}
