//! Digits that add up to a total.

use crate::variant::{Cell, CellSet, DigitSet, PerCell};

/// Digits, each times its weight, add up to `total`. An arrow's circle has the weight -1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    pub rule: usize,
    /// No cell occurs twice, and no weight is 0.
    pub terms: Vec<(Cell, i32)>,
    pub total: i32,
    /// Whether the rule forbids repeats as well. Then every weight is 1.
    pub distinct: bool,
}

impl Sum {
    pub fn cells(&self) -> CellSet {
        self.terms.iter().map(|&(cell, _)| cell).collect()
    }

    /// Removes candidates that cannot be used, and is false if nothing can.
    pub fn prune(&self, marks: &mut PerCell<DigitSet>) -> bool {
        if self.distinct { self.keep_combinations(marks) } else { self.keep_in_bounds(marks) }
    }

    fn keep_combinations(&self, marks: &mut PerCell<DigitSet>) -> bool {
        let (filled, open): (Vec<Cell>, Vec<Cell>) =
            self.cells().iter().partition(|&cell| marks[cell].len() == 1);
        let placed = filled.iter().fold(DigitSet::EMPTY, |all, &cell| all | marks[cell]);
        let free = open.iter().fold(DigitSet::EMPTY, |all, &cell| all | marks[cell]) - placed;
        let left = self.total - filled.iter().map(|&cell| marks[cell].low()).sum::<i32>();
        let mut ways = combinations(free, open.len(), left);
        ways.retain(|&way| open.iter().all(|&cell| marks[cell].intersects(way)));
        let used = ways.iter().fold(DigitSet::EMPTY, |all, &way| all | way);
        open.iter().for_each(|&cell| marks[cell] &= used);
        !ways.is_empty()
    }

    fn keep_in_bounds(&self, marks: &mut PerCell<DigitSet>) -> bool {
        let bounds = |digits: DigitSet, weight: i32| {
            let (a, b) = (digits.low() * weight, digits.high() * weight);
            (a.min(b), a.max(b))
        };
        loop {
            let all = self.terms.iter().map(|&(cell, weight)| bounds(marks[cell], weight));
            let (least, most) = all.fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
            let mut settled = true;
            for &(cell, weight) in &self.terms {
                let (low, high) = bounds(marks[cell], weight);
                let room = self.total - (most - high)..=self.total - (least - low);
                let fits = |digit: &crate::Digit| room.contains(&(i32::from(digit.get()) * weight));
                let kept: DigitSet = marks[cell].iter().filter(fits).collect();
                settled &= kept == std::mem::replace(&mut marks[cell], kept);
                if kept.is_empty() {
                    return false;
                }
            }
            if settled {
                return (least..=most).contains(&self.total);
            }
        }
    }
}

/// Every way to pick `count` of `digits` that add up to `total`, lowest digits first.
pub fn combinations(digits: DigitSet, count: usize, total: i32) -> Vec<DigitSet> {
    fn extend(way: DigitSet, mut rest: DigitSet, count: i32, total: i32, ways: &mut Vec<DigitSet>) {
        if count == 0 {
            ways.extend((total == 0).then_some(way));
            return;
        }
        let stagger = count * (count - 1) / 2;
        while let Some(digit) = rest.first()
            && (rest.low() * count + stagger..=rest.high() * count - stagger).contains(&total)
        {
            rest.remove(digit);
            extend(way.with(digit), rest, count - 1, total - i32::from(digit.get()), ways);
        }
    }
    let mut ways = Vec::new();
    extend(DigitSet::EMPTY, digits, count as i32, total, &mut ways);
    ways
}
