//! A hint as the protocol has it, and `sudoku/steps`.

use sudoku_engine::logic::{self, Role, Step, Walk};
use sudoku_engine::variant::{Candidate, CellSet, House};
use sudoku_game::Snapshot;
use sudoku_ide::{Hint, Refusal, Stage, StepGroup};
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
        self.await_solution(&place.uri, &view)?;
        let caller = caller.clone();
        self.start_job(
            Purpose::request(&place.uri, &caller),
            move |cancel| {
                let steps = sudoku_ide::open_steps(&view, cancel)?;
                let told = Snapshot::told_by(steps.iter().filter_map(Hint::step));
                let groups = sudoku_ide::step_groups(&steps).into_iter().map(group).collect();
                let steps = steps.iter().map(|step| hint(step, 0)).collect();
                Ok((Steps { ok: true, message: None, steps, groups }, view, told))
            },
            move |session, found| {
                let answer = found.map(|(steps, view, told)| {
                    session.act(&place.uri, view, Act::Helped { hints: 1, technique: None, told });
                    steps
                });
                session.outbox.reply(&caller, answer.unwrap_or_else(refused));
            },
        );
        Err(NoResult::AnsweredApart)
    }
}

pub(super) fn hint(hint: &Hint, id: u32) -> protocol::Hint {
    let step = hint.step();
    let shown = hint.explained();
    let houses = shown.map_or_else(
        || step.map(|step| step.focus()).unwrap_or_default(),
        |step| step.pattern.houses.clone(),
    );
    let open = shown.map_or(CellSet::EMPTY, |_| hint.position.blanks());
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
        marks: shown.map_or_else(Vec::new, |step| marks(step, &step.pattern)),
        links: shown.iter().flat_map(|step| &step.pattern.links).map(link).collect(),
        placements: candidates(shown.map_or(&[], |step| &step.placements)),
        eliminations: candidates(shown.map_or(&[], |step| &step.eliminations)),
        candidates: open.iter().map(|cell| (cell.to_string(), candidates_of(cell))).collect(),
        heading: hint.heading(),
        summary: shown.map(Step::summary).unwrap_or_default(),
        parts: shown.map_or_else(Vec::new, step_parts),
        part: hint.part,
        earlier: shown.zip(hint.part).map_or_else(Vec::new, |(step, part)| step.earlier(part)),
        walks: hint.walks().into_iter().map(walk).collect(),
        legend: shown.iter().flat_map(|step| &step.legend).map(legend_entry).collect(),
    }
}

/// A step's parts as the protocol has them.
pub fn step_parts(step: &Step) -> Vec<protocol::Part> {
    let part = |(index, part): (usize, &logic::Part)| protocol::Part {
        text: part.text.clone(),
        depth: part.depth,
        heading: sudoku_ide::part_heading(step, index),
        earlier: step.earlier(index),
        next: step.walk(index, Walk::Next),
        back: step.walk(index, Walk::Back),
        into: step.walk(index, Walk::Into),
        out: step.walk(index, Walk::Out),
        houses: part.pattern.houses.iter().map(House::to_string).collect(),
        cells: names(part.pattern.cells),
        marks: marks(step, &part.pattern),
        links: part.pattern.links.iter().map(link).collect(),
        placements: candidates(&part.placements),
        eliminations: candidates(&part.eliminations),
    };
    step.parts.iter().enumerate().map(part).collect()
}

fn group(StepGroup { technique, steps }: StepGroup) -> protocol::StepGroup {
    protocol::StepGroup { technique: technique.id(), name: technique.name(), steps }
}

fn legend_entry(entry: &logic::LegendEntry) -> protocol::LegendEntry {
    let (label, cells) = (entry.label.clone(), names(entry.cells()));
    protocol::LegendEntry { label, role: role(entry.role), set: entry.set, cells }
}

fn marks(step: &Step, pattern: &logic::Pattern) -> Vec<protocol::Mark> {
    let mark = |&(candidate, own): &(Candidate, Role)| protocol::Mark {
        cell: candidate.cell.to_string(),
        digit: candidate.digit.get(),
        role: role(own),
        set: step.set_of(candidate),
    };
    pattern.marks.iter().map(mark).collect()
}

fn role(role: Role) -> protocol::Role {
    match role {
        Role::Pattern => protocol::Role::Pattern,
        Role::Fin => protocol::Role::Fin,
        Role::On => protocol::Role::On,
        Role::Off => protocol::Role::Off,
    }
}

fn walk(walk: Walk) -> protocol::Walk {
    match walk {
        Walk::Next => protocol::Walk::Next,
        Walk::Back => protocol::Walk::Back,
        Walk::Into => protocol::Walk::Into,
        Walk::Out => protocol::Walk::Out,
    }
}

fn link(link: &logic::Link) -> protocol::Link {
    protocol::Link { from: candidates(&link.from), to: candidates(&link.to), strong: link.strong }
}

fn candidates(list: &[Candidate]) -> Vec<protocol::Candidate> {
    let candidate =
        |it: &Candidate| protocol::Candidate { cell: it.cell.to_string(), digit: it.digit.get() };
    list.iter().map(candidate).collect()
}
