//! Which digits can make a sum.
//!
//! The cells fall into cliques, whose members all see each other. Each clique's possible totals
//! come from the sets of digits that can fill it, and are then matched with those of the others.

use std::ops::Range;

use super::union;
use crate::DigitSet;
use crate::variant::{Cell, CellSet, Variant};

/// On a grid with more digits than this, a large clique has too many fillings to list.
const SMALL_GRID: usize = 10;
const LARGE_GRID_CLIQUE: usize = 4;

/// Digits, each times its weight, add up to `total`.
pub(in crate::logic) struct Total {
    pub(in crate::logic) weights: Vec<i32>,
    pub(in crate::logic) total: i32,
    /// Runs of cells with one weight that all see each other.
    cliques: Vec<Range<usize>>,
    is_cage: bool,
}

/// Amounts above some least one, a bit each.
type Amounts = u128;

impl Total {
    /// Also gives the cells in the order in which it takes their digits.
    pub(super) fn new(variant: &Variant, terms: &[(Cell, i32)], total: i32) -> (Vec<Cell>, Total) {
        let largest =
            if variant.size().get() > SMALL_GRID { LARGE_GRID_CLIQUE } else { SMALL_GRID };
        let mut groups: Vec<(CellSet, i32)> = Vec::new();
        for &(cell, weight) in terms {
            let admits = |(cells, own): &(CellSet, i32)| {
                *own == weight && cells.len() < largest && cells.is_subset(variant.peers(cell))
            };
            match groups.iter_mut().find(|group| admits(group)) {
                Some((cells, _)) => cells.insert(cell),
                None => groups.push((CellSet::of(cell), weight)),
            }
        }
        let (mut cells, mut weights, mut cliques) = (Vec::new(), Vec::new(), Vec::new());
        for (members, weight) in groups {
            cliques.push(cells.len()..cells.len() + members.len());
            cells.extend(members);
            weights.resize(cells.len(), weight);
        }
        let set: CellSet = cells.iter().copied().collect();
        let is_cage = terms
            .iter()
            .all(|&(cell, weight)| weight == 1 && set.without(cell).is_subset(variant.peers(cell)));
        (cells, Total { weights, total, cliques, is_cage })
    }

    /// Whether it is a plain sum of cells that all see each other.
    pub(in crate::logic) fn is_cage(&self) -> bool {
        self.is_cage
    }

    /// The least and the most that the cells other than the one at `skipped` can add up to.
    pub(in crate::logic) fn bounds(&self, digits: &[DigitSet], skipped: usize) -> (i32, i32) {
        let others = (0..digits.len()).filter(|&at| at != skipped);
        let each = others.map(|at| span(digits[at], self.weights[at]));
        each.fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1))
    }

    pub(super) fn narrow(&self, digits: &mut [DigitSet]) -> bool {
        let (least, most) = self.bounds(digits, usize::MAX);
        if !(least..=most).contains(&self.total) {
            return false;
        }
        if most - least < Amounts::BITS as i32 {
            return self.keep_exact(digits, self.total - least);
        }
        for (own, &weight) in digits.iter_mut().zip(&self.weights) {
            let (low, high) = span(*own, weight);
            let room = self.total - (most - high)..=self.total - (least - low);
            *own = own
                .iter()
                .filter(|digit| room.contains(&(i32::from(digit.get()) * weight)))
                .collect();
        }
        !digits.contains(&DigitSet::EMPTY)
    }

    /// `target` is how far the total lies above the least that the cells could make.
    fn keep_exact(&self, digits: &mut [DigitSet], target: i32) -> bool {
        let fillings = |clique: &Range<usize>| {
            Fillings::new(&digits[clique.clone()], self.weights[clique.start])
        };
        let all: Vec<Fillings> = self.cliques.iter().map(fillings).collect();
        // What the cliques before each one can make.
        let mut before: Vec<Amounts> = vec![1];
        for (index, own) in all.iter().enumerate() {
            before.push(each(own.amounts).fold(0, |made, amount| made | before[index] << amount));
        }
        let mut wanted: Amounts = 1 << target;
        if before[all.len()] & wanted == 0 {
            return false;
        }
        for ((own, clique), made) in all.iter().zip(&self.cliques).zip(before).rev() {
            let useful = each(own.amounts).filter(|amount| made << amount & wanted != 0);
            let useful = useful.fold(0, |amounts: Amounts, amount| amounts | 1 << amount);
            own.keep(&mut digits[clique.clone()], useful);
            wanted = each(useful).fold(0, |rest, amount| rest | wanted >> amount);
        }
        true
    }
}

/// The sets of different digits that can fill the first cell of a clique, the first two, and so on.
struct Fillings {
    /// Ordered by size.
    sets: Vec<DigitSet>,
    weight: i32,
    least: i32,
    /// What the sets that fill every cell add to `least`.
    amounts: Amounts,
}

