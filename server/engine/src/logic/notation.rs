//! Steps in the notation of sudoku forums: `r4c23`, `(5)r3c4=(5)r3c9`, `r7c4<>5`.

use super::step::Step;
use super::words;
use crate::{CellSet, DigitSet, House, HouseKind, SIZE};

impl Step {
    /// One line: `X-Wing: (3)c67\r24 => r2c4<>3`.
    pub fn brief(&self) -> String {
        let placed = self.placements.iter().map(|c| format!("{}={}", c.cell, c.digit));
        let removed = words::by_cells(&self.eliminations).into_iter();
        let removed = removed.map(|(digits, victims)| format!("{}<>{digits}", cells(victims)));
        let result: Vec<String> =
            if self.placements.is_empty() { removed.collect() } else { placed.collect() };
        let pattern = self.notation.clone().unwrap_or_else(|| {
            let marked = self.pattern.marks.iter().map(|(candidate, _)| candidate);
            let digits = marked.clone().map(|candidate| candidate.digit).collect();
            set(digits, marked.map(|candidate| candidate.cell).collect())
        });
        let arrow = if pattern.is_empty() { "" } else { " => " };
        format!("{}: {pattern}{arrow}{}", self.title(), result.join(", "))
    }
}

/// `(57)r3c68`
pub(super) fn set(digits: DigitSet, members: CellSet) -> String {
    format!("({digits}){}", cells(members))
}

/// `r12c3,r4c56`: rows with the same columns are written together.
pub(super) fn cells(cells: CellSet) -> String {
    let mut groups: Vec<(String, String)> = Vec::new();
    for row in 0..SIZE {
        let in_row = cells & House::row(row).cells();
        let columns: String = in_row.iter().map(|cell| (cell.column() + 1).to_string()).collect();
        match groups.iter_mut().find(|group| group.1 == columns) {
            Some(group) => group.0 += &(row + 1).to_string(),
            None if columns.is_empty() => {}
            None => groups.push(((row + 1).to_string(), columns)),
        }
    }
    let groups = groups.iter().map(|(rows, columns)| format!("r{rows}c{columns}"));
    groups.collect::<Vec<_>>().join(",")
}

/// `r47b5`
pub(super) fn houses(houses: &[House]) -> String {
    let mut text = String::new();
    for (kind, letter) in [(HouseKind::Row, 'r'), (HouseKind::Column, 'c'), (HouseKind::Box, 'b')] {
        let own = houses.iter().filter(|house| house.kind() == kind);
        let numbers: String = own.map(|house| (house.index() % SIZE + 1).to_string()).collect();
        if !numbers.is_empty() {
            text += &format!("{letter}{numbers}");
        }
    }
    text
}
