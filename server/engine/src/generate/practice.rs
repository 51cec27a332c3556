//! Puzzles that need a given technique.

use rand::RngExt;

use super::{Effort, Maker, walk};
use crate::draft::{ClueDraft, Singles};
use crate::logic::{Morph, Practice};
use crate::random::{self, Random};
use crate::{Cancel, Cancelled, Cell, CellSet, Puzzle, Technique};

/// The work for one turn of fresh puzzles, a fraction of a second.
const FRESH: usize = 1_000_000;
/// The work for one turn of puzzles made from the stored examples.
const RELATIVES: usize = 3_000_000;
/// The disguises of an example among which the most nearly symmetric is taken.
const DISGUISES: usize = 200;

/// Fresh puzzles are tried first. Some techniques are needed by one puzzle in many thousands, so
/// they take turns with puzzles made from the stored examples.
pub(super) fn search(
    technique: Technique,
    maker: Maker,
    cancel: &Cancel,
) -> Result<Option<Practice>, Cancelled> {
    let mut left = maker.effort;
    let mut search = Search { technique, maker, cancel };
    while !left.is_spent() {
        let found = search.turn(Effort(FRESH).min(left), |maker| maker.next(cancel))?;
        if found.is_some() {
            return Ok(found);
        }
        let examples = Practice::examples(technique);
        // Altered ones come first, or many seeds would give the same few puzzles.
        for (work, is_altered) in [(RELATIVES, true), (FRESH / 10, false)] {
            let found = search.turn(Effort(work).min(left), |maker| {
                maker.effort.spend(4 * Effort::STEP);
                let Some(example) = random::pick(&examples, &mut maker.rng) else {
                    return Ok(None);
                };
                let draft = relative_of(example, &maker.orbits, &mut maker.rng);
                let draft = if is_altered { altered(draft, maker) } else { Some(draft) };
                draft.map_or(Ok(None), |draft| maker.adopt(draft, cancel))
            })?;
            if found.is_some() {
                return Ok(found);
            }
        }
        left.spend(FRESH + RELATIVES);
    }
    Ok(None)
}

struct Search<'a> {
    technique: Technique,
    maker: Maker,
    cancel: &'a Cancel,
}

impl Search<'_> {
    /// Tries the puzzles that `source` gives, until `effort` is spent.
    fn turn(
        &mut self,
        effort: Effort,
        mut source: impl FnMut(&mut Maker) -> Result<Option<Puzzle>, Cancelled>,
    ) -> Result<Option<Practice>, Cancelled> {
        self.maker.effort = effort;
        while !self.maker.effort.is_spent() {
            self.cancel.check()?;
            let Some(puzzle) = source(&mut self.maker)? else { continue };
            let effort = &mut self.maker.effort;
            effort.spend(cost(self.technique));
            let on_step = |step| effort.spend(cost(step));
            let found = Practice::on_the_way(puzzle, self.technique, on_step, self.cancel)?;
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }
}

/// Roughly the work of trying every technique up to this one.
fn cost(technique: Technique) -> usize {
    10 + (technique as usize).pow(4) / 1_000
}

/// The draft with one more orbit of clues, or with one exchanged for others.
fn altered(mut draft: ClueDraft, maker: &mut Maker) -> Option<ClueDraft> {
    let clues = draft.clues();
    if maker.rng.random() {
        draft.add(*random::pick(&maker.orbits, &mut maker.rng)?);
    } else {
        draft = walk::redraw(&draft, &maker.orbits, &mut maker.rng)?;
    }
    (draft.clues() != clues).then_some(draft)
}

/// A draft with other clues than the example, in whole orbits, that often leads to its position.
fn relative_of(example: &Practice, orbits: &[CellSet], rng: &mut Random) -> ClueDraft {
    let filled = example.grid().filled();
    let disguises = (0..DISGUISES).map(|index| {
        // Some examples have a half turn already.
        let morph = if index == 0 { Morph::keeping_a_half_turn(rng) } else { Morph::random(rng) };
        let moved: CellSet =
            Cell::all().filter(|&cell| filled.contains(morph.source(cell))).collect();
        let whole = orbits.iter().filter(|orbit| orbit.is_subset(moved));
        (morph, whole.fold(CellSet::EMPTY, |cells, &orbit| cells | orbit))
    });
    let Some((morph, clues)) = disguises.max_by_key(|(_, clues)| clues.len()) else {
        return ClueDraft::of(&example.puzzle);
    };
    let mut draft = ClueDraft::new(morph.grid(example.puzzle.solution()), clues);
    draft.complete(orbits, rng);
    let open = draft.left_by(Singles::HiddenAndNaked);
    for orbit in random::shuffled(orbits.iter().copied(), rng) {
        let mut trial = draft;
        trial.remove(orbit);
        if trial.left_by(Singles::HiddenAndNaked) == open {
            draft = trial;
        }
    }
    draft
}
