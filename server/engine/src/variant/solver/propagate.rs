//! Pruning until nothing more can be pruned.

use arrayvec::ArrayVec;

use super::board::Board;
use super::model::{Model, Watching};
use crate::variant::constraint::Line;
use crate::variant::{Cell, CellSet, DigitSet, MAX_RULE_CELLS};

/// The cells among which a contradiction showed.
pub(super) type Clash = CellSet;

/// For each kind of pruning, the cells that have changed since it last ran.
#[derive(Default)]
struct Unseen {
    pairs: CellSet,
    sums: CellSet,
    houses: CellSet,
    lines: CellSet,
}

impl Model {
    /// A kind of pruning runs only when all that are cheaper have nothing left to do.
    pub(super) fn propagate(&self, board: &mut Board) -> Result<(), Clash> {
        let mut unseen = Unseen::default();
        let take = std::mem::take::<CellSet>;
        let has_sums = !self.cages.is_empty() || !self.sums.is_empty();
        let has_lines = !self.lines.is_empty() || !self.twins.is_empty();
        let all = self.size.cells();
        loop {
            let scan = board.scan(self.size);
            let changed = scan.changed & all;
            unseen.pairs |= changed & self.pairs.cells;
            unseen.sums |= changed;
            unseen.houses |= changed;
            unseen.lines |= changed;
            let decided = scan.decided & changed;
            if !decided.is_empty() {
                self.place(decided, board)?;
            } else if !unseen.pairs.is_empty() {
                take(&mut unseen.pairs)
                    .iter()
                    .for_each(|cell| self.pairs.prune_from(cell, &mut board.marks));
            } else if has_sums && !unseen.sums.is_empty() {
                self.prune_sums(take(&mut unseen.sums), board)?;
            } else if !unseen.houses.is_empty() {
                self.prune_houses(take(&mut unseen.houses), board)?;
            } else if has_lines && !unseen.lines.is_empty() {
                let changed = take(&mut unseen.lines);
                run(&self.lines, changed, |line| self.prune_line(&line.item, board))?;
                run(&self.twins, changed, |twins| prune_twins(&twins.item, board))?;
            } else {
                return Ok(());
            }
        }
    }

    /// Takes the digits of cells that have just been decided from their peers.
    #[inline]
    fn place(&self, cells: CellSet, board: &mut Board) -> Result<(), Clash> {
        for cell in cells {
            let digit = board.marks[cell];
            if digit.is_empty() {
                return Err(CellSet::of(cell));
            }
            board.open.remove(cell);
            (self.peers[cell] & board.open).iter().for_each(|peer| board.marks[peer] -= digit);
        }
        Ok(())
    }

    #[inline]
    fn prune_sums(&self, changed: CellSet, board: &mut Board) -> Result<(), Clash> {
        run(&self.cages, changed, |cage| {
            let needed = cage.item.prune(&mut board.marks);
            needed.inspect(|&needed| self.claim(&cage.item.members, needed, board)).is_some()
        })?;
        run(&self.sums, changed, |sum| sum.item.prune(&mut board.marks, &self.peers))
    }

    #[inline]
    fn prune_houses(&self, changed: CellSet, board: &mut Board) -> Result<(), Clash> {
        for (at, house) in self.houses.iter().enumerate() {
            if house.cells.intersects(changed) && !self.prune_house(at, &house.item, board) {
                return Err(house.cells);
            }
        }
        Ok(())
    }

    /// Places the digits that have one place left, and claims those that have just come down to two.
    #[inline]
    fn prune_house(&self, at: usize, cells: &[Cell], board: &mut Board) -> bool {
        let [mut once, mut twice, mut thrice, mut placed] = [DigitSet::EMPTY; 4];
        for &cell in cells {
            let digits = board.marks[cell];
            thrice |= twice & digits;
            twice |= once & digits;
            once |= digits;
            let bits = digits.bits();
            placed |= if bits & bits.wrapping_sub(1) == 0 { digits } else { DigitSet::EMPTY };
        }
        if once != self.size.digits() {
            return false;
        }
        let hidden = once - twice - placed;
        if !hidden.is_empty() {
            for &cell in cells {
                let only_here = board.marks[cell] & hidden;
                if !only_here.is_empty() {
                    board.marks[cell] = only_here.single().map_or(DigitSet::EMPTY, DigitSet::of);
                }
            }
        } else if let Some(known) = board.scarce.get_mut(at) {
            let scarce = twice - thrice;
            self.claim(cells, scarce - std::mem::replace(known, scarce), board);
        }
        true
    }

    fn prune_line(&self, line: &Line, board: &mut Board) -> bool {
        let marks = line.cells.iter().map(|&cell| board.marks[cell]);
        let mut digits: ArrayVec<DigitSet, MAX_RULE_CELLS> = marks.collect();
        if digits.contains(&DigitSet::EMPTY) || !line.predicate.prune(&mut digits, self.size) {
            return false;
        }
        line.cells.iter().zip(&digits).for_each(|(&cell, &kept)| board.marks[cell] &= kept);
        self.claim(&line.cells, line.predicate.needed(&digits), board);
        true
    }

    /// Some of `cells` must hold each of `needed`, so no cell that sees all its places can.
    #[inline]
    fn claim(&self, cells: &[Cell], mut needed: DigitSet, board: &mut Board) {
        if needed.is_empty() {
            return;
        }
        for &cell in cells {
            needed -= if board.open.contains(cell) { DigitSet::EMPTY } else { board.marks[cell] };
        }
        while let Some(digit) = needed.first() {
            // Digits that have no other places than this one's go with it.
            let (mut seers, mut alike) = (board.open, needed);
            for &cell in cells {
                if board.marks[cell].contains(digit) {
                    seers &= self.peers[cell];
                } else {
                    alike -= board.marks[cell];
                }
            }
            let same =
                cells.iter().map(|&cell| board.marks[cell]).filter(|set| set.contains(digit));
            needed -= same.fold(alike, |same, set| same & set);
            seers.iter().for_each(|cell| board.marks[cell] -= alike);
        }
    }
}

/// Runs `prune` on what watches one of the `changed` cells, until it fails.
#[inline]
fn run<T>(
    all: &[Watching<T>],
    changed: CellSet,
    mut prune: impl FnMut(&Watching<T>) -> bool,
) -> Result<(), Clash> {
    match all.iter().find(|one| one.cells.intersects(changed) && !prune(one)) {
        Some(failed) => Err(failed.cells),
        None => Ok(()),
    }
}

fn prune_twins(sides: &[impl AsRef<[Cell]>; 2], board: &mut Board) -> bool {
    let reach =
        |cells: &[Cell]| cells.iter().fold(DigitSet::EMPTY, |all, &cell| all | board.marks[cell]);
    let shared = reach(sides[0].as_ref()) & reach(sides[1].as_ref());
    sides.iter().flat_map(AsRef::as_ref).for_each(|&cell| board.marks[cell] &= shared);
    !shared.is_empty()
}
