//! One `rule:` line, and what every kind of rule must say of itself.

mod parse;
mod print;
mod select;

use std::hash::{Hash, Hasher};
use std::ops::Range;

use super::constraint::Builder;
use super::drawing::Drawing;
use super::{Cell, CellSet, Digit, Shape, Size, rules};

/// A kind of rule with its arguments. Shown, and parsed, as what follows `rule:`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Rule {
    kind: &'static RuleKind,
    size: Size,
    number: Option<i32>,
    word: Option<&'static str>,
    digits: Vec<Digit>,
    cells: Vec<Cell>,
    others: Vec<Cell>,
}

/// How a kind of rule is written, told, checked and drawn. Each is in a file under `rules/`.
pub struct RuleKind {
    pub name: &'static str,
    pub form: &'static [Argument],
    /// What the rule asks, in a sentence that fits any arguments.
    pub summary: &'static str,
    pub(super) telling: Telling,
    /// States the rule in primitives, or says what is wrong with it.
    pub(super) constrain: fn(&Rule, &mut Builder<'_>) -> Result<(), String>,
    pub(super) draw: fn(&Rule, Shape) -> Drawing,
}

pub(super) enum Telling {
    /// The summary says it all.
    Summary,
    /// The arguments change the rule itself, so a list of rules needs this sentence too.
    General(fn(&Rule) -> String),
    /// A sentence about one clue. A list of rules has the summary.
    Particular(fn(&Rule) -> String),
}

/// A part of a rule's line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    Number,
    OptionalNumber,
    Word(&'static [&'static str]),
    OptionalWord(&'static [&'static str]),
    /// Such as `1134`.
    Digits,
    /// One cell.
    Cell,
    /// Two cells that share a side.
    Edge,
    /// Cells whose order means nothing.
    Cells,
    /// At least so many cells, in order.
    Path(usize),
    /// Cells in order, `=`, and more of them.
    Equation,
    /// A row or a column, such as `r3`.
    Line,
    /// The same, and the side that it is seen from.
    LineFromSide,
    /// A character for each cell of the grid.
    Map,
}

/// An edge of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
    Top,
    Bottom,
}

/// Why some text is not a rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct RuleError {
    /// The bytes of the text that are at fault.
    pub range: Range<usize>,
    pub message: String,
}

impl Rule {
    pub fn kind(&self) -> &'static RuleKind {
        self.kind
    }

    pub fn name(&self) -> &'static str {
        self.kind.name
    }

    /// The size of the grid that it was written for.
    pub fn size(&self) -> Size {
        self.size
    }

    pub fn number(&self) -> Option<i32> {
        self.number
    }

    pub fn word(&self) -> Option<&'static str> {
        self.word
    }

    /// Its digits in rising order. For a map, the number of the region of each of its cells.
    pub fn digits(&self) -> &[Digit] {
        &self.digits
    }

    /// Its cells as written, up to any `=`. A row or column is given from the clue's side.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The cells after the `=`.
    pub fn others(&self) -> &[Cell] {
        &self.others
    }

    pub fn all_cells(&self) -> CellSet {
        self.cells.iter().chain(&self.others).copied().collect()
    }

    /// For a clue outside the grid: its side, and the index of its row or column.
    pub fn outside(&self) -> Option<(Side, usize)> {
        if !matches!(self.kind.form.last(), Some(Argument::Line | Argument::LineFromSide)) {
            return None;
        }
        let first = self.cells[0];
        Some(match first.step_to(self.cells[1]) {
            (0, 1) => (Side::Left, first.row()),
            (0, _) => (Side::Right, first.row()),
            (1, _) => (Side::Top, first.column()),
            _ => (Side::Bottom, first.column()),
        })
    }

    /// What this one rule asks, in a sentence.
    pub fn tell(&self) -> String {
        match self.kind.telling {
            Telling::Summary => self.kind.summary.to_owned(),
            Telling::General(tell) | Telling::Particular(tell) => tell(self),
        }
    }

    /// What it asks, in a sentence that it shares with clues of the same kind.
    pub fn statement(&self) -> String {
        match self.kind.telling {
            Telling::General(tell) => tell(self),
            Telling::Summary | Telling::Particular(_) => self.kind.summary.to_owned(),
        }
    }

    pub fn replaces_boxes(&self) -> bool {
        self.kind == &rules::regions::REGIONS || self.kind == &rules::regions::NO_BOXES
    }

    /// The number of a rule whose form requires one.
    pub(super) fn clue(&self) -> i32 {
        self.number.expect("the form has a number")
    }

    /// Each cell with the one that is `gap` places after it.
    pub(super) fn steps(&self, gap: usize) -> impl Iterator<Item = [Cell; 2]> {
        self.cells.windows(gap + 1).map(move |run| [run[0], run[gap]])
    }

    /// The same rule, without the choices in writing it that mean nothing.
    pub(super) fn normal(&self) -> Rule {
        let mut rule = self.clone();
        match self.kind.form.last() {
            Some(Argument::Cells) => rule.cells.sort_unstable(),
            Some(Argument::Edge) if self.kind != &rules::greater::GREATER => {
                rule.cells.sort_unstable();
            }
            Some(Argument::Map) => {
                let mut seen = Vec::new();
                for label in &mut rule.digits {
                    if !seen.contains(label) {
                        seen.push(*label);
                    }
                    *label = Digit::from_index(seen.iter().take_while(|&old| old != label).count());
                }
            }
            _ => {}
        }
        rule
    }
}

impl RuleKind {
    pub fn all() -> &'static [&'static RuleKind] {
        rules::ALL
    }

    /// The kind with this name, in any letter case.
    pub fn named(name: &str) -> Option<&'static RuleKind> {
        RuleKind::all().iter().copied().find(|kind| kind.name.eq_ignore_ascii_case(name))
    }
}

impl Side {
    pub const ALL: [Side; 4] = [Side::Left, Side::Right, Side::Top, Side::Bottom];

    pub const fn name(self) -> &'static str {
        match self {
            Side::Left => "left",
            Side::Right => "right",
            Side::Top => "top",
            Side::Bottom => "bottom",
        }
    }

    /// Whether a clue on this side is about a row.
    pub const fn faces_row(self) -> bool {
        matches!(self, Side::Left | Side::Right)
    }

    /// The cells of a row or column, starting from this side.
    pub fn line(self, size: Size, index: usize) -> Vec<Cell> {
        let cells = if self.faces_row() { size.row(index) } else { size.column(index) };
        let mut cells: Vec<Cell> = cells.iter().collect();
        if matches!(self, Side::Right | Side::Bottom) {
            cells.reverse();
        }
        cells
    }
}

impl PartialEq for RuleKind {
    fn eq(&self, other: &RuleKind) -> bool {
        self.name == other.name
    }
}

impl Eq for RuleKind {}

impl Hash for RuleKind {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}
