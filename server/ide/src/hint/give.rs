//! The moves that show a hint, walk through it and carry it out.

use sudoku_engine::Cancel;
use sudoku_engine::logic::{self, Step, Walk};
use sudoku_engine::variant::{Candidate, Cell, Puzzle};
use sudoku_syntax::{Cells, Content};

use super::{Hint, Outlook, Stage, Subject, Turn};
use crate::moves::place;
use crate::{Effect, Outcome, Refusal, View};

/// Every step open now, cheapest first.
pub fn open_steps(view: &View, cancel: &Cancel) -> Result<Vec<Hint>, Refusal> {
    let outlook = outlook(view, open_game(view)?);
    let hint = |subject| Hint::new(Stage::Explain, subject, outlook.position.clone());
    if let Some(fault) = fault(view, &outlook) {
        return Err(hint(fault).text().into());
    }
    let steps = logic::all_steps(&outlook.position, None, cancel)?;
    Ok(steps.into_iter().map(Box::new).map(Subject::Step).map(hint).collect())
}

/// Without a `stage`, goes one further than the hint on show. `choice` picks from [`open_steps`].
pub(crate) fn give(
    view: &View,
    stage: Option<Stage>,
    choice: Option<usize>,
    cancel: &Cancel,
) -> Result<Outcome, Refusal> {
    let puzzle = open_game(view)?;
    let outlook = outlook(view, puzzle);
    let mut path = match (choice, view.hint(), fault(view, &outlook)) {
        (Some(index), ..) => {
            let chosen = open_steps(view, cancel)?.into_iter().nth(index);
            vec![chosen.ok_or("That step is no longer open")?.subject]
        }
        (None, Some(shown), _) => vec![shown.subject.clone()],
        (None, None, Some(fault)) => vec![fault],
        (None, None, None) => way_on(&outlook, cancel)?,
    };
    let shown = view.hint().filter(|shown| shown.subject == path[0]).map(|shown| shown.stage);
    let stage = match (stage, shown, &path[0]) {
        (_, None, Subject::Mistake(_) | Subject::Struck(_)) | (None, Some(Stage::Nudge), _) => {
            Stage::Explain
        }
        (Some(stage), ..) => stage,
        (None, None, _) => Stage::Nudge,
        (None, Some(_), _) => Stage::Apply,
    };
    // The stages of one step count as one hint.
    let help = usize::from(shown.is_none());
    if matches!(stage, Stage::Nudge | Stage::Explain) {
        return Ok(Outcome { help, ..show(Hint::new(stage, path.remove(0), outlook.position)) });
    }

    let mut work = Work { puzzle, outlook, cells: view.cells, texts: Vec::new() };
    let next = loop {
        if path.is_empty() {
            path = way_on(&work.outlook, cancel)?;
        }
        match work.carry_out(&path.remove(0)) {
            None if stage == Stage::Apply => {
                work.fill_notes();
                break None;
            }
            None => {}
            changed => break changed,
        }
    };
    Ok(Outcome { help, next, ..view.write(&work.cells).and_say(work.texts.join("\n")) })
}

/// Shows another part of the explanation on show. That is no further help.
pub(crate) fn walk(view: &View, turn: Turn) -> Result<Outcome, Refusal> {
    let hint = view.hint().filter(|hint| hint.explained().is_some());
    let hint = hint.ok_or("No step is being explained: ask for a hint's explanation first")?;
    let part = hint.turned(turn).ok_or(match turn {
        Turn::By(Walk::Next) => "That was the last part of the explanation",
        Turn::By(Walk::Back) => "This is the start of the explanation",
        Turn::By(Walk::Into) => "This part has no nested chain",
        Turn::By(Walk::Out) => "This part is not in a nested chain",
        Turn::ToPart(_) => "The explanation has no such part",
    })?;
    Ok(show(Hint { part, ..hint.clone() }))
}

fn show(hint: Hint) -> Outcome {
    Outcome::saying(hint.message()).with_effect(Effect::Hint(Box::new(hint)))
}

