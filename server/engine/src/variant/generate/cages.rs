//! Killer cages.

use rand::seq::IndexedRandom;

use super::jigsaw::{border, is_connected};
use super::{compile, rule};
use crate::random::{self, Random};
use crate::variant::setting::all_but;
use crate::variant::solver::{Query, Solver};
use crate::variant::{Cell, CellSet, DigitSet, Grid, Rule, Shape};
use crate::{Cancel, Cancelled, Difficulty};

/// The guesses in which a second solution must turn up, or cages are left as they are.
const GUESSES: u64 = 3000;

/// Cages that cover the grid. Harder levels have larger ones.
pub(super) fn cover(solution: &Grid, level: Difficulty, rng: &mut Random) -> Vec<CellSet> {
    let size = solution.size();
    let lengths: &[usize] = match level {
        Difficulty::Easy | Difficulty::Normal => &[2, 2, 2, 2, 3],
        Difficulty::Hard => &[2, 2, 2, 3, 3, 4],
        Difficulty::Expert => &[2, 2, 3, 3, 4],
        Difficulty::Extreme => &[2, 3, 3, 3, 4, 4],
    };
    let digits =
        |cells: CellSet| cells.iter().filter_map(|cell| solution[cell]).collect::<DigitSet>();
    let can_join = |cage: CellSet, cell: Cell| !digits(cage).intersects(digits(CellSet::of(cell)));
    let order = random::shuffled(size.cells(), rng);
    let (mut cages, mut free) = (Vec::<CellSet>::new(), size.cells());
    // The most hemmed-in cell goes first, which leaves few cells alone.
    let room = |cell: Cell, free: CellSet| {
        size.neighbours(cell).filter(|&other| free.contains(other)).count()
    };
    while let Some(&start) =
        order.iter().filter(|&&cell| free.contains(cell)).min_by_key(|&&cell| room(cell, free))
    {
        let mut cage = CellSet::of(start);
        for _ in 1..lengths.choose(rng).copied().unwrap_or(2) {
            let choices = (border(cage, size) & free).iter().filter(|&cell| can_join(cage, cell));
            cage |= random::pick(choices.collect::<CellSet>(), rng).into_iter().collect();
        }
        free -= cage;
        let is_host = |host: &&mut CellSet| {
            cage.len() == 1 && border(cage, size).intersects(**host) && can_join(**host, start)
        };
        match cages.iter_mut().filter(is_host).min_by_key(|host| host.len()) {
            Some(host) => *host |= cage,
            None => cages.push(cage),
        }
    }
    cages
}

/// Splits cages where another solution differs, until with `others` they allow only one.
pub(super) fn split_until_unique(
    cages: &mut Vec<CellSet>,
    (shape, others): (Shape, &[Rule]),
    solution: &Grid,
    rng: &mut Random,
    cancel: &Cancel,
) -> Result<(), Cancelled> {
    let size = shape.size();
    let prefer = all_but(solution);
    let query = Query { budget: GUESSES, prefer: Some(&prefer), ..Query::new(1, cancel) };
    loop {
        let variant = compile(shape, [others, &rules(cages, solution)].concat());
        let found = Solver::new(&variant).search(&Grid::empty(size).marks(), &query)?;
        let Some(other) = found.first else { return Ok(()) };
        let mut splits = Vec::new();
        for (at, &cage) in cages.iter().enumerate() {
            let twos =
                cage.iter().flat_map(|a| size.neighbours(a).map(move |b| CellSet::of(a).with(b)));
            let parts = cage.iter().map(CellSet::of).chain(twos.filter(|two| two.is_subset(cage)));
            let tells = |&part: &CellSet| {
                sum(part, solution) != sum(part, &other) && is_connected(cage - part, size)
            };
            splits.extend(parts.filter(tells).map(|part| (at, part)));
        }
        // A cage of one cell is only a given in disguise.
        let smaller = |&(at, part): &(usize, CellSet)| part.len().min(cages[at].len() - part.len());
        let Some((at, part)) = random::shuffled(splits, rng).into_iter().max_by_key(smaller) else {
            return Ok(());
        };
        cages[at] -= part;
        cages.push(part);
    }
}

/// In reading order.
pub(super) fn rules(cages: &[CellSet], solution: &Grid) -> Vec<Rule> {
    let mut cages = cages.to_vec();
    cages.sort_by_key(|cage| cage.first());
    let to_rule = |&cage: &CellSet| {
        rule(&format!("cage {}", sum(cage, solution)), &Vec::from_iter(cage), solution.size())
    };
    cages.iter().map(to_rule).collect()
}

fn sum(cells: CellSet, grid: &Grid) -> usize {
    cells.iter().filter_map(|cell| grid[cell]).map(|digit| usize::from(digit.get())).sum()
}
