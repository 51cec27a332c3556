//! Which grids are one game, and what each is to it.
//!
//! A save holds some of these, in any order: the givens, the board, the entries alone, a mask of the
//! givens, candidates, the solution. [`belongs`] gathers them by how they relate, and [`merge`] makes
//! one game of them.

use sudoku_engine::{Cell, CellSet, DigitSet, Grid, solver};

use super::{Layer, LayerKind, Role};
use crate::Content;
use crate::import::ClassicCells;

/// No puzzle has fewer clues.
pub(crate) const FEWEST_CLUES: usize = 17;
/// The most grids of one game.
pub(crate) const MOST_PARTS: usize = 8;

/// How closely grids stand together. The looser, the more it takes to make them one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bond {
    /// Fields of one record.
    Record,
    /// Neighbours in a list or a text.
    List,
    /// A line each, as the puzzles of a collection have.
    Lines,
}

/// Whether `next` is another part of the game that `group` has begun.
pub(crate) fn belongs(group: &[Layer], next: &Layer, bond: Bond) -> bool {
    let relates = |part: &Layer| are_related(part, next, bond);
    // A full grid fits any mask, and a board with a mistake does not fit its solution.
    let mut partial = group.iter().filter(|part| is_partial(part));
    let fits = match next.kind {
        LayerKind::Digits if is_partial(next) => partial.all(relates),
        LayerKind::Mask if bond != Bond::Record => {
            partial.clone().next().is_none() || partial.any(relates)
        }
        _ => true,
    };
    let is_like = |part: &Layer| part.kind == next.kind && !is_partial(part) && !is_partial(next);
    let is_second = bond != Bond::Record && group.iter().any(is_like);
    group.len() < MOST_PARTS && fits && !is_second && group.iter().any(relates)
}

/// The game that these grids describe.
pub(crate) fn merge(mut group: Vec<Layer>) -> Layer {
    if group.len() == 1 {
        return group.remove(0);
    }
    let of_kind = |kind| group.iter().filter(move |layer| layer.kind == kind);
    let (solutions, mut boards): (Vec<_>, Vec<_>) =
        of_kind(LayerKind::Digits).partition(|layer| is_solution(layer));
    if boards.is_empty() {
        boards.extend(of_kind(LayerKind::Marks));
    }
    let mut givens = givens_among(&boards);
    let role = boards.iter().find(|layer| layer.givens() == givens).map(|layer| layer.role);
    let mut role = role.unwrap_or(Role::Unknown);
    // Where grids differ in a cell, the player's has the last word.
    boards.sort_by_key(|layer| matches!(layer.role, Role::Board | Role::Entries));
    let mut values = boards.iter().fold(Grid::EMPTY, |all, layer| overlay(&all, &layer.values));
    if let Some(solution) = solutions.first().filter(|_| boards.is_empty()) {
        (givens, values) = (solution.values, solution.values);
    }
    for mask in of_kind(LayerKind::Mask) {
        if let Some(cells) = masked(mask, &values).filter(|cells| cells.is_subset(givens.filled()))
        {
            (givens, role) = (givens.only(cells), Role::Givens);
        }
    }
    if boards.is_empty() {
        values = givens;
    }

    let mut game = Layer::of_cells(&with_notes(&values, &group)).with_givens(givens);
    for extra in group.iter().map(Layer::extra) {
        extra.headers.iter().for_each(|header| game.add_header(header));
        if extra.mode.is_some() || !extra.comments.is_empty() {
            game.extra_mut().mode = game.extra().mode.or(extra.mode);
            game.extra_mut().comments.extend_from_slice(&extra.comments);
        }
    }
    game.with_kind(LayerKind::Digits).with_role(role)
}

/// `earlier` stands before `later` in the file.
pub(crate) fn are_related(earlier: &Layer, later: &Layer, bond: Bond) -> bool {
    let roles = [earlier.role, later.role];
    let has_role = |role| roles.contains(&role);
    let are_named = roles.iter().all(|role| role.is_part()) && earlier.role != later.role;
    match (earlier.kind, later.kind) {
        _ if has_role(Role::Whole) => return false,
        (LayerKind::Mask, LayerKind::Mask) => return false,
        (LayerKind::Mask, _) => return masked(earlier, &later.values).is_some(),
        (_, LayerKind::Mask) => return masked(later, &earlier.values).is_some(),
        _ if bond == Bond::Lines && !are_named => return false,
        (LayerKind::Marks, LayerKind::Marks) => return bond == Bond::Record && roles[0].is_part(),
        _ if later.role == Role::Titled => return solves(&later.values, &earlier.values),
        (LayerKind::Marks, _) if earlier.role == Role::Notes => return true,
        (_, LayerKind::Marks) if later.role == Role::Notes => return true,
        _ => {}
    }
    let is_puzzle = |role: &Role| matches!(role, Role::Givens | Role::Puzzle);
    let are_puzzles = roles.iter().all(is_puzzle) && earlier.role == later.role;
    let is_play = has_role(Role::Board) || has_role(Role::Entries);
    let (mut small, mut large) = (&earlier.values, &later.values);
    if small.filled().len() > large.filled().len() {
        (small, large) = (large, small);
    }
    let (few, many) = (small.filled(), large.filled());
    let is_named_field = bond == Bond::Record && roles.iter().any(|role| role.is_part());
    match bond {
        Bond::List if are_puzzles => false,
        Bond::Record if are_named && is_play && roles.iter().any(is_puzzle) => true,
        _ if small == large => is_named_field || are_named || earlier.kind != later.kind,
        _ if few.is_empty() => bond == Bond::Record || has_role(Role::Entries),
        _ if many.len() < FEWEST_CLUES => false,
        _ if large.is_full() => solves(large, small) || is_named_field && agree(large, small),
        _ if large.only(few) == *small => {
            few.len() >= FEWEST_CLUES || (many - few).len() >= FEWEST_CLUES
        }
        _ if few.intersects(many) => false,
        _ if has_role(Role::Entries) => true,
        _ if few.len() < FEWEST_CLUES => {
            let fits =
                |cell: &Cell| small[*cell].is_some_and(|d| large.candidates(*cell).contains(d));
            few.iter().filter(fits).count() * 3 >= few.len() * 2
        }
        // By chance, two sparse puzzles may share no cell.
        _ => match [small, large].map(solver::unique_solution) {
            [Some(one), Some(other)] => one == other,
            _ => true,
        },
    }
}

