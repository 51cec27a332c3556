//! Fish: some houses (the bases) need a digit, and as many others (the covers) take all its places
//! in them, apart from any fins.

use super::templates;
use crate::logic::candidates::CandidateSet;
use crate::logic::geometry::{Slots, common_peers, each_subset};
use crate::logic::search::{Deduction, StepSearch};
use crate::logic::telling::{Draw, Telling};
use crate::logic::{Part, Role, Technique, notation, words};
use crate::{Cell, CellSet, Digit, DigitSet, House, SIZE};

const NAMES: [&str; 5] = ["X-Wing", "Swordfish", "Jellyfish", "Squirmbag", "Whale"];

/// Without fins a fish is a subset of lines, which is much quicker to look for.
pub(in crate::logic) fn basic<const N: usize>(search: &mut StepSearch<'_>) {
    let position = search.position;
    for digit in Digit::all().filter(|&digit| !position.places(digit).is_empty()) {
        for (base, cover) in [(0, SIZE), (SIZE, 0)] {
            let slots = |line| position.slots(House::new(base + line))[digit.index()];
            each_subset(&std::array::from_fn(slots), N, N, |bases, covers| {
                let houses = |lines: Slots, first| Houses(u32::from(lines) << first);
                Fish { digit, bases: houses(bases, base), covers: houses(covers, cover) }
                    .offer(search);
            });
        }
    }
}

pub(in crate::logic) fn finned<const N: usize>(search: &mut StepSearch<'_>) {
    hunt(search, &[(Houses::ROWS, Houses::COLUMNS), (Houses::COLUMNS, Houses::ROWS)], N..=N);
}

pub(in crate::logic) fn franken(search: &mut StepSearch<'_>) {
    let [rows, columns] = [Houses::ROWS, Houses::COLUMNS].map(|lines| lines.and(Houses::BOXES));
    hunt(search, &[(rows, columns), (columns, rows)], 2..=4);
}

pub(in crate::logic) fn mutant(search: &mut StepSearch<'_>) {
    let all = Houses::ROWS.and(Houses::COLUMNS).and(Houses::BOXES);
    hunt(search, &[(all, all)], 2..=if search.is_exhaustive() { 6 } else { 4 });
}

/// Works back from each candidate that some pattern of its digit could remove.
fn hunt(
    search: &mut StepSearch<'_>,
    shapes: &[(Houses, Houses)],
    sizes: std::ops::RangeInclusive<usize>,
) {
    let position = search.position;
    for digit in Digit::all() {
        let places = position.places(digit);
        for target in templates::unused_places(position, digit) {
            for &(bases, covers) in shapes {
                let usable = |house: &House| {
                    (places & house.cells()).len() > 1 && !house.cells().contains(target)
                };
                let bases: Vec<House> = bases.iter().filter(usable).collect();
                for size in sizes.clone() {
                    let fish = Fish { digit, bases: Houses(0), covers: Houses(0) };
                    Hunt { places, target, covers, size }.add_base(search, fish, &bases);
                }
            }
        }
    }
}

/// If `target` held the digit, the bases would be left with one cover too few.
struct Hunt {
    places: CellSet,
    target: Cell,
    covers: Houses,
    size: usize,
}

