//! Two one-line forms of a 9×9 killer: SumoCue's, and one with a character a cell.

use sudoku_engine::variant::{Cell, Size};

use super::draft::{Draft, by_label, pieces};
use super::puzzle::Puzzle;

const SIZE: Size = Size::CLASSIC;
/// Characters that point at another cell of the same cage, with the step down and right.
const POINTERS: [(char, (i32, i32)); 8] = [
    ('<', (0, -1)),
    ('>', (0, 1)),
    ('^', (-1, 0)),
    ('v', (1, 0)),
    ('`', (-1, -1)),
    ('\'', (-1, 1)),
    (',', (1, -1)),
    ('.', (1, 1)),
];
const SUMS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";

pub(super) fn is_sumocue(text: &str) -> bool {
    text.starts_with("3x3::k:") || text.starts_with("3x3:d:k:")
}

/// `3x3:`, a `d` for diagonals, `:k:`, and for each cell 256 × its cage's sum + its cage's number.
pub(super) fn read_sumocue(text: &str) -> Result<Puzzle, String> {
    let (head, cells) = text.split_once(":k:").ok_or("it has no cages")?;
    let number = |text: &str| text.parse().map_err(|_| format!("`{text:.20}` is not a number"));
    let codes: Vec<usize> = cells.split_terminator(':').map(number).collect::<Result<_, _>>()?;
    if codes.len() != SIZE.cell_count() {
        return Err(format!("{} cells, {} expected", codes.len(), SIZE.cell_count()));
    }
    let mut draft = Draft::new(SIZE.get())?;
    if head.ends_with('d') {
        draft.rule("diagonal", &[])?;
    }
    for (code, cage) in by_label(SIZE.cells().iter().zip(codes)) {
        if code >= 256 {
            draft.cage(code / 256, &Vec::from_iter(cage))?;
        }
    }
    draft.finish()
}

/// A classic grid may have any one character for a blank, so this needs two kinds of arrow.
pub(super) fn is_short(text: &str) -> bool {
    text.len() == SIZE.cell_count()
        && text.contains(['<', '>'])
        && text.contains(['^', 'v'])
        && text.chars().all(|c| SUMS.contains(c) || step(c).is_some())
}

/// One cell of each cage has its sum, and the others point towards it.
pub(super) fn read_short(text: &str) -> Result<Puzzle, String> {
    let cells: Vec<(Cell, char)> = SIZE.cells().iter().zip(text.chars()).collect();
    let join = |&(cell, c): &(Cell, char)| {
        let target = SIZE.step(cell, step(c)?).ok_or_else(|| format!("{cell} points off the grid"));
        Some(target.map(|target| [cell, target]))
    };
    let mut draft = Draft::new(SIZE.get())?;
    for cage in pieces(SIZE, cells.iter().filter_map(join).collect::<Result<Vec<_>, _>>()?) {
        let cage = Vec::from_iter(cage);
        let sum =
            cells.iter().filter(|(cell, _)| cage.contains(cell)).find_map(|&(_, c)| SUMS.find(c));
        draft.cage(sum.ok_or_else(|| format!("the cage at {} has no sum", cage[0]))?, &cage)?;
    }
    draft.finish()
}

fn step(c: char) -> Option<(i32, i32)> {
    POINTERS.iter().find(|pointer| pointer.0 == c).map(|pointer| pointer.1)
}
