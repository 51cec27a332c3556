//! The sum between the lowest and the highest digit of a row or column.

use super::prelude::*;

pub(super) static SANDWICH: RuleKind = RuleKind {
    name: "sandwich",
    form: &[Argument::Number, Argument::Line],
    summary: "A plain number outside the grid is the sum of the digits between the lowest and the highest in its row or column.",
    telling: Telling::Particular(tell),
    constrain,
    draw: |rule, _| Drawing::outside(rule, |_| None),
};

fn tell(rule: &Rule) -> String {
    let (line, top) = (line_name(rule), Digit::from_index(rule.size().get() - 1));
    format!("In {line}, the digits between the 1 and the {top} add up to {}.", rule.clue())
}

fn constrain(rule: &Rule, puzzle: &mut Builder<'_>) -> Result<(), String> {
    let size = puzzle.size;
    within("The sum of a sandwich", rule.clue(), 0, size.house_sum() - 1 - size.get() as i32)?;
    let inner = DigitSet::range(2, size.get() as i32 - 1);
    let fillings = (0..=inner.len()).map(|count| combinations(inner, count, rule.clue()));
    puzzle.line(rule.cells().to_vec(), Sandwich { fillings: fillings.collect() });
    Ok(())
}

#[derive(Debug)]
struct Sandwich {
    /// The sets of digits that make the sum, by their number.
    fillings: Vec<Vec<DigitSet>>,
}

impl Predicate for Sandwich {
    fn prune(&self, digits: &mut [DigitSet], size: Size) -> bool {
        let inner = DigitSet::range(2, size.get() as i32 - 1);
        let crusts = size.digits() - inner;
        let mut kept = [DigitSet::EMPTY; MAX_SIZE];
        for left in (0..digits.len()).filter(|&at| digits[at].intersects(crusts)) {
            for (right, fillings) in (left + 1..digits.len()).zip(&self.fillings) {
                let ends = [digits[left] & crusts, digits[right] & crusts];
                if fillings.is_empty() || ends[1].is_empty() || ends[0] | ends[1] != crusts {
                    continue;
                }
                let (before, inside, after) =
                    (&digits[..left], &digits[left + 1..right], &digits[right + 1..]);
                let (in_reach, out_reach) = (union(inside), union(before) | union(after));
                let (mut used, mut spare, mut fits) = (DigitSet::EMPTY, DigitSet::EMPTY, false);
                for &filling in fillings {
                    let rest = inner - filling;
                    if filling.is_subset(in_reach)
                        && rest.is_subset(out_reach)
                        && inside.iter().all(|set| set.intersects(filling))
                        && before.iter().chain(after).all(|set| set.intersects(rest))
                    {
                        (used, spare, fits) = (used | filling, spare | rest, true);
                    }
                }
                if fits {
                    let opposite =
                        |end: DigitSet| if end == crusts { crusts } else { crusts - end };
                    kept[..left].iter_mut().for_each(|set| *set |= spare);
                    kept[left] |= opposite(ends[1]);
                    kept[left + 1..right].iter_mut().for_each(|set| *set |= used);
                    kept[right] |= opposite(ends[0]);
                    kept[right + 1..].iter_mut().for_each(|set| *set |= spare);
                }
            }
        }
        digits.iter_mut().zip(kept).for_each(|(set, kept)| *set &= kept);
        !digits[0].is_empty()
    }
}
