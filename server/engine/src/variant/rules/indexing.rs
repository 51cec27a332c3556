//! Cells whose digit says where another digit is.

use super::prelude::*;

pub(super) static INDEXING: RuleKind = RuleKind {
    name: "indexing",
    form: &[Argument::Word(&["row", "column"]), Argument::Cells],
    summary: "A tinted cell's digit gives the row, or column, where the number of its own row, or column, stands.",
    telling: Telling::General(tell),
    constrain,
    draw: |rule, _| {
        Drawing::shade(rule.all_cells(), if gives_row(rule) { Colour::Teal } else { Colour::Pink })
    },
};

fn gives_row(rule: &Rule) -> bool {
    rule.word() == Some("row")
}

fn tell(rule: &Rule) -> String {
    let (tint, given, along) =
        if gives_row(rule) { ("teal", "row", "column") } else { ("pink", "column", "row") };
    format!("A {tint} cell in {given} N gives the {given} where the digit N stands in its {along}.")
}

fn constrain(rule: &Rule, puzzle: &mut Builder<'_>) -> Result<(), String> {
    for cell in rule.all_cells() {
        let (line, own) = match gives_row(rule) {
            true => (puzzle.size.column(cell.column()), cell.row() as i32 + 1),
            false => (puzzle.size.row(cell.row()), cell.column() as i32 + 1),
        };
        for (other, place) in line.iter().zip(1..).filter(|&(other, _)| other != cell) {
            puzzle.pairs([[cell, other]], |index, digit| (index == place) == (digit == own));
        }
    }
    Ok(())
}
