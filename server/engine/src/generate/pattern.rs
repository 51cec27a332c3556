//! Finding digits for a given pattern of clues.

use rand::RngExt;

use super::recipe::MOST_BLANKS;
use super::{Effort, Error};
use crate::random::{self, Random};
use crate::solver::{self, Marks};
use crate::{BOX_SIZE, Cancel, Cancelled, CellSet, House, Puzzle, SIZE};

/// The solutions to count on one descent, before starting again from a fresh grid.
const DESCENT: usize = 4_000_000;
/// What a trial costs besides its counting, in solutions.
const TRIAL_COST: usize = 20;
/// Grids with more solutions than this all look equally bad.
const MOST_COUNTED: usize = 20_000;

/// A puzzle whose clues are exactly the cells of `clues`.
pub fn on_pattern(clues: CellSet, seed: u64, cancel: &Cancel) -> Result<Puzzle, Error> {
    check(clues)?;
    let (mut effort, mut rng) = (Effort::FULL, random::seeded(seed));
    while !effort.is_spent() {
        if let Some(puzzle) = anneal(clues, &[], &mut effort, &mut rng, cancel)? {
            return Ok(puzzle);
        }
    }
    Err(Error::NotFoundOnPattern)
}

/// Gives a few clues at a time new digits, which stay if they leave fewer solutions, and now and
/// then if they leave more. Clues may also move, from one of `orbits` to another of its size.
pub(super) fn anneal(
    mut clues: CellSet,
    orbits: &[CellSet],
    effort: &mut Effort,
    rng: &mut Random,
    cancel: &Cancel,
) -> Result<Option<Puzzle>, Cancelled> {
    let mut solution = random::full_grid(rng);
    let mut solutions = solver::count(&solution.only(clues), MOST_COUNTED, cancel)?;
    let mut counted = 0;
    while solutions > 1 {
        if counted > DESCENT {
            return Ok(None);
        }
        let moved = moved_cells(clues, orbits, rng).unwrap_or_default();
        let loosened: CellSet = (0..3).filter_map(|_| random::pick(clues, rng)).collect();
        let kept = Marks::of(&solution.only(clues - loosened - moved));
        let trial = random::solution(&kept, rng).unwrap_or(solution);
        let tolerated = solutions + solutions / rng.random_range(1..=8u32) as usize + 1;
        let count =
            solver::count(&trial.only(clues ^ moved), MOST_COUNTED.min(tolerated + 1), cancel)?;
        counted += TRIAL_COST + count;
        effort.spend(TRIAL_COST + count);
        if count <= tolerated {
            (clues, solution, solutions) = (clues ^ moved, trial, count);
        }
    }
    Ok(Some(Puzzle::new(solution.only(clues), solution)))
}

/// Now and then, an orbit of clues together with a blank one that could take its place.
fn moved_cells(clues: CellSet, orbits: &[CellSet], rng: &mut Random) -> Option<CellSet> {
    let (&from, &to) = (random::pick(orbits, rng)?, random::pick(orbits, rng)?);
    let fits = from.is_subset(clues) && !to.intersects(clues) && from.len() == to.len();
    fits.then(|| from | to)
}

fn check(clues: CellSet) -> Result<(), Error> {
    let blanks = (!clues).len();
    if blanks > MOST_BLANKS {
        return Err(Error::TooManyBlanks(blanks));
    }
    let lines: Vec<House> = House::all().take(2 * SIZE).collect();
    for parallel in lines.chunks(BOX_SIZE) {
        let mut empty = parallel.iter().filter(|line| !line.cells().intersects(clues));
        if let (Some(&first), Some(&second)) = (empty.next(), empty.next()) {
            return Err(Error::EmptyLines(first, second));
        }
    }
    Ok(())
}
