//! Almost locked sets: some cells of a house with one candidate digit to spare. Such a set lacks
//! at most one of its digits. Longer chains of sets are found in [`super::chains`].

use super::chains::Node;
use crate::logic::board::Board;
use crate::logic::candidates::{ANY_DIGIT, CandidateSet, Candidates};
use crate::logic::geometry::{Cells, Geometry, each_subset};
use crate::logic::search::{Deduction, StepSearch};
use crate::logic::telling::{Draw, Telling};
use crate::logic::{Part, Role, Technique, notation, words};
use crate::variant::Cell;
use crate::{Digit, DigitSet};

/// The most cells in a set. Only a large grid could have more, and no person would look for those.
const LARGEST: usize = 8;

pub(super) struct Als<G: Geometry> {
    pub(super) cells: G::Cells,
    pub(super) digits: DigitSet,
    held: Candidates<G>,
    /// For each digit, the outside places that see all of its places in the set.
    seen: Candidates<G>,
}

/// WXYZ-Wing and its larger kin: `N` cells, of which one has two candidates and the rest are a set.
pub(in crate::logic) fn wing<G: Geometry, const N: usize>(search: &mut StepSearch<'_, G>) {
    use Technique::*;
    let position = search.position;
    let technique = [WxyzWing, VwxyzWing, UvwxyzWing, TuvwxyzWing][N - 4];
    let tips: Vec<Als<G>> =
        position.cells_with(2).iter().map(|cell| Als::new(position, G::Cells::of(cell))).collect();
    each_set(position, N - 1, |cells, digits| {
        let mut set = None;
        for tip in tips.iter().filter(|tip| tip.digits.is_subset(digits)) {
            // Cheaper than building the set: the tip must see every place of one of its digits.
            let sees_all = |digit| (cells & position.places(digit)).is_subset(tip.seen[digit]);
            if cells.intersects(tip.cells) || !tip.digits.iter().any(sees_all) {
                continue;
            }
            let set = set.get_or_insert_with(|| Als::new(position, cells));
            // The scale finds the two smaller wings hardest when their fullest cell has three digits.
            let fullest =
                cells.iter().map(|cell| position.candidates(cell).len()).max().unwrap_or(0);
            let extra = if N <= 5 { (N - 3).saturating_sub(fullest.abs_diff(3)) } else { 0 };
            offer_pair(search, technique, extra, set, tip);
        }
    });
}

pub(in crate::logic) fn xz<G: Geometry>(search: &mut StepSearch<'_, G>) {
    let sets = all(search.position);
    for (index, a) in sets.iter().enumerate() {
        for b in &sets[..index] {
            if (a.digits & b.digits).len() > 1 {
                offer_pair(search, Technique::AlsXz, 0, a, b);
            }
        }
    }
}

/// A stem cell, each of whose candidates takes a digit from a set, its petal.
pub(in crate::logic) fn death_blossom<G: Geometry>(search: &mut StepSearch<'_, G>) {
    let position = search.position;
    let sets = all(position);
    for stem in position.open() {
        let own = position.candidates(stem);
        let petals = |digit| sets.iter().filter(move |set| set.seen[digit].contains(stem));
        let reach = |digit: Digit| {
            let mut reach = petals(digit).fold(CandidateSet::EMPTY, |all, set| all | set.seen);
            reach[digit] = G::Cells::EMPTY;
            reach
        };
        let targets = own
            .iter()
            .fold(position.select(ANY_DIGIT - own, position.open().without(stem)), |all, d| {
                all & reach(d)
            });
        for target in targets.iter().filter(|_| own.len() > 1) {
            let z = target.digit;
            let fitting = |digit| petals(digit).find(|set| set.seen[z].contains(target.cell));
            let chosen: Vec<&Als<G>> = own.iter().filter_map(fitting).collect();
            let victims = chosen.iter().fold(position.geo.cells(), |all, set| all & set.seen[z]);
            let finding =
                Deduction::removing(Technique::DeathBlossom, CandidateSet::of_digit(z, victims));
            let size = chosen.iter().map(|set| set.cells.len()).sum();
            search.offer(finding.sized(size), || {
                blossom_telling(position, stem, &chosen, z, victims)
            });
        }
    }
}

/// Every set, smallest first.
pub(super) fn all<G: Geometry>(position: &Board<G>) -> Vec<Als<G>> {
    let mut sets = Vec::new();
    for size in 1..position.geo.size().min(LARGEST + 1) {
        each_set(position, size, |cells, _| sets.push(Als::new(position, cells)));
    }
    sets
}

