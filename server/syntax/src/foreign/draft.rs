//! A puzzle that is being put together from another program's data.

use std::fmt::Display;

use sudoku_engine::variant::{
    Cell, CellSet, DigitSet, Grid, MAX_RULES, Rule, Shape, Size, Variant,
};

use super::prose;
use super::puzzle::Puzzle;
use crate::board::one_line;

/// More names than this tell the reader nothing new.
const MOST_UNCHECKED: usize = 20;

pub(super) struct Draft {
    pub(super) size: Size,
    pub(super) shape: Shape,
    pub(super) rules: Vec<Rule>,
    pub(super) givens: Grid,
    /// The setter's answer, if the data has one.
    pub(super) solution: Option<Grid>,
    pub(super) title: String,
    pub(super) author: String,
    pub(super) prose: String,
    pub(super) unchecked: Vec<String>,
}

impl Draft {
    pub(super) fn new(side: usize) -> Result<Draft, String> {
        let size = Size::new(side).ok_or_else(|| {
            format!("this is a {side}×{side} grid, and sizes from 4 to 16 are supported")
        })?;
        let (rules, title, author, prose, unchecked) = Default::default();
        let (shape, givens) = (size.into(), Grid::empty(size));
        Ok(Draft { size, shape, rules, givens, solution: None, title, author, prose, unchecked })
    }

    /// The cell at a row and column that count from 1.
    pub(super) fn cell(&self, row: usize, column: usize) -> Result<Cell, String> {
        let on_grid = |number| (1..=self.size.get()).contains(&number);
        match on_grid(row) && on_grid(column) {
            true => Ok(Cell::at(row - 1, column - 1)),
            false => Err(format!("r{row}c{column} is outside the {} grid", self.size.by())),
        }
    }

    pub(super) fn digits(&self, values: impl IntoIterator<Item = usize>) -> Result<String, String> {
        let symbol = |value| match self.size.digit(value) {
            Some(digit) => Ok(digit.to_char()),
            None => Err(format!("{value} is not a digit of a {} grid", self.size.by())),
        };
        values.into_iter().map(symbol).collect()
    }

    pub(super) fn give(&mut self, cell: Cell, value: usize) -> Result<(), String> {
        let symbol = self.digits([value])?;
        match self.givens[cell] {
            None => self.givens[cell] = self.size.digit(value),
            Some(digit) if usize::from(digit.get()) == value => {}
            Some(_) => self.rule(format_args!("only {symbol}"), &[cell])?,
        }
        Ok(())
    }

    /// Allows `cell` only some digits.
    pub(super) fn restrict(&mut self, cell: Cell, values: &[usize]) -> Result<(), String> {
        let symbols = self.digits(values.iter().copied())?;
        let digits: DigitSet = values.iter().filter_map(|&value| self.size.digit(value)).collect();
        let odd: DigitSet = self.size.digits().iter().step_by(2).collect();
        match digits {
            _ if digits == odd => self.rule("odd", &[cell]),
            _ if digits == self.size.digits() - odd => self.rule("even", &[cell]),
            _ if digits == self.size.digits() || digits.is_empty() => Ok(()),
            _ => self.rule(format_args!("only {symbols}"), &[cell]),
        }
    }

    /// Adds the rule that is written `head` and then `cells`.
    pub(super) fn rule(&mut self, head: impl Display, cells: &[Cell]) -> Result<(), String> {
        if self.rules.len() == MAX_RULES {
            return Err(format!("it has more than the limit of {MAX_RULES} rules"));
        }
        let text = format!("{head}{}", names(cells));
        self.rules.push(Rule::parse(&text, self.size).map_err(|error| fault(&text, &error))?);
        Ok(())
    }

    /// The same for a line, which says nothing if it has fewer than `least` cells.
    pub(super) fn line(
        &mut self,
        head: impl Display,
        least: usize,
        cells: &[Cell],
    ) -> Result<(), String> {
        if cells.len() < least { Ok(()) } else { self.rule(head, cells) }
    }

    pub(super) fn equation(
        &mut self,
        name: &str,
        left: &[Cell],
        right: &[Cell],
    ) -> Result<(), String> {
        self.rule(format_args!("{name}{} =", names(left)), right)
    }

