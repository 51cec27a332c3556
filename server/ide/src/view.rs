//! One puzzle, with all that a feature needs to know of it.

use sudoku_engine::variant::{Cell, CellSet, DigitSet, Grid, PerCell, Puzzle, Variant};
use sudoku_engine::{Difficulty, logic};
use sudoku_syntax::{
    Block, Body, Cells, Edit, Identity, Mode, Point, Span, SyntaxError, TextDraft,
};

use crate::conflicts::without_clashes;
use crate::facts::Facts;
use crate::study::Solutions;
use crate::{Finding, Hint, Options, Progress, Refusal, exercise, findings};

/// Spans and edits count their lines from [`View::start`].
#[derive(Clone, Debug)]
pub struct View {
    pub block: Block,
    /// The block's first line in its document.
    pub start: usize,
    /// Its place among the document's puzzles.
    pub index: usize,
    /// A broken row counts as blank.
    pub cells: Cells,
    /// Its document holds other puzzles too.
    pub(crate) is_in_collection: bool,
    pub(crate) facts: Facts,
    pub(crate) options: Options,
    /// The block's last line lies past the end of the text.
    has_spare_line: bool,
}

impl View {
    /// A puzzle seen for the first time, outside any document.
    pub fn new(block: Block) -> View {
        let facts = Facts::new(&block, None, &[]);
        View::with_facts(block, facts, Options::default(), 0, 0)
    }

    pub(crate) fn with_facts(
        mut block: Block,
        facts: Facts,
        options: Options,
        start: usize,
        index: usize,
    ) -> View {
        // A new puzzle needs a line to go on: the last if that is empty, else one past the end.
        let is_taken = |line: &str| !line.trim_start_matches('\u{feff}').is_empty();
        let has_spare_line = block.body == Body::None && block.lines.last().is_some_and(is_taken);
        if has_spare_line {
            block.lines.push("");
        }
        if block.body == Body::None {
            block.body_lines = block.lines.len() - 1..block.lines.len();
        }
        let cells =
            block.layout().map_or(Cells::blank(block.variant.size()), |layout| layout.cells());
        View { block, start, index, cells, is_in_collection: false, facts, options, has_spare_line }
    }

    /// Brings an edit that reaches past the end of the text back to it.
    pub(crate) fn fit(&self, edit: &mut Edit) {
        let spare = self.block.lines.len() - 1;
        if self.has_spare_line && edit.end.line == spare {
            edit.end = Point { line: spare - 1, byte: self.block.lines[spare - 1].len() };
            if edit.start.line == spare {
                edit.start = edit.end;
                edit.text.insert(0, '\n');
            }
        }
    }

    /// The puzzle's own text, without the blank lines above it.
    pub fn text(&self) -> String {
        let lines = self.block.lines.iter().map(|line| line.trim_start_matches('\u{feff}'));
        lines.skip_while(|line| line.is_empty()).flat_map(|line| [line, "\n"]).collect()
    }

    pub fn findings(&self) -> Vec<Finding> {
        findings::of(&self.block, &self.facts, self.options)
    }

    /// `None` unless the puzzle is a game.
    pub fn progress(&self) -> Option<Progress> {
        Progress::of(&self.facts)
    }

    /// Whether the cells are the givens, or the position at which a practice game starts.
    pub fn is_untouched(&self) -> bool {
        self.cells == exercise::of(self).unwrap_or_else(|| Cells::from(self.clues()))
    }

    /// The edits that tidy the grid's layout.
    pub fn format(&self) -> Vec<Edit> {
        let mut draft = TextDraft::new(&self.block);
        draft.format();
        draft.finish()
    }

