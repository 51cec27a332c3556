//! Writes a rule, and the form of its kind.

use std::fmt::{self, Write};

use super::{Argument, Rule, RuleKind};
use crate::shape::debug_as_display;
use crate::variant::{Cell, Grid};

impl RuleKind {
    /// Such as `cage [N] CELLS`.
    pub fn usage(&self) -> String {
        let words = self.form.iter().map(|argument| match argument {
            Argument::Number => "N".to_owned(),
            Argument::OptionalNumber => "[N]".to_owned(),
            Argument::Word(choices) => choices.join("|"),
            Argument::OptionalWord(choices) => format!("[{}]", choices.join("|")),
            Argument::Digits => "DIGITS".to_owned(),
            Argument::Cell => "CELL".to_owned(),
            Argument::Edge => "CELL CELL".to_owned(),
            Argument::Cells | Argument::Path(_) => "CELLS".to_owned(),
            Argument::Equation => "CELLS = CELLS".to_owned(),
            Argument::Line => "LINE".to_owned(),
            Argument::LineFromSide => "LINE SIDE".to_owned(),
            Argument::Map => "MAP".to_owned(),
        });
        words.fold(self.name.to_owned(), |usage, word| format!("{usage} {word}"))
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())?;
        self.kind.form.iter().try_for_each(|&argument| self.write(argument, f))
    }
}

impl fmt::Debug for RuleKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

debug_as_display!(Rule);

impl Rule {
    /// Writes a space and an argument, if the rule has it.
    fn write(&self, argument: Argument, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match argument {
            Argument::Number | Argument::OptionalNumber => {
                self.number.iter().try_for_each(|number| write!(f, " {number}"))
            }
            Argument::Word(_) | Argument::OptionalWord(_) => {
                self.word.iter().try_for_each(|word| write!(f, " {word}"))
            }
            Argument::Digits => {
                f.write_char(' ')?;
                self.digits.iter().try_for_each(|digit| write!(f, "{digit}"))
            }
            Argument::Cell | Argument::Edge | Argument::Cells | Argument::Path(_) => {
                write_cells(&self.cells, f)
            }
            Argument::Equation => {
                write_cells(&self.cells, f)?;
                f.write_str(" =")?;
                write_cells(&self.others, f)
            }
            Argument::Line | Argument::LineFromSide => {
                let (side, index) = self.outside().ok_or(fmt::Error)?;
                write!(f, " {}{}", if side.faces_row() { 'r' } else { 'c' }, index + 1)?;
                if argument == Argument::Line { Ok(()) } else { write!(f, " {}", side.name()) }
            }
            Argument::Map => {
                let mut map = Grid::empty(self.size);
                self.cells.iter().zip(&self.digits).for_each(|(&cell, &at)| map[cell] = Some(at));
                write!(f, " {map}")
            }
        }
    }
}

/// Three or more cells in a line are written as a run.
fn write_cells(mut cells: &[Cell], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    while let [first, rest @ ..] = cells {
        write!(f, " {first}")?;
        let is_unit = |&(down, right): &(i32, i32)| down.abs().max(right.abs()) == 1;
        let step = rest.first().map(|&next| first.step_to(next)).filter(is_unit);
        let steps = cells.windows(2).take_while(|two| Some(two[0].step_to(two[1])) == step).count();
        if steps >= 2 {
            write!(f, "-{}", cells[steps])?;
            cells = &cells[steps + 1..];
        } else {
            cells = rest;
        }
    }
    Ok(())
}