impl Fillings {
    fn new(digits: &[DigitSet], weight: i32) -> Fillings {
        let least = digits.iter().map(|&own| span(own, weight).0).sum();
        let (mut sets, mut layer) = (vec![DigitSet::EMPTY], 0..1);
        let mut known = SetOfSets::over(digits);
        for &own in digits {
            for index in layer.clone() {
                let set = sets[index];
                let longer = (own - set).iter().map(|digit| set.with(digit));
                sets.extend(longer.filter(|&longer| known.insert(longer)));
            }
            layer = layer.end..sets.len();
        }
        let mut fillings = Fillings { sets, weight, least, amounts: 0 };
        let amounts = fillings.sets[layer].iter().map(|&set| fillings.amount(set));
        fillings.amounts = amounts.fold(0, |all, amount| all | amount);
        fillings
    }

    fn amount(&self, set: DigitSet) -> Amounts {
        let sum: i32 = set.iter().map(|digit| i32::from(digit.get())).sum();
        1 << (sum * self.weight - self.least)
    }

    /// Keeps the digits of the fillings that make one of the `useful` amounts.
    fn keep(&self, digits: &mut [DigitSet], useful: Amounts) {
        let mut good = SetOfSets::over(digits);
        let mut kept = [DigitSet::EMPTY; SMALL_GRID];
        for &set in self.sets.iter().rev() {
            let next = set.len();
            let is_good = match digits.get(next) {
                None => self.amount(set) & useful != 0,
                Some(&own) => {
                    let onward = (own - set).iter().filter(|&digit| good.contains(set.with(digit)));
                    let onward: DigitSet = onward.collect();
                    kept[next] |= onward;
                    !onward.is_empty()
                }
            };
            if is_good {
                good.insert(set);
            }
        }
        digits.copy_from_slice(&kept[..digits.len()]);
    }
}

struct SetOfSets(Vec<u64>);

impl SetOfSets {
    /// With room for any set of the digits in `digits`.
    fn over(digits: &[DigitSet]) -> SetOfSets {
        SetOfSets(vec![0; usize::from(union(digits).bits()) / 64 + 1])
    }

    fn contains(&self, set: DigitSet) -> bool {
        self.0[usize::from(set.bits()) / 64] >> (set.bits() % 64) & 1 == 1
    }

    /// Says whether it is new.
    fn insert(&mut self, set: DigitSet) -> bool {
        let is_new = !self.contains(set);
        self.0[usize::from(set.bits()) / 64] |= 1 << (set.bits() % 64);
        is_new
    }
}

/// The least and the most that a cell can add.
fn span(digits: DigitSet, weight: i32) -> (i32, i32) {
    let (a, b) = (digits.low() * weight, digits.high() * weight);
    (a.min(b), a.max(b))
}

fn each(mut amounts: Amounts) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let amount = (amounts != 0).then(|| amounts.trailing_zeros())?;
        amounts &= amounts - 1;
        Some(amount)
    })
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::random;

    #[test]
    fn narrowing_keeps_just_the_digits_that_brute_force_uses() {
        let (variant, mut rng) = (Variant::classic(), random::seeded(0));
        // Three cells of a row, and two of a column that see none of them.
        let cells =
            [(0, 0), (0, 1), (0, 2), (4, 4), (5, 4)].map(|(row, column)| Cell::at(row, column));
        for _ in 0..300 {
            let (weight, sum) = ([1, -1, 2][rng.random_range(0..3)], rng.random_range(0..35));
            let terms = cells.map(|cell| (cell, if cell.row() == 0 { 1 } else { weight }));
            let digits = cells.map(|_| DigitSet::from_bits(rng.random_range(1..512)));
            let mut used = [DigitSet::EMPTY; 5];
            let mut ways: Vec<Vec<_>> = vec![Vec::new()];
            for own in digits {
                let longer = |way: &Vec<_>| {
                    own.iter().map(|d| [way.clone(), vec![d]].concat()).collect::<Vec<_>>()
                };
                ways = ways.iter().flat_map(longer).collect();
            }
            for way in ways {
                let differ =
                    way[0] != way[1] && way[0] != way[2] && way[1] != way[2] && way[3] != way[4];
                let made: i32 =
                    way.iter().zip(terms).map(|(d, term)| i32::from(d.get()) * term.1).sum();
                if differ && made == sum {
                    used.iter_mut().zip(way).for_each(|(used, digit)| used.insert(digit));
                }
            }
            let (order, total) = Total::new(&variant, &terms, sum);
            assert_eq!(order, cells);
            let mut kept = digits;
            let is_possible = total.narrow(&mut kept);
            assert_eq!(is_possible.then_some(kept), (!used[0].is_empty()).then_some(used));
        }
    }
}