    /// A killer cage, whose sum of 0 means none.
    pub(super) fn cage(&mut self, sum: usize, cells: &[Cell]) -> Result<(), String> {
        match sum {
            0 => self.line("cage", 2, cells),
            _ => self.line(format_args!("cage {sum}"), 1, cells),
        }
    }

    /// Replaces the boxes by regions, which must not overlap.
    pub(super) fn regions(&mut self, mut regions: Vec<CellSet>) -> Result<(), String> {
        let size = self.size;
        let is_line = |cells: &CellSet| {
            cells
                .first()
                .is_none_or(|at| [size.row(at.row()), size.column(at.column())].contains(cells))
        };
        if regions.iter().all(is_line) {
            return self.shape.box_size().map_or(Ok(()), |_| self.rule("no-boxes", &[]));
        }
        regions.retain(|region| !region.is_empty());
        regions.sort_by_key(|region| region.first());
        let shapes = (2..size.get()).filter_map(|rows| Shape::with_boxes(rows, size.get() / rows));
        if let Some(shape) =
            shapes.into_iter().find(|shape| shape.boxes().eq(regions.iter().copied()))
        {
            self.shape = shape;
            return Ok(());
        }
        let (whole, small): (Vec<CellSet>, _) = regions.iter().partition(|r| r.len() == size.get());
        let number = |cell| size.digit(whole.iter().position(|region| region.contains(cell))? + 1);
        self.rule(format_args!("regions {}", Grid::from_fn(size, number)), &[])?;
        small.iter().try_for_each(|cells| self.cage(0, &Vec::from_iter(*cells)))
    }

    /// Notes a rule that cannot be checked.
    pub(super) fn skip(&mut self, name: &str) {
        let name: String = one_line(name).chars().take(40).collect();
        let is_plain = !name.is_empty() && !Rule::is_meant(&name);
        let name = if is_plain {
            name
        } else {
            format!("“{}”", name.replace([' ', ',', '=', '-', '–'], "_"))
        };
        if !self.unchecked.contains(&name) && self.unchecked.len() < MOST_UNCHECKED {
            self.unchecked.push(name);
        }
    }

    pub(super) fn finish(mut self) -> Result<Puzzle, String> {
        let variant = Variant::new(self.shape, self.rules.clone())
            .map_err(|error| fault(&self.rules[error.rule].to_string(), &error))?;
        prose::find_told_rules(&mut self, &variant)?;
        let Draft { givens, title, author, prose, unchecked, .. } = self;
        Ok(Puzzle { variant, givens, title, author, prose, unchecked })
    }
}

/// The cells of each label, in the order that the labels first occur.
pub(super) fn by_label<T: PartialEq>(
    labelled: impl IntoIterator<Item = (Cell, T)>,
) -> Vec<(T, CellSet)> {
    let mut groups: Vec<(T, CellSet)> = Vec::new();
    for (cell, label) in labelled {
        match groups.iter_mut().find(|group| group.0 == label) {
            Some(group) => group.1.insert(cell),
            None => groups.push((label, CellSet::of(cell))),
        }
    }
    groups
}

/// The pieces that the grid falls into when each of `joins` holds two cells together.
pub(super) fn pieces(size: Size, joins: impl IntoIterator<Item = [Cell; 2]>) -> Vec<CellSet> {
    let mut pieces: Vec<CellSet> = size.cells().iter().map(CellSet::of).collect();
    for join in joins {
        let joined = pieces.extract_if(.., |piece| piece.intersects(join[..].into()));
        let piece = joined.fold(CellSet::EMPTY, |all, piece| all | piece);
        pieces.push(piece);
    }
    pieces.sort_by_key(|piece| piece.first());
    pieces
}

fn names(cells: &[Cell]) -> String {
    cells.iter().map(|cell| format!(" {cell}")).collect()
}

fn fault(rule: &str, error: &impl Display) -> String {
    let start = &rule[..rule.floor_char_boundary(60)];
    let more = if start.len() < rule.len() { "…" } else { "" };
    format!("its rule `{start}{more}` is wrong. {}", error.to_string().trim_end_matches('.'))
}
