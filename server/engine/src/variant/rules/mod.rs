//! Every kind of rule. To add one, write its file and list it here.

pub(super) mod arrow;
mod between;
mod cage;
mod chess;
mod classes;
mod clone;
mod diagonal;
mod disjoint;
mod dots;
mod double_arrow;
mod extremes;
pub(super) mod greater;
mod indexing;
mod lockout;
mod negative;
mod only;
mod palindrome;
mod quadruple;
mod region_sum;
pub(super) mod regions;
mod renban;
mod sandwich;
mod skyscraper;
mod sum;
mod thermo;
mod whisper;
mod windoku;
mod x_sum;
mod xv;
mod zipper;

pub(super) static ALL: &[&super::RuleKind] = &[
    &cage::CAGE,
    &sum::SUM,
    &sum::LITTLE_KILLER,
    &arrow::ARROW,
    &thermo::THERMO,
    &thermo::SLOW_THERMO,
    &whisper::WHISPER,
    &renban::RENBAN,
    &palindrome::PALINDROME,
    &between::BETWEEN,
    &lockout::LOCKOUT,
    &double_arrow::DOUBLE_ARROW,
    &zipper::ZIPPER,
    &region_sum::REGION_SUM,
    &classes::ENTROPIC,
    &classes::MODULAR,
    &dots::WHITE_DOT,
    &dots::BLACK_DOT,
    &xv::X,
    &xv::V,
    &greater::GREATER,
    &negative::NEGATIVE,
    &only::ONLY,
    &only::ODD,
    &only::EVEN,
    &extremes::MINIMUM,
    &extremes::MAXIMUM,
    &quadruple::QUADRUPLE,
    &clone::CLONE,
    &indexing::INDEXING,
    &sandwich::SANDWICH,
    &x_sum::X_SUM,
    &skyscraper::SKYSCRAPER,
    &diagonal::DIAGONAL,
    &windoku::WINDOKU,
    &disjoint::DISJOINT,
    &chess::ANTI_KNIGHT,
    &chess::ANTI_KING,
    &negative::NON_CONSECUTIVE,
    &regions::REGIONS,
    &regions::NO_BOXES,
];

/// What the file of a rule needs.
mod prelude {
    pub(super) use crate::variant::constraint::{Builder, Predicate, Relation, combinations};
    pub(super) use crate::variant::drawing::{Colour, Drawing, Figure, Look, Point, THIN};
    pub(super) use crate::variant::rule::Telling;
    pub(super) use crate::variant::{
        Argument, Cell, CellSet, Digit, DigitSet, HouseKind, MAX_SIZE, Rule, RuleKind, Shape, Size,
    };

    /// The digits that any of `sets` has.
    #[inline]
    pub(super) fn union(sets: &[DigitSet]) -> DigitSet {
        sets.iter().fold(DigitSet::EMPTY, |all, &set| all | set)
    }

    /// Such as `row 3`, for a clue outside the grid.
    pub(super) fn line_name(rule: &Rule) -> String {
        let (side, index) = rule.outside().expect("the form has a line");
        format!("{} {}", if side.faces_row() { "row" } else { "column" }, index + 1)
    }

    /// Such as `row 3 from the left`.
    pub(super) fn view_name(rule: &Rule) -> String {
        let (side, _) = rule.outside().expect("the form has a line");
        format!("{} from the {}", line_name(rule), side.name())
    }

    /// Refuses a number that is not from `low` to `high`; `what` names it.
    pub(super) fn within(what: &str, number: i32, low: i32, high: i32) -> Result<(), String> {
        match (low..=high).contains(&number) {
            true => Ok(()),
            false if low == high => Err(format!("{what} must be {low}, not {number}.")),
            false => Err(format!("{what} must be from {low} to {high}, not {number}.")),
        }
    }

    /// Refuses a rule that names a cell twice, or more cells than there are digits.
    pub(super) fn all_differ(rule: &Rule, cells: &[Cell]) -> Result<(), String> {
        let (count, size) = (cells.len(), rule.size());
        if let Some(at) = (1..count).find(|&at| cells[..at].contains(&cells[at])) {
            return Err(format!("{} is named twice.", cells[at]));
        }
        if count > size.get() {
            return Err(format!("{count} cells cannot all differ: there are only {size} digits."));
        }
        Ok(())
    }
}
