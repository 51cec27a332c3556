//! From the text of the Interactive Sudoku Solver.

use std::cell::OnceCell;

use sudoku_engine::variant::{Cell, CellSet, MAX_RULE_CELLS, Side, Size};

use super::general::negative;
use super::{BARE, EDGES, LINES, is_link, little_killer};
use crate::foreign::draft::{Draft, by_label};
use crate::foreign::link;
use crate::foreign::puzzle::Puzzle;

/// Items that hold the ones after them, up to an `End`.
const CONTAINERS: [&str; 3] = ["Or", "And", "Replicate"];

pub(crate) fn read(text: &str) -> Result<Puzzle, String> {
    let text = match is_link(text) {
        true => link::unescape(link::parameter(text, "q").ok_or("it holds no puzzle")?),
        false => text.to_owned(),
    };
    let text: String = text.split_whitespace().collect();
    let items: Vec<Vec<&str>> = text.split('.').map(|item| item.split('~').collect()).collect();
    let has = |name: &str| items.iter().any(|item| item[0] == name);
    let mut reader = Reader {
        draft: Draft::new(side(&items)?)?,
        has_boxes: !has("NoBoxes"),
        is_strict: has("StrictKropki"),
        regions: Vec::new(),
        unmarked: Vec::new(),
        relations: OnceCell::new(),
    };
    let (mut depth, has_variables) = (0_usize, has("Var"));
    for item in &items {
        let (name, arguments) = (item[0], &item[1..]);
        let has_variable =
            has_variables && arguments.iter().any(|argument| argument.starts_with('V'));
        if name == "End" {
            depth = depth.saturating_sub(1);
        } else if CONTAINERS.contains(&name) {
            reader.draft.skip(name);
            depth += 1;
        } else if depth == 0 && !has_variable {
            let shown = if name.is_empty() { "Given" } else { name };
            let is_known =
                reader.item(name, arguments).map_err(|cause| format!("in `{shown}`, {cause}"))?;
            if !is_known {
                reader.draft.skip(shown);
            }
        }
    }
    reader.finish()
}

fn side(items: &[Vec<&str>]) -> Result<usize, String> {
    let Some(shape) = items.iter().find(|item| item[0] == "Shape") else { return Ok(9) };
    let dimensions = shape.get(1).copied().unwrap_or_default();
    let (rows, columns) = dimensions.split_once('x').ok_or("its `Shape` has no size")?;
    if rows != columns {
        return Err(format!(
            "its `Shape` is {dimensions:.9}, and non-square grids are not supported"
        ));
    }
    let usual = ["", rows, &format!("1-{rows}"), "Sudoku"];
    match shape[2..].iter().find(|argument| !usual.contains(argument)) {
        Some(other) => {
            Err(format!("its `Shape` has other digits or rules ({other:.9}) than 1 to {rows:.9}"))
        }
        None => number(rows),
    }
}

pub(super) struct Reader {
    pub(super) draft: Draft,
    has_boxes: bool,
    pub(super) is_strict: bool,
    regions: Vec<CellSet>,
    /// Pairs that may turn out to be all those that a negative rule binds.
    pub(super) unmarked: Vec<(String, CellSet)>,
    pub(super) relations: OnceCell<Vec<(String, [String; 2])>>,
}

impl Reader {
    /// Whether we have a rule for the item.
    fn item(&mut self, name: &str, arguments: &[&str]) -> Result<bool, String> {
        let draft = &mut self.draft;
        let size = draft.size;
        let cells = |names: &[&str]| cells(names, size);
        if let Some((_, rule)) = BARE.iter().find(|bare| bare.0 == name) {
            draft.rule(rule, &[])?;
        } else if let Some(&(_, rule, least)) = LINES.iter().find(|line| line.0 == name) {
            draft.line(rule, least, &cells(arguments)?)?;
        } else if let Some((_, rule)) = EDGES.iter().find(|edge| edge.0 == name) {
            let cells = cells(arguments)?;
            for (at, &first) in cells.iter().enumerate() {
                let mut beside = cells[at + 1..].iter().filter(|other| first.is_beside(**other));
                beside.try_for_each(|&second| draft.rule(rule, &[first, second]))?;
            }
        } else {
            return self.other_item(name, arguments);
        }
        Ok(true)
    }

