//! Lines whose digits lie between those at their ends.

use super::prelude::*;

pub(super) static BETWEEN: RuleKind = RuleKind {
    name: "between",
    form: &[Argument::Path(3)],
    summary: "Digits on a grey line that joins two circles lie strictly between the circled digits.",
    telling: Telling::Summary,
    constrain: |rule, puzzle| {
        puzzle.line(rule.cells().to_vec(), Between);
        Ok(())
    },
    draw,
};

fn draw(rule: &Rule, _: Shape) -> Drawing {
    Drawing::tipped(rule, Colour::Grey, |end| vec![Figure::ring(end, 0.4, Colour::Slate)])
}

#[derive(Debug)]
struct Between;

impl Predicate for Between {
    fn prune(&self, digits: &mut [DigitSet], size: Size) -> bool {
        let [first, middle @ .., last] = digits else { return true };
        let top = size.get() as i32;
        // What the low end, the high end and the middle keep, for one choice of which end is low.
        let keep = |low: DigitSet, high: DigitSet| {
            let inside = DigitSet::range(low.low() + 1, high.high() - 1);
            let (mut below, mut above) = (top, 1);
            for &set in middle.iter() {
                below = below.min((set & inside).high());
                above = above.max((set & inside).low());
            }
            match below {
                0 => [DigitSet::EMPTY; 3],
                _ => [
                    low & DigitSet::range(1, below - 1),
                    high & DigitSet::range(above + 1, top),
                    inside,
                ],
            }
        };
        let (rising, falling) = (keep(*first, *last), keep(*last, *first));
        *first = rising[0] | falling[1];
        *last = rising[1] | falling[0];
        middle.iter_mut().for_each(|set| *set &= rising[2] | falling[2]);
        !first.is_empty()
    }
}
