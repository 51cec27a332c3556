//! Moves that put another puzzle in this one's place, or after it.

use sudoku_engine::Cancel;
use sudoku_engine::variant::Variant;
use sudoku_syntax::{Board, Body, Cells, Mode, Reader, TextDraft, challenge, page_link};

use super::{Effect, Outcome, Refusal, headers};
use crate::{View, settle_mode};

/// Puzzles that one paste may hold.
const MAX_PASTED: usize = 1_000;

/// With `add`, a puzzle in a collection stays, and the new one goes after it.
pub(super) fn put(view: &View, board: &Board, add: bool) -> Result<Outcome, Refusal> {
    if add && is_kept(view) {
        return Ok(append(view, &board.lines().join("\n"), &board.cells));
    }
    let mut draft = cleared(view)?;
    board.headers.iter().for_each(|(key, value)| draft.set_header(key, value));
    draft.set_variant(&board.variant);
    let (other, key, value) = match board.mode {
        Mode::Set => ("givens", "mode", "set".to_owned()),
        Mode::Zen => ("givens", "mode", "zen".to_owned()),
        Mode::Plain | Mode::Game => ("mode", "givens", board.givens.to_string()),
    };
    draft.replace_header(if view.block.header(other).is_some() { other } else { key }, key, &value);
    match view.readable() {
        Ok(()) => draft.set_cells_narrow(&board.cells),
        Err(_) => draft.redraw(&board.cells),
    }
    Ok(replaced(view, draft, &board.cells))
}

/// Like [`put`], for a puzzle's own text, which comes back exactly as it was.
pub(super) fn restore(view: &View, text: &str, add: bool) -> Result<Outcome, Refusal> {
    let kept = blocks(text).next().ok_or("The kept game is empty")?;
    let cells = kept.layout().map_or(Cells::blank(kept.variant.size()), |layout| layout.cells());
    if add && is_kept(view) {
        return Ok(append(view, text, &cells));
    }
    let mut draft = cleared(view)?;
    let own_keys = kept.headers.iter().map(|header| kept.text(header.key));
    own_keys.chain(["givens", "mode"]).for_each(|key| draft.remove_header(key));
    draft.set_variant(&Variant::classic());
    draft.set_text(text);
    Ok(replaced(view, draft, &cells))
}

/// Like [`put`], for text in any format that can be read.
pub(super) fn open(
    view: &View,
    text: &str,
    add: bool,
    cancel: &Cancel,
) -> Result<Outcome, Refusal> {
    // A challenge code is often passed on inside a sentence.
    if let Ok(board) = challenge::decode(text) {
        return put(view, &board, add);
    }
    let text = if page_link::is_ours(text) { page_link::read(text)? } else { text.to_owned() };
    let boards = pasted_boards(&text, "the pasted text", cancel)?;
    let texts: Vec<_> = boards.iter().map(|board| board.lines().join("\n")).collect();
    restore(view, &texts.join("\n\n"), add)
}

/// There is at least one. A refusal calls the text `name`.
pub(crate) fn pasted_boards(
    text: &str,
    name: &str,
    cancel: &Cancel,
) -> Result<Vec<Board>, Refusal> {
    let (mut boards, mut first_line) = (Vec::new(), 1);
    for block in blocks(text).relating() {
        for board in block.boards() {
            let board = board.map_err(|error| {
                format!("Line {} of {name}: {}", first_line + error.span.line, error.message)
            })?;
            if boards.len() == MAX_PASTED {
                return Err(format!(
                    "{name} holds more than {MAX_PASTED} puzzles: open it as a file"
                )
                .into());
            }
            boards.push(settle_mode(board, cancel));
        }
        first_line += block.lines.len();
    }
    if boards.is_empty() {
        return Err(format!("{name} holds no puzzle, link or challenge code").into());
    }
    Ok(boards)
}

