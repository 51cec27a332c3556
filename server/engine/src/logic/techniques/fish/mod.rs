//! Fish: some houses (the bases) need a digit, and as many others (the covers) take all its places
//! in them, apart from any fins.

mod houses;

use self::houses::Houses;
use super::templates;
use crate::logic::candidates::{CandidateSet, Candidates};
use crate::logic::geometry::{Cells, Geometry, House, Masks, Slots, each_subset};
use crate::logic::search::{Deduction, StepSearch};
use crate::logic::telling::{Draw, Telling};
use crate::logic::{Part, Role, Technique, notation, words};
use crate::variant::Cell;
use crate::{Digit, DigitSet};

const NAMES: [&str; 5] = ["X-Wing", "Swordfish", "Jellyfish", "Squirmbag", "Whale"];

/// Without fins a fish is a subset of lines, which is much quicker to look for.
pub(in crate::logic) fn basic<G: Geometry, const N: usize>(search: &mut StepSearch<'_, G>) {
    let position = search.position;
    let size = position.geo.size();
    for digit in position.geo.digits().filter(|&digit| !position.places(digit).is_empty()) {
        for (base, cover) in [(0, size), (size, 0)] {
            let mut masks = Masks::default();
            for (line, mask) in masks[..size].iter_mut().enumerate() {
                *mask = position.slots(position.geo.house(base + line))[digit.index()];
            }
            each_subset(&masks, size, N, N, |bases, covers| {
                let houses = |lines: Slots, first| Houses(u64::from(lines) << first);
                Fish { digit, bases: houses(bases, base), covers: houses(covers, cover) }
                    .offer(search);
            });
        }
    }
}

pub(in crate::logic) fn finned<G: Geometry, const N: usize>(search: &mut StepSearch<'_, G>) {
    let [rows, columns, _] = Houses::kinds(&search.position.geo);
    hunt(search, &[(rows, columns), (columns, rows)], N..=N);
}

pub(in crate::logic) fn franken<G: Geometry>(search: &mut StepSearch<'_, G>) {
    let [rows, columns, boxes] = Houses::kinds(&search.position.geo);
    let (rows, columns) = (rows.and(boxes), columns.and(boxes));
    hunt(search, &[(rows, columns), (columns, rows)], 2..=4);
}

pub(in crate::logic) fn mutant<G: Geometry>(search: &mut StepSearch<'_, G>) {
    let [rows, columns, boxes] = Houses::kinds(&search.position.geo);
    let all = rows.and(columns).and(boxes);
    hunt(search, &[(all, all)], 2..=if search.is_exhaustive() { 6 } else { 4 });
}

/// Works back from each candidate that some pattern of its digit could remove.
fn hunt<G: Geometry>(
    search: &mut StepSearch<'_, G>,
    shapes: &[(Houses, Houses)],
    sizes: std::ops::RangeInclusive<usize>,
) {
    let position = search.position;
    for digit in position.geo.digits() {
        let places = position.places(digit);
        for target in templates::unused_places(position, digit) {
            for &(bases, covers) in shapes {
                let usable = |house: &G::House| {
                    (places & house.cells()).len() > 1 && !house.cells().contains(target)
                };
                let bases: Vec<G::House> = bases.iter(&position.geo).filter(usable).collect();
                for size in sizes.clone() {
                    let fish = Fish { digit, bases: Houses(0), covers: Houses(0) };
                    Hunt { places, target, covers, size }.add_base(search, fish, &bases);
                }
            }
        }
    }
}

/// If `target` held the digit, the bases would be left with one cover too few.
struct Hunt<G: Geometry> {
    places: G::Cells,
    target: Cell,
    covers: Houses,
    size: usize,
}

impl<G: Geometry> Hunt<G> {
    fn add_base(&self, search: &mut StepSearch<'_, G>, fish: Fish, bases: &[G::House]) {
        if search.is_cancelled() || !search.admits(Technique::MutantFish.base_rating(), self.size) {
            return;
        }
        let geo = &search.position.geo;
        let (taken, _) = fish.bases.cells(geo);
        let unseen = self.places - geo.peers(self.target);
        if fish.bases.len() == self.size {
            return self.add_cover(search, fish, taken & unseen);
        }
        for (index, &house) in bases.iter().enumerate() {
            if !(house.cells() & taken).intersects(unseen) {
                let fish = Fish { bases: fish.bases.with(house), ..fish };
                self.add_base(search, fish, &bases[index + 1..]);
            }
        }
    }

