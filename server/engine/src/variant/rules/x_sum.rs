//! The sum of as many digits as the first of them says.

use super::prelude::*;

pub(super) static X_SUM: RuleKind = RuleKind {
    name: "x-sum",
    form: &[Argument::Number, Argument::LineFromSide],
    summary: "A circled number outside the grid is the sum of the first X digits from there, where X is the first digit.",
    telling: Telling::Particular(tell),
    constrain,
    draw: |rule, _| Drawing::outside(rule, |at| Some(Figure::ring(at, 0.36, Colour::Slate))),
};

fn tell(rule: &Rule) -> String {
    let (view, sum) = (view_name(rule), rule.clue());
    format!("In {view}, the first X digits add up to {sum}, where X is the first digit.")
}

fn constrain(rule: &Rule, puzzle: &mut Builder<'_>) -> Result<(), String> {
    let size = puzzle.size;
    within("An X-sum", rule.clue(), 1, size.house_sum())?;
    let rests = size.digits().iter().map(|first| {
        combinations(
            size.digits().without(first),
            first.index(),
            rule.clue() - i32::from(first.get()),
        )
    });
    puzzle.line(rule.cells().to_vec(), XSum { rests: rests.collect() });
    Ok(())
}

#[derive(Debug)]
struct XSum {
    /// For each first digit, the sets of digits that complete the sum.
    rests: Vec<Vec<DigitSet>>,
}

impl Predicate for XSum {
    fn prune(&self, digits: &mut [DigitSet], size: Size) -> bool {
        let mut kept = [DigitSet::EMPTY; MAX_SIZE];
        for first in digits[0] {
            let count = usize::from(first.get());
            let (inside, beyond) = (&digits[1..count], &digits[count..]);
            let (in_reach, out_reach) = (union(inside), union(beyond));
            let (mut used, mut spare) = (DigitSet::EMPTY, DigitSet::EMPTY);
            for &rest in &self.rests[first.index()] {
                let others = size.digits().without(first) - rest;
                if rest.is_subset(in_reach)
                    && others.is_subset(out_reach)
                    && inside.iter().all(|set| set.intersects(rest))
                    && beyond.iter().all(|set| set.intersects(others))
                {
                    kept[0].insert(first);
                    (used, spare) = (used | rest, spare | others);
                }
            }
            kept[1..count].iter_mut().for_each(|set| *set |= used);
            kept[count..].iter_mut().for_each(|set| *set |= spare);
        }
        digits.iter_mut().zip(kept).for_each(|(set, kept)| *set &= kept);
        !digits[0].is_empty()
    }
}
