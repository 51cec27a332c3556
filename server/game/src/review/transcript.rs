//! From a log to the digits that were placed in one round, each with the board that it met.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use sudoku_engine::variant::{Candidate, Cell, Grid, Puzzle};
use sudoku_engine::{DigitSet, Technique};
use sudoku_syntax::Cells;

use crate::{Action, Event, Game, Round, Snapshot, Source};

pub(super) struct Transcript {
    pub(super) entries: Vec<Entry>,
    /// The board at the end.
    pub(super) cells: Cells,
    /// When the board was first free of wrong digits again, after the first was placed.
    pub(super) mended_at: Option<Duration>,
    /// How many cells Solve filled, if that ended the round.
    pub(super) solved_cells: usize,
}

/// One change that placed digits.
pub(super) struct Entry {
    pub(super) digits: Vec<Candidate>,
    pub(super) before: Cells,
    /// What the clock showed.
    pub(super) at: Duration,
    /// Help wrote them, or the whole solution had been shown.
    pub(super) is_given: bool,
    /// What hints have said since the entry before.
    pub(super) told: Vec<Told>,
    /// The candidates that were once in this board's notes, and have been taken out.
    pub(super) struck: Vec<Candidate>,
}

pub(super) struct Told {
    pub(super) candidate: Candidate,
    /// It was the cell's digit, and not one to remove.
    pub(super) is_placement: bool,
    pub(super) technique: Option<Technique>,
}

/// What one writer's document held.
struct Window {
    cells: Cells,
    /// The board before its last Reset.
    before_reset: Cells,
}

struct Reader<'a> {
    puzzle: &'a Puzzle,
    transcript: Transcript,
    told: Vec<Told>,
    noted: HashSet<Candidate>,
    /// Each set of digits that a board has shown. Undo and redo lead only to these.
    grids: HashSet<Grid>,
    placed: HashSet<Candidate>,
    has_erred: bool,
    has_seen_solution: bool,
}

impl Transcript {
    /// `events` are in order, and `game` is their fold.
    pub(super) fn read(
        puzzle: &Puzzle,
        events: &[Event],
        game: &Game,
        round: &Round,
    ) -> Transcript {
        let givens = Cells::from(puzzle.givens());
        let mut reader = Reader::new(puzzle);
        let mut windows = HashMap::new();
        let end = game.end_of(round);
        for Event { at, writer, action } in events.iter().take_while(|event| event.at <= end) {
            let fresh = Window { cells: givens, before_reset: givens };
            let window = windows.entry(writer).or_insert(fresh);
            let before = window.cells;
            window.follow(action, givens);
            if *at >= round.start && (*at < end || round.won_at.is_some()) {
                reader.take(action, &before, &window.cells, || game.clock_at(round, *at));
            }
        }
        reader.transcript
    }
}

impl Window {
    fn follow(&mut self, action: &Action, givens: Cells) {
        self.cells = match action {
            Action::Found { cells } => cells.over(givens),
            Action::Changed { cells, .. } => cells.over(self.cells),
            Action::Reset { from, to } => {
                self.before_reset = from.over(givens);
                to.over(givens)
            }
            Action::ResetUndone => self.before_reset,
            Action::Replay | Action::PlayedOn => givens,
            _ => self.cells,
        };
    }
}

