//! Digits that must stand round a corner.

use super::prelude::*;

pub(super) static QUADRUPLE: RuleKind = RuleKind {
    name: "quadruple",
    form: &[Argument::Digits, Argument::Cell],
    summary: "The digits in a circle on a corner all stand in the four cells round it.",
    telling: Telling::Particular(|rule| {
        format!("These four cells hold {} among them.", symbols(rule.digits()))
    }),
    constrain,
    draw,
};

fn symbols(digits: &[Digit]) -> String {
    digits.iter().map(|digit| digit.to_char()).collect()
}

fn square(rule: &Rule) -> Option<Vec<Cell>> {
    let steps = [(0, 0), (0, 1), (1, 0), (1, 1)];
    steps.into_iter().map(|step| rule.size().step(rule.cells()[0], step)).collect()
}

fn constrain(rule: &Rule, puzzle: &mut Builder<'_>) -> Result<(), String> {
    let cells =
        square(rule).ok_or("Name the top left of the four cells: this one is at the edge.")?;
    within("The number of digits", rule.digits().len() as i32, 1, 4)?;
    if let Some(three) = rule.digits().windows(3).find(|three| three[0] == three[2]) {
        return Err(format!("Four cells in a square cannot hold {} three times.", three[0]));
    }
    puzzle.line(cells, Holds(rule.digits().to_vec()));
    Ok(())
}

fn draw(rule: &Rule, _: Shape) -> Drawing {
    let corner = Point::centre(rule.cells()[0]).moved(0.5, 0.5);
    let rows: Vec<&[Digit]> = rule.digits().chunks(2).collect();
    let top = -0.1 * (rows.len() - 1) as f32;
    let text = |(at, row): (usize, &&[Digit])| {
        Figure::text(corner.moved(0.0, top + 0.2 * at as f32), symbols(row), 0.22)
    };
    Drawing::new(
        Look::Corner,
        &square(rule).unwrap_or_default(),
        symbols(rule.digits()),
        Colour::Ink,
    )
    .over([Figure::ring(corner, 0.27, Colour::Ink)])
    .over(rows.iter().enumerate().map(text))
}

/// Each of these digits has a cell of its own.
#[derive(Debug)]
struct Holds(Vec<Digit>);

impl Predicate for Holds {
    fn prune(&self, digits: &mut [DigitSet], _: Size) -> bool {
        let mut kept = [DigitSet::EMPTY; 4];
        let Ok(&mut cells) = <&mut [DigitSet; 4]>::try_from(&mut *digits) else { return true };
        seat(&self.0, cells, 0, &mut kept);
        digits.copy_from_slice(&kept);
        !kept[0].is_empty()
    }

    fn needed(&self, _: &[DigitSet]) -> DigitSet {
        self.0.iter().copied().collect()
    }
}

/// Adds to `kept` every way to give each of `wanted` a cell whose bit in `taken` is clear.
fn seat(wanted: &[Digit], cells: [DigitSet; 4], taken: u8, kept: &mut [DigitSet; 4]) {
    let Some((&digit, rest)) = wanted.split_first() else {
        kept.iter_mut().zip(cells).for_each(|(kept, set)| *kept |= set);
        return;
    };
    for at in (0..4).filter(|&at| taken >> at & 1 == 0 && cells[at].contains(digit)) {
        let mut cells = cells;
        cells[at] = DigitSet::of(digit);
        seat(rest, cells, taken | 1 << at, kept);
    }
}
