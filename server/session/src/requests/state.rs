//! `sudoku/state`

use sudoku_engine::variant::Puzzle;
use sudoku_engine::{Difficulty, Rating, logic};
use sudoku_game::Unranked;
use sudoku_ide::{Flag, Phase, Refusal, SceneCell, Setting, View};
use sudoku_protocol::{self as protocol, Place, State, Status};
use sudoku_syntax::Body;

use super::{hint, numbers, rules};
use crate::dispatch::{Caller, Handled, NoResult};
use crate::documents::{OpenDocument, PuzzleAt};
use crate::games::{self, ShownGame, Standing};
use crate::jobs::{JobKind, Purpose};
use crate::positions::Positions;
use crate::session::Session;

impl Session {
    pub(crate) fn state(&mut self, place: Place) -> Handled<State> {
        let uri = &place.uri;
        let PuzzleAt { view, positions, version } =
            self.puzzle_in(&place).map_err(NoResult::invalid_params)?;
        let open = self.documents.get_mut(uri).filter(|open| !open.awaits_lookup(self.now.time));
        let open = open.ok_or(NoResult::NotYet)?;
        open.current = open.current.take().or_else(|| ShownGame::of(&view));
        let is_empty = view.block.body == Body::None;
        let puzzle = (!is_empty).then(|| puzzle(&view, open, &positions));
        let autosave = open.autosave;
        let standing = self.standing(uri, &view)?.unwrap_or_default();

        self.search_for(uri, &view);
        let scene = view.scene();
        let status = status(&view, &standing);
        let rating = scene.setting.as_ref().and_then(|setting| {
            let classic = setting.puzzle.clone().filter(|it| it.variant().is_classic());
            setting.rating.or_else(|| self.rating(uri, classic?))
        });
        let values = view.cells.values();
        let difficulty = view.difficulty();
        let mut state = State {
            version,
            status,
            label: label(status, difficulty, is_empty).to_owned(),
            summary: String::new(),
            empty: is_empty,
            problem: view.readable().err().map(|refusal| refusal.to_string()),
            convertible: matches!(view.block.body, Body::Import(_)),
            autosave,
            moves: [view.moves(), self.room_moves(uri, &view)].concat(),
            room: self.room_report(uri, &view),
            size: values.size().get(),
            houses: rules::houses(view.variant()),
            rules: rules::rules(view.variant()),
            statements: view.variant().statements(),
            searching: view.search().is_some(),
            cells: scene
                .cells
                .iter()
                .filter(|_| !is_empty)
                .map(|it| cell(it, &positions))
                .collect(),
            first_open: first_open(&scene.cells),
            puzzle,
            title: view.title(),
            difficulty: difficulty.map(Difficulty::id),
            timed: view.phase() == Phase::Game,
            elapsed_ms: standing.elapsed.as_millis() as u64,
            running: standing.is_running && self.is_current(uri, &view),
            unranked: standing.round.unranked().map(Unranked::reason),
            left: scene.left,
            progress: scene.progress,
            remaining: scene.remaining,
            complete: values.is_full() && view.variant().allows(&values),
            full_but_wrong: view.progress().is_some_and(|it| it.is_full() && !it.is_solved()),
            beat_ms: view.block.time_to_beat().map(|time| time.as_millis() as u64),
            hint: view.hint().map(|shown| hint::hint(shown, self.hint_id(uri, &view).unwrap_or(0))),
            result: (status == Status::Solved).then(|| games::result(&standing, &view)),
            setting: scene.setting.map(|it| setting(&it, rating)),
        };
        state.summary = summary(&state);
        match &state.room {
            _ if self.is_entering_room(uri) => state.summary += " · connecting",
            Some(room) => state.summary += &format!(" · {}", room.summary),
            None => {}
        }
        Ok(state)
    }

    fn is_current(&self, uri: &str, view: &View) -> bool {
        let current = self.documents.get(uri).and_then(|open| open.current.as_ref());
        current.is_some_and(|game| game.puzzle == view.identity())
    }

    /// Puzzles up to expert are rated at once. The rest are rated by a job, and announced.
    fn rating(&mut self, uri: &str, puzzle: Puzzle) -> Option<Rating> {
        let (open, clues) = (self.documents.get_mut(uri)?, *puzzle.givens());
        if let Some((_, rating)) = open.rating.filter(|&(rated, _)| rated == clues) {
            return rating;
        }
        let quick = logic::rate_up_to(&puzzle, Difficulty::Expert.ceiling()?).map(|it| it.rating);
        open.rating = Some((clues, quick));
        let purpose = Purpose { uri: uri.to_owned(), caller: Caller(None), kind: JobKind::Rating };
        self.abandon_jobs(|old| *old == purpose, Refusal::Cancelled);
        if quick.is_none() {
            let uri = uri.to_owned();
            self.start_job(
                purpose,
                move |cancel| Ok(logic::rate(&puzzle, cancel)?.rating),
                move |session, rating| match (session.documents.get_mut(&uri), rating) {
                    (None, _) | (_, Err(Refusal::Cancelled)) => {}
                    (Some(open), Ok(rating)) => {
                        open.rating = Some((clues, Some(rating)));
                        session.state_changed(&uri);
                    }
                    (_, Err(why)) => {
                        session.outbox.warn(format!("The puzzle was not rated. {why}"))
                    }
                },
            );
        }
        quick
    }
}

