//! What cells side by side may not hold: ever, or unless they are marked.

use super::prelude::*;

pub(super) static NON_CONSECUTIVE: RuleKind = RuleKind {
    name: "non-consecutive",
    form: &[],
    summary: "Cells that share a side do not hold consecutive digits.",
    telling: Telling::Summary,
    constrain: |_, puzzle| {
        puzzle.pairs(puzzle.size.edges(), |a, b| (a - b).abs() != 1);
        Ok(())
    },
    draw: |_, _| Drawing::none(),
};

pub(super) static NEGATIVE: RuleKind = RuleKind {
    name: "negative",
    form: &[Argument::Word(&["white-dot", "black-dot", "xv"])],
    summary: "Every mark of this kind that could be drawn is drawn.",
    telling: Telling::General(tell),
    constrain,
    draw: |_, _| Drawing::none(),
};

fn tell(rule: &Rule) -> String {
    let sentence = match rule.word() {
        Some("white-dot") => "Neighbours with no dot between them are not consecutive.",
        Some("black-dot") => "Of neighbours with no dot between them, neither is twice the other.",
        _ => "Neighbours with no X or V between them do not add up to 5 or 10.",
    };
    sentence.to_owned()
}

fn constrain(rule: &Rule, puzzle: &mut Builder<'_>) -> Result<(), String> {
    let marks = match rule.word() {
        Some("xv") => [&super::xv::X, &super::xv::V],
        _ => [&super::dots::WHITE_DOT, &super::dots::BLACK_DOT],
    };
    let marked = puzzle.rules.iter().filter(|other| marks.contains(&other.kind()));
    let marked: Vec<[Cell; 2]> =
        marked.flat_map(|mark| mark.steps(1)).map(|[a, b]| [a.min(b), a.max(b)]).collect();
    let bare = puzzle.size.edges().filter(|edge| !marked.contains(edge));
    match rule.word() {
        Some("white-dot") => puzzle.pairs(bare, |a, b| (a - b).abs() != 1),
        Some("black-dot") => puzzle.pairs(bare, |a, b| a != 2 * b && b != 2 * a),
        _ => puzzle.pairs(bare, |a, b| a + b != 5 && a + b != 10),
    }
    Ok(())
}
