//! Hints in stages: a nudge, the reasoning, then the step itself.

use sudoku_engine::logic::{self, Position, Step};
use sudoku_engine::{Cancel, Candidate, Cell, Puzzle};
use sudoku_syntax::{Cells, Content};

use crate::findings::lacks_truth;
use crate::moves::place;
use crate::{Effect, Outcome, Refusal, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Nudge,
    Explain,
    /// Carry out the one step.
    Apply,
    /// Carry out steps until one places a digit.
    Fill,
}

/// A hint on show.
#[derive(Clone, Debug)]
pub struct Hint {
    /// [`Stage::Nudge`] or [`Stage::Explain`].
    pub stage: Stage,
    subject: Subject,
    /// The position that it is about.
    pub position: Position,
}

#[derive(Clone, Debug, PartialEq)]
enum Subject {
    Step(Box<Step>),
    Mistake(Cell),
    /// No known technique applies, and this cell would be revealed.
    Stuck(Cell),
}

impl Hint {
    pub fn step(&self) -> Option<&Step> {
        match &self.subject {
            Subject::Step(step) => Some(step),
            _ => None,
        }
    }

    /// The wrong entry that it points out.
    pub fn mistake(&self) -> Option<Cell> {
        match self.subject {
            Subject::Mistake(cell) => Some(cell),
            _ => None,
        }
    }

    pub fn name(&self) -> &str {
        match &self.subject {
            Subject::Step(step) => step.title(),
            Subject::Mistake(_) => "Wrong entry",
            Subject::Stuck(_) => "No known technique",
        }
    }

    /// The text, with the name where the text lacks it.
    fn message(&self) -> String {
        self.step().filter(|_| self.stage == Stage::Explain).map_or_else(|| self.text(), titled)
    }

    pub fn text(&self) -> String {
        match &self.subject {
            Subject::Step(step) if self.stage == Stage::Nudge => step.nudge(),
            Subject::Step(step) => step.explanation(),
            Subject::Mistake(cell) => {
                format!("The entry in {cell} is wrong. Erase it before you go on")
            }
            Subject::Stuck(_) => {
                "No known technique applies here. Filling a cell will reveal one".to_owned()
            }
        }
    }
}

/// Every step open now, cheapest first.
pub fn open_steps(view: &View, cancel: &Cancel) -> Result<Vec<Hint>, Refusal> {
    let position = position(open_game(view)?, &view.cells);
    let hint = |subject| Hint { stage: Stage::Explain, subject, position: position.clone() };
    if let Some(cell) = view.facts.wrong().first() {
        return Err(hint(Subject::Mistake(cell)).text().into());
    }
    Ok(logic::all_steps(&position, None, cancel)?
        .into_iter()
        .map(Box::new)
        .map(Subject::Step)
        .map(hint)
        .collect())
}

/// Without a `stage`, goes one further than the hint on show. `choice` picks from [`open_steps`].
pub(crate) fn give(
    view: &View,
    stage: Option<Stage>,
    choice: Option<usize>,
    cancel: &Cancel,
) -> Result<Outcome, Refusal> {
    let puzzle = open_game(view)?;
    let mut position = position(puzzle, &view.cells);
    let subject = match (choice, view.hint(), view.facts.wrong().first()) {
        (Some(index), ..) => {
            open_steps(view, cancel)?
                .into_iter()
                .nth(index)
                .ok_or("That step is no longer open")?
                .subject
        }
        (None, Some(shown), _) => shown.subject.clone(),
        (None, None, Some(cell)) => Subject::Mistake(cell),
        (None, None, None) => next(&position, cancel)?,
    };
    let shown = view.hint().filter(|shown| shown.subject == subject).map(|shown| shown.stage);
    let stage = match (stage, shown, &subject) {
        (_, None, Subject::Mistake(_)) | (None, Some(Stage::Nudge), _) => Stage::Explain,
        (Some(stage), ..) => stage,
        (None, None, _) => Stage::Nudge,
        (None, Some(_), _) => Stage::Apply,
    };
    // The stages of one step count as one hint.
    let help = usize::from(shown.is_none());
    if matches!(stage, Stage::Nudge | Stage::Explain) {
        let hint = Hint { stage, subject, position };
        return Ok(Outcome {
            help,
            ..Outcome::saying(hint.message()).with_effect(Effect::Hint(Box::new(hint)))
        });
    }

    let mut cells = view.cells;
    let (mut subject, mut texts) = (subject, Vec::new());
    let filled = loop {
        let (text, filled) = carry_out(&subject, puzzle, &mut position, &mut cells);
        texts.push(text);
        if filled.is_some() || stage == Stage::Apply {
            break filled;
        }
        subject = next(&position, cancel)?;
    };
    Ok(Outcome { help, next: filled, ..view.write(&cells).and_say(texts.join("\n")) })
}

/// Says what was done, and which cell was filled or erased.
fn carry_out(
    subject: &Subject,
    puzzle: &Puzzle,
    position: &mut Position,
    cells: &mut Cells,
) -> (String, Option<Cell>) {
    match *subject {
        Subject::Mistake(cell) => {
            cells[cell] = Content::BLANK;
            (format!("Erased the wrong entry in {cell}"), Some(cell))
        }
        Subject::Stuck(cell) => {
            puzzle.solution()[cell].into_iter().for_each(|digit| place(cells, cell, digit));
            (
                format!(
                    "No known technique applies here, so {cell} was revealed: it is {}",
                    cells[cell]
                ),
                Some(cell),
            )
        }
        Subject::Step(ref step) => {
            position.apply(step);
            for &Candidate { cell, digit } in &step.eliminations {
                cells[cell].notes = position.candidates(cell);
                cells[cell].corner.remove(digit);
            }
            step.placements.iter().for_each(|placed| place(cells, placed.cell, placed.digit));
            (titled(step), step.placements.first().map(|placed| placed.cell))
        }
    }
}

fn titled(step: &Step) -> String {
    format!("{}: {}", step.title(), step.explanation())
}

fn next(position: &Position, cancel: &Cancel) -> Result<Subject, Refusal> {
    let tightest =
        || (!position.grid().filled()).iter().min_by_key(|&cell| position.candidates(cell).len());
    let step = logic::next_step(position, cancel)?;
    step.map(Box::new)
        .map(Subject::Step)
        .or_else(|| tightest().map(Subject::Stuck))
        .ok_or_else(|| "The puzzle is solved".into())
}

fn open_game(view: &View) -> Result<&Puzzle, Refusal> {
    let puzzle = view.game()?;
    let values = view.cells.values();
    match view.locked().iter().find(|&cell| values[cell] != puzzle.givens()[cell]) {
        Some(cell) => Err(format!("The given in {cell} has been changed: restore it first").into()),
        None if values == *puzzle.solution() => Err("The puzzle is solved".into()),
        None => Ok(puzzle),
    }
}

/// The puzzle with the right entries of `cells` made, and narrowed to notes that hold the true digit.
pub fn position(puzzle: &Puzzle, cells: &Cells) -> Position {
    let mut start = Position::new(puzzle);
    for cell in Cell::all() {
        match cells[cell] {
            Content { value: Some(digit), .. } if puzzle.solution()[cell] == Some(digit) => {
                start.place(Candidate { cell, digit })
            }
            Content { notes, .. }
                if !notes.is_empty() && !lacks_truth(notes, puzzle.solution(), cell) =>
            {
                start.restrict(cell, notes)
            }
            _ => {}
        }
    }
    start
}
