//! The header `exercise`: the position at which a practice game starts, and to which Reset returns.
//!
//! It holds the cells, then each cell with the candidates already removed from it: `r4c7-25`. After
//! the word `noted`, cells have only the notes and corner marks that follow: `r4c7+25`, `r4c7^3`.

use sudoku_engine::logic::Position;
use sudoku_engine::variant::{Cell, DigitSet, Grid, Puzzle, Variant};
use sudoku_syntax::{Board, Cells, Content, Identity, Mode};

use crate::{Refusal, View};

const NOTED: &str = "noted";
/// The header `practice` of a game that is played on from a review.
const FROM_REVIEW: &str = "review";

/// Sets a game's cells to `position`, with all its candidates as notes, and records it.
pub(crate) fn start_at(board: &mut Board, position: &Position) {
    board.cells = with_notes(position);
    board.add_header("exercise", &write(&board.variant, &board.cells));
}

/// `None` unless the header is there, can be read, and is about these givens.
pub(crate) fn of(view: &View) -> Option<Cells> {
    read(view.variant(), view.clues(), view.block.header_value("exercise")?)
}

/// What [`play_on`] takes: the puzzle at `cells`, less the wrong digits. `None` if that is solved.
pub fn practice_code(puzzle: &Puzzle, cells: &Cells) -> Option<String> {
    let cells = Cells::from_fn(cells.size(), |cell| match cells[cell].value {
        None if puzzle.givens()[cell].is_none() => cells[cell],
        value if value == puzzle.solution()[cell] => Content::of(value),
        _ => Content::of(puzzle.givens()[cell]),
    });
    let identity = Identity { variant: puzzle.variant().clone(), givens: *puzzle.givens() };
    (!cells.values().is_full()).then(|| format!("{identity} / {}", write(puzzle.variant(), &cells)))
}

pub(crate) fn play_on(code: &str) -> Result<Board, Refusal> {
    let (Identity { variant, givens }, cells) =
        read_code(code).ok_or("That is not the code of a review's frame")?;
    let mut board = Board { cells, mode: Mode::Game, ..Board::of(variant, givens) };
    board.add_header("title", "Practice from a review");
    board.add_header("practice", FROM_REVIEW);
    board.add_header("exercise", &write(&board.variant, &cells));
    Ok(board)
}

/// The puzzle and the cells of a [`practice_code`].
pub(crate) fn read_code(code: &str) -> Option<(Identity, Cells)> {
    let (puzzle, exercise) = code.trim().rsplit_once(" / ")?;
    let puzzle: Identity = puzzle.parse().ok()?;
    let cells = read(&puzzle.variant, &puzzle.givens, exercise)?;
    Some((puzzle, cells))
}

/// The position's digits, and its candidates as notes.
pub(crate) fn with_notes(position: &Position) -> Cells {
    Cells::from_fn(position.grid().size(), |cell| match position.grid()[cell] {
        None => Content::noted(position.candidates(cell)),
        value => Content::of(value),
    })
}

impl View {
    /// It has come from a review, and no move has been made in it.
    pub fn is_fresh_from_review(&self, cells: &Cells) -> bool {
        self.block.header_value("practice") == Some(FROM_REVIEW) && of(self) == Some(*cells)
    }
}

fn write(variant: &Variant, cells: &Cells) -> String {
    let grid = cells.values();
    let (open, candidates) = (cells.open(), variant.all_candidates(&grid));
    let is_narrowed = |cell| {
        let Content { notes, corner, .. } = cells[cell];
        !notes.is_empty() && (notes - candidates[cell]).is_empty() && corner.is_empty()
    };
    let is_full = open.iter().all(is_narrowed);
    let mut header = if is_full { grid.to_string() } else { format!("{grid} {NOTED}") };
    for cell in open {
        let Content { notes, corner, .. } = cells[cell];
        let first = if is_full { ('-', candidates[cell] - notes) } else { ('+', notes) };
        for (sign, digits) in [first, ('^', corner)].into_iter().filter(|it| !it.1.is_empty()) {
            header += &format!(" {cell}{sign}{digits}");
        }
    }
    header
}

fn read(variant: &Variant, givens: &Grid, header: &str) -> Option<Cells> {
    let mut words = header.split_whitespace().peekable();
    let grid: Grid = words.next()?.parse().ok().filter(|it: &Grid| it.size() == givens.size())?;
    let (size, candidates) = (grid.size(), variant.all_candidates(&grid));
    let is_full = words.next_if_eq(&NOTED).is_none();
    let mut cells = Cells::from_fn(size, |cell| match grid[cell] {
        None if is_full => Content::noted(candidates[cell]),
        value => Content::of(value),
    });
    for word in words {
        let (name, rest) = word.split_at(word.find(['-', '+', '^'])?);
        let digits: DigitSet =
            rest[1..].chars().map(|c| size.digit_from_char(c)).collect::<Option<_>>()?;
        let content = &mut cells[Cell::from_name(name).filter(|&cell| size.contains(cell))?];
        match &rest[..1] {
            "-" => content.notes -= digits,
            _ if content.value.is_some() => return None,
            "+" => content.notes = digits,
            _ => content.corner = digits,
        }
    }
    (grid.only(givens.filled()) == *givens).then_some(cells)
}