/// Presents a set by its `name`, which starts a sentence. `held` is all the candidates of its cells, of
/// which those among `special` are marked with its role.
pub(super) fn introduction<G: Geometry>(
    position: &Board<G>,
    name: &str,
    held: Candidates<G>,
    special: (Candidates<G>, Role),
) -> Part {
    let (cells, digits) = (held.cells(), held.digits());
    let text = match cells.single() {
        Some(cell) => format!("{name} is the one cell {cell}, which is {}.", words::or(digits)),
        None => format!(
            "{name} is {}: {} cells with the {} digits {}. If it loses one digit, it needs all \
             the others.",
            words::and(cells),
            words::number(cells.len()),
            words::number(digits.len()),
            words::and(digits)
        ),
    };
    Part::new(text)
        .houses(position.geo.common_houses(cells).next().filter(|_| cells.len() > 1))
        .mark(held & special.0, special.1)
        .mark(held, Role::Pattern)
}

impl<G: Geometry> Als<G> {
    fn new(position: &Board<G>, cells: G::Cells) -> Als<G> {
        let digits = position.digits_in(cells);
        let (held, mut seen) = (position.select(digits, cells), CandidateSet::EMPTY);
        for digit in digits {
            seen[digit] = position.places(digit) & position.geo.common_peers(held[digit]);
        }
        Als { cells, digits, held, seen }
    }

    pub(super) fn node(&self, digit: Digit) -> Node<G> {
        Node { digit, cells: self.held[digit], seen: self.seen[digit] }
    }

    fn describe(&self) -> String {
        format!("{} (candidates {})", words::and(self.cells), words::and(self.digits))
    }

    fn notation(&self) -> String {
        notation::set(self.digits, self.cells)
    }
}

fn each_set<G: Geometry>(
    position: &Board<G>,
    size: usize,
    mut found: impl FnMut(G::Cells, DigitSet),
) {
    for house in position.geo.houses() {
        each_subset(
            &position.digits_by_slot(house),
            position.geo.size(),
            size,
            size + 1,
            |slots, digits| {
                let cells = position.geo.cells_at(house, slots);
                if position.geo.common_houses(cells).next() == Some(house) {
                    found(cells, DigitSet::from_wide_bits(digits));
                }
            },
        );
    }
}

/// Two sets that cannot both have some digit.
fn offer_pair<G: Geometry>(
    search: &mut StepSearch<'_, G>,
    technique: Technique,
    extra: usize,
    a: &Als<G>,
    b: &Als<G>,
) {
    let position = search.position;
    let common = a.digits & b.digits;
    let restricted: DigitSet = common.iter().filter(|&x| b.held[x].is_subset(a.seen[x])).collect();
    let removed = match restricted.len() {
        0 => return,
        1 => a.seen & b.seen & CandidateSet::product(ANY_DIGIT - restricted, position.geo.cells()),
        _ => {
            (a.seen & b.seen)
                | ((a.seen | b.seen) - CandidateSet::product(restricted, position.geo.cells()))
        }
    };
    let finding = Deduction::removing(technique, removed).harder_by(extra);
    search.offer(finding.sized(a.cells.len() + b.cells.len()), || {
        pair_telling(position, a, b, restricted, removed)
    });
}

fn pair_telling<G: Geometry>(
    position: &Board<G>,
    a: &Als<G>,
    b: &Als<G>,
    restricted: DigitSet,
    removed: Candidates<G>,
) -> Telling {
    let sequel = match restricted.single() {
        Some(x) => format!(
            "Every {x} of one sees every {x} of the other, so one set lacks {x} and has all its \
             other digits. A cell that sees every {} of both sets cannot take that digit.",
            words::or(removed.digits())
        ),
        None => format!(
            "Only one set can have each of {}, so they have one apiece, and both have all their \
             other digits. A cell that sees every place left to one of these digits cannot take it.",
            words::and(restricted)
        ),
    };
    let mut telling = Telling::new(format!(
        "Two sets each have one digit more than they have cells, and so can lack only one: set A, \
         {}; and set B, {}. {sequel}",
        a.describe(),
        b.describe()
    ))
    .focus(position.geo.common_houses(a.cells).take(1));
    let linking = CandidateSet::product(restricted, a.cells | b.cells);
    telling = telling.parts(
        [("Set A", a), ("Set B", b)]
            .map(|(name, set)| introduction(position, name, set.held, (linking, Role::Fin))),
    );
    for x in restricted {
        let [from, to] = [a, b].map(|set| set.node(x).candidates());
        let part = Part::new(format!(
            "Every {x} of set A ({}) sees every {x} of set B ({}), so only one set can have {x}.",
            words::and(from.cells()),
            words::and(to.cells())
        ));
        telling = telling
            .mark(from | to, Role::Fin)
            .link(from, to, false)
            .part(part.mark(from | to, Role::Fin).link(from, to, false));
    }
    let telling = telling
        .mark(a.held | b.held, Role::Pattern)
        .set("set A", a.held - linking)
        .set("set B", b.held - linking)
        .label(Role::Fin, format!("only one set can have {}", words::or(restricted)))
        .notation(format!("A={} B={} X={restricted}", a.notation(), b.notation()))
        .resting_on(ANY_DIGIT, a.cells | b.cells)
        .parts(pair_conclusion(position, a, b, restricted, removed));
    if restricted.len() > 1 { telling.kind("doubly linked") } else { telling }
}

