//! Lines whose digits lie outside the range of those at their ends.

use super::prelude::*;

pub(super) static LOCKOUT: RuleKind = RuleKind {
    name: "lockout",
    form: &[Argument::OptionalNumber, Argument::Path(2)],
    summary: "The diamonds at the ends of a line are far apart, and lock their range out of the line.",
    telling: Telling::General(tell),
    constrain,
    draw,
};

fn gap(rule: &Rule) -> i32 {
    rule.number().unwrap_or(rule.size().get() as i32 / 2)
}

fn tell(rule: &Rule) -> String {
    format!(
        "The diamonds at the ends of a line differ by at least {}, and the line's other digits \
         are neither equal to them nor between them.",
        gap(rule)
    )
}

fn constrain(rule: &Rule, puzzle: &mut Builder<'_>) -> Result<(), String> {
    within("The difference", gap(rule), 1, puzzle.size.get() as i32 - 1)?;
    puzzle.line(rule.cells().to_vec(), Lockout { gap: gap(rule) });
    Ok(())
}

fn draw(rule: &Rule, _: Shape) -> Drawing {
    Drawing::tipped(rule, Colour::Blue, |end| {
        let corners = [(0.0, -0.45), (0.45, 0.0), (0.0, 0.45), (-0.45, 0.0), (0.0, -0.45)];
        let points = corners.map(|(right, down)| end.moved(right, down)).to_vec();
        let fill = Figure::Polygon { points: points.clone(), fill: Colour::Paper };
        vec![fill, Figure::line(points, 2.0 * THIN, Colour::Blue)]
    })
}

#[derive(Debug)]
struct Lockout {
    gap: i32,
}

impl Predicate for Lockout {
    fn prune(&self, digits: &mut [DigitSet], size: Size) -> bool {
        let [first, middle @ .., last] = digits else { return true };
        let [mut firsts, mut lasts, mut free] = [DigitSet::EMPTY; 3];
        for a in *first {
            for b in *last {
                let ends = DigitSet::of(a).with(b);
                let outside = size.digits() - DigitSet::range(ends.low(), ends.high());
                if ends.high() - ends.low() >= self.gap
                    && middle.iter().all(|set| set.intersects(outside))
                {
                    firsts.insert(a);
                    lasts.insert(b);
                    free |= outside;
                }
            }
        }
        (*first, *last) = (firsts, lasts);
        middle.iter_mut().for_each(|set| *set &= free);
        !firsts.is_empty()
    }
}
