//! Killer cages, and extra regions.

use super::prelude::*;

pub(super) static CAGE: RuleKind = RuleKind {
    name: "cage",
    form: &[Argument::OptionalNumber, Argument::Cells],
    summary: "Digits in a cage do not repeat, and add up to the number in its corner, if it has one.",
    telling: Telling::Particular(tell),
    constrain,
    draw,
};

fn tell(rule: &Rule) -> String {
    match rule.number() {
        Some(sum) => format!("The digits in this cage do not repeat, and add up to {sum}."),
        None if is_region(rule) => "This extra region holds every digit once.".to_owned(),
        None => "The digits in this cage do not repeat.".to_owned(),
    }
}

fn constrain(rule: &Rule, puzzle: &mut Builder<'_>) -> Result<(), String> {
    all_differ(rule, rule.cells())?;
    let Some(sum) = rule.number() else {
        puzzle.distinct(rule.all_cells());
        return Ok(());
    };
    let count = rule.cells().len() as i32;
    let least = count * (count + 1) / 2;
    within("The sum of this cage", sum, least, least + count * (puzzle.size.get() as i32 - count))?;
    puzzle.distinct_sum(rule.cells(), sum);
    Ok(())
}

fn draw(rule: &Rule, _: Shape) -> Drawing {
    let cage = Drawing::cage(rule, Colour::Ink);
    if is_region(rule) {
        cage.under(Drawing::shade(rule.all_cells(), Colour::Shade).under)
    } else {
        cage
    }
}

fn is_region(rule: &Rule) -> bool {
    rule.number().is_none() && rule.cells().len() == rule.size().get()
}
