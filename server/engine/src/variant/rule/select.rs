//! Makes a rule from the cells that a setter has selected.

use super::{Argument, Rule, RuleKind, Side};
use crate::variant::{Cell, Size, rules};

impl RuleKind {
    /// Whether the rule is about selected cells, and not the whole grid.
    pub fn takes_cells(&self) -> bool {
        !matches!(
            self.form.last(),
            None | Some(Argument::Word(_) | Argument::OptionalWord(_) | Argument::Map)
        )
    }

    /// What to ask for besides the cells: a number, a word, digits or a map.
    pub fn value(&self) -> Option<Argument> {
        use Argument::{Digits, Map, Number, OptionalNumber, OptionalWord, Word};
        let is_value = |argument: &Argument| {
            matches!(argument, Number | OptionalNumber | Word(_) | OptionalWord(_) | Digits | Map)
        };
        self.form.first().copied().filter(is_value)
    }

    /// The rule for `cells`, in the order that they were selected, with what was typed for its
    /// [`value`](RuleKind::value).
    ///
    /// An arrow's circle is the first cell, or its pill the first `value` cells. A clone's copy is
    /// the second half. An outside clue stands behind the first cell. A quadruple takes the top left.
    pub fn select(&self, cells: &[Cell], value: &str, size: Size) -> Result<Rule, String> {
        if self.takes_cells() && cells.is_empty() {
            return Err("Select the rule's cells first.".to_owned());
        }
        let names = |cells: &[Cell]| cells.iter().map(|c| format!(" {c}")).collect::<String>();
        let place = match self.form.last() {
            Some(Argument::Cell) => names(cells.iter().min().copied().as_slice()),
            Some(Argument::Edge | Argument::Cells | Argument::Path(_)) => names(cells),
            Some(Argument::Equation) => {
                let is_arrow = self == &rules::arrow::ARROW;
                let head =
                    if is_arrow { value.trim().parse().unwrap_or(1) } else { cells.len() / 2 };
                let (left, right) = cells.split_at(head.min(cells.len()));
                format!("{} ={}", names(left), names(right))
            }
            Some(&form @ (Argument::Line | Argument::LineFromSide)) => {
                let (side, index) = outside(cells, size).ok_or(
                    "Select two cells of one row or column, starting from the clue's side.",
                )?;
                let letter = if side.faces_row() { 'r' } else { 'c' };
                let side = if form == Argument::Line { "" } else { side.name() };
                format!(" {letter}{} {side}", index + 1)
            }
            _ => String::new(),
        };
        let value = self.value().map_or("", |_| value);
        Rule::parse(&format!("{} {value}{place}", self.name), size).map_err(|error| error.message)
    }
}

/// The side and the line that a selection points along. One cell will do if it is on just one edge.
fn outside(cells: &[Cell], size: Size) -> Option<(Side, usize)> {
    let first = *cells.first()?;
    let index = |side: Side| if side.faces_row() { first.row() } else { first.column() };
    let mut sides = Side::ALL.into_iter().filter(|&side| {
        let line = side.line(size, index(side));
        let places: Option<Vec<usize>> =
            cells.iter().map(|cell| line.iter().position(|other| other == cell)).collect();
        match places.as_deref() {
            Some([only]) => *only == 0,
            Some([first, .., last]) => first < last,
            _ => false,
        }
    });
    sides.next().filter(|_| sides.next().is_none()).map(|side| (side, index(side)))
}
