//! Almost locked sets: some cells of a house with one candidate digit to spare. Such a set lacks
//! at most one of its digits. Longer chains of sets are found in [`super::chains`].

use super::chains::Node;
use crate::logic::candidates::CandidateSet;
use crate::logic::geometry::{cells_at, common_houses, common_peers, each_subset};
use crate::logic::search::{Deduction, StepSearch};
use crate::logic::step::Lesson;
use crate::logic::{Position, Role, Technique, words};
use crate::{Cell, CellSet, Digit, DigitSet, House, SIZE};

pub(super) struct Als {
    pub(super) cells: CellSet,
    pub(super) digits: DigitSet,
    held: CandidateSet,
    /// For each digit, the outside places that see all of its places in the set.
    seen: CandidateSet,
}

/// WXYZ-Wing and its larger kin: `N` cells, of which one has two candidates and the rest are a set.
pub(in crate::logic) fn wing<const N: usize>(search: &mut StepSearch<'_>) {
    use Technique::*;
    let position = search.position;
    let technique = [WxyzWing, VwxyzWing, UvwxyzWing, TuvwxyzWing][N - 4];
    let tips: Vec<Als> =
        position.cells_with(2).iter().map(|cell| Als::new(position, CellSet::of(cell))).collect();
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

pub(in crate::logic) fn xz(search: &mut StepSearch<'_>) {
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
pub(in crate::logic) fn death_blossom(search: &mut StepSearch<'_>) {
    let position = search.position;
    let sets = all(position);
    for stem in position.open() {
        let own = position.candidates(stem);
        let petals = |digit| sets.iter().filter(move |set| set.seen[digit].contains(stem));
        let reach = |digit: Digit| {
            let mut reach = petals(digit).fold(CandidateSet::EMPTY, |all, set| all | set.seen);
            reach[digit] = CellSet::EMPTY;
            reach
        };
        let targets =
            own.iter().fold(position.select(!own, !CellSet::of(stem)), |all, d| all & reach(d));
        for target in targets.iter().filter(|_| own.len() > 1) {
            let z = target.digit;
            let fitting = |digit| petals(digit).find(|set| set.seen[z].contains(target.cell));
            let chosen: Vec<&Als> = own.iter().filter_map(fitting).collect();
            let victims = chosen.iter().fold(CellSet::ALL, |all, set| all & set.seen[z]);
            let finding =
                Deduction::removing(Technique::DeathBlossom, CandidateSet::of_digit(z, victims));
            let size = chosen.iter().map(|set| set.cells.len()).sum();
            search.offer(finding.sized(size), || blossom_lesson(position, stem, &chosen, z));
        }
    }
}

/// Every set, smallest first.
pub(super) fn all(position: &Position) -> Vec<Als> {
    let mut sets = Vec::new();
    for size in 1..SIZE {
        each_set(position, size, |cells, _| sets.push(Als::new(position, cells)));
    }
    sets
}

impl Als {
    fn new(position: &Position, cells: CellSet) -> Als {
        let digits = position.digits_in(cells);
        let (held, mut seen) = (position.select(digits, cells), CandidateSet::EMPTY);
        for digit in digits {
            seen[digit] = position.places(digit) & common_peers(held[digit]);
        }
        Als { cells, digits, held, seen }
    }

    pub(super) fn node(&self, digit: Digit) -> Node {
        Node { digit, cells: self.held[digit], seen: self.seen[digit] }
    }

    fn describe(&self) -> String {
        format!("{} (candidates {})", words::and(self.cells), words::and(self.digits))
    }
}

fn each_set(position: &Position, size: usize, mut found: impl FnMut(CellSet, DigitSet)) {
    for house in House::all() {
        each_subset(&position.digits_by_slot(house), size, size + 1, |slots, digits| {
            let cells = cells_at(house, slots);
            if common_houses(cells).next() == Some(house) {
                found(cells, DigitSet::from_bits(digits));
            }
        });
    }
}

/// Two sets that cannot both have some digit.
fn offer_pair(search: &mut StepSearch<'_>, technique: Technique, extra: usize, a: &Als, b: &Als) {
    let common = a.digits & b.digits;
    let restricted: DigitSet = common.iter().filter(|&x| b.held[x].is_subset(a.seen[x])).collect();
    let removed = match restricted.len() {
        0 => return,
        1 => a.seen & b.seen & CandidateSet::product(!restricted, CellSet::ALL),
        _ => {
            (a.seen & b.seen)
                | ((a.seen | b.seen) - CandidateSet::product(restricted, CellSet::ALL))
        }
    };
    let finding = Deduction::removing(technique, removed).harder_by(extra);
    search.offer(finding.sized(a.cells.len() + b.cells.len()), || {
        pair_lesson(a, b, restricted, removed)
    });
}

fn pair_lesson(a: &Als, b: &Als, restricted: DigitSet, removed: CandidateSet) -> Lesson {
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
    let mut lesson = Lesson::new(format!(
        "Two sets each have one digit more than they have cells, and so can lack only one: {}; \
         and {}. {sequel}",
        a.describe(),
        b.describe()
    ))
    .focus(common_houses(a.cells).take(1));
    for x in restricted {
        let [from, to] = [a, b].map(|set| set.node(x).candidates());
        lesson = lesson.mark(from | to, Role::Fin).link(from, to, false);
    }
    let lesson = lesson.mark(a.held | b.held, Role::Pattern);
    if restricted.len() > 1 { lesson.kind("doubly linked") } else { lesson }
}

fn blossom_lesson(position: &Position, stem: Cell, petals: &[&Als], z: Digit) -> Lesson {
    let own = position.candidates(stem);
    let cases = own.iter().zip(petals).map(|(digit, petal)| {
        format!(
            "If it is {digit}, that digit is lost to {}, which then cannot do without {z}. ",
            petal.describe()
        )
    });
    let mut lesson = Lesson::new(format!(
        "The stem {stem} is {}. {}A cell that sees every {z} in all of these petals cannot be {z}.",
        words::or(own),
        cases.collect::<String>()
    ));
    for (digit, petal) in own.iter().zip(petals) {
        let from = CandidateSet::of_digit(digit, CellSet::of(stem));
        lesson = lesson
            .mark(from, Role::Pattern)
            .mark(petal.node(z).candidates(), Role::On)
            .mark(petal.held, Role::Pattern)
            .link(from, petal.node(digit).candidates(), false);
    }
    lesson
}