fn pair_conclusion<G: Geometry>(
    position: &Board<G>,
    a: &Als<G>,
    b: &Als<G>,
    restricted: DigitSet,
    removed: Candidates<G>,
) -> Vec<Part> {
    let text = match restricted.single() {
        Some(x) => format!(
            "The set that lacks {x} needs all its other digits. Whichever it is, that includes {}.",
            words::and(removed.digits())
        ),
        None => format!(
            "Neither set can lack two digits, so they share out {}. Each then needs all its other \
             digits.",
            words::and(restricted)
        ),
    };
    let needed = (a.held | b.held) - CandidateSet::product(restricted, position.geo.cells());
    let mut parts = vec![Part::new(text).mark(needed, Role::Pattern).cells(a.cells | b.cells)];
    for digit in removed.digits() {
        let holders = if restricted.len() == 1 || restricted.contains(digit) {
            vec![a.held[digit] | b.held[digit]]
        } else {
            vec![a.held[digit], b.held[digit]]
        };
        let role = if restricted.contains(digit) { Role::Fin } else { Role::Pattern };
        let mut left = removed[digit];
        for holders in holders.into_iter().filter(|holders| !holders.is_empty()) {
            let victims = left & position.geo.common_peers(holders);
            parts
                .extend((!victims.is_empty()).then(|| Part::seeing(digit, holders, victims, role)));
            left -= victims;
        }
    }
    parts
}

fn blossom_telling<G: Geometry>(
    position: &Board<G>,
    stem: Cell,
    petals: &[&Als<G>],
    z: Digit,
    victims: G::Cells,
) -> Telling {
    let own = position.candidates(stem);
    let cases = own.iter().zip(petals).map(|(digit, petal)| {
        format!(
            "If it is {digit}, that digit is lost to {}, which then cannot do without {z}. ",
            petal.describe()
        )
    });
    let mut telling = Telling::new(format!(
        "The stem {stem} is {}. {}A cell that sees every {z} in all of these petals cannot be {z}.",
        words::or(own),
        cases.collect::<String>()
    ));
    let in_stem = position.select(own, G::Cells::of(stem));
    let holders = petals.iter().fold(G::Cells::EMPTY, |all, petal| all | petal.held[z]);
    let opening = Part::new(format!("The stem {stem} is {}.", words::or(own)));
    telling = telling.set("stem", in_stem).part(opening.mark(in_stem, Role::Pattern));
    for (index, (digit, petal)) in own.iter().zip(petals).enumerate() {
        let from = CandidateSet::of_digit(digit, G::Cells::of(stem));
        let [lost, needed] = [digit, z].map(|digit| petal.node(digit).candidates());
        let name = words::letter(index);
        let case = Part::new(format!(
            "If the stem is {digit}, petal {name} loses every {digit} ({}), and so needs its {z} \
             ({}).",
            words::and(lost.cells()),
            words::or(needed.cells())
        ));
        telling = telling
            .mark(from, Role::Pattern)
            .mark(needed, Role::On)
            .mark(petal.held, Role::Pattern)
            .link(from, lost, false)
            .set(format!("petal {name}"), petal.held - needed)
            .resting_on(ANY_DIGIT, petal.cells)
            .part(introduction(position, &format!("Petal {name}"), petal.held, (needed, Role::On)))
            .part(
                case.mark(from | lost, Role::Pattern)
                    .mark(needed, Role::On)
                    .link(from, lost, false),
            );
    }
    let written: Vec<String> = petals.iter().map(|petal| petal.notation()).collect();
    telling
        .label(Role::On, format!("one of these is {z}"))
        .notation(format!("({own}){stem} {}", written.join(" ")))
        .resting_on(ANY_DIGIT, G::Cells::of(stem))
        .part(Part::seeing(z, holders, victims, Role::On))
}
