//! Thermometers, on which digits rise from the bulb.

use super::prelude::*;

pub(super) static THERMO: RuleKind = RuleKind {
    name: "thermo",
    form: &[Argument::Path(2)],
    summary: "Digits on a thermometer rise from the bulb.",
    telling: Telling::Summary,
    constrain,
    draw: |rule, _| draw(rule, Colour::Grey),
};

pub(super) static SLOW_THERMO: RuleKind = RuleKind {
    name: "slow-thermo",
    form: &[Argument::Path(2)],
    summary: "Digits on a yellow, slow thermometer rise or stay the same from the bulb.",
    telling: Telling::Summary,
    constrain: constrain_slow,
    draw: |rule, _| draw(rule, Colour::Yellow),
};

fn constrain(rule: &Rule, puzzle: &mut Builder<'_>) -> Result<(), String> {
    all_differ(rule, rule.cells())?;
    puzzle.distinct(rule.all_cells());
    let length = rule.cells().len();
    let slack = (puzzle.size.get() - length) as i32;
    for (&cell, least) in rule.cells().iter().zip(1..) {
        puzzle.limit(cell, DigitSet::range(least, least + slack));
    }
    for gap in 1..length {
        let relation = Relation::new(puzzle.size, |low, high| high - low >= gap as i32);
        rule.steps(gap).for_each(|cells| puzzle.pair(cells, relation, gap > 1));
    }
    Ok(())
}

fn constrain_slow(rule: &Rule, puzzle: &mut Builder<'_>) -> Result<(), String> {
    let relation = Relation::new(puzzle.size, |low, high| low <= high);
    for gap in 1..puzzle.size.get() {
        rule.steps(gap).for_each(|cells| puzzle.pair(cells, relation, gap > 1));
    }
    Ok(())
}

fn draw(rule: &Rule, colour: Colour) -> Drawing {
    let bulb = Figure::disc(Point::centre(rule.cells()[0]), 0.38, colour);
    Drawing::line(rule, colour).labelled("●").under([bulb])
}
