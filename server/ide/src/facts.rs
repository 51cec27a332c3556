//! What is known about a puzzle beyond its text, and how that carries over an edit.

use std::sync::Arc;

use sudoku_engine::variant::{Cell, CellSet, Grid, Puzzle, Variant};
use sudoku_syntax::{Block, Cells, Content, Identity, Mode};

use crate::study::{Details, Discovery, Found, Solutions};
use crate::{Hint, PlainGame};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Mark wrong entries at once, instead of on Check.
    pub live_mistakes: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Facts {
    pub(crate) variant: Variant,
    pub(crate) values: Grid,
    noted: Vec<(Cell, Content)>,
    /// The givens of a game; otherwise all the digits.
    pub(crate) clues: Grid,
    /// Of the clues. `None` while they cannot be read.
    pub(crate) solutions: Option<Solutions>,
    pub(crate) details: Option<Arc<Details>>,
    /// A plain grid that becomes a game if its pending search finds one solution.
    may_be_ready: bool,
    /// The clues are locked: by `givens:`, or because a plain grid was opened with one solution.
    pub(crate) is_game: bool,
    /// A grid with no header that says what its digits are.
    pub(crate) is_plain: bool,
    /// All rows can be read.
    pub(crate) is_whole: bool,
    /// Only for a puzzle that has been edited or helped.
    pub(crate) play: Option<Box<Play>>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Play {
    /// Cells that Check has looked at, and that have not changed since.
    pub(crate) checked: CellSet,
    pub(crate) hint: Option<Hint>,
    /// A plain grid's givens and digits from before a given was typed over, in case of an undo.
    unlocked: Option<(Grid, Grid)>,
}

impl Facts {
    pub(crate) fn new(block: &Block, old: Option<&Facts>, plain_games: &[PlainGame]) -> Facts {
        let (variant, size) = (&block.variant, block.variant.size());
        let old = old.filter(|old| old.variant.size() == size);
        let old_cells = old.map(Facts::cells);
        // A row that is broken for the moment is remembered as it was.
        let cells = Cells::from_fn(size, |cell| {
            match block.layout().and_then(|layout| layout.token(cell)) {
                Some(token) => token.content,
                None => old_cells
                    .as_ref()
                    .filter(|_| block.layout().is_some())
                    .map_or(Content::BLANK, |old| old[cell]),
            }
        });
        let values = cells.values();
        let is_whole = block.layout().is_some_and(|layout| layout.is_whole());
        // Clues typed one by one may reach a single solution before the last of them is in.
        let is_pasted = old.is_none_or(|old| {
            old.solutions.is_none() && old.values == values
                || size.cells().iter().filter(|&cell| old.values[cell] != values[cell]).count() > 1
        });
        let recognised = || {
            let game =
                plain_games.iter().find(|game| is_pasted && game.has_led_to(variant, &values))?;
            Some(game.puzzle.givens)
        };
        let old = old.filter(|old| old.variant == *variant);
        let givens = match block.mode {
            _ if block.layout().is_none() => None,
            Mode::Game => block.givens,
            Mode::Plain => old.and_then(|old| old.remembered_givens(&values)).or_else(recognised),
            Mode::Set | Mode::Zen => None,
        };
        let clues = givens.unwrap_or(values);
        let same = old.filter(|old| old.clues == clues);
        let solutions = (givens.is_some() || is_whole && block.mode != Mode::Game).then(|| {
            let known = same.and_then(|old| old.solutions.clone());
            known.unwrap_or_else(|| Solutions::quickly(variant, &clues))
        });
        let may_be_ready =
            block.mode == Mode::Plain && (is_pasted || same.is_some_and(|old| old.may_be_ready));
        let is_ready = may_be_ready && matches!(solutions, Some(Solutions::One(_)));
        let noted = size
            .cells()
            .iter()
            .map(|cell| (cell, cells[cell]))
            .filter(|(_, content)| content.has_notes());
        let mut facts = Facts {
            variant: variant.clone(),
            values,
            noted: noted.collect(),
            clues,
            may_be_ready: may_be_ready && matches!(solutions, Some(Solutions::Pending)),
            solutions,
            details: same.and_then(|old| old.details.clone()),
            is_game: givens.is_some() || is_ready,
            is_plain: block.mode == Mode::Plain && block.layout().is_some(),
            is_whole,
            play: None,
        };
        if let (Some(old), Some(old_cells)) = (old, old_cells) {
            facts.play = facts.carry_play(old, &old_cells, &cells);
        }
        facts
    }

    /// The discovery is about these clues.
    pub(crate) fn learn(&mut self, Discovery(found): Discovery) {
        match found {
            Found::Solutions(solutions) => {
                let may_be_ready = std::mem::take(&mut self.may_be_ready);
                self.is_game |= may_be_ready && matches!(solutions, Solutions::One(_));
                self.solutions = Some(solutions);
            }
            Found::Details(details) => self.details = Some(details),
        }
    }

    pub(crate) fn identity(&self) -> Identity {
        Identity { variant: self.variant.clone(), givens: self.clues }
    }

    pub(crate) fn cells(&self) -> Cells {
        let mut cells = Cells::from(&self.values);
        self.noted.iter().for_each(|&(cell, content)| cells[cell] = content);
        cells
    }

    pub(crate) fn puzzle(&self) -> Option<&Puzzle> {
        match &self.solutions {
            Some(Solutions::One(puzzle)) => Some(puzzle),
            _ => None,
        }
    }

    /// Entries that differ from the one solution.
    pub(crate) fn wrong(&self) -> CellSet {
        let Some(puzzle) = self.puzzle() else { return CellSet::EMPTY };
        let entries = self.values.filled() - self.clues.filled();
        entries.iter().filter(|&cell| self.values[cell] != puzzle.solution()[cell]).collect()
    }

    /// The givens that a plain grid keeps, now that it holds `values`.
    fn remembered_givens(&self, values: &Grid) -> Option<Grid> {
        if self.is_game && self.puzzle().is_some() && values.only(self.clues.filled()) == self.clues
        {
            return Some(self.clues);
        }
        let (givens, before) = self.play.as_ref()?.unlocked?;
        (before == *values).then_some(givens)
    }

    fn carry_play(&self, old: &Facts, old_cells: &Cells, cells: &Cells) -> Option<Box<Play>> {
        if old.clues != self.clues {
            let unlocked = match &old.play {
                _ if self.is_game => None,
                _ if old.is_game => Some((old.clues, old.values)),
                play => play.as_ref().and_then(|play| play.unlocked),
            };
            return unlocked.map(|_| Box::new(Play { unlocked, ..Play::default() }));
        }
        let changed: CellSet =
            cells.all().iter().filter(|&cell| old_cells[cell] != cells[cell]).collect();
        if changed.is_empty() {
            return old.play.clone();
        }
        let mut play = old.play.clone().unwrap_or_default();
        play.checked -= changed;
        play.hint = None;
        Some(play)
    }
}
