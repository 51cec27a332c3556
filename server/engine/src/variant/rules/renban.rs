//! Renban lines, which hold a run of digits.

use super::prelude::*;

pub(super) static RENBAN: RuleKind = RuleKind {
    name: "renban",
    form: &[Argument::Path(2)],
    summary: "A purple line holds a run of consecutive digits, in any order.",
    telling: Telling::Summary,
    constrain,
    draw: |rule, _| Drawing::line(rule, Colour::Purple),
};

fn constrain(rule: &Rule, puzzle: &mut Builder<'_>) -> Result<(), String> {
    let cells: Vec<Cell> = rule.all_cells().iter().collect();
    all_differ(rule, &cells)?;
    puzzle.distinct(rule.all_cells());
    puzzle.line(cells, Run);
    Ok(())
}

#[derive(Debug)]
struct Run;

impl Predicate for Run {
    fn prune(&self, digits: &mut [DigitSet], _: Size) -> bool {
        let (length, present) = (digits.len() as i32, union(digits));
        let (mut possible, mut needed) = (DigitSet::EMPTY, present);
        for low in present.low()..=present.high() + 1 - length {
            let run = DigitSet::range(low, low + length - 1);
            if run.is_subset(present) && digits.iter().all(|set| set.intersects(run)) {
                possible |= run;
                needed &= run;
            }
        }
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for &set in digits.iter() {
            twice |= once & set;
            once |= set;
        }
        for set in digits {
            let only_here = *set & (needed - twice);
            *set &= if only_here.is_empty() { possible } else { only_here };
        }
        !possible.is_empty()
    }

    fn needed(&self, digits: &[DigitSet]) -> DigitSet {
        let (length, present) = (digits.len() as i32, union(digits));
        DigitSet::range(present.high() + 1 - length, present.low() + length - 1)
    }
}
