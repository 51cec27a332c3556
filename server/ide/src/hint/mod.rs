//! Hints in stages: a nudge, the reasoning part by part, then the step itself.

mod give;
mod notes;

use sudoku_engine::Technique;
use sudoku_engine::logic::{Position, Step, Walk};
use sudoku_engine::variant::Cell;

pub use self::give::open_steps;
pub(crate) use self::give::{give, walk};
pub use self::notes::{Outlook, position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Nudge,
    Explain,
    /// Carry out the one step.
    Apply,
    /// Carry out steps until one places a digit.
    Fill,
}

/// Where to go in the explanation on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    By(Walk),
    ToPart(usize),
}

/// A hint on show.
#[derive(Clone, Debug)]
pub struct Hint {
    /// [`Stage::Nudge`] or [`Stage::Explain`].
    pub stage: Stage,
    subject: Subject,
    /// The position that it is about.
    pub position: Position,
    /// The part of its step that is on show; `None` for the whole.
    pub part: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
enum Subject {
    Step(Box<Step>),
    Mistake(Cell),
    /// The notes are full, but this cell's lack its digit.
    Struck(Cell),
    /// No known technique applies, and this cell would be revealed.
    Stuck(Cell),
}

/// The open steps of one technique.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StepGroup {
    pub technique: Technique,
    /// Places in [`open_steps`].
    pub steps: Vec<usize>,
}

/// Groups the answer of [`open_steps`], in its order.
pub fn step_groups(hints: &[Hint]) -> Vec<StepGroup> {
    let mut groups: Vec<StepGroup> = Vec::new();
    for (index, hint) in hints.iter().enumerate() {
        let Some(&Step { technique, .. }) = hint.step() else { continue };
        match groups.last_mut().filter(|group| group.technique == technique) {
            Some(group) => group.steps.push(index),
            None => groups.push(StepGroup { technique, steps: vec![index] }),
        }
    }
    groups
}

/// The step's name, and the place of `part` in its chain.
pub fn part_heading(step: &Step, part: usize) -> String {
    let siblings = step.siblings(part);
    let place = siblings.partition_point(|&sibling| sibling <= part);
    let nesting = match step.parts[part].depth {
        0 => String::new(),
        1 => ", nested chain".to_owned(),
        depth => format!(", chain nested {depth} deep"),
    };
    format!("{}{nesting}, part {place} of {}", step.title(), siblings.len())
}

impl Hint {
    fn new(stage: Stage, subject: Subject, position: Position) -> Hint {
        let mut hint = Hint { stage, subject, position, part: None };
        hint.part = hint.explained().filter(|step| step.is_long()).map(|_| 0);
        hint
    }

    /// A step with its reasoning, for a board that is in no document.
    pub fn explaining(step: Step, position: Position) -> Hint {
        Hint::new(Stage::Explain, Subject::Step(Box::new(step)), position)
    }

    pub fn step(&self) -> Option<&Step> {
        match &self.subject {
            Subject::Step(step) => Some(step),
            _ => None,
        }
    }

    /// Its step, unless it is only a nudge.
    pub fn explained(&self) -> Option<&Step> {
        self.step().filter(|_| self.stage == Stage::Explain)
    }

    /// The cell whose entry or notes it says are wrong.
    pub fn mistake(&self) -> Option<Cell> {
        match self.subject {
            Subject::Mistake(cell) | Subject::Struck(cell) => Some(cell),
            _ => None,
        }
    }

    pub fn name(&self) -> &str {
        match &self.subject {
            Subject::Step(step) => step.title(),
            Subject::Mistake(_) => "Wrong entry",
            Subject::Struck(_) => "Wrong notes",
            Subject::Stuck(_) => "No known technique",
        }
    }

    /// The name, and which part is on show.
    pub fn heading(&self) -> String {
        let shown = self.explained().zip(self.part);
        shown.map_or_else(|| self.name().to_owned(), |(step, part)| part_heading(step, part))
    }

    /// All that it has to say at its stage.
    pub fn text(&self) -> String {
        match &self.subject {
            Subject::Step(step) if self.stage == Stage::Nudge => step.nudge(),
            Subject::Step(step) => step.explanation(),
            Subject::Mistake(cell) => {
                format!("The entry in {cell} is wrong. Erase it before you go on")
            }
            Subject::Struck(cell) => format!(
                "The true digit has been struck out of the notes in {cell}. Put its candidates \
                 back before you go on"
            ),
            Subject::Stuck(_) => {
                "No known technique applies here. Filling a cell will reveal one".to_owned()
            }
        }
    }

    /// The text of the part on show, or else the whole text.
    pub fn words(&self) -> String {
        let part = self.explained().zip(self.part);
        part.map_or_else(|| self.text(), |(step, part)| step.parts[part].text.clone())
    }

    /// The ways that lead somewhere from the part on show.
    pub fn walks(&self) -> Vec<Walk> {
        Walk::ALL.into_iter().filter(|&walk| self.turned(Turn::By(walk)).is_some()).collect()
    }

    /// The value of [`Hint::part`] after `turn`, if that leads anywhere. The whole comes before the
    /// first part.
    fn turned(&self, turn: Turn) -> Option<Option<usize>> {
        let step = self.explained()?;
        match (turn, self.part) {
            (Turn::ToPart(part), _) => (part < step.parts.len()).then_some(Some(part)),
            (Turn::By(Walk::Next), None) => (step.parts.len() > 1).then_some(Some(0)),
            (Turn::By(_), None) => None,
            (Turn::By(Walk::Back), Some(0)) => Some(None),
            (Turn::By(walk), Some(part)) => step.walk(part, walk).map(Some),
        }
    }

    /// The words, with the heading where they lack the name.
    fn message(&self) -> String {
        match self.explained() {
            Some(_) => format!("{}: {}", self.heading(), self.words()),
            None => self.text(),
        }
    }
}