    fn add_cover(&self, search: &mut StepSearch<'_, G>, fish: Fish, uncovered: G::Cells) {
        let is_last = fish.covers.len() + 1 == self.size;
        if is_last != uncovered.is_empty() {
            return;
        }
        for house in search.position.geo.houses_of(uncovered.first().unwrap_or(self.target)) {
            if self.covers.contains(house) && !fish.bases.contains(house) {
                let fish = Fish { covers: fish.covers.with(house), ..fish };
                if is_last {
                    fish.offer(search);
                } else {
                    self.add_cover(search, fish, uncovered - house.cells());
                }
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Fish {
    digit: Digit,
    bases: Houses,
    covers: Houses,
}

impl Fish {
    fn offer<G: Geometry>(self, search: &mut StepSearch<'_, G>) {
        let (geo, places) = (&search.position.geo, search.position.places(self.digit));
        let (in_bases, in_two_bases) = self.bases.cells(geo);
        let (in_covers, in_two_covers) = self.covers.cells(geo);
        let fins = places & ((in_bases - in_covers) | in_two_bases);
        let body = (places & in_bases) - fins;
        let victims = places & ((in_covers - in_bases) | in_two_covers) & geo.common_peers(fins);
        if victims.is_empty() || self.covers.iter(geo).any(|cover| !cover.cells().intersects(body))
        {
            return;
        }
        let removed = CandidateSet::of_digit(self.digit, victims);
        let technique = self.technique(geo, body, fins);
        let finding = Deduction::removing(technique, removed).sized(self.bases.len());
        search.offer(finding, || self.telling(geo, technique, body, fins, removed));
    }

    fn technique<G: Geometry>(self, geo: &G, body: G::Cells, fins: G::Cells) -> Technique {
        use Technique::*;
        let [rows, columns, boxes] = Houses::kinds(geo);
        let fits = |extra: Houses| {
            let [rows, columns] = [rows, columns].map(|lines| lines.and(extra));
            (self.bases.within(rows) && self.covers.within(columns))
                || (self.bases.within(columns) && self.covers.within(rows))
        };
        if !fits(Houses(0)) {
            return if fits(boxes) { FrankenFish } else { MutantFish };
        }
        let by_size = if fins.is_empty() {
            [XWing, Swordfish, Jellyfish]
        } else if self.bases.iter(geo).any(|base| (base.cells() & body).len() < 2) {
            [SashimiXWing, SashimiSwordfish, SashimiJellyfish]
        } else {
            [FinnedXWing, FinnedSwordfish, FinnedJellyfish]
        };
        by_size.get(self.bases.len() - 2).copied().unwrap_or(MutantFish)
    }

    fn telling<G: Geometry>(
        self,
        geo: &G,
        technique: Technique,
        body: G::Cells,
        fins: G::Cells,
        removed: Candidates<G>,
    ) -> Telling {
        let digit = self.digit;
        let [bases, covers] =
            [self.bases, self.covers].map(|set| set.iter(geo).collect::<Vec<_>>());
        let (base_names, cover_names) = (words::houses(&bases), words::houses(&covers));
        let n = words::number(bases.len());
        let reason = if fins.is_empty() {
            format!(
                "In {base_names}, {digit} fits only within {cover_names}. That puts {n} {digit}s \
                 into {cover_names}, which have room for no more."
            )
        } else {
            format!(
                "In {base_names}, {digit} fits only within {cover_names}, apart from the {} at {}. \
                 \
                 Either a fin is {digit}, or that puts {n} {digit}s into {cover_names}, which have \
                 room for no more. A cell there that sees every fin loses both ways.",
                if fins.len() == 1 { "fin" } else { "fins" },
                words::and(fins)
            )
        };
        let mut notation =
            format!("({digit}){}\\{}", notation::houses(&bases), notation::houses(&covers));
        if !fins.is_empty() {
            notation += &format!(" f{}", notation::cells(fins));
        }
        let telling = Telling::new(reason)
            .parts(self.parts(geo, body, fins, removed))
            .label(Role::Pattern, format!("{digit} in {base_names}"))
            .label(Role::Fin, "fin")
            .notation(notation)
            .resting_on(DigitSet::of(digit), self.bases.cells(geo).0)
            .focus(bases)
            .houses(covers)
            .core(CandidateSet::of_digit(digit, body | fins), "Siamese")
            .mark(CandidateSet::of_digit(digit, body), Role::Pattern)
            .mark(CandidateSet::of_digit(digit, fins), Role::Fin);
        if matches!(technique, Technique::FrankenFish | Technique::MutantFish) {
            let finned = if fins.is_empty() { "" } else { "finned " };
            return telling.kind(format!("{finned}{}", NAMES[self.bases.len() - 2]));
        }
        telling
    }

    /// A part for each base, then the count, then what it leaves no room for.
    fn parts<G: Geometry>(
        self,
        geo: &G,
        body: G::Cells,
        fins: G::Cells,
        removed: Candidates<G>,
    ) -> Vec<Part> {
        let digit = self.digit;
        let draw = |part: Part, cells: G::Cells| {
            part.mark(CandidateSet::of_digit(digit, body & cells), Role::Pattern)
                .mark(CandidateSet::of_digit(digit, fins & cells), Role::Fin)
        };
        let base = |house: G::House| {
            let places = words::or((body | fins) & house.cells());
            let text = format!("The {digit} of {house} must be in {places}.");
            draw(Part::new(text).houses([house]), house.cells())
        };
        let mut parts: Vec<Part> = self.bases.iter(geo).map(base).collect();
        let covers = words::houses(&self.covers.iter(geo).collect::<Vec<_>>());
        let count = format!("those {} {digit}s all lie in {covers}", words::number(parts.len()));
        let (text, why) = if fins.is_empty() {
            (
                format!("So {count}: one in each."),
                format!("That leaves no room for another {digit} in {covers}"),
            )
        } else {
            let (name, any) = if fins.len() == 1 { ("fin", "the") } else { ("fins", "a") };
            (
                format!(
                    "Leave aside the {name} at {}. Then {count}, which have room for no more.",
                    words::and(fins)
                ),
                format!(
                    "Either that holds, or {any} fin is {digit}. {} the {name} and would be one \
                     {digit} too many",
                    words::see(removed.cells())
                ),
            )
        };
        parts.push(draw(Part::new(text).houses(self.covers.iter(geo)), geo.cells()));
        let hit = self.covers.iter(geo).filter(|cover| cover.cells().intersects(removed.cells()));
        parts.push(draw(Part::removing(&why, removed).houses(hit), fins));
        parts
    }
}