impl Hunt {
    fn add_base(&self, search: &mut StepSearch<'_>, fish: Fish, bases: &[House]) {
        if search.is_cancelled() || !search.admits(Technique::MutantFish.base_rating(), self.size) {
            return;
        }
        let (taken, _) = fish.bases.cells();
        let unseen = self.places - self.target.peers();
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

    fn add_cover(&self, search: &mut StepSearch<'_>, fish: Fish, uncovered: CellSet) {
        let is_last = fish.covers.len() + 1 == self.size;
        if is_last != uncovered.is_empty() {
            return;
        }
        for house in uncovered.first().unwrap_or(self.target).houses() {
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
    fn offer(self, search: &mut StepSearch<'_>) {
        let places = search.position.places(self.digit);
        let (in_bases, in_two_bases) = self.bases.cells();
        let (in_covers, in_two_covers) = self.covers.cells();
        let fins = places & ((in_bases - in_covers) | in_two_bases);
        let body = (places & in_bases) - fins;
        let victims = places & ((in_covers - in_bases) | in_two_covers) & common_peers(fins);
        if victims.is_empty() || self.covers.iter().any(|cover| !cover.cells().intersects(body)) {
            return;
        }
        let removed = CandidateSet::of_digit(self.digit, victims);
        let technique = self.technique(body, fins);
        let finding = Deduction::removing(technique, removed).sized(self.bases.len());
        search.offer(finding, || self.telling(technique, body, fins, removed));
    }

    fn technique(self, body: CellSet, fins: CellSet) -> Technique {
        use Technique::*;
        let fits = |extra: Houses| {
            let [rows, columns] = [Houses::ROWS, Houses::COLUMNS].map(|lines| lines.and(extra));
            (self.bases.within(rows) && self.covers.within(columns))
                || (self.bases.within(columns) && self.covers.within(rows))
        };
        if !fits(Houses(0)) {
            return if fits(Houses::BOXES) { FrankenFish } else { MutantFish };
        }
        let by_size = if fins.is_empty() {
            [XWing, Swordfish, Jellyfish]
        } else if self.bases.iter().any(|base| (base.cells() & body).len() < 2) {
            [SashimiXWing, SashimiSwordfish, SashimiJellyfish]
        } else {
            [FinnedXWing, FinnedSwordfish, FinnedJellyfish]
        };
        by_size.get(self.bases.len() - 2).copied().unwrap_or(MutantFish)
    }

    fn telling(
        self,
        technique: Technique,
        body: CellSet,
        fins: CellSet,
        removed: CandidateSet,
    ) -> Telling {
        let digit = self.digit;
        let [bases, covers] = [self.bases, self.covers].map(|set| set.iter().collect::<Vec<_>>());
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
            .parts(self.parts(body, fins, removed))
            .label(Role::Pattern, format!("{digit} in {base_names}"))
            .label(Role::Fin, "fin")
            .notation(notation)
            .resting_on(DigitSet::of(digit), self.bases.cells().0)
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
    fn parts(self, body: CellSet, fins: CellSet, removed: CandidateSet) -> Vec<Part> {
        let digit = self.digit;
        let draw = |part: Part, cells: CellSet| {
            part.mark(CandidateSet::of_digit(digit, body & cells), Role::Pattern)
                .mark(CandidateSet::of_digit(digit, fins & cells), Role::Fin)
        };
        let base = |house: House| {
            let places = words::or((body | fins) & house.cells());
            let text = format!("The {digit} of {house} must be in {places}.");
            draw(Part::new(text).houses([house]), house.cells())
        };
        let mut parts: Vec<Part> = self.bases.iter().map(base).collect();
        let covers = words::houses(&self.covers.iter().collect::<Vec<_>>());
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
        parts.push(draw(Part::new(text).houses(self.covers.iter()), CellSet::ALL));
        let hit = self.covers.iter().filter(|cover| cover.cells().intersects(removed.cells()));
        parts.push(draw(Part::removing(&why, removed).houses(hit), fins));
        parts
    }
}

/// A bit set of houses.
#[derive(Clone, Copy)]
struct Houses(u32);

impl Houses {
    const ROWS: Houses = Houses((1 << SIZE) - 1);
    const COLUMNS: Houses = Houses(Houses::ROWS.0 << SIZE);
    const BOXES: Houses = Houses(Houses::COLUMNS.0 << SIZE);

    fn and(self, other: Houses) -> Houses {
        Houses(self.0 | other.0)
    }

    fn with(self, house: House) -> Houses {
        Houses(self.0 | 1 << house.index())
    }

    fn contains(self, house: House) -> bool {
        self.0 >> house.index() & 1 == 1
    }

    fn within(self, other: Houses) -> bool {
        self.0 & !other.0 == 0
    }

    fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    fn iter(mut self) -> impl Iterator<Item = House> {
        std::iter::from_fn(move || {
            let house = (self.0 != 0).then(|| House::new(self.0.trailing_zeros() as usize))?;
            self.0 &= self.0 - 1;
            Some(house)
        })
    }

    /// The cells in at least one of the houses, and those in at least two.
    fn cells(self) -> (CellSet, CellSet) {
        self.iter().fold(Default::default(), |(once, twice), house| {
            (once | house.cells(), twice | (once & house.cells()))
        })
    }
}
