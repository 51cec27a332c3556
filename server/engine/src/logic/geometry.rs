//! What the techniques ask of the grid's shape.

use crate::{BOX_SIZE, CELLS, Cell, CellSet, House, HouseKind, SIZE};

/// Some of nine things, a bit each: the cells of a house, parallel lines, or digits.
pub(super) type Slots = u16;

pub(super) fn houses_of(kind: HouseKind) -> impl Iterator<Item = House> + Clone {
    let first = match kind {
        HouseKind::Row => House::row(0),
        HouseKind::Column => House::column(0),
        HouseKind::Box => House::of_box(0),
    };
    (first.index()..first.index() + SIZE).map(House::new)
}

/// The cells of `house`, in the order of their slots.
#[inline]
pub(super) const fn members(house: House) -> &'static [Cell; SIZE] {
    &MEMBERS[house.index()]
}

/// The houses of `cell`, each with the cell's slot in it.
#[inline]
pub(super) const fn seats(cell: Cell) -> [(House, u8); 3] {
    SEATS[cell.index()]
}

pub(super) fn cells_at(house: House, slots: Slots) -> CellSet {
    bits(slots).map(|slot| members(house)[slot]).collect()
}

/// The indices of the set bits, in ascending order.
#[inline]
pub(super) fn bits(mut slots: Slots) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (slots != 0).then(|| slots.trailing_zeros() as usize)?;
        slots &= slots - 1;
        Some(index)
    })
}

/// A table, because the baseline x86-64 has no instruction that counts bits.
#[inline]
pub(super) fn count(slots: Slots) -> usize {
    usize::from(COUNTS[usize::from(slots) % COUNTS.len()])
}

/// The cells that see every one of `cells`.
#[inline]
pub(super) fn common_peers(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::ALL, |common, cell| common & cell.peers())
}

/// The cells that see any of `cells`.
pub(super) fn any_peers(cells: CellSet) -> CellSet {
    cells.iter().fold(CellSet::EMPTY, |seen, cell| seen | cell.peers())
}

/// The houses that hold all of `cells`; none if there are no cells.
#[inline]
pub(super) fn common_houses(cells: CellSet) -> impl Iterator<Item = House> {
    let houses = cells.first().unwrap_or(Cell::new(0)).houses().into_iter();
    houses.filter(move |house| !cells.is_empty() && cells.is_subset(house.cells()))
}

/// The houses that share several cells with `house`: a line's boxes, or a box's lines.
pub(super) fn crossing(house: House) -> impl Iterator<Item = House> {
    let cells = members(house);
    let (step, len) = match house.kind() {
        HouseKind::Box => (BOX_SIZE + 1, 2),
        _ => (BOX_SIZE, 1),
    };
    let skip = 2 * (2 - len);
    let along = (0..BOX_SIZE).map(move |index| seats(cells[index * step]));
    along.flat_map(move |seats| (skip..skip + len).map(move |kind| seats[kind].0))
}

/// Calls `found` with every choice of `size` masks whose union has `width` bits, and that union.
/// Masks of fewer than two bits are singles, and take no part.
pub(super) fn each_subset(
    masks: &[Slots; SIZE],
    size: usize,
    width: usize,
    mut found: impl FnMut(Slots, Slots),
) {
    fn extend(
        (masks, width): (&[Slots; SIZE], usize),
        mut rest: Slots,
        missing: usize,
        (chosen, union): (Slots, Slots),
        found: &mut impl FnMut(Slots, Slots),
    ) {
        while count(rest) >= missing {
            let index = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            let (chosen, union) = (chosen | 1 << index, union | masks[index]);
            if missing == 1 && count(union) == width {
                found(chosen, union);
            } else if missing > 1 && count(union) <= width {
                extend((masks, width), rest, missing - 1, (chosen, union), found);
            }
        }
    }
    let fits = |index: usize| Slots::from((2..=width).contains(&count(masks[index]))) << index;
    extend((masks, width), (0..SIZE).map(fits).sum(), size, (0, 0), &mut found);
}

static COUNTS: [u8; 1 << SIZE] = {
    let mut table = [0; 1 << SIZE];
    let mut slots = 0;
    while slots < table.len() {
        table[slots] = slots.count_ones() as u8;
        slots += 1;
    }
    table
};

static SEATS: [[(House, u8); 3]; CELLS] = LAYOUT.0;
static MEMBERS: [[Cell; SIZE]; House::COUNT] = LAYOUT.1;

type Layout = ([[(House, u8); 3]; CELLS], [[Cell; SIZE]; House::COUNT]);

const LAYOUT: Layout = {
    let mut seats = [[(House::new(0), 0); 3]; CELLS];
    let mut members = [[Cell::new(0); SIZE]; House::COUNT];
    let mut taken = [0; House::COUNT];
    let mut index = 0;
    while index < 3 * CELLS {
        let cell = Cell::new(index / 3);
        let house = cell.houses()[index % 3];
        seats[cell.index()][index % 3] = (house, taken[house.index()]);
        members[house.index()][taken[house.index()] as usize] = cell;
        taken[house.index()] += 1;
        index += 1;
    }
    (seats, members)
};