/// A game in which hints are being carried out.
struct Work<'a> {
    puzzle: &'a Puzzle,
    outlook: Outlook,
    cells: Cells,
    /// What has been done.
    texts: Vec<String>,
}

impl Work<'_> {
    /// Gives the cell that was filled or put right, unless only candidates were removed.
    fn carry_out(&mut self, subject: &Subject) -> Option<Cell> {
        let cells = &mut self.cells;
        let (text, cell) = match *subject {
            Subject::Step(ref step) => return self.apply(step),
            Subject::Mistake(cell) => {
                self.erase(cell);
                (format!("Erased the wrong entry in {cell}"), cell)
            }
            Subject::Struck(cell) => {
                cells[cell].notes = self.outlook.position.candidates(cell);
                (format!("Put back the candidates of {cell}"), cell)
            }
            Subject::Stuck(cell) => {
                self.puzzle.solution()[cell]
                    .into_iter()
                    .for_each(|digit| place(self.puzzle.variant(), cells, cell, digit));
                let text = format!(
                    "No known technique applies here, so {cell} was revealed: it is {}",
                    cells[cell]
                );
                (text, cell)
            }
        };
        self.texts.push(text);
        Some(cell)
    }

    fn apply(&mut self, step: &Step) -> Option<Cell> {
        self.outlook.position.apply(step);
        for &Candidate { cell, digit } in &step.eliminations {
            let content = &mut self.cells[cell];
            content.corner.remove(digit);
            content.notes.remove(digit);
            if self.outlook.viewpoint.has_notes {
                content.notes = self.outlook.position.candidates(cell);
            }
        }
        for &Candidate { cell, digit } in &step.placements {
            place(self.puzzle.variant(), &mut self.cells, cell, digit);
        }
        self.texts.push(format!("{}: {}", step.title(), step.explanation()));
        step.placements.first().map(|placed| placed.cell)
    }

    /// Full notes get back the digit that the wrong entry took from them.
    fn erase(&mut self, cell: Cell) {
        let digit = std::mem::replace(&mut self.cells[cell], Content::BLANK).value;
        let Some(digit) = digit.filter(|_| self.outlook.viewpoint.has_notes) else { return };
        let variant = self.puzzle.variant();
        let candidates = variant.all_candidates(&self.cells.values());
        self.cells[cell].notes = candidates[cell];
        for peer in variant.peers(cell) & self.cells.open() {
            if candidates[peer].contains(digit) && !self.cells[peer].notes.is_empty() {
                self.cells[peer].notes.insert(digit);
            }
        }
    }

    /// A removal shows only among full notes, and the next hint builds on no others.
    fn fill_notes(&mut self) {
        if !self.outlook.viewpoint.has_notes {
            for cell in self.cells.open() {
                self.cells[cell].notes = self.outlook.position.candidates(cell);
            }
            self.texts.push("Every open cell now has its candidates as notes.".to_owned());
        }
    }
}

fn outlook(view: &View, puzzle: &Puzzle) -> Outlook {
    Outlook::new(puzzle, &view.cells, view.block.header_value("practice"))
}

/// What must be put right before any step.
fn fault(view: &View, outlook: &Outlook) -> Option<Subject> {
    let wrong = view.facts.wrong().first().map(Subject::Mistake);
    wrong.or(outlook.struck.first().map(Subject::Struck))
}

/// The steps to the next digit; never empty.
fn way_on(
    Outlook { position, viewpoint, .. }: &Outlook,
    cancel: &Cancel,
) -> Result<Vec<Subject>, Refusal> {
    let path = logic::short_path(position, *viewpoint, cancel)?;
    if !path.is_empty() {
        return Ok(path.into_iter().map(Box::new).map(Subject::Step).collect());
    }
    let open = position.blanks();
    let tightest = open.iter().min_by_key(|&cell| position.candidates(cell).len());
    Ok(vec![Subject::Stuck(tightest.ok_or("The puzzle is solved")?)])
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
