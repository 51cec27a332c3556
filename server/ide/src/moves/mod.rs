//! Every change that a player can ask for, as text edits.

mod cells;
mod game;
mod headers;
mod offer;
mod replace;
mod rules;
mod setting;

use std::fmt;

use sudoku_engine::variant::{Cell, CellSet, Grid, Puzzle, RuleKind, Shape, Variant};
use sudoku_engine::{Cancel, Cancelled, Digit, generate, variant};
use sudoku_syntax::{Board, Cells, Edit, Mode, TextDraft, challenge};

pub use self::cells::Pen;
pub(crate) use self::cells::place;
pub(crate) use self::replace::pasted_boards;
use crate::{Hint, NewPuzzle, Stage, Turn, View, exercise, hint, new_variant};

#[derive(Clone, Debug)]
pub enum Move {
    Place(CellSet, Digit),
    Note {
        cells: CellSet,
        digit: Digit,
        corner: bool,
    },
    /// A digit key; `None` is 0.
    Type {
        cells: CellSet,
        digit: Option<Digit>,
        pen: Pen,
    },
    Strike(CellSet, Digit),
    Erase(CellSet),
    Backspace(CellSet),
    Commit(CellSet),
    FillNotes,
    ClearNotes,
    Hint {
        stage: Option<Stage>,
        choice: Option<usize>,
    },
    /// Shows another part of the hint on show.
    Walk(Turn),
    Dismiss,
    Check(CellSet),
    RevealCells(CellSet),
    RevealDigit(Digit),
    /// To the last position without a wrong entry, if that is known.
    Rewind(Option<Box<Cells>>),
    Solve,
    Reset,
    Pause,
    Resume,
    Start,
    EditClues,
    New(NewPuzzle),
    NewVariant {
        recipe: variant::generate::Recipe,
        seed: u64,
    },
    Blank(Mode, Shape),
    /// The text of a puzzle that was kept.
    Restore(String),
    Challenge(String),
    /// The code of a review's frame.
    PlayOn(String),
    /// Pasted text, in any format.
    Open(String),
    /// A move that brings another puzzle. In a collection, that goes after this one.
    Add(Box<Move>),
    Convert,
    MakeUnique {
        seed: u64,
    },
    Minimize {
        seed: u64,
    },
    FillPattern {
        seed: u64,
    },
    TrueCandidates,
    AddRule {
        kind: &'static RuleKind,
        /// In the order in which they were selected.
        cells: Vec<Cell>,
        value: String,
    },
    /// The rule with this index, or else those that are on all of these cells.
    RemoveRule(Option<usize>, CellSet),
}

#[derive(Clone, Debug, Default)]
pub struct Outcome {
    /// Together one undo step.
    pub edits: Vec<Edit>,
    /// What the cells are after the edits. A setter's moves leave this out.
    pub cells: Option<Cells>,
    pub message: Option<String>,
    /// The cell to select next.
    pub next: Option<Cell>,
    /// Another puzzle stands here now, or this one in another mode.
    pub replaced: bool,
    /// The line of the document at which an added puzzle starts, after the edits.
    pub added_at: Option<usize>,
    /// How many hints this counts as.
    pub help: usize,
    pub effect: Option<Effect>,
}

/// What a move means beyond its edits.
#[derive(Clone, Debug)]
pub enum Effect {
    Hint(Box<Hint>),
    Checked(CellSet),
    Dismissed,
    Solved,
    Reset,
    Paused,
    Resumed,
    /// The puzzle is about to be overwritten, and worth keeping.
    Replaced,
}

/// Why a move cannot be made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Because(String),
    Cancelled,
}

pub fn make(view: &View, request: &Move, cancel: &Cancel) -> Result<Outcome, Refusal> {
    let mut outcome = dispatch(view, request, false, cancel)?;
    outcome.edits.iter_mut().for_each(|edit| view.fit(edit));
    Ok(outcome)
}

