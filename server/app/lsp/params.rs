//! The parameters of our own requests, and their meaning as moves.

use serde::Deserialize;
use serde_json::Value;
use sudoku_engine::generate::Recipe;
use sudoku_engine::{Cell, CellSet, Difficulty, Digit, Symmetry, Technique};
use sudoku_ide::{Move, NewPuzzle, Pen, Refusal, Stage};
use sudoku_syntax::Mode;
use tower_lsp::lsp_types::{Position, Url};

pub(super) const COMMAND_PREFIX: &str = "sudoku-lsp.";

pub(super) const MOVES: [&str; 31] = [
    "type",
    "backspace",
    "strike",
    "open",
    "place",
    "note",
    "erase",
    "commit",
    "hint",
    "dismiss",
    "check",
    "reveal",
    "rewind",
    "solve",
    "reset",
    "fillNotes",
    "clearNotes",
    "pause",
    "resume",
    "new",
    "blank",
    "zen",
    "start",
    "editClues",
    "restore",
    "challenge",
    "convert",
    "makeUnique",
    "minimize",
    "fillPattern",
    "trueCandidates",
];

/// A puzzle in a document.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct Place {
    pub(super) uri: Url,
    #[serde(default)]
    pub(super) position: Position,
}

#[derive(Clone, Debug, Deserialize)]
pub(super) struct MoveParams {
    #[serde(flatten)]
    pub(super) place: Place,
    #[serde(rename = "move", default)]
    pub(super) name: String,
    /// A row of `sudoku/stats`.
    pub(super) id: Option<i64>,
    cell: Option<String>,
    cells: Option<Vec<String>>,
    digit: Option<Value>,
    corner: Option<bool>,
    stage: Option<String>,
    step: Option<usize>,
    difficulty: Option<String>,
    blanks: Option<usize>,
    minimal: Option<bool>,
    symmetry: Option<String>,
    technique: Option<String>,
    daily: Option<bool>,
    seed: Option<u64>,
    code: Option<String>,
    pen: Option<String>,
    text: Option<String>,
    add: Option<bool>,
}

impl MoveParams {
    /// `at_cursor` is the cell at the position, and `kept` looks up the text of an unfinished game.
    pub(super) fn to_move(
        &self,
        at_cursor: Option<Cell>,
        kept: impl FnOnce(i64) -> Option<String>,
    ) -> Result<Move, Refusal> {
        let named = self.named_cells()?;
        let cells = named.unwrap_or_else(|| at_cursor.into_iter().collect());
        let seed = self.seed.unwrap_or_else(rand::random);
        let request = match self.name.as_str() {
            "type" => Move::Type {
                cells,
                digit: (self.digit != Some(0.into())).then(|| self.digit()).transpose()?,
                pen: lookup("pen", &self.pen, Pen::from_id)?.unwrap_or_default(),
            },
            "backspace" => Move::Backspace(cells),
            "strike" => Move::Strike(cells, self.digit()?),
            "open" => Move::Open(self.text.clone().ok_or("The move needs a `text`")?),
            "place" => Move::Place(cells, self.digit()?),
            "note" => Move::Note { cells, digit: self.digit()?, corner: self.corner == Some(true) },
            "erase" => Move::Erase(cells),
            "commit" => Move::Commit(cells),
            "hint" => Move::Hint { stage: lookup("stage", &self.stage, stage)?, choice: self.step },
            "dismiss" => Move::Dismiss,
            "check" => Move::Check(named.unwrap_or(CellSet::ALL)),
            "reveal" if self.digit.is_some() => Move::RevealDigit(self.digit()?),
            "reveal" => Move::RevealCells(cells),
            "rewind" => Move::Rewind,
            "solve" => Move::Solve,
            "reset" => Move::Reset,
            "fillNotes" => Move::FillNotes,
            "clearNotes" => Move::ClearNotes,
            "pause" => Move::Pause,
            "resume" => Move::Resume,
            "new" => Move::New(self.new_puzzle(seed)?),
            "blank" => Move::Blank(Mode::Set),
            "zen" => Move::Blank(Mode::Zen),
            "start" => Move::Start,
            "editClues" => Move::EditClues,
            "restore" => Move::Restore(
                self.id.and_then(kept).ok_or("That game is no longer in the history")?,
            ),
            "challenge" => Move::Challenge(self.code.clone().ok_or("The move needs a `code`")?),
            "convert" => Move::Convert,
            "makeUnique" => Move::MakeUnique { seed },
            "minimize" => Move::Minimize { seed },
            "fillPattern" => Move::FillPattern { seed },
            "trueCandidates" => Move::TrueCandidates,
            name => {
                return Err(
                    format!("Unknown move `{name}`: the moves are {}", MOVES.join(", ")).into()
                );
            }
        };
        Ok(if self.add == Some(true) { Move::Add(Box::new(request)) } else { request })
    }

    fn named_cells(&self) -> Result<Option<CellSet>, Refusal> {
        let names = self.cell.iter().chain(self.cells.iter().flatten());
        let cell = |name: &String| {
            Cell::from_name(name)
                .ok_or_else(|| format!("Unknown cell `{name}`: cells are r1c1 to r9c9"))
        };
        let cells: CellSet = names.map(cell).collect::<Result<_, _>>()?;
        Ok((!cells.is_empty()).then_some(cells))
    }

    fn digit(&self) -> Result<Digit, Refusal> {
        let value = self.digit.as_ref().unwrap_or(&Value::Null);
        let digit = value.as_u64().and_then(|number| Digit::new(number.try_into().ok()?));
        digit.ok_or_else(|| format!("The move needs a `digit` from 1 to 9, not {value}").into())
    }

    fn new_puzzle(&self, seed: u64) -> Result<NewPuzzle, Refusal> {
        let recipe = Recipe {
            difficulty: lookup("difficulty", &self.difficulty, Difficulty::from_id)?,
            blanks: self.blanks,
            minimal: self.minimal == Some(true),
            symmetry: lookup("symmetry", &self.symmetry, Symmetry::from_id)?,
            technique: lookup("technique", &self.technique, Technique::from_id)?,
            rating: None,
        };
        Ok(NewPuzzle { recipe, daily: (self.daily == Some(true)).then(crate::data::today), seed })
    }
}

pub(super) fn lookup<T>(
    what: &str,
    id: &Option<String>,
    find: fn(&str) -> Option<T>,
) -> Result<Option<T>, Refusal> {
    id.as_deref()
        .map(|id| find(id).ok_or_else(|| format!("Unknown {what} `{id}`").into()))
        .transpose()
}

fn stage(id: &str) -> Option<Stage> {
    match id {
        "nudge" => Some(Stage::Nudge),
        "explain" => Some(Stage::Explain),
        "apply" => Some(Stage::Apply),
        "fill" => Some(Stage::Fill),
        _ => None,
    }
}
