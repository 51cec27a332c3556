//! Sue de Coq: cells where a box meets a line, completed by cells of each, so that together they
//! have exactly as many digits as cells.

use crate::logic::candidates::CandidateSet;
use crate::logic::geometry::{crossing, houses_of};
use crate::logic::search::{Deduction, StepSearch};
use crate::logic::telling::{Draw, Telling};
use crate::logic::{Part, Position, Role, Technique, notation, words};
use crate::{CellSet, DigitSet, House, HouseKind};

pub(in crate::logic) fn find(search: &mut StepSearch<'_>) {
    let position = search.position;
    for block in houses_of(HouseKind::Box) {
        for line in crossing(block) {
            for core in subsets(position.open() & block.cells() & line.cells()) {
                let digits = position.digits_in(core);
                let Some(surplus @ 2..) = digits.len().checked_sub(core.len()) else { continue };
                let in_block = arms(position, block, core, digits);
                for a in arms(position, line, core, digits) {
                    for b in &in_block {
                        let apart = !a.cells.intersects(b.cells)
                            && !(a.digits & b.digits).intersects(digits);
                        if apart && a.absorbs + b.absorbs == surplus && core.len() > 1 {
                            offer(search, core, digits, [&a, b]);
                        }
                    }
                }
            }
        }
    }
}

/// Cells of one house beside the core.
struct Arm {
    house: House,
    cells: CellSet,
    digits: DigitSet,
    /// How many of the core's digits it must take.
    absorbs: usize,
}

fn arms(position: &Position, house: House, core: CellSet, core_digits: DigitSet) -> Vec<Arm> {
    let arm = |cells: CellSet| {
        let digits = position.digits_in(cells);
        let absorbs = cells.len().checked_sub((digits - core_digits).len()).filter(|&n| n > 0)?;
        Some(Arm { house, cells, digits, absorbs })
    };
    subsets((position.open() & house.cells()) - core).filter_map(arm).collect()
}

/// Those that are not empty.
fn subsets(cells: CellSet) -> impl Iterator<Item = CellSet> {
    let next = move |last: &CellSet| {
        Some(CellSet::from_bits(last.bits().wrapping_sub(cells.bits())) & cells)
            .filter(|set| !set.is_empty())
    };
    std::iter::successors(next(&CellSet::EMPTY), next)
}

fn offer(search: &mut StepSearch<'_>, core: CellSet, digits: DigitSet, [a, b]: [&Arm; 2]) {
    let position = search.position;
    let cells = core | a.cells | b.cells;
    let claimed = |own: &Arm, other: &Arm| own.digits | (digits - other.digits);
    let removed = position.select(claimed(a, b), a.house.cells() - core - a.cells)
        | position.select(claimed(b, a), b.house.cells() - core - b.cells);
    search.offer(Deduction::removing(Technique::SueDeCoq, removed).sized(cells.len()), || {
        Telling::new(format!(
            "Take {}, where {} meets {}, with {} from the {} and {} from the box. Among them, {} \
             can each appear once in the {line}, and {} once in the box. That makes just enough \
             digits for the {} cells, so all are used, and neither house has room for more of them.",
            words::and(core),
            a.house,
            b.house,
            words::and(a.cells),
            a.house.kind().name(),
            words::and(b.cells),
            words::and(claimed(a, b)),
            words::and(b.digits),
            words::number(cells.len()),
            line = a.house.kind().name(),
        ))
        .focus([a.house, b.house])
        .mark(position.select(a.digits, core | a.cells), Role::On)
        .mark(position.select(b.digits, core | b.cells), Role::Off)
        .mark(position.select(digits, core), Role::Pattern)
        .set("core", position.select(digits, core))
        .set(format!("{} set", a.house.kind().name()), position.select(a.digits, a.cells))
        .set("box set", position.select(b.digits, b.cells))
        .notation(
            [(digits, core), (a.digits, a.cells), (b.digits, b.cells)]
                .map(|(digits, cells)| notation::set(digits, cells))
                .join(" "),
        )
        .resting_on(DigitSet::ALL, cells)
        .parts(parts(position, core, [a, b], removed))
    });
}

fn parts(
    position: &Position,
    core: CellSet,
    [a, b]: [&Arm; 2],
    removed: CandidateSet,
) -> Vec<Part> {
    let (digits, cells) = (position.digits_in(core), core | a.cells | b.cells);
    let show = |text: String, cells| {
        Part::new(text).mark(position.select(DigitSet::ALL, cells), Role::Pattern)
    };
    let opening = format!(
        "The core is {}, where {} meets {}. Its candidates are {}.",
        words::and(core),
        a.house,
        b.house,
        words::and(digits)
    );
    let mut parts = vec![show(opening, core).houses([a.house, b.house])];
    let shares = [(a, a.digits | (digits - b.digits)), (b, b.digits)];
    for (arm, share) in shares {
        let text = format!(
            "The {} set is {}. It lies in {} with the core, so between them they hold each of {} \
             at most once.",
            arm.house.kind().name(),
            words::and(arm.cells),
            arm.house,
            words::and(share)
        );
        parts.push(show(text, arm.cells).houses([arm.house]));
    }
    let count = "That makes just as many digits as there are cells to fill, so every one is used.";
    parts.push(show(count.to_owned(), cells));
    let mut left = removed;
    for (arm, other) in [(a, b), (b, a)] {
        let claimed = arm.digits | (digits - other.digits);
        let victims = left & position.select(claimed, arm.house.cells() - core - arm.cells);
        let why = format!(
            "The core and the {} set hold the {} of {}",
            arm.house.kind().name(),
            words::and(victims.digits()),
            arm.house
        );
        parts.extend(
            (!victims.is_empty()).then(|| Part::removing(&why, victims).houses([arm.house])),
        );
        left = left - victims;
    }
    parts
}