fn is_partial(layer: &Layer) -> bool {
    layer.kind == LayerKind::Digits && !layer.values.is_full()
}

/// A full grid that is not the player's own work.
fn is_solution(layer: &Layer) -> bool {
    layer.values.is_full()
        && layer.is_plain()
        && !matches!(layer.role, Role::Board | Role::Entries)
        && layer.values.conflicts().is_empty()
}

fn solves(full: &Grid, board: &Grid) -> bool {
    let cells = board.filled();
    full.is_full()
        && !board.is_full()
        && !cells.is_empty()
        && (full.only(cells) == *board || agree(full, board))
}

/// Whether `board` is `full` in part, but for some mistakes.
fn agree(full: &Grid, board: &Grid) -> bool {
    let right = board.filled().iter().filter(|&cell| board[cell] == full[cell]).count();
    right >= FEWEST_CLUES && right * 4 >= board.filled().len() * 3
}

/// The cells of `board` that `mask` says are given. Some programs mark the others instead.
fn masked(mask: &Layer, board: &Grid) -> Option<CellSet> {
    let (marked, filled) = (mask.values.filled(), board.filled());
    let cells = match mask.role {
        Role::Givens => marked & filled,
        Role::Entries => filled - marked,
        _ => [marked, CellSet::ALL - marked]
            .into_iter()
            .find(|cells| cells.is_subset(filled) && cells.len() >= FEWEST_CLUES)?,
    };
    (!cells.is_empty()).then_some(cells)
}

/// Which of these grids, or which difference of two, is the givens.
fn givens_among(layers: &[&Layer]) -> Grid {
    if let Some(givens) = layers.iter().find_map(|layer| layer.extra().givens) {
        return givens;
    }
    let size = |layer: &&&Layer| layer.values.filled().len();
    let named = |role| layers.iter().filter(|layer| layer.role == role).min_by_key(size);
    if let Some(givens) = named(Role::Givens) {
        return givens.values;
    }
    let layers: Vec<_> = layers.iter().filter(|layer| size(layer) > 0).collect();
    let parts_of = |whole: Grid| {
        let grids = layers.iter().map(|layer| layer.values);
        grids.filter(move |part| *part != whole && whole.only(part.filled()) == *part)
    };
    let mut options: Vec<Grid> = Vec::new();
    for layer in layers.iter().filter(|layer| layer.role != Role::Entries) {
        let is_clue_set = layer.role == Role::Puzzle || size(layer) >= FEWEST_CLUES;
        if is_clue_set && parts_of(layer.values).next().is_none() {
            if layer.role == Role::Puzzle {
                return layer.values;
            }
            options.push(layer.values);
        }
    }
    for whole in layers.iter().map(|layer| layer.values) {
        let rests = parts_of(whole).map(|entries| whole.only(whole.filled() - entries.filled()));
        options.extend(rests.filter(|rest| rest.filled().len() >= FEWEST_CLUES));
    }
    // Only the solver can tell 30 givens from 30 entries.
    let is_puzzle = |grid: &&Grid| options.len() == 1 || solver::unique_solution(grid).is_some();
    let fallback = layers.iter().find(|layer| layer.role != Role::Entries).or(layers.first());
    let best = options.iter().find(is_puzzle).or(options.first());
    best.copied().or(fallback.map(|layer| layer.values)).unwrap_or(Grid::EMPTY)
}

/// Beside a board, a lone candidate is a note, unless its grid marks it as an entry.
fn with_notes(values: &Grid, group: &[Layer]) -> ClassicCells {
    let mut cells = ClassicCells::from(values);
    for layer in group.iter().filter(|layer| layer.kind == LayerKind::Marks || !layer.is_plain()) {
        let (marks, givens) = (layer.cells(), layer.givens());
        for cell in Cell::all().filter(|&cell| values[cell].is_none()) {
            match marks[cell].value {
                Some(digit) if givens[cell].is_none() => cells[cell] = Content::of(Some(digit)),
                _ if cells[cell].value.is_some() => {}
                lone => {
                    cells[cell].notes |= marks[cell].notes | DigitSet::from_iter(lone);
                    cells[cell].corner |= marks[cell].corner;
                }
            }
        }
    }
    cells
}

fn overlay(below: &Grid, above: &Grid) -> Grid {
    Grid::from_fn(|cell| above[cell].or(below[cell]))
}
