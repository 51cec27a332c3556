//! Consequences of the rules that pruning would not find by itself. They change no solution.

use super::model::{Model, Watching, list};
use crate::variant::constraint::Constraints;
use crate::variant::{Cell, CellSet, HouseKind};

/// A sum of innies and outies with more cells than this seldom prunes anything.
const MOST_TERMS: usize = 6;

/// The rule of 45: whole houses have a known sum, and so has what cages leave of them or add.
pub(super) fn sums(rules: &Constraints, model: &mut Model) {
    let plain = rules.sums.iter().filter(|sum| sum.terms.iter().all(|t| t.1 == 1));
    let mut cages: Vec<(CellSet, i32)> = plain.map(|sum| (sum.cells(), sum.total)).collect();
    if cages.is_empty() {
        return;
    }
    let (house_sum, areas) = (model.size.house_sum(), areas(rules, model.size.get()));
    let mut known: Vec<[CellSet; 2]> = cages.iter().map(|cage| [cage.0, CellSet::EMPTY]).collect();
    let mut add = |innies: CellSet, outies: CellSet, total: i32| {
        let key = [innies.max(outies), innies.min(outies)];
        if !known.contains(&key) {
            known.push(key);
            let terms =
                innies.iter().map(|cell| (cell, 1)).chain(outies.iter().map(|cell| (cell, -1)));
            model.add_sum(&terms.collect::<Vec<(Cell, i32)>>(), total);
        }
    };
    cages.sort_by_key(|cage| cage.0.first());
    for (area, houses) in areas {
        // The cages that lie wholly inside, and then also those that lie mostly inside.
        let (mut covered, mut left) = (CellSet::EMPTY, houses * house_sum);
        for &(cells, total) in &cages {
            if cells.is_subset(area) && !cells.intersects(covered) {
                covered |= cells;
                left -= total;
            }
        }
        if houses == 1 && !covered.is_empty() {
            add(area - covered, CellSet::EMPTY, left);
        }
        for &(cells, total) in &cages {
            if cells.intersects(area)
                && !cells.intersects(covered)
                && (cells & area).len() > (cells - area).len()
            {
                covered |= cells;
                left -= total;
            }
        }
        if !covered.is_empty() && (area ^ covered).len() <= MOST_TERMS {
            add(area - covered, covered - area, left);
        }
    }
}

/// Each house, and runs of rows, columns and regions, with their number of houses. A run is short,
/// or starts from one end.
fn areas(rules: &Constraints, side: usize) -> Vec<(CellSet, i32)> {
    let mut areas: Vec<_> = rules.houses.iter().map(|house| (house.cells(), 1)).collect();
    let (rows, columns) = rules.houses[..2 * side].split_at(side);
    for (houses, short) in [(rows, 3), (columns, 3), (rules.regions(), 1)] {
        for start in 0..houses.len() {
            let mut area = houses[start].cells();
            for (house, count) in houses[start + 1..].iter().zip(2..) {
                area |= house.cells();
                if start == 0 || start + count == side || count <= short {
                    areas.push((area, count as i32));
                }
            }
        }
    }
    areas
}

/// The law of leftovers: where as many regions as lines nearly cover each other, what sticks out
/// of the one holds the same digits as what sticks out of the other.
pub(super) fn leftovers(rules: &Constraints, model: &mut Model) {
    let side = model.size.get();
    let mut add = |a: CellSet, b: CellSet| {
        if (1..side).contains(&(a - b).len()) {
            model.twins.push(Watching { cells: a ^ b, item: [list(a - b), list(b - a)] });
        }
    };
    if rules.regions().first().is_some_and(|region| region.kind() == HouseKind::Region) {
        for lines in rules.houses[..2 * side].chunks(side) {
            let mut band = CellSet::EMPTY;
            for (line, count) in lines.iter().zip(1..side) {
                band |= line.cells();
                let regions = rules.regions().iter().map(|region| region.cells());
                let mut regions: Vec<CellSet> = regions.collect();
                regions.sort_by_key(|&cells| (cells - band).len());
                if let Some(nearest) = regions.get(..count) {
                    add(band, nearest.iter().fold(CellSet::EMPTY, |all, &cells| all | cells));
                }
            }
        }
    }
}
