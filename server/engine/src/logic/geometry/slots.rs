//! Small sets, a bit for each member.

use crate::variant::MAX_SIZE;

/// Some of up to 16 things: the cells of a house, parallel lines, or digits.
pub(in crate::logic) type Slots = u16;

/// Slots for each digit or each cell of a house. Those beyond the grid's size are empty.
pub(in crate::logic) type Masks = [Slots; MAX_SIZE];

/// The indices of the set bits, in ascending order.
#[inline]
pub(in crate::logic) fn bits(mut slots: Slots) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let index = (slots != 0).then(|| slots.trailing_zeros() as usize)?;
        slots &= slots - 1;
        Some(index)
    })
}

/// A table, because the baseline x86-64 has no instruction that counts bits.
#[inline]
pub(in crate::logic) fn count(slots: Slots) -> usize {
    usize::from(COUNTS[usize::from(slots)])
}

/// Calls `found` with every choice of `size` of the first `len` masks whose union has `width` bits,
/// and that union. Masks of fewer than two bits are singles, and take no part.
#[inline]
pub(in crate::logic) fn each_subset(
    masks: &Masks,
    len: usize,
    size: usize,
    width: usize,
    mut found: impl FnMut(Slots, Slots),
) {
    fn extend(
        (masks, width): (&Masks, usize),
        mut rest: Slots,
        missing: usize,
        (chosen, union): (Slots, Slots),
        found: &mut impl FnMut(Slots, Slots),
    ) {
        while count(rest) >= missing {
            let index = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            let (chosen, union) = (chosen | 1 << index, union | masks[index % MAX_SIZE]);
            if missing == 1 && count(union) == width {
                found(chosen, union);
            } else if missing > 1 && count(union) <= width {
                extend((masks, width), rest, missing - 1, (chosen, union), found);
            }
        }
    }
    let fits = |index: usize| Slots::from((2..=width).contains(&count(masks[index]))) << index;
    extend((masks, width), (0..len).map(fits).sum(), size, (0, 0), &mut found);
}

static COUNTS: [u8; 1 << MAX_SIZE] = {
    let mut table = [0; 1 << MAX_SIZE];
    let mut slots = 0;
    while slots < table.len() {
        table[slots] = slots.count_ones() as u8;
        slots += 1;
    }
    table
};
