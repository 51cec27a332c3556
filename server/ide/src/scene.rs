//! What a board draws.

use sudoku_engine::variant::{Cell, CellSet, DigitSet, Puzzle, solver};
use sudoku_engine::{Cancel, Rating, Symmetry};
use sudoku_syntax::{Content, Mode, Span};

use crate::study::{Solutions, ambiguous_cells};
use crate::{Code, View};

/// What a puzzle is, apart from any clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Invalid,
    Setting,
    Zen,
    Game,
}

#[derive(Clone, Debug)]
pub struct Scene {
    pub cells: Vec<SceneCell>,
    pub left: usize,
    /// The share of the puzzle's blanks that are filled.
    pub progress: f64,
    /// For each digit, how many are still to be placed.
    pub remaining: Vec<usize>,
    pub setting: Option<Setting>,
}

#[derive(Clone, Debug)]
pub struct SceneCell {
    pub cell: Cell,
    pub span: Option<Span>,
    pub area: Option<Span>,
    pub content: Content,
    pub candidates: DigitSet,
    pub flags: Vec<Flag>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flag {
    Given,
    Conflict,
    GivenChanged,
    Right,
    Wrong,
    WrongNotes,
    Redundant,
    Ambiguous,
}

/// What a setter wants to know of the clues.
#[derive(Clone, Debug)]
pub struct Setting {
    pub clues: usize,
    /// At most [`Setting::CAP`].
    pub solutions: usize,
    /// There are more than that.
    pub capped: bool,
    /// Whether there is any solution is not known.
    pub is_open: bool,
    /// That of a puzzle with rules or of another size, once it is known.
    pub rating: Option<Rating>,
    pub symmetry: Option<Symmetry>,
    pub puzzle: Option<Puzzle>,
}

impl Setting {
    pub const CAP: usize = 1000;

    pub fn summary(&self, rating: Option<Rating>) -> String {
        let mut parts =
            vec![format!("{} clue{}", self.clues, if self.clues == 1 { "" } else { "s" })];
        parts.push(match self.solutions {
            _ if self.is_open => "solutions not yet known".to_owned(),
            1 if self.capped => "several solutions".to_owned(),
            0 => "no solution".to_owned(),
            1 => "1 solution".to_owned(),
            count if self.capped => format!("over {count} solutions"),
            count => format!("{count} solutions"),
        });
        parts.extend(self.symmetry.map(|symmetry| format!("{} symmetry", symmetry.name())));
        parts.extend(rating.map(|rating| format!("rated {rating}, {}", rating.difficulty().id())));
        parts.join(" · ")
    }
}

impl View {
    pub fn phase(&self) -> Phase {
        match self.block.mode {
            _ if self.readable().is_err() => Phase::Invalid,
            Mode::Zen => Phase::Zen,
            _ if self.is_playable() => Phase::Game,
            _ => Phase::Setting,
        }
    }

    pub fn scene(&self) -> Scene {
        let values = self.cells.values();
        let setting = (self.phase() == Phase::Setting).then(|| self.setting());
        let flags = self.flags(setting.as_ref());
        let (candidates, size) = (self.candidates(), values.size());
        let cell = |cell: Cell| SceneCell {
            cell,
            span: self.span(cell),
            area: self.area(cell),
            content: self.cells[cell],
            candidates: if values[cell].is_none() { candidates[cell] } else { DigitSet::EMPTY },
            flags: flags
                .iter()
                .filter(|(_, cells)| cells.contains(cell))
                .map(|&(flag, _)| flag)
                .collect(),
        };
        let blanks = size.cells() - self.locked();
        Scene {
            cells: size.cells().iter().map(cell).collect(),
            left: self.cells.open().len(),
            progress: if blanks.is_empty() {
                1.0
            } else {
                (blanks & values.filled()).len() as f64 / blanks.len() as f64
            },
            remaining: size
                .digits()
                .iter()
                .map(|digit| size.get().saturating_sub(values.cells_with(digit).len()))
                .collect(),
            setting,
        }
    }

    fn setting(&self) -> Setting {
        let clues = self.clues().filled();
        let details = self.facts.details.as_ref();
        let counted = match &self.facts.solutions {
            Some(Solutions::Many) if self.variant().is_classic() => {
                solver::count(self.variant(), self.clues(), Setting::CAP + 1, &Cancel::NEVER).ok()
            }
            Some(Solutions::Many) => details.map(|it| it.solutions).filter(|&count| count > 1),
            _ => Some(usize::from(self.facts.puzzle().is_some())),
        };
        let symmetry = self.clues().classic().map(|classic| Symmetry::of(classic.filled()));
        Setting {
            clues: clues.len(),
            solutions: counted.map_or(1, |count| count.min(Setting::CAP)),
            capped: counted.is_none_or(|count| count > Setting::CAP),
            is_open: matches!(self.facts.solutions, Some(Solutions::Pending | Solutions::Unknown)),
            rating: details.and_then(|details| details.rating),
            symmetry: symmetry.filter(|&symmetry| symmetry != Symmetry::None && !clues.is_empty()),
            puzzle: self.facts.puzzle().cloned(),
        }
    }

    fn flags(&self, setting: Option<&Setting>) -> [(Flag, CellSet); 8] {
        let findings = self.findings();
        let found = |test: fn(Code) -> bool| {
            findings.iter().filter(|f| test(f.code)).filter_map(|f| f.cell).collect()
        };
        let checked = self
            .facts
            .play
            .as_ref()
            .filter(|_| self.puzzle().is_ok())
            .map_or(CellSet::EMPTY, |play| play.checked);
        let entries = self.cells.values().filled() - self.locked();
        let ambiguous = setting.filter(|setting| setting.solutions > 1).and_then(|_| {
            let known = self.facts.details.as_ref().map(|details| details.ambiguous);
            known.or_else(|| ambiguous_cells(self.variant(), self.clues(), &Cancel::NEVER).ok())
        });
        [
            (Flag::Given, self.locked()),
            (Flag::Conflict, found(|code| matches!(code, Code::Conflict(_) | Code::RuleConflict))),
            (Flag::GivenChanged, found(|code| code == Code::GivenChanged)),
            (Flag::Right, (checked & entries) - self.facts.wrong()),
            (Flag::Wrong, found(|code| code == Code::WrongEntry)),
            (Flag::WrongNotes, found(|code| code == Code::WrongNotes)),
            (Flag::Redundant, found(|code| code == Code::RedundantClue)),
            (Flag::Ambiguous, ambiguous.unwrap_or_default()),
        ]
    }
}
