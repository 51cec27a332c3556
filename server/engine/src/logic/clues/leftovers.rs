//! The law of leftovers: some lines hold the same digits as the same number of jigsaw pieces.

use super::innies::runs_of_lines;
use super::{Clue, Origin, Test};
use crate::variant::{CellSet, House, HouseKind, Variant};

/// The most cells on either side that are worth comparing.
const MAX_CELLS: usize = 8;

pub(super) fn of(variant: &Variant) -> Vec<Clue> {
    let cells =
        |houses: &[House]| houses.iter().fold(CellSet::EMPTY, |all, house| all | house.cells());
    let mut clues: Vec<Clue> = Vec::new();
    let is_jigsaw = variant.regions().iter().any(|region| region.kind() == HouseKind::Region);
    for lines in runs_of_lines(variant).filter(|_| is_jigsaw) {
        let (band, mut regions) = (cells(lines), variant.regions().to_vec());
        regions.sort_by_key(|region| (region.cells() - band).len());
        regions.truncate(lines.len());
        regions.sort_unstable();
        let (inside, outside) = (band - cells(&regions), cells(&regions) - band);
        if (1..=MAX_CELLS).contains(&inside.len())
            && inside.len() == outside.len()
            && clues.iter().all(|known| known.set != inside | outside)
        {
            let origin = Origin::Leftovers { lines: lines.to_vec(), regions };
            let both = inside.iter().chain(outside).collect();
            clues.push(Clue::new(both, Test::Alike(inside.len()), origin));
        }
    }
    clues
}