pub(super) fn convert(view: &View, cancel: &Cancel) -> Result<Outcome, Refusal> {
    let Body::Import(import) = &view.block.body else {
        view.readable()?;
        if view.is_pasted_over() {
            let board = settle_mode(Board::of(view.variant().clone(), view.cells.values()), cancel);
            let mode = if board.mode == Mode::Game { Mode::Game } else { Mode::Set };
            // What stands here is the new puzzle, so there is no old one to keep.
            let outcome = put(view, &Board { mode, cells: view.cells, ..board }, false)?;
            return Ok(Outcome { effect: None, ..outcome });
        }
        let mut draft = view.draft();
        draft.redraw(&view.cells);
        return Ok(Outcome::of(draft).replacing(&view.cells));
    };
    let boards: Result<Vec<Board>, _> = import.boards().collect();
    let boards = boards.map_err(|error| view.refusal(&error))?;
    let first = boards.first().ok_or("There is no puzzle to convert")?;
    let mut draft = TextDraft::new(&view.block);
    match view.block.givens {
        Some(givens) if givens == first.givens => {}
        Some(_) => headers::remove_all(&mut draft),
        None => headers::remove_derived(&mut draft),
    }
    let own_keys = first.headers.iter().map(|(key, _)| key.as_str());
    own_keys.chain(["givens", "mode"]).for_each(|key| draft.remove_header(key));
    // A game's rules went with it. Rules above a bare grid are about that grid.
    if view.block.mode == Mode::Game
        || !first.variant.is_classic()
        || first.givens.size() != view.cells.size()
    {
        draft.set_variant(&Variant::classic());
    }
    let texts: Vec<_> =
        boards.iter().map(|board| settle_mode(board.clone(), cancel).lines()).collect();
    draft.set_body(texts.join(&String::new()));
    Ok(Outcome::of(draft).replacing(&first.cells))
}

impl View {
    /// The grid has lost most of its givens: another puzzle has been pasted under the headers.
    pub(crate) fn is_pasted_over(&self) -> bool {
        let (givens, values) = (self.clues(), self.cells.values());
        let changed = givens.filled().iter().filter(|&cell| values[cell] != givens[cell]).count();
        self.block.mode == Mode::Game && changed * 2 > givens.filled().len()
    }
}

fn blocks(text: &str) -> Reader<'_> {
    Reader::new(text.lines().flat_map(|line| line.split('\r')).map(str::to_owned))
}

fn holds_several(view: &View) -> bool {
    matches!(&view.block.body, Body::Import(import) if import.count() > 1)
}

fn is_blank(view: &View) -> bool {
    view.block.body == Body::None
        || view.readable().is_ok() && view.cells.is_blank() && view.variant().rules().is_empty()
}

/// Whether a puzzle that is added leaves this one standing.
fn is_kept(view: &View) -> bool {
    holds_several(view) || view.is_in_collection && !is_blank(view)
}

fn append(view: &View, text: &str, cells: &Cells) -> Outcome {
    let mut draft = TextDraft::new(&view.block);
    draft.append(text);
    let added_at = Some(view.start + view.block.lines.len() + 1);
    Outcome { added_at, ..Outcome::of(draft).replacing(cells) }
}

/// A draft without what was said of the old puzzle. A title above a blank grid waits for a new one.
fn cleared(view: &View) -> Result<TextDraft<'_>, Refusal> {
    if holds_several(view) {
        return Err("This holds several puzzles: convert it first".into());
    }
    let mut draft = TextDraft::new(&view.block);
    if is_blank(view) {
        headers::remove_derived(&mut draft);
    } else {
        headers::remove_all(&mut draft);
    }
    Ok(draft)
}

fn replaced(view: &View, draft: TextDraft<'_>, cells: &Cells) -> Outcome {
    let is_finished = view.progress().is_some_and(|progress| progress.is_solved());
    Outcome {
        effect: (!is_blank(view) && !is_finished).then_some(Effect::Replaced),
        ..Outcome::of(draft).replacing(cells)
    }
}