    fn other_item(&mut self, name: &str, arguments: &[&str]) -> Result<bool, String> {
        let draft = &mut self.draft;
        let size = draft.size;
        let cells = |names: &[&str]| cells(names, size);
        match (name, arguments) {
            ("Shape" | "NoBoxes" | "SearchPriority", _) => {}
            ("RegionSize", [side]) if number(side)? == size.get() => {}
            ("" | "Given", _) => arguments.iter().try_for_each(|given| self.given(given))?,
            ("Windoku", _) => draft.rule("windoku", &[])?,
            ("DisjointSets", _) if self.has_boxes => draft.rule("disjoint", &[])?,
            ("DisjointSets", _) => {
                let boxed = draft.shape.boxes().flat_map(|cells| cells.iter().zip(0..));
                by_label(boxed)
                    .iter()
                    .try_for_each(|(_, group)| draft.cage(0, &Vec::from_iter(*group)))?;
            }
            ("StrictKropki", _) => {
                draft.rule("negative white-dot", &[])?;
                draft.rule("negative black-dot", &[])?;
            }
            ("Diagonal", ["1"]) => draft.rule("diagonal positive", &[])?,
            ("Diagonal", ["-1"]) => draft.rule("diagonal negative", &[])?,
            ("Jigsaw", [.., map]) if map.chars().count() == size.cell_count() => {
                // A layout that is not finished has one label for all the cells that are left.
                let pieces = by_label(size.cells().iter().zip(map.chars())).into_iter();
                self.regions.extend(
                    pieces.map(|(_, cells)| cells).filter(|cells| cells.len() == size.get()),
                );
            }
            ("Jigsaw", _) => {
                return Err(format!("the layout needs {} characters", size.cell_count()));
            }
            ("AllDifferent", _) => draft.cage(0, &cells(arguments)?)?,
            ("Cage", [sum, rest @ ..]) => draft.cage(number(sum)?, &cells(rest)?)?,
            ("Whisper", [gap, rest @ ..]) if number(gap).is_ok() => {
                draft.line(format!("whisper {gap}"), 2, &cells(rest)?)?
            }
            ("Whisper", _) => draft.line("whisper 5", 2, &cells(arguments)?)?,
            ("Lockout", [gap, rest @ ..]) => {
                draft.line(format!("lockout {}", number(gap)?), 2, &cells(rest)?)?
            }
            ("Modular", ["3", rest @ ..]) => draft.line("modular", 2, &cells(rest)?)?,
            ("Indexing", ["R", rest @ ..]) => draft.line("indexing row", 1, &cells(rest)?)?,
            ("Indexing", ["C", rest @ ..]) => draft.line("indexing column", 1, &cells(rest)?)?,
            ("Arrow", [circle, shaft @ ..]) => {
                draft.equation("arrow", &cells(&[circle])?, &cells(shaft)?)?
            }
            ("PillArrow", [length, rest @ ..]) => {
                let mut cells = cells(rest)?;
                let (pill, shaft) =
                    cells.split_at_mut_checked(number(length)?).ok_or("there are too few cells")?;
                pill.sort_unstable();
                draft.equation("arrow", pill, shaft)?;
            }
            ("SameValues", [count, rest @ ..]) if number(count)? == rest.len() => {
                cells(rest)?
                    .windows(2)
                    .try_for_each(|two| draft.equation("clone", &two[..1], &two[1..]))?;
            }
            ("Quad", [corner, values @ ..]) => {
                let values: Vec<usize> =
                    values.iter().map(|value| number(value)).collect::<Result<_, _>>()?;
                draft.rule(format!("quadruple {}", draft.digits(values)?), &cells(&[corner])?)?;
            }
            ("LittleKiller", [sum, start]) => {
                let diagonal = little_killer(cell(start, size)?, size);
                draft.rule(format!("little-killer {}", number(sum)?), &diagonal)?;
            }
            ("Sandwich", [sum, line]) => {
                draft.rule(format!("sandwich {} {line}", number(sum)?), &[])?
            }
            ("XSum" | "Skyscraper", [line, values @ ..]) => {
                let rule = if name == "XSum" { "x-sum" } else { "skyscraper" };
                let sides = Side::ALL
                    .into_iter()
                    .filter(|side| side.faces_row() == line.starts_with(['R', 'r']));
                for (side, value) in sides.zip(values).filter(|(_, value)| !value.is_empty()) {
                    draft.rule(format!("{rule} {} {line} {}", number(value)?, side.name()), &[])?;
                }
            }
            ("Sum", [total, rest @ ..]) => return self.sum(total, &cells(rest)?),
            ("Pair", [key, rest @ ..]) => {
                // A name, after a `_`, or an empty argument starts a new line.
                let mut is_known = true;
                for line in rest.split(|argument| argument.is_empty() || argument.starts_with('_'))
                {
                    is_known &= self.pair(key, cells(line)?)?;
                }
                return Ok(is_known);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// `R1C1_5`, or several digits to choose from.
    fn given(&mut self, given: &str) -> Result<(), String> {
        let Some((name, values)) = given.split_once('_') else {
            return if given.is_empty() {
                Ok(())
            } else {
                Err(format!("`{given:.20}` has no digit"))
            };
        };
        let cell = cell(name, self.draft.size)?;
        match values.split('_').map(number).collect::<Result<Vec<usize>, _>>()?[..] {
            [value] => self.draft.give(cell, value),
            ref values => self.draft.restrict(cell, values),
        }
    }

    fn finish(self) -> Result<Puzzle, String> {
        let Reader { mut draft, has_boxes, regions, unmarked, .. } = self;
        let covered = regions.iter().fold(CellSet::EMPTY, |all, &cells| all | cells);
        let are_apart = covered.len() == regions.len() * draft.size.get();
        let replaces_boxes = !has_boxes || draft.shape.box_size().is_none();
        if replaces_boxes && are_apart {
            let windows =
                draft.rules.iter().any(|rule| rule.name() == "windoku").then_some(draft.shape);
            draft.regions(regions)?;
            if windows.is_some_and(|shape| shape != draft.shape) {
                return Err("`Windoku` cannot be combined with other boxes".to_owned());
            }
        } else {
            replaces_boxes.then(|| draft.regions(Vec::new())).transpose()?;
            regions.iter().try_for_each(|&cells| draft.cage(0, &Vec::from_iter(cells)))?;
        }
        for head in ["negative white-dot", "negative black-dot"] {
            let found: Vec<CellSet> =
                unmarked.iter().filter(|pair| pair.0 == head).map(|pair| pair.1).collect();
            if !found.is_empty() {
                negative(head, found, &mut draft)?;
            }
        }
        draft.finish()
    }
}

pub(super) fn number(text: &str) -> Result<usize, String> {
    text.parse().map_err(|_| format!("`{text:.20}` is not a number"))
}

/// Rows and columns count in base 17: `RaCg` is r10c16.
fn cell(name: &str, size: Size) -> Result<Cell, String> {
    let index = |symbol: u8| Some(size.digit_from_char(symbol.into())?.index());
    let found = match *name.as_bytes() {
        [b'R' | b'r', row, b'C' | b'c', column] => index(row).zip(index(column)),
        _ => None,
    };
    let (row, column) =
        found.ok_or_else(|| format!("`{name:.20}` is not a cell of a {} grid", size.by()))?;
    Ok(Cell::at(row, column))
}

fn cells(names: &[&str], size: Size) -> Result<Vec<Cell>, String> {
    if names.len() > MAX_RULE_CELLS {
        return Err(format!("there are more than the limit of {MAX_RULE_CELLS} cells"));
    }
    names.iter().map(|name| cell(name, size)).collect()
}
