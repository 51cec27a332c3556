//! What a rule is given to state itself in primitives.

use std::sync::Arc;

use super::{Constraints, Group, Limit, Line, Pair, Predicate, Relation, Sum};
use crate::variant::{
    Cell, CellSet, DigitSet, House, HouseKind, MAX_RULES, Rule, Shape, Size, VariantError,
};

pub(crate) struct Builder<'a> {
    pub(crate) shape: Shape,
    pub(crate) size: Size,
    /// All the puzzle's rules, for those that depend on others.
    pub(crate) rules: &'a [Rule],
    /// The index of the rule that is being stated.
    rule: Option<usize>,
    made: Constraints,
}

impl Builder<'_> {
    pub(crate) fn compile(shape: Shape, rules: &[Rule]) -> Result<Constraints, VariantError> {
        let refuse = |rule, message: String| Err(VariantError { rule, message });
        let size = shape.size();
        if rules.len() > MAX_RULES {
            return refuse(MAX_RULES, format!("A puzzle may have at most {MAX_RULES} rules."));
        }
        if let Some(at) = rules.iter().position(|rule| rule.size() != size) {
            return refuse(at, format!("This rule is not for a {} grid.", size.by()));
        }
        let mut builder = Builder { shape, size, rules, rule: None, made: Constraints::default() };
        builder.made.houses.reserve(3 * size.get());
        builder.houses(HouseKind::Row, (0..size.get()).map(|row| size.row(row)));
        builder.houses(HouseKind::Column, (0..size.get()).map(|column| size.column(column)));

        // Other rules depend on the regions, so those come first.
        let mut layouts = (0..rules.len()).filter(|&at| rules[at].replaces_boxes());
        let layout = layouts.next();
        if let Some(second) = layouts.next() {
            return refuse(second, "An earlier rule has already replaced the boxes.".to_owned());
        }
        if layout.is_none() {
            builder.houses(HouseKind::Box, shape.boxes());
        }
        for at in layout.into_iter().chain((0..rules.len()).filter(|&at| Some(at) != layout)) {
            let rule = &rules[at];
            // A rule for the whole grid is costly to state, and says nothing new a second time.
            if rule.cells().is_empty() && rules[..at].contains(rule) {
                continue;
            }
            builder.rule = Some(at);
            if let Err(message) = (rule.kind().constrain)(rule, &mut builder) {
                return refuse(at, message);
            }
        }
        Ok(builder.made)
    }

    /// The boxes, or the regions that replace them.
    pub(crate) fn regions(&self) -> &[House] {
        self.made.regions()
    }

    pub(crate) fn houses(&mut self, kind: HouseKind, all: impl IntoIterator<Item = CellSet>) {
        let houses = &mut self.made.houses;
        let earlier = houses.iter().filter(|house| house.kind == kind).count() as u16;
        let rule = self.rule.map(|rule| rule as u16);
        for (number, cells) in (earlier..).zip(all) {
            houses.push(House { index: houses.len() as u16, kind, number, rule, cells });
        }
    }

    /// The digits of `cells` all differ.
    pub(crate) fn distinct(&mut self, cells: CellSet) {
        match cells.len() {
            0 | 1 => {}
            count if count == self.size.get() => self.houses(HouseKind::Extra, [cells]),
            _ => self.made.groups.push(Group { rule: self.index(), cells }),
        }
    }

    pub(crate) fn limit(&mut self, cell: Cell, digits: DigitSet) {
        let digits = digits & self.size.digits();
        self.made.limits.push(Limit { rule: self.index(), cell, digits });
    }

    /// Each of `pairs` holds values that `allows` accepts.
    #[inline]
    pub(crate) fn pairs(
        &mut self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        allows: impl Fn(i32, i32) -> bool,
    ) {
        let relation = Relation::new(self.size, allows);
        pairs.into_iter().for_each(|cells| self.pair(cells, relation, false));
    }

    pub(crate) fn pair(&mut self, cells: [Cell; 2], relation: Relation, implied: bool) {
        if cells[0] == cells[1] {
            self.limit(cells[0], relation.twins());
        } else {
            self.made.pairs.push(Pair { rule: self.index(), cells, relation, implied });
        }
    }

    /// Digits times weights add up to `total`. A cell that is named twice counts twice.
    pub(crate) fn sum(&mut self, all: impl IntoIterator<Item = (Cell, i32)>, total: i32) {
        let mut terms: Vec<(Cell, i32)> = Vec::with_capacity(self.size.get());
        for (cell, weight) in all {
            match terms.iter_mut().find(|term| term.0 == cell) {
                Some(term) => term.1 += weight,
                None => terms.push((cell, weight)),
            }
        }
        terms.retain(|&(_, weight)| weight != 0);
        self.made.sums.push(Sum { rule: self.index(), terms, total, distinct: false });
    }

    /// The digits of `left` add up to as much as those of `right`.
    pub(crate) fn equal_sums(&mut self, left: &[Cell], right: &[Cell]) {
        let right = right.iter().map(|&cell| (cell, -1));
        self.sum(left.iter().map(|&cell| (cell, 1)).chain(right), 0);
    }

    /// The digits of `cells` all differ, and add up to `total`.
    pub(crate) fn distinct_sum(&mut self, cells: &[Cell], total: i32) {
        self.distinct(cells.into());
        let terms = cells.iter().map(|&cell| (cell, 1)).collect();
        self.made.sums.push(Sum { rule: self.index(), terms, total, distinct: true });
    }

    pub(crate) fn line(&mut self, cells: Vec<Cell>, predicate: impl Predicate + 'static) {
        self.made.lines.push(Line { rule: self.index(), cells, predicate: Arc::new(predicate) });
    }

    fn index(&self) -> usize {
        self.rule.expect("the shape makes only houses")
    }
}
