//! Sue de Coq: cells where a box meets a line, completed by cells of each, so that together they
//! have exactly as many digits as cells.

use crate::DigitSet;
use crate::logic::board::Board;
use crate::logic::candidates::{ANY_DIGIT, Candidates};
use crate::logic::geometry::{Cells, Geometry, House};
use crate::logic::search::{Deduction, StepSearch};
use crate::logic::telling::{Draw, Telling};
use crate::logic::{Part, Role, Technique, notation, words};
use crate::variant::HouseKind;

pub(in crate::logic) fn find<G: Geometry>(search: &mut StepSearch<'_, G>) {
    let position = search.position;
    for block in position.geo.blocks().filter(|block| block.kind() == HouseKind::Box) {
        for line in position.geo.crossing(block).iter().copied().filter(|house| house.is_line()) {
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
struct Arm<G: Geometry> {
    house: G::House,
    cells: G::Cells,
    digits: DigitSet,
    /// How many of the core's digits it must take.
    absorbs: usize,
}

fn arms<G: Geometry>(
    position: &Board<G>,
    house: G::House,
    core: G::Cells,
    core_digits: DigitSet,
) -> Vec<Arm<G>> {
    let arm = |cells: G::Cells| {
        let digits = position.digits_in(cells);
        let absorbs = cells.len().checked_sub((digits - core_digits).len()).filter(|&n| n > 0)?;
        Some(Arm { house, cells, digits, absorbs })
    };
    subsets((position.open() & house.cells()) - core).filter_map(arm).collect()
}

/// Those that are not empty.
fn subsets<C: Cells>(cells: C) -> impl Iterator<Item = C> {
    let chosen = |choice: u32, index: u32| choice >> index & 1 == 1;
    (1..1 << cells.len()).map(move |choice| {
        cells
            .iter()
            .zip(0..)
            .filter(|&(_, index)| chosen(choice, index))
            .map(|(cell, _)| cell)
            .collect()
    })
}

fn offer<G: Geometry>(
    search: &mut StepSearch<'_, G>,
    core: G::Cells,
    digits: DigitSet,
    [a, b]: [&Arm<G>; 2],
) {
    let position = search.position;
    let cells = core | a.cells | b.cells;
    let claimed = |own: &Arm<G>, other: &Arm<G>| own.digits | (digits - other.digits);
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
        .resting_on(ANY_DIGIT, cells)
        .parts(parts(position, core, [a, b], removed))
    });
}

fn parts<G: Geometry>(
    position: &Board<G>,
    core: G::Cells,
    [a, b]: [&Arm<G>; 2],
    removed: Candidates<G>,
) -> Vec<Part> {
    let (digits, cells) = (position.digits_in(core), core | a.cells | b.cells);
    let show = |text: String, cells| {
        Part::new(text).mark(position.select(ANY_DIGIT, cells), Role::Pattern)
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