    /// The cell whose area holds `point`.
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        let holds =
            |area: Span| area.line == point.line && (area.start..=area.end).contains(&point.byte);
        self.cells.all().iter().filter(|&cell| self.area(cell).is_some_and(holds)).last()
    }

    pub fn span(&self, cell: Cell) -> Option<Span> {
        Some(self.block.layout()?.token(cell)?.span)
    }

    /// The text in which a cursor counts as on `cell`: up to the next cell, or the frame before it.
    pub fn area(&self, cell: Cell) -> Option<Span> {
        let layout = self.block.layout()?;
        let row = layout
            .rows
            .get(cell.row())
            .filter(|row| !row.broken && cell.column() < row.tokens.len())?;
        let boundary = |column: usize| {
            let (before, after) = (row.tokens[column - 1].span, row.tokens[column].span);
            let between = &self.block.lines[before.line][before.end..after.start];
            // What follows a bar belongs to the cell beyond it.
            match between.trim_end() {
                "" => after.start,
                frame => before.end + frame.len(),
            }
        };
        let start = match cell.column() {
            0 if layout.is_line => row.span.start,
            0 => 0,
            column => boundary(column),
        };
        let end = match cell.column() + 1 {
            column if column < row.tokens.len() => boundary(column),
            _ => row.span.end.max(row.tokens.last()?.span.end),
        };
        Some(Span::new(row.span.line, start..end))
    }

    pub fn title(&self) -> Option<String> {
        self.block.title().map(str::to_owned).or_else(|| self.block.implied_title())
    }

    /// What the header says, else [`View::rated_difficulty`].
    pub fn difficulty(&self) -> Option<Difficulty> {
        let header = self.block.header_value("difficulty").and_then(Difficulty::from_id);
        match self.block.mode {
            Mode::Set | Mode::Zen => None,
            Mode::Plain | Mode::Game => header.or_else(|| {
                let is_quick = self.variant().is_classic() || self.facts.details.is_some();
                is_quick.then(|| self.rated_difficulty())?
            }),
        }
    }

    pub fn rated_difficulty(&self) -> Option<Difficulty> {
        if let Some(details) = &self.facts.details {
            let level = details.rating.map_or(Difficulty::Extreme, |rating| rating.difficulty());
            return self.facts.puzzle().and(Some(level));
        }
        let grade = logic::rate_up_to(self.facts.puzzle()?, Difficulty::Expert.ceiling()?);
        Some(grade.map_or(Difficulty::Extreme, |grade| grade.rating.difficulty()))
    }

    /// The puzzle, if it can be read and has exactly one solution.
    pub fn puzzle(&self) -> Result<&Puzzle, Refusal> {
        self.readable()?;
        match &self.facts.solutions {
            Some(Solutions::One(puzzle)) => Ok(puzzle),
            Some(Solutions::Many) => Err(findings::many_solutions(&self.facts).into()),
            Some(Solutions::Pending) => Err("The solution is still being sought".into()),
            Some(Solutions::Unknown) => Err("The search for a solution ran out of time".into()),
            _ if !self.variant().allows(self.clues()) => {
                Err("The clues conflict, so there is no solution".into())
            }
            _ => Err(findings::NO_SOLUTION.into()),
        }
    }

    /// Refuses unless this is a whole grid with no syntax error.
    pub fn readable(&self) -> Result<(), Refusal> {
        match (self.block.errors.first(), &self.block.body) {
            (Some(error), _) => Err(self.refusal(error)),
            (None, Body::Layout(_)) => Ok(()),
            (None, Body::Import(import)) => {
                Err(format!("This is {}: convert it first", import.format).into())
            }
            (None, _) => Err("There is no puzzle here: make a new one first".into()),
        }
    }

    /// A syntax error as a reason, with its line in the document.
    pub(crate) fn refusal(&self, error: &SyntaxError) -> Refusal {
        format!("Line {}: {}", self.start + error.span.line + 1, error.message).into()
    }

    pub fn clues(&self) -> &Grid {
        &self.facts.clues
    }

    pub fn variant(&self) -> &Variant {
        &self.block.variant
    }

    pub fn identity(&self) -> Identity {
        self.facts.identity()
    }

    /// What the placed digits leave possible in each cell.
    pub(crate) fn candidates(&self) -> PerCell<DigitSet> {
        self.variant().all_candidates(&self.cells.values())
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.facts.play.as_ref()?.hint.as_ref()
    }

    /// Whether a move is an entry: a plain grid with one solution becomes a game at its first move.
    pub(crate) fn is_playable(&self) -> bool {
        self.facts.is_game || self.block.mode == Mode::Plain && self.facts.puzzle().is_some()
    }

    pub(crate) fn locked(&self) -> CellSet {
        if self.is_playable() { self.clues().filled() } else { CellSet::EMPTY }
    }

    /// The candidates that notes are made from. An entry that clashes is a slip, and rules nothing out.
    pub(crate) fn sound_candidates(&self) -> PerCell<DigitSet> {
        let variant = self.variant();
        variant.all_candidates(&without_clashes(variant, &self.cells.values(), self.locked()))
    }

    /// A draft in which a plain grid has been given the header that says what it is.
    pub(crate) fn draft(&self) -> TextDraft<'_> {
        let mut draft = TextDraft::new(&self.block);
        match self.block.mode {
            Mode::Plain if self.is_playable() => {
                draft.set_header("givens", &self.clues().to_string())
            }
            Mode::Plain if self.facts.solutions.is_some() && !self.is_pending() => {
                draft.set_header("mode", "set")
            }
            _ => {}
        }
        draft
    }
}
