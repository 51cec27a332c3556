//! Ways through a puzzle: the rater's, and a short way to each next digit.
//!
//! A [`Survey`] plans the short way. Its steps were found among other eliminations, which the path leaves out,
//! so each is told again for the position in which a person will meet it.

mod rated;
mod survey;

use super::candidates::CandidateSet;
use super::search::{self, Deduction};
use super::{Position, Step, Technique, next_step};
use crate::{Cancel, Cancelled};
use survey::{Planned, Survey};

/// What the person who follows a path has in view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Viewpoint {
    /// The candidates are written out, so a cell with only one catches the eye.
    pub has_notes: bool,
    /// Where this is the first technique that applies, it is shown even if nothing needs it.
    pub practising: Option<Technique>,
}

/// A way to the end of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Path {
    /// One [`short_path`] after another.
    Short(Viewpoint),
    /// The steps that the rating is made of, needed or not.
    Rated,
}

/// Solves `position` as far as logic goes, and hands over each step as it is found.
pub fn explain(
    position: &mut Position,
    path: Path,
    cancel: &Cancel,
    mut on_step: impl FnMut(Step),
) -> Result<(), Cancelled> {
    let viewpoint = match path {
        Path::Short(viewpoint) => viewpoint,
        Path::Rated => {
            rated::follow(position, cancel, &mut on_step)?;
            Viewpoint::default()
        }
    };
    loop {
        let steps = short_path(position, viewpoint, cancel)?;
        if steps.is_empty() {
            return Ok(());
        }
        for step in steps {
            position.apply(&step);
            on_step(step);
        }
    }
}

/// The steps up to and including the next one that places a digit, each used by a later one.
///
/// A step that is being practised comes alone. The path is empty if the position is solved, and
/// places nothing if logic runs out first, or on a variant only the slowest chains are left.
pub fn short_path(
    start: &Position,
    viewpoint: Viewpoint,
    cancel: &Cancel,
) -> Result<Vec<Step>, Cancelled> {
    if let Some(technique) = viewpoint.practising
        && let Some(step) = next_step(start, cancel)?.filter(|step| step.technique == technique)
    {
        return Ok(vec![step]);
    }
    let (mut position, mut path) = (start.clone(), Vec::new());
    // Last step first.
    let mut plan: Vec<Planned> = Vec::new();
    let mut has_goal = true;
    loop {
        if let Some(step) = first_seen(&position, viewpoint, cancel)? {
            // The plan's own last step may need less of the path than another that is open.
            let planned = plan
                .first()
                .filter(|_| has_goal)
                .map(|goal| retell(goal, &position, cancel))
                .transpose()?;
            path.push(planned.flatten().unwrap_or(step));
            return Ok(without_unused(path));
        }
        if plan.is_empty() && (has_goal || path.is_empty()) {
            plan = Survey::new(&position).plan(cancel)?;
            plan.reverse();
            has_goal = plan.first().is_some_and(|last| !last.step.placements.is_empty());
        }
        let Some(planned) = plan.pop() else { return Ok(path) };
        if planned.step.placements.is_empty() && (planned.duty & position.all()).is_empty() {
            continue;
        }
        let Some(step) = retell(&planned, &position, cancel)? else {
            plan.clear();
            continue;
        };
        position.apply(&step);
        let is_last = !step.placements.is_empty();
        path.push(step);
        if is_last {
            return Ok(without_unused(path));
        }
    }
}

/// The digit that a person would see first, if one needs no elimination.
fn first_seen(
    position: &Position,
    viewpoint: Viewpoint,
    cancel: &Cancel,
) -> Result<Option<Step>, Cancelled> {
    let noted: &[Technique] =
        if viewpoint.has_notes { &[Technique::FullHouse, Technique::NakedSingle] } else { &[] };
    let direct = position.techniques().iter().filter(|technique| technique.is_direct());
    super::first_step(position, &noted.iter().chain(direct).copied().collect::<Vec<_>>(), cancel)
}

/// The planned step as it stands in `position`, where its pattern may remove more or less, or have
/// given way to a simpler one. A step that was found in this very position is kept.
fn retell(
    planned: &Planned,
    position: &Position,
    cancel: &Cancel,
) -> Result<Option<Step>, Cancelled> {
    let Planned { step, duty, found_among } = planned;
    let all = position.all();
    let shown = step.pattern.marks.iter().map(|mark| mark.0);
    let shown: CandidateSet = shown.chain(step.eliminations.iter().copied()).collect();
    let is_intact = step.premises & all == step.premises & *found_among && (shown - all).is_empty();
    // A forcing chain is slow to find again, and has just the one result.
    if is_intact && (*found_among == all || step.technique.is_last_resort()) {
        return Ok(Some(step.clone()));
    }
    let placed: CandidateSet = step.placements.iter().copied().collect();
    let removed = *duty & all;
    let serves = |found: &Deduction| {
        (placed - found.placed).is_empty()
            && (removed - found.removed).is_empty()
            && found.rating() <= step.rating
    };
    let found = search::best(position, step.technique, &serves, cancel)?;
    Ok(found.or_else(|| is_intact.then(|| step.clone())))
}

/// Drops the steps that the last one does not rest on, at first hand or through others.
fn without_unused(mut path: Vec<Step>) -> Vec<Step> {
    let mut premises = CandidateSet::EMPTY;
    path.reverse();
    path.retain(|step| {
        let removed: CandidateSet = step.eliminations.iter().copied().collect();
        let is_used = !step.placements.is_empty() || !(removed & premises).is_empty();
        if is_used {
            premises |= step.premises;
        }
        is_used
    });
    path.reverse();
    path
}
