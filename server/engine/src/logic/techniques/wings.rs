//! Wings: a pivot whose every value forces one digit into one of two pincers.

use crate::logic::board::Board;
use crate::logic::candidates::{ANY_DIGIT, CandidateSet};
use crate::logic::geometry::{Cells, Geometry, House};
use crate::logic::search::{Deduction, StepSearch};
use crate::logic::telling::{Draw, Telling};
use crate::logic::{Part, Role, Technique, notation, words};
use crate::variant::Cell;
use crate::{Digit, DigitSet};

pub(in crate::logic) fn xy<G: Geometry>(search: &mut StepSearch<'_, G>) {
    pivoted(search, Technique::XyWing, 2);
}

pub(in crate::logic) fn xyz<G: Geometry>(search: &mut StepSearch<'_, G>) {
    pivoted(search, Technique::XyzWing, 3);
}

/// Two cells with the same two candidates, which cannot both take the first.
pub(in crate::logic) fn w<G: Geometry>(search: &mut StepSearch<'_, G>) {
    let position = search.position;
    for (a, b) in pairs(position.cells_with(2)) {
        let digits = position.candidates(a);
        if digits != position.candidates(b) || position.geo.peers(a).contains(b) {
            continue;
        }
        for (x, z) in digits.iter().filter_map(|x| Some((x, digits.without(x).single()?))) {
            let victims = position.places(z) & position.geo.peers(a) & position.geo.peers(b);
            let bridge = position.geo.houses().find(|house| {
                let places = position.places(x) & house.cells();
                places.len() == 2
                    && places.is_subset(position.geo.peers(a) | position.geo.peers(b))
                    && [a, b].iter().all(|end| !places.is_subset(position.geo.peers(*end)))
            });
            let Some(house) = bridge else { continue };
            let finding = Deduction::removing(Technique::WWing, CandidateSet::of_digit(z, victims));
            search.offer(finding, || w_telling(position, [a, b], house, [x, z], victims));
        }
    }
}

/// Every two of `cells`.
pub(super) fn pairs<C: Cells>(cells: C) -> impl Iterator<Item = (Cell, Cell)> {
    let mut later = cells;
    cells.iter().flat_map(move |a| {
        later.remove(a);
        later.iter().map(move |b| (a, b))
    })
}

fn pivoted<G: Geometry>(search: &mut StepSearch<'_, G>, technique: Technique, pivot_len: usize) {
    let position = search.position;
    let bivalue = position.cells_with(2);
    for pivot in position.cells_with(pivot_len) {
        let own = position.candidates(pivot);
        for (a, b) in pairs(bivalue & position.geo.peers(pivot)) {
            let (in_a, in_b) = (position.candidates(a), position.candidates(b));
            let Some(z) = (in_a & in_b).single() else { continue };
            if own != if pivot_len == 2 { in_a ^ in_b } else { in_a | in_b } {
                continue;
            }
            let mut victims = position.places(z) & position.geo.peers(a) & position.geo.peers(b);
            if own.contains(z) {
                victims &= position.geo.peers(pivot);
            }
            let finding = Deduction::removing(technique, CandidateSet::of_digit(z, victims));
            search.offer(finding, || pivot_telling(position, pivot, [a, b], z, victims));
        }
    }
}