impl Reader<'_> {
    fn new(puzzle: &Puzzle) -> Reader<'_> {
        let cells = Cells::from(puzzle.givens());
        Reader {
            puzzle,
            transcript: Transcript { entries: Vec::new(), cells, mended_at: None, solved_cells: 0 },
            told: Vec::new(),
            noted: HashSet::new(),
            grids: HashSet::new(),
            placed: HashSet::new(),
            has_erred: false,
            has_seen_solution: false,
        }
    }

    fn take(
        &mut self,
        action: &Action,
        before: &Cells,
        after: &Cells,
        clock: impl Fn() -> Duration,
    ) {
        match action {
            Action::Helped { technique, told, .. } => {
                self.hear(told, technique.as_deref().and_then(Technique::from_any_id));
            }
            Action::SolutionShown => self.has_seen_solution = true,
            Action::Changed { by: Source::Solve, .. } => {
                let changed =
                    after.all().iter().filter(|&cell| before[cell].value != after[cell].value);
                self.transcript.solved_cells = changed.count();
            }
            Action::Changed { by: Source::Partner, .. } => {}
            Action::Changed { cells, by } => {
                if *by == Source::Help {
                    self.hear_removals(before, after);
                }
                self.enter(cells, before, after, *by, clock());
            }
            Action::Found { .. } | Action::Reset { .. } | Action::ResetUndone => {}
            _ => return,
        }
        self.grids.insert(after.values());
        self.noted.extend(after.all().iter().flat_map(|cell| candidates(cell, after[cell].notes)));
        self.transcript.cells = *after;
        if self.has_erred && wrong_cells(self.puzzle, after).next().is_none() {
            self.transcript.mended_at.get_or_insert_with(clock);
        }
    }

    fn enter(
        &mut self,
        change: &Snapshot,
        before: &Cells,
        after: &Cells,
        by: Source,
        at: Duration,
    ) {
        let mut digits: Vec<Candidate> = change.digits().collect();
        digits.retain(|it| {
            before[it.cell].value != Some(it.digit) && self.puzzle.givens()[it.cell].is_none()
        });
        // Several at once that have all been placed before came by a reload, or were pasted back.
        let is_batch = digits.len() > 1;
        let is_return = self.grids.contains(&after.values());
        digits.retain(|&digit| self.placed.insert(digit) || !is_batch && !is_return);
        if digits.is_empty() {
            return;
        }
        self.has_erred |= digits.iter().any(|&digit| !is_right(self.puzzle, digit));
        if by == Source::Help {
            let told = |&candidate| Told { candidate, is_placement: true, technique: None };
            self.told.extend(digits.iter().map(told));
        }
        let is_struck = |it: &Candidate| {
            !before[it.cell].notes.is_empty() && !before[it.cell].notes.contains(it.digit)
        };
        self.transcript.solved_cells = 0;
        self.transcript.entries.push(Entry {
            digits,
            before: *before,
            at,
            is_given: by == Source::Help || self.has_seen_solution,
            told: std::mem::take(&mut self.told),
            struck: self.noted.iter().copied().filter(is_struck).collect(),
        });
    }

    fn hear(&mut self, told: &Snapshot, technique: Option<Technique>) {
        let told_of = |is_placement| move |candidate| Told { candidate, is_placement, technique };
        self.told.extend(told.digits().map(told_of(true)));
        let removed = told.cells().iter().flat_map(|&(cell, it)| candidates(cell, it.notes));
        self.told.extend(removed.map(told_of(false)));
    }

    /// What a hint has taken out of the notes, or has left out of those that it wrote.
    fn hear_removals(&mut self, before: &Cells, after: &Cells) {
        let possible = self.puzzle.variant().all_candidates(&after.values());
        for cell in after.open() {
            let (old, new) = (before[cell].notes, after[cell].notes);
            let source = if (new - old).is_empty() { old } else { possible[cell] };
            let removed = candidates(cell, (source - new) & possible[cell]);
            let told = |candidate| Told { candidate, is_placement: false, technique: None };
            self.told.extend(removed.filter(|&it| !is_right(self.puzzle, it)).map(told));
        }
    }
}

pub(super) fn is_right(puzzle: &Puzzle, Candidate { cell, digit }: Candidate) -> bool {
    puzzle.solution()[cell] == Some(digit)
}

/// The cells that hold a digit other than the solution's.
pub(super) fn wrong_cells(puzzle: &Puzzle, cells: &Cells) -> impl Iterator<Item = Cell> {
    let values = cells.values();
    values.filled().iter().filter(move |&cell| values[cell] != puzzle.solution()[cell])
}

fn candidates(cell: Cell, digits: DigitSet) -> impl Iterator<Item = Candidate> {
    digits.iter().map(move |digit| Candidate { cell, digit })
}
