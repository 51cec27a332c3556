//! Pointing and naked subsets, among cells that see each other by any house or rule.

use super::Search;
use super::story::Story;
use crate::DigitSet;
use crate::logic::board::Board;
use crate::logic::candidates::{ANY_DIGIT, CandidateSet};
use crate::logic::clues::rule_name;
use crate::logic::geometry::{Geometry, Shaped};
use crate::logic::search::Deduction;
use crate::logic::telling::Draw;
use crate::logic::{Part, Role, Technique, words};
use crate::variant::CellSet;

const LARGEST_SUBSET: usize = 3;

pub(in crate::logic) fn common_peer(search: &mut Search<'_>) {
    let position = search.position;
    for house in position.geo.houses() {
        for digit in position.geo.digits() {
            let places = position.places(digit) & house.cells();
            let victims = position.places(digit) & position.geo.common_peers(places);
            if places.len() < 2 || victims.is_empty() || shares_a_house(position, places | victims)
            {
                continue;
            }
            let [held, removed] =
                [places, victims].map(|cells| CandidateSet::of_digit(digit, cells));
            search.offer(
                Deduction::removing(Technique::CommonPeer, removed).sized(places.len()),
                || {
                    let confined =
                        format!("In {house}, {digit} fits only in {}.", words::and(places));
                    let means = means(position, victims, places);
                    let why =
                        format!("{} {}{means}", words::see(victims), words::all(places.len()));
                    Story::new()
                        .say(Part::new(confined).houses([house]).mark(held, Role::Pattern))
                        .remove(&why, removed, held)
                        .end(held, format!("{digit} in {house}"))
                        .focus([house])
                        .resting_on(DigitSet::of(digit), house.cells())
                },
            );
        }
    }
}

pub(in crate::logic) fn peer_subset(search: &mut Search<'_>) {
    let position = search.position;
    let small =
        (2..=LARGEST_SUBSET).fold(CellSet::EMPTY, |all, len| all | position.cells_with(len));
    extend(search, CellSet::EMPTY, small);
}

/// Adds to `cells` each of `rest`, which see them all.
fn extend(search: &mut Search<'_>, cells: CellSet, mut rest: CellSet) {
    let position = search.position;
    for cell in rest {
        rest.remove(cell);
        let cells = cells.with(cell);
        match position.digits_in(cells).len() {
            len if len == cells.len() => offer_subset(search, cells),
            len if len > cells.len() && len <= LARGEST_SUBSET => {
                extend(search, cells, rest & position.geo.peers(cell));
            }
            _ => {}
        }
    }
}

fn offer_subset(search: &mut Search<'_>, cells: CellSet) {
    let position = search.position;
    let digits = position.digits_in(cells);
    let removed = position.select(digits, position.geo.common_peers(cells));
    if shares_a_house(position, cells | removed.cells()) {
        return;
    }
    search.offer(Deduction::removing(Technique::PeerSubset, removed).sized(cells.len()), || {
        let (held, list, all) =
            (position.select(digits, cells), words::and(digits), words::all(cells.len()));
        let limited = format!(
            "{} see each other{}, and can hold only {list}. They use up {all} digits.",
            words::and(cells),
            means(position, cells, cells)
        );
        let why = format!(
            "{} {all} cells{}",
            words::see(removed.cells()),
            means(position, removed.cells(), cells)
        );
        Story::new()
            .say(Part::new(limited).mark(held, Role::Pattern))
            .remove(&why, removed, held)
            .end(held, format!("cells that hold only {list}"))
            .resting_on(ANY_DIGIT, cells)
    });
}

/// Then a classic technique says the same.
fn shares_a_house(position: &Board<Shaped>, cells: CellSet) -> bool {
    position.geo.common_houses(cells).next().is_some()
}

/// Names the rules by which `these` see `those` where no house makes them: ` (counting the … rule)`.
fn means(position: &Board<Shaped>, these: CellSet, those: CellSet) -> String {
    let variant = position.geo.variant();
    let pairs =
        these.iter().flat_map(|a| those.without(a).iter().map(move |b| CellSet::of(a).with(b)));
    let rule = |pair: CellSet| {
        let group =
            variant.constraints().groups.iter().find(|group| pair.is_subset(group.cells))?;
        (!shares_a_house(position, pair)).then_some(group.rule)
    };
    let mut rules: Vec<usize> = pairs.filter_map(rule).collect();
    rules.sort_unstable();
    rules.dedup();
    let names = words::and(rules.iter().map(|&rule| rule_name(&variant.rules()[rule])));
    if rules.is_empty() { names } else { format!(" (counting {names})") }
}
