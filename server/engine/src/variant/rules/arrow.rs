//! Arrows, from a circle or a pill.

use super::prelude::*;

pub(in crate::variant) static ARROW: RuleKind = RuleKind {
    name: "arrow",
    form: &[Argument::Equation],
    summary: "Digits along an arrow add up to the number in its circle or pill, and may repeat.",
    telling: Telling::Summary,
    constrain,
    draw,
};

/// No arrow is long enough to add up to more digits than this.
const MAX_PILL: usize = 4;

fn constrain(rule: &Rule, puzzle: &mut Builder<'_>) -> Result<(), String> {
    if rule.cells().len() > MAX_PILL {
        return Err(format!("A pill has at most {MAX_PILL} cells. It comes before the `=`."));
    }
    let pill = rule.cells().iter().rev().zip([-1, -10, -100, -1000]);
    let shaft = rule.others().iter().map(|&cell| (cell, 1));
    puzzle.sum(shaft.chain(pill.map(|(&cell, weight)| (cell, weight))), 0);
    Ok(())
}

fn draw(rule: &Rule, _: Shape) -> Drawing {
    let (pill, shaft) = (rule.cells(), rule.others());
    let mut points: Vec<Point> =
        [rule.arrow_start()].iter().chain(shaft).map(|&cell| Point::centre(cell)).collect();
    let last = points.len() - 1;
    // Other arrows may leave the same circle, so this one starts at its rim.
    points[0] = points[0].towards(points[1], 0.4);
    points[last] = points[last].towards(points[last - 1], -0.15);
    let head = Figure::chevron(points[last - 1], points[last], 0.16, Colour::Slate);
    let bulb = match pill {
        [circle] => vec![Figure::ring(Point::centre(*circle), 0.4, Colour::Slate)],
        _ => vec![
            Figure::through(pill, 0.8 + THIN, Colour::Slate),
            Figure::through(pill, 0.8 - THIN, Colour::Paper),
        ],
    };
    Drawing::new(Look::Line, &[pill, shaft].concat(), "○".repeat(pill.len()), Colour::Slate)
        .under([Figure::line(points, THIN, Colour::Slate), head])
        .under(bulb)
}

impl Rule {
    /// The cell of an arrow's pill that its shaft leaves from: the nearest.
    pub fn arrow_start(&self) -> Cell {
        let distance = |cell: &Cell| {
            let (down, right) = cell.step_to(self.others()[0]);
            down * down + right * right
        };
        self.cells().iter().copied().min_by_key(distance).expect("an arrow has a circle")
    }
}
