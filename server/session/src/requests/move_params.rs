//! From the fields of `sudoku/move` to the move that they name.

use serde_json::Value;
use sudoku_engine::generate::Recipe;
use sudoku_engine::logic::Walk;
use sudoku_engine::variant::generate::{Kind, Recipe as VariantRecipe};
use sudoku_engine::variant::{Cell, CellSet, RuleKind, Shape, Size};
use sudoku_engine::{Difficulty, Digit, RatingRange, Symmetry, Technique};
use sudoku_ide::{Move, NewPuzzle, Pen, Refusal, Stage, Turn};
use sudoku_protocol::{self as protocol, MOVES};
use sudoku_syntax::{Cells, Mode};

use super::lookup;

/// What a move needs that its fields do not say.
#[derive(Default)]
pub(super) struct Circumstances {
    pub(super) at_cursor: Option<Cell>,
    /// For a move that names no seed.
    pub(super) seed: u64,
    pub(super) today: String,
    pub(super) rewind_point: Option<Box<Cells>>,
    /// The puzzle that the move brings, if that is an unfinished game, a link's or a room's.
    pub(super) saved_text: Option<String>,
}

pub(super) fn to_move(
    params: &protocol::Move,
    size: Size,
    given: Circumstances,
) -> Result<Move, Refusal> {
    let listed = named_cells(params, size)?;
    let named = (!listed.is_empty()).then(|| listed.iter().copied().collect::<CellSet>());
    let cells = named.unwrap_or_else(|| given.at_cursor.into_iter().collect());
    let seed = params.seed.unwrap_or(given.seed);
    let request = match params.name.as_str() {
        "type" => Move::Type {
            cells,
            digit: (params.digit != Some(0.into())).then(|| digit(params, size)).transpose()?,
            pen: lookup("pen", &params.pen, Pen::from_id)?.unwrap_or_default(),
        },
        "backspace" => Move::Backspace(cells),
        "strike" => Move::Strike(cells, digit(params, size)?),
        "open" if given.saved_text.is_none() => {
            Move::Open(params.text.clone().ok_or("The move needs a `text`")?)
        }
        "place" => Move::Place(cells, digit(params, size)?),
        "note" => {
            Move::Note { cells, digit: digit(params, size)?, corner: params.corner == Some(true) }
        }
        "erase" => Move::Erase(cells),
        "commit" => Move::Commit(cells),
        "hint" => hint(params)?,
        "dismiss" => Move::Dismiss,
        "check" => Move::Check(named.unwrap_or(size.cells())),
        "reveal" if params.digit.is_some() => Move::RevealDigit(digit(params, size)?),
        "reveal" => Move::RevealCells(cells),
        "rewind" => Move::Rewind(given.rewind_point),
        "solve" => Move::Solve,
        "reset" => Move::Reset,
        "fillNotes" => Move::FillNotes,
        "clearNotes" => Move::ClearNotes,
        "pause" => Move::Pause,
        "resume" => Move::Resume,
        "new" => match given.saved_text {
            Some(text) => Move::Restore(text),
            None => new(params, seed, given.today)?,
        },
        "blank" => Move::Blank(Mode::Set, shape(params)?),
        "zen" => Move::Blank(Mode::Zen, shape(params)?),
        "start" => Move::Start,
        "editClues" => Move::EditClues,
        "restore" | "open" | "join" | "rematch" => {
            Move::Restore(given.saved_text.ok_or("That game is no longer in the history")?)
        }
        "challenge" => Move::Challenge(params.code.clone().ok_or("The move needs a `code`")?),
        "playOn" => Move::PlayOn(params.code.clone().ok_or("The move needs a `code`")?),
        "convert" => Move::Convert,
        "makeUnique" => Move::MakeUnique { seed },
        "minimize" => Move::Minimize { seed },
        "fillPattern" => Move::FillPattern { seed },
        "trueCandidates" => Move::TrueCandidates,
        "addRule" => Move::AddRule {
            kind: lookup("rule", &params.rule, RuleKind::named)?
                .ok_or("The move needs a `rule`")?,
            cells: if listed.is_empty() { cells.iter().collect() } else { listed },
            value: params.text.clone().unwrap_or_default(),
        },
        "removeRule" => Move::RemoveRule(params.index, cells),
        name => {
            return Err(format!("Unknown move `{name}`: the moves are {}", MOVES.join(", ")).into());
        }
    };
    Ok(if params.add == Some(true) { Move::Add(Box::new(request)) } else { request })
}

