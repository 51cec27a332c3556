//! How many digits are higher than all those in front of them.

use super::prelude::*;

pub(super) static SKYSCRAPER: RuleKind = RuleKind {
    name: "skyscraper",
    form: &[Argument::Number, Argument::LineFromSide],
    summary: "A number in a square outside the grid counts the digits seen from there, where a higher digit hides lower ones behind it.",
    telling: Telling::Particular(tell),
    constrain,
    draw: |rule, _| {
        Drawing::outside(rule, |at| Some(Figure::rectangle(at, 0.66, 0.66, Colour::Shade)))
    },
};

fn tell(rule: &Rule) -> String {
    let (view, seen) = (view_name(rule), rule.clue());
    format!("In {view}, the number of digits that are higher than all before them is {seen}.")
}

fn constrain(rule: &Rule, puzzle: &mut Builder<'_>) -> Result<(), String> {
    within("The number of skyscrapers", rule.clue(), 1, puzzle.size.get() as i32)?;
    puzzle.line(rule.cells().to_vec(), Skyline { seen: rule.clue() as usize });
    Ok(())
}

#[derive(Debug)]
struct Skyline {
    seen: usize,
}

impl Predicate for Skyline {
    fn prune(&self, digits: &mut [DigitSet], size: Size) -> bool {
        let top = size.get() as i32;
        let above = |set: DigitSet| DigitSet::range(set.low() + 1, top);
        let below = |set: DigitSet| DigitSet::range(1, set.high() - 1);

        // `tallest[at][count]`: what the highest digit up to `at` can be, with `count` seen so far.
        let mut tallest = [[DigitSet::EMPTY; MAX_SIZE + 1]; MAX_SIZE];
        tallest[0][1] = digits[0];
        for at in 1..digits.len() {
            for count in 1..=self.seen {
                let hidden = tallest[at - 1][count] & above(digits[at]);
                let seen = digits[at] & above(tallest[at - 1][count - 1]);
                // The highest of so many different digits is at least their number.
                tallest[at][count] = (hidden | seen) & DigitSet::range(at as i32 + 1, top);
            }
        }

        // Backwards, `wanted` keeps only the states that lead to the right count.
        let mut wanted = [DigitSet::EMPTY; MAX_SIZE + 1];
        wanted[self.seen] = tallest[digits.len() - 1][self.seen] & DigitSet::range(top, top);
        for at in (1..digits.len()).rev() {
            let mut earlier = [DigitSet::EMPTY; MAX_SIZE + 1];
            let mut kept = DigitSet::EMPTY;
            for count in 1..=self.seen {
                let hiding = wanted[count] & tallest[at - 1][count] & above(digits[at]);
                let seen = wanted[count] & digits[at] & above(tallest[at - 1][count - 1]);
                kept |= below(hiding) | seen;
                earlier[count] |= hiding;
                earlier[count - 1] |= tallest[at - 1][count - 1] & below(seen);
            }
            digits[at] &= kept;
            wanted = earlier;
        }
        digits[0] &= wanted[1];
        !digits[0].is_empty()
    }
}
