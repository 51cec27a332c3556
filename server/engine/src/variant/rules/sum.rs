//! Sums whose digits may repeat: of any cells, or along a diagonal.

use super::prelude::*;

pub(super) static SUM: RuleKind = RuleKind {
    name: "sum",
    form: &[Argument::Number, Argument::Cells],
    summary: "Digits in a grey cage add up to the number in its corner, and may repeat.",
    telling: Telling::Particular(tell),
    constrain,
    draw: |rule, _| Drawing::cage(rule, Colour::Slate),
};

pub(super) static LITTLE_KILLER: RuleKind = RuleKind {
    name: "little-killer",
    form: &[Argument::Number, Argument::Path(1)],
    summary: "A number with a slanted arrow is the sum of that diagonal, whose digits may repeat.",
    telling: Telling::Particular(tell),
    constrain,
    draw: draw_little_killer,
};

fn tell(rule: &Rule) -> String {
    format!("These digits add up to {}, and may repeat.", rule.clue())
}

fn constrain(rule: &Rule, puzzle: &mut Builder<'_>) -> Result<(), String> {
    let count = rule.cells().len() as i32;
    within("The sum of these cells", rule.clue(), count, count * puzzle.size.get() as i32)?;
    puzzle.sum(rule.cells().iter().map(|&cell| (cell, 1)), rule.clue());
    Ok(())
}

fn draw_little_killer(rule: &Rule, _: Shape) -> Drawing {
    let Some((down, right)) = rule.diagonal_step() else {
        return Drawing::cage(rule, Colour::Slate);
    };
    let back = |steps: f32| {
        Point::centre(rule.cells()[0]).moved(-right as f32 * steps, -down as f32 * steps)
    };
    Drawing::new(Look::Outside, rule.cells(), rule.clue(), Colour::Ink).over([
        Figure::text(back(1.05), rule.clue(), 0.4),
        Figure::line(vec![back(0.8), back(0.57)], THIN, Colour::Ink),
        Figure::chevron(back(0.8), back(0.57), 0.09, Colour::Ink),
    ])
}

impl Rule {
    /// The step, down and right, from each cell to the next, if they are a whole diagonal.
    pub fn diagonal_step(&self) -> Option<(i32, i32)> {
        let (size, first) = (self.size(), *self.cells().first()?);
        [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().find(|&(down, right)| {
            let diagonal = std::iter::successors(Some(first), |&at| size.step(at, (down, right)));
            size.step(first, (-down, -right)).is_none() && diagonal.eq(self.cells().iter().copied())
        })
    }
}
