//! The long diagonals as houses.

use super::prelude::*;

pub(super) static DIAGONAL: RuleKind = RuleKind {
    name: "diagonal",
    form: &[Argument::OptionalWord(&["positive", "negative"])],
    summary: "Each marked diagonal holds every digit once.",
    telling: Telling::Summary,
    constrain: |rule, puzzle| {
        for (kind, cells) in diagonals(rule) {
            puzzle.houses(kind, [cells[..].into()]);
        }
        Ok(())
    },
    draw,
};

fn diagonals(rule: &Rule) -> impl Iterator<Item = (HouseKind, Vec<Cell>)> {
    let last = rule.size().get() - 1;
    let rising = (0..=last).map(|at| Cell::at(last - at, at)).collect();
    let falling = (0..=last).map(|at| Cell::at(at, at)).collect();
    let rising = (rule.word() != Some("negative")).then_some((HouseKind::RisingDiagonal, rising));
    let falling =
        (rule.word() != Some("positive")).then_some((HouseKind::FallingDiagonal, falling));
    rising.into_iter().chain(falling)
}

fn draw(rule: &Rule, _: Shape) -> Drawing {
    let mut drawing = Drawing::new(Look::Shade, &[], "", Colour::Blue);
    for (_, cells) in diagonals(rule) {
        let [from, to] = [cells[0], cells[cells.len() - 1]].map(Point::centre);
        let overshoot = -std::f32::consts::FRAC_1_SQRT_2;
        let corners = vec![from.towards(to, overshoot), to.towards(from, overshoot)];
        drawing.under.push(Figure::line(corners, 1.5 * THIN, Colour::Blue));
        drawing.cells.extend(cells);
    }
    drawing
}
