//! The rule of 45: whole houses have a known sum, and so has what other sums leave of them.

use std::collections::HashSet;

use super::{Clue, Origin, Test, Total};
use crate::variant::{Cell, CellSet, House, PerCell, Variant};

/// The most cells in a sum that is worth deriving.
const MAX_TERMS: usize = 8;
/// The most boxes that are taken together.
const MAX_REGIONS: usize = 4;

/// Digits times weights add up to `total`.
struct Equation {
    rule: usize,
    terms: Vec<(Cell, i32)>,
    total: i32,
}

/// The sum of some houses, from which equations are being taken away.
struct Remainder {
    weights: PerCell<i32>,
    cells: CellSet,
    total: i32,
    /// Places in the list of equations.
    taken: Vec<usize>,
}

/// Says whether to take an equation away, given how many cells that saves.
type Stage<'a> = &'a dyn Fn(&Equation, i32) -> bool;

/// Those with the fewest houses come first.
pub(super) fn of(variant: &Variant) -> Vec<Clue> {
    let equations = equations(variant);
    if equations.is_empty() {
        return Vec::new();
    }
    let (mut clues, mut known) = (Vec::new(), HashSet::new());
    for houses in areas(variant) {
        let area = houses.iter().fold(CellSet::EMPTY, |all, house| all | house.cells());
        let mut rest = Remainder {
            weights: PerCell::from_fn(|cell| i32::from(area.contains(cell))),
            cells: area,
            total: houses.len() as i32 * variant.size().house_sum(),
            taken: Vec::new(),
        };
        // First what lies inside, then what mostly does, and last all that still touches it.
        let stages: [Stage<'_>; 3] = [
            &|equation, saved| saved > 0 && equation.terms.iter().all(|term| area.contains(term.0)),
            &|_, saved| saved > 0,
            &|equation, _| equation.terms.iter().all(|term| term.1 == 1),
        ];
        for is_worth_it in stages {
            rest.take_all(&equations, is_worth_it);
            let (terms, total) = rest.tidy();
            if !rest.taken.is_empty()
                && (1..=MAX_TERMS).contains(&terms.len())
                && known.insert(terms.clone())
            {
                let mut rules: Vec<usize> =
                    rest.taken.iter().map(|&at| equations[at].rule).collect();
                rules.sort_unstable();
                rules.dedup();
                let (cells, total) = Total::new(variant, &terms, total);
                let origin = Origin::Innies { houses: houses.clone(), rules };
                clues.push(Clue::new(cells, Test::Total(total), origin));
            }
        }
    }
    clues
}

/// Runs of neighbouring rows, and of neighbouring columns.
pub(super) fn runs_of_lines(variant: &Variant) -> impl Iterator<Item = &[House]> {
    let size = variant.size().get();
    let kinds = variant.houses()[..2 * size].chunks(size);
    (1..size).flat_map(move |len| kinds.clone().flat_map(move |lines| lines.windows(len)))
}

impl Remainder {
    /// Takes away each equation that cancels a cell, if `is_worth_it` for the cells that it saves.
    /// Those that save the most go first.
    fn take_all(&mut self, equations: &[Equation], is_worth_it: Stage<'_>) {
        let mut options: Vec<(i32, usize, i32)> = Vec::new();
        for (index, equation) in equations.iter().enumerate() {
            options.extend(
                [1, -1]
                    .into_iter()
                    .filter_map(|sign| Some((-self.saving(equation, sign)?, index, sign))),
            );
        }
        options.sort_unstable();
        for (_, index, sign) in options {
            let equation = &equations[index];
            let is_good =
                self.saving(equation, sign).is_some_and(|saved| is_worth_it(equation, saved));
            if is_good && !self.taken.contains(&index) {
                for &(cell, weight) in &equation.terms {
                    self.weights[cell] -= sign * weight;
                    self.cells.insert(cell);
                }
                self.total -= sign * equation.total;
                self.taken.push(index);
            }
        }
    }

    /// How many fewer cells there would be without `sign` times the equation, if it cancels any
    /// that count towards the sum.
    fn saving(&self, equation: &Equation, sign: i32) -> Option<i32> {
        let count = |test: &dyn Fn(i32, i32) -> bool| {
            equation
                .terms
                .iter()
                .filter(|&&(cell, weight)| test(self.weights[cell], weight))
                .count()
        };
        let cancelled = count(&|own, weight| own > 0 && own == sign * weight);
        (cancelled > 0).then(|| cancelled as i32 - count(&|own, _| own == 0) as i32)
    }

    /// The terms and the total, with the signs turned if all are negative.
    fn tidy(&self) -> (Vec<(Cell, i32)>, i32) {
        let sign = if self.cells.iter().any(|cell| self.weights[cell] > 0) { 1 } else { -1 };
        let terms = self.cells.iter().map(|cell| (cell, sign * self.weights[cell]));
        (terms.filter(|term| term.1 != 0).collect(), sign * self.total)
    }
}

/// The rules' sums, and their pairs that have one sum whatever their digits, as an X has.
fn equations(variant: &Variant) -> Vec<Equation> {
    let all = variant.constraints();
    let sums = all.sums.iter().filter(|sum| sum.terms.iter().all(|term| term.1.abs() == 1));
    let sums =
        sums.map(|sum| Equation { rule: sum.rule, terms: sum.terms.clone(), total: sum.total });
    let pairs = all.pairs.iter().filter_map(|pair| {
        let mut totals = variant.size().digits().iter().flat_map(|first| {
            let seconds = pair.relation.seconds(crate::DigitSet::of(first));
            seconds.iter().map(move |second| i32::from(first.get() + second.get()))
        });
        let total = totals.next()?;
        let terms = pair.cells.map(|cell| (cell, 1)).to_vec();
        totals.all(|other| other == total).then_some(Equation { rule: pair.rule, terms, total })
    });
    sums.chain(pairs).collect()
}

/// Sets of houses that share no cell: any one, runs of lines, and boxes that touch. Smallest first.
fn areas(variant: &Variant) -> Vec<Vec<House>> {
    let size = variant.size();
    let mut areas: Vec<Vec<House>> = runs_of_lines(variant).map(<[House]>::to_vec).collect();
    areas.extend(variant.houses()[2 * size.get()..].iter().map(|&house| vec![house]));
    let regions = variant.regions();
    let rim =
        |region: &House| region.cells().iter().flat_map(|cell| size.neighbours(cell)).collect();
    let rims: Vec<CellSet> = regions.iter().map(rim).collect();
    let mut clusters: Vec<Vec<House>> = regions.iter().map(|&region| vec![region]).collect();
    for _ in 1..MAX_REGIONS {
        let mut larger = Vec::new();
        for cluster in &clusters {
            for (region, rim) in regions.iter().zip(&rims) {
                if !cluster.contains(region)
                    && cluster.iter().any(|own| own.cells().intersects(*rim))
                {
                    let mut houses = [&cluster[..], &[*region]].concat();
                    houses.sort_unstable();
                    larger.push(houses);
                }
            }
        }
        larger.sort_unstable();
        larger.dedup();
        areas.extend(larger.iter().cloned());
        clusters = larger;
    }
    areas.sort_by_key(Vec::len);
    areas
}
