//! Relations between two cells, as tables.

use super::Marks;
use crate::variant::constraint::{Pair, Relation};
use crate::variant::{Cell, CellSet, DigitSet, PerCell};

#[derive(Default)]
pub(super) struct Pairs {
    /// The cells that are in some pair.
    pub(super) cells: CellSet,
    /// Sorted by the cell that they start from.
    links: Vec<Link>,
    /// Where each cell's links start and end.
    spans: PerCell<(u32, u32)>,
    tables: Vec<Table>,
}

#[derive(Clone, Copy)]
struct Link {
    from: Cell,
    to: Cell,
    table: u16,
}

/// For each four bits of one cell's candidates, the digits that they allow the other.
struct Table([[DigitSet; 16]; 4]);

impl Pairs {
    pub(super) fn new(pairs: &[Pair], peers: &PerCell<CellSet>) -> Pairs {
        let mut made = Pairs::default();
        // Each relation has two tables, one for each direction.
        let mut known: Vec<(Relation, bool)> = Vec::new();
        for pair in pairs.iter().filter(|pair| !pair.implied) {
            let [first, second] = pair.cells;
            let key = (pair.relation, peers[first].contains(second));
            let at = known.iter().rposition(|other| *other == key).unwrap_or_else(|| {
                let relation = if key.1 { key.0.without_twins() } else { key.0 };
                made.tables.extend([Table::new(&relation), Table::new(&relation.reversed())]);
                known.push(key);
                known.len() - 1
            });
            let table = 2 * at as u16;
            made.links.push(Link { from: first, to: second, table });
            made.links.push(Link { from: second, to: first, table: table + 1 });
        }
        made.links.sort_by_key(|link| link.from);
        let mut start = 0;
        for links in made.links.chunk_by(|a, b| a.from == b.from) {
            let end = start + links.len() as u32;
            made.cells.insert(links[0].from);
            made.spans[links[0].from] = (start, end);
            start = end;
        }
        made
    }

    /// How many pairs `cell` is in.
    pub(super) fn count(&self, cell: Cell) -> u32 {
        self.spans[cell].1 - self.spans[cell].0
    }

    /// Narrows the cells that are paired with `cell` to what its candidates allow.
    #[inline]
    pub(super) fn prune_from(&self, cell: Cell, marks: &mut Marks) {
        let (start, end) = self.spans[cell];
        let bits = usize::from(marks[cell].bits());
        for link in &self.links[start as usize..end as usize] {
            let [a, b, c, d] = &self.tables[usize::from(link.table)].0;
            marks[link.to] &= a[bits & 15] | b[bits >> 4 & 15] | c[bits >> 8 & 15] | d[bits >> 12];
        }
    }
}

impl Table {
    fn new(relation: &Relation) -> Table {
        Table(std::array::from_fn(|part| {
            let mut allowed = [DigitSet::EMPTY; 16];
            for bits in 1..16_usize {
                let lowest =
                    DigitSet::from_wide_bits(1 << (4 * part as u32 + bits.trailing_zeros()));
                allowed[bits] = allowed[bits & (bits - 1)] | relation.seconds(lowest);
            }
            allowed
        }))
    }
}
