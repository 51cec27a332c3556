//! Whisper lines, whose neighbours are far apart.

use super::prelude::*;

pub(super) static WHISPER: RuleKind = RuleKind {
    name: "whisper",
    form: &[Argument::OptionalNumber, Argument::Path(2)],
    summary: "Neighbours on a green line differ by at least half the size, or by the number given.",
    telling: Telling::General(|rule| {
        format!("Neighbours on {} differ by at least {}.", name(rule), gap(rule))
    }),
    constrain,
    draw,
};

fn usual_gap(rule: &Rule) -> i32 {
    rule.size().get().div_ceil(2) as i32
}

fn gap(rule: &Rule) -> i32 {
    rule.number().unwrap_or(usual_gap(rule))
}

fn name(rule: &Rule) -> String {
    match gap(rule) {
        gap if gap == usual_gap(rule) => "a green line".to_owned(),
        gap => format!("a green line marked {gap}"),
    }
}

fn constrain(rule: &Rule, puzzle: &mut Builder<'_>) -> Result<(), String> {
    let gap = gap(rule);
    within("The difference", gap, 1, puzzle.size.get() as i32 - 1)?;
    puzzle.pairs(rule.steps(1), |a, b| (a - b).abs() >= gap);
    Ok(())
}

fn draw(rule: &Rule, _: Shape) -> Drawing {
    let line = Drawing::line(rule, Colour::Green);
    if gap(rule) == usual_gap(rule) {
        return line;
    }
    let [first, second] = [0, 1].map(|at| Point::centre(rule.cells()[at]));
    line.labelled(gap(rule)).over([Figure::text(first.towards(second, 0.36), gap(rule), 0.22)])
}
