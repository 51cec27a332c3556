//! Regions of irregular shape.

use super::{compile, rule};
use crate::random::{self, Random};
use crate::variant::solver::{Query, Solver};
use crate::variant::{Cell, CellSet, Digit, Grid, Rule, Size, Variant};
use crate::{Cancel, Cancelled};

/// Swaps to try, for each cell of the grid.
const TRIES: usize = 12;
/// Swaps that may call for a new solution, for each region.
const REFILLS: usize = 8;
const REFILL_GUESSES: u64 = 200;

/// Bends the boxes of `plain` by swapping cells between neighbours, and keeps `solution` one of theirs.
///
/// Most layouts drawn at random have no solution. Here a swap of equal digits keeps the old one, and
/// any other stands only if a new one is soon found.
pub(super) fn regions(
    plain: &Variant,
    solution: &mut Grid,
    rng: &mut Random,
    cancel: &Cancel,
) -> Result<Rule, Cancelled> {
    let size = plain.size();
    let start =
        if plain.regions().is_empty() { &plain.houses()[..size.get()] } else { plain.regions() };
    let mut regions: Vec<CellSet> = start.iter().map(|house| house.cells()).collect();
    let mut refills = REFILLS * size.get();
    for _ in 0..TRIES * size.cell_count() {
        let Some((swapped, [a, b])) = swap(&regions, size, rng) else { continue };
        if solution[a] == solution[b] {
            regions = swapped;
        } else if refills > 0 {
            refills -= 1;
            let rules = [plain.rules(), &[map(&swapped, size)]].concat();
            let prefer = solution.marks();
            let query =
                Query { budget: REFILL_GUESSES, prefer: Some(&prefer), ..Query::new(1, cancel) };
            let found = Solver::new(&compile(plain.shape(), rules))
                .search(&Grid::empty(size).marks(), &query)?;
            if let Some(refilled) = found.first {
                (regions, *solution) = (swapped, refilled);
            }
        }
    }
    regions.sort_by_key(|region| region.first());
    Ok(map(&regions, size))
}

/// The regions after two of them have swapped a cell, if both stay in one piece, and those cells.
fn swap(regions: &[CellSet], size: Size, rng: &mut Random) -> Option<(Vec<CellSet>, [Cell; 2])> {
    let owner = |cell| regions.iter().position(|region| region.contains(cell));
    let giver = random::pick(regions, rng)?;
    let taken = random::pick(border(*giver, size), rng)?;
    let (a, b) = (owner(giver.first()?)?, owner(taken)?);
    let given = random::pick(border(regions[b].without(taken), size) & regions[a], rng)?;
    let mut swapped = regions.to_vec();
    swapped[a] = regions[a].without(given).with(taken);
    swapped[b] = regions[b].without(taken).with(given);
    (is_connected(swapped[a], size) && is_connected(swapped[b], size))
        .then_some((swapped, [given, taken]))
}

fn map(regions: &[CellSet], size: Size) -> Rule {
    let number =
        |cell| regions.iter().position(|region| region.contains(cell)).map(Digit::from_index);
    rule(&format!("regions {}", Grid::from_fn(size, number)), &[], size)
}

/// The other cells that share a side with one of `cells`.
pub(super) fn border(cells: CellSet, size: Size) -> CellSet {
    cells.iter().flat_map(|cell| size.neighbours(cell)).collect::<CellSet>() - cells
}

pub(super) fn is_connected(cells: CellSet, size: Size) -> bool {
    let mut reached: CellSet = cells.first().into_iter().collect();
    let mut latest = reached;
    while !latest.is_empty() {
        latest = border(latest, size) & (cells - reached);
        reached |= latest;
    }
    reached == cells
}
