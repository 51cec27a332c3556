//! Kropki dots: a difference, or a ratio, between two cells.

use super::prelude::*;

pub(super) static WHITE_DOT: RuleKind = RuleKind {
    name: "white-dot",
    form: &[Argument::OptionalNumber, Argument::Edge],
    summary: "Digits joined by a white dot differ by 1, or by the number in it.",
    telling: Telling::General(|rule| match rule.number() {
        None | Some(1) => "Digits joined by a white dot are consecutive.".to_owned(),
        Some(gap) => format!("Digits joined by a white dot marked {gap} differ by {gap}."),
    }),
    constrain: |rule, puzzle| {
        let gap = rule.number().unwrap_or(1);
        within("The difference", gap, 1, puzzle.size.get() as i32 - 1)?;
        puzzle.pairs(rule.steps(1), |a, b| (a - b).abs() == gap);
        Ok(())
    },
    draw: draw_white,
};

pub(super) static BLACK_DOT: RuleKind = RuleKind {
    name: "black-dot",
    form: &[Argument::OptionalNumber, Argument::Edge],
    summary: "Of two digits joined by a black dot, one is twice the other, or as many times as its number.",
    telling: Telling::General(|rule| match rule.number() {
        None | Some(2) => "Of two digits joined by a black dot, one is twice the other.".to_owned(),
        Some(n) => {
            format!("Of two digits joined by a black dot marked {n}, one is {n} times the other.")
        }
    }),
    constrain: |rule, puzzle| {
        let ratio = rule.number().unwrap_or(2);
        within("The ratio", ratio, 2, puzzle.size.get() as i32)?;
        puzzle.pairs(rule.steps(1), |a, b| a == b * ratio || b == a * ratio);
        Ok(())
    },
    draw: draw_black,
};

fn draw_white(rule: &Rule, _: Shape) -> Drawing {
    match rule.number() {
        None | Some(1) => {
            Drawing::edge(rule, "○", |at| vec![Figure::ring(at, 0.12, Colour::Ink)])
        }
        Some(gap) => Drawing::edge(rule, &format!("○{gap}"), |at| {
            vec![Figure::ring(at, 0.17, Colour::Ink), Figure::text(at, gap, 0.24)]
        }),
    }
}

fn draw_black(rule: &Rule, _: Shape) -> Drawing {
    let dot = |at| Figure::disc(at, 0.13, Colour::Ink);
    match rule.number() {
        None | Some(2) => Drawing::edge(rule, "●", |at| vec![dot(at)]),
        Some(ratio) => Drawing::edge(rule, &format!("●{ratio}"), |at| {
            vec![dot(at), Figure::text(at.moved(0.2, -0.2), ratio, 0.24)]
        }),
    }
}