fn hint(params: &protocol::Move) -> Result<Move, Refusal> {
    let walk = lookup("walk", &params.walk, Walk::from_id)?;
    let stage = lookup("stage", &params.stage, stage)?;
    let turn = walk.map(Turn::By).or(params.part.map(Turn::ToPart));
    Ok(turn.map_or(Move::Hint { stage, choice: params.step }, Move::Walk))
}

fn named_cells(params: &protocol::Move, size: Size) -> Result<Vec<Cell>, Refusal> {
    let names = params.cell.iter().chain(params.cells.iter().flatten());
    let cell = |name: &String| {
        let cell = Cell::from_name(name).filter(|&cell| size.contains(cell));
        cell.ok_or_else(|| {
            format!("Unknown cell `{name}`: cells are r1c1 to r{size}c{size}").into()
        })
    };
    names.map(cell).collect()
}

fn digit(params: &protocol::Move, size: Size) -> Result<Digit, Refusal> {
    let value = params.digit.as_ref().unwrap_or(&Value::Null);
    let digit = value.as_u64().and_then(|number| size.digit(number.try_into().ok()?));
    digit.ok_or_else(|| format!("The move needs a `digit` from 1 to {size}, not {value}").into())
}

fn shape(params: &protocol::Move) -> Result<Shape, Refusal> {
    Ok(params.size.as_deref().map_or(Ok(Shape::CLASSIC), str::parse)?)
}

fn new(params: &protocol::Move, seed: u64, today: String) -> Result<Move, Refusal> {
    let kind = |id: &String| Kind::from_id(id).ok_or_else(|| format!("Unknown variant `{id}`"));
    let kinds = params.variants.iter().flatten().map(kind).collect::<Result<_, _>>()?;
    let puzzle = new_puzzle(params, seed, today)?;
    let Recipe { difficulty, rating, .. } = puzzle.recipe;
    let recipe = VariantRecipe { shape: shape(params)?, kinds, difficulty, rating };
    if recipe.is_classic() {
        Ok(Move::New(puzzle))
    } else if puzzle.recipe == (Recipe { difficulty, rating, ..Recipe::default() })
        && puzzle.daily.is_none()
    {
        Ok(Move::NewVariant { recipe, seed })
    } else {
        Err("A variant or another size takes only a difficulty, a rating and a seed".into())
    }
}

fn new_puzzle(params: &protocol::Move, seed: u64, today: String) -> Result<NewPuzzle, Refusal> {
    let recipe = Recipe {
        difficulty: lookup("difficulty", &params.difficulty, Difficulty::from_id)?,
        blanks: params.blanks,
        minimal: params.minimal == Some(true),
        symmetry: lookup("symmetry", &params.symmetry, Symmetry::from_id)?,
        technique: lookup("technique", &params.technique, Technique::from_id)?,
        rating: rating(params)?,
    };
    let level =
        |id: &String| Difficulty::from_id(id).ok_or_else(|| format!("Unknown difficulty `{id}`"));
    let levels: Vec<_> =
        params.difficulties.iter().flatten().map(level).collect::<Result<_, _>>()?;
    let request = NewPuzzle { recipe, daily: (params.daily == Some(true)).then_some(today), seed };
    Ok(request.among(&levels)?)
}

fn rating(params: &protocol::Move) -> Result<Option<RatingRange>, Refusal> {
    let parse =
        |text: &str| text.parse().map_err(|error| format!("Rating `{text}`: {error}").into());
    params.rating.as_deref().filter(|text| !text.trim().is_empty()).map(parse).transpose()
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
