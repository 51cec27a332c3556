//! A hint as the protocol has it, and `sudoku/steps`.

use sudoku_engine::logic::{self, Role};
use sudoku_engine::{Candidate, CellSet, House};
use sudoku_ide::{Hint, Refusal, Stage};
use sudoku_protocol::{self as protocol, HintStage, Place, Steps};

use super::{names, numbers};
use crate::dispatch::{Caller, Handled, NoResult};
use crate::games::Act;
use crate::jobs::Purpose;
use crate::session::Session;

impl Session {
    pub(crate) fn steps(&mut self, caller: &Caller, place: Place) -> Handled<Steps> {
        let refused = |why: Refusal| Steps { message: Some(why.to_string()), ..Steps::default() };
        let view = match self.puzzle_in(&place) {
            Ok(puzzle) => puzzle.view,
            Err(refusal) => return Ok(refused(refusal)),
        };
        let caller = caller.clone();
        self.start_job(
            Purpose::request(&place.uri, &caller),
            move |cancel| {
                let steps = sudoku_ide::open_steps(&view, cancel)?;
                Ok((steps.iter().map(|step| hint(step, 0)).collect(), view))
            },
            move |session, found| {
                let answer = found.map(|(steps, view)| {
                    session.act(&place.uri, view, Act::Helped { hints: 1, technique: None });
                    Steps { ok: true, message: None, steps }
                });
                session.outbox.reply(&caller, answer.unwrap_or_else(refused));
            },
        );
        Err(NoResult::AnsweredApart)
    }
}

pub(super) fn hint(hint: &Hint, id: u32) -> protocol::Hint {
    let step = hint.step();
    let shown = step.filter(|_| hint.stage == Stage::Explain);
    let houses = shown.map_or_else(
        || step.map(|step| step.focus()).unwrap_or_default(),
        |step| step.pattern.houses.clone(),
    );
    let open = shown.map_or(CellSet::EMPTY, |_| !hint.position.grid().filled());
    let candidates_of = |cell| numbers(hint.position.candidates(cell));
    protocol::Hint {
        id,
        stage: if hint.stage == Stage::Nudge { HintStage::Nudge } else { HintStage::Explain },
        technique: step.map(|step| step.technique.id()),
        name: hint.name().to_owned(),
        text: hint.text(),
        houses: houses.iter().map(House::to_string).collect(),
        cells: names(
            shown.map_or_else(|| hint.mistake().into_iter().collect(), |it| it.pattern.cells),
        ),
        marks: shown.iter().flat_map(|step| &step.pattern.marks).map(mark).collect(),
        links: shown.iter().flat_map(|step| &step.pattern.links).map(link).collect(),
        placements: candidates(shown.map_or(&[], |step| &step.placements)),
        eliminations: candidates(shown.map_or(&[], |step| &step.eliminations)),
        candidates: open.iter().map(|cell| (cell.to_string(), candidates_of(cell))).collect(),
    }
}

fn mark(&(Candidate { cell, digit }, role): &(Candidate, Role)) -> protocol::Mark {
    let role = match role {
        Role::Pattern => protocol::Role::Pattern,
        Role::Fin => protocol::Role::Fin,
        Role::On => protocol::Role::On,
        Role::Off => protocol::Role::Off,
    };
    protocol::Mark { cell: cell.to_string(), digit: digit.get(), role }
}

fn link(link: &logic::Link) -> protocol::Link {
    protocol::Link { from: candidates(&link.from), to: candidates(&link.to), strong: link.strong }
}

fn candidates(list: &[Candidate]) -> Vec<protocol::Candidate> {
    let candidate =
        |it: &Candidate| protocol::Candidate { cell: it.cell.to_string(), digit: it.digit.get() };
    list.iter().map(candidate).collect()
}
