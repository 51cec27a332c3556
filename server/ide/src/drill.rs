//! A position in which to find a technique, and whether what the player has marked is an instance.

use sudoku_engine::generate::{self, Recipe};
use sudoku_engine::logic::{self, Position, Practice, Step};
use sudoku_engine::variant::{Candidate, Cell, CellSet, Puzzle};
use sudoku_engine::{Cancel, Digit, Technique};
use sudoku_syntax::Cells;

use crate::{Hint, Refusal, exercise};

#[derive(Clone, Debug)]
pub struct Drill {
    pub technique: Technique,
    puzzle: Puzzle,
    position: Position,
}

/// A cell, or one of its candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrillMark {
    pub cell: Cell,
    pub digit: Option<Digit>,
}

#[derive(Clone, Debug)]
pub struct Judgement {
    pub is_right: bool,
    pub message: String,
    /// The instance that was marked, or the nearest to it.
    pub hint: Hint,
}

impl Drill {
    pub fn generate(technique: Technique, seed: u64, cancel: &Cancel) -> Result<Drill, Refusal> {
        let recipe = Recipe { technique: Some(technique), ..Recipe::default() };
        Ok(Drill::of(technique, generate::practice(&recipe, seed, cancel)?))
    }

    /// The position in which the manual shows the technique.
    pub fn example(technique: Technique) -> Drill {
        Drill::of(technique, logic::example(technique))
    }

    fn of(technique: Technique, Practice { puzzle, position }: Practice) -> Drill {
        Drill { technique, puzzle: puzzle.into(), position }
    }

    pub fn from_code(code: &str) -> Result<Drill, Refusal> {
        let read = || {
            let (id, rest) = code.trim().split_once(' ')?;
            let (it, cells) =
                exercise::read_code(rest).filter(|(it, _)| it.variant.is_classic())?;
            let puzzle = Puzzle::solve(&it.variant, &it.givens, &Cancel::NEVER).ok()??;
            let position = crate::position(&puzzle, &cells);
            let is_sound = exercise::with_notes(&position) == cells && !position.is_solved();
            let technique = Technique::from_id(id).filter(|_| is_sound)?;
            Some(Drill { technique, puzzle, position })
        };
        read().ok_or_else(|| "That is not the code of a drill".into())
    }

    /// All of the drill, so that nobody need remember it between the question and the answer.
    pub fn code(&self) -> String {
        let Drill { puzzle, position, .. } = self;
        let rest = exercise::practice_code(puzzle, &exercise::with_notes(position));
        format!("{} {}", self.technique.id(), rest.unwrap_or_default())
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// With all the candidates as notes, unless the technique is one that is done without.
    pub fn cells(&self) -> Cells {
        let position = &self.position;
        if self.is_direct() { Cells::from(position.grid()) } else { exercise::with_notes(position) }
    }

    pub fn prompt(&self) -> String {
        let task = if self.is_direct() {
            "Mark the digit that it places, in its cell"
        } else if logic::lists_every_pattern(self.technique) {
            "Mark the cells of its pattern, or a candidate that it removes"
        } else {
            "Mark a candidate that it removes or places"
        };
        format!("Find the {}. {task}.", self.technique)
    }

    /// The simplest instance.
    pub fn solution(&self, cancel: &Cancel) -> Result<Hint, Refusal> {
        let step = logic::simplest(&self.position, self.technique, None, cancel)?;
        let step = step.ok_or_else(|| format!("The position has no {}", self.technique))?;
        Ok(self.hint(step))
    }

    /// With no marks, the player has given up.
    pub fn judge(&self, marks: &[DrillMark], cancel: &Cancel) -> Result<Judgement, Refusal> {
        let position = &self.position;
        let mut instances = logic::patterns(position, self.technique, cancel)?;
        if !logic::lists_every_pattern(self.technique) {
            for result in marks.iter().filter_map(|mark| mark.candidate()).take(MAX_SOUGHT) {
                match logic::simplest(position, self.technique, Some(result), cancel)? {
                    Some(step) => instances.push(step),
                    None => break,
                }
            }
        }
        let is_result = |mark: &DrillMark| instances.iter().any(|step| mark.is_result_of(step));
        let rest: Vec<DrillMark> = marks.iter().copied().filter(|it| !is_result(it)).collect();
        let marked = match rest.as_slice() {
            [] => marks.first().and_then(|it| instances.iter().find(|step| it.is_result_of(step))),
            rest => instances.iter().find(|step| is_pattern_of(rest, step)),
        };
        let cells: CellSet = cells_of(marks);
        let shared = |step: &&Step| ((step.pattern.cells | results(step)) & cells).len();
        let hint = match marked.or_else(|| instances.iter().rev().max_by_key(shared)) {
            Some(step) => self.hint(step.clone()),
            None => self.solution(cancel)?,
        };
        let outcome = hint.step().map(Step::result).unwrap_or_default();
        let message = match marked {
            Some(_) => format!("Right: {outcome}."),
            None if marks.is_empty() => format!("Here is the {}: {outcome}.", self.technique),
            None => format!(
                "Wrong. {} This {} shows that {outcome}.",
                self.fault(&rest),
                self.technique
            ),
        };
        Ok(Judgement { is_right: marked.is_some(), message, hint })
    }

    /// What is wrong with marks that are no instance's result.
    fn fault(&self, marks: &[DrillMark]) -> String {
        let Drill { puzzle, position, .. } = self;
        let name = self.technique;
        let [DrillMark { cell, digit: Some(digit) }] = *marks else {
            return format!("No {name} is made of just those cells.");
        };
        match (self.is_direct(), puzzle.solution()[cell] == Some(digit)) {
            _ if !position.candidates(cell).contains(digit) => {
                format!("{digit} is no candidate of {cell}.")
            }
            (true, true) => format!("{cell} is {digit}, but no {name} shows it."),
            (true, false) => format!("{cell} is not {digit}."),
            (false, true) => {
                format!("{digit} cannot be removed from {cell}: it is the true digit.")
            }
            (false, false) => format!("{cell} is not {digit}, but no {name} shows it."),
        }
    }

    fn is_direct(&self) -> bool {
        self.technique < Technique::Pointing
    }

    fn hint(&self, step: Step) -> Hint {
        Hint::explaining(step, self.position.clone())
    }
}

/// A chain is sought for each marked candidate, up to this many.
const MAX_SOUGHT: usize = 20;

impl DrillMark {
    fn candidate(self) -> Option<Candidate> {
        Some(Candidate { cell: self.cell, digit: self.digit? })
    }

    fn is_result_of(self, step: &Step) -> bool {
        step.placements.iter().chain(&step.eliminations).any(|&it| Some(it) == self.candidate())
    }
}

/// Whether the marks cover the pattern's cells and no others, but for those where it has a result.
fn is_pattern_of(marks: &[DrillMark], step: &Step) -> bool {
    let drawn = || step.pattern.marks.iter().map(|&(candidate, _)| candidate);
    let core: CellSet =
        drawn().filter(|it| !step.eliminations.contains(it)).map(|it| it.cell).collect();
    let cells: CellSet = cells_of(marks);
    core.is_subset(cells)
        && cells.is_subset(core | step.pattern.cells | results(step))
        && marks.iter().filter_map(|mark| mark.candidate()).all(|it| drawn().any(|own| own == it))
}

fn cells_of(marks: &[DrillMark]) -> CellSet {
    marks.iter().map(|mark| mark.cell).collect()
}

fn results(step: &Step) -> CellSet {
    step.placements.iter().chain(&step.eliminations).map(|candidate| candidate.cell).collect()
}