fn status(view: &View, standing: &Standing) -> Status {
    let progress = view.progress();
    match view.phase() {
        Phase::Invalid => Status::Invalid,
        Phase::Setting => Status::Setting,
        Phase::Zen => Status::Zen,
        Phase::Game if progress.as_ref().is_some_and(|it| it.is_solved()) => Status::Solved,
        Phase::Game if standing.is_paused => Status::Paused,
        Phase::Game if standing.is_begun => Status::Playing,
        Phase::Game if progress.is_none_or(|it| it.is_untouched()) => Status::Ready,
        Phase::Game => Status::Playing,
    }
}

fn label(status: Status, difficulty: Option<Difficulty>, is_empty: bool) -> &'static str {
    match status {
        _ if is_empty => "No puzzle",
        Status::Setting => "Setting",
        Status::Zen => "Zen",
        _ => difficulty.map_or("Sudoku", Difficulty::name),
    }
}

fn summary(state: &State) -> String {
    match (state.status, &state.setting) {
        (_, Some(setting)) if state.searching => format!("{} · working", setting.summary),
        (_, Some(setting)) => setting.summary.clone(),
        (Status::Invalid, _) => "Not playable".to_owned(),
        (Status::Paused, _) => "Paused".to_owned(),
        (Status::Solved, _) => "Solved".to_owned(),
        (Status::Zen, _) if state.complete => "Complete".to_owned(),
        _ if state.searching => format!("{} left · working", state.left),
        _ if state.unranked.is_some() => format!("{} left · unranked", state.left),
        _ => format!("{} left", state.left),
    }
}

fn puzzle(view: &View, open: &OpenDocument, positions: &Positions) -> protocol::Puzzle {
    let start_of = |index: Option<usize>| {
        Some(positions.counting_from(0).position(open.document.start_of(index?)?).into())
    };
    protocol::Puzzle {
        index: view.index,
        count: open.document.puzzle_count(),
        range: positions.whole_lines(0..view.block.lines.len()).into(),
        previous: start_of(view.index.checked_sub(1)),
        next: start_of(Some(view.index + 1)),
    }
}

/// In a full grid, the first cell.
fn first_open(cells: &[SceneCell]) -> Option<String> {
    let readable = || cells.iter().filter(|cell| cell.span.is_some());
    let first = readable().find(|cell| cell.content.value.is_none()).or_else(|| readable().next());
    first.map(|cell| cell.cell.to_string())
}

fn cell(shown: &SceneCell, positions: &Positions) -> protocol::Cell {
    protocol::Cell {
        name: shown.cell.to_string(),
        row: shown.cell.row(),
        column: shown.cell.column(),
        range: shown.span.map(|span| positions.range(span).into()),
        area: shown.area.map(|span| positions.range(span).into()),
        value: shown.content.value.map(|digit| digit.get()),
        notes: numbers(shown.content.notes),
        corner: numbers(shown.content.corner),
        candidates: numbers(shown.candidates),
        flags: shown.flags.iter().copied().map(flag).collect(),
    }
}

fn flag(flag: Flag) -> protocol::Flag {
    match flag {
        Flag::Given => protocol::Flag::Given,
        Flag::Conflict => protocol::Flag::Conflict,
        Flag::GivenChanged => protocol::Flag::GivenChanged,
        Flag::Right => protocol::Flag::Right,
        Flag::Wrong => protocol::Flag::Wrong,
        Flag::WrongNotes => protocol::Flag::WrongNotes,
        Flag::Redundant => protocol::Flag::Redundant,
        Flag::Ambiguous => protocol::Flag::Ambiguous,
    }
}

fn setting(setting: &Setting, rating: Option<Rating>) -> protocol::Setting {
    protocol::Setting {
        clues: setting.clues,
        solutions: setting.solutions,
        capped: setting.capped,
        symmetry: setting.symmetry.map(|symmetry| symmetry.id()),
        rating: rating.map(|rating| f64::from(rating.tenths()) / 10.0),
        summary: setting.summary(rating),
    }
}