fn dispatch(view: &View, request: &Move, add: bool, cancel: &Cancel) -> Result<Outcome, Refusal> {
    match *request {
        Move::Place(cells, digit) => cells::place_all(view, cells, digit),
        Move::Note { cells, digit, corner } => cells::note(view, cells, digit, corner),
        Move::Erase(cells) => cells::erase(view, cells),
        Move::Type { cells, digit, pen } => cells::type_key(view, cells, digit, pen),
        Move::Strike(cells, digit) => cells::strike(view, cells, digit),
        Move::Backspace(cells) => cells::backspace(view, cells),
        Move::Commit(cells) => cells::commit(view, cells),
        Move::FillNotes => cells::fill_notes(view),
        Move::ClearNotes => cells::clear_notes(view),
        Move::Hint { stage, choice } => hint::give(view, stage, choice, cancel),
        Move::Walk(turn) => hint::walk(view, turn),
        Move::Dismiss => Ok(Outcome::default().with_effect(Effect::Dismissed)),
        Move::Check(cells) => game::check(view, cells),
        Move::RevealCells(cells) => game::reveal(view, |_| cells),
        Move::RevealDigit(digit) => game::reveal(view, |solution| solution.cells_with(digit)),
        Move::Rewind(ref point) => game::rewind(view, point.as_deref()),
        Move::Solve => game::solve(view),
        Move::Reset => game::reset(view),
        Move::Pause => game::clock(view, Effect::Paused),
        Move::Resume => game::clock(view, Effect::Resumed),
        Move::Start => setting::start(view),
        Move::EditClues => setting::edit_clues(view),
        Move::NewVariant { ref recipe, seed } => {
            let made = new_variant(recipe, seed, cancel);
            cancel.check()?;
            replace::put(view, &made.map_err(|error| error.to_string())?, add)
        }
        Move::New(ref puzzle) => replace::put(view, &puzzle.generate(cancel)?, add),
        Move::Blank(mode, shape) => {
            let blank = Board::of(Variant::plain(shape), Grid::empty(shape.size()));
            replace::put(view, &Board { mode, ..blank }, add)
        }
        Move::Restore(ref text) => replace::restore(view, text, add),
        Move::Challenge(ref code) => replace::put(view, &challenge::decode(code)?, add),
        Move::PlayOn(ref code) => replace::put(view, &exercise::play_on(code)?, add),
        Move::Open(ref text) => replace::open(view, text, add, cancel),
        Move::Add(ref request) => dispatch(view, request, true, cancel),
        Move::Convert => replace::convert(view, cancel),
        Move::MakeUnique { seed } => setting::make_unique(view, seed, cancel),
        Move::Minimize { seed } => setting::minimize(view, seed, cancel),
        Move::FillPattern { seed } => setting::fill_pattern(view, seed, cancel),
        Move::TrueCandidates => setting::true_candidates(view, cancel),
        Move::AddRule { kind, ref cells, ref value } => rules::add(view, kind, cells, value),
        Move::RemoveRule(index, cells) => rules::remove(view, index, cells),
    }
}

impl Move {
    /// Whether it may search for long enough to need a thread of its own.
    pub fn is_slow(&self) -> bool {
        if let Move::Add(request) = self {
            return request.is_slow();
        }
        matches!(
            self,
            Move::Hint { .. }
                | Move::New(_)
                | Move::NewVariant { .. }
                | Move::FillPattern { .. }
                | Move::TrueCandidates
                | Move::Convert
                | Move::Open(_)
                | Move::MakeUnique { .. }
                | Move::Minimize { .. }
        )
    }

    /// Whether it should wait while the puzzle's solution is being sought.
    pub fn needs_solution(&self) -> bool {
        matches!(
            self,
            Move::Hint { .. }
                | Move::Check(_)
                | Move::RevealCells(_)
                | Move::RevealDigit(_)
                | Move::Rewind(_)
                | Move::Solve
                | Move::Start
                | Move::Minimize { .. }
        )
    }
}

impl Outcome {
    pub(crate) fn saying(message: impl Into<String>) -> Outcome {
        Outcome::default().and_say(message)
    }

    pub(crate) fn and_say(self, message: impl Into<String>) -> Outcome {
        Outcome { message: Some(message.into()), ..self }
    }

    pub(crate) fn with_effect(self, effect: Effect) -> Outcome {
        Outcome { effect: Some(effect), ..self }
    }

    /// Marks that a puzzle with these cells has arrived, and selects its first empty one.
    fn replacing(self, cells: &Cells) -> Outcome {
        let next = cells.open().first();
        Outcome { replaced: true, next, cells: Some(*cells), ..self }
    }

    fn of(draft: TextDraft<'_>) -> Outcome {
        Outcome { edits: draft.finish(), ..Outcome::default() }
    }
}

impl View {
    /// The edits that give the puzzle these cells.
    pub fn write(&self, cells: &Cells) -> Outcome {
        if *cells == self.cells {
            return Outcome::default();
        }
        let mut draft = self.draft();
        draft.set_cells(cells);
        Outcome { cells: Some(*cells), ..Outcome::of(draft) }
    }

    /// The puzzle, if it is a game with one solution.
    pub(crate) fn game(&self) -> Result<&Puzzle, Refusal> {
        let puzzle = self.puzzle()?;
        if self.is_playable() {
            Ok(puzzle)
        } else {
            Err("No game is under way: choose Start game first".into())
        }
    }
}

impl From<String> for Refusal {
    /// The reason starts a sentence, whoever worded it. A cell's name keeps its case.
    fn from(mut reason: String) -> Refusal {
        if reason.split(' ').next().and_then(Cell::from_name).is_none()
            && let Some(first) = reason.get_mut(..1)
        {
            first.make_ascii_uppercase();
        }
        Refusal::Because(reason)
    }
}

impl From<&str> for Refusal {
    fn from(reason: &str) -> Refusal {
        reason.to_owned().into()
    }
}

impl From<Cancelled> for Refusal {
    fn from(_: Cancelled) -> Refusal {
        Refusal::Cancelled
    }
}

impl From<generate::Error> for Refusal {
    fn from(error: generate::Error) -> Refusal {
        match error {
            generate::Error::Cancelled => Refusal::Cancelled,
            error => error.to_string().into(),
        }
    }
}

impl std::error::Error for Refusal {}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Refusal::Because(reason) => f.write_str(reason),
            Refusal::Cancelled => f.write_str("The search was cancelled"),
        }
    }
}

fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}