fn pivot_telling<G: Geometry>(
    position: &Board<G>,
    pivot: Cell,
    pincers: [Cell; 2],
    z: Digit,
    victims: G::Cells,
) -> Telling {
    let own = position.candidates(pivot);
    let [a, b] = pincers;
    let [x, y] = pincers.map(|pincer| position.candidates(pincer).without(z));
    let holders = pincers.into_iter().chain(own.contains(z).then_some(pivot));
    let mut telling = Telling::new(format!(
        "The pivot {pivot} is {}. If it is {x}, then {a} is {z}; if it is {y}, then {b} is {z}. \
         One of {} is always {z}, and a cell that sees {} cannot be.",
        words::or(own),
        words::and(holders.clone()),
        words::all(own.len())
    ))
    .mark(position.select(own.without(z), G::Cells::of(pivot)), Role::Pattern);
    let all_in = |cells: G::Cells| position.select(ANY_DIGIT, cells);
    let opening = Part::new(format!("The pivot {pivot} is {}.", words::or(own)));
    telling = telling.part(
        opening
            .mark(position.select(DigitSet::of(z), G::Cells::of(pivot)), Role::On)
            .mark(all_in(G::Cells::of(pivot)), Role::Pattern),
    );
    for (pincer, shared) in [(a, x), (b, y)] {
        let [from, to] = [pivot, pincer].map(|cell| position.select(shared, G::Cells::of(cell)));
        let forced = CandidateSet::of_digit(z, G::Cells::of(pincer));
        let case = Part::new(format!(
            "If the pivot is {shared}, the pincer {pincer}, which sees it, is not. Its only other \
             candidate is {z}."
        ));
        telling = telling
            .mark(to, Role::Pattern)
            .link(from, to, false)
            .part(case.mark(from | to, Role::Pattern).mark(forced, Role::On).link(from, to, false));
    }
    if own.contains(z) {
        let case = Part::new(format!("Otherwise the pivot is {z} itself."));
        telling = telling.part(case.mark(CandidateSet::of_digit(z, G::Cells::of(pivot)), Role::On));
    }
    let cells = G::Cells::of(pivot).with(a).with(b);
    let ends = position.select(DigitSet::of(z), cells);
    let written =
        [a, pivot, b].map(|cell| notation::set(position.candidates(cell), G::Cells::of(cell)));
    telling
        .mark(ends, Role::On)
        .set("pivot", all_in(G::Cells::of(pivot)) - ends)
        .set("pincer", all_in(cells.without(pivot)) - ends)
        .label(Role::On, format!("one of these is {z}"))
        .notation(written.join(" "))
        .resting_on(ANY_DIGIT, cells)
        .part(Part::seeing(z, holders.collect::<G::Cells>(), victims, Role::On))
}

fn w_telling<G: Geometry>(
    position: &Board<G>,
    [a, b]: [Cell; 2],
    house: G::House,
    [x, z]: [Digit; 2],
    victims: G::Cells,
) -> Telling {
    let places = position.places(x) & house.cells();
    let ends = G::Cells::of(a).with(b);
    let [start, near, far, end] = [
        G::Cells::of(a),
        places & position.geo.peers(a),
        places & position.geo.peers(b),
        G::Cells::of(b),
    ]
    .map(|cells| CandidateSet::of_digit(x, cells));
    let (alike, bridge) = (start | end, near | far);
    let [near_cell, far_cell] = [near, far].map(|place| words::and(place.cells()));
    let parts = [
        Part::new(format!("The pair {a} and {b} are each {x} or {z}."))
            .mark(alike, Role::Pattern)
            .mark(CandidateSet::of_digit(z, ends), Role::On),
        Part::new(format!("In {house}, {x} fits only in {near_cell} and {far_cell}: the bridge."))
            .houses([house])
            .mark(bridge, Role::Pattern)
            .link(near, far, true),
        Part::new(format!(
            "{a} sees {near_cell}, and {b} sees {far_cell}. If both of the pair were {x}, {house} \
             would have no place for {x}."
        ))
        .mark(alike | bridge, Role::Pattern)
        .link(start, near, false)
        .link(far, end, false),
        Part::seeing(z, ends, victims, Role::On),
    ];
    Telling::new(format!(
        "{a} and {b} are each {x} or {z}. They cannot both be {x}, for between them they see {}, \
         the only places for {x} in {house}. At least one is {z}, and a cell that sees both \
         cannot be.",
        words::and(places)
    ))
    .houses([house])
    .mark(start, Role::Pattern)
    .mark(near | far | end, Role::Pattern)
    .mark(CandidateSet::of_digit(z, ends), Role::On)
    .link(start, near, false)
    .link(near, far, true)
    .link(far, end, false)
    .set("pair", alike)
    .set("bridge", bridge)
    .label(Role::On, format!("one of these is {z}"))
    .notation(format!("({z}={x}){a}-({x}){near_cell}=({x}){far_cell}-({x}={z}){b}"))
    .resting_on(ANY_DIGIT, ends)
    .resting_on(DigitSet::of(x), house.cells())
    .parts(parts)
}
