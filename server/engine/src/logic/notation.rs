//! Steps in the notation of sudoku forums: `r4c23`, `(5)r3c4=(5)r3c9`, `r7c4<>5`.

use super::step::Step;
use super::words;
use crate::DigitSet;
use crate::variant::{CellSet, House, HouseKind, MAX_SIZE};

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
            set(digits, marked.map(|candidate| candidate.cell).collect::<CellSet>())
        });
        let arrow = if pattern.is_empty() { "" } else { " => " };
        format!("{}: {pattern}{arrow}{}", self.title(), result.join(", "))
    }
}

/// `(57)r3c68`
pub(super) fn set(digits: DigitSet, members: impl Into<CellSet>) -> String {
    format!("({digits}){}", cells(members))
}

/// `r12c3,r4c56`: rows with the same columns are written together.
pub(super) fn cells(cells: impl Into<CellSet>) -> String {
    let cells = cells.into();
    let mut groups: Vec<(Vec<usize>, Vec<usize>)> = Vec::new();
    for row in 0..MAX_SIZE {
        let in_row = cells.iter().filter(|cell| cell.row() == row);
        let columns: Vec<usize> = in_row.map(|cell| cell.column()).collect();
        match groups.iter_mut().find(|group| group.1 == columns) {
            Some(group) => group.0.push(row),
            None if columns.is_empty() => {}
            None => groups.push((vec![row], columns)),
        }
    }
    let groups = groups.iter().map(|(rows, columns)| format!("r{}c{}", run(rows), run(columns)));
    groups.collect::<Vec<_>>().join(",")
}

/// `r47b5`. A house that forums have no letter for is named in brackets.
pub(super) fn houses(houses: &[impl Copy + Into<House>]) -> String {
    let houses = || houses.iter().map(|&house| house.into());
    let lettered = [(HouseKind::Row, 'r'), (HouseKind::Column, 'c'), (HouseKind::Box, 'b')];
    let mut text = String::new();
    for (kind, letter) in lettered {
        let own: Vec<usize> =
            houses().filter(|house| house.kind() == kind).map(House::number).collect();
        if !own.is_empty() {
            text += &format!("{letter}{}", run(&own));
        }
    }
    let others = houses().filter(|house| lettered.iter().all(|&(kind, _)| kind != house.kind()));
    others.fold(text, |text, house| format!("{text}[{house}]"))
}

/// Indices as numbers from 1: `135`, or `(1,12)` where a number has two figures.
fn run(indices: &[usize]) -> String {
    let numbers: Vec<String> = indices.iter().map(|index| (index + 1).to_string()).collect();
    if numbers.iter().all(|number| number.len() == 1) {
        numbers.concat()
    } else {
        format!("({})", numbers.join(","))
    }
}
